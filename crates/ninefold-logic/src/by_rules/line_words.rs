//! Why candidates do not fit a rule that is not a sum or a set of combinations.

use super::clue::{Clue, Fit};
use super::subject::Subject;
use super::sum_words::{added, each_cell_left, name_marks, ways_in_order};
use super::{highest, matching, sandwich_words, union};
use crate::namer::Namer;
use crate::position::{Mark, bits, count, lowest};
use ninefold_core::rules::Rule;
use ninefold_core::words::list;

/// Why only `kept` is left of the fit's candidates.
pub(super) fn reason(subject: &Subject, fit: &Fit, kept: &[u32], n: &Namer) -> String {
    let clue = &*subject.clue;
    let of_its_kind = match subject.rule(n.geometry) {
        _ if fit.kept.contains(&0) => Some("The candidates left cannot do that.".into()),
        Some(Rule::Thermometer(_)) => room(fit, kept, n),
        Some(Rule::Whisper(line)) => {
            let difference = line.difference as usize;
            crowded(clue, fit, kept, difference, n)
                .or_else(|| high_and_low(clue, fit, kept, difference, n))
        }
        Some(Rule::Entropic(line)) if line.cells.len() == kept.len() => {
            classes(clue, fit, kept, 3, n)
        }
        Some(Rule::Modular(line)) if line.cells.len() == kept.len() => {
            classes(clue, fit, kept, line.modulus as usize, n)
        }
        Some(Rule::Between(_) | Rule::Lockout(_)) => ends(clue, fit, kept, n),
        Some(Rule::Sandwich(sandwich)) => sandwich_words::reason(clue, fit, kept, sandwich.sum, n),
        Some(Rule::XSum(x_sum)) => lengths(clue, fit, x_sum.sum, n),
        _ => None,
    };
    of_its_kind
        .or_else(|| ways_in_order(clue, fit, n))
        .unwrap_or_else(|| by_trial(clue, fit, kept, n))
}

/// For a rule that has no shorter argument than to try each candidate.
fn by_trial(clue: &Clue, fit: &Fit, kept: &[u32], n: &Namer) -> String {
    const MOST_NAMED: usize = 3;
    let lost = lost(fit, kept).map(|(place, digit)| Mark { cell: clue.cells[place], digit });
    let lost: Vec<Mark> = lost.collect();
    match lost.len() {
        1..=MOST_NAMED => {
            let n = if lost.len() == 1 { &n.veiled() } else { n };
            let tried = name_marks(&lost, "or", n);
            format!("Put in {tried}, and the candidates of the other cells cannot do that.")
        }
        _ => format!(
            "With the candidates left, that takes {}.",
            each_cell_left(clue, &fit.masks, kept, n)
        ),
    }
}

/// Each candidate that is not kept, as its place and its digit.
fn lost(fit: &Fit, kept: &[u32]) -> impl Iterator<Item = (usize, usize)> {
    let of_place =
        |place: usize| bits(fit.masks[place] & !kept[place]).map(move |digit| (place, digit));
    (0..kept.len()).flat_map(of_place)
}

/// Digits of a whisper line that leave its neighbours no room, if that accounts for all.
fn crowded(clue: &Clue, fit: &Fit, kept: &[u32], difference: usize, n: &Namer) -> Option<String> {
    const MOST_CASES: usize = 4;
    let n = if lost(fit, kept).count() == 1 { &n.veiled() } else { n };
    let case = |(place, digit): (usize, usize)| {
        let beside = [place.checked_sub(1), Some(place + 1).filter(|&next| next < kept.len())];
        let left_in = |other: usize| {
            let is_far = |own: &usize| own.abs_diff(digit) >= difference;
            bits(fit.masks[other]).filter(is_far).fold(0_u32, |all, own| all | 1 << own)
        };
        let tried = name_marks(&[Mark { cell: clue.cells[place], digit }], "", n);
        if let Some(other) = beside.into_iter().flatten().find(|&other| left_in(other) == 0) {
            return Some(format!("{tried} would leave nothing for {}", n.cell(clue.cells[other])));
        }
        let [first, second] = [beside[0]?, beside[1]?];
        let (left, cells) =
            (left_in(first) | left_in(second), [clue.cells[first], clue.cells[second]]);
        (count(left) == 1 && n.geometry.sight(cells[0]).contains(cells[1])).then(|| {
            format!(
                "{tried} would need {} in both {}, which see each other",
                n.options(left),
                n.cells(cells)
            )
        })
    };
    let cases: Vec<String> =
        lost(fit, kept).take(MOST_CASES + 1).map(case).collect::<Option<_>>()?;
    (cases.len() <= MOST_CASES).then(|| format!("With the candidates left, {}.", cases.join("; ")))
}

/// The least and the most that each cell of a thermometer can be, if that accounts for all.
fn room(fit: &Fit, kept: &[u32], n: &Namer) -> Option<String> {
    let cells = || fit.masks.iter().zip(kept);
    let is_a_range = |(&mask, &kept): (&u32, &u32)| {
        bits(mask & !kept).all(|digit| digit < lowest(kept) || digit > highest(kept))
    };
    let limits = |end: fn(u32) -> usize, words: &str| {
        let digits = list(kept.iter().map(|&digits| n.digit(end(digits))), "and");
        cells().any(|(&mask, &kept)| end(mask) != end(kept)).then(|| format!("{words} {digits}"))
    };
    let limits = [limits(lowest, "at least"), limits(highest, "at most")];
    let limits = limits.into_iter().flatten().collect::<Vec<_>>().join(", and ");
    let words = format!("With the candidates left, its cells from the bulb on are {limits}.");
    cells().all(is_a_range).then_some(words)
}

