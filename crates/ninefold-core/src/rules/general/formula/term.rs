//! A formula as a tree, which works itself out as far as its digits are known.

use crate::grid::Cell;
use crate::rules::geometry::each_once;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Name {
    Cell(Cell),
    /// A place in a run of neighbours: 0 for `a`.
    Letter(usize),
}

/// A condition is the number 1 if it holds, and 0 if not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Term {
    /// The bits of an `f64`, which can be hashed.
    Number(u64),
    Name(Name),
    Unary(Unary, Box<Term>),
    Binary(Binary, Box<[Term; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Unary {
    Minus,
    Abs,
    Floor,
    Not,
    Prime,
    Square,
    Odd,
    Even,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    And,
    Or,
}

/// `7 / 3 * 3` must equal 7, though a third is not exact.
fn tidied(value: f64) -> f64 {
    const NOISE: f64 = 1e-11;
    let whole = value.round();
    // Adding 0 makes one number of the two zeros.
    if (value - whole).abs() < NOISE { whole + 0.0 } else { value }
}

/// A number above 2³² counts as no prime, which bounds the time that a test takes.
fn is_prime(value: f64) -> bool {
    let whole = value as u32;
    f64::from(whole) == value && whole > 1 && (2..=whole.isqrt()).all(|d| !whole.is_multiple_of(d))
}

impl Unary {
    fn of(self, value: f64) -> f64 {
        match self {
            Self::Minus => -value,
            Self::Abs => value.abs(),
            Self::Floor => value.floor(),
            Self::Not => (value == 0.0).into(),
            Self::Prime => is_prime(value).into(),
            Self::Square => (value.sqrt().fract() == 0.0).into(),
            Self::Odd => (value.rem_euclid(2.0) == 1.0).into(),
            Self::Even => (value.rem_euclid(2.0) == 0.0).into(),
        }
    }
}

impl Binary {
    fn of(self, left: f64, right: f64) -> f64 {
        let excess = || tidied(left - right);
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            // No comparison holds of what has no value.
            Self::Divide if right == 0.0 => f64::NAN,
            Self::Divide => left / right,
            Self::Remainder => left.rem_euclid(right),
            Self::Power | Self::Min | Self::Max if left.is_nan() || right.is_nan() => f64::NAN,
            Self::Power => left.powf(right),
            Self::Min => left.min(right),
            Self::Max => left.max(right),
            Self::Equal => (excess() == 0.0).into(),
            Self::Unequal => (excess().abs() > 0.0).into(),
            Self::Less => (excess() < 0.0).into(),
            Self::AtMost => (excess() <= 0.0).into(),
            Self::Greater => (excess() > 0.0).into(),
            Self::AtLeast => (excess() >= 0.0).into(),
            Self::And => (left != 0.0 && right != 0.0).into(),
            Self::Or => (left != 0.0 || right != 0.0).into(),
        }
    }
}

/// Each cell with its factor, and a constant.
type Linear = (Vec<(Cell, f64)>, f64);

impl Term {
    pub fn number(value: f64) -> Self {
        Self::Number(tidied(value).to_bits())
    }

    pub fn of_digit(digit: u32) -> Self {
        Self::number(digit.into())
    }

    pub fn unary(operator: Unary, operand: Self) -> Self {
        match operand.value() {
            Some(value) => Self::number(operator.of(value)),
            None => Self::Unary(operator, Box::new(operand)),
        }
    }

    /// Both sides of `And` and `Or` must be conditions.
    pub fn binary(operator: Binary, left: Self, right: Self) -> Self {
        let decisive = match operator {
            Binary::And => Some(0.0),
            Binary::Or => Some(1.0),
            _ => None,
        };
        match (left.value(), right.value(), decisive) {
            (Some(left), Some(right), _) => Self::number(operator.of(left, right)),
            (Some(value), _, Some(decisive)) => {
                if value == decisive {
                    left
                } else {
                    right
                }
            }
            (_, Some(value), Some(decisive)) => {
                if value == decisive {
                    right
                } else {
                    left
                }
            }
            _ => Self::Binary(operator, Box::new([left, right])),
        }
    }

    const fn value(&self) -> Option<f64> {
        match self {
            Self::Number(bits) => Some(f64::from_bits(*bits)),
            _ => None,
        }
    }

    /// Whether a condition holds, if that is settled.
    pub fn truth(&self) -> Option<bool> {
        self.value().map(|value| value != 0.0)
    }

    fn operands(&self) -> &[Self] {
        match self {
            Self::Number(_) | Self::Name(_) => &[],
            Self::Unary(_, operand) => std::slice::from_ref(operand),
            Self::Binary(_, operands) => &operands[..],
        }
    }

    pub fn size(&self) -> usize {
        1 + self.operands().iter().map(Self::size).sum::<usize>()
    }

    /// A bound on its size without its sign, unless some part of it may be too large to be exact.
    pub fn bound(&self, largest_digit: u32) -> Option<f64> {
        const LARGEST_EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
        let bound = match self {
            // What has no value makes every comparison false, which is exact.
            Self::Number(bits) => f64::from_bits(*bits).abs().max(0.0),
            Self::Name(_) => largest_digit.into(),
            Self::Unary(Unary::Minus | Unary::Abs | Unary::Floor, operand) => {
                operand.bound(largest_digit)?.ceil()
            }
            Self::Unary(_, operand) => operand.bound(largest_digit).and(Some(1.0))?,
            Self::Binary(operator, sides) => {
                let (left, right) =
                    (sides[0].bound(largest_digit)?, sides[1].bound(largest_digit)?);
                match operator {
                    Binary::Add | Binary::Subtract => left + right,
                    Binary::Multiply => left * right,
                    Binary::Power => left.max(1.0).powf(right),
                    Binary::Divide | Binary::Remainder | Binary::Min | Binary::Max => {
                        left.max(right)
                    }
                    _ => 1.0,
                }
            }
        };
        (bound <= LARGEST_EXACT).then_some(bound)
    }

    /// What remains once some names are replaced.
    pub fn with(&self, replacement: &dyn Fn(Name) -> Option<Self>) -> Self {
        match self {
            Self::Number(_) => self.clone(),
            Self::Name(name) => replacement(*name).unwrap_or(Self::Name(*name)),
            Self::Unary(operator, operand) => Self::unary(*operator, operand.with(replacement)),
            Self::Binary(operator, operands) => Self::binary(
                *operator,
                operands[0].with(replacement),
                operands[1].with(replacement),
            ),
        }
    }

    pub fn given(&self, cell: Cell, digit: u32) -> Self {
        self.with(&|name| (name == Name::Cell(cell)).then(|| Self::of_digit(digit)))
    }

    pub fn on_run(&self, cells: &[Cell]) -> Self {
        self.with(&|name| match name {
            Name::Letter(place) => Some(Self::Name(Name::Cell(cells[place]))),
            Name::Cell(_) => None,
        })
    }

    /// How many neighbours its letters span.
    pub fn run_length(&self) -> usize {
        match self {
            Self::Name(Name::Letter(place)) => place + 1,
            _ => self.operands().iter().map(Self::run_length).max().unwrap_or(0),
        }
    }

    /// Each once, in the order in which they are written.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        self.add_cells(&mut cells);
        each_once(&cells)
    }

    fn add_cells(&self, cells: &mut Vec<Cell>) {
        if let Self::Name(Name::Cell(cell)) = self {
            cells.push(*cell);
        }
        self.operands().iter().for_each(|operand| operand.add_cells(cells));
    }

    /// The conditions that must all hold.
    pub fn conjuncts(&self) -> Vec<&Self> {
        match self {
            Self::Binary(Binary::And, sides) => sides.iter().flat_map(Self::conjuncts).collect(),
            _ => vec![self],
        }
    }

    /// The terms and the total, if it equates sums with whole factors.
    pub fn as_linear_equation(&self) -> Option<(Vec<(Cell, i32)>, i32)> {
        let Self::Binary(Binary::Equal, sides) = self else { return None };
        let mut sum = Linear::default();
        sides[0].add_to(&mut sum, 1.0)?;
        sides[1].add_to(&mut sum, -1.0)?;
        let whole =
            |value: f64| Some(value as i16).filter(|&n| f64::from(n) == value).map(i32::from);
        let terms = sum.0.into_iter().map(|(cell, factor)| Some((cell, whole(factor)?)));
        Some((terms.collect::<Option<_>>()?, -whole(sum.1)?))
    }

    /// Gives `None` if it is not linear.
    fn add_to(&self, sum: &mut Linear, factor: f64) -> Option<()> {
        match self {
            Self::Number(_) => sum.1 += factor * self.value()?,
            Self::Name(Name::Cell(cell)) => sum.0.push((*cell, factor)),
            Self::Unary(Unary::Minus, operand) => operand.add_to(sum, -factor)?,
            Self::Binary(operator @ (Binary::Add | Binary::Subtract), sides) => {
                sides[0].add_to(sum, factor)?;
                sides[1].add_to(sum, if *operator == Binary::Add { factor } else { -factor })?;
            }
            Self::Binary(Binary::Multiply, sides) => match sides[0].value() {
                Some(value) => sides[1].add_to(sum, factor * value)?,
                None => sides[0].add_to(sum, factor * sides[1].value()?)?,
            },
            _ => return None,
        }
        Some(())
    }
}
