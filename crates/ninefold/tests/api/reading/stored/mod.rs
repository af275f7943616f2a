//! Killers and jigsaws in the layouts that people's own programs use.

mod apart;
mod cages;
mod regions;

use super::*;
use ninefold::rules::{Cage, Jigsaw};
use serde_json::{Value, json};

/// Cages for the solution of `LEETCODE`. The first is one cell, and no label touches its like in
/// the first row.
const MAP: &str = "abcdefghi\
                   jbcdefghi\
                   jjkklmmnn\
                   ooppllqqr\
                   sttuuvvwr\
                   sxxyzzAww\
                   BBCyDDAEE\
                   FCCGGHHII\
                   FFJJKKLLL";
const REGIONS: &str =
    "111122333111222333112222333444555666444555566444556666777888999777788999778888999";

type Cells = Vec<(usize, usize)>;

fn groups(map: &str) -> Vec<(char, Cells)> {
    let side = map.len().isqrt();
    let mut groups: Vec<(char, Cells)> = Vec::new();
    for (index, label) in map.chars().enumerate() {
        if groups.iter().all(|(own, _)| *own != label) {
            groups.push((label, Vec::new()));
        }
        groups
            .iter_mut()
            .find(|(own, _)| *own == label)
            .unwrap()
            .1
            .push((index / side, index % side));
    }
    groups
}

fn cages() -> Vec<(char, u32, Cells)> {
    let digit = |&(row, column): &(usize, usize)| {
        u32::from(LEETCODE_SOLVED.as_bytes()[9 * row + column] - b'0')
    };
    groups(MAP)
        .into_iter()
        .map(|(label, cells)| (label, cells.iter().map(digit).sum(), cells))
        .collect()
}

fn as_cells(cells: &Cells) -> Vec<Cell> {
    cells.iter().map(|&(row, column)| Cell::new(row, column)).collect()
}

fn killer(givens: &str) -> Puzzle {
    let rules = cages().into_iter().map(|(_, sum, cells)| Cage::new(as_cells(&cells), sum).into());
    puzzle(givens).with_rules(rules).unwrap()
}

fn jigsaw(givens: Puzzle, map: &str) -> Puzzle {
    let regions = groups(map).iter().map(|(_, cells)| as_cells(cells)).collect();
    givens.with_rules([Jigsaw { regions }.into()]).unwrap()
}

fn each(item: impl Fn(char, u32, &Cells) -> Value) -> Value {
    cages().iter().map(|(label, sum, cells)| item(*label, *sum, cells)).collect()
}

fn lines(line: impl Fn(char, u32, &Cells) -> String) -> String {
    cages().iter().map(|(label, sum, cells)| line(*label, *sum, cells) + "\n").collect()
}

fn listed(cells: &Cells, between: &str, cell: impl Fn(usize, usize) -> String) -> String {
    cells.iter().map(|&(row, column)| cell(row, column)).collect::<Vec<_>>().join(between)
}

fn names(cells: &Cells) -> String {
    listed(cells, " ", |row, column| format!("r{}c{}", row + 1, column + 1))
}

fn from_one(cells: &Cells) -> Value {
    cells.iter().map(|(row, column)| json!([row + 1, column + 1])).collect()
}

fn indices(cells: &Cells) -> Vec<usize> {
    cells.iter().map(|(row, column)| 9 * row + column).collect()
}

fn grid(text: &str, between: &str) -> String {
    joined(text, ".", between).join("\n") + "\n"
}

/// A grid with each cage's sum in its first cell, or else with each cell's cage as a number.
fn numbers(are_sums: bool) -> Vec<Vec<u32>> {
    let mut rows = vec![vec![0; 9]; 9];
    for ((_, sum, cells), number) in cages().iter().zip(0..) {
        for &(row, column) in cells.iter().take(if are_sums { 1 } else { 9 }) {
            rows[row][column] = if are_sums { *sum } else { number };
        }
    }
    rows
}

fn as_text(rows: &[Vec<u32>], zero: &str) -> String {
    let cell = |&number: &u32| if number == 0 { zero.to_owned() } else { number.to_string() };
    rows.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" ") + "\n").collect()
}

