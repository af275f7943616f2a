//! Which reading of some groups is meant. Cages cover the grid once, and their sums add up to what
//! all its digits do. Regions are as many and as large as the rows. Of the readings that pass, the
//! stored solution, the givens and custom pick one, or else none is taken.

use super::groups::{self, Fit, Group, Layout};
use super::layer::Layer;
use super::{Part, Standing, atoms, sums};
use crate::format::read::notation::variant::Draft;
use crate::format::read::syntax::value::Value;
use crate::grid::{Cell, Digit, Grid, Shape};
use crate::puzzle::Puzzle;
use crate::rules::{Cage, ExtraRegion, Rule, RuleError, Rules};
use crate::status::Status;
use crate::words::list;
use std::cmp::Reverse;

/// One way to take a part as rules.
#[derive(Clone)]
pub struct Reading {
    /// Regions that are boxes of another shape change the shape, and need no rule.
    shape: Shape,
    rules: Vec<Rule>,
    /// Those that came with the groups' cells.
    givens: Vec<(Cell, Digit)>,
    fit: Fit,
    /// The other part that gave the sums.
    pub sums_part: Option<usize>,
}

/// The readings of one of the parts that pass the arithmetic. If there are none but some came close,
/// the error says what is wrong.
pub fn readings(
    parts: &[Part],
    index: usize,
    shape: Shape,
    solution: Option<&Grid>,
) -> Result<Vec<Reading>, String> {
    let part = &parts[index];
    let layouts = layouts_of(&part.value, shape);
    let mut found = Vec::new();
    let mut fault = None;
    for layout in layouts.iter().filter(|layout| layout.is_partition()) {
        if layout.groups.iter().all(|group| group.cells.len() == shape.side()) {
            found.extend(as_regions(layout, shape));
            continue;
        }
        let others = parts.iter().enumerate().filter(|&(other, _)| other != index);
        let apart = others.flat_map(|(other, part)| {
            sums::apart(layout, &part.value).into_iter().map(move |sums| (sums, Some(other)))
        });
        let own = sums::own(layout).into_iter().map(|sums| (sums, None));
        let mut lists: Vec<_> = own.chain(apart).collect();
        if lists.is_empty() {
            lists.extend(
                solution.and_then(|own| sums::in_solution(layout, own)).map(|own| (own, None)),
            );
        }
        match as_killer(layout, shape, lists) {
            Ok(readings) => found.extend(readings),
            Err(cause) => fault = fault.or(Some(cause)),
        }
    }
    if found.is_empty() && fault.is_none() && names_only_cages(part) {
        found.extend(layouts.iter().flat_map(|layout| as_some_cages(layout, shape, solution)));
    }
    if found.is_empty() && part.standing == Standing::Rule {
        fault = fault.or_else(|| gap_in(&layouts));
    }
    if !found.is_empty() && may_allow_repeats(&part.value) {
        return Err("it says that digits may repeat".to_owned());
    }
    if !found.is_empty() && has_other_operator(&part.value) {
        return Err("it has a cage whose number is no sum".to_owned());
    }
    fault.filter(|_| found.is_empty()).map_or(Ok(found), Err)
}

fn layouts_of(value: &Value, shape: Shape) -> Vec<Layout> {
    let layer = Layer::of(value).filter(|layer| layer.shape.side() == shape.side());
    let mut layouts = layer.map(|layer| layer.layouts()).unwrap_or_default();
    layouts.extend(groups::layouts(value, shape));
    layouts
}

/// What is missing from groups that cover most of the grid.
fn gap_in(layouts: &[Layout]) -> Option<String> {
    let best = layouts.iter().max_by_key(|layout| (layout.cell_count(), layout.fit))?;
    let (covered, all) = (best.cell_count(), best.shape.cell_count());
    let is_left_out = |cell: &Cell| best.groups.iter().all(|group| !group.cells.contains(cell));
    let first = best.shape.cells().find(is_left_out).filter(|_| 4 * covered >= 3 * all)?;
    Some(format!("its groups have only {covered} of the {all} cells, and none has {first}"))
}

