//! Solving as a person does: steps, hints and ratings. `docs/techniques.md` explains each technique.
//!
//! The entry points are [`Solver::explain`](crate::Solver::explain), [`Solver::hint`](crate::Solver::hint)
//! and [`Solver::rate`](crate::Solver::rate).

mod als;
mod alternating;
mod by_rules;
mod cell_set;
mod chains;
mod easiest;
mod eureka;
mod evidence;
mod finding;
mod geometry;
mod hint;
mod level;
mod namer;
mod news;
mod order;
mod path;
mod position;
mod rated;
mod rating;
mod repertoire;
mod request;
mod short_path;
mod shown;
mod start;
mod step;
mod step_list;
mod technique;
mod techniques;
mod ties;
mod toolkit;
mod trim;
mod unrated;

pub use evidence::{Bond, CandidateSet, Node, Role};
pub use hint::{Hint, HintLevel, Route};
pub use path::{Explanation, PathKind};
pub use rating::{Difficulty, Grade, Level, ParseRatingError, Rating};
pub use repertoire::Repertoire;
pub use request::HintRequest;
pub use shown::{CandidateView, ShownStep};
pub use start::Mistake;
pub use step::{Argument, Candidate, Cause, Link, Notation, Step};
pub use step_list::StepList;
pub use technique::Technique;

pub(crate) use level::LevelFinder;
pub(crate) use rated::{needs, rate_up_to};
