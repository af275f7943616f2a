//! The next step for a player, revealed by degrees.

use super::finding::Finding;
use super::geometry::Geometry;
use super::namer::Namer;
use super::order::rank_of;
use super::path::Toolkit;
use super::position::{Mark, Position};
use super::{Candidate, Step, Technique};
use crate::grid::{Cell, Grid, House};
use crate::limits::{LimitReached, Meter};
use crate::named::named_enum;
use crate::puzzle::{Candidates, Puzzle};
use crate::solve::Solver;
use crate::status::Error;
use crate::words::list;

/// What a variant is told that it is not supported for.
const HINTS: &str = "hints";

/// How many other first steps are tried in the search for a shorter route.
const MOST_DETOURS: usize = 40;

named_enum! {
    /// How much of a hint is revealed. Each level includes those before it.
    #[derive(PartialOrd, Ord)]
    HintLevel as "level" {
        /// Where to look.
        Where = "where",
        /// The technique to look for.
        Technique = "technique",
        /// The reasoning, without the digit that it places.
        Why = "why",
        /// Everything.
        Digit = "digit",
    }
}

/// What a player should hear next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// Something has to be put right first.
    Mistake(Mistake),
    /// The way to the next placement.
    Route(Route),
    /// The grid is full and right.
    Solved,
}

/// Cells that stand between the player and the solution. It never names their digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    cells: Vec<Cell>,
    text: String,
}

impl Mistake {
    fn of(cells: Vec<Cell>, one: &str, several: &str) -> Option<Hint> {
        let text = if cells.len() == 1 { one } else { several }.replace("{}", &list(&cells, "and"));
        (!cells.is_empty()).then_some(Hint::Mistake(Self { cells, text }))
    }

    /// The cells, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

/// The steps to the next placement, with no elimination that does not lead to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    start: Candidates,
    steps: Vec<Step>,
    /// The last step, told without its digit.
    veiled: Box<Step>,
    placement: Candidate,
    house: House,
}

impl Route {
    /// The player's position, which the first step starts from.
    pub const fn start(&self) -> &Candidates {
        &self.start
    }

    /// The steps. Only the last one places a digit.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The steps as far as `level` reveals them: none below [`HintLevel::Why`], and at that level
    /// with the last one's digit left out.
    pub fn steps_at(&self, level: HintLevel) -> Vec<Step> {
        match level {
            HintLevel::Digit => self.steps.clone(),
            HintLevel::Why => {
                self.steps[..self.steps.len() - 1].iter().chain([&*self.veiled]).cloned().collect()
            }
            _ => Vec::new(),
        }
    }

    /// The digit that the route leads to.
    pub const fn placement(&self) -> Candidate {
        self.placement
    }

    /// Where to look for the first step.
    pub const fn house(&self) -> House {
        self.house
    }

    /// The technique of the first step.
    pub fn technique(&self) -> Technique {
        self.steps[0].technique
    }

    fn text(&self, level: HintLevel) -> String {
        let mut text = format!("Look at {}.", self.house);
        if level == HintLevel::Technique {
            let later: Vec<&str> =
                self.steps[1..].iter().map(|step| step.technique.title()).collect();
            text += &format!(" Technique: {}", self.technique().title());
            text += &match later.len() {
                0 => ".".into(),
                1..=4 => format!(", then {}.", later.join(", then ")),
                more => format!(", then {more} more steps."),
            };
        }
        for step in self.steps_at(level) {
            text += &format!("\n{}: {}", step.technique.title(), step.text);
        }
        text
    }
}

impl Hint {
    /// As much as `level` reveals, in sentences.
    pub fn text(&self, level: HintLevel) -> String {
        match self {
            Self::Mistake(mistake) => mistake.text.clone(),
            Self::Route(route) => route.text(level),
            Self::Solved => "The grid is full, and every digit is right.".to_owned(),
        }
    }

    /// `mistake`, `route` or `solved`.
    pub const fn kind(&self) -> &'static str {
        match self {
            Self::Mistake(_) => "mistake",
            Self::Route(_) => "route",
            Self::Solved => "solved",
        }
    }
}

impl Solver {
    /// A hint from the puzzle's own entries and pencil marks. The puzzle must have exactly one solution.
    ///
    /// ```
    /// use ninefold::{HintLevel, Solver};
    ///
    /// let hint = Solver::new().hint(&"...31...2......4".parse()?)?;
    /// assert_eq!(hint.text(HintLevel::Technique), "Look at box 1. Technique: Hidden Single.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self, puzzle: &Puzzle) -> Result<Hint, Error> {
        let meter = self.start_meter();
        self.confirmed_classic(puzzle, HINTS, &meter)?;
        // A board of marks may be a player's and lack a digit, so the givens are asked first.
        let solution = match self.only_solution(&puzzle.givens().clone().into(), &meter) {
            Err(Error::Multiple) if puzzle.sukaku().is_some() => self.only_solution(puzzle, &meter),
            solution => solution,
        };
        hint_from(puzzle, &solution?, &meter)
    }

    /// A hint from an attempt that is kept apart from the puzzle: a grid, or a board of pencil marks.
    ///
    /// ```
    /// use ninefold::{HintLevel, Solver};
    ///
    /// let (puzzle, attempt) = ("...31...2......4".parse()?, ".4.31...2......4".parse()?);
    /// let hint = Solver::new().hint_for(&puzzle, &attempt)?;
    /// assert_eq!(hint.text(HintLevel::Where), "The entry at r1c2 is a mistake.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint_for(&self, puzzle: &Puzzle, attempt: &Puzzle) -> Result<Hint, Error> {
        let meter = self.start_meter();
        self.confirmed_classic(puzzle, HINTS, &meter)?;
        attempt.classic(HINTS)?;
        let played = puzzle.as_played_in(attempt)?;
        let position = attempt.position();
        let is_changed =
            |&(cell, digit): &(Cell, _)| position.get(cell).is_some_and(|own| own != digit);
        let changed = puzzle.givens().filled().filter(is_changed).map(|(cell, _)| cell).collect();
        if let Some(hint) = Mistake::of(
            changed,
            "The given at {} has been changed.",
            "The givens at {} have been changed.",
        ) {
            return Ok(hint);
        }
        hint_from(&played, &self.only_solution(puzzle, &meter)?, &meter)
    }
}

