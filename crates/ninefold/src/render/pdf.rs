//! Scenes as PDF pages, in Helvetica, which every reader has. The same book gives the same bytes.

use super::scene::{Align, Colour, Drawing, Scene};
use encoding_rs::WINDOWS_1252;
use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};
use std::io::Write;

const FONTS: [(Name, Name); 2] =
    [(Name(b"R"), Name(b"Helvetica")), (Name(b"B"), Name(b"Helvetica-Bold"))];

/// A character's code in the fonts, if they have it.
pub(super) fn encode(c: char) -> Option<u8> {
    let text = c.to_string();
    let (bytes, _, is_missing) = WINDOWS_1252.encode(&text);
    bytes.first().copied().filter(|_| !is_missing && !c.is_control())
}

pub(super) fn write(title: &str, scenes: &[Scene]) -> Vec<u8> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let [catalog, tree, info, plain, bold] = std::array::from_fn(|_| next.bump());
    let pages: Vec<Ref> = scenes.iter().map(|_| next.bump()).collect();
    pdf.catalog(catalog).pages(tree);
    pdf.pages(tree).kids(pages.iter().copied()).count(pages.len() as i32);
    pdf.document_info(info).title(TextStr(title)).producer(TextStr("ninefold"));
    for (id, (_, name)) in [plain, bold].into_iter().zip(FONTS) {
        pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    for (scene, &id) in scenes.iter().zip(&pages) {
        let (contents, drawing) = (next.bump(), draw(scene));
        let mut page = pdf.page(id);
        page.parent(tree)
            .media_box(Rect::new(0.0, 0.0, scene.size.0, scene.size.1))
            .contents(contents);
        page.resources().fonts().pair(FONTS[0].0, plain).pair(FONTS[1].0, bold);
        drop(page);
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        match encoder.write_all(&drawing).and_then(|()| encoder.finish()) {
            Ok(packed) => _ = pdf.stream(contents, &packed).filter(Filter::FlateDecode),
            Err(_) => _ = pdf.stream(contents, &drawing),
        }
    }
    pdf.finish()
}

fn draw(scene: &Scene) -> Vec<u8> {
    let (mut content, height) = (Content::new(), scene.size.1);
    let channels = |colour: Colour| colour.map(|channel| f32::from(channel) / 255.0);
    for mark in &scene.marks {
        match *mark {
            Drawing::Line { from, to, width, colour, is_dashed } => {
                let ([red, green, blue], dashes) =
                    (channels(colour), if is_dashed { &[4.0, 3.0][..] } else { &[] });
                content
                    .set_stroke_rgb(red, green, blue)
                    .set_line_width(width)
                    .set_dash_pattern(dashes.iter().copied(), 0.0);
                content.move_to(from.0, height - from.1).line_to(to.0, height - to.1).stroke();
            }
            Drawing::Rectangle { corner, size, colour } => {
                let [red, green, blue] = channels(colour);
                content
                    .set_fill_rgb(red, green, blue)
                    .rect(corner.0, height - corner.1 - size.1, size.0, size.1)
                    .fill_nonzero();
            }
            Drawing::Text { at, ref text, font } => {
                let share_before = match font.align {
                    Align::Left => 0.0,
                    Align::Centre => 0.5,
                    Align::Right => 1.0,
                };
                let ([red, green, blue], bytes) =
                    (channels(font.colour), text.chars().filter_map(encode).collect::<Vec<_>>());
                content
                    .set_fill_rgb(red, green, blue)
                    .begin_text()
                    .set_font(FONTS[usize::from(font.is_bold)].0, font.size);
                content
                    .next_line(at.0 - share_before * font.width(text), height - at.1)
                    .show(Str(&bytes))
                    .end_text();
            }
        }
    }
    content.finish().to_vec()
}
