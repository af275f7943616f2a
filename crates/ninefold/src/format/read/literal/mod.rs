//! Bracketed literals in any language, read as a stream.
//!
//! A list is held only until it shows itself to be a batch. From then on each item is given out as
//! it ends, so an array of a million puzzles takes no more memory than one.

mod fields;
mod lexer;
mod start;
mod value;

pub(super) use start::find as find_start;

use super::error::Place;
use super::line::LONGEST_ROW;
use super::source::{MAX_SKIPPED_BYTES, Source};
use super::table::{names_a_solution, puzzle_name_rank};
use super::{MAX_NESTING, MAX_RECORD_BYTES, ParseError, ReadError, Settings};
use crate::format::{Format, Record};
use lexer::Lexeme;
use value::{Data, Value};

/// A list that is still open.
struct Frame {
    opener: u8,
    place: Place,
    key: Option<String>,
    items: Vec<Value>,
    /// The key for the next item.
    next_key: Option<String>,
    /// How many items came before each `;`, which ends a row in MATLAB.
    row_ends: Vec<usize>,
    is_batch: bool,
    /// A list inside this one was a batch, so this one is only a wrapper.
    wraps_batch: bool,
}

pub(super) struct Literal {
    frames: Vec<Frame>,
    /// The brackets that this literal's line starts with. A line that starts the same way is the
    /// next record, which must not be lost to one that was cut short.
    signature: Vec<u8>,
    previous: Lexeme,
    held_place: Place,
    /// While a refused record is passed over: its place and offset, and its brackets still open.
    skipping: Option<(Place, u64, usize)>,
    /// Where the record now being read began.
    record_offset: u64,
}

impl Literal {
    /// The source is at the opening bracket.
    pub fn new(source: &Source) -> Self {
        let signature =
            if source.place().column == 1 { signature(source.buffered()) } else { Vec::new() };
        Self {
            frames: Vec::new(),
            signature,
            previous: Lexeme::Space,
            held_place: source.place(),
            skipping: None,
            record_offset: source.offset(),
        }
    }

    /// Reads until there are records to give. Returns true when the literal has ended.
    pub fn read(
        &mut self,
        source: &mut Source,
        settings: &Settings,
        out: &mut Vec<Record>,
    ) -> Result<bool, ReadError> {
        while out.is_empty() {
            let (place, offset) = (source.place(), source.offset());
            let lexeme = lexer::next(source)?;
            let is_cut_short = match lexeme {
                Lexeme::End => true,
                Lexeme::LineEnd => {
                    !self.signature.is_empty()
                        && source
                            .line_len()
                            .map(|_| signature(source.buffered()) == self.signature)?
                }
                _ => false,
            };
            if is_cut_short {
                self.abandon(settings, out);
                return Ok(true);
            }
            if let Some((start, from, depth)) = &mut self.skipping {
                if offset - *from > MAX_SKIPPED_BYTES / 8 {
                    return Err(ReadError::Endless(start.line));
                }
                *depth = *depth + usize::from(matches!(lexeme, Lexeme::Open(_)))
                    - usize::from(matches!(lexeme, Lexeme::Close(_)));
                if *depth == 0 {
                    (self.skipping, self.record_offset) = (None, offset);
                }
            } else if lexeme == Lexeme::TooLarge
                || offset - self.record_offset > MAX_RECORD_BYTES as u64
            {
                self.refuse(Place::too_large, place, &lexeme, offset, out);
                if lexeme == Lexeme::TooLarge {
                    // The rest of a string cannot be told from code.
                    self.frames.clear();
                    self.skipping = None;
                    return Ok(true);
                }
            } else if matches!(lexeme, Lexeme::Open(_)) && self.frames.len() == MAX_NESTING {
                self.refuse(Place::too_deep, place, &lexeme, offset, out);
            } else {
                self.take(lexeme, place, settings, out);
            }
            if self.frames.is_empty() && self.skipping.is_none() {
                return Ok(true);
            }
        }
        if self.skipping.is_none() {
            self.record_offset = source.offset();
        }
        Ok(false)
    }

    /// Whether the literal ended in the middle of something too large, which the caller must skip.
    pub fn was_too_large(&self) -> bool {
        self.previous == Lexeme::TooLarge
    }

    /// Gives up the record that is being read, and passes over the rest of it.
    fn refuse(
        &mut self,
        error: fn(Place) -> ParseError,
        here: Place,
        lexeme: &Lexeme,
        offset: u64,
        out: &mut Vec<Record>,
    ) {
        let kept =
            self.frames.iter().rposition(|frame| frame.is_batch).map_or(0, |index| index + 1);
        let place = self.frames.get(kept).map_or(here, |frame| frame.place);
        let depth = self.frames.len() - kept + usize::from(matches!(lexeme, Lexeme::Open(_)));
        let depth = depth.saturating_sub(usize::from(matches!(lexeme, Lexeme::Close(_))));
        self.frames.truncate(kept);
        self.skipping = (depth > 0).then_some((place, offset, depth));
        self.previous = if *lexeme == Lexeme::TooLarge { Lexeme::TooLarge } else { Lexeme::Space };
        out.push(Record::read(place.line, Format::Json, Err(error(place))));
    }

