//! Refusing a recipe that no puzzle can meet.

use super::{Pattern, Recipe, Symmetry, Variant};
use ninefold_core::grid::{Cell, Grid, Shape};
use ninefold_core::puzzle::Puzzle;
use ninefold_core::rules::model::Model;
use ninefold_core::rules::{ARE_SOLVED, NoBoxes, Rule, Rules};
use ninefold_core::solve::Searcher;
use ninefold_logic::{Rating, Technique};
use std::sync::{Arc, Mutex, PoisonError};

/// Rules that a search of this length cannot refute get the benefit of the doubt. On a large grid
/// each step is slow, and a proof is out of reach unless it is short.
const fn most_work_on_rules(shape: Shape) -> u64 {
    if shape.side() <= 9 { 200_000 } else { 2_000 }
}

/// Hidden singles finish every 4×4 puzzle that has one solution.
const HIGHEST_4X4_RATING: u8 = 15;
/// No Sudoku is known that rates higher.
const HIGHEST_RATING: u8 = 119;
/// Below the chains, only these ratings occur.
const PATTERN_RATINGS: [u8; 35] = [
    10, 12, 15, 17, 19, 20, 23, 25, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 45, 46, 47, 48, 49, 50,
    51, 52, 53, 54, 56, 57, 58, 59, 60, 61, 62,
];

/// Why no puzzle can meet a recipe.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct ImpossibleRecipe {
    cause: String,
    is_unsupported: bool,
}

impl ImpossibleRecipe {
    pub(crate) fn new(cause: &str) -> Self {
        Self { cause: cause.to_owned(), is_unsupported: false }
    }

    /// Whether such puzzles may exist, but we cannot make them.
    pub const fn is_unsupported(&self) -> bool {
        self.is_unsupported
    }
}

/// Remembers whether an empty grid is known to have no solution. A run checks its recipe for each
/// batch, and the search can take as long as a batch. Copies of a recipe share it.
#[derive(Clone, Debug, Default)]
pub(super) struct GridSearch {
    /// The verdict is kept with its question, since a recipe may be given other rules later.
    last: Arc<Mutex<Option<(Puzzle, bool)>>>,
}

impl GridSearch {
    fn refutes(&self, blank: Puzzle, searcher: &Searcher) -> bool {
        // The lock is held during the search, so that other threads wait for its verdict.
        let mut last = self.last.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((known, is_refuted)) = &*last
            && *known == blank
        {
            return *is_refuted;
        }
        let most_work = most_work_on_rules(blank.shape());
        let searcher = searcher.working_at_most(most_work).threads(1);
        let meter = searcher.start_meter();
        let found = searcher.any_solution(&blank, &meter);
        let is_refuted = found == Ok(None);
        // A search that the caller's limits cut short says nothing to a more patient caller.
        if found.is_ok() || meter.work() > most_work {
            *last = Some((blank, is_refuted));
        }
        is_refuted
    }
}

/// What has been found out about a recipe is no part of what it asks for.
impl PartialEq for GridSearch {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for GridSearch {}

impl Recipe {
    /// Refuses a recipe that certainly cannot be met. One that passes may still be very unlikely.
    pub fn check(&self) -> Result<(), ImpossibleRecipe> {
        self.check_with(&Searcher::new())
    }

    /// The search for a grid that obeys the rules keeps to the limits of `searcher`.
    pub(super) fn check_with(&self, searcher: &Searcher) -> Result<(), ImpossibleRecipe> {
        if let Some(cause) = self.lacking_support() {
            return Err(ImpossibleRecipe { cause, is_unsupported: true });
        }
        let problem = self.symmetry_problem().or_else(|| self.symbol_problem());
        let problem = problem.or_else(|| self.pattern_problem(self.pattern.as_ref()?));
        let problem = problem.or_else(|| self.clue_problem()).or_else(|| match self.is_variant() {
            true => self.variant_problem(searcher),
            false => self.rating_problem(),
        });
        problem.map_or(Ok(()), |cause| Err(ImpossibleRecipe { cause, is_unsupported: false }))
    }

