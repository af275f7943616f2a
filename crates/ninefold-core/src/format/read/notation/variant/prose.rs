//! Telling a setter's words that may state more rules from those that cannot.

use super::rule_names::mentions_grid_rule;
use crate::puzzle::Puzzle;
use crate::rules::{GridRule, RuleError, Rules, Unapplied};
use crate::status::Status;

/// The words with which the classic rules are stated. No variant's rule can do without others.
const CLASSIC_WORDS: &str = "a all already an and any appear appears applies apply are basic be \
    block blocks box boxes by can cell cells classic column columns complete contain contains \
    digit digits do does each empty enter every exactly fill from given grid in into is just may \
    must normal number numbers of once one only or ordinary per place puzzle region regions \
    regular row rows rule rules so some standard such sudoku that the this through to usual \
    using with within";
const NEGATIONS: [&str; 5] = ["not", "no", "cannot", "never", "without"];

/// Gives a puzzle the prose of a field beside it, unless it is a classic one that is sound as it
/// stands. Data sets often spell out the classic rules, and their puzzles stay plain grids.
pub(super) fn attach(prose: &str, puzzle: Puzzle) -> Result<Puzzle, RuleError> {
    if prose.is_empty() || puzzle.has_unapplied() {
        return Ok(puzzle);
    }
    let prose = unapplied(prose, &puzzle.rules());
    if prose.is_empty() || !puzzle.is_variant() && is_sound(&puzzle) {
        return Ok(puzzle);
    }
    puzzle.with_rules([Unapplied { prose, ..Unapplied::default() }.into()])
}

/// Gives a puzzle the words and the data beside it that may be a rule, if it is not sound without.
/// Beside a variant, words are about the rules that it has, unless they name one of the whole grid.
pub fn attach_doubts(words: &str, data: &str, puzzle: Puzzle) -> Puzzle {
    if words.is_empty() && data.is_empty() || puzzle.has_unapplied() {
        return puzzle;
    }
    let lacks_grid_rule = || GridRule::among(puzzle.rules().as_slice()).is_empty();
    let is_news =
        !data.is_empty() || !puzzle.has_rules() || mentions_grid_rule(words) && lacks_grid_rule();
    if !is_news || is_sound(&puzzle) {
        return puzzle;
    }
    let prose = [data, words].concat().trim().to_owned();
    puzzle
        .clone()
        .with_rules([Unapplied { prose, ..Unapplied::default() }.into()])
        .unwrap_or(puzzle)
}

fn is_sound(puzzle: &Puzzle) -> bool {
    matches!(puzzle.quick_status(), Status::Unique | Status::Limit)
}

/// The prose, unless all of it is the classic rules or our own sentences for those that apply.
pub(super) fn unapplied(prose: &str, applied: &Rules) -> String {
    let own = applied.sentences();
    let lines: Vec<&str> = prose.lines().filter(|line| !own.iter().any(|s| s == line)).collect();
    let rest = lines.join("\n");
    let mut sentences = rest.split(['.', '\n', ';']);
    if sentences.all(|sentence| is_classic(sentence, applied)) {
        return String::new();
    }
    rest.trim().to_owned()
}

fn is_classic(sentence: &str, rules: &Rules) -> bool {
    let shape = rules.shape();
    let (side, rows, columns) = (shape.side(), shape.box_rows(), shape.box_columns());
    let sizes = [(side, side), (rows, columns), (columns, rows)].map(|(a, b)| format!("{a}x{b}"));
    let is_digit = |word: &str| word == "1" || word.parse() == Ok(shape.digit_count());
    let is_size = |word: &str| is_digit(word) || sizes.iter().any(|size| size == word);
    let sentence = sentence.to_lowercase().replace('×', "x");
    let mut is_negated = false;
    let mut has_repeats = false;
    for word in sentence.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        if NEGATIONS.contains(&word) {
            is_negated = true;
        } else if word.starts_with("repeat") || word.starts_with("repetition") {
            has_repeats = true;
        } else if !is_size(word) && !CLASSIC_WORDS.split(' ').any(|known| known == word) {
            return false;
        }
    }
    // "Digits may repeat" and "normal rules do not apply" are both news.
    is_negated == has_repeats
}
