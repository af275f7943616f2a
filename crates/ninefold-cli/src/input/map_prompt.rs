//! Asking for a killer at the keyboard: a map with a letter for each cell's cage, and then the sums.

use super::editor::Lines;
use anyhow::{Result, bail};
use ninefold::format::{Reader, Record};
use ninefold::{Cell, Shape};

/// The labels of a line, if it is a row of a map. Above 9×9, letters may be digits instead.
pub fn row_of(line: &str, shape: Shape) -> Option<Vec<char>> {
    let row = labels_in(line, shape)?;
    let is_letter = |label: &char| label.is_alphabetic() && !matches!(label, 'x' | 'X');
    let has_repeat = row.windows(2).any(|pair| pair[0] == pair[1]);
    let is_map = row.iter().filter(|label| is_letter(label)).count() * 2 > row.len();
    (is_map && (has_repeat || shape.side() <= 9)).then_some(row)
}

fn labels_in(line: &str, shape: Shape) -> Option<Vec<char>> {
    let row: Vec<char> =
        line.chars().filter(|c| !c.is_whitespace() && !",|".contains(*c)).collect();
    (row.len() == shape.side() && row.iter().all(char::is_ascii_alphanumeric)).then_some(row)
}

/// Takes the lines that have been typed so far, asks for the rest, and gives the puzzle's text.
pub fn ask(lines: &mut Lines, typed: &[String], shape: Shape) -> Result<String> {
    let mut form = Form { shape, labels: Vec::new(), sums: Vec::new() };
    let mut burst = typed.to_vec();
    loop {
        let mut complaints: String =
            burst.iter().filter_map(|line| form.take(line).err()).collect();
        if form.is_complete() {
            match Reader::from_text(&form.text()).only_record().and_then(Record::into_puzzle) {
                Ok(_) => return Ok(form.text()),
                Err(error) => {
                    complaints +=
                        &format!("{}.\nMend a sum as in a=16, or type undo.\n", error.cause());
                }
            }
        }
        lines.say(&complaints);
        let Some(next) = lines.ask(&form.question()) else {
            bail!("the input ended before the killer was complete");
        };
        burst = next;
    }
}

struct Form {
    shape: Shape,
    labels: Vec<char>,
    sums: Vec<(char, u32)>,
}

impl Form {
    fn has_map(&self) -> bool {
        self.labels.len() == self.shape.cell_count()
    }

    /// The first cell of the first cage that has no sum yet.
    fn open_cage(&self) -> Option<usize> {
        self.labels.iter().position(|label| self.sums.iter().all(|(own, _)| own != label))
    }

    fn is_complete(&self) -> bool {
        self.has_map() && self.open_cage().is_none()
    }

    fn question(&self) -> String {
        let side = self.shape.side();
        match self.open_cage() {
            _ if !self.has_map() => format!("Row {}: ", self.labels.len() / side + 1),
            Some(at) => {
                format!("Sum of {} (at {}): ", self.labels[at], Cell::new(at / side, at % side))
            }
            None => "Sum: ".to_owned(),
        }
    }

    /// Takes a line, or says what is wrong with it.
    fn take(&mut self, line: &str) -> Result<(), String> {
        let side = self.shape.side();
        if line.trim().eq_ignore_ascii_case("undo") {
            if self.sums.pop().is_none() {
                self.labels.truncate(self.labels.len().saturating_sub(side));
            }
        } else if self.has_map() {
            let entries = line.replace(" =", "=").replace("= ", "=").replace(": ", "=");
            let mut entries = entries.split([' ', ',', ';']).filter(|entry| !entry.is_empty());
            return entries.try_for_each(|entry| self.take_sum(entry));
        } else if line.contains(char::is_alphanumeric) {
            let complaint = || format!("A row needs {side} letters. Please type it again.\n");
            self.labels.extend(labels_in(line, self.shape).ok_or_else(complaint)?);
        }
        Ok(())
    }

    /// A number is for the cage that was asked about, and `a=16` for that cage.
    fn take_sum(&mut self, entry: &str) -> Result<(), String> {
        let (label, sum) = match entry.split_once(['=', ':']) {
            Some((label, sum)) => (label.parse().ok().filter(|own| self.labels.contains(own)), sum),
            None => (self.open_cage().map(|at| self.labels[at]), entry),
        };
        let Some((label, sum)) = label.zip(sum.parse().ok()) else {
            return Err(
                "Please type a sum, such as 16, or a cage and its sum, such as a=16.\n".into()
            );
        };
        self.sums.retain(|&(own, _)| own != label);
        self.sums.push((label, sum));
        Ok(())
    }

    fn text(&self) -> String {
        let rows = self.labels.chunks(self.shape.side()).map(|row| String::from_iter(row) + "\n");
        let sums = self.sums.iter().map(|(label, sum)| format!("{label}={sum} "));
        rows.chain(sums).collect()
    }
}
