//! What our links add to the JSON of f-puzzles, so that their drawings read back. Other programs
//! ignore it.

/// The key for those lines of the `ruleset` that only say how the rules are drawn.
pub(super) const LEGEND: &str = "ninefoldLegend";

/// The flag of a slow thermometer that is drawn as a greater-than sign.
pub(super) const SIGN: &str = "ninefoldSign";

/// The `fromConstraint` of a drawing that only makes a stated rule legible.
pub(super) const OWN_TAG: &str = "ninefold";

/// The flag of a `solution` that we worked out. It follows from the puzzle, so no output loses it.
pub(super) const OWN_SOLUTION: &str = "ninefoldSolved";
