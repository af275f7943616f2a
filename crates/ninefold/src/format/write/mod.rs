//! Writing records. What is written reads back the same.

mod csv;
mod draw;
mod escape;
mod json;

pub use csv::CsvColumns;
pub use draw::{draw_candidates, draw_grid};
pub use escape::printable;
pub(super) use escape::without_formula_guard;
pub(crate) use escape::xml_text;

use super::{Format, Record};
use crate::{Grid, Puzzle};

impl Format {
    /// What a document in this format starts with. A CSV file's header comes from [`CsvColumns`].
    pub const fn header(self) -> &'static str {
        match self {
            Self::OpenSudoku => "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n",
            _ => "",
        }
    }

    /// What goes between two records.
    pub const fn separator(self) -> &'static str {
        match self {
            Self::Rows | Self::Grid | Self::Marks | Self::Sdk | Self::Ss => "\n",
            _ => "",
        }
    }

    /// What a document in this format ends with.
    pub const fn footer(self) -> &'static str {
        match self {
            Self::OpenSudoku => "</opensudoku>\n",
            _ => "",
        }
    }

    /// Whether a puzzle comes back the same from this format: its pencil marks, its entries, and
    /// boxes that are not the usual ones for its size.
    pub fn keeps(self, puzzle: &Puzzle) -> bool {
        let keeps_marks = matches!(self, Self::Marks | Self::Sukaku | Self::Json | Self::Csv);
        let keeps_entries = matches!(self, Self::Json | Self::Sdk);
        let keeps_boxes =
            !matches!(self, Self::Line | Self::Rows | Self::Sukaku | Self::LeetCode | Self::Sdk);
        (keeps_marks || puzzle.marks().is_none())
            && (keeps_entries || puzzle.entries().is_none())
            && (keeps_boxes || puzzle.shape().is_usual())
    }

    /// One record, with its line ending. A malformed one becomes a line that says so.
    ///
    /// ```
    /// use ninefold::format::{Format, Record};
    ///
    /// let record = Record::new("...31...2......4".parse()?);
    /// assert_eq!(Format::Ss.write(&record), "..|.3\n1.|..\n-----\n2.|..\n..|.4\n");
    /// # Ok::<(), ninefold::ParseError>(())
    /// ```
    pub fn write(self, record: &Record) -> String {
        let puzzle = match (self, record.puzzle()) {
            (Self::Json, Ok(_)) => return record.to_json(&[]) + "\n",
            (Self::Json, Err(error)) => {
                let results = [("status", "malformed"), ("error", &error.to_string())];
                return record.to_json(&results.map(|(key, text)| (key, escape::json_text(text))))
                    + "\n";
            }
            (Self::Csv, _) => return CsvColumns::new(record, &[]).row(record, &[]),
            (_, Err(_)) => return self.write_missing(crate::Status::Malformed),
            (_, Ok(puzzle)) => puzzle,
        };
        let grid = puzzle.givens();
        match self {
            Self::Line | Self::Json | Self::Csv => format!("{grid}\n"),
            Self::Rows => rows(grid, false),
            Self::Grid => draw_grid(grid, |_, text| text.to_owned()),
            Self::Marks => draw_candidates(&puzzle.candidates(), |_, _, text| text.to_owned()),
            Self::Sukaku => sukaku(puzzle) + "\n",
            Self::LeetCode => leetcode(grid),
            Self::Sdk => sdk(record, puzzle),
            Self::Ss => rows(grid, true),
            Self::OpenSudoku => open_sudoku(record, grid),
        }
    }

    /// What stands for a record that has no result, in a format that has no place for a status.
    pub fn write_missing(self, status: crate::Status) -> String {
        match self {
            Self::OpenSudoku => format!("  <!-- {status} -->\n"),
            _ => format!("-\t{status}\n"),
        }
    }
}

/// The puzzle's line, or its sukaku if it has pencil marks.
pub(super) fn as_one_line(puzzle: &Puzzle) -> String {
    if puzzle.marks().is_some() { sukaku(puzzle) } else { puzzle.givens().to_string() }
}

fn rows(grid: &Grid, with_rules: bool) -> String {
    let (shape, text) = (grid.shape(), grid.to_string());
    let rule = "-".repeat(shape.side() + shape.box_rows() - 1) + "\n";
    let mut out = String::new();
    for (index, symbol) in text.chars().enumerate() {
        let (row, column) = (index / shape.side(), index % shape.side());
        if with_rules && column == 0 && row > 0 && row.is_multiple_of(shape.box_rows()) {
            out += &rule;
        } else if with_rules && column > 0 && column.is_multiple_of(shape.box_columns()) {
            out.push('|');
        }
        out.push(symbol);
        out.extend((column + 1 == shape.side()).then_some('\n'));
    }
    out
}

fn sukaku(puzzle: &Puzzle) -> String {
    let masks = puzzle.candidates().masks().into_iter().map(crate::DigitSet::from_bits);
    let symbols =
        |set: crate::DigitSet| {
            let digits = puzzle.shape().digits().iter();
            digits.map(move |digit| {
                if set.contains(digit) { crate::Alphabet::Standard.symbol(digit) } else { '.' }
            })
        };
    masks.flat_map(symbols).collect()
}

fn leetcode(grid: &Grid) -> String {
    let cells: Vec<String> =
        grid.to_string().chars().map(|symbol| format!("\"{symbol}\"")).collect();
    let rows: Vec<String> =
        cells.chunks(grid.shape().side()).map(|row| format!("[{}]", row.join(","))).collect();
    format!("[{}]\n", rows.join(","))
}

fn sdk(record: &Record, puzzle: &Puzzle) -> String {
    let headers = [("#D", record.title().or(record.id())), ("#C", record.comment())];
    let header = |(tag, text): (&str, Option<&str>)| Some(format!("{tag}{}\n", printable(text?)));
    let mut out: String = headers.into_iter().filter_map(header).collect();
    out += &format!("[Puzzle]\n{}", rows(puzzle.givens(), false));
    if puzzle.entries().is_some() {
        out += &format!("[State]\n{}", rows(&puzzle.position(), false));
    }
    out
}

fn open_sudoku(record: &Record, grid: &Grid) -> String {
    let data = match grid.shape().side() {
        ..=9 => grid.to_string().replace('.', "0"),
        _ => grid.to_string(),
    };
    let shape = (!grid.shape().is_usual()).then(|| grid.shape().to_string());
    let notes = [
        ("box", shape.as_deref()),
        ("id", record.id()),
        ("name", record.title()),
        ("note", record.comment()),
    ];
    let attribute =
        |(name, text): (&str, Option<&str>)| Some(format!(" {name}=\"{}\"", xml_text(text?)));
    format!(
        "  <game data=\"{data}\"{}/>\n",
        notes.into_iter().filter_map(attribute).collect::<String>()
    )
}
