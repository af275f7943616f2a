//! The marks of variants: diagonals and windows, which are read, and the rest, which are refused.
//!
//! A mark that is certain always stands for a rule. One that may be a crease, a hint or a
//! decoration does if what was read has several solutions, as a variant's digits do.

use crate::grid::{Cell, Shape};
use crate::photo::Marks;
use crate::rules::{Diagonal, Direction, GridRule, Rule, Windoku};
use crate::words::list;
use ninefold_scan::{CellScan, Scan};

/// The rules of a whole grid that may be drawn as shading.
const SHADED_RULES: &[GridRule] =
    &[GridRule::Windoku, GridRule::Diagonal, GridRule::DisjointGroups];
const SHADING: &str = "shaded cells or shapes";
/// A mark is certain if so many cells plainly have it. The arrows of a hint cross fewer.
const MANY_CELLS: usize = 14;

pub(super) struct GridMarks {
    /// The rules that are drawn, and were not stated.
    pub rules: Vec<Rule>,
    /// The marks that no rule accounts for, in words, each with whether it is certain.
    others: Vec<(&'static str, bool)>,
}

impl GridMarks {
    pub fn of(scan: &Scan, shape: Shape, stated: &[GridRule]) -> Self {
        let count = |chance: fn(&CellScan) -> f32, least: f32| {
            scan.cells.iter().filter(|cell| chance(cell) > least).count()
        };
        let mut others = Vec::new();
        let mut notice = |words, chance: fn(&CellScan) -> f32, [possible, certain]: [usize; 2]| {
            if count(chance, 0.5) >= possible {
                others.push((words, count(chance, 0.95) >= certain));
            }
        };
        notice(
            "lines from cell to cell (such as arrows or thermometers)",
            |cell| cell.line,
            [1, MANY_CELLS],
        );
        notice("dots or signs", |cell| cell.sign, [1, MANY_CELLS]);
        // These two are never certain, since classics too have numbered rows and tinted cells.
        notice("clues outside it", |cell| cell.outside_clue, [1, usize::MAX]);
        let shaded_rule = shaded_rule(scan, shape);
        if shaded_rule.is_none() && !SHADED_RULES.iter().any(|rule| stated.contains(rule)) {
            notice(SHADING, |cell| cell.shaded, [1, usize::MAX]);
        }

        let unstated = shaded_rule.filter(|rule| !stated.contains(rule));
        let mut rules: Vec<Rule> = unstated.map(Rule::from).into_iter().collect();
        if shaded_rule != Some(GridRule::Diagonal) && !stated.contains(&GridRule::Diagonal) {
            rules.extend(drawn_diagonals(scan, shape).map(Rule::from));
        }
        Self { rules, others }
    }

    pub fn certain(&self) -> Option<Marks> {
        self.described(true)
    }

    pub fn possible(&self) -> Option<Marks> {
        self.described(false)
    }

    fn described(&self, is_certain: bool) -> Option<Marks> {
        let others = self.others.iter().filter(|&&(_, own)| own == is_certain);
        let seen: Vec<&str> = others.map(|&(words, _)| words).collect();
        let rules = if seen == [SHADING] { SHADED_RULES } else { &[] };
        (!seen.is_empty()).then(|| Marks { seen: list(seen, "and"), is_certain, rules })
    }
}

/// The mean of a chance over some of the cells.
fn mean(
    scan: &Scan,
    shape: Shape,
    chance: fn(&CellScan) -> f32,
    counts: impl Fn(Cell) -> bool,
) -> f32 {
    let cells = shape.cells().zip(&scan.cells).filter(|&(cell, _)| counts(cell));
    let chances: Vec<f32> = cells.map(|(_, own)| chance(own)).collect();
    chances.iter().sum::<f32>() / chances.len().max(1) as f32
}

fn is_falling(cell: Cell) -> bool {
    cell.row() == cell.column()
}

fn is_rising(cell: Cell, shape: Shape) -> bool {
    cell.row() + cell.column() + 1 == shape.side()
}

fn drawn_diagonals(scan: &Scan, shape: Shape) -> Option<Diagonal> {
    let falling = mean(scan, shape, |cell| cell.falling, is_falling);
    let rising = mean(scan, shape, |cell| cell.rising, |cell| is_rising(cell, shape));
    let direction = match [falling > 0.5, rising > 0.5] {
        [true, true] => Direction::Both,
        [true, false] => Direction::Falling,
        [false, true] => Direction::Rising,
        [false, false] => return None,
    };
    Some(Diagonal { direction })
}

/// The rule whose cells are shaded, while the others are not.
fn shaded_rule(scan: &Scan, shape: Shape) -> Option<GridRule> {
    let are_shaded = |is_in: &dyn Fn(Cell) -> bool| {
        let inside = mean(scan, shape, |cell| cell.shaded, is_in);
        let outside = mean(scan, shape, |cell| cell.shaded, |cell| !is_in(cell));
        inside > 0.7 && outside < 0.04
    };
    if are_shaded(&|cell| is_falling(cell) || is_rising(cell, shape)) {
        return Some(GridRule::Diagonal);
    }
    let windows = if shape.has_boxes() { Windoku::windows(shape).concat() } else { Vec::new() };
    are_shaded(&|cell| windows.contains(&cell)).then_some(GridRule::Windoku)
}
