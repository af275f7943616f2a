//! Rows gather in a block until a title or a gap ends it, because only their count tells a row of
//! blanks from a border, or shows that a row is missing.

use super::walls;
use crate::format::error::{ParseErrorKind, Place};
use crate::format::kinds::Format;
use crate::format::loss::Loss;
use crate::format::read::beside::layer::{self, Layer};
use crate::format::read::beside::{self};
use crate::format::read::gathering;
use crate::format::read::notation::read_short_line;
use crate::format::read::notation::rows::{self, Kind, RowLine, Taken};
use crate::format::read::queue::Queue;
use crate::format::read::settings::Settings;
use crate::format::read::syntax::frame::Frame;
use crate::format::read::syntax::text::Line;
use crate::format::record::Record;
use crate::grid::Shape;
use crate::rules::Rules;

/// Rows are held back, in case one is missing, until there are this many lines or characters.
const MOST_LINES: usize = 512;
const MOST_CHARS: usize = 1 << 18;

const UNEVEN: &str = "these lines are too uneven to be rows; if each is a cage of a killer, then";
const DAMAGED_CAGES: &str =
    "a cell or a sum is missing or wrong, since they do not fill a grid and add up to its digits";

#[derive(Default)]
pub struct Block {
    lines: Vec<RowLine>,
    chars: usize,
    /// The shape of the puzzle lines so far.
    pub line_shape: Option<Shape>,
    /// Whether the first of the lines came straight after a puzzle line.
    follows_puzzle_line: bool,
    frame: Frame,
    /// What stood to the right of the board in hand.
    side_text: String,
}

impl Block {
    pub const fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Whether it has a row since the last empty line.
    pub fn has_open_paragraph(&self) -> bool {
        let mut paragraph = self.lines.iter().rev().take_while(|row| row.kind != Kind::Gap);
        paragraph.any(RowLine::has_cells)
    }

    /// Whether the next line would go on with rows that make no whole grid yet. `way` cuts a row of
    /// such a grid into `width` labels.
    pub fn is_amid_rows(&self, width: usize, way: usize, side: usize) -> bool {
        /// These may be a size and the labels of the columns.
        const MOST_HEADINGS: usize = 2;
        let rows = || self.lines.iter().rev().filter(|row| row.has_cells());
        let is_as_wide = |row: &&RowLine| layer::cuts(&row.line.whole().text())[way].len() == width;
        let is_whole = |count: usize| count > 0 && count.is_multiple_of(side);
        self.has_open_paragraph()
            && rows().count() > MOST_HEADINGS
            && !is_whole(rows().take_while(is_as_wide).count())
    }

    /// Drops the top of a frame whose rows were read elsewhere.
    pub fn drop_borders(&mut self) {
        if self.lines.iter().all(RowLine::is_decoration) {
            self.remove(self.lines.len());
        }
    }

    /// Drops what a program prints to the right of its board, such as a key or a clock.
    pub fn without_side_text(&mut self, mut line: Line) -> Line {
        if let Some(width) = self.frame.width_before_text(&line.chars) {
            if self.side_text.len() < MOST_CHARS {
                self.side_text.extend(&line.chars[width..]);
            }
            line.truncate(width);
        }
        line
    }

    pub fn add(
        &mut self,
        row: RowLine,
        after_puzzle_line: bool,
        settings: &Settings,
        queue: &mut Queue,
    ) {
        let kind = row.kind;
        // Where each grid has its size above it, the next may have another.
        if is_count(&row)
            && kind == Kind::Doubtful
            && !self.lines.iter().any(RowLine::is_decoration)
        {
            self.flush_whole_grids(settings, queue);
        }
        if self.lines.is_empty() {
            if kind == Kind::Gap {
                return;
            }
            self.follows_puzzle_line = after_puzzle_line;
        }
        self.chars += row.line.chars.len();
        self.lines.push(row);
        // In a batch of lines the size is known, so a grid needs no gap to end it.
        let is_whole = self.follows_puzzle_line
            && self.line_shape.is_some_and(|shape| shape.side() == self.lines.len())
            && self.lines.iter().all(|row| row.kind == Kind::Row);
        if kind == Kind::Gap || is_whole {
            self.flush_whole_grids(settings, queue);
        }
        if self.lines.len() >= MOST_LINES || self.chars >= MOST_CHARS {
            while self.lines.len() > MOST_LINES / 2 || self.chars >= MOST_CHARS {
                self.settle_small_lines(settings);
                self.take_first(settings, queue, true);
            }
        }
    }

