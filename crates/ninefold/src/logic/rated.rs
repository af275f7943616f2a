//! The path behind a rating: always the first step in the order of Sudoku Explainer 1.2.1.

use super::finding::{Finding, Findings};
use super::geometry::Geometry;
use super::level::grade_variant;
use super::news::News;
use super::order::{Family, ORDER, Scope, every_family, family_of, is_in_order, rank_of};
use super::position::Position;
use super::short_path::{Goal, scout, short_path};
use super::techniques::singles;
use super::toolkit::Toolkit;
use super::{Difficulty, Grade, Level, Rating, Repertoire, Technique, unrated};
use crate::grid::Shape;
use crate::limits::{LimitReached, Meter};
use crate::parallel;
use crate::puzzle::Puzzle;
use crate::solve::Solver;
use crate::status::Error;

/// What a variant is told that it is not supported for.
const RATINGS: &str = "ratings";

/// Rates a puzzle that is known to be unique. It is stuck if its rating is above `most`.
pub(crate) fn rate_up_to(
    puzzle: &Puzzle,
    most: Rating,
    meter: &Meter,
) -> Result<Difficulty, Error> {
    let geometry = Geometry::new(&*puzzle.classic(RATINGS)?);
    let scope = Scope::of(&geometry, true);
    let is_used = |f: &&Family| f.is_rated && f.floor <= most.0 && scope.admits(f);
    let mut ladder: Vec<(&Family, News)> =
        ORDER.iter().filter(is_used).map(|f| (f, News::ALL)).collect();
    let mut position = Position::new(&geometry, &puzzle.problem());
    let mut earlier = position.masks.clone();
    let mut difficulty = Difficulty::default();
    while !position.is_finished() {
        let finding = first_finding(&position, &mut ladder, meter)?;
        let finding = finding.filter(|finding| finding.rating <= most).ok_or(Error::Stuck)?;
        difficulty.add(finding.technique, finding.rating, finding.placement.is_some());
        finding.apply(&mut position);
        // Steps that cannot raise a rating may go in any order, as long as all orders end alike.
        if difficulty.has_placed() {
            singles::place_all(&mut position, difficulty.er());
            if difficulty.er() >= Technique::HiddenTriple.lowest_rating() {
                ladder.retain(|(family, _)| family.techniques[0].behind_direct().is_none());
            }
        }
        let news = News::since(&earlier, &position);
        ladder.iter_mut().for_each(|(_, unseen)| unseen.add(news));
        earlier.copy_from_slice(&position.masks);
    }
    Ok(difficulty)
}

/// Each family comes with what has changed since it last found nothing.
fn first_finding(
    position: &Position,
    ladder: &mut [(&Family, News)],
    meter: &Meter,
) -> Result<Option<Finding>, LimitReached> {
    meter.spend(1)?;
    for (family, news) in ladder {
        let search = |position: &Position, findings: &mut Findings| {
            findings.news = *news;
            (family.find)(position, findings)
        };
        if let Some(finding) = Findings::run(search, position, false, meter)?.pop() {
            return Ok(Some(finding));
        }
        *news = News::NONE;
    }
    Ok(None)
}

/// Whether the path of a unique puzzle uses a technique, and if `is_hardest`, nothing harder.
pub(crate) fn needs(
    puzzle: &Puzzle,
    technique: Technique,
    is_hardest: bool,
    meter: &Meter,
) -> Result<bool, Error> {
    super::start::require_whole_houses(puzzle)?;
    let geometry = Geometry::new(puzzle);
    let mut position = Position::new(&geometry, &puzzle.problem());
    let scope = Scope::of(&geometry, true);
    if geometry.is_variant || !is_in_order(technique) || !scope.admits(family_of(technique)) {
        return needs_on_short_path(&position, technique, is_hardest, meter);
    }
    let allows = |rank, family: &Family| {
        (family.is_rated || !technique.is_rated()) && (!is_hardest || rank <= rank_of(technique))
    };
    let toolkit = Toolkit::in_order(scope, meter, allows);
    let mut is_used = false;
    while !position.is_finished() {
        let Some(finding) = toolkit.next(&position)? else { return Ok(false) };
        is_used |= finding.technique == technique;
        finding.apply(&mut position);
    }
    Ok(is_used)
}

fn needs_on_short_path(
    start: &Position,
    technique: Technique,
    is_hardest: bool,
    meter: &Meter,
) -> Result<bool, Error> {
    let toolkit = Toolkit::for_people(start.geometry, true, Repertoire::ALL, meter);
    let scouting = scout(start, &toolkit, Goal::Solution)?;
    let is_hard_enough = |(rating, _)| rating >= technique.lowest_rating();
    let is_likely = match technique.is_forcing() {
        true => !scouting.has_arrived,
        false => scouting.has_arrived && scouting.hardest.is_some_and(is_hard_enough),
    };
    if !is_likely {
        return Ok(false);
    }
    let path = short_path(start, &toolkit, Goal::Solution)?;
    let mut end = start.clone();
    path.iter().for_each(|finding| finding.apply(&mut end));
    if !end.is_finished() {
        return Ok(false);
    }
    let most = path.iter().map(|finding| finding.rating).max().filter(|_| is_hardest);
    Ok(path.iter().any(|finding| finding.technique == technique && Some(finding.rating) >= most))
}

