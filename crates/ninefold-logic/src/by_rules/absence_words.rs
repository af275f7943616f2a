//! Why a variant's rules keep digits out of cells, given only the digits that are placed.

use super::absences::{Absences, Cause, culprits, forbids};
use super::book::RuleBook;
use super::subject::{Source, introduction, letter_of, name};
use super::sum_words::{name_marks, needs_of};
use super::{capitalised, sandwich_words};
use crate::namer::Namer;
use crate::position::{Mark, Position, digits_by_cell, has_one};
use ninefold_core::grid::Cell;
use ninefold_core::rules::Rule;

impl Absences {
    /// Sentences to put before a step's reason, each followed by a space.
    pub fn tell(&self, n: &Namer) -> String {
        let Some(position) = n.before else { return String::new() };
        let mut text = String::new();
        // Rules of one kind keep a digit out of their cells for one reason.
        let mut shared: Vec<(String, Vec<Mark>)> = Vec::new();
        let mut meanings = String::new();
        for (cause, marks) in &self.causes {
            n.told.iter().for_each(|told| told.settle(marks));
            if let Some(start) = self.by_its_kind(position, *cause, marks, n) {
                meanings += &meaning_if_new(&n.geometry.rules.as_stated()[cause.rule], n);
                match shared.iter_mut().find(|(known, _)| *known == start) {
                    Some((_, all)) => all.extend(marks),
                    None => shared.push((start, marks.clone())),
                }
            } else if !is_told_cage(position, cause.rule, n) {
                let sentence = self.sentence(position, *cause, marks, n);
                // One that tells all that a placed digit asks of a cell may have been said.
                if cause.partner.is_none() || n.is_new(&sentence) {
                    text += &sentence;
                    text.push(' ');
                }
            }
        }
        text += &meanings;
        for (start, marks) in shared {
            text += &format!("{start} {}. ", cells_of(&marks, n));
        }
        text
    }

    /// A sentence up to its cells, for digits that a rule keeps out even of an empty grid.
    fn by_its_kind(
        &self,
        position: &Position,
        cause: Cause,
        marks: &[Mark],
        n: &Namer,
    ) -> Option<String> {
        if cause.partner.is_some() || self.would_tell_the_secret(n) {
            return None;
        }
        let digits = digits_of(marks);
        let [is, has, it] =
            if has_one(digits) { ["is", "has", "it"] } else { ["are", "have", "them"] };
        let digits = named(digits, n);
        let excess = || excess(position, cause.rule, marks);
        let needs_no_digit = || culprits(position, cause.rule, marks).is_empty();
        let rule = &n.geometry.rules.as_stated()[cause.rule];
        let reason = match rule {
            Rule::GreaterThan(sign) => {
                let side =
                    if sign.cells[0] == n.cell(marks[0].cell) { "larger" } else { "smaller" };
                format!("{digits} {is} {} for the {side} side of a sign", excess()?)
            }
            Rule::BlackDot(dot) if dot.ratio == 2 => {
                format!("A black dot needs a half or a double, and {digits} {has} neither")
            }
            Rule::Xv(mark) if mark.sum == 5 => {
                format!("{digits} {is} {} for a V's sum of 5", excess()?)
            }
            Rule::Whisper(line) if needs_no_digit() => {
                let gap = line.difference;
                format!("A whisper line needs a digit {gap} or more away, and {digits} {has} none")
            }
            Rule::Lockout(line)
                if marks.iter().all(|mark| is_inner(&line.cells, n.cell(mark.cell)))
                    && needs_no_digit() =>
            {
                return Some(format!("Any two ends of a lockout line lock {digits} out of"));
            }
            Rule::Maximum(_) | Rule::Minimum(_) | Rule::Between(_) if needs_no_digit() => {
                return Some(format!("By {}, {digits} {is} {} for", rule.title(), excess()?));
            }
            Rule::Odd(_) | Rule::Even(_) => {
                return Some(capitalised(format!("{} keeps {digits} out of", rule.title())));
            }
            _ => return None,
        };
        Some(format!("{reason}, which keeps {it} out of"))
    }

    /// Whether so many digits of a cell are ruled out that naming them would all but name its own.
    fn would_tell_the_secret(&self, n: &Namer) -> bool {
        let ruled_out: usize = self.causes.iter().map(|(_, marks)| marks.len()).sum();
        self.is_of_a_cell && n.secret.is_some() && ruled_out + 2 >= n.geometry.side
    }

