//! Steps and hints as JSON. `docs/output.md` gives the shapes.

use super::{Argument, Candidate, Cause, Hint, HintLevel, Link, Step};
use crate::{Cell, House};
use serde_json::{Value, json};

fn cell(cell: Cell) -> Value {
    json!({"row": cell.row() + 1, "column": cell.column() + 1})
}

fn candidate(candidate: &Candidate) -> Value {
    let mut json = cell(candidate.cell());
    json["digit"] = candidate.digit().get().into();
    json
}

fn house(house: &House) -> Value {
    let (kind, number) = house.kind_and_number();
    json!({"kind": kind, "number": number})
}

fn link(link: &Link) -> Value {
    let mut json = candidate(&link.candidate);
    json["holds"] = link.is_true.into();
    json["parents"] = link.parents.clone().into();
    let (cause, detail) = match &link.cause {
        Cause::Assumption => ("assumption", None),
        Cause::Cell => ("cell", None),
        Cause::House(own) => ("house", Some(house(own))),
        Cause::Step(inner) => ("step", Some(step(inner))),
    };
    json["cause"] = cause.into();
    detail.into_iter().for_each(|detail| json[cause] = detail);
    json
}

fn step(step: &Step) -> Value {
    let candidates = |candidates: &[Candidate]| candidates.iter().map(candidate).collect::<Value>();
    let mut json = json!({
        "technique": step.technique.name(),
        "title": step.technique.title(),
        "rating": step.rating.to_f64(),
        "text": step.text,
        "placements": candidates(&step.placements),
        "eliminations": candidates(&step.eliminations),
        "cells": step.cells().into_iter().map(cell).collect::<Value>(),
        "pattern": candidates(&step.pattern),
        "houses": step.houses.iter().map(house).collect::<Value>(),
    });
    if let Some(argument) = step.argument {
        json["argument"] = match argument {
            Argument::Contradiction => "contradiction",
            Argument::Cases => "cases",
            Argument::Cycle => "cycle",
        }
        .into();
        json["chains"] =
            step.chains.iter().map(|chain| chain.iter().map(link).collect::<Value>()).collect();
    }
    json
}

impl Step {
    /// The step as a JSON object on one line.
    pub fn to_json(&self) -> String {
        step(self).to_string()
    }
}

impl Hint {
    /// As much of the hint as `level` reveals, as a JSON object on one line. The steps are
    /// not in it: [`Route::steps_at`](super::Route::steps_at) gives those.
    pub fn to_json(&self, level: HintLevel) -> String {
        let mut json = json!({"kind": self.kind(), "text": self.text(level)});
        match self {
            Self::Mistake(mistake) => {
                json["cells"] = mistake.cells().iter().copied().map(cell).collect()
            }
            Self::Route(route) => {
                json["house"] = house(&route.house());
                if level >= HintLevel::Technique {
                    json["technique"] = route.technique().name().into();
                }
            }
            Self::Solved => {}
        }
        json.to_string()
    }
}
