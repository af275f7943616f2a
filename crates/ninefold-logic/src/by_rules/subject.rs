//! A clue as it stands in a position, with where it comes from.

use super::areas::Derivation;
use super::clue::Clue;
use super::equation::Equation;
use super::sum_words::name_marks;
use super::{Few, absences, capitalised};
use crate::finding::Finding;
use crate::geometry::Geometry;
use crate::namer::Namer;
use crate::position::{Mark, Position, Unit, has_one};
use crate::{Role, Technique};
use ninefold_core::grid::House;
use ninefold_core::rules::{Rule, Styled};
use ninefold_core::words::list;
use std::rc::Rc;

pub(super) enum Source {
    /// The rule with this index.
    Rule(usize),
    /// The rule of 45.
    Area(Derivation),
}

pub(super) struct Subject {
    pub source: Source,
    /// If it is a sum, the sum with its filled cells too.
    pub whole: Option<Equation>,
    pub placed: Few<Mark>,
    /// Its empty cells.
    pub open: Few<usize>,
    pub clue: Rc<Clue>,
}

impl Subject {
    pub fn of_whole(position: &Position, rule: usize, clue: Rc<Clue>) -> Self {
        let cells = clue.cells.iter().copied();
        let mark = |cell| Some(Mark { cell, digit: position.placed(cell)? });
        let placed = cells.clone().filter_map(mark).collect();
        let open = cells.filter(|&cell| position.placed(cell).is_none()).collect();
        Self { source: Source::Rule(rule), whole: None, placed, open, clue }
    }

    /// Whether a position has just the digits in its cells that it was made with.
    pub fn stands_in(&self, position: &Position) -> bool {
        self.open.iter().all(|&cell| position.placed(cell).is_none())
            && self.placed.iter().all(|mark| position.placed(mark.cell) == Some(mark.digit))
    }

    pub fn rule<'a>(&self, geometry: &'a Geometry) -> Option<&'a Rule> {
        match self.source {
            Source::Rule(index) => geometry.rules.as_slice().get(index),
            Source::Area(_) => None,
        }
    }

    /// The digits that are placed in the clue's own cells. A sum's clue has none.
    pub fn digits_in_clue(&self) -> u32 {
        let own = self.placed.iter().filter(|_| self.whole.is_none());
        own.fold(0, |all, mark| all | 1 << mark.digit)
    }

    /// A finding that rests on all its candidates. `reason` follows its [statement](Self::statement).
    pub fn finding(
        self: &Rc<Self>,
        position: &Position,
        technique: Technique,
        tenths: usize,
        reason: impl Fn(&Self, &Namer) -> String + 'static,
    ) -> Finding {
        let own = self.clone();
        let words = move |n: &Namer| {
            let veiled = n.veiled();
            let in_reason = if own.settles_the_goal(n) { &veiled } else { n };
            let rule = if let Source::Rule(rule) = own.source { Some(rule) } else { None };
            let absences = absences::tell_about(&own.clue, rule, n);
            format!("{absences}{} {}", own.statement(n), reason(&own, in_reason))
        };
        self.support(position, Finding::new(technique, tenths, words))
    }

    /// Whether it leaves one digit in the cell that a hint leads to.
    fn settles_the_goal(&self, n: &Namer) -> bool {
        let Some((goal, before)) = n.goal.zip(n.before) else { return false };
        let place = self.clue.cells.iter().position(|&cell| cell == goal.cell);
        place.is_some_and(|place| has_one(self.clue.fit(before).kept[place]))
    }

    /// Adds its source and its candidates to a finding's evidence.
    pub fn support(&self, position: &Position, finding: Finding) -> Finding {
        if position.is_unseen {
            return finding;
        }
        let earlier = finding.pattern.len();
        let mut finding = finding.resting_on(position, self.open.iter().copied().map(Unit::Cell));
        finding.sets.push((Role::Rule, finding.pattern[earlier..].to_vec()));
        self.cite(finding)
    }

    /// Adds its source to a finding's evidence.
    pub fn cite(&self, finding: Finding) -> Finding {
        match &self.source {
            Source::Rule(rule) => finding.by_rules([*rule]),
            Source::Area(derivation) => finding
                .in_houses(derivation.houses.iter().copied())
                .by_rules(derivation.cages.iter().map(|&(rule, _)| rule)),
        }
    }

    /// Sentences that end with what its empty cells must obey. They stop short of the digit of a
    /// last empty cell, which a hint may have to keep back.
    pub fn statement(&self, n: &Namer) -> String {
        let (Some(whole), Some(open)) = (&self.whole, &self.clue.equation) else {
            return match self.source {
                Source::Rule(index) => introduction(&n.geometry.rules.as_stated()[index], n),
                Source::Area(_) => String::new(),
            };
        };
        let start = match &self.source {
            Source::Area(derivation) => match derivation.words(n) {
                words if n.is_new(&words) => words,
                _ => format!("As above, {}.", whole.words(n)),
            },
            Source::Rule(index) => {
                n.is_first_look_at(*index, self.open.len());
                let rule = &n.geometry.rules.as_stated()[*index];
                let is_new = match rule {
                    Rule::Arrow(_) => n.is_new(&whole.words(n)),
                    Rule::Xv(mark) => n.is_new(letter_of(mark.sum)) || !matches!(mark.sum, 5 | 10),
                    _ => true,
                };
                // A last cell is worked out from the sum, so that must be at hand.
                match is_new || self.open.len() == 1 {
                    true => sum_of_rule(rule, whole, n),
                    false => format!("Take {}.", name(rule)),
                }
            }
        };
        if self.placed.is_empty() {
            return start;
        }
        let placed = name_marks(&self.placed, "and", n);
        match self.open[..] {
            [last] if whole.is_plain() => {
                let total = whole.shown_total(n);
                let rest = format!("{total} − {}", total - open.shown_total(n));
                format!("{start} With {placed}, that leaves {rest} for {}.", n.cell(last))
            }
            [last] => format!("{start} With {placed}, only {} is still unknown.", n.cell(last)),
            _ => format!("{start} With {placed}, that means {}.", open.words(n)),
        }
    }
}

