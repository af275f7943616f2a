//! Moving the grids in a record's other fields along with its puzzle.

use super::in_text::{Spotted, grids_in};
use super::kinds::Format;
use super::loss::Loss;
use super::read::Reader;
use super::read::names::is_result;
use super::record::Record;
use crate::escape::to_json;
use crate::format::puzzle_json::digit_lists;
use crate::format::puzzle_json::sets_of;
use crate::grid::{Digit, Grid, GridError, Shape};
use crate::shuffle::Shuffle;

impl Record {
    /// The record with its puzzle rearranged, and with it every other grid that it has, such as a
    /// solution, a mask or a prompt's copy. The words around them stay. Whatever cannot be kept so
    /// is added to `losses`.
    ///
    /// ```
    /// use ninefold::{Shape, Shuffle, format::Reader};
    ///
    /// let record = Reader::from_text("quiz,answer\n...31...2......4,4213134224313124").only_record()?;
    /// let shuffle = Shuffle::new(Shape::new(2, 2)?, 1, 0, 0);
    /// let moved = record.shuffled(&shuffle, &mut Vec::new())?;
    /// let answer = shuffle.grid(&"4213134224313124".parse()?)?;
    /// assert_eq!(moved.field("answer"), Some(&*answer.to_string()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shuffled(&self, shuffle: &Shuffle, losses: &mut Vec<Loss>) -> Result<Self, GridError> {
        let Ok(puzzle) = self.puzzle() else { return Ok(self.clone()) };
        let moved_puzzle = shuffle.puzzle(puzzle)?;
        if self.texts().is_none() {
            return Ok(self.clone().with_puzzle(moved_puzzle));
        }
        let mut mover = Mover { shuffle, shape: puzzle.shape(), losses };
        let prompt = self.text_around_puzzle().map(|text| mover.in_place(text));
        let is_moved = |text: &String| {
            Reader::field(text, puzzle.shape())
                .is_ok_and(|read| read.givens() == moved_puzzle.givens())
        };
        let prompt = prompt.map(|moved| moved.filter(is_moved));
        let mut moved = self.clone().map_fields(|text| mover.moved(text)).with_puzzle(moved_puzzle);
        match (prompt, self.texts()) {
            (Some(Some(prompt)), Some(old)) => {
                let texts = moved.texts_mut();
                texts.are_json.clone_from(&old.are_json);
                if let Some(index) = old.puzzle_field {
                    texts.values[index] = prompt;
                }
            }
            (Some(None), _) => Loss::TextAroundGrid.add_to(losses),
            _ => {}
        }
        moved.empty_stale_results(losses);
        Ok(moved)
    }

    /// A hint or an explanation is false of the rearranged puzzle. Other text that names a cell may
    /// still be true, as a prompt's example of a move is, so it stays.
    fn empty_stale_results(&mut self, losses: &mut Vec<Loss>) {
        let texts = self.texts_mut();
        for (index, value) in texts.values.iter_mut().enumerate() {
            if Some(index) == texts.puzzle_field || !names_a_cell(value) {
                continue;
            }
            Loss::UnmovedCells.add_to(losses);
            if texts.names.get(index).is_some_and(|name| is_result(name) && name != "comment") {
                value.clear();
            }
        }
    }
}

/// As `r1c2`, or as our JSON does.
fn names_a_cell(text: &str) -> bool {
    let is_in_a_name = |(at, _): (usize, &str)| {
        let before = text[..at].trim_end_matches(|c: char| c.is_ascii_digit());
        let has_column = text[at + 1..].starts_with(|c: char| c.is_ascii_digit());
        before.len() < at && before.ends_with(['r', 'R']) && has_column
    };
    text.match_indices(['c', 'C']).any(is_in_a_name) || text.contains("\"column\":")
}

struct Mover<'a> {
    shuffle: &'a Shuffle,
    shape: Shape,
    losses: &'a mut Vec<Loss>,
}

impl Mover<'_> {
    /// The field with its grids moved, if it has any.
    fn moved(&mut self, text: &str) -> Option<String> {
        if text.len() < self.shape.cell_count() * 3 / 4 {
            return None;
        }
        self.digit_lists(text).or_else(|| self.in_place(text)).or_else(|| self.rewritten(text))
    }

    /// Pencil marks or candidates, as our JSON has them.
    fn digit_lists(&self, text: &str) -> Option<String> {
        let lists: Vec<Vec<u8>> =
            serde_json::from_str(text.starts_with("[[").then_some(text)?).ok()?;
        Some(to_json(&digit_lists(&self.shuffle.sets(&sets_of(&lists, self.shape)?))))
    }

    /// Changes only the cells, so that brackets, frames and words around them stay.
    fn in_place(&mut self, text: &str) -> Option<String> {
        let found = grids_in(text, self.shape);
        let mut changes = Vec::new();
        for Spotted { cells, grid } in &found {
            let Ok(grid) = grid else { continue };
            for (cell, &source) in cells.iter().zip(self.shuffle.sources()) {
                changes.push((cell, self.renamed(&text[cells[source].clone()], grid, source)));
            }
        }
        if changes.is_empty() {
            return None;
        }
        if found.iter().any(|spotted| spotted.grid.is_err()) {
            Loss::UnmovedGrid.add_to(self.losses);
        }
        changes.sort_by_key(|(cell, _)| cell.start);
        let mut moved = String::with_capacity(text.len());
        let mut copied = 0;
        for (cell, new_text) in changes {
            moved += &text[copied..cell.start];
            moved += &new_text;
            copied = cell.end;
        }
        Some(moved + &text[copied..])
    }

    /// A cell's text with its digit renamed. A mask marks cells, so it moves but keeps its symbols.
    fn renamed(&self, text: &str, grid: &Grid, index: usize) -> String {
        let is_mask = || {
            grid.values().iter().all(|&value| value <= 1)
                && grid.filled_count() > self.shape.side() / 2
        };
        let Some(digit) = Digit::new(grid.values()[index]).filter(|_| !is_mask()) else {
            return text.to_owned();
        };
        let label = grid.alphabet().label(self.shuffle.digit(digit));
        if text.ends_with(".0") { label + ".0" } else { label }
    }

    /// For the forms that only the reader knows, such as pencil marks or spaces for blanks.
    fn rewritten(&mut self, text: &str) -> Option<String> {
        let Ok(puzzle) = Reader::field(text, self.shape) else {
            let digits = text.bytes().filter(|&byte| byte.is_ascii_digit() || byte == b'.').count();
            if digits * 2 > text.len()
                && digits >= self.shape.cell_count() * 3 / 4
                && self.shape.side() > 4
            {
                Loss::UnmovedGrid.add_to(self.losses);
            }
            return None;
        };
        let moved = self.shuffle.puzzle(&puzzle).ok()?;
        // Marks that are just the candidates are read as none.
        let is_sukaku_line = text.len() == self.shape.cell_count() * self.shape.side();
        let has_marks = is_sukaku_line || moved.marks().is_some();
        let new_text = match text.trim_start().starts_with('[') {
            true => Format::LeetCode.write(&Record::new(moved)).trim_end().to_owned(),
            false if has_marks => moved.candidates().to_sukaku(),
            false => moved.to_line(),
        };
        if new_text.len() != text.len() {
            Loss::TextAroundGrid.add_to(self.losses);
        }
        Some(new_text)
    }
}
