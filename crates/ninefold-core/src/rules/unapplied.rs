use super::prelude::*;

/// Prose or drawings that came with a puzzle, and may be rules that we do not apply. The puzzle is
/// [unsupported](crate::status::Status::Unsupported) unless its other rules give it exactly one solution,
/// which must be the stored one if there is one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Unapplied {
    /// The setter's words, or nothing.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub prose: String,
    /// Whether there were lines, shapes, colours or text on the grid that state no rule.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub drawings: bool,
    /// The stored solution's digits in reading order, with 0 where it has none, or nothing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub solution: Vec<u8>,
}

impl Unapplied {
    /// What was not applied, in words.
    pub(crate) const fn what(&self) -> &'static str {
        match (self.prose.is_empty(), self.drawings) {
            (false, false) => "rules in prose",
            (true, true) => "drawings",
            _ => "rules in prose and drawings",
        }
    }

    /// Whether a solution is the stored one, as far as that goes.
    pub(crate) fn agrees_with(&self, values: &[u8]) -> bool {
        self.solution.iter().zip(values).all(|(&stored, &found)| stored == 0 || stored == found)
    }
}

impl Meaning for Unapplied {
    fn validate(&self, rules: &Rules) -> Result<(), Flaw> {
        let fits = self.solution.is_empty() || self.solution.len() == rules.shape().cell_count();
        require(fits, "the stored solution needs a digit for each cell")
    }

    fn violations(&self, _: &Board) -> Faults {
        Faults::new()
    }

    fn compile(&self, _: &mut Model) {}

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        Vec::new()
    }

    fn sentence(&self) -> String {
        self.prose.clone()
    }
}
