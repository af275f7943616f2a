//! Two cages, or a cage and a cell, that see each other wholly and so compete for digits.

use super::book::RuleBook;
use super::clue::Fit;
use super::offers::Offers;
use super::subject::{Subject, name};
use super::sum_words::name_sets;
use super::{capitalised, matching, union};
use crate::Technique;
use crate::finding::{Finding, Findings, Searched};
use crate::geometry::CellSet;
use crate::namer::Namer;
use crate::position::{Mark, Position, Unit, bits};
use ninefold_core::words::list;
use std::rc::Rc;

/// A player compares only short lists of combinations.
const MOST_COMBINATIONS: usize = 6;

/// Empty cells that hold one of a few sets of digits.
struct Group {
    cells: CellSet,
    /// The cells that see them all.
    seeing: CellSet,
    sets: Vec<u32>,
    /// It is a single cell if it is no cage.
    cage: Option<(Rc<Subject>, Rc<Fit>)>,
}

impl Group {
    /// The cages, and then the cells.
    fn all(position: &Position, book: &RuleBook) -> Vec<Rc<Self>> {
        let geometry = position.geometry;
        let mut groups = Vec::new();
        let subjects = book.subjects(position);
        for subject in subjects.iter().filter(|own| own.clue.combinations.is_some()) {
            let fit = subject.clue.fit(position);
            if subject.open.len() > 1 && (1..=MOST_COMBINATIONS).contains(&fit.combinations.len()) {
                groups.push(Rc::new(Self {
                    cells: subject.open.iter().copied().collect(),
                    seeing: geometry.seeing_all(subject.open.iter().copied()),
                    sets: fit
                        .combinations
                        .iter()
                        .map(|set| set & !subject.digits_in_clue())
                        .collect(),
                    cage: Some((subject.clone(), fit)),
                }));
            }
        }
        let near = groups.iter().fold(CellSet::EMPTY, |all, group| all | group.seeing);
        for cell in near.iter().filter(|&cell| (2..=4).contains(&position.masks[cell].count_ones()))
        {
            groups.push(Rc::new(Self {
                cells: CellSet::from_iter([cell]),
                seeing: geometry.sight(cell),
                sets: bits(position.masks[cell]).map(|digit| 1 << digit).collect(),
                cage: None,
            }));
        }
        groups
    }

    /// Whether it holds one of these digits for sure.
    fn needs_one_of(&self, digits: u32) -> bool {
        self.sets.iter().all(|set| set & digits != 0)
    }

    /// A clause that says what it can be.
    fn words(&self, n: &Namer) -> String {
        let cells = n.cells(self.cells.iter());
        let Some((subject, _)) = &self.cage else {
            return format!("{cells} is {}", n.digits(union(&self.sets), "or"));
        };
        let mut rule = subject.rule(n.geometry).map(name).unwrap_or_default();
        if !subject.placed.is_empty() {
            let placed = subject.placed.iter().map(|mark| n.unveiled().digit(mark.digit));
            rule += &format!(" beside its {}", list(placed, "and"));
        }
        let sets = name_sets(&subject.clue, &self.sets, "or", n);
        format!("{cells}, in {rule}, can only be {sets}")
    }

    fn support(&self, position: &Position, finding: Finding) -> Finding {
        match &self.cage {
            Some((subject, _)) => subject.support(position, finding),
            None => finding.resting_on(position, self.cells.iter().map(Unit::Cell)),
        }
    }
}

pub(crate) fn find(position: &Position, findings: &mut Findings) -> Searched {
    Offers::gather(position, findings, |book, offers, _| {
        let groups = Group::all(position, book);
        for (index, cage) in groups.iter().enumerate().filter(|(_, group)| group.cage.is_some()) {
            for (other_index, other) in groups.iter().enumerate() {
                if other.cells.is_within(cage.seeing) {
                    offer_clash(position, cage, other, offers);
                    if index < other_index {
                        offer_pairs(position, cage, other, offers);
                    }
                }
            }
        }
        Ok(())
    })
}

/// A combination goes if it would leave the other group none.
fn offer_clash(position: &Position, cage: &Rc<Group>, other: &Rc<Group>, offers: &mut Offers) {
    let Some((subject, fit)) = &cage.cage else { return };
    let (gone, left): (Vec<u32>, Vec<u32>) =
        cage.sets.iter().partition(|&&set| other.needs_one_of(set));
    if gone.is_empty() {
        return;
    }
    let whole_sets: Vec<u32> = left.iter().map(|set| set | subject.digits_in_clue()).collect();
    let mut kept = matching::kept_by(&fit.masks, &whole_sets);
    // What does not fit the cage anyway is for a simpler step.
    kept.iter_mut().zip(&fit.kept).for_each(|(kept, fitting)| *kept |= !fitting);
    offers.add_if_useful(subject.clue.dropped(position, &kept), || {
        let groups = [cage.clone(), other.clone()];
        let clue = subject.clue.clone();
        let tenths = if other.cage.is_some() { 32 } else { 30 };
        let finding = Finding::new(Technique::CageClash, tenths, move |n| {
            let gone = name_sets(&clue, &gone, "or", n);
            let [first, second] = groups.each_ref().map(|group| n.cells(group.cells.iter()));
            let clash = format!("{gone} in {first} would leave nothing for {second}");
            let left = name_sets(&clue, &left, "or", n);
            format!(
                "{} These cells see each other, and {clash}. That leaves {left}.",
                both(&groups, n)
            )
        });
        other.support(position, cage.support(position, finding))
    });
}

/// If each group needs one of the same two digits, they have both between them.
fn offer_pairs(position: &Position, cage: &Rc<Group>, other: &Rc<Group>, offers: &mut Offers) {
    let shared = union(&cage.sets) & union(&other.sets);
    let cells = cage.cells | other.cells;
    let pairs =
        bits(shared).flat_map(|a| bits(shared >> a >> 1).map(move |b| 1 << a | 2 << (a + b)));
    for pair in pairs.filter(|&pair| cage.needs_one_of(pair) && other.needs_one_of(pair)) {
        let mut removals: Vec<Mark> = Vec::new();
        for digit in bits(pair) {
            let places = position.marks_in(cells.iter(), 1 << digit).map(|mark| mark.cell);
            removals
                .extend(position.marks_in(position.geometry.seeing_all(places).iter(), 1 << digit));
        }
        offers.add_if_useful(removals, || {
            let groups = [cage.clone(), other.clone()];
            let finding = Finding::new(Technique::KillerPair, 35, move |n| {
                let each = format!("Each of the two takes {}", n.digits(pair, "or"));
                let end = "Neither digit is left for a cell that sees all its places there.";
                let both = both(&groups, n);
                format!("{both} {each}, and they see each other, so they take one each. {end}")
            });
            other.support(position, cage.support(position, finding))
        });
    }
}

fn both([first, second]: &[Rc<Group>; 2], n: &Namer) -> String {
    let first = first.words(n);
    capitalised(format!("with the candidates left, {first}, while {}.", second.words(n)))
}