    /// The input, or the record's line, has ended with brackets open.
    fn abandon(&mut self, settings: &Settings, out: &mut Vec<Record>) {
        let in_record =
            self.frames.iter().rposition(|frame| frame.is_batch).map_or(0, |index| index + 1);
        let frame =
            self.frames.get(in_record).or(self.frames.last()).filter(|_| self.skipping.is_none());
        if let Some(frame) = frame {
            let bad = self
                .frames
                .iter()
                .flat_map(|frame| &frame.items)
                .find(|item| matches!(item.data, Data::Bad(_)));
            let error = frame
                .place
                .error(format!("the bracket '{}' is never closed", char::from(frame.opener)));
            out.push(bad.map_or(Record::read(frame.place.line, Format::Json, Err(error)), |bad| {
                bad.record(settings)
            }));
        }
    }

    fn take(&mut self, lexeme: Lexeme, place: Place, settings: &Settings, out: &mut Vec<Record>) {
        if matches!(lexeme, Lexeme::Space | Lexeme::LineEnd) {
            return;
        }
        let previous = std::mem::replace(&mut self.previous, Lexeme::Space);
        // A word is held back for one token, since it may turn out to be a key or a function's name.
        let held = match previous {
            Lexeme::Word(ref text) => Some(Data::Word(text.clone())),
            Lexeme::Quoted(ref text) => Some(Data::Quoted(text.clone())),
            _ => None,
        };
        match (&lexeme, held) {
            (Lexeme::Assign, Some(Data::Word(key) | Data::Quoted(key))) => {
                self.frames
                    .last_mut()
                    .into_iter()
                    .for_each(|frame| frame.next_key = Some(key.clone()));
            }
            (Lexeme::Open(_) | Lexeme::Word(_), Some(Data::Word(name)))
                if is_code(&name) || name == "c" && lexeme == Lexeme::Open(b'(') => {}
            (_, Some(data)) => {
                self.add(Value { place: self.held_place, key: None, data }, settings, out)
            }
            // JavaScript leaves a hole between two commas.
            (Lexeme::Comma, None) if matches!(previous, Lexeme::Comma | Lexeme::Open(_)) => {
                self.add(
                    Value { place, key: None, data: Data::Quoted(String::new()) },
                    settings,
                    out,
                );
            }
            _ => {}
        }
        match lexeme {
            Lexeme::Open(opener) => self.open(opener, place),
            Lexeme::Close(closer) => self.close(closer, place, settings, out),
            Lexeme::Semicolon => {
                self.frames.last_mut().into_iter().for_each(|f| f.row_ends.push(f.items.len()))
            }
            Lexeme::OpenQuote => {
                let data = Data::Bad(place.error("the quotation mark is not closed on its line"));
                self.add(Value { place, key: None, data }, settings, out);
            }
            _ => {}
        }
        (self.previous, self.held_place) = (lexeme, place);
    }

    fn open(&mut self, opener: u8, place: Place) {
        let key = self.frames.last_mut().and_then(|frame| frame.next_key.take());
        let (items, row_ends) = (Vec::new(), Vec::new());
        self.frames.push(Frame {
            opener,
            place,
            key,
            items,
            next_key: None,
            row_ends,
            is_batch: false,
            wraps_batch: false,
        });
    }

