//! Text that is read line by line: titles, comments, puzzle lines and blocks of rows, in any mix.

use super::error::{Place, excerpt};
use super::line::{self, Expectation};
use super::rows::{self, Item, Kind};
use super::table::names_a_solution;
use super::text::Line;
use super::{ParseError, Settings};
use crate::format::{Format, Record};
use crate::{Grid, Puzzle, Shape};
use std::collections::VecDeque;

/// Rows are held back, in case one is missing, until there are this many lines or characters.
const BLOCK_LINES: usize = 512;
const BLOCK_CHARS: usize = 1 << 18;

#[derive(Default)]
pub(super) struct Document {
    /// The records that are ready.
    pub ready: VecDeque<Record>,
    block: Vec<Item>,
    block_chars: usize,
    /// The shape of the puzzle lines so far.
    pub line_shape: Option<Shape>,
    /// Whether the line before this one was a puzzle line.
    pub after_puzzle_line: bool,
    /// The last line of text, until a record takes it as its title. It may be a table's header.
    pub heading: Option<String>,
    title: Option<String>,
    comment: Option<String>,
    /// The first word of the last title that a puzzle line had.
    title_word: Option<String>,
    section: Section,
    last_givens: Option<Grid>,
}

/// Where an `.sdk` file has got to.
#[derive(Default)]
enum Section {
    #[default]
    Puzzle,
    /// The player's progress with the puzzle that is held here.
    State(Record),
    Other,
}

impl Document {
    /// Whether a plain line can skip [`Document::read`] with the same result.
    #[inline]
    pub fn is_between_plain_lines(&self) -> bool {
        self.after_puzzle_line && self.line_shape == Some(Shape::CLASSIC)
    }

    /// `ahead` is the input that is buffered after this line.
    pub fn read(&mut self, text: &str, place: Place, ahead: &[u8], settings: &Settings) {
        let line = Line::new(text, place);
        let after_puzzle_line = std::mem::take(&mut self.after_puzzle_line);
        let trimmed = line.whole().trim(|c| c.is_whitespace() || c == '"');
        let is_frame = trimmed.starts_with("#")
            && trimmed.chars.len() > 8
            && trimmed.chars.ends_with(&['#'])
            && !self.block.is_empty();
        // `#12` is an id if a puzzle follows it.
        let is_id = matches!(trimmed.chars, ['#', '0'..='9', ..])
            && line.whole().words().nth(1).is_some_and(|word| word.chars.len() == 81);
        if trimmed.starts_with("#") && !is_frame && !is_id
            || trimmed.starts_with("//")
            || trimmed.starts_with("%")
        {
            return self.read_comment(&line, settings);
        }
        let has_digit = || trimmed.chars.iter().any(char::is_ascii_digit);
        if trimmed.starts_with("```") || trimmed.starts_with("~~~") && !has_digit() {
            return self.flush(settings);
        }

        let takes_lines =
            matches!(settings.format, None | Some(Format::Line | Format::Sukaku | Format::Csv));
        if let Some(record) = self.as_puzzle_line(&line, ahead, settings) {
            self.flush(settings);
            let record = if takes_lines { record } else { failed(not_in_format(place, settings)) };
            return self.push_line(record, settings);
        }
        let kind = rows::kind_of(&line);
        let is_only_lines = matches!(settings.format, Some(Format::Line | Format::Sukaku));
        let takes_rows = !is_only_lines
            && !matches!(
                settings.format,
                Some(Format::Json | Format::LeetCode | Format::OpenSudoku)
            );
        match kind {
            // How CSV writes a missing value in a file of one column.
            Kind::Drawn if after_puzzle_line && text == "\"\"" => {
                self.push_line(failed(place.error("the puzzle is missing")), settings);
            }
            Kind::Text if is_only_lines || after_puzzle_line && !self.continues_titles(&line) => {
                self.push_line(
                    failed(place.error(format!("{} is not a puzzle", excerpt(text.trim())))),
                    settings,
                );
            }
            Kind::Text => self.read_heading(text, &line, settings),
            Kind::Row | Kind::Doubtful | Kind::Drawn
                if is_only_lines && (kind != Kind::Drawn || line.chars.contains(&'.')) =>
            {
                self.push_line(self.as_short_line(&line, settings), settings)
            }
            Kind::Row if !takes_rows => self.push(failed(not_in_format(place, settings)), settings),
            _ if !takes_rows => {}
            _ => {
                // A header such as `a,b` or `0,1` looks like a row until the next line is seen.
                if self.block.is_empty()
                    && matches!(kind, Kind::Row | Kind::Doubtful)
                    && line.whole().words().count() < 4
                {
                    self.heading = Some(text.to_owned());
                }
                self.add_row(Item { line, kind }, settings);
            }
        }
    }

