//! One grid for each class of equivalent ones, found without a search.
//!
//! Each line gets a number that no rearrangement changes, from the numbers of its clues' other lines,
//! boxes and digits. A few rounds of that tell all lines of nearly any puzzle apart. Sorting by
//! those numbers then leads every equivalent puzzle to the same grid.

const MOST_ROUNDS: usize = 4;

#[derive(Clone, Copy, Default)]
#[repr(align(4))]
struct Clue {
    /// Rows are lines 0 to 8, and columns 9 to 17.
    row: u8,
    column: u8,
    in_box: u8,
    digit: u8,
}

const CELLS: [Clue; 81] = {
    let mut cells = [Clue { row: 0, column: 0, in_box: 0, digit: 0 }; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        cells[cell as usize] =
            Clue { row, column: 9 + column, in_box: row / 3 * 3 + column / 3, digit: 0 };
        cell += 1;
    }
    cells
};

/// The arrays are longer than they need be, so that an index can be bounded by a mask.
#[derive(Default)]
struct Numbers {
    lines: [u32; 32],
    boxes: [u32; 16],
    digits: [u32; 16],
}

impl Numbers {
    #[inline]
    fn add(&mut self, clue: Clue, amount: u32) {
        let (row, column) = (usize::from(clue.row & 31), usize::from(clue.column & 31));
        self.lines[row] = self.lines[row].wrapping_add(amount);
        self.lines[column] = self.lines[column].wrapping_add(amount);
        for sum in [
            &mut self.boxes[usize::from(clue.in_box & 15)],
            &mut self.digits[usize::from(clue.digit & 15)],
        ] {
            *sum = sum.wrapping_add(amount);
        }
    }

    /// The bands, then the stacks.
    fn chutes(&self) -> [u32; 6] {
        std::array::from_fn(|chute| sum_of_scrambled(&self.lines[3 * chute..][..3]))
    }

    fn refined(&self, clues: &[Clue]) -> Self {
        let chutes = self.chutes();
        let mut lines = [0; 32];
        for line in 0..18 {
            lines[line] = scrambled(self.lines[line].wrapping_add(chutes[line / 3]));
        }
        let mut next = Self::default();
        for &clue in clues {
            // A sum treats rows and columns alike, as transposing needs.
            let (row, column) =
                (lines[usize::from(clue.row & 31)], lines[usize::from(clue.column & 31)]);
            let in_box = self.boxes[usize::from(clue.in_box & 15)].rotate_left(7);
            let digit = self.digits[usize::from(clue.digit & 15)].rotate_left(19);
            next.add(clue, scrambled(row.wrapping_add(column) ^ in_box ^ digit | 1 << 31));
        }
        next
    }

    /// Each line's new place among the rows and columns, unless two that have clues are alike.
    fn places(&self) -> Option<[u8; 32]> {
        let chutes = self.chutes();
        let (bands, stacks) = (sum_of_scrambled(&chutes[..3]), sum_of_scrambled(&chutes[3..]));
        let mut is_tied = bands == stacks;
        let mut places = [0; 32];
        for direction in 0..2 {
            let first = if (direction == 0) == (bands < stacks) { 0 } else { 9 };
            let chute_ranks = ranks(&chutes[3 * direction..][..3], &mut is_tied);
            for (chute, chute_rank) in (3 * direction..).zip(chute_ranks) {
                let line_ranks = ranks(&self.lines[3 * chute..][..3], &mut is_tied);
                for (line, rank) in (3 * chute..).zip(line_ranks) {
                    places[line] = first + 3 * chute_rank + rank;
                }
            }
        }
        (!is_tied).then_some(places)
    }
}

/// Only 0 gives 0, and no sum of these overflows. So 0 is just the number of what has no clues.
#[inline]
const fn scrambled(number: u32) -> u32 {
    let product = number.wrapping_mul(0x9e37_79b1);
    ((product ^ product >> 15).wrapping_mul(0x85eb_ca6b) >> 5) + (number != 0) as u32
}

#[inline]
fn sum_of_scrambled(numbers: &[u32]) -> u32 {
    numbers.iter().fold(0, |sum, &number| sum.wrapping_add(scrambled(number)))
}

/// How many of three numbers are above each. Those that are 0 may tie, since no clue shows their order.
#[inline]
fn ranks(numbers: &[u32], is_tied: &mut bool) -> [u8; 3] {
    let mut rank = |index: usize| {
        let (own, next, last) =
            (numbers[index], numbers[(index + 1) % 3], numbers[(index + 2) % 3]);
        *is_tied |= (own == next) & (own != 0);
        u8::from(next > own) + u8::from(last > own)
    };
    [rank(0), rank(1), rank(2)]
}

/// An equivalent grid that is the same for all equivalents, two cells to a byte. If it is `None`,
/// as for a symmetric or a full grid, it is so for all of them.
pub(super) fn sorted(values: &[u8; 81]) -> Option<[u8; 41]> {
    let (mut clues, mut count) = ([Clue::default(); 128], 0);
    for (cell, &digit) in values.iter().enumerate() {
        clues[count & 127] = Clue { digit, ..CELLS[cell] };
        count += usize::from(digit != 0);
    }
    let clues = &clues[..count];
    let mut numbers = Numbers::default();
    clues.iter().for_each(|&clue| numbers.add(clue, 0x0545_f491));
    for _ in 0..MOST_ROUNDS {
        numbers = numbers.refined(clues);
        if let Some(places) = numbers.places() {
            return Some(moved(clues, &places));
        }
    }
    None
}

/// The digits are named in the order of their first cells.
fn moved(clues: &[Clue], places: &[u8; 32]) -> [u8; 41] {
    let cell_of = |clue: &Clue| {
        let (first, second) =
            (places[usize::from(clue.row & 31)], places[usize::from(clue.column & 31)]);
        9 * first.min(second) + first.max(second) - 9
    };
    let mut firsts = [u8::MAX; 16];
    for clue in clues {
        let first = &mut firsts[usize::from(clue.digit & 15)];
        *first = cell_of(clue).min(*first);
    }
    let mut labels = [0; 16];
    for digit in 1..=9 {
        labels[digit] = firsts.iter().map(|&other| u8::from(other <= firsts[digit])).sum();
    }
    let mut packed = [0; 41];
    for clue in clues {
        let cell = usize::from(cell_of(clue));
        packed[cell / 2] |= labels[usize::from(clue.digit & 15)] << (4 - cell % 2 * 4);
    }
    packed
}
