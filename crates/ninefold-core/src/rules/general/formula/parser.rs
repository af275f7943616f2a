//! From a formula's text to its tree.
//!
//! The language is our own because the compiler works on a tree that is partly filled in, and a
//! setter needs the place of a mistake. The small libraries give neither. A function here reads one
//! level of precedence, from `||` down.

use super::lexer::{Mistake, Token, tokens};
use super::term::{Binary, Name, Term, Unary};
use crate::grid::Cell;
use crate::rules::json::cell_named;

const MOST_CHARACTERS: usize = 2000;
/// A chain of comparisons and `distinct` copy their operands, so the tree has a limit of its own.
const MOST_NODES: usize = 2000;
const MOST_NESTING: usize = 50;

type Operators = &'static [(&'static str, Binary)];

const COMPARISONS: Operators = &[
    ("==", Binary::Equal),
    ("!=", Binary::Unequal),
    ("<", Binary::Less),
    ("<=", Binary::AtMost),
    (">", Binary::Greater),
    (">=", Binary::AtLeast),
];
const OF_SUMS: Operators = &[("+", Binary::Add), ("-", Binary::Subtract)];
const OF_PRODUCTS: Operators =
    &[("*", Binary::Multiply), ("/", Binary::Divide), ("%", Binary::Remainder)];

const OF_LISTS: Operators = &[
    ("sum", Binary::Add),
    ("product", Binary::Multiply),
    ("min", Binary::Min),
    ("max", Binary::Max),
];
const OF_NUMBERS: [(&str, Unary); 2] = [("abs", Unary::Abs), ("floor", Unary::Floor)];
const TESTS: [(&str, Unary); 4] = [
    ("prime", Unary::Prime),
    ("square", Unary::Square),
    ("odd", Unary::Odd),
    ("even", Unary::Even),
];

/// A part that has been read.
struct Part {
    term: Term,
    offset: usize,
    is_condition: bool,
}

impl Part {
    fn into_condition(self) -> Result<Term, Mistake> {
        match self.is_condition {
            true => Ok(self.term),
            false => Err((
                self.offset,
                "this is a number, where a condition such as a < b is needed".into(),
            )),
        }
    }
}

type Read = Result<Part, Mistake>;

struct Parser {
    /// The next one is last.
    tokens: Vec<(usize, Token)>,
    nesting: usize,
}

pub(super) fn parse(text: &str) -> Result<Term, Mistake> {
    if let Some((offset, _)) = text.char_indices().nth(MOST_CHARACTERS) {
        return Err((offset, format!("a formula has at most {MOST_CHARACTERS} characters")));
    }
    let mut parser = Parser { tokens: tokens(text)?.into_iter().rev().collect(), nesting: 0 };
    let whole = parser.disjunction()?;
    match parser.peek() {
        (_, Token::End) => whole.into_condition(),
        (offset, Token::Sign(")")) => Err((*offset, "this ) closes nothing".into())),
        (offset, _) => Err((*offset, "a sign such as *, + or == is missing".into())),
    }
}

fn within_limit(term: Term, offset: usize) -> Result<Term, Mistake> {
    match term.size() > MOST_NODES {
        true => {
            Err((offset, format!("the formula has over {MOST_NODES} numbers, cells and signs")))
        }
        false => Ok(term),
    }
}

impl Parser {
    fn peek(&self) -> &(usize, Token) {
        // Nothing takes the last token without failing.
        &self.tokens[self.tokens.len() - 1]
    }

    fn takes(&mut self, sign: &'static str) -> bool {
        self.tokens.pop_if(|(_, token)| *token == Token::Sign(sign)).is_some()
    }

    fn operator(&mut self, operators: Operators) -> Option<Binary> {
        operators.iter().find(|(sign, _)| self.takes(sign)).map(|&(_, operator)| operator)
    }

    fn nested(&mut self, read: fn(&mut Self) -> Read) -> Read {
        self.nesting += 1;
        if self.nesting > MOST_NESTING {
            return Err((self.peek().0, format!("the formula is nested over {MOST_NESTING} deep")));
        }
        let part = read(self)?;
        self.nesting -= 1;
        Ok(part)
    }

    /// Operands with operators between them, from the left.
    fn series(&mut self, operators: Operators, operand: fn(&mut Self) -> Read) -> Read {
        let mut left = operand(self)?;
        while let Some(operator) = self.operator(operators) {
            let (offset, right) = (left.offset, operand(self)?);
            let is_condition = matches!(operator, Binary::And | Binary::Or);
            let term = match is_condition {
                true => Term::binary(operator, left.into_condition()?, right.into_condition()?),
                false => Term::binary(operator, left.term, right.term),
            };
            left = Part { term: within_limit(term, offset)?, offset, is_condition };
        }
        Ok(left)
    }

