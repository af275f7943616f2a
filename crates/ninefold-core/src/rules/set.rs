//! All the rules of one puzzle.

use super::board::Board;
use super::error::RuleError;
use super::regions::NoBoxes;
use super::rule::Rule;
use super::unapplied::Unapplied;
use super::violation::Violation;
use crate::grid::{Alphabet, Cell, Clash, Digit, Grid, House, Shape};
use std::sync::Arc;

/// A puzzle's shape, with the rules that it has beyond the classic ones. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    shape: Shape,
    list: Option<Arc<List>>,
}

#[derive(Debug, PartialEq, Eq)]
struct List {
    /// Without the setter's sentences and colours, so that code can match on them.
    plain: Vec<Rule>,
    /// With those, if there are any.
    styled: Option<Vec<Rule>>,
    variables: Vec<Cell>,
}

impl Rules {
    /// The most rules that one puzzle may have.
    pub const MOST: usize = 4096;

    /// The largest side of a grid with rules.
    pub const LARGEST_SIDE: usize = 16;

    /// The most cells of a grid with rules, its variables included.
    pub const MOST_CELLS: usize = ninefold_kernel::rules::MOST_CELLS;

    /// A line may cross itself, but these bound the sums that the solver must hold.
    pub(super) const MOST_CELLS_IN_A_RULE: usize = 512;

    /// Rows, columns and boxes, and no more.
    pub const fn classic(shape: Shape) -> Self {
        Self { shape, list: None }
    }

    /// Checks that each rule makes sense on a grid of this shape.
    pub fn new(shape: Shape, list: Vec<Rule>) -> Result<Self, RuleError> {
        if list.len() > Self::MOST {
            return Err(RuleError::TooMany);
        }
        let rules = Self::unchecked(shape, list);
        rules.validate()?;
        Ok(rules)
    }

    fn unchecked(shape: Shape, list: Vec<Rule>) -> Self {
        if list.is_empty() {
            return Self::classic(shape);
        }
        let (plain, styled) = match list.iter().any(|rule| matches!(rule, Rule::Styled(_))) {
            true => (list.iter().map(|rule| rule.plain().clone()).collect(), Some(list)),
            false => (list, None),
        };
        let lists_of_variables = plain.iter().filter(|rule| matches!(rule, Rule::Variables(_)));
        let variables = lists_of_variables.flat_map(Rule::cells).collect();
        Self { shape, list: Some(Arc::new(List { plain, styled, variables })) }
    }

    /// The same rules but one, unless that one asks nothing of the digits or another rests on it.
    #[doc(hidden)]
    pub fn without(&self, index: usize) -> Option<Self> {
        let mut list = self.as_stated().to_vec();
        match list.remove(index).plain() {
            Rule::NoBoxes(_) | Rule::NoHouses(_) | Rule::Unapplied(_) => return None,
            // It changes what other rules mean, and may well loosen them.
            Rule::FullRankTies(_) => return None,
            // The boxes that its regions replaced must not come back.
            Rule::Jigsaw(_) => list.push(NoBoxes {}.into()),
            _ => {}
        }
        Self::new(self.shape, list).ok()
    }

    /// The same rules, without the prose and drawings that are not applied.
    #[doc(hidden)]
    pub fn applied(&self) -> Self {
        if self.unapplied().next().is_none() {
            return self.clone();
        }
        let is_applied = |rule: &&Rule| !matches!(rule.plain(), Rule::Unapplied(_));
        Self::unchecked(self.shape, self.as_stated().iter().filter(is_applied).cloned().collect())
    }

    /// Where each of the [applied](Rules::applied) rules is in this list.
    #[doc(hidden)]
    pub fn indices_of_applied(&self) -> Vec<usize> {
        let is_applied = |&index: &usize| !matches!(self.as_slice()[index], Rule::Unapplied(_));
        (0..self.as_slice().len()).filter(is_applied).collect()
    }

    /// The size of the grid and its usual boxes, which a rule may take away.
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// The rules, in the order in which they were given.
    pub fn as_slice(&self) -> &[Rule] {
        self.list.as_ref().map_or(&[], |list| &list.plain)
    }

