use super::black_dot::has_ratio;
use crate::rules::prelude::*;
use crate::sorting::SharedSort;
use crate::words::list;

/// All Kropki dots are given: cells that share a side and have no dot are in no dot's relation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct NegativeKropki {
    /// The differences that need a dot. The default is 1.
    pub differences: Vec<u32>,
    /// The ratios that need a dot. The default is 2.
    pub ratios: Vec<u32>,
    /// Whether a difference needs a white dot and a ratio a black one. Otherwise either dot will do
    /// for both, as it must between 1 and 2.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub own_colour: bool,
}

impl Default for NegativeKropki {
    fn default() -> Self {
        Self { differences: vec![1], ratios: vec![2], own_colour: false }
    }
}

impl NegativeKropki {
    /// The edges on which the differences are banned, and those on which the ratios are.
    pub(crate) fn bare_edges(&self, rules: &Rules) -> [Vec<[Cell; 2]>; 2] {
        let without = |white: bool, black: bool| {
            super::edges_without(rules, &|rule| match rule {
                Rule::WhiteDot(_) => white,
                Rule::BlackDot(_) => black,
                _ => false,
            })
        };
        [without(true, !self.own_colour), without(!self.own_colour, true)]
    }

    pub(crate) fn needs_no_white(&self, a: u32, b: u32) -> bool {
        !self.differences.contains(&a.abs_diff(b))
    }

    pub(crate) fn needs_no_black(&self, a: u32, b: u32) -> bool {
        !self.ratios.iter().any(|&ratio| has_ratio(a, b, ratio))
    }
}

impl Meaning for NegativeKropki {
    fn violations(&self, board: &Board) -> Faults {
        let [white, black] = self.bare_edges(board.rules);
        let mut faults = board.failing(&white, &|a, b| self.needs_no_white(a, b));
        faults.extend(board.failing(&black, &|a, b| self.needs_no_black(a, b)));
        // 1 and 2 lack both dots.
        faults.order();
        faults.dedup();
        faults
    }

    fn compile(&self, model: &mut Model) {
        let [white, black] = self.bare_edges(model.rules());
        if white == black {
            return model
                .relate(&white, &|a, b| self.needs_no_white(a, b) && self.needs_no_black(a, b));
        }
        model.relate(&white, &|a, b| self.needs_no_white(a, b));
        model.relate(&black, &|a, b| self.needs_no_black(a, b));
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        Vec::new()
    }

    fn sentence(&self) -> String {
        let differences = self.differences.iter().map(|value| format!("differ by {value}"));
        let ratios = self.ratios.iter().map(|value| format!("have the ratio {value}:1"));
        let dot = if self.own_colour { "dot of that colour" } else { "dot" };
        let relations = list(differences.chain(ratios), "or");
        match relations.is_empty() {
            true => relations,
            false => format!("Cells that share a side and have no {dot} do not {relations}."),
        }
    }
}
