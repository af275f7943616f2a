//! What belongs to single cells: their shades, and the small text in their lower corners.

use super::Artwork;
use ninefold_core::grid::Cell;
use ninefold_core::ink::{Colour, Outline, Point, Primitive, WHITE, width_in_ems};
use ninefold_core::rules::decoration::{centre, letter};
use std::collections::BTreeMap;

const NOTE_SIZE: f32 = 0.21;
const NOTE_ROOM: f32 = 0.74;

#[derive(Default)]
pub(super) struct CellArt {
    shades: BTreeMap<Cell, Vec<Colour>>,
    notes: BTreeMap<Cell, Vec<String>>,
    letters_used: usize,
}

impl CellArt {
    pub fn shade(&mut self, cells: &[Cell], colour: Colour) {
        for &cell in cells {
            let colours = self.shades.entry(cell).or_default();
            if !colours.contains(&colour) {
                colours.push(colour);
            }
        }
    }

    /// The colour behind a cell's top left corner.
    pub fn background(&self, cell: Cell) -> Colour {
        self.shades.get(&cell).map_or(WHITE, |colours| colours[0])
    }

    pub fn note(&mut self, cell: Cell, text: &str) {
        self.notes.entry(cell).or_default().push(text.to_owned());
    }

    /// A small letter that nothing else on the grid has.
    pub fn new_letter(&mut self) -> String {
        self.letters_used += 1;
        letter(self.letters_used - 1).to_lowercase()
    }

    /// Writes a new letter in each of the cells, and gives it.
    pub fn group(&mut self, cells: &[Cell]) -> String {
        let letter = self.new_letter();
        for &cell in cells {
            self.note(cell, &letter);
        }
        letter
    }

    pub fn draw(&self, artwork: &mut Artwork) {
        for (&cell, colours) in &self.shades {
            let width = 1.0 / colours.len() as f32;
            for (index, &colour) in colours.iter().enumerate() {
                let middle = centre(cell) + Point((index as f32 + 0.5) * width - 0.5, 0.0);
                artwork.shades.push(Outline::rectangle(middle, Point(width, 1.0)).filled(colour));
            }
        }
        for (&cell, notes) in &self.notes {
            let text = notes.join(" ");
            let width = (NOTE_SIZE * width_in_ems(&text)).min(NOTE_ROOM);
            let middle = centre(cell) + Point((NOTE_ROOM - width) / 2.0, 0.31);
            artwork.over_grid.push(Primitive::text(middle, text, NOTE_SIZE, NOTE_ROOM));
            artwork.crowds_cells = true;
        }
        if self.letters_used > 0 {
            artwork.remark("A small letter marks the parts of one region or cage.");
        }
    }
}
