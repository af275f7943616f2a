//! Any condition on cells, as text.
//!
//! Each `&&` at the top is compiled by itself: as a table if it has one or two cells, as a sum if it
//! is a linear equation, and otherwise as an automaton. A state of that is what remains of the
//! formula once the digits so far are put in, so `a * b * c == 24` has a state for each product.

mod lexer;
mod parser;
mod term;

use crate::rules::prelude::*;
use std::cell::RefCell;
use std::collections::HashMap;
use term::{Name, Term};

/// A condition such as `r1c1 + r1c2 == 2 * r5c5`. With a line of cells it is one such as
/// `prime(a + b)`, which holds for each run of neighbours `a`, `b`, `c` and so on along the line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Keys", into = "Keys")]
pub struct Formula {
    text: String,
    line: Vec<Cell>,
    term: Term,
    cells: Vec<Cell>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    formula: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cells: Vec<Cell>,
}

impl Formula {
    /// `line` is empty for a formula that names all its cells. The error names the place of a
    /// mistake in the formula.
    pub fn new(formula: impl Into<String>, line: Vec<Cell>) -> Result<Self, RuleError> {
        let keys = Keys { formula: formula.into(), cells: line };
        keys.try_into().map_err(|cause| RuleError::malformed("formula", cause))
    }

    /// The formula as it was written.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The condition for each run, with cells for its letters.
    fn instances(&self) -> impl Iterator<Item = Term> {
        let length = self.term.run_length();
        (0..=self.line.len() - length).map(move |start| self.term.on_run(&self.line[start..]))
    }

    pub(super) const fn names_its_cells(&self) -> bool {
        self.line.is_empty()
    }
}

impl TryFrom<Keys> for Formula {
    type Error = String;

    fn try_from(Keys { formula: text, cells: line }: Keys) -> Result<Self, String> {
        let term =
            parser::parse(&text).map_err(|(offset, cause)| at_place(&text, offset, &cause))?;
        let run = term.run_length();
        if line.len() < run {
            return Err(format!(
                "its letters, which count from a, need a line of {run} or more 'cells'"
            ));
        }
        if line.len() > Rules::MOST_CELLS_IN_A_RULE {
            return Err(format!("there are over {} cells", Rules::MOST_CELLS_IN_A_RULE));
        }
        if run == 0 && !line.is_empty() {
            return Err("it has 'cells', but no letter such as a or b to stand for them".into());
        }
        let cells = geometry::each_once(&[&line[..], &term.cells()].concat());
        Ok(Self { text, line, term, cells })
    }
}

impl From<Formula> for Keys {
    fn from(rule: Formula) -> Self {
        Self { formula: rule.text, cells: rule.line }
    }
}

impl Meaning for Formula {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, rules: &Rules) -> Result<(), Flaw> {
        let largest_digit = *rules.shape().digit_range().end();
        let is_exact = self.term.bound(largest_digit).is_some();
        require(is_exact, "a number in it may pass 2^53, and would then not be exact")?;
        require(!self.cells.is_empty(), "it depends on no cell")
    }

    fn violations(&self, board: &Board) -> Faults {
        let digit = |name| match name {
            Name::Cell(cell) => board.digit(cell).map(Term::of_digit),
            Name::Letter(_) => None,
        };
        let broken = self.instances().filter(|term| term.with(&digit).truth() == Some(false));
        broken.map(|term| term.cells()).collect()
    }

    fn compile(&self, model: &mut Model) {
        for instance in self.instances() {
            model.spend(Rules::LARGEST_SIDE * instance.size());
            if model.refusal.is_some() {
                return;
            }
            instance.conjuncts().into_iter().for_each(|part| compile_part(part, model));
        }
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        match self.names_its_cells() {
            true => super::shaded(&self.cells),
            false => super::directed_line(&self.line),
        }
    }

    fn listing(&self, _: &Rules) -> Vec<String> {
        if self.names_its_cells() { Vec::new() } else { vec![listing::names(&self.line)] }
    }

    fn sentence(&self) -> String {
        match self.names_its_cells() {
            true => format!("The digits satisfy {}.", self.text),
            false => {
                format!(
                    "Along a dashed arrow, each run of neighbours a, b, … satisfies {}.",
                    self.text
                )
            }
        }
    }
}

fn compile_part(part: &Term, model: &mut Model) {
    let cells = part.cells();
    match (&cells[..], part.as_linear_equation()) {
        ([], _) if part.truth() == Some(true) => {}
        ([], _) => model.contradict(),
        (&[cell], _) => {
            model.restrict(cell, &|digit| part.given(cell, digit).truth() == Some(true))
        }
        (&[first, second], _) => {
            let holds = |a, b| part.given(first, a).given(second, b).truth() == Some(true);
            model.spend(Rules::LARGEST_SIDE.pow(2) * part.size());
            if model.refusal.is_none() {
                model.relate(&[[first, second]], &holds);
            }
        }
        (_, Some((terms, total))) if Model::can_add_up(&terms) => model.linear(&terms, total),
        _ => compile_automaton(part, &cells, model),
    }
}

fn compile_automaton(part: &Term, cells: &[Cell], model: &mut Model) {
    // The remainders that have been met, and the number of each.
    let known = RefCell::new((vec![part.clone()], HashMap::from([(part.clone(), 0)])));
    let step = |index: usize, state: u32, digit: u32, next: &mut Vec<u32>| {
        let (remainders, numbers) = &mut *known.borrow_mut();
        let remainder = remainders[state as usize].given(cells[index], digit);
        if remainder.truth() != Some(false) {
            next.push(*numbers.entry(remainder).or_insert_with_key(|remainder| {
                remainders.push(remainder.clone());
                remainders.len() as u32 - 1
            }));
        }
    };
    model.costly_automaton(cells, part.size(), &step, &|_| true);
}
