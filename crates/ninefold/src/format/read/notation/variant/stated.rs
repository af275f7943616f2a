//! The rules that a data set states beside a puzzle: in our own key `rules`, or by a name.

use super::fault::Fault;
use super::prose;
use crate::format::error::{ParseError, Place};
use crate::format::read::source::Source;
use crate::format::read::syntax::parser;
use crate::puzzle::Puzzle;
use crate::rules::{GridRule, Rule, RuleError};
use serde_json::Value;

/// Names of rules, as keys and as values, in lower case and without spaces, hyphens or underscores.
const RULE_NAMES: &str = "antiking antiknight arrow arrows betweenline cage cages clone diagonal \
    diagonal+ diagonals difference disjoint disjointgroups entropicline even extraregion \
    greaterthan hyper irregular jigsaw killer killercage kropki littlekiller littlekillersum \
    nonconsecutive odd palindrome quadruple regionsumline renban sandwich sandwichsum skyscraper \
    thermo thermometer thermometers thermos whispers windoku xsum xv";
/// Our JSON's own key gets `ninefold_` before it if a carried field has its name.
const RULE_FIELDS: [&str; 4] = ["rules", "ninefold_rules", "constraints", "ruleset"];
const VARIANT_FIELDS: [&str; 2] = ["variant", "variants"];
/// These may hold anything, so only the name of a rule counts in them.
const TYPE_FIELDS: [&str; 7] =
    ["type", "kind", "mode", "sudokutype", "puzzletype", "gametype", "gamemode"];
const NESTED_FIELDS: [&str; 5] = ["metadata", "meta", "info", "options", "settings"];

#[derive(Clone, Default)]
pub struct Stated {
    /// Each rule, with the field that states it and its index in that field's list.
    rules: Vec<(Result<Rule, Fault>, Origin)>,
    /// Kinds of puzzle, such as "killer". They only describe one that has rules of its own.
    kinds: Vec<String>,
    /// Whether some rules are sentences, which no program can apply.
    pub has_prose: bool,
    /// Those sentences, if they come under a name such as `rules`.
    prose: String,
    /// The field that is a list of rules and no more.
    pub list_field: Option<usize>,
}

#[derive(Clone, Copy, Default)]
pub struct Origin {
    pub field: usize,
    pub item: usize,
}

