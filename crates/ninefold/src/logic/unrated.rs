//! The families that only the short path uses. No rating and no generated puzzle depends on them.

use super::order::Family;

/// Alternating chains and colouring.
const CHAINS: &[Family] = &[
    // chains
];

/// Almost locked sets, rectangles and fish.
const PATTERNS: &[Family] = &[
    // patterns
];

/// What the rules of a variant say.
const OF_RULES: &[Family] = &[
    // rules
];

/// In no order of difficulty: each has its `floor`.
pub(super) fn families() -> impl Iterator<Item = &'static Family> {
    OF_RULES.iter().chain(PATTERNS).chain(CHAINS)
}
