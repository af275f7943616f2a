//! How long a puzzle takes a person.
//!
//! A player searches the grid for the easiest kind of step, takes all that there are, and searches
//! again. Each such round costs more the more cells are open, the harder its steps are, and the fewer
//! there are to find. The effort is the sum over the rounds. `docs/rating.md` says how it is fitted.

use crate::Rating;
use crate::finding::Finding;
use crate::position::{Mark, Position};
use crate::techniques::singles;
use ninefold_core::limits::LimitReached;
use std::fmt;
use std::str::FromStr;

/// A number that grows with the time that a person needs, in whole tenths. An easy newspaper puzzle
/// has about 10.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Effort(u32);

impl Effort {
    /// Above every puzzle.
    pub const MAX: Self = Self(u32::MAX);

    /// The effort that is this many tenths.
    pub const fn from_tenths(tenths: u32) -> Self {
        Self(tenths)
    }

    /// Ten times the effort.
    pub const fn tenths(self) -> u32 {
        self.0
    }

    /// The effort as a number.
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    pub(crate) fn of(rounds: &[Round]) -> Self {
        Self(Weights::FITTED.cost_of(rounds).round() as u32)
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

/// Text that is not an effort.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an effort is a number from 0 up, such as 25 or 12.5")]
#[non_exhaustive]
pub struct ParseEffortError;

/// To the nearest tenth.
impl FromStr for Effort {
    type Err = ParseEffortError;

    fn from_str(text: &str) -> Result<Self, ParseEffortError> {
        let number = text.trim().parse::<f64>().map_err(|_| ParseEffortError)?;
        (number >= 0.0).then(|| Self((number * 10.0).round() as u32)).ok_or(ParseEffortError)
    }
}

impl<'de> serde::Deserialize<'de> for Effort {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        f64::deserialize(deserializer)?.to_string().parse().map_err(serde::de::Error::custom)
    }
}

/// One search of a grid.
#[derive(Clone, Copy)]
pub struct Round {
    open_cells: usize,
    /// How many steps it finds.
    steps: usize,
    rating: Rating,
}

/// All that is fitted.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// How quickly a round gets dearer as its rating rises above that of a single in a box.
    pub hardness: f64,
    /// How much cheaper it gets with more steps to find.
    pub plenty: f64,
}

impl Weights {
    /// What the example `fit_effort` prints.
    pub const FITTED: Self = Self { hardness: 30.0, plenty: 0.2 };

    /// In tenths of an effort.
    pub fn cost_of(self, rounds: &[Round]) -> f64 {
        const EASIEST: f64 = 1.2;
        let cost = |round: &Round| {
            let hardness = 1.0 + self.hardness * (round.rating.to_f64() / EASIEST).max(1.0).ln();
            round.open_cells as f64 * hardness / (round.steps as f64).powf(self.plenty)
        };
        rounds.iter().map(cost).sum()
    }
}

impl Round {
    /// Places the easiest singles, if there are any. `marks` is room to work in.
    pub(crate) fn of_singles(position: &mut Position, marks: &mut Vec<Mark>) -> Option<Self> {
        let rating = singles::easiest(position, marks)?;
        let round = Self { open_cells: open_cells(position), steps: marks.len(), rating };
        marks.iter().for_each(|&mark| position.place(mark));
        Some(round)
    }

    /// Takes those of these steps that still do something, if any does.
    pub(crate) fn of_steps(position: &mut Position, steps: &[Finding]) -> Option<Self> {
        let does_something =
            |step: &&Finding| step.removals.iter().chain(&step.placement).any(|&m| position.has(m));
        let useful: Vec<&Finding> = steps.iter().filter(does_something).collect();
        let rating = useful.iter().map(|step| step.rating).min()?;
        let round = Self { open_cells: open_cells(position), steps: useful.len(), rating };
        useful.iter().for_each(|step| step.apply(position));
        Some(round)
    }
}

fn open_cells(position: &Position) -> usize {
    position.masks.iter().filter(|&&mask| mask != 0).count()
}

/// The rounds to the end of a puzzle. Wherever singles run out, `harder` gives the next steps.
pub(crate) fn rounds(
    start: &Position,
    mut harder: impl FnMut(&Position) -> Result<Vec<Finding>, LimitReached>,
) -> Result<Vec<Round>, LimitReached> {
    let mut position = start.clone();
    position.is_unseen = true;
    let (mut rounds, mut marks) = (Vec::new(), Vec::new());
    while !position.is_finished() {
        if let Some(round) = Round::of_singles(&mut position, &mut marks) {
            rounds.push(round);
            continue;
        }
        let steps = harder(&position)?;
        if steps.is_empty() {
            break;
        }
        rounds.extend(Round::of_steps(&mut position, &steps));
    }
    Ok(rounds)
}

/// The same for a path that is known, so that its harder steps need not be found again.
pub(crate) fn rounds_along(start: &Position, path: Vec<Finding>) -> Vec<Round> {
    let mut harder = path.into_iter().filter(|finding| !finding.technique.is_single());
    rounds(start, |_| Ok(Vec::from_iter(harder.next()))).unwrap_or_default()
}
