//! The order in which techniques are tried. After each step the search starts again at the top.

use super::Technique::{self, *};
use super::chains;
use super::finding::Finder;
use super::geometry::Geometry;
use super::techniques::{
    aligned, bug, fish, intersections, single_digit, singles, subsets, unique_loops, wings,
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Scope {
    /// Any size, and any variant.
    AnyShape,
    /// 9×9 with no other rule.
    Classic,
    /// Only for a 9×9 puzzle that is known to have exactly one solution.
    Unique,
}

impl Scope {
    /// The most that a position allows.
    pub fn of(geometry: &Geometry, is_unique: bool) -> Self {
        match (geometry.is_classic(), is_unique) {
            (true, true) => Self::Unique,
            (true, false) => Self::Classic,
            (false, _) => Self::AnyShape,
        }
    }

    pub fn admits(self, family: &Family) -> bool {
        family.scope <= self
    }
}

pub(super) struct Family {
    pub techniques: &'static [Technique],
    pub find: Finder,
    /// The lowest rating that it can give, in tenths.
    pub floor: u8,
    /// Where a rating may use it.
    pub scope: Scope,
    /// Whether the short path may use it on any grid, whatever its scope.
    pub is_general: bool,
    /// Whether Sudoku Explainer 1.2.1 has it.
    pub is_rated: bool,
}

impl Family {
    const fn general(self) -> Self {
        Self { is_general: true, ..self }
    }

    /// Whether the short path may use it where a rating would have this scope.
    pub fn serves(&self, scope: Scope) -> bool {
        self.is_general || scope.admits(self)
    }

    pub fn is_forcing(&self) -> bool {
        self.techniques.iter().all(|technique| technique.is_forcing())
    }
}

const fn family(techniques: &'static [Technique], floor: u8, scope: Scope, find: Finder) -> Family {
    Family { techniques, find, floor, scope, is_general: false, is_rated: true }
}

/// A pattern that players know by name. It is preferred to a chain, but has no part in a rating.
const fn named(techniques: &'static [Technique], floor: u8, find: Finder) -> Family {
    Family { techniques, find, floor, scope: Scope::Classic, is_general: false, is_rated: false }
}

/// A family of the short path alone, for any shape.
pub(super) const fn unrated(techniques: &'static [Technique], floor: u8, find: Finder) -> Family {
    Family { techniques, find, floor, scope: Scope::AnyShape, is_general: false, is_rated: false }
}

/// Ratings, and the puzzles that a seed gives, depend on this list and on all that its finders find.
pub(super) const ORDER: &[Family] = &[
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
    family(&[XyWing], 42, Scope::Classic, wings::pivoted::<2>).general(),
    family(&[XyzWing], 44, Scope::Classic, wings::pivoted::<3>).general(),
    family(&[UniqueRectangle, UniqueLoop], 45, Scope::Unique, unique_loops::find),
    family(&[NakedQuad], 50, Scope::AnyShape, subsets::naked::<4>),
    family(&[Jellyfish], 52, Scope::AnyShape, fish::plain::<4>),
    family(&[HiddenQuad], 54, Scope::AnyShape, subsets::hidden::<4>),
    family(&[Bug], 56, Scope::Unique, bug::find),
    named(&[Skyscraper], 60, single_digit::skyscrapers).general(),
    named(&[TwoStringKite], 60, single_digit::kites).general(),
    named(&[EmptyRectangle], 61, single_digit::empty_rectangles).general(),
    named(&[WWing], 61, wings::w_wings).general(),
    named(&[FinnedXWing], 61, fish::finned::<2>),
    named(&[FinnedSwordfish], 61, fish::finned::<3>),
    named(&[FinnedJellyfish], 61, fish::finned::<4>),
    family(&[AlignedPairExclusion], 62, Scope::Classic, aligned::pairs),
    family(&[XCycle, YCycle, XChain, MixedCycle, ForcingChain], 65, Scope::Classic, chains::simple),
    family(&[AlignedTripleExclusion], 75, Scope::Classic, aligned::triples),
    family(&[Nishio], 75, Scope::Classic, chains::nishio).general(),
    family(&[CellForcingChain, RegionForcingChain], 80, Scope::Classic, chains::multiple).general(),
    family(&[DynamicForcingChain], 85, Scope::Classic, chains::dynamic::<0>).general(),
    family(&[DynamicForcingChainPlus], 90, Scope::Classic, chains::dynamic::<1>).general(),
    family(&[NestedForcingChain], 95, Scope::Classic, chains::dynamic::<2>),
    family(&[NestedForcingChain], 100, Scope::Classic, chains::dynamic::<3>),
    family(&[NestedForcingChain], 105, Scope::Classic, chains::dynamic::<4>),
    family(&[NestedForcingChain], 110, Scope::Classic, chains::dynamic::<5>),
    // Beyond the scale's last entry, for pencil-mark puzzles that are harder than any Sudoku.
    family(&[NestedForcingChain], 120, Scope::Classic, chains::dynamic::<7>),
];

/// The index of the last family that has the technique.
pub(super) fn rank_of(technique: Technique) -> usize {
    ORDER.iter().rposition(|family| family.techniques.contains(&technique)).unwrap_or(0)
}

pub(super) fn is_in_order(technique: Technique) -> bool {
    ORDER.iter().any(|family| family.techniques.contains(&technique))
}

pub(super) fn family_of(technique: Technique) -> &'static Family {
    every_family().find(|family| family.techniques.contains(&technique)).unwrap_or(&ORDER[0])
}

pub(super) fn every_family() -> impl Iterator<Item = &'static Family> {
    ORDER.iter().chain(super::unrated::families())
}

/// The lowest rating of a puzzle that needs the technique, in tenths.
pub(super) fn floor_of(technique: Technique) -> u8 {
    family_of(technique).floor
}
