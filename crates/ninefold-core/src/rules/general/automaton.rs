use super::machine::{Machine, Transition};
use crate::rules::prelude::*;

/// The digits along each line must lead from a start to an accepting state. A state may have
/// several steps for one digit. It is what other programs export; a setter writes a
/// [`Pattern`](super::Pattern) or a [`Formula`](super::Formula) more easily.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Keys", into = "Keys")]
pub struct Automaton {
    name: String,
    machine: Machine,
    lines: Vec<Vec<Option<Cell>>>,
    cells: Vec<Cell>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    name: String,
    start: Vec<u32>,
    accept: Vec<u32>,
    steps: Vec<Transition>,
    lines: Vec<Vec<Option<Cell>>>,
}

impl Automaton {
    /// `name` is the setter's, or nothing. `None` in a line is a gap, which has steps of its own.
    pub fn new(
        name: String,
        start: Vec<u32>,
        accept: Vec<u32>,
        steps: Vec<Transition>,
        lines: Vec<Vec<Option<Cell>>>,
    ) -> Self {
        let cells = geometry::in_reading_order(lines.iter().flatten().flatten().copied());
        Self { name, machine: Machine::new(start, accept, steps), lines, cells }
    }

    /// The runs of cells between gaps.
    fn pieces(&self) -> impl Iterator<Item = Vec<Cell>> {
        let pieces = self.lines.iter().flat_map(|line| line.split(Option::is_none));
        let pieces = pieces.filter(|piece| !piece.is_empty());
        pieces.map(|piece| piece.iter().flatten().copied().collect())
    }
}

impl From<Keys> for Automaton {
    fn from(keys: Keys) -> Self {
        Self::new(keys.name, keys.start, keys.accept, keys.steps, keys.lines)
    }
}

impl From<Automaton> for Keys {
    fn from(Automaton { name, machine, lines, .. }: Automaton) -> Self {
        Self { name, start: machine.start, accept: machine.accept, steps: machine.steps, lines }
    }
}

impl Meaning for Automaton {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        require(!self.lines.is_empty(), "there are no lines")?;
        let has_cells = |line: &Vec<Option<Cell>>| line.iter().any(Option::is_some);
        require(self.lines.iter().all(has_cells), "a line has no cells")?;
        let mut pairs = self.lines.iter().flat_map(|line| line.windows(2));
        require(pairs.all(|pair| pair != [None, None]), "a line has two gaps in a row")
    }

    fn violations(&self, board: &Board) -> Faults {
        self.lines.iter().flat_map(|line| self.machine.violations(board, line)).collect()
    }

    fn compile(&self, model: &mut Model) {
        self.lines.iter().for_each(|line| self.machine.compile(model, line));
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        self.pieces().flat_map(|piece| super::directed_line(&piece)).collect()
    }

    fn listing(&self, _: &Rules) -> Vec<String> {
        self.pieces().map(|piece| listing::names(&piece)).collect()
    }

    fn sentence(&self) -> String {
        let name = if self.name.is_empty() { String::new() } else { format!(" ({})", self.name) };
        format!("The digits along a dashed arrow obey a rule of the setter's own{name}.")
    }
}
