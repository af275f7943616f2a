//! The pages of a book. All are planned first, since each may name another, and are then drawn one
//! at a time.

mod boards;
mod fit;
mod frame;
mod front;
mod rules_page;
mod survey;

use super::heading::Wording;
use super::kind::Kind;
use super::legend::{self, Row};
use super::pdf::Bookmark;
use super::plate::Plate;
use super::scene::Scene;
use super::typesetter::Typesetter;
use super::{Book, BookError};
use fit::Fit;
use frame::{Frame, gutter_for, is_right_hand};
use ninefold_core::rules::Rules;
use std::ops::Range;
use survey::Survey;

enum Page {
    Blank,
    Title,
    /// These lines of the contents.
    Contents(Range<usize>),
    /// The rules of this one of the survey's kinds.
    Rules(usize),
    /// The title page of the section with these places.
    Section(Range<usize>),
    Puzzles(Range<usize>, Fit),
    /// The lines under a puzzle that its own page had no room for. They are kept, since wrapping
    /// all its prose again for each page would take quadratic time.
    RunOn {
        place: usize,
        fit: Fit,
        rows: Vec<Row>,
    },
    AnswersTitle,
    /// A part of the survey's answered places.
    Answers(Range<usize>, Fit),
}

/// A line of the contents.
struct Entry {
    title: String,
    /// The places of a section.
    places: Range<usize>,
    page: usize,
}

pub(super) struct Plan<'a> {
    survey: Survey<'a>,
    frame: Frame,
    pages: Vec<Page>,
    entries: Vec<Entry>,
    /// For each place, the page of its puzzle and that of its answer.
    puzzle_pages: Vec<usize>,
    answer_pages: Vec<Option<usize>>,
}

pub(super) fn rules_with_pages(book: &Book, typesetter: &Typesetter) -> Vec<Rules> {
    let Ok(survey) = Survey::new(book, Wording { labels: &book.labels, typesetter }) else {
        return Vec::new();
    };
    survey.kinds.iter().map(|&(_, place)| survey.figure(place).puzzle.rules()).collect()
}

impl<'a> Plan<'a> {
    pub fn new(book: &'a Book, typesetter: &'a Typesetter<'a>) -> Result<Self, BookError> {
        let survey = Survey::new(book, Wording { labels: &book.labels, typesetter })?;
        let mut plan = Self {
            survey,
            frame: Frame::new(book, book.gutter.unwrap_or_default().points()),
            pages: Vec::new(),
            entries: Vec::new(),
            puzzle_pages: vec![0; book.len()],
            answer_pages: vec![None; book.len()],
        };
        plan.paginate()?;
        // A wider gutter leaves less room, and so may add pages.
        while book.gutter.is_none() && gutter_for(plan.pages.len()) > plan.frame.gutter {
            plan.frame = Frame::new(book, gutter_for(plan.pages.len()));
            plan.paginate()?;
        }
        Ok(plan)
    }

    fn kinds(&self) -> &[(Kind, usize)] {
        &self.survey.kinds
    }

    fn paginate(&mut self) -> Result<(), BookError> {
        let Survey { book, is_bound, ref answered, ref hardest_answer, .. } = self.survey;
        let puzzles = fit::of_puzzles(book, self.frame, !answered.is_empty())?;
        let answers = fit::of_answers(book, self.frame, puzzles, hardest_answer.as_ref())?;
        let sections = self.survey.sections();
        self.pages.clear();
        self.entries.clear();
        if is_bound {
            self.add_front(sections.len());
        }
        for places in sections {
            self.add_section(places, puzzles);
        }
        self.add_answers(answers);
        // A printer needs both sides of the last leaf.
        if self.pages.is_empty() || is_bound && !is_right_hand(self.pages.len()) {
            self.pages.push(Page::Blank);
        }
        Ok(())
    }

    fn add_front(&mut self, sections: usize) {
        self.pages.extend([Page::Title, Page::Blank]);
        let lines = self.kinds().len() + sections + usize::from(!self.survey.answered.is_empty());
        let per_page = front::contents_lines(self.frame);
        for first in (0..lines).step_by(per_page) {
            self.pages.push(Page::Contents(first..lines.min(first + per_page)));
        }
        for index in 0..self.kinds().len() {
            self.add_entry(self.survey.rules_name(&self.kinds()[index].0), 0..0);
            self.pages.push(Page::Rules(index));
        }
    }

