//! What a command has found out about a puzzle.

use crate::Classification;
use crate::generate::Redundant;
use crate::judge::{CandidateCount, CandidateCounts, Check, Verdict};
use ninefold_core::Error;
use ninefold_core::format::number_lists;
use ninefold_core::grid::Grid;
use ninefold_core::puzzle::Candidates;
use ninefold_core::rules::Violation;
use ninefold_core::solve::{Count, Method, Outcome, Stats};
use ninefold_core::status::Status;
use ninefold_logic::json::{CellJson, HintJson, StepJson, each_into};
use ninefold_logic::{Explanation, Grade, Hint, HintLevel, Level, Mistake, Notation, StepList};
use serde::Serialize;
use std::time::Duration;

/// The results that stand beside a puzzle in its JSON object, in the order of their keys.
/// [`Record::json_with`](crate::format::Record::json_with) writes the two together.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Report {
    /// A [`Status`] by name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<&'static str>,
    /// A solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    /// A grid that is no solution: where a method is stuck, or a puzzle made from this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grid: Option<String>,
    /// The digits that each cell of `grid` allows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub candidates: Option<Vec<Vec<u8>>>,
    /// How many solutions have each of those.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counts: Option<Vec<CountJson>>,
    /// The givens that would leave the fewest solutions, fewest first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suggestions: Option<Vec<CountJson>>,
    /// The attempt that was judged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attempt: Option<String>,
    /// A [`Verdict`] by name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<&'static str>,
    /// The cells that have the verdict's fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells: Option<Vec<CellJson>>,
    /// Where the givens or the attempt break a variant's rules.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<ViolationJson>>"))]
    pub violations: Vec<ViolationJson>,
    /// How many of the cells to fill the attempt has right.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells_right: Option<usize>,
    /// The cells that the puzzle leaves empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells_to_fill: Option<usize>,
    /// The number of solutions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u64>,
    /// Whether the count went to the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exact: Option<bool>,
    /// The number of givens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clues: Option<usize>,
    /// The rating of the hardest step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub er: Option<f64>,
    /// That of the hardest up to the first placement.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ep: Option<f64>,
    /// That of the first step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ed: Option<f64>,
    /// The level of `er`, or of a variant.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<&'static str>,
    /// The hardest technique.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub technique: Option<&'static str>,
    /// A number that grows with the time that a person needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<f64>,
    /// How deeply trials over singles must nest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub depth: Option<usize>,
    /// The fewest cells after which singles finish.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub backdoor: Option<usize>,
    /// Whether every given is needed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minimal: Option<bool>,
    /// How many shuffles leave the puzzle as it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub automorphisms: Option<usize>,
    /// The givens that could each go.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub redundant: Option<Vec<CellJson>>,
    /// The rules that could each go, as indices from 0 into the puzzle's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub redundant_rules: Option<Vec<usize>>,
    /// How each method did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub methods: Option<Vec<MethodJson>>,
    /// A hint, or the mistake that an explanation or a list of steps starts without.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<HintJson>,
    /// The steps of a hint or an explanation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<StepJson>>,
    /// The puzzle in words, for a language model.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prompt: Option<String>,
    /// What is wrong, in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// The work that solving took.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stats: Option<StatsJson>,
}

impl Report {
    /// A status and nothing else.
    pub fn new(status: Status) -> Self {
        Self { status: Some(status.name()), ..Self::default() }
    }

    /// Why there is no result.
    pub fn failure(status: Status, error: impl ToString) -> Self {
        Self { error: Some(error.to_string()), ..Self::new(status) }
    }

    /// [`Report::failure`] with the error's own status, and with any rule that the givens break.
    pub fn of_error(error: &Error) -> Self {
        let mut report = Self::failure(error.status(), error);
        if let Error::BrokenRule(violation) = error {
            report.violations.push(violation.into());
        }
        report
    }

    /// One solution of a puzzle with this status.
    pub fn of_solution(status: Status, solution: &Grid) -> Self {
        Self { solution: Some(solution.to_string()), ..Self::new(status) }
    }

    /// A grid that was made from a puzzle with this status.
    pub fn of_grid(status: Status, grid: &Grid) -> Self {
        Self { grid: Some(grid.to_string()), ..Self::new(status) }
    }