    /// Reads the block if it holds only whole grids, and leaves it if more rows could complete it.
    pub fn flush_whole_grids(&mut self, settings: &Settings, queue: &mut Queue) {
        self.take_cages(settings, queue);
        if self.is_small_lines(settings) {
            return self.flush(settings, queue);
        }
        let rows = self.lines.iter().filter(|row| !row.is_decoration()).count();
        // Trying again at every gap of a block that does not read would take quadratic time.
        if rows < 4 || self.lines.len() > rows::WINDOW && !self.lines.len().is_multiple_of(16) {
            return;
        }
        while !self.lines.is_empty() {
            let taken = self.first_grid(settings, false);
            let is_read = taken.record.as_ref().is_some_and(|record| record.puzzle().is_ok());
            let may_be_mended = !is_read && taken.lines + 2 >= self.lines.len();
            if may_be_mended || !taken.is_whole && self.lines.len() < rows::WINDOW {
                break;
            }
            self.accept(taken, queue);
        }
    }

    /// Reads whatever the block holds.
    pub fn flush(&mut self, settings: &Settings, queue: &mut Queue) {
        self.take_cages(settings, queue);
        self.settle_small_lines(settings);
        while !self.lines.is_empty() {
            self.take_first(settings, queue, false);
        }
    }

    /// Gives the block if it is one grid of this side, and otherwise reads it. Beside a map, such a
    /// grid may hold sums, or have a size that no classic puzzle has.
    pub fn take_layer(
        &mut self,
        side: usize,
        settings: &Settings,
        queue: &mut Queue,
    ) -> Option<(Layer, Place)> {
        let texts: Vec<String> = self.lines.iter().map(|row| row.line.whole().text()).collect();
        let mut rows = Vec::new();
        let mut place = None;
        for (row, text) in self.lines.iter().zip(&texts).filter(|(row, _)| !row.is_decoration()) {
            match layer::cuts(text).into_iter().find(|cut| cut.len() == side) {
                Some(cut) => {
                    place.get_or_insert(row.line.start);
                    rows.push(cut);
                }
                None if row.kind == Kind::Row => rows.clear(),
                None => {}
            }
        }
        let is_all = rows.len() == side
            && self.lines.iter().filter(|row| row.is_row_like()).count() <= side + 1;
        let layer = Layer::new(&rows.concat()).filter(|_| is_all).zip(place);
        match layer {
            Some(_) => drop(self.remove(self.lines.len())),
            None => self.flush(settings, queue),
        }
        layer
    }

    /// Takes the last lines if they are a killer's cages in bare numbers. Only their sums tell them
    /// from damaged rows.
    fn take_cages(&mut self, settings: &Settings, queue: &mut Queue) {
        const FEWEST_CAGES: usize = 5;
        let is_apart =
            |row: &&RowLine| row.is_row_like() && row.line.whole().words().nth(1).is_some();
        if !settings.gathers_rules() || self.lines.iter().filter(is_apart).count() < FEWEST_CAGES {
            return;
        }
        // A cage's sum is its first number, its second or its last.
        let mut totals = [0_usize; 3];
        for start in (0..self.lines.len()).rev() {
            // pandas writes 3 as `3.0`, and any other point is between a row and a column.
            let text = self.lines[start].line.whole().text().replace(".0", "").replace('.', " ");
            let numbers: Vec<usize> = beside::numbers_in(&text).map(|n| n as usize).collect();
            let [first, second, ..] = numbers[..] else { continue };
            let sums = [first, second, numbers[numbers.len() - 1]];
            totals.iter_mut().zip(sums).for_each(|(total, sum)| *total += sum);
            let is_total = |side: usize| totals.contains(&(side * side * (side + 1) / 2));
            if !(4..=Rules::LARGEST_SIDE).any(is_total) {
                continue;
            }
            let text: String =
                self.lines[start..].iter().map(|row| row.line.whole().text() + "\n").collect();
            if beside::is_killer(&text) {
                let place = self.lines[start].line.start;
                let above = self.remove(start);
                self.remove(self.lines.len());
                // One or two numbers give the grid's size, or say how many cages there are.
                let is_heading = |row: &RowLine| {
                    let text = row.line.whole().text();
                    text.trim().len() <= 5 && (1..=2).contains(&beside::numbers_in(&text).count())
                };
                for row in above.into_iter().filter(|row| !is_heading(row)) {
                    self.chars += row.line.chars.len();
                    self.lines.push(row);
                }
                self.flush(settings, queue);
                let piece = queue.piece(text, place, gathering::Kind::Other);
                return queue.gathering.add_piece(piece);
            }
        }
    }

