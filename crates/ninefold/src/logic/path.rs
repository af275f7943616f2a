//! Walking from the puzzle to its solution, a step at a time, without ever looking at the solution.

use super::finding::{Finding, Findings};
use super::geometry::Geometry;
use super::namer::Namer;
use super::order::{Family, ORDER, Scope, family_of, rank_of};
use super::position::Position;
use super::{Difficulty, Level, Rating, Step, Technique};
use crate::grid::Shape;
use crate::limits::{LimitReached, Meter};
use crate::parallel;
use crate::puzzle::{Candidates, Puzzle};
use crate::solve::Solver;
use crate::status::Error;

// What a variant is told that it is not supported for.
const RATINGS: &str = "ratings";
const TECHNIQUES: &str = "solving by techniques";

/// The families that a walk may use.
pub(super) struct Toolkit<'a> {
    families: Vec<&'static Family>,
    pub meter: &'a Meter<'a>,
}

impl<'a> Toolkit<'a> {
    pub fn new(
        geometry: &Geometry,
        is_unique: bool,
        meter: &'a Meter<'a>,
        allows: impl Fn(usize, &Family) -> bool,
    ) -> Self {
        let scope = Scope::of(geometry, is_unique);
        let usable = ORDER
            .iter()
            .enumerate()
            .filter(|(rank, family)| family.scope <= scope && allows(*rank, family));
        Self { families: usable.map(|(_, family)| family).collect(), meter }
    }

    /// The first finding of the first family that has one.
    pub fn next(&self, position: &Position) -> Result<Option<Finding>, LimitReached> {
        for family in &self.families {
            if let Some(finding) = Findings::run(family.find, position, false, self.meter)?.pop() {
                self.meter.spend(1)?;
                return Ok(Some(finding));
            }
        }
        Ok(None)
    }

    /// Every finding of every family.
    pub fn all(&self, position: &Position) -> Result<Vec<Finding>, LimitReached> {
        let of_family = |family: &&Family| Findings::run(family.find, position, true, self.meter);
        Ok(self.families.iter().map(of_family).collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// Takes steps until none is left.
    fn walk(&self, geometry: &Geometry, start: Candidates) -> Result<Explanation, LimitReached> {
        let namer = Namer { geometry, alphabet: start.grid().alphabet(), secret: None };
        let (mut position, mut end, mut steps) =
            (Position::new(geometry, &start), start.clone(), Vec::new());
        while !position.is_finished()
            && let Some(finding) = self.next(&position)?
        {
            finding.apply(&mut position);
            let step = finding.to_step(&namer);
            step.apply(&mut end);
            steps.push(step);
        }
        Ok(Explanation { start, steps, end })
    }
}

/// A logical path through a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    start: Candidates,
    steps: Vec<Step>,
    end: Candidates,
}

impl Explanation {
    /// The position before the first step. [`Step::apply`] leads on from it.
    pub const fn start(&self) -> &Candidates {
        &self.start
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The position after the last step.
    pub const fn end(&self) -> &Candidates {
        &self.end
    }

    /// Whether the path reaches the solution. Other sizes have fewer techniques, and may stick.
    pub fn is_complete(&self) -> bool {
        self.end.grid().is_full()
    }
}

/// Rates a puzzle that is known to be unique. It is stuck if its rating is above `most`.
pub(crate) fn rate_up_to(
    puzzle: &Puzzle,
    most: Rating,
    meter: &Meter,
) -> Result<Difficulty, Error> {
    let geometry = Geometry::new(&*puzzle.classic(RATINGS)?);
    let toolkit =
        Toolkit::new(&geometry, true, meter, |_, family| family.is_rated && family.floor <= most.0);
    let mut position = Position::new(&geometry, &puzzle.problem());
    let mut difficulty = Difficulty::default();
    while !position.is_finished() {
        let finding = toolkit
            .next(&position)?
            .filter(|finding| finding.rating <= most)
            .ok_or(Error::Stuck)?;
        difficulty.add(finding.technique, finding.rating, finding.placement.is_some());
        finding.apply(&mut position);
    }
    Ok(difficulty)
}

/// Whether the path of a unique puzzle uses a technique, and if `is_hardest`, nothing harder.
pub(crate) fn needs(
    puzzle: &Puzzle,
    technique: Technique,
    is_hardest: bool,
    meter: &Meter,
) -> Result<bool, Error> {
    let allows = |rank, family: &Family| {
        (family.is_rated || !technique.is_rated()) && (!is_hardest || rank <= rank_of(technique))
    };
    let geometry = Geometry::new(&*puzzle.classic(TECHNIQUES)?);
    let toolkit = Toolkit::new(&geometry, true, meter, allows);
    let mut position = Position::new(&geometry, &puzzle.problem());
    let mut is_used = false;
    while !position.is_finished() {
        let Some(finding) = toolkit.next(&position)? else { return Ok(false) };
        is_used |= finding.technique == technique;
        finding.apply(&mut position);
    }
    Ok(is_used)
}

impl Technique {
    /// The lowest rating that a step with this technique can have.
    pub fn lowest_rating(self) -> Rating {
        Rating(super::order::floor_of(self))
    }

