//! What a book holds, as far as that does not depend on its margins.

use super::fit::puzzles_per_page;
use crate::heading::Wording;
use crate::kind::Kind;
use crate::legend::Legend;
use crate::plate::Plate;
use crate::{Book, BookError, Figure};
use ninefold_logic::Level;
use std::ops::Range;

/// A *place* is a puzzle's index in the order of printing.
pub(super) struct Survey<'a> {
    pub book: &'a Book,
    pub wording: Wording<'a>,
    /// For each place, the index of its figure.
    order: Vec<usize>,
    /// Whether it has a title page, contents and rules, and is not just a few loose pages.
    pub is_bound: bool,
    /// The kinds that get a page of rules, each with the place of its first puzzle.
    pub kinds: Vec<(Kind, usize)>,
    /// Whether a puzzle must say which kind it is.
    is_mixed: bool,
    /// The places that have an answer.
    pub answered: Vec<usize>,
    /// The answer with the smallest digits.
    pub hardest_answer: Option<Plate>,
}

impl<'a> Survey<'a> {
    pub fn new(book: &'a Book, wording: Wording<'a>) -> Result<Self, BookError> {
        let mut order: Vec<usize> = (0..book.len()).collect();
        if book.has_sections {
            let level = |&index: &usize| book.figures[index].level();
            order.sort_by_key(|index| (level(index).is_none(), level(index)));
        }
        let is_long = book.len() > 3 * puzzles_per_page(book)?;
        let has_answer =
            |&place: &usize| book.has_answers && book.figures[order[place]].has_answer();
        let mut survey = Self {
            book,
            wording,
            answered: (0..order.len()).filter(has_answer).collect(),
            order,
            is_bound: book.has_sections && !book.is_empty() || book.title.is_some() && is_long,
            kinds: Vec::new(),
            is_mixed: false,
            hardest_answer: None,
        };
        if survey.is_bound {
            survey.find_kinds();
        }
        let answers = survey.answered.iter().map(|&place| survey.answer(place));
        survey.hardest_answer =
            answers.min_by(|a, b| a.digit_size(1.0).total_cmp(&b.digit_size(1.0)));
        Ok(survey)
    }

    fn find_kinds(&mut self) {
        let mut kinds: Vec<(Kind, usize)> = Vec::new();
        for place in 0..self.order.len() {
            match Kind::of(&self.figure(place).puzzle.rules()) {
                Some(kind) if kinds.iter().all(|(known, _)| *known != kind) => {
                    kinds.push((kind, place))
                }
                Some(_) => {}
                None => self.is_mixed = true,
            }
        }
        self.is_mixed |= kinds.len() > 1;
        let namesakes =
            |kind: &Kind| kinds.iter().filter(|(other, _)| other.is_named_like(kind)).count();
        self.kinds = kinds.iter().filter(|(kind, _)| namesakes(kind) == 1).cloned().collect();
    }

    pub fn figure(&self, place: usize) -> Figure {
        self.book.figures[self.order[place]].figure()
    }

    pub fn level(&self, place: usize) -> Option<Level> {
        self.book.figures[self.order[place]].level()
    }

    pub const fn number(&self, place: usize) -> usize {
        self.book.first_number + place
    }

    /// Rules that have a page are not said again under each grid.
    pub fn puzzle(&self, place: usize) -> Plate {
        let mut plate = Plate::new(self.figure(place), self.wording);
        plate.number = self.number(place);
        let has_page = |kind: &Kind| self.kinds.iter().any(|(known, _)| known == kind);
        let kind = Kind::of(&plate.figure.puzzle.rules()).filter(has_page);
        let Some(kind) = kind.filter(|kind| !kind.is_classic() && !plate.has_remarks()) else {
            return plate;
        };
        plate.legend = Legend::NONE;
        if self.is_mixed {
            let separator = if plate.title.is_empty() { "" } else { " · " };
            plate.title += &format!("{separator}{}", kind.name(self.wording.labels));
        }
        plate
    }

    pub fn answer(&self, place: usize) -> Plate {
        Plate::answer(self.figure(place))
    }

    /// The places of each section. A book without sections has one.
    pub fn sections(&self) -> Vec<Range<usize>> {
        let places: Vec<usize> = (0..self.order.len()).collect();
        let are_together =
            |a: &usize, b: &usize| !self.book.has_sections || self.level(*a) == self.level(*b);
        places.chunk_by(are_together).map(|run| run[0]..run[0] + run.len()).collect()
    }

    /// The level of the section that has this place.
    pub fn section_level(&self, place: usize) -> Option<Level> {
        self.level(place).filter(|_| self.book.has_sections)
    }

    pub fn section_name(&self, place: usize) -> &'a str {
        let labels = self.wording.labels;
        self.section_level(place).map_or(labels.get("Puzzles"), |level| labels.of_level(level))
    }

    /// The name of the page of rules for a kind.
    pub fn rules_name(&self, kind: &Kind) -> String {
        let labels = self.wording.labels;
        match kind.is_classic() && !self.is_mixed {
            true => labels.get("Rules").to_owned(),
            false => format!("{}: {}", labels.get("Rules"), kind.name(labels)),
        }
    }
}