    fn lacking_support(&self) -> Option<String> {
        if self.shape.is_overlapping() {
            let has_more = self.variant.is_some()
                || !self.rules.is_empty()
                || self.technique.is_some()
                || self.pattern.is_some();
            let cause =
                "overlapping grids are made by level, symmetry and clues, and have no other rules";
            return has_more.then(|| cause.into());
        }
        if !self.shape.is_ordinary() {
            return Some("a new puzzle is square, and has as many digits as rows, from 1".into());
        }
        if !self.is_variant() {
            return None;
        }
        if !ARE_SOLVED {
            return Some("this build makes no variants".into());
        }
        if self.shape.side() > Rules::LARGEST_SIDE {
            return Some(format!("a variant can be at most {0}×{0}", Rules::LARGEST_SIDE));
        }
        if let Some(technique) = self.technique.filter(|technique| !technique.is_used_in_making()) {
            return Some(format!("no variant is made to need {technique}; ask for a level"));
        }
        let cannot_be_kept = |rule: &&Rule| {
            let Ok(alone) = Rules::new(self.shape, vec![(*rule).clone()]) else { return false };
            let mut model = Model::new(&alone);
            model.compile_only(rule);
            let is_pairs =
                model.sums.is_empty() && model.choices.is_empty() && model.automata.is_empty();
            matches!(rule, Rule::Unapplied(_)) || !is_pairs
        };
        let rule = self.rules.iter().find(cannot_be_kept)?;
        Some(format!("the rule '{}' is not supported for making puzzles", rule.name()))
    }

    fn variant_problem(&self, searcher: &Searcher) -> Option<String> {
        if self.ratings.is_some() && self.only_level().is_none() {
            return Some("a variant has a level, but no rating".into());
        }
        if self.shape.is_overlapping() {
            return None;
        }
        if let Some(problem) =
            self.technique.and_then(|technique| self.technique_problem(technique))
        {
            return Some(problem);
        }
        let mut rules = self.rules.clone();
        if self.variant == Some(Variant::Jigsaw) {
            if rules.iter().any(|rule| matches!(rule, Rule::Jigsaw(_) | Rule::NoBoxes(_))) {
                return Some("a jigsaw has regions of its own".into());
            }
            rules.push(NoBoxes {}.into());
        }
        let blank = match Puzzle::new(Grid::new(self.shape)).with_rules(rules) {
            Ok(blank) => blank,
            Err(error) => return Some(error.to_string()),
        };
        let has_no_grid = self.grid_search.refutes(blank, searcher);
        let names = ninefold_core::words::list(self.rules.iter().map(Rule::name), "and");
        let side = self.shape.side();
        has_no_grid.then(|| format!("no {side}×{side} grid obeys {names}"))
    }

    fn technique_problem(&self, technique: Technique) -> Option<String> {
        let mut rules = self.rules.clone();
        rules.extend(self.variant.map(Variant::kind_of_rule));
        let can_occur = technique.can_be_needed_under(&rules);
        let level = technique.lowest_rating().level();
        match self.only_level() {
            _ if !can_occur => Some(format!("{technique} needs a rule that these puzzles lack")),
            Some(wanted) if wanted < level => {
                Some(format!("a puzzle that needs {technique} is at least {level}"))
            }
            _ => None,
        }
    }

    fn symmetry_problem(&self) -> Option<String> {
        if self.shape.is_ordinary() || self.symmetry.fits(self.shape) {
            return None;
        }
        let fitting = Symmetry::ALL.iter().filter(|symmetry| symmetry.fits(self.shape));
        let names = ninefold_core::words::list(fitting, "or");
        Some(format!("this layout has no {} symmetry; choose {names}", self.symmetry))
    }

    fn pattern_problem(&self, pattern: &Pattern) -> Option<String> {
        let side = self.shape.side();
        let cells = pattern.cells();
        let own_side = pattern.shape().side();
        if own_side != side {
            return Some(format!(
                "the pattern is {own_side}×{own_side}, and the grid {side}×{side}"
            ));
        }
        let images = self.symmetry.images(self.shape, cells);
        if let Some(cell) = images.iter().flatten().find(|cell| !cells.contains(cell)) {
            return Some(format!("for {} symmetry, the pattern needs {cell}", self.symmetry));
        }
        if !self.clues.contains(&cells.len()) {
            return Some(format!(
                "the pattern has {} clues, which is outside the range",
                cells.len()
            ));
        }
        if self.is_variant() {
            return None;
        }
        let rows = empty_pair(cells, Cell::row, side, self.shape.box_rows());
        let columns = empty_pair(cells, Cell::column, side, self.shape.box_columns());
        let (lines, [a, b]) = rows.map(|pair| ("rows", pair)).or(columns.map(|p| ("columns", p)))?;
        Some(format!("{lines} {a} and {b} of the pattern are empty, and could change places"))
    }

