//! The rules that are drawn as lines.

use super::super::document::{Extras, as_number, numbers, text};
use super::super::draft::Draft;
use super::super::fault::{Fault, unsupported};
use super::{graphs, lines};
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
    // A group has a bit for each of its digits.
    let are_groups = |group_of: &dyn Fn(u32) -> u32| {
        let group = |digit: u32| groups.iter().position(|group| group >> digit & 1 == 1);
        let is_in_one =
            |digit: u32| groups.iter().filter(|&group| group >> digit & 1 == 1).count() == 1;
        let agrees = |a, b| is_in_one(a) && (group(a) == group(b)) == (group_of(a) == group_of(b));
        (1..=largest).all(|a| (1..=largest).all(|b| agrees(a, b)))
    };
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
