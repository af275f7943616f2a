//! Choosing, among the readings that a picture supports, one that has one solution.

use super::Content;
use super::sight::{Alternative, Sight};
use super::trial::Trial;
use crate::grid::{Digit, Shape};
use crate::status::Status;

/// The budget: how many changes it chooses from, and how many it makes.
const MOST_OPTIONS: usize = 14;
const MOST_CHANGES: u32 = 3;
/// Givens with several solutions may be right, and lack only a rule that is not drawn, such as
/// anti-knight. So a change to them needs this chance.
const LEAST_CHANCE_IF_SOLVABLE: f32 = 0.1;
/// A repair must be this many times as likely as one that leads to another solution.
const LEAD: f32 = 3.0;

/// The likeliest few changes to doubtful cells that give one solution, unless others rival them.
pub(super) fn repaired(sights: &[Sight], seen: &[Content], trial: &Trial) -> Option<Vec<Content>> {
    let mut options: Vec<(usize, Alternative)> = Vec::new();
    for (index, sight) in sights.iter().enumerate() {
        options.extend(sight.alternatives().into_iter().map(|other| (index, other)));
    }
    if trial.status(seen) == Status::Multiple {
        options.retain(|(_, other)| other.chance >= LEAST_CHANCE_IF_SOLVABLE);
    }
    options.sort_by(|a, b| b.1.chance.total_cmp(&a.1.chance));
    options.truncate(MOST_OPTIONS);

    // A choice has a bit for each option.
    let chosen = |choice: u32| {
        let is_chosen = move |&(bit, _): &(usize, _)| choice >> bit & 1 == 1;
        options.iter().enumerate().filter(is_chosen).map(|(_, option)| option)
    };
    let chance = |choice: u32| chosen(choice).map(|(_, other)| other.chance).product::<f32>();
    let reading = |choice: u32| {
        let mut contents = seen.to_vec();
        chosen(choice).for_each(|&(index, other)| contents[index] = other.content);
        contents
    };
    let mut choices: Vec<u32> =
        (1..1_u32 << options.len()).filter(|choice| choice.count_ones() <= MOST_CHANGES).collect();
    choices.sort_by(|&a, &b| chance(b).total_cmp(&chance(a)));

    let mut choices = choices.into_iter();
    let (best, solution) =
        choices.find_map(|choice| Some((choice, trial.solution(&reading(choice))?)))?;
    let rivals = choices.take_while(|&rival| LEAD * chance(rival) > chance(best));
    let mut their_solutions = rivals.filter_map(|rival| trial.solution(&reading(rival)));
    their_solutions.all(|other| other == solution).then(|| reading(best))
}

/// Many apps colour every copy of the selected digit, and so its givens pass for entries.
pub(super) fn with_coloured_givens(
    sights: &[Sight],
    seen: &[Content],
    trial: &Trial,
) -> Option<Vec<Content>> {
    let with_digit = |digit: Digit| {
        let promoted = |(&content, sight): (&Content, &Sight)| match content {
            Content::Entry(own) if own == digit && sight.has_second_colour => Content::Given(own),
            _ => content,
        };
        seen.iter().zip(sights).map(promoted).collect::<Vec<_>>()
    };
    let readings = Shape::CLASSIC.digits().iter().map(with_digit);
    readings
        .filter(|contents| contents != seen)
        .find(|contents| trial.status(contents) == Status::Unique)
}
