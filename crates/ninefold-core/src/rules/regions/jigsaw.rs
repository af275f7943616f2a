use crate::grid::Shape;
use crate::rules::prelude::*;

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
            // A search that stops early is slower, since it cannot be predicted.
            let mut index = seen.len();
            for (place, &known) in seen.iter().enumerate() {
                index = if known == label { place } else { index };
            }
            if index == seen.len() {
                seen.push(label);
                regions.push(Vec::with_capacity(shape.side()));
            }
            regions[index].push(cell);
        }
        Self { regions }
    }

    /// The cells that are in no region.
    fn left_out(&self, shape: Shape) -> Vec<Cell> {
        let covered = self.regions.concat();
        shape.cells().filter(|cell| !covered.contains(cell)).collect()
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
            if region.len() > shape.digit_count() {
                let (first, count, side) = (region[0], region.len(), shape.digit_count());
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

    fn decorations(&self, rules: &Rules) -> Vec<Decoration> {
        // The bold borders are those of `Rules::regions`. This adds what they cannot show.
        let mut decorations = Vec::new();
        for region in &self.regions {
            if geometry::pieces(region).len() > 1 {
                decorations.push(Decoration::Area(region.clone()));
                decorations.push(Decoration::Group(region.clone()));
            }
        }
        for cell in self.left_out(rules.shape()) {
            decorations.push(Decoration::Note { cell, text: "ø".into() });
            decorations.push(Decoration::Remark("A cell marked ø is in no region.".into()));
        }
        decorations
    }

    fn listing(&self, rules: &Rules) -> Vec<String> {
        // Walls show a region that is in one piece, and they look the same around cells of none.
        let in_pieces = self.regions.iter().filter(|region| geometry::pieces(region).len() > 1);
        let mut entries: Vec<String> =
            in_pieces.map(|region| format!("one region: {}", listing::names(region))).collect();
        let left_out = self.left_out(rules.shape());
        if !left_out.is_empty() {
            entries.push(format!("in no region: {}", listing::names(&left_out)));
        }
        entries
    }

    fn sentence(&self) -> String {
        "Digits do not repeat in a region with a bold outline.".into()
    }
}
