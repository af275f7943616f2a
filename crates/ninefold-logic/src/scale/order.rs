//! The order in which Sudoku Explainer 1.2.1 tries its techniques. After each step the search starts again at the top.

use crate::Technique::{self, *};
use crate::chains;
use crate::family::{Family, Scope, family};
use crate::techniques::{aligned, bug, fish, intersections, singles, subsets, unique_loops, wings};

/// Ratings, and the puzzles that a seed gives, depend on this list and on all that its finders find.
pub(crate) const ORDER: &[Family] = &[
    family(&[FullHouse], 10, Scope::AnyShape, singles::full_houses),
    family(&[HiddenSingle], 12, Scope::AnyShape, singles::hidden),
    family(&[DirectPointing], 17, Scope::AnyShape, intersections::direct::<true>),
    family(&[DirectClaiming], 19, Scope::AnyShape, intersections::direct::<false>),
    family(&[DirectHiddenPair], 20, Scope::AnyShape, subsets::direct_hidden::<2>),
    family(&[NakedSingle], 23, Scope::AnyShape, singles::naked),
    family(&[DirectHiddenTriple], 25, Scope::AnyShape, subsets::direct_hidden::<3>),
    family(&[Pointing], 26, Scope::AnyShape, intersections::locked::<true>),
    family(&[Claiming], 28, Scope::AnyShape, intersections::locked::<false>),
    family(&[NakedPair], 30, Scope::AnyShape, subsets::naked::<2>),
    family(&[XWing], 32, Scope::AnyShape, fish::plain::<2>),
    family(&[HiddenPair], 34, Scope::AnyShape, subsets::hidden::<2>),
    family(&[NakedTriple], 36, Scope::AnyShape, subsets::naked::<3>),
    family(&[Swordfish], 38, Scope::AnyShape, fish::plain::<3>),
    family(&[HiddenTriple], 40, Scope::AnyShape, subsets::hidden::<3>),
    family(&[XyWing], 42, Scope::Classic, wings::pivoted::<2>),
    family(&[XyzWing], 44, Scope::Classic, wings::pivoted::<3>),
    family(&[UniqueRectangle, UniqueLoop], 45, Scope::Unique, unique_loops::find),
    family(&[NakedQuad], 50, Scope::AnyShape, subsets::naked::<4>),
    family(&[Jellyfish], 52, Scope::AnyShape, fish::plain::<4>),
    family(&[HiddenQuad], 54, Scope::AnyShape, subsets::hidden::<4>),
    family(&[Bug], 56, Scope::Unique, bug::find),
    family(&[AlignedPairExclusion], 62, Scope::Classic, aligned::pairs),
    family(&[XCycle, YCycle, XChain, MixedCycle, ForcingChain], 65, Scope::Classic, chains::simple),
    family(&[AlignedTripleExclusion], 75, Scope::Classic, aligned::triples),
    family(&[Nishio], 75, Scope::Classic, chains::nishio),
    family(&[CellForcingChain, RegionForcingChain], 80, Scope::Classic, chains::multiple),
    family(&[DynamicForcingChain], 85, Scope::Classic, chains::dynamic::<0>),
    family(&[DynamicForcingChainPlus], 90, Scope::Classic, chains::dynamic::<1>),
    family(&[NestedForcingChain], 95, Scope::Classic, chains::dynamic::<2>),
    family(&[NestedForcingChain], 100, Scope::Classic, chains::dynamic::<3>),
    family(&[NestedForcingChain], 105, Scope::Classic, chains::dynamic::<4>),
    family(&[NestedForcingChain], 110, Scope::Classic, chains::dynamic::<5>),
    // Beyond the scale's last entry, for pencil-mark puzzles that are harder than any Sudoku.
    family(&[NestedForcingChain], 120, Scope::Classic, chains::dynamic::<7>),
];

/// The index of the last family that has the technique.
pub(crate) fn rank_of(technique: Technique) -> usize {
    ORDER.iter().rposition(|family| family.techniques.contains(&technique)).unwrap_or(0)
}

/// The first family that has the technique, if the scale has it.
pub(crate) fn family_of(technique: Technique) -> Option<&'static Family> {
    ORDER.iter().find(|family| family.techniques.contains(&technique))
}
