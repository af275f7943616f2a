//! The last stage: records get their titles, and those that show the puzzle before them join it.

use super::names;
use super::notation::game::Game;
use super::notation::variant::stated::Stated;
use crate::format::error::{ParseError, Place};
use crate::format::kinds::Format;
use crate::format::loss::Loss;
use crate::format::record::Record;
use crate::grid::Grid;
use crate::puzzle::Puzzle;
use std::collections::VecDeque;

#[derive(Default)]
pub(super) struct Queue {
    ready: VecDeque<Record>,
    /// The last grid, while a player's progress with it may follow.
    pub game: Option<Game>,
    /// The last line of text as it was typed, until a record comes. It may be a table's header.
    pub heading: Option<String>,
    /// For the next record.
    pub title: Option<String>,
    pub comment: Option<String>,
    pub last_givens: Option<Grid>,
    /// The name of the sheet that is being read, if a workbook has several.
    pub sheet: Option<String>,
    /// The rules that a container states for all the puzzles in it.
    pub rules: Stated,
    pub losses: Vec<Loss>,
    has_begun: bool,
}

impl Queue {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.ready.is_empty() && self.game.is_none()
    }

    pub const fn has_begun(&self) -> bool {
        self.has_begun
    }

    pub fn lose(&mut self, loss: Loss) {
        loss.add_to(&mut self.losses);
    }

    /// Moves records to `records` until it has `goal` of them.
    #[inline]
    pub fn hand_over(&mut self, records: &mut Vec<Record>, goal: usize, keep_notes: bool) {
        while records.len() < goal
            && let Some(mut record) = self.ready.pop_front()
        {
            if !keep_notes && record.drop_texts() {
                self.lose(Loss::RecordText);
            }
            records.push(record);
        }
    }

    /// Sets the title for the next record. One that no record took is lost.
    pub fn set_title(&mut self, title: Option<String>) {
        if !title.as_deref().is_some_and(names::mentions_progress) {
            self.release_game();
        }
        if std::mem::replace(&mut self.title, title).is_some() {
            self.lose(Loss::LooseText);
        }
    }

    /// Adds a record that stands among text, with the title above it.
    pub fn push(&mut self, record: Record) {
        if let Some(record) = self.titled(record) {
            self.push_as_it_is(record);
        }
    }

    pub fn push_error(&mut self, error: ParseError) {
        self.push(Record::failed(Format::Line, error));
    }

    /// Adds a grid of rows, which may show the last one again with a player's progress.
    pub fn push_grid(&mut self, record: Record, has_starred_frame: bool) {
        if let Some(game) = &mut self.game
            && game.join(&record, self.title.as_deref(), has_starred_frame)
        {
            self.title = None;
            self.heading = None;
        } else if let Some(record) = self.titled(record) {
            self.release_game();
            self.has_begun = true;
            self.game = Some(Game::new(record, has_starred_frame));
        }
    }

    /// Adds a record that has all its text already, such as a table's row.
    #[inline]
    pub fn push_as_it_is(&mut self, record: Record) {
        self.release_game();
        self.make_ready(record);
    }

    /// Gives out the last grid, since nothing more can join it.
    #[inline]
    pub fn release_game(&mut self) {
        if let Some(game) = self.game.take() {
            game.into_records().for_each(|record| self.make_ready(record));
        }
    }

    #[inline]
    fn make_ready(&mut self, mut record: Record) {
        if self.rules.may_apply() {
            let place = Place::line(record.line());
            record = record.with_more_rules(|puzzle| self.rules.apply(puzzle, place, &|_| place));
        }
        let has_unapplied = record.puzzle().is_ok_and(Puzzle::has_unapplied);
        if has_unapplied && !self.losses.contains(&Loss::ProseRules) {
            self.lose(Loss::UnappliedRules);
        }
        if let Some(sheet) = &self.sheet {
            record = record.map_error(|error| error.inside(&format!("in sheet '{sheet}'")));
        }
        self.has_begun = true;
        self.ready.push_back(record);
    }

    /// The record with its title, or `None` if it is only the last puzzle's labelled solution.
    fn titled(&mut self, mut record: Record) -> Option<Record> {
        let title = self.title.take();
        let comment = self.comment.take();
        self.heading = None;
        let givens = record.puzzle().ok().map(Puzzle::givens);
        if let (Some(grid), Some(last)) = (givens, &self.last_givens)
            && grid.is_full()
            && !last.is_full()
            && grid.extends(last)
            && [title.as_deref(), record.id(), record.title()]
                .into_iter()
                .flatten()
                .any(names::mentions_solution)
        {
            self.lose(Loss::LooseText);
            return None;
        }
        self.last_givens = givens.cloned();
        if title.is_some() || comment.is_some() {
            let texts = record.texts_mut();
            texts.title = texts.title.take().or(title);
            texts.comment = texts.comment.take().or(comment);
        }
        Some(record)
    }
}
