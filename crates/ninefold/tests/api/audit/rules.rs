//! Replays a step that argues from a variant's rules, by trying every way to fill its cells. It
//! knows a rule only by the digits that the rule objects to, and by the sum that is written on it.

use super::{Board, Cells};
use ninefold::logic::{Candidate, CandidateSet, Role, Step};
use ninefold::{Candidates, Cell, Digit, DigitSet, Grid, Rule, Rules, Technique};
use std::collections::BTreeMap;

/// The most digits that are tried for one step. The open row of a sandwich takes far more.
const MOST_TRIES: usize = 20_000;
const MOST_CHOICES_OF_CAGES: usize = 256;

/// Each cell's factor in a sum.
type Weights = BTreeMap<Cell, i64>;

/// Whether the step's evidence proves its effect, or `None` if there are too many ways to try.
/// A step of another kind passes.
pub fn verdict(step: &Step, position: &Candidates, board: &Board) -> Option<bool> {
    verdict_on(step, step.eliminations().iter().copied(), position, board)
}

/// The same for some of its eliminations.
pub fn verdict_on(
    step: &Step,
    eliminations: impl IntoIterator<Item = Candidate>,
    position: &Candidates,
    board: &Board,
) -> Option<bool> {
    if !step.sums().is_empty() {
        return Some(super::sums::proves(step, eliminations, position, board));
    }
    let is_colouring = matches!(step.technique(), Technique::Parity | Technique::HighLow);
    let sets = || step.sets().iter().filter(|set| set.role() == Role::Rule || is_colouring);
    if sets().next().is_none() || step.argument().is_some() || !step.nodes().is_empty() {
        return Some(true);
    }
    let named = sets().flat_map(|set| set.candidates()).chain(step.pattern());
    let cells: Cells = named.map(|candidate| candidate.cell()).collect();
    let mut replay = Replay { step, position, board, cells, tries_left: MOST_TRIES };
    let eliminations = eliminations.into_iter().map(|candidate| (candidate, true));
    let placements = step.placements().iter().map(|&candidate| (candidate, false));
    for (candidate, is_true) in eliminations.chain(placements) {
        if replay.allows(candidate, is_true)? {
            return Some(false);
        }
    }
    Some(true)
}

struct Replay<'a> {
    step: &'a Step,
    position: &'a Candidates,
    board: &'a Board,
    cells: Cells,
    tries_left: usize,
}

