//! Signs that a puzzle has rules beyond the classic ones. Solving it without them would be wrong.

use super::Found;
use crate::format::error::excerpt;
use crate::format::read::syntax::text::{Line, Token};
use crate::grid::Shape;
use serde_json::Value;

/// Parts of an address in lower case, each with what it says of the puzzle.
const IN_LINKS: [(&str, &str); 17] = [
    ("sudokux", "X Sudoku"),
    ("sudoku-x", "X Sudoku"),
    ("x-sudoku", "X Sudoku"),
    ("xsudoku", "X Sudoku"),
    ("diagonal", "X Sudoku"),
    ("=x9b", "X Sudoku"),
    ("killer", "killer Sudoku"),
    ("=l9b", "killer Sudoku"),
    ("jigsaw", "jigsaw Sudoku"),
    ("=j9b", "jigsaw Sudoku"),
    ("windoku", "windoku"),
    ("coloursudoku", "colour Sudoku"),
    ("f-puzzles.com/?", "an f-puzzles link"),
    ("sudokupad.app/", "a SudokuPad link"),
    ("app.crackingthecryptic.com/", "a SudokuPad link"),
    ("sudokumaker.app/?", "a SudokuMaker link"),
    ("interactive-sudoku-solver/?", "a link of Interactive Sudoku Solver"),
];

/// Names of rules, as keys and as values, in lower case and without spaces, hyphens or underscores.
const RULE_NAMES: &str = "antiking antiknight arrow arrows betweenline cage cages clone diagonal \
    diagonal+ diagonals difference disjoint disjointgroups entropicline even extraregion \
    greaterthan hyper irregular jigsaw killer killercage kropki littlekiller littlekillersum \
    nonconsecutive odd palindrome quadruple regionsumline renban sandwich sandwichsum skyscraper \
    thermo thermometer thermometers thermos whispers windoku xsum xv";
const RULE_FIELDS: [&str; 5] = ["rules", "constraints", "variant", "variants", "ruleset"];
/// These may hold anything, so only the name of a rule counts in them.
const TYPE_FIELDS: [&str; 7] =
    ["type", "kind", "mode", "sudokutype", "puzzletype", "gametype", "gamemode"];
const NESTED_FIELDS: [&str; 5] = ["metadata", "meta", "info", "options", "settings"];

/// What a link says that its puzzle is, if that is not a classic one.
pub(super) fn in_link(address: &str) -> Option<&'static str> {
    let address = address.to_ascii_lowercase();
    // A site's name says nothing of one puzzle, unless the site is one of those listed.
    let path = address.splitn(4, '/').last().unwrap_or_default();
    let has =
        |part: &str| if part.contains('/') { address.contains(part) } else { path.contains(part) };
    let (part, name) = IN_LINKS.iter().find(|(part, _)| has(part))?;
    // Those editors' links may also hold plain digits.
    let has_plain_grid =
        path.split(|c: char| !c.is_ascii_digit() && c != '.').any(|run| run.len() == 81);
    (!part.contains('/') || !has_plain_grid).then_some(name)
}

/// The text forms of killer programs and of Interactive Sudoku Solver.
pub(super) fn in_line(line: &Line, words: &[Token], _: Option<Shape>) -> Option<Found> {
    let text = line.whole().trim(|c| c.is_whitespace() || c == '"');
    let arrows = || text.chars.iter().filter(|&&c| "<^`".contains(c)).count();
    let is_killer = text.starts_with("3x3::k:")
        || text.starts_with("3x3:d:k:")
        || text.chars.len() == 81 && !text.chars.contains(&' ') && arrows() > 16;
    let rule = if is_killer {
        "killer Sudoku".to_owned()
    } else if text.starts_with("SumoCueV") {
        "a SumoCue puzzle".to_owned()
    } else if words.last().is_some_and(|word| ends_with_regions(word.chars)) {
        "jigsaw Sudoku".to_owned()
    } else {
        first_chained_rule(text)?
    };
    Some(Found::new(line, text, Err(text.place.unsupported(&rule))))
}

/// The first link of a chain such as `.Cage~14~R5C3~R5C4.AntiKing`.
fn first_chained_rule(text: Token) -> Option<String> {
    let chain = text.chars.strip_prefix(&['.'])?;
    let chain = chain.strip_prefix(&['.']).unwrap_or(chain);
    let name: String = chain.iter().take_while(|c| c.is_ascii_alphabetic()).collect();
    let has_arguments = chain.get(name.len()) == Some(&'~');
    if name.is_empty() {
        let is_givens = has_arguments && matches!(chain.get(1), Some('R' | 'r'));
        return is_givens.then(|| "the text of Interactive Sudoku Solver".to_owned());
    }
    let is_word = matches!(name.as_bytes(), [b'A'..=b'Z', b'a'..=b'w', _, _, _, _, ..]);
    (has_arguments || is_word).then(|| format!("the rule {}", excerpt(&name)))
}

