//! Writing records. What is written reads back the same.

mod csv;
mod draw;
mod fpuzzles;
mod iss;
mod json;
mod plain_rules;
mod plainest;
pub(super) mod prompt;
mod rule_list;
mod sudokupad;
mod variant;
mod walls;

pub use csv::CsvColumns;
pub use draw::{draw_candidates, draw_candidates_covering, draw_grid, draw_grid_under};
pub use rule_list::list_rules;
pub(super) use variant::field_text;
pub(crate) use variant::line as variant_line;

use super::kinds::Format;
use super::loss::Loss;
use super::record::Record;
use crate::escape::{printable, xml_text};
use crate::grid::Grid;
use crate::puzzle::Puzzle;
use crate::status::Status;
use serde_json::json;

impl Format {
    /// What a document in this format starts with. A CSV file's header comes from [`CsvColumns`].
    pub const fn header(self) -> &'static str {
        match self {
            Self::OpenSudoku => {
                // The app's importer makes its folder when it meets the name.
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Sudoku</name>\n"
            }
            _ => "",
        }
    }

    /// What goes between two records.
    pub const fn separator(self) -> &'static str {
        match self {
            Self::Rows | Self::Grid | Self::Marks | Self::Sdk | Self::Ss | Self::Prompt => "\n",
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

    /// Whether a puzzle comes back the same from this format: its rules, its pencil marks, its
    /// entries, and boxes that are not the usual ones for its size.
    #[inline]
    pub fn keeps(self, puzzle: &Puzzle) -> bool {
        let is_read = self != Self::Prompt && !self.only_draws_rules(puzzle);
        is_read && self.keeps_parts(puzzle) && self.check(puzzle).is_ok()
    }

    /// [`Format::keeps`] for all but the rules, which take far longer to try.
    #[inline]
    fn keeps_parts(self, puzzle: &Puzzle) -> bool {
        if self == Self::Prompt {
            return puzzle.notes().is_none() && puzzle.entries().is_none();
        }
        if puzzle.shape().is_overlapping() && matches!(self, Self::Line | Self::Rows) {
            return puzzle.marks().or(puzzle.notes()).is_none() && puzzle.entries().is_none();
        }
        if self.writes_rules(puzzle) {
            let drops_styles =
                matches!(self, Self::Iss | Self::FPuzzles) && puzzle.rules().has_styles();
            return puzzle.notes().is_none() && puzzle.entries().is_none() && !drops_styles;
        }
        let keeps_marks = matches!(self, Self::Marks | Self::Sukaku | Self::Json | Self::Csv);
        let keeps_entries = matches!(self, Self::Json | Self::Sdk);
        // Its board belongs to the puzzle that it solves.
        let is_solution_of_a_board = !puzzle.shape().is_ordinary() && puzzle.givens().is_full();
        let keeps_boxes =
            !matches!(self, Self::Line | Self::Rows | Self::Sukaku | Self::LeetCode | Self::Sdk);
        (keeps_marks || puzzle.sukaku().is_none())
            && (self == Self::Json || puzzle.notes().is_none())
            && (keeps_entries || puzzle.entries().is_none())
            && (keeps_boxes || puzzle.shape().is_usual() || is_solution_of_a_board)
    }

    /// What this format leaves out of a record. For CSV, ask [`CsvColumns::fits`] too.
    #[inline]
    pub fn losses(self, record: &Record) -> impl Iterator<Item = Loss> {
        // A puzzle that the format refuses is not written, so it loses nothing.
        let is_written = |puzzle| self.check(puzzle).is_ok();
        let puzzle = record.puzzle().ok().filter(|puzzle| !puzzle.is_plain());
        let loses_parts = puzzle.is_some_and(|p| !self.keeps_parts(p) && is_written(p));
        let loses_unapplied = puzzle.is_some_and(|p| self.loses_unapplied(p) && is_written(p));
        let loses_text = self.loses_text(record);
        let parts = loses_parts.then_some(Loss::PuzzleParts);
        let unapplied = loses_unapplied.then_some(Loss::DroppedUnapplied);
        let only_draws = puzzle.is_some_and(|puzzle| self.only_draws_rules(puzzle));
        let rules = only_draws.then_some(Loss::DrawnRules);
        [parts, unapplied, rules, loses_text.then_some(Loss::RecordText)].into_iter().flatten()
    }

    #[inline]
    fn loses_text(self, record: &Record) -> bool {
        match self {
            Self::Json | Self::Csv => false,
            Self::OpenSudoku => record.has_other_fields(),
            Self::Sdk => {
                let has_two_names = record.id().is_some() && record.title().is_some();
                has_two_names || record.has_other_fields()
            }
            Self::FPuzzles | Self::SudokuPad => {
                let has_two_names = record.id().is_some() && record.title().is_some();
                let is_lost =
                    |(_, name, value): (_, &str, &str)| name != "author" && !value.is_empty();
                has_two_names || record.comment().is_some() || record.other_fields().any(is_lost)
            }
            _ => record.has_other_text(),
        }
    }

    /// One record, with its line ending. A malformed one becomes a line that says so, and so does
    /// one that the format [cannot hold](Format::check).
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
                let failure = json!({"status": error.status().name(), "error": error.to_string()});
                return record.json_with(&failure) + "\n";
            }
            (Self::Csv, _) => return CsvColumns::new(record, &[]).row(record, &[]),
            (_, Err(error)) => return self.write_missing(error.status()),
            (_, Ok(puzzle)) => puzzle,
        };
        match self.with_rules(puzzle, Some(record)) {
            Ok(Some(text)) => return text + "\n",
            Ok(None) => {}
            Err(error) => return self.write_missing(error.status()),
        }
        let grid = puzzle.givens();
        match self {
            Self::Prompt => prompt::write(puzzle),
            Self::Rows => rows(grid, false),
            Self::Grid => {
                let rules = puzzle.rules();
                draw_grid_under(grid, &rules, |_, text| text.to_owned()) + &list_rules(&rules)
            }
            Self::Marks => draw_candidates(&puzzle.candidates(), |_, _, text| text.to_owned()),
            Self::Sukaku => puzzle.candidates().to_sukaku() + "\n",
            Self::LeetCode => leetcode(grid),
            Self::Sdk => sdk(record, puzzle),
            Self::Ss => rows(grid, true),
            Self::OpenSudoku => open_sudoku(record, puzzle.without_symbols().givens()),
            _ => format!("{grid}\n"),
        }
    }

    /// What stands for a record that has no result, in a format that has no place for a status.
    pub fn write_missing(self, status: Status) -> String {
        match self {
            Self::OpenSudoku => format!("  <!-- {status} -->\n"),
            _ => format!("-\t{status}\n"),
        }
    }
}

fn rows(grid: &Grid, with_rules: bool) -> String {
    let shape = grid.shape();
    if !with_rules || !shape.is_ordinary() {
        return grid.to_rows().join("\n") + "\n";
    }
    let rule = "-".repeat(shape.side() + shape.box_rows() - 1) + "\n";
    let with_bars = |row: &String| {
        let cells: Vec<char> = row.chars().collect();
        let boxes: Vec<String> = cells.chunks(shape.box_columns()).map(String::from_iter).collect();
        boxes.join("|") + "\n"
    };
    let band = |rows: &[String]| rows.iter().map(with_bars).collect::<String>();
    grid.to_rows().chunks(shape.box_rows()).map(band).collect::<Vec<_>>().join(&rule)
}

fn leetcode(grid: &Grid) -> String {
    let list_of = |row: &String| {
        let cells: Vec<String> = row.chars().map(|symbol| format!("\"{symbol}\"")).collect();
        format!("[{}]", cells.join(","))
    };
    format!("[{}]\n", grid.to_rows().iter().map(list_of).collect::<Vec<_>>().join(","))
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
    let data = match grid.shape().digit_range().into_inner() {
        (1, ..=9) => grid.to_string().replace('.', "0"),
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
