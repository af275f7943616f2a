//! From indices to the names that sentences and the public types use.

use super::Candidate;
use super::geometry::Geometry;
use super::position::{Mark, Position, bits, has_one};
use ninefold_core::grid::{Alphabet, Cell, Digit, House};
use ninefold_core::sorting::SharedSort;
use ninefold_core::words::list;
use rustc_hash::FxHashSet;
use std::cell::RefCell;
use std::collections::HashSet;

#[derive(Clone, Copy)]
pub(super) struct Namer<'a> {
    pub geometry: &'a Geometry,
    pub alphabet: Alphabet,
    /// A digit that a hint must not give away.
    pub secret: Option<usize>,
    /// The candidate that a hint leads to. It stays when the secret is [unveiled](Namer::unveiled).
    pub goal: Option<Mark>,
    /// The position of a variant's step. A step inside a chain has none.
    pub before: Option<&'a Position<'a>>,
    /// What that step removes.
    pub removals: &'a [Mark],
    /// What the steps before it have said.
    pub told: Option<&'a Told>,
    /// The inner steps that this step has spelled out so far, in Eureka notation.
    pub lemmas: Option<&'a RefCell<HashSet<String>>>,
}

/// What need not be said again.
#[derive(Default)]
pub(super) struct Told {
    sentences: RefCell<FxHashSet<String>>,
    /// Those that only singles have said. A path may be shown without its singles' words.
    said_by_singles: RefCell<FxHashSet<String>>,
    pub is_at_a_single: std::cell::Cell<bool>,
    /// For each cell, the digits that have been ruled out in so many words.
    settled: RefCell<Vec<u32>>,
}

impl Told {
    pub fn settle(&self, marks: &[Mark]) {
        let mut settled = self.settled.borrow_mut();
        for mark in marks {
            if settled.len() <= mark.cell {
                settled.resize(mark.cell + 1, 0);
            }
            settled[mark.cell] |= 1 << mark.digit;
        }
    }

    fn is_new(&self, meaning: &str) -> bool {
        let own = if self.is_at_a_single.get() { &self.said_by_singles } else { &self.sentences };
        let is_said = self.sentences.borrow().contains(meaning);
        !is_said && own.borrow_mut().insert(meaning.to_owned())
    }

    pub fn has_settled_in(&self, cell: usize) -> bool {
        self.settled_in(cell) != 0
    }

    fn settled_in(&self, cell: usize) -> u32 {
        self.settled.borrow().get(cell).copied().unwrap_or(0)
    }
}

impl<'a> Namer<'a> {
    pub const fn new(geometry: &'a Geometry, alphabet: Alphabet) -> Self {
        Self {
            geometry,
            alphabet,
            secret: None,
            goal: None,
            before: None,
            removals: &[],
            told: None,
            lemmas: None,
        }
    }

    /// Whether this is the first time that a rule's meaning, or some arithmetic, comes up.
    pub fn is_new(&self, meaning: &str) -> bool {
        self.told.is_none_or(|told| told.is_new(meaning))
    }

    /// The same for the ways to fill a rule's cells while so many of them are empty.
    pub fn is_first_look_at(&self, rule: usize, empty_cells: usize) -> bool {
        self.is_new(&format!("{rule} with {empty_cells}"))
    }

    /// Whether the step removes a candidate that it could. A hint keeps only those that it needs.
    pub fn is_removed(&self, cell: usize, digit: usize) -> bool {
        self.before.is_none() || self.removals.contains(&Mark { cell, digit })
    }

    /// The digits that a reader still takes to be possible in a cell. A position lacks some more,
    /// which a rule takes away without a step.
    pub fn apparent_digits(&self, position: &Position, cell: usize) -> u32 {
        let own = position.digits_of(cell);
        if position.placed(cell).is_some() {
            return own;
        }
        let absent = bits(self.geometry.shape.digits().bits() & !own);
        let apparent = absent.filter(|&digit| self.seems_possible(position, Mark { cell, digit }));
        apparent.fold(own, |all, digit| all | 1 << digit)
    }

    /// Whether neither a house nor an earlier step shows that an empty cell cannot have a digit.
    pub fn seems_possible(&self, position: &Position, Mark { cell, digit }: Mark) -> bool {
        let settled = self.told.map_or(0, |told| told.settled_in(cell));
        let is_missing = |house: usize| match self.geometry.is_whole(house) {
            // It has no place for a digit just if that is placed in it.
            true => position.places(house)[digit] != 0,
            false => {
                self.geometry.cells(house).iter().all(|&own| position.placed(own) != Some(digit))
            }
        };
        settled >> digit & 1 == 0 && self.geometry.houses_of(cell).all(is_missing)
    }