/// Whether a word is a label for each cell's region, alone or after as many givens.
fn ends_with_regions(word: &[char]) -> bool {
    let sizes = [word.len(), word.len() / 2];
    let Some(shape) = sizes.into_iter().find_map(Shape::with_cell_count) else { return false };
    let labels = &word[word.len() - shape.cell_count()..];
    // In a solution no digit is next to itself, and in a region most are.
    let repeats = labels.windows(2).filter(|pair| pair[0] == pair[1]).count();
    let is_even =
        |label: &char| labels.iter().filter(|&other| other == label).count() == shape.side();
    shape.side() > 4 && repeats > labels.len() / 4 && labels.iter().all(is_even)
}

fn plain_name(name: &str) -> String {
    name.chars().filter(|c| !" -_".contains(*c)).collect::<String>().to_lowercase()
}

fn is_rule_name(name: &str) -> bool {
    let key = plain_name(name);
    let key = key.strip_prefix("is").or(key.strip_prefix("has")).unwrap_or(&key);
    let key = key.trim_start_matches("sudoku").trim_end_matches("sudoku");
    key == "x" && name.len() > 1 || RULE_NAMES.split(' ').any(|known| known == key)
}

fn is_rule_field(name: &str) -> bool {
    RULE_FIELDS.iter().any(|known| name.trim().eq_ignore_ascii_case(known))
}

pub fn may_state_rules(name: &str) -> bool {
    is_rule_field(name) || is_rule_name(name) || is_type_field(name)
}

fn is_type_field(name: &str) -> bool {
    TYPE_FIELDS.contains(&plain_name(name).as_str())
}

/// The rule that a record's field states, in words for a message.
pub fn in_field(name: &str, value: &str) -> Option<String> {
    let value = value.trim();
    let is_list = value.starts_with(['[', '{']) && !matches!(value, "[]" | "{}");
    if is_list && NESTED_FIELDS.contains(&name) {
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let inner: serde_json::Map<String, Value> = serde_json::from_str(value).ok()?;
        return inner.iter().find_map(|(name, value)| in_field(name, &text(value)));
    }
    let rule = if value.len() < 32 && name.len() < 16 && is_type_field(name) && is_rule_name(value)
    {
        value.to_owned()
    } else if is_rule_field(name) {
        if is_list {
            first_rule(value)?
        } else {
            value
                .split(',')
                .find(|&name| is_rule_name(name) || name == "x" || name == "X")?
                .to_owned()
        }
    } else if (is_list || value.eq_ignore_ascii_case("true")) && is_rule_name(name) {
        name.to_owned()
    } else {
        return None;
    };
    Some(format!("the rule {}", excerpt(rule.trim())))
}

/// The first item of a list of rules that is neither a sentence nor a classic rule.
fn first_rule(list: &str) -> Option<String> {
    let is_stated = |name: &str| {
        let classic = ["classic", "standard", "normal", "sudoku", "row", "col", "box", "repeat"];
        let words = || name.split(|c: char| !c.is_alphabetic());
        let is_classic =
            |word: &str| classic.iter().any(|own| word.to_lowercase().starts_with(own));
        !words().any(is_classic) || is_rule_name(name) || words().any(is_rule_name)
    };
    let name_of = |rule: &Value| match rule {
        Value::String(text) => (text.split_whitespace().count() < 4).then(|| text.clone()),
        _ => {
            let name = ["rule", "type", "name"].iter().find_map(|key| rule[key].as_str());
            Some(name.map_or_else(|| rule.to_string(), str::to_owned))
        }
    };
    match serde_json::from_str(&list.replace('\'', "\"")).or_else(|_| serde_json::from_str(list)) {
        Ok(Value::Array(rules)) => rules.iter().filter_map(name_of).find(|name| is_stated(name)),
        Ok(Value::Object(rules)) if !rules.contains_key("rule") => {
            let is_on = |value: &Value| {
                !matches!(value, Value::Null | Value::Bool(false))
                    && value.as_array().is_none_or(|list| !list.is_empty())
            };
            rules
                .into_iter()
                .find(|(name, value)| is_on(value) && is_stated(name))
                .map(|(name, _)| name)
        }
        Ok(rule) => name_of(&rule),
        Err(_) => Some(list.to_owned()),
    }
}

/// Whether a field gives rules in sentences, which no program can apply.
pub fn is_prose(name: &str, value: &str) -> bool {
    is_rule_field(name) && value.split_whitespace().count() > 1 && in_field(name, value).is_none()
}
