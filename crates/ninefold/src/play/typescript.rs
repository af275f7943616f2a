//! The types of this module, declared in TypeScript.

use super::board::{Board, Position};
use super::help::{Checked, Clashes, Rated, Solved};
use super::load::Loaded;
use super::replay::Moves;
use super::steps::{BoardStep, Explained, Hinted};
use crate::json::{CandidateJson, CellJson, HouseJson, LinkJson, NodeJson, SetJson, StepJson};
use ts_rs::{Config, TS};

/// A TypeScript module that exports every type that these calls take or give.
pub fn typescript_declarations() -> String {
    let declarations = [
        declare::<Board>(),
        declare::<BoardStep>(),
        declare::<CandidateJson>(),
        declare::<CellJson>(),
        declare::<Checked>(),
        declare::<Clashes>(),
        declare::<Explained>(),
        declare::<Hinted>(),
        declare::<HouseJson>(),
        declare::<LinkJson>(),
        declare::<Loaded>(),
        declare::<Moves>(),
        declare::<NodeJson>(),
        declare::<Position>(),
        declare::<Rated>(),
        declare::<SetJson>(),
        declare::<Solved>(),
        declare::<StepJson>(),
    ];
    format!("// Generated from the library's types. Do not edit.\n\n{}", declarations.join("\n"))
}

fn declare<T: TS>() -> String {
    format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&Config::new()))
}
