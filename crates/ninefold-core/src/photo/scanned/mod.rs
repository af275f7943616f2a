//! From the chances of a scan to a puzzle.
//!
//! `evidence` holds all that was seen of a grid, and a `draft` is one reading of it. `settle` takes
//! the likeliest draft, has `repair` try others if that fails its `trial`, and gives the doubts to
//! `report`.

mod cages;
#[cfg(feature = "scan-files")]
mod decode;
mod draft;
mod evidence;
mod marks;
mod repair;
mod report;
mod settle;
mod sheet;
mod sides;
mod sight;
mod trial;
mod walls;

#[cfg(feature = "scan-files")]
pub use decode::read_file;
pub use sheet::{Sheet, read_pixels};

/// What is seen with this chance raises no doubt.
const CONFIDENT: f32 = 0.97;
/// A mistake is blamed on the player only from this chance on.
const CERTAIN: f32 = 0.9995;
/// No repair takes a reading whose chance is below this.
const LEAST_CHANCE: f32 = 0.01;

/// The chance that the likelier answer is right, for a question of yes or no.
fn sureness(chance: f32) -> f32 {
    chance.max(1.0 - chance)
}

/// The index of the largest.
fn likeliest(chances: &[f32]) -> usize {
    (0..chances.len()).max_by(|&a, &b| chances[a].total_cmp(&chances[b])).unwrap_or(0)
}
