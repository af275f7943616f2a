//! The cases of HoDoKu's regression library: a position, and what a technique does in it.

use crate::read;
use ninefold::logic::{Candidate, HintRequest, Repertoire, Step};
use ninefold::{Cell, Digit, Puzzle, Solver, Technique};
use std::collections::BTreeSet;

pub struct Case {
    pub line: String,
    /// The technique's code with its variant, such as `0901-2`.
    pub code: String,
    pub eliminations: BTreeSet<Candidate>,
    pub placements: BTreeSet<Candidate>,
}

pub fn cases() -> Vec<Case> {
    let text = read("cases/hodoku-reglib-1.3.txt");
    text.lines().filter(|line| line.starts_with(':')).map(Case::new).collect()
}

impl Case {
    fn new(line: &str) -> Self {
        let fields: Vec<&str> = line.split(':').collect();
        Self {
            line: line.to_owned(),
            code: fields[1].to_owned(),
            eliminations: candidates(fields[5]),
            placements: candidates(fields[6]),
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.line.parse().unwrap()
    }

    /// Whether the technique must find nothing here.
    pub fn is_negative(&self) -> bool {
        self.code.ends_with('x')
    }

    /// All that the techniques find in the position.
    pub fn steps(&self, techniques: &[Technique]) -> Vec<Step> {
        let puzzle = self.puzzle();
        let find = |&technique| {
            let request =
                HintRequest::new(puzzle.clone(), None).using(Repertoire::only([technique]));
            Solver::new().steps(&request, None).unwrap().steps().to_vec()
        };
        techniques.iter().flat_map(find).collect()
    }

    /// Whether the steps have the listed effect between them, or in a negative case are none.
    pub fn is_met_by(&self, steps: &[Step]) -> bool {
        if self.is_negative() {
            return steps.is_empty();
        }
        let placed: BTreeSet<_> = steps.iter().flat_map(Step::placements).copied().collect();
        let is_removed = |candidate: &Candidate| {
            steps.iter().any(|step| step.eliminations().contains(candidate))
                || placed.iter().any(|p| p.cell() == candidate.cell() && p != candidate)
        };
        self.eliminations.iter().all(is_removed) && self.placements.is_subset(&placed)
    }

    /// Whether the listed eliminations follow from the steps and singles.
    pub fn follows_from(&self, steps: &[Step]) -> bool {
        let mut position = self.puzzle().candidates();
        steps.iter().for_each(|step| step.apply(&mut position));
        let end = Solver::new().candidates_after(&position.into(), Technique::NakedSingle).unwrap();
        self.eliminations.iter().all(|gone| !end.get(gone.cell()).contains(gone.digit()))
    }
}

/// Each is a digit, a row and a column.
fn candidates(triples: &str) -> BTreeSet<Candidate> {
    let candidate = |t: &[u8]| {
        Candidate::new(
            Cell::new((t[1] - b'1').into(), (t[2] - b'1').into()),
            Digit::new(t[0] - b'0').unwrap(),
        )
    };
    triples.split_whitespace().map(|triple| candidate(triple.as_bytes())).collect()
}
