//! The types of this module and of our JSON, declared in TypeScript.

use super::*;
use crate::json::*;
use ninefold_render::{Backdrop, Caption, Part};
use ts_rs::{Config, TS};

/// A rule of a variant. Its other keys depend on its name.
#[derive(TS)]
#[ts(type = "{ rule: string; [key: string]: unknown }")]
pub(super) struct RuleJson;

macro_rules! declarations {
    ($($type:ty),* $(,)?) => { [$(declare::<$type>()),*] };
}

/// A TypeScript module that exports every type that these calls take or give.
pub fn typescript_declarations() -> String {
    let of_boards = declarations![
        Backdrop, Board, BoardStep, Caption, Checked, Choices, Clashes, Clues, Counted, Explained,
        Exported, Field, Hinted, Judged, Listed, Loaded, Menu, Moves, Part, Position, Rated,
        Scanned, Sketch, Solved, Suggestion, Takes, Tool,
    ];
    let of_json = declarations![
        AddendJson,
        CandidateJson,
        CellJson,
        CountJson,
        HintJson,
        HouseJson,
        LinkJson,
        MethodJson,
        NodeJson,
        Report,
        RuleJson,
        SetJson,
        StatsJson,
        StepJson,
        ViolationJson,
    ];
    let declarations = [&of_boards[..], &of_json[..]].concat().join("\n");
    format!("// Generated from the library's types. Do not edit.\n\n{declarations}")
}

fn declare<T: TS>() -> String {
    // JSON has no other kind of number.
    let config = Config::new().with_large_int("number");
    format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config))
}
