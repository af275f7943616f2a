//! A figure with all that its rules add to it, ready to be measured and drawn.

use super::Figure;
use super::artwork::Artwork;
use super::heading::{Heading, Wording};
use super::legend::Legend;
use super::scene::{Point, Scene};
use super::step_art::StepArt;
use ninefold_core::puzzle::Puzzle;
use ninefold_core::rules::{Rule, Rules};

pub(super) struct Plate {
    pub figure: Figure,
    /// In a book.
    pub number: usize,
    /// As the fonts can show it.
    pub title: String,
    pub legend: Legend,
    artwork: Artwork,
    step_art: StepArt,
}

impl Plate {
    pub fn new(figure: Figure, wording: Wording) -> Self {
        let plate = Self::bare(figure);
        let rules = plate.figure.puzzle.rules();
        let legend = Legend::new(&rules, &plate.artwork, &plate.step_art, wording);
        Self { title: wording.typesetter.spelled(&plate.figure.title), legend, ..plate }
    }

    /// With no words.
    pub fn bare(figure: Figure) -> Self {
        let artwork = Artwork::of(&figure.puzzle.rules());
        let step_art = figure.step_art(&artwork);
        Self { figure, number: 0, title: String::new(), legend: Legend::NONE, artwork, step_art }
    }

    /// The same puzzle for the answer section, where its sentences are not said again.
    pub fn answer(figure: Figure) -> Self {
        let puzzle = Puzzle::new(figure.puzzle.givens().clone()).under(figure.puzzle.rules());
        let mut answer = Self::bare(Figure::new(puzzle));
        answer.figure.filled = figure.answer.filter(|grid| grid.shape() == figure.puzzle.shape());
        // Nothing will be written in it, so the digits may fill their cells.
        answer.figure.has_large_digits = !answer.artwork.crowds_cells;
        answer
    }

    /// Whether its cages would be only clutter in a square of this size.
    pub fn has_tiny_cages(&self, size: f32) -> bool {
        const SMALLEST_CELL: f32 = 22.0;
        self.artwork.crowds_cells && size / self.span() < SMALLEST_CELL
    }

    /// An answer with just its digits and its other rules.
    pub fn without_cages(self) -> Self {
        let rules = self.figure.puzzle.rules();
        let others = rules
            .as_stated()
            .iter()
            .filter(|rule| !matches!(rule.plain(), Rule::Cage(_)))
            .cloned()
            .collect();
        let others = Rules::new(rules.shape(), others).unwrap_or(rules);
        let mut figure = Figure::new(self.figure.puzzle.under(others));
        figure.answer = self.figure.filled;
        Self::answer(figure)
    }

    /// Whether the drawing has something of its own to explain, beside its rules' sentences.
    pub const fn has_remarks(&self) -> bool {
        !self.artwork.remarks.is_empty() || !self.step_art.legend.is_empty()
    }

    pub fn heading(&self, number: Option<usize>, size: f32, wording: Wording) -> Heading {
        let labels = wording.labels;
        let level = self.figure.level;
        Heading {
            number: number.map(|number| labels.with("No. {}", number)).unwrap_or_default(),
            title: self.title.clone(),
            note: level.map(|level| labels.of_level(level).to_owned()).unwrap_or_default(),
            level,
            size,
            note_size: 0.85 * size,
        }
    }

    /// The size of its digits in a square of this size.
    pub fn digit_size(&self, size: f32) -> f32 {
        self.figure.digit_share() * size / self.span()
    }

    fn columns(&self) -> f32 {
        self.figure.puzzle.shape().columns() as f32
    }

    /// The width and the height, in cells, of the grid with its outside clues.
    fn extent(&self) -> Point {
        let (margins, rows) = (self.artwork.margins, self.figure.puzzle.shape().rows() as f32);
        Point(
            self.columns() + (margins.left + margins.right),
            rows + (margins.top + margins.bottom),
        )
    }

    /// The side, in cells, of a square that holds the grid and its outside clues.
    pub fn span(&self) -> f32 {
        self.extent().0.max(self.extent().1)
    }

    /// Whether it has a step on pencil marks that its rules leave little room for.
    pub const fn has_crowded_step(&self) -> bool {
        self.artwork.crowds_cells && !self.step_art.bold.is_empty()
    }

    /// Whether the marks of its rules, or the cells of its grids, would be too small in a square of this size.
    pub fn is_cramped(&self, size: f32) -> bool {
        const SMALLEST_CELL: f32 = 16.0;
        /// About 8 mm.
        const SMALLEST_TO_WRITE_IN: f32 = 22.0;
        let puzzle = &self.figure.puzzle;
        let least =
            if puzzle.shape().is_overlapping() { SMALLEST_TO_WRITE_IN } else { SMALLEST_CELL };
        puzzle.has_rules() && size / self.span() < least
    }

    /// How much of a square of this size it takes, from the top.
    pub fn height(&self, size: f32) -> f32 {
        size * (self.extent().1 / self.span())
    }

    /// Draws the grid and its outside clues at the top of a square.
    pub fn draw(&self, scene: &mut Scene, corner: Point, size: f32) {
        let margins = self.artwork.margins;
        let spare = self.span() - self.extent().0;
        let inset = Point(margins.left + spare / 2.0, margins.top) * (size / self.span());
        let grid_size = size * (self.columns() / self.span());
        self.figure.draw(scene, corner + inset, grid_size, &self.artwork, &self.step_art);
    }
}
