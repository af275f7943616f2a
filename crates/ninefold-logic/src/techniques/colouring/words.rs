//! A colouring in words: a line for each candidate that gets a colour, and then what follows.

use super::cluster::{Coloured, Link, Member};
use super::{Colouring, Point};
use crate::Technique;
use crate::namer::Namer;
use crate::position::{Mark, Unit};
use ninefold_core::words::list;

/// In opposite pairs, and in the order of the step's sets.
const COLOURS: [&str; 4] = ["blue", "orange", "purple", "yellow"];

pub(super) fn reason(colouring: &Colouring, namer: &Namer) -> String {
    let is_medusa = colouring.technique == Technique::Medusa;
    let digit = colouring.clusters[0].members[0].mark.digit;
    let teller = Teller { namer, digit: (!is_medusa).then_some(digit) };
    let mut text = teller.method();
    for (index, cluster) in colouring.clusters.iter().enumerate() {
        cluster.members.iter().for_each(|member| text += &teller.member(member, 2 * index));
    }
    text += match colouring.clusters.len() {
        1 => "One colour is all true, and the other all false.",
        _ => "Of two opposite colours, one is all true and the other all false.",
    };
    colouring.points.iter().fold(text, |text, point| text + " " + &teller.point(point))
}

/// Each two opposite colours: `[(1)r1c1,r6c8] = [(1)r1c8,r2c3]`.
pub(super) fn notation(colours: &[Vec<Mark>], namer: &Namer) -> String {
    let colour = |marks: &Vec<Mark>| format!("[{}]", namer.eureka_marks(marks));
    let cluster = |pair: &[Vec<Mark>]| format!("{} = {}", colour(&pair[0]), colour(&pair[1]));
    colours.chunks(2).map(cluster).collect::<Vec<_>>().join(", ")
}

struct Teller<'a> {
    namer: &'a Namer<'a>,
    /// The digit that goes without saying.
    digit: Option<usize>,
}

impl Teller<'_> {
    fn method(&self) -> String {
        let pairs = match self.digit {
            Some(digit) => format!("a house has just two places for {}", self.namer.digit(digit)),
            None => "a cell has just two candidates, or a house two places for a digit".to_owned(),
        };
        format!("Where {pairs}, give the two opposite colours.\n")
    }

    fn candidate(&self, Mark { cell, digit }: Mark) -> String {
        if self.digit == Some(digit) {
            self.namer.cell(cell).to_string()
        } else {
            format!("{} in {}", self.namer.digit(digit), self.namer.cell(cell))
        }
    }

    fn coloured(&self, Coloured { mark, colour }: Coloured) -> String {
        format!("{} {}", COLOURS[colour], self.candidate(mark))
    }

    fn member(&self, member: &Member, first_colour: usize) -> String {
        let candidate = self.candidate(member.mark);
        let colour = COLOURS[first_colour + member.parity];
        let Some(Link { parent, unit }) = member.link else {
            return format!("Make {candidate} {colour}.\n");
        };
        let opposite = match unit {
            Unit::Cell(_) => format!("the cell's {}", self.namer.digit(parent.digit)),
            Unit::Places { house, .. } => {
                format!("{} in {}", self.namer.cell(parent.cell), self.namer.house(house))
            }
        };
        format!("  Then {candidate} is {colour}, opposite {opposite}.\n")
    }

    /// A coloured rival of `mark`, and why it is one: `blue r1c1 (in row 1)`.
    fn rival(&self, mark: Mark, rival: Coloured) -> String {
        let name = self.coloured(rival);
        if mark.cell == rival.mark.cell {
            return name;
        }
        format!("{name} ({})", self.namer.why_rivals(mark, rival.mark))
    }

    fn clash(&self, [first, second]: [Coloured; 2]) -> String {
        format!("{} clashes with {}", self.coloured(first), self.rival(first.mark, second))
    }

    fn point(&self, point: &Point) -> String {
        match point {
            &Point::Clash(pair) => {
                let [first, second] = pair.map(|coloured| coloured.colour);
                let outcome = if first == second {
                    format!("{} is the false one", COLOURS[first])
                } else {
                    format!("{} or {} is true", COLOURS[first ^ 1], COLOURS[second ^ 1])
                };
                format!("Since {}, {outcome}.", self.clash(pair))
            }
            Point::Emptied(rivals) => self.emptied(rivals),
            Point::Trapped(victims) => self.trapped(victims),
            &Point::Cornered(pairs) => {
                let [first, second] = pairs.map(|pair| self.clash(pair));
                format!("Since {first}, and {second}, {} is false.", COLOURS[pairs[0][0].colour])
            }
        }
    }

    fn emptied(&self, rivals: &[(Mark, Coloured)]) -> String {
        let loss = |&(mark, rival): &(Mark, Coloured)| {
            format!("its {} to {}", self.namer.digit(mark.digit), self.rival(mark, rival))
        };
        let cell = self.namer.cell(rivals[0].0.cell);
        let colour = COLOURS[rivals[0].1.colour];
        let losses = list(rivals.iter().map(loss), "and");
        format!("If {colour} were true, {cell} would lose {losses}, and have nothing left.")
    }

    fn trapped(&self, victims: &[(Mark, [Coloured; 2])]) -> String {
        let sentence = |&(mark, rivals): &(Mark, [Coloured; 2])| {
            let [first, second] = rivals.map(|rival| self.rival(mark, rival));
            let victim =
                format!("{} in {}", self.namer.digit(mark.digit), self.namer.cell(mark.cell));
            format!("The {victim} clashes with both {first} and {second}.")
        };
        victims.iter().map(sentence).collect::<Vec<_>>().join(" ")
    }
}
