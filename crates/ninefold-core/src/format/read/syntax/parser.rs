//! Bracketed literals in any language, parsed as a stream so that a batch can be taken item by item.

use super::lexer::{self, Lexeme};
use super::value::{Data, Value};
use crate::format::error::{
    MAX_NESTING, MAX_RECORD_BYTES, ParseError, ParseErrorKind, Place, ReadError,
};
use crate::format::read::notation::symbols::is_blank_word;
use crate::format::read::source::Source;

/// How far a refused record is followed in the hope of more records after it.
const MAX_SKIPPED_BYTES: u64 = 8 << 20;
/// The lists of an object may be the columns of a data set, so they are held up to this much memory.
const MAX_HELD_BYTES: u64 = 2 << 30;

/// A list that is still open.
pub struct OpenList {
    pub opener: u8,
    place: Place,
    pub key: Option<Box<str>>,
    pub items: Vec<Value>,
    /// Its items are records, which the caller takes as they come.
    pub is_batch: bool,
    next_key: Option<Box<str>>,
    /// A key may be a list, as in Python's `{(0, 1): 7}`. With its value it makes one item.
    list_as_key: Option<Value>,
    /// How many items came before each `;`, which ends a row in MATLAB.
    row_ends: Vec<usize>,
}

pub enum Event {
    /// The innermost open list has a new item.
    Item,
    /// The record in hand is given up.
    Refused(ParseError),
    /// The literal ends with brackets open. The value has those of its items that are whole.
    CutShort(Value, ParseError),
    /// `None` if nothing is left of the literal.
    Ended(Option<Value>),
}

pub struct Parser {
    pub open: Vec<OpenList>,
    /// The brackets that this literal's line starts with. A line that starts the same way is the
    /// next record, which must not be lost to one that was cut short.
    signature: Vec<u8>,
    /// A word is held back for one token, since it may turn out to be a key or a function's name.
    word: Option<Value>,
    /// A token that was read to settle the word before it.
    waiting: Option<(Lexeme, Place)>,
    after_separator: bool,
    /// The brackets of a refused record that are still open, and its line.
    refused: Option<(usize, u64)>,
    /// The offset at which the record in hand began.
    record_start: u64,
    held_bytes: u64,
    has_begun: bool,
}

/// Parses the whole literal that starts the source.
pub fn parse(source: &mut Source) -> Result<Option<Value>, ReadError> {
    let place = source.place();
    let mut parser = Parser::new(source);
    let mut refusal = None;
    loop {
        match parser.next(source)? {
            Event::Item => {}
            Event::Refused(error) | Event::CutShort(_, error) => {
                refusal = Some(Value::new(place, Data::Bad(error)))
            }
            Event::Ended(value) => return Ok(refusal.or(value)),
        }
    }
}

/// The list that a [`Data::Packed`] stands for, with all of it at the packed value's place.
pub fn unpack(value: &Value) -> Option<Value> {
    fn move_to(place: Place, value: &mut Value) {
        value.place = place;
        if let Data::List(items) = &mut value.data {
            items.iter_mut().for_each(|item| move_to(place, item));
        }
    }
    let Data::Packed(text) = &value.data else { return None };
    let parsed = parse(&mut Source::from_text(text)).ok().flatten();
    let mut list = parsed.unwrap_or(Value::new(value.place, Data::List(Vec::new())));
    move_to(value.place, &mut list);
    list.key = value.key.clone();
    Some(list)
}

impl Parser {
    /// The source is at the opening bracket.
    pub fn new(source: &Source) -> Self {
        let starts_line = source.place().column == 1;
        Self {
            open: Vec::new(),
            signature: if starts_line { signature(source.buffered()) } else { Vec::new() },
            word: None,
            waiting: None,
            after_separator: false,
            refused: None,
            record_start: source.offset(),
            held_bytes: 0,
            has_begun: false,
        }
    }

