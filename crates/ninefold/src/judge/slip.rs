//! Help for whoever typed a puzzle that has no solution, or several.

use crate::Solver;
use ninefold_core::Error;
use ninefold_core::grid::Cell;
use ninefold_core::puzzle::Puzzle;
use ninefold_core::rules::Rule;
use ninefold_core::status::Status;
use ninefold_core::words::{list, plural};
use std::fmt;

/// A rule takes many words, so a sentence names no more than these.
const MOST_RULES_NAMED: usize = 8;

/// Where a typing slip is likely. It is written as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    cells: Vec<Cell>,
    rules: Vec<Rule>,
    text: String,
}

impl Slip {
    /// The givens that may be wrong, or the cells in which one more given could leave one solution.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The rules that may be wrong, such as a cage with a mistyped sum.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Solver {
    /// Looks for the slip behind `status`, which solving the puzzle gave. There is none to find
    /// unless it has no solution or several.
    ///
    /// ```
    /// use ninefold::{Cell, Solver};
    ///
    /// let puzzle = "1234341221434324".parse()?;
    /// let slip = Solver::new().find_slip(&puzzle, Solver::new().solve(&puzzle).status())?;
    /// assert_eq!(slip.unwrap().cells(), [Cell::new(3, 3)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn find_slip(&self, puzzle: &Puzzle, status: Status) -> Result<Option<Slip>, Error> {
        Ok(match status {
            Status::Multiple => Some(self.missing_given(puzzle)?),
            Status::Unsolvable | Status::Invalid => Some(self.wrong_clue(puzzle)?),
            _ => None,
        })
    }

    fn missing_given(&self, puzzle: &Puzzle) -> Result<Slip, Error> {
        let differing = list(self.ambiguous_cells(puzzle)?, "and");
        if differing.is_empty() {
            let text = "Two of its solutions differ only in their variables.".to_owned();
            return Ok(Slip { cells: Vec::new(), rules: Vec::new(), text });
        }
        let mut text = format!("Two of its solutions differ at {differing}.");
        let mut cells = Vec::new();
        // If the limits end this longer search, the first sentence is true without it.
        if let Ok(settling) = self.cells_that_could_settle(puzzle) {
            cells = settling;
            text = match cells.is_empty() {
                true => format!("{text} It takes more than one further given to leave just one."),
                false => format!(
                    "It has several solutions. If just one given is missing, it belongs at {}.",
                    list(&cells, "or")
                ),
            };
        }
        Ok(Slip { cells, rules: Vec::new(), text })
    }

    fn wrong_clue(&self, puzzle: &Puzzle) -> Result<Slip, Error> {
        let meter = self.searcher.start_meter();
        let mut cells = Vec::new();
        let mut rules = Vec::new();
        if !self.is_solvable(puzzle, &meter)? {
            cells = self.givens_to_blame(puzzle, &meter)?;
            rules = self.rules_to_blame(puzzle, &meter)?;
        }
        let text = match rules.is_empty() {
            true => about_givens(&cells, puzzle),
            false => about_rules(&cells, &rules),
        };
        Ok(Slip { cells, rules, text })
    }
}

/// A variant has other clues than givens.
fn word_for_clue(puzzle: &Puzzle) -> &'static str {
    if puzzle.rules().is_classic() { "given" } else { "clue" }
}

fn about_givens(cells: &[Cell], puzzle: &Puzzle) -> String {
    let clue = word_for_clue(puzzle);
    match cells {
        [] if puzzle.sukaku().is_some() => {
            format!("No one {clue} is at fault: the pencil marks may lack a digit.")
        }
        [] => format!("No one {clue} is at fault: at least two must be wrong."),
        [cell] => format!("Without the given at {cell} it has a solution. Is that a typing slip?"),
        _ => format!(
            "Without any one of the givens at {} it has a solution. Is one a typing slip?",
            list(cells, "and")
        ),
    }
}

fn about_rules(cells: &[Cell], rules: &[Rule]) -> String {
    if let ([], [rule]) = (cells, rules) {
        return format!("Without {rule} it has a solution. Is that a typing slip?");
    }
    let mut suspects: Vec<String> = Vec::new();
    if !cells.is_empty() {
        suspects.push(format!("the given at {}", list(cells, "or")));
    }
    suspects.extend(rules.iter().take(MOST_RULES_NAMED).map(Rule::to_string));
    if rules.len() > MOST_RULES_NAMED {
        suspects.push(plural(rules.len() - MOST_RULES_NAMED, "other rule"));
    }
    format!(
        "Without any one of these it has a solution: {}. Is one a typing slip?",
        suspects.join("; ")
    )
}
