use crate::escape::push_csv_field;
use crate::escape::to_json;
use crate::format::Reader;
use crate::format::puzzle_json::PuzzleJson;
use crate::format::read::notation::is_plausible;
use crate::format::record::Record;
use crate::grid::Shape;
use crate::puzzle::Puzzle;

const TEXT_COLUMNS: [&str; 4] = ["puzzle", "id", "title", "comment"];

/// Keys that differ in every record would otherwise make the output grow as the input's square.
const MAX_COLUMNS: usize = 1024;

/// The columns of a CSV output: those of its first record, then the results.
///
/// ```
/// use ninefold::format::{CsvColumns, Reader};
///
/// let record = Reader::from_text("quiz,level\n...31...2......4,=1+1").only_record()?;
/// let columns = CsvColumns::new(&record, &["count"]);
/// assert_eq!(columns.header(), "quiz,level,count\n");
/// assert_eq!(columns.row(&record, &["1"]), "...31...2......4,'=1+1,1\n");
/// # Ok::<(), ninefold::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct CsvColumns {
    inputs: Vec<String>,
    puzzle_column: Option<usize>,
    results: Vec<String>,
    /// Whether a `box` column is ours, and not one that says, for instance, where a book is kept.
    holds_shapes: bool,
    /// That of the first puzzle, which a reader expects of the others.
    shape: Option<Shape>,
    separator: u8,
}

impl CsvColumns {
    /// A record that is no table's row or JSON object gives `puzzle`, `id`, `title` and `comment`.
    /// A result whose name is taken gets `ninefold_` before it.
    pub fn new(first: &Record, results: &[&str]) -> Self {
        let mut inputs: Vec<String> = first.fields().map(|(name, _)| name.to_owned()).collect();
        let mut puzzle_column = puzzle_field(first);
        if inputs.is_empty() {
            inputs = TEXT_COLUMNS.map(str::to_owned).to_vec();
            puzzle_column = Some(0);
        }
        let has_unusual_boxes = first.puzzle().is_ok_and(|puzzle| has_own_boxes(puzzle.shape()));
        let has_title = first.title().is_some();
        let needed =
            [("puzzle", puzzle_column.is_none()), ("box", has_unusual_boxes), ("title", has_title)];
        for (name, is_needed) in needed {
            if is_needed && column_of(&inputs, name).is_none() {
                inputs.push(name.to_owned());
            }
        }
        Self {
            results: results.iter().map(|name| free_name(name, &inputs)).collect(),
            puzzle_column: puzzle_column.or_else(|| column_of(&inputs, "puzzle")),
            inputs,
            holds_shapes: first
                .field("box")
                .is_none_or(|text| text.is_empty() || text.parse::<Shape>().is_ok()),
            shape: first.puzzle().ok().filter(|first| !first.has_rules()).map(Puzzle::shape),
            separator: b',',
        }
    }

    /// Adds a column for each field of an input's records that has none, up to 1,024 in all.
    ///
    /// Only JSON objects differ in their keys, so other input is read just to its first record.
    pub fn widen_for(&mut self, input: Reader<'_>) {
        for record in input.map_while(Result::ok) {
            if self.own_values(&record).is_none() {
                let room = MAX_COLUMNS.saturating_sub(self.inputs.len());
                self.inputs.extend(self.arranged(&record).lacking.into_iter().take(room));
            }
            if record.texts().is_none_or(|texts| texts.are_json.is_empty()) {
                break;
            }
        }
        self.results = self.results.iter().map(|name| free_name(name, &self.inputs)).collect();
    }

    /// The same columns, with tabs between them.
    #[must_use]
    pub fn tab_separated(self) -> Self {
        Self { separator: b'\t', ..self }
    }

    /// The first line.
    pub fn header(&self) -> String {
        let mut line = Vec::new();
        self.write_line(&self.inputs, self.results.iter().map(String::as_str), &mut line);
        String::from_utf8(line).expect("it is made of text")
    }

    /// Whether there is a column for all that the record has.
    pub fn fits(&self, record: &Record) -> bool {
        self.own_values(record).is_some() || self.arranged(record).is_whole
    }

    /// A record's line, with a value for each result.
    pub fn row(&self, record: &Record, results: &[&str]) -> String {
        let mut line = Vec::new();
        self.write_row(record, results.iter().copied(), &mut line);
        String::from_utf8(line).expect("it is made of text")
    }

