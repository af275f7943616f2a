//! One case of a forcing chain in Eureka notation: `(5)r5c9 - (5=8)r2c9 - (8)r2c7 = (8)r4c7`.
//!
//! Where a net goes on from earlier links and not from the last, there is a semicolon.

use super::proof::{Reason, Statement};
use crate::namer::Namer;
use crate::position::{Mark, Unit};
use std::rc::Rc;

pub(super) fn line(chain: &[Statement], namer: &Namer) -> String {
    let mut line = String::new();
    let mut written = 0;
    for (index, Statement { fact, rule, parents }) in chain.iter().enumerate() {
        let Mark { cell, digit } = fact.mark();
        let gone = parents.iter().map(|&parent| chain[parent].fact.mark());
        let own = namer.eureka_node(digit, [cell]);
        let link = match (rule, fact.is_true) {
            (Reason::Assumption, true) => own,
            (Reason::Assumption, false) => continue,
            (Reason::Unit(Unit::Cell(_)), true) => {
                let digits = gone.fold(0, |all, mark| all | 1 << mark.digit);
                namer.eureka_in_cell(cell, digits, 1 << digit)
            }
            (Reason::Unit(_), true) => {
                format!("{} = {own}", namer.eureka_node(digit, gone.map(|mark| mark.cell)))
            }
            (Reason::Finding(inner), _) => {
                let is_the_same = |earlier: &Statement| matches!(&earlier.rule, Reason::Finding(known) if Rc::ptr_eq(known, inner));
                if chain[..index].iter().any(is_the_same) {
                    continue;
                }
                format!("[{}]", inner.eureka(namer))
            }
            _ if index == chain.len() - 1 => own,
            _ => continue,
        };
        let leads_from = |&parent: &usize| parent == written || chain[parent].parents == [written];
        if !line.is_empty() {
            line += if parents.iter().any(leads_from) { " - " } else { "; " };
        }
        line += &link;
        written = index;
    }
    // A case that is itself the conclusion has no link.
    if line.is_empty() {
        let Mark { cell, digit } = chain[0].fact.mark();
        return format!("{}<>{}", namer.cell(cell), namer.digit(digit));
    }
    line
}
