//! Solving as a person does: steps, hints and ratings. `docs/techniques.md` explains each technique.
//!
//! This is a layer of the crate `ninefold`, whose `Solver` has the entry points. Use it from there.

mod als;
mod alternating;
mod by_rules;
mod chains;
mod easiest;
mod effect;
mod effort;
mod eureka;
mod evidence;
mod exotic;
mod explain;
mod family;
mod finding;
mod geometry;
#[doc(hidden)]
pub mod json;
mod namer;
mod news;
mod position;
mod rating;
mod repertoire;
mod scale;
mod step;
mod technique;
mod techniques;
mod ties;
mod toolkit;

pub use effort::{Effort, ParseEffortError};
pub use evidence::{Addend, Bond, CandidateSet, Node, Origin, Role};
pub use explain::hint::{Eliminations, Hint, HintLevel, Route};
pub use explain::path::{Explanation, PathKind};
pub use explain::request::HintRequest;
pub use explain::shown::{CandidateView, ShownStep};
pub use explain::start::Mistake;
pub use explain::step_list::StepList;
pub use rating::{Difficulty, Grade, Level, ParseRatingError, Rating};
pub use repertoire::Repertoire;
pub use step::{Argument, Candidate, Cause, Link, Notation, Step};
pub use technique::Technique;

/// What the facade calls.
#[doc(hidden)]
pub mod calls {
    pub use super::effort::{Round, Weights};
    pub use super::explain::grade::{grade, grade_up_to, level_of, rounds_of_classic};
    pub use super::explain::hinting::hint_on;
    pub use super::explain::level::{LevelFinder, Progress};
    pub use super::explain::needs::needs;
    pub use super::explain::overlapping::level_of_grids;
    pub use super::explain::path::{candidates_after, candidates_before, explain_on};
    pub use super::explain::step_list::steps;
    pub use super::scale::{rate, rate_up_to};
}
