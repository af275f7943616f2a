//! The kernel's deductions for any shape, one puzzle at a time.
//!
//! A position is a mask of candidates for each cell. A *segment* is the cells where a line crosses
//! a box: the kernel's triad, at any length.

use crate::grid::Shape;

/// The most lines in a chute, or boxes along a line: a 2×12 box.
const MOST: usize = Shape::MAX_SIDE / 2;

/// The bands, or the stacks, as strides through the cells.
#[derive(Clone, Copy)]
pub(super) struct Direction {
    /// The lines in a chute, which is also the number of boxes along a line.
    pub lines: usize,
    /// The cells in a segment, which is also the number of chutes.
    pub length: usize,
    line_stride: usize,
    cell_stride: usize,
}

impl Direction {
    pub fn both(shape: Shape) -> [Self; 2] {
        let (height, width, columns) = (shape.box_rows(), shape.box_columns(), shape.columns());
        [
            Self { lines: height, length: width, line_stride: columns, cell_stride: 1 },
            Self { lines: width, length: height, line_stride: 1, cell_stride: columns },
        ]
    }

    /// The indices of the cells of one segment.
    pub fn segment(self, chute: usize, line: usize, box_: usize) -> impl Iterator<Item = usize> {
        let first =
            (chute * self.lines + line) * self.line_stride + box_ * self.length * self.cell_stride;
        (0..self.length).map(move |i| first + i * self.cell_stride)
    }
}

/// No solution extends the position.
pub(super) struct Dead;

/// Digits seen at least once, and at least twice.
#[derive(Clone, Copy, Default)]
struct Seen {
    once: u32,
    twice: u32,
}

impl Seen {
    fn add(&mut self, digits: u32) {
        self.twice |= self.once & digits;
        self.once |= digits;
    }
}

/// Applies singles, locked candidates and full segments until nothing changes.
pub(super) fn propagate(shape: Shape, masks: &mut [u32]) -> Result<(), Dead> {
    let all = shape.digits().bits();
    let mut scratch = Scratch::default();
    let mut quiet_passes = 0;
    for direction in Direction::both(shape).into_iter().cycle() {
        let mut changed = false;
        for chute in 0..direction.length {
            changed |= narrow_chute(direction, chute, all, masks, &mut scratch)?;
        }
        // Both directions must pass on the final position, or a full grid could still clash.
        quiet_passes = if changed { 0 } else { quiet_passes + 1 };
        if quiet_passes == 2 {
            break;
        }
    }
    Ok(())
}

#[derive(Clone, Copy, Default)]
struct Segment {
    cells: Seen,
    singles: u32,
    /// The digits that must go in this segment.
    held: u32,
}

/// Room for the segments of one chute.
type Scratch = [[Segment; MOST]; MOST];

/// Says whether any cell changed.
#[inline(always)]
fn narrow_chute(
    direction: Direction,
    chute: usize,
    all: u32,
    masks: &mut [u32],
    segments: &mut Scratch,
) -> Result<bool, Dead> {
    let count = direction.lines;
    let (mut in_line, mut in_box) = ([Seen::default(); MOST], [Seen::default(); MOST]);
    for line in 0..count {
        for box_ in 0..count {
            let (mut cells, mut singles, mut has_empty) = (Seen::default(), Seen::default(), false);
            for index in direction.segment(chute, line, box_) {
                let mask = masks[index];
                cells.add(mask);
                singles.add(if_single(mask));
                has_empty |= mask == 0;
            }
            if has_empty || singles.twice != 0 {
                return Err(Dead);
            }
            segments[line][box_] = Segment { cells, singles: singles.once, held: 0 };
            in_line[line].add(cells.once);
            in_box[box_].add(cells.once);
        }
    }

    let (mut held_in_line, mut held_in_box) = ([Seen::default(); MOST], [Seen::default(); MOST]);
    for line in 0..count {
        for (box_, segment) in segments[line][..count].iter_mut().enumerate() {
            let elsewhere = in_line[line].twice & in_box[box_].twice;
            segment.held = segment.singles | segment.cells.once & !elsewhere;
            held_in_line[line].add(segment.held);
            held_in_box[box_].add(segment.held);
        }
    }
    let is_broken = |i: usize| {
        in_line[i].once & in_box[i].once != all || held_in_line[i].twice | held_in_box[i].twice != 0
    };
    if (0..count).any(is_broken) {
        return Err(Dead);
    }

    let mut changed = 0;
    for line in 0..count {
        for (box_, &Segment { cells, singles, held }) in segments[line][..count].iter().enumerate()
        {
            let is_full = held.count_ones() as usize >= direction.length;
            let allowed = match is_full {
                true => held,
                false => held | !(held_in_line[line].once | held_in_box[box_].once),
            };
            for index in direction.segment(chute, line, box_) {
                let before = masks[index];
                let hidden = before & held & !cells.twice;
                let open = before & allowed & !singles | if_single(before);
                masks[index] = if hidden == 0 { open } else { if_single(hidden) };
                changed |= before ^ masks[index];
            }
        }
    }
    Ok(changed != 0)
}

const fn if_single(mask: u32) -> u32 {
    if mask & mask.wrapping_sub(1) == 0 { mask } else { 0 }
}
