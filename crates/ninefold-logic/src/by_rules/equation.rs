//! A sum of cells.

use super::{Few, highest};
use crate::namer::Namer;
use crate::position::{Mark, Position, lowest};
use ninefold_core::rules::model::Sum;
use std::collections::BTreeMap;

/// The cells' digits, each times its factor, add up to `total`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Equation {
    /// In reading order. Some factor is positive, if there is a term at all.
    pub terms: Few<(usize, i32)>,
    pub total: i32,
}

/// What a term adds if its cell has this digit.
#[inline]
pub(super) const fn worth(digit: usize, factor: i32) -> i32 {
    factor * (digit as i32 + 1)
}

/// The least and the most that a term adds if its cell has one of these digits.
#[inline]
pub(super) fn range(mask: u32, factor: i32) -> (i32, i32) {
    let [first, last] = [lowest(mask), highest(mask)].map(|digit| worth(digit, factor));
    (first.min(last), first.max(last))
}

impl Equation {
    pub fn of(sum: &Sum) -> Self {
        Self::new(sum.terms().map(|(cell, factor)| (cell.into(), factor)).collect(), sum.total)
    }

    /// Each equation, taken that many times.
    pub fn added_up<'a>(equations: impl Iterator<Item = (&'a Self, i32)>) -> Self {
        let (mut factors, mut total) = (BTreeMap::new(), 0);
        for (equation, times) in equations {
            total += times * equation.total;
            for &(cell, factor) in &equation.terms {
                *factors.entry(cell).or_insert(0) += times * factor;
            }
        }
        Self::new(factors.into_iter().filter(|&(_, factor)| factor != 0).collect(), total)
    }

    pub fn new(mut terms: Few<(usize, i32)>, mut total: i32) -> Self {
        terms.sort_unstable();
        if terms.iter().all(|&(_, factor)| factor < 0) {
            terms.iter_mut().for_each(|(_, factor)| *factor = -*factor);
            total = -total;
        }
        Self { terms, total }
    }

    pub fn cells(&self) -> impl Iterator<Item = usize> + Clone {
        self.terms.iter().map(|&(cell, _)| cell)
    }

    /// Whether it only adds cells up.
    pub fn is_plain(&self) -> bool {
        self.terms.iter().all(|&(_, factor)| factor == 1)
    }

    /// The digits that are placed in its cells, and what it then says of the other cells.
    pub fn split(&self, position: &Position) -> (Few<Mark>, Self) {
        let mut open = self.clone();
        let placed = open.take_out_placed(position);
        (placed, Self::new(open.terms, open.total))
    }

    /// Moves the digits that are placed into the total. No sign changes.
    pub fn take_out_placed(&mut self, position: &Position) -> Few<Mark> {
        let mut placed = Few::new();
        self.terms.retain(|&mut (cell, factor)| {
            let Some(digit) = position.placed(cell) else { return true };
            placed.push(Mark { cell, digit });
            self.total -= worth(digit, factor);
            false
        });
        placed
    }

    /// The total with the digits as the board has them, which may start at 0.
    pub fn shown_total(&self, n: &Namer) -> i32 {
        n.geometry.shown_sum(self.total, self.terms.iter().map(|(_, factor)| factor).sum())
    }

    /// The terms with factors of one sign: `r1c1 + 10 × r1c2`.
    pub fn side(&self, sign: i32, n: &Namer) -> String {
        let own = self.terms.iter().filter(|(_, factor)| factor.signum() == sign);
        let term = |&(cell, factor): &(usize, i32)| match factor.abs() {
            1 => n.cell(cell).to_string(),
            factor => format!("{factor} × {}", n.cell(cell)),
        };
        own.map(term).collect::<Vec<_>>().join(" + ")
    }

    /// A clause: `r1c1 and r1c2 add up to 9`, or `r1c1 + r1c2 = r2c2 + 3`.
    pub fn words(&self, n: &Namer) -> String {
        let total = self.shown_total(n);
        if self.is_plain() && self.terms.len() > 1 {
            return format!("{} add up to {total}", n.cells(self.cells()));
        }
        self.formula(n)
    }

    /// `r1c1 + r1c2 = 9`.
    pub fn formula(&self, n: &Namer) -> String {
        let total = self.shown_total(n);
        let left = self.side(1, n);
        let right = self.side(-1, n);
        match total {
            _ if right.is_empty() => format!("{left} = {total}"),
            0 => format!("{left} = {right}"),
            1.. => format!("{left} = {right} + {total}"),
            _ => format!("{right} = {left} + {}", -total),
        }
    }
}
