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
    /// The symbols that stand for the digits, if any do.
    pub key: Vec<char>,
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
    /// The width that the characters of a key are spread over.
    key_width: Option<f32>,
    /// With the space above it.
    pub height: f32,
}

impl Row {
    fn new(text: String, font: Font) -> Self {
        let height = LINE_HEIGHT * font.size;
        Self { text, font, indent: 0.0, sample: Vec::new(), key_width: None, height }
    }
}

/// Prose as a book sets it, with more space than sentences under a board have. A blank line starts
/// a paragraph, and a bullet or a number such as `1.` starts a line.
pub(super) fn prose(text: &str, font: Font, width: f32, typesetter: &Typesetter) -> Vec<Row> {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let mut rows = Vec::new();
    for paragraph in lines.split(|line| line.is_empty()) {
        let items = paragraph.chunk_by(|_, next| !starts_item(next));
        let lines =
            items.flat_map(|own| typesetter.wrap(&Telling::paragraph(&own.join(" ")), font, width));
        for (index, text) in lines.enumerate() {
            let height = if index == 0 { 2.2 } else { 1.45 } * font.size;
            rows.push(Row { height, ..Row::new(text, font) });
        }
    }
    rows
}

fn starts_item(line: &str) -> bool {
    let first_word = line.split(' ').next().unwrap_or_default();
    let number = first_word.strip_suffix(['.', ')']).and_then(|own| own.parse::<u8>().ok());
    ["-", "–", "*", "•", "·"].contains(&first_word) || number.is_some()
}

impl Legend {
    pub const NONE: Self = Self { key: Vec::new(), paragraphs: Vec::new() };

    pub fn new(rules: &Rules, artwork: &Artwork, step_art: &StepArt, wording: Wording) -> Self {
        let spelling = |text: &str| wording.typesetter.spelled(&wording.labels.sentence(text));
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
            let cells =
                artwork.shaded_cells.get(sentence).map(|own| format!(" ({})", own.join("; ")));
            let text = spelling(sentence) + &cells.unwrap_or_default();
            paragraphs.push(Paragraph { text, colour: INK, sample });
        }
        let remarks = artwork.remarks.iter().map(|remark| (remark.as_str(), GREY));
        let unapplied = telling.unapplied.iter().map(|text| (text.as_str(), INK));
        for (text, colour) in remarks.chain(unapplied) {
            paragraphs.push(Paragraph { text: spelling(text), colour, sample: Vec::new() });
        }
        Self { key: Vec::new(), paragraphs }
    }

    pub fn of_paragraphs<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        let mut legend = Self::NONE;
        texts.into_iter().for_each(|text| legend.add(text));
        legend
    }

    pub fn add(&mut self, text: &str) {
        let text = Telling::paragraph(text);
        self.paragraphs.push(Paragraph { text, colour: INK, sample: Vec::new() });
    }

    /// Leaves only the key.
    pub fn drop_sentences(&mut self) {
        self.paragraphs.clear();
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
        if !self.key.is_empty() {
            let pitch = (2.2 * font_size).min(width / self.key.len() as f32);
            let font = Font::new((1.4 * font_size).min(0.8 * pitch), INK).bold();
            let key = Row::new(String::from_iter(&self.key), font);
            rows.push(Row { key_width: Some(width), ..key });
        }
        let font = Font::new(font_size, INK).bold();
        let lines = typesetter.wrap(title.unwrap_or_default(), font, width);
        rows.extend(lines.into_iter().map(|text| Row::new(text, font)));
        for paragraph in &self.paragraphs {
            let font = Font::new(font_size, paragraph.colour);
            let lines = typesetter.wrap(&paragraph.text, font, width - indent);
            for (index, text) in lines.into_iter().enumerate() {
                let mut row = Row { indent, ..Row::new(text, font) };
                if index == 0 {
                    row.sample = paragraph.sample.clone();
                    row.height += PARAGRAPH_GAP * font_size;
                }
                rows.push(row);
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
        if let Some(width) = row.key_width {
            let count = row.text.chars().count() as f32;
            let pitch = (1.7 * size).min(width / count);
            for (index, symbol) in row.text.chars().enumerate() {
                let across = width / 2.0 + (index as f32 - (count - 1.0) / 2.0) * pitch;
                let centre = Point(corner.0 + across, baseline - 0.35 * size);
                scene.centred(centre, &symbol.to_string(), row.font);
            }
            continue;
        }
        let scale = SAMPLE_SCALE * size;
        let middle = Point(corner.0 + scale * SAMPLE_WIDTH / 2.0, baseline - 0.33 * size);
        scene.place(&row.sample, middle, scale);
        scene.text(Point(corner.0 + row.indent, baseline), &row.text, row.font);
    }
}
