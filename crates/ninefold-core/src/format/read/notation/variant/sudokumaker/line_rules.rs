//! The rules that are drawn as lines.

use super::super::document::{Extras, as_number, numbers, text};
use super::super::draft::Draft;
use super::super::fault::{Fault, unsupported};
use super::{graphs, lines, rare};
use crate::format::error::excerpt;
use crate::grid::Cell;
use crate::rules::*;
use serde_json::Value;

pub(super) fn add(
    draft: &mut Draft,
    extras: &mut Extras,
    name: &str,
    rule: &Value,
) -> Result<(), Fault> {
    let shape = draft.shape();
    let largest = draft.shape().digit_count() as u32;
    let slow = rule["slow"] == true;
    let difference = as_number(&rule["minDifference"]).unwrap_or(5);
    let groups = numbers(&rule["groups"]).unwrap_or_default();
    let modulus = groups.len() as u32;
    let are_groups = |class_of: &dyn Fn(u32) -> u32| rare::are_classes(&groups, shape, class_of);
    let line: &dyn Fn(Vec<Cell>) -> Rule = match name {
        "thermometer" => &|cells| Thermometer { cells, slow }.into(),
        "renban" => &|cells| Renban { cells }.into(),
        "whisper" => &|cells| Whisper { difference, cells }.into(),
        "palindrome" => &|cells| Palindrome { cells }.into(),
        "between" => &|cells| Between { cells }.into(),
        "double arrow" => &|cells| DoubleArrow { cells }.into(),
        "region-sum" => &|cells| RegionSum { cells }.into(),
        "lockout" => &|cells| Lockout { difference: largest / 2, cells }.into(),
        "digit groups" if modulus == 3 && are_groups(&|digit| Entropic::third_of(digit, shape)) => {
            &|cells| Entropic { cells }.into()
        }
        "digit groups" if modulus > 1 && are_groups(&|digit| digit % modulus) => {
            &|cells| Modular { modulus, cells }.into()
        }
        "sequence" => {
            for line in lines(draft, &rule["lines"])?.into_iter().filter(|line| line.len() > 2) {
                draft.add(Formula::new("b - a == c - b", line)?);
            }
            return Ok(());
        }
        "custom code" => {
            let own_name = text(&rule["definition"]["name"]).unwrap_or_default();
            return unsupported(format!("the custom code {}", excerpt(&own_name)));
        }
        _ => return Err(Fault::unknown_rule(name)),
    };
    let key = if name == "thermometer" { "thermometers" } else { "lines" };
    let mut lines = lines(draft, &rule[key])?;
    match name {
        "renban" => lines = graphs::joined(&lines),
        "region-sum" => {
            let pools_visits = rule["singleRegionTotals"] == true;
            lines = graphs::region_sums(&lines, &draft.regions(), pools_visits);
        }
        // The editor draws one with no inner cell, and does not apply it.
        "double arrow" => {
            extras.has_drawings |= lines.iter().any(|line| line.len() < 3);
            lines.retain(|line| line.len() >= 3);
        }
        _ => {}
    }
    draft.rules.extend(lines.into_iter().map(line));
    Ok(())
}