/// Whether a value only says again which cells make each of a puzzle's cages.
pub fn repeats_cages(value: &Value, puzzle: &Puzzle) -> bool {
    let rules = puzzle.rules();
    let is_cage = |group: &Group| {
        rules.iter().any(|rule| matches!(rule, Rule::Cage(cage) if cage.cells == group.cells))
    };
    // Numbers of its own could be other sums.
    let is_same = |layout: &Layout| {
        layout.is_partition()
            && layout.groups.iter().all(|own| own.numbers.is_empty() && is_cage(own))
    };
    puzzle.has_rules()
        && puzzle.shape().is_ordinary()
        && layouts_of(value, puzzle.shape()).iter().any(is_same)
}

/// Regions in one piece take the place of the boxes. Scattered ones may as well be extra.
fn as_regions(layout: &Layout, shape: Shape) -> Vec<Reading> {
    let reading = |shape, rules| Reading::of(layout, shape, rules);
    let regions: Vec<Vec<Cell>> = layout.groups.iter().map(|group| group.cells.clone()).collect();
    let all_share = |line: fn(Cell) -> usize| {
        regions.iter().all(|cells| cells.iter().all(|&cell| line(cell) == line(cells[0])))
    };
    if all_share(Cell::row) || all_share(Cell::column) {
        return vec![reading(shape, Vec::new())];
    }
    let mut draft = Draft::new(shape);
    draft.set_regions(regions.clone());
    let mut readings = vec![reading(draft.shape(), draft.rules)];
    if !layout.is_connected() {
        let extra = regions.into_iter().map(|cells| ExtraRegion { cells }.into());
        readings.push(reading(shape, extra.collect()));
    }
    readings
}

/// Takes each list of numbers that may be the sums, with the part that it is from.
fn as_killer(
    layout: &Layout,
    shape: Shape,
    lists: Vec<(Vec<u32>, Option<usize>)>,
) -> Result<Vec<Reading>, String> {
    let side = shape.side() as u64;
    let wanted = side * side * (side + 1) / 2;
    let total = |sums: &[u32]| sums.iter().map(|&sum| u64::from(sum)).sum::<u64>();
    let fitting = lists.iter().filter(|(sums, _)| total(sums) == wanted);
    let reading = |(sums, part): &(Vec<u32>, _)| as_cages(layout, shape, sums, *part);
    let (readings, faults): (Vec<_>, Vec<_>) = fitting.map(reading).partition(Result::is_ok);
    if !readings.is_empty() {
        return readings.into_iter().collect();
    }
    if let Some(Err(fault)) = faults.into_iter().next() {
        return Err(fault);
    }
    let count = layout.groups.len();
    let nearest = lists.iter().map(|(sums, _)| total(sums)).min_by_key(|own| own.abs_diff(wanted));
    let sizes = layout.groups.iter().map(|group| (group.cells[0], group.cells.len()));
    let uneven = sizes.filter(|_| count == shape.side()).find(|&(_, size)| size != count);
    Err(match (nearest.filter(|own| own.abs_diff(wanted) < wanted / 4), uneven) {
        (Some(own), _) => format!("the sums of its {count} cages add up to {own}, not {wanted}"),
        (_, Some((cell, size))) => format!("its region at {cell} has {size} cells, not {count}"),
        _ => format!(
            "it is neither {side} regions of {side} cells, nor cages with sums that add up to {wanted}"
        ),
    })
}

fn as_cages(
    layout: &Layout,
    shape: Shape,
    sums: &[u32],
    sums_part: Option<usize>,
) -> Result<Reading, String> {
    let mut cages = Vec::new();
    for (group, &sum) in layout.groups.iter().zip(sums) {
        let size = group.cells.len();
        let least = size * (size + 1) / 2;
        let spare = shape.side().checked_sub(size);
        if spare.is_none_or(|spare| !(least..=least + size * spare).contains(&(sum as usize))) {
            let (first, cells) = (group.cells[0], crate::words::plural(size, "cell"));
            return Err(format!("the {cells} of its cage at {first} cannot add up to {sum}"));
        }
        cages.push(Cage::new(group.cells.clone(), sum));
    }
    cages.sort_unstable_by_key(|cage| cage.cells[0]);
    let rules = cages.into_iter().map(Rule::from).collect();
    Ok(Reading { sums_part, ..Reading::of(layout, shape, rules) })
}

