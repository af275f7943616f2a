use super::words::{description, meanings};
use crate::grid::Shape;
use crate::rules::geometry::Offset;
use crate::rules::prelude::*;
use crate::words::list;

/// Some rules hold again and again, moved across the grid without turning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Keys")]
pub struct Repeated {
    rules: Vec<Rule>,
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<Cell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    at: Vec<Cell>,
    /// The cells of all the copies, if `at` says where those are.
    #[serde(skip)]
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    rules: Vec<Rule>,
    origin: Option<Cell>,
    #[serde(default)]
    at: Vec<Cell>,
}

impl From<Keys> for Repeated {
    fn from(keys: Keys) -> Self {
        Self::new(keys.rules, keys.origin, keys.at)
    }
}

impl Repeated {
    /// The rules are moved so that `origin`, by default the first cell that they name, falls on each
    /// cell of `at`. If that is empty, they are moved to every place in the grid where they fit.
    pub fn new(rules: Vec<Rule>, origin: Option<Cell>, at: Vec<Cell>) -> Self {
        let at = geometry::in_reading_order(at);
        let mut repeated = Self { rules, origin, at, cells: Vec::new() };
        let own = repeated.own_cells();
        let copy = |shift| own.iter().filter_map(move |&cell| geometry::shifted(cell, shift));
        repeated.cells = geometry::in_reading_order(repeated.stated_shifts().flat_map(copy));
        repeated
    }

    fn own_cells(&self) -> Vec<Cell> {
        geometry::in_reading_order(self.rules.iter().flat_map(Rule::cells))
    }

    fn origin(&self) -> Cell {
        let first = || self.rules.iter().flat_map(Rule::cells).next();
        self.origin.or_else(first).unwrap_or(Cell::new(0, 0))
    }

    fn stated_shifts(&self) -> impl Iterator<Item = Offset> {
        let origin = self.origin();
        self.at.iter().map(move |&place| geometry::offset(origin, place))
    }

    fn shifts(&self, shape: Shape) -> Vec<Offset> {
        if !self.at.is_empty() {
            return self.stated_shifts().collect();
        }
        let own = self.own_cells();
        let fits =
            |&shift: &Offset| own.iter().all(|&c| geometry::moved(shape, c, shift).is_some());
        shape.cells().map(|place| geometry::offset(own[0], place)).filter(fits).collect()
    }
}

/// Whether a rule asks the same of its cells wherever they are.
fn can_move(rule: &Rule) -> bool {
    let is_fixed = matches!(rule.plain(), Rule::RegionSum(_) | Rule::Repeated(_));
    !is_fixed && !rule.meaning().reaches_other_cells() && rule.members().iter().all(can_move)
}

impl Meaning for Repeated {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn members(&self) -> &[Rule] {
        &self.rules
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        if let Some(rule) = self.rules.iter().find(|rule| !can_move(rule)) {
            return Err(
                format!("{} depends on its place, so it cannot be moved", rule.title()).into()
            );
        }
        let own = self.own_cells();
        require(!own.is_empty(), "there is no rule on any cell to repeat")?;
        let fits = |shift| own.iter().all(|&cell| geometry::shifted(cell, shift).is_some());
        require(self.stated_shifts().all(fits), "a copy leaves the grid")
    }

    fn violations(&self, board: &Board) -> Faults {
        let mut faults = Faults::new();
        for shift in self.shifts(board.rules.shape()) {
            let board = board.shifted(shift);
            for fault in self.rules.iter().flat_map(|rule| rule.meaning().violations(&board)) {
                faults.push(fault.iter().filter_map(|&c| geometry::shifted(c, shift)).collect());
            }
        }
        faults
    }

    fn compile(&self, model: &mut Model) {
        for shift in self.shifts(model.shape()) {
            model.compile_shifted(&self.rules, shift);
        }
    }

    // Copies at every place would hide each other.
    fn decorations(&self, rules: &Rules) -> Vec<Decoration> {
        let own: Vec<Decoration> =
            self.rules.iter().flat_map(|rule| rule.decorations(rules)).collect();
        let copy = |shift| own.iter().filter_map(move |decoration| decoration.shifted(shift));
        let mut decorations: Vec<Decoration> = self.stated_shifts().flat_map(copy).collect();
        decorations.push(Decoration::Remark(format!("Repeat {}.", self.listing(rules).concat())));
        decorations
    }

    fn listing(&self, rules: &Rules) -> Vec<String> {
        let what = list(self.rules.iter().map(|rule| description(rule, rules)), "and");
        vec![match self.at.is_empty() {
            true => format!("{what} wherever it fits"),
            false => format!("{what} with {} moved to {}", self.origin(), list(&self.at, "and")),
        }]
    }

    fn sentence(&self) -> String {
        let mut sentences =
            vec!["A repeated rule is moved across the grid without turning.".into()];
        meanings(&self.rules, &mut sentences);
        sentences.join(" ")
    }
}
