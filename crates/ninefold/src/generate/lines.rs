//! Laying thermometers and arrows on a solution. No two share a cell or cross, and none winds.

use super::Symmetry;
use super::variant::digit_at;
use ninefold_core::grid::{Cell, Grid};
use ninefold_core::random::Random;
use ninefold_core::rules::geometry::{Offset, moved, offset};
use ninefold_core::rules::{Arrow, Rule, Thermometer};
use std::collections::HashSet;

const STEPS: [Offset; 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
const MOST_BENDS: usize = 2;

type Line = Vec<Cell>;

struct Kind {
    /// The lengths to look for, in turn.
    lengths: &'static [usize],
    /// The percentage of cells that the lines should cover. Half of that is too little.
    cover: usize,
    /// Whether these digits can be the start of a line, and whether they can be all of it.
    may_start: fn(&[u32]) -> bool,
    is_whole: fn(&[u32]) -> bool,
}

pub(super) fn thermometers(
    solution: &Grid,
    symmetry: Symmetry,
    random: &mut Random,
) -> Option<Vec<Rule>> {
    let rises = |digits: &[u32]| digits.is_sorted_by(|a, b| a < b);
    let kind = Kind { lengths: &[5, 4, 6, 4, 3], cover: 45, may_start: rises, is_whole: rises };
    let lines = lay_out(solution, &kind, symmetry, random)?;
    Some(lines.into_iter().map(|cells| Thermometer { cells, slow: false }.into()).collect())
}

pub(super) fn arrows(
    solution: &Grid,
    symmetry: Symmetry,
    random: &mut Random,
) -> Option<Vec<Rule>> {
    let kind = Kind {
        lengths: &[4, 3, 4, 5, 3],
        cover: 40,
        may_start: |digits| digits[1..].iter().sum::<u32>() <= digits[0],
        is_whole: |digits| digits[1..].iter().sum::<u32>() == digits[0],
    };
    let arrow = |line: Line| Arrow { circle: line[..1].to_vec(), shaft: line[1..].to_vec() }.into();
    Some(lay_out(solution, &kind, symmetry, random)?.into_iter().map(arrow).collect())
}

fn lay_out(
    solution: &Grid,
    kind: &Kind,
    symmetry: Symmetry,
    random: &mut Random,
) -> Option<Vec<Line>> {
    let shape = solution.shape();
    let mut possible = Vec::new();
    for cell in shape.cells() {
        extend(solution, kind, &mut vec![cell], &mut possible);
    }
    let known: HashSet<&Line> = possible.iter().collect();
    let mut groups: Vec<Vec<Line>> =
        possible.iter().filter_map(|line| with_images(line, &known, solution, symmetry)).collect();
    random.shuffle(&mut groups);

    let wanted = shape.cell_count() * kind.cover / 100;
    let covered = |lines: &[Line]| lines.iter().map(Vec::len).sum::<usize>();
    let mut lines: Vec<Line> = Vec::new();
    for &length in kind.lengths.iter().cycle().take(wanted) {
        groups.retain(|group| !group.iter().any(|new| lines.iter().any(|old| tangle(new, old))));
        if let Some(group) = groups.iter().find(|group| group[0].len() == length) {
            lines.extend_from_slice(group);
        }
        if covered(&lines) >= wanted {
            break;
        }
    }
    lines.sort_unstable();
    (2 * covered(&lines) > wanted).then_some(lines)
}

/// Adds every line that starts with these cells.
fn extend(solution: &Grid, kind: &Kind, line: &mut Line, found: &mut Vec<Line>) {
    let digits: Vec<u32> = line.iter().map(|&cell| digit_at(solution, cell)).collect();
    if !(kind.may_start)(&digits) || !is_smooth(line) {
        return;
    }
    if kind.lengths.contains(&line.len()) && (kind.is_whole)(&digits) {
        found.push(line.clone());
    }
    if kind.lengths.iter().all(|&length| length <= line.len()) {
        return;
    }
    let last = line[line.len() - 1];
    for next in STEPS.into_iter().filter_map(|step| moved(solution.shape(), last, step)) {
        line.push(next);
        extend(solution, kind, line, found);
        line.pop();
    }
}

/// Few bends, each gentle or a right angle between a row and a column, and no step back.
fn is_smooth(line: &[Cell]) -> bool {
    let steps = || line.windows(2).map(|pair| offset(pair[0], pair[1]));
    let Some(last) = steps().next_back() else { return true };
    let agreement = |a: Offset, b: Offset| a.0 * b.0 + a.1 * b.1;
    let is_gentle =
        |&(a, b): &(Offset, Offset)| agreement(a, b) > 0 || a.0 * a.1 == 0 && b.0 * b.1 == 0;
    let mut bends = steps().zip(steps().skip(1)).filter(|(a, b)| a != b);
    steps().all(|step| agreement(step, last) >= 0)
        && bends.clone().count() <= MOST_BENDS
        && bends.all(|bend| is_gentle(&bend))
}

/// The line and its mirror images, each in a direction that suits its digits.
fn with_images(
    line: &Line,
    known: &HashSet<&Line>,
    solution: &Grid,
    symmetry: Symmetry,
) -> Option<Vec<Line>> {
    let mut group: Vec<Line> = Vec::new();
    for mut image in symmetry.images(solution.shape(), line) {
        if !known.contains(&image) {
            image.reverse();
        }
        if group.contains(&image) {
            continue;
        }
        if !known.contains(&image) || group.iter().any(|other| tangle(&image, other)) {
            return None;
        }
        group.push(image);
    }
    Some(group)
}

/// Two steps cross if they have the same middle.
fn tangle(one: &Line, other: &Line) -> bool {
    let middle =
        |step: &[Cell]| (step[0].row() + step[1].row(), step[0].column() + step[1].column());
    one.iter().any(|cell| other.contains(cell))
        || one.windows(2).any(|a| other.windows(2).any(|b| middle(a) == middle(b)))
}
