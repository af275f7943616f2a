//! Lengths on paper, and the size of a page.

use super::BookError;
use ninefold_core::named::named_enum;
use std::str::FromStr;

named_enum! {
    /// A size of page that has a name.
    #[derive(Default)]
    Paper as "paper" {
        /// 210 × 297 mm.
        #[default]
        A4 = "a4",
        /// 8.5 × 11 inches.
        Letter = "letter",
        /// 148 × 210 mm.
        A5 = "a5",
    }
}

const INCH: f64 = 72.0;
const MILLIMETRE: f64 = INCH / 25.4;
/// Each unit in points.
const UNITS: [(&str, f64); 6] = [
    ("inches", INCH),
    ("inch", INCH),
    ("in", INCH),
    ("mm", MILLIMETRE),
    ("cm", 10.0 * MILLIMETRE),
    ("pt", 1.0),
];

/// PDF allows no longer side.
const LONGEST: f64 = 200.0 * INCH;
const SHORTEST_SIDE: f64 = 3.0 * INCH;

/// A length such as `0.5in`, `12mm`, `1.5cm` or `36pt`, to a hundredth of a point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Length(u32);

impl Length {
    fn of_points(points: f64) -> Self {
        Self((100.0 * points).round() as u32)
    }

    /// The length in points, of which an inch has 72.
    pub fn points(self) -> f32 {
        self.0 as f32 / 100.0
    }
}

/// The number, and the size of its unit in points if it has one.
fn split_unit(text: &str) -> Option<(f64, Option<f64>)> {
    let text = text.trim();
    let with_unit = UNITS.iter().find_map(|&(name, size)| Some((text.strip_suffix(name)?, size)));
    let (number, unit) = with_unit.unzip();
    Some((number.unwrap_or(text).trim().parse().ok()?, unit))
}

impl FromStr for Length {
    type Err = BookError;

    fn from_str(text: &str) -> Result<Self, BookError> {
        match split_unit(&text.to_lowercase()) {
            Some((0.0, None)) => Ok(Self(0)),
            Some((number, Some(unit))) if (0.0..=LONGEST).contains(&(number * unit)) => {
                Ok(Self::of_points(number * unit))
            }
            _ => Err(BookError::Measure("a length is a number and a unit, such as 0.5in or 12mm")),
        }
    }
}

/// The trim size of a book: the name of a [`Paper`], or a width and a height.
///
/// ```
/// let size: ninefold::render::PageSize = "6x9in".parse()?;
/// assert_eq!((size.width().points(), size.height().points()), (432.0, 648.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PageSize {
    width: Length,
    height: Length,
}

impl PageSize {
    /// From left to right.
    pub const fn width(self) -> Length {
        self.width
    }

    /// From top to bottom.
    pub const fn height(self) -> Length {
        self.height
    }

    fn of_points([width, height]: [f64; 2]) -> Self {
        Self { width: Length::of_points(width), height: Length::of_points(height) }
    }
}

impl From<Paper> for PageSize {
    fn from(paper: Paper) -> Self {
        Self::of_points(match paper {
            Paper::A4 => [210.0 * MILLIMETRE, 297.0 * MILLIMETRE],
            Paper::A5 => [148.0 * MILLIMETRE, 210.0 * MILLIMETRE],
            Paper::Letter => [8.5 * INCH, 11.0 * INCH],
        })
    }
}

/// The unit of the height serves for the width too, unless that has its own.
fn sides_in_points(text: &str) -> Option<[f64; 2]> {
    let (width, height) = text.split_once(['x', '×'])?;
    let (width, width_unit) = split_unit(width)?;
    let (height, unit) = split_unit(height)?;
    Some([width * width_unit.or(unit)?, height * unit?])
}

impl FromStr for PageSize {
    type Err = BookError;

    fn from_str(text: &str) -> Result<Self, BookError> {
        if let Ok(paper) = text.parse::<Paper>() {
            return Ok(paper.into());
        }
        let sides = sides_in_points(&text.to_lowercase()).ok_or(BookError::Measure(
            "a paper is a4, a5, letter, or a size with its unit, such as 6x9in or 150x230mm",
        ))?;
        if !sides.iter().all(|side| (SHORTEST_SIDE..=LONGEST).contains(side)) {
            return Err(BookError::Measure("each side of a page must be from 3 to 200 inches"));
        }
        Ok(Self::of_points(sides))
    }
}

impl<'de> serde::Deserialize<'de> for Length {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        ninefold_core::named::deserialize_text(deserializer)
    }
}

impl<'de> serde::Deserialize<'de> for PageSize {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        ninefold_core::named::deserialize_text(deserializer)
    }
}
