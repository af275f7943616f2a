//! Why candidates do not fit a cage or another sum.

use super::clue::{Clue, Fit};
use super::equation::Equation;
use super::line_words::lost;
use super::union;
use crate::namer::Namer;
use crate::position::{Mark, bits, has_one, lowest};
use ninefold_core::grid::{Cell, Grid};
use ninefold_core::sorting::SharedSort;
use ninefold_core::words::{list, plural};

/// The most ways or combinations that a sentence lists.
const MOST_LISTED: usize = 8;

/// The most ways to fill a sum that are gone through to sum them up in words.
const MOST_TRIED: usize = 2000;

/// `1+3`.
pub(super) fn added(digits: impl IntoIterator<Item = usize>, n: &Namer) -> String {
    let mut text = String::new();
    for digit in digits {
        text += if text.is_empty() { "" } else { "+" };
        text += &n.digit(digit);
    }
    text
}

/// `5 in r1c1 and 2 in r1c2`.
pub(super) fn name_marks(marks: &[Mark], conjunction: &str, n: &Namer) -> String {
    let at = |mark: &Mark| format!("{} in {}", n.digit(mark.digit), n.cell(mark.cell));
    list(marks.iter().map(at), conjunction)
}

/// `1-3`, for digits that are not added up.
pub(super) fn joined(digits: impl IntoIterator<Item = usize>, n: &Namer) -> String {
    added(digits, n).replace('+', "-")
}

/// `1+4 or 2+3`, or `1-2-3 or 2-3-4` if the clue is not a sum.
pub(super) fn name_sets(clue: &Clue, sets: &[u32], conjunction: &str, n: &Namer) -> String {
    let name = |&set: &u32| match clue.equation {
        Some(_) => added(n.in_order(set), n),
        // A run with its letter out of place would be no run.
        None => joined(bits(set), &n.unveiled()),
    };
    list(sets.iter().map(name), conjunction)
}

/// One way to fill the cells: `4+1`, or `(4, 1)` if the clue does not just add them up.
pub(super) fn name_way(clue: &Clue, digits: impl IntoIterator<Item = usize>, n: &Namer) -> String {
    match clue.equation.as_ref().is_some_and(Equation::is_plain) {
        true => added(digits, n),
        false => format!("({})", added(digits, n).replace('+', ", ")),
    }
}

/// Why only `kept` is left of the fit's candidates.
pub(super) fn reason(clue: &Clue, fit: &Fit, kept: &[u32], n: &Namer) -> String {
    if let Some(words) =
        in_no_combination(clue, fit, kept, n).or_else(|| lacking_partner(clue, fit, kept, n))
    {
        return words;
    }
    let is_by_digit = clue.combinations.is_some() && *kept == *fit.kept_at_a_glance;
    if is_by_digit {
        return combinations_left(clue, fit, n);
    }
    if let Some(ways) = ways_in_order(clue, fit, n) {
        return ways;
    }
    match &clue.equation {
        Some(equation) if clue.combinations.is_none() => ways_of_a_sum(clue, equation, fit, n),
        _ => {
            combinations_left(clue, fit, n)
                + &misplaced(clue, &fit.masks, &fit.combinations, kept, n)
        }
    }
}

/// For digits that the sum alone rules out, so that the candidates have nothing to do with it.
fn in_no_combination(clue: &Clue, fit: &Fit, kept: &[u32], n: &Namer) -> Option<String> {
    let (all, sum) = (clue.combinations.as_ref()?, clue.equation.as_ref()?);
    let gone = lost(clue, fit, kept, n).fold(0, |gone, (_, digit)| gone | 1 << digit);
    if gone == 0 || gone & union(all) != 0 || !(1..=MOST_LISTED).contains(&all.len()) {
        return None;
    }
    let is_half = kept.len() == 2 && has_one(gone) && 2 * (lowest(gone) as i32 + 1) == sum.total;
    Some(match is_half {
        true => format!("{0} would need a second {0}.", n.veiled().digit(lowest(gone))),
        false => format!("That can only be {}.", name_sets(clue, all, "or", n)),
    })
}

/// For two cells that lose one candidate, where a list of all their ways would bury the reason.
fn lacking_partner(clue: &Clue, fit: &Fit, kept: &[u32], n: &Namer) -> Option<String> {
    const FEW_WAYS: u32 = 3;
    if kept.len() != 2 || kept[0].count_ones() <= FEW_WAYS {
        return None;
    }
    let [(place, digit)] = lost(clue, fit, kept, n).take(2).collect::<Vec<_>>()[..] else {
        return None;
    };
    let mut masks = vec![n.geometry.shape.digits().bits(); kept.len()];
    masks[place] = 1 << digit;
    let partners = clue.narrowed(masks)?[1 - place];
    let tried = n.veiled().digit(digit);
    // The partner of the digit that a hint keeps back would tell it.
    let partners = if Namer::has_secret(&tried) {
        "a digit".into()
    } else {
        format!("the {}", n.options(partners))
    };
    let [own, other] = [place, 1 - place].map(|place| n.cell(clue.cells[place]));
    Some(format!("{tried} in {own} would need {partners} that {other} does not allow."))
}