    fn as_puzzle_line(&self, line: &Line, ahead: &[u8], settings: &Settings) -> Option<Record> {
        let column = settings.column.as_deref();
        let expect = |shape| Expectation { shape, column, keep_notes: settings.keep_notes };
        let shape = settings.shape.or(self.line_shape);
        let record = line::read(line, expect(shape))?;
        let is_odd_first =
            shape.is_none() && record.puzzle().is_ok_and(|puzzle| puzzle.shape() != Shape::CLASSIC);
        // A first line that was cut to 64 or 36 cells must not set the size of a 9×9 batch.
        let next_line = ahead
            .split(|&byte| byte == b'\n' || byte == b'\r')
            .filter(|line| !line.is_empty())
            .nth(1);
        let is_classic =
            |text: &[u8]| text.split(|byte| b" \t,;".contains(byte)).any(|word| word.len() == 81);
        if is_odd_first && next_line.is_some_and(is_classic) {
            return line::read(line, expect(Some(Shape::CLASSIC))).or(Some(record));
        }
        Some(record)
    }

    /// Reads a line that is too short to be taken for a puzzle on sight.
    fn as_short_line(&self, line: &Line, settings: &Settings) -> Record {
        let cells = line.whole().words().map(|word| word.chars.len()).sum();
        let shape = settings.shape.or(self.line_shape).or_else(|| Shape::with_cell_count(cells));
        let expected = Expectation {
            shape: shape.or(Shape::with_side(4)),
            column: None,
            keep_notes: settings.keep_notes,
        };
        line::read(line, expected)
            .unwrap_or_else(|| failed(line::wrong_length(line.whole(), cells, shape)))
    }

    fn read_comment(&mut self, line: &Line, settings: &Settings) {
        self.flush_whole_grids(settings);
        // The headers of an `.sdk` file that have a place in a record: description and comment.
        let note = || line.note(2..line.chars.len());
        match line.chars[..] {
            ['#', 'D', ..] => self.title = note(),
            ['#', 'C', ..] => self.comment = note(),
            _ => {}
        }
    }

    /// Text straight after a puzzle line stands for a puzzle, unless it is clearly the next title.
    fn continues_titles(&self, line: &Line) -> bool {
        let first_word = line.whole().words().next().map(|word| word.text());
        first_word == self.title_word
            || line.whole().trim(char::is_whitespace).chars.ends_with(&[':'])
    }

    fn read_heading(&mut self, text: &str, line: &Line, settings: &Settings) {
        let waiting = self.ready.len();
        self.flush(settings);
        let name = text.trim().to_ascii_lowercase();
        self.section = match name.as_str() {
            "[puzzle]" => Section::Puzzle,
            "[state]" if self.ready.len() > waiting => {
                self.ready.pop_back().map_or(Section::Other, Section::State)
            }
            "[state]" | "[pencilmarks]" | "[colours]" | "[solution]"
                if self.last_givens.is_some() =>
            {
                Section::Other
            }
            _ => {
                self.heading = Some(text.to_owned());
                self.title = line.title();
                Section::Puzzle
            }
        };
    }

    fn add_row(&mut self, item: Item, settings: &Settings) {
        let kind = item.kind;
        if kind == Kind::Gap && self.block.is_empty() || matches!(self.section, Section::Other) {
            return;
        }
        self.block_chars += item.line.chars.len();
        self.block.push(item);
        if kind == Kind::Gap {
            self.flush_whole_grids(settings);
        }
        if self.block.len() >= BLOCK_LINES || self.block_chars >= BLOCK_CHARS {
            while !self.block.is_empty()
                && (self.block.len() > BLOCK_LINES / 2 || self.block_chars >= BLOCK_CHARS)
            {
                self.take_grid(settings, true);
            }
        }
    }

    /// Reads the block if it holds only whole grids, and leaves it if more rows could complete it.
    pub fn flush_whole_grids(&mut self, settings: &Settings) {
        let rows =
            self.block.iter().filter(|item| !matches!(item.kind, Kind::Gap | Kind::Rule)).count();
        if self.is_small_lines(settings) {
            return self.flush(settings);
        }
        // Trying again at every gap of a block that does not read would take quadratic time.
        if rows >= 4 && (self.block.len() <= 64 || self.block.len().is_multiple_of(16)) {
            while !self.block.is_empty() {
                let taken = rows::take_grid(&self.block, options(settings), false);
                let is_read = taken.record.as_ref().is_some_and(|record| record.puzzle().is_ok());
                if !is_read && taken.lines + 2 >= self.block.len()
                    || !taken.is_whole && self.block.len() < 64
                {
                    break;
                }
                self.accept(taken, settings);
            }
        }
    }

    /// Reads whatever the block holds.
    pub fn flush(&mut self, settings: &Settings) {
        if self.is_small_lines(settings) {
            self.line_shape = Shape::with_side(4);
        }
        while !self.block.is_empty() {
            self.take_grid(settings, false);
        }
        self.block_chars = 0;
        match std::mem::replace(&mut self.section, Section::Other) {
            Section::State(record) => self.ready.push_back(record),
            other => self.section = other,
        }
    }

