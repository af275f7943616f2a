//! Whether a puzzle's rules make sense on its board, and whether we can apply them there.

use super::error::{Flaw, RuleError, require};
use super::model::Model;
use super::{Rule, Rules};
use crate::grid::Cell;

/// What the rules of one puzzle may take to compile. [`Refusal`](super::error::Refusal) names it.
const MOST_STEPS: usize = 8_000_000;

/// How deep rules may lie inside others. Their JSON must stay within what the reader takes.
const MOST_NESTING: usize = 12;

impl Rules {
    pub(super) fn validate(&self) -> Result<(), RuleError> {
        if self.shape().is_overlapping() {
            let applied = self.iter().find(|rule| !matches!(rule, Rule::Unapplied(_)));
            let circumstance = "on overlapping grids";
            let refuse =
                |rule: &Rule| Err(RuleError::Unsupported { rule: rule.name(), circumstance });
            return applied.map_or(Ok(()), refuse);
        }
        if self.shape().side() > Self::LARGEST_SIDE && !self.is_classic() {
            return Err(RuleError::GridTooLarge(self.shape().side()));
        }
        let is_usual = self.shape().is_ordinary() && self.has_houses();
        for (index, rule) in self.iter().enumerate() {
            self.validate_rule(rule, index, 0, is_usual)?;
        }
        self.try_compiling()
    }

    fn validate_rule(
        &self,
        rule: &Rule,
        index: usize,
        depth: usize,
        is_usual: bool,
    ) -> Result<(), RuleError> {
        let rule = rule.plain();
        let malformed = |flaw: Flaw| RuleError::Malformed {
            rule: rule.name(),
            index: Some(index),
            cause: flaw.into_owned(),
        };
        if !is_usual && let Some(circumstance) = self.obstacle(rule) {
            return Err(RuleError::Unsupported { rule: rule.name(), circumstance });
        }
        if depth > 0 {
            require(depth <= MOST_NESTING, "it lies over 12 deep in other rules")
                .map_err(malformed)?;
            require(!is_for_the_top(rule), "it cannot be part of another rule")
                .map_err(malformed)?;
        }
        let meaning = rule.meaning();
        for member in meaning.members() {
            self.validate_rule(member, index, depth + 1, is_usual)?;
        }
        for cells in [meaning.cells(), meaning.more_cells()] {
            if cells.len() > Self::MOST_CELLS_IN_A_RULE {
                return Err(malformed(
                    format!("there are over {} cells", Self::MOST_CELLS_IN_A_RULE).into(),
                ));
            }
            let outside = cells.iter().filter(|&&cell| !self.shape().contains(cell));
            // A rule that looks around its cell needs the grid there.
            let takes_variables = !meaning.reaches_other_cells() || !meaning.members().is_empty();
            for cell in outside.filter(|cell| !takes_variables || !self.variables().contains(cell))
            {
                self.require_inside(&[*cell]).map_err(malformed)?;
            }
        }
        meaning.validate(self).map_err(malformed)
    }

    /// What keeps a rule from having its meaning on this board.
    fn obstacle(&self, rule: &Rule) -> Option<&'static str> {
        use Rule::*;
        let shape = self.shape();
        let is_square = shape.rows() == shape.columns();
        let reads_lines = matches!(rule, Sandwich(_) | XSum(_) | Skyscraper(_) | Indexing(_))
            || matches!(
                rule,
                NumberedRoom(_) | HiddenSkyscraper(_) | FullRank(_) | FullRankTies(_)
            );
        let adds_to_houses =
            matches!(rule, AntiKing(_) | AntiTaxicab(_) | Doppelganger(_) | Jigsaw(_));
        match rule {
            _ if (reads_lines || adds_to_houses) && !self.has_houses() => {
                Some("where digits may repeat in a row")
            }
            Diagonal(_) | Windoku(_) | FullRank(_) | FullRankTies(_) if !is_square => {
                Some("on a grid that is not square")
            }
            FullRank(_) | FullRankTies(_) if shape.side() < shape.digit_count() => {
                Some("on a grid with more digits than rows")
            }
            Sandwich(clue) if clue.cells.len() < shape.digit_count() => {
                Some("on a grid with more digits than rows")
            }
            _ => None,
        }
    }

    /// Only compiling tells whether some rules are too large, and a solver must not find out late.
    fn try_compiling(&self) -> Result<(), RuleError> {
        let mut model = None;
        for rule in self.iter().filter(|rule| may_be_refused(rule)) {
            let model = model.get_or_insert_with(|| Model::new(self).with_limit(MOST_STEPS));
            rule.meaning().compile(model);
            if let Some(refusal) = model.refusal {
                return Err(refusal.of(rule.name()));
            }
        }
        Ok(())
    }

    pub(super) fn require_inside(&self, cells: &[Cell]) -> Result<(), Flaw> {
        let (rows, columns) = (self.shape().rows(), self.shape().columns());
        match cells.iter().find(|&&cell| !self.shape().contains(cell)) {
            Some(cell) => Err(format!("{cell} is outside the {rows}×{columns} grid").into()),
            None => Ok(()),
        }
    }

    pub(super) fn require_digits(&self, digits: &[u32]) -> Result<(), Flaw> {
        let (first, last) = self.shape().digit_range().into_inner();
        match digits.iter().find(|digit| !(first..=last).contains(digit)) {
            Some(digit) => Err(format!("{digit} is not a digit from {first} to {last}").into()),
            None => Ok(()),
        }
    }
}

/// Whether other code looks for it in the puzzle's own list.
const fn is_for_the_top(rule: &Rule) -> bool {
    use Rule::*;
    matches!(
        rule,
        Jigsaw(_) | NoBoxes(_) | NoHouses(_) | Variables(_) | FullRankTies(_) | Unapplied(_)
    )
}

/// Whether it needs hidden cells, or its compiled form can be far larger than its data.
const fn may_be_refused(rule: &Rule) -> bool {
    use Rule::*;
    matches!(rule, Formula(_) | Pattern(_) | Automaton(_) | AnyOf(_) | AllOf(_) | Repeated(_))
        || matches!(rule, Connected(_) | SumLine(_) | Lunchbox(_) | Contains(_) | LookAndSay(_))
        || matches!(rule, CountingCircles(_) | CountDistinct(_) | SameValues(_))
        || matches!(rule, FullRank(_) | FullRankTies(_) | Doppelganger(_))
}
