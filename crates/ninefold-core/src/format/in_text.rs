//! Finding every grid of a known shape in free text, with the place of each of its cells.

use super::error::{ParseError, Place};
use super::read::notation::symbols::{Symbol, grid_of, is_blank_word};
use super::read::syntax::text::Token;
use crate::grid::{Grid, Shape};
use crate::words::plural;
use std::ops::Range;

/// Besides `.`, `0` and `_`, one of these may be the text's blank. Otherwise it is markup.
const OTHER_BLANKS: [char; 5] = ['*', '-', '?', 'x', 'X'];

/// The bytes of a cell or a word.
pub(super) type Span = Range<usize>;

/// A grid, or what was clearly meant as one.
pub(super) struct Spotted {
    pub cells: Vec<Span>,
    pub grid: Result<Grid, ParseError>,
}

/// The grids in the order of the text.
pub(super) fn grids_in(text: &str, shape: Shape) -> Vec<Spotted> {
    let whole = |found: &Vec<Spotted>| found.iter().filter(|spotted| spotted.grid.is_ok()).count();
    let mut best = Finder::run(text, shape, '.').found;
    for blank in OTHER_BLANKS.into_iter().filter(|&blank| text.contains(blank)) {
        let found = Finder::run(text, shape, blank).found;
        if whole(&found) > whole(&best) {
            best = found;
        }
    }
    best.sort_by_key(|spotted| spotted.cells[0].start);
    best
}

/// The cells of each run of whole rows that is too short to be taken for a grid.
pub(super) fn loose_rows_in(text: &str, shape: Shape) -> Vec<Vec<Span>> {
    let mut runs = Finder::run(text, shape, '.').loose_rows;
    runs.sort_by_key(|cells| cells[0].start);
    runs
}

struct Finder<'a> {
    text: &'a str,
    shape: Shape,
    blank: char,
    found: Vec<Spotted>,
    loose_rows: Vec<Vec<Span>>,
    /// Words of cells with no other word between them, on the line in hand.
    stretch: Vec<Span>,
    /// The word that labels that line, such as "Row".
    label: Option<&'a str>,
    line_has_row: bool,
    /// Rows with no prose between them, in groups that empty lines divide.
    groups: Vec<Vec<Vec<Span>>>,
    last_label: Option<&'a str>,
}

impl<'a> Finder<'a> {
    fn run(text: &'a str, shape: Shape, blank: char) -> Self {
        let mut finder = Self {
            text,
            shape,
            blank,
            found: Vec::new(),
            loose_rows: Vec::new(),
            stretch: Vec::new(),
            label: None,
            line_has_row: false,
            groups: Vec::new(),
            last_label: None,
        };
        let mut at = 0;
        while at < text.len() {
            at += finder.take(at);
        }
        finder.end_line();
        finder.end_rows();
        finder
    }

    /// Takes the word, the markup or the character at an offset, and gives its length.
    fn take(&mut self, at: usize) -> usize {
        let rest = &self.text[at..];
        // A string inside JSON text has its line breaks escaped.
        if let Some(ending) =
            ["\r\n", "\n", "\r", "\\n"].iter().find(|ending| rest.starts_with(**ending))
        {
            let is_empty = self.text[..at].trim_end_matches([' ', '\t']).ends_with(ending);
            self.end_line();
            if is_empty {
                self.groups.push(Vec::new());
            }
            return ending.len();
        }
        if let Some(len) = markup_len(rest) {
            return len;
        }
        let is_minus_one =
            rest.starts_with("-1") && self.text[..at].ends_with([' ', ',', '[', '\n']);
        let sign = usize::from(is_minus_one);
        let is_in_word = |c: char| c.is_alphanumeric() || c == '.' || c == '_' || c == self.blank;
        let len = rest[sign..].find(|c| !is_in_word(c)).map_or(rest.len(), |len| len + sign);
        if len == 0 {
            return rest.chars().next().map_or(1, char::len_utf8);
        }
        self.take_word(at..at + len);
        len
    }

