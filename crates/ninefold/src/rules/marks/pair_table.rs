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

    fn pairs(&self) -> Vec<[Cell; 2]> {
        if self.every_pair {
            geometry::every_pair(&self.cells)
        } else {
            geometry::along(&self.cells, 1)
        }
    }
}

impl Meaning for PairTable {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, rules: &Rules) -> Result<(), Flaw> {
        super::require_digits(rules, self.allowed.as_flattened())?;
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

    fn sentence(&self) -> String {
        let which = if self.every_pair { "Any two cells" } else { "Neighbours" };
        let line = if self.name.is_empty() {
            "a dotted line".into()
        } else {
            format!("a line marked {}", self.name)
        };
        let pairs: Vec<String> = self.allowed.iter().map(|[a, b]| format!("{a}-{b}")).collect();
        format!("{which} on {line} hold, in its order, one of these pairs: {}.", pairs.join(", "))
    }
}
