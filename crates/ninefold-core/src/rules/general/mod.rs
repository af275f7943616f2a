//! The parts from which a setter builds a rule of their own.

mod automaton;
mod choice;
mod connected;
mod formula;
mod machine;
mod pattern;
mod repeated;
mod variables;
pub(super) mod words;

pub use automaton::Automaton;
pub use choice::{AllOf, AnyOf};
pub use connected::Connected;
pub use formula::Formula;
pub use machine::Transition;
pub use pattern::Pattern;
pub use repeated::Repeated;
pub use variables::Variables;

use super::prelude::*;

/// The background of cells whose rule only its sentence can tell.
const SHADE: Colour = [0xe9, 0xe4, 0xf7];

fn shaded(cells: &[Cell]) -> Vec<Decoration> {
    vec![Decoration::Shade { cells: cells.to_vec(), colour: SHADE }]
}

/// A line that is read from its start to its arrowhead.
fn directed_line(cells: &[Cell]) -> Vec<Decoration> {
    const PEN: Pen = Pen::new(0.085, [0x9a, 0x86, 0xd6]).dashed(0.2, 0.12);
    match cells {
        [_, _, ..] => vec![Decoration::line(cells, PEN, [End::Plain, End::Arrowhead])],
        _ => shaded(cells),
    }
}
