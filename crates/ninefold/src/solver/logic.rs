//! Hints, paths and ratings.

use super::Solver;
use ninefold_core::Error;
use ninefold_core::puzzle::{Candidates, Puzzle};
use ninefold_core::status::Status;
use ninefold_logic::calls as logic;
use ninefold_logic::{
    CandidateView, Difficulty, Explanation, Grade, Hint, HintRequest, Level, PathKind, Rating,
    StepList, Technique,
};

impl Solver {
    /// A hint from the puzzle's own entries and pencil marks. The puzzle must have exactly one solution.
    ///
    /// ```
    /// use ninefold::{HintLevel, Solver};
    ///
    /// let hint = Solver::new().hint(&"...31...2......4".parse()?)?;
    /// assert_eq!(hint.text(HintLevel::Technique), "Look at box 1. Technique: Hidden Single.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self, puzzle: &Puzzle) -> Result<Hint, Error> {
        self.hint_on(&HintRequest::new(puzzle.clone(), None))
    }

    /// A hint from the request's position, with the techniques that it allows.
    pub fn hint_on(&self, request: &HintRequest) -> Result<Hint, Error> {
        self.hint_with_status(request).map(|(hint, _)| hint)
    }

    /// [`Solver::hint_on`], with [`Status::Multiple`] if the puzzle is
    /// [a draft](HintRequest::allowing_drafts), and otherwise [`Status::Unique`]. A draft in which
    /// logic places no further digit gives [`Error::Multiple`].
    ///
    /// ```
    /// use ninefold::{Solver, Status, logic::HintRequest};
    ///
    /// let request = HintRequest::new("123.............".parse()?, None).allowing_drafts();
    /// let (hint, status) = Solver::new().hint_with_status(&request)?;
    /// assert_eq!((hint.kind(), status), ("route", Status::Multiple));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint_with_status(&self, request: &HintRequest) -> Result<(Hint, Status), Error> {
        logic::hint_on(&self.searcher, request)
    }

    /// The [short path](PathKind::Short) through a puzzle with exactly one solution, from its
    /// entries and pencil marks.
    ///
    /// ```
    /// let explanation = ninefold::Solver::new().explain(&"...31...2......4".parse()?)?;
    /// assert!(explanation.is_complete());
    /// println!("{}", explanation.steps()[0].text());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Explanation, Error> {
        self.explain_on(&HintRequest::new(puzzle.clone(), None), PathKind::Short)
    }

    /// A path from the request's position, with the techniques that it allows.
    pub fn explain_on(&self, request: &HintRequest, kind: PathKind) -> Result<Explanation, Error> {
        logic::explain_on(&self.searcher, request, kind)
    }

    /// Every step of the request's position that is rated `most` or lower. The puzzle may have
    /// several solutions.
    ///
    /// Forcing chains are many and slow to find. They are listed only if the request names them, if
    /// `most` is given, or if there is no other step.
    ///
    /// ```
    /// use ninefold::{Solver, logic::HintRequest};
    ///
    /// let request = HintRequest::new("...31...2......4".parse()?, None);
    /// let list = Solver::new().steps(&request, Some("1.2".parse()?))?;
    /// assert_eq!(list.steps()[0].eureka(), "(3)r2c2 in b1 => r2c2=3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps(&self, request: &HintRequest, most: Option<Rating>) -> Result<StepList, Error> {
        logic::steps(&self.searcher, request, most)
    }

    /// A position's candidates. It is an error if its digits clash or break a rule.
    ///
    /// ```
    /// use ninefold::logic::CandidateView;
    /// use ninefold::{Cell, Solver};
    ///
    /// let shown = Solver::new().candidates(&"...31...2......4".parse()?, CandidateView::Allowed)?;
    /// assert_eq!(shown.get(Cell::new(0, 1)).to_string(), "24");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn candidates(&self, puzzle: &Puzzle, view: CandidateView) -> Result<Candidates, Error> {
        self.searcher.confirm_rules(puzzle, &self.searcher.start_meter())?;
        puzzle.rules().check(&puzzle.position())?;
        match view {
            CandidateView::Exact => self.exact_candidates(puzzle),
            CandidateView::After(technique) => self.candidates_after(puzzle, technique),
            CandidateView::Before(technique) => self.candidates_before(puzzle, technique),
            _ => Ok(puzzle.candidates()),
        }
    }

    /// A position in which to practise a technique: where the short path first uses it, or failing
    /// that, the path for which [`Recipe::needs`](crate::Recipe::needs) makes puzzles.
    pub fn candidates_before(
        &self,
        puzzle: &Puzzle,
        technique: Technique,
    ) -> Result<Candidates, Error> {
        logic::candidates_before(&self.searcher, puzzle, technique)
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
        logic::candidates_after(&self.searcher, puzzle, technique)
    }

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
        logic::rate(&self.searcher, puzzle)
    }

    /// A classic puzzle's rating or a variant's level, and the effort of either.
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
        logic::grade(&self.searcher, puzzle)
    }

    /// [`Solver::grade`] for a batch, on the solver's threads.
    pub fn grade_many<'a>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
    ) -> Vec<Result<Grade, Error>> {
        let puzzles: Vec<&Puzzle> = puzzles.into_iter().collect();
        match puzzles[..] {
            // The threads then share out the work on it.
            [only] => vec![self.grade(only)],
            _ => self.map_many(puzzles, Self::grade),
        }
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
        logic::level_of(&self.searcher, puzzle)
    }
}
