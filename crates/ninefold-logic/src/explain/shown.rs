//! What is shown to a player: which candidates, and each step on its board.

use crate::{Candidate, Explanation, Hint, HintLevel, Route, Step, StepList, Technique};
use ninefold_core::grid::{Cell, Grid};
use ninefold_core::puzzle::Candidates;

/// Which of a position's candidates to show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum CandidateView {
    /// Those that the rules allow, given the digits and the pencil marks on the board.
    #[default]
    Allowed,
    /// Those that occur in some solution.
    Exact,
    /// Those that are left when this technique and all easier ones find nothing more.
    After(Technique),
    /// Those of the position in which the path first uses this technique.
    Before(Technique),
}

/// A step with as much of its board as a player may see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownStep {
    step: Step,
    before: Candidates,
    is_veiled: bool,
    covered: Option<Cell>,
    shaded: Vec<Cell>,
}

impl ShownStep {
    /// The step.
    pub const fn step(&self) -> &Step {
        &self.step
    }

    /// The digits that are placed before it.
    pub const fn grid(&self) -> &Grid {
        self.before.grid()
    }

    /// The pencil marks before it, unless they would show the digit that a hint keeps back.
    pub fn candidates(&self) -> Option<&Candidates> {
        (!self.is_veiled).then_some(&self.before)
    }

    /// The cell whose digit a hint keeps back. Of its pencil marks, [`ShownStep::candidates`] has
    /// only those that this step removes, and a drawing must not point to where the others would be.
    pub const fn covered(&self) -> Option<Cell> {
        self.covered
    }

    /// The cells to look at.
    pub fn shaded(&self) -> &[Cell] {
        &self.shaded
    }

    /// A cell with one mark left standing, or with one marked, would be read at a glance.
    fn cover(&mut self, cell: Cell) {
        self.covered = Some(cell);
        for digit in self.before.get(cell).iter() {
            if !self.step.eliminations().contains(&Candidate::new(cell, digit)) {
                self.before.remove(cell, digit);
            }
        }
    }
}

impl Route {
    /// The steps of [`Route::steps_at`], each on its board.
    pub fn shown_at(&self, level: HintLevel) -> Vec<ShownStep> {
        let mut shown = on_boards(self.start(), self.steps_at(level));
        if level != HintLevel::Why {
            return shown;
        }
        for step in &mut shown {
            step.cover(self.placement().cell());
        }
        if let Some(veiled) = shown.last_mut()
            && let Some(last) = self.steps().last()
        {
            veiled.is_veiled = true;
            // A chain has no house to show, but its text names its cells.
            if last.houses().is_empty() {
                veiled.shaded = last.cells();
            }
        }
        shown
    }
}

impl Hint {
    /// The steps of [`Hint::steps_at`], each on its board.
    pub fn shown_at(&self, level: HintLevel) -> Vec<ShownStep> {
        match self {
            Self::Route(route) => route.shown_at(level),
            Self::Eliminations(own) => on_boards(&own.start, self.steps_at(level)),
            _ => Vec::new(),
        }
    }
}

impl Explanation {
    /// The steps, each on its board.
    pub fn shown(&self) -> Vec<ShownStep> {
        on_boards(self.start(), self.steps().to_vec())
    }
}

impl StepList {
    /// The steps, each on the board that they all start from.
    pub fn shown(&self) -> Vec<ShownStep> {
        self.steps().iter().flat_map(|step| on_boards(self.start(), vec![step.clone()])).collect()
    }
}

fn on_boards(start: &Candidates, steps: Vec<Step>) -> Vec<ShownStep> {
    let shape = start.grid().shape();
    let mut position = start.clone();
    let mut shown = Vec::new();
    for step in steps {
        let before = position.clone();
        let shaded = step.houses().iter().flat_map(|&house| shape.cells_of(house)).collect();
        step.apply(&mut position);
        shown.push(ShownStep { step, before, is_veiled: false, covered: None, shaded });
    }
    shown
}
