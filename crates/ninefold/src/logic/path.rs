//! Walking from a position to the solution, a step at a time, without ever looking at the solution.

use super::finding::Finding;
use super::order::{Family, Scope, is_in_order, rank_of};
use super::short_path::{Goal, short_path};
use super::start::Start;
use super::toolkit::Toolkit;
use super::{HintRequest, Level, Mistake, Repertoire, Step, Technique};
use crate::named::named_enum;
use crate::puzzle::{Candidates, Puzzle};
use crate::solve::Solver;
use crate::status::Error;

named_enum! {
    /// Which way an explanation takes.
    #[derive(Default)]
    PathKind as "path" {
        /// As a person would go: few steps, none harder than the puzzle needs.
        #[default]
        Short = "short",
        /// The path behind [`Solver::rate`]: always the first step in the scale's order.
        Rated = "rated",
    }
}

/// A logical path through a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    start: Candidates,
    steps: Vec<Step>,
    end: Candidates,
    mistake: Option<Mistake>,
}

impl Explanation {
    fn new(start: &Start, path: &[Finding]) -> Self {
        let namer = start.namer();
        let steps: Vec<Step> = path.iter().map(|finding| finding.to_step(&namer)).collect();
        let mut end = start.candidates.clone();
        steps.iter().for_each(|step| step.apply(&mut end));
        Self { start: start.candidates.clone(), steps, end, mistake: start.mistake.clone() }
    }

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

    /// Whether the path reaches the solution. Only a classic 9×9 puzzle, with every technique
    /// allowed, never sticks.
    pub fn is_complete(&self) -> bool {
        self.end.grid().is_full()
    }

    /// A mistake of the player's. The path starts from their position without its mistakes.
    pub const fn mistake(&self) -> Option<&Mistake> {
        self.mistake.as_ref()
    }

    /// The level of the hardest step, if the path is complete.
    pub fn level(&self) -> Option<Level> {
        let hardest = self.steps.iter().map(Step::rating).max().unwrap_or_default();
        self.is_complete().then(|| hardest.level())
    }

    /// The position in which the path first uses a technique.
    pub fn before(&self, technique: Technique) -> Option<Candidates> {
        let index = self.steps.iter().position(|step| step.technique == technique)?;
        let mut position = self.start.clone();
        self.steps[..index].iter().for_each(|step| step.apply(&mut position));
        Some(position)
    }
}

impl Solver {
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
        let meter = self.start_meter();
        if kind == PathKind::Rated {
            self.confirm_rules(request.puzzle(), &meter)?;
            request.puzzle().classic("the rated path")?;
        }
        let start = self.start_of(request, &meter)?;
        let (position, repertoire) = (start.position(), request.repertoire().for_a_path());
        let path = match kind {
            PathKind::Short => {
                short_path(&position, &start.toolkit(repertoire, &meter), Goal::Solution)?
            }
            PathKind::Rated => {
                let scope = Scope::of(&start.geometry, true);
                let toolkit = Toolkit::in_order(scope, &meter, |_, family| family.is_rated);
                toolkit.within(repertoire).walk(&position)?
            }
        };
        Ok(Explanation::new(&start, &path))
    }

    /// A position in which to practise a technique: where the short path first uses it, or failing
    /// that, the path for which [`Recipe::needs`](crate::Recipe::needs) makes puzzles.
    pub fn candidates_before(
        &self,
        puzzle: &Puzzle,
        technique: Technique,
    ) -> Result<Candidates, Error> {
        if let Some(position) = self.explain(puzzle)?.before(technique) {
            return Ok(position);
        }
        let meter = self.start_meter();
        let start = self.start_of(&HintRequest::new(puzzle.clone(), None), &meter)?;
        let allows = |_, family: &Family| family.is_rated || !technique.is_rated();
        let toolkit = Toolkit::in_order(Scope::of(&start.geometry, true), &meter, allows);
        let path =
            if is_in_order(technique) { toolkit.walk(&start.position())? } else { Vec::new() };
        Explanation::new(&start, &path).before(technique).ok_or(Error::Unused(technique.name()))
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
        let start = self.start_at(puzzle, &meter)?;
        let scope = Scope::of(&start.geometry, start.is_unique);
        let toolkit = if is_in_order(technique) && scope != Scope::AnyShape {
            Toolkit::in_order(scope, &meter, |rank, _| rank <= rank_of(technique))
        } else {
            let is_easier = |family: &Family| {
                family.techniques.contains(&technique) || family.floor < technique.lowest_rating().0
            };
            start.toolkit(Repertoire::ALL, &meter).keeping(is_easier)
        };
        let is_direct = |technique: Technique| technique.behind_direct().is_some();
        let toolkit = toolkit.keeping(|f| is_direct(technique) || !is_direct(f.techniques[0]));
        Ok(Explanation::new(&start, &toolkit.walk(&start.position())?).end)
    }
}
