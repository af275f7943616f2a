//! Paths, hints and lists of steps as a person would have them.

mod examples;
mod paths;
mod repertoire;
mod wording;

use crate::support::puzzle;
use ninefold::logic::{HintRequest, Route};
use ninefold::{Grid, Hint, Puzzle, Solver, Step};

/// Rated 6.6, 7.1, 7.6, 7.8, 8.3 and 8.9.
const HARD: [&str; 6] = [
    "..19....3.....4.....8.6.......3..1....9.8.647.7.4.1...8.41....2......4..1.....97.",
    "..4.5.3......7.........18.22.3.4....6..9.......9..7..5...4.5.....1.687.......2.81",
    ".4....7......84...381..24..567....3.....3...5..2.7.6.......31.92....7......89....",
    "......7.....4.....6....9.5....8...934...9.6....37...25.5.3.6...3.8..5..79...4....",
    "8.......97....1.2.....2....5...7.6.....36...1.9.......1....4.936.79...1...3...4.5",
    "..81..4.3.7.......5......1..96..2..8.8..31..6....6.2...6....8....2..7....17..892.",
];

const XY_WING: &str =
    "..9.3..1....8..7.....1..5..21.4...3.......6..6..3.8..2..1.....5.359.......7..1..4";

fn request(text: &str) -> HintRequest {
    HintRequest::new(puzzle(text), None)
}

fn solution(puzzle: &Puzzle) -> Grid {
    Solver::new().solve(puzzle).result().unwrap().clone()
}

fn path(text: &str) -> Vec<Step> {
    Solver::new().explain(&puzzle(text)).unwrap().steps().to_vec()
}

/// Each hint of a player who places only what the hints lead to, and keeps no marks.
fn routes(start: &Puzzle) -> Vec<Route> {
    let (mut entries, mut routes) = (Grid::new(start.shape()), Vec::new());
    while let Hint::Route(route) =
        Solver::new().hint(&start.clone().with_entries(&entries).unwrap()).unwrap()
    {
        entries.set(route.placement().cell(), Some(route.placement().digit()));
        routes.push(route);
    }
    routes
}