/// All the ways to fill the cells, if they are few.
pub(super) fn ways_in_order(clue: &Clue, fit: &Fit, n: &Namer) -> Option<String> {
    let most = if clue.cells.len() <= 3 { MOST_LISTED } else { MOST_LISTED / 2 };
    let fillings = clue.fillings(&fit.masks, most)?;
    if fillings.is_empty() {
        return Some("The candidates left cannot do that.".into());
    }
    let ways = list(fillings.into_iter().map(|digits| name_way(clue, digits, n)), "or");
    let cells = n.cells(clue.cells.iter().copied());
    Some(format!("With the candidates left, {cells} can only be {ways}, in that order."))
}

/// Which combinations there are, and which of them the candidates still fit.
pub(super) fn combinations_left(clue: &Clue, fit: &Fit, n: &Namer) -> String {
    let all = clue.combinations.as_deref().unwrap_or_default();
    let left = name_sets(clue, &fit.combinations, "or", n);
    if fit.combinations.is_empty() {
        return "The candidates left fit no combination.".into();
    }
    if fit.combinations.len() > 2 * MOST_LISTED {
        let digits = n.digits(union(&fit.combinations), "and");
        return format!("The combinations that the candidates fit use only {digits}.");
    }
    if *fit.combinations == *all {
        return format!("That can only be {left}.");
    }
    let missing = union(all) & !union(&fit.masks);
    let mut others =
        all.iter().filter(|&set| set & missing == 0 && !fit.combinations.contains(set));
    let lacks = || format!("None of these cells allows {}", n.digits(missing, "or"));
    let Some(&unfit) = others.next() else {
        return format!("{}, which leaves only {left}.", lacks());
    };
    let misfit = (0..clue.cells.len()).find(|&place| fit.masks[place] & unfit == 0);
    match (misfit, others.next()) {
        (Some(place), None) => {
            let cell = n.cell(clue.cells[place]);
            let misfit = format!("{cell} allows no digit of {}", name_sets(clue, &[unfit], "", n));
            match missing {
                0 => format!("Since {misfit}, only {left} is left."),
                _ => format!("{}, and {misfit}, which leaves only {left}.", lacks()),
            }
        }
        _ => format!("The candidates left allow only {left}."),
    }
}

/// Why the step removes digits of these combinations from some cells, if it does. A space comes first.
pub(super) fn misplaced(
    clue: &Clue,
    masks: &[u32],
    sets: &[u32],
    kept: &[u32],
    n: &Namer,
) -> String {
    /// With more than this, one sentence says where each digit is left.
    const MOST_CASES: usize = 3;
    let lost_in = |place: usize| {
        let lost = bits(masks[place] & union(sets) & !kept[place]);
        lost.filter(move |&digit| n.is_removed(clue.cells[place], digit))
            .map(move |digit| (place, digit))
    };
    let cases: Vec<(usize, usize)> = (0..clue.cells.len()).flat_map(lost_in).collect();
    let case = |&(place, digit): &(usize, usize)| {
        let with_it = sets.iter().filter(|&set| set >> digit & 1 == 1);
        let rests: Vec<u32> = with_it.map(|set| set & !(1 << digit)).collect();
        let rests = name_sets(clue, &rests, "or", n);
        format!("{} in {} would need {rests}", n.veiled().digit(digit), n.cell(clue.cells[place]))
    };
    let options = |of_cell: &[(usize, usize)]| {
        let place = of_cell[0].0;
        format!("{} gets {}", n.cell(clue.cells[place]), n.digits(kept[place] & union(sets), "or"))
    };
    match cases.len() {
        0 => String::new(),
        1..=MOST_CASES => {
            let cases = cases.iter().map(case).collect::<Vec<_>>().join(", and ");
            format!(" But {cases} from the other cells, which they cannot give.")
        }
        _ => {
            let options: Vec<String> = cases.chunk_by(|a, b| a.0 == b.0).map(options).collect();
            format!(" However those digits are dealt out to the cells, {}.", options.join(", and "))
        }
    }
}

