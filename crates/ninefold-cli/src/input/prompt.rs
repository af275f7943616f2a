//! Asking for a puzzle at the keyboard.

use super::editor::Lines;
use super::map_prompt;
use crate::messages::say;
use anyhow::{Result, bail};
use ninefold::format::{Format, ParseErrorKind, Reader, Record, printable};
use ninefold::rules::{GridRule, Rules};
use ninefold::{Cell, Grid, Shape, Status};

/// Returns the text of one puzzle.
pub fn ask(shape: Option<Shape>, rules: &[GridRule]) -> Result<String> {
    let grid = Grid::new(shape.unwrap_or_default());
    let rules = Rules::new(grid.shape(), rules.iter().map(|&rule| rule.into()).collect())?;
    let mut form = Form { grid, rules, rows: 0 };
    let side = form.grid.shape().side();
    say(&format!(
        "Type the {side} rows, with . or 0 for a blank, or paste a puzzle. Type undo to redo the row before.\n\
         For a killer, type a letter for each cell's cage, and then the sums. Ctrl-C leaves.\n"
    ));
    let mut lines = Lines::open();
    let mut typed = String::new();
    while form.rows < side {
        let Some(burst) = lines.ask(&format!("Row {}: ", form.rows + 1)) else {
            bail!("the input ended after {} of {side} rows", form.rows);
        };
        let pasted = burst.join("\n") + "\n";
        typed += &pasted;
        if form.rows == 0 && map_prompt::row_of(&burst[0], form.grid.shape()).is_some() {
            let puzzle = Reader::from_text(&pasted).only_record().and_then(Record::into_puzzle);
            if !puzzle.is_ok_and(|puzzle| burst.len() > 1 || puzzle.has_rules()) {
                return map_prompt::ask(&mut lines, &burst, form.grid.shape());
            }
        }
        // Rows taken one by one would leave a variant's rules behind.
        if let Some(text) = [&pasted, &typed].into_iter().find(|text| states_rules(text, shape)) {
            return Ok(text.clone());
        }
        let complaints: String = burst.iter().filter_map(|line| form.take(line).err()).collect();

        // Frames, literals and pencil marks make sense only as a whole.
        let is_whole = |text: &&String| {
            Reader::from_text(text).shape(shape).only_record().is_ok_and(|r| r.puzzle().is_ok())
        };
        let is_row_by_row =
            form.rows == side && (complaints.is_empty() || !pasted.contains(['[', '{', '|']));
        if let Some(text) = [&pasted, &typed].into_iter().filter(|_| !is_row_by_row).find(is_whole)
            && (text == &pasted && (burst.len() > 1 || pasted.len() > 30 || form.rows == 0)
                || text.contains(['[', '{', '|', '│']))
        {
            return Ok(text.clone());
        }
        lines.say(&complaints);
    }
    Ok(form.grid.to_string())
}

/// Whether the text is one puzzle with rules of its own, be they ones that we cannot apply.
fn states_rules(text: &str, shape: Option<Shape>) -> bool {
    match Reader::from_text(text).shape(shape).only_record().and_then(Record::into_puzzle) {
        Ok(puzzle) => puzzle.has_rules(),
        Err(error) => error.status() == Status::Unsupported,
    }
}

struct Form {
    grid: Grid,
    rules: Rules,
    rows: usize,
}

impl Form {
    /// Takes a line, or says what is wrong with it.
    fn take(&mut self, line: &str) -> Result<(), String> {
        let shape = self.grid.shape();
        if self.rows == shape.side() {
            return Ok(());
        }
        if line.trim().eq_ignore_ascii_case("undo") {
            self.rows = self.rows.saturating_sub(1);
            (0..shape.side()).for_each(|column| self.grid.set(Cell::new(self.rows, column), None));
            return Ok(());
        }
        let number = self.rows + 1;
        let complaint = |cause: &str| format!("Row {number}: {cause}. Please type it again.\n");
        let Some(row) = read_row(line, shape).map_err(|cause| complaint(&cause))? else {
            return Ok(());
        };
        let mut grid = self.grid.clone();
        (0..shape.side()).for_each(|column| {
            grid.set(Cell::new(self.rows, column), row.get(Cell::new(0, column)))
        });
        if let Some(clash) = grid.clashes().first() {
            return Err(complaint(&clash.to_string()));
        }
        self.rules.check(&grid).map_err(|error| complaint(&error.to_string()))?;
        (self.grid, self.rows) = (grid, number);
        Ok(())
    }
}

/// Reads a grid that has the line for every row, so that a row is typed just as it is in a file.
/// An empty line or a rule gives `None`.
fn read_row(line: &str, shape: Shape) -> Result<Option<Grid>, String> {
    let reader = Reader::from_text(&format!("{line}\n").repeat(shape.side()))
        .format(Format::Rows)
        .shape(shape);
    match reader.only_record().map(|record| record.into_puzzle()) {
        Ok(Ok(puzzle)) if puzzle.marks().is_none() => Ok(Some(puzzle.givens().clone())),
        _ if !line.contains(char::is_alphanumeric)
            && (!line.contains('.') || line.contains('-')) =>
        {
            Ok(None)
        }
        Ok(Err(error)) if error.kind() != ParseErrorKind::WrongFormat => match error.kind() {
            ParseErrorKind::RowLength { found, .. } => Err(wrong_length(found, shape)),
            _ => Err(error.cause().to_owned()),
        },
        _ => {
            let cells = line.chars().filter(|c| !c.is_whitespace());
            Err(match cells.clone().find(|c| !c.is_ascii_digit() && *c != '.') {
                Some(other) => {
                    format!("'{}' is neither a digit nor a blank", printable(&other.to_string()))
                }
                None => wrong_length(cells.count(), shape),
            })
        }
    }
}

fn wrong_length(found: usize, shape: Shape) -> String {
    let noun = if found == 1 { "cell" } else { "cells" };
    format!("it has {found} {noun}, not {}", shape.side())
}
