//! The next step for a player, revealed by degrees.

use super::overlapping::{Found, step_in};
use super::start::Start;
use super::telling::{gathered, tell};
use crate::namer::Namer;
use crate::{Candidate, Mistake, Notation, Step, Technique};
use ninefold_core::grid::House;
use ninefold_core::named::named_enum;
use ninefold_core::puzzle::Candidates;
use ninefold_core::words::list;

named_enum! {
    /// How much of a hint is revealed. Each level includes those before it.
    #[derive(PartialOrd, Ord)]
    HintLevel as "level" {
        /// Where to look.
        Where = "where",
        /// The technique to look for.
        Technique = "technique",
        /// The reasoning, without the digit that it places.
        Why = "why",
        /// Everything.
        Digit = "digit",
    }
}

/// What a player should hear next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// Something has to be put right first.
    Mistake(Mistake),
    /// The way to the next placement.
    Route(Route),
    /// The grid is full and right.
    Solved,
    /// In a draft with several solutions, logic places no digit but rules out some candidates.
    Eliminations(Eliminations),
}

/// The steps that logic can still take in a draft, with a case split only if there is no pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Eliminations {
    pub(super) start: Candidates,
    pub(super) steps: Vec<Step>,
}

/// The steps to the next placement, with none that does not lead to it. Where logic finds no digit,
/// they are a few eliminations and then a [search](Technique::Search).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    start: Candidates,
    steps: Vec<Step>,
    /// The same, told without the digit.
    veiled: Vec<Step>,
    placement: Candidate,
    /// There is at least one.
    houses: Vec<House>,
}

impl Route {
    /// The findings end in a placement.
    pub(super) fn new(start: &Start, findings: &[Found]) -> Self {
        let ((first_grid, first), (last_grid, last)) =
            (&findings[0], &findings[findings.len() - 1]);
        let (board, namer) = (start.shape(), start.namer());
        let placed = last.placement.expect("a route ends in a placement");
        let steps = start.steps_of(findings);
        // What goes before a search says nothing of its digit, unless a letter ties the two together.
        let is_searched = last.technique == Technique::Search;
        let mut veiled = match start.geometry.is_variant && !is_searched {
            true => {
                let path: Vec<_> = findings.iter().map(|(_, finding)| finding).collect();
                gathered(tell(&start.position(), &path, &namer, Some(placed)))
            }
            false => {
                let secret = Namer { secret: Some(placed.digit), ..namer };
                let veil = |(step, (grid, finding)): (Step, &Found)| match is_searched {
                    true => step,
                    false => step.in_words_of(step_in(board, *grid, finding, &secret)),
                };
                let earlier = steps[..steps.len() - 1].iter().cloned().zip(findings).map(veil);
                earlier.chain([step_in(board, *last_grid, last, &secret)]).collect()
            }
        };
        if let Some(step) = veiled.iter_mut().find(|step| Namer::has_secret(&step.text)) {
            step.text = format!("Call the digit {}. {}", Namer::SECRET, step.text);
        }
        if let Some(step) = veiled.last_mut() {
            (step.argument, step.chains) = (None, Vec::new());
            (step.nodes, step.sets) = (Vec::new(), Vec::new());
        }
        // A rule's cells may lie in several boxes, and the one that matters has its effect.
        let by_rule = first.removals.first().filter(|_| !first.rules.is_empty());
        let anchor = by_rule.or(first.pattern.first()).unwrap_or(&placed).cell;
        let has_anchor =
            |&&house: &&usize| first_grid == last_grid && start.geometry.is_in(anchor, house);
        let of_the_digit = last.houses.first().filter(has_anchor).filter(|_| by_rule.is_some());
        let own_house = of_the_digit.copied().unwrap_or(start.geometry.seats[anchor][0].house);
        // The rule of 45 shows nothing in any one of the houses that it adds up.
        let adds_up_houses = matches!(
            first.technique,
            Technique::Innie
                | Technique::Outie
                | Technique::HiddenCage
                | Technique::InnieOutieDifference
        );
        let houses = match &first.houses[..] {
            [] => &[own_house],
            all if adds_up_houses => all,
            all => &all[..1],
        };
        Self {
            start: start.candidates.clone(),
            veiled,
            placement: steps[steps.len() - 1].placements[0],
            houses: houses
                .iter()
                .map(|&own| board.house_in(*first_grid, namer.house(own)))
                .collect(),
            steps,
        }
    }

