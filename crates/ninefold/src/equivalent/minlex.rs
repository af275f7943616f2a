//! The smallest string among a 9×9 grid's 3,359,232 rearrangements, with blanks lowest.
//!
//! It is built a row at a time, keeping every arrangement that ties for the smallest so far. Columns
//! that have been blank in all those rows are *free*: their order is left open until a digit in one
//! of them settles it. That keeps the ties few in a sparse grid, and needs no solution.
//!
//! A row's *outlook* is the best that it can become, with one mark for all digits that have no label
//! yet. It is quick to work out, and only the rows with the best outlook are really arranged.

use ninefold_core::limits::{LimitReached, Meter};
use std::hint::select_unpredictable;
use std::ops::Range;

/// Beyond this many ties, those in hand are followed to the end before more are gathered.
const MOST_TIES: usize = 1 << 15;
/// How many ties have their outlooks compared before any is arranged.
const AT_ONCE: usize = 7;
/// The limits are asked once for this many of those lots, which ordinary puzzles rarely have.
const LIMIT_STRIDE: usize = 1 << 7;
/// The label of a digit that has not turned up. It is above every other.
const NEW: u8 = 15;

/// A row's nine labels, four bits each, the first the highest.
type Row = u64;

pub(super) fn minlex(values: &[u8; 81], meter: &Meter) -> Result<[u8; 81], LimitReached> {
    let mut search = Minimizer::new(values);
    let mut labels = [NEW; 16];
    labels[0] = 0;
    let start = |first_line| Arrangement {
        first_line,
        used_rows: 0,
        last_row: 0,
        columns: [[0, 1, 2], [3, 4, 5], [6, 7, 8]],
        free: [3; 3],
        labels,
        next_label: 1,
    };
    search.ties.extend([start(0), start(9)]);
    search.add_row(0, 0, meter)?;
    let mut smallest = [0; 81];
    for (cells, row) in smallest.chunks_mut(9).zip(search.best) {
        (0..9).for_each(|place| cells[place] = (row >> (32 - 4 * place)) as u8 & 15);
    }
    Ok(smallest)
}

#[derive(Clone, Copy)]
struct Arrangement {
    /// 0, or 9 if transposed.
    first_line: u8,
    used_rows: u16,
    last_row: u8,
    /// Stack by stack.
    columns: [[u8; 3]; 3],
    /// How many of each stack's columns are free. They come first, and so do wholly free stacks.
    free: [u8; 3],
    labels: [u8; 16],
    next_label: u8,
}

/// A row or a column of the grid. It is longer than it need be, so that no index needs a check.
type Line = [u8; 16];

impl Arrangement {
    #[inline]
    fn label_at(&self, line: &Line, column: u8) -> u8 {
        self.labels[usize::from(line[usize::from(column & 15)] & 15)]
    }

    /// A stack's columns with the free ones sorted, each as its label above its number.
    #[inline(always)]
    fn sorted_columns(&self, line: &Line, stack: usize) -> [Row; 3] {
        let [a, b, c] = self.columns[stack];
        let keyed = |column| Row::from(self.label_at(line, column) << 4 | column);
        with_first_sorted(self.free[stack], [keyed(a), keyed(b), keyed(c)])
    }

    #[inline(always)]
    fn stack_outlook(&self, line: &Line, stack: usize) -> Row {
        let [a, b, c] = self.sorted_columns(line, stack);
        (a & 0xf0) << 4 | b & 0xf0 | c >> 4
    }

    #[inline(always)]
    fn stack_outlooks(&self, line: &Line) -> [Row; 3] {
        [self.stack_outlook(line, 0), self.stack_outlook(line, 1), self.stack_outlook(line, 2)]
    }

    #[inline(always)]
    fn free_stacks(&self) -> u8 {
        self.free.iter().map(|&free| u8::from(free == 3)).sum()
    }

    #[inline(always)]
    fn outlook(&self, line: &Line) -> Row {
        let [a, b, c] = with_first_sorted(self.free_stacks(), self.stack_outlooks(line));
        a << 24 | b << 12 | c
    }