    /// A position in a puzzle with this status.
    pub fn of_candidates(status: Status, candidates: &Candidates) -> Self {
        let lists = number_lists(candidates.sets(), candidates.grid().shape());
        Self { candidates: Some(lists), ..Self::of_grid(status, candidates.grid()) }
    }

    /// A solution, where the method is stuck, or why there is neither.
    pub fn of_outcome(outcome: &Outcome) -> Self {
        let status = outcome.status();
        if let Some(solution) = outcome.solution() {
            return Self::of_solution(status, solution);
        }
        match (outcome.stuck_at(), outcome.result()) {
            (Some(candidates), _) => Self::of_candidates(status, candidates),
            (None, Err(error)) => Self::of_error(&error),
            (None, Ok(_)) => Self::new(status),
        }
    }

    /// A number of solutions.
    pub fn of_count(count: Count) -> Self {
        Self {
            count: Some(count.solutions()),
            exact: Some(count.is_exact()),
            ..Self::new(count.status())
        }
    }

    /// The judgement on an attempt.
    pub fn of_check(check: &Check, attempt: &Grid) -> Self {
        Self {
            attempt: Some(attempt.to_string()),
            verdict: Some(check.verdict().name()),
            cells: Some(each_into(&check.cells())),
            violations: check.violations().iter().map(ViolationJson::from).collect(),
            cells_right: Some(check.cells_right()),
            cells_to_fill: Some(check.cells_to_fill()),
            error: (check.verdict() != Verdict::Correct).then(|| check.to_string()),
            ..Self::new(check.status())
        }
    }

    /// A rating, or a variant's level.
    pub fn of_grade(grade: &Grade) -> Self {
        let difficulty = grade.difficulty();
        Self {
            er: difficulty.map(|rated| rated.er().to_f64()),
            ep: difficulty.map(|rated| rated.ep().to_f64()),
            ed: difficulty.map(|rated| rated.ed().to_f64()),
            level: Some(grade.level().name()),
            technique: grade.technique().map(|technique| technique.name()),
            effort: Some(grade.effort().to_f64()),
            ..Self::new(Status::Unique)
        }
    }

    /// What kind of puzzle it is.
    pub fn of_classification(found: Classification) -> Self {
        Self {
            depth: Some(found.depth),
            backdoor: Some(found.backdoor),
            minimal: Some(found.is_minimal),
            automorphisms: Some(found.automorphisms),
            ..Self::new(Status::Unique)
        }
    }

    /// A puzzle that was just made, with a level and no rating if it is a variant.
    pub fn of_new_puzzle(givens: &Grid, solution: Option<&Grid>, grade: Option<Grade>) -> Self {
        Self {
            solution: solution.map(Grid::to_string),
            clues: Some(givens.filled_count()),
            er: grade.and_then(|grade| grade.difficulty()).map(|rated| rated.er().to_f64()),
            level: grade.map(|grade| grade.level().name()),
            effort: grade.map(|grade| grade.effort().to_f64()),
            ..Self::new(Status::Unique)
        }
    }

    /// The givens and the rules that could each go.
    pub fn of_redundant(redundant: &Redundant) -> Self {
        Self {
            redundant: Some(each_into(&redundant.givens)),
            redundant_rules: Some(redundant.rules.clone()),
            ..Self::new(Status::Unique)
        }
    }

    /// The true candidates, and how many solutions have each.
    pub fn of_counts(counted: &CandidateCounts) -> Self {
        Self {
            counts: Some(CountJson::list(counted)),
            ..Self::of_candidates(counted.status(), counted.candidates())
        }
    }

    /// The givens that would leave the fewest solutions.
    pub fn of_suggestions(suggested: &CandidateCounts) -> Self {
        Self { suggestions: Some(CountJson::list(suggested)), ..Self::new(suggested.status()) }
    }

    /// The status of a puzzle that logic has worked on. A draft's report also says what it lacks.
    fn of_logic(status: Status) -> Self {
        match status {
            Status::Multiple => Self::of_error(&Error::Multiple),
            _ => Self::new(status),
        }
    }

