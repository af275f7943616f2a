//! The path that a person would choose: no harder than it must be, and with few steps.
//!
//! A scout first finds how hard a step must be. Then, wherever singles run out, each step that is no
//! harder is tried, and the one that gets furthest is taken. Last, the path is trimmed.

use super::draft::DraftEnd;
use super::families::is_of_rules;
use super::trim::trim;
use crate::exotic::tridagon;
use crate::family::Family;
use crate::finding::Finding;
use crate::position::{Mark, Position, count};
use crate::techniques::singles;
use crate::toolkit::Toolkit;
use crate::{Rating, Technique};
use ninefold_core::limits::LimitReached;
use ninefold_core::sorting::SharedSort;
use std::cmp::Reverse;

/// How many steps are tried in one position, on a classic 9×9 grid and on any other.
const MOST_TRIED: [usize; 2] = [120, 24];

/// Nobody would read more of a variant's case splits for one digit.
const MOST_SPLITS_IN_A_HINT: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    NextDigit,
    Solution,
}

impl Goal {
    fn is_reached(self, start: &Position, position: &Position) -> bool {
        match self {
            Self::NextDigit => position.grid != start.grid,
            Self::Solution => position.is_finished(),
        }
    }
}

/// How far patterns get when each is used only where no easier one works.
pub(crate) struct Scouting {
    /// The hardest step, unless there was none.
    pub hardest: Option<(Rating, Technique)>,
    pub has_arrived: bool,
}

pub(crate) fn scout(
    start: &Position,
    toolkit: &Toolkit,
    goal: Goal,
) -> Result<Scouting, LimitReached> {
    let patterns = toolkit.keeping(Family::is_ordinary);
    let (mut position, mut hardest) = (start.clone(), None);
    position.is_unseen = true;
    let mut known = patterns.up_to(Rating(0));
    while !goal.is_reached(start, &position) {
        let mut findings = known.first(&position, true)?;
        if findings.is_empty() {
            let Some(easiest) = patterns.easiest(&position)? else {
                return Ok(Scouting { hardest, has_arrived: false });
            };
            hardest = Some((easiest.rating, easiest.technique));
            known = patterns.up_to(easiest.rating);
            findings.push(easiest);
        }
        findings.iter().for_each(|finding| finding.apply(&mut position));
        // A variant's sums are worked out again after each round that places a digit.
        if goal == Goal::Solution && position.geometry.is_variant {
            singles::place_all(&mut position, known.most);
        }
    }
    Ok(Scouting { hardest, has_arrived: true })
}

/// The steps to the goal, or as far as logic gets.
pub(crate) fn short_path(
    start: &Position,
    toolkit: &Toolkit,
    goal: Goal,
    draft_end: Option<&DraftEnd>,
) -> Result<Vec<Finding>, LimitReached> {
    let scouting = scout(start, toolkit, goal)?;
    let ceiling = match scouting.hardest {
        Some((rating, _)) if scouting.has_arrived => rating,
        _ => Rating::MAX,
    };
    let chooser = Chooser::new(toolkit, ceiling);
    let (mut position, mut path) = (start.clone(), Vec::<Finding>::new());
    while !goal.is_reached(start, &position) {
        // What is left of a puzzle that logic cannot finish rests on every step.
        let Some(finding) = chooser.choose(&position, path.last(), draft_end)? else {
            return Ok(path);
        };
        finding.apply(&mut position);
        path.push(finding);
        let splits = || path.iter().filter(|own| own.technique.is_forcing()).count();
        if goal == Goal::NextDigit && start.geometry.is_variant && splits() > MOST_SPLITS_IN_A_HINT
        {
            return Ok(path);
        }
    }
    trim(start, path, toolkit)
}

/// The steps to the solution, if logic gets there.
pub(crate) fn complete_path(
    start: &Position,
    toolkit: &Toolkit,
) -> Result<Option<Vec<Finding>>, LimitReached> {
    let path = short_path(start, toolkit, Goal::Solution, None)?;
    let mut end = start.clone();
    path.iter().for_each(|finding| finding.apply(&mut end));
    Ok(end.is_finished().then_some(path))
}

/// The families by how a person turns to them, each when those before it find nothing.
struct Chooser<'a> {
    placing: Toolkit<'a>,
    /// The last cell of a sum.
    remainders: Toolkit<'a>,
    /// Intersections, subsets and a variant's own deductions.
    /// Those whose ratings begin with one number are alike, and go together.
    routine: Vec<Toolkit<'a>>,
    patterns: Toolkit<'a>,
    /// Colouring, which reads best, and then the others.
    break_ins: [Toolkit<'a>; 2],
    /// Those above the ceiling too. A step can spoil a pattern that the scout used.
    harder_patterns: Toolkit<'a>,
    /// Tridagons with chains from their guardians.
    with_cases: Toolkit<'a>,
    forcing: Toolkit<'a>,
    after_routine: FollowUp<'a>,
    after_pattern: FollowUp<'a>,
}