    fn clue_problem(&self) -> Option<String> {
        let size = format!("{}×{}", self.shape.rows(), self.shape.columns());
        let cells = self.shape.cell_count();
        let exactly = self.pattern.as_ref().map(|pattern| pattern.cells().len());
        let low = exactly.unwrap_or(*self.clues.start());
        let high = exactly.unwrap_or(*self.clues.end());
        let fewest = self.fewest_clues();
        let is_easy_enough =
            self.ratings.as_ref().is_none_or(|ratings| ratings.start().tenths() <= 10)
                && self.technique.is_none_or(|t| t == Technique::FullHouse);
        match () {
            () if low > high => Some(format!("the range of clues {low}..{high} is empty")),
            () if high < fewest => {
                Some(format!("no {size} puzzle with one solution has fewer than {fewest} clues"))
            }
            () if low > cells => Some(format!("a {size} grid has only {cells} cells")),
            () if low + 3 >= cells && !is_easy_enough => {
                Some("with three blanks or fewer, every puzzle rates 1.0".into())
            }
            () if self.is_spread && (high == usize::MAX || low < fewest) => {
                Some(format!("spreading needs a range of clues with both ends, from {fewest} up"))
            }
            () if self.possible_clue_counts().is_empty() => Some(format!(
                "no pattern with {} symmetry has a number of clues in {low}..{high}",
                self.symmetry
            )),
            () => None,
        }
    }

    fn rating_problem(&self) -> Option<String> {
        let (side, is_classic) = (self.shape.side(), self.shape == Shape::CLASSIC);
        if let Some(technique) = self.technique.filter(|technique| technique.is_for_variants()) {
            return Some(format!("{technique} is used only in variants"));
        }
        if self.technique == Some(Technique::Search) {
            return Some("no puzzle needs a search: only a hint turns to one".into());
        }
        let is_rated_here = |technique: &Technique| technique.is_rated_on(self.shape);
        if let Some(technique) = self.technique.filter(|t| !is_classic && !is_rated_here(t)) {
            return Some(format!("a puzzle that needs {technique} can be made only on 9×9 grids"));
        }
        let hardest = Rating::from_tenths(HIGHEST_4X4_RATING);
        let is_too_hard = self.technique.is_some_and(|t| t.lowest_rating() > hardest)
            || self.ratings.as_ref().is_some_and(|ratings| *ratings.start() > hardest);
        if side == 4 && is_too_hard {
            return Some("every 4×4 puzzle is easy: hidden singles finish it".into());
        }
        let ratings = self.ratings.as_ref()?;
        let of_families = Technique::ALL
            .iter()
            .filter(|technique| is_rated_here(technique))
            .map(|t| t.lowest_rating().tenths());
        let mut possible: Vec<u8> = if is_classic {
            PATTERN_RATINGS.into_iter().chain(65..=HIGHEST_RATING).collect()
        } else {
            of_families.chain([15]).collect()
        };
        possible.retain(|&tenths| ratings.contains(&Rating::from_tenths(tenths)));
        match self.technique {
            _ if ratings.is_empty() => {
                Some("the range of ratings is empty, or lies outside the level".into())
            }
            _ if possible.is_empty() && *ratings.end() == Rating::MAX => Some(format!(
                "no {side}×{side} puzzle is known to rate {} or more",
                ratings.start()
            )),
            _ if possible.is_empty() => Some(format!(
                "no {side}×{side} puzzle is known to rate from {} to {}",
                ratings.start(),
                ratings.end()
            )),
            Some(technique) if technique.lowest_rating() > *ratings.end() => Some(format!(
                "a puzzle that needs {technique} rates at least {}",
                technique.lowest_rating()
            )),
            _ => None,
        }
    }
}

/// The numbers of two lines of one band or stack that have no clue.
fn empty_pair(
    cells: &[Cell],
    line_of: fn(Cell) -> usize,
    side: usize,
    per_chute: usize,
) -> Option<[usize; 2]> {
    let is_empty = |&line: &usize| cells.iter().all(|&cell| line_of(cell) != line);
    let empty: Vec<usize> = (0..side).filter(is_empty).collect();
    let pair = empty.windows(2).find(|pair| pair[0] / per_chute == pair[1] / per_chute)?;
    Some([pair[0] + 1, pair[1] + 1])
}
