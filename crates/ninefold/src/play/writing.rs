//! What a key does to a board.

use super::PlayError;
use super::board::{Board, Displaced};
use crate::json::digit_lists;
use ninefold_core::grid::{Digit, DigitSet};
use ninefold_core::named::named_enum;

named_enum! {
    /// What a typed digit becomes.
    Layer as "layer" {
        /// A part of the puzzle.
        Givens = "givens",
        /// The player's answer.
        Entries = "entries",
        /// A pencil mark in the centre: a candidate.
        Marks = "marks",
        /// A pencil mark in a corner.
        Corners = "corners",
        /// The colour of that number.
        Colours = "colours",
    }
}

/// How many colours a player has.
const COLOURS: usize = 9;

/// The board after a digit is written in cells, or with 0, after they are rubbed out. A mark or a
/// colour that they all have is taken away. Only the layer of givens can change a given. A placed
/// digit leaves the marks of the cells that it rules out, until it is taken back.
pub fn write(board: &Board, cells: &[usize], digit: u8, layer: Layer) -> Result<Board, PlayError> {
    let shape = board.to_puzzle()?.shape();
    let most = if layer == Layer::Colours { COLOURS } else { shape.digit_count() };
    if cells.iter().any(|&cell| cell >= shape.cell_count()) || usize::from(digit) > most {
        return Err(PlayError::OffBoard);
    }
    let mut board = board.clone();
    let free: Vec<usize> = cells.iter().copied().filter(|&cell| board.givens[cell] == 0).collect();
    match layer {
        Layer::Givens => {
            for &cell in cells {
                board.write_given(cell, digit, shape.digits())?;
            }
        }
        _ if digit == 0 => board.rub_out(cells, layer)?,
        Layer::Entries => free.iter().try_for_each(|&cell| board.enter(cell, digit))?,
        Layer::Colours => {
            let is_on_all = cells.iter().all(|&cell| *board.colour(cell) == digit);
            cells.iter().for_each(|&cell| *board.colour(cell) = if is_on_all { 0 } else { digit });
        }
        Layer::Marks | Layer::Corners => {
            let in_corner = layer == Layer::Corners;
            let empty: Vec<usize> =
                free.into_iter().filter(|&cell| board.entries[cell] == 0).collect();
            let is_in_all =
                empty.iter().all(|&cell| board.shown_marks(cell, in_corner).contains(&digit));
            empty.iter().for_each(|&cell| board.set_mark(cell, digit, in_corner, !is_in_all));
        }
    }
    Ok(board)
}

/// The board with the candidates pencilled in, in each cell where the player has no marks.
pub fn fill_in_marks(board: &Board) -> Result<Board, PlayError> {
    // Each entry then takes its own marks away again, and so can give them back.
    let mut filled = board.clone();
    filled.bring_back_marks(|_| true);
    filled.entries.fill(0);
    let candidates = digit_lists(filled.to_puzzle()?.without_notes().candidates().sets());
    for (own, all) in filled.marks.iter_mut().zip(candidates).filter(|(own, _)| own.is_empty()) {
        *own = all;
    }
    for (cell, &digit) in board.entries.iter().enumerate().filter(|&(_, &digit)| digit > 0) {
        filled.enter(cell, digit)?;
    }
    Ok(filled)
}

/// The board without these marks: each pair is a cell and a digit. Hints start from a player's marks
/// only if every empty cell has some, so the rest are filled in first.
pub fn eliminate(board: &Board, marks: &[(usize, u8)]) -> Result<Board, PlayError> {
    let mut board = fill_in_marks(board)?;
    for &(cell, digit) in marks {
        if cell < board.marks.len() {
            board.set_mark(cell, digit, false, false);
        }
    }
    Ok(board)
}

impl Board {
    fn write_given(&mut self, cell: usize, digit: u8, all: DigitSet) -> Result<(), PlayError> {
        self.enter(cell, 0)?;
        self.givens[cell] = digit;
        self.marks[cell].clear();
        if let Some(sukaku) = &mut self.sukaku {
            sukaku[cell] = digit_lists(&[all]).remove(0);
        }
        // Once every cell allows every digit, there is no sukaku left.
        self.sukaku.take_if(|sukaku| sukaku.iter().all(|marks| marks.len() == all.len()));
        Ok(())
    }

