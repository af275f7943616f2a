//! Lines of text that are no puzzle, but may be rules of one: maps, lists of cells, and sums.
//!
//! This only sees where such text begins and ends. What it means is for `beside` to say.

use super::block::Block;
use crate::format::error::{Place, ReadError};
use crate::format::read::beside::layer::{self, Layer};
use crate::format::read::beside::{self, Likeness, Part, likeness};
use crate::format::read::gathering::Kind;
use crate::format::read::names;
use crate::format::read::notation::literal_start;
use crate::format::read::notation::rows::{self, kind_of};
use crate::format::read::notation::variant::attach_doubts;
use crate::format::read::notation::variant::rule_names::{is_rule_field, mentions_rule};
use crate::format::read::notation::variant::stated::Stated;
use crate::format::read::queue::Queue;
use crate::format::read::settings::Settings;
use crate::format::read::source::Source;
use crate::format::read::syntax::text::{Line, is_cell};
use crate::format::record::Record;
use crate::grid::{Grid, Shape};
use crate::rules::Rules;
use std::ops::Range;

/// A longer line with brackets is left to the parser of literals.
const LONGEST_STATEMENT: usize = 200;
/// An item of YAML with a line for each coordinate of 16 cells is no longer than this.
const LONGEST_ITEM: usize = 40;

const LONGEST_LABEL: usize = 3;
/// What may stand between the fields of a puzzle's line.
const BETWEEN_FIELDS: [char; 8] = [' ', '\t', ',', ';', '|', '"', ':', '/'];

/// The offset of the bracket that opens a literal, unless the brackets are only those of cells.
pub fn literal_in(line: &[u8]) -> Option<usize> {
    let at = literal_start::find(line)?;
    if line.len() > LONGEST_STATEMENT {
        return Some(at);
    }
    let text = String::from_utf8_lossy(line);
    if is_table_of_toml(&text) {
        return None;
    }
    let is_closed = text.matches(['[', '(', '{']).count() == text.matches([']', ')', '}']).count();
    let has_cells = match text.trim_start().starts_with("- ") {
        true => likeness::has_one_cell(&text) || likeness::of_text(&text) == Likeness::Sure,
        false => likeness::bracketed_pairs(&text) > 0 && !text.contains('{'),
    };
    let is_cells = is_closed && has_cells;
    (!is_cells || has_grid(&text)).then_some(at)
}

/// Whether a line is `[[name]]`, which begins an item of a list in TOML.
fn is_table_of_toml(line: &str) -> bool {
    let name = line.trim().strip_prefix("[[").and_then(|rest| rest.strip_suffix("]]"));
    name.is_some_and(|name| {
        name.len() > 2 && name.chars().all(|c| c.is_alphabetic() || "._-".contains(c))
    })
}

fn is_full_4x4(text: &str) -> bool {
    let is_valid = |shape: Shape| {
        let values: Vec<u8> = text.bytes().map(|byte| byte.wrapping_sub(b'0')).collect();
        Grid::from_values(shape, &values).is_ok_and(|own| own.is_full() && own.clashes().is_empty())
    };
    text.len() == 16 && Shape::with_side(4).is_some_and(is_valid)
}

fn has_grid(text: &str) -> bool {
    text.split(|c| !is_cell(c)).any(|run| run.len() >= 16)
}

pub struct RuleLines<'a, 'b> {
    pub source: &'a mut Source<'b>,
    pub block: &'a mut Block,
    pub settings: &'a Settings,
    pub queue: &'a mut Queue,
}