    pub fn next(&mut self, source: &mut Source) -> Result<Event, ReadError> {
        loop {
            if self.has_begun && self.open.is_empty() && self.refused.is_none() {
                return Ok(Event::Ended(None));
            }
            self.has_begun = true;
            let place = source.place();
            let (lexeme, place) = match self.waiting.take() {
                Some(waiting) => waiting,
                None => (lexer::next(source)?, place),
            };
            let size = source.offset() - self.record_start;
            let event = if self.is_cut_short(&lexeme, source)? {
                self.abandon()
            } else if let Some((depth, line)) = self.refused {
                if size > MAX_SKIPPED_BYTES {
                    return Err(ReadError::Endless(line));
                }
                self.pass_over(&lexeme, depth, line, source);
                None
            } else if lexeme == Lexeme::TooLarge {
                // The rest of a string cannot be told from code.
                let place = self.record_place().unwrap_or(place);
                self.open.clear();
                source.refuse_line();
                Some(Event::Refused(place.too_long()))
            } else if let Some(error) = self.broken_limit(&lexeme, size, place) {
                let depth = self.open.len() - self.batch_depth();
                self.open.truncate(self.batch_depth());
                self.word = None;
                self.after_separator = false;
                self.pass_over(&lexeme, depth, error.line(), source);
                Some(Event::Refused(error))
            } else {
                self.take(lexeme, place)
            };
            if let Some(event) = event {
                self.count_toward_limits(&event, source);
                return Ok(event);
            }
        }
    }

    fn is_cut_short(&self, lexeme: &Lexeme, source: &mut Source) -> Result<bool, ReadError> {
        if *lexeme != Lexeme::LineEnd || self.signature.is_empty() {
            return Ok(*lexeme == Lexeme::End);
        }
        source.line_len()?;
        if signature(source.buffered()) != self.signature {
            return Ok(false);
        }
        let has_key = self.open.last().is_some_and(|list| list.next_key.is_some());
        let is_item_due = self.word.is_none() && (self.after_separator || has_key);
        Ok(!is_item_due || !is_followed_as_an_item(source)?)
    }

    /// How much memory the lists in hand take, roughly.
    pub const fn held_bytes(&self) -> u64 {
        self.held_bytes
    }

    /// How many of the open lists stand around the record in hand.
    fn batch_depth(&self) -> usize {
        self.open.iter().rposition(|list| list.is_batch).map_or(0, |index| index + 1)
    }

    fn record_place(&self) -> Option<Place> {
        self.open.get(self.batch_depth()).map(|list| list.place)
    }

    fn broken_limit(&self, lexeme: &Lexeme, size: u64, here: Place) -> Option<ParseError> {
        let place = || self.record_place().unwrap_or(here);
        if size > MAX_RECORD_BYTES as u64 {
            Some(place().too_long())
        } else if self.held_bytes > MAX_HELD_BYTES {
            let cause = "the object needs more than the limit of 2 GiB of memory; save a record a line instead";
            Some(place().error_of(ParseErrorKind::TooLarge, cause))
        } else {
            let is_too_deep = matches!(lexeme, Lexeme::Open(_)) && self.open.len() == MAX_NESTING;
            is_too_deep.then(|| place().too_deep())
        }
    }

    /// The limit on a record starts anew after each item of a batch, and of a list that could be
    /// a column.
    fn count_toward_limits(&mut self, event: &Event, source: &Source) {
        let Some(innermost) = self.open.last() else { return };
        let is_in_objects = self.open[1..].iter().all(|list| list.key.is_some());
        let may_be_column = is_in_objects && (self.open.len() > 1 || innermost.opener == b'{');
        if innermost.is_batch || matches!(event, Event::Refused(_)) {
            self.held_bytes = 0;
        } else if may_be_column {
            let item = innermost.items.last().map_or(0, Value::memory);
            self.held_bytes += item as u64;
        } else {
            return;
        }
        self.record_start = source.offset();
    }

    fn pass_over(&mut self, lexeme: &Lexeme, depth: usize, line: u64, source: &Source) {
        let depth = match lexeme {
            Lexeme::Open(_) => depth + 1,
            Lexeme::Close(_) => depth.saturating_sub(1),
            _ => depth,
        };
        self.refused = (depth > 0).then_some((depth, line));
        if depth == 0 {
            self.record_start = source.offset();
        }
    }