    /// Labels the digits of a line whose columns are in order.
    #[inline]
    fn label(&mut self, line: &Line) -> Row {
        let mut row = 0;
        for &column in self.columns.as_flattened() {
            let label = &mut self.labels[usize::from(line[usize::from(column & 15)] & 15)];
            let is_new = *label == NEW;
            *label = if is_new { self.next_label } else { *label };
            self.next_label += u8::from(is_new);
            row = row << 4 | Row::from(*label);
        }
        row
    }
}

/// Sorts the first `count` of three. It has no branch, since none could be predicted.
#[inline(always)]
fn with_first_sorted(count: u8, [a, b, c]: [Row; 3]) -> [Row; 3] {
    let ordered_if = |may_swap: bool, a: Row, b: Row| {
        let first = select_unpredictable(may_swap, a.min(b), a);
        (first, a ^ b ^ first)
    };
    let (a, b) = ordered_if(count >= 2, a, b);
    let (b, c) = ordered_if(count == 3, b, c);
    let (a, b) = ordered_if(count == 3, a, b);
    [a, b, c]
}

struct Minimizer {
    /// The rows, then the columns as rows.
    lines: [Line; 18],
    /// For each of those, flags for the equal ones before it in its band. Equal rows give the same
    /// string in any order, so only their own order is tried.
    earlier_twins: [u16; 18],
    /// Whether some line has a digit twice. An outlook cannot tell that from two digits.
    has_repeats: bool,
    best: [Row; 9],
    /// The arrangements that tie up to each row so far, one list after the other.
    ties: Vec<Arrangement>,
    /// Where the list for the row being added begins.
    newest: usize,
}

impl Minimizer {
    fn new(values: &[u8; 81]) -> Self {
        let mut lines = [[0; 16]; 18];
        let (mut seen, mut repeated) = ([0_u16; 18], 0);
        for (row, cells) in values.chunks_exact(9).enumerate() {
            for (column, &value) in cells.iter().enumerate() {
                lines[row][column] = value;
                lines[9 + column][row] = value;
                let flag = 1 << (value & 15);
                repeated |= (seen[row] | seen[9 + column]) & flag;
                seen[row] |= flag;
                seen[9 + column] |= flag;
            }
        }
        let earlier_twins = std::array::from_fn(|line| {
            let twins = (line / 3 * 3..line).filter(|&other| lines[other] == lines[line]);
            twins.fold(0, |flags, other| flags | 1 << (other % 9))
        });
        let ties = Vec::with_capacity(64);
        Self {
            lines,
            earlier_twins,
            has_repeats: repeated > 1,
            best: [Row::MAX; 9],
            ties,
            newest: 0,
        }
    }

    /// Extends the ties from `first` on, and drops them.
    fn add_row(&mut self, first: usize, depth: usize, meter: &Meter) -> Result<(), LimitReached> {
        let end = self.ties.len();
        let mut best_outlook = Row::MAX;
        for (number, start) in (1_usize..).zip((first..end).step_by(AT_ONCE)) {
            if number.is_multiple_of(LIMIT_STRIDE) {
                meter.spend((AT_ONCE * LIMIT_STRIDE) as u64)?;
            }
            self.newest = end;
            self.extend(start..end.min(start + AT_ONCE), depth, &mut best_outlook);
            let is_last = start + AT_ONCE >= end;
            if depth == 8 {
                self.ties.truncate(end);
            } else if is_last || self.ties.len() - end > MOST_TIES {
                self.add_row(end, depth + 1, meter)?;
            }
        }
        self.ties.truncate(first);
        Ok(())
    }

