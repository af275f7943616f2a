//! What the rules of a variant say about a position.
//!
//! Nothing here decides what a rule means. [`book`] reads each rule's compiled form into clues, and
//! a clue tells which candidates can still take part in a way to fill its cells. Only the words
//! depend on the kind of rule, and a kind with no words of its own is explained by its sentence.

mod absence_words;
mod absences;
mod areas;
mod automaton;
mod blocker_words;
mod book;
mod bounds;
mod case;
mod clue;
mod conditions;
mod dead_end;
mod equation;
mod line_words;
mod matching;
mod obstacles;
mod offers;
mod order_words;
mod outside_words;
mod sandwich_words;
mod subject;
mod sum_words;
mod trials;
mod ways;

pub(super) mod blockers;
pub(super) mod clashes;
pub(super) mod colours;
pub(super) mod combined;
pub(super) mod fitting;
pub(super) mod last_cell;
pub(super) mod leftovers;
pub(super) mod pairs;
pub(super) mod required;
pub(super) mod rule_blockers;
pub(super) mod windows;

pub(super) use absences::{Absences, forbids};
pub(super) use book::RuleBook;

/// The largest of a set of digits, which must not be empty.
const fn highest(digits: u32) -> usize {
    digits.ilog2() as usize
}

fn union(sets: &[u32]) -> u32 {
    sets.iter().fold(0, |all, set| all | set)
}

/// The words, as the start of a sentence.
fn capitalised(mut words: String) -> String {
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    words
}

/// A list with an item for each of a rule's cells. Most rules have few, and then need no allocation.
type Few<T> = smallvec::SmallVec<[T; 6]>;
