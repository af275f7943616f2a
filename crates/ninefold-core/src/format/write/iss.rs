//! The text of Interactive Sudoku Solver, on one line. A rule that it has no item for is written as
//! items that say exactly the same.

mod rare;

use super::plain_rules::{
    allowed_digits, disjoint_groups, has_usual_boxes, share_a_side, with_quadruples_joined,
};
use crate::format::pair_key;
use crate::grid::Cell;
use crate::puzzle::Puzzle;
use crate::rules::geometry::{each_once, offset};
use crate::rules::*;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

struct Writer {
    rules: Rules,
    text: String,
    /// The number of each outside clue, by its item and its place.
    clues: Vec<(String, u32)>,
}

/// The error is the name of a rule that cannot be written.
pub(super) fn write(puzzle: &Puzzle) -> Result<String, &'static str> {
    if !puzzle.shape().is_ordinary() {
        return Err(puzzle.shape().own_rule().unwrap_or_default());
    }
    let rules = puzzle.rules();
    // With its shape in front, no line can be taken for more of the line before.
    let text = format!(".Shape~{0}x{0}", puzzle.shape().side());
    let mut writer = Writer { rules: rules.clone(), text, clues: Vec::new() };
    writer.regions();
    for rule in &with_quadruples_joined(&rules)? {
        writer.rule(rule).ok_or(rule.name())?;
    }
    let givens = puzzle.givens().filled().map(|(cell, digit)| (cell, vec![digit.get().into()]));
    let mut text = writer.text;
    for (index, (cell, digits)) in givens.chain(allowed_digits(puzzle, true)).enumerate() {
        let digits: Vec<String> = digits.iter().map(u32::to_string).collect();
        text +=
            &format!("{}~{}_{}", if index == 0 { "." } else { "" }, name(cell), digits.join("_"));
    }
    Ok(text)
}

/// A number up to 16 as one character.
fn symbol(number: usize) -> char {
    char::from_digit(number as u32, 36).unwrap_or('z')
}

fn name(cell: Cell) -> String {
    format!("R{}C{}", symbol(cell.row() + 1), symbol(cell.column() + 1))
}

/// `R3` or `C3`, and whether the cells run from the left or the top. Unlike in a cell's name, the
/// number is decimal.
fn row_or_column(cells: &[Cell]) -> (String, bool) {
    let name = match cells[0].row() == cells[1].row() {
        true => format!("R{}", cells[0].row() + 1),
        false => format!("C{}", cells[0].column() + 1),
    };
    (name, cells[0] < cells[1])
}

impl Writer {
    fn item(&mut self, head: &str, cells: &[Cell]) {
        self.text.extend([".", head]);
        for &cell in cells {
            self.text.extend(["~", &name(cell)]);
        }
    }

    fn side(&self) -> usize {
        self.rules.shape().side()
    }

    /// A table of allowed pairs, which the neighbours on each of the lines obey.
    fn table(
        &mut self,
        item: &str,
        title: &str,
        allows: &dyn Fn(u32, u32) -> bool,
        lines: &[&[Cell]],
    ) {
        if lines.is_empty() {
            return;
        }
        let line =
            |cells: &&[Cell]| cells.iter().map(|&cell| name(cell)).collect::<Vec<_>>().join("~");
        let lines: Vec<String> = lines.iter().map(line).collect();
        let key = pair_key::pack(self.rules.shape(), allows);
        let title = utf8_percent_encode(title, NON_ALPHANUMERIC);
        self.text += &format!(".{item}~{key}~_{title}~{}", lines.join("~~"));
    }

    fn pairs(&mut self, title: &str, allows: &dyn Fn(u32, u32) -> bool, pairs: &[[Cell; 2]]) {
        let lines: Vec<&[Cell]> = pairs.iter().map(|pair| &pair[..]).collect();
        self.table("Pair", title, allows, &lines);
    }

    /// Whether the regions are all full, as a layout's must be.
    fn has_full_regions(&self) -> bool {
        self.rules.regions().iter().all(|region| region.len() == self.side())
    }

