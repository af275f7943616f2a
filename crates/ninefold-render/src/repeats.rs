//! Finding the puzzles that a book has already.

use ninefold_core::format::{Format, Record};
use ninefold_core::grid::Grid;
use ninefold_core::puzzle::Puzzle;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

/// What a puzzle has in common with an earlier one, whose number is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Repeat {
    /// It is the same puzzle.
    Puzzle(u64),
    /// It is another puzzle with the same solution.
    Solution(u64),
}

/// Remembers the puzzles of a book, in a few bytes each.
///
/// ```
/// use ninefold::render::{Repeat, Repeats};
///
/// let (mut repeats, solution) = (Repeats::default(), "4213134224313124".parse()?);
/// repeats.add(1, &"...31...2......4".parse()?, Some(&solution));
/// let easier = "4..31...2......4".parse()?;
/// assert_eq!(repeats.find(&easier, Some(&solution)), Some(Repeat::Solution(1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Repeats {
    puzzles: HashMap<u64, u64>,
    solutions: HashMap<u64, u64>,
}

impl Repeats {
    /// Says what an earlier puzzle has in common with this one.
    pub fn find(&self, puzzle: &Puzzle, solution: Option<&Grid>) -> Option<Repeat> {
        if let Some(&number) = self.puzzles.get(&hash_of_puzzle(puzzle)) {
            return Some(Repeat::Puzzle(number));
        }
        self.solutions.get(&hash(solution?.values())).copied().map(Repeat::Solution)
    }

    /// Remembers a puzzle under a number of the caller's choice.
    pub fn add(&mut self, number: u64, puzzle: &Puzzle, solution: Option<&Grid>) {
        self.puzzles.entry(hash_of_puzzle(puzzle)).or_insert(number);
        if let Some(solution) = solution {
            self.solutions.entry(hash(solution.values())).or_insert(number);
        }
    }
}

fn hash_of_puzzle(puzzle: &Puzzle) -> u64 {
    match puzzle.is_variant() {
        true => hash(&puzzle.to_line()),
        false => hash(&Format::Sukaku.write(&Record::new(puzzle.clone()))),
    }
}

/// Among a million puzzles, two share a hash once in 30 million books.
fn hash(value: &(impl Hash + ?Sized)) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