    /// For the page that comes next.
    fn add_entry(&mut self, title: String, places: Range<usize>) {
        self.entries.push(Entry { title, places, page: self.pages.len() });
    }

    fn skip_to_right_hand(&mut self) {
        if !is_right_hand(self.pages.len()) {
            self.pages.push(Page::Blank);
        }
    }

    fn add_section(&mut self, mut places: Range<usize>, fullest: Fit) {
        if self.survey.book.has_sections {
            self.skip_to_right_hand();
        }
        self.add_entry(self.survey.section_name(places.start).to_owned(), places.clone());
        if self.survey.book.has_sections {
            self.pages.push(Page::Section(places.clone()));
        }
        while !places.is_empty() {
            let next = places.clone().take(fullest.slots);
            let plates: Vec<Plate> = next.map(|place| self.survey.puzzle(place)).collect();
            let fitting = fullest.for_plates(self.frame, &plates, self.survey.wording);
            let fit = fitting.unwrap_or_else(|| fullest.overflowing(self.frame));
            let on_page = places.start..places.end.min(places.start + fit.slots);
            self.puzzle_pages[on_page.clone()].fill(self.pages.len());
            self.pages.push(Page::Puzzles(on_page.clone(), fit));
            if fitting.is_none() {
                self.add_run_on(on_page.start, &plates[0], fit);
            }
            places.start = on_page.end;
        }
    }

    fn add_run_on(&mut self, place: usize, plate: &Plate, fit: Fit) {
        let (_, rows) = fit.words(plate, self.survey.wording);
        let mut done = legend::fitting(&rows, fit.legend_height);
        while done < rows.len() {
            let count =
                legend::fitting(&rows[done..], self.frame.area().1 - 2.0 * fit.above()).max(1);
            self.pages.push(Page::RunOn { place, fit, rows: rows[done..done + count].to_vec() });
            done += count;
        }
    }

    fn add_answers(&mut self, fit: Fit) {
        let count = self.survey.answered.len();
        if count == 0 {
            return;
        }
        // With a title page between them, no puzzle faces its answer.
        if self.survey.is_bound {
            self.skip_to_right_hand();
        }
        self.add_entry(self.survey.wording.labels.get("Answers").to_owned(), 0..0);
        if self.survey.is_bound {
            self.pages.push(Page::AnswersTitle);
        }
        for first in (0..count).step_by(fit.slots) {
            let on_page = first..count.min(first + fit.slots);
            for &place in &self.survey.answered[on_page.clone()] {
                self.answer_pages[place] = Some(self.pages.len());
            }
            self.pages.push(Page::Answers(on_page, fit));
        }
    }

    pub fn bookmarks(&self) -> Vec<Bookmark> {
        let contents = self.pages.iter().position(|page| matches!(page, Page::Contents(_)));
        let name = self.survey.wording.labels.get("Contents");
        let entries = self.entries.iter().map(|entry| (entry.title.clone(), entry.page));
        contents.map(|page| (name.to_owned(), page)).into_iter().chain(entries).collect()
    }

    pub fn scenes(&self) -> impl Iterator<Item = Scene> {
        self.pages.iter().enumerate().map(|(index, page)| match page {
            Page::Blank => Scene::new(self.frame.size),
            Page::Title => self.title_page(),
            Page::Contents(lines) => self.contents_page(index, lines.clone()),
            Page::Rules(kind) => self.rules_page(index, &self.kinds()[*kind]),
            Page::Section(places) => self.section_page(index, places.clone()),
            Page::Puzzles(places, fit) => self.puzzles_page(index, places.clone(), *fit),
            Page::RunOn { place, fit, rows } => self.run_on_page(index, *place, *fit, rows),
            Page::AnswersTitle => self.answers_title_page(index),
            Page::Answers(part, fit) => {
                self.answers_page(index, &self.survey.answered[part.clone()], *fit)
            }
        })
    }

    fn headed(&self, page: usize, section: &str) -> Scene {
        self.frame.headed(page, self.survey.book.heading(), section, self.survey.wording.typesetter)
    }
}