/// On a whisper line whose steps are large, low and high digits take turns.
fn high_and_low(
    clue: &Clue,
    fit: &Fit,
    kept: &[u32],
    difference: usize,
    n: &Namer,
) -> Option<String> {
    let side = n.geometry.side;
    let low = (1u32 << side.checked_sub(difference).filter(|&count| count <= difference)?) - 1;
    let high = low << difference;
    let class_of = |digits: u32| [low, high].into_iter().find(|class| digits & !class == 0);
    let known = (0..kept.len()).find(|&place| class_of(fit.masks[place]).is_some())?;
    let class = class_of(fit.masks[known])?;
    let is_turned = |place: usize| {
        let own = if place % 2 == known % 2 { class } else { low ^ high ^ class };
        kept[place] & !own == 0 && fit.masks[place] & !own != 0
    };
    (0..kept.len()).find(|&place| is_turned(place))?;
    let classes = format!("low ({}) and high ({})", n.digits(low, "or"), n.digits(high, "or"));
    let start =
        format!("{} is {}", n.cell(clue.cells[known]), if class == low { "low" } else { "high" });
    let each = each_cell_left(clue, &fit.masks, kept, n);
    Some(format!(
        "They are {classes} by turns, and {start}. Going along the line, that takes {each}."
    ))
}

/// Cells that are `period` apart have digits of one class, if that accounts for all.
fn classes(clue: &Clue, fit: &Fit, kept: &[u32], period: usize, n: &Namer) -> Option<String> {
    let mut groups = Vec::new();
    for first in 0..period.min(kept.len()) {
        let places = (first..kept.len()).step_by(period);
        let digits = places.clone().fold(0, |all, place| all | kept[place]);
        if places.clone().any(|place| fit.masks[place] & digits != kept[place]) {
            return None;
        }
        // Cells that lose nothing, and may be of any class, are neither a cause nor an effect.
        let is_free = count(digits) > n.geometry.side - n.geometry.side / period;
        if is_free && places.clone().all(|place| fit.masks[place] == kept[place]) {
            continue;
        }
        let cells = n.cells(places.map(|place| clue.cells[place]));
        groups.push(format!("{} in {cells}", n.options(digits)));
    }
    let repeats = format!("The kinds of digit repeat every {period} cells. ");
    let repeats = if kept.len() > period { &repeats } else { "" };
    Some(format!("{repeats}With the candidates left, that takes {}.", groups.join("; ")))
}

/// The digits that the two ends of a line can have.
fn ends(clue: &Clue, fit: &Fit, kept: &[u32], n: &Namer) -> Option<String> {
    let [first, .., last] = kept[..] else { return None };
    let cells = [clue.cells[0], clue.cells[kept.len() - 1]].map(|cell| n.cell(cell));
    let ends = format!("{} in {}", n.options(first), cells[0]);
    let ends = format!("{ends} and {} in {}", n.options(last), cells[1]);
    let inner = 1..kept.len() - 1;
    if kept[inner.clone()] == fit.masks[inner.clone()] {
        return Some(format!("The inner cells have room only if the ends are {ends}."));
    }
    let inside = n.options(union(&kept[inner]));
    Some(format!("The ends can only be {ends}, which leaves {inside} for the inner cells."))
}

/// The combinations that some of a house's cells can hold, if the rest hold the other digits.
pub(super) fn fillings(
    clue: &Clue,
    masks: &[u32],
    places: std::ops::Range<usize>,
    sum: u32,
    n: &Namer,
) -> Vec<u32> {
    let fits = |&set: &u32| {
        let own = |place: usize| masks[place] & if places.contains(&place) { set } else { !set };
        let trial: Vec<u32> = (0..masks.len()).map(own).collect();
        matching::fits(&masks[places.clone()], set) && clue.may_be_filled(trial)
    };
    let sets = n.geometry.combinations(places.len(), sum).iter().map(|&set| u32::from(set));
    sets.filter(fits).collect()
}

/// What the first digit of an X-sum can be, and what must then follow it.
fn lengths(clue: &Clue, fit: &Fit, sum: u32, n: &Namer) -> Option<String> {
    let mut cases = Vec::new();
    for digit in bits(fit.kept[0]) {
        let mut masks = fit.kept.clone();
        masks[0] = 1 << digit;
        let length = n.geometry.number_of(digit) as usize;
        let rest = sum.checked_sub(length as u32)?;
        let sets = fillings(clue, &masks, 1..length.max(1), rest, n);
        cases.push(match sets.len() {
            _ if length <= 1 => n.digit(digit),
            1..=3 => format!("{} followed by {}", n.digit(digit), name_sums(&sets, n)),
            _ => format!("{} followed by digits that add up to {rest}", n.digit(digit)),
        });
    }
    Some(format!("With the candidates left, it can only be {}.", cases.join(", or ")))
}

pub(super) fn name_sums(sets: &[u32], n: &Namer) -> String {
    list(sets.iter().rev().map(|&set| added(n.in_order(set), n)), "or")
}