    fn sentence(&self, position: &Position, cause: Cause, marks: &[Mark], n: &Namer) -> String {
        let rule = &n.geometry.rules.as_stated()[cause.rule];
        let digits = digits_of(marks);
        let cell = n.cell(marks[0].cell);
        let is_veiled = self.would_tell_the_secret(n);
        let named = named(digits, n);
        let cells = cells_of(marks, n);
        let rules_out = match is_veiled {
            true => format!("leaves few digits for {cell}"),
            false => format!("keeps {named} out of {cells}"),
        };
        if let Some(partner) = cause.partner {
            let placed =
                format!("the {} in {}", n.unveiled().digit(partner.digit), n.cell(partner.cell));
            if matches!(rule, Rule::Palindrome(_) | Rule::Clones(_)) && self.is_of_a_cell {
                return format!(
                    "{}, {cell} has the digit of {}.",
                    bond(rule),
                    n.cell(partner.cell)
                );
            }
            if let Some(demand) = demand(rule, cell, &placed).filter(|_| self.is_of_a_cell) {
                return format!("{}, {cell} {demand}.", bond(rule));
            }
            // A knight's move keeps out the digit that it starts from, so its cell would tell the secret.
            let is_the_secret = Namer::has_secret(&named) && partner.digit == marks[0].digit;
            let placed = if is_the_secret { format!("a {named} on the board") } else { placed };
            return format!("{}{}, {placed} {rules_out}.", meaning_if_new(rule, n), bond(rule));
        }
        let n_plain = &n.unveiled();
        let has_them = |cells: &[Cell]| {
            let placed = cells.iter().filter_map(|&cell| position.grid.get(cell));
            digits & !placed.fold(0, |all, digit| all | 1 << digit.index()) == 0
        };
        // To say that a cage has the secret digit would let it be looked up.
        let has_secret = n.goal.is_some_and(|goal| digits >> goal.digit & 1 == 1);
        match rule {
            Rule::Cage(cage) if !cage.repeats && !has_secret && has_them(&cage.cells) => {
                let has = n.digits(digits, "and");
                capitalised(format!("{} has {has} already, which {rules_out}.", name(rule)))
            }
            Rule::Cage(cage) if !cage.repeats => {
                let needs = needs_of(&position.grid, &cage.cells, cage.sum, 0, n_plain);
                let effect = if is_veiled && self.causes.len() == 1 {
                    format!("keeps every other digit out of {cell}")
                } else {
                    rules_out
                };
                capitalised(format!("{} {needs}, which {effect}.", name(rule)))
            }
            Rule::Thermometer(_) => {
                let culprits = culprits(position, cause.rule, marks);
                let around = match culprits.is_empty() {
                    true => String::new(),
                    false => format!(" around {}", name_marks(&culprits, "and", n_plain)),
                };
                capitalised(format!(
                    "{} needs room to rise{around}, which {rules_out}.",
                    name(rule)
                ))
            }
            Rule::Sandwich(clue) => {
                let needs = sandwich_words::needs(&position.grid, clue, marks, n_plain);
                capitalised(format!("{} {needs} {rules_out}.", name(rule)))
            }
            Rule::Odd(_) | Rule::Even(_) | Rule::AllowedDigits(_) => {
                capitalised(format!("{} {rules_out}.", rule.title()))
            }
            _ => {
                let (statement, subject) = lead_of(position, cause.rule, marks, n_plain);
                match excess(position, cause.rule, marks).filter(|_| subject == THAT) {
                    _ if is_veiled => {
                        format!("{statement} {subject} {rules_out}: try each one there.")
                    }
                    Some(excess) => {
                        let verb = if has_one(digits) { "is" } else { "are" };
                        format!(
                            "{statement} However it is completed, {named} {verb} {excess} for {cells}."
                        )
                    }
                    None => format!("{statement} {subject} {rules_out}."),
                }
            }
        }
    }
}

/// What a rule asks, and a space, unless that was said or its name tells it.
fn meaning_if_new(rule: &Rule, n: &Namer) -> String {
    let needs_words = matches!(rule, Rule::Lockout(_) | Rule::Between(_) | Rule::Indexing(_))
        || matches!(rule, Rule::Maximum(_) | Rule::Minimum(_));
    if needs_words && n.is_new(&rule.sentence()) { rule.sentence() + " " } else { String::new() }
}

fn is_inner(line: &[Cell], cell: Cell) -> bool {
    line.first() != Some(&cell) && line.last() != Some(&cell)
}

fn cells_of(marks: &[Mark], n: &Namer) -> String {
    n.cells(digits_by_cell(marks).into_iter().map(|(cell, _)| cell))
}

fn digits_of(marks: &[Mark]) -> u32 {
    marks.iter().fold(0, |all, mark| all | 1 << mark.digit)
}

