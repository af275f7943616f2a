//! The arithmetic of several sums, in words.

use super::Part;
use crate::by_rules::areas::shown_house_total;
use crate::by_rules::bounds::Bound;
use crate::by_rules::capitalised;
use crate::by_rules::equation::Equation;
use crate::by_rules::subject::name;
use crate::by_rules::sum_words::name_marks;
use crate::namer::Namer;
use crate::position::Mark;
use ninefold_core::words::list;

/// `whole` is what the parts add up to, and `open` the same without the digits that are placed.
pub(super) fn reason(
    parts: &[Part],
    [whole, open]: &[Equation; 2],
    placed: &[Mark],
    bound: &Bound,
    n: &Namer,
) -> String {
    let mut lines = Vec::new();
    for (sign, verb) in [(1, "Add"), (2, "Add twice"), (-1, "Subtract"), (-2, "Subtract twice")] {
        // A sum reads best with its cells added, so all may be turned round.
        let is_turned = parts.iter().all(|part| part.times < 0);
        let sign = if is_turned { -sign } else { sign };
        let own: Vec<&Part> = parts.iter().filter(|part| part.times == sign).collect();
        lines.extend((!own.is_empty()).then(|| format!("{verb} {}.", name_parts(&own, n))));
    }
    let mut result = format!("That leaves: {}.", whole.words(n));
    if !placed.is_empty() {
        result += &format!(" With {}, that means {}.", name_marks(placed, "and", n), open.words(n));
    }
    lines.extend([result, capitalised(bound.words(open, n))]);
    lines.join("\n")
}

/// `rows 1 and 2 (2 × 45), and the arrow from r1c1 to r1c3 (r1c2 + r1c3 = r1c1)`.
fn name_parts(parts: &[&Part], n: &Namer) -> String {
    let houses: Vec<_> = parts.iter().filter_map(|part| part.house()).map(|h| n.house(h)).collect();
    let one = shown_house_total(n.geometry);
    let mut names = match houses.len() {
        0 => Vec::new(),
        1 => vec![format!("{} ({one})", houses[0])],
        count => vec![format!("{} ({count} × {one})", list(houses, "and"))],
    };
    for part in parts {
        let Some(rule) = part.rule() else { continue };
        let name = name(&n.geometry.rules.as_slice()[rule]);
        let is_written = n.geometry.rules.as_slice()[rule].meaning().clue().is_some();
        names.push(match is_written && part.equation.is_plain() {
            true => name,
            false => format!("{name} ({})", part.equation.formula(n)),
        });
    }
    list(names, "and")
}
