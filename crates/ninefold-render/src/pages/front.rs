//! Title pages and the contents.

use super::Plan;
use super::frame::Frame;
use crate::Figure;
use crate::heading::Wording;
use crate::plate::Plate;
use crate::scene::{Align, Font, GREY, INK, PALE, Point, Scene};
use ninefold_core::grid::Grid;
use ninefold_core::ink::{Outline, Pen};
use ninefold_core::puzzle::Puzzle;
use ninefold_core::rules::{Rule, Rules};
use ninefold_logic::Level;
use std::ops::Range;

/// These are in units of the font's size.
const CONTENTS_LINE: f32 = 2.3;
const CONTENTS_HEAD: f32 = 6.0;

const fn contents_size(frame: Frame) -> f32 {
    frame.text(13.0)
}

/// How many lines of the contents a page holds.
pub(super) fn contents_lines(frame: Frame) -> usize {
    let lines = (frame.area().1 / contents_size(frame) - CONTENTS_HEAD) / CONTENTS_LINE;
    (lines as usize).max(1)
}

impl Plan<'_> {
    /// A point on the middle line of a page, this share of the way down.
    fn middle(&self, page: usize, share: f32) -> Point {
        let area = self.frame.area();
        self.frame.corner(page) + Point(area.0 / 2.0, share * area.1)
    }

    /// A title whose last line stands on `at`, with a short rule and a line of text below it.
    fn draw_title(&self, scene: &mut Scene, at: Point, title: &str, subtitle: &str) {
        let typesetter = self.survey.wording.typesetter;
        let width = 0.94 * self.frame.area().0;
        let room_above = at.1 - self.frame.corner(0).1;
        let mut font = Font::new(width.min(self.frame.area().1) / 10.5, INK).bold();
        let words = title.split_whitespace();
        let longest = words.map(|word| typesetter.width(word, font)).fold(0.0, f32::max);
        // A word is broken only if it would have to shrink too far, as in a script without spaces.
        font.size *= (0.95 * width / longest).clamp(0.6, 1.0);
        while typesetter.wrap(title, font, width).len() as f32 * 1.2 * font.size > room_above {
            font.size *= 0.9;
        }
        for (from_last, line) in typesetter.wrap(title, font, width).iter().rev().enumerate() {
            let start = at - Point(0.0, from_last as f32 * 1.2 * font.size);
            scene.text(start, line, typesetter.fitted(line, font, width).aligned(Align::Centre));
        }

        let unit = self.frame.area().1 / 28.0;
        scene.line(at + Point(-1.5 * unit, unit), at + Point(1.5 * unit, unit), 2.0, INK);
        let font = typesetter.fitted(subtitle, Font::new(self.frame.text(14.0), GREY), width);
        scene.text(at + Point(0.0, 1.6 * unit + font.size), subtitle, font.aligned(Align::Centre));
    }

    pub(super) fn title_page(&self) -> Scene {
        let book = self.survey.book;
        let labels = self.survey.wording.labels;
        let levels = (0..book.len()).filter_map(|place| self.survey.level(place));
        let mut subtitle = labels.of_count(book.len());
        if let Some((lowest, highest)) = levels.clone().min().zip(levels.max()) {
            subtitle += &format!("  ·  {}", labels.of_level(lowest));
            if lowest < highest {
                subtitle += &format!(" – {}", labels.of_level(highest));
            }
        }
        let mut scene = Scene::new(self.frame.size);
        self.draw_title(&mut scene, self.middle(0, 0.26), book.heading(), &subtitle);

        let area = self.frame.area();
        let side = (0.56 * area.0).min(0.42 * area.1);
        let corner = self.middle(0, 0.5) - Point(side / 2.0, 0.0);
        draw_ornament(&mut scene, &self.survey.figure(0).puzzle, corner, side);
        scene
    }

    fn numbers_of(&self, places: &Range<usize>) -> String {
        let [first, last] = [places.start, places.end - 1].map(|place| self.survey.number(place));
        let numbers = if first == last { first.to_string() } else { format!("{first}–{last}") };
        self.survey.wording.labels.with("No. {}", numbers)
    }

    pub(super) fn section_page(&self, page: usize, places: Range<usize>) -> Scene {
        let mut scene = Scene::new(self.frame.size);
        let name = self.survey.section_name(places.start);
        self.draw_title(&mut scene, self.middle(page, 0.38), name, &self.numbers_of(&places));
        if let Some(level) = self.survey.section_level(places.start) {
            let pitch = self.frame.area().1 / 26.0;
            for (offset, &other) in (-2_i8..).zip(Level::ALL) {
                let centre = self.middle(page, 0.56) + Point(f32::from(offset) * pitch, 0.0);
                scene.square(centre, 0.7 * pitch, if other <= level { INK } else { PALE });
            }
        }
        scene
    }

    pub(super) fn answers_title_page(&self, page: usize) -> Scene {
        let mut scene = Scene::new(self.frame.size);
        let name = self.survey.wording.labels.get("Answers");
        let numbers = self.numbers_of(&(0..self.survey.book.len()));
        self.draw_title(&mut scene, self.middle(page, 0.38), name, &numbers);
        scene
    }

    pub(super) fn contents_page(&self, page: usize, lines: Range<usize>) -> Scene {
        let Wording { labels, typesetter } = self.survey.wording;
        let mut scene = self.frame.numbered(page);
        let corner = self.frame.corner(page);
        let width = self.frame.area().0;
        let size = contents_size(self.frame);
        let title = labels.get("Contents");
        let font = typesetter.fitted(title, Font::new(2.0 * size, INK).bold(), width);
        scene.text(corner + Point(0.0, 3.0 * size), title, font);

        for (line, entry) in self.entries[lines].iter().enumerate() {
            let start = corner + Point(0.0, (CONTENTS_HEAD + line as f32 * CONTENTS_LINE) * size);
            let mut text = entry.title.clone();
            if !entry.places.is_empty() {
                text += &format!("  ({})", self.numbers_of(&entry.places));
            }
            let number = (entry.page + 1).to_string();
            let plain = Font::new(size, INK);
            let dots_end = width - typesetter.width(&number, plain) - 0.6 * size;
            let font = typesetter.fitted(&text, plain, dots_end - size);
            scene.text(start, &text, font);
            scene.text(start + Point(width, 0.0), &number, plain.aligned(Align::Right));

            // The dots run leftwards, so that those of all lines stand in columns.
            let dots_start = typesetter.width(&text, font) + 0.6 * size;
            let dots = Outline::Open(vec![Point(dots_end, 0.0), Point(dots_start, 0.0)]);
            scene.place(&[dots.stroked(Pen::new(0.1 * size, INK).dotted(0.4 * size))], start, 1.0);
        }
        scene
    }
}

