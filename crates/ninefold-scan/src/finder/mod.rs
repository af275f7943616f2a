//! Finding the grids of a picture.
//!
//! A network says of each small square whether it is in a cell, and where that cell is. The cells
//! that touch make a lattice, and the square that best fits a lattice is a grid. One that is ragged
//! or small is looked at again, from straight above.

mod lattice;
mod network;
mod spot;
mod view;

use crate::mesh::Mesh;
use crate::pyramid::Pyramid;
use crate::{SIDES, ScanError};
use lattice::Lattice;
use view::View;

/// The sizes at which the picture is searched, as the side of a square of the same area. A small
/// grid shows only in the second, and large blurred cells in the third.
const SIZES: [f32; 3] = [416.0, 900.0, 220.0];
/// In pixels of a view. Smaller cells are placed roughly, and may have smaller ones beside them.
const SMALL_CELL: f32 = 17.0;
/// No fewer cells are worth a closer look.
const FEWEST_CELLS: usize = 12;
/// Each closer look may bring in more of a grid.
const MOST_LOOKS: usize = 3;
/// A page has no more grids.
const MOST_GRIDS: usize = 40;
/// The share of its cells that a grid must show.
const LEAST_SHARE: f32 = 0.8;

pub(crate) struct Found {
    /// The largest comes first. There is at least one.
    pub meshes: Vec<Mesh>,
    /// How many other grids are cut off, faint or of another shape.
    pub unread: usize,
}

/// A square of cells that may be a grid.
struct Sighting {
    mesh: Mesh,
    /// Why it is none.
    fault: Option<ScanError>,
    /// Whether its lattice has all its cells and no others, and they are not small.
    is_plain: bool,
    /// The cells of its lattice.
    cells: usize,
}

impl Sighting {
    fn is_at_place_of(&self, other: &Self) -> bool {
        self.mesh.covers(other.mesh.middle()) || other.mesh.covers(self.mesh.middle())
    }

    /// Which of two views of one thing is the better.
    fn worth(&self) -> (usize, bool) {
        (self.mesh.side, self.fault != Some(ScanError::NoGrid))
    }

    fn area(&self) -> f32 {
        self.cells as f32 * self.mesh.pitch().powi(2)
    }
}

pub(crate) fn find_grids(pyramid: &Pyramid) -> Result<Found, ScanError> {
    let mut known: Vec<Sighting> = Vec::new();
    for (round, size) in SIZES.into_iter().enumerate() {
        let view = View::of_all(pyramid, size);
        for sighting in sightings(pyramid, &view).into_iter().take(MOST_GRIDS) {
            let rivals = || known.iter().filter(|own| own.is_at_place_of(&sighting));
            if rivals().any(|own| own.is_plain && own.worth() >= sighting.worth()) {
                continue;
            }
            let sighting = looked_at_closely(pyramid, sighting);
            let mut rivals = known.iter().filter(|own| own.is_at_place_of(&sighting));
            if rivals.all(|own| own.worth() < sighting.worth()) {
                known.retain(|own| !own.is_at_place_of(&sighting));
                known.push(sighting);
            }
        }
        let mut grids = known.iter().filter(|own| own.fault.is_none()).peekable();
        let has_any = grids.peek().is_some();
        if has_any && (round > 0 || grids.all(|own| own.mesh.pitch() >= SMALL_CELL * view.spacing))
        {
            break;
        }
    }
    choose(known)
}

fn choose(mut known: Vec<Sighting>) -> Result<Found, ScanError> {
    /// So many cells are part of a grid, and not a few buttons.
    const PART_OF_A_GRID: usize = 30;
    known.retain(|own| own.fault.is_none() || own.cells >= PART_OF_A_GRID);
    known.sort_by(|a, b| b.area().total_cmp(&a.area()));
    let count = known.len();
    let first_fault = known.first().and_then(|largest| largest.fault);
    let grids = known.into_iter().filter(|own| own.fault.is_none());
    let meshes: Vec<Mesh> = grids.map(|own| own.mesh).collect();
    if meshes.is_empty() {
        return Err(first_fault.unwrap_or(ScanError::NoGrid));
    }
    Ok(Found { unread: count - meshes.len(), meshes })
}

fn looked_at_closely(pyramid: &Pyramid, mut sighting: Sighting) -> Sighting {
    for _ in 0..MOST_LOOKS {
        // A close look would show only a part of these.
        let is_large = sighting.fault.is_some() && sighting.cells > 120;
        if sighting.is_plain || is_large {
            break;
        }
        let closer = sightings(pyramid, &View::of_grid(&sighting.mesh));
        let Some(closer) = closer.into_iter().find(|own| own.is_at_place_of(&sighting)) else {
            break;
        };
        // Grids that touch are told apart only when all of them show.
        if closer.worth() < sighting.worth() || sighting.fault.is_none() && closer.fault.is_some() {
            break;
        }
        let has_grown = closer.mesh.side > sighting.mesh.side;
        sighting = closer;
        if !has_grown {
            break;
        }
    }
    sighting
}

/// What a view shows, the largest first.
fn sightings(pyramid: &Pyramid, view: &View) -> Vec<Sighting> {
    let mut lattices = Lattice::all_of(spot::elected(network::votes(view.cut(pyramid))));
    lattices.retain(|lattice| lattice.len() >= FEWEST_CELLS);
    lattices.sort_by_key(|lattice| std::cmp::Reverse(lattice.len()));
    let mut sightings: Vec<Sighting> = lattices.into_iter().flat_map(squares_of).collect();
    sightings.retain(|own| own.mesh.side >= 3);
    for sighting in &mut sightings {
        sighting.mesh.corners.iter_mut().for_each(|corner| *corner = view.in_picture(*corner));
        if !sighting.mesh.lies_within(pyramid.size) {
            sighting.fault.get_or_insert(ScanError::NoGrid);
        }
    }
    sightings
}

/// A lattice is one grid, or several that touch, perhaps with a row of an app's buttons.
fn squares_of(mut lattice: Lattice) -> Vec<Sighting> {
    let cells = lattice.len();
    let [rows, columns] = lattice.size();
    let first = lattice.best_square();
    let side = first.side;
    let mut squares = vec![(first, lattice.split_off(first))];
    let is_clear = |cells: usize| cells as f32 >= LEAST_SHARE * (side * side) as f32;
    while is_clear(lattice.len()) {
        let next = lattice.best_square();
        if next.side != side || squares.iter().any(|(known, _)| known.overlaps(next)) {
            break;
        }
        squares.push((next, lattice.split_off(next)));
    }

    let is_one_block = 10 * cells >= 9 * rows * columns;
    let fault = match SIDES.contains(&side) && lattice.len() < 3 * side {
        true => None,
        false if is_one_block => Some(ScanError::OtherSize { rows, columns }),
        false if side >= 9 => Some(ScanError::Overlapping),
        false => Some(ScanError::NoGrid),
    };
    let count = if fault.is_some() { 1 } else { squares.len() };
    let sighting = |(square, own): (_, Lattice)| {
        let mesh = own.mesh(square);
        let is_whole = own.len() == side * side && lattice.len() == 0;
        Sighting {
            is_plain: fault.is_none() && is_whole && mesh.pitch() >= SMALL_CELL,
            fault: fault.or((!is_clear(own.len())).then_some(ScanError::NoGrid)),
            cells: cells / count,
            mesh,
        }
    };
    squares.into_iter().take(count).map(sighting).collect()
}
