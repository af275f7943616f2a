//! Reading one grid: which way up it is, its details, its digits and its marks.

use crate::cut::{Cuts, MOST_DIGITS, Quad};
use crate::details::{Cells, PITCH};
use crate::flat::{FlatGrid, most_of};
use crate::ink::Ink;
use crate::maps::shares;
use crate::marks::{Diagonal, Spotter};
use crate::mesh::Mesh;
use crate::network::{Verdict, judge};
use crate::picture::{ColourCopy, Picture, Pyramid};
use crate::{
    CellScan, Scan, cages, closer, colours, entries, glances, peers, tints, typeface, upright,
    walls,
};

pub(crate) fn read(picture: &Picture, pyramid: &Pyramid, mesh: &Mesh) -> Scan {
    let is_large = mesh.side > MOST_DIGITS;
    let (mut mesh, mut cuts) = (mesh.clone(), Cuts::new(pyramid, mesh));
    if !is_large && let Some(upright) = upright::set_right(&mesh, &cuts) {
        mesh = upright;
        cuts = Cuts::new(pyramid, &mesh);
    }
    let copy = ColourCopy::new(picture, mesh.outline(), mesh.pitch(), mesh.pitch() / PITCH as f32);
    let mut glances = glances::at_grid(Cells { copy: &copy, mesh: &mesh }, &cuts);
    let first_sight: Vec<CellScan> = glances.iter().map(|glance| glance.cell.clone()).collect();
    // A killer may have no digits to say which way is up, and then its sums do.
    if is_large || cages::are_many(&first_sight) {
        let pose = most_legible_pose(&copy, &mesh, &first_sight);
        if pose > 0 {
            mesh = mesh.posed(pose);
            cuts = Cuts::new(pyramid, &mesh);
            glances = glances::at_grid(Cells { copy: &copy, mesh: &mesh }, &cuts);
        }
    }
    if !cages::are_many(&first_sight) {
        let mut cells: Vec<&mut CellScan> = glances.iter_mut().map(|own| &mut own.cell).collect();
        tints::take_as_cages(picture, &mesh, &mut cells);
    }
    let look_again = |(index, glance)| Cells { copy: &copy, mesh: &mesh }.look_again(index, glance);
    let mut cells: Vec<CellScan> = glances.into_iter().enumerate().map(look_again).collect();
    cages::clear_if_none(&mut cells);

    let Cuts { mut greys, mut verdicts } = cuts;
    let flat = FlatGrid::new(pyramid, &mesh);
    // A cage's outline would add to the weight of the line beside it.
    if !cages::are_many(&cells) {
        walls::weigh(&flat, &mut cells);
        tints::take_as_walls(picture, &mesh, &flat, &mut cells);
    }
    let spotter = Spotter::new(flat, &greys, cages::are_many(&cells));
    if !is_large {
        for diagonal in &spotter.diagonals {
            diagonal.rub_out(&mut greys);
            diagonal.cells(mesh.side).for_each(|cell| verdicts[cell] = judge(&greys[cell]));
        }
        read_digits(pyramid, &mesh, &greys, verdicts, &spotter.diagonals, &mut cells);
    }
    let is_flat = colours::is_flat(&greys);
    entries::by_colour(picture, &mesh, is_flat, &mut cells);
    if !is_large && spotter.diagonals.is_empty() && !cages::are_many(&cells) {
        entries::by_weight(pyramid, &mesh, is_flat, &mut cells);
    }
    let marks = spotter.sightings(&cells);
    let corners = mesh.outline().map(|corner| [corner.x, corner.y]);
    Scan { side: mesh.side, cells, corners, marks }
}

/// The network sees no sum and no symbol in a cell that is turned or mirrored. `cells` are those
/// of the mesh as it is, which is pose 0.
fn most_legible_pose(copy: &ColourCopy, mesh: &Mesh, cells: &[CellScan]) -> usize {
    /// With this much in each cell, a grid is plainly upright.
    const PLAIN: f32 = 0.17;
    /// Other poses are judged by one cell in so many.
    const SAMPLED: usize = 2;
    let is_large = mesh.side > MOST_DIGITS;
    let legibility = |cell: &CellScan| {
        let of_symbol = if is_large { cell.chance_of_symbol() } else { 0.0 };
        most_of(cell.units[..10].iter().copied()).max(of_symbol).powi(2)
    };
    let as_it_is = cells.iter().map(legibility).sum::<f32>() / cells.len() as f32;
    if as_it_is >= PLAIN {
        return 0;
    }
    let mut best = (0, as_it_is);
    for pose in 1..8 {
        let posed = Cells { copy, mesh: &mesh.posed(pose) };
        let sampled =
            (0..cells.len()).step_by(SAMPLED).map(|cell| legibility(&posed.glance(cell).cell));
        let mean = sampled.sum::<f32>() / cells.len().div_ceil(SAMPLED) as f32;
        best = if mean > best.1 { (pose, mean) } else { best };
        if mean >= PLAIN {
            break;
        }
    }
    best.0
}

fn read_digits(
    pyramid: &Pyramid,
    mesh: &Mesh,
    greys: &[Vec<f32>],
    mut verdicts: Vec<Verdict>,
    diagonals: &[Diagonal],
    cells: &mut [CellScan],
) {
    let inks: Vec<Option<Ink>> = greys.iter().map(|cell| Ink::of(cell)).collect();
    peers::overrule(&mut verdicts, &inks);
    typeface::clear_if_all_is_type(&mut verdicts, greys);
    peers::doubt_lone_writing(&mut verdicts);
    let have_ink_of_a_digit = peers::have_ink_of_a_digit(&verdicts, &inks);
    let is_killer = cages::are_many(cells);
    for (index, cell) in cells.iter_mut().enumerate() {
        let Verdict { digits, handwritten, .. } = verdicts[index];
        // A closer look is cut from the picture, which still has its diagonals.
        let is_crossed = diagonals.iter().any(|own| own.cells(mesh.side).any(|own| own == index));
        let mut chances = match is_crossed {
            true => digits,
            false => closer::chances(pyramid, &Quad::of(mesh, index), inks[index], digits),
        };
        if is_killer {
            chances = with_say_of_details(chances, cell);
        }
        cell.empty = chances[0];
        cell.numbers =
            std::array::from_fn(
                |number| if (1..=9).contains(&number) { chances[number] } else { 0.0 },
            );
        cell.letters.fill(0.0);
        (cell.handwritten, cell.of_player) = (handwritten, handwritten);
        cell.has_ink_of_a_digit = have_ink_of_a_digit[index];
    }
}

/// The network for details has seen far more sums and outlines beside a digit.
fn with_say_of_details(chances: [f32; 10], details: &CellScan) -> [f32; 10] {
    let of_details = |value: usize| if value == 0 { details.empty } else { details.numbers[value] };
    let score = |value: usize| chances[value].max(1e-3).ln() + of_details(value).max(1e-4).ln();
    shares(&std::array::from_fn::<f32, 10, _>(score))
}