impl<'a> Chooser<'a> {
    fn new(toolkit: &Toolkit<'a>, ceiling: Rating) -> Self {
        let allowed = toolkit.up_to(ceiling.min(toolkit.most));
        let has = |technique| allowed.families.iter().any(|f| f.techniques.contains(&technique));
        // A direct technique is a plain one and a single, which are easier to follow one by one.
        let is_needless = |family: &Family| family.techniques[0].behind_direct().is_some_and(has);
        let allowed = allowed.keeping(|family| !is_needless(family) && !family.is_break_in());
        let places = |family: &Family| {
            family.techniques.iter().all(|t| t.is_single() || t.behind_direct().is_some())
        };
        let is_routine = |family: &Family| {
            is_of_rules(family) && !family.is_forcing()
                || family.techniques.iter().all(|t| t.is_basic())
        };
        let routine = allowed.keeping(|family| is_routine(family) && !places(family));
        let mut bands: Vec<u8> = routine.families.iter().map(|family| family.floor / 10).collect();
        bands.dedup();
        let in_band = |band| routine.keeping(|family| family.floor / 10 == band);
        Self {
            placing: allowed.keeping(places),
            remainders: allowed.keeping(|family| family.techniques == [Technique::SumRemainder]),
            routine: bands.into_iter().map(in_band).collect(),
            patterns: allowed.keeping(|family| !is_routine(family) && family.is_ordinary()),
            break_ins: [true, false].map(|is_colouring| {
                let colours = |family: &Family| family.techniques.contains(&Technique::Parity);
                toolkit.keeping(|family| family.is_break_in() && colours(family) == is_colouring)
            }),
            harder_patterns: toolkit.keeping(Family::is_ordinary),
            with_cases: toolkit.keeping(Family::has_cases),
            forcing: toolkit.keeping(Family::is_forcing),
            after_routine: FollowUp::new(&allowed.keeping(places)),
            after_pattern: FollowUp::new(&allowed.keeping(is_routine)),
        }
    }

    fn choose(
        &self,
        position: &Position,
        last: Option<&Finding>,
        draft_end: Option<&DraftEnd>,
    ) -> Result<Option<Finding>, LimitReached> {
        if let Some(finding) = self.placing.next(position)? {
            return match position.geometry.is_variant {
                true => self.plainest_placement(position, last, finding).map(Some),
                false => Ok(Some(finding)),
            };
        }
        for toolkit in &self.routine {
            if let Some(finding) = furthest(position, toolkit.all(position)?, &self.after_routine)?
            {
                return Ok(Some(finding));
            }
        }
        if let Some(finding) =
            furthest(position, self.patterns.all(position)?, &self.after_pattern)?
        {
            return Ok(Some(finding));
        }
        for toolkit in &self.break_ins {
            if let Some(finding) = furthest(position, toolkit.all(position)?, &self.after_pattern)?
            {
                return Ok(Some(finding));
            }
        }
        if let Some(finding) = self.harder_patterns.easiest(position)? {
            return Ok(Some(finding));
        }
        match draft_end {
            Some(end) if end.is_reached(position)? => Ok(None),
            _ if position.geometry.is_variant => self.best_case_split(position),
            _ if position.geometry.is_classic() => self.best_net(position),
            _ => self.forcing.next(position),
        }
    }

    /// A variant's first single, unless a player would see another digit sooner: one that the last
    /// step has settled, or the end of a sum that this single would have to argue with.
    fn plainest_placement(
        &self,
        position: &Position,
        last: Option<&Finding>,
        first: Finding,
    ) -> Result<Finding, LimitReached> {
        if let Some(last) = last.filter(|last| last.placement.is_none()) {
            let mut singles = self.placing.all(position)?.into_iter();
            return Ok(singles.find(|single| last.is_followed_by(single)).unwrap_or(first));
        }
        let (&[house], Some(placed)) = (&first.houses[..], first.placement) else {
            return Ok(first);
        };
        let is_in_the_way =
            |cell: usize| cell != placed.cell && position.geometry.is_in(cell, house);
        if !position.naked_singles().any(|mark| is_in_the_way(mark.cell)) {
            return Ok(first);
        }
        let mut ends = self.remainders.all(position)?.into_iter();
        Ok(ends
            .find(|end| end.placement.is_some_and(|mark| is_in_the_way(mark.cell)))
            .unwrap_or(first))
    }

    /// The net that loosens the puzzle most for its length. The shortest often removes a candidate
    /// that hardly matters.
    fn best_net(&self, position: &Position) -> Result<Option<Finding>, LimitReached> {
        /// What it costs a reader to begin any step, in links.
        const LENGTH_OF_A_START: usize = 20;
        let mut nets = self.with_cases.all(position)?;
        if nets.is_empty() {
            nets = self.forcing.first(position, true)?;
        }
        let guardians = tridagon::all(position).first().map(|own| own.guardians(position));
        let guardians = guardians.unwrap_or_default();
        let before = doubt(position, &guardians);
        let mut scored = Vec::new();
        for net in nets {
            let gain = before
                .saturating_sub(doubt(&self.after_pattern.after(position, &net)?, &guardians));
            let length = net.proof.as_ref().map_or(0, |proof| proof.nodes) + LENGTH_OF_A_START;
            scored.push((length as u64 * 1_000_000 / (gain as u64 + 1), net));
        }
        Ok(scored.into_iter().min_by_key(|(cost, _)| *cost).map(|(_, net)| net))
    }