    /// Takes away what the cells have of this layer, or else of the topmost that they have.
    fn rub_out(&mut self, cells: &[usize], layer: Layer) -> Result<(), PlayError> {
        let has = |cell: usize, layer: Layer| match layer {
            Layer::Entries => self.entries[cell] != 0,
            Layer::Marks => self.entries[cell] == 0 && !self.marks[cell].is_empty(),
            Layer::Corners => self.entries[cell] == 0 && !self.shown_marks(cell, true).is_empty(),
            _ => self
                .colours
                .as_ref()
                .and_then(|colours| colours.get(cell))
                .is_some_and(|&own| own != 0),
        };
        let mut layers =
            [layer, Layer::Entries, Layer::Marks, Layer::Corners, Layer::Colours].into_iter();
        let Some(layer) = layers.find(|&layer| cells.iter().any(|&cell| has(cell, layer))) else {
            return Ok(());
        };
        for &cell in cells {
            match layer {
                Layer::Entries => self.enter(cell, 0)?,
                Layer::Colours => *self.colour(cell) = 0,
                _ => {
                    let in_corner = layer == Layer::Corners;
                    self.marks_mut(cell, in_corner).clear();
                    self.forget_displaced(|&(_, own, corner)| (own, corner) == (cell, in_corner));
                }
            }
        }
        Ok(())
    }

    /// Writes an entry, or with 0 rubs it out.
    fn enter(&mut self, cell: usize, digit: u8) -> Result<(), PlayError> {
        let old = self.entries[cell];
        self.bring_back_marks(|entry| entry == cell);
        self.entries[cell] = digit;
        // Another entry may rule out a mark that came back.
        let has_old = |&other: &usize| old != 0 && self.entries[other] == old;
        let others: Vec<usize> = (0..self.entries.len()).filter(has_old).collect();
        others.into_iter().chain([cell]).try_for_each(|entry| self.displace_marks(entry))
    }

    /// Takes away the marks that the entry in a cell rules out.
    fn displace_marks(&mut self, entry: usize) -> Result<(), PlayError> {
        let Some(digit) = Digit::new(self.entries[entry]) else { return Ok(()) };
        let puzzle = self.to_puzzle()?;
        let (shape, position) = (puzzle.shape(), puzzle.position());
        let open = |cell| if position.get(cell).is_none() { digit.into() } else { DigitSet::new() };
        for (cell, gone) in puzzle.rules().ruled_out_by(&position, shape.cell(entry), &open) {
            let cell = shape.index(cell);
            for in_corner in [false, true] {
                if gone == digit && self.shown_marks(cell, in_corner).contains(&digit.get()) {
                    self.set_mark(cell, digit.get(), in_corner, false);
                    self.displaced.get_or_insert_default().push((entry, cell, in_corner));
                }
            }
        }
        Ok(())
    }

    /// Puts back the marks that were displaced by the entries in the cells that are `wanted`.
    pub(super) fn bring_back_marks(&mut self, wanted: impl Fn(usize) -> bool) {
        let cells = self.marks.len().min(self.entries.len());
        let displaced = self.displaced.clone().unwrap_or_default();
        for &(entry, cell, in_corner) in displaced.iter().filter(|own| wanted(own.0)) {
            if entry.max(cell) < cells {
                self.set_mark(cell, self.entries[entry], in_corner, true);
            }
        }
        self.forget_displaced(|&(entry, ..)| wanted(entry));
    }

    fn forget_displaced(&mut self, is_meant: impl Fn(&Displaced) -> bool) {
        self.displaced.iter_mut().for_each(|displaced| displaced.retain(|own| !is_meant(own)));
        self.displaced.take_if(|displaced| displaced.is_empty());
    }

    /// The player's marks in a cell. In its centre, a sukaku's show if they have none.
    fn shown_marks(&self, cell: usize, in_corner: bool) -> &[u8] {
        match (&self.corners, &self.sukaku) {
            (corners, _) if in_corner => {
                corners.as_ref().and_then(|all| all.get(cell)).map_or(&[], Vec::as_slice)
            }
            (_, Some(sukaku)) if self.marks[cell].is_empty() => &sukaku[cell],
            _ => &self.marks[cell],
        }
    }

    fn marks_mut(&mut self, cell: usize, in_corner: bool) -> &mut Vec<u8> {
        if !in_corner {
            return &mut self.marks[cell];
        }
        let corners = self.corners.get_or_insert_default();
        corners.resize(self.marks.len(), Vec::new());
        &mut corners[cell]
    }

    fn set_mark(&mut self, cell: usize, digit: u8, in_corner: bool, is_on: bool) {
        let mut marks = self.shown_marks(cell, in_corner).to_vec();
        marks.retain(|&own| own != digit);
        if is_on {
            marks.insert(marks.partition_point(|&own| own < digit), digit);
        }
        *self.marks_mut(cell, in_corner) = marks;
    }

    fn colour(&mut self, cell: usize) -> &mut u8 {
        let colours = self.colours.get_or_insert_default();
        colours.resize(self.givens.len(), 0);
        &mut colours[cell]
    }
}
