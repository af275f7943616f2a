//! The hidden windows of a Windoku: the cells between its windows make houses too.

use super::offers::Offers;
use crate::finding::{Finding, Findings, Searched};
use crate::geometry::CellSet;
use crate::geometry::Geometry;
use crate::namer::Namer;
use crate::position::{Mark, Position, Unit, bits};
use crate::{Role, Technique};
use ninefold_core::rules::model::Model;
use ninefold_core::words::list;
use std::rc::Rc;

pub(super) struct HiddenWindow {
    rule: usize,
    cells: CellSet,
}

impl HiddenWindow {
    /// The houses of the rule's model that are not drawn.
    pub fn all(geometry: &Geometry, rule: usize, model: &Model) -> Vec<Rc<Self>> {
        let houses = model.added_houses().iter().map(|set| set.iter().map(usize::from).collect());
        let is_hidden = |cells: &CellSet| geometry.houses().all(|h| geometry.area(h) != *cells);
        houses.filter(is_hidden).map(|cells| Rc::new(Self { rule, cells })).collect()
    }

    fn statement(&self, n: &Namer) -> String {
        let side = n.geometry.side;
        let rows = self.cells.iter().fold(0u32, |all, cell| all | 1 << (cell / side));
        let columns = self.cells.iter().fold(0u32, |all, cell| all | 1 << (cell % side));
        let name = |lines: u32| list(bits(lines).map(|line| line + 1), "and");
        let (rows_name, columns_name) = (name(rows), name(columns));
        // The first row and column lie outside all the windows that are drawn.
        let why = match (rows & 1, columns & 1) {
            (0, _) => "those rows hold each digit once more than their windows do",
            (_, 0) => "those columns hold each digit once more than their windows do",
            _ => "those rows hold each digit once more than the other hidden windows in them do",
        };
        let cells = format!("The cells where rows {rows_name} cross columns {columns_name}");
        format!("{cells} are a hidden window with each digit once, since {why}.")
    }

    fn finding(
        self: &Rc<Self>,
        position: &Position,
        tenths: usize,
        digits: u32,
        reason: impl Fn(&Namer) -> String + 'static,
    ) -> Finding {
        let own = self.clone();
        let words = move |n: &Namer| format!("{} {}", own.statement(n), reason(n));
        Finding::new(Technique::HiddenWindow, tenths, words)
            .by_rules([self.rule])
            .with_set(Role::Rule, position.marks_in(self.cells.iter(), digits))
    }

    /// Its placed digits cannot come again.
    fn offer_placed(self: &Rc<Self>, position: &Position, placed: u32, offers: &mut Offers) {
        let removals: Vec<Mark> = position.marks_in(self.cells.iter(), placed).collect();
        let digits = removals.iter().fold(0, |all, mark| all | 1 << mark.digit);
        offers.add_if_useful(removals, || {
            let reason = move |n: &Namer| format!("It already has {}.", n.digits(digits, "and"));
            self.finding(position, 25, u32::MAX, reason)
        });
    }

    /// A digit that it lacks must go in one of its places.
    fn offer_needed(self: &Rc<Self>, position: &Position, digit: usize, offers: &mut Offers) {
        let places: CellSet =
            position.marks_in(self.cells.iter(), 1 << digit).map(|m| m.cell).collect();
        let build = |tenths: usize, end: &'static str| {
            let finding = self.finding(position, tenths, 1 << digit, move |n| {
                format!(
                    "In it, {} can only go in {}{end}.",
                    n.digit(digit),
                    n.any_of(places.iter())
                )
            });
            let lacking = (self.cells - places).iter().filter(|&c| position.placed(c).is_none());
            finding.resting_within(position, lacking.map(Unit::Cell), !(1 << digit))
        };
        if let Some(cell) = places.iter().next().filter(|_| places.len() == 1) {
            return offers.add(build(25, "").placing(Mark { cell, digit }));
        }
        let seeing = position.geometry.seeing_all(places.iter());
        offers.add_if_useful(position.marks_in(seeing.iter(), 1 << digit).collect(), || {
            build(30, ", which rules it out of any cell that sees them all")
        });
    }

    /// A house whose places for a digit are all in the window takes the window's one.
    fn offer_claimed(self: &Rc<Self>, position: &Position, digit: usize, offers: &mut Offers) {
        for house in position.houses() {
            let places = position.places(house)[digit];
            let places: CellSet = position.geometry.cells_at(house, places).collect();
            if places.is_empty() || !places.is_within(self.cells) {
                continue;
            }
            let removals = position.marks_in((self.cells - places).iter(), 1 << digit);
            offers.add_if_useful(removals.collect(), || {
                let finding = self.finding(position, 30, 1 << digit, move |n| {
                    let only =
                        format!("{} can only go in {}", n.digit(digit), n.any_of(places.iter()));
                    format!("In {}, {only}, within that window.", n.house(house))
                });
                finding.in_houses([house]).resting_on(position, [Unit::Places { house, digit }])
            });
        }
    }
}

pub(crate) fn find(position: &Position, findings: &mut Findings) -> Searched {
    Offers::gather(position, findings, |book, offers, _| {
        for window in &book.hidden_windows {
            let placed = window.cells.iter().filter_map(|cell| position.placed(cell));
            let placed = placed.fold(0, |all, digit| all | 1 << digit);
            window.offer_placed(position, placed, offers);
            for digit in bits(position.geometry.shape.digits().bits() & !placed) {
                window.offer_needed(position, digit, offers);
                window.offer_claimed(position, digit, offers);
            }
        }
        Ok(())
    })
}
