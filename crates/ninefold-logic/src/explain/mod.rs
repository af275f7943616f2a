//! The steps that a person would take: hints, paths, lists of steps, and a variant's level.
//!
//! Unlike `scale`, this may grow. A new technique gets a row in `families`.

mod cheapest;
mod draft;
mod families;
pub(crate) mod grade;
pub(crate) mod hint;
pub(crate) mod hinting;
pub(crate) mod level;
pub(crate) mod needs;
pub(crate) mod overlapping;
pub(crate) mod path;
pub(crate) mod request;
mod short_path;
pub(crate) mod shown;
pub(crate) mod start;
pub(crate) mod step_list;
mod telling;
mod trim;
