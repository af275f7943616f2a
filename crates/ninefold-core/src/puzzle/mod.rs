//! A puzzle as a whole: its grids, its pencil marks and its rules.

mod candidates;
mod classic;
mod doubtful;
mod symbols;

pub use candidates::Candidates;
pub(crate) use classic::Classic;

use crate::grid::{Cell, DigitSet, Grid, GridError, Shape};
use crate::rules::{Rule, RuleError, Rules};

/// The givens, with any [rules](Puzzle::with_rules) of a variant, any pencil marks and any entries that a player has made.
///
/// There are two kinds of pencil marks. Those of a [sukaku](Puzzle::sukaku) are part of the problem:
/// a solution uses a marked digit in every empty cell. A player's [notes](Puzzle::notes) are not, and
/// nor are entries, since both may be wrong. Only hints, checks and candidates look at those.
///
/// `parse` reads one puzzle in any form that [`Reader`](crate::format::Reader) knows.
///
/// ```
/// use ninefold::Puzzle;
///
/// let puzzle: Puzzle = "[[1, 0, 0, 0], [0, 0, 2, 0], [0, 3, 0, 0], [0, 0, 0, 4]]".parse()?;
/// assert_eq!(puzzle.givens().to_string(), "1.....2..3.....4");
/// # Ok::<(), ninefold::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    givens: Grid,
    /// Boxed, because millions of puzzles have none of it.
    extras: Option<Box<Extras>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Extras {
    rules: Option<Rules>,
    entries: Option<Grid>,
    sukaku: Option<Vec<DigitSet>>,
    notes: Option<Vec<DigitSet>>,
    doubtful: Vec<Cell>,
    /// What the sukaku and the notes allow together. It follows from the rest.
    marks: Option<Vec<DigitSet>>,
}

impl Puzzle {
    /// A puzzle with these givens and nothing else.
    #[inline]
    pub const fn new(givens: Grid) -> Self {
        Self { givens, extras: None }
    }

    /// Adds rules to those that it has. Add them before any pencil marks, since marks are stored
    /// without the digits that the rules of the time, boxes included, had ruled out.
    pub fn with_rules(self, more: impl IntoIterator<Item = Rule>) -> Result<Self, RuleError> {
        let mut list: Vec<Rule> = more.into_iter().collect();
        list.splice(0..0, self.rules().as_stated().iter().cloned());
        let rules = Rules::new(self.shape(), list)?;
        Ok(self.under(rules))
    }

    /// The same puzzle with those of the rules that it does not have yet.
    #[inline]
    pub fn with_missing_rules(mut self, rules: &[Rule]) -> Result<Self, RuleError> {
        if !rules.is_empty() {
            let mut list = self.rules().as_stated().to_vec();
            for rule in rules {
                if !list.iter().any(|own| own.plain() == rule.plain()) {
                    list.push(rule.clone());
                }
            }
            let all = Rules::new(self.shape(), list)?;
            self = self.under(all);
        }
        Ok(self)
    }

    /// The same puzzle with these rules in place of its own.
    #[doc(hidden)]
    pub fn under(self, rules: Rules) -> Self {
        let rules = (!rules.as_slice().is_empty()).then_some(rules);
        if rules.is_none() && self.extras.is_none() {
            return self;
        }
        self.edited(|extras| extras.rules = rules)
    }

    /// Its shape, and its rules beyond the classic ones.
    #[inline]
    pub fn rules(&self) -> Rules {
        let rules = self.extras.as_ref().and_then(|extras| extras.rules.clone());
        rules.unwrap_or(Rules::classic(self.shape()))
    }

    /// Whether [`Puzzle::rules`] lists any, be it only prose that is not applied, or the shape is
    /// not [ordinary](Shape::is_ordinary).
    #[inline]
    pub fn has_rules(&self) -> bool {
        self.lists_rules() || !self.shape().is_ordinary()
    }

    /// Whether it is only the givens of a 9×9 grid, as nearly all of a data set are.
    #[inline]
    pub(crate) fn is_plain(&self) -> bool {
        self.extras.is_none() && self.shape() == Shape::CLASSIC
    }

    #[inline]
    pub(crate) fn lists_rules(&self) -> bool {
        self.extras.as_ref().is_some_and(|extras| extras.rules.is_some())
    }

    /// Whether it came with [prose or drawings](crate::rules::Unapplied) that are not applied.
    #[inline]
    pub fn has_unapplied(&self) -> bool {
        self.lists_rules() && self.rules().unapplied().next().is_some()
    }

    /// Adds a player's entries. Whatever `entries` has in the cell of a given is ignored.
    pub fn with_entries(self, entries: &Grid) -> Result<Self, GridError> {
        entries.require_shape(self.shape())?;
        Ok(self.and_entries(entries))
    }