/// Cages that leave gaps have no total to go by, so their cells need names or a stored solution.
fn as_some_cages(layout: &Layout, shape: Shape, solution: Option<&Grid>) -> Vec<Reading> {
    let lists = sums::own(layout);
    let readings = lists.iter().filter_map(|sums| as_cages(layout, shape, sums, None).ok());
    let is_shown = |reading: &Reading| {
        layout.groups.len() > 2 && solution.is_some_and(|solution| reading.allows(solution))
    };
    readings.filter(|reading| layout.has_names || is_shown(reading)).collect()
}

/// Whether a part is said to be cages, and all its items have the same words.
fn names_only_cages(part: &Part) -> bool {
    let words_of = |item| -> Vec<String> {
        let atoms = atoms::in_value(item);
        atoms.iter().filter_map(atoms::Atom::word).map(str::to_lowercase).collect()
    };
    let items = groups::lists_of_items(&part.value).swap_remove(0);
    let words = items.first().map(words_of).unwrap_or_default();
    let is_cage = |word: &str| word.contains("cage") || word == "killer";
    let is_plain = |word: &String| is_cage(word) || word == "sum" || word == "cells";
    (is_cage(&part.name.to_lowercase()) || words.iter().any(|word| is_cage(word)))
        && words.iter().all(is_plain)
        && items.iter().all(|item| words_of(item) == words)
}

/// Whether a key at any depth says so.
pub fn may_allow_repeats(value: &Value) -> bool {
    let says = |words: [&str; 2], answer: &str| {
        let key = value.key().to_lowercase();
        words.iter().any(|word| key.contains(word))
            && value.text().is_some_and(|text| text.eq_ignore_ascii_case(answer))
    };
    says(["unique", "distinct"], "false")
        || says(["repeat", "duplicate"], "true")
        || value.items().iter().any(may_allow_repeats)
}

fn has_other_operator(value: &Value) -> bool {
    const OPERATORS: [&str; 10] = ["*", "×", "/", "÷", "-", "mul", "prod", "div", "sub", "diff"];
    let is_operator = |text: &str| {
        let text = text.to_lowercase();
        text.chars().all(|c| !c.is_numeric()) && OPERATORS.iter().any(|own| text.starts_with(own))
    };
    value.key.is_some() && value.text().is_some_and(is_operator)
        || value.items().iter().any(has_other_operator)
}

/// The one reading that the evidence leaves. If it leaves several, the error tells two apart.
pub fn choose(
    mut readings: Vec<Reading>,
    puzzle: &Puzzle,
    solution: Option<&Grid>,
) -> Result<Reading, String> {
    readings.sort_by_key(|reading| Reverse(reading.fit));
    let mut left: Vec<Reading> = Vec::new();
    for reading in readings {
        if !left.iter().any(|own| own.rules == reading.rules && own.shape == reading.shape) {
            left.push(reading);
        }
    }
    // Solving costs most, so it comes late.
    let tests: [&dyn Fn(&Reading) -> bool; 5] = [
        &|reading| solution.is_some_and(|solution| reading.allows(solution)),
        &|reading| reading.allows(puzzle.givens()),
        &|reading| reading.fit == Fit::Evident,
        &|reading| reading.add_to(puzzle.clone()).is_ok_and(|puzzle| is_solvable(&puzzle)),
        &|reading| reading.fit >= Fit::Usual,
    ];
    let mut best = best_of(left, &tests);
    match &best[..] {
        [first, second, ..] => Err(format!(
            "it reads in two ways: one has {}, and the other {}",
            first.apart_from(second),
            second.apart_from(first)
        )),
        _ => Ok(best.remove(0)),
    }
}

