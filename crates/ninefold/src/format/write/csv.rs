use super::as_one_line;
use super::escape::push_csv_field;
use crate::format::Record;

const NOTE_COLUMNS: [&str; 4] = ["puzzle", "id", "title", "comment"];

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
    separator: char,
}

impl CsvColumns {
    /// A record that is no table's row or JSON object gives `puzzle`, `id`, `title` and `comment`.
    /// A result whose name is taken gets `ninefold_` before it.
    pub fn new(first: &Record, results: &[&str]) -> Self {
        let mut inputs: Vec<String> = first.fields().map(|(name, _)| name.to_owned()).collect();
        let mut puzzle_column = first.notes().and_then(|notes| notes.puzzle_field);
        if inputs.is_empty() {
            (inputs, puzzle_column) = (NOTE_COLUMNS.map(str::to_owned).to_vec(), Some(0));
        }
        let has_column = |inputs: &[String], name: &str| {
            inputs.iter().any(|known| known.eq_ignore_ascii_case(name))
        };
        if first.puzzle().is_ok_and(|puzzle| !puzzle.shape().is_usual())
            && !has_column(&inputs, "box")
        {
            inputs.push("box".to_owned());
        }
        let free_name = |&name: &&str| {
            let mut names = std::iter::successors(Some(name.to_owned()), |name| {
                Some(format!("ninefold_{name}"))
            });
            names.find(|name| !has_column(&inputs, name)).unwrap_or_default()
        };
        Self {
            results: results.iter().map(free_name).collect(),
            inputs,
            puzzle_column,
            separator: ',',
        }
    }

    /// The same columns with tabs between them, instead of commas.
    #[must_use]
    pub fn tab_separated(self) -> Self {
        Self { separator: '\t', ..self }
    }

    /// The first line.
    pub fn header(&self) -> String {
        join(self.separator, self.inputs.iter().chain(&self.results).map(String::as_str))
    }

    /// Whether there is a column for each of the record's fields.
    pub fn fits(&self, record: &Record) -> bool {
        let is_puzzle =
            |index| record.notes().is_some_and(|notes| notes.puzzle_field == Some(index));
        let has_place = |(index, (name, _)): (usize, (&str, &str))| {
            is_puzzle(index) || self.inputs.iter().any(|known| known == name)
        };
        let is_too_long =
            record.notes().is_some_and(|n| !n.names.is_empty() && n.values.len() > n.names.len());
        record.fields().enumerate().all(has_place) && !is_too_long
    }

    /// A record's line, with a value for each result.
    pub fn row(&self, record: &Record, results: &[&str]) -> String {
        let notes = record.notes();
        if let Some(notes) = notes.filter(|notes| *notes.names == *self.inputs) {
            return join(
                self.separator,
                notes.values[..self.inputs.len()]
                    .iter()
                    .map(String::as_str)
                    .chain(results.iter().copied()),
            );
        }
        let puzzle = record.puzzle().ok();
        let (line, shape) =
            (puzzle.map(as_one_line), puzzle.map(|puzzle| puzzle.shape().to_string()));
        let value = |(index, name): (usize, &String)| match name.as_str() {
            _ if Some(index) == self.puzzle_column => line.as_deref(),
            "id" => record.id(),
            "title" => record.title(),
            "comment" => record.comment(),
            "box" => shape.as_deref(),
            _ => record.fields().find(|(own, _)| own == name).map(|(_, value)| value),
        };
        join(
            self.separator,
            self.inputs
                .iter()
                .enumerate()
                .map(|column| value(column).unwrap_or_default())
                .chain(results.iter().copied()),
        )
    }
}

fn join<'a>(separator: char, fields: impl Iterator<Item = &'a str>) -> String {
    let mut line = String::with_capacity(256);
    for field in fields {
        push_csv_field(field, &mut line);
        line.push(separator);
    }
    line.pop();
    line + "\n"
}