impl Technique {
    /// The lowest rating that a step with this technique can have.
    pub fn lowest_rating(self) -> Rating {
        Rating(super::order::floor_of(self))
    }

    /// Whether the technique is used on grids of this shape.
    pub fn applies_to(self, shape: Shape) -> bool {
        let is_general =
            |family: &Family| family.serves(Scope::AnyShape) && family.techniques.contains(&self);
        shape == Shape::CLASSIC || every_family().any(is_general)
    }

    /// Whether it can turn up in the rating of a grid of this shape.
    pub(crate) fn is_rated_on(self, shape: Shape) -> bool {
        self.is_rated() && (shape == Shape::CLASSIC || family_of(self).scope == Scope::AnyShape)
    }

    /// Whether it is a deduction from a variant's rules.
    pub fn is_for_variants(self) -> bool {
        unrated::is_of_rules(family_of(self))
    }
}

impl Solver {
    /// Rates a puzzle with exactly one solution on the scale of Sudoku Explainer 1.2.1.
    ///
    /// The scale is defined for 9×9. Other sizes get the same numbers for singles, intersections,
    /// subsets and fish, and [`Error::Stuck`] if those do not finish them.
    ///
    /// ```
    /// use ninefold::{Level, Solver, Technique};
    ///
    /// let puzzle = "....4.8.3.6...8..29.86.5..1235.........7..2.........96..2......8.12..7...9.......";
    /// let difficulty = Solver::new().rate(&puzzle.parse()?)?;
    /// assert_eq!(difficulty.to_string(), "3.2/1.2/1.2");
    /// assert_eq!((difficulty.level(), difficulty.technique()), (Level::Hard, Some(Technique::XWing)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rate(&self, puzzle: &Puzzle) -> Result<Difficulty, Error> {
        let meter = self.start_meter();
        self.only_solution(&*puzzle.classic(RATINGS)?, &meter)?;
        rate_up_to(puzzle, Rating::MAX, &meter)
    }

    /// A classic puzzle's rating, or a variant's level, which is that of the hardest step it needs.
    ///
    /// ```
    /// use ninefold::{Level, Puzzle, Solver, rules::GridRule};
    ///
    /// let puzzle = "...........1.143".parse::<Puzzle>()?.with_rules([GridRule::Diagonal.into()])?;
    /// let grade = Solver::new().grade(&puzzle)?;
    /// assert_eq!((grade.level(), grade.difficulty()), (Level::Easy, None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn grade(&self, puzzle: &Puzzle) -> Result<Grade, Error> {
        if !puzzle.is_variant() {
            return self.rate(puzzle).map(Grade::from);
        }
        let meter = self.start_meter();
        self.only_solution(puzzle, &meter)?;
        grade_variant(puzzle, &meter)
    }

    /// [`Solver::grade`] for a batch, on the solver's threads.
    pub fn grade_many<'a>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
    ) -> Vec<Result<Grade, Error>> {
        self.each_of(puzzles, Self::grade)
    }

    /// The level of a puzzle's [grade](Solver::grade). It is quick even for the hardest classic
    /// puzzle, since it need not say how hard.
    ///
    /// ```
    /// use ninefold::{Level, Solver};
    ///
    /// assert_eq!(Solver::new().level_of(&"...31...2......4".parse()?)?, Level::Easy);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn level_of(&self, puzzle: &Puzzle) -> Result<Level, Error> {
        if puzzle.is_variant() {
            return self.grade(puzzle).map(|grade| grade.level());
        }
        let meter = self.start_meter();
        self.only_solution(&*puzzle.classic(RATINGS)?, &meter)?;
        match rate_up_to(puzzle, *Level::Expert.ratings().end(), &meter) {
            Err(Error::Stuck) if puzzle.shape() == Shape::CLASSIC => Ok(Level::Extreme),
            rated => rated.map(|difficulty| difficulty.level()),
        }
    }

    /// Rates a batch on the solver's threads.
    ///
    /// ```
    /// use ninefold::{Error, Solver};
    ///
    /// let puzzles = ["...31...2......4".parse()?, "1...............".parse()?];
    /// let ratings = Solver::new().rate_many(&puzzles);
    /// assert!(ratings[0].is_ok() && ratings[1] == Err(Error::Multiple));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rate_many<'a>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
    ) -> Vec<Result<Difficulty, Error>> {
        self.each_of(puzzles, Self::rate)
    }

    /// The threads share out the puzzles, or the work on an only one.
    fn each_of<'a, T: Send>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
        work: fn(&Self, &Puzzle) -> T,
    ) -> Vec<T> {
        let puzzles: Vec<&Puzzle> = puzzles.into_iter().collect();
        let solver = if puzzles.len() == 1 { self.clone() } else { self.clone().threads(1) };
        parallel::map_each(self.thread_count(), puzzles, 1, |puzzle| work(&solver, puzzle))
    }
}