    /// As much of a hint as `level` reveals, with its own text in this notation.
    pub fn of_hint(hint: &Hint, status: Status, level: HintLevel, notation: Notation) -> Self {
        let steps = hint.steps_at(level).iter().map(StepJson::from).collect();
        Self {
            hint: Some(HintJson::in_notation(hint, level, notation)),
            steps: Some(steps),
            ..Self::of_logic(status)
        }
    }

    /// A logical path, and where it ends.
    pub fn of_explanation(explanation: &Explanation) -> Self {
        let status = explanation.status();
        let ending = if explanation.is_complete() {
            Self::of_solution(status, explanation.end().grid())
        } else {
            Self::of_candidates(status, explanation.end())
        };
        let is_variant = !explanation.start().rules().is_classic();
        Self {
            level: explanation.level().filter(|_| is_variant).map(Level::name),
            hint: explanation.mistake().map(hint_of),
            steps: Some(explanation.steps().iter().map(StepJson::from).collect()),
            error: Self::of_logic(status).error,
            ..ending
        }
    }

    /// The same, with the grid and the candidates before each step if `with_states`.
    pub fn of_path(explanation: &Explanation, with_states: bool) -> Self {
        let mut report = Self::of_explanation(explanation);
        let mut position = explanation.start().clone();
        let steps = report.steps.iter_mut().flatten().filter(|_| with_states);
        for (json, step) in steps.zip(explanation.steps()) {
            json.grid = Some(position.grid().to_string());
            json.candidates = Some(number_lists(position.sets(), position.grid().shape()));
            step.apply(&mut position);
        }
        report
    }

    /// A position, and the steps that it allows.
    pub fn of_steps(list: &StepList) -> Self {
        Self {
            hint: list.mistake().map(hint_of),
            steps: Some(list.steps().iter().map(StepJson::from).collect()),
            ..Self::of_candidates(list.status(), list.start())
        }
    }
}

fn hint_of(mistake: &Mistake) -> HintJson {
    HintJson::new(&Hint::Mistake(mistake.clone()), HintLevel::Where)
}

/// A [`CandidateCount`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CountJson {
    /// The cell.
    #[serde(flatten)]
    pub cell: CellJson,
    /// The number that the digit counts as.
    pub digit: u32,
    /// The solutions that have it.
    pub count: u64,
    /// Whether the count is below the limit, so that there are no more.
    pub exact: bool,
}

impl CountJson {
    fn list(counted: &CandidateCounts) -> Vec<Self> {
        let shape = counted.candidates().grid().shape();
        let json_of = |count: &CandidateCount| Self {
            cell: count.cell().into(),
            digit: shape.number_of(count.digit()),
            count: count.solutions(),
            exact: count.is_exact(),
        };
        counted.counts().iter().map(json_of).collect()
    }
}

/// A [`Violation`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct ViolationJson {
    /// The name of the rule that is broken.
    pub rule: &'static str,
    /// The cells that break it.
    pub cells: Vec<CellJson>,
    /// Both in words.
    pub text: String,
}

impl From<&Violation> for ViolationJson {
    fn from(violation: &Violation) -> Self {
        Self {
            rule: violation.rule().name(),
            cells: each_into(violation.cells()),
            text: violation.to_string(),
        }
    }
}

/// The counters of [`Stats`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct StatsJson {
    /// Digits placed.
    pub placements: u64,
    /// Placements taken back.
    pub backtracks: u64,
    /// Choices among several digits.
    pub guesses: u64,
}

impl From<Stats> for StatsJson {
    fn from(stats: Stats) -> Self {
        Self { placements: stats.placements, backtracks: stats.backtracks, guesses: stats.guesses }
    }
}

/// How one method did on a puzzle.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct MethodJson {
    /// The method's name.
    pub method: &'static str,
    /// Its status.
    pub status: &'static str,
    /// Its work.
    pub stats: StatsJson,
    /// Its time.
    pub seconds: f64,
}

impl MethodJson {
    /// A method's outcome, and the time that it took.
    pub fn new(method: Method, outcome: &Outcome, time: Duration) -> Self {
        Self {
            method: method.name(),
            status: outcome.status().name(),
            stats: outcome.stats().into(),
            seconds: time.as_secs_f64(),
        }
    }
}
