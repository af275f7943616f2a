use crate::grid::Shape;
use crate::rules::prelude::*;
use crate::rules::rule::Rule;

/// Regions that take the place of the boxes. They need not be connected.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Jigsaw {
    /// The cells of each region. No cell is in two, and a cell may be in none.
    pub regions: Vec<Vec<Cell>>,
}

impl Jigsaw {
    /// From a label for each cell in reading order: cells with one label make a region.
    pub(crate) fn from_labels<T: PartialEq>(shape: Shape, labels: &[T]) -> Self {
        let mut seen: Vec<&T> = Vec::with_capacity(shape.side());
        let mut regions: Vec<Vec<Cell>> = Vec::with_capacity(shape.side());
        for (cell, label) in shape.cells().zip(labels) {
            let index = seen.iter().position(|&known| known == label).unwrap_or(seen.len());
            if index == seen.len() {
                seen.push(label);
                regions.push(Vec::with_capacity(shape.side()));
            }
            regions[index].push(cell);
        }
        Self { regions }
    }
}

impl Meaning for Jigsaw {
    fn validate(&self, rules: &Rules) -> Result<(), Flaw> {
        let jigsaws = rules.iter().filter(|rule| matches!(rule, Rule::Jigsaw(_)));
        require(jigsaws.count() == 1, "a puzzle may have only one set of regions")?;
        require(!self.regions.is_empty(), "there are no regions")?;
        let shape = rules.shape();
        let mut is_taken = vec![false; shape.cell_count()];
        for region in &self.regions {
            rules.require_inside(region)?;
            require(!region.is_empty(), "a region has no cells")?;
            if region.len() > shape.side() {
                let (first, count, side) = (region[0], region.len(), shape.side());
                return Err(format!("the region at {first} has {count} cells, not {side}").into());
            }
            for &cell in region {
                if std::mem::replace(&mut is_taken[shape.index(cell)], true) {
                    return Err(format!("{cell} is listed twice").into());
                }
            }
        }
        Ok(())
    }

    fn violations(&self, board: &Board) -> Faults {
        self.regions.iter().flat_map(|region| board.repeats(region)).collect()
    }

    fn compile(&self, model: &mut Model) {
        for region in &self.regions {
            model.region(region);
        }
    }

    fn sentence(&self) -> String {
        "Digits do not repeat in a region with a bold outline.".into()
    }
}
