//! How Interactive Sudoku Solver packs a table of allowed pairs: a bit for each pair, six to a
//! character and the lowest first.

use crate::grid::Shape;

const SYMBOLS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BITS: usize = 6;

/// Every two digits, in the order of their bits.
fn pairs(shape: Shape) -> Vec<[u32; 2]> {
    shape.digit_range().flat_map(|a| shape.digit_range().map(move |b| [a, b])).collect()
}

pub(super) fn pack(shape: Shape, allows: &dyn Fn(u32, u32) -> bool) -> String {
    let pairs = pairs(shape);
    let mut values = vec![0; pairs.len().div_ceil(BITS)];
    for (bit, [a, b]) in pairs.into_iter().enumerate() {
        values[bit / BITS] |= usize::from(allows(a, b)) << (bit % BITS);
    }
    let key: String = values.into_iter().map(|value| char::from(SYMBOLS[value])).collect();
    key.trim_end_matches('A').to_owned()
}

/// The allowed pairs, unless the key has a foreign character or is for a larger grid.
pub(super) fn unpack(shape: Shape, key: &str) -> Option<Vec<[u32; 2]>> {
    let pairs = pairs(shape);
    bits(key)?.into_iter().map(|bit| pairs.get(bit).copied()).collect()
}

/// The numbers of the bits that are set, unless the key has a foreign character.
pub(super) fn bits(key: &str) -> Option<Vec<usize>> {
    let value_of = |byte: u8| SYMBOLS.iter().position(|&symbol| symbol == byte);
    let values: Vec<usize> = key.bytes().map(value_of).collect::<Option<_>>()?;
    Some(
        (0..values.len() * BITS)
            .filter(|bit| values[bit / BITS] >> (bit % BITS) & 1 == 1)
            .collect(),
    )
}
