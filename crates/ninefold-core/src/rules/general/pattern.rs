//! A regular expression over digits.
//!
//! `regex-syntax` parses it. The automaton is built here, since a whole regex engine would take
//! the web page's module over its size limit, and there are only seventeen symbols.

use super::machine::{Machine, Transition};
use crate::rules::prelude::*;
use regex_syntax::ast::{self, Ast, ClassSet, ClassSetItem, RepetitionKind, RepetitionRange};
use std::sync::OnceLock;

/// The digits along a line, written as one text with `A` for 10, match a regular expression as a
/// whole.
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
#[serde(try_from = "Keys", into = "Keys")]
pub struct Pattern {
    text: String,
    /// It is far larger than the text, so it is kept only once the puzzle's limits have allowed it.
    machine: OnceLock<Machine>,
    cells: Vec<Cell>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    pattern: String,
    cells: Vec<Cell>,
}

impl Pattern {
    /// The error names the place of a mistake in the pattern.
    pub fn new(pattern: impl Into<String>, cells: Vec<Cell>) -> Result<Self, RuleError> {
        let keys = Keys { pattern: pattern.into(), cells };
        keys.try_into().map_err(|cause| RuleError::malformed("pattern", cause))
    }

    /// The regular expression.
    pub fn text(&self) -> &str {
        &self.text
    }

    fn machine(&self) -> &Machine {
        self.machine.get_or_init(|| machine_of(&self.text).expect("it was built once before"))
    }

    fn line(&self) -> Vec<Option<Cell>> {
        self.cells.iter().copied().map(Some).collect()
    }
}

impl TryFrom<Keys> for Pattern {
    type Error = String;

    fn try_from(Keys { pattern: text, cells }: Keys) -> Result<Self, String> {
        machine_of(&text).map_err(|(offset, cause)| at_place(&text, offset, &cause))?;
        Ok(Self { text, machine: OnceLock::new(), cells })
    }
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text && self.cells == other.cells
    }
}

impl From<Pattern> for Keys {
    fn from(rule: Pattern) -> Self {
        Self { pattern: rule.text, cells: rule.cells }
    }
}

impl Meaning for Pattern {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        require(!self.cells.is_empty(), "there are no cells")
    }

    fn violations(&self, board: &Board) -> Faults {
        self.machine().violations(board, &self.line())
    }

    fn compile(&self, model: &mut Model) {
        model.spend(self.machine().steps.len());
        self.machine().compile(model, &self.line());
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        super::directed_line(&self.cells)
    }

    fn sentence(&self) -> String {
        format!("The digits along a dashed arrow match the pattern {} as a whole.", self.text)
    }
}

/// A byte offset in the pattern, and what is wrong there.
type Mistake = (usize, String);

/// Bit `d` stands for the digit `d`.
type Digits = u32;

const LARGEST_DIGIT: u32 = Rules::LARGEST_SIDE as u32;
const ANY_DIGIT: Digits = (2 << LARGEST_DIGIT) - 1;

/// This bounds what counted repetitions may unfold to.
const MOST_WORK: usize = 20_000;

fn machine_of(text: &str) -> Result<Machine, Mistake> {
    let mut parser = ast::parse::ParserBuilder::new().ignore_whitespace(true).build();
    let ast = parser.parse(text).map_err(|e| (e.span().start.offset, e.kind().to_string()))?;
    let mut builder = Builder { text, steps: Vec::new(), states: 1, work: 0 };
    let accept = builder.follow(&ast, vec![0])?;
    Ok(Machine::new(vec![0], accept, builder.steps))
}

struct Builder<'a> {
    text: &'a str,
    steps: Vec<Transition>,
    states: u32,
    work: usize,
}

