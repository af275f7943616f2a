//! Rules that tie two cells together, such as dots, clones and non-consecutive neighbours.

use super::absences::Absences;
use super::offers::Offers;
use super::order_words::Way;
use super::subject::{by_the_sign, introduction, introductions};
use crate::finding::{Finding, Findings, Searched};
use crate::geometry::{CellSet, Geometry};
use crate::namer::Namer;
use crate::position::{Mark, Position, Unit, bits, count};
use crate::ties::Tie;
use crate::{Role, Technique};
use ninefold_core::rules::Rule;
use ninefold_core::rules::model::{Mask, Model, Supports, reversed};
use ninefold_core::sorting::SharedSort;
use std::collections::BTreeMap;

/// The cells that one rule ties to a cell.
pub(super) struct Partners {
    rule: usize,
    cell: usize,
    /// For each of them, what each of the cell's digits allows there.
    others: Vec<(usize, Supports)>,
}

impl Partners {
    pub fn all(geometry: &Geometry, rule: usize, model: &Model) -> Vec<Self> {
        let mut ties: Vec<(usize, usize, Supports)> = Vec::new();
        for relation in &model.relations {
            let backwards = reversed(&relation.supports);
            for &[first, second] in relation.pairs.iter().filter(|[a, b]| a != b) {
                ties.push((first.into(), second.into(), relation.supports));
                ties.push((second.into(), first.into(), backwards));
            }
        }
        ties.order_by(|&(cell, other, _)| (cell, other));
        let joined = |of_pair: &[(usize, usize, Supports)]| {
            let (cell, other, _) = of_pair[0];
            let sees = Mask::from(geometry.sight(cell).contains(other));
            let allowed =
                |digit: usize| of_pair.iter().fold(!(sees << digit), |all, tie| all & tie.2[digit]);
            (other, std::array::from_fn(allowed))
        };
        let of_cell = |ties: &[(usize, usize, Supports)]| {
            let others = ties.chunk_by(|a, b| a.1 == b.1).map(joined).collect();
            Self { rule, cell: ties[0].0, others }
        };
        ties.chunk_by(|a, b| a.0 == b.0).map(of_cell).collect()
    }

    /// Each partner with the digits that it may have if the cell has one of these.
    fn allowed_by(&self, digits: u32) -> impl Iterator<Item = (usize, u32)> {
        self.others.iter().map(move |&(other, ref supports)| {
            (other, bits(digits).fold(0, |all, digit| all | u32::from(supports[digit])))
        })
    }
}

/// Removes each candidate that goes with none of another cell's by a direct tie, until none is left,
/// and says whether there was any.
pub(crate) fn narrow_all(position: &mut Position) -> bool {
    let geometry = position.geometry;
    if !geometry.ties.narrow_pairs {
        return false;
    }
    let mut has_narrowed = false;
    let mut waiting: CellSet =
        (0..position.masks.len()).filter(|&cell| position.masks[cell] != 0).collect();
    while !waiting.is_empty() {
        for cell in std::mem::take(&mut waiting).iter() {
            // A filled cell had its effect when it was placed.
            let digits = position.masks[cell];
            let narrows = |tie: &&Tie| digits != 0 && tie.is_direct && !tie.only_differs;
            for tie in geometry.ties.of(cell).iter().filter(narrows) {
                if position.masks[tie.other] == 0 {
                    continue;
                }
                let excluded = geometry.excluded_between(cell, digits, std::slice::from_ref(tie));
                if position.masks[tie.other] & excluded != 0 {
                    position.remove_digits(tie.other, excluded);
                    waiting.insert(tie.other);
                    has_narrowed = true;
                }
            }
        }
    }
    has_narrowed
}

/// Candidates that go with none of a partner's.
pub(crate) fn by_cells(position: &Position, findings: &mut Findings) -> Searched {
    Offers::gather(position, findings, |book, offers, _| {
        for partners in &book.partners {
            let &Partners { rule, cell, .. } = partners;
            if partners.others.iter().all(|&(other, _)| position.masks[other] == 0) {
                continue;
            }
            let digits = position.digits_of(cell);
            let narrows = |&(other, allowed): &(usize, u32)| position.masks[other] & !allowed != 0;
            let narrowed: Vec<(usize, u32)> = partners.allowed_by(digits).filter(narrows).collect();
            if narrowed.is_empty() {
                continue;
            }
            let removals =
                narrowed.iter().flat_map(|&(other, kept)| position.marks_in([other], !kept));
            offers.add_if_useful(removals.collect(), || {
                let technique = match position.geometry.rules.as_slice()[rule] {
                    Rule::Whisper(_) => Technique::Whisper,
                    _ => Technique::PairedCells,
                };
                let words = move |n: &Namer| {
                    absences_in(cell, n) + &reason(rule, cell, digits, &narrowed, n)
                };
                Finding::new(technique, 15, words)
                    .by_rules([rule])
                    .with_set(Role::Rule, position.marks_in([cell], digits))
                    .resting_on(
                        position,
                        position.placed(cell).is_none().then_some(Unit::Cell(cell)),
                    )
            });
        }
        Ok(())
    })
}

/// Sentences on the digits that a cell seems to allow, and that would save a candidate of the step.
fn absences_in(cell: usize, n: &Namer) -> String {
    let Some(position) = n.before.filter(|_| n.told.is_some()) else { return String::new() };
    let matters = &mut |absent: Mark| {
        n.removals.iter().any(|&victim| position.rivals(absent).all(|rival| rival != victim))
    };
    Absences::that_matter(position, Unit::Cell(cell), n, matters).tell(n)
}