    /// The input, or the record's line, has ended with brackets open.
    fn abandon(&mut self) -> Option<Event> {
        let depth = self.batch_depth();
        let open = std::mem::take(&mut self.open);
        if self.refused.take().is_some() {
            return None;
        }
        let list = open.get(depth).or(open.last())?;
        let fault = open.iter().flat_map(|list| &list.items).find_map(Value::fault).cloned();
        let cause = format!("the bracket '{}' is never closed", char::from(list.opener));
        let error = fault.unwrap_or_else(|| list.place.error(cause));
        // An object's last list counts as far as it goes, since it may be a list of puzzles.
        let is_whole = |item: &Value| item.fault().is_none();
        let mut lists = open.into_iter();
        let outer = lists.next()?;
        let mut items: Vec<Value> = outer.items.into_iter().filter(is_whole).collect();
        if let Some(last) = lists.next().filter(|last| last.opener == b'[') {
            let data = Data::List(last.items.into_iter().filter(is_whole).collect());
            items.push(Value { place: last.place, key: last.key, data });
        }
        Some(Event::CutShort(Value::new(outer.place, Data::List(items)), error))
    }

    fn take(&mut self, lexeme: Lexeme, place: Place) -> Option<Event> {
        if matches!(lexeme, Lexeme::Space | Lexeme::LineEnd) {
            return None;
        }
        if let Some(word) = self.word.take() {
            let text = word.text().unwrap_or_default();
            let is_name = matches!(word.data, Data::Word(_))
                && matches!(lexeme, Lexeme::Open(_) | Lexeme::Word(_))
                && (is_code(text) || text == "c" && lexeme == Lexeme::Open(b'('));
            if lexeme == Lexeme::Assign {
                self.open.last_mut()?.next_key = Some(text.into());
            } else if !is_name {
                self.waiting = Some((lexeme, place));
                return self.add(word);
            }
        }
        let is_separator = matches!(lexeme, Lexeme::Comma | Lexeme::Open(_));
        let after_separator = std::mem::replace(&mut self.after_separator, is_separator);
        match lexeme {
            Lexeme::Word(text) => self.word = Some(Value::new(place, Data::Word(text))),
            Lexeme::Quoted(text) => self.word = Some(Value::new(place, Data::Quoted(text))),
            // JavaScript leaves a hole between two commas.
            Lexeme::Comma if after_separator => {
                return self.add(Value::new(place, Data::Quoted(String::new())));
            }
            Lexeme::OpenQuote => {
                let error = place.error("the quotation mark is not closed on its line");
                return self.add(Value::new(place, Data::Bad(error)));
            }
            Lexeme::Semicolon => {
                let list = self.open.last_mut()?;
                list.row_ends.push(list.items.len());
            }
            Lexeme::Assign => {
                let list = self.open.last_mut().filter(|list| list.opener == b'{')?;
                list.list_as_key =
                    list.items.pop_if(|last| last.key.is_none() && !last.items().is_empty());
            }
            Lexeme::Open(opener) => self.open_list(opener, place),
            Lexeme::Close(closer) => return self.close_list(closer, place),
            _ => {}
        }
        None
    }

    fn open_list(&mut self, opener: u8, place: Place) {
        let key = self.open.last_mut().and_then(|list| list.next_key.take());
        self.open.push(OpenList {
            opener,
            place,
            key,
            items: Vec::new(),
            is_batch: false,
            next_key: None,
            list_as_key: None,
            row_ends: Vec::new(),
        });
    }

