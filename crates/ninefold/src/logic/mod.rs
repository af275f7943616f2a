//! Solving as a person does: steps, hints and ratings. `docs/techniques.md` explains each technique.
//!
//! The entry points are [`Solver::explain`](crate::Solver::explain), [`Solver::hint`](crate::Solver::hint)
//! and [`Solver::rate`](crate::Solver::rate).

mod als;
mod alternating;
mod by_rules;
mod cell_set;
mod chains;
mod evidence;
mod finding;
mod geometry;
mod hint;
mod namer;
mod order;
mod path;
mod position;
mod rating;
mod request;
mod shown;
mod step;
mod technique;
mod techniques;
mod ties;
mod unrated;

pub use evidence::{Bond, CandidateSet, Node, Role};
pub use hint::{Hint, HintLevel, Mistake, Route};
pub use path::Explanation;
pub use rating::{Difficulty, Level, ParseRatingError, Rating};
pub use request::HintRequest;
pub use shown::{CandidateView, ShownStep};
pub use step::{Argument, Candidate, Cause, Link, Step};
pub use technique::Technique;

pub(crate) use path::{needs, rate_up_to};