/// Enough to find a rule on the board: `the cage of 15 at r1c1`.
pub(super) fn name(rule: &Rule) -> String {
    let title = rule.title();
    let cells = rule.cells();
    match (rule, &cells[..]) {
        (_, []) => title,
        (Rule::Xv(mark), [first, second]) if matches!(mark.sum, 5 | 10) => {
            format!("the {} at {first} and {second}", letter_of(mark.sum))
        }
        (Rule::Sandwich(_) | Rule::XSum(_) | Rule::Skyscraper(_), [first, second, ..]) => {
            let is_row = first.row() == second.row();
            let line = if is_row { House::Row(first.row()) } else { House::Column(first.column()) };
            // The two ends of a line may have a clue each.
            let side = match (is_row, first < second) {
                _ if matches!(rule, Rule::Sandwich(_)) => "for",
                (true, true) => "left of",
                (true, false) => "right of",
                (false, true) => "above",
                (false, false) => "below",
            };
            format!("{title} {side} {line}")
        }
        (Rule::Cage(_) | Rule::Quadruple(_), [first, ..]) => {
            format!("{title} at {}", cells.iter().fold(*first, |a, &b| a.min(b)))
        }
        (_, [only]) => format!("{title} at {only}"),
        (_, [first, second]) => format!("{title} at {first} and {second}"),
        (_, [first, .., last]) => format!("{title} from {first} to {last}"),
    }
}

/// What the mark between two cells with this sum is called.
pub(super) const fn letter_of(sum: u32) -> &'static str {
    match sum {
        5 => "V",
        10 => "X",
        _ => "mark",
    }
}

/// What starts the first sentence about a greater-than sign. Later ones need no such start.
pub(super) fn by_the_sign(sign: &Rule, n: &Namer) -> &'static str {
    if n.is_new(&sign.sentence()) { "By the sign between them, " } else { "" }
}

fn sum_of_rule(rule: &Rule, whole: &Equation, n: &Namer) -> String {
    let total = whole.shown_total(n);
    let cells = n.cells(whole.cells());
    match rule {
        Rule::Cage(_) if whole.terms.len() == 1 && whole.is_plain() => {
            format!("The cage at {cells} has one cell, which holds the cage's sum.")
        }
        Rule::Cage(_) if whole.is_plain() => format!("The cage at {cells} adds up to {total}."),
        Rule::Styled(Styled { sentence: Some(own), .. }) => format!("{own} So {}.", whole.words(n)),
        Rule::Styled(styled) => sum_of_rule(&styled.rule, whole, n),
        Rule::LittleKiller(_) => format!("By a little killer clue, {}.", whole.words(n)),
        Rule::Xv(mark) => {
            format!("By the {} between them, {}.", letter_of(mark.sum), whole.words(n))
        }
        _ => format!("{} says that {}.", capitalised(name(rule)), whole.words(n)),
    }
}

