//! Sorting each field by what it states: a rule, a kind of puzzle, prose, data or the solution.

use super::{Origin, Stated};
use crate::format::error::excerpt;
use crate::format::read::beside::{self, Likeness, Part, Standing};
use crate::format::read::names;
use crate::format::read::notation::variant::digit_range::{DigitRange, lists_digits_with_gaps};
use crate::format::read::notation::variant::fault::Fault;
use crate::format::read::notation::variant::iss;
use crate::format::read::notation::variant::rule_names::*;
use crate::format::read::syntax::value;
use crate::rules::{Rule, RuleError};
use serde_json::Value;

impl Stated {
    /// Whether a line such as `variant: diagonal` names a rule.
    pub fn names_rule(name: &str, value: &str) -> bool {
        let value = value.trim_matches([' ', '"', '\'', ',', ';']);
        let is_names = value.len() < 80 && !value.contains(char::is_numeric) || is_on(value);
        if !is_names || !may_state_rules(name) {
            return false;
        }
        let stated = Self::of([(name, value)].into_iter());
        !stated.rules.is_empty() || !stated.kinds.is_empty()
    }

    /// Adds text that stood among the lines of a puzzle, and was taken for a rule there.
    pub fn add_loose(&mut self, name: &str, text: &str, origin: Origin) {
        // A piece of one line may have its name before it.
        let named = text.split_once(['=', ':']).filter(|(name, rest)| {
            let is_list = rest.trim_start().starts_with(['[', '{']);
            let is_name = !name.contains(|c: char| c.is_numeric() || c == '{');
            is_list && is_name && !text.contains('\n')
        });
        let (name, text) = named.map_or((name, text), |(name, rest)| (name.trim(), rest.trim()));
        if Self::names_rule(name, text) || is_rule_field(name) && text.contains("\"rule\"") {
            return self.add_field(name, text.trim_matches([' ', '"', '\'', ',', ';']), origin);
        }
        let is_play = names::is_about_play(name) && !mentions_rule(name);
        let standing = if is_play { Standing::Play } else { Standing::Rule };
        self.add_part(name, beside::value_of(text.trim_end()), origin, standing);
    }

    pub(super) fn add_field(&mut self, name: &str, text: &str, origin: Origin) {
        if text.is_empty() || matches!(text, "[]" | "{}") {
            return;
        }
        let is_list = text.starts_with(['[', '{']);
        if names::is_solution(name) {
            self.add_solution(name, text);
        } else if let Some(digits) = DigitRange::of_field(name, text) {
            self.digits = Some((digits, origin));
        } else if names_other_puzzle(name, text)
            || lets_cages_repeat(name, text)
            || lists_digits_with_gaps(name, text)
        {
            let fault = Fault::Unsupported(excerpt(&format!("{name}: {text}")));
            self.rules.push((Err(fault), origin));
        } else if may_turn_on_grid_rule(name, text) && !is_rule_name(name) {
            self.doubtful_flags += &format!("{name}: {text}\n");
        } else if is_on(text) && !is_rule_name(name) && mentions_rule(name)
            || text.eq_ignore_ascii_case("x") && is_type_field(name)
        {
            self.doubts += &format!("{name}: {text}\n");
        } else if !may_state_rules(name) {
            self.add_data(name, text, origin);
        } else if is_nested_field(name) && text.starts_with('{') {
            for item in beside::value_of(text).items() {
                self.add_field(item.key(), item.to_field().trim(), origin);
            }
        } else if is_rule_field(name) && is_list {
            self.add_list(name, beside::value_of(text), origin);
        } else if is_rule_field(name) {
            self.add_words(text, is_variant_field(name), origin);
            self.add_data(name, text, origin);
        } else if is_rule_name(name) && is_on(text) {
            self.add_name(name, false, origin);
        } else if is_rule_name(name)
            && (is_list || text.contains(char::is_numeric) && text.parse::<f64>().is_err())
        {
            self.add_part(name, beside::value_of(text), origin, Standing::Rule);
        } else if is_rule_name(text) && !is_rule_name(name) && !is_nested_field(name) {
            self.kinds.push(text.to_owned());
        } else {
            self.add_data(name, text, origin);
        }
    }

