//! A jigsaw's regions or a killer's cages, where only their colours show them.

use crate::colours::{distance, grey, hue, median_colour};
use crate::cut::Quad;
use crate::flat::{FlatGrid, neighbours, steps};
use crate::mesh::Mesh;
use crate::picture::Picture;
use crate::walls::wall_between;
use crate::{CellScan, Sides};

/// The colour changes at least this much between two regions, and this many times as much as it
/// must change within one.
const LEAST_STEP: f32 = 6.0;
const CLEAR_GAP: f32 = 1.5;

/// A shadow changes the grey too, so the hue is tried alone first.
const SAYS_OF_GREY: [f32; 2] = [0.0, 1.0];

const SAY_OF_GREY_IN_CAGES: f32 = 0.3;

/// Puts walls between the cells' colours, if those make a grid's regions and its lines do not.
/// Only neighbours are compared, so uneven light does no harm.
pub(crate) fn take_as_walls(
    picture: &Picture,
    mesh: &Mesh,
    grid: &FlatGrid,
    cells: &mut [CellScan],
) {
    let by_lines = Regions::between(grid.side, |pair| *wall_between(pair, cells) >= 0.5);
    if by_lines.are_whole() {
        return;
    }
    let ground = |cell: usize| ground_of(picture, &Quad::of(mesh, cell));
    let grounds: Vec<_> = grid.cells().map(ground).collect();
    let by_colours = |say_of_grey: f32| {
        let step = |pair: [usize; 2]| difference(pair.map(|cell| grounds[cell]), say_of_grey);
        by_steps(grid.side, step)
    };
    let Some(regions) = SAYS_OF_GREY.into_iter().find_map(by_colours) else { return };
    for pair in neighbours(grid.side) {
        *wall_between(pair, cells) = f32::from(regions.are_apart(pair));
    }
}

/// Makes a cage of each patch of one colour, if the patches are small and seem to have sums. To the
/// network, which sees one cell, a number in a tinted cell may as well be a pencil mark.
pub(crate) fn take_as_cages(picture: &Picture, mesh: &Mesh, cells: &mut [&mut CellScan]) {
    let side = mesh.side;
    let may_have_sum: Vec<bool> = cells.iter().map(|cell| cell.units[10] < 0.9).collect();
    if may_have_sum.iter().filter(|&&may| may).count() < side {
        return;
    }
    let ground = |cell: usize| ground_of(picture, &Quad::of(mesh, cell));
    let grounds: Vec<_> = (0..cells.len()).map(ground).collect();
    let is_border = |pair: [usize; 2]| {
        difference(pair.map(|cell| grounds[cell]), SAY_OF_GREY_IN_CAGES) > 2.0 * LEAST_STEP
    };
    let patches = Regions::between(side, is_border);
    if !patches.are_cages(&may_have_sum) {
        return;
    }
    for (index, cell) in cells.iter_mut().enumerate() {
        let border =
            |other: Option<usize>| f32::from(other.is_none_or(|own| is_border([own, index])));
        let left = (index % side > 0).then(|| index - 1);
        cell.cage_border = Sides { left: border(left), above: border(index.checked_sub(side)) };
        cell.caged = 1.0;
        if patches.starts_at(index) {
            cell.notes.fill(0.0);
        }
    }
}

/// The likest neighbours join first, until there are just enough regions.
fn by_steps(side: usize, step: impl Fn([usize; 2]) -> f32) -> Option<Regions> {
    let mut pairs: Vec<_> = neighbours(side).collect();
    pairs.sort_by(|&a, &b| step(a).total_cmp(&step(b)));
    let mut regions = Regions::new(side);
    let mut largest_within = 0.0;
    for pair in pairs {
        if !regions.are_apart(pair) {
            continue;
        }
        if regions.count == side {
            let is_clear = step(pair) >= LEAST_STEP.max(CLEAR_GAP * largest_within);
            return (is_clear && regions.are_whole() && !regions.are_stripes()).then_some(regions);
        }
        regions.join(pair);
        largest_within = step(pair);
    }
    None
}

struct Regions {
    side: usize,
    count: usize,
    /// For each cell, one of the cells of its region, and the same for them all.
    of_cell: Vec<usize>,
}

impl Regions {
    /// Each cell is on its own.
    fn new(side: usize) -> Self {
        Self { side, count: side * side, of_cell: (0..side * side).collect() }
    }

