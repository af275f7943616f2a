//! A figure with all that its rules add to it, ready to be measured and drawn.

use super::Figure;
use super::artwork::Artwork;
use super::legend::{Legend, Spelling};
use super::scene::{Point, Scene};
use super::step_art::StepArt;
use crate::puzzle::Puzzle;

pub(super) struct Plate {
    /// Its place in the book, from 1.
    pub number: usize,
    pub figure: Figure,
    pub legend: Legend,
    artwork: Artwork,
    step_art: StepArt,
}

impl Plate {
    pub fn new(number: usize, figure: Figure, spelling: Spelling) -> Self {
        let rules = figure.puzzle.rules();
        let artwork = Artwork::of(&rules);
        let step_art = figure.step_art(&artwork);
        let legend = Legend::new(&rules, &artwork, &step_art, spelling);
        Self { number, figure, legend, artwork, step_art }
    }

    /// The same puzzle for the answer section, where its sentences are not said again.
    pub fn answer(&self) -> Option<Self> {
        let rules = self.figure.puzzle.rules();
        let puzzle = Puzzle::new(self.figure.puzzle.givens().clone()).under(rules.clone());
        let figure = Figure::new(puzzle).filled_with(self.figure.answer.clone()?);
        Some(Self {
            number: self.number,
            figure,
            legend: Legend::NONE,
            artwork: Artwork::of(&rules),
            step_art: StepArt::default(),
        })
    }

    fn side(&self) -> f32 {
        self.figure.puzzle.shape().side() as f32
    }

    /// The side, in cells, of a square that holds the grid and its outside clues.
    pub fn span(&self) -> f32 {
        let margins = self.artwork.margins;
        self.side() + (margins.left + margins.right).max(margins.top + margins.bottom)
    }

    /// Whether it has a step on pencil marks that its rules leave little room for.
    pub const fn has_crowded_step(&self) -> bool {
        self.artwork.crowds_cells && !self.step_art.bold.is_empty()
    }

    /// Whether the marks of its rules would be too small to read in a square of this size.
    pub fn is_cramped(&self, size: f32) -> bool {
        const SMALLEST_CELL: f32 = 16.0;
        !self.legend.is_empty() && size / self.span() < SMALLEST_CELL
    }

    /// How much of a square of this size it takes, from the top.
    pub fn height(&self, size: f32) -> f32 {
        let margins = self.artwork.margins;
        size * ((self.side() + margins.top + margins.bottom) / self.span())
    }

    /// Draws the grid and its outside clues at the top of a square.
    pub fn draw(&self, scene: &mut Scene, corner: Point, size: f32) {
        let margins = self.artwork.margins;
        let spare = self.span() - (self.side() + (margins.left + margins.right));
        let inset = Point(margins.left + spare / 2.0, margins.top) * (size / self.span());
        let grid_size = size * (self.side() / self.span());
        self.figure.draw(scene, corner + inset, grid_size, &self.artwork, &self.step_art);
    }
}