impl Replay<'_> {
    /// Whether the evidence leaves room for the candidate to be true, or to be false.
    fn allows(&mut self, candidate: Candidate, is_true: bool) -> Option<bool> {
        let mut options: BTreeMap<Cell, DigitSet> =
            self.cells.iter().map(|&cell| (cell, self.position.get(cell))).collect();
        let own = DigitSet::from_iter([candidate.digit()]);
        let others = self.position.get(candidate.cell()).difference(own);
        options.insert(candidate.cell(), if is_true { own } else { others });
        let mut options: Vec<(Cell, DigitSet)> = options.into_iter().collect();
        options.sort_by_key(|(_, digits)| digits.len());
        let mut grid = self.position.grid().clone();
        match self.step.technique() {
            Technique::Leftovers | Technique::HiddenWindow => {
                let Some((weights, total)) = self.count_of_each_digit() else { return Some(true) };
                Some(self.can_count(&options, candidate.digit(), &mut grid, &weights, total))
            }
            Technique::Innie
            | Technique::Outie
            | Technique::HiddenCage
            | Technique::InnieOutieDifference => {
                let sum = self.houses_less_cages(&self.named_houses(), &self.named_rules());
                self.can_fill(&options, &mut grid, &|grid| may_add_up(&sum, grid))
            }
            Technique::CageBlocker => {
                let sums: Vec<_> =
                    self.step.sets().iter().filter_map(|set| self.hidden_sum_of(set)).collect();
                let mut named = self.named_rules();
                named.retain(|rule| self.step.sets().iter().any(|set| lies_on(set, rule)));
                let rules = with_context(&named, self.position.rules());
                let holds = |grid: &Grid| {
                    sums.iter().all(|sum| may_add_up(sum, grid))
                        && !rules.violations(grid).iter().any(|v| named.contains(v.rule()))
                };
                self.can_fill(&options, &mut grid, &holds)
            }
            Technique::RuleBlocker
            | Technique::EqualCells
            | Technique::Parity
            | Technique::HighLow => {
                let sums: Vec<_> =
                    self.step.sets().iter().filter_map(|set| self.hidden_sum_of(set)).collect();
                let named = self.named_rules();
                let rules = with_context(&named, self.position.rules());
                let holds = |grid: &Grid| {
                    sums.iter().all(|sum| may_add_up(sum, grid))
                        && !rules.violations(grid).iter().any(|v| named.contains(v.rule()))
                };
                self.can_fill_looking_ahead(options, &mut grid, &holds)
            }
            _ => {
                let named = self.named_rules();
                let rules = with_context(&named, self.position.rules());
                let obeys =
                    |grid: &Grid| !rules.violations(grid).iter().any(|v| named.contains(v.rule()));
                self.can_fill(&options, &mut grid, &obeys)
            }
        }
    }

    fn named_rules(&self) -> Vec<Rule> {
        let all = self.position.rules().as_slice();
        self.step.rules().iter().map(|&index| all[index].clone()).collect()
    }

    fn named_houses(&self) -> Vec<Cells> {
        self.step.houses().iter().map(|&house| self.board.cells_of(house)).collect()
    }

    /// The sum of just these empty cells that some of the named houses and cages give, if any do.
    fn hidden_sum_of(&self, set: &CandidateSet) -> Option<(Weights, i64)> {
        let cells: Cells = set.candidates().iter().map(|candidate| candidate.cell()).collect();
        let is_open = |cell: &Cell| self.position.grid().get(*cell).is_none();
        let houses = self.named_houses();
        let sums_of_choice = |choice: usize| {
            let chosen = chosen_by(choice, &houses);
            let area: Cells = chosen.iter().flatten().copied().collect();
            // A cage that is counted cancels its cells inside, and brings in those outside.
            let fits = |cell: Cell| area.contains(&cell) != cells.contains(&cell);
            let mut cages = self.named_rules();
            cages.retain(|rule| written_sum(rule).is_some());
            cages.retain(|rule| rule.cells().into_iter().filter(is_open).all(fits));
            // One that overlaps others may be named for another reason, so all may not count.
            let some_cages = (0..1 << cages.len()).rev().take(MOST_CHOICES_OF_CAGES);
            some_cages.map(move |some| self.houses_less_cages(&chosen, &chosen_by(some, &cages)))
        };
        (1..1 << houses.len())
            .flat_map(sums_of_choice)
            .find(|(weights, _)| weights.keys().copied().filter(is_open).eq(cells.iter().copied()))
    }

    /// The rule of 45.
    fn houses_less_cages(&self, houses: &[Cells], cages: &[Rule]) -> (Weights, i64) {
        let of_a_house: u32 = self.position.grid().shape().digit_range().sum();
        let mut weights = Weights::new();
        let mut total = 0;
        for house in houses {
            house.iter().for_each(|&cell| *weights.entry(cell).or_default() += 1);
            assert_eq!(house.len(), self.position.grid().shape().digit_count());
            total += i64::from(of_a_house);
        }
        for rule in cages {
            rule.cells().into_iter().for_each(|cell| *weights.entry(cell).or_default() -= 1);
            total -= i64::from(written_sum(rule).unwrap_or_else(|| panic!("{rule} has no sum")));
        }
        weights.retain(|_, weight| *weight != 0);
        (weights, total)
    }

    /// A sum that holds for the cells of any one digit: lines less regions, or a hidden window.
    fn count_of_each_digit(&self) -> Option<(Weights, i64)> {
        let mut weights = Weights::new();
        if self.step.technique() == Technique::HiddenWindow {
            self.named_rules().iter().find(|rule| matches!(rule, Rule::Windoku(_)))?;
            let shape = self.position.grid().shape();
            let pitch = shape.box_rows() + 1;
            let band = |line: usize| (!line.is_multiple_of(pitch)).then_some(line / pitch);
            let bands = |cell: Cell| (band(cell.row()), band(cell.column()));
            let own = bands(*self.cells.first()?);
            weights.extend(shape.cells().filter(|&cell| bands(cell) == own).map(|cell| (cell, 1)));
            return Some((weights, 1));
        }
        let mut total = 0;
        for (house, cells) in self.step.houses().iter().zip(self.named_houses()) {
            let sign = if matches!(house, ninefold::House::Extra(_)) { -1 } else { 1 };
            cells.into_iter().for_each(|cell| *weights.entry(cell).or_default() += sign);
            total += sign;
        }
        weights.retain(|_, weight| *weight != 0);
        Some((weights, total))
    }

    /// Tries each choice of the cells that hold one digit.
    fn can_count(
        &self,
        options: &[(Cell, DigitSet)],
        digit: Digit,
        grid: &mut Grid,
        weights: &Weights,
        total: i64,
    ) -> bool {
        let Some((&(cell, digits), rest)) = options.split_first() else {
            let is_unnamed = |cell: &Cell| !self.cells.contains(cell) && grid.get(*cell).is_none();
            let mut unnamed = weights.keys().copied().filter(is_unnamed);
            let held = weights.iter().filter(|&(&cell, _)| grid.get(cell) == Some(digit));
            return unnamed.any(|cell| self.position.get(cell).contains(digit))
                || held.map(|(_, weight)| weight).sum::<i64>() == total
                    && self.houses_have(digit, grid);
        };
        if digits.single() != Some(digit) && self.can_count(rest, digit, grid, weights, total) {
            return true;
        }
        if !digits.contains(digit) || self.is_seen(cell, digit, grid) {
            return false;
        }
        grid.set(cell, Some(digit));
        let is_possible = self.can_count(rest, digit, grid, weights, total);
        grid.set(cell, None);
        is_possible
    }

    fn can_fill(
        &mut self,
        options: &[(Cell, DigitSet)],
        grid: &mut Grid,
        holds: &dyn Fn(&Grid) -> bool,
    ) -> Option<bool> {
        let is_open = |(cell, _): &&(Cell, DigitSet)| self.position.grid().get(*cell).is_none();
        let options: Vec<_> = options.iter().filter(is_open).copied().collect();
        let Some((&(cell, digits), rest)) = options.split_first() else {
            return Some(grid.shape().digits().iter().all(|digit| self.houses_have(digit, grid)));
        };
        for digit in digits.iter() {
            self.tries_left = self.tries_left.checked_sub(1)?;
            if self.is_seen(cell, digit, grid) {
                continue;
            }
            grid.set(cell, Some(digit));
            let is_possible = holds(grid) && self.can_fill(rest, grid, holds)?;
            grid.set(cell, None);
            if is_possible {
                return Some(true);
            }
        }
        Some(false)
    }

    /// The same for many cells. Each digit first leaves the other cells what goes with it.
    fn can_fill_looking_ahead(
        &mut self,
        mut options: Vec<(Cell, DigitSet)>,
        grid: &mut Grid,
        holds: &dyn Fn(&Grid) -> bool,
    ) -> Option<bool> {
        options.retain(|&(cell, _)| grid.get(cell).is_none());
        options.sort_by_key(|(_, digits)| digits.len());
        let Some((&(cell, digits), rest)) = options.split_first() else {
            return Some(grid.shape().digits().iter().all(|digit| self.houses_have(digit, grid)));
        };
        for digit in digits.iter() {
            self.tries_left = self.tries_left.checked_sub(1)?;
            let placed = Candidate::new(cell, digit);
            let narrow = |&(other, digits): &(Cell, DigitSet)| {
                let fits = |&own: &Digit| {
                    !self.board.exclude_each_other(placed, Candidate::new(other, own))
                };
                (other, digits.iter().filter(fits).collect::<DigitSet>())
            };
            let rest: Vec<_> = rest.iter().map(narrow).collect();
            grid.set(cell, Some(digit));
            let is_possible = holds(grid) && self.can_fill_looking_ahead(rest, grid, holds)?;
            grid.set(cell, None);
            if is_possible {
                return Some(true);
            }
        }
        Some(false)
    }

    /// Whether a cell that was just filled keeps the digit out of this one.
    fn is_seen(&self, cell: Cell, digit: Digit, grid: &Grid) -> bool {
        let is_new = |&(other, own): &(Cell, Digit)| {
            own == digit && self.position.grid().get(other).is_none()
        };
        let rule_out = |(other, _)| {
            self.board.exclude_each_other(Candidate::new(cell, digit), Candidate::new(other, digit))
        };
        grid.filled().filter(is_new).any(rule_out)
    }

    /// Whether each house that the step names has the digit, or may have it in a cell not named.
    fn houses_have(&self, digit: Digit, grid: &Grid) -> bool {
        let may_hold = |&cell: &Cell| {
            grid.get(cell) == Some(digit)
                || !self.cells.contains(&cell) && self.position.get(cell).contains(digit)
        };
        self.named_houses().iter().all(|house| house.iter().any(may_hold))
    }
}

