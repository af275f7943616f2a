//! Sets of digits as the solver has them.

/// Bit `d - 1` stands for the digit `d`.
pub(crate) type Mask = u16;

pub(crate) fn digits_in(mut mask: Mask) -> impl Iterator<Item = u32> + Clone {
    std::iter::from_fn(move || {
        let digit = (mask != 0).then(|| mask.trailing_zeros() + 1)?;
        mask &= mask - 1;
        Some(digit)
    })
}

/// Each set of `count` of the `digits` that adds up to `sum`.
pub(crate) fn combinations(digits: Mask, count: usize, sum: u32) -> Vec<Mask> {
    let mut sets = Vec::new();
    for_each_combination(digits, count as u32, sum, 0, &mut |set| sets.push(set));
    sets
}

/// Shows `visit` each of those sets, together with the digits that are `chosen` already.
fn for_each_combination(
    mut digits: Mask,
    count: u32,
    sum: u32,
    chosen: Mask,
    visit: &mut impl FnMut(Mask),
) {
    if count == 0 {
        return if sum == 0 {
            visit(chosen)
        };
    }
    // The largest digit is chosen first, and the others are at best the next ones down.
    let steps_down = count * (count - 1) / 2;
    if sum <= steps_down {
        return;
    }
    let at_most = (sum - steps_down).min(Mask::BITS);
    digits &= Mask::MAX >> (Mask::BITS - at_most);
    while digits != 0 {
        let largest = digits.ilog2() + 1;
        if (count * largest).saturating_sub(steps_down) < sum {
            return;
        }
        let flag = 1 << (largest - 1);
        digits &= !flag;
        for_each_combination(digits, count - 1, sum - largest, chosen | flag, visit);
    }
}
