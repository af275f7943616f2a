//! A step's evidence as [primitives](crate::ink). Lengths are in cells, and zero is the grid's top
//! left corner. No part is told from another by its colour alone.

mod badge;
mod links;
mod sets;

use super::marks::MarkLayout;
use badge::Badge;
use ninefold_core::grid::Cell;
use ninefold_core::ink::{INK, Outline, Point, Primitive, WHITE};
use ninefold_core::puzzle::Candidates;
use ninefold_core::rules::decoration::centre;
use ninefold_logic::{Candidate, Step};
use std::collections::BTreeMap;

/// A step on the position that it starts from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct StepView {
    pub position: Candidates,
    pub step: Step,
    /// The cell whose digit a hint keeps back.
    pub covered: Option<Cell>,
}

/// The layers are listed from the lowest up. The digits of the pencil marks go over them all.
#[derive(Default)]
pub(super) struct StepArt {
    /// They go under the drawings of a variant's rules.
    pub tints: Vec<Primitive>,
    /// They go over the grid's lines, and under a cage's sum.
    pub lines: Vec<Primitive>,
    pub badges: Vec<Primitive>,
    /// The pencil marks that take part.
    pub bold: Vec<Candidate>,
    /// A sample of each part of the drawing, and what it means.
    pub legend: Vec<(Vec<Primitive>, String)>,
}

struct Artist<'a> {
    view: &'a StepView,
    layout: MarkLayout,
    /// A later badge replaces an earlier one. `None` leaves the mark bold and bare.
    badges: BTreeMap<Candidate, Option<Badge>>,
    art: StepArt,
}

/// How large a badge is in the legend, where a cell is one line high.
const SAMPLE_PITCH: f32 = 0.95;

impl StepArt {
    pub fn of(view: &StepView, layout: MarkLayout) -> Self {
        let step = &view.step;
        let mut artist = Artist { view, layout, badges: BTreeMap::new(), art: Self::default() };
        artist.pin(step.pattern(), Some(Badge::PATTERN));
        artist.draw_sets();
        if step.nodes().is_empty() {
            artist.draw_chains();
        } else {
            artist.draw_nodes();
        }
        artist.pin(step.eliminations(), Some(Badge::REMOVED));
        artist.pin(step.placements(), Some(Badge::PLACED));
        artist.explain_effect();
        artist.finish()
    }
}

impl Artist<'_> {
    fn pin(&mut self, candidates: &[Candidate], badge: Option<Badge>) {
        self.badges.extend(candidates.iter().map(|&candidate| (candidate, badge)));
    }

    /// Where a candidate is drawn. A mark's place would tell its digit, so those that a hint hides
    /// are all in one place.
    fn spot(&self, candidate: Candidate) -> Point {
        match self.is_hidden(candidate) {
            true => self.question_spot(candidate.cell()),
            false => self.layout.centre(candidate),
        }
    }

    fn is_hidden(&self, candidate: Candidate) -> bool {
        let cell = candidate.cell();
        self.view.covered == Some(cell) && !self.view.position.get(cell).contains(candidate.digit())
    }

    /// The free place for a pencil mark that is nearest to the middle of the cell.
    fn question_spot(&self, cell: Cell) -> Point {
        let position = &self.view.position;
        let free = position.grid().shape().digits().difference(position.get(cell));
        let spots = free.iter().map(|digit| self.layout.centre(Candidate::new(cell, digit)));
        let distance = |spot: &Point| (*spot - centre(cell)).length();
        spots.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(centre(cell))
    }

    fn explain(&mut self, sample: Vec<Primitive>, text: impl Into<String>) {
        let text = text.into();
        if self.art.legend.iter().all(|(_, known)| *known != text) {
            self.art.legend.push((sample, text));
        }
    }

    /// A plain pattern needs no legend.
    fn explain_effect(&mut self) {
        if self.art.legend.is_empty() {
            return;
        }
        for (badge, text) in [(Badge::REMOVED, "Ruled out."), (Badge::PLACED, "Placed.")] {
            if self.badges.values().any(|&used| used == Some(badge)) {
                self.explain(badge.at(Point::ZERO, SAMPLE_PITCH), text);
            }
        }
    }

    fn finish(mut self) -> StepArt {
        let pitch = self.layout.pitch();
        for (&candidate, badge) in &self.badges {
            if !self.is_hidden(candidate) {
                self.art.bold.push(candidate);
                let spot = self.layout.centre(candidate);
                self.art.badges.extend(badge.iter().flat_map(|badge| badge.at(spot, pitch)));
            }
        }
        if let Some(cell) = self.view.covered {
            self.art.badges.extend(question_mark(self.question_spot(cell), pitch));
            let text = "The hint leads to this cell, so what it still allows is hidden.";
            self.explain(question_mark(Point::ZERO, SAMPLE_PITCH), text);
        }
        self.art
    }
}

fn question_mark(spot: Point, pitch: f32) -> Vec<Primitive> {
    let disc = Outline::circle(spot, 0.5 * pitch).filled(INK);
    vec![disc, Primitive::coloured_text(spot, "?", 0.85 * pitch, pitch, WHITE)]
}
