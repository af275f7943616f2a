//! Why candidates do not fit a rule that is not a sum or a set of combinations.

use super::clue::{Clue, Fit};
use super::subject::Subject;
use super::sum_words::{added, each_cell_left, name_marks, name_options, ways_in_order};
use super::{matching, order_words, outside_words, sandwich_words, union};
use crate::namer::Namer;
use crate::position::{Mark, bits, count};
use ninefold_core::rules::Rule;
use ninefold_core::words::list;

/// Why only `kept` is left of the fit's candidates.
pub(super) fn reason(subject: &Subject, fit: &Fit, kept: &[u32], n: &Namer) -> String {
    let clue = &*subject.clue;
    let of_its_kind = match subject.rule(n.geometry) {
        _ if fit.kept.contains(&0) => Some("The candidates left cannot do that.".into()),
        Some(Rule::Thermometer(line)) if !line.slow => {
            order_words::of_thermometer(&clue.cells, fit, kept, n)
        }
        Some(Rule::GreaterThan(_)) => Some(order_words::of_sign(&clue.cells, fit, n)),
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
        Some(Rule::XSum(x_sum)) => lengths(clue, fit, kept, x_sum.sum, n),
        Some(Rule::Skyscraper(view)) if kept.len() == n.geometry.side => {
            outside_words::of_skyscraper(clue, fit, kept, view.count as usize, n)
        }
        Some(Rule::NumberedRoom(room)) => {
            let digit = room.digit - n.geometry.shape.first_digit();
            outside_words::of_numbered_room(clue, fit, kept, digit as usize, n)
        }
        _ => None,
    };
    of_its_kind
        .or_else(|| ways_in_order(clue, fit, n))
        .unwrap_or_else(|| by_trial(clue, fit, kept, n))
}

/// For a rule that has no argument of its own: the few cells whose candidates stand in the way.
fn by_trial(clue: &Clue, fit: &Fit, kept: &[u32], n: &Namer) -> String {
    const MOST_NAMED: usize = 3;
    let mut gone = vec![0_u32; kept.len()];
    lost(clue, fit, kept, n).for_each(|(place, digit)| gone[place] |= 1 << digit);
    let losers: Vec<usize> = (0..kept.len()).filter(|&place| gone[place] != 0).collect();
    if losers.len() > MOST_NAMED {
        let each = each_cell_left(clue, &fit.masks, kept, n);
        return format!("With the candidates left, that takes {each}.");
    }
    let veiled = n.veiled();
    let tried = |&place: &usize| {
        format!("{} in {}", veiled.digits(gone[place], "or"), n.cell(clue.cells[place]))
    };
    let tried = losers.iter().map(tried).collect::<Vec<_>>().join(", or ");
    let in_the_way = cells_in_the_way(clue, &fit.masks, &gone, n);
    let options: Vec<_> = in_the_way.iter().map(|&at| (clue.cells[at], fit.masks[at])).collect();
    match options.len() {
        0 => format!("No way to fill its cells has {tried}."),
        1..=MOST_NAMED => {
            format!(
                "With only {}, no way to fill its cells has {tried}.",
                name_options(&options, n)
            )
        }
        _ => format!("With the candidates left, no way to fill its cells has {tried}."),
    }
}

/// The places whose candidates rule out those that are `gone`, with none that can be done without.
fn cells_in_the_way(clue: &Clue, masks: &[u32], gone: &[u32], n: &Namer) -> Vec<usize> {
    let all = n.geometry.shape.digits().bits();
    let mut loosened = masks.to_vec();
    let mut places = Vec::new();
    for place in (0..masks.len()).filter(|&place| masks[place] != all) {
        loosened[place] = all;
        let comes_back = |loser: usize| {
            let mut trial = loosened.clone();
            trial[loser] = gone[loser];
            gone[loser] != 0 && clue.may_be_filled(trial)
        };
        if (0..masks.len()).any(comes_back) {
            loosened[place] = masks[place];
            places.push(place);
        }
    }
    places
}

