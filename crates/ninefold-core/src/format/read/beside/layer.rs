//! A grid of labels, one to a cell: a map of regions or cages, the cages' sums, or a mask.

use super::atoms::whole_number;
use super::groups::{Group, Layout};
use crate::format::read::notation::symbols::is_blank_word;
use crate::format::read::notation::variant::areas;
use crate::format::read::syntax::text::is_separator;
use crate::format::read::syntax::value::Value;
use crate::grid::{Cell, Grid, Shape};
use crate::rules::Jigsaw;

pub struct Layer {
    pub shape: Shape,
    pub labels: Vec<String>,
}

/// The two ways to cut text into labels: at separators, and into characters.
pub fn cuts(text: &str) -> [Vec<&str>; 2] {
    let is_rule = |word: &str| word.len() > 2 && word.bytes().all(|byte| byte == b'-');
    let words = text.split(|c: char| is_separator(c) || c.is_whitespace());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let has_labels = words.iter().any(|word| word.contains(char::is_alphanumeric));
    let is_framed = has_labels && text.contains('\n') && text.contains('|');
    let words: Vec<&str> = words.into_iter().filter(|word| !(is_framed && is_rule(word))).collect();
    let characters = words.iter().flat_map(|word| word.split_inclusive(|_| true)).collect();
    [words, characters]
}

/// Whether a label stands for no label. A 0 may be one, so it does not count.
pub fn is_blank(label: &str) -> bool {
    !label.contains(char::is_alphanumeric) || is_blank_word(label) || label == "-1"
}

impl Layer {
    pub fn new(labels: &[&str]) -> Option<Self> {
        let shape = Shape::for_variant(labels.len().isqrt())?;
        let plain = |label: &&str| label.strip_suffix(".0").unwrap_or(label).to_owned();
        let labels: Vec<String> = labels.iter().map(plain).collect();
        (labels.len() == shape.cell_count()).then_some(Self { shape, labels })
    }

    pub fn of_digits(digits: &Grid) -> Option<Self> {
        let labels: Vec<String> = digits.values().iter().map(u8::to_string).collect();
        Self::new(&labels.iter().map(String::as_str).collect::<Vec<_>>())
    }

    pub fn of_regions(shape: Shape, regions: &[Vec<Cell>]) -> Self {
        let region_of = |cell: Cell| regions.iter().position(|region| region.contains(&cell));
        let label = |cell: Cell| region_of(cell).map_or(0, |index| index + 1).to_string();
        Self { shape, labels: shape.cells().map(label).collect() }
    }

    /// Reads text, a flat list, or a list of rows.
    pub fn of(value: &Value) -> Option<Self> {
        if let Some(text) = value.text() {
            let below_size = text.trim_start().split_once('\n').filter(|(size, _)| size.len() < 8);
            let texts = [Some(text), below_size.map(|(_, rows)| rows)];
            return texts.into_iter().flatten().flat_map(cuts).find_map(|cut| Self::new(&cut));
        }
        let rows = value.items();
        let cells_of = |row| -> Option<Vec<&str>> {
            let cells = match Value::text(row) {
                Some(text) => cuts(text).into_iter().find(|cut| cut.len() == rows.len())?,
                None => row.items().iter().map(Value::text).collect::<Option<_>>()?,
            };
            (cells.len() == rows.len() && !row.is_object()).then_some(cells)
        };
        let in_rows = rows.iter().map(cells_of).collect::<Option<Vec<_>>>();
        let flat = || rows.iter().map(Value::text).collect::<Option<Vec<_>>>();
        let labels = in_rows.map(|rows| rows.concat()).or_else(flat)?;
        Self::new(&labels).filter(|_| !value.is_object())
    }

    pub fn to_rows(&self) -> String {
        self.labels.chunks(self.shape.side()).map(|row| row.join(" ") + "\n").collect()
    }

    pub fn label(&self, cell: Cell) -> &str {
        &self.labels[self.shape.index(cell)]
    }

    /// The number in a cell, where 0 is a blank.
    pub fn number(&self, cell: Cell) -> Option<u32> {
        whole_number(self.label(cell)).filter(|&number| number > 0)
    }

    /// Whether it shows areas. In a grid of digits no label touches its like, and here most do.
    pub fn is_map(&self) -> bool {
        if self.labels.iter().any(|label| is_blank(label)) {
            return false;
        }
        let areas = self.areas();
        let is_stripe = |cells: &Vec<Cell>| {
            let is_row = cells.iter().all(|cell| cell.row() == cells[0].row());
            let is_column = cells.iter().all(|cell| cell.column() == cells[0].column());
            (is_row || is_column) && cells.len() == self.shape.side()
        };
        let lone_cells = areas.iter().filter(|cells| cells.len() == 1).count();
        // A symbol for blanks, such as 0, fills half of a puzzle or else leaves most digits alone.
        let commonest = self.by_label().iter().map(Vec::len).max().unwrap_or(0);
        // An id or a small table may have equal neighbours by chance, but repeats them elsewhere too.
        let may_be_chance =
            self.shape.side() < 8 && areas.len() > self.by_label().len() + self.shape.side() / 6;
        lone_cells.max(commonest) * 2 < self.labels.len()
            && !may_be_chance
            && areas.iter().all(|cells| cells.len() <= self.shape.side() + 2)
            && !areas.iter().all(is_stripe)
    }

    pub fn has_blanks(&self) -> bool {
        self.labels.iter().any(|label| is_blank(label) || label == "0")
    }

    /// Whether it has as many labels as a row has cells, and each as often.
    pub fn has_regions(&self) -> bool {
        self.by_label().iter().all(|cells| cells.len() == self.shape.side())
    }

    /// How many labels stand earlier in their row too, other than blanks and zeros.
    pub fn repeats_in_rows(&self) -> usize {
        let repeats_in = |row: &[String]| {
            let counts = |&at: &usize| !is_blank(&row[at]) && row[at] != "0";
            (0..row.len()).filter(counts).filter(|&at| row[..at].contains(&row[at])).count()
        };
        self.labels.chunks(self.shape.side()).map(repeats_in).sum()
    }

    pub fn by_label(&self) -> Vec<Vec<Cell>> {
        Jigsaw::from_labels(self.shape, &self.labels).regions
    }

    fn areas(&self) -> Vec<Vec<Cell>> {
        areas(self.shape, &|first, second| self.label(first) == self.label(second))
    }

    /// A label may mean one group, or be used again as a colour is.
    pub fn layouts(&self) -> Vec<Layout> {
        let has_scattered_regions =
            || self.has_regions() && self.repeats_in_rows() > 2 * self.shape.side();
        if !self.is_map() && !has_scattered_regions() {
            return Vec::new();
        }
        let group = |cells: Vec<Cell>| Group {
            label: self.label(cells[0]).to_owned(),
            cells,
            numbers: Vec::new(),
        };
        let mut ways = vec![self.by_label(), self.areas()];
        ways.dedup();
        let layout = |way: Vec<_>| Layout::new(self.shape, way.into_iter().map(group).collect());
        ways.into_iter().map(layout).collect()
    }
}
