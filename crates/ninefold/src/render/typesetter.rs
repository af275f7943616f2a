//! Text as glyphs: which font has each character, where each glyph goes, and how wide a line is.

use super::FontFile;
use super::scene::{Align, Font, Point};
use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use unicode_bidi::ParagraphBidiInfo;

/// Digits and sums come up again and again, so texts of this many bytes are shaped only once.
const LONGEST_REMEMBERED: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Face {
    Regular,
    Bold,
    /// The user's.
    Own,
}

pub(super) struct Glyph {
    pub face: Face,
    /// 0 if no font has the character.
    pub id: u16,
    /// In ems from the start of the baseline, with y growing downwards.
    pub at: Point,
    /// What it stands for. Where several glyphs show the same characters, only the first has them.
    pub text: String,
}

#[derive(Default)]
pub(super) struct Line {
    pub glyphs: Vec<Glyph>,
    /// In ems.
    width: f32,
}

impl Line {
    /// Where the baseline starts, if the text is aligned on `anchor`.
    pub fn start(&self, anchor: Point, font: Font) -> Point {
        let share_before = match font.align {
            Align::Left => 0.0,
            Align::Centre => 0.5,
            Align::Right => 1.0,
        };
        anchor - Point(share_before * self.width * font.size, 0.0)
    }

    pub fn is_complete(&self) -> bool {
        self.glyphs.iter().all(|glyph| glyph.id != 0)
    }
}

/// A text, and whether it is bold and whether it is on a board.
type Key = (String, bool, bool);

pub(super) struct Typesetter<'a> {
    own: Option<&'a FontFile>,
    /// Whether the format can leave a character that the fonts lack to the viewer.
    has_viewer_fonts: bool,
    remembered: RefCell<HashMap<Key, Rc<Line>>>,
}

impl<'a> Typesetter<'a> {
    pub fn new(own: Option<&'a FontFile>) -> Self {
        Self { own, has_viewer_fonts: false, remembered: RefCell::default() }
    }

    pub fn with_viewer_fonts(self) -> Self {
        Self { has_viewer_fonts: true, ..self }
    }

    pub fn file(&self, face: Face) -> &'a FontFile {
        let own = self.own.filter(|_| face == Face::Own);
        own.unwrap_or_else(|| FontFile::built_in(face == Face::Bold))
    }

    /// The user's font comes first, but not on a board: it has no bold to mark the givens.
    fn face_for(&self, c: char, font: Font) -> Option<Face> {
        let built_in = if font.is_bold { Face::Bold } else { Face::Regular };
        let faces = if font.is_on_board { [built_in, Face::Own] } else { [Face::Own, built_in] };
        let exists = |&face: &Face| face != Face::Own || self.own.is_some();
        faces.into_iter().filter(exists).find(|&face| self.file(face).advance_of(c).is_some())
    }

    pub fn set(&self, text: &str, font: Font) -> Rc<Line> {
        if text.len() > LONGEST_REMEMBERED {
            return Rc::new(self.shape(text, font));
        }
        let key = (text.to_owned(), font.is_bold, font.is_on_board);
        let mut remembered = self.remembered.borrow_mut();
        Rc::clone(remembered.entry(key).or_insert_with(|| Rc::new(self.shape(text, font))))
    }

    fn shape(&self, text: &str, font: Font) -> Line {
        let mut line = Line::default();
        if text.is_empty() {
            return line;
        }
        let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        for run in runs {
            let is_right_to_left = levels[run.start].is_rtl();
            let mut words = self.words(&text[run], font);
            if is_right_to_left {
                words.reverse();
            }
            for (face, word) in words {
                self.add_word(&mut line, face, &word, is_right_to_left);
            }
        }
        line
    }

    /// Splits text at spaces and where the font changes, so that a piece has one script.
    fn words(&self, text: &str, font: Font) -> Vec<(Face, String)> {
        let mut words: Vec<(Face, String)> = Vec::new();
        for c in text.chars() {
            let face = self.face_for(c, font);
            match words.last_mut() {
                Some((last, word)) if face.is_none_or(|f| f == *last) && !word.ends_with(' ') => {
                    word.push(c);
                }
                _ => words.push((face.unwrap_or(Face::Regular), c.into())),
            }
        }
        words
    }

    fn add_word(&self, line: &mut Line, face: Face, word: &str, is_right_to_left: bool) {
        let file = self.file(face);
        let mut buffer = Buffer::new();
        buffer.push_str(word);
        buffer.set_direction(match is_right_to_left {
            true => Direction::RightToLeft,
            false => Direction::LeftToRight,
        });
        buffer.guess_segment_properties();
        if harfrust::shape(&ShaperFont::new(&file.font), &mut buffer, ShapeOptions::new()).is_err()
        {
            let at = Point(line.width, 0.0);
            return line.glyphs.push(Glyph { face, id: 0, at, text: word.to_owned() });
        }

        // A cluster is the offset of the first of the characters that some glyphs show together.
        let clusters: Vec<usize> =
            buffer.glyph_infos().iter().map(|g| g.cluster as usize).collect();
        for (index, place) in buffer.glyph_positions().iter().enumerate() {
            let id = buffer.glyph_infos()[index].glyph_id as u16;
            let start = clusters[index];
            let end = clusters.iter().copied().filter(|&other| other > start).min();
            let is_first = !clusters[..index].contains(&start);
            let text =
                if is_first || id == 0 { &word[start..end.unwrap_or(word.len())] } else { "" };
            let [right, up, advance] =
                [place.x_offset, place.y_offset, place.x_advance].map(|n| file.in_ems(n as f32));
            line.glyphs.push(Glyph {
                face,
                id,
                at: Point(line.width + right, -up),
                text: text.into(),
            });
            line.width += if id == 0 { 1.0 } else { advance };
        }
    }

    /// The characters that no font has.
    pub fn missing(&self, text: &str) -> Vec<char> {
        let font = Font::new(1.0, super::scene::INK);
        let is_absent = |&c: &char| self.face_for(c, font).is_none();
        let mut missing: Vec<char> = text.chars().filter(|c| c.is_control()).collect();
        // Shaping may still hide such a character, or build it from others.
        if text.chars().any(|c| is_absent(&c)) {
            for glyph in self.shape(text, font).glyphs.iter().filter(|glyph| glyph.id == 0) {
                missing.extend(glyph.text.chars().filter(is_absent));
            }
        }
        missing
    }

    /// The text with each character that cannot be shown given by its number, as `[U+6570]`.
    pub fn spelled(&self, text: &str) -> String {
        let missing = if self.has_viewer_fonts { Vec::new() } else { self.missing(text) };
        let shown = |c: char| match missing.contains(&c) {
            true => format!("[U+{:04X}]", u32::from(c)),
            false => c.to_string(),
        };
        text.chars().map(shown).collect()
    }

    pub fn width(&self, text: &str, font: Font) -> f32 {
        self.set(text, font).width * font.size
    }

    /// The same font, smaller if the text would not fit.
    pub fn fitted(&self, text: &str, font: Font, width: f32) -> Font {
        Font { size: font.size * (width / self.width(text, font)).min(1.0), ..font }
    }

    /// Breaks a paragraph into lines. A character that the viewer's fonts show gets ample room.
    pub fn wrap(&self, text: &str, font: Font, width: f32) -> Vec<String> {
        const WIDEST: f32 = 1.3;
        let advance = |c: char| {
            let ems = self.face_for(c, font).and_then(|face| self.file(face).advance_of(c));
            ems.unwrap_or(WIDEST) * font.size
        };
        crate::words::wrap(text, width, advance)
    }
}