    /// The same, but a lone number above the first puzzle says how many there are.
    pub fn flush_before_puzzle_line(&mut self, settings: &Settings, queue: &mut Queue) {
        if !queue.has_begun() && self.only_line().is_some_and(is_count) {
            self.remove(self.lines.len());
        }
        self.flush(settings, queue);
    }

    /// Some judges end a batch of lines with a 0 or a -1.
    pub fn drop_closing_number(&mut self) {
        let is_closing = |row: &RowLine| matches!(row.line.whole().text().trim(), "0" | "-1");
        if self.line_shape.is_some() && self.only_line().is_some_and(is_closing) {
            self.remove(self.lines.len());
        }
    }

    /// Empties the block if it has just one row, and says whether it did.
    pub fn drop_lone_row(&mut self) -> bool {
        let is_lone = self.lines.iter().filter(|row| row.is_row_like()).count() == 1;
        if is_lone {
            self.remove(self.lines.len());
        }
        is_lone
    }

    fn only_line(&self) -> Option<&RowLine> {
        let mut lines = self.lines.iter().filter(|row| row.kind != Kind::Gap);
        lines.next().filter(|_| lines.next().is_none())
    }

    fn settle_small_lines(&mut self, settings: &Settings) {
        if self.is_small_lines(settings) {
            self.line_shape = Shape::with_side(4);
        }
    }

    /// Whether the block is 4×4 puzzles, a line each, and not the rows of a 16×16 grid.
    fn is_small_lines(&self, settings: &Settings) -> bool {
        if settings.shape.or(self.line_shape).is_some() || settings.format.is_some() {
            return false;
        }
        let rows = || self.lines.iter().filter(|row| row.has_cells() && !is_count(row));
        let is_small = |row: &RowLine| {
            row.line.chars.len() >= 16
                && read_short_line(&row.line, Shape::with_side(4)).puzzle().is_ok()
        };
        if !rows().take(2).any(is_small) {
            return false;
        }
        let count = rows().count();
        let small = rows().filter(|row| is_small(row)).count();
        if count.is_multiple_of(16) {
            small == count && rows().all(|row| row.kind != Kind::Drawn)
        } else {
            small * 2 > count
        }
    }

    /// Reads the first grid, or the first lines. `is_open` says that more lines will follow.
    fn take_first(&mut self, settings: &Settings, queue: &mut Queue, is_open: bool) {
        if self.line_shape == Shape::with_side(4) {
            if !queue.has_begun() && is_count(&self.lines[0]) {
                self.remove(1);
                return;
            }
            if self.lines[0].line.chars.len() >= 15 {
                return self.take_as_puzzle_lines(1, settings, queue);
            }
        }
        let taken = self.first_grid(settings, is_open);
        let rows = self.lines[..taken.lines].iter().filter(|row| row.kind == Kind::Row).count();
        if !taken.is_whole && self.line_shape.is_some() && rows < 4 {
            self.take_as_puzzle_lines(taken.lines, settings, queue);
        } else {
            self.accept(taken, queue);
        }
    }

    fn first_grid(&self, settings: &Settings, is_open: bool) -> Taken {
        let paragraph =
            self.lines.iter().take(rows::WINDOW).take_while(|row| !row.line.chars.is_empty());
        let lines = paragraph.count();
        let (paragraph, start) = (&self.lines[..lines], self.lines[0].line.start);
        let refused = |error| Taken {
            lines,
            record: Some(Record::failed(Format::Rows, error)),
            is_whole: true,
        };
        if !settings.is_attempts && walls::are_in(paragraph) {
            return refused(start.error_of(ParseErrorKind::Unsupported, walls::CAUSE));
        }
        let taken = rows::take_grid(&self.lines, settings, is_open);
        let is_grid = taken.record.as_ref().is_some_and(|record| record.puzzle().is_ok());
        if !is_grid && settings.gathers_rules() && are_ragged_numbers(paragraph) {
            let text: String = paragraph.iter().map(|row| row.line.whole().text() + "\n").collect();
            let fault = beside::fault_of_cages(&text);
            let cause = format!("{UNEVEN} {}", fault.as_deref().unwrap_or(DAMAGED_CAGES));
            return refused(start.error_of(ParseErrorKind::Unsupported, cause));
        }
        taken
    }

    /// Among puzzle lines, each line that makes no grid is a record of its own.
    fn take_as_puzzle_lines(&mut self, count: usize, settings: &Settings, queue: &mut Queue) {
        for row in self.remove(count).iter().filter(|row| row.has_cells()) {
            queue.push(read_short_line(&row.line, settings.shape.or(self.line_shape)));
        }
    }

