//! Why the ways to fill one sum block another.

use super::subject::Subject;
use super::sum_words::{each_cell_left, name_marks, name_way};
use crate::namer::Namer;
use crate::position::Mark;
use ninefold_core::words::list;
use std::rc::Rc;

/// All that the words need.
pub(super) struct Trial {
    pub own: Rc<Subject>,
    pub other: Rc<Subject>,
    pub candidates: Vec<Mark>,
    /// Every way to fill `own` that has one of the candidates.
    pub ways: Vec<Vec<Mark>>,
    /// The candidates of the empty cells of `other`.
    pub other_masks: Vec<u32>,
}

impl Trial {
    pub fn words(&self, n: &Namer) -> String {
        let [own, other] = [&self.own, &self.other].map(|subject| subject.statement(n));
        let cells = n.cells(self.other.open.iter().copied());
        let when = if self.ways.len() == 1 { "Then" } else { "Each time," };
        let end = format!("{when} {cells} cannot make their sum.");
        format!("{own} {} {other} But {}. {end}", self.ways_in_words(n), self.cases(n))
    }

    fn name(&self, way: &[Mark], n: &Namer) -> String {
        name_way(&self.own.clue, way.iter().map(|mark| mark.digit), n)
    }

    fn ways_in_words(&self, n: &Namer) -> String {
        let supposed = name_marks(&self.candidates, "or", n);
        let cells = n.cells(self.own.open.iter().copied());
        let ways = list(self.ways.iter().map(|way| self.name(way, n)), "or");
        format!("To have {supposed}, the cells {cells} must be {ways}, in that order.")
    }

    /// What each way would leave. Those that leave the same are named together.
    fn cases(&self, n: &Namer) -> String {
        let mut cases: Vec<(Vec<String>, String)> = Vec::new();
        for way in &self.ways {
            let left = self.left_by(way, n);
            match cases.iter_mut().find(|(_, known)| *known == left) {
                Some((names, _)) => names.push(self.name(way, n)),
                None => cases.push((vec![self.name(way, n)], left)),
            }
        }
        let case = |(names, left): (Vec<String>, String)| {
            format!("{} would leave {left}", list(names, "or"))
        };
        cases.into_iter().map(case).collect::<Vec<_>>().join(". And ")
    }

    /// What a way leaves in the other sum's cells: `1 or 2 in r1c1; 5 in r1c2`.
    fn left_by(&self, way: &[Mark], n: &Namer) -> String {
        let left_in = |cell: usize, mask: u32| {
            way.iter().fold(mask, |left, mark| match mark.cell == cell {
                true => left & 1 << mark.digit,
                false if n.geometry.sight(cell).contains(mark.cell) => left & !(1 << mark.digit),
                false => left,
            })
        };
        let cells = self.other.open.iter().zip(&self.other_masks);
        let kept: Vec<u32> = cells.map(|(&cell, &mask)| left_in(cell, mask)).collect();
        each_cell_left(&self.other.clue, &self.other_masks, &kept, n)
    }
}