    fn close_list(&mut self, closer: u8, place: Place) -> Option<Event> {
        let mut list = self.open.pop()?;
        let is_matched =
            matches!((list.opener, closer), (b'[', b']') | (b'{', b'}') | (b'(', b')'));
        let is_in_code = self
            .open
            .last()
            .is_none_or(|outer| !outer.is_batch && outer.key.is_none() && outer.opener != b'[');
        let data = match &list.items[..] {
            _ if list.is_batch => Data::Taken,
            _ if !is_matched => {
                let cause =
                    format!("'{}' closes '{}'", char::from(closer), char::from(list.opener));
                Data::Bad(place.error(cause))
            }
            _ if is_call(&list) => list.items.pop()?.data,
            [] if list.opener == b'{' && list.key.is_some() => Data::Word("{}".to_owned()),
            // The brackets of a type, as in `new int[]{...}`.
            [] if list.key.is_none() && is_in_code => return None,
            _ => Data::List(in_rows(list.items, &list.row_ends)),
        };
        self.add(Value { place: list.place, key: list.key, data })
    }

    fn add(&mut self, mut value: Value) -> Option<Event> {
        let Some(list) = self.open.last_mut() else { return Some(Event::Ended(Some(value))) };
        value.key = value.key.or(list.next_key.take());
        if let Some(key) = list.list_as_key.take() {
            value = Value::new(key.place, Data::List(vec![key, value]));
        }
        list.items.push(value);
        Some(Event::Item)
    }
}

/// Whether the literal that starts the source has a comma or a closing bracket after it. If so,
/// it is a valid item of what is open, and not the next record after one that was cut short.
fn is_followed_as_an_item(source: &mut Source) -> Result<bool, ReadError> {
    let mut depth = 0_usize;
    let mut is_in_string = false;
    let mut at = 0;
    while let Some(byte) = source.peek(at)?.filter(|_| at < MAX_RECORD_BYTES) {
        match byte {
            b'\n' | b'\r' if is_in_string => return Ok(false),
            b'\\' if is_in_string => at += 1,
            _ if is_in_string => is_in_string = byte != b'"',
            _ if byte.is_ascii_whitespace() => {}
            _ if depth == 0 && at > 0 => return Ok(b",]})".contains(&byte)),
            b'"' => is_in_string = true,
            b'[' | b'{' | b'(' => depth += 1,
            b']' | b'}' | b')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > MAX_NESTING {
            break;
        }
        at += 1;
    }
    Ok(false)
}

/// Whether parentheses only wrap their last item: `Some(5)`, or `array2d(1..9, 1..9, [...])`.
fn is_call(list: &OpenList) -> bool {
    let Some((last, before)) = list.items.split_last() else { return false };
    let is_argument = |item: &Value| matches!(item.data, Data::Word(_)) && !item.is_beyond_a_row();
    // A cage is often its sum and a list of pairs.
    let has_pairs = last.items().first().is_some_and(|first| first.items().len() == 2);
    list.opener == b'('
        && (before.is_empty() || !has_pairs)
        && list.items[0].key.is_none()
        && before.iter().all(is_argument)
        && (before.is_empty() || before.len() <= 2 && last.is_beyond_a_row())
}

/// A word such as `vec!`, `new` or `np.array`, which is not a cell.
fn is_code(word: &str) -> bool {
    word.len() > 1 && word.starts_with(char::is_alphabetic) && !is_blank_word(word) || word == "&"
}

/// Groups items at the semicolons, unless those merely separate the items, as in OCaml.
fn in_rows(items: Vec<Value>, row_ends: &[usize]) -> Vec<Value> {
    if row_ends.first().is_none_or(|&first| first <= 1) {
        return items;
    }
    let count = items.len();
    let mut rows = Vec::new();
    let mut row: Vec<Value> = Vec::new();
    for (number, item) in (1..).zip(items) {
        row.push(item);
        if row_ends.binary_search(&number).is_ok() || number == count {
            rows.push(Value::new(row[0].place, Data::List(std::mem::take(&mut row))));
        }
    }
    rows
}

/// The opening brackets at the start of a line, if something follows them on it.
fn signature(text: &[u8]) -> Vec<u8> {
    let len = text.iter().take_while(|byte| b"[{( ".contains(byte)).count();
    let has_content = text.get(len).is_some_and(|byte| !b"\r\n#/".contains(byte));
    if !has_content || text.starts_with(b" ") {
        return Vec::new();
    }
    text[..len].iter().copied().filter(|&byte| byte != b' ').collect()
}