    fn regions(&mut self) {
        let shape = self.rules.shape();
        if self.rules.has_boxes() && has_usual_boxes(&self.rules) {
            return;
        }
        if shape.has_boxes() {
            self.item("NoBoxes", &[]);
        }
        let (full, small): (Vec<_>, Vec<_>) =
            self.rules.regions().into_iter().partition(|region| region.len() == shape.side());
        // The cells that are in no region share a label, and would make one if there were just enough.
        let is_misleading = full.len() + 1 == shape.side();
        if !full.is_empty() && !is_misleading {
            let label = |cell| full.iter().position(|region| region.contains(&cell));
            let labels = shape.cells().map(|cell| symbol(label(cell).unwrap_or(full.len())));
            self.item(&format!("Jigsaw~{}", labels.collect::<String>()), &[]);
        }
        for region in small.iter().chain(full.iter().filter(|_| is_misleading)) {
            self.item("AllDifferent", region);
        }
    }

    /// Gives `None` if the rule cannot be written.
    fn rule(&mut self, rule: &Rule) -> Option<()> {
        let cells = &rule.cells()[..];
        let has_usual_boxes = has_usual_boxes(&self.rules);
        match rule {
            // These are written with the regions or the givens.
            Rule::Jigsaw(_) | Rule::NoBoxes(_) | Rule::Unapplied(_) => {}
            Rule::Odd(_) | Rule::Even(_) | Rule::AllowedDigits(_) => {}
            Rule::Diagonal(diagonal) => {
                self.text += match diagonal.direction {
                    Direction::Rising => ".Diagonal~1",
                    Direction::Falling => ".Diagonal~-1",
                    Direction::Both => ".Diagonal~1.Diagonal~-1",
                }
            }
            Rule::Windoku(_) if has_usual_boxes => self.item("Windoku", &[]),
            Rule::Windoku(_) => self.all_different(Windoku::windows(self.rules.shape())),
            Rule::DisjointGroups(_) if has_usual_boxes => self.item("DisjointSets", &[]),
            Rule::DisjointGroups(_) => self.all_different(disjoint_groups(&self.rules)),
            Rule::ExtraRegion(_) => self.item("AllDifferent", cells),
            Rule::AntiKnight(_) => self.item("AntiKnight", &[]),
            Rule::AntiKing(_) => self.item("AntiKing", &[]),
            Rule::NonConsecutive(_) => self.item("AntiConsecutive", &[]),
            Rule::Cage(Cage { sum: None, repeats: true, .. }) => {}
            Rule::Cage(cage) => {
                let item = if cage.repeats { "Sum" } else { "Cage" };
                self.item(&format!("{item}~{}", cage.sum.unwrap_or(0)), cells);
            }
            Rule::LittleKiller(clue) => self.little_killer(clue),
            Rule::Sandwich(clue) => {
                let (line, _) = row_or_column(cells);
                self.claim(format!("Sandwich {line}"), clue.sum)?;
                self.item(&format!("Sandwich~{}~{line}", clue.sum), &[]);
            }
            Rule::XSum(clue) => self.outside_clue("XSum", clue.sum, cells)?,
            Rule::Skyscraper(clue) => self.outside_clue("Skyscraper", clue.count, cells)?,
            Rule::Arrow(arrow) => self.arrow(arrow)?,
            Rule::DoubleArrow(_) => self.item("DoubleArrow", cells),
            Rule::RegionSum(_) => {
                let is_laid_out =
                    self.has_full_regions() && self.rules.regions().len() + 1 != self.side();
                is_laid_out.then(|| self.item("RegionSumLine", cells))?;
            }
            Rule::Zipper(_) => self.item("Zipper", cells),
            Rule::Thermometer(Thermometer { slow: false, .. }) => self.item("Thermo", cells),
            Rule::Thermometer(_) => {
                self.table("Pair", "slow thermometer", &|a, b| a <= b, &[cells])
            }
            Rule::Whisper(line) => self.item(&format!("Whisper~{}", line.difference), cells),
            Rule::Renban(_) => self.item("Renban", &each_once(cells)),
            Rule::Nabner(_) => {
                self.table("PairX", "nabner", &|a, b| a.abs_diff(b) > 1, &[&each_once(cells)]);
            }
            Rule::Palindrome(_) => self.item("Palindrome", cells),
            Rule::Between(_) => self.between(cells),
            Rule::Lockout(line) => self.item(&format!("Lockout~{}", line.difference), cells),
            Rule::Entropic(_) if self.side() == 9 => self.item("Entropic", cells),
            Rule::Entropic(_) => {
                let shape = self.rules.shape();
                let differ = |a, b| Entropic::third_of(a, shape) != Entropic::third_of(b, shape);
                let windows: Vec<&[Cell]> = cells.windows(cells.len().min(3)).collect();
                self.table("PairX", "entropic", &differ, &windows);
            }
            Rule::Modular(line) => self.item(&format!("Modular~{}", line.modulus), cells),
            Rule::Minimum(mark) => {
                let pairs = mark.pairs(&self.rules).into_iter();
                pairs.for_each(|[own, other]| self.item("GreaterThan", &[other, own]));
            }
            Rule::Maximum(mark) => {
                mark.pairs(&self.rules).iter().for_each(|pair| self.item("GreaterThan", pair));
            }
            Rule::Quadruple(quadruple) => {
                let digits: String = quadruple.digits.iter().map(|d| format!("~{d}")).collect();
                self.item(&format!("Quad~{}{digits}", name(*cells.iter().min()?)), &[]);
            }
            Rule::Clones(clones) => {
                let pairs = clones.pairs().into_iter().filter(|[cell, copy]| cell != copy);
                pairs.for_each(|pair| self.item("SameValues~2", &pair));
            }
            Rule::Indexing(Indexing { gives: Axis::Column, .. }) => self.item("Indexing~C", cells),
            Rule::Indexing(_) => self.item("Indexing~R", cells),
            Rule::PairTable(table) => self.pair_table(table),
            Rule::WhiteDot(_) | Rule::BlackDot(_) | Rule::Xv(_) | Rule::GreaterThan(_) => {
                self.edge_mark(rule);
            }
            Rule::NegativeKropki(negative) => self.negative_kropki(negative),
            Rule::NegativeXv(negative) => {
                if *negative == NegativeXv::default() && self.has_items_for_all(&["xv"]) {
                    self.item("StrictXV", &[]);
                } else {
                    let edges = NegativeXv::bare_edges(&self.rules);
                    self.pairs("no XV", &|a, b| !negative.sums.contains(&(a + b)), &edges);
                }
            }
            _ => self.rare_rule(rule)?,
        }
        Some(())
    }

