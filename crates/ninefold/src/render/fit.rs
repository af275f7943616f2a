//! How many boards a page of a book takes, and how large, once their sentences have room.

use super::legend::{self, Row};
use super::plate::Plate;
use super::scene::Point;

pub(super) const GUTTER: f32 = 28.0;

/// Columns and rows.
pub(super) type Arrangement = (usize, usize);

/// Those that can be asked for, from the fullest page down.
pub(super) const ARRANGEMENTS: [Arrangement; 4] = [(2, 3), (2, 2), (1, 2), (1, 1)];

/// The measures that all the boards of a page share.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub columns: usize,
    pub rows: usize,
    /// The size of the text above a board.
    pub heading: f32,
    /// The side of a board, with its outside clues.
    pub size: f32,
    /// The width of a board's sentences. It is at least `size`.
    pub width: f32,
    /// The height of the tallest sentences.
    pub legend_height: f32,
}

impl Fit {
    /// For boards with nothing under them, in an area of this size.
    pub fn largest(area: Point, (columns, rows): Arrangement) -> Self {
        let heading = if columns > 2 { 8.5 } else { 12.0 };
        let mut fit = Self { columns, rows, heading, size: 0.0, width: 0.0, legend_height: 0.0 };
        let slot = fit.slot(area);
        fit.size = slot.0.min(slot.1);
        fit.width = fit.size;
        fit
    }

    /// For the first plates. If their rules need the room, the page takes fewer than `most` has
    /// slots for. `None` means that even the first alone needs more than a page.
    pub fn of_page(area: Point, most: Arrangement, plates: &[Plate]) -> Option<Self> {
        let fewer = ARRANGEMENTS.into_iter().filter(|other| other.0 * other.1 < most.0 * most.1);
        let mut arrangements = std::iter::once(most).chain(fewer);
        arrangements.find_map(|arrangement| Self::largest(area, arrangement).shrunk(area, plates))
    }

    /// For one board whose sentences run on to the next page.
    pub fn overflowing(area: Point) -> Self {
        let largest = Self::largest(area, (1, 1));
        let size = 0.8 * largest.size;
        Self { size, legend_height: largest.slot(area).1 - size, ..largest }
    }

    pub const fn slots(self) -> usize {
        self.columns * self.rows
    }

    pub fn legend_rows(self, plate: &Plate) -> Vec<Row<'_>> {
        let font_size = match self.slots() {
            1 => 11.0,
            2 => 9.5,
            4 => 8.5,
            _ => 7.5,
        };
        plate.legend.rows(font_size, self.width)
    }

    /// The room for a board and its sentences.
    fn slot(self, area: Point) -> Point {
        let width = (area.0 - GUTTER * (self.columns - 1) as f32) / self.columns as f32;
        Point(width, area.1 / self.rows as f32 - 2.0 * self.heading - 14.0)
    }

    /// Sentences look best as wide as their board. They spread only to keep it from getting small.
    fn shrunk(self, area: Point, plates: &[Plate]) -> Option<Self> {
        let slot = self.slot(area);
        let sizes = |least: u8| (least..=20).rev().map(|part| self.size * (f32::from(part) / 20.0));
        let narrow = sizes(16).map(|size| Self { size, width: size, ..self });
        let wide = sizes(14).map(|size| Self { size, width: slot.0, ..self });
        narrow.chain(wide).find_map(|fit| {
            let on_page = plates.iter().take(self.slots());
            if on_page.clone().any(|plate| plate.is_cramped(fit.size)) {
                return None;
            }
            let heights = on_page.map(|plate| legend::height(&fit.legend_rows(plate)));
            let legend_height = heights.fold(0.0, f32::max);
            (fit.size + legend_height <= slot.1).then_some(Self { legend_height, ..fit })
        })
    }
}
