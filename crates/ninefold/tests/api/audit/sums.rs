//! Replays a step that adds sums up: each must hold, and what they leave must rule out its candidates.

use super::sets::{cells_of, sets_of};
use super::{Board, Cells};
use ninefold::logic::{Addend, Candidate, Origin, Role, Step};
use ninefold::{Candidates, Cell, Grid, Rules};
use std::collections::{BTreeMap, BTreeSet};

/// A rule's sum is tried on this many of the ways to fill its cells, or as many as there are.
const MOST_WAYS: usize = 300;
const MOST_TRIES: usize = 20_000;

/// A step of another kind passes.
pub fn proves(
    step: &Step,
    eliminations: impl IntoIterator<Item = Candidate>,
    position: &Candidates,
    board: &Board,
) -> bool {
    if step.sums().is_empty() {
        return true;
    }
    let mut weights: BTreeMap<Cell, i32> = BTreeMap::new();
    let mut total = 0;
    for addend in step.sums() {
        total += addend.total();
        for &(cell, factor) in addend.terms() {
            match position.grid().get(cell) {
                Some(digit) => total -= factor * position.grid().shape().number_of(digit) as i32,
                None => *weights.entry(cell).or_default() += factor,
            }
        }
    }
    weights.retain(|_, weight| *weight != 0);
    let groups: Vec<Cells> = sets_of(step, Role::Rule).iter().map(cells_of).collect();
    let count_of = |cell: &Cell| groups.iter().filter(|group| group.contains(cell)).count() as i32;
    let is_divided =
        weights.iter().all(|(cell, weight)| count_of(cell) > 0 && weight % count_of(cell) == 0);
    let is_out_of_reach = |gone: Candidate| {
        let share = |cell: Cell| weights.get(&cell).map_or(0, |weight| weight / count_of(&cell));
        let ranges = groups.iter().map(|group| range_of(group, &share, gone, position));
        let add = |all: Option<(i32, i32)>, own: Option<(i32, i32)>| {
            all.zip(own).map(|(all, own)| (all.0 + own.0, all.1 + own.1))
        };
        ranges.fold(Some((0, 0)), add).is_none_or(|(least, most)| !(least..=most).contains(&total))
    };
    step.sums().iter().all(|addend| holds(addend, position.rules(), board))
        && is_divided
        && groups.iter().all(|group| board.all_differ(group))
        && eliminations.into_iter().all(is_out_of_reach)
}

/// The least and the most that cells with different digits make, with one candidate taken as true.
fn range_of(
    group: &Cells,
    share: &dyn Fn(Cell) -> i32,
    taken: Candidate,
    position: &Candidates,
) -> Option<(i32, i32)> {
    let mut states = BTreeSet::from([(0_u32, 0)]);
    for &cell in group {
        let digits =
            position.get(cell).iter().filter(|&d| cell != taken.cell() || d == taken.digit());
        let digits: Vec<u8> =
            digits.map(|own| position.grid().shape().number_of(own) as u8).collect();
        let next = |&(used, sum): &(u32, i32)| {
            let free = digits.iter().filter(move |&&digit| used >> digit & 1 == 0);
            free.map(move |&digit| (used | 1 << digit, sum + share(cell) * i32::from(digit)))
        };
        states = states.iter().flat_map(next).collect();
    }
    let sums = || states.iter().map(|&(_, sum)| sum);
    sums().min().zip(sums().max())
}

fn holds(addend: &Addend, rules: &Rules, board: &Board) -> bool {
    let cells: Cells = addend.terms().iter().map(|&(cell, _)| cell).collect();
    match addend.origin() {
        Origin::House(house) => {
            let (shape, factor) = (rules.shape(), addend.terms()[0].1);
            cells == board.cells_of(house)
                && addend.terms().iter().all(|term| term.1 == factor)
                && cells.len() == shape.digit_count()
                && addend.total() == factor * shape.digit_range().sum::<u32>() as i32
        }
        Origin::Rule(index) => {
            let rule = &rules.as_slice()[index];
            let regions = rules.iter().filter(|own| ["jigsaw", "no-boxes"].contains(&own.name()));
            let alone =
                Rules::new(rules.shape(), regions.chain([rule]).cloned().collect()).unwrap();
            // The sum's own cells come last, so that they vary most.
            let mut order = Vec::from_iter(Cells::from_iter(rule.cells()));
            order.sort_by_key(|cell| cells.contains(cell));
            let mut trial = Trial { addend, rules: &alone, ways: 0, tries: 0 };
            cells.iter().all(|cell| order.contains(cell))
                && trial.agrees(&order, &mut Grid::new(rules.shape()))
        }
        _ => false,
    }
}

struct Trial<'a> {
    addend: &'a Addend,
    rules: &'a Rules,
    ways: usize,
    tries: usize,
}

impl Trial<'_> {
    fn agrees(&mut self, cells: &[Cell], grid: &mut Grid) -> bool {
        let Some((&cell, rest)) = cells.split_first() else {
            self.ways += 1;
            let term = |&(cell, factor): &(Cell, i32)| {
                factor * grid.shape().number_of(grid.get(cell).unwrap()) as i32
            };
            return self.addend.terms().iter().map(term).sum::<i32>() == self.addend.total();
        };
        grid.shape().digits().iter().all(|digit| {
            self.tries += 1;
            if self.ways >= MOST_WAYS
                || self.tries > MOST_TRIES
                || !self.rules.allows(grid, cell, digit)
            {
                return true;
            }
            grid.set(cell, Some(digit));
            let agrees = self.agrees(rest, grid);
            grid.set(cell, None);
            agrees
        })
    }
}