    /// For a step inside another.
    pub const fn inside(&self) -> Self {
        Self { before: None, ..*self }
    }

    /// For words that name the digit of a hint's goal, and not one of several options.
    pub fn veiled(&self) -> Self {
        Self { secret: self.goal.map(|goal| goal.digit), ..*self }
    }

    /// What a hint calls its secret digit. No alphabet reaches this letter.
    pub const SECRET: &'static str = "Z";

    /// Whether some word of a text is the secret.
    pub fn has_secret(text: &str) -> bool {
        text.split(|c: char| !c.is_alphanumeric()).any(|word| word == Self::SECRET)
    }

    pub fn cell(&self, cell: usize) -> Cell {
        self.geometry.shape.cell(cell)
    }

    pub fn house(&self, house: usize) -> House {
        self.geometry.house(house)
    }

    pub fn digit(&self, digit: usize) -> String {
        if self.secret == Some(digit) {
            Self::SECRET.to_owned()
        } else {
            self.alphabet.label(Digit::from_index(digit))
        }
    }

    /// For words in which a disguise would give the secret away: fixed ones, or those about digits
    /// that are on the board.
    pub const fn unveiled(&self) -> Self {
        Self { secret: None, ..*self }
    }

    /// `None` for the secret digit.
    pub fn candidate(&self, Mark { cell, digit }: Mark) -> Option<Candidate> {
        (self.secret != Some(digit))
            .then(|| Candidate::new(self.cell(cell), Digit::from_index(digit)))
    }

    /// Why two of a position's [rivals](super::position::Position::rivals) in different cells are
    /// not both true, as words that can follow either's being false: `in row 3`.
    pub fn why_rivals(&self, first: Mark, second: Mark) -> String {
        let cells = [first.cell, second.cell];
        let shared = self.geometry.shared_houses(&cells).next();
        if let Some(house) = shared.filter(|_| first.digit == second.digit) {
            return format!("in {}", self.house(house));
        }
        let rule = self.geometry.ties.rule_between(first, second);
        rule.map_or_else(String::new, |rule| format!("by {}", self.geometry.rules.as_slice()[rule]))
    }

    /// The secret comes last, since its place in the order would tell what it is.
    pub fn in_order(&self, digits: u32) -> impl Iterator<Item = usize> + use<> {
        let secret = digits & self.secret.map_or(0, |digit| 1 << digit);
        bits(digits & !secret).chain(bits(secret))
    }

    pub fn digits(&self, digits: u32, conjunction: &str) -> String {
        list(self.in_order(digits).map(|digit| self.digit(digit)), conjunction)
    }

    /// `the digits 1 and 4`, where bare ones would run on from the number of a house.
    pub fn the_digits(&self, digits: u32) -> String {
        let start = if has_one(digits) { "" } else { "the digits " };
        format!("{start}{}", self.digits(digits, "and"))
    }

    /// `1, 4 or 5`, or `3 to 8` for a long run.
    pub fn options(&self, digits: u32) -> String {
        self.run_or_list(digits, "or")
    }

    /// `1, 4 and 5`, or `3 to 8`.
    pub fn all_of(&self, digits: u32) -> String {
        self.run_or_list(digits, "and")
    }

    fn run_or_list(&self, digits: u32, conjunction: &str) -> String {
        const SHORTEST_RUN: u32 = 4;
        let is_run = (digits >> digits.trailing_zeros().min(31)).wrapping_add(1).is_power_of_two();
        if is_run && digits.count_ones() >= SHORTEST_RUN && self.secret.is_none() {
            let [first, last] = [digits.trailing_zeros(), digits.ilog2()];
            return format!("{} to {}", self.digit(first as usize), self.digit(last as usize));
        }
        self.digits(digits, conjunction)
    }

    pub fn cells(&self, cells: impl IntoIterator<Item = usize>) -> String {
        list(cells.into_iter().map(|cell| self.cell(cell)), "and")
    }

    pub fn any_of(&self, cells: impl IntoIterator<Item = usize>) -> String {
        list(cells.into_iter().map(|cell| self.cell(cell)), "or")
    }

    /// What these rules are called, each title once: `the black dot and the white dot`.
    pub fn titles(&self, rules: &[usize]) -> String {
        let all = self.geometry.rules.as_slice();
        let mut titles: Vec<String> = rules.iter().map(|&rule| all[rule].title()).collect();
        titles.order();
        titles.dedup();
        list(titles, "and")
    }

    /// Houses of one kind: `rows 1 and 5`.
    pub fn lines(&self, first: usize, lines: u32) -> String {
        format!(
            "{}s {}",
            self.house(first).kind_and_number().0,
            list(bits(lines).map(|line| line + 1), "and")
        )
    }
}
