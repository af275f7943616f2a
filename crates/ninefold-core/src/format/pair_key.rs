//! How Interactive Sudoku Solver packs a table of allowed pairs: a bit for each pair, six to a
//! character and the lowest first.

const SYMBOLS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BITS: usize = 6;

/// Every two digits, in the order of their bits.
fn pairs(side: usize) -> impl Iterator<Item = [u32; 2]> {
    let digits = 1..=side as u32;
    digits.clone().flat_map(move |a| digits.clone().map(move |b| [a, b]))
}

pub(super) fn pack(side: usize, allows: &dyn Fn(u32, u32) -> bool) -> String {
    let mut values = vec![0; (side * side).div_ceil(BITS)];
    for (bit, [a, b]) in pairs(side).enumerate() {
        values[bit / BITS] |= usize::from(allows(a, b)) << (bit % BITS);
    }
    let key: String = values.into_iter().map(|value| char::from(SYMBOLS[value])).collect();
    key.trim_end_matches('A').to_owned()
}

/// The allowed pairs, unless the key has a foreign character or is for a larger grid.
pub(super) fn unpack(side: usize, key: &str) -> Option<Vec<[u32; 2]>> {
    let value_of = |byte: u8| SYMBOLS.iter().position(|&symbol| symbol == byte);
    let values: Vec<usize> = key.bytes().map(value_of).collect::<Option<_>>()?;
    let is_set = |bit: usize| values.get(bit / BITS).is_some_and(|v| v >> (bit % BITS) & 1 == 1);
    if (side * side..values.len() * BITS).any(is_set) {
        return None;
    }
    Some(pairs(side).enumerate().filter(|&(bit, _)| is_set(bit)).map(|(_, pair)| pair).collect())
}
