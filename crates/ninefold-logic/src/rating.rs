use super::{Effort, Technique};
use ninefold_core::named::named_enum;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A difficulty on the scale of Sudoku Explainer 1.2.1, from 1.0 to about 12, in whole tenths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(pub(super) u8);

impl Rating {
    /// Above every puzzle.
    pub const MAX: Self = Self(u8::MAX);

    /// The rating that is this many tenths.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// Ten times the rating.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// The rating as a number.
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// The level that the rating falls in.
    pub fn level(self) -> Level {
        Level::ALL
            .iter()
            .copied()
            .find(|level| level.ratings().contains(&self))
            .unwrap_or(Level::Easy)
    }
}

/// From a number such as 7.2. Its shortest decimal form is read, so no rounding can shift it.
impl<'de> serde::Deserialize<'de> for Rating {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        f64::deserialize(deserializer)?.to_string().parse().map_err(serde::de::Error::custom)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

/// Text that is not a rating.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a rating is a number from 0 to 25.5 with at most one decimal, such as 4.2")]
#[non_exhaustive]
pub struct ParseRatingError;

impl FromStr for Rating {
    type Err = ParseRatingError;

    fn from_str(text: &str) -> Result<Self, ParseRatingError> {
        let tenths = text.trim().parse::<f64>().map_err(|_| ParseRatingError)? * 10.0;
        let is_rating = (0.0..=255.0).contains(&tenths) && (tenths - tenths.round()).abs() < 1e-6;
        is_rating.then(|| Self(tenths.round() as u8)).ok_or(ParseRatingError)
    }
}

named_enum! {
    /// A range of ratings, in a word.
    #[derive(PartialOrd, Ord)]
    Level as "level" {
        /// Up to 1.5.
        Easy = "easy",
        /// Up to 2.5.
        Medium = "medium",
        /// Up to 4.4.
        Hard = "hard",
        /// Up to 7.0.
        Expert = "expert",
        /// Above 7.0.
        Extreme = "extreme",
    }
}

impl Level {
    /// The ratings of the level.
    pub const fn ratings(self) -> RangeInclusive<Rating> {
        let (low, high) = match self {
            Self::Easy => (0, 15),
            Self::Medium => (16, 25),
            Self::Hard => (26, 44),
            Self::Expert => (45, 70),
            Self::Extreme => (71, u8::MAX),
        };
        Rating(low)..=Rating(high)
    }
}

/// How hard a puzzle is. It is written `ER/EP/ED`. A full grid has 0.0 for all three.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Difficulty {
    er: Rating,
    ep: Rating,
    ed: Rating,
    hardest: Option<Technique>,
    has_placed: bool,
}

impl Difficulty {
    pub(super) fn add(&mut self, technique: Technique, rating: Rating, places: bool) {
        if self.hardest.is_none() {
            self.ed = rating;
        }
        if rating > self.er {
            (self.er, self.hardest) = (rating, Some(technique));
        }
        if !self.has_placed {
            (self.ep, self.has_placed) = (self.er, places);
        }
    }

    pub(super) const fn has_placed(&self) -> bool {
        self.has_placed
    }

    /// The hardest step of the path: the rating that is usually quoted.
    pub const fn er(&self) -> Rating {
        self.er
    }

    /// The hardest step up to the first placement.
    pub const fn ep(&self) -> Rating {
        self.ep
    }

    /// The first step.
    pub const fn ed(&self) -> Rating {
        self.ed
    }

    /// The level of [`Difficulty::er`].
    pub fn level(&self) -> Level {
        self.er.level()
    }

    /// The technique of the hardest step, unless the grid was full.
    pub const fn technique(&self) -> Option<Technique> {
        self.hardest
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}", self.er, self.ep, self.ed)
    }
}

/// How hard any puzzle is. The scale is for classic puzzles, so a variant has no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    level: Level,
    technique: Option<Technique>,
    difficulty: Option<Difficulty>,
    effort: Effort,
}

impl Grade {
    pub(super) fn of_classic(difficulty: Difficulty, effort: Effort) -> Self {
        let (level, technique) = (difficulty.level(), difficulty.hardest);
        Self { level, technique, difficulty: Some(difficulty), effort }
    }

    pub(super) const fn of_variant(
        level: Level,
        technique: Option<Technique>,
        effort: Effort,
    ) -> Self {
        Self { level, technique, difficulty: None, effort }
    }

    /// How long it takes a person.
    pub const fn effort(&self) -> Effort {
        self.effort
    }

    /// The level of the hardest step. A variant that takes much effort has a higher one.
    pub const fn level(&self) -> Level {
        self.level
    }

    /// The technique of the hardest step, unless the grid was full.
    pub const fn technique(&self) -> Option<Technique> {
        self.technique
    }

    /// The rating, unless the puzzle is a variant.
    pub const fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }
}