    fn take_word(&mut self, mut word: Span) {
        let text = &self.text[word.clone()];
        let cells = self.shape.cell_count();
        if !self.is_cells(text) {
            self.end_stretch();
            let name = text.trim_end_matches(|c: char| !c.is_alphabetic());
            // A lone letter numbers a row, unless it is the `c` of `c1`.
            if name.len() > 1 || name.eq_ignore_ascii_case("c") && text.len() > 1 {
                // In "Final: Row 1", the word next to the cells is the one that labels them.
                let is_kept = self.line_has_row || self.label.is_some_and(names_a_unit);
                if !is_kept {
                    self.label = Some(name);
                }
            }
            return;
        }
        if text.len() < cells * 3 / 4
            || text.len() <= self.shape.side()
            || !text.contains(char::is_alphanumeric)
        {
            return self.stretch.push(word);
        }
        // A full stop, or underscores for emphasis, may touch a whole grid.
        let bare = text.trim_matches(['.', '_']);
        if bare.len() == cells {
            word.start += text.len() - text.trim_start_matches(['.', '_']).len();
            word.end = word.start + cells;
        } else if text.len() == cells + 1 && text.ends_with('.') {
            word.end -= 1;
        }
        self.end_stretch();
        if word.len() == cells || cells > 16 && word.len() < 2 * cells {
            self.add_grid(characters(&word).collect());
        }
    }

    fn is_cells(&self, word: &str) -> bool {
        let is_long = word.len() >= self.shape.side();
        let is_letter = |c: char| {
            *self.shape.digit_range().end() > 9
                && (c.is_ascii_uppercase() || is_long && c.is_ascii_lowercase())
        };
        let is_symbol =
            |c: char| c.is_ascii_digit() || c == '.' || c == '_' || c == self.blank || is_letter(c);
        // A long word with one wrong letter is a grid with a slip.
        let is_grid = word.len() == self.shape.cell_count()
            && word.is_ascii()
            && word.chars().filter(|&c| !is_symbol(c)).count() < 3;
        word.chars().all(is_symbol) || is_grid || word == "-1" || is_blank_word(word)
    }

    fn end_stretch(&mut self) {
        let mut words = std::mem::take(&mut self.stretch);
        let side = self.shape.side();
        let row_number = self.groups.iter().map(Vec::len).sum::<usize>() % side + 1;
        let is_numbered = [row_number, 1].iter().any(|&row| self.starts_with_number(&words, row));
        if is_numbered && self.cells_of(&words).len() > side {
            words.remove(0);
        }
        let cells = self.cells_of(&words);
        let is_border = words.iter().all(|word| self.text[word.clone()].chars().all(|c| c == '-'));
        if cells.len().abs_diff(side * side) < side / 2 {
            self.add_grid(cells);
        } else if cells.len().abs_diff(side) <= side / 8 && !is_border {
            self.add_row(cells);
        } else if !cells.is_empty() && cells.len().is_multiple_of(side) && !is_border {
            self.loose_rows.push(cells);
        }
    }

    /// Whether the words start with a label such as `3.`, `3:` or `3 |`.
    fn starts_with_number(&self, words: &[Span], number: usize) -> bool {
        let [first, second, ..] = words else { return false };
        let label = &self.text[first.start..second.start];
        let rest = label.strip_prefix(&number.to_string()).unwrap_or("0");
        let is_set_apart = rest.contains(['.', ':', ')', '|', '\t']) || self.label.is_some();
        is_set_apart
            && !rest.contains(|c: char| c.is_ascii_digit())
            && first.len() <= 3
            && !rest.starts_with("..")
    }

    /// A cell for each word, or else for each character.
    fn cells_of(&self, words: &[Span]) -> Vec<Span> {
        let mut words = words.to_vec();
        let is_one_cell = |word: &Span| {
            let word = &self.text[word.clone()];
            let is_number = *self.shape.digit_range().end() > 9
                && word.len() == 2
                && word.parse::<u8>().is_ok();
            word.len() == 1
                || is_number
                || word == "-1"
                || word.ends_with(".0")
                || is_blank_word(word)
        };
        let count: usize = words.iter().map(Span::len).sum();
        let are_single = words.len() > 1 && words[..words.len() - 1].iter().all(is_one_cell);
        // The last cell may have a full stop after it.
        if let Some(last) =
            words.last_mut().filter(|last| last.len() > 1 && self.text[..last.end].ends_with('.'))
            && (are_single || count % self.shape.side() == 1)
        {
            last.end -= 1;
        }
        if words.iter().all(is_one_cell) {
            words
        } else {
            words.iter().flat_map(characters).collect()
        }
    }

    fn add_row(&mut self, cells: Vec<Span>) {
        // Columns and boxes are listed to check an answer, not to give one.
        if self.label.is_some_and(is_column_or_box_label) {
            return;
        }
        if self.label.is_some() && self.label != self.last_label && !self.line_has_row {
            self.end_rows();
        }
        self.last_label = self.label;
        self.line_has_row = true;
        match self.groups.last_mut() {
            Some(group) => group.push(cells),
            None => self.groups.push(vec![cells]),
        }
    }