impl Stated {
    /// Takes the name and the value of each field.
    pub fn of<'a>(fields: impl Iterator<Item = (&'a str, &'a str)>) -> Self {
        let mut stated = Self::default();
        for (field, (name, value)) in fields.enumerate() {
            stated.add_field(name.trim(), value.trim(), Origin { field, item: 0 });
        }
        stated
    }

    pub const fn is_empty(&self) -> bool {
        self.rules.is_empty() && self.kinds.is_empty()
    }

    /// Whether [`Stated::apply`] can change a puzzle.
    pub const fn may_apply(&self) -> bool {
        !self.is_empty() || self.has_prose
    }

    /// Both these and the rules of something inside what states these.
    pub fn and(&self, mut inner: Self) -> Self {
        inner.rules.splice(0..0, self.rules.iter().cloned());
        inner.kinds.extend(self.kinds.iter().cloned());
        inner.has_prose |= self.has_prose;
        inner.prose.insert_str(0, &self.prose);
        inner
    }

    /// The name of the first, for a message.
    pub fn first_name(&self) -> &str {
        match (self.rules.first(), self.kinds.first()) {
            (Some((Ok(rule), _)), _) => rule.name(),
            (Some((Err(Fault::Rule(RuleError::Unknown(name))), _)), _) | (_, Some(name)) => name,
            _ => "rules",
        }
    }

    /// The first rule that we cannot apply to any puzzle.
    pub fn check(&self, place_of: &dyn Fn(Origin) -> Place) -> Result<(), ParseError> {
        let mut faults =
            self.rules.iter().filter_map(|(rule, at)| Some((rule.as_ref().err()?, at)));
        faults.next().map_or(Ok(()), |(fault, &origin)| Err(fault.clone().at(place_of(origin))))
    }

    /// An error if the puzzle is of a kind whose rules are not given.
    pub fn check_kinds(&self, place: Place) -> Result<(), ParseError> {
        let unknown = self.kinds.iter().find(|kind| grid_rule(kind).is_none());
        unknown.map_or(Ok(()), |kind| Err(Fault::unknown_rule(kind).at(place)))
    }

    /// Adds those rules that the puzzle does not have yet, and any prose that it may need.
    pub fn apply(
        &self,
        puzzle: Puzzle,
        place: Place,
        place_of: &dyn Fn(Origin) -> Place,
    ) -> Result<Puzzle, ParseError> {
        let puzzle = self.add_rules(puzzle, place, place_of)?;
        prose::attach(&self.prose, puzzle).map_err(|error| Fault::from(error).at(place))
    }

    fn add_rules(
        &self,
        puzzle: Puzzle,
        place: Place,
        place_of: &dyn Fn(Origin) -> Place,
    ) -> Result<Puzzle, ParseError> {
        if self.is_empty() {
            return Ok(puzzle);
        }
        self.check(place_of)?;
        let own = puzzle.rules();
        let mut added: Vec<(Rule, Option<Origin>)> = Vec::new();
        for (rule, origin) in &self.rules {
            let Ok(rule) = rule else { continue };
            let is_from_other_field = |(other, at): &(Rule, Option<Origin>)| {
                at.is_some_and(|at| at.field != origin.field) && other == rule
            };
            if !own.as_slice().contains(rule) && !added.iter().any(is_from_other_field) {
                added.push((rule.clone(), Some(*origin)));
            }
        }
        if own.is_classic() && self.rules.is_empty() {
            self.check_kinds(place)?;
        }
        for rule in self.kinds.iter().filter_map(|kind| grid_rule(kind)) {
            let mut all = own.iter().chain(added.iter().map(|(rule, _)| rule));
            if !all.any(|other| other.name() == rule.name()) {
                added.push((rule.into(), None));
            }
        }
        let removes_boxes =
            |(rule, _): &(Rule, _)| matches!(rule, Rule::Jigsaw(_) | Rule::NoBoxes(_));
        if puzzle.sukaku().is_some() && added.iter().any(removes_boxes) {
            // The marks were read with the boxes in force.
            return Err(place.unsupported("a line of pencil marks without its boxes"));
        }
        let (rules, origins): (Vec<Rule>, Vec<Option<Origin>>) = added.into_iter().unzip();
        puzzle.with_rules(rules).map_err(|error| {
            let index = match error {
                RuleError::Malformed { index, .. } => index,
                _ => None,
            };
            let origin = index.and_then(|i| *origins.get(i.checked_sub(own.as_slice().len())?)?);
            Fault::from(error).at(origin.map_or(place, place_of))
        })
    }

    fn add_field(&mut self, name: &str, value: &str, origin: Origin) {
        if value.is_empty() || matches!(value, "[]" | "{}") || !may_state_rules(name) {
            return;
        }
        let is_list = value.starts_with(['[', '{']);
        if NESTED_FIELDS.contains(&name) {
            for (name, value) in literal(value).as_object().into_iter().flatten() {
                let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
                self.add_field(name, &text, origin);
            }
        } else if is_rule_field(name) && is_list {
            self.add_list(literal(value), is_among(name, &VARIANT_FIELDS), origin);
        } else if is_rule_field(name) {
            self.add_words(value, is_among(name, &VARIANT_FIELDS), origin);
        } else if is_rule_name(name) {
            if is_list {
                self.rules.push((Err(Fault::unknown_rule(name)), origin));
            } else if value.eq_ignore_ascii_case("true") {
                self.add_name(name, false, origin);
            }
        } else if is_rule_name(value) {
            self.kinds.push(value.to_owned());
        }
    }

    /// Names with commas between them, or else sentences.
    fn add_words(&mut self, text: &str, are_kinds: bool, origin: Origin) {
        let names = || text.split([',', ';', '+']).map(str::trim);
        let is_name = |name: &str| is_rule_name(name) || name.eq_ignore_ascii_case("x");
        if super::iss::starts_chain(text) {
            let fault = Fault::Unsupported("ISS's text in a field beside the puzzle".to_owned());
            self.rules.push((Err(fault), origin));
        } else if names().any(is_name) && names().all(|name| !is_sentence(name)) {
            names().for_each(|name| self.add_name(name, are_kinds, origin));
        } else if text.contains(' ') || !are_kinds && !is_classic(text) {
            self.add_prose(text, are_kinds);
        }
    }

    fn add_prose(&mut self, text: &str, is_kind: bool) {
        self.has_prose = true;
        if !is_kind {
            self.prose.extend([text, "\n"]);
        }
    }

    fn add_list(&mut self, list: Value, are_kinds: bool, origin: Origin) {
        let items = match list {
            Value::Array(items) => items,
            Value::Object(keys) if !keys.contains_key("rule") => {
                for (name, value) in keys {
                    match value {
                        Value::Null | Value::Bool(false) => {}
                        Value::Array(list) if list.is_empty() => {}
                        Value::Bool(true) => self.add_name(&name, are_kinds, origin),
                        _ if is_classic(&name) => {}
                        _ => self.rules.push((Err(Fault::unknown_rule(&name)), origin)),
                    }
                }
                return;
            }
            Value::Null => {
                let fault = Fault::Damaged("the list of rules is cut short or damaged".to_owned());
                return self.rules.push((Err(fault), origin));
            }
            rule => vec![rule],
        };
        let is_name = |item: &Value| item.as_str().and_then(grid_rule).is_some() && !are_kinds;
        if items.iter().all(|item| item.get("rule").is_some() || is_name(item)) {
            self.list_field = self.list_field.or(Some(origin.field));
        }
        for (item, value) in items.iter().enumerate() {
            let origin = Origin { item, ..origin };
            let other_name = value["type"].as_str().or(value["name"].as_str());
            match value.as_str() {
                Some(text) if is_sentence(text) => self.add_prose(text, are_kinds),
                Some(name) => self.add_name(name, are_kinds, origin),
                None if value.get("rule").is_none() && other_name.is_some_and(is_classic) => {}
                None => self.rules.push((Rule::from_json(value).map_err(Fault::from), origin)),
            }
        }
    }

    fn add_name(&mut self, name: &str, is_kind: bool, origin: Origin) {
        let rule = match (grid_rule(name), Rule::from_json(&name.into())) {
            _ if name.is_empty() => return,
            _ if name.ends_with(['+', '-']) => Err(Fault::unknown_rule(name)),
            (Some(rule), _) if !is_kind => Ok(rule.into()),
            (None, Ok(rule)) => Ok(rule),
            _ if is_classic(name) => return,
            _ if is_kind => return self.kinds.push(name.to_owned()),
            (_, Err(RuleError::Malformed { rule, .. })) => {
                Err(Fault::Unsupported(format!("the rule '{rule}', without its cells,")))
            }
            _ => Err(Fault::unknown_rule(name)),
        };
        self.rules.push((rule, origin));
    }
}

