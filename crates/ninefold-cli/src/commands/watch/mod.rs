//! `solve --watch`: a textbook method's moves, drawn as they are made.

mod checks;
mod player;
mod run;

use crate::exit::exit_code;
use crate::messages::say;
use ninefold::{Method, Move, Outcome, Puzzle, Solver, Status};
use player::Player;
use run::{Run, describe};
use std::io::IsTerminal;
use std::ops::ControlFlow;
use std::time::Duration;

const REPLAY_TIME: Duration = Duration::from_secs(5);
const LONGEST_DELAY: Duration = Duration::from_millis(80);
/// Elimination makes few moves, and each changes many cells.
const ELIMINATION_DELAY: Duration = Duration::from_millis(250);
/// A longer run is shown at full speed.
const MOST_MOVES_PACED: u32 = 2_000_000;

/// Without a terminal, the moves are listed instead. The key that quits ends the program.
pub fn replay(solver: &Solver, method: Method, puzzle: &Puzzle, delay: Option<u32>) -> Outcome {
    if !std::io::stderr().is_terminal() {
        return list_moves(solver, method, puzzle);
    }
    let delay = match delay {
        Some(milliseconds) => Duration::from_millis(milliseconds.into()),
        None if method == Method::Elimination => ELIMINATION_DELAY,
        None => fitting_delay(solver, puzzle),
    };
    let mut player = Player::start(Run::new(puzzle, method), delay);
    let outcome = solver.clone().showing_checks(true).replay(puzzle, |change| player.show(change));
    if player.finish().is_break() {
        // As after Ctrl-C, later puzzles are not read and no output file is replaced.
        std::process::exit(exit_code(Status::Limit).into());
    }
    outcome
}

fn list_moves(solver: &Solver, method: Method, puzzle: &Puzzle) -> Outcome {
    let mut run = Run::new(puzzle, method);
    let outcome = solver.clone().showing_checks(true).replay(puzzle, |change| {
        run.apply(change);
        if !matches!(change, Move::Check(..)) {
            say(&format!("{}\n", describe(change, puzzle.givens())));
        }
        ControlFlow::Continue(())
    });
    run.settle();
    if let Some(checks) = run.checks() {
        say(&format!("{checks}\n"));
    }
    outcome
}

fn fitting_delay(solver: &Solver, puzzle: &Puzzle) -> Duration {
    let mut moves = 1;
    solver.replay(puzzle, |_| {
        moves += 1;
        if moves < MOST_MOVES_PACED { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    if moves < MOST_MOVES_PACED { (REPLAY_TIME / moves).min(LONGEST_DELAY) } else { Duration::ZERO }
}
