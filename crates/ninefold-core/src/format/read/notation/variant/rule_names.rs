//! What the name of a key or a column says about rules, and the names by which people know those.

use crate::rules::GridRule;

/// Names of rules, as keys and as values, in lower case and without spaces, hyphens or underscores.
const RULE_NAMES: &str = "antiking antiknight argyle arrow asterisk betweenline cage centerdot \
    centredot clone consecutive diagonal diagonal+ difference disjoint disjointgroup entropicline \
    even extraregion girandola greaterthan hyper irregular jigsaw killer killercage kropki \
    littlekiller littlekillersum nonconsecutive odd palindrome quadruple regionsumline renban \
    sandwich sandwichsum skyscraper thermo thermometer whisper windoku xsum xv";
/// Puzzles that are stored as ours are, but have no boxes or let digits repeat in a cage.
const OTHER_PUZZLES: [&str; 6] = ["calcudoku", "futoshiki", "kakuro", "keen", "kenken", "mathdoku"];
/// Those of them that any sentence may have.
const COMMON_WORDS: [&str; 3] = ["even", "odd", "difference"];
/// Words that a sentence has only if it is about a variant.
const WORDS_OF_RULES: [&str; 5] = ["knight", "knights", "diag", "inequality", "inequalities"];
const WORDS_OF_GRID_RULES: [&str; 3] = ["knight", "king", "consecutive"];
/// How a word of a flag's name may start, if the flag turns on a rule of the whole grid.
const STEMS_OF_FLAGS: &str =
    "anti chess consec diag king knight magic nonconsec orthogonal toroid touch untouch window";
/// Our JSON's own key gets `ninefold_` before it if a carried field has its name.
const RULE_FIELDS: [&str; 4] = ["rules", "ninefold_rules", "constraints", "ruleset"];
const VARIANT_FIELDS: [&str; 2] = ["variant", "variants"];
/// These may hold anything, so only the name of a rule counts in them.
const TYPE_FIELDS: [&str; 8] =
    ["type", "kind", "category", "mode", "sudokutype", "puzzletype", "gametype", "gamemode"];
const NESTED_FIELDS: [&str; 5] = ["metadata", "meta", "info", "options", "settings"];

/// Without the words that may stand around it: `isDiagonal` and `X-Sudoku` give `diagonal` and `x`.
fn plain_name(name: &str) -> String {
    let key = name.chars().filter(|c| !" -_".contains(*c)).collect::<String>().to_lowercase();
    let key = key.strip_prefix("is").or(key.strip_prefix("has")).unwrap_or(&key);
    key.trim_start_matches("sudoku").trim_end_matches("sudoku").to_owned()
}

pub fn grid_rule(name: &str) -> Option<GridRule> {
    match plain_name(name).as_str() {
        "x" | "diagonals" => Some(GridRule::Diagonal),
        "hyper" => Some(GridRule::Windoku),
        "disjoint" => Some(GridRule::DisjointGroups),
        other => other.parse().ok(),
    }
}

pub fn is_rule_name(name: &str) -> bool {
    const LONGEST: usize = 32;
    if name.len() > LONGEST {
        return false;
    }
    let key = plain_name(name);
    key == "x" && name.len() > 1 || is_known(&key) || key.starts_with("antiq")
}

fn is_known(key: &str) -> bool {
    let singular = key.strip_suffix('s').unwrap_or(key);
    RULE_NAMES.split(' ').any(|known| known == singular)
}

/// Whether some word of a text is about a rule. A common word counts only as a label.
pub fn mentions_rule(text: &str) -> bool {
    let text = in_lower_words(text);
    let is_label = |word: &str| {
        text.trim_start().strip_prefix(word).is_some_and(|rest| {
            !rest.trim_start().starts_with(char::is_alphabetic) || rest.len() < 8
        })
    };
    let is_rule = |word: &str| match COMMON_WORDS.contains(&word.trim_end_matches('s')) {
        true => is_label(word),
        false => is_known(word) || WORDS_OF_RULES.contains(&word),
    };
    let words: Vec<&str> = text.split(|c: char| !c.is_alphabetic()).collect();
    let is_name_in_two = |two: &[&str]| !two.contains(&"") && is_known(&two.concat());
    words.iter().any(|word| word.len() > 1 && is_rule(word))
        || words.windows(2).any(is_name_in_two)
        || names_an_x(&words)
}

/// An `x` alone may be anything, but not in `Sudoku X` or `X-Killer`.
fn names_an_x(words: &[&str]) -> bool {
    let is_kind = |word: &&str| ["sudoku", "killer", "jigsaw"].contains(word);
    words.contains(&"xsudoku")
        || words.windows(2).any(|two| two.contains(&"x") && two.iter().any(is_kind))
}

/// Whether a flag such as `orthogonalNonConsec` may turn on a rule of the whole grid.
pub fn hints_at_grid_rule(flag: &str) -> bool {
    let has_stem = |word: &str| STEMS_OF_FLAGS.split(' ').any(|stem| word.starts_with(stem));
    is_among(flag, &["x", "isx", "nc"])
        || in_lower_words(flag).split(|c: char| !c.is_alphabetic()).any(has_stem)
}

/// Whether some word of a text is about a rule of the whole grid, which needs no cells.
pub fn mentions_grid_rule(text: &str) -> bool {
    let is_rule = |word: &str| {
        word.len() > 1 && grid_rule(word).is_some() || WORDS_OF_GRID_RULES.contains(&word)
    };
    let text = in_lower_words(text);
    let words: Vec<&str> = text.split(|c: char| !c.is_alphabetic()).collect();
    words.iter().any(|word| is_rule(word)) || names_an_x(&words)
}

/// `KropkiPair` gives `kropki pair`.
fn in_lower_words(text: &str) -> String {
    let mut words = String::with_capacity(text.len());
    let mut follows_lower_case = false;
    for symbol in text.chars() {
        if follows_lower_case && symbol.is_uppercase() {
            words.push(' ');
        }
        follows_lower_case = symbol.is_lowercase();
        words.extend(symbol.to_lowercase());
    }
    words
}

/// Whether a name is that of a classic rule, as "unique rows" is.
pub fn is_classic(name: &str) -> bool {
    let classic =
        ["classic", "standard", "normal", "sudoku", "row", "col", "box", "repeat", "none"];
    let words = || name.split(|c: char| !c.is_alphabetic());
    let is_classic = |word: &str| classic.iter().any(|own| word.to_lowercase().starts_with(own));
    words().any(is_classic) && !is_rule_name(name) && !words().any(is_rule_name)
}

fn is_among(name: &str, names: &[&str]) -> bool {
    names.iter().any(|known| name.eq_ignore_ascii_case(known))
}

pub fn is_rule_field(name: &str) -> bool {
    is_among(name, &RULE_FIELDS) || is_variant_field(name)
}

pub fn is_variant_field(name: &str) -> bool {
    is_among(name, &VARIANT_FIELDS)
}

pub fn is_nested_field(name: &str) -> bool {
    NESTED_FIELDS.contains(&name)
}

pub fn may_state_rules(name: &str) -> bool {
    let name = name.trim();
    is_rule_field(name) || is_nested_field(name) || is_rule_name(name) || is_type_field(name)
}

pub fn is_type_field(name: &str) -> bool {
    name.len() < 16 && is_among(&name.replace([' ', '-', '_'], ""), &TYPE_FIELDS)
}

/// Whether a field says that its puzzle is no Sudoku.
pub fn names_other_puzzle(name: &str, text: &str) -> bool {
    is_among(text, &OTHER_PUZZLES) && (is_type_field(name) || is_variant_field(name))
}
