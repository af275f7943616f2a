//! The puzzles in a document's elements. Each is looked at as it closes. One that holds no puzzle
//! stays with its parent, of whose puzzle it may be a part.

use crate::format::error::{MAX_RECORD_BYTES, ParseError};
use crate::format::kinds::Format;
use crate::format::loss::Loss;
use crate::format::read::gathering::{Kind, Piece};
use crate::format::read::notation::plain::seems_damaged;
use crate::format::read::notation::variant::rule_names::may_state_rules;
use crate::format::read::notation::variant::stated::{Origin, Stated};
use crate::format::read::notation::{boards, saved_games};
use crate::format::read::queue::Queue;
use crate::format::read::settings::Settings;
use crate::format::read::syntax::element::Element;
use crate::format::read::syntax::value::{Data, Value};
use crate::format::read::{field, names};
use crate::format::record::Record;
use crate::grid::Grid;
use crate::puzzle::Puzzle;

/// The shortest puzzle is a 4×4.
const SHORTEST_PUZZLE: usize = 16;

#[derive(Default)]
pub struct Elements {
    open: Vec<Open>,
    is_page: bool,
    has_ended: bool,
    records: usize,
}

struct Open {
    element: Element,
    /// Whether an attribute has given its record already.
    is_read: bool,
    /// Whether an element inside it has given a record. A table is then a data set, and no board.
    has_records: bool,
    /// How many records had been given when it began.
    records_before: usize,
    /// The rules outside it, if an attribute has stated more for the puzzles inside.
    outer_rules: Option<Stated>,
    /// Roughly the memory of its text and children. Beyond the limit on a record, they are dropped.
    bytes: usize,
}

impl Elements {
    /// For HTML, where most text and most attributes have nothing to do with a puzzle.
    pub fn of_page() -> Self {
        Self { is_page: true, ..Self::default() }
    }

    pub const fn depth(&self) -> usize {
        self.open.len()
    }

    /// Whether the outermost element has closed.
    pub const fn has_ended(&self) -> bool {
        self.has_ended
    }

    pub fn start(&mut self, element: Element, settings: &Settings, queue: &mut Queue) {
        let has_puzzle = element
            .attributes
            .iter()
            .any(|(name, _)| name == "data" || names::puzzle_rank(name).is_some());
        let is_stating = |name: &str| {
            may_state_rules(name)
                || has_puzzle && name != "data" && names::puzzle_rank(name).is_none()
        };
        let attributes =
            element.attributes.iter().filter(|(name, _)| !self.is_page && is_stating(name));
        let rules = Stated::of(attributes.map(|(name, value)| (name.as_str(), value.as_str())));
        let outer_rules = rules.may_apply().then(|| queue.rules.clone());
        if let Some(outer) = &outer_rules {
            queue.rules = outer.and(rules);
        }
        let record = self.in_attribute(&element, settings, queue);
        let bytes =
            size_of::<Element>() + element.attributes.iter().map(|(_, v)| v.len()).sum::<usize>();
        self.open.push(Open {
            element,
            is_read: record.is_some(),
            has_records: false,
            records_before: self.records,
            outer_rules,
            bytes,
        });
        if let Some(record) = record {
            self.records += 1;
            queue.push(record);
        }
    }

    pub fn text(&mut self, text: &str) {
        if let Some(open) = self.open.last_mut()
            && !matches!(open.element.name.as_str(), "script" | "style")
            && open.bytes <= MAX_RECORD_BYTES
        {
            open.bytes += text.len();
            open.element.text += text;
        }
    }

    /// Closes the innermost element of this name, and all that are open inside it.
    pub fn end(&mut self, name: &str, settings: &Settings, queue: &mut Queue) {
        self.end_within(name, &[], settings, queue);
    }

    /// The same, but only if it is inside the innermost of the `bounds`.
    pub fn end_within(
        &mut self,
        name: &str,
        bounds: &[&str],
        settings: &Settings,
        queue: &mut Queue,
    ) {
        let is_found =
            |open: &Open| open.element.name == name || bounds.contains(&&*open.element.name);
        let Some(depth) = self.open.iter().rposition(is_found) else { return };
        while self.open.len() > depth && self.open[depth].element.name == name {
            self.close(settings, queue);
        }
    }

    /// Ends a page, which need not close its elements. But a table that is open may lack cells.
    pub fn end_all(&mut self, settings: &Settings, queue: &mut Queue) {
        if let Some(depth) = self.open.iter().position(|open| open.element.name == "table") {
            queue.push_error(
                self.open[depth].element.place.error("the page ends inside this table"),
            );
            self.open.truncate(depth);
        }
        while !self.open.is_empty() {
            self.close(settings, queue);
        }
    }