    fn close(&mut self, closer: u8, place: Place, settings: &Settings, out: &mut Vec<Record>) {
        let Some(mut frame) = self.frames.pop() else { return };
        if frame.is_batch || frame.wraps_batch {
            out.extend(Value::records_among(&frame.items, settings));
            self.frames.last_mut().into_iter().for_each(|parent| parent.wraps_batch = true);
            return;
        }
        let is_matched =
            matches!((frame.opener, closer), (b'[', b']') | (b'{', b'}') | (b'(', b')'));
        let data = match frame.items.len() {
            _ if !is_matched => Data::Bad(place.error(format!(
                "'{}' closes '{}'",
                char::from(closer),
                char::from(frame.opener)
            ))),
            // `Some(5)`, or `array([...])`.
            1 if frame.opener == b'(' && frame.items[0].key.is_none() => frame.items.remove(0).data,
            // `problem(1, [[...]])`.
            2 if frame.opener == b'('
                && frame.items[1].is_beyond_a_row()
                && frame.items[0].key.is_none()
                && matches!(frame.items[0].data, Data::Word(_)) =>
            {
                frame.items.remove(1).data
            }
            0 if frame.opener == b'{' && frame.key.is_some() => Data::Word("{}".to_owned()),
            // The brackets of a type, as in `new int[]{...}`.
            0 if frame.key.is_none()
                && self.frames.last().is_none_or(|parent| {
                    !parent.is_batch && parent.key.is_none() && parent.opener != b'['
                }) =>
            {
                return;
            }
            _ => Data::List(in_rows(frame.items, &frame.row_ends)),
        };
        let value = Value { place: frame.place, key: frame.key, data };
        if value.is_batch_of_small_puzzles(settings.shape)
            && self.may_be_batch(value.key.as_deref())
        {
            let Data::List(items) = value.data else { return };
            out.extend(items.iter().map(|item| item.record(settings)));
            self.frames.last_mut().into_iter().for_each(|parent| parent.wraps_batch = true);
        } else if let (Data::List(items), true) = (&value.data, value.is_batch_by_name(settings)) {
            out.extend(Value::records_among(items, settings));
            self.frames.last_mut().into_iter().for_each(|parent| parent.wraps_batch = true);
        } else if self.frames.is_empty() {
            // Brackets around a few words are prose.
            let is_prose = matches!(&value.data, Data::List(items) if items.len() < 4 && !value.is_object() && !value.is_beyond_a_row());
            out.extend((!is_prose).then(|| value.record(settings)));
        } else {
            self.add(value, settings, out);
        }
    }

    fn add(&mut self, mut value: Value, settings: &Settings, out: &mut Vec<Record>) {
        let Some(mut frame) = self.frames.pop() else { return };
        value.key = value.key.or(frame.next_key.take());
        let is_array =
            value.key.is_none() && frame.items.first().is_none_or(|item| item.key.is_none());
        let has_too_many_rows =
            frame.items.len() >= LONGEST_ROW && value.text().is_none_or(|text| text.len() >= 16);
        if !frame.is_batch
            && is_array
            && frame.opener != b'('
            && (value.is_beyond_a_row() || has_too_many_rows)
        {
            // Inside an object, a list is a batch only if it proves to hold puzzles.
            let is_in_object =
                frame.key.is_some() || self.frames.iter().any(|outer| outer.key.is_some());
            frame.is_batch = self.may_be_batch(frame.key.as_deref())
                && (!is_in_object || value.record(settings).puzzle().is_ok());
        }
        frame.items.push(value);
        if frame.is_batch {
            out.extend(frame.items.drain(..).map(|item| item.record(settings)));
        }
        self.frames.push(frame);
    }

    /// A list under a key for solutions, or beside a puzzle, belongs to that record.
    fn may_be_batch(&self, key: Option<&str>) -> bool {
        let keys = self.frames.iter().filter_map(|frame| frame.key.as_deref()).chain(key);
        let mut siblings = self.frames.iter().flat_map(|frame| &frame.items).filter(|item| {
            item.is_beyond_a_row() || item.text().is_some_and(|text| text.len() == 16)
        });
        !keys.into_iter().any(names_a_solution)
            && !siblings.any(|item| item.key.as_deref().and_then(puzzle_name_rank).is_some())
    }
}

/// A word such as `vec!`, `new` or `np.array`, which is not a cell.
fn is_code(word: &str) -> bool {
    let is_blank_word =
        ["null", "none", "nan", "nil", "na"].iter().any(|blank| word.eq_ignore_ascii_case(blank));
    (word.len() > 1 && word.starts_with(char::is_alphabetic) && !is_blank_word) || word == "&"
}

/// Groups items at the semicolons, unless those merely separate the items, as in OCaml.
fn in_rows(items: Vec<Value>, row_ends: &[usize]) -> Vec<Value> {
    if row_ends.first().is_none_or(|&first| first <= 1) {
        return items;
    }
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    let count = items.len();
    for (index, item) in items.into_iter().enumerate() {
        row.push(item);
        if row_ends.binary_search(&(index + 1)).is_ok() || index + 1 == count {
            rows.push(Value {
                place: row[0].place,
                key: None,
                data: Data::List(std::mem::take(&mut row)),
            });
        }
    }
    rows
}

/// The opening brackets at the start of a line, if something follows them on it.
fn signature(text: &[u8]) -> Vec<u8> {
    let len = text.iter().take_while(|byte| b"[{( ".contains(byte)).count();
    let has_content =
        text.get(len).is_some_and(|byte| !b"\r\n#/".contains(byte)) && text.first() != Some(&b' ');
    text[..len].iter().copied().filter(|&byte| has_content && byte != b' ').collect()
}
