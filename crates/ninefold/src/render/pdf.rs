//! Scenes as PDF pages, in Helvetica, which every reader has. The same book gives the same bytes.

use super::scene::{Align, Colour, Drawing, Point, Scene};
use crate::ink::{Outline, Pen};
use encoding_rs::WINDOWS_1252;
use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};
use std::io::Write;
use std::sync::LazyLock;

const FONTS: [(Name, Name); 2] =
    [(Name(b"R"), Name(b"Helvetica")), (Name(b"B"), Name(b"Helvetica-Bold"))];

/// A character's code in the fonts, if they have it.
pub(super) fn encode(c: char) -> Option<u8> {
    // Asking the library to encode would bring in its tables for Chinese and Japanese.
    static CHARACTERS: LazyLock<Vec<char>> = LazyLock::new(|| {
        let codes: Vec<u8> = (0..=u8::MAX).collect();
        WINDOWS_1252.decode_without_bom_handling(&codes).0.chars().collect()
    });
    let code = (0..=u8::MAX).zip(CHARACTERS.iter()).find(|&(_, &own)| own == c);
    code.map(|(code, _)| code).filter(|_| !c.is_control())
}

/// The text with each character that the fonts lack given by its number, as `[U+2265]`.
pub(super) fn spelled_out(text: &str) -> String {
    let shown = |c: char| match encode(c) {
        Some(_) => c.to_string(),
        None => format!("[U+{:04X}]", u32::from(c)),
    };
    text.chars().map(shown).collect()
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
    for mark in &scene.marks {
        match *mark {
            Drawing::Line { from, to, width, colour } => {
                let [red, green, blue] = channels(colour);
                content
                    .set_stroke_rgb(red, green, blue)
                    .set_line_width(width)
                    .set_dash_pattern([], 0.0);
                content.move_to(from.0, height - from.1).line_to(to.0, height - to.1).stroke();
            }
            Drawing::Rectangle { corner, size, colour } => {
                let [red, green, blue] = channels(colour);
                content
                    .set_fill_rgb(red, green, blue)
                    .rect(corner.0, height - corner.1 - size.1, size.0, size.1)
                    .fill_nonzero();
            }
            Drawing::Shape { ref outline, fill, pen } => {
                draw_shape(&mut content, &flipped(outline, height), fill, pen);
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

fn channels(colour: Colour) -> [f32; 3] {
    colour.map(|channel| f32::from(channel) / 255.0)
}

/// In PDF, y grows upwards.
fn flipped(outline: &Outline, height: f32) -> Outline {
    let flip = |at: &Point| Point(at.0, height - at.1);
    match outline {
        Outline::Open(points) => Outline::Open(points.iter().map(flip).collect()),
        Outline::Closed(points) => Outline::Closed(points.iter().map(flip).collect()),
        Outline::Circle { centre, radius } => Outline::circle(flip(centre), *radius),
    }
}

fn draw_shape(content: &mut Content, outline: &Outline, fill: Option<Colour>, pen: Option<Pen>) {
    content.save_state();
    if let Some([red, green, blue]) = fill.map(channels) {
        content.set_fill_rgb(red, green, blue);
    }
    if let Some(pen) = pen {
        let [red, green, blue] = channels(pen.colour);
        let cap = if pen.has_round_ends() { LineCapStyle::RoundCap } else { LineCapStyle::ButtCap };
        let offset = pen.dashes.map_or(0.0, |[dash, _]| dash / 2.0);
        content
            .set_stroke_rgb(red, green, blue)
            .set_line_width(pen.width)
            .set_line_cap(cap)
            .set_line_join(LineJoinStyle::RoundJoin)
            .set_dash_pattern(pen.dashes.into_iter().flatten(), offset);
    }
    match outline {
        Outline::Open(points) => trace_points(content, points),
        Outline::Closed(points) => {
            trace_points(content, points);
            content.close_path();
        }
        Outline::Circle { centre, radius } => trace_circle(content, *centre, *radius),
    }
    match (fill, pen) {
        (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
        (Some(_), None) => content.fill_nonzero(),
        (None, _) => content.stroke(),
    };
    content.restore_state();
}

fn trace_points(content: &mut Content, points: &[Point]) {
    for (index, at) in points.iter().enumerate() {
        if index == 0 {
            content.move_to(at.0, at.1)
        } else {
            content.line_to(at.0, at.1)
        };
    }
}

/// PDF has no circles, so each quarter is a Bézier curve.
fn trace_circle(content: &mut Content, centre: Point, radius: f32) {
    /// How far the control points are from the ends, for a radius of 1.
    const HANDLE: f32 = 0.5523;
    let mut from = Point(radius, 0.0);
    content.move_to(centre.0 + radius, centre.1);
    for _ in 0..4 {
        let to = from.turned();
        let [first, second, end] =
            [from + to * HANDLE, to + from * HANDLE, to].map(|at| centre + at);
        content.cubic_to(first.0, first.1, second.0, second.1, end.0, end.1);
        from = to;
    }
    content.close_path();
}