    fn close(&mut self, settings: &Settings, queue: &mut Queue) {
        let Some(Open { element, is_read, has_records, records_before, outer_rules, bytes }) =
            self.open.pop()
        else {
            return;
        };
        self.has_ended = self.open.is_empty();
        let is_whole = bytes <= MAX_RECORD_BYTES;
        let is_data_set = has_records && element.name == "table";
        let mut records = match is_read || is_data_set {
            true => Vec::new(),
            false => self.in_element(&element, is_whole, settings, queue),
        };
        // Any other element may have the cages of givens that are still to come.
        let is_labelled =
            self.depth() == 1 && ["id", "name"].iter().any(|own| element.attribute(own).is_some());
        let is_puzzle = self.has_ended
            || is_labelled
            || is_named(&element)
            || matches!(&*element.name, "killer" | "level");
        if is_puzzle
            && is_whole
            && !self.is_page
            && records.is_empty()
            && self.records == records_before
        {
            records.extend(killer_in(&element).map(|own| record_of(&element, Format::Rows, own)));
        }
        let gave_records = is_read || !records.is_empty();
        let has_used_children = !is_read && !records.is_empty() && element.text.trim().is_empty();
        self.records += records.len();
        records.into_iter().for_each(|record| queue.push(record));
        let mut element = element;
        if !self.is_page && !has_used_children && self.records > records_before {
            let is_for_one = self.records == records_before + 1;
            account_for_children(&mut element, is_for_one, settings, queue);
        }
        if let Some(outer) = outer_rules {
            queue.rules = outer;
        }
        if gave_records {
            return self.open.iter_mut().for_each(|outer| outer.has_records = true);
        }
        match self.open.last_mut() {
            Some(parent) if parent.bytes + bytes <= MAX_RECORD_BYTES => {
                parent.bytes += bytes;
                parent.element.children.push(element);
            }
            parent => {
                if let Some(parent) = parent {
                    parent.bytes = MAX_RECORD_BYTES + 1;
                }
                // That name is the one that we write ourselves.
                if !["", Format::COLLECTION_NAME].contains(&element.shown_text().as_str()) {
                    queue.lose(Loss::LooseText);
                }
            }
        }
    }

    /// The puzzle in an attribute such as OpenSudoku's `data`.
    fn in_attribute(
        &self,
        element: &Element,
        settings: &Settings,
        queue: &mut Queue,
    ) -> Option<Record> {
        let holds_puzzle = |(name, value): &&(String, String)| {
            let is_named = names::puzzle_rank(name.trim_start_matches("data-")).is_some();
            name == "data" && !self.is_page || is_named && value.len() >= SHORTEST_PUZZLE
        };
        let (name, text) = element.attributes.iter().find(holds_puzzle)?;
        let shape = element.attribute("box").and_then(|text| text.parse().ok()).or(settings.shape);
        let puzzle = saved_games::open_sudoku(text, element.place)
            .unwrap_or_else(|| field::read(text, shape).map_err(|error| error.at(element.place)));
        if self.is_page && puzzle.is_err() && !seems_damaged(text) {
            return None;
        }
        if element
            .attributes
            .iter()
            .any(|(own, _)| ![name, "box", "id", "name", "note"].contains(&own.as_str()))
        {
            queue.lose(Loss::LooseText);
        }
        Some(record_of(element, Format::OpenSudoku, puzzle))
    }

