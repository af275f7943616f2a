//! The families that only the short path uses. No rating depends on them, but the variants that a
//! seed gives do.

use super::Technique::*;
use super::als;
use super::alternating;
use super::by_rules::{blockers, clashes, fitting, last_cell, leftovers, pairs, required, windows};
use super::order::{Family, Scope, unrated};
use super::techniques::{colouring, finned_fish, rectangles};

/// Alternating chains and colouring.
const CHAINS: &[Family] = &[
    unrated(&[RemotePair], 62, alternating::remote_pairs),
    unrated(&[SimpleColouring], 62, colouring::simple),
    unrated(&[MultiColouring], 63, colouring::multiple),
    unrated(&[XCycle, XChain], 65, alternating::x_chains),
    unrated(&[XyChain], 65, alternating::xy_chains),
    unrated(&[ContinuousLoop, Aic], 70, alternating::mixed),
    unrated(&[Medusa], 70, colouring::medusa),
    unrated(&[GroupedContinuousLoop, GroupedAic], 73, alternating::grouped),
    unrated(&[GroupedContinuousLoop, GroupedAic], 76, alternating::with_sets),
    unrated(&[AlmostFishChain], 83, alternating::with_fish),
    Family { scope: Scope::Unique, ..unrated(&[RectangleChain], 84, alternating::with_rectangles) },
    Family { scope: Scope::Classic, ..unrated(&[AalsChain], 86, alternating::with_joined_sets) },
];

/// Almost locked sets, rectangles and fish.
const PATTERNS: &[Family] = &[
    Family {
        scope: Scope::Unique,
        ..unrated(&[UniqueRectangle, HiddenRectangle, AvoidableRectangle], 45, rectangles::find)
    },
    unrated(&finned_fish::TECHNIQUES, 61, finned_fish::finned),
    unrated(&[WxyzWing], 63, als::wxyz_wing::find),
    unrated(&[SueDeCoq], 64, als::sue_de_coq::find),
    unrated(&[FrankenXWing], 66, finned_fish::franken::<2>),
    unrated(&[FrankenSwordfish], 68, finned_fish::franken::<3>),
    unrated(&[FrankenJellyfish], 74, finned_fish::franken::<4>),
    unrated(&[AlsXz], 75, als::xz::find),
    unrated(&[AlsXyWing], 78, als::xy_wing::find),
    unrated(&[AlsChain], 80, als::chain::find),
    unrated(&[DeathBlossom], 82, als::blossom::find),
];

/// What the rules of a variant say.
const OF_RULES: &[Family] = &[
    unrated(&[SumRemainder], 11, last_cell::remainders),
    unrated(&[Innie, Outie], 13, last_cell::innies_and_outies),
    unrated(&[CageCombination], 14, fitting::cages),
    unrated(fitting::TECHNIQUES, 15, fitting::other_rules),
    unrated(&[PairedCells, Whisper], 15, pairs::by_cells),
    unrated(&[RequiredDigit], 15, required::by_rules),
    unrated(&[HiddenCage], 19, fitting::hidden_cages),
    unrated(&[HiddenWindow], 25, windows::find),
    unrated(&[Leftovers], 26, leftovers::find),
    unrated(&[ConfinedDigit], 27, required::by_houses),
    unrated(&[PairedCells], 29, pairs::by_places),
    unrated(&[CageClash, KillerPair], 30, clashes::find),
    unrated(&[InnieOutieDifference], 36, fitting::differences),
    unrated(&[CageBlocker], 71, blockers::find),
];

/// In no order of difficulty: each has its `floor`.
pub(super) fn families() -> impl Iterator<Item = &'static Family> {
    OF_RULES.iter().chain(PATTERNS).chain(CHAINS)
}

/// Whether the family needs a variant's rules.
pub(super) fn is_of_rules(family: &Family) -> bool {
    OF_RULES.iter().any(|own| own.techniques == family.techniques)
}
