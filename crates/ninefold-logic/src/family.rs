//! A finder, with the techniques that it finds and where it may be used.

use crate::Technique;
use crate::finding::Finder;
use crate::geometry::Geometry;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scope {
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

pub(crate) struct Family {
    pub techniques: &'static [Technique],
    pub find: Finder,
    /// The lowest rating that it can give, in tenths.
    pub floor: u8,
    pub scope: Scope,
}

impl Family {
    pub fn is_forcing(&self) -> bool {
        self.techniques.iter().all(|technique| technique.is_forcing())
    }
}

pub(crate) const fn family(
    techniques: &'static [Technique],
    floor: u8,
    scope: Scope,
    find: Finder,
) -> Family {
    Family { techniques, find, floor, scope }
}