impl RuleLines<'_, '_> {
    /// Takes a map that begins on this line, with any grid next to it.
    pub fn take_map(&mut self, line: &Line) -> Result<bool, ReadError> {
        let text = line.whole().text();
        // Sixteen lines of full 4×4 grids may by chance look like a map in four colours.
        if is_full_4x4(text.trim()) {
            return Ok(false);
        }
        if text.len() > 24 && text.contains(char::is_alphabetic) {
            let on_one_line = Layer::of(&beside::value_of(text.trim()));
            let [words, _] = layer::cuts(&text);
            // A row of pencil marks may have as many symbols as a map, but its words are ragged.
            let is_even = |layer: &Layer| {
                words.len() == layer.labels.len() || words.iter().all(|w| w.len() == words[0].len())
            };
            let follows_puzzle = self.queue.gathering.has_record();
            let is_bare =
                |layer: &Layer| !text.trim().contains(' ') || follows_puzzle && is_even(layer);
            if let Some(layer) = on_one_line.filter(Layer::is_map).filter(is_bare) {
                self.block.flush(self.settings, self.queue);
                self.add_layer(&layer, line.start);
                return Ok(true);
            }
        }
        for (way, labels) in layer::cuts(&text).iter().enumerate() {
            let (width, half) = (labels.len(), labels.len() / 2);
            for columns in [0..width, half..2 * half, 0..half] {
                let is_side = (4..=Rules::LARGEST_SIDE).contains(&columns.len());
                if is_side
                    && width.is_multiple_of(columns.len())
                    && self.may_begin_map(labels, way, columns.clone())?
                    && self.take_rows(line, way, columns)?
                {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// A map's first row has no blank, and some label in it touches its like.
    fn may_begin_map(
        &mut self,
        labels: &[&str],
        way: usize,
        columns: Range<usize>,
    ) -> Result<bool, ReadError> {
        let row = &labels[columns.clone()];
        let are_alike = |first: &str, second: &str| first == second && !"0xX".contains(first);
        if row.iter().any(|label| layer::is_blank(label) || label.len() > LONGEST_LABEL) {
            return Ok(false);
        }
        // The last rows of the givens, or some lines of a list of cages, may pass for a map's.
        if self.block.is_amid_rows(labels.len(), way, row.len()) {
            return Ok(false);
        }
        if row.windows(2).any(|pair| are_alike(pair[0], pair[1])) {
            return Ok(true);
        }
        // The last row of a puzzle must not wait for a line that may never come.
        let next = self.line_ahead_unless_paused(&mut 0)?.unwrap_or_default();
        let below = &layer::cuts(&next)[way];
        Ok(below.len() == labels.len()
            && columns.into_iter().any(|at| are_alike(labels[at], below[at])))
    }

    fn line_ahead_unless_paused(&mut self, ahead: &mut usize) -> Result<Option<String>, ReadError> {
        if self.source.may_pause_after(*ahead) {
            return Ok(None);
        }
        self.line_ahead(ahead)
    }

    fn line_ahead(&mut self, ahead: &mut usize) -> Result<Option<String>, ReadError> {
        let text = self.source.line_ahead(ahead)?;
        Ok(text.map(|text| Line::new(&text, Place::line(1)).whole().text()))
    }

    /// Takes the rows if `columns` of them make a map. `way` is the index of their cut.
    fn take_rows(
        &mut self,
        first: &Line,
        way: usize,
        columns: Range<usize>,
    ) -> Result<bool, ReadError> {
        let side = columns.len();
        let mut rows = vec![first.whole().text()];
        let width = layer::cuts(&rows[0])[way].len();
        let mut ahead = 0;
        for _ in 0..3 * side {
            if rows.len() == side {
                break;
            }
            let Some(text) = self.line_ahead(&mut ahead)? else { return Ok(false) };
            if !text.contains(char::is_alphanumeric) {
                continue;
            }
            if layer::cuts(&text)[way].len() != width {
                return Ok(false);
            }
            rows.push(text);
        }
        let layer_in = |start: usize| {
            let cut = rows.iter().map(|row| layer::cuts(row)[way][start..start + side].to_vec());
            Layer::new(&cut.flatten().collect::<Vec<_>>()).filter(|_| rows.len() == side)
        };
        let Some(map) = layer_in(columns.start).filter(Layer::is_map) else { return Ok(false) };
        let next_to_it = (width > side).then(|| layer_in(side - columns.start)).flatten();
        // Pencil marks repeat as labels do, but are longer and have no blanks beside them.
        let is_marks = map.labels.iter().any(|label| label.len() > LONGEST_LABEL)
            || next_to_it.as_ref().is_some_and(|other| !other.has_blanks() && !other.is_map());
        if is_marks {
            return Ok(false);
        }
        self.source.advance_over_lines(ahead);
        self.source.end_line(0);
        let above = self.block.take_layer(side, self.settings, self.queue);
        let next_to_it = next_to_it.map(|layer| (layer, first.start));
        for (layer, place) in above.into_iter().chain(next_to_it).chain([(map, first.start)]) {
            self.add_layer(&layer, place);
        }
        Ok(true)
    }

    fn add_layer(&mut self, layer: &Layer, place: Place) {
        let piece = self.queue.piece(layer.to_rows(), place, Kind::of_layer(layer));
        self.queue.gathering.add_piece(piece);
    }

    /// Takes a line that lists cells or sums, or names a rule.
    pub fn take_statement(&mut self, text: &str, place: Place) -> Result<bool, ReadError> {
        if has_grid(text) {
            return Ok(false);
        }
        if let Some((name, value)) = text.split_once([':', '='])
            && Stated::names_rule(name.trim_matches([' ', '#', '"']), value)
        {
            self.block.flush(self.settings, self.queue);
            let mut piece = self.queue.piece(value.trim().to_owned(), place, Kind::Other);
            piece.name = name.trim_matches([' ', '#', '"']).to_owned();
            self.queue.gathering.add_piece(piece);
            return Ok(true);
        }
        let mut ahead = 0;
        let item = self.whole_item(text, &mut ahead)?;
        // The rows of a large grid have pairs such as `B7` too.
        let is_only_pairs =
            || 2 * likeness::bracketed_pairs(text) + 1 >= beside::numbers_in(text).count().max(2);
        let is_row = || kind_of(&Line::new(text, place)) == rows::Kind::Row && !is_only_pairs();
        let is_in_paragraph = self.queue.gathering.is_in_paragraph();
        let is_all_cages =
            || text.contains([':', '=']) && text.contains(';') && beside::is_killer(text);
        if !self.are_sums(&item)
            && !is_all_cages()
            && !(self.lists_cells(&item, ahead)? && (is_in_paragraph || !is_row()))
        {
            return Ok(false);
        }
        if ahead > 0 {
            self.source.advance_over_lines(ahead);
            self.source.end_line(0);
        }
        self.block.flush(self.settings, self.queue);
        let piece = self.queue.piece(item, place, Kind::Other);
        self.queue.gathering.add_line(piece);
        Ok(true)
    }

    /// The line, and if it begins an item of YAML or TOML, that whole item as YAML has it. `ahead`
    /// moves to its end.
    fn whole_item(&mut self, first: &str, ahead: &mut usize) -> Result<String, ReadError> {
        let indent = |line: &str| line.len() - line.trim_start().len();
        let is_toml = is_table_of_toml(first);
        let is_yaml = first.trim_start().starts_with("- ") && first.contains(':');
        if !is_toml && !is_yaml {
            return Ok(first.to_owned());
        }
        let is_inside = |line: &str| match is_toml {
            true => line.contains('=') || line.starts_with([' ', '\t', ']']),
            false => indent(line) > indent(first),
        };
        let mut item = if is_toml { format!("- {first}") } else { first.to_owned() };
        let mut end = 0;
        while let Some(line) = self.source.line_ahead(&mut end)?
            && is_inside(&line)
        {
            item.extend(["\n", &line]);
            *ahead = end;
            // It is a whole puzzle's item, whose lines are read one by one.
            if has_grid(&line)
                || item.matches(char::is_numeric).count() > LONGEST_ITEM
                || item.len() > 4096
            {
                *ahead = 0;
                return Ok(first.to_owned());
            }
        }
        Ok(item)
    }

    /// Numbers count as sums where a map waits for them, or where each has a letter: `a=16 b=8`.
    fn are_sums(&self, text: &str) -> bool {
        let numbers = || text.split(|c: char| !c.is_ascii_digit()).filter_map(|n| n.parse().ok());
        let is_labelled = |entry: &&str| {
            let (label, sum) = entry.split_once(['=', ':']).unwrap_or_default();
            label.len() == 1 && label.contains(char::is_alphabetic) && sum.parse::<u8>().is_ok()
        };
        if text.split([' ', ',', ';']).filter(is_labelled).count() > 3 {
            return true;
        }
        let has_blanks =
            layer::cuts(text)[0].iter().any(|word| layer::is_blank(word) || *word == "0");
        // A label may be 0, but then only its sum stands beside it.
        let has_blanks = has_blanks && numbers().count() != 2;
        let is_row =
            has_blanks && numbers().all(|number: u32| number <= 9) || numbers().any(|n| n > 256);
        let gathering = &self.queue.gathering;
        let has_long_word = text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 5);
        let is_title = has_long_word && numbers().count() < 8;
        let goes_on = gathering.is_in_paragraph() && text.contains(['.', '-']);
        (numbers().count() > 0 && !is_title && !is_row
            || goes_on
            || gathering.is_in_paragraph() && has_blanks)
            && gathering.wants_sums()
    }

    /// A cage of one cell looks like a move, so it counts only among lines that list several.
    fn lists_cells(&mut self, text: &str, mut ahead: usize) -> Result<bool, ReadError> {
        const MOST_SINGLE_CELLS: usize = 16;
        let mut text = text.to_owned();
        for _ in 0..MOST_SINGLE_CELLS {
            if !text.contains(|c: char| c.is_alphabetic() || c == '(' || c == '[') {
                return Ok(false);
            }
            if likeness::of_text(&text) == Likeness::Sure {
                return Ok(true);
            }
            if !likeness::has_one_cell(&text) {
                return Ok(false);
            }
            if self.queue.gathering.is_in_paragraph() {
                return Ok(true);
            }
            let Some(next) = self.line_ahead_unless_paused(&mut ahead)? else { break };
            text = next;
        }
        Ok(false)
    }
}

/// Follows the lines under a key such as YAML's `constraints:`, whose own keys are rules by their
/// place, whatever they are called.
#[derive(Default)]
pub struct RuleList {
    /// That of the list's key, while its items go on.
    indent: Option<usize>,
}

impl RuleList {
    /// Takes each line in turn, and says whether it is such a rule.
    pub fn has(&mut self, line: &str) -> bool {
        let text = line.trim_start();
        let indent = line.len() - text.len();
        let item = text.strip_prefix("- ");
        self.indent = self.indent.filter(|&own| indent > own || indent == own && item.is_some());
        let Some((key, value)) = item.unwrap_or(text).split_once(':') else { return false };
        if is_rule_field(key) && value.trim().is_empty() {
            self.indent = Some(indent);
            return false;
        }
        let is_of_any_puzzle = || {
            let usual = "row rows column columns box boxes classic standard known knowns";
            usual.split(' ').any(|word| key.eq_ignore_ascii_case(word))
                || names::is_about_givens(key)
                || names::is_solution(key)
        };
        self.indent.is_some() && !key.contains(' ') && !is_of_any_puzzle()
    }
}

/// Notes a sentence about a rule, or a line of numbers.
pub fn note_doubt(text: &str, queue: &mut Queue) {
    if likeness::of_text(text) > Likeness::Plain {
        queue.gathering.add_doubt(text);
    }
}

/// Accounts for the id and the comment of a puzzle's line, which may be a table's row with no header.
pub fn with_text_beside(record: Record, settings: &Settings) -> Record {
    let texts = [record.id(), record.comment()].into_iter().flatten();
    let mut fields: Vec<(&str, String)> = Vec::new();
    let mut words = String::new();
    for text in texts.filter(|_| !settings.is_attempts) {
        if !beside::may_be_data(text.as_bytes()) && text.len() < 81 {
            // Most ids have no word, and need no closer look.
            let has_word = text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 3);
            words.extend((has_word && mentions_rule(text)).then_some(text));
            continue;
        }
        let is_grid = |word: &&str| {
            word.len() >= 36 && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '.')
        };
        let mut rest = text.to_owned();
        for word in text.split(BETWEEN_FIELDS).filter(is_grid).take(8) {
            let is_answer = word.bytes().all(|byte| matches!(byte, b'1'..=b'9'))
                && Part::unnamed(beside::value_of(word)).likeness(None) == Likeness::Plain;
            fields.push((if is_answer { "answer" } else { "" }, word.to_owned()));
            rest = rest.replacen(word, "", 1);
        }
        fields.push(("", rest.trim_matches(BETWEEN_FIELDS).replace("\"\"", "\"")));
    }
    let stated = Stated::of(fields.iter().map(|(name, text)| (*name, text.as_str())));
    let place = Place::line(record.line());
    let mut record = match stated.may_apply() {
        true => record.with_more_rules(|puzzle| stated.apply(puzzle, place, &|_| place)),
        false => record,
    };
    if !words.is_empty() {
        record = record.with_more_rules(|puzzle| Ok(attach_doubts(&words, "", puzzle)));
    }
    if let Some(stored) = record.puzzle().ok().and_then(|own| stated.stored_solution(own.shape())) {
        record.texts_mut().stored_solution = Some(stored);
    }
    record
}
