//! Paths, circles and short texts: what every rule's drawing comes down to, in any format.
//! They have no unit of their own. x grows to the right, and y downwards.

use std::ops::{Add, Mul, Sub};

pub type Colour = [u8; 3];

pub const INK: Colour = [0x16, 0x1a, 0x22];
pub const GREY: Colour = [0x66, 0x6d, 0x78];
pub const WHITE: Colour = [0xff, 0xff, 0xff];

pub fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The width of a clue, without the font, which the page does not load. It is exact for digits.
pub fn width_in_ems(text: &str) -> f32 {
    let width_of = |c: char| match c {
        ' ' => 0.26,
        _ if c.is_uppercase() => 0.65,
        _ => 0.572,
    };
    text.chars().map(width_of).sum()
}

/// A place, or the way from one place to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point(pub f32, pub f32);

impl Point {
    pub const ZERO: Self = Self(0.0, 0.0);

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn dot(self, other: Self) -> f32 {
        self.0 * other.0 + self.1 * other.1
    }

    /// The same direction with a length of 1. Zero stays zero.
    pub fn unit(self) -> Self {
        if self == Self::ZERO { self } else { self * (1.0 / self.length()) }
    }

    /// A quarter turn clockwise.
    pub const fn turned(self) -> Self {
        Self(-self.1, self.0)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

/// How a line is drawn. Its corners are round, and so are its ends unless it is dashed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub width: f32,
    pub colour: Colour,
    /// The lengths of a dash and of a gap. A path starts in the middle of a dash, and a dash of no
    /// length is a dot.
    pub dashes: Option<[f32; 2]>,
}

impl Pen {
    pub const fn new(width: f32, colour: Colour) -> Self {
        Self { width, colour, dashes: None }
    }

    pub const fn dashed(self, dash: f32, gap: f32) -> Self {
        Self { dashes: Some([dash, gap]), ..self }
    }

    pub const fn dotted(self, spacing: f32) -> Self {
        self.dashed(0.0, spacing)
    }

    pub fn has_round_ends(self) -> bool {
        self.dashes.is_none_or(|[dash, _]| dash == 0.0)
    }

    fn scaled(self, scale: f32) -> Self {
        let dashes = self.dashes.map(|lengths| lengths.map(|length| length * scale));
        Self { width: self.width * scale, dashes, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    Open(Vec<Point>),
    Closed(Vec<Point>),
    Circle { centre: Point, radius: f32 },
}

impl Outline {
    pub const fn circle(centre: Point, radius: f32) -> Self {
        Self::Circle { centre, radius }
    }

    pub fn rectangle(centre: Point, size: Point) -> Self {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        Self::Closed(corners.map(|(x, y)| centre + Point(x * size.0, y * size.1)).into())
    }

    pub fn square(centre: Point, side: f32) -> Self {
        Self::rectangle(centre, Point(side, side))
    }

    /// A `>` whose tip points in `direction`. Its arms end `length` behind the tip.
    pub fn chevron(tip: Point, direction: Point, length: f32, width: f32) -> Self {
        let back = tip - direction.unit() * length;
        let aside = direction.unit().turned() * (width / 2.0);
        Self::Open(vec![back + aside, tip, back - aside])
    }

    pub const fn stroked(self, pen: Pen) -> Primitive {
        Primitive::Shape { outline: self, fill: None, pen: Some(pen) }
    }

    pub const fn filled(self, colour: Colour) -> Primitive {
        Primitive::Shape { outline: self, fill: Some(colour), pen: None }
    }

    pub const fn filled_and_stroked(self, colour: Colour, pen: Pen) -> Primitive {
        Primitive::Shape { outline: self, fill: Some(colour), pen: Some(pen) }
    }

    fn placed(&self, origin: Point, scale: f32) -> Self {
        let place = |points: &[Point]| points.iter().map(|&at| origin + at * scale).collect();
        match *self {
            Self::Open(ref points) => Self::Open(place(points)),
            Self::Closed(ref points) => Self::Closed(place(points)),
            Self::Circle { centre, radius } => {
                Self::circle(origin + centre * scale, radius * scale)
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Primitive {
    Shape {
        outline: Outline,
        fill: Option<Colour>,
        pen: Option<Pen>,
    },
    /// It is set smaller if it would be wider than `room`.
    Text {
        centre: Point,
        text: String,
        size: f32,
        room: f32,
        colour: Colour,
    },
}

impl Primitive {
    /// Black text.
    pub fn text(centre: Point, text: impl ToString, size: f32, room: f32) -> Self {
        Self::coloured_text(centre, text, size, room, INK)
    }

    pub fn coloured_text(
        centre: Point,
        text: impl ToString,
        size: f32,
        room: f32,
        colour: Colour,
    ) -> Self {
        Self::Text { centre, text: text.to_string(), size, room, colour }
    }

    /// Enlarged by `scale`, and then moved so that its zero is at `origin`.
    pub fn placed(&self, origin: Point, scale: f32) -> Self {
        match *self {
            Self::Shape { ref outline, fill, pen } => Self::Shape {
                outline: outline.placed(origin, scale),
                fill,
                pen: pen.map(|pen| pen.scaled(scale)),
            },
            Self::Text { centre, ref text, size, room, colour } => {
                let centre = origin + centre * scale;
                Self::coloured_text(centre, text, size * scale, room * scale, colour)
            }
        }
    }
}