/// JSON, or a list as Python prints it. It is `Null` if it is damaged.
fn literal(text: &str) -> Value {
    let parsed = parser::parse(&mut Source::from_text(text)).ok().flatten();
    parsed.filter(|value| value.fault().is_none()).map_or(Value::Null, |value| value.to_serde())
}

/// Without the words that may stand around it: `isDiagonal` and `X-Sudoku` give `diagonal` and `x`.
fn plain_name(name: &str) -> String {
    let key = name.chars().filter(|c| !" -_".contains(*c)).collect::<String>().to_lowercase();
    let key = key.strip_prefix("is").or(key.strip_prefix("has")).unwrap_or(&key);
    key.trim_start_matches("sudoku").trim_end_matches("sudoku").to_owned()
}

fn grid_rule(name: &str) -> Option<GridRule> {
    match plain_name(name).as_str() {
        "x" | "diagonals" => Some(GridRule::Diagonal),
        "hyper" => Some(GridRule::Windoku),
        "disjoint" => Some(GridRule::DisjointGroups),
        other => other.parse().ok(),
    }
}

fn is_rule_name(name: &str) -> bool {
    const LONGEST: usize = 32;
    if name.len() > LONGEST {
        return false;
    }
    let key = plain_name(name);
    key == "x" && name.len() > 1 || RULE_NAMES.split(' ').any(|known| known == key)
}

fn is_sentence(text: &str) -> bool {
    text.split_whitespace().count() >= 4
}

/// Whether a name is that of a classic rule, as "unique rows" is.
fn is_classic(name: &str) -> bool {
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
    is_among(name, &RULE_FIELDS) || is_among(name, &VARIANT_FIELDS)
}

pub fn may_state_rules(name: &str) -> bool {
    let name = name.trim();
    let is_type = || name.len() < 16 && is_among(&name.replace([' ', '-', '_'], ""), &TYPE_FIELDS);
    is_rule_field(name) || NESTED_FIELDS.contains(&name) || is_rule_name(name) || is_type()
}
