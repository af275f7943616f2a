//! A scene as SVG. Text is drawn as outlines, so that it looks the same whatever fonts the viewer
//! has. An unseen copy lies over them, to be searched, copied and read aloud.

use super::Book;
use super::scene::{Align, Drawing, Font, Point, Scene};
use super::typesetter::{Face, Typesetter};
use harfrust::font::glyph::outline::SvgSink;
use ninefold_core::escape::xml_text;
use ninefold_core::ink::{Outline, Pen, hex};
use std::collections::BTreeSet;

/// Glyphs are defined at this size.
const UNITS_PER_EM: f32 = 1000.0;

/// Two decimals at most, and none that are zero.
fn short(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}

/// The element's name, and the attributes that give its form.
fn form(outline: &Outline) -> String {
    let path = |points: &[Point], end: &str| {
        let points: Vec<String> =
            points.iter().map(|at| format!("{} {}", short(at.0), short(at.1))).collect();
        format!(r#"path d="M{}{end}""#, points.join("L"))
    };
    match *outline {
        Outline::Open(ref points) => path(points, ""),
        Outline::Closed(ref points) => path(points, "Z"),
        Outline::Circle { centre, radius } => {
            let [x, y, radius] = [centre.0, centre.1, radius].map(short);
            format!(r#"circle cx="{x}" cy="{y}" r="{radius}""#)
        }
    }
}

fn stroke(pen: Pen) -> String {
    let colour = hex(pen.colour);
    let width = short(pen.width);
    let mut attributes =
        format!(r#" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round""#);
    if pen.has_round_ends() {
        attributes += r#" stroke-linecap="round""#;
    }
    if let Some([dash, gap]) = pen.dashes {
        // The gap takes up the dash's rounding, which would add up along a path.
        let gap = ((dash + gap - short(dash)) * 1000.0).round() / 1000.0;
        let [dash, offset] = [dash, dash / 2.0].map(short);
        attributes += &format!(r#" stroke-dasharray="{dash} {gap}" stroke-dashoffset="{offset}""#);
    }
    attributes
}

fn element(mark: &Drawing, lettering: &mut Lettering) -> String {
    match *mark {
        Drawing::Line { from, to, width, colour } => {
            let [x1, y1, x2, y2, width] = [from.0, from.1, to.0, to.1, width].map(short);
            format!(
                r#"<path d="M{x1} {y1}L{x2} {y2}" stroke="{}" stroke-width="{width}"/>"#,
                hex(colour)
            )
        }
        Drawing::Rectangle { corner, size, colour } => {
            let [x, y, width, height] = [corner.0, corner.1, size.0, size.1].map(short);
            format!(
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{}"/>"#,
                hex(colour)
            )
        }
        Drawing::Shape { ref outline, fill, pen } => {
            let fill = fill.map_or_else(|| "none".to_owned(), hex);
            format!(r#"<{} fill="{fill}"{}/>"#, form(outline), pen.map(stroke).unwrap_or_default())
        }
        Drawing::Text { at, ref text, font } => lettering.elements(at, text, font),
    }
}

struct Lettering<'a> {
    typesetter: &'a Typesetter<'a>,
    used: BTreeSet<(Face, u16)>,
}

impl Lettering<'_> {
    /// A page may hold several pictures, and so a name must mean the same glyph in all.
    fn name(&self, face: Face, id: u16) -> String {
        match face {
            Face::Regular => format!("nf-r{id}"),
            Face::Bold => format!("nf-b{id}"),
            Face::Own => format!("nf-{}-{id}", self.typesetter.file(face).name()),
        }
    }

    fn elements(&mut self, anchor: Point, text: &str, font: Font) -> String {
        let line = self.typesetter.set(text, font);
        if !line.is_complete() {
            // Only the viewer's fonts may have these characters.
            return text_element(anchor, text, font, "");
        }
        let [x, y] = [line.start(anchor, font).0, anchor.1].map(short);
        let (colour, scale) = (hex(font.colour), short(font.size) / UNITS_PER_EM);
        let mut group =
            format!(r#"<g fill="{colour}" transform="translate({x} {y}) scale({scale:.5})">"#);
        for glyph in line.glyphs.iter().filter(|glyph| glyph.text != " ") {
            self.used.insert((glyph.face, glyph.id));
            group += &format!(r##"<use xlink:href="#{}""##, self.name(glyph.face, glyph.id));
            for (axis, ems) in [("x", glyph.at.0), ("y", glyph.at.1)] {
                if ems != 0.0 {
                    group += &format!(r#" {axis}="{}""#, (ems * UNITS_PER_EM).round());
                }
            }
            group += "/>";
        }
        format!("{group}</g>\n{}", text_element(anchor, text, font, r#" fill-opacity="0""#))
    }

    fn definitions(&self) -> String {
        let definition = |&(face, id): &(Face, u16)| {
            let file = self.typesetter.file(face);
            let mut path = SvgSink::new();
            file.trace(id, &mut path);
            let (name, scale) = (self.name(face, id), file.in_ems(UNITS_PER_EM));
            format!(
                "<path id=\"{name}\" transform=\"scale({scale:.4} -{scale:.4})\" d=\"{path}\"/>\n"
            )
        };
        self.used.iter().map(definition).collect()
    }
}

fn text_element(at: Point, text: &str, font: Font, opacity: &str) -> String {
    let [x, y, size] = [at.0, at.1, font.size].map(short);
    let anchor = match font.align {
        Align::Left => "",
        Align::Centre => r#" text-anchor="middle""#,
        Align::Right => r#" text-anchor="end""#,
    };
    let weight = if font.is_bold { r#" font-weight="bold""# } else { "" };
    format!(
        r#"<text x="{x}" y="{y}" font-size="{size}" fill="{}"{weight}{anchor}{opacity}>{}</text>"#,
        hex(font.colour),
        xml_text(text)
    )
}

pub(super) fn write(book: &Book, scene: &Scene, typesetter: &Typesetter) -> String {
    let Point(width, height) = scene.size;
    let mut lettering = Lettering { typesetter, used: BTreeSet::new() };
    let elements: String =
        scene.marks.iter().map(|mark| element(mark, &mut lettering) + "\n").collect();
    let ground =
        if book.is_plain { "" } else { "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n" };
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"'Noto Sans', sans-serif\" role=\"img\">\n<title>{}</title>\n\
         <defs>\n{}</defs>\n{ground}{elements}</svg>\n",
        xml_text(book.heading()),
        lettering.definitions()
    )
}
