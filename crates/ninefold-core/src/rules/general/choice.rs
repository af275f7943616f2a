//! Rules that are made of other rules.

use super::words::{description, meanings};
use crate::rules::prelude::*;

/// At least one of some rules holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct AnyOf(Members);

/// All of some rules hold. It makes one option of an [`AnyOf`] out of several rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct AllOf(Members);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Keys")]
struct Members {
    rules: Vec<Rule>,
    #[serde(skip)]
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    rules: Vec<Rule>,
}

impl From<Keys> for Members {
    fn from(Keys { rules }: Keys) -> Self {
        Self { cells: geometry::in_reading_order(rules.iter().flat_map(Rule::cells)), rules }
    }
}

impl Members {
    fn reach_other_cells(&self) -> bool {
        self.rules.iter().any(|rule| rule.meaning().reaches_other_cells())
    }
}

impl AnyOf {
    /// With no rules, nothing satisfies it.
    pub fn new(rules: Vec<Rule>) -> Self {
        Self(Keys { rules }.into())
    }

    /// If every option is one line over the same cells, that line without its ends.
    fn shared_line(&self, rules: &Rules) -> Option<Vec<Decoration>> {
        let path_of = |option: &Rule| match &option.decorations(rules)[..] {
            [Decoration::Line(line), ..] => Some(line.cells.clone()),
            _ => None,
        };
        let path = path_of(self.0.rules.first()?)?;
        let is_same = |other: Vec<Cell>| other == path || other.iter().eq(path.iter().rev());
        let is_shared = self.0.rules.iter().all(|option| path_of(option).is_some_and(is_same));
        is_shared.then(|| vec![Decoration::coloured_line(&path, [0xcf, 0xc4, 0xf0])])
    }
}

impl AllOf {
    /// With no rules, it always holds.
    pub fn new(rules: Vec<Rule>) -> Self {
        Self(Keys { rules }.into())
    }
}

impl Meaning for AnyOf {
    fn cells(&self) -> &[Cell] {
        &self.0.cells
    }

    fn members(&self) -> &[Rule] {
        &self.0.rules
    }

    fn reaches_other_cells(&self) -> bool {
        self.0.reach_other_cells()
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        require(!self.0.rules.is_empty(), "there are no rules to choose from")
    }

    fn violations(&self, board: &Board) -> Faults {
        let mut cells = Vec::new();
        for rule in &self.0.rules {
            let faults = rule.meaning().violations(board);
            if faults.is_empty() {
                return faults;
            }
            cells.extend(faults.into_iter().flatten());
        }
        vec![geometry::in_reading_order(cells)]
    }

    fn compile(&self, model: &mut Model) {
        model.any_of(&self.0.rules);
    }

    // Drawn as they are, the options would look as if all of them held.
    fn decorations(&self, rules: &Rules) -> Vec<Decoration> {
        let mut decorations =
            self.shared_line(rules).unwrap_or_else(|| super::shaded(&self.0.cells));
        let options = self.listing(rules).concat();
        decorations.push(Decoration::Remark(format!("One choice is {options}.")));
        decorations
    }

    fn listing(&self, rules: &Rules) -> Vec<String> {
        vec![description(&self.clone().into(), rules)]
    }

    fn sentence(&self) -> String {
        let mut sentences =
            vec!["Where there is a choice, at least one of its options holds.".into()];
        meanings(&self.0.rules, &mut sentences);
        sentences.join(" ")
    }
}

impl Meaning for AllOf {
    fn cells(&self) -> &[Cell] {
        &self.0.cells
    }

    fn members(&self) -> &[Rule] {
        &self.0.rules
    }

    fn reaches_other_cells(&self) -> bool {
        self.0.reach_other_cells()
    }

    fn violations(&self, board: &Board) -> Faults {
        self.0.rules.iter().flat_map(|rule| rule.meaning().violations(board)).collect()
    }

    fn compile(&self, model: &mut Model) {
        for rule in &self.0.rules {
            if model.refusal.is_none() {
                rule.meaning().compile(model);
            }
        }
    }

    fn decorations(&self, rules: &Rules) -> Vec<Decoration> {
        self.0.rules.iter().flat_map(|rule| rule.decorations(rules)).collect()
    }

    fn listing(&self, rules: &Rules) -> Vec<String> {
        self.0.rules.iter().map(|rule| description(rule, rules)).collect()
    }

    fn sentence(&self) -> String {
        let mut sentences: Vec<String> = Vec::new();
        for sentence in self.0.rules.iter().map(Rule::sentence) {
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        sentences.join(" ")
    }
}
