use super::Symmetry;
use super::dig::Requirement;
use crate::grid::{Grid, Shape};
use crate::logic::{Level, Rating, Technique};
use crate::puzzle::Puzzle;
use crate::rules::Rule;
use std::ops::RangeInclusive;

/// No Sudoku is known that rates higher.
const HIGHEST_RATING: u8 = 119;
/// Below the chains, only these ratings occur.
const PATTERN_RATINGS: [u8; 35] = [
    10, 12, 15, 17, 19, 20, 23, 25, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 45, 46, 47, 48, 49, 50,
    51, 52, 53, 54, 56, 57, 58, 59, 60, 61, 62,
];

/// What [`Solver::generate`](crate::Solver::generate) should make. By default: minimal 9×9 puzzles
/// of any difficulty.
///
/// A puzzle is minimal unless the recipe needs more clues: with a symmetry, no whole group of clues
/// can go; with a range of clues, digging stops at its low end; with a rating below 1.2, or with
/// any rating or technique on another size, no clue can go without making it too hard; and above
/// 16×16, none can go without its needing more than singles and intersections.
///
/// ```
/// use ninefold::{Recipe, Symmetry};
///
/// assert!(Recipe::new(7).symmetry(Symmetry::Mirror).clues(24..=28).check().is_ok());
/// assert!(Recipe::new(7).clues(16..=16).check().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub(super) seed: u64,
    pub(super) shape: Shape,
    pub(super) symmetry: Symmetry,
    pub(super) clues: RangeInclusive<usize>,
    pub(super) ratings: Option<RangeInclusive<Rating>>,
    pub(super) technique: Option<Technique>,
    rules: Vec<Rule>,
}

/// Why no puzzle can meet a recipe.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct ImpossibleRecipe {
    cause: String,
    is_unsupported: bool,
}

impl ImpossibleRecipe {
    /// Whether the recipe asks for a variant: such puzzles exist, but we cannot make them.
    pub const fn is_unsupported(&self) -> bool {
        self.is_unsupported
    }
}

impl Recipe {
    /// A recipe with this seed. What a recipe gives is the same in every release.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            shape: Shape::CLASSIC,
            symmetry: Symmetry::None,
            clues: 0..=usize::MAX,
            ratings: None,
            technique: None,
            rules: Vec::new(),
        }
    }

    /// The size of the grid and its boxes.
    #[must_use]
    pub fn shape(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }

    /// The symmetry of the clues.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// The number of clues.
    #[must_use]
    pub fn clues(self, clues: RangeInclusive<usize>) -> Self {
        Self { clues, ..self }
    }

    /// The rating. With a level or a range given already, a puzzle must be in both.
    #[must_use]
    pub fn rating(self, ratings: RangeInclusive<Rating>) -> Self {
        let known = self.ratings.clone().unwrap_or(ratings.clone());
        Self {
            ratings: Some(*known.start().max(ratings.start())..=*known.end().min(ratings.end())),
            ..self
        }
    }

    /// The level, which is a range of ratings.
    #[must_use]
    pub fn level(self, level: Level) -> Self {
        self.rating(level.ratings())
    }

    /// A technique that the logical path must use. Without a rating or a level, it is also the
    /// hardest that the path uses.
    #[must_use]
    pub fn needs(self, technique: Technique) -> Self {
        Self { technique: Some(technique), ..self }
    }

    /// A variant's rules. Only classic puzzles can be made, so [`Recipe::check`] refuses any.
    #[must_use]
    pub fn rules(self, rules: impl IntoIterator<Item = impl Into<Rule>>) -> Self {
        Self { rules: rules.into_iter().map(Into::into).collect(), ..self }
    }

    /// Refuses a recipe that certainly cannot be met. One that passes may still be very unlikely.
    pub fn check(&self) -> Result<(), ImpossibleRecipe> {
        if let Some(cause) = self.rule_problem() {
            return Err(ImpossibleRecipe { cause, is_unsupported: true });
        }
        self.clue_problem()
            .or_else(|| self.rating_problem())
            .map_or(Ok(()), |cause| Err(ImpossibleRecipe { cause, is_unsupported: false }))
    }

    fn rule_problem(&self) -> Option<String> {
        if self.rules.iter().any(|rule| matches!(rule, Rule::Unapplied(_))) {
            return Some("rules in prose and drawings are not supported for making puzzles".into());
        }
        match Puzzle::new(Grid::new(self.shape)).with_rules(self.rules.clone()) {
            Ok(blank) => blank.classic("making puzzles").err().map(|error| error.to_string()),
            Err(error) => Some(error.to_string()),
        }
    }

    fn clue_problem(&self) -> Option<String> {
        let (side, cells, (&low, &high)) =
            (self.shape.side(), self.shape.cell_count(), (self.clues.start(), self.clues.end()));
        // The first three are proved by exhaustive search. Any grid needs all its digits but one.
        let fewest = match side {
            4 => 4,
            6 => 8,
            9 => 17,
            _ => side - 1,
        };
        let mut totals = vec![0];
        for orbit in self.symmetry.orbits(self.shape) {
            totals.extend(totals.clone().iter().map(|total| total + orbit.len()));
            totals.sort_unstable();
            totals.dedup();
        }
        let is_easy_enough =
            self.ratings.as_ref().is_none_or(|ratings| ratings.start().tenths() <= 10)
                && self.technique.is_none_or(|t| t == Technique::FullHouse);
        match () {
            () if low > high => Some(format!("the range of clues {low}..{high} is empty")),
            () if high < fewest => Some(format!(
                "no {side}×{side} puzzle with one solution has fewer than {fewest} clues"
            )),
            () if low > cells => Some(format!("a {side}×{side} grid has only {cells} cells")),
            () if low + 3 >= cells && !is_easy_enough => {
                Some("with three blanks or fewer, every puzzle rates 1.0".into())
            }
            () if !totals.iter().any(|total| (low.max(fewest)..=high).contains(total)) => {
                Some(format!(
                    "no pattern with {} symmetry has a number of clues in {low}..{high}",
                    self.symmetry
                ))
            }
            () => None,
        }
    }

    fn rating_problem(&self) -> Option<String> {
        let (side, is_classic) = (self.shape.side(), self.shape == Shape::CLASSIC);
        if let Some(technique) = self.technique.filter(|technique| technique.is_for_variants()) {
            return Some(format!("{technique} is used only in variants"));
        }
        let is_rated_here = |technique: &Technique| technique.is_rated_on(self.shape);
        if let Some(technique) = self.technique.filter(|t| !is_classic && !is_rated_here(t)) {
            return Some(format!("a puzzle that needs {technique} can be made only on 9×9 grids"));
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

    pub(super) fn requirement(&self) -> Requirement {
        let of_technique = self.technique.map(|t| {
            if t == Technique::HiddenSingle { Rating::from_tenths(15) } else { t.lowest_rating() }
        });
        match self.ratings.as_ref().map(|ratings| *ratings.end()).or(of_technique) {
            // Hardly any minimal puzzle would be easy enough.
            Some(most) if self.shape != Shape::CLASSIC || most.tenths() < 12 => {
                Requirement::RatedUpTo(most)
            }
            // Proving a sparse grid of this size unique can take hours.
            _ if self.shape.side() > 16 => {
                Requirement::RatedUpTo(Technique::Claiming.lowest_rating())
            }
            _ => Requirement::Unique,
        }
    }
}
