use crate::grid::Shape;
use crate::rules::prelude::*;
use crate::words::list;

/// The cells that hold one of some digits hang together by their sides, and there is one at least.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Connected {
    /// The digits.
    pub digits: Vec<u32>,
    /// The cells that count. With none, it is the whole grid.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<Cell>,
    /// How many cells hold those digits, if that is given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<u32>,
}

impl Connected {
    fn area(&self, shape: Shape) -> Vec<Cell> {
        if self.cells.is_empty() { shape.cells().collect() } else { self.cells.clone() }
    }
}

impl Meaning for Connected {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, rules: &Rules) -> Result<(), Flaw> {
        require(!self.digits.is_empty(), "there are no digits")?;
        rules.require_digits(&self.digits)?;
        geometry::require_set(&self.area(rules.shape()))
    }

    fn violations(&self, board: &Board) -> Faults {
        let area = self.area(board.rules.shape());
        let is_in = |cell: &Cell| board.digit(*cell).is_some_and(|d| self.digits.contains(&d));
        let may_be_in = |cell: &Cell| is_in(cell) || board.digit(*cell).is_none();
        let possible: Vec<Cell> = area.iter().copied().filter(may_be_in).collect();
        let sure = area.iter().filter(|cell| is_in(cell)).count();
        let pieces = geometry::pieces(&possible);
        let is_parted = pieces.iter().filter(|piece| piece.iter().any(is_in)).count() > 1;
        let has_room = self.size.is_none_or(|n| (sure..=possible.len()).contains(&(n as usize)));
        broken_if(possible.is_empty() || is_parted || !has_room, &area)
    }

    fn compile(&self, model: &mut Model) {
        let area = self.area(model.shape());
        let is_in = |digit: u32| self.digits.contains(&digit);
        model.connect(&area, &is_in);
        if let Some(size) = self.size {
            let step = |_, count: u32, digit| Some(count + u32::from(is_in(digit)));
            model.automaton(&area, &step, &|count| count == size);
        }
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        if self.cells.is_empty() { Vec::new() } else { super::shaded(&self.cells) }
    }

    fn sentence(&self) -> String {
        let cells = if self.cells.is_empty() { "cells" } else { "shaded cells" };
        let digits = list(&self.digits, "or");
        let size = self.size.map(|size| format!(" of {size}")).unwrap_or_default();
        format!("The {cells} that hold {digits} make one area{size}, joined by their sides.")
    }
}