fn cages_as_json() -> Vec<Value> {
    vec![
        each(|_, sum, cells| json!({"sum": sum, "cells": cells})),
        each(
            |label, sum, cells| json!({"id": label, "at": from_one(cells), "n": cells.len(), "total": sum}),
        ),
        each(|_, sum, cells| json!({"value": sum, "cells": indices(cells), "rgb": [9, 9, 200]})),
        each(
            |_, sum, cells| json!({"type": "cage", "clue": sum.to_string(), "squares": names(cells)}),
        ),
        each(
            |_, sum, cells| json!({"sum": sum, "cells": cells.iter().map(|(y, x)| json!({"x": x, "y": y})).collect::<Value>()}),
        ),
        each(|_, sum, cells| json!([sum, cells])),
        each(|_, sum, cells| json!([indices(cells), sum])),
    ]
}

fn cages_as_text() -> Vec<String> {
    let pairs = |cells: &Cells| listed(cells, ", ", |row, column| format!("({row}, {column})"));
    let sums = |between: &str| {
        lines(|label, sum, _| format!("{label}={sum}")).trim().replace('\n', between)
    };
    vec![
        lines(|_, sum, cells| format!("{sum}: {}", names(cells))),
        lines(|_, sum, cells| format!("{} = {sum}", names(cells).replace(' ', "+"))),
        lines(|_, sum, cells| {
            format!(
                "{sum} {}",
                listed(cells, " ", |r, c| format!("{}{}", char::from(b'A' + r as u8), c + 1))
            )
        }),
        lines(|_, sum, cells| format!("Cage: {} sum {sum}", pairs(cells))),
        lines(|_, sum, cells| {
            format!("{},{sum}", listed(cells, ",", |r, c| format!("{},{}", r + 1, c + 1)))
        }),
        format!(
            "38\n{}",
            lines(|_, sum, cells| format!(
                "{sum} {} {}",
                cells.len(),
                listed(cells, " ", |r, c| format!("{r} {c}"))
            ))
        ),
        lines(|_, sum, cells| {
            format!("{sum} {}", listed(cells, " ", |r, c| format!("{}{}", r + 1, c + 1)))
        }),
        format!(
            "cages:\n{}",
            lines(|_, sum, cells| format!("  - sum: {sum}\n    cells: {}", json!(cells)))
        ),
        format!(
            "cages:\n{}",
            lines(|_, sum, cells| format!(
                "- {{sum: {sum}, cells: [{}]}}",
                names(cells).replace(' ', ", ")
            ))
        ),
        format!(
            "cages = [\n{}]\n",
            lines(|_, sum, cells| format!("    ({sum}, [{}]),", pairs(cells)))
        ),
        format!(
            "cages = {{\n{}}}\n",
            lines(|_, sum, cells| format!("  ({},): {sum},", pairs(cells)))
        ),
        lines(|_, sum, cells| format!("[[cage]]\nsum = {sum}\ncells = {}", json!(cells))),
        format!(
            "3,38\n{}",
            lines(|_, sum, cells| format!(
                "{sum},{}",
                listed(cells, ",", |r, c| format!("{}.{}", r + 1, c + 1))
            ))
        ),
        lines(|_, sum, cells| {
            format!("{sum}={}", listed(cells, "+", |r, c| format!("({r},{c}),0")))
        }),
        lines(|_, sum, cells| {
            format!("{sum} {}", listed(cells, " ", |r, c| format!("{},{}", r + 1, c + 1)))
        }),
        grid(MAP, "")
            + "letting totals be "
            + &lines(|_, sum, _| sum.to_string()).replace('\n', " "),
        grid(MAP, "") + &sums(" "),
        format!("Cages\n{}\nSums\n{}", grid(MAP, " "), sums("\n")),
        grid(MAP, "") + &lines(|_, sum, _| sum.to_string()).replace('\n', ", "),
        format!("9 9\n{}{}", as_text(&numbers(true), "-"), as_text(&numbers(false), "0")),
        format!("{}\n{}", as_text(&numbers(false), "0"), as_text(&numbers(true), "0")),
    ]
}

#[track_caller]
fn assert_all_read(texts: impl IntoIterator<Item = String>, expected: &[Puzzle]) {
    let is_wrong = |text: &String| {
        let found: Vec<_> =
            Reader::new(text.as_bytes()).flatten().map(Record::into_puzzle).collect();
        let is_right = found.iter().map(Result::as_ref).eq(expected.iter().map(Ok));
        if !is_right {
            let summary = found.iter().map(|own| own.as_ref().map(Puzzle::to_line));
            eprintln!(
                "{:.200}\ngave {:.400}\n",
                text,
                format!("{:?}", summary.collect::<Vec<_>>())
            );
        }
        !is_right
    };
    assert_eq!(texts.into_iter().filter(is_wrong).count(), 0);
}