/// The items whose bits are set.
fn chosen_by<T: Clone>(bits: usize, items: &[T]) -> Vec<T> {
    let chosen = items.iter().enumerate().filter(|(index, _)| bits >> index & 1 == 1);
    chosen.map(|(_, item)| item.clone()).collect()
}

fn written_sum(rule: &Rule) -> Option<u32> {
    match rule {
        Rule::Cage(cage) => cage.sum,
        Rule::LittleKiller(clue) => Some(clue.sum),
        Rule::Xv(mark) => Some(mark.sum),
        _ => None,
    }
}

fn may_add_up((weights, total): &(Weights, i64), grid: &Grid) -> bool {
    let term = |(&cell, weight)| Some(weight * i64::from(grid.shape().number_of(grid.get(cell)?)));
    weights.iter().map(term).sum::<Option<i64>>().is_none_or(|sum| sum == *total)
}

fn lies_on(set: &CandidateSet, rule: &Rule) -> bool {
    set.candidates().iter().all(|candidate| rule.cells().contains(&candidate.cell()))
}

/// The rules, with those that change what they mean, as a dot excuses cells from a negative rule.
fn with_context(named: &[Rule], all: &Rules) -> Rules {
    const CONTEXT: [&str; 8] = [
        "jigsaw",
        "no-boxes",
        "white-dot",
        "black-dot",
        "xv",
        "minimum",
        "maximum",
        "full-rank-ties",
    ];
    let is_kept = |rule: &&Rule| named.contains(rule) || CONTEXT.contains(&rule.name());
    Rules::new(all.shape(), all.iter().filter(is_kept).cloned().collect()).unwrap()
}