    /// Whether the block is 4×4 puzzles, a line each, and not the rows of a 16×16 grid.
    fn is_small_lines(&self, settings: &Settings) -> bool {
        let rows = || {
            self.block.iter().filter(|item| {
                matches!(item.kind, Kind::Row | Kind::Doubtful) || item.line.chars.contains(&'.')
            })
        };
        let small = Settings { shape: Shape::with_side(4), ..Settings::default() };
        let is_small = |item: &&Item| {
            item.line.chars.len() >= 16 && self.as_short_line(&item.line, &small).puzzle().is_ok()
        };
        let is_undecided =
            settings.shape.is_none() && settings.format.is_none() && self.line_shape.is_none();
        is_undecided && rows().take(2).any(|item| is_small(&item)) && {
            let (count, small) = (rows().count(), rows().filter(is_small).count());
            let has_clues = rows().all(|item| item.kind != Kind::Drawn);
            if count.is_multiple_of(16) { small == count && has_clues } else { small * 2 > count }
        }
    }

    fn take_grid(&mut self, settings: &Settings, is_open: bool) {
        if is_open && self.is_small_lines(settings) {
            self.line_shape = Shape::with_side(4);
        }
        let taken = rows::take_grid(&self.block, options(settings), is_open);
        let is_small =
            self.line_shape == Shape::with_side(4) && self.block[0].line.chars.len() >= 15;
        let is_stray = !taken.is_whole
            && self.line_shape.is_some()
            && self.block[..taken.lines].iter().filter(|item| item.kind == Kind::Row).count() < 4;
        if !is_small && !is_stray {
            return self.accept(taken, settings);
        }
        // Among puzzle lines, each of these is a record of its own.
        let items: Vec<Item> = self.block.drain(..if is_small { 1 } else { taken.lines }).collect();
        for Item { line, kind } in items {
            self.block_chars -= line.chars.len();
            if matches!(kind, Kind::Row | Kind::Doubtful)
                || line.chars.contains(&'.') && kind == Kind::Drawn
            {
                self.push_line(self.as_short_line(&line, settings), settings);
            }
        }
    }

    fn accept(&mut self, taken: rows::Taken, settings: &Settings) {
        self.block_chars -=
            self.block.drain(..taken.lines).map(|item| item.line.chars.len()).sum::<usize>();
        if let Some(record) = taken.record {
            self.push(record, settings);
        }
        let decoration = self
            .block
            .iter()
            .take_while(|item| matches!(item.kind, Kind::Gap | Kind::Rule))
            .count();
        self.block_chars -=
            self.block.drain(..decoration).map(|item| item.line.chars.len()).sum::<usize>();
    }

    fn push_line(&mut self, record: Record, settings: &Settings) {
        if let Some(title) = &self.title {
            self.title_word = title.split_whitespace().next().map(str::to_owned);
        }
        self.line_shape = self.line_shape.or(record.puzzle().ok().map(Puzzle::shape));
        self.push(record, settings);
        self.after_puzzle_line = true;
    }

    /// Gives a record its title, and queues it.
    pub fn push(&mut self, mut record: Record, settings: &Settings) {
        let (title, comment) = (self.title.take(), self.comment.take());
        self.heading = None;
        let givens = record.puzzle().ok().map(Puzzle::givens);
        if let Section::State(held) = &mut self.section {
            if let (Ok(puzzle), Some(state)) = (held.puzzle_mut(), givens) {
                *puzzle = puzzle.clone().with_entries(state).unwrap_or_else(|_| puzzle.clone());
            }
            return;
        }
        // LeetCode's "Output:", or a printed answer, is the last puzzle again.
        let is_labelled_answer = title.as_deref().or(record.id()).is_some_and(names_a_solution);
        let solves =
            |(grid, last): (&Grid, &Grid)| grid.is_full() && grid.extends(last) && !last.is_full();
        if is_labelled_answer && givens.zip(self.last_givens.as_ref()).is_some_and(solves) {
            return;
        }
        self.last_givens = givens.cloned();
        if settings.keep_notes && (title.is_some() || comment.is_some()) {
            let notes = record.notes_mut();
            (notes.title, notes.comment) =
                (notes.title.take().or(title), notes.comment.take().or(comment));
        }
        self.ready.push_back(record);
    }

    /// Ends the lines before a table, whose header may have been taken for a row.
    pub fn begin_table(&mut self, settings: &Settings) {
        if self.block.iter().filter(|item| matches!(item.kind, Kind::Row | Kind::Doubtful)).count()
            == 1
        {
            self.block.clear();
        }
        self.flush(settings);
    }

    /// Ends the lines before a literal, which `prefix` introduces.
    pub fn begin_literal(&mut self, prefix: &str, settings: &Settings) {
        self.flush(settings);
        self.after_puzzle_line = false;
        if names_a_solution(prefix) {
            self.title = Some(prefix.trim().trim_end_matches([':', '=', ' ']).to_owned());
        }
    }
}

const fn options(settings: &Settings) -> rows::Options {
    rows::Options { shape: settings.shape, format: settings.format }
}

fn failed(error: ParseError) -> Record {
    Record::read(error.line(), Format::Line, Err(error))
}

fn not_in_format(place: Place, settings: &Settings) -> ParseError {
    place.error(format!("this is not in the {} format", settings.format.unwrap_or(Format::Line)))
}
