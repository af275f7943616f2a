//! The digit and the pencil marks that were seen in a cell, and its other likely readings.

use super::{CERTAIN, CONFIDENT, LEAST_CHANCE, likeliest, sureness};
use crate::grid::{Alphabet, Digit, DigitSet};
use crate::photo::Content;
use ninefold_scan::{CellScan, Scan};

/// Below this chance, it is unsure whether a digit is the player's.
const KIND_IS_PLAIN: f32 = 0.8;
/// Pencil marks are taken only if each digit is there or not with this chance.
const SURE_NOTE: f32 = 0.9;

#[derive(Clone)]
pub(super) struct Sight {
    /// Of no digit, and of each. They lack the chance of a symbol that the grid does not use.
    pub chances: Vec<f32>,
    /// The chance that its digit is the player's.
    pub of_player: f32,
    pub is_handwritten: bool,
    pub has_ink_of_a_digit: bool,
    /// The chance of each pencil mark.
    pub notes: Vec<f32>,
}

/// The alphabet that best explains a grid's symbols, and each cell as seen in it.
pub(super) fn sights_of(scan: &Scan) -> (Alphabet, Vec<Sight>) {
    // Some programs print a 0 in each empty cell. A digit occurs once in each row at most.
    let zeros = scan.cells.iter().filter(|cell| cell.numbers[0] > 0.5).count();
    let zero_is_empty = zeros > scan.side;
    let alphabets: &[Alphabet] = match scan.side > 9 {
        true => &[Alphabet::Numbers, Alphabet::FromZero, Alphabet::Letters, Alphabet::Standard],
        false => &[Alphabet::Standard],
    };
    let in_alphabet = |&alphabet: &Alphabet| {
        let sight = |cell| Sight::of(cell, scan.side, alphabet, zero_is_empty);
        let sights: Vec<Sight> = scan.cells.iter().map(sight).collect();
        let fit: f32 =
            sights.iter().map(|sight| sight.chances.iter().sum::<f32>().max(1e-6).ln()).sum();
        (fit, alphabet, sights)
    };
    let best = alphabets.iter().map(in_alphabet).max_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, alphabet, sights)| (alphabet, sights)).unwrap_or_default()
}

impl Sight {
    fn of(cell: &CellScan, side: usize, alphabet: Alphabet, zero_is_empty: bool) -> Self {
        let of_digit = |index: usize| match alphabet {
            Alphabet::Letters => cell.letters[index],
            Alphabet::FromZero if index < 10 => cell.numbers[index],
            Alphabet::FromZero => cell.letters[index - 10],
            Alphabet::Standard if index >= 9 => cell.letters[index - 9],
            _ => cell.numbers[index + 1],
        };
        let of_none = cell.empty + if zero_is_empty { cell.numbers[0] } else { 0.0 };
        let mut notes = cell.notes[..side.min(9)].to_vec();
        // The network does not know every mark of a large grid, so it can be sure of none.
        if side > 9 {
            notes.iter_mut().for_each(|chance| *chance = chance.min(0.6));
        }
        Self {
            chances: std::iter::once(of_none).chain((0..side).map(of_digit)).collect(),
            of_player: cell.of_player,
            is_handwritten: cell.handwritten > 0.5,
            has_ink_of_a_digit: cell.has_ink_of_a_digit,
            notes,
        }
    }

    pub fn content(&self) -> Content {
        content_of(likeliest(&self.chances), self.of_player > 0.5)
    }

    /// The chance that its digit, or its having none, is read right.
    pub fn confidence(&self) -> f32 {
        self.chances[likeliest(&self.chances)]
    }

    pub fn is_legible(&self) -> bool {
        self.confidence() >= CONFIDENT
    }

    /// Whether it is plain too if its digit is a given.
    pub fn is_confident(&self) -> bool {
        self.is_legible()
            && (self.content() == Content::Empty || sureness(self.of_player) >= KIND_IS_PLAIN)
    }

    pub fn is_certain(&self) -> bool {
        self.confidence() >= CERTAIN
    }

    /// Other readings that would change the givens, each with its chance.
    pub fn alternatives(&self) -> Vec<(Content, f32)> {
        /// If the solver could pick a digit for any smudge, it could make any puzzle unique.
        const LEAST_CHANCE_IF_EMPTY: f32 = 0.1;
        let value = likeliest(&self.chances);
        let mut alternatives = Vec::new();
        let of_other_kind = 1.0 - sureness(self.of_player);
        if value > 0 && of_other_kind >= LEAST_CHANCE {
            alternatives.push((content_of(value, self.of_player <= 0.5), of_other_kind));
        }
        let (values, least) = match self.content() {
            Content::Given(_) => (0..self.chances.len(), LEAST_CHANCE),
            Content::Empty if self.has_ink_of_a_digit => {
                let digit = 1 + likeliest(&self.chances[1..]);
                (digit..digit + 1, LEAST_CHANCE_IF_EMPTY)
            }
            Content::Empty | Content::Entry(_) => (0..0, 0.0),
        };
        let others = values.filter(|&other| other != value && self.chances[other] >= least);
        alternatives.extend(others.map(|other| (content_of(other, false), self.chances[other])));
        alternatives
    }

    /// Its pencil marks, unless one is unsure.
    pub fn sure_notes(&self) -> Option<DigitSet> {
        let is_sure = self.notes.iter().all(|&chance| sureness(chance) >= SURE_NOTE);
        is_sure.then(|| self.likeliest_notes())
    }

    pub fn likeliest_notes(&self) -> DigitSet {
        (0..self.notes.len())
            .filter(|&index| self.notes[index] > 0.5)
            .map(Digit::from_index)
            .collect()
    }
}

fn content_of(value: usize, is_entry: bool) -> Content {
    match Digit::new(value as u8) {
        None => Content::Empty,
        Some(digit) if is_entry => Content::Entry(digit),
        Some(digit) => Content::Given(digit),
    }
}
