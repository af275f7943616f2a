//! The search under any rules, on grids of up to 16×16.

/// One step of an automaton.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edge {
    /// The state before the cell.
    pub from: u32,
    /// The state after it.
    pub to: u32,
    /// The digits that take this step.
    pub digits: u16,
}
