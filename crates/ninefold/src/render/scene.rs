//! The few things that a picture is made of. Units are points, and y grows downwards.

pub(super) use crate::ink::{Colour, GREY, INK, Point};
use crate::ink::{Outline, Pen, Primitive};

pub(super) const HAIRLINE: Colour = [0x9a, 0xa0, 0xa9];
pub(super) const PALE: Colour = [0xd5, 0xd8, 0xdd];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Font {
    pub size: f32,
    pub is_bold: bool,
    pub colour: Colour,
    pub align: Align,
}

impl Font {
    pub const fn new(size: f32, colour: Colour) -> Self {
        Self { size, is_bold: false, colour, align: Align::Left }
    }

    pub const fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Exact for ASCII in plain Helvetica and for digits in bold, and close for the rest.
    pub fn width(self, text: &str) -> f32 {
        let thousandths = |c: char| match (
            WIDTHS.get((c as usize).wrapping_sub(32)),
            self.is_bold && c.is_alphabetic(),
        ) {
            (Some(&width), true) => f32::from(width) + if c.is_lowercase() { 40.0 } else { 15.0 },
            (Some(&width), false) => f32::from(width),
            (None, _) => {
                if c.is_lowercase() {
                    570.0
                } else {
                    720.0
                }
            }
        };
        text.chars().map(thousandths).sum::<f32>() * self.size / 1000.0
    }

    /// The same font, smaller if the text would not fit.
    pub fn fitted(self, text: &str, width: f32) -> Self {
        Self { size: self.size * (width / self.width(text)).min(1.0), ..self }
    }

    /// Breaks text at spaces and line ends.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for paragraph in text.lines() {
            lines.push(String::new());
            for word in paragraph.split_whitespace() {
                match lines.last_mut() {
                    Some(line) if line.is_empty() => *line += word,
                    Some(line)
                        if self.width(line) + self.width(" ") + self.width(word) <= width =>
                    {
                        *line += &format!(" {word}")
                    }
                    _ => lines.push(word.to_owned()),
                }
            }
        }
        lines
    }
}

/// Helvetica's widths from the space to the tilde, in thousandths of its size.
const WIDTHS: [u16; 95] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Drawing {
    Line {
        from: Point,
        to: Point,
        width: f32,
        colour: Colour,
    },
    Rectangle {
        corner: Point,
        size: Point,
        colour: Colour,
    },
    Shape {
        outline: Outline,
        fill: Option<Colour>,
        pen: Option<Pen>,
    },
    /// `at` is on the baseline.
    Text {
        at: Point,
        text: String,
        font: Font,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Scene {
    pub size: Point,
    pub marks: Vec<Drawing>,
}

impl Scene {
    pub const fn new(size: Point) -> Self {
        Self { size, marks: Vec::new() }
    }

    pub fn line(&mut self, from: Point, to: Point, width: f32, colour: Colour) {
        self.marks.push(Drawing::Line { from, to, width, colour });
    }

    pub fn square(&mut self, centre: Point, side: f32, colour: Colour) {
        let corner = Point(centre.0 - side / 2.0, centre.1 - side / 2.0);
        self.marks.push(Drawing::Rectangle { corner, size: Point(side, side), colour });
    }

    pub fn text(&mut self, at: Point, text: &str, font: Font) {
        self.marks.push(Drawing::Text { at, text: text.to_owned(), font });
    }

    /// Digits and capitals are about 0.71 of the size high.
    pub fn centred(&mut self, centre: Point, text: &str, font: Font) {
        self.text(Point(centre.0, centre.1 + 0.355 * font.size), text, font.aligned(Align::Centre));
    }

    /// Adds primitives, enlarged by `scale` and with their zero at `origin`.
    pub fn place(&mut self, primitives: &[Primitive], origin: Point, scale: f32) {
        for primitive in primitives {
            match primitive.placed(origin, scale) {
                Primitive::Shape { outline, fill, pen } => {
                    self.marks.push(Drawing::Shape { outline, fill, pen });
                }
                Primitive::Text { centre, text, size, room, colour } => {
                    self.centred(centre, &text, Font::new(size, colour).fitted(&text, room));
                }
            }
        }
    }
}
