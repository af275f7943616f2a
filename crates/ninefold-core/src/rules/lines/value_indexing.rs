use crate::rules::prelude::*;

/// The first digit occurs again further on. The second says where: 1 for the third cell, and so on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ValueIndexing {
    /// The line, from the digit that is looked for.
    pub cells: Vec<Cell>,
}

impl Meaning for ValueIndexing {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        require(self.cells.len() >= 3, "it needs three or more cells")
    }

    fn violations(&self, board: &Board) -> Faults {
        let Some(place) = board.digit(self.cells[1]) else { return Faults::new() };
        let target = self.cells.get(place as usize + 1).filter(|_| place > 0);
        let may_match =
            |&target: &Cell| board.failing(&[[self.cells[0], target]], &|a, b| a == b).is_empty();
        broken_if(!target.is_some_and(may_match), &self.cells)
    }

    fn compile(&self, model: &mut Model) {
        let mut cases = Vec::new();
        for place in
            model.digits().filter(|&place| (1..self.cells.len() - 1).contains(&(place as usize)))
        {
            for digit in model.digits() {
                let mut case = vec![model.all_digits(); self.cells.len()];
                case[0] = model.digit(digit);
                case[1] = model.digit(place);
                case[place as usize + 1] = model.digit(digit);
                cases.push(case);
            }
        }
        model.one_of(&self.cells, &cases);
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        let pen = Pen::new(0.06, [0xd9, 0x8c, 0x4a]).dashed(0.16, 0.1);
        vec![Decoration::line(&self.cells, pen, [End::Diamond, End::Arrowhead])]
    }

    fn sentence(&self) -> String {
        "The digit in the diamond of an arrow occurs again on it. The arrow's next digit says how many cells further on.".into()
    }
}