    /// The field that is called the solution goes before an `answer` or an `output`.
    fn add_solution(&mut self, name: &str, text: &str) {
        let is_claimed = names::claims_solution(name);
        if text.len() >= 16 && self.solution.as_ref().is_none_or(|(_, was)| is_claimed && !was) {
            self.solution = Some((text.to_owned(), is_claimed));
        }
    }

    fn add_data(&mut self, name: &str, text: &str, origin: Origin) {
        if beside::may_be_data(text.as_bytes()) && !names::is_label(name) {
            let is_play = names::is_about_play(name) || text.contains("</answer>");
            let has_numbers = || text.starts_with(['[', '{']) && text.contains(char::is_numeric);
            let standing = match is_play {
                true => Standing::Play,
                false if has_numbers() && mentions_rule(name) => Standing::Suspect,
                false => Standing::Unknown,
            };
            self.add_part(name, beside::value_of(text), origin, standing);
        }
    }

    /// An object with keys of its own is taken key by key.
    fn add_part(&mut self, name: &str, value: value::Value, origin: Origin, standing: Standing) {
        let is_cell = beside::is_cell(&value);
        let is_word = |item: &value::Value| {
            item.text().is_some_and(|own| !beside::may_be_data(own.as_bytes()))
        };
        let is_one_rule = standing == Standing::Rule
            && value.items().iter().all(is_word)
            && value.to_json().contains(|c: char| ('1'..='9').contains(&c));
        let is_given = |item: &value::Value| is_word(item) && item.key().contains(char::is_numeric);
        // So few that nothing but their name tells them from other numbers.
        let are_givens = names::is_about_givens(name)
            && (1..4).contains(&value.items().len())
            && value.items().iter().all(is_given);
        let standing =
            if are_givens && standing == Standing::Unknown { Standing::Suspect } else { standing };
        if !value.is_object() || is_cell || is_one_rule || are_givens || is_one_list(&value) {
            let part = Part { name: name.to_owned(), value, origin, standing };
            self.has_sure_part |=
                standing != Standing::Play && part.likeness(None) == Likeness::Sure;
            return self.parts.push(part);
        }
        for item in value.into_items() {
            let (key, text) = (item.key().to_owned(), item.text().unwrap_or("[]"));
            if may_turn_on_grid_rule(&key, text) {
                self.doubtful_flags += &format!("{key}: {text}\n");
            } else if is_on(text) && is_rule_name(&key) {
                self.doubts += &format!("{key}: {text}\n");
            }
            let is_data = item.text().is_none_or(|text| beside::may_be_data(text.as_bytes()));
            let standing = match standing {
                _ if names::is_about_play(&key) => Standing::Play,
                Standing::Unknown if is_rule_name(&key) && !item.items().is_empty() => {
                    Standing::Rule
                }
                other => other,
            };
            if is_data
                && item.to_json() != "[]"
                && !names::is_solution(&key)
                && !names::is_label(&key)
            {
                self.add_part(&key, item, origin, standing);
            }
        }
    }

    /// Names with commas between them, or else sentences.
    fn add_words(&mut self, text: &str, are_kinds: bool, origin: Origin) {
        let names = || text.split([',', ';', '+']).map(str::trim);
        let is_name = |name: &str| is_rule_name(name) || name.eq_ignore_ascii_case("x");
        if iss::starts_chain(text) {
            let fault = Fault::Unsupported("ISS's text in a field beside the puzzle".to_owned());
            self.rules.push((Err(fault), origin));
        } else if names().any(is_name) && names().all(|name| !is_sentence(name)) {
            names().for_each(|name| self.add_name(name, are_kinds, origin));
        } else if text.contains(' ') || !is_classic(text) {
            self.add_prose(text, are_kinds);
        }
    }

