//! The items that few puzzles have.

use super::{Writer, name};
use crate::grid::Cell;
use crate::rules::*;

/// `1_2_2`.
fn joined(numbers: &[impl ToString]) -> String {
    numbers.iter().map(ToString::to_string).collect::<Vec<_>>().join("_")
}

impl Writer {
    /// Gives `None` if the rule cannot be written.
    pub(super) fn rare_rule(&mut self, rule: &Rule) -> Option<()> {
        const LARGEST_SUM_LINE: u32 = 30;
        const LARGEST_FACTOR: u32 = 100;
        let cells = &rule.cells()[..];
        let has_nine = self.side() == 9;
        match rule {
            Rule::AntiTaxicab(_) => self.item("AntiTaxicab", &[]),
            Rule::GlobalEntropy(_) if has_nine => self.item("GlobalEntropy", &[]),
            Rule::GlobalModulus(_) if has_nine => self.item("GlobalMod", &[]),
            Rule::Flatmates(_) if has_nine => self.item("DutchFlatmates", &[]),
            Rule::FullRankTies(FullRankTies { allowed: Ties::None }) => {
                self.item("FullRankTies~none", &[])
            }
            Rule::FullRankTies(FullRankTies { allowed: Ties::Any }) => {
                self.item("FullRankTies~any", &[])
            }
            Rule::FullRankTies(_) => {}
            Rule::FullRank(clue) => self.outside_clue("FullRank", clue.rank, cells)?,
            Rule::NumberedRoom(clue) => self.outside_clue("NumberedRoom", clue.digit, cells)?,
            Rule::HiddenSkyscraper(clue) => {
                self.outside_clue("HiddenSkyscraper", clue.digit, cells)?
            }
            Rule::SumLine(line) if line.sum <= LARGEST_SUM_LINE => {
                self.item(&format!("SumLine~{}", line.sum), cells);
                self.text += if line.closed { "~LOOP" } else { "" };
            }
            Rule::EqualSums(sums) => {
                let group = |cells: &Vec<Cell>| {
                    cells.iter().map(|&cell| name(cell)).collect::<Vec<_>>().join("~")
                };
                let groups: Vec<String> = sums.groups.iter().map(group).collect();
                self.item(&format!("EqualSum~{}", groups.join("~-~")), &[]);
            }
            Rule::WeightedSum(sum)
                if sum.factors.iter().all(|f| f.unsigned_abs() <= LARGEST_FACTOR) =>
            {
                self.item(&format!("Sum~{}_=_{}", sum.sum, joined(&sum.factors)), cells);
            }
            Rule::Lunchbox(lunchbox) => self.item(&format!("Lunchbox~{}", lunchbox.sum), cells),
            Rule::RellikCage(cage) => self.item(&format!("RellikCage~{}", cage.sum), cells),
            Rule::EqualityCage(_) => self.item("EqualityCage", cells),
            Rule::Contains(cage) => {
                let item = if cage.exact { "ContainExact" } else { "ContainAtLeast" };
                self.item(&format!("{item}~{}", joined(&cage.digits)), cells);
            }
            Rule::LookAndSay(cage) => self.item(&format!("LookAndSay~{}", cage.clue), cells),
            Rule::CountingCircles(_) => self.item("CountingCircles", cells),
            Rule::CountDistinct(_) => self.item("CountDistinct", cells),
            Rule::SameValues(sets) => {
                self.item(&format!("SameValues~{}", sets.groups.len()), cells)
            }
            Rule::ValueIndexing(_) => self.item("ValueIndexing", cells),
            Rule::Connected(area) if cells.is_empty() => {
                let size = area.size.map(|size| format!("~{size}")).unwrap_or_default();
                (area.size != Some(0)).then(|| {
                    self.item(&format!("ConnectedValues~~{}{size}", joined(&area.digits)), &[])
                })?;
            }
            Rule::AnyOf(_) => {
                self.item("Or", &[]);
                for option in rule.members() {
                    // An option may take several items.
                    self.item("And", &[]);
                    self.member(option)?;
                    self.item("End", &[]);
                }
                self.item("End", &[]);
            }
            Rule::AllOf(_) => rule.members().iter().try_for_each(|member| self.member(member))?,
            _ => return None,
        }
        Some(())
    }

    /// A rule inside another.
    fn member(&mut self, rule: &Rule) -> Option<()> {
        let rule = rule.plain();
        let digits = self.rules.shape().digit_range();
        let (cell, digits): (Cell, Vec<u32>) = match rule {
            Rule::AllowedDigits(mark) => (mark.cell, mark.digits.clone()),
            Rule::Odd(mark) => (mark.cell, digits.filter(|digit| digit % 2 == 1).collect()),
            Rule::Even(mark) => (mark.cell, digits.filter(|digit| digit % 2 == 0).collect()),
            // There, such a mark would excuse its edge from a negative rule.
            Rule::WhiteDot(_) | Rule::BlackDot(_) | Rule::Xv(_) if self.has_negative() => {
                return None;
            }
            Rule::NegativeKropki(_) | Rule::NegativeXv(_) => return None,
            _ => {
                // A place outside the grid may have another number in each option.
                let clues = std::mem::take(&mut self.clues);
                let written = self.rule(rule);
                self.clues = clues;
                return written;
            }
        };
        self.item(&format!("~{}_{}", name(cell), joined(&digits)), &[]);
        Some(())
    }

    fn has_negative(&self) -> bool {
        self.rules.iter().any(|rule| matches!(rule, Rule::NegativeKropki(_) | Rule::NegativeXv(_)))
    }
}
