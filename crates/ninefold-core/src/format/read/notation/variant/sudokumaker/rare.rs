//! The rules that count digits in cages, circles or squares.

use super::super::document::{is_blank, list, numbers, text};
use super::super::draft::Draft;
use super::super::fault::{Fault, unsupported};
use super::cells;
use crate::grid::{Cell, Shape};
use crate::rules::*;
use serde_json::Value;

/// Whether `groups`, which have a bit for each of their digits, are the classes of a function.
pub(super) fn are_classes(groups: &[u32], shape: Shape, class_of: &dyn Fn(u32) -> u32) -> bool {
    let group = |digit: u32| groups.iter().position(|group| group >> digit & 1 == 1);
    let is_in_one =
        |digit: u32| groups.iter().filter(|&group| group >> digit & 1 == 1).count() == 1;
    let agrees = |a, b| is_in_one(a) && (group(a) == group(b)) == (class_of(a) == class_of(b));
    shape.digit_range().all(|a| shape.digit_range().all(|b| agrees(a, b)))
}

/// Every square of four cells has a digit of each group.
pub(super) fn add_global_groups(draft: &mut Draft, rule: &Value) -> Result<(), Fault> {
    let (shape, groups) = (draft.shape(), numbers(&rule["groups"])?);
    if groups.is_empty() || groups.len() > shape.digit_count() {
        return unsupported("the rule 'global entropy', with these groups,");
    }
    if groups.len() == 3 && are_classes(&groups, shape, &|digit| Entropic::third_of(digit, shape)) {
        draft.add(GlobalEntropy {});
    } else if groups.len() == 3 && are_classes(&groups, shape, &|digit| digit % 3) {
        draft.add(GlobalModulus {});
    } else {
        let square = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(row, column)| Cell::new(row, column));
        let has_one_of = |group: &u32| {
            let digits: Vec<u32> =
                shape.digit_range().filter(|digit| group >> digit & 1 == 1).collect();
            AnyOf::new(
                square.map(|cell| AllowedDigits { cell, digits: digits.clone() }.into()).into(),
            )
            .into()
        };
        draft.add(Repeated::new(groups.iter().map(has_one_of).collect(), None, Vec::new()));
    }
    Ok(())
}

pub(super) fn add_look_and_say(draft: &mut Draft, rule: &Value) -> Result<(), Fault> {
    for cage in list(&rule["cages"])?.iter().filter(|cage| !is_blank(&cage["cells"])) {
        let Some(clue) = text(&cage["value"]) else {
            return unsupported("a look-and-say cage with no clue");
        };
        draft.add(LookAndSay { clue, cells: cells(draft, &cage["cells"])? });
    }
    Ok(())
}
