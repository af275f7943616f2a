//! Drawing thermometers or arrows as a setter would: a few plain lines, each repeated around the grid.

use super::Symmetry;
use ninefold_core::grid::{Cell, Shape};
use ninefold_core::random::Random;
use ninefold_core::rules::geometry::{Offset, moved};
use ninefold_core::sorting::SharedSort;

/// The directions, each an eighth of a turn from the next.
const STEPS: [Offset; 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
/// The percentage of cells that the lines should cover.
const COVER: usize = 38;
/// From the bulb or the circle on.
pub(super) type Line = Vec<Cell>;

pub(super) struct Design<'a> {
    pub shape: Shape,
    pub lengths: &'a [usize],
    /// Each line has its images under both.
    pub symmetries: [Symmetry; 2],
    /// How many lines are tried before another length gets its turn.
    pub patience: usize,
}

impl Design<'_> {
    /// No two lines share a cell or cross. `None` if they cover too little. `fits` says whether a
    /// line will do, and may turn it round.
    pub fn random_lines(
        &self,
        fits: impl Fn(&mut Line) -> bool,
        random: &mut Random,
    ) -> Option<Vec<Line>> {
        let wanted = self.shape.cell_count() * COVER / 100;
        let covered = |lines: &[Line]| lines.iter().map(Vec::len).sum::<usize>();
        let mut lines: Vec<Line> = Vec::new();
        for _ in 0..self.shape.side() + wanted / 3 {
            let length = self.lengths[random.below(self.lengths.len())];
            let group =
                (0..self.patience).find_map(|_| self.random_group(length, &lines, &fits, random));
            lines.extend(group.into_iter().flatten());
            if covered(&lines) >= wanted {
                break;
            }
        }
        lines.order();
        (3 * covered(&lines) >= 2 * wanted).then_some(lines)
    }

    /// A line with its images, if all fit and keep clear of the others.
    fn random_group(
        &self,
        length: usize,
        others: &[Line],
        fits: impl Fn(&mut Line) -> bool,
        random: &mut Random,
    ) -> Option<Vec<Line>> {
        let mut line = random_line(self.shape, length, random)?;
        if !fits(&mut line) {
            return None;
        }
        let mut group: Vec<Line> = Vec::new();
        for mut image in images(self.shape, line, self.symmetries) {
            if !fits(&mut image) || others.iter().chain(&group).any(|other| tangle(&image, other)) {
                return None;
            }
            group.push(image);
        }
        Some(group)
    }
}

/// Two symmetries that together give four images, and include the one that was asked for.
pub(super) fn fourfold(symmetry: Symmetry, random: &mut Random) -> [Symmetry; 2] {
    const PINWHEEL: [Symmetry; 2] = [Symmetry::Rotate90, Symmetry::None];
    const TWO_MIRRORS: [Symmetry; 2] = [Symmetry::Mirror, Symmetry::Flip];
    match symmetry {
        Symmetry::Rotate90 => PINWHEEL,
        Symmetry::Mirror | Symmetry::Flip => TWO_MIRRORS,
        Symmetry::Diagonal => [Symmetry::Diagonal, Symmetry::Rotate180],
        _ => [PINWHEEL, TWO_MIRRORS][random.below(2)],
    }
}

/// It bends once at most: gently, or by a right angle between a row and a column.
fn random_line(shape: Shape, length: usize, random: &mut Random) -> Option<Line> {
    let mut line = vec![shape.cell(random.below(shape.cell_count()))];
    let mut direction = random.below(STEPS.len());
    let turns: &[usize] = if direction.is_multiple_of(2) { &[1, 7, 2, 6] } else { &[1, 7] };
    let turn = turns[random.below(turns.len())];
    // A bend before the first step, or at the end, leaves it straight.
    let bend = 1 + random.below(length);
    while line.len() < length {
        if line.len() == bend {
            direction = (direction + turn) % STEPS.len();
        }
        line.push(moved(shape, line[line.len() - 1], STEPS[direction])?);
    }
    Some(line)
}

fn images(shape: Shape, line: Line, [first, second]: [Symmetry; 2]) -> Vec<Line> {
    let images = first.images(shape, &line).into_iter();
    let mut all: Vec<Line> = images.flat_map(|image| second.images(shape, &image)).collect();
    all.sort_unstable();
    all.dedup();
    all
}

/// Two steps cross if they have the same middle.
fn tangle(one: &Line, other: &Line) -> bool {
    let middle =
        |step: &[Cell]| (step[0].row() + step[1].row(), step[0].column() + step[1].column());
    one.iter().any(|cell| other.contains(cell))
        || one.windows(2).any(|a| other.windows(2).any(|b| middle(a) == middle(b)))
}
