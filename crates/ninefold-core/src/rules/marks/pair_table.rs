use crate::rules::prelude::*;

/// Any relation between two digits, as a table of the pairs that it allows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PairTable {
    /// The setter's name for the relation, or nothing.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// The allowed digits of an earlier cell and a later one.
    pub allowed: Vec<[u32; 2]>,
    /// The line, from one end to the other.
    pub cells: Vec<Cell>,
    /// Whether it binds any two cells of the line, and not only neighbours.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub every_pair: bool,
}

impl PairTable {
    fn allows(&self, earlier: u32, later: u32) -> bool {
        self.allowed.contains(&[earlier, later])
    }

    fn is_symmetric(&self) -> bool {
        self.allowed.iter().all(|&[a, b]| self.allows(b, a))
    }

    fn pairs(&self) -> Vec<[Cell; 2]> {
        if self.every_pair {
            geometry::every_pair(&self.cells)
        } else {
            geometry::along(&self.cells, 1)
        }
    }
}

const BROWN: Colour = [0xc2, 0x95, 0x6b];

impl Meaning for PairTable {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, rules: &Rules) -> Result<(), Flaw> {
        rules.require_digits(self.allowed.as_flattened())?;
        geometry::require_line(&self.cells)
    }

    fn violations(&self, board: &Board) -> Faults {
        board.failing(&self.pairs(), &|a, b| self.allows(a, b))
    }

    fn compile(&self, model: &mut Model) {
        let holds = |a, b| self.allows(a, b);
        if self.every_pair {
            model.relate_all(&self.cells, &holds);
        } else {
            model.relate(&self.pairs(), &holds);
        }
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        let tip = if self.is_symmetric() { End::Plain } else { End::Arrowhead };
        vec![Decoration::line(
            &self.cells,
            Pen::new(0.085, BROWN).dotted(1.0 / 6.0),
            [End::Plain, tip],
        )]
    }

    fn sentence(&self) -> String {
        let which = if self.every_pair { "Any two cells" } else { "Neighbours" };
        let name = if self.name.is_empty() { String::new() } else { format!(" ({})", self.name) };
        let is_symmetric = self.is_symmetric();
        let order = if is_symmetric { "in either order" } else { "going towards its arrowhead" };
        let listed = self.allowed.iter().filter(|[a, b]| !is_symmetric || a <= b);
        let pairs: Vec<String> = listed.map(|[a, b]| format!("{a}-{b}")).collect();
        let pairs = if pairs.is_empty() { "none".to_owned() } else { pairs.join(", ") };
        format!("{which} on a dotted line{name} hold one of these pairs, {order}: {pairs}.")
    }
}