    fn all_different(&mut self, groups: Vec<Vec<Cell>>) {
        groups.iter().for_each(|cells| self.item("AllDifferent", cells));
    }

    /// ISS fails on a line with no inner cell, or with one twice. Neither says anything more.
    fn between(&mut self, cells: &[Cell]) {
        if let [first, inner @ .., last] = cells
            && !inner.is_empty()
        {
            self.item("Between", &[&[*first], &each_once(inner)[..], &[*last]].concat());
        }
    }

    /// ISS has each diagonal from one of its ends only, and none of one cell.
    fn little_killer(&mut self, clue: &LittleKiller) {
        let [first, .., last] = clue.cells[..] else {
            return self.item(&format!("Sum~{}", clue.sum), &clue.cells);
        };
        let (top, bottom) = (first.min(last), first.max(last));
        let is_falling = top.column() < bottom.column();
        let starts_on_top = if is_falling { top.column() == 0 } else { top.row() == 0 };
        let start = if starts_on_top { top } else { bottom };
        match self.claim(format!("LittleKiller {start}"), clue.sum) {
            Some(()) => self.item(&format!("LittleKiller~{}", clue.sum), &[start]),
            None => self.item(&format!("Sum~{}", clue.sum), &clue.cells),
        }
    }

    /// Gives `None` if the place has another number already, which ISS would drop for this one.
    fn claim(&mut self, place: String, number: u32) -> Option<()> {
        let is_taken = self.clues.iter().any(|(known, other)| *known == place && *other != number);
        (!is_taken).then(|| self.clues.push((place, number)))
    }

    fn outside_clue(&mut self, item: &str, clue: u32, cells: &[Cell]) -> Option<()> {
        let (line, is_near) = row_or_column(cells);
        self.claim(format!("{item} {line} {is_near}"), clue)?;
        let clues = if is_near { format!("{clue}~") } else { format!("~{clue}") };
        (clue > 0).then(|| self.item(&format!("{item}~{line}~{clues}"), &[]))
    }

