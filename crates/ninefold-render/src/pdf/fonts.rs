//! The glyphs that the pages use, and the fonts that are cut down to them.

use super::file::File;
use crate::typesetter::{Face, Glyph, Typesetter};
use crate::{BookError, FontFile};
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Rect, Ref, Str};
use std::collections::BTreeMap;
use subsetter::GlyphRemapper;

/// A glyph's code is its number in the subset, and belongs to no standard collection.
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// PDF measures glyphs in thousandths of the font's size.
pub(super) const UNITS_PER_EM: f32 = 1000.0;

pub(super) struct Fonts<'a> {
    pub typesetter: &'a Typesetter<'a>,
    used: BTreeMap<Face, Used>,
}

struct Used {
    codes: GlyphRemapper,
    /// What each code stands for, so that text can be searched and copied.
    texts: BTreeMap<u16, String>,
}

/// What a page calls the font.
pub(super) const fn name_of(face: Face) -> Name<'static> {
    match face {
        Face::Regular => Name(b"R"),
        Face::Bold => Name(b"B"),
        Face::Own => Name(b"U"),
    }
}

impl<'a> Fonts<'a> {
    pub const fn new(typesetter: &'a Typesetter<'a>) -> Self {
        Self { typesetter, used: BTreeMap::new() }
    }

    pub fn code_of(&mut self, glyph: &Glyph) -> u16 {
        let unused = || Used { codes: GlyphRemapper::new(), texts: BTreeMap::new() };
        let used = self.used.entry(glyph.face).or_insert_with(unused);
        let code = used.codes.remap(glyph.id);
        if !glyph.text.is_empty() {
            used.texts.entry(code).or_insert_with(|| glyph.text.clone());
        }
        code
    }

    pub fn embed(&self, file: &mut File) -> Result<Vec<(Name<'static>, Ref)>, BookError> {
        let mut fonts = Vec::new();
        for (&face, used) in &self.used {
            fonts.push((name_of(face), used.embed(self.typesetter.file(face), file)?));
        }
        Ok(fonts)
    }
}

impl Used {
    fn embed(&self, font: &FontFile, file: &mut File) -> Result<Ref, BookError> {
        let subset = font.subset(&self.codes)?;
        let is_true_type = !subset.starts_with(b"OTTO");
        let name = format!("{}+{}", tag_of(&subset), font.name());
        let name = Name(name.as_bytes());
        let descriptor = describe(font, name, &subset, is_true_type, file);

        let glyphs = file.new_id();
        file.add(glyphs, |chunk| {
            let mut glyphs = chunk.cid_font(glyphs);
            glyphs.subtype(if is_true_type { CidFontType::Type2 } else { CidFontType::Type0 });
            glyphs.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
            if is_true_type {
                glyphs.cid_to_gid_map_predefined(Name(b"Identity"));
            }
            let widths = self.codes.remapped_gids().map(|id| UNITS_PER_EM * font.advance(id));
            glyphs.widths().consecutive(0, widths);
        });

        let mut texts = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&code, text) in &self.texts {
            texts.pair_with_multiple(code, text.chars());
        }
        let texts = file.stream(&texts.finish(), |_| {});
        let id = file.new_id();
        file.add(id, |chunk| {
            let mut whole = chunk.type0_font(id);
            whole.base_font(name).encoding_predefined(Name(b"Identity-H"));
            whole.descendant_font(glyphs).to_unicode(texts);
        });
        Ok(id)
    }
}

fn describe(
    font: &FontFile,
    name: Name,
    subset: &[u8],
    is_true_type: bool,
    file: &mut File,
) -> Ref {
    /// PDF requires the width of a stem, but uses it only to replace a font that is not embedded.
    const USUAL_STEM: f32 = 80.0;
    let program = file.stream(subset, |stream| match is_true_type {
        true => _ = stream.pair(Name(b"Length1"), subset.len() as i32),
        false => _ = stream.pair(Name(b"Subtype"), Name(b"OpenType")),
    });
    let metrics = font.font.metrics();
    let bounds = metrics.bounds;
    let line = metrics.h_line().map(|line| [line.ascender, line.descender]);
    let [ascent, descent] = line.unwrap_or([bounds.y_max, bounds.y_min]);
    let capitals = metrics.cap_height.unwrap_or(ascent);
    let [left, bottom, right, top, ascent, descent, capitals] =
        [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max, ascent, descent, capitals]
            .map(|units| UNITS_PER_EM * font.in_ems(units.to_f64() as f32));

    let id = file.new_id();
    file.add(id, |chunk| {
        let mut descriptor = chunk.font_descriptor(id);
        descriptor.name(name).flags(FontFlags::SYMBOLIC).bbox(Rect::new(left, bottom, right, top));
        descriptor.italic_angle(0.0).ascent(ascent).descent(descent);
        descriptor.cap_height(capitals).stem_v(USUAL_STEM);
        if is_true_type {
            descriptor.font_file2(program)
        } else {
            descriptor.font_file3(program)
        };
    });
    id
}

/// Six capitals that tell this subset from others of the same font.
fn tag_of(subset: &[u8]) -> String {
    let mut checksum = flate2::Crc::new();
    checksum.update(subset);
    let letter = |place| char::from(b'A' + (checksum.sum() / 26_u32.pow(place) % 26) as u8);
    (0..6).map(letter).collect()
}
