//! A scene as pixels.

use super::BookError;
use super::scene::{Colour, Drawing, Font, Point, Scene};
use super::typesetter::Typesetter;
use harfrust::font::glyph::outline::PathSink;
use ninefold_core::ink::{Outline, Pen};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash,
    Transform,
};

const POINTS_PER_INCH: f32 = 72.0;
const INCHES_PER_METRE: f32 = 39.370_08;
const USUAL_DOTS_PER_INCH: f32 = 300.0;
/// A larger sheet gets fewer dots to the inch, unless their number was asked for.
const USUAL_MOST_PIXELS: f32 = 25e6;
const MOST_MEGAPIXELS: u32 = 100;

pub(super) fn write(
    scene: &Scene,
    typesetter: &Typesetter,
    dots_per_inch: Option<u32>,
    is_clear: bool,
) -> Result<Vec<u8>, BookError> {
    let square_inches = scene.size.0 * scene.size.1 / (POINTS_PER_INCH * POINTS_PER_INCH);
    let fitting = (USUAL_MOST_PIXELS / square_inches).sqrt().floor();
    let usual = fitting.clamp(POINTS_PER_INCH, USUAL_DOTS_PER_INCH);
    let dots = dots_per_inch.map_or(usual, |dots| dots.max(1) as f32);
    let too_large = BookError::TooManyPixels(MOST_MEGAPIXELS);
    if square_inches * dots * dots > MOST_MEGAPIXELS as f32 * 1e6 {
        return Err(too_large);
    }

    let scale = dots / POINTS_PER_INCH;
    let [width, height] = [scene.size.0, scene.size.1].map(|side| (side * scale).ceil() as u32);
    let mut pixmap = Pixmap::new(width, height).ok_or(too_large)?;
    if !is_clear {
        pixmap.fill(Color::WHITE);
    }
    let mut canvas = Canvas { pixmap, to_pixels: Transform::from_scale(scale, scale) };
    for mark in &scene.marks {
        canvas.draw(mark, typesetter);
    }
    Ok(encode(canvas.pixmap, dots).expect("a picture of this size can be encoded in memory"))
}

/// The file says how large the picture is, so that a layout program places it at that size.
fn encode(pixmap: Pixmap, dots_per_inch: f32) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    let per_metre = (dots_per_inch * INCHES_PER_METRE).round() as u32;
    let unit = png::Unit::Meter;
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit }));
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixmap.take_demultiplied())?;
    writer.finish()?;
    Ok(bytes)
}

struct Canvas {
    pixmap: Pixmap,
    to_pixels: Transform,
}

impl Canvas {
    fn draw(&mut self, mark: &Drawing, typesetter: &Typesetter) {
        match *mark {
            Drawing::Line { from, to, width, colour } => {
                let stroke = Stroke { width, ..Stroke::default() };
                self.stroke(&Outline::Open(vec![from, to]), &stroke, colour);
            }
            Drawing::Rectangle { corner, size, colour } => {
                let outline = Outline::rectangle(corner + size * 0.5, size);
                self.fill(path_of(&outline), colour, self.to_pixels);
            }
            Drawing::Shape { ref outline, fill, pen } => {
                if let Some(colour) = fill {
                    self.fill(path_of(outline), colour, self.to_pixels);
                }
                if let Some(pen) = pen {
                    self.stroke(outline, &stroke_of(pen), pen.colour);
                }
            }
            Drawing::Text { at, ref text, font } => self.write(at, text, font, typesetter),
        }
    }

    fn write(&mut self, anchor: Point, text: &str, font: Font, typesetter: &Typesetter) {
        let line = typesetter.set(text, font);
        for glyph in &line.glyphs {
            let file = typesetter.file(glyph.face);
            let mut path = GlyphPath(PathBuilder::new());
            file.trace(glyph.id, &mut path);
            let Point(x, y) = line.start(anchor, font) + glyph.at * font.size;
            let scale = file.in_ems(font.size);
            let to_pixels = self.to_pixels.pre_translate(x, y).pre_scale(scale, -scale);
            self.fill(path.0.finish(), font.colour, to_pixels);
        }
    }

    fn fill(&mut self, path: Option<Path>, colour: Colour, to_pixels: Transform) {
        if let Some(path) = path {
            self.pixmap.fill_path(&path, &paint(colour), FillRule::Winding, to_pixels, None);
        }
    }

    fn stroke(&mut self, outline: &Outline, stroke: &Stroke, colour: Colour) {
        if let Some(path) = path_of(outline) {
            self.pixmap.stroke_path(&path, &paint(colour), stroke, self.to_pixels, None);
        }
    }
}

fn paint([red, green, blue]: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn stroke_of(pen: Pen) -> Stroke {
    Stroke {
        width: pen.width,
        line_cap: if pen.has_round_ends() { LineCap::Round } else { LineCap::Butt },
        line_join: LineJoin::Round,
        dash: pen.dashes.and_then(|[dash, gap]| StrokeDash::new(vec![dash, gap], dash / 2.0)),
        ..Stroke::default()
    }
}

/// `None` if there is nothing to draw.
fn path_of(outline: &Outline) -> Option<Path> {
    let points = match outline {
        Outline::Open(points) | Outline::Closed(points) => points,
        Outline::Circle { centre, radius } => {
            return PathBuilder::from_circle(centre.0, centre.1, *radius);
        }
    };
    let (first, rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(first.0, first.1);
    rest.iter().for_each(|at| path.line_to(at.0, at.1));
    if matches!(outline, Outline::Closed(_)) {
        path.close();
    }
    path.finish()
}

struct GlyphPath(PathBuilder);

impl PathSink for GlyphPath {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
