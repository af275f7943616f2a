//! Rules and cells in our JSON. Each rule derives its own keys.

use super::error::RuleError;
use super::rule::Rule;
use super::style::Styled;
use crate::grid::Cell;
use serde::de::Error as _;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

impl Rule {
    /// Reads an object such as `{"rule": "cage", "sum": 3, "cells": ["r1c1", "r1c2"]}`, or the
    /// name alone of a rule that needs no more. Names ignore case, spaces, hyphens and underscores.
    #[doc(hidden)]
    pub fn from_json(value: &Value) -> Result<Self, RuleError> {
        let mut keys = value.as_object().cloned().unwrap_or_default();
        let named = keys.shift_remove("rule");
        let Some(given) = named.as_ref().unwrap_or(value).as_str() else {
            let other_name = ["type", "name"].iter().find_map(|&key| value[key].as_str());
            let name = other_name.map_or_else(|| value.to_string(), str::to_owned);
            return Err(RuleError::Unknown(name));
        };
        let name = crate::named::find("rule", given, Self::NAMES, |name| name).unwrap_or(given);
        let sentence = keys.shift_remove("sentence").unwrap_or_default();
        let colour = keys.shift_remove("colour").or_else(|| keys.shift_remove("color"));
        let mut keys = Value::Object(keys);
        drop_points(&mut keys);
        let rule =
            Self::from_keys(name, &keys).map_err(|error| unknown_member(&keys).unwrap_or(error))?;
        Styled::from_json(rule, &sentence, &colour.unwrap_or_default())
    }
}

/// Serde turns the error of a rule inside another into text, which would lose its status.
fn unknown_member(keys: &Value) -> Option<RuleError> {
    keys["rules"].as_array()?.iter().find_map(|member| {
        let name = member["rule"].as_str().or(member.as_str())?;
        match crate::named::find("rule", name, Rule::NAMES, |name| name) {
            Ok(_) => unknown_member(member),
            Err(_) => Some(RuleError::Unknown(name.to_owned())),
        }
    })
}

/// pandas writes 3 as `3.0` in a column that has gaps.
fn drop_points(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_points),
        Value::Object(keys) => keys.values_mut().for_each(drop_points),
        _ => {
            if let Some(number) = value.as_f64().filter(|&n| f64::from(n as i32) == n) {
                *value = (number as i32).into();
            }
        }
    }
}

/// Reads one rule as our JSON has it, or the bare name of one that needs no more.
impl std::str::FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        Self::from_json(&serde_json::from_str(text).unwrap_or_else(|_| text.trim().into()))
    }
}

impl<'de> Deserialize<'de> for Rule {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(&Value::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

/// `{"row": 1, "column": 1}`, counting from 1.
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut keys = serializer.serialize_struct("Cell", 2)?;
        keys.serialize_field("row", &(self.row() + 1))?;
        keys.serialize_field("column", &(self.column() + 1))?;
        keys.end()
    }
}

/// `{"row": 1, "column": 1}` or `"r1c1"`.
impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        cell_of(&Value::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

fn cell_of(value: &Value) -> Result<Cell, String> {
    let numbers = match value.as_str() {
        Some(name) => numbers_in(name),
        None => value["row"].as_i64().zip(value["column"].as_i64()),
    };
    let Some((row, column)) = numbers else {
        return Err(format!(r#"{value} is not a cell, such as "r1c2" or {{"row":1,"column":2}}"#));
    };
    let index = |number: i64| u8::try_from(number.checked_sub(1)?).ok().map(usize::from);
    match (index(row), index(column)) {
        (Some(row), Some(column)) => Ok(Cell::new(row, column)),
        _ => Err(format!("r{row}c{column} is outside the grid, which starts at r1c1")),
    }
}

/// The cell of a name such as `r1c2`.
pub(super) fn cell_named(name: &str) -> Option<Cell> {
    cell_of(&name.into()).ok()
}

fn numbers_in(name: &str) -> Option<(i64, i64)> {
    let (row, column) = name.trim().strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    Some((row.parse().ok()?, column.parse().ok()?))
}
