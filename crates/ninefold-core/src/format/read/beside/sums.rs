//! The numbers that may be the sums of some groups: a number for each group, in the groups' order.

use super::atoms::whole_number;
use super::groups::{Group, Layout};
use super::layer::Layer;
use crate::format::read::syntax::value::Value;
use crate::grid::{DigitSet, Grid};

/// The longest entry for one cage in a list of sums, as in `{"id": "a", "size": 2, "sum": 16}`.
const MOST_WORDS: usize = 12;

/// Those that the groups' own items have under one key, or at one place.
pub fn own(layout: &Layout) -> Vec<Vec<u32>> {
    let under = |key: &String| {
        let number_of = |group: &Group| {
            group.numbers.iter().find(|(own, _)| own == key).map(|&(_, number)| number)
        };
        layout.groups.iter().map(number_of).collect()
    };
    let keys = layout.groups[0].numbers.iter().take(MOST_WORDS);
    keys.filter_map(|(key, _)| under(key)).collect()
}

/// Those in another value: written in a grid, listed by label, or listed in order.
pub fn apart(layout: &Layout, value: &Value) -> Vec<Vec<u32>> {
    let mut found: Vec<Vec<u32>> = Vec::from_iter(in_layer(layout, value));
    let words = words_of(value);
    let count = layout.groups.len();
    let stride = words.len() / count;
    if !(1..=MOST_WORDS).contains(&stride) {
        return found;
    }
    // What is left over comes first: a heading, a count, or a 0 for the unused label 0.
    let entries: Vec<&[&str]> = words[words.len() % count..].chunks(stride).collect();
    let column = |place: usize| entries.iter().map(move |entry| entry[place]);
    let by_label = |place: usize| -> Option<Vec<usize>> {
        let entry_of = |label: &str| {
            let label = words_in(label).last()?;
            let mut entries = column(place).enumerate().filter(|(_, own)| *own == label);
            entries.next().filter(|_| entries.next().is_none()).map(|(index, _)| index)
        };
        layout.groups.iter().map(|group| entry_of(&group.label)).collect()
    };
    for place in 0..stride {
        let Some(numbers) = column(place).map(whole_number).collect::<Option<Vec<u32>>>() else {
            continue;
        };
        let others = (0..stride).filter(|&other| other != place);
        let mut orders: Vec<Vec<usize>> = others.filter_map(by_label).collect();
        if orders.is_empty() {
            orders = plain_orders(layout);
        }
        found.extend(orders.iter().map(|order| order.iter().map(|&at| numbers[at]).collect()));
    }
    found
}

/// What the digits of each group add up to in a solution, unless one repeats in a group.
pub fn in_solution(layout: &Layout, solution: &Grid) -> Option<Vec<u32>> {
    let sum_of = |group: &Group| {
        let digits: DigitSet = group.cells.iter().filter_map(|&cell| solution.get(cell)).collect();
        (digits.len() == group.cells.len())
            .then(|| digits.iter().map(|own| u32::from(own.get())).sum())
    };
    layout.groups.iter().map(sum_of).collect()
}

/// A grid that has each group's sum in one of its cells, or in all.
fn in_layer(layout: &Layout, value: &Value) -> Option<Vec<u32>> {
    let layer = Layer::of(value).filter(|layer| layer.shape.side() == layout.shape.side())?;
    let sum_of = |group: &Group| {
        let mut written = group.cells.iter().filter_map(|&cell| layer.number(cell));
        written.next().filter(|&first| written.all(|other| other == first))
    };
    layout.groups.iter().map(sum_of).collect()
}

/// Each group's place in a list without labels: as the groups come, or as their labels sort, with
/// either capitals or small letters first.
fn plain_orders(layout: &Layout) -> Vec<Vec<usize>> {
    let labels: Vec<&str> = layout.groups.iter().map(|group| group.label.as_str()).collect();
    let sorted = |is_late: fn(char) -> bool| {
        let key = |index: usize| {
            let label = labels[index];
            (label.len(), label.starts_with(is_late), label, index)
        };
        let place_of = |own| (0..labels.len()).filter(|&other| key(other) < key(own)).count();
        (0..labels.len()).map(place_of).collect()
    };
    vec![(0..labels.len()).collect(), sorted(char::is_lowercase), sorted(char::is_uppercase)]
}

/// The keys and the texts at any depth, in order.
fn words_of(value: &Value) -> Vec<&str> {
    let Some(text) = value.text() else {
        let with_key = |item| words_in(Value::key(item)).chain(words_of(item));
        return value.items().iter().flat_map(with_key).collect();
    };
    words_in(text.strip_suffix(".0").unwrap_or(text)).collect()
}

/// The runs of letters and the runs of digits, so that `a16` is two.
fn words_in(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.as_bytes().chunk_by(|a, b| {
        a.is_ascii_digit() == b.is_ascii_digit()
            && a.is_ascii_alphabetic() == b.is_ascii_alphabetic()
    });
    runs.filter(|run| run[0].is_ascii_alphanumeric()).filter_map(|run| str::from_utf8(run).ok())
}