    /// The shortest split of a variant often removes a candidate that nothing rests on, and dozens
    /// more follow. So this takes the one that leads furthest for its length.
    fn best_case_split(&self, position: &Position) -> Result<Option<Finding>, LimitReached> {
        /// The shortest come first.
        const MOST_TRIED: usize = 60;
        let before = position.candidate_count();
        let mut scored = Vec::new();
        for finding in self.forcing.first(position, true)?.into_iter().take(MOST_TRIED) {
            let gain = before - self.after_pattern.after(position, &finding)?.candidate_count();
            scored.push((finding.pattern.len() * before / gain.max(1), finding));
        }
        Ok(scored.into_iter().min_by_key(|(cost, _)| *cost).map(|(_, finding)| finding))
    }
}

/// The finding after which `follow_up` leaves the fewest candidates, and of those the easiest.
fn furthest(
    position: &Position,
    mut findings: Vec<Finding>,
    follow_up: &FollowUp,
) -> Result<Option<Finding>, LimitReached> {
    findings.iter_mut().for_each(|finding| finding.removals.sort_unstable());
    let mut order: Vec<usize> = (0..findings.len()).collect();
    order.order_by(|&index| (findings[index].rating, findings[index].pattern.len()));
    let mut distinct: Vec<usize> = Vec::with_capacity(order.len());
    for index in order {
        if !distinct.iter().any(|&easier| does_as_much(&findings[easier], &findings[index])) {
            distinct.push(index);
        }
    }
    if distinct.len() < 2 {
        return Ok(distinct.pop().map(|index| findings.swap_remove(index)));
    }
    let is_usual = position.geometry.side <= 9 && !position.geometry.is_variant;
    distinct.order_by(|&index| Reverse(findings[index].removals.len()));
    distinct.truncate(MOST_TRIED[usize::from(!is_usual)]);

    let mut scored = Vec::with_capacity(distinct.len());
    for index in distinct {
        let finding = &findings[index];
        let left = follow_up.after(position, finding)?.candidate_count();
        scored.push(((left, finding.rating, finding.pattern.len()), index));
    }
    let best = scored.into_iter().min_by_key(|&(score, _)| score);
    Ok(best.map(|(_, index)| findings.swap_remove(index)))
}

fn does_as_much(easier: &Finding, other: &Finding) -> bool {
    easier.placement == other.placement
        && other.removals.iter().all(|mark| easier.removals.binary_search(mark).is_ok())
}

/// How open a position is: about the bits that it takes to settle each cell, each digit of each
/// house, and which of a tridagon's guardians is true.
fn doubt(position: &Position, guardians: &[Mark]) -> usize {
    /// A hundred times the logarithm of each number of options.
    const BITS: [usize; 10] = [0, 0, 100, 158, 200, 232, 258, 281, 300, 317];
    /// The last guardian cracks the puzzle, so these count as much as many cells.
    const WEIGHT_OF_GUARDIANS: usize = 10;
    let places = position.houses().flat_map(|house| position.places(house));
    let of_units: usize = position.masks.iter().chain(places).map(|&own| BITS[count(own)]).sum();
    let guardians = guardians.iter().filter(|&&own| position.has(own)).count();
    of_units + WEIGHT_OF_GUARDIANS * BITS[guardians]
}

/// The steps with which a choice is followed up, to see how far it leads.
struct FollowUp<'a> {
    singles_up_to: Rating,
    others: Toolkit<'a>,
}

impl<'a> FollowUp<'a> {
    fn new(toolkit: &Toolkit<'a>) -> Self {
        let (singles_up_to, others) = toolkit.apart_from_singles();
        Self { singles_up_to, others }
    }

    /// The position once a finding has been applied, and all the steps that then follow.
    fn after<'g>(
        &self,
        position: &Position<'g>,
        finding: &Finding,
    ) -> Result<Position<'g>, LimitReached> {
        let mut position = position.clone();
        position.is_unseen = true;
        let assume = |position: &mut Position, finding: &Finding| {
            finding.removals.iter().for_each(|&mark| position.remove(mark));
            finding.placement.into_iter().for_each(|mark| position.assume(mark));
        };
        assume(&mut position, finding);
        loop {
            singles::put_all(&mut position, self.singles_up_to, Position::assume);
            let findings = self.others.first(&position, true)?;
            if findings.is_empty() {
                return Ok(position);
            }
            findings.iter().for_each(|finding| assume(&mut position, finding));
        }
    }
}
