//! `solve --watch`: a textbook method's moves, drawn as they are made.

use crate::messages::say;
use crate::output::style::Painter;
use ninefold::{Cell, Grid, Move, Outcome, Puzzle, Solver};
use std::io::IsTerminal;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

const REPLAY_TIME: Duration = Duration::from_secs(5);
const LONGEST_PAUSE: Duration = Duration::from_millis(80);
const FRAME: Duration = Duration::from_millis(25);
/// A longer run is shown at full speed.
const MOST_MOVES_PACED: u32 = 2_000_000;

/// Without a terminal, the moves are listed instead.
pub fn replay(solver: &Solver, puzzle: &Puzzle, delay: Option<u32>) -> Outcome {
    if !std::io::stderr().is_terminal() {
        return solver.replay(puzzle, |change| {
            say(&format!("{}\n", describe(change, puzzle.givens())));
            ControlFlow::Continue(())
        });
    }
    let pause =
        delay.map_or_else(|| fitting_pause(solver, puzzle), |ms| Duration::from_millis(ms.into()));
    let mut screen =
        Screen { grid: puzzle.givens().clone(), placements: 0, backtracks: 0, height: 0 };
    let (mut due, mut drawn) = (Instant::now(), Instant::now());
    screen.draw(puzzle, None);
    let outcome = solver.replay(puzzle, |change| {
        screen.apply(change);
        due += pause;
        if pause >= FRAME || drawn.elapsed() >= FRAME || due >= Instant::now() + FRAME {
            screen.draw(puzzle, Some(change));
            drawn = Instant::now();
            std::thread::sleep(due.saturating_duration_since(drawn));
        }
        ControlFlow::Continue(())
    });
    screen.draw(puzzle, None);
    outcome
}

fn fitting_pause(solver: &Solver, puzzle: &Puzzle) -> Duration {
    let mut moves = 1;
    solver.replay(puzzle, |_| {
        moves += 1;
        if moves < MOST_MOVES_PACED { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    if moves < MOST_MOVES_PACED { (REPLAY_TIME / moves).min(LONGEST_PAUSE) } else { Duration::ZERO }
}

fn describe(change: Move, grid: &Grid) -> String {
    match change {
        Move::Place(cell, digit) => format!("place {} at {cell}", grid.alphabet().label(digit)),
        Move::Undo(cell) => format!("undo {cell}"),
        _ => String::new(),
    }
}

struct Screen {
    grid: Grid,
    placements: u64,
    backtracks: u64,
    /// The lines of the last frame, which the next one overwrites.
    height: usize,
}

impl Screen {
    fn apply(&mut self, change: Move) {
        if let Move::Place(cell, digit) = change {
            self.grid.set(cell, Some(digit));
            self.placements += 1;
        } else if let Move::Undo(cell) = change {
            self.grid.set(cell, None);
            self.backtracks += 1;
        }
    }

    fn draw(&mut self, puzzle: &Puzzle, change: Option<Move>) {
        let undone: Vec<Cell> = change
            .iter()
            .filter_map(|&c| if let Move::Undo(cell) = c { Some(cell) } else { None })
            .collect();
        let board = Painter { is_on: true }.board_alone(&self.grid, puzzle, &undone);
        let last = change.map(|change| describe(change, &self.grid)).unwrap_or_default();
        let frame = format!(
            "{board}{} placements, {} backtracks  {last}\n",
            self.placements, self.backtracks
        );
        // Cursor movement goes past anstream, which would drop it along with unwanted colours.
        if self.height > 0 {
            let _ = std::io::Write::write_all(
                &mut std::io::stderr(),
                format!("\x1b[{}A\x1b[J", self.height).as_bytes(),
            );
        }
        say(&frame);
        self.height = frame.lines().count();
    }
}
