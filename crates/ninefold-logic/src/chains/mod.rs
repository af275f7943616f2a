//! Chains: assume a candidate true or false, and follow what that forces. The simple chains, and so
//! the nested ones, are for classic 9×9 only.
//!
//! A *weak* link makes a candidate false because a rival in its cell or house is true. A *strong*
//! link makes one true because it is the last one left there.

mod best_chains;
mod eureka;
mod forcing;
mod growing;
mod inner;
mod net;
mod proof;
mod simple;
mod templates;
mod tracing;
mod web;
mod words;

pub(super) use forcing::from_cases;
pub(super) use inner::Memory;
pub(super) use proof::Proof;
pub(super) use simple::find as simple;

use super::finding::{Findings, Searched};
use super::position::{Mark, Position};
use net::Rules;

pub(crate) fn nishio(position: &Position, findings: &mut Findings) -> Searched {
    forcing::find(position, Rules::OneDigit, 1, findings)
}

pub(crate) fn multiple(position: &Position, findings: &mut Findings) -> Searched {
    forcing::find(position, Rules::Static, 1, findings)
}

pub(crate) fn dynamic<const DEPTH: usize>(
    position: &Position,
    findings: &mut Findings,
) -> Searched {
    forcing::find(position, Rules::Dynamic(DEPTH), findings.meter.threads, findings)
}

/// "This candidate is true", or "is false".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Fact {
    cell: u16,
    digit: u8,
    is_true: bool,
}

impl Fact {
    const fn new(cell: usize, digit: usize, is_true: bool) -> Self {
        Self { cell: cell as u16, digit: digit as u8, is_true }
    }

    const fn of(mark: Mark, is_true: bool) -> Self {
        Self::new(mark.cell, mark.digit, is_true)
    }

    const fn mark(self) -> Mark {
        Mark { cell: self.cell as usize, digit: self.digit as usize }
    }

    const fn opposite(self) -> Self {
        Self { is_true: !self.is_true, ..self }
    }
}

const CANDIDATES: usize = 729;

/// Why a fact of a search holds.
#[derive(Clone, Copy, PartialEq)]
enum Via {
    Assumption,
    Cell,
    House(u16),
    /// A variant's rule that forbids two candidates together.
    Tie,
    /// The index of a finding that the search made on its way.
    Inner(u16),
}