    /// A `variant` that we do not know may be a level or a size.
    fn add_prose(&mut self, text: &str, is_kind: bool) {
        if !is_kind {
            self.has_prose = true;
            self.prose.extend([text, "\n"]);
        } else if !is_classic(text) {
            self.doubts += &format!("variant: {text}\n");
        }
    }

    fn add_list(&mut self, field: &str, list: value::Value, origin: Origin) {
        let are_kinds = is_variant_field(field);
        if list.text().is_some_and(|text| text != "{}") {
            let fault = Fault::Damaged("the list of rules is cut short or damaged".to_owned());
            return self.rules.push((Err(fault), origin));
        }
        if let Some(key) = list.repeated_key() {
            let fault = Fault::Damaged(format!("a rule has the key {} twice", excerpt(key)));
            return self.rules.push((Err(fault), origin));
        }
        if list.is_object() && list.get("rule").is_none() {
            for item in list.into_items() {
                let name = item.key().to_owned();
                match item.to_serde() {
                    // YAML's bare key becomes a null, but so does a rule that is off.
                    Value::Null if !is_classic(&name) => self.doubts += &format!("{name}\n"),
                    Value::Null | Value::Bool(false) => {}
                    Value::Array(list) if list.is_empty() => {}
                    Value::Bool(true) => self.add_name(&name, are_kinds, origin),
                    _ if is_classic(&name) => {}
                    _ if item.text().is_none() => {
                        self.add_part(&name, item, origin, Standing::Rule)
                    }
                    _ => self.rules.push((Err(Fault::unknown_rule(&name)), origin)),
                }
            }
            return;
        }
        let items = match list.to_serde() {
            Value::Array(items) => items,
            rule => vec![rule],
        };
        // Another program's list of cages.
        let part = Part::unnamed(list.clone());
        if items.iter().all(|item| item.get("rule").is_none())
            && beside::shape_of(&[part]).is_some()
        {
            return self.add_part(field, list, origin, Standing::Rule);
        }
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
                None => self.rules.push((Rule::from_json(value).map_err(fault_of_rule), origin)),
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

/// We may well have a rule that another program states in a layout of its own.
fn fault_of_rule(error: RuleError) -> Fault {
    match error {
        RuleError::Unknown(name) if is_rule_name(&name) => {
            let aside = Fault::like_ours(&name);
            Fault::Unsupported(format!("the rule {}{aside}, in this layout,", excerpt(&name)))
        }
        other => other.into(),
    }
}

/// Whether a field such as `allowRepeats` is on.
fn lets_cages_repeat(name: &str, text: &str) -> bool {
    let field = || beside::value_of(text).with_key(name);
    text.len() <= "false".len()
        && ["allow", "cage"].iter().any(|word| name.to_lowercase().contains(word))
        && beside::may_allow_repeats(&field())
}

fn is_sentence(text: &str) -> bool {
    text.split_whitespace().count() >= 4
}

/// `"x": 1` is likelier a coordinate.
fn may_turn_on_grid_rule(flag: &str, value: &str) -> bool {
    is_on(value) && hints_at_grid_rule(flag) && (flag.len() > 2 || !value.starts_with('1'))
}

fn is_on(value: &str) -> bool {
    ["true", "yes", "on", "1", "1.0", "both"].iter().any(|word| value.eq_ignore_ascii_case(word))
}

/// Whether an object's items are alike, as cages or sums by their labels are. Otherwise each of its
/// keys stands for something of its own.
fn is_one_list(object: &value::Value) -> bool {
    let items = object.items();
    let has_label =
        |item: &value::Value| item.key().len() <= 2 || item.key().contains(char::is_numeric);
    let has_cells = |item: &value::Value| item.items().len() <= 16 && item.text().is_none();
    let are_alike =
        items.iter().all(|item| has_cells(item) && item.is_object() == items[0].is_object());
    items.len() >= 4
        && (items.iter().all(has_label)
            || are_alike && beside::shape_of(&[Part::unnamed(object.clone())]).is_some())
}
