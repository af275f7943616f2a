//! A fish as evidence, in words and in notation.

use crate::finding::Finding;
use crate::namer::Namer;
use crate::position::{Mark, Position, Unit};
use crate::techniques::count_word;
use crate::{Role, Technique};
use ninefold_core::words::list;

#[derive(Clone)]
pub(super) struct Fish {
    pub digit: usize,
    pub bases: Vec<usize>,
    pub covers: Vec<usize>,
    pub fins: Vec<usize>,
}

impl Fish {
    pub fn finding(mut self, technique: Technique, tenths: usize, position: &Position) -> Finding {
        self.covers.sort_unstable();
        let digit = self.digit;
        let geometry = position.geometry;
        let mark = move |&cell: &usize| Mark { cell, digit };
        let [for_words, for_notation] = [self.clone(), self.clone()];
        let mut finding = Finding::new(technique, tenths, move |n| for_words.reason(n))
            .with_notation(move |n| for_notation.notation(n))
            .in_houses(self.bases.iter().copied())
            .resting_on(position, self.bases.iter().map(|&house| Unit::Places { house, digit }));
        for &house in &self.bases {
            let cells = geometry.cells(house).iter().copied();
            finding = finding.with_set(Role::Base, position.marks_in(cells, 1 << digit));
        }
        for &house in &self.covers {
            let cells = geometry.cells(house).iter().copied();
            finding = finding.with_set(Role::Cover, position.marks_in(cells, 1 << digit));
        }
        if self.fins.is_empty() {
            finding
        } else {
            finding.with_set(Role::Fin, self.fins.iter().map(mark))
        }
    }

    fn reason(&self, n: &Namer) -> String {
        let x = n.digit(self.digit);
        let bases = name_houses(&self.bases, n);
        let covers = name_houses(&self.covers, n);
        let count = count_word(self.bases.len());
        if self.fins.is_empty() {
            return format!(
                "In {bases}, {x} can only go in {covers}. The former need one {x} each, which uses up the {x} of the latter."
            );
        }
        let fins = n.any_of(self.fins.iter().copied());
        let [fin, all] = if self.fins.len() == 1 { ["the fin"; 2] } else { ["a fin", "every fin"] };
        format!(
            "In {bases}, {x} can only go in {covers}, or in {fin} at {fins}. Either {fin} is {x}, or the {count} {x}s of {bases} use up those of {covers}. Any other cell there that sees {all} loses either way."
        ) + &self.sights_by_rules(n)
    }

    /// A sentence for each cell that sees a fin in no house, but by a variant's rule.
    fn sights_by_rules(&self, n: &Namer) -> String {
        let mut text = String::new();
        for &victim in n.removals {
            for &cell in &self.fins {
                if n.geometry.shared_houses(&[victim.cell, cell]).next().is_none() {
                    let why = n.why_rivals(victim, Mark { cell, digit: self.digit });
                    text += &format!(" {} sees {} {why}.", n.cell(victim.cell), n.cell(cell));
                }
            }
        }
        text
    }

    /// `(7)r25\c67 fr5c8`.
    fn notation(&self, n: &Namer) -> String {
        let [bases, covers] = [&self.bases, &self.covers].map(|houses| n.eureka_houses(houses));
        let fish = format!("({}){bases}\\{covers}", n.digit(self.digit));
        if self.fins.is_empty() {
            return fish;
        }
        format!("{fish} f{}", n.eureka_cells(self.fins.iter().copied()))
    }
}

/// `rows 2 and 5`, or `row 2, row 5 and box 9` if a box is among them.
fn name_houses(houses: &[usize], n: &Namer) -> String {
    let side = n.geometry.side;
    if houses.iter().any(|house| n.geometry.boxes().contains(house)) {
        return list(houses.iter().map(|&house| n.house(house)), "and");
    }
    n.lines(houses[0] - houses[0] % side, houses.iter().map(|house| 1 << (house % side)).sum())
}
