//! The variants that can be made, and the marks that each draws on a solution.

use super::Symmetry;
use super::cages::{Cages, random_cages};
use ninefold_core::grid::{Cell, Grid, House};
use ninefold_core::named::named_enum;
use ninefold_core::random::Random;
use ninefold_core::rules::geometry::edges;
use ninefold_core::rules::{
    Arrow, BlackDot, Cage, GreaterThan, Jigsaw, NegativeKropki, NegativeXv, Rule, Rules, Sandwich,
    Thermometer, WhiteDot, Xv,
};
use ninefold_logic::Level;

const OTHER_NAMES: &[(&str, Variant)] =
    &[("thermometer", Variant::Thermo), ("irregular", Variant::Jigsaw)];

named_enum! {
    /// A variant whose regions or marks are made anew for each puzzle.
    Variant as "variant" or OTHER_NAMES {
        /// Cages with sums, which cover the grid.
        Killer = "killer",
        /// Irregular regions in place of boxes.
        Jigsaw = "jigsaw",
        /// Thermometers.
        Thermo = "thermo",
        /// Arrows that add up to their circles.
        Arrow = "arrow",
        /// Every white and black dot.
        Kropki = "kropki",
        /// Every X and V.
        Xv = "xv",
        /// A sandwich sum for each row and column.
        Sandwich = "sandwich",
        /// A sign between every two neighbours in a box.
        GreaterThan = "greater-than",
    }
}

impl Variant {
    /// `None` if this solution has no good place for them. `rules` are those that it was made under.
    pub(super) fn marks(
        self,
        solution: &Grid,
        rules: &Rules,
        style: Style,
        random: &mut Random,
    ) -> Option<Vec<Rule>> {
        match self {
            // The solution is made to fit these.
            Self::Jigsaw | Self::Thermo | Self::Arrow => Some(Vec::new()),
            Self::Killer => {
                let cages = Cages::new(solution, style.symmetry, style.level);
                Some(cages.rules(&random_cages(&cages, random)?))
            }
            Self::Kropki => Some(dots(solution, random)),
            Self::Xv => Some(xs_and_vs(solution)),
            Self::Sandwich => Some(sandwiches(solution)),
            Self::GreaterThan => Some(signs(solution, rules)),
        }
    }

    /// A rule of the kind that it is made of, which lies nowhere in particular.
    pub(super) fn kind_of_rule(self) -> Rule {
        let cells = [Cell::new(0, 0), Cell::new(0, 1)];
        match self {
            Self::Killer => Cage::new(Vec::new(), 0).into(),
            Self::Jigsaw => Jigsaw { regions: Vec::new() }.into(),
            Self::Thermo => Thermometer { cells: Vec::new(), slow: false }.into(),
            Self::Arrow => Arrow { circle: Vec::new(), shaft: Vec::new() }.into(),
            Self::Kropki => WhiteDot { difference: 1, cells }.into(),
            Self::Xv => Xv { sum: 5, cells }.into(),
            Self::Sandwich => Sandwich { sum: 0, cells: Vec::new() }.into(),
            Self::GreaterThan => GreaterThan { cells }.into(),
        }
    }

    /// The variant that a rule is a mark or the regions of.
    #[cfg(feature = "pictures")]
    pub(crate) const fn of_rule(rule: &Rule) -> Option<Self> {
        Some(match rule {
            Rule::Cage(_) => Self::Killer,
            Rule::Jigsaw(_) => Self::Jigsaw,
            Rule::Thermometer(_) => Self::Thermo,
            Rule::Arrow(_) => Self::Arrow,
            Rule::WhiteDot(_) | Rule::BlackDot(_) | Rule::NegativeKropki(_) => Self::Kropki,
            Rule::Xv(_) | Rule::NegativeXv(_) => Self::Xv,
            Rule::Sandwich(_) => Self::Sandwich,
            Rule::GreaterThan(_) => Self::GreaterThan,
            _ => return None,
        })
    }
}

/// What the marks should be like.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub symmetry: Symmetry,
    pub level: Level,
}

pub(super) fn digit_at(solution: &Grid, cell: Cell) -> u32 {
    solution.values()[solution.shape().index(cell)].into()
}

/// Every two cells that share a side, with their digits.
fn neighbours(solution: &Grid) -> impl Iterator<Item = ([Cell; 2], [u32; 2])> {
    let with_digits = |cells: [Cell; 2]| (cells, cells.map(|cell| digit_at(solution, cell)));
    edges(solution.shape()).into_iter().map(with_digits)
}

fn dots(solution: &Grid, random: &mut Random) -> Vec<Rule> {
    let mut rules = Vec::new();
    for (cells, [a, b]) in neighbours(solution) {
        let is_consecutive = a.abs_diff(b) == 1;
        let is_double = a.max(b) == 2 * a.min(b);
        // Either dot suits 1 and 2.
        if is_double && (!is_consecutive || random.below(2) == 0) {
            rules.push(BlackDot { ratio: 2, cells }.into());
        } else if is_consecutive {
            rules.push(WhiteDot { difference: 1, cells }.into());
        }
    }
    rules.push(NegativeKropki::default().into());
    rules
}

fn xs_and_vs(solution: &Grid) -> Vec<Rule> {
    let marked = neighbours(solution).filter(|(_, [a, b])| [5, 10].contains(&(a + b)));
    let marks = marked.map(|(cells, [a, b])| Xv { sum: a + b, cells }.into());
    marks.chain([NegativeXv::default().into()]).collect()
}

fn sandwiches(solution: &Grid) -> Vec<Rule> {
    let shape = solution.shape();
    let is_filling = |digit: &u32| ![1, shape.side() as u32].contains(digit);
    let sandwich = |line: House| {
        let cells: Vec<Cell> = shape.cells_of(line).collect();
        let digits = cells.iter().map(|&cell| digit_at(solution, cell));
        let sum = digits.skip_while(is_filling).skip(1).take_while(is_filling).sum();
        Sandwich { sum, cells }.into()
    };
    let rows = (0..shape.side()).map(House::Row);
    rows.chain((0..shape.side()).map(House::Column)).map(sandwich).collect()
}

/// A grid without boxes has them everywhere.
fn signs(solution: &Grid, rules: &Rules) -> Vec<Rule> {
    let regions = rules.regions();
    let region_of = |cell: Cell| regions.iter().position(|region| region.contains(&cell));
    let inner = neighbours(solution).filter(|&([a, b], _)| region_of(a) == region_of(b));
    let sign = |([first, second], [a, b]): ([Cell; 2], [u32; 2])| {
        GreaterThan { cells: if a > b { [first, second] } else { [second, first] } }.into()
    };
    inner.map(sign).collect()
}