/// For a sum in which digits may repeat, or which has two sides.
fn ways_of_a_sum(clue: &Clue, equation: &Equation, fit: &Fit, n: &Namer) -> String {
    let fillings = clue.fillings(&fit.masks, MOST_TRIED).unwrap_or_default();
    let sorted = |filling: &Vec<usize>| {
        let mut digits = filling.clone();
        digits.sort_unstable();
        digits
    };
    let combinations = sorted_set(fillings.iter().map(sorted).collect());
    let each = each_cell_left(clue, &fit.masks, &fit.kept, n);
    if equation.is_plain() && (1..=MOST_LISTED).contains(&combinations.len()) {
        let all = list(combinations.into_iter().map(|digits| added(digits, n)), "or");
        return format!("The candidates left allow only {all}, with {each}.");
    }
    // An arrow's circle is as good as its total, so it is the other side that says something.
    let is_alone = |sign: i32| equation.terms.iter().filter(|term| term.1 * sign > 0).count() == 1;
    let sign = if is_alone(1) { -1 } else { 1 };
    let side_total = |filling: &Vec<usize>| -> i32 {
        let terms = equation.terms.iter().zip(filling);
        terms
            .map(|(&(_, factor), &digit)| {
                (sign * factor).max(0) * n.geometry.number_of(digit) as i32
            })
            .sum()
    };
    let totals = sorted_set(fillings.iter().map(side_total).collect());
    let side = equation.side(sign, n);
    // With no cell on the other side, this one's total is only the clue again.
    let has_two_sides = !side.is_empty() && !equation.side(-sign, n).is_empty();
    if !has_two_sides || !(1..=MOST_LISTED).contains(&totals.len()) {
        return format!(
            "With the candidates left, the other cells can make up the sum only with {each}."
        );
    }
    let is_on_side = |place: usize| equation.terms[place].1 * sign > 0 || !is_alone(-sign);
    let kept_there =
        |place: usize| if is_on_side(place) { fit.kept[place] } else { fit.masks[place] };
    let kept: Vec<u32> = (0..fit.kept.len()).map(kept_there).collect();
    let both = format!(
        "With the candidates left, both sides agree only if {side} is {}",
        list(totals, "or")
    );
    match *kept == *fit.masks {
        true => format!("{both}."),
        false => format!("{both}. That takes {}.", each_cell_left(clue, &fit.masks, &kept, n)),
    }
}

/// In order. A set for each type would cost the page's module some kilobytes.
fn sorted_set<T: Ord>(mut all: Vec<T>) -> Vec<T> {
    all.order();
    all.dedup();
    all
}

/// What is left in the cells that lose a candidate: `1 or 2 in r1c1, and 5 in r1c2`.
pub(super) fn each_cell_left(clue: &Clue, masks: &[u32], kept: &[u32], n: &Namer) -> String {
    let narrowed = (0..kept.len()).filter(|&place| kept[place] != masks[place]);
    // All the other digits would tell the one that a hint keeps back.
    let loses_the_secret =
        |&place: &usize| n.goal.is_some_and(|goal| masks[place] & !kept[place] == 1 << goal.digit);
    let (veiled, plain): (Vec<usize>, Vec<usize>) = narrowed.partition(loses_the_secret);
    let options: Vec<_> = plain.iter().map(|&place| (clue.cells[place], kept[place])).collect();
    let cells = n.cells(veiled.iter().map(|&place| clue.cells[place]));
    let other_digits = format!("a digit other than {} in {cells}", Namer::SECRET);
    match (options.is_empty(), veiled.is_empty()) {
        (_, true) => name_options(&options, n),
        (true, false) => other_digits,
        (false, false) => format!("{}; {other_digits}", name_options(&options, n)),
    }
}

/// Cells with their digits: `1 or 2 in r1c1 and r1c3; 5 in r1c2`.
pub(super) fn name_options(options: &[(usize, u32)], n: &Namer) -> String {
    let mut groups: Vec<(u32, Vec<usize>)> = Vec::new();
    for &(cell, own) in options {
        match groups.iter_mut().find(|(digits, _)| *digits == own) {
            Some((_, cells)) => cells.push(cell),
            None => groups.push((own, vec![cell])),
        }
    }
    let group = |(digits, cells): (u32, Vec<usize>)| match digits {
        0 => format!("nothing in {}", n.cells(cells)),
        _ => format!("{} in {}", n.options(digits), n.cells(cells)),
    };
    groups.into_iter().map(group).collect::<Vec<_>>().join("; ")
}

/// What cells that differ have, and what they can still take other than the `barred` digits:
/// `has 5 and needs 1+4 or 2+3`.
pub(super) fn needs_of(
    grid: &Grid,
    cells: &[Cell],
    sum: Option<u32>,
    barred: u32,
    n: &Namer,
) -> String {
    /// Longer lists are no help.
    const MOST_LISTED: usize = 4;
    let placed = cells.iter().filter_map(|&cell| grid.get(cell));
    let placed = placed.fold(0u32, |all, digit| all | 1 << digit.index());
    let has = format!("has {}", n.digits(placed, "and"));
    let Some(sum) = sum else { return has };
    let count = cells.len() - placed.count_ones() as usize;
    let rest = sum.saturating_sub(bits(placed).map(|digit| n.geometry.number_of(digit)).sum());
    let sets = n.geometry.combinations(count, rest).iter().map(|&set| u32::from(set));
    let sets: Vec<u32> = sets.filter(|set| set & (placed | barred) == 0).rev().collect();
    let needs = match sets.len() {
        // The one digit that it needs may be the one that a hint keeps back.
        _ if count == 1 && n.goal.is_some() => format!("{sum} in all"),
        1..=MOST_LISTED => list(sets.iter().map(|&set| added(n.in_order(set), n)), "or"),
        _ => format!("{rest} from {}", plural(count, "different digit")),
    };
    if placed == 0 { format!("needs {needs}") } else { format!("{has} and needs {needs}") }
}
