//! The last stage: records get their titles, and those that show the puzzle before them join it.

use super::beside::{self, layer::Layer};
use super::gathering::{Gathering, Kind, Piece};
use super::names;
use super::notation::game::Game;
use super::notation::variant::stated::Stated;
use crate::format::error::{ParseError, Place};
use crate::format::kinds::Format;
use crate::format::loss::Loss;
use crate::format::record::Record;
use crate::grid::Grid;
use crate::puzzle::Puzzle;
use crate::rules::Rule;

#[derive(Default)]
pub(super) struct Queue {
    /// The last grid, while a player's progress with it may follow.
    pub game: Option<Game>,
    /// The last record, while rules for it may follow.
    pub gathering: Gathering,
    /// Whether a grid of digits may be the regions of the puzzle before it.
    pub takes_maps: bool,
    /// How many puzzle lines have come in a row. After two, the input is a list of them.
    pub puzzle_lines: u8,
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
        !self.has_ready() && self.game.is_none() && self.gathering.is_empty()
    }

    #[inline]
    pub fn has_ready(&self) -> bool {
        !self.gathering.done.is_empty()
    }

    pub const fn has_begun(&self) -> bool {
        self.has_begun
    }

    pub fn lose(&mut self, loss: Loss) {
        loss.add_to(&mut self.losses);
    }

    /// The next record that nothing more can join.
    #[inline]
    pub fn pop(&mut self) -> Option<Record> {
        let record = self.gathering.done.pop_front()?;
        self.has_begun = true;
        let has_unapplied = record.puzzle().is_ok_and(Puzzle::has_unapplied);
        if has_unapplied && !self.losses.contains(&Loss::ProseRules) {
            self.lose(Loss::UnappliedRules);
        }
        Some(record)
    }

    /// Text that may be a rule, under the title above it.
    pub fn piece(&mut self, text: String, place: Place, kind: Kind) -> Piece {
        self.release_game();
        self.heading = None;
        Piece { name: self.title.take().unwrap_or_default(), text, place, kind }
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
            self.release_game();
            self.hold(record);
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

    /// Adds a record that has all its text and all its rules already, such as a table's row.
    #[inline]
    pub fn push_as_it_is(&mut self, record: Record) {
        self.release();
        let record = self.in_context(record);
        self.gathering.done.push_back(record);
    }

    /// Gives out all that is in hand, without waiting for what follows.
    #[inline]
    pub fn release(&mut self) {
        self.release_game();
        self.gathering.release();
    }

    /// Gives out an item of a collection, whose rules were all inside that.
    pub fn release_record(&mut self) {
        if self.gathering.has_record() {
            self.release();
        }
    }

    /// Passes on the last grid, since no player's progress can join it.
    #[inline]
    pub fn release_game(&mut self) {
        if let Some(game) = self.game.take() {
            game.into_records().for_each(|record| self.hold(record));
        }
    }

    fn hold(&mut self, record: Record) {
        let is_line = record.format() == Format::Line;
        // The fast path takes the bare lines of a list unseen, so none of those can be a map.
        let is_bare = is_line && record.id().is_none();
        let is_in_list = is_bare && self.puzzle_lines >= 2 && !self.gathering.has_had_rules;
        let may_be_map = self.takes_maps && !is_in_list && record.fields().count() == 0;
        let map = record.puzzle().ok().filter(|_| may_be_map).and_then(|own| self.map_in(own));
        if let Some(map) = map {
            let name = record.title().unwrap_or_default().to_owned();
            let (text, place) = (map.to_rows(), Place::line(record.line()));
            return self.gathering.add_piece(Piece {
                name,
                text,
                place,
                kind: Kind::of_layer(&map),
            });
        }
        self.puzzle_lines = if is_line { self.puzzle_lines.saturating_add(1) } else { 0 };
        let record = self.in_context(record);
        self.gathering.add_record(record);
    }

    /// What was read as a puzzle, if it is rather the regions or the cages of one beside it.
    fn map_in(&self, read: &Puzzle) -> Option<Layer> {
        let has_record = self.gathering.has_record();
        if read.has_rules() {
            let rules = read.rules();
            let [Rule::Jigsaw(jigsaw)] = rules.as_slice() else { return None };
            let is_wanted = self.gathering.has_bare_record() && read.givens().filled_count() == 0;
            return is_wanted.then(|| Layer::of_regions(read.shape(), &jigsaw.regions));
        }
        let digits =
            Some(read.givens()).filter(|own| (has_record || own.is_full()) && beside::is_map(own));
        Layer::of_digits(digits?).filter(|map| has_record || map.has_regions())
    }

    /// The record with the rules of its container, and with its sheet's name in any error.
    #[inline]
    fn in_context(&mut self, mut record: Record) -> Record {
        if self.rules.may_apply() {
            let place = Place::line(record.line());
            record = record.with_more_rules(|puzzle| self.rules.apply(puzzle, place, &|_| place));
        }
        if let Some(sheet) = &self.sheet {
            record = record.map_error(|error| error.inside(&format!("in sheet '{sheet}'")));
        }
        self.has_begun = true;
        record
    }

    /// Whether a full grid that is called a solution is that of the puzzle before it.
    fn solves_last(&self, grid: &Grid) -> bool {
        let is_only_rules =
            self.game.is_none() && !self.gathering.is_empty() && !self.gathering.has_record();
        is_only_rules || self.last_puzzle().is_some_and(|last| grid.extends(last))
    }

    fn last_puzzle(&self) -> Option<&Grid> {
        self.last_givens.as_ref().filter(|last| !last.is_full())
    }

    /// The record with its title, or `None` if it is only the last puzzle's labelled solution.
    fn titled(&mut self, mut record: Record) -> Option<Record> {
        let title = self.title.take();
        let comment = self.comment.take();
        self.heading = None;
        let givens = record.puzzle().ok().map(Puzzle::givens);
        let labels = [title.as_deref(), record.id(), record.title()];
        let label = labels.into_iter().flatten().find(|label| names::mentions_solution(label));
        let mut is_stray_solution = false;
        if let Some((grid, label)) = givens.filter(|grid| grid.is_full()).zip(label) {
            if self.solves_last(grid) {
                self.release_game();
                self.gathering.add_solution(grid.clone(), names::claims_solution(label));
                self.lose(Loss::LooseText);
                return None;
            }
            is_stray_solution =
                label.eq_ignore_ascii_case("solution") && self.last_puzzle().is_some();
        }
        self.last_givens = givens.cloned();
        if is_stray_solution {
            let fault = "the stored solution differs: it changes a given of the puzzle above";
            record.texts_mut().solution_fault = Some(fault.to_owned());
        }
        if title.is_some() || comment.is_some() {
            let texts = record.texts_mut();
            texts.title = texts.title.take().or(title);
            texts.comment = texts.comment.take().or(comment);
        }
        Some(record)
    }
}
