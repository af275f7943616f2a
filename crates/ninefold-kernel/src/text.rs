//! Lines of text to grids. Left to itself, the compiler takes twice as long over this.

use crate::Digits;
use crate::backend::Task;
use crate::vector::{Block, Vector};

/// For each low half of a byte: the character that may have it, and that character's value. The
/// gaps hold a character with another low half, so nothing matches them.
const CHARACTERS: Block = *b"01234567890000.0";
const VALUES: Block = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0, 0, 0];

/// The last block overlaps the one before, to reach cell 80.
const BLOCKS: [usize; 6] = [0, 16, 32, 48, 64, 81 - 16];

pub(crate) struct ReadLines<'a> {
    pub text: &'a [u8],
    pub ending: &'a [u8],
    pub grids: &'a mut [Digits],
}

impl Task for ReadLines<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<V: Vector>(self) -> usize {
        let mut count = 0;
        for (line, grid) in self.text.chunks_exact(81 + self.ending.len()).zip(self.grids) {
            let (cells, ending) = line.split_at(81);
            if !ending.iter().eq(self.ending) || !convert::<V>(cells, grid) {
                break;
            }
            count += 1;
        }
        count
    }
}

/// Returns whether every cell was a digit or a dot.
#[inline(always)]
fn convert<V: Vector>(cells: &[u8], grid: &mut Digits) -> bool {
    let mut wrong = V::zero();
    for starts in BLOCKS.chunks(V::LANES / 8) {
        let block = |part: usize| &cells[starts[part % starts.len()]..].as_chunks().0[0];
        let characters = V::load([block(0), block(1), block(2), block(3)]);
        let low_halves = characters.and(V::splat(0x0f0f));
        wrong = wrong.or(characters.xor(low_halves.look_up(&CHARACTERS)));
        let values = low_halves.look_up(&VALUES);
        for (part, &start) in starts.iter().enumerate() {
            values.store(part, &mut grid[start..].as_chunks_mut().0[0]);
        }
    }
    wrong.is_zero().lanes() == V::ALL_LANES
}
