//! The sentences under a board, each beside a sample of what it speaks of.

use super::artwork::{Artwork, SAMPLE_WIDTH};
use super::heading::Wording;
use super::scene::{Colour, Font, GREY, INK, Point, Scene};
use super::step_art::StepArt;
use super::typesetter::Typesetter;
use ninefold_core::format::Telling;
use ninefold_core::ink::Primitive;
use ninefold_core::rules::Rules;

/// These are in units of the font's size.
const LINE_HEIGHT: f32 = 1.28;
const PARAGRAPH_GAP: f32 = 0.3;
const SAMPLE_SCALE: f32 = 1.15;
const INDENT: f32 = SAMPLE_WIDTH * SAMPLE_SCALE + 0.6;

pub(super) struct Legend {
    paragraphs: Vec<Paragraph>,
}

struct Paragraph {
    text: String,
    colour: Colour,
    sample: Vec<Primitive>,
}

/// One line of a legend that has been wrapped.
#[derive(Clone)]
pub(super) struct Row {
    text: String,
    font: Font,
    indent: f32,
    sample: Vec<Primitive>,
    /// With the space above it.
    pub height: f32,
}

impl Legend {
    pub const NONE: Self = Self { paragraphs: Vec::new() };

    pub fn new(rules: &Rules, artwork: &Artwork, step_art: &StepArt, wording: Wording) -> Self {
        let spelling = |text: &str| wording.typesetter.spelled(wording.labels.get(text));
        let telling = Telling::of(rules);
        let mut paragraphs = Vec::new();
        for (sample, text) in &step_art.legend {
            paragraphs.push(Paragraph {
                text: spelling(text),
                colour: GREY,
                sample: sample.clone(),
            });
        }
        for sentence in &telling.sentences {
            let sample = artwork.samples.get(sentence).cloned().unwrap_or_default();
            paragraphs.push(Paragraph { text: spelling(sentence), colour: INK, sample });
        }
        let remarks = artwork.remarks.iter().map(|remark| (remark.as_str(), GREY));
        let unapplied = telling.unapplied.iter().map(|text| (text.as_str(), INK));
        for (text, colour) in remarks.chain(unapplied) {
            paragraphs.push(Paragraph { text: spelling(text), colour, sample: Vec::new() });
        }
        Self { paragraphs }
    }

    pub fn of_text(text: String) -> Self {
        Self { paragraphs: vec![Paragraph { text, colour: INK, sample: Vec::new() }] }
    }

    /// `title` is one that had no room above the board.
    pub fn rows(
        &self,
        title: Option<&str>,
        font_size: f32,
        width: f32,
        typesetter: &Typesetter,
    ) -> Vec<Row> {
        let has_samples = self.paragraphs.iter().any(|paragraph| !paragraph.sample.is_empty());
        let indent = if has_samples { INDENT * font_size } else { 0.0 };
        let mut rows = Vec::new();
        let font = Font::new(font_size, INK).bold();
        for text in typesetter.wrap(title.unwrap_or_default(), font, width) {
            rows.push(Row {
                text,
                font,
                indent: 0.0,
                sample: Vec::new(),
                height: LINE_HEIGHT * font_size,
            });
        }
        for paragraph in &self.paragraphs {
            let font = Font::new(font_size, paragraph.colour);
            let lines = typesetter.wrap(&paragraph.text, font, width - indent);
            for (index, text) in lines.into_iter().enumerate() {
                let gap = if index == 0 { PARAGRAPH_GAP } else { 0.0 };
                let sample = if index == 0 { paragraph.sample.clone() } else { Vec::new() };
                rows.push(Row {
                    text,
                    font,
                    indent,
                    sample,
                    height: (LINE_HEIGHT + gap) * font_size,
                });
            }
        }
        if let Some(first) = rows.first_mut() {
            first.height += 0.5 * font_size;
        }
        rows
    }
}

pub(super) fn height(rows: &[Row]) -> f32 {
    rows.iter().fold(0.0, |sum, row| sum + row.height)
}

/// How many of the rows fit in this height.
pub(super) fn fitting(rows: &[Row], room: f32) -> usize {
    let mut used = 0.0;
    let fits = |row: &&Row| {
        used += row.height;
        used <= room
    };
    rows.iter().take_while(fits).count()
}

/// `corner` is the top left of the first row.
pub(super) fn draw(scene: &mut Scene, rows: &[Row], corner: Point) {
    let mut bottom = corner.1;
    for row in rows {
        bottom += row.height;
        let size = row.font.size;
        let baseline = bottom - 0.25 * size;
        let scale = SAMPLE_SCALE * size;
        let middle = Point(corner.0 + scale * SAMPLE_WIDTH / 2.0, baseline - 0.33 * size);
        scene.place(&row.sample, middle, scale);
        scene.text(Point(corner.0 + row.indent, baseline), &row.text, row.font);
    }
}