    /// A pill must run rightwards or downwards. Any other is a sum with factors.
    fn arrow(&mut self, arrow: &Arrow) -> Option<()> {
        let cells = [&arrow.circle[..], &arrow.shaft].concat();
        let is_step = |pair: &[Cell]| matches!(offset(pair[0], pair[1]), (0, 1) | (1, 0) | (1, 1));
        match arrow.circle.len() {
            1 => self.item("Arrow", &cells),
            len if arrow.circle.windows(2).all(is_step) => {
                self.item(&format!("PillArrow~{len}"), &cells);
            }
            len if self.side() <= 9 => {
                let places = ["_-100", "_-10", "_-1"][3 - len..].concat();
                self.item(&format!("Sum~0_={places}{}", "_1".repeat(arrow.shaft.len())), &cells);
            }
            _ => return None,
        }
        Some(())
    }

    /// `PairX` takes only a table that is the same both ways.
    fn pair_table(&mut self, table: &PairTable) {
        let allows = |a, b| table.allowed.contains(&[a, b]);
        let cells = &table.cells[..];
        if !table.every_pair {
            self.table("Pair", &table.name, &allows, &[cells]);
        } else if table.allowed.iter().all(|&[a, b]| allows(b, a)) {
            self.table("PairX", &table.name, &allows, &[cells]);
        } else {
            let with_later =
                |at: usize| cells[at + 1..].iter().map(move |&later| [cells[at], later]);
            let pairs: Vec<[Cell; 2]> = (0..cells.len()).flat_map(with_later).collect();
            self.pairs(&table.name, &allows, &pairs);
        }
    }

    fn edge_mark(&mut self, rule: &Rule) {
        match (edge_item(rule), rule) {
            (Some(item), _) => self.item(item, &rule.cells()),
            (_, &Rule::WhiteDot(WhiteDot { difference, cells })) => {
                let title = format!("difference {difference}");
                self.pairs(&title, &|a, b| a.abs_diff(b) == difference, &[cells]);
            }
            (_, &Rule::BlackDot(BlackDot { ratio, cells })) => {
                let has_ratio = |a: u32, b: u32| a.max(b) == a.min(b).saturating_mul(ratio);
                self.pairs(&format!("ratio {ratio}"), &has_ratio, &[cells]);
            }
            (_, Rule::Xv(mark)) => self.item(&format!("Sum~{}", mark.sum), &mark.cells),
            _ => self.item("Thermo", &rule.cells().into_iter().rev().collect::<Vec<_>>()),
        }
    }

    /// Whether the marks of these names all have items of their own, which ISS's negatives need.
    fn has_items_for_all(&self, names: &[&str]) -> bool {
        let mut marks = self.rules.iter().filter(|rule| names.contains(&rule.name()));
        marks.all(|mark| edge_item(mark).is_some())
    }

    fn negative_kropki(&mut self, negative: &NegativeKropki) {
        if *negative == NegativeKropki::default()
            && self.has_items_for_all(&["white-dot", "black-dot"])
        {
            return self.item("StrictKropki", &[]);
        }
        let [white, black] = negative.bare_edges(&self.rules);
        if !negative.differences.is_empty() {
            self.pairs("no white dot", &|a, b| negative.needs_no_white(a, b), &white);
        }
        if !negative.ratios.is_empty() {
            self.pairs("no black dot", &|a, b| negative.needs_no_black(a, b), &black);
        }
    }
}

/// ISS's item for a mark between two cells, if it has one.
fn edge_item(rule: &Rule) -> Option<&'static str> {
    let (item, cells) = match *rule {
        Rule::WhiteDot(WhiteDot { difference: 1, cells }) => ("WhiteDot", cells),
        Rule::BlackDot(BlackDot { ratio: 2, cells }) => ("BlackDot", cells),
        Rule::Xv(Xv { sum: 10, cells }) => ("X", cells),
        Rule::Xv(Xv { sum: 5, cells }) => ("V", cells),
        Rule::GreaterThan(GreaterThan { cells }) => ("GreaterThan", cells),
        _ => return None,
    };
    share_a_side(cells).then_some(item)
}
