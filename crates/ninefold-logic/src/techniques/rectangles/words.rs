//! The words and the notation for a rectangle.

use super::{Rectangle, WayOut};
use crate::namer::Namer;
use ninefold_core::words::list;

impl Rectangle {
    /// The number that players know it by. A hidden rectangle has none.
    fn type_number(&self, way_out: &WayOut) -> Option<usize> {
        match way_out {
            WayOut::OneCell => Some(1),
            WayOut::OneDigit if self.has_roof_on_one_side() => Some(2),
            WayOut::NakedSet { .. } | WayOut::HiddenSet { .. } => Some(3),
            WayOut::LockedRoof { .. } => Some(4),
            WayOut::OneDigit => Some(5),
            WayOut::LockedSides { .. } => Some(6),
            WayOut::LockedCorner { .. } => None,
        }
    }

    pub(super) fn reason(&self, way_out: &WayOut, n: &Namer) -> String {
        let mut text =
            self.type_number(way_out).map_or_else(String::new, |n| format!("Type {n}. "));
        if !self.entries.is_empty() {
            let entries = self.entries.iter();
            let entries =
                entries.map(|mark| format!("{} in {}", n.digit(mark.digit), n.cell(mark.cell)));
            let verb = if self.entries.len() == 1 { "was" } else { "were" };
            text += &format!("The {} {verb} not given. ", list(entries, "and"));
        }
        text + &format!(
            "If {} held only {}, the two digits could be swapped, and the puzzle would have a second solution. {}",
            n.cells(self.corners),
            n.digits(self.pair, "and"),
            self.way_out_in_words(way_out, n)
        )
    }

    fn way_out_in_words(&self, way_out: &WayOut, n: &Namer) -> String {
        let roof = n.any_of(self.roof.iter().copied());
        let extras = n.digits(self.extras, "or");
        let other_than = |digit: usize| n.digits(self.pair & !(1 << digit), "or");
        match *way_out {
            WayOut::OneCell => {
                format!("Only {roof} has other candidates, so it must be one of those.")
            }
            WayOut::OneDigit => format!(
                "The only way out is that {roof} is {extras}, which rules it out of any cell that sees them all."
            ),
            WayOut::NakedSet { ref cells, digits, .. } => {
                let all: Vec<usize> = cells.iter().chain(&self.roof).copied().collect();
                format!(
                    "The only way out is that {roof} is {extras}. With {}, that uses up {} in {}.",
                    n.cells(cells.iter().copied()),
                    n.digits(digits, "and"),
                    list(n.geometry.shared_houses(&all).map(|house| n.house(house)), "and")
                )
            }
            WayOut::HiddenSet { house, ref cells, digits } => format!(
                "At most one of {} can then be {}. In {}, the only other room for {} is {}, which leaves none there for another digit.",
                n.cells(self.roof.iter().copied()),
                n.digits(self.pair, "or"),
                n.house(house),
                n.digits(digits, "and"),
                n.cells(cells.iter().copied())
            ),
            WayOut::LockedRoof { house, digit } => format!(
                "Only {} have other candidates. In {}, {} must go in one of them, so {} in the other would leave no way out.",
                n.cells(self.roof.iter().copied()),
                n.house(house),
                n.digit(digit),
                other_than(digit)
            ),
            WayOut::LockedSides { lines, digit } => format!(
                "In {}, {x} can only go in those cells. If {roof} were {x}, both would be, which would leave {} for the other two corners.",
                list(lines.map(|line| n.house(line)), "and"),
                other_than(digit),
                x = n.digit(digit)
            ),
            WayOut::LockedCorner { corner, lines, digit } => format!(
                "In {}, {x} can only go in those cells. If {} were {y}, the two corners beside it would be {x}, which would leave {y} for {}.",
                list(lines.map(|line| n.house(line)), "and"),
                n.cell(corner),
                n.cell(self.opposite(corner)),
                x = n.digit(digit),
                y = other_than(digit)
            ),
        }
    }

    /// `UR type 3 (12)r13c45 with (67)r3c9`.
    pub(super) fn notation(&self, way_out: &WayOut, n: &Namer) -> String {
        let name = match self.type_number(way_out) {
            Some(number) if self.entries.is_empty() => format!("UR type {number}"),
            Some(number) => format!("AR type {number}"),
            None => "HR".to_owned(),
        };
        let with =
            |digits: u32, place: String| format!(" with ({}){place}", n.eureka_digits(digits));
        let rest = match *way_out {
            WayOut::OneCell => String::new(),
            WayOut::OneDigit => with(self.extras, n.eureka_cells(self.roof.iter().copied())),
            WayOut::NakedSet { ref cells, digits, .. }
            | WayOut::HiddenSet { ref cells, digits, .. } => {
                with(digits, n.eureka_cells(cells.iter().copied()))
            }
            WayOut::LockedRoof { house, digit } => with(1 << digit, n.eureka_houses(&[house])),
            WayOut::LockedSides { lines, digit } | WayOut::LockedCorner { lines, digit, .. } => {
                // Not `r1c2`, which would be a cell.
                with(1 << digit, lines.map(|line| n.eureka_houses(&[line])).join(","))
            }
        };
        format!("{name} ({}){}{rest}", n.eureka_digits(self.pair), n.eureka_cells(self.corners))
    }
}