/// Among other digits, the one that a hint leads to is not given away.
fn named(digits: u32, n: &Namer) -> String {
    if has_one(digits) { n.veiled() } else { n.unveiled() }.all_of(digits)
}

/// `too large` or `too small`, if each of these digits is beyond all that the rule allows its cell.
fn excess(position: &Position, rule: usize, marks: &[Mark]) -> Option<&'static str> {
    let geometry = position.geometry;
    let are_forbidden = |cell: usize, mut digits: std::ops::Range<usize>| {
        digits.all(|digit| forbids(geometry, rule, &position.grid, Mark { cell, digit }))
    };
    if marks.iter().all(|mark| are_forbidden(mark.cell, mark.digit..geometry.side)) {
        return Some("too large");
    }
    marks.iter().all(|mark| are_forbidden(mark.cell, 0..mark.digit + 1)).then_some("too small")
}

/// Whether a rule is a cage whose combinations, as it now stands, an earlier step has gone through.
fn is_told_cage(position: &Position, rule: usize, n: &Namer) -> bool {
    let Rule::Cage(cage) = &n.geometry.rules.as_stated()[rule] else { return false };
    let empty_cells = cage.cells.iter().filter(|&&cell| position.grid.get(cell).is_none()).count();
    !cage.repeats && !n.is_first_look_at(rule, empty_cells)
}

/// How a rule joins a placed digit to a cell.
fn bond(rule: &Rule) -> String {
    match rule {
        Rule::WhiteDot(_) => "Across the white dot".into(),
        Rule::BlackDot(_) => "Across the black dot".into(),
        Rule::NegativeKropki(_) => "With no dot between".into(),
        Rule::NegativeXv(_) => "With no X or V between".into(),
        Rule::Xv(mark) => format!("Across the {}", letter_of(mark.sum)),
        Rule::GreaterThan(_) => "Across the sign".into(),
        _ => format!("By {}", rule.title()),
    }
}

/// What a mark asks of a cell beside a placed digit, if that is quickly said.
fn demand(rule: &Rule, cell: Cell, placed: &str) -> Option<String> {
    Some(match rule {
        Rule::WhiteDot(dot) => format!("differs by {} from {placed}", dot.difference),
        Rule::BlackDot(dot) if dot.ratio == 2 => format!("is half or twice {placed}"),
        Rule::Xv(mark) => format!("adds up to {} with {placed}", mark.sum),
        Rule::GreaterThan(sign) if sign.cells[0] == cell => format!("is larger than {placed}"),
        Rule::GreaterThan(_) => format!("is smaller than {placed}"),
        Rule::Whisper(line) => format!("differs by {} or more from {placed}", line.difference),
        Rule::NonConsecutive(_) => format!("does not differ by 1 from {placed}"),
        Rule::NegativeKropki(rule) if *rule == Default::default() => {
            format!("is not 1 away from {placed}, nor half or twice that")
        }
        Rule::NegativeXv(rule) if *rule == Default::default() => {
            format!("does not make 5 or 10 with {placed}")
        }
        Rule::NegativeKropki(_) | Rule::NegativeXv(_) => {
            format!("is no digit that would take a mark beside {placed}")
        }
        _ => return None,
    })
}

const THAT: &str = "That";

/// What a rule asks, and the subject of the next sentence, with any placed digits that count.
fn lead_of(position: &Position, rule: usize, marks: &[Mark], n: &Namer) -> (String, String) {
    /// A longer list is harder to read than the board.
    const MOST_NAMED: usize = 4;
    let stated = &n.geometry.rules.as_stated()[rule];
    let subjects = RuleBook::of(position.geometry).subjects(position);
    let mut of_rule =
        subjects.iter().filter(|own| matches!(own.source, Source::Rule(r) if r == rule));
    let subject = of_rule.find(|subject| subject.open.contains(&marks[0].cell));
    // The arithmetic of a sum has its digits already.
    if let Some(sum) = subject.filter(|own| own.whole.is_some()) {
        let statement = match n.is_first_look_at(rule, sum.open.len()) {
            true => sum.statement(&Namer { told: None, ..*n }),
            false => format!("Take {} again.", name(stated)),
        };
        return (statement, THAT.into());
    }
    let culprits = culprits(position, rule, marks);
    let subject = match culprits.len() {
        0 => THAT.into(),
        1..=MOST_NAMED => format!("With {}, that", name_marks(&culprits, "and", n)),
        _ => "With the digits that are placed, that".into(),
    };
    (introduction(stated, n), subject)
}
