//! Telling a rule in words alone, for where it is not drawn.

use crate::rules::prelude::*;
use crate::words::list;

/// A rule with all its places.
pub(in crate::rules) fn description(rule: &Rule, rules: &Rules) -> String {
    let members = || rule.members().iter().map(|member| description(member, rules));
    match rule.plain() {
        Rule::AnyOf(_) => format!("either {}", members().collect::<Vec<_>>().join(", or ")),
        Rule::AllOf(_) => format!("all of [{}]", list(members(), "and")),
        Rule::Formula(formula) if formula.names_its_cells() => formula.text().to_owned(),
        plain => {
            let text = match plain {
                Rule::Formula(formula) => format!(" {}", formula.text()),
                Rule::Pattern(pattern) => format!(" {}", pattern.text()),
                _ => String::new(),
            };
            match plain.meaning().listing(rules).join("; ") {
                places if places.is_empty() => plain.title(),
                places => format!("{}{text} ({places})", plain.title()),
            }
        }
    }
}

/// What the kinds of rule among these ask, each once. A formula or a pattern speaks for itself.
pub(super) fn meanings(members: &[Rule], sentences: &mut Vec<String>) {
    for member in members {
        match member {
            Rule::AnyOf(_) | Rule::AllOf(_) => meanings(member.members(), sentences),
            Rule::Formula(_) | Rule::Pattern(_) => {}
            _ if sentences.contains(&member.sentence()) => {}
            _ => sentences.push(member.sentence()),
        }
    }
}