    fn accept(&mut self, taken: Taken, queue: &mut Queue) {
        let lines = self.remove(taken.lines);
        let last_side = queue.last_givens.as_ref().map(|last| last.shape().side());
        let numbers = std::mem::take(&mut self.side_text) + &unread_text(&lines, &taken, last_side);
        if are_clues(&numbers) {
            queue.release_game();
            queue.gathering.add_doubt(&numbers);
        }
        match taken.record {
            Some(record) => {
                let has_starred_frame =
                    lines.iter().any(|row| row.line.chars.ends_with(&['-', '*']));
                queue.push_grid(record, has_starred_frame);
            }
            None if lines.iter().any(RowLine::is_row_like) => queue.lose(Loss::LooseText),
            None => {}
        }
        self.remove(self.lines.iter().take_while(|row| row.is_decoration()).count());
    }

    fn remove(&mut self, count: usize) -> Vec<RowLine> {
        let removed: Vec<RowLine> = self.lines.drain(..count).collect();
        self.chars -= removed.iter().map(|row| row.line.chars.len()).sum::<usize>();
        removed
    }
}

/// The rows that are no part of a grid: those above one, those too few to be a damaged one, and
/// those that are too narrow to be one like the last.
fn unread_text(lines: &[RowLine], taken: &Taken, last_side: Option<usize>) -> String {
    const FEWEST_ROWS_OF_A_DAMAGED_GRID: usize = 7;
    let rows = || lines.iter().filter(|row| row.is_row_like());
    // A table of dots or signs has only a few kinds of digit.
    let has_digit = |digit: &char| rows().any(|row| row.line.chars.contains(digit));
    let is_mask = || ('1'..='9').filter(has_digit).count() <= 3;
    let is_narrow = |row: &RowLine| {
        let width = beside::numbers_in(&row.line.whole().text()).count();
        width > 1 && last_side.is_some_and(|side| width + 2 <= side)
    };
    let puzzle = taken.record.as_ref().and_then(|record| record.puzzle().ok());
    let is_sound = || puzzle.is_some_and(|puzzle| puzzle.givens().clashes().is_empty());
    let end = match &taken.record {
        _ if rows().all(is_narrow) && !is_sound() => u64::MAX,
        Some(record) if record.puzzle().is_ok() => record.line(),
        _ if is_mask() => u64::MAX,
        _ if taken.is_whole || rows().count() >= FEWEST_ROWS_OF_A_DAMAGED_GRID => 0,
        _ => u64::MAX,
    };
    let unread =
        rows().filter(|row| row.line.start.line < end && row.line.whole().words().count() > 1);
    unread.map(|row| row.line.whole().text() + "\n").collect()
}

/// Whether lines are lists of numbers of several lengths, and often with a sum, as cages are.
fn are_ragged_numbers(lines: &[RowLine]) -> bool {
    const FEWEST_LINES: usize = 13;
    const LARGEST_SUM: u32 = 136;
    if lines.len() < FEWEST_LINES {
        return false;
    }
    let numbers_in = |row: &RowLine| beside::numbers_in(&row.line.whole().text()).collect();
    let lists: Vec<Vec<u32>> = lines.iter().map(numbers_in).collect();
    let is_cage = |list: &Vec<u32>| list.len() > 1 && list.iter().all(|&n| n <= LARGEST_SUM);
    // In a row of a grid, no number is larger than the side.
    let has_sum = |list: &&Vec<u32>| list.iter().any(|&number| number as usize > list.len().max(9));
    let has_blanks = |row: &RowLine| row.line.whole().words().any(|word| word.chars == ['.']);
    lists.iter().all(is_cage)
        && lists.iter().any(|list| list.len() != lists[0].len())
        && lists.iter().filter(has_sum).count() * 4 > lists.len()
        && !lines.iter().any(has_blanks)
}

/// Whether a text has several numbers, which do not just count the rows or the columns.
fn are_clues(text: &str) -> bool {
    let numbers = text.split_whitespace().filter_map(|word| word.parse::<u8>().ok());
    let numbers: Vec<u8> = numbers.collect();
    numbers.len() >= 4
        && numbers.windows(2).any(|pair| pair[1] > 1 && pair[1].checked_sub(pair[0]) != Some(1))
}

/// A number that is too short to be a row of a 9×9.
fn is_count(row: &RowLine) -> bool {
    let digits = row.line.whole().trim(char::is_whitespace).chars;
    matches!(digits, ['1'..='9', ..]) && digits.len() < 9 && digits.iter().all(char::is_ascii_digit)
}