    /// The same, with any sentences and colours of the setter's own.
    pub fn as_stated(&self) -> &[Rule] {
        self.list.as_ref().and_then(|list| list.styled.as_deref()).unwrap_or(self.as_slice())
    }

    /// The rules that players are shown: each once, and the members of an `all-of` one by one.
    #[doc(hidden)]
    pub fn as_shown(&self) -> Vec<&Rule> {
        fn add<'a>(rules: &'a [Rule], shown: &mut Vec<&'a Rule>) {
            for rule in rules {
                match rule {
                    Rule::AllOf(_) => add(rule.members(), shown),
                    _ if shown.contains(&rule) => {}
                    _ => shown.push(rule),
                }
            }
        }
        let mut shown = Vec::new();
        add(self.as_stated(), &mut shown);
        shown
    }

    /// Whether any rule has a sentence or a colour of the setter's own.
    pub fn has_styles(&self) -> bool {
        self.list.as_ref().is_some_and(|list| list.styled.is_some())
    }

    /// The cells outside the grid that rules may name.
    pub fn variables(&self) -> &[Cell] {
        self.list.as_ref().map_or(&[], |list| &list.variables)
    }

    /// How many rules of its name come before this one.
    pub(super) fn number_among_its_kind(&self, rule: &Rule) -> usize {
        let mut of_its_kind = self.iter().filter(|other| other.name() == rule.name());
        of_its_kind.position(|other| other == rule).unwrap_or(0)
    }

    /// Whether digits must differ in rows and columns.
    pub fn has_houses(&self) -> bool {
        !self.iter().any(|rule| matches!(rule, Rule::NoHouses(_)))
    }

    /// The name of a rule that only the search can apply, since it changes what the board is.
    #[doc(hidden)]
    pub fn only_searched(&self) -> Option<&'static str> {
        let changes_the_board =
            |rule: &&Rule| matches!(rule, Rule::Variables(_) | Rule::NoHouses(_));
        self.iter().find(changes_the_board).map(Rule::name)
    }

    /// The rules, in the order in which they were given.
    pub fn iter(&self) -> std::slice::Iter<'_, Rule> {
        self.as_slice().iter()
    }

    /// Whether rows, columns and boxes are all that a solver must obey.
    pub fn is_classic(&self) -> bool {
        self.first_name().is_none()
    }

    /// The name of the first rule that makes this a variant.
    pub(crate) fn first_name(&self) -> Option<&'static str> {
        let first = self.iter().find(|rule| !matches!(rule, Rule::Unapplied(_)));
        first.map(Rule::name).or(self.shape.own_rule())
    }

    /// The prose and drawings that came with the puzzle and are not applied.
    pub fn unapplied(&self) -> impl Iterator<Item = &Unapplied> {
        self.iter().filter_map(|rule| match rule {
            Rule::Unapplied(unapplied) => Some(unapplied),
            _ => None,
        })
    }

    /// What is not applied, in words.
    #[doc(hidden)]
    pub fn what_is_unapplied(&self) -> &'static str {
        self.unapplied().next().map_or("rules", Unapplied::what)
    }

    /// Whether the shape's boxes count.
    pub fn has_boxes(&self) -> bool {
        let removes_boxes =
            |rule: &Rule| matches!(rule, Rule::Jigsaw(_) | Rule::NoBoxes(_) | Rule::NoHouses(_));
        self.shape.has_boxes() && !self.iter().any(removes_boxes)
    }

    /// The rows and columns of a box as it is drawn. Without boxes, it is the whole grid.
    #[doc(hidden)]
    pub fn box_size(&self) -> (usize, usize) {
        match self.has_boxes() {
            true => (self.shape.box_rows(), self.shape.box_columns()),
            false => (self.shape.rows(), self.shape.columns()),
        }
    }

    /// The boxes, or the jigsaw's regions, or none.
    pub fn regions(&self) -> Vec<Vec<Cell>> {
        if self.has_boxes() {
            let cells_of = |index| self.shape.cells_of(House::Box(index)).collect();
            return (0..self.shape.box_count()).map(cells_of).collect();
        }
        let regions = self.iter().find_map(|rule| match rule {
            Rule::Jigsaw(jigsaw) => Some(jigsaw.regions.clone()),
            _ => None,
        });
        regions.unwrap_or_default()
    }

    /// What players are told, with each sentence once.
    pub fn sentences(&self) -> Vec<String> {
        let mut sentences: Vec<String> = Vec::new();
        for sentence in self.as_stated().iter().map(Rule::sentence) {
            if !sentence.is_empty() && !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        sentences
    }

    /// How digits are shown to players: as numbers, if a rule depends on their values.
    #[doc(hidden)]
    pub fn alphabet(&self, own: Alphabet) -> Alphabet {
        match self.shape.digit_count() {
            _ if self.shape.first_digit() == 0 => Alphabet::FromZero,
            _ if self.iter().all(Rule::only_compares) => own,
            ..=9 => Alphabet::Standard,
            _ => Alphabet::Numbers,
        }
    }

    /// [`Grid::clashes`], without those in boxes if the boxes do not count.
    pub fn clashes(&self, grid: &Grid) -> Vec<Clash> {
        let mut clashes = if self.has_houses() { grid.clashes() } else { Vec::new() };
        if !self.has_boxes() {
            clashes.retain(|clash| !matches!(clash.house(), House::Box(_)));
        }
        clashes
    }

    /// Where a grid's digits break the rules, other than by [clashes](Rules::clashes). A full grid
    /// with neither obeys every rule, unless there are [variables](Rules::variables).
    ///
    /// # Panics
    /// If the grid has another side.
    pub fn violations(&self, grid: &Grid) -> Vec<Violation> {
        assert_eq!(grid.shape().side(), self.shape.side(), "the grid must fit the rules");
        let board = Board::new(self, grid);
        let mut violations = Vec::new();
        for rule in self {
            let mut faults = rule.meaning().violations(&board);
            faults.iter_mut().for_each(|cells| cells.retain(|&cell| self.shape.contains(cell)));
            // A clue that nothing could satisfy is not the fault of any digit.
            faults.retain(|cells| cells.iter().any(|&cell| grid.get(cell).is_some()));
            violations.extend(faults.into_iter().map(|cells| Violation::new(rule, cells)));
        }
        violations
    }

    /// The cells of every clash and violation, in reading order.
    ///
    /// # Panics
    /// If the grid has another side.
    pub fn cells_at_fault(&self, grid: &Grid) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.clashes(grid).iter().flat_map(Clash::cells).collect();
        for violation in self.violations(grid) {
            cells.extend(violation.cells());
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Whether a digit in an empty cell would neither clash nor break a rule.
    #[doc(hidden)]
    pub fn allows(&self, grid: &Grid, cell: Cell, digit: Digit) -> bool {
        !self.peers(cell).any(|peer| grid.get(peer) == Some(digit))
            && self.first_broken_by(grid, cell, digit).is_none()
    }

    /// The first rule that a digit in an empty cell would break there.
    #[doc(hidden)]
    pub fn first_broken_by(&self, grid: &Grid, cell: Cell, digit: Digit) -> Option<&Rule> {
        let mut trial = grid.clone();
        trial.set(cell, Some(digit));
        let board = Board::new(self, &trial);
        let is_near = |rule: &&Rule| {
            let meaning = rule.meaning();
            meaning.reaches_other_cells()
                || meaning.cells().contains(&cell)
                || meaning.more_cells().contains(&cell)
        };
        let is_broken_here = |rule: &&Rule| {
            rule.meaning().violations(&board).iter().any(|cells| cells.contains(&cell))
        };
        self.iter().filter(is_near).find(is_broken_here)
    }
}

impl<'a> IntoIterator for &'a Rules {
    type Item = &'a Rule;
    type IntoIter = std::slice::Iter<'a, Rule>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
