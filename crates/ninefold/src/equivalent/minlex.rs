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

/// What each value adds to a tally of some cells: four bits count all digits, and four more each digit.
const TALLIES: [u64; 16] = {
    let mut tallies = [0; 16];
    let mut digit = 1;
    while digit <= 9 {
        tallies[digit] = 1 << (4 * digit) | 1;
        digit += 1;
    }
    tallies
};
/// The bits of a tally that show some digit to be there more than once.
const ABOVE_ONE: u64 = 0xee_eeee_eee0;

/// The string has two cells to a byte.
pub(super) fn minlex(values: &[u8; 81], meter: &Meter) -> Result<[u8; 41], LimitReached> {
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
    let mut smallest = [0; 41];
    for (bytes, rows) in smallest.chunks_mut(9).zip(search.best.chunks(2)) {
        let second = rows.get(1).copied().unwrap_or(0);
        let both = u128::from(rows[0]) << 92 | u128::from(second) << 56;
        bytes.copy_from_slice(&both.to_be_bytes()[..bytes.len()]);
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

    /// Flags for the rows that may come at this depth.
    #[inline(always)]
    fn next_rows(&self, depth: usize) -> u16 {
        let band = 7 << (self.last_row / 3 * 3);
        !self.used_rows & if depth.is_multiple_of(3) { 0x1ff } else { band }
    }

    /// Whether no column can move any more.
    fn is_settled(&self) -> bool {
        self.free.iter().all(|&free| free < 2)
    }

    /// The outlook, once it is settled.
    #[inline(always)]
    fn as_it_stands(&self, line: &Line) -> Row {
        let labels = self.columns.as_flattened().iter().map(|&column| self.label_at(line, column));
        labels.fold(0, |row, label| row << 4 | Row::from(label))
    }

    /// Labels the digits of a line whose columns are in order.
    #[inline]
    fn label(&mut self, line: &Line) -> Row {
        let (mut row, mut next_label) = (0, self.next_label);
        for &column in self.columns.as_flattened() {
            let slot = &mut self.labels[usize::from(line[usize::from(column & 15)] & 15)];
            let is_new = *slot == NEW;
            let label = select_unpredictable(is_new, next_label, *slot);
            *slot = label;
            next_label += u8::from(is_new);
            row = row << 4 | Row::from(label);
        }
        self.next_label = next_label;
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
    /// Flags for the lines that may be the first row: without repeats, those whose blanks can come earliest.
    first_lines: u32,
    best: [Row; 9],
    /// The arrangements that tie up to each row so far, one list after the other.
    ties: Vec<Arrangement>,
    /// Where the list for the row being added begins.
    newest: usize,
}

impl Minimizer {
    fn new(values: &[u8; 81]) -> Self {
        let mut lines = [[0; 16]; 18];
        let mut tallies = [[0; 3]; 18];
        // A band at a time, so that the sums stay in registers.
        for (band, rows) in values.as_chunks::<27>().0.iter().enumerate() {
            let mut of_columns = [0; 9];
            for (row, cells) in (3 * band..).zip(rows.as_chunks::<9>().0) {
                lines[row][..9].copy_from_slice(cells);
                let own = cells.map(|value| TALLIES[usize::from(value & 15)]);
                tallies[row] = [0, 3, 6].map(|first| own[first] + own[first + 1] + own[first + 2]);
                for column in 0..9 {
                    lines[9 + column][row] = cells[column];
                    of_columns[column] += own[column];
                }
            }
            (0..9).for_each(|column| tallies[9 + column][band] = of_columns[column]);
        }
        let mut repeated = 0;
        let mut sparseness = [0; 18];
        for (sparseness, [a, b, c]) in sparseness.iter_mut().zip(tallies) {
            repeated |= (a + b + c) & ABOVE_ONE;
            let [a, b, c] = with_first_sorted(3, [a & 3, b & 3, c & 3]);
            *sparseness = (a << 4 | b << 2 | c) as u8;
        }
        let least = sparseness.into_iter().fold(u8::MAX, u8::min);
        let flag_of = |(line, own): (usize, u8)| u32::from(own == least || repeated != 0) << line;

        // Equal lines are blank, or else they repeat a digit across them.
        let mut earlier_twins = [0; 18];
        for line in (0..18).filter(|_| least == 0 || repeated != 0) {
            let twins = (line / 3 * 3..line).filter(|&other| lines[other] == lines[line]);
            earlier_twins[line] = twins.fold(0, |flags, other| flags | 1 << (other % 9));
        }
        Self {
            lines,
            earlier_twins,
            has_repeats: repeated != 0,
            first_lines: sparseness.into_iter().enumerate().map(flag_of).sum(),
            best: [Row::MAX; 9],
            ties: Vec::with_capacity(16),
            newest: 0,
        }
    }

    /// Extends the ties from `first` on, and drops them.
    fn add_row(
        &mut self,
        first: usize,
        mut depth: usize,
        meter: &Meter,
    ) -> Result<(), LimitReached> {
        let end = self.ties.len();
        if end == first + 1 && self.ties[first].is_settled() && !self.has_repeats {
            match self.go_on_alone(first, depth) {
                Some(tied_at) => depth = tied_at,
                None => {
                    self.ties.truncate(first);
                    return Ok(());
                }
            }
        }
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

    /// Adds rows to a lone tie whose columns are settled, as most are by the fourth row, until two
    /// rows tie. It gives the depth of those, or `None` if there is no more to do.
    fn go_on_alone(&mut self, tie: usize, first_depth: usize) -> Option<usize> {
        let arrangement = &mut self.ties[tie];
        for depth in first_depth..9 {
            let mut rows = arrangement.next_rows(depth);
            // Each is an outlook with its row below it.
            let (mut least, mut second) = (Row::MAX, Row::MAX);
            while rows != 0 {
                let row = rows.trailing_zeros() as u8;
                rows &= rows - 1;
                let line = &self.lines[usize::from(arrangement.first_line + row)];
                let key = arrangement.as_it_stands(line) << 4 | Row::from(row);
                second = second.min(least.max(key));
                least = least.min(key);
            }
            if least >> 4 == second >> 4 {
                return Some(depth);
            }
            let (mut row, best) = (least >> 4, least as u8 & 15);
            arrangement.used_rows |= 1 << best;
            arrangement.last_row = best;
            if arrangement.next_label <= 9 {
                row = arrangement.label(&self.lines[usize::from(arrangement.first_line + best)]);
            }
            if row > self.best[depth] {
                return None;
            }
            if row < self.best[depth] {
                self.best[depth] = row;
                self.best[depth + 1..].fill(Row::MAX);
            }
        }
        None
    }

    /// Gives some ties each next row whose outlook is the best so far.
    fn extend(&mut self, ties: Range<usize>, depth: usize, best_outlook: &mut Row) {
        let (mut hopefuls, mut count) = ([(0, 0); 9 * AT_ONCE + 1], 0);
        for (offset, arrangement) in (0_u8..).zip(&self.ties[ties.clone()]) {
            let mut rows = arrangement.next_rows(depth);
            if depth == 0 {
                rows &= (self.first_lines >> arrangement.first_line) as u16;
            }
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