    /// Neighbours are joined unless there is a border between them.
    fn between(side: usize, mut is_border: impl FnMut([usize; 2]) -> bool) -> Self {
        let mut regions = Self::new(side);
        neighbours(side).filter(|&pair| !is_border(pair)).for_each(|pair| regions.join(pair));
        regions
    }

    fn starts_at(&self, cell: usize) -> bool {
        !self.of_cell[..cell].contains(&self.of_cell[cell])
    }

    fn size_of(&self, region: usize) -> usize {
        self.of_cell.iter().filter(|&&own| own == region).count()
    }

    /// Whether none is too large for a cage, and the sums are in most of their first cells and
    /// hardly any others.
    fn are_cages(&self, has_sum: &[bool]) -> bool {
        let with_sums = (0..has_sum.len()).filter(|&cell| has_sum[cell]);
        let (in_place, astray): (Vec<_>, Vec<_>) =
            with_sums.partition(|&cell| self.starts_at(cell));
        self.of_cell.iter().all(|&region| self.size_of(region) <= self.side)
            && 3 * in_place.len() >= 2 * self.count
            && 5 * astray.len() <= self.count
    }

    fn are_apart(&self, [first, second]: [usize; 2]) -> bool {
        self.of_cell[first] != self.of_cell[second]
    }

    fn join(&mut self, pair: [usize; 2]) {
        self.count -= usize::from(self.are_apart(pair));
        let [kept, joined] = pair.map(|cell| self.of_cell[cell]);
        self.of_cell.iter_mut().filter(|own| **own == joined).for_each(|own| *own = kept);
    }

    /// Whether they are the rows or the columns, which a table may tint by turns.
    fn are_stripes(&self) -> bool {
        let rows = || self.of_cell.chunks(self.side);
        rows().all(|row| row.iter().all(|&own| own == row[0]))
            || rows().all(|row| row == &self.of_cell[..self.side])
    }

    /// Whether each has as many cells as a row.
    fn are_whole(&self) -> bool {
        self.of_cell.iter().all(|&region| self.size_of(region) == self.side)
    }
}

/// Between two colours, in the same light.
fn difference(colours: [[f32; 3]; 2], say_of_grey: f32) -> f32 {
    let in_full_light = |colour: [f32; 3]| colour.map(|own| 255.0 * own / grey(colour).max(1.0));
    let [first, second] = colours.map(|colour| hue(in_full_light(colour)));
    distance(first, second) + say_of_grey * (grey(colours[0]) - grey(colours[1])).abs()
}

/// A digit may fill the middle of its cell, but not most of this.
fn ground_of(picture: &Picture, cell: &Quad) -> [f32; 3] {
    let shares = || steps(0.15, 0.85, 8);
    let places = shares().flat_map(|down| shares().map(move |across| cell.at(across, down)));
    median_colour(&places.map(|place| picture.colour(place)).collect::<Vec<_>>())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The number of regions that a 4×4 with these tints has, if they make any.
    fn regions_of(tints: &[u8; 16]) -> Option<usize> {
        let step = |[first, second]: [usize; 2]| 20.0 * f32::from(tints[first] != tints[second]);
        by_steps(4, step).map(|regions| regions.count)
    }

    #[test]
    fn patches_are_cages_only_with_a_sum_at_the_start_of_each() {
        let are_cages = |tints: &[u8; 16], sums: &[u8; 16]| {
            let patches = Regions::between(4, |[first, second]| tints[first] != tints[second]);
            patches.are_cages(&sums.map(|mark| mark == b'#'))
        };
        assert!(are_cages(b"aabbccddaabbccdd", b"#.#.#.#.#.#.#..."));
        assert!(!are_cages(b"aabbccddaabbccdd", b"################"));
        assert!(!are_cages(b"aabbccddaabbccdd", b"#.#............."));
        assert!(!are_cages(b"aaaaaaaaaabbaacc", b"#.........#...#."));
    }

    #[test]
    fn stripes_and_highlights_are_no_regions() {
        assert_eq!(regions_of(b"aaababbbccddccdd"), Some(4));
        for tints in [b"aaaabbbbaaaabbbb", b"abababababababab", b"abaabbbbabaaabaa", &[0; 16]] {
            assert_eq!(regions_of(tints), None);
        }
    }
}
