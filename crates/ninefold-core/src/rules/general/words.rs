//! Telling a rule in words alone, for where it is not drawn.

use crate::rules::Styled;
use crate::rules::prelude::*;
use crate::words::list;

/// A rule with all its places.
pub(in crate::rules) fn description(rule: &Rule, rules: &Rules) -> String {
    let members = || rule.members().iter().map(|member| description(member, rules));
    if let Rule::Styled(Styled { sentence: Some(own), .. }) = rule {
        return format!("\"{own}\" ({})", listing::names(&rule.cells()));
    }
    match rule.plain() {
        Rule::AnyOf(_) => format!("either {}", members().collect::<Vec<_>>().join(", or ")),
        Rule::AllOf(_) => format!("all of [{}]", list(members(), "and")),
        Rule::Odd(mark) => format!("{} is odd", mark.cell),
        Rule::Even(mark) => format!("{} is even", mark.cell),
        Rule::AllowedDigits(mark) => format!("{} is {}", mark.cell, list(&mark.digits, "or")),
        Rule::GreaterThan(sign) => format!("{} > {}", sign.cells[0], sign.cells[1]),
        Rule::Formula(formula) if formula.names_its_cells() => formula.text().to_owned(),
        plain => {
            let text = match plain {
                Rule::Formula(formula) => format!(" {}", formula.text()),
                Rule::Pattern(pattern) => format!(" {}", pattern.text()),
                _ => String::new(),
            };
            let places = plain.meaning().listing(rules).join("; ");
            // The title has the clue already.
            let clue = plain.meaning().clue().map(|clue| format!("{clue}: ")).unwrap_or_default();
            match places.trim_start_matches(&clue) {
                "" => plain.title(),
                places => format!("{}{text} ({places})", plain.title()),
            }
        }
    }
}

/// What the kinds of rule among these ask, each once. Some are told in full by their description.
pub(super) fn meanings(members: &[Rule], sentences: &mut Vec<String>) {
    for member in members {
        match member {
            Rule::Styled(Styled { sentence: Some(_), .. }) => {}
            Rule::AnyOf(_) | Rule::AllOf(_) => meanings(member.members(), sentences),
            Rule::Formula(_) | Rule::Pattern(_) | Rule::GreaterThan(_) => {}
            Rule::Odd(_) | Rule::Even(_) | Rule::AllowedDigits(_) => {}
            _ if sentences.contains(&member.sentence()) => {}
            _ => sentences.push(member.sentence()),
        }
    }
}
