//! Random keys for the general and the rare rules. The tests of the logic use this file too.

use serde::Serialize;
use serde_json::{Value, json};
use std::fmt::Display;

/// These change the board, or need one of their own.
pub const OF_OTHER_BOARDS: [&str; 3] = ["variables", "no-houses", "doppelganger"];

/// `line` has two or more cells, and `across` is a whole row or column. `below` gives a random number
/// below its argument.
pub fn rare_keys<C: Serialize + Display>(
    name: &str,
    line: &[C],
    across: &[C],
    below: &mut dyn FnMut(usize) -> usize,
) -> Option<Value> {
    let side = across.len();
    let (digit, other) = (1 + below(side), 1 + below(side));
    let (first, second, last) = (&line[0], &line[1], &line[line.len() - 1]);
    let (front, back) = (&line[..line.len() / 2], &line[line.len().div_ceil(2)..]);
    let thermometer = |a: &C, b: &C| json!({"rule": "thermometer", "cells": [a, b]});
    Some(match name {
        "anti-taxicab" | "global-entropy" | "global-modulus" | "flatmates" => json!({}),
        "no-houses" | "doppelganger" => json!({}),
        "sum-line" => json!({"cells": line, "sum": 2 + digit, "closed": below(2) == 0}),
        "equal-sums" => json!({"groups": [front, &line[front.len()..]]}),
        "weighted-sum" => {
            let factors: Vec<i64> = line.iter().map(|_| [1, 1, 2, -1, -3][below(5)]).collect();
            let sum = factors.iter().map(|factor| factor * (1 + below(side)) as i64).sum::<i64>();
            json!({"cells": line, "factors": factors, "sum": sum})
        }
        "lunchbox" => json!({"cells": line, "sum": below(2) * digit}),
        "rellik-cage" => json!({"cells": line, "sum": digit + 1}),
        "equality-cage" => json!({"cells": line[..line.len() / 2 * 2]}),
        "contains" => json!({"cells": line, "digits": [digit, other], "exact": below(2) == 0}),
        "look-and-say" => {
            json!({"cells": line, "clue": format!("{}{}11", below(3), digit.clamp(2, 9))})
        }
        "counting-circles" | "value-indexing" => json!({"cells": line}),
        "count-distinct" => json!({"cell": first, "cells": line[1..]}),
        "same-values" => json!({"groups": [front, back]}),
        "numbered-room" | "hidden-skyscraper" => json!({"cells": across, "digit": digit}),
        "full-rank" => json!({"cells": across, "rank": 1 + below(4 * side)}),
        "full-rank-ties" => json!({"allowed": (["none", "none", "any"][below(3)])}),
        "formula" => match below(5) {
            0 => json!({"formula": "prime(a + b) || a == b", "cells": line}),
            1 => json!({"formula": "a * b % 3 != c % 3", "cells": across[..4]}),
            2 => json!({"formula": format!("{first} + {second} == 2 * {last} - 1")}),
            3 => {
                json!({"formula": format!("odd({first}) && max({second}, {last}) > {}", across[0])})
            }
            _ => json!({"formula": format!("{first} / {second} < {last} - 1 <= {digit}")}),
        },
        "pattern" => {
            json!({"cells": line, "pattern": (["[135]+[246]+", "(.[12])*.?", "[^1]{1,3}(1|2)+|3.*"][below(3)])})
        }
        "automaton" => {
            let step = |index: usize| {
                json!([index % 3, (index % 7 != 6).then(|| 1 + below(side)), below(3)])
            };
            let steps: Vec<Value> = (0..4 * side).map(step).collect();
            json!({"start": [0, 1], "accept": [2], "steps": steps, "lines": [line, [first, null, last]]})
        }
        "any-of" => json!({"rules": [
            {"rule": "cage", "cells": line, "sum": line.len() * digit / 2 + other, "repeats": below(2) == 0},
            {"rule": "all-of", "rules": [
                {"rule": "allowed-digits", "cell": last, "digits": [digit, other]},
                {"rule": "any-of", "rules": [thermometer(first, second), {"rule": "even", "cell": second}]},
            ]},
            {"rule": "arrow", "circle": [first], "shaft": line[1..]},
        ]}),
        "all-of" => json!({"rules": [thermometer(first, second), {"rule": "odd", "cell": last}]}),
        "repeated" if below(2) == 0 => {
            json!({"rules": [thermometer(&across[0], &across[1])], "at": [across[0], across[2]]})
        }
        "repeated" => {
            json!({"rules": [{"rule": "formula", "formula": format!("{first} * {last} != {digit}")}]})
        }
        "connected" if below(2) == 0 => {
            json!({"digits": (2..=side).filter(|&d| d != digit).collect::<Vec<_>>()})
        }
        "connected" => {
            json!({"digits": [1, 2, digit], "cells": across, "size": (below(2) == 0).then_some(3)})
        }
        _ => return None,
    })
}