    /// Gives some ties each next row whose outlook is the best so far.
    fn extend(&mut self, ties: Range<usize>, depth: usize, best_outlook: &mut Row) {
        let (mut hopefuls, mut count) = ([(0, 0); 9 * AT_ONCE + 1], 0);
        for (offset, arrangement) in (0_u8..).zip(&self.ties[ties.clone()]) {
            let band = 7 << (arrangement.last_row / 3 * 3);
            let mut rows =
                !arrangement.used_rows & if depth.is_multiple_of(3) { 0x1ff } else { band };
            while rows != 0 {
                let row = rows.trailing_zeros() as u8;
                rows &= rows - 1;
                let line = usize::from(arrangement.first_line + row);
                if self.earlier_twins[line] & !arrangement.used_rows != 0 {
                    continue;
                }
                let outlook =
                    if self.has_repeats { 0 } else { arrangement.outlook(&self.lines[line]) };
                count = select_unpredictable(outlook < *best_outlook, 0, count);
                *best_outlook = outlook.min(*best_outlook);
                hopefuls[count] = (offset, row);
                count += usize::from(outlook == *best_outlook);
            }
        }
        for &(offset, row) in &hopefuls[..count] {
            let mut arrangement = self.ties[ties.start + usize::from(offset)];
            arrangement.used_rows |= 1 << row;
            arrangement.last_row = row;
            let line = self.lines[usize::from(arrangement.first_line + row)];
            self.order_stacks(arrangement, &line, depth, 0);
        }
    }

    /// Puts the free stacks from `place` on in each order that may be the best.
    fn order_stacks(
        &mut self,
        mut arrangement: Arrangement,
        line: &Line,
        depth: usize,
        place: usize,
    ) {
        if place == 2 || arrangement.free[place + 1] < 3 {
            return self.order_columns(arrangement, line, depth, 0);
        }
        let free = place..if arrangement.free[2] == 3 { 3 } else { 2 };
        let [a, b, c] = arrangement.stack_outlooks(line);
        let outlooks = [self.rank(a), self.rank(b), self.rank(c)];
        let least = free.clone().map(|stack| outlooks[stack]).min();
        for stack in free.filter(|&stack| Some(outlooks[stack]) == least) {
            arrangement.columns.swap(place, stack);
            self.order_stacks(arrangement, line, depth, place + 1);
            arrangement.columns.swap(place, stack);
            // Blank stacks stay free, so any one of them will do.
            if least == Some(0) {
                break;
            }
        }
    }

    /// With repeats, an outlook shows for sure only where the blanks are.
    fn rank(&self, outlook: Row) -> Row {
        if self.has_repeats {
            (outlook | outlook >> 1 | outlook >> 2 | outlook >> 3) & 0x111
        } else {
            outlook
        }
    }

    /// The same for the free columns of the stacks from `stack` on.
    fn order_columns(
        &mut self,
        mut arrangement: Arrangement,
        line: &Line,
        depth: usize,
        stack: usize,
    ) {
        for stack in stack..3 {
            let free = usize::from(arrangement.free[stack]);
            if free < 2 {
                continue;
            }
            let keyed @ [a, b, c] = arrangement.sorted_columns(line, stack);
            arrangement.columns[stack] = [a as u8 & 15, b as u8 & 15, c as u8 & 15];
            let count = |holds: fn(Row) -> bool| {
                (0..3).filter(|&i| i < free && holds(keyed[i] >> 4)).count()
            };
            let blanks = count(|label| label == 0);
            let new = count(|label| label == Row::from(NEW));
            arrangement.free[stack] = blanks as u8;
            // New digits give the same row in any order, but later rows may tell them apart.
            let tied = if self.has_repeats { free - blanks } else { new };
            if tied > 1 {
                for order in 1..if tied == 2 { 2 } else { 6 } {
                    let mut other = arrangement;
                    let own = &mut other.columns[stack][free - tied..free];
                    own.rotate_left(order / 2);
                    own.swap(0, order % 2);
                    self.order_columns(other, line, depth, stack + 1);
                }
            }
        }
        let row = arrangement.label(line);
        if row < self.best[depth] {
            self.best[depth..].fill(Row::MAX);
            self.best[depth] = row;
            self.ties.truncate(self.newest);
        }
        if row == self.best[depth] {
            self.ties.push(arrangement);
        }
    }
}
