use crate::rules::prelude::*;

/// The line is cut wherever it leaves a box or a jigsaw region, and all its pieces have one sum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RegionSum {
    /// The line, from one end to the other.
    pub cells: Vec<Cell>,
}

impl RegionSum {
    fn pieces(&self, rules: &Rules) -> Vec<Vec<Cell>> {
        let regions = rules.regions();
        let region_of = |cell: &Cell| regions.iter().position(|region| region.contains(cell));
        self.cells.chunk_by(|a, b| region_of(a) == region_of(b)).map(<[_]>::to_vec).collect()
    }
}

const BLUE: Colour = [0x8f, 0xcd, 0xfa];

impl Meaning for RegionSum {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, rules: &Rules) -> Result<(), Flaw> {
        require(!rules.regions().is_empty(), "the grid has no regions to cut the line")?;
        geometry::require_line(&self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        broken_if(!board.may_have_one_sum(&self.pieces(board.rules)), &self.cells)
    }

    fn compile(&self, model: &mut Model) {
        model.equal_sums(&self.pieces(model.rules()));
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        vec![Decoration::coloured_line(&self.cells, BLUE)]
    }

    fn sentence(&self) -> String {
        "The borders of regions cut a region-sum line into pieces that all have one sum.".into()
    }
}