fn reason(rule: usize, cell: usize, digits: u32, narrowed: &[(usize, u32)], n: &Namer) -> String {
    let stated = &n.geometry.rules.as_stated()[rule];
    if let (Rule::GreaterThan(sign), &[(other, _)]) = (stated, narrowed) {
        let way = if sign.cells[0] == n.cell(cell) { Way::Down } else { Way::Up };
        return format!("{}{}.", by_the_sign(stated, n), way.away_from(cell, digits, &[other], n));
    }
    // Once one half of the sentence has the letter, the digit in the other would tell what it is.
    let n = &if n.goal.is_some_and(|goal| goal.cell == cell) { n.veiled() } else { *n };
    let all = n.geometry.shape.digits().bits();
    let mut groups: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
    for &(other, allowed) in narrowed {
        if bits(all & !allowed).any(|digit| n.is_removed(other, digit)) {
            groups.entry(allowed).or_default().push(other);
        }
    }
    let effect = |(allowed, cells): (u32, Vec<usize>)| {
        let forbidden = all & !allowed;
        let lost = n.removals.iter().filter(|mark| cells.contains(&mark.cell));
        let lost = lost.fold(0, |all, mark| all | 1 << mark.digit);
        // What is allowed, or the one digit that is not, could be the digit that a hint keeps back.
        let is_the_secret = n.goal.is_some_and(|goal| lost == 1 << goal.digit);
        let is_nearly_set =
            n.goal.is_some_and(|goal| cells.contains(&goal.cell)) && count(allowed) <= 2;
        if is_the_secret || is_nearly_set {
            let lost = if is_the_secret { n.veiled() } else { *n }.options(lost);
            format!("rules out {lost} in {}", n.any_of(cells))
        } else if allowed != 0 && allowed.count_ones() <= forbidden.count_ones() + 1 {
            format!("leaves only {} for {}", n.options(allowed), n.cells(cells))
        } else {
            format!("rules out {} in {}", n.options(forbidden), n.any_of(cells))
        }
    };
    let effects = groups.into_iter().map(effect).collect::<Vec<_>>().join(", and ");
    let rule = introduction(stated, n);
    let n = if Namer::has_secret(&effects) { n.veiled() } else { *n };
    let own = match (all & !digits).count_ones() {
        1 | 2 => format!("is not {}", n.digits(all & !digits, "or")),
        _ => format!("is {}", n.options(digits)),
    };
    format!("{rule} {} {own}, which {effects}.", n.cell(cell))
}

/// Candidates that go with none of a digit's places in a house.
pub(crate) fn by_places(position: &Position, findings: &mut Findings) -> Searched {
    /// No cell has more neighbours than this in a house.
    const MOST_PLACES: usize = 4;
    Offers::gather(position, findings, |book, offers, _| {
        if book.partners.is_empty() {
            return Ok(());
        }
        for house in position.houses() {
            for (digit, places) in position.places(house).iter().enumerate() {
                if (2..=MOST_PLACES).contains(&count(*places)) {
                    offer_places(position, house, digit, offers);
                }
            }
        }
        Ok(())
    })
}

fn offer_places(position: &Position, house: usize, digit: usize, offers: &mut Offers) {
    let geometry = position.geometry;
    let places = position.places(house)[digit];
    let marks = geometry.cells_at(house, places).map(|cell| Mark { cell, digit });
    let rule_between = |place, victim| geometry.ties.rule_between(place, victim);
    let excluded_in = |cell: usize, place: Mark| {
        let ties = geometry.ties.of(place.cell).iter().filter(|tie| tie.other == cell);
        let by_ties = ties.fold(0, |all, tie| all | u32::from(tie.excluded[digit]));
        if place.cell == cell { u32::MAX } else { by_ties }
    };
    let mut removals: Vec<Mark> = Vec::new();
    for place in marks.clone().take(2) {
        for tie in geometry.ties.of(place.cell) {
            // A cell that sees all the places loses the digit itself by an intersection.
            let near = position.masks[tie.other] & u32::from(tie.excluded[digit]) & !(1 << digit);
            let narrow = |left: u32, place| {
                Some(left & excluded_in(tie.other, place)).filter(|&left| left != 0)
            };
            if near != 0
                && let Some(gone) = marks.clone().try_fold(near, narrow)
            {
                removals.extend(bits(gone).map(|digit| Mark { cell: tie.other, digit }));
            }
        }
    }
    if removals.is_empty() {
        return;
    }
    let mut rules: Vec<usize> = (removals.iter())
        .flat_map(|&victim| marks.clone().filter_map(move |place| rule_between(place, victim)))
        .collect();
    rules.sort_unstable();
    rules.dedup();
    let victims: CellSet = removals.iter().map(|mark| mark.cell).collect();
    offers.add_if_useful(removals, || {
        let named = rules.clone();
        let words = move |n: &Namer| {
            let rules = introductions(&named, n);
            let cells = n.any_of(n.geometry.cells_at(house, places));
            let only = format!("In {}, {} can only go in {cells}", n.house(house), n.digit(digit));
            let is_a_place = n.geometry.cells_at(house, places).any(|own| victims.contains(own));
            let or =
                if is_a_place { format!("be that {} or ", n.digit(digit)) } else { String::new() };
            let victims = n.cells(victims.iter());
            format!("{rules} {only}. Whichever it is, {victims} must {or}obey the rule with it.")
        };
        Finding::new(Technique::PairedCells, 29, words)
            .by_rules(rules)
            .in_houses([house])
            .with_set(Role::Rule, marks)
            .resting_on(position, [Unit::Places { house, digit }])
    });
}
