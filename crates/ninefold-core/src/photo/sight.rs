//! What was seen in one cell, and which other readings of it the picture supports.

use super::Content;
use crate::grid::Digit;
use ninefold_scan::CellScan;

/// A cell is confident from this chance on.
const CONFIDENT: f32 = 0.97;
/// An entry is blamed on the player only from this chance on.
const CERTAIN: f32 = 0.9995;
/// No repair takes a reading whose chance is below this.
const LEAST_CHANCE: f32 = 0.01;

#[derive(Clone, Copy)]
pub(super) struct Sight {
    /// Of no digit, and of each.
    pub chances: [f32; 10],
    /// The chance that its digit is the player's.
    pub of_player: f32,
    pub has_second_colour: bool,
    pub has_ink_of_a_digit: bool,
}

/// Another reading of a cell.
#[derive(Clone, Copy)]
pub(super) struct Alternative {
    pub content: Content,
    pub chance: f32,
}

impl Sight {
    pub fn of(cell: &CellScan) -> Self {
        // An app may also colour the givens that equal the selected digit.
        const OF_SECOND_COLOUR: f32 = 0.975;
        Self {
            chances: cell.chances,
            of_player: if cell.has_second_colour { OF_SECOND_COLOUR } else { cell.handwritten },
            has_second_colour: cell.has_second_colour,
            has_ink_of_a_digit: cell.has_ink_of_a_digit,
        }
    }

    /// The likeliest of the values from `first` on.
    fn likeliest_from(&self, first: usize) -> usize {
        (first..10).max_by(|&a, &b| self.chances[a].total_cmp(&self.chances[b])).unwrap_or(0)
    }

    pub fn confidence(&self) -> f32 {
        self.chances[self.likeliest_from(0)]
    }

    pub fn is_confident(&self) -> bool {
        self.confidence() >= CONFIDENT
    }

    pub fn is_certain(&self) -> bool {
        self.confidence() >= CERTAIN
    }

    pub fn content(&self) -> Content {
        content_of(self.likeliest_from(0), self.of_player > 0.5)
    }

    /// The digit of an entry is never among them, since a real mistake must show.
    pub fn alternatives(&self) -> Vec<Alternative> {
        let value = self.likeliest_from(0);
        let is_entry = self.of_player > 0.5;
        let mut alternatives = Vec::new();
        let of_other_kind = self.of_player.min(1.0 - self.of_player);
        if value > 0 && of_other_kind > 1.0 - CONFIDENT {
            let content = content_of(value, !is_entry);
            alternatives.push(Alternative { content, chance: of_other_kind });
        }
        let values = match self.content() {
            _ if self.is_confident() => 0..0,
            Content::Given(_) => 0..10,
            // If the solver could pick the digit, it could make any puzzle unique with a smudge.
            Content::Empty if self.has_ink_of_a_digit => {
                let digit = self.likeliest_from(1);
                digit..digit + 1
            }
            Content::Empty | Content::Entry(_) => 0..0,
        };
        let others = values.filter(|&other| other != value && self.chances[other] >= LEAST_CHANCE);
        let as_print =
            |other| Alternative { content: content_of(other, false), chance: self.chances[other] };
        alternatives.extend(others.map(as_print));
        alternatives
    }
}

fn content_of(value: usize, is_entry: bool) -> Content {
    match Digit::new(value as u8) {
        None => Content::Empty,
        Some(digit) if is_entry => Content::Entry(digit),
        Some(digit) => Content::Given(digit),
    }
}
