//! ISS's text, which comes both as a puzzle a line and as one puzzle over several lines.

use crate::format::error::{MAX_RECORD_BYTES, ParseError, Place};
use crate::format::kinds::Format;
use crate::format::read::field;
use crate::format::read::notation::variant::{iss, jigsaw};
use crate::format::record::Record;
use crate::puzzle::Puzzle;

/// No classic puzzle has fewer givens, so a line with as many may be one by itself.
const FEWEST_GIVENS: usize = 17;

/// The lines of one puzzle so far.
pub struct Chain {
    start: Place,
    /// The lines of the chain. Any others are empty in it, so that a fault has its true place.
    text: String,
    /// The same for the lines in other forms, which only a whole input may have.
    others: String,
    last_line: u64,
    last_other_line: u64,
    has_shape: bool,
    has_only_single_items: bool,
    ends_with_grid: bool,
    is_too_long: bool,
}

fn is_single_item(line: &str) -> bool {
    !line.trim_ascii().trim_matches('.').contains('.')
}

/// Whether a line is only givens, and enough for a classic puzzle.
fn is_grid(line: &str) -> bool {
    let line = line.trim_ascii();
    line.starts_with(".~") && is_single_item(line) && line.matches('~').count() >= FEWEST_GIVENS
}

fn has_shape(line: &str) -> bool {
    line.contains(".Shape~")
}

/// Whether a line that follows one of a chain could be more of it.
fn may_go_on(line: &str) -> bool {
    let line = line.trim_ascii();
    let is_part = line.contains('~') && !line.contains(['/', ':']) || line == ".";
    iss::is_chain(line) || is_part && iss::chain_len(line) == line.len()
}

impl Chain {
    pub fn new(start: Place) -> Self {
        Self {
            start,
            text: String::new(),
            others: String::new(),
            last_line: start.line,
            last_other_line: start.line,
            has_shape: false,
            has_only_single_items: true,
            ends_with_grid: false,
            is_too_long: false,
        }
    }

    /// Whether a line belongs to this puzzle: it is indented, or it and all before it hold one item.
    pub fn goes_on_with(&self, line: &str) -> bool {
        if !may_go_on(line) || self.is_ended_by(line) {
            return false;
        }
        let is_only_shape = self.has_shape && is_single_item(&self.text);
        let is_next_item = self.has_only_single_items && is_single_item(line);
        line.starts_with([' ', '\t', '~'])
            || is_only_shape
            || is_next_item && !(self.ends_with_grid && is_grid(line))
    }

    /// A puzzle states its shape once, so a line that starts with another begins the next.
    pub fn is_ended_by(&self, line: &str) -> bool {
        self.has_shape && line.trim_ascii_start().starts_with(".Shape~")
    }

    pub fn add(&mut self, line: &str, number: u64) {
        let gap = (number - std::mem::replace(&mut self.last_line, number)) as usize;
        self.is_too_long |=
            self.text.len() + self.others.len() + gap + line.len() > MAX_RECORD_BYTES;
        if self.is_too_long {
            return;
        }
        self.text.extend(std::iter::repeat_n('\n', gap));
        if !may_go_on(line) {
            let gap = number - std::mem::replace(&mut self.last_other_line, number);
            self.others.extend(std::iter::repeat_n('\n', gap as usize));
            return self.others.push_str(line);
        }
        self.text.push_str(line);
        self.has_shape |= has_shape(line);
        self.has_only_single_items &= is_single_item(line);
        self.ends_with_grid = is_grid(line);
    }

    pub fn into_record(self) -> Record {
        Record::read(self.start.line, Format::Line, self.read())
    }

    fn read(&self) -> Result<Puzzle, ParseError> {
        if self.is_too_long {
            return Err(self.start.too_long());
        }
        let mut parts = self.other_parts().map_err(|error| error.within(self.start))?;
        let chain = self.text.trim_ascii_start();
        if chain.is_empty() && parts.len() == 1 {
            return Ok(parts.remove(0));
        }
        if !chain.starts_with('.') && (!chain.is_empty() || parts.is_empty()) {
            return Err(self.start.not_a_puzzle(if chain.is_empty() {
                &self.others
            } else {
                chain
            }));
        }
        iss::read(&self.text, self.start, &parts)
    }

    /// The puzzles in other forms. As in ISS, a layout alone is a jigsaw.
    fn other_parts(&self) -> Result<Vec<Puzzle>, ParseError> {
        let mut parts = Vec::new();
        let mut rest = String::new();
        for line in self.others.lines() {
            let labels = line.trim_ascii().as_bytes();
            match jigsaw::shape_of_layout(labels) {
                Some(shape) => {
                    parts.push(jigsaw::read("", labels, shape).map_err(|f| f.at(Place::line(1)))?);
                }
                None => rest.push_str(line),
            }
            rest.push('\n');
        }
        if rest.trim_ascii().is_empty() {
            return Ok(parts);
        }
        let records = field::read_all(&rest, None);
        // Words that would be a title elsewhere are a slip here.
        if let Some(title) = records.iter().find_map(Record::title).filter(|t| rest.contains(t)) {
            return Err(Place::line(1).not_a_puzzle(title));
        }
        if records.is_empty() {
            let line = 1 + rest.bytes().take_while(|&byte| byte == b'\n').count();
            return Err(Place::line(line as u64).not_a_puzzle(rest.trim()));
        }
        for record in records {
            parts.push(record.into_puzzle()?);
        }
        Ok(parts)
    }
}

/// Reads text as ISS would: all of it is one puzzle.
pub fn read_whole(text: &str) -> Result<Puzzle, ParseError> {
    let mut chain = Chain::new(Place::line(1));
    for (number, line) in (1..).zip(text.lines()) {
        if !line.trim_ascii().is_empty() && !line.trim_ascii_start().starts_with('#') {
            chain.add(line, number);
        }
    }
    chain.read()
}