    /// Whether the technique is used on grids of this shape.
    pub fn applies_to(self, shape: Shape) -> bool {
        shape == Shape::CLASSIC || family_of(self).scope == Scope::AnyShape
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

    /// The level of a puzzle's rating. It is quick even for the hardest, since it need not say how hard.
    ///
    /// ```
    /// use ninefold::{Level, Solver};
    ///
    /// assert_eq!(Solver::new().level_of(&"...31...2......4".parse()?)?, Level::Easy);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn level_of(&self, puzzle: &Puzzle) -> Result<Level, Error> {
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
        parallel::map_each(self.thread_count(), puzzles, 1, |puzzle| self.rate(puzzle))
    }

    /// The whole logical path through a puzzle with exactly one solution, from its givens and
    /// pencil marks. Patterns that players know by name are preferred to chains.
    ///
    /// ```
    /// let explanation = ninefold::Solver::new().explain(&"...31...2......4".parse()?)?;
    /// assert!(explanation.is_complete());
    /// println!("{}", explanation.steps()[0].text());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Explanation, Error> {
        let meter = self.start_meter();
        self.only_solution(puzzle, &meter)?;
        let geometry = Geometry::new(puzzle);
        let mut toolkit = Toolkit::new(&geometry, true, &meter, |_, _| true);
        let scope = Scope::of(&geometry, true);
        toolkit.families.extend(super::unrated::families().filter(|family| family.scope <= scope));
        toolkit.families.sort_by_key(|family| family.floor);
        Ok(toolkit.walk(&geometry, puzzle.problem())?)
    }

    /// What is left of the position when `technique` and all easier ones find nothing more. The
    /// direct techniques count as easier only than each other, since they rest on harder ones.
    ///
    /// ```
    /// use ninefold::{Solver, Technique};
    ///
    /// let puzzle = "....4.8.3.6...8..29.86.5..1235.........7..2.........96..2......8.12..7...9.......".parse()?;
    /// assert!(!Solver::new().candidates_after(&puzzle, Technique::NakedPair)?.grid().is_full());
    /// assert!(Solver::new().candidates_after(&puzzle, Technique::XWing)?.grid().is_full());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn candidates_after(
        &self,
        puzzle: &Puzzle,
        technique: Technique,
    ) -> Result<Candidates, Error> {
        let meter = self.start_meter();
        let start = self.confirmed_classic(puzzle, TECHNIQUES, &meter)?.candidates();
        let is_direct = |technique: Technique| technique.name().starts_with("direct");
        let allows = |rank, family: &Family| {
            rank <= rank_of(technique) && (is_direct(technique) || !is_direct(family.techniques[0]))
        };
        let geometry = Geometry::new(puzzle);
        let toolkit = Toolkit::new(&geometry, self.is_unique(&start, &meter)?, &meter, allows);
        Ok(toolkit.walk(&geometry, start)?.end)
    }

    /// Every step that a technique can take in the position, easiest first. Of chains, it gives
    /// the easiest for each result.
    ///
    /// ```
    /// use ninefold::{Solver, Technique};
    ///
    /// let steps = Solver::new().find_steps(&"123.............".parse()?, Technique::FullHouse)?;
    /// assert_eq!(steps[0].text(), "r1c4 is the last empty cell of row 1, which lacks only 4. So r1c4 is 4.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn find_steps(&self, puzzle: &Puzzle, technique: Technique) -> Result<Vec<Step>, Error> {
        let meter = self.start_meter();
        self.confirm_rules(puzzle, &meter)?;
        let (start, geometry) = (puzzle.candidates(), Geometry::new(puzzle));
        let scope = Scope::of(&geometry, self.is_unique(&start, &meter)?);
        let of_short_path =
            super::unrated::families().filter(|f| f.techniques.contains(&technique));
        let mut families: Vec<&Family> = of_short_path.collect();
        if families.is_empty() {
            families.push(family_of(technique));
        }
        families.retain(|family| family.scope <= scope);
        let toolkit = Toolkit { families, meter: &meter };
        let namer = Namer { geometry: &geometry, alphabet: start.grid().alphabet(), secret: None };
        let findings = toolkit.all(&Position::new(&geometry, &start))?;
        Ok(findings
            .iter()
            .filter(|finding| finding.technique == technique)
            .map(|f| f.to_step(&namer))
            .collect())
    }

    /// It is an error if the position has no solution, since then any deduction is as good as its opposite.
    fn is_unique(&self, position: &Candidates, meter: &Meter) -> Result<bool, Error> {
        // A position with a player's mistake says nothing of whether the prose is needed.
        let position = Puzzle::from(position.clone()).under(position.rules().applied());
        match self.only_solution(&position, meter) {
            Err(Error::Multiple) => Ok(false),
            outcome => outcome.map(|_| true),
        }
    }
}