    /// Makes it a sukaku: a set for every cell, in reading order, which a solution must keep to.
    /// Give a cell without marks the full set, [`Shape::digits`]. The sets of givens are ignored.
    pub fn with_sukaku(self, marks: &[DigitSet]) -> Result<Self, GridError> {
        self.check_cell_count(marks)?;
        Ok(self.and_sukaku(marks))
    }

    /// Adds a player's pencil marks: a set for every cell, in reading order, which is empty where
    /// they made none. They never change the puzzle's solutions.
    ///
    /// ```
    /// use ninefold::{Digit, DigitSet, Puzzle, Solver, Status};
    ///
    /// let mut notes = [DigitSet::new(); 16];
    /// notes[1] = Digit::new(1).into_iter().collect();
    /// let puzzle = "1...2...3...4...".parse::<Puzzle>()?.with_notes(&notes)?;
    /// assert_eq!(Solver::new().solve(&puzzle).status(), Status::Multiple);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_notes(self, notes: &[DigitSet]) -> Result<Self, GridError> {
        self.check_cell_count(notes)?;
        Ok(self.and_notes(notes))
    }

    /// The same puzzle and entries, without the player's pencil marks.
    #[must_use]
    pub fn without_notes(self) -> Self {
        self.edited(|extras| extras.notes = None)
    }

    fn check_cell_count(&self, sets: &[DigitSet]) -> Result<(), GridError> {
        let expected = self.shape().cell_count();
        if sets.len() != expected {
            return Err(GridError::CellCount { found: sets.len(), expected });
        }
        Ok(())
    }

    /// [`Puzzle::with_entries`] for a grid that is known to fit.
    #[doc(hidden)]
    pub fn and_entries(self, entries: &Grid) -> Self {
        let mut entries = entries.clone().with_alphabet(self.givens.alphabet());
        for (cell, _) in self.givens.filled() {
            entries.set(cell, None);
        }
        self.edited(|extras| extras.entries = (entries.filled_count() > 0).then_some(entries))
    }

    /// [`Puzzle::with_sukaku`] for sets that are known to fit.
    pub(crate) fn and_sukaku(self, marks: &[DigitSet]) -> Self {
        let sukaku = self.if_restricting(self.rules(), marks);
        self.edited(|extras| extras.sukaku = sukaku)
    }

    /// [`Puzzle::with_notes`] for sets that are known to fit.
    #[doc(hidden)]
    pub fn and_notes(self, notes: &[DigitSet]) -> Self {
        let digits = self.shape().digits();
        let mut notes: Vec<DigitSet> = notes.iter().map(|set| set.intersection(digits)).collect();
        for (cell, _) in self.givens.filled() {
            notes[self.shape().index(cell)] = DigitSet::new();
        }
        let has_any = notes.iter().any(|set| !set.is_empty());
        self.edited(|extras| extras.notes = has_any.then_some(notes))
    }

    /// What `marks` leave of the candidates. Marks that say no more than the givens do give `None`,
    /// since they would only keep the puzzle off the fast path.
    fn if_restricting(&self, rules: Rules, marks: &[DigitSet]) -> Option<Vec<DigitSet>> {
        let plain = Candidates::under(rules, self.givens.clone());
        let marked = plain.clone().restricted_to(marks);
        (marked != plain).then(|| marked.sets().to_vec())
    }

    fn edited(mut self, edit: impl FnOnce(&mut Extras)) -> Self {
        let mut extras = self.extras.take().unwrap_or_default();
        edit(&mut extras);
        extras.marks = self.both_kinds_of_marks(&extras);
        self.extras = (*extras != Extras::default()).then_some(extras);
        self
    }

    fn both_kinds_of_marks(&self, extras: &Extras) -> Option<Vec<DigitSet>> {
        let Some(notes) = &extras.notes else { return extras.sukaku.clone() };
        let unmarked = vec![self.shape().digits(); notes.len()];
        let mut marks = extras.sukaku.clone().unwrap_or(unmarked);
        for (index, &note) in notes.iter().enumerate() {
            let is_under_entry = extras.entries.as_ref().is_some_and(|e| e.values()[index] != 0);
            if !note.is_empty() && !is_under_entry {
                marks[index] = marks[index].intersection(note);
            }
        }
        let rules = extras.rules.clone().unwrap_or(Rules::classic(self.shape()));
        self.if_restricting(rules, &marks)
    }

    /// The size of the grid and its boxes.
    #[inline]
    pub const fn shape(&self) -> Shape {
        self.givens.shape()
    }

    /// The printed digits.
    #[inline]
    pub const fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The player's digits, if there are any, without the givens.
    #[inline]
    pub fn entries(&self) -> Option<&Grid> {
        self.extras.as_ref()?.entries.as_ref()
    }

    /// What the pencil marks of both kinds leave to each cell, in reading order, if they rule out
    /// more than the givens do.
    #[inline]
    pub fn marks(&self) -> Option<&[DigitSet]> {
        self.extras.as_ref()?.marks.as_deref()
    }

    /// The pencil marks that are part of the problem, if they rule out more than the givens do.
    #[inline]
    pub fn sukaku(&self) -> Option<&[DigitSet]> {
        self.extras.as_ref()?.sukaku.as_deref()
    }

    /// The player's pencil marks as they made them, if there are any.
    #[inline]
    pub fn notes(&self) -> Option<&[DigitSet]> {
        self.extras.as_ref()?.notes.as_deref()
    }

    /// Whether the player has pencil marks in every empty cell. Only then do they claim to list all
    /// of a cell's digits; fewer are reminders.
    pub fn has_notes_everywhere(&self) -> bool {
        let Some(notes) = self.notes() else { return false };
        let position = self.position();
        position.values().iter().zip(notes).all(|(&value, set)| value != 0 || !set.is_empty())
    }

    /// The givens and the entries together.
    pub fn position(&self) -> Grid {
        let mut grid = self.givens.clone();
        if let Some(entries) = self.entries() {
            entries.filled().for_each(|(cell, digit)| grid.set(cell, Some(digit)));
        }
        grid
    }

    /// What the rules, givens, entries and pencil marks allow in each empty cell.
    pub fn candidates(&self) -> Candidates {
        Candidates::under(self.rules(), self.position())
            .restricted_to(self.marks().unwrap_or_default())
    }

    /// What the givens and the sukaku allow: the problem that solvers take on.
    pub fn problem(&self) -> Candidates {
        Candidates::under(self.rules(), self.givens.clone())
            .restricted_to(self.sukaku().unwrap_or_default())
    }

    /// The same rules and sukaku with other givens, which must be among its marks, and nothing of
    /// the player's.
    #[doc(hidden)]
    pub fn with_givens(&self, givens: Grid) -> Self {
        let sukaku = self.sukaku().map(<[_]>::to_vec);
        Self::new(givens).under(self.rules()).edited(|extras| extras.sukaku = sukaku)
    }

    /// The same puzzle with other boxes of the same side.
    pub(crate) fn with_shape(self, shape: Shape) -> Result<Self, RuleError> {
        let shape = self.shape().with_boxes_of(shape);
        if shape == self.shape() {
            return Ok(self);
        }
        let rules = Rules::new(shape, self.rules().as_stated().to_vec())?;
        let entries = self.position().with_shape(shape);
        let puzzle = Self::new(self.givens.with_shape(shape)).under(rules).and_entries(&entries);
        Ok(match self.notes() {
            Some(notes) => puzzle.and_notes(notes),
            None => puzzle,
        })
    }

    /// The givens and the rules, without marks or entries.
    #[doc(hidden)]
    pub fn bare(&self) -> Self {
        Self::new(self.givens.clone()).under(self.rules())
    }

    /// The same sukaku with fewer givens or looser rules, and nothing of the player's. Marks are
    /// stored without the digits that the old ones ruled out, so those come back.
    #[doc(hidden)]
    pub fn loosened(&self, rules: Rules, givens: Grid) -> Self {
        let loosened = Self::new(givens).under(rules);
        let Some(marks) = self.sukaku() else { return loosened };
        let digits = self.shape().digits();
        let allowed = self.bare().problem();
        let restore = |(&mark, &allowed): (&DigitSet, _)| mark.union(digits.difference(allowed));
        let marks: Vec<DigitSet> = marks.iter().zip(allowed.sets()).map(restore).collect();
        loosened.and_sukaku(&marks)
    }

    /// The digits that the sukaku leaves to an empty cell: all of them if it is no sukaku.
    #[doc(hidden)]
    pub fn marked(&self, cell: Cell) -> DigitSet {
        self.sukaku().map_or(self.shape().digits(), |marks| marks[self.shape().index(cell)])
    }
}

impl From<Grid> for Puzzle {
    fn from(givens: Grid) -> Self {
        Self::new(givens)
    }
}

/// The placed digits become the givens, and the sets a sukaku's marks.
impl From<Candidates> for Puzzle {
    fn from(candidates: Candidates) -> Self {
        Self::new(candidates.grid().clone())
            .under(candidates.rules().clone())
            .and_sukaku(candidates.sets())
    }
}
