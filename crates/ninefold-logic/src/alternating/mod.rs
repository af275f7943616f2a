//! Alternating inference chains and loops, for any size and any variant.
//!
//! A *node* is some candidates of one digit, and is true if one of them is. Of two nodes with a
//! *strong* link at least one is true, and of two with a *weak* link at most one. A chain starts and
//! ends with a strong link and has weak ones between, so one of its ends is true. A *loop* is a
//! chain whose ends have a weak link.

mod almost;
mod bit_rows;
mod chain;
mod eureka;
mod graph;
mod joined_sets;
mod links;
mod remote_pairs;
mod search;
mod words;

pub(super) use remote_pairs::find as remote_pairs;

use super::Technique;
use super::finding::{Findings, Searched};
use super::position::Position;

/// The links that a chain has. From `Mixed` on, a kind may have the links of those before it, except
/// for rectangles.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// Strong links in houses, all on one digit.
    OneDigit,
    /// Strong links in cells with two candidates.
    Cells,
    Mixed,
    /// A node may be several cells where two houses cross.
    Grouped,
    /// A strong link may join two digits of an almost locked set.
    Sets,
    /// A strong link may join two parts of an X-Wing that is nearly there.
    Fish,
    /// A strong link may join the two ways out of a unique rectangle.
    Rectangles,
    /// A strong link may pass through two sets that share two digits.
    JoinedSets,
}

impl Kind {
    /// The name of a chain or a loop, and its rating in tenths before the length counts.
    const fn grade(self, is_loop: bool) -> (Technique, usize) {
        match (self, is_loop) {
            (Self::OneDigit, true) => (Technique::XCycle, 65),
            (Self::OneDigit, false) => (Technique::XChain, 66),
            (Self::Cells, true) => (Technique::XyChain, 65),
            (Self::Cells, false) => (Technique::XyChain, 66),
            (Self::Mixed, true) => (Technique::ContinuousLoop, 70),
            (Self::Mixed, false) => (Technique::Aic, 70),
            (Self::Grouped, true) => (Technique::GroupedContinuousLoop, 73),
            (Self::Grouped, false) => (Technique::GroupedAic, 73),
            (Self::Sets, true) => (Technique::GroupedContinuousLoop, 76),
            (Self::Sets, false) => (Technique::GroupedAic, 76),
            (Self::Fish, _) => (Technique::AlmostFishChain, 83),
            (Self::Rectangles, _) => (Technique::RectangleChain, 84),
            (Self::JoinedSets, _) => (Technique::AalsChain, 86),
        }
    }
}

/// The tenths that the scale adds: one for each of 4, 6, 8, 12, 16, 24, … that `nodes` exceeds.
fn length_bonus(nodes: usize) -> usize {
    let bounds = (2..).flat_map(|power| [1 << power, 3 << (power - 1)]);
    bounds.take_while(|&bound: &usize| nodes > bound).count()
}

pub(super) fn x_chains(position: &Position, findings: &mut Findings) -> Searched {
    search::find(position, Kind::OneDigit, findings)
}

pub(super) fn xy_chains(position: &Position, findings: &mut Findings) -> Searched {
    search::find(position, Kind::Cells, findings)
}

pub(super) fn mixed(position: &Position, findings: &mut Findings) -> Searched {
    search::find(position, Kind::Mixed, findings)
}

pub(super) fn grouped(position: &Position, findings: &mut Findings) -> Searched {
    search::find(position, Kind::Grouped, findings)
}

pub(super) fn with_sets(position: &Position, findings: &mut Findings) -> Searched {
    search::find(position, Kind::Sets, findings)
}

pub(super) fn with_fish(position: &Position, findings: &mut Findings) -> Searched {
    search::find(position, Kind::Fish, findings)
}

pub(super) fn with_rectangles(position: &Position, findings: &mut Findings) -> Searched {
    search::find(position, Kind::Rectangles, findings)
}

pub(super) fn with_joined_sets(position: &Position, findings: &mut Findings) -> Searched {
    search::find(position, Kind::JoinedSets, findings)
}