    fn in_element(
        &self,
        element: &Element,
        is_whole: bool,
        settings: &Settings,
        queue: &Queue,
    ) -> Vec<Record> {
        let place = element.place;
        let text = element.text.trim();
        let is_named = is_named(element);
        let is_in_solution = self
            .open
            .iter()
            .map(|open| &open.element)
            .chain([element])
            .any(|e| names::is_solution(&e.name));
        if is_in_solution && queue.has_begun() {
            return Vec::new();
        }
        if !is_whole && (element.name == "table" || is_named && !text.is_empty()) {
            return vec![record_of(element, Format::Rows, Err(place.too_long()))];
        }
        let board = saved_games::ksudoku(element).or_else(|| match boards::as_rows(element) {
            Some(rows) => Some(rows.and_then(|rows| {
                field::read(&rows, settings.shape)
                    .map_err(|error| error.at(place).inside("in this table"))
            })),
            None => boards::of_cells(element, settings.shape),
        });
        if let Some(puzzle) = board {
            return vec![record_of(element, Format::Rows, puzzle)];
        }
        if element.name == "game" && element.children.is_empty() && element.text.is_empty() {
            return vec![record_of(
                element,
                Format::OpenSudoku,
                Err(place.error("the game has no data attribute")),
            )];
        }
        let has_digits = text.bytes().filter(u8::is_ascii_digit).count() >= 4;
        if text.len() < SHORTEST_PUZZLE
            || !is_named && (!has_digits || is_in_solution || boards::is_group(element))
        {
            return Vec::new();
        }
        let mut found: Vec<_> =
            field::read_all(text, settings.shape).into_iter().map(Record::into_puzzle).collect();
        // Under another name, a grid that goes on from the last puzzle is its solution or its state.
        let is_new = |puzzle: &Puzzle| {
            let is_repeated_row = |last| element.name == "td" && puzzle.givens() == last;
            let last = queue.last_givens.as_ref();
            last.is_none_or(|last| !puzzle.givens().extends(last) || is_repeated_row(last))
        };
        let is_meant = found.iter().flatten().any(is_new)
            || found.iter().any(Result::is_err) && seems_damaged(text);
        if !is_named && !is_meant {
            return Vec::new();
        }
        if found.is_empty() {
            found.push(Err(place.not_a_puzzle(text)));
        }
        let record = |puzzle: Result<_, ParseError>| {
            record_of(element, Format::OpenSudoku, puzzle.map_err(|e| e.at(place)))
        };
        found.into_iter().map(record).collect()
    }
}

fn is_named(element: &Element) -> bool {
    matches!(&*element.name, "game" | "data") || names::puzzle_rank(&element.name).is_some()
}

/// Gives the elements beside a puzzle to its record, if they may be rules or its solution. Those
/// beside several puzzles have come too late for all but the last.
fn account_for_children(
    parent: &mut Element,
    is_for_one: bool,
    settings: &Settings,
    queue: &mut Queue,
) {
    if !is_for_one {
        queue.release_record();
    }
    let mut is_rule = Vec::new();
    for (Piece { name, text, place, kind }, count) in pieces_of(parent) {
        let stated = Stated::of([(name.as_str(), text.as_str())].into_iter());
        let shape = queue.last_givens.as_ref().map(Grid::shape).unwrap_or_default();
        if let Some(stored) = stated.stored_solution(shape) {
            queue.gathering.add_solution(stored.grid, stored.is_claimed);
        }
        is_rule.extend(std::iter::repeat_n(!stated.is_empty(), count));
        if !stated.is_empty() && !settings.is_attempts {
            queue.gathering.add_piece(Piece { name, text, place, kind });
        }
    }
    let mut is_rule = is_rule.into_iter();
    parent.children.retain(|_| is_rule.next() == Some(false));
}

/// Each run of children of one name, with its length.
fn pieces_of(parent: &Element) -> Vec<(Piece, usize)> {
    let piece = |alike: &[Element]| {
        let (name, place) = (alike[0].name.clone(), alike[0].place);
        let unnamed = alike.iter().map(|child| Value::new(place, child.to_value().data));
        let text = match alike {
            [only] => only.to_value().to_field(),
            _ => Value::new(place, Data::List(unnamed.collect())).to_json(),
        };
        (Piece { name, text, place, kind: Kind::Other }, alike.len())
    };
    parent.children.chunk_by(|first, next| first.name == next.name).map(piece).collect()
}

/// The puzzle of an element that has cages and no givens.
fn killer_in(element: &Element) -> Option<Result<Puzzle, ParseError>> {
    let is_cage = |child: &Element| child.name.contains("cage");
    if !element.children.iter().any(is_cage) {
        return None;
    }
    let pieces = pieces_of(element);
    let stated = Stated::of(pieces.iter().map(|(own, _)| (own.name.as_str(), own.text.as_str())));
    let place_of = |origin: Origin| pieces[origin.field].0.place;
    stated.has_sure_part.then(|| stated.apply_alone(None, element.place, &place_of))
}

fn record_of(element: &Element, format: Format, puzzle: Result<Puzzle, ParseError>) -> Record {
    let mut record = Record::read(element.place.line, format, puzzle);
    let [id, title, comment] =
        ["id", "name", "note"].map(|name| element.attribute(name).map(str::to_owned));
    if format == Format::OpenSudoku && (id.is_some() || title.is_some() || comment.is_some()) {
        let texts = record.texts_mut();
        texts.id = id;
        texts.title = title;
        texts.comment = comment;
    }
    record
}
