//! The shapes of our JSON, as types that serde writes and reads. `docs/output.md` describes them.
//!
//! Rows, columns and houses count from 1 here. With the feature `typescript`, the types that the
//! page uses also derive their declarations in TypeScript.

mod report;

pub use ninefold_core::format::digit_lists;
pub use ninefold_logic::json::{
    AddendJson, CandidateJson, CellJson, HintJson, HouseJson, LinkJson, NodeJson, SetJson, StepJson,
};
pub use report::{CountJson, MethodJson, Report, StatsJson, ViolationJson};
