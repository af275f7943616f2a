//! The library's calls for the web page. A puzzle comes in as one of our JSON records, and every
//! answer goes out as JSON in the shapes of `web/src/types.ts`.

mod shapes;

use ninefold::format::{Format, Reader, Record};
use ninefold::render::{Book, Figure};
use ninefold::{
    Error, Grid, Hint, HintLevel, Level, Move, Puzzle, Recipe, Shape, Solver, Status, Symmetry,
};
use serde_json::{Value, json};
use shapes::{board, cells, position, steps};
use std::ops::ControlFlow;
use wasm_bindgen::prelude::*;

/// A file may hold millions of puzzles, and the page offers this many of them.
const MOST_PUZZLES: usize = 1000;

type Answer = Result<String, JsError>;

/// The puzzle that the player is solving. Their pencil marks are only notes, unless the givens
/// need them, as those of a sukaku do.
fn problem(state: &Puzzle) -> Puzzle {
    let givens = Puzzle::new(state.givens().clone());
    if state.marks().is_some() && Solver::new().count(&givens, 2).status() == Status::Multiple {
        state.clone()
    } else {
        givens
    }
}

/// Reads pasted text or a dropped file: the puzzles, and what was wrong with other records.
#[wasm_bindgen]
pub fn read(bytes: &[u8]) -> String {
    let (mut boards, mut errors) = (Vec::new(), Vec::new());
    let mut records = Reader::new(bytes);
    for record in records.by_ref().take(MOST_PUZZLES) {
        match record.map(Record::into_puzzle) {
            Ok(Ok(puzzle)) => boards.push(board(&puzzle)),
            Ok(Err(error)) => errors.push(error.to_string()),
            Err(error) => errors.push(error.to_string()),
        }
    }
    json!({"boards": boards, "errors": errors, "hasMore": records.next().is_some()}).to_string()
}

/// The cells that clash, and whether the grid is full.
#[wasm_bindgen]
pub fn clashes(state: &str) -> Answer {
    let grid = state.parse::<Puzzle>()?.position();
    let clashes = grid.clashes();
    let text = clashes.first().map(ToString::to_string);
    Ok(json!({"cells": cells(grid.shape(), clashes.iter().flat_map(|clash| clash.cells())), "text": text, "isFull": grid.is_full()}).to_string())
}

/// Every empty cell's allowed digits, whatever the player has marked.
#[wasm_bindgen]
pub fn candidates(state: &str) -> Answer {
    Ok(position(&Puzzle::new(state.parse::<Puzzle>()?.position()).candidates()).to_string())
}

/// The status, a solution if there is one, and the cells where a slip is likely if not.
#[wasm_bindgen]
pub fn solve(state: &str) -> Answer {
    let (solver, puzzle) = (Solver::new(), problem(&state.parse()?));
    let outcome = solver.solve(&puzzle);
    let suspects = match outcome.status() {
        Status::Multiple => solver.ambiguous_cells(&puzzle)?,
        _ => solver.suspect_givens(&puzzle)?,
    };
    let (solution, error) = (
        outcome.solution().map(Grid::values),
        outcome.result().err().map(|error| error.to_string()),
    );
    Ok(json!({"status": outcome.status().name(), "solution": solution, "error": error, "suspects": cells(puzzle.shape(), suspects)}).to_string())
}

/// The rating, its level and the hardest technique.
#[wasm_bindgen]
pub fn rate(state: &str) -> Answer {
    let rated = Solver::new().rate(&problem(&state.parse()?))?;
    let technique = rated.technique().map(|technique| technique.title());
    Ok(json!({"rating": rated.er().to_string(), "level": rated.level().name(), "technique": technique}).to_string())
}

/// Judges the player's entries.
#[wasm_bindgen]
pub fn check(state: &str) -> Answer {
    let state: Puzzle = state.parse()?;
    let check = Solver::new().check(&problem(&state), &state.position())?;
    Ok(json!({"text": check.to_string(), "cells": cells(state.shape(), check.wrong_entries().iter().copied())}).to_string())
}