    fn end_line(&mut self) {
        self.end_stretch();
        if self.label.take().is_some() && !self.line_has_row {
            self.end_rows();
        }
        self.line_has_row = false;
    }

    /// Makes grids of the rows in hand. Those of a grid may span groups, as its bands do.
    fn end_rows(&mut self) {
        let side = self.shape.side();
        let mut rows: Vec<Vec<Span>> = Vec::new();
        for mut group in std::mem::take(&mut self.groups).into_iter().rev() {
            let is_header = |row: &Vec<Span>| {
                (1..)
                    .zip(row)
                    .all(|(number, cell): (usize, _)| self.text[cell.clone()] == number.to_string())
            };
            if (group.len() + rows.len()) % side == 1 && group.first().is_some_and(is_header) {
                group.remove(0);
            }
            if group.len() + rows.len() > side {
                self.add_rows(&std::mem::take(&mut rows));
            }
            group.append(&mut rows);
            rows = group;
            if rows.len().is_multiple_of(side) {
                std::mem::take(&mut rows).chunks(side).for_each(|grid| self.add_rows(grid));
            }
        }
        self.add_rows(&rows);
    }

    /// Far too few rows are no grid, and beside one they are scratch work.
    fn add_rows(&mut self, rows: &[Vec<Span>]) {
        // The rows of other boards are left to the reader.
        if !self.shape.is_one_square() {
            return;
        }
        let side = self.shape.side();
        if rows.len() + 1 < side {
            if !rows.is_empty() && rows.iter().all(|row| row.len() == side) {
                self.loose_rows.push(rows.concat());
            }
            return;
        }
        let cells = rows.concat();
        let place = self.place_of(&cells[0]);
        let grid = match rows.iter().position(|row| row.len() != side) {
            Some(index) => Err(place.wrong_row_length(index, rows[index].len(), side)),
            None if rows.len() == side => return self.add_grid(cells),
            None => {
                Err(place.error(format!("the grid has {}, not {side}", plural(rows.len(), "row"))))
            }
        };
        self.found.push(Spotted { cells, grid });
    }

    fn add_grid(&mut self, cells: Vec<Span>) {
        let place = self.place_of(&cells[0]);
        let texts: Vec<Vec<char>> =
            cells.iter().map(|cell| self.text[cell.clone()].chars().collect()).collect();
        let tokens: Vec<Token> = texts.iter().map(|chars| Token { chars, place }).collect();
        let grid =
            match self.shape.cell_count() {
                count if count == cells.len() => grid_of(&tokens, self.shape),
                count => Err(place
                    .error(format!("the grid has {}, not {count}", plural(cells.len(), "cell")))),
            };
        self.found.push(Spotted { cells, grid });
    }

    fn place_of(&self, cell: &Span) -> Place {
        let before = &self.text[..cell.start];
        let line = Place::line(1 + before.matches('\n').count() as u64);
        line.right(before.chars().rev().take_while(|&c| c != '\n').count())
    }
}

impl Spotted {
    /// The number of cells that are blanks, even in a damaged grid.
    pub fn blanks(&self, text: &str) -> usize {
        let symbol = |cell: &Span| Symbol::of(&text[cell.clone()].chars().collect::<Vec<_>>());
        self.cells
            .iter()
            .filter(|cell| matches!(symbol(cell), Symbol::Blank | Symbol::Zero))
            .count()
    }
}

fn names_a_unit(label: &str) -> bool {
    label.eq_ignore_ascii_case("row") || is_column_or_box_label(label)
}

fn is_column_or_box_label(label: &str) -> bool {
    let label = label.to_lowercase();
    label == "c" || label.starts_with("col") || label.starts_with("box")
}

/// Words of cells are ASCII, so each byte is a character.
fn characters(word: &Span) -> impl Iterator<Item = Span> + use<> {
    word.clone().map(|at| at..at + 1)
}

/// The length of a tag or a LaTeX command, which may stand anywhere in a grid.
fn markup_len(text: &str) -> Option<usize> {
    match text.as_bytes() {
        [b'\\', b'a'..=b'z', rest @ ..] => {
            Some(2 + rest.iter().take_while(|b| b.is_ascii_alphabetic()).count())
        }
        [b'<', b'a'..=b'z' | b'A'..=b'Z' | b'/', rest @ ..] => {
            Some(3 + rest.iter().take(40).position(|&b| b == b'>')?)
        }
        _ => None,
    }
}