    fn disjunction(&mut self) -> Read {
        self.series(&[("||", Binary::Or)], |parser| {
            parser.series(&[("&&", Binary::And)], Self::negation)
        })
    }

    fn negation(&mut self) -> Read {
        let offset = self.peek().0;
        if !self.takes("!") {
            return self.comparison();
        }
        let term = Term::unary(Unary::Not, self.nested(Self::negation)?.into_condition()?);
        Ok(Part { term, offset, is_condition: true })
    }

    /// `a < b < c` is `a < b && b < c`.
    fn comparison(&mut self) -> Read {
        let mut last = self.sum()?;
        let offset = last.offset;
        let mut all = None;
        while let Some(operator) = self.operator(COMPARISONS) {
            let next = self.sum()?;
            let link = Term::binary(operator, last.term, next.term.clone());
            let earlier = all.unwrap_or(Term::number(1.0));
            all = Some(within_limit(Term::binary(Binary::And, earlier, link), offset)?);
            last = next;
        }
        Ok(all.map_or(last, |term| Part { term, offset, is_condition: true }))
    }

    fn sum(&mut self) -> Read {
        self.series(OF_SUMS, |parser| parser.series(OF_PRODUCTS, Self::signed))
    }

    fn signed(&mut self) -> Read {
        let offset = self.peek().0;
        let term = if self.takes("-") {
            Term::unary(Unary::Minus, self.nested(Self::signed)?.term)
        } else {
            let base = self.atom()?;
            if !self.takes("^") {
                return Ok(base);
            }
            Term::binary(Binary::Power, base.term, self.nested(Self::signed)?.term)
        };
        Ok(Part { term: within_limit(term, offset)?, offset, is_condition: false })
    }

    fn atom(&mut self) -> Read {
        let (offset, token) = self.tokens.pop().unwrap_or((0, Token::End));
        let term = match token {
            Token::Number(value) => Term::number(value),
            Token::Word(word) if self.takes("(") => return self.call(&word, offset),
            Token::Word(word) => Term::Name(name_of(&word).map_err(|cause| (offset, cause))?),
            Token::Sign("(") => {
                let inner = self.nested(Self::disjunction)?;
                self.close(offset)?;
                return Ok(Part { offset, ..inner });
            }
            _ => return Err((offset, "a number, a cell or a letter is missing".into())),
        };
        Ok(Part { term, offset, is_condition: false })
    }

    fn close(&mut self, opening: usize) -> Result<(), Mistake> {
        match self.peek() {
            (_, Token::End) => Err((opening, "this bracket is never closed".into())),
            &(offset, _) => match self.takes(")") {
                true => Ok(()),
                false => Err((offset, "a sign or a ) is missing".into())),
            },
        }
    }

    fn call(&mut self, name: &str, offset: usize) -> Read {
        let first = self.nested(Self::disjunction)?.term;
        let mut others = Vec::new();
        while self.takes(",") {
            others.push(self.nested(Self::disjunction)?.term);
        }
        self.close(offset + name.len())?;
        let is_test = TESTS.iter().any(|(known, _)| *known == name);
        let unary = OF_NUMBERS.iter().chain(&TESTS).find(|(known, _)| *known == name);
        let of_list = OF_LISTS.iter().find(|(known, _)| *known == name);
        let term = match (unary, of_list) {
            (Some(&(_, operator)), _) if others.is_empty() => Term::unary(operator, first),
            (Some(_), _) => return Err((offset, format!("{name} takes one number"))),
            (_, Some(&(_, operator))) => {
                others.into_iter().fold(first, |all, next| Term::binary(operator, all, next))
            }
            _ if name == "distinct" => distinct(&[vec![first], others].concat(), offset)?,
            _ => {
                let known =
                    "abs, floor, min, max, sum, product, prime, square, odd, even and distinct";
                return Err((offset, format!("there is no function {name}, only {known}")));
            }
        };
        let is_condition = is_test || name == "distinct";
        Ok(Part { term: within_limit(term, offset)?, offset, is_condition })
    }
}

fn distinct(terms: &[Term], offset: usize) -> Result<Term, Mistake> {
    let mut all = Term::number(1.0);
    for (index, later) in terms.iter().enumerate() {
        for earlier in &terms[..index] {
            let differ = Term::binary(Binary::Unequal, earlier.clone(), later.clone());
            all = within_limit(Term::binary(Binary::And, all, differ), offset)?;
        }
    }
    Ok(all)
}

fn name_of(word: &str) -> Result<Name, String> {
    if let &[letter @ b'a'..=b'z'] = word.as_bytes() {
        return Ok(Name::Letter(usize::from(letter - b'a')));
    }
    let cell: Option<Cell> = cell_named(word);
    cell.map(Name::Cell)
        .ok_or_else(|| format!("{word} is neither a cell such as r1c2 nor a letter such as a"))
}
