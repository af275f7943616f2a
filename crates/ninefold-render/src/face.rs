//! The fonts: Noto Sans, which has Latin, Greek and Cyrillic, and one that the user brings.

use super::BookError;
use harfrust::GlyphId;
use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathSink};
use harfrust::font::name::NameId;
use harfrust::font::{Blob, Font};
use std::fmt;
use std::sync::{Arc, LazyLock};
use subsetter::GlyphRemapper;

/// A TrueType or OpenType font, for text in other scripts. Of a collection, the first is taken.
#[derive(Clone)]
pub struct FontFile {
    bytes: Blob,
    pub(super) font: Font,
    /// For each ASCII character, which are nearly all that a book has.
    ascii: Arc<[Option<Letter>]>,
}

/// A character's glyph, and its width in ems.
pub(super) type Letter = (u16, f32);

impl FontFile {
    /// Checks that the bytes are a font that can be embedded.
    pub fn new(bytes: Vec<u8>) -> Result<Self, BookError> {
        let unknown = || BookError::Font("it is not a TrueType or OpenType file".into());
        let file = Self::parse(bytes.into()).ok_or_else(unknown)?;
        if !file.font.charmap().has_unicode() || file.font.outline_glyphs().is_empty() {
            return Err(BookError::Font("it has no outlines of Unicode characters".into()));
        }
        file.subset(&GlyphRemapper::new())?;
        Ok(file)
    }

    fn parse(bytes: Blob) -> Option<Self> {
        let file = Self { font: Font::new(bytes.clone(), 0)?, bytes, ascii: Arc::default() };
        let ascii = ('\0'..='\x7f').map(|c| file.letter(c)).collect();
        Some(Self { ascii, ..file })
    }

    pub(super) fn built_in(is_bold: bool) -> &'static Self {
        static FILES: LazyLock<[FontFile; 2]> = LazyLock::new(|| {
            let parse = |bytes: &'static [u8]| FontFile::parse(bytes.into()).expect("it is a font");
            [notosans::REGULAR_TTF, notosans::BOLD_TTF].map(parse)
        });
        &FILES[usize::from(is_bold)]
    }

    /// A length of the font's own as a share of its size.
    pub(super) fn in_ems(&self, units: f32) -> f32 {
        units / f32::from(self.font.units_per_em())
    }

    /// `None` if the font lacks the character.
    pub(super) fn letter(&self, c: char) -> Option<Letter> {
        if let Some(&known) = self.ascii.get(c as usize) {
            return known;
        }
        let glyph = self.font.charmap().map_unicode(c).filter(|&glyph| glyph != GlyphId::NOTDEF)?;
        let id = glyph.to_u32() as u16;
        Some((id, self.advance(id)))
    }

    /// In ems, if the font has the character.
    pub(super) fn advance_of(&self, c: char) -> Option<f32> {
        self.letter(c).map(|(_, advance)| advance)
    }

    /// In ems.
    pub(super) fn advance(&self, glyph: u16) -> f32 {
        self.in_ems(self.font.glyph_metrics().h_advance(glyph.into()))
    }

    /// Draws a glyph in the font's own units, with y growing upwards.
    pub(super) fn trace(&self, glyph: u16, path: &mut dyn PathSink) {
        if let Some(outline) = self.font.outline_glyphs().get(glyph.into()) {
            // A damaged glyph shows as far as it could be drawn.
            let _ = outline.draw(&DrawOptions::new(), DrawMemory::Scratch, path);
        }
    }

    /// Its PostScript name, in letters that any format allows in a name.
    pub(super) fn name(&self) -> String {
        let name = self.font.names().get(NameId::POSTSCRIPT_NAME);
        let name = name.and_then(|name| name.english_or_first());
        let letters = name.into_iter().flat_map(|name| name.name().chars());
        let name: String = letters.filter(|&c| c.is_ascii_alphanumeric() || c == '-').collect();
        if name.is_empty() { "Font".into() } else { name }
    }

    /// A font with just these glyphs, under their new numbers.
    pub(super) fn subset(&self, glyphs: &GlyphRemapper) -> Result<Vec<u8>, BookError> {
        subsetter::subset(&self.bytes, 0, glyphs)
            .map_err(|error| BookError::Font(format!("it cannot be embedded ({error})")))
    }
}

impl PartialEq for FontFile {
    fn eq(&self, other: &Self) -> bool {
        *self.bytes == *other.bytes
    }
}

impl Eq for FontFile {}

impl fmt::Debug for FontFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("FontFile").field(&self.name()).finish()
    }
}