/// Each candidate that the step removes, as its place and its digit.
pub(super) fn lost(
    clue: &Clue,
    fit: &Fit,
    kept: &[u32],
    n: &Namer,
) -> impl Iterator<Item = (usize, usize)> {
    let of_place =
        |place: usize| bits(fit.masks[place] & !kept[place]).map(move |digit| (place, digit));
    let all = (0..kept.len()).flat_map(of_place);
    all.filter(|&(place, digit)| n.is_removed(clue.cells[place], digit))
}

/// Digits of a whisper line that leave its neighbours no room, if that accounts for all.
fn crowded(clue: &Clue, fit: &Fit, kept: &[u32], difference: usize, n: &Namer) -> Option<String> {
    const MOST_CASES: usize = 4;
    let case = |(place, digit): (usize, usize)| {
        let beside = [place.checked_sub(1), Some(place + 1).filter(|&next| next < kept.len())];
        let left_in = |other: usize| {
            let is_far = |own: &usize| own.abs_diff(digit) >= difference;
            bits(fit.masks[other]).filter(is_far).fold(0_u32, |all, own| all | 1 << own)
        };
        let tried = name_marks(&[Mark { cell: clue.cells[place], digit }], "", &n.veiled());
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
        lost(clue, fit, kept, n).take(MOST_CASES + 1).map(case).collect::<Option<_>>()?;
    (cases.len() <= MOST_CASES).then(|| format!("With the candidates left, {}.", cases.join("; ")))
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
    let [lows, highs] = [low, high].map(|class| n.unveiled().options(class));
    let classes = format!("low ({lows}) and high ({highs})");
    let start =
        format!("{} is {}", n.cell(clue.cells[known]), if class == low { "low" } else { "high" });
    let each = each_cell_left(clue, &fit.masks, kept, n);
    Some(format!(
        "Its digits are {classes} by turns, and {start}. Going along the line, that takes {each}."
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
fn lengths(clue: &Clue, fit: &Fit, kept: &[u32], sum: u32, n: &Namer) -> Option<String> {
    let mut cases = Vec::new();
    for digit in bits(fit.kept[0]) {
        let mut masks = fit.kept.clone();
        masks[0] = 1 << digit;
        let length = n.geometry.number_of(digit) as usize;
        let rest = sum.checked_sub(length as u32)?;
        let sets = fillings(clue, &masks, 1..length.max(1), rest, n);
        let case = match sets.len() {
            _ if length <= 1 => n.digit(digit),
            1..=3 => format!("{} followed by {}", n.digit(digit), name_sums(&sets, n)),
            _ => format!("{} followed by digits that add up to {rest}", n.digit(digit)),
        };
        let beyond = lost(clue, fit, kept, n).filter(|&(place, _)| place >= length);
        let digits = beyond.fold(0, |all, (_, digit)| all | 1 << digit);
        cases.push(match &forced_from(length, digits, clue, &masks)[..] {
            [] => case,
            marks => format!("{case} (which forces {})", name_marks(marks, "and", &n.veiled())),
        });
    }
    let first = n.cell(clue.cells[0]);
    Some(format!("With the candidates left, {first} can only be {}.", cases.join(", or ")))
}

/// Those of the `digits` that have just one place left, from the place `start` on.
fn forced_from(start: usize, digits: u32, clue: &Clue, masks: &[u32]) -> Vec<Mark> {
    let is_forced = |&(place, digit): &(usize, usize)| {
        let mut without = masks.to_vec();
        without[place] &= !(1 << digit);
        !clue.may_be_filled(without)
    };
    let options =
        (start..masks.len()).flat_map(|at| bits(masks[at] & digits).map(move |own| (at, own)));
    options
        .filter(is_forced)
        .map(|(place, digit)| Mark { cell: clue.cells[place], digit })
        .collect()
}

pub(super) fn name_sums(sets: &[u32], n: &Namer) -> String {
    list(sets.iter().rev().map(|&set| added(n.in_order(set), n)), "or")
}
