//! What the steps that name almost locked sets have in common, and the words for a chain of sets.

use super::sets::AlmostLocked;
use crate::finding::Finding;
use crate::namer::Namer;
use crate::position::{Mark, Position, lowest};
use crate::{Role, Technique};
use std::rc::Rc;

pub(super) fn with_sets(finding: Finding, position: &Position, sets: &[AlmostLocked]) -> Finding {
    sets.iter().fold(finding, |finding, set| {
        finding.with_set(Role::AlmostLocked, set.marks()).resting_on(position, set.units())
    })
}

pub(super) fn digits_of(marks: &[Mark]) -> u32 {
    marks.iter().fold(0, |digits, mark| digits | 1 << mark.digit)
}

/// Sets are called A, B, C and so on.
pub(super) fn letter(index: usize) -> char {
    char::from(b'A' + index as u8)
}

/// Says what an almost locked set is, and names each on a line of its own.
pub(super) fn introduce(sets: &[AlmostLocked], n: &Namer) -> String {
    let mut text = String::from(
        "Each of these sets has one digit more than it has cells, so if it lacks one, it has all the others.\n",
    );
    for (index, set) in sets.iter().enumerate() {
        let cells = n.cells(set.cells.iter());
        let digits = n.digits(set.digits, "and");
        let house =
            if set.size() == 1 { String::new() } else { format!(" in {}", n.house(set.house)) };
        text += &format!("  Set {} is {cells}{house}, with {digits}.\n", letter(index));
    }
    text
}

/// `its 3 in r1c1 or r1c2`.
pub(super) fn its_digit(set: &AlmostLocked, digit: usize, n: &Namer) -> String {
    format!("its {} in {}", n.digit(digit), n.any_of(set.share(digit).cells.iter()))
}

/// `(1=23)r1c12`: a set that lacks the digits on the left has the rest, the last for the next link.
pub(super) fn term(set: &AlmostLocked, lacks: u32, has: u32, n: &Namer) -> String {
    let between = n.eureka_digits(set.digits & !lacks & !has);
    let comma = if between.is_empty() || n.geometry.side <= 9 { "" } else { "," };
    let cells = n.eureka_cells(set.cells.iter());
    format!("({}={between}{comma}{}){cells}", n.eureka_digits(lacks), n.eureka_digits(has))
}

/// Sets of which each is linked to the next, so that one of the two ends has each of `ends`.
pub(super) struct SetChain {
    pub sets: Vec<AlmostLocked>,
    /// The digit that links each set to the next.
    pub links: Vec<usize>,
    pub ends: u32,
}

impl SetChain {
    pub fn finding(self, technique: Technique, tenths: usize, position: &Position) -> Finding {
        let chain = Rc::new(self);
        let [for_words, for_notation] = [Rc::clone(&chain), Rc::clone(&chain)];
        let finding = Finding::new(technique, tenths, move |n| for_words.reason(n));
        with_sets(finding.with_notation(move |n| for_notation.notation(n)), position, &chain.sets)
    }

    fn reason(&self, n: &Namer) -> String {
        let end = lowest(self.ends);
        let z = n.digit(end);
        let mut text = introduce(&self.sets, n) + &format!("Suppose set A has no {z}.\n");
        for (index, (set, &link)) in self.sets.iter().zip(&self.links).enumerate() {
            let has = its_digit(set, link, n);
            let [own, next] = [index, index + 1].map(letter);
            text +=
                &format!("  Then {own} has {has}, which leaves no {} for {next}.\n", n.digit(link));
        }
        let last = letter(self.links.len());
        text +=
            &format!("  Then {last} has {}.\n", its_digit(&self.sets[self.links.len()], end, n));
        let cells = self.sets[0].share(end).cells | self.sets[self.links.len()].share(end).cells;
        text += &format!(
            "Either A or {last} has its {z}, which rules {z} out of any cell that sees {}.",
            n.cells(cells.iter())
        );
        let others = self.ends & !(1 << end);
        if others != 0 {
            text += &format!(" The same argument holds for {}.", n.digits(others, "and"));
        }
        text
    }

    fn notation(&self, n: &Namer) -> String {
        let mut digits = vec![self.ends];
        digits.extend(self.links.iter().map(|link| 1 << link));
        digits.push(self.ends);
        let terms = self.sets.iter().zip(digits.windows(2));
        terms.map(|(set, pair)| term(set, pair[0], pair[1], n)).collect::<Vec<_>>().join(" - ")
    }
}