fn first_mistake(played: &Puzzle, solution: &Grid) -> Option<Hint> {
    let position = played.position();
    let wrong = position.filled().filter(|&(cell, digit)| solution.get(cell) != Some(digit));
    let wrong_entries = Mistake::of(
        wrong.map(|(cell, _)| cell).collect(),
        "The entry at {} is a mistake.",
        "The entries at {} are mistakes.",
    );
    wrong_entries.or_else(|| {
        Mistake::of(
            played.cells_whose_marks_lack(solution),
            "There is a mistake at {}: its pencil marks lack the right digit.",
            "There are mistakes at {}: their pencil marks lack the right digits.",
        )
    })
}

/// The solution serves only to find mistakes.
fn hint_from(played: &Puzzle, solution: &Grid, meter: &Meter) -> Result<Hint, Error> {
    if let Some(mistake) = first_mistake(played, solution) {
        return Ok(mistake);
    }
    let start = &played.candidates();
    let grid = start.grid();
    if grid.is_full() {
        return Ok(Hint::Solved);
    }

    let geometry = Geometry::new(played);
    let position = Position::new(&geometry, start);
    let findings = shortest_route(&position, meter)?.ok_or(Error::Stuck)?;
    let (last, placed) =
        findings.last().and_then(|last| Some((last, last.placement?))).ok_or(Error::Stuck)?;
    let namer = Namer { geometry: &geometry, alphabet: grid.alphabet(), secret: None };
    let mut veiled = last.to_step(&Namer { secret: Some(placed.digit), ..namer });
    veiled.text = format!("Call the digit {}. {}", Namer::SECRET, veiled.text);
    (veiled.argument, veiled.chains) = (None, Vec::new());
    (veiled.nodes, veiled.sets) = (Vec::new(), Vec::new());
    let anchor = findings[0].pattern.first().unwrap_or(&placed).cell;
    Ok(Hint::Route(Route {
        start: start.clone(),
        steps: findings.iter().map(|finding| finding.to_step(&namer)).collect(),
        veiled: Box::new(veiled),
        placement: namer.candidate(placed).ok_or(Error::Stuck)?,
        house: namer
            .house(findings[0].houses.first().copied().unwrap_or(geometry.seats[anchor][0].house)),
    }))
}

/// The route that the usual order gives, or a shorter one that starts otherwise and is no harder.
fn shortest_route(start: &Position, meter: &Meter) -> Result<Option<Vec<Finding>>, LimitReached> {
    let geometry = start.geometry;
    let Some(mut best) = route(start, None, &Toolkit::new(geometry, true, meter, |_, _| true))?
    else {
        return Ok(None);
    };
    if best.len() > 2 {
        let hardest = best.iter().map(|finding| rank_of(finding.technique)).max().unwrap_or(0);
        let is_pattern = |rank| rank <= hardest && rank < rank_of(Technique::AlignedPairExclusion);
        let toolkit = Toolkit::new(geometry, true, meter, |rank, _| is_pattern(rank));
        for first in toolkit.all(start)?.into_iter().take(MOST_DETOURS) {
            let other = route(start, Some(first), &toolkit)?;
            best = other.filter(|other| other.len() < best.len()).unwrap_or(best);
        }
    }
    Ok(Some(best))
}

/// Takes steps up to a placement, then works back from it to keep only what it needs.
fn route(
    start: &Position,
    mut first: Option<Finding>,
    toolkit: &Toolkit,
) -> Result<Option<Vec<Finding>>, LimitReached> {
    let (mut position, mut findings) = (start.clone(), Vec::<Finding>::new());
    while findings.last().is_none_or(|last| last.placement.is_none()) {
        let next = if first.is_some() { first.take() } else { toolkit.next(&position)? };
        let Some(finding) = next else { return Ok(None) };
        finding.apply(&mut position);
        findings.push(finding);
    }
    let (mut needed, mut kept) = (Vec::<Mark>::new(), Vec::new());
    for mut finding in findings.into_iter().rev() {
        finding.removals.retain(|mark| needed.contains(mark));
        if finding.placement.is_some() || !finding.removals.is_empty() {
            needed.extend(finding.needs_gone(start));
            kept.push(finding);
        }
    }
    kept.reverse();
    Ok(Some(kept))
}
