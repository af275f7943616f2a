//! Odd and even, or low and high, passed along the rules that tie cells together.
//!
//! A white dot joins an odd digit to an even one, and a whisper line a low one to a high one. So
//! some cells fall into two colours, of which one has each kind of digit. There are just two ways
//! round, and one of them may leave no way for something else.

use super::case::Case;
use super::obstacles::Obstacles;
use super::offers::Offers;
use crate::finding::{Finding, Findings, Searched};
use crate::geometry::CellSet;
use crate::namer::Namer;
use crate::position::{Mark, Position, Unit, bits};
use crate::{Role, Technique};
use ninefold_core::grid::Shape;

/// The rating, in tenths.
pub(crate) const RATING: u8 = 73;

/// Two kinds of digit.
#[derive(Clone, Copy)]
struct Kinds {
    digits: [u32; 2],
    names: [&'static str; 2],
    technique: Technique,
}

/// Cells that are all of one kind, and cells that are then all of the other.
#[derive(Clone, Default)]
struct Colouring {
    colours: [Vec<usize>; 2],
    rules: Vec<usize>,
}

fn all_kinds(shape: Shape) -> [Kinds; 2] {
    let (side, all) = (shape.digit_count(), shape.digits().bits());
    let odd = all & 0xaaaa_aaaa >> shape.first_digit();
    let low = (1 << (side / 2)) - 1;
    // An odd number of digits has one in the middle, which is of neither kind.
    let high = low << side.div_ceil(2);
    [
        Kinds { digits: [odd, all ^ odd], names: ["odd", "even"], technique: Technique::Parity },
        Kinds { digits: [low, high], names: ["low", "high"], technique: Technique::HighLow },
    ]
}

pub(crate) fn find(position: &Position, findings: &mut Findings) -> Searched {
    Offers::gather(position, findings, |book, offers, findings| {
        findings.meter.spend(1)?;
        let obstacles = Obstacles::new(position, book);
        for kinds in all_kinds(position.geometry.shape) {
            let mut coloured = CellSet::EMPTY;
            for cell in 0..position.masks.len() {
                if !coloured.contains(cell) && kinds.is_undecided(position.masks[cell]) {
                    let colouring = kinds.colour_from(position, cell, &mut coloured);
                    // Two cells are quicker to try digit by digit.
                    if colouring.rules.len() > 1 {
                        kinds.offer(position, &colouring, &obstacles, offers);
                    }
                }
            }
        }
        Ok(())
    })
}

impl Kinds {
    /// Whether a cell has digits of both kinds, and no other.
    fn is_undecided(&self, digits: u32) -> bool {
        self.digits.iter().all(|kind| digits & kind != 0)
            && digits & !(self.digits[0] | self.digits[1]) == 0
    }

    fn colour_from(&self, position: &Position, first: usize, coloured: &mut CellSet) -> Colouring {
        let geometry = position.geometry;
        let mut colouring = Colouring::default();
        let mut waiting = vec![(first, 0)];
        coloured.insert(first);
        while let Some((cell, colour)) = waiting.pop() {
            colouring.colours[colour].push(cell);
            for tie in geometry.ties.of(cell) {
                let there = position.masks[tie.other];
                if coloured.contains(tie.other) || !self.is_undecided(there) {
                    continue;
                }
                let allowed = self.digits.map(|kind| {
                    let here = position.masks[cell] & kind;
                    there & !geometry.excluded_between(cell, here, std::slice::from_ref(tie))
                });
                let follows = |turn: &usize| {
                    (0..2).all(|kind| allowed[kind] & !self.digits[kind ^ turn] == 0)
                };
                if let Some(turn) = (0..2).find(follows) {
                    coloured.insert(tie.other);
                    colouring.rules.push(tie.rule);
                    waiting.push((tie.other, colour ^ turn));
                }
            }
        }
        colouring.colours.iter_mut().for_each(|cells| cells.sort_unstable());
        colouring
    }

    /// The case in which the first colour has this kind.
    fn case(&self, position: &Position, colouring: &Colouring, kind: usize) -> Case {
        let mut cells = Vec::new();
        for (colour, own) in colouring.colours.iter().enumerate() {
            let digits = self.digits[colour ^ kind];
            cells.extend(own.iter().map(|&cell| (cell, position.masks[cell] & digits)));
        }
        Case { cells, required: 0 }
    }

    fn offer(
        self,
        position: &Position,
        colouring: &Colouring,
        obstacles: &Obstacles,
        offers: &mut Offers,
    ) {
        for kind in 0..2 {
            let case = self.case(position, colouring, kind);
            let Some(obstacle) = obstacles.find(&case) else { continue };
            let failure = obstacles.failure(&case, obstacle);
            let (own, told) = (colouring.clone(), failure.clone());
            let words = move |n: &Namer| {
                let first = n.cell(own.colours[0][0]);
                let trial =
                    format!("If {first} is {}, there is {}.", self.names[kind], told.case.words(n));
                format!("{} {trial} {}", self.statement(&own, n), told.words(n))
            };
            let removals: Vec<Mark> = case.marks(position);
            let others = self.case(position, colouring, 1 - kind).marks(position);
            let cells = case.cells.iter().map(|&(cell, _)| Unit::Cell(cell));
            let finding = Finding::new(self.technique, RATING.into(), words)
                .by_rules(colouring.rules.iter().copied())
                .with_set(Role::Colour, removals.iter().copied())
                .with_set(Role::Colour, others)
                .resting_on(position, cells);
            offers.add(failure.support(position, finding).citing_once().removing(removals));
        }
    }

    fn statement(&self, colouring: &Colouring, n: &Namer) -> String {
        let name = |kind: usize| match self.technique {
            Technique::Parity => self.names[kind].to_owned(),
            _ => {
                let [first, last] = [bits(self.digits[kind]).min(), bits(self.digits[kind]).max()]
                    .map(|digit| n.unveiled().digit(digit.unwrap_or(0)));
                format!("{} ({first} to {last})", self.names[kind])
            }
        };
        let [first, second] = colouring.colours.each_ref().map(|own| n.cells(own.iter().copied()));
        let by = format!("By {}, {first}", n.titles(&colouring.rules));
        match (colouring.colours[0].len(), colouring.colours[1].len()) {
            (_, 0) => format!("{by} are all {} or all {}.", name(0), name(1)),
            (ones, others) => {
                let [is, are] = [ones, others].map(|count| if count == 1 { "is" } else { "are" });
                format!(
                    "{by} {is} {} and {second} {are} {}, or the other way round.",
                    name(0),
                    name(1)
                )
            }
        }
    }
}