/// As much of a hint as `level` reveals.
#[wasm_bindgen]
pub fn hint(state: &str, level: &str) -> Answer {
    let (state, level): (Puzzle, _) = (state.parse()?, level.parse()?);
    let (hint, shape) = (Solver::new().hint(&state)?, state.shape());
    let (marked, steps) = match &hint {
        Hint::Route(route) => {
            let mut steps = steps(route.start(), &route.steps_at(level))?;
            // A chain that keeps its digit back has no house to show, but its text names its cells.
            if let (Some(shown), Some(last)) = (steps.last_mut(), route.steps().last())
                && level == HintLevel::Why
                && last.houses().is_empty()
            {
                shown["shaded"] = cells(shape, last.cells()).into();
            }
            (cells(shape, shape.cells_of(route.house())), steps)
        }
        Hint::Mistake(mistake) => (cells(shape, mistake.cells().iter().copied()), Vec::new()),
        _ => (Vec::new(), Vec::new()),
    };
    Ok(json!({"kind": hint.kind(), "text": hint.text(level), "cells": marked, "steps": steps})
        .to_string())
}

/// The whole logical path.
#[wasm_bindgen]
pub fn explain(state: &str) -> Answer {
    let explanation = Solver::new().explain(&problem(&state.parse()?))?;
    Ok(json!({"steps": steps(explanation.start(), explanation.steps())?, "end": position(explanation.end())}).to_string())
}

/// Up to `take` moves of a textbook method after its first `skip`, as pairs of cell and digit,
/// with 0 for a digit rubbed out. `status` is `limit` if there are more.
#[wasm_bindgen]
pub fn moves(state: &str, method: &str, skip: f64, take: usize) -> Answer {
    let puzzle = problem(&state.parse()?);
    let (mut seen, mut moves) = (0.0, Vec::new());
    let outcome = Solver::new().method(method.parse()?).replay(&puzzle, |change| {
        seen += 1.0;
        match change {
            _ if seen <= skip => {}
            _ if moves.len() == 2 * take => return ControlFlow::Break(()),
            Move::Place(cell, digit) => {
                moves.extend([shapes::index(puzzle.shape(), cell), digit.get().into()])
            }
            Move::Undo(cell) => moves.extend([shapes::index(puzzle.shape(), cell), 0]),
            _ => {}
        }
        ControlFlow::Continue(())
    });
    let error = outcome
        .result()
        .err()
        .filter(|error| *error != Error::Limit)
        .map(|error| error.to_string());
    Ok(json!({"moves": moves, "status": outcome.status().name(), "error": error, "stuck": outcome.stuck_at().map(position)}).to_string())
}

/// A new symmetric puzzle of a level.
#[wasm_bindgen]
pub fn generate(level: &str, seed: u32) -> Answer {
    let recipe =
        Recipe::new(seed.into()).level(level.parse::<Level>()?).symmetry(Symmetry::Rotate180);
    Ok(Value::from_iter(Solver::new().generate(&recipe, 0..1)?.iter().map(board)).to_string())
}

/// An empty board with boxes such as `3x3`.
#[wasm_bindgen]
pub fn blank(shape: &str) -> Answer {
    Ok(board(&Grid::new(shape.parse::<Shape>()?).into()).to_string())
}

/// The puzzle as `svg`, as `pdf` with its answer, or in a text format.
#[wasm_bindgen]
pub fn export_as(state: &str, format: &str) -> Result<Vec<u8>, JsError> {
    let (solver, state) = (Solver::new(), state.parse::<Puzzle>()?);
    let (puzzle, mut book) = (problem(&state), Book::new().per_page(1));
    // A board with any pencil marks would be drawn with every cell's, which gives too much away.
    let shown = puzzle.clone().with_entries(&state.position())?;
    let figure = solver.level_of(&puzzle).into_iter().fold(Figure::new(shown), Figure::level);
    book.add(solver.solve(&puzzle).result().into_iter().cloned().fold(figure, Figure::answer));
    Ok(match format {
        "svg" => book.to_svg().into_bytes(),
        "pdf" => book.to_pdf()?,
        _ => format.parse::<Format>()?.write(&Record::new(state)).into_bytes(),
    })
}