    /// Appends that line, and says whether the record [fits](CsvColumns::fits).
    pub fn write_row<'a>(
        &self,
        record: &Record,
        results: impl Iterator<Item = &'a str>,
        out: &mut Vec<u8>,
    ) -> bool {
        if let Some(values) = self.own_values(record) {
            self.write_line(values, results, out);
            return true;
        }
        let row = self.arranged(record);
        self.write_line(&row.values, results, out);
        row.is_whole
    }

    /// The record's values as they are, if it has just these columns.
    fn own_values<'a>(&self, record: &'a Record) -> Option<&'a [String]> {
        let texts = record.texts()?;
        let is_same = *texts.names == *self.inputs && texts.values.len() == self.inputs.len();
        let is_plain = texts.title.is_none() && !self.must_state_shape(record);
        (is_same && is_plain).then_some(&texts.values[..])
    }

    /// Whether a puzzle's line alone would be read with other boxes, or as a damaged puzzle of the
    /// first one's size. Its field then has it as JSON.
    fn must_state_shape(&self, record: &Record) -> bool {
        let Some(puzzle) = record.puzzle().ok().filter(|puzzle| !puzzle.has_rules()) else {
            return false;
        };
        let shape = puzzle.shape();
        if self.shape == Some(shape) && shape.is_usual() || record.text_around_puzzle().is_some() {
            return false;
        }
        let has_column = self.holds_shapes && column_of(&self.inputs, "box").is_some();
        let is_stated =
            has_column && record.field("box").is_none_or(|text| text.parse() == Ok(shape));
        !is_stated && (!shape.is_usual() || !is_plausible(puzzle))
    }

    fn arranged(&self, record: &Record) -> Row {
        let mut values: Vec<Option<String>> = vec![None; self.inputs.len()];
        let puzzle = record.puzzle().ok();
        if let Some(column) = self.puzzle_column {
            let text_of = |puzzle| match self.must_state_shape(record) {
                true => to_json(&PuzzleJson::from(puzzle)),
                false => super::field_text(puzzle),
            };
            let line = puzzle.filter(|_| record.text_around_puzzle().is_none()).map(text_of);
            values[column] =
                Some(line.or(record.puzzle_text().map(str::to_owned)).unwrap_or_default());
        }
        // Gives a value the first free column of its name.
        let mut place = |name: &str, value: &str| {
            let free = || (0..values.len()).filter(|&index| values[index].is_none());
            let exact = free().find(|&index| self.inputs[index] == name);
            let column = exact
                .or_else(|| free().find(|&index| self.inputs[index].eq_ignore_ascii_case(name)));
            if let Some(column) = column {
                values[column] = Some(value.to_owned());
            }
            column.is_some() || value.is_empty()
        };
        let mut lacking = Vec::new();
        for (index, (name, value)) in record.fields().enumerate() {
            // The puzzle's text holds its rules.
            let is_in_puzzle = Some(index) == puzzle_field(record)
                || record.is_rules_field(index)
                    && record.text_around_puzzle().is_none()
                    && puzzle.is_some();
            if !is_in_puzzle && !place(name, value) {
                lacking.push(name.to_owned());
            }
        }
        let mut fits = true;
        if let Some(texts) = record.texts() {
            for (name, text) in
                [("id", &texts.id), ("title", &texts.title), ("comment", &texts.comment)]
            {
                if text.as_ref().is_some_and(|text| !place(name, text)) {
                    lacking.push(name.to_owned());
                }
            }
            let mut unnamed = texts.values.iter().skip(texts.names.len());
            fits &= texts.names.is_empty() || unnamed.all(String::is_empty);
        }
        if let Some(shape) =
            puzzle.map(|puzzle| puzzle.shape()).filter(|_| record.field("box").is_none())
        {
            let is_written =
                self.holds_shapes && shape.is_ordinary() && place("box", &shape.to_string());
            let is_written = is_written || self.must_state_shape(record);
            fits &= is_written || !has_own_boxes(shape) || puzzle.is_some_and(Puzzle::is_variant);
        }
        let values = values.into_iter().map(Option::unwrap_or_default).collect();
        Row { values, is_whole: fits && lacking.is_empty(), lacking }
    }

    fn write_line<'a>(
        &self,
        values: &[String],
        results: impl Iterator<Item = &'a str>,
        out: &mut Vec<u8>,
    ) {
        let mut write = |field: &str| {
            push_csv_field(field, out);
            out.push(self.separator);
        };
        values.iter().for_each(|value| write(value));
        results.for_each(write);
        // The last separator gives way to the end of the line.
        out.pop();
        out.push(b'\n');
    }
}

/// A record, laid out under the columns.
struct Row {
    values: Vec<String>,
    /// The names of its fields that have no column.
    lacking: Vec<String>,
    /// Whether the values are all that it has.
    is_whole: bool,
}

/// A result's name, changed until no input has it.
fn free_name(name: &str, inputs: &[String]) -> String {
    let mut name = name.to_owned();
    while column_of(inputs, &name).is_some() {
        name.insert_str(0, "ninefold_");
    }
    name
}

/// Whether a `box` column must tell this shape. The text of any other board says what it is.
fn has_own_boxes(shape: Shape) -> bool {
    shape.is_ordinary() && !shape.is_usual()
}

fn puzzle_field(record: &Record) -> Option<usize> {
    record.texts()?.puzzle_field
}

fn column_of(names: &[String], name: &str) -> Option<usize> {
    names.iter().position(|known| known.eq_ignore_ascii_case(name))
}
