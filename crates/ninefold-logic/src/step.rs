use super::{Addend, CandidateSet, Node, Rating, Technique};
use ninefold_core::grid::{Cell, Digit, House};
use ninefold_core::named::named_enum;
use ninefold_core::puzzle::Candidates;
use ninefold_core::rules::{Rule, Rules};

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    cell: Cell,
    digit: Digit,
}

impl Candidate {
    /// This digit in this cell.
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// The cell.
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// The digit.
    pub const fn digit(self) -> Digit {
        self.digit
    }
}

named_enum! {
    /// How a step is told.
    #[derive(Default)]
    Notation as "notation" {
        /// In plain sentences.
        #[default]
        Words = "words",
        /// On one line, as experts write it.
        Eureka = "eureka",
    }
}

/// One deduction: its effect, the evidence for it, and both in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(super) technique: Technique,
    pub(super) rating: Rating,
    pub(super) text: String,
    pub(super) placements: Vec<Candidate>,
    pub(super) eliminations: Vec<Candidate>,
    pub(super) pattern: Vec<Candidate>,
    pub(super) houses: Vec<House>,
    pub(super) argument: Option<Argument>,
    pub(super) chains: Vec<Vec<Link>>,
    pub(super) nodes: Vec<Node>,
    pub(super) sets: Vec<CandidateSet>,
    pub(super) rules: Vec<usize>,
    pub(super) sums: Vec<Addend>,
    pub(super) eureka: String,
    /// The number that its board shows the smallest digit as.
    pub(super) first_digit: u8,
}

impl Step {
    /// The technique.
    pub const fn technique(&self) -> Technique {
        self.technique
    }

    /// How hard the step is.
    pub const fn rating(&self) -> Rating {
        self.rating
    }

    /// Why it works and what it does, in plain sentences. A chain has a line for each link.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// [`Step::text`] or [`Step::eureka`].
    pub fn text_in(&self, notation: Notation) -> &str {
        match notation {
            Notation::Words => &self.text,
            Notation::Eureka => &self.eureka,
        }
    }

    /// The digits that it places.
    pub fn placements(&self) -> &[Candidate] {
        &self.placements
    }

    /// The candidates that it removes, apart from those that a placement rules out.
    pub fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
    }

    /// The candidates that form the pattern.
    pub fn pattern(&self) -> &[Candidate] {
        &self.pattern
    }

    /// The cells that form the pattern, in reading order.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.pattern.iter().map(|candidate| candidate.cell).collect();
        cells.dedup();
        cells
    }

    /// The houses in which the pattern is seen.
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// How the chains prove the effect, if the step has chains.
    pub const fn argument(&self) -> Option<Argument> {
        self.argument
    }

    /// Each chain starts with an assumption, and every link follows from earlier ones.
    pub fn chains(&self) -> &[Vec<Link>] {
        &self.chains
    }

    /// The step's alternating chain or loop, if it is one.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The sets of candidates that it argues from, such as almost locked sets or colours.
    pub fn sets(&self) -> &[CandidateSet] {
        &self.sets
    }

    /// The rules of a variant that it argues from, as indices into the puzzle's [`Rules`].
    pub fn rules(&self) -> &[usize] {
        &self.rules
    }

    /// The sums that it adds up, if it combines several.
    pub fn sums(&self) -> &[Addend] {
        &self.sums
    }

    /// The step on one line, in the Eureka notation that experts use.
    pub fn eureka(&self) -> &str {
        &self.eureka
    }

    /// The end of [`Step::eureka`]: `r1c1=5`, or `r1c12<>5`.
    pub fn effect(&self) -> &str {
        self.eureka.rsplit(" => ").next().unwrap_or_default()
    }

    /// Whether it is a single that a path can list with no words. One that rests on a variant's
    /// line or sum is not.
    pub fn is_routine(&self, rules: &Rules) -> bool {
        let is_plain = |&rule: &usize| rules.as_slice().get(rule).is_some_and(Rule::judges_pairs);
        self.technique.is_single() && self.rules.iter().all(is_plain)
    }

    /// Makes the step's placements and eliminations.
    ///
    /// # Panics
    /// If the step was found in a larger grid.
    pub fn apply(&self, candidates: &mut Candidates) {
        self.eliminations.iter().for_each(|gone| candidates.remove(gone.cell, gone.digit));
        self.placements.iter().for_each(|placed| candidates.place(placed.cell, placed.digit));
    }
}

/// How chains prove something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Argument {
    /// One chain, whose last link is the opposite of an earlier one: the assumption is false.
    Contradiction,
    /// One of the chains' assumptions must hold, and all of them end in the same link.
    Cases,
    /// One chain that comes back to its assumption. Either its true links all hold or its false
    /// links are all true, so a candidate that sees its digit in both kinds is false.
    Cycle,
}

/// One statement of a chain: a candidate is true, or it is false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub(super) candidate: Candidate,
    pub(super) is_true: bool,
    pub(super) cause: Cause,
    pub(super) parents: Vec<usize>,
}

impl Link {
    /// The candidate that it speaks of.
    pub const fn candidate(&self) -> Candidate {
        self.candidate
    }

    /// Whether the cell has that digit.
    pub const fn is_true(&self) -> bool {
        self.is_true
    }

    /// The rule that it follows by.
    pub const fn cause(&self) -> &Cause {
        &self.cause
    }

    /// The earlier links of its chain that it follows from.
    pub fn parents(&self) -> &[usize] {
        &self.parents
    }
}

/// The rule by which a [`Link`] follows from its parents.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// It is assumed.
    Assumption,
    /// A cell holds exactly one digit.
    Cell,
    /// This house holds the digit exactly once.
    House(House),
    /// This step applies once the parents' candidates are gone.
    Step(Box<Step>),
    /// A variant's rule forbids the candidate together with its parent. This is the rule's index
    /// in the puzzle's [`Rules`].
    Rule(usize),
}
