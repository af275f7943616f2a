//! A tool for each rule: how it takes cells, and what else a setter types for it.

use Takes::*;
use serde::Serialize;

/// What draws one kind of rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Tool {
    /// That of its rule.
    pub name: &'static str,
    /// What it makes of the strokes.
    pub takes: Takes,
    /// The other keys of its rule.
    pub fields: &'static [Field],
}

/// How strokes through cells become a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Takes {
    /// It is a rule of the whole grid.
    Nothing,
    /// The cells of all the strokes.
    Area,
    /// One more of a jigsaw's regions.
    Region,
    /// Cells in order.
    Line,
    /// A circle, and then its shaft.
    Arrow,
    /// A rule for each cell and the next.
    Pairs,
    /// A rule for each cell.
    Each,
    /// A cell at the edge, and the next on a straight line, which then runs on to the other edge.
    Ray,
    /// One cell, and then those that it speaks of.
    CellAndArea,
    /// Each stroke is a group.
    Groups,
    /// Each stroke is a line.
    Lines,
    /// One stroke, and a second for its copy.
    Copy,
}

/// A key of a rule that a setter types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Field {
    /// As our JSON has it.
    pub key: &'static str,
    /// What it holds.
    #[cfg_attr(
        feature = "typescript",
        ts(type = r#""number" | "numbers" | "cells" | "text" | "flag" | "json""#)
    )]
    pub kind: &'static str,
    /// What it starts with. An empty one is left out of the rule.
    pub usual: &'static str,
}

const fn tool(name: &'static str, takes: Takes, fields: &'static [Field]) -> Tool {
    Tool { name, takes, fields }
}

const fn number(key: &'static str, usual: &'static str) -> Field {
    Field { key, kind: "number", usual }
}

const fn numbers(key: &'static str, usual: &'static str) -> Field {
    Field { key, kind: "numbers", usual }
}

/// Cells that are typed by name, since they are not on the board to be tapped.
const fn cells(key: &'static str) -> Field {
    Field { key, kind: "cells", usual: "" }
}

const fn text(key: &'static str, usual: &'static str) -> Field {
    Field { key, kind: "text", usual }
}

const fn json(key: &'static str, usual: &'static str) -> Field {
    Field { key, kind: "json", usual }
}

const fn flag(key: &'static str) -> Field {
    Field { key, kind: "flag", usual: "" }
}

/// An example to type over.
const RULES: &str = r#"[{"rule":"odd","cell":"r1c1"},{"rule":"even","cell":"r1c2"}]"#;

/// The usual ones come first.
pub(super) const TOOLS: &[Tool] = &[
    tool("cage", Area, &[number("sum", ""), flag("repeats")]),
    tool("jigsaw", Region, &[]),
    tool("extra-region", Area, &[]),
    tool("thermometer", Line, &[flag("slow")]),
    tool("arrow", Arrow, &[]),
    tool("whisper", Line, &[number("difference", "")]),
    tool("renban", Line, &[]),
    tool("nabner", Line, &[]),
    tool("palindrome", Line, &[]),
    tool("between", Line, &[]),
    tool("double-arrow", Line, &[]),
    tool("region-sum", Line, &[]),
    tool("zipper", Line, &[]),
    tool("entropic", Line, &[]),
    tool("value-indexing", Line, &[]),
    tool("lockout", Line, &[number("difference", "")]),
    tool("modular", Line, &[number("modulus", "")]),
    tool("sum-line", Line, &[number("sum", ""), flag("closed")]),
    tool("lunchbox", Line, &[number("sum", "")]),
    tool("weighted-sum", Line, &[number("sum", ""), numbers("factors", "")]),
    tool("pair-table", Line, &[json("allowed", "[[1,2],[2,4]]"), flag("every_pair")]),
    tool("white-dot", Pairs, &[number("difference", "")]),
    tool("black-dot", Pairs, &[number("ratio", "")]),
    tool("xv", Pairs, &[number("sum", "10")]),
    tool("greater-than", Pairs, &[]),
    tool("odd", Each, &[]),
    tool("even", Each, &[]),
    tool("minimum", Each, &[]),
    tool("maximum", Each, &[]),
    tool("allowed-digits", Each, &[numbers("digits", "")]),
    tool("indexing", Each, &[text("gives", "")]),
    tool("quadruple", Area, &[numbers("digits", "")]),
    tool("little-killer", Ray, &[number("sum", "")]),
    tool("sandwich", Ray, &[number("sum", "")]),
    tool("x-sum", Ray, &[number("sum", "")]),
    tool("skyscraper", Ray, &[number("count", "")]),
    tool("numbered-room", Ray, &[number("digit", "")]),
    tool("hidden-skyscraper", Ray, &[number("digit", "")]),
    tool("full-rank", Ray, &[number("rank", "")]),
    tool("rellik-cage", Area, &[number("sum", "")]),
    tool("equality-cage", Area, &[]),
    tool("contains", Area, &[numbers("digits", ""), flag("exact")]),
    tool("look-and-say", Area, &[text("clue", "")]),
    tool("counting-circles", Area, &[]),
    tool("count-distinct", CellAndArea, &[]),
    tool("equal-sums", Groups, &[]),
    tool("same-values", Groups, &[]),
    tool("clone", Copy, &[]),
    tool("formula", Area, &[text("formula", "")]),
    tool("pattern", Line, &[text("pattern", "")]),
    tool("connected", Area, &[numbers("digits", ""), number("size", "")]),
    tool(
        "automaton",
        Lines,
        &[numbers("start", "0"), numbers("accept", "1"), json("steps", "[[0,1,0],[0,2,1]]")],
    ),
    tool("any-of", Nothing, &[json("rules", RULES)]),
    tool("all-of", Nothing, &[json("rules", RULES)]),
    tool("repeated", Nothing, &[json("rules", RULES)]),
    tool("variables", Nothing, &[cells("cells")]),
    tool("diagonal", Nothing, &[text("direction", "both")]),
    tool("windoku", Nothing, &[]),
    tool("disjoint-groups", Nothing, &[]),
    tool("anti-knight", Nothing, &[]),
    tool("anti-king", Nothing, &[]),
    tool("non-consecutive", Nothing, &[]),
    tool("anti-taxicab", Nothing, &[]),
    tool("global-entropy", Nothing, &[]),
    tool("global-modulus", Nothing, &[]),
    tool("flatmates", Nothing, &[]),
    tool("doppelganger", Nothing, &[]),
    tool("no-boxes", Nothing, &[]),
    tool("no-houses", Nothing, &[]),
    tool("negative-kropki", Nothing, &[numbers("differences", ""), numbers("ratios", "")]),
    tool("negative-xv", Nothing, &[numbers("sums", "")]),
    tool("full-rank-ties", Nothing, &[text("allowed", "any")]),
];