impl Builder<'_> {
    const fn new_state(&mut self) -> u32 {
        self.states += 1;
        self.states - 1
    }

    fn spend(&mut self, work: usize, ast: &Ast) -> Result<(), Mistake> {
        self.work += work;
        match self.work > MOST_WORK {
            true => Err((ast.span().start.offset, "the pattern is too large".into())),
            false => Ok(()),
        }
    }

    /// Adds the steps that match a part after any of some states, and gives those in which it ends.
    fn follow(&mut self, ast: &Ast, before: Vec<u32>) -> Result<Vec<u32>, Mistake> {
        self.spend(1 + before.len(), ast)?;
        let digits = match ast {
            Ast::Empty(_) => return Ok(before),
            Ast::Assertion(anchor) if self.is_outer_anchor(anchor) => return Ok(before),
            Ast::Group(group) => return self.follow(&group.ast, before),
            Ast::Concat(parts) => {
                return parts.asts.iter().try_fold(before, |ends, part| self.follow(part, ends));
            }
            Ast::Alternation(parts) => {
                let mut ends = Vec::new();
                for part in &parts.asts {
                    ends = joined(ends, self.follow(part, before.clone())?);
                }
                return Ok(ends);
            }
            Ast::Repetition(repetition) => return self.repeat(repetition, before),
            Ast::Dot(_) => ANY_DIGIT,
            Ast::Literal(literal) => 1 << digit_of(literal)?,
            Ast::ClassBracketed(class) => digits_of_class(class)?,
            Ast::ClassPerl(class) => digits_of_item(&ClassSetItem::Perl((**class).clone()))?,
            _ => return Err(not_for_digits(ast.span())),
        };
        self.spend(before.len() * digits.count_ones() as usize, ast)?;
        let end = self.new_state();
        for digit in (0..=LARGEST_DIGIT).filter(|digit| digits >> digit & 1 == 1) {
            self.steps.extend(before.iter().map(|&state| Transition(state, Some(digit), end)));
        }
        Ok(vec![end])
    }

    /// A pattern matches the whole line anyway, so `^` and `$` at its ends add nothing.
    fn is_outer_anchor(&self, anchor: &ast::Assertion) -> bool {
        match anchor.kind {
            ast::AssertionKind::StartLine => {
                self.text[..anchor.span.start.offset].trim().is_empty()
            }
            ast::AssertionKind::EndLine => self.text[anchor.span.end.offset..].trim().is_empty(),
            _ => false,
        }
    }

    fn repeat(
        &mut self,
        repetition: &ast::Repetition,
        mut ends: Vec<u32>,
    ) -> Result<Vec<u32>, Mistake> {
        let (least, most) = match repetition.op.kind {
            RepetitionKind::ZeroOrOne => (0, Some(1)),
            RepetitionKind::ZeroOrMore => (0, None),
            RepetitionKind::OneOrMore => (1, None),
            RepetitionKind::Range(RepetitionRange::Exactly(count)) => (count, Some(count)),
            RepetitionKind::Range(RepetitionRange::AtLeast(least)) => (least, None),
            RepetitionKind::Range(RepetitionRange::Bounded(least, most)) => (least, Some(most)),
        };
        for _ in 0..least {
            ends = self.follow(&repetition.ast, ends)?;
        }
        let Some(most) = most else { return self.repeat_freely(&repetition.ast, ends) };
        let mut last = ends.clone();
        for _ in least..most {
            last = self.follow(&repetition.ast, last)?;
            self.spend(ends.len(), &repetition.ast)?;
            ends = joined(ends, last.clone());
        }
        Ok(ends)
    }

    /// The part is built once, from a stand-in. Its first steps are then copied to each state that
    /// it may follow, its own ends among them.
    fn repeat_freely(&mut self, ast: &Ast, before: Vec<u32>) -> Result<Vec<u32>, Mistake> {
        let stand_in = self.new_state();
        let first_own = self.steps.len();
        let mut ends = self.follow(ast, vec![stand_in])?;
        ends.retain(|&state| state != stand_in);
        let ends = joined(before, ends);
        let first_steps: Vec<Transition> =
            self.steps.extract_if(first_own.., |step| step.0 == stand_in).collect();
        self.spend(first_steps.len() * ends.len(), ast)?;
        for Transition(_, digit, target) in first_steps {
            self.steps.extend(ends.iter().map(|&state| Transition(state, digit, target)));
        }
        Ok(ends)
    }
}

fn joined(mut states: Vec<u32>, more: Vec<u32>) -> Vec<u32> {
    states.extend(more);
    states.sort_unstable();
    states.dedup();
    states
}

fn not_for_digits(span: &ast::Span) -> Mistake {
    (span.start.offset, "this has no meaning for a line of digits".into())
}

fn digit_of(literal: &ast::Literal) -> Result<u32, Mistake> {
    let cause = || format!("'{}' is not a digit", literal.c.escape_debug());
    literal.c.to_digit(LARGEST_DIGIT + 1).ok_or_else(|| (literal.span.start.offset, cause()))
}

fn digits_of_class(class: &ast::ClassBracketed) -> Result<Digits, Mistake> {
    let ClassSet::Item(item) = &class.kind else { return Err(not_for_digits(&class.span)) };
    let digits = digits_of_item(item)?;
    Ok(if class.negated { ANY_DIGIT & !digits } else { digits })
}

fn digits_of_item(item: &ClassSetItem) -> Result<Digits, Mistake> {
    const DECIMAL: Digits = (1 << 10) - 1;
    match item {
        ClassSetItem::Literal(literal) => Ok(1 << digit_of(literal)?),
        ClassSetItem::Range(range) => {
            Ok((digit_of(&range.start)?..=digit_of(&range.end)?).map(|digit| 1 << digit).sum())
        }
        ClassSetItem::Perl(class) if class.kind == ast::ClassPerlKind::Digit && !class.negated => {
            Ok(DECIMAL)
        }
        ClassSetItem::Bracketed(class) => digits_of_class(class),
        ClassSetItem::Union(union) => {
            union.items.iter().try_fold(0, |all, item| Ok(all | digits_of_item(item)?))
        }
        _ => Err(not_for_digits(item.span())),
    }
}
