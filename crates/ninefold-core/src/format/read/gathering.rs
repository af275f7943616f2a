//! One puzzle of a text, with the lines around it that may be its rules.
//!
//! A killer's cages or a jigsaw's map may come before the givens, after them, or without any. So the
//! last record is held until the next begins, and the rules that come meanwhile are gathered for it.

use super::beside::layer::Layer;
use super::beside::solution::Stored;
use super::beside::{self, Part};
use super::dataset::read_with_rules;
use super::field;
use super::notation::variant::attach_doubts;
use super::notation::variant::stated::{Origin, Stated};
use crate::format::error::{MAX_RECORD_BYTES, ParseError, Place, excerpt};
use crate::format::kinds::Format;
use crate::format::record::Record;
use crate::grid::Grid;
use crate::puzzle::Puzzle;
use std::collections::VecDeque;

/// More pieces or lines than this are not one puzzle's rules.
const MOST_PIECES: usize = 64;
/// A map that has no sums among so many will get none. Each is tried with each, for every line.
const MOST_PIECES_WITH_SUMS: usize = 8;
const MOST_LINES_OF_SUMS: usize = 256;

/// Some lines, a literal or an element that is no puzzle by itself.
pub struct Piece {
    /// The heading above it, or the name that it is given.
    pub name: String,
    pub text: String,
    pub place: Place,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Rows that stand next to a map, and are read once its size is known.
    Givens,
    Regions,
    CageMap,
    /// A grid with each cage's sum in one of its cells.
    SumGrid,
    Other,
}

impl Kind {
    pub fn of_layer(layer: &Layer) -> Self {
        let is_sum = |cell| layer.number(cell).is_some_and(|n| n as usize > layer.shape.side());
        match layer.is_map() {
            true if layer.by_label().len() == layer.shape.side() => Self::Regions,
            true => Self::CageMap,
            false if layer.shape.cells().any(is_sum) => Self::SumGrid,
            false => Self::Givens,
        }
    }
}

#[derive(Default)]
struct Doubts {
    words: String,
    /// Lines that stand under a key such as `constraints:`.
    listed: String,
}

impl Doubts {
    const fn is_empty(&self) -> bool {
        self.words.is_empty() && self.listed.is_empty()
    }

    fn apply(&self, puzzle: Puzzle, place: Place) -> Result<Puzzle, ParseError> {
        match self.listed.lines().next() {
            // A full grid is sound under no rules, but it is the solution of the puzzle that is meant.
            Some(rule) if puzzle.givens().is_full() => {
                Err(place.unsupported(&format!("the rule {}, in this layout,", excerpt(rule))))
            }
            _ => Ok(attach_doubts(&self.words, &self.listed, puzzle)),
        }
    }
}

fn add_within_limit(doubts: &mut String, text: &str) {
    if doubts.len() + text.len() < MAX_RECORD_BYTES >> 8 {
        doubts.extend([text.trim(), "\n"]);
    }
}

#[derive(Default)]
pub struct Gathering {
    /// Records that nothing more can join.
    pub done: VecDeque<Record>,
    record: Option<Record>,
    pieces: Vec<Piece>,
    /// How many of the pieces came before the record.
    before: usize,
    /// The lines that are being collected into the next piece.
    paragraph: Option<Piece>,
    solution: Option<Stored>,
    /// Text that may be a rule of the record in hand, or of the next.
    doubts: Doubts,
    next_doubts: Doubts,
    /// The first line of rules that stood above a puzzle, and may be meant for those after it too.
    lasting_doubt: String,
    /// Whether the last record was given out before it was known what follows it.
    is_late: bool,
    pub has_had_rules: bool,
}