/// The same for readings of a killer's givens. One that leaves no solution is not taken.
pub fn choose_givens(
    grids: Vec<(Grid, Fit)>,
    killer: &Puzzle,
    solution: Option<&Grid>,
) -> Option<Grid> {
    let mut left: Vec<(Grid, Fit)> = Vec::new();
    for (grid, fit) in grids {
        if left.iter().all(|(own, _)| *own != grid)
            && is_solvable(&killer.with_givens(grid.clone()))
        {
            left.push((grid, fit));
        }
    }
    let fits_solution = |(grid, _): &(Grid, Fit)| solution.is_some_and(|own| own.extends(grid));
    let is_usual = |(_, fit): &(Grid, Fit)| *fit >= Fit::Usual;
    let [(grid, _)] = best_of(left, &[&fits_solution, &is_usual]).try_into().ok()?;
    Some(grid)
}

fn is_solvable(puzzle: &Puzzle) -> bool {
    !matches!(puzzle.quick_status(), Status::Unsolvable | Status::Invalid)
}

/// Those that the tests leave, each in its turn. A test that would leave none tells none apart.
fn best_of<T>(mut left: Vec<T>, tests: &[&dyn Fn(&T) -> bool]) -> Vec<T> {
    for test in tests {
        if left.len() > 1 {
            let (passed, failed): (Vec<_>, Vec<_>) = left.into_iter().partition(test);
            left = if passed.is_empty() { failed } else { passed };
        }
    }
    left
}

impl Reading {
    /// If every cell came with a digit, those are the solution.
    fn of(layout: &Layout, shape: Shape, rules: Vec<Rule>) -> Self {
        let is_solution = layout.digits.len() == shape.cell_count();
        let givens = if is_solution { Vec::new() } else { layout.digits.clone() };
        Self { shape, rules, givens, fit: layout.fit, sums_part: None }
    }

    pub fn has_cages(&self) -> bool {
        matches!(self.rules.first(), Some(Rule::Cage(_)))
    }

    /// Something that it has and the other lacks: `the cage of 3 at r1c1 and r1c2`.
    fn apart_from(&self, other: &Self) -> String {
        match self.rules.iter().find(|rule| !other.rules.contains(rule)) {
            Some(Rule::Jigsaw(jigsaw)) => {
                format!("a region of {}", list(&jigsaw.regions[0], "and"))
            }
            Some(rule) => format!("{} at {}", rule.title(), list(rule.cells().iter(), "and")),
            None => "plain boxes".to_owned(),
        }
    }

    /// Whether the digits break none of its rules. Cages say nothing of the boxes, which regions
    /// that are read later may replace.
    fn allows(&self, digits: &Grid) -> bool {
        let Ok(rules) = Rules::new(self.shape, self.rules.clone()) else { return false };
        let digits = digits.with_shape(self.shape);
        rules.violations(&digits).is_empty() && (self.has_cages() || rules.check(&digits).is_ok())
    }

    /// Adds the rules that the puzzle does not have yet, and the givens if it has none.
    pub fn add_to(&self, mut puzzle: Puzzle) -> Result<Puzzle, RuleError> {
        if !self.givens.is_empty() && puzzle.givens().filled_count() == 0 {
            let mut givens = puzzle.givens().clone();
            self.givens.iter().for_each(|&(cell, digit)| givens.set(cell, Some(digit)));
            puzzle = puzzle.with_givens(givens);
        }
        let own: Vec<Rule> = puzzle.rules().iter().map(in_order).collect();
        let new = self.rules.iter().filter(|rule| !own.contains(rule));
        puzzle.with_shape(self.shape)?.with_rules(new.cloned())
    }
}

/// The same rule, with its cells in the order that a reading has them.
fn in_order(rule: &Rule) -> Rule {
    let mut rule = rule.clone();
    match &mut rule {
        Rule::Cage(Cage { cells, .. }) | Rule::ExtraRegion(ExtraRegion { cells }) => cells.sort(),
        Rule::Jigsaw(jigsaw) => {
            jigsaw.regions.iter_mut().for_each(|region| region.sort());
            jigsaw.regions.sort();
        }
        _ => {}
    }
    rule
}