/// A puzzle's pattern without its digits, since no puzzle may appear twice. Clues are dark, or
/// else some of the cages are.
fn draw_ornament(scene: &mut Scene, puzzle: &Puzzle, corner: Point, side: f32) {
    let shape = puzzle.shape();
    let rules = puzzle.rules();
    let mut dark: Vec<_> = puzzle.givens().filled().map(|(cell, _)| cell).collect();
    if dark.is_empty() {
        dark = rules.iter().step_by(3).flat_map(Rule::cells).collect();
    }
    let pitch = side / shape.rows().max(shape.columns()) as f32;
    let inset = (side - pitch * shape.columns() as f32) / 2.0;
    for cell in dark {
        let centre = Point(cell.column() as f32 + 0.5, cell.row() as f32 + 0.5) * pitch;
        scene.square(corner + Point(inset, 0.0) + centre, pitch, INK);
    }
    let is_outline = |rule: &&Rule| matches!(rule, Rule::Jigsaw(_) | Rule::NoBoxes(_));
    let outlines = Rules::new(shape, rules.iter().filter(is_outline).cloned().collect());
    let empty = Puzzle::new(Grid::new(shape)).under(outlines.unwrap_or(Rules::classic(shape)));
    Plate::bare(Figure::new(empty)).draw(scene, corner, side);
}