    /// The player's position, which the first step starts from.
    pub const fn start(&self) -> &Candidates {
        &self.start
    }

    /// The steps. Only the last one places a digit.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The steps as far as `level` reveals them: none below [`HintLevel::Why`], and at that level
    /// with the digit left out of their words.
    pub fn steps_at(&self, level: HintLevel) -> Vec<Step> {
        match level {
            HintLevel::Digit => self.steps.clone(),
            HintLevel::Why => self.veiled.clone(),
            _ => Vec::new(),
        }
    }

    /// The digit that the route leads to.
    pub const fn placement(&self) -> Candidate {
        self.placement
    }

    /// Where to look for the first step.
    pub const fn house(&self) -> House {
        self.houses.as_slice()[0]
    }

    /// The same, with the other houses of a step that adds several up.
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The technique of the first step.
    pub fn technique(&self) -> Technique {
        self.steps[0].technique
    }

    /// The technique of the hardest step.
    pub fn hardest_technique(&self) -> Technique {
        let hardest = self.steps.iter().rev().max_by_key(|step| step.rating);
        hardest.map_or(self.technique(), |step| step.technique)
    }

    fn first_line(&self, level: HintLevel) -> String {
        let mut text = format!("Look at {}.", list(&self.houses, "and"));
        if level == HintLevel::Technique {
            text += &format!(" Technique: {}{}.", self.technique().title(), self.what_follows());
        }
        text
    }

    fn what_follows(&self) -> String {
        let mut titles: Vec<&str> = self.steps.iter().map(|step| step.technique.title()).collect();
        titles.dedup();
        let later = &titles[1..];
        match later.len() {
            0 => String::new(),
            1..=4 => format!(", then {}", later.join(", then ")),
            _ => {
                let more = self.steps.len() - 1;
                format!(
                    ", then {more} more steps. The hardest is {}",
                    self.hardest_technique().title()
                )
            }
        }
    }
}

impl Hint {
    /// As much as `level` reveals, in sentences.
    pub fn text(&self, level: HintLevel) -> String {
        self.text_in(level, Notation::Words)
    }

    /// [`Hint::text`], with its steps in this notation.
    pub fn text_in(&self, level: HintLevel, notation: Notation) -> String {
        let mut text = match self {
            Self::Mistake(mistake) => mistake.text().to_owned(),
            Self::Route(route) => route.first_line(level),
            Self::Solved => "The grid is full, and every digit is right.".to_owned(),
            Self::Eliminations(_) => {
                "Logic places no digit here, but rules out some candidates.".to_owned()
            }
        };
        for step in self.steps_at(level) {
            text += &format!("\n{}: {}", step.technique.title(), step.text_in(notation));
        }
        text
    }

    /// Its steps, as far as `level` reveals them.
    pub fn steps_at(&self, level: HintLevel) -> Vec<Step> {
        match self {
            Self::Route(route) => route.steps_at(level),
            Self::Eliminations(own) if level >= HintLevel::Why => own.steps.clone(),
            _ => Vec::new(),
        }
    }

    /// `mistake`, `route`, `solved` or `eliminations`.
    pub const fn kind(&self) -> &'static str {
        match self {
            Self::Mistake(_) => "mistake",
            Self::Route(_) => "route",
            Self::Solved => "solved",
            Self::Eliminations(_) => "eliminations",
        }
    }
}
