//! The shapes behind pencil marks, and the colours of steps.

use ninefold_core::ink::{Colour, Outline, Pen, Point, Primitive};

/// One hue in three strengths. The hues follow Okabe and Ito's set for colour-blind readers.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Hue {
    /// For a whole cell.
    pub pale: Colour,
    /// For a badge.
    pub light: Colour,
    /// For a line.
    pub dark: Colour,
}

const fn hue(pale: u32, light: u32, dark: u32) -> Hue {
    const fn colour(hex: u32) -> Colour {
        let [_, red, green, blue] = hex.to_be_bytes();
        [red, green, blue]
    }
    Hue { pale: colour(pale), light: colour(light), dark: colour(dark) }
}

pub(super) const BLUE: Hue = hue(0xdcecfb, 0xa5d3f7, 0x0062a3);
pub(super) const ORANGE: Hue = hue(0xffe6c7, 0xffc56b, 0xa85a00);
pub(super) const PURPLE: Hue = hue(0xf3dff0, 0xe2b0dc, 0x8c3a82);
pub(super) const TEAL: Hue = hue(0xd5f2e6, 0x8fdcc0, 0x00765a);
pub(super) const YELLOW: Hue = hue(0xf9f6c0, 0xf5ec62, 0x756c00);
pub(super) const SLATE: Hue = hue(0xe4e6ea, 0xc6cad1, 0x3d434d);
const RED: Hue = hue(0xffe3e0, 0xffc4c0, 0xc2261f);
const GREEN: Hue = hue(0xdcf5e2, 0xa9e8b8, 0x1c7c4a);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// A square with no border.
    Patch,
    /// A patch with a stroke through it.
    Struck,
    Square,
    Circle,
    /// A circle with a heavy border.
    Ring,
    Diamond,
    Hexagon,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Badge(pub Form, pub Hue);

impl Badge {
    pub const PATTERN: Self = Self(Form::Patch, Hue { light: [0xc4, 0xdb, 0xff], ..BLUE });
    pub const REMOVED: Self = Self(Form::Struck, RED);
    pub const PLACED: Self = Self(Form::Ring, GREEN);
    /// What a chain's statement comes to, once its first is supposed.
    pub const TRUE: Self = Self(Form::Circle, BLUE);
    pub const FALSE: Self = Self(Form::Square, ORANGE);

    /// `pitch` is the distance between pencil marks.
    pub fn at(self, spot: Point, pitch: f32) -> Vec<Primitive> {
        let Self(form, Hue { light, dark, .. }) = self;
        let bordered = |outline: Outline, width: f32| {
            vec![outline.filled_and_stroked(light, Pen::new(width * pitch, dark))]
        };
        let polygon = |corners: &[(f32, f32)]| {
            Outline::Closed(corners.iter().map(|&(x, y)| spot + Point(x, y) * pitch).collect())
        };
        let patch = Outline::square(spot, 0.96 * pitch).filled(light);
        match form {
            Form::Patch => vec![patch],
            Form::Struck => {
                let reach = Point(0.42, -0.42) * pitch;
                let stroke = Outline::Open(vec![spot - reach, spot + reach]);
                vec![patch, stroke.stroked(Pen::new(pitch / 12.0, dark))]
            }
            Form::Square => bordered(Outline::square(spot, 0.84 * pitch), 0.05),
            Form::Circle => bordered(Outline::circle(spot, 0.46 * pitch), 0.05),
            Form::Ring => bordered(Outline::circle(spot, 0.5 * pitch), 0.13),
            Form::Diamond => bordered(polygon(&DIAMOND), 0.05),
            Form::Hexagon => bordered(polygon(&HEXAGON), 0.05),
        }
    }
}

const DIAMOND: [(f32, f32); 4] = [(0.0, -0.6), (0.56, 0.0), (0.0, 0.6), (-0.56, 0.0)];
const HEXAGON: [(f32, f32); 6] =
    [(-0.27, -0.45), (0.27, -0.45), (0.52, 0.0), (0.27, 0.45), (-0.27, 0.45), (-0.52, 0.0)];

/// A band with round ends that joins the spots by short stretches.
pub(super) fn band(spots: &[Point], width: f32, fill: Colour, border: Colour) -> Vec<Primitive> {
    let mut joined: Vec<Point> = spots.iter().copied().take(1).collect();
    let mut stretches = Vec::new();
    for &spot in spots {
        let distance = |other: &&Point| (**other - spot).length();
        let nearest = joined.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        stretches.extend(nearest.map(|&nearest| Outline::Open(vec![nearest, spot])));
        joined.push(spot);
    }
    // A narrower stroke over a wider one leaves a border.
    let pens = [Pen::new(width, border), Pen::new(0.88 * width, fill)];
    let stroke_all = |pen| stretches.iter().map(move |stretch| stretch.clone().stroked(pen));
    pens.into_iter().flat_map(stroke_all).collect()
}
