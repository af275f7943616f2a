//! Symbols in cells, between them and on their corners.

use super::{Artwork, Item};
use ninefold_core::grid::Cell;
use ninefold_core::ink::{GREY, Outline, Pen, Point, Primitive};
use ninefold_core::rules::decoration::{Decoration, Place, centre};
use ninefold_core::rules::geometry::share_a_side;
use std::collections::BTreeMap;

pub(super) fn draw_under_lines(items: &[Item], artwork: &mut Artwork) {
    for item in items {
        if let Decoration::Symbol { place: Place::Under(cell), parts } = &item.decoration {
            artwork.under_grid.extend(placed(parts, centre(*cell), 1.0));
        }
    }
}

pub(super) fn draw_over_lines(items: &[Item], artwork: &mut Artwork) {
    let mut between: BTreeMap<[Cell; 2], Vec<&[Primitive]>> = BTreeMap::new();
    let mut corners: BTreeMap<Cell, Vec<&[Primitive]>> = BTreeMap::new();
    for item in items {
        let Decoration::Symbol { place, parts } = &item.decoration else { continue };
        let sharing = match *place {
            Place::Between([a, b]) => between.entry([a.min(b), a.max(b)]).or_default(),
            Place::Corner(cell) => corners.entry(cell).or_default(),
            Place::Over(cell) => {
                artwork.over_grid.extend(placed(parts, centre(cell), 1.0));
                artwork.crowds_cells = true;
                continue;
            }
            Place::Under(_) => continue,
        };
        if !sharing.contains(&&parts[..]) {
            sharing.push(parts);
        }
        artwork.crowds_cells = true;
    }
    for (cells, symbols) in between {
        let [from, to] = cells.map(centre);
        let direction = (to - from).unit();
        if share_a_side(cells[0], cells[1]) {
            let middle = (from + to) * 0.5;
            draw_in_a_row(&symbols, middle, direction.turned(), 0.34, artwork);
        } else {
            // The link stops short of the digits.
            let ends = [from + direction * 0.33, to - direction * 0.33];
            let middle = artwork.link(ends[0], ends[1], Pen::new(0.025, GREY));
            artwork.under_grid.extend(ends.map(|end| Outline::circle(end, 0.045).filled(GREY)));
            draw_in_a_row(&symbols, middle, direction, 0.34, artwork);
        }
    }
    for (cell, symbols) in corners {
        draw_in_a_row(&symbols, centre(cell) - Point(0.5, 0.5), Point(1.0, 0.0), 0.56, artwork);
    }
}

/// Symbols that have one place stand side by side, smaller if they would outgrow a cell's side.
fn draw_in_a_row(
    symbols: &[&[Primitive]],
    middle: Point,
    direction: Point,
    spacing: f32,
    artwork: &mut Artwork,
) {
    let count = symbols.len() as f32;
    let scale = (0.9 / (count * spacing)).min(1.0);
    for (index, parts) in symbols.iter().enumerate() {
        let distance = (index as f32 - (count - 1.0) / 2.0) * spacing * scale;
        artwork.over_grid.extend(placed(parts, middle + direction * distance, scale));
    }
}

fn placed(parts: &[Primitive], at: Point, scale: f32) -> impl Iterator<Item = Primitive> {
    parts.iter().map(move |part| part.placed(at, scale))
}

pub(super) fn sample(place: Place, parts: &[Primitive]) -> Vec<Primitive> {
    let scale = match place {
        Place::Under(_) | Place::Over(_) => 1.2,
        Place::Between(_) => 2.5,
        Place::Corner(_) => 1.8,
    };
    placed(parts, Point::ZERO, scale).collect()
}