impl Gathering {
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.record.is_none() && self.pieces.is_empty() && self.paragraph.is_none()
    }

    pub const fn has_record(&self) -> bool {
        self.record.is_some()
    }

    /// Whether the record in hand has had no rules.
    pub fn has_bare_record(&self) -> bool {
        let puzzle = self.record.as_ref().and_then(|record| record.puzzle().ok());
        self.pieces.is_empty() && puzzle.is_some_and(|own| !own.has_rules())
    }

    pub const fn is_in_paragraph(&self) -> bool {
        self.paragraph.is_some()
    }

    pub fn add_record(&mut self, record: Record) {
        self.end_paragraph();
        let stands_alone = record.format() == Format::Json
            || record.puzzle().map_or(true, |puzzle| puzzle.has_rules())
            || record.title().is_some_and(|title| title.contains(|c: char| c.is_ascii_digit()));
        if self.has_givens() {
            // Where rules came before their puzzle, those after it are the next one's.
            let kept = if self.before > 0 { self.before } else { self.pieces.len() };
            let next = self.pieces.split_off(kept);
            self.finish();
            self.pieces = next;
        } else if self.is_late || stands_alone && self.is_killer() {
            self.finish();
        }
        self.before = self.pieces.len();
        self.doubts = Doubts { words: self.lasting_doubt.clone(), listed: String::new() };
        if let Some(first) = self.pieces.first() {
            self.lasting_doubt = first.text.lines().next().unwrap_or_default().to_owned() + "\n";
        }
        if record.puzzle().is_ok() {
            let next = std::mem::take(&mut self.next_doubts);
            self.doubts.words += &next.words;
            self.doubts.listed = next.listed;
        }
        self.record = Some(record);
        self.is_late = false;
    }

    /// Adds a line to the paragraph in hand, or begins one with it.
    pub fn add_line(&mut self, line: Piece) {
        self.has_had_rules = true;
        match &mut self.paragraph {
            Some(paragraph) if paragraph.text.len() > MAX_RECORD_BYTES => {}
            Some(paragraph) => paragraph.text.extend(["\n", &line.text]),
            None => self.paragraph = Some(line),
        }
    }

    pub fn end_paragraph(&mut self) {
        if let Some(paragraph) = self.paragraph.take() {
            self.add_piece(paragraph);
        }
    }

    pub fn add_piece(&mut self, piece: Piece) {
        self.end_paragraph();
        self.has_had_rules = true;
        let has = |kind| self.pieces.iter().any(|own| own.kind == kind);
        let starts_another = match piece.kind {
            Kind::Givens => self.has_givens(),
            Kind::Regions => has(Kind::Regions),
            Kind::CageMap | Kind::SumGrid => has(Kind::CageMap) && !self.wants_sums(),
            Kind::Other => {
                (has(Kind::Other) || self.has_other_number(&piece.name))
                    && beside::is_killer(&piece.text)
            }
        };
        if starts_another || self.pieces.len() == MOST_PIECES {
            self.finish();
        }
        self.is_late &= piece.kind != Kind::Givens;
        match self.pieces.last_mut().filter(|_| self.record.is_none() || self.before == 0) {
            // An empty line may part the cages of one puzzle.
            Some(last) if goes_on_in(last, &piece) => last.text.extend(["\n", &piece.text]),
            _ => self.pieces.push(piece),
        }
    }

    /// Notes text that matters only if the puzzle beside it is not sound without it.
    pub fn add_doubt(&mut self, text: &str) {
        add_within_limit(&mut self.doubts.words, text);
        add_within_limit(&mut self.next_doubts.words, text);
    }

    /// The same for a line of a list of rules. Unlike other words, it counts beside a variant too.
    pub fn add_listed_rule(&mut self, text: &str) {
        add_within_limit(&mut self.doubts.listed, text);
        add_within_limit(&mut self.next_doubts.listed, text);
    }

    pub fn add_solution(&mut self, grid: Grid, is_claimed: bool) {
        if !self.is_empty() {
            self.solution = Some(Stored { grid, is_claimed });
        }
    }

    /// Whether a map of cages has come, and not yet all their sums.
    pub fn wants_sums(&self) -> bool {
        let lines = self.paragraph.as_ref().map_or(0, |own| own.text.lines().count());
        self.pieces.iter().any(|piece| piece.kind == Kind::CageMap)
            && lines <= MOST_LINES_OF_SUMS
            && self.pieces.len() <= MOST_PIECES_WITH_SUMS
            && !self.is_killer()
    }

    fn is_killer(&self) -> bool {
        let pieces = self.pieces.iter().chain(&self.paragraph);
        let parts: Vec<Part> =
            pieces.map(|own| Part::unnamed(beside::value_of(&own.text))).collect();
        beside::have_killer(&parts)
    }

    /// Whether a heading such as "Puzzle 2" is not that of the record in hand.
    fn has_other_number(&self, heading: &str) -> bool {
        let title = self.record.as_ref().and_then(Record::title).unwrap_or_default();
        let numbers = [title, heading].map(|text| beside::numbers_in(text).next());
        matches!(numbers, [Some(own), Some(other)] if own != other)
            && title.split(' ').next() == heading.split(' ').next()
    }

    fn has_givens(&self) -> bool {
        self.record.is_some() || self.pieces.iter().any(|piece| piece.kind == Kind::Givens)
    }

    /// Gives out what is in hand. Rules that follow can then only be reported.
    #[inline]
    pub fn release(&mut self) {
        // A table calls this for each row, with nothing in hand.
        if !self.is_empty() || !self.doubts.is_empty() {
            self.end_paragraph();
            self.finish();
        }
        self.is_late = true;
    }

    fn finish(&mut self) {
        let pieces = std::mem::take(&mut self.pieces);
        let solution = self.solution.take();
        let record = match self.record.take() {
            record if pieces.is_empty() => record,
            record => self.with_pieces(record, &pieces, solution.as_ref()),
        };
        self.before = 0;
        let doubts = std::mem::take(&mut self.doubts);
        let Some(mut record) = record else { return };
        if !doubts.is_empty() {
            let place = Place::line(record.line());
            record = record.with_more_rules(|puzzle| doubts.apply(puzzle, place));
        }
        if let Some(solution) = solution {
            record.texts_mut().stored_solution = Some(solution);
        }
        self.done.push_back(record);
    }

    fn with_pieces(
        &self,
        record: Option<Record>,
        pieces: &[Piece],
        solution: Option<&Stored>,
    ) -> Option<Record> {
        let mut stated = Stated::with_solution(solution.map(|stored| stored.grid.to_string()));
        for (field, piece) in pieces.iter().enumerate().filter(|(_, p)| p.kind != Kind::Givens) {
            stated.add_loose(&piece.name, &piece.text, Origin { field, item: 0 });
        }
        let place_of = |origin: Origin| pieces[origin.field].place;
        let first = &pieces[0];
        if let Some(record) = record {
            return Some(record.with_more_rules(|own| stated.apply(own, first.place, &place_of)));
        }
        let givens = pieces.iter().find(|piece| piece.kind == Kind::Givens);
        let puzzle = match givens {
            _ if self.is_late => Err(too_late(first)),
            Some(givens) => {
                let read = |shape| field::read(&givens.text, shape).map_err(|e| e.at(givens.place));
                read_with_rules(&read, None, &stated, first.place, &place_of)
            }
            None if stated.is_empty() => return None,
            None => stated.apply_alone(None, first.place, &place_of),
        };
        let record = Record::read(first.place.line, Format::Rows, puzzle);
        Some(if first.name.is_empty() { record } else { record.with_title(&first.name) })
    }
}

fn goes_on_in(first: &Piece, next: &Piece) -> bool {
    let is_lines = |piece: &Piece| piece.kind == Kind::Other && !piece.text.starts_with(['[', '{']);
    let is_short = first.text.len() + next.text.len() < MAX_RECORD_BYTES >> 6;
    is_lines(first)
        && is_lines(next)
        && next.name.is_empty()
        && first.text.contains(char::is_numeric)
        && is_short
}

fn too_late(piece: &Piece) -> ParseError {
    let text = excerpt(piece.text.trim());
    piece
        .place
        .unsupported(&format!("{text}, which may be a rule of a puzzle that was answered above,"))
}