/// The same as each one's [`introduction`], but those that are only pointed at share a sentence.
pub(super) fn introductions(rules: &[usize], n: &Namer) -> String {
    let (mut sentences, mut names) = (Vec::new(), Vec::new());
    for rule in rules.iter().map(|&rule| &n.geometry.rules.as_stated()[rule]) {
        let (words, name) = (introduction(rule, n), name(rule));
        match words.strip_suffix(&format!("Take {name}.")) {
            Some(meaning) => {
                sentences.push(meaning.trim_end().to_owned());
                names.push(name);
            }
            None => sentences.push(words),
        }
    }
    sentences.retain(|sentence| !sentence.is_empty());
    if let Some(last) = names.pop() {
        // A name may have an "and" of its own, so the comma is needed even between two.
        let others: String = names.iter().map(|name| format!("{name}, ")).collect();
        let and = if others.is_empty() { "" } else { "and " };
        sentences.push(format!("Take {others}{and}{last}."));
    }
    sentences.join(" ")
}

/// One sentence that names a rule, and says what it asks if no earlier step has.
pub(super) fn introduction(rule: &Rule, n: &Namer) -> String {
    const ANY_ARROW: &str = "a dashed arrow";
    let n = &n.unveiled();
    let name = name(rule);
    let side = n.geometry.side;
    let cells = rule.cells();
    let is_ours = !matches!(rule, Rule::Styled(styled) if styled.sentence.is_some());
    // The name of these does not tell all that they ask.
    let needs_words =
        matches!(rule.plain(), Rule::GreaterThan(_) | Rule::AnyOf(_) | Rule::Repeated(_));
    // Each of these has its own digits.
    let meaning =
        if matches!(rule.plain(), Rule::Quadruple(_)) { name.clone() } else { rule.sentence() };
    if !needs_words && !n.is_new(&meaning) {
        return match rule {
            Rule::NegativeKropki(_) => "Take the neighbours that have no dot.".to_owned(),
            Rule::NegativeXv(_) => "Take the neighbours that have no X or V.".to_owned(),
            _ => format!("Take {name}."),
        };
    }
    match rule {
        Rule::Thermometer(line) if line.slow => format!("Digits never fall along {name}."),
        Rule::Thermometer(_) => format!("Digits rise along {name}."),
        Rule::Whisper(line) => {
            format!("Neighbours on {name} differ by {} or more.", line.difference)
        }
        Rule::Renban(_) => format!("The digits on {name} are consecutive, in any order."),
        Rule::Nabner(_) => format!("No two digits on {name} are equal or consecutive."),
        Rule::Palindrome(_) => format!("{} reads the same from either end.", capitalised(name)),
        Rule::Between(_) => format!("The digits on {name} lie between those at its ends."),
        Rule::Entropic(_) => {
            format!("Any three cells in a row on {name} hold a low, a middle and a high digit.")
        }
        Rule::Sandwich(clue) => {
            let filling = format!("the digits between {} and {}", n.digit(0), n.digit(side - 1));
            format!("By {name}, {filling} add up to {}.", clue.sum)
        }
        Rule::XSum(clue) => {
            let (first, sum) = (cells[0], clue.sum);
            format!("By {name}, {first} tells how many cells, itself first, add up to {sum}.")
        }
        Rule::Skyscraper(clue) => {
            let seen = format!("exactly {} of the digits from {} on", clue.count, cells[0]);
            format!("By {name}, {seen} must be larger than all before them.")
        }
        Rule::Quadruple(clue) => {
            let first = n.geometry.shape.first_digit();
            let digits = clue.digits.iter().map(|&digit| n.digit((digit - first) as usize));
            let digits = list(digits, "and");
            format!("By the circle where they meet, {} include {digits}.", list(cells, "and"))
        }
        Rule::GreaterThan(_) => {
            format!("{}{} is larger than {}.", by_the_sign(rule, n), cells[0], cells[1])
        }
        Rule::WhiteDot(dot) => {
            let cells = list(cells, "and");
            format!("By the white dot between them, {cells} differ by {}.", dot.difference)
        }
        Rule::BlackDot(dot) => {
            let times =
                if dot.ratio == 2 { "twice".into() } else { format!("{} times", dot.ratio) };
            let cells = list(cells, "and");
            format!("By the black dot between them, one of {cells} is {times} the other.")
        }
        Rule::AnyOf(_) | Rule::Repeated(_) => {
            let parts = rule.meaning().listing(&n.geometry.rules).concat();
            format!("{} Take {parts}.", rule.sentence())
        }
        _ if cells.is_empty() => rule.sentence(),
        // Other dashed arrows may obey other rules.
        _ if is_ours && rule.sentence().contains(ANY_ARROW) => {
            format!("Take {name}. {}", rule.sentence().replacen(ANY_ARROW, "this dashed arrow", 1))
        }
        _ => format!("{} Take {name}.", rule.sentence()),
    }
}
