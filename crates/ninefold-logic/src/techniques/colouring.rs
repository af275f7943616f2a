//! Colouring: candidates that are the only two of a unit get opposite colours, so that one colour
//! of a cluster is all true and the other all false.

mod cluster;
mod words;

use crate::finding::{Finding, Findings, Searched};
use crate::position::{Mark, Position, Unit};
use crate::{Role, Technique};
use cluster::{Cluster, Coloured, are_rivals, clusters};
use ninefold_core::sorting::SharedSort;

/// The sentences that lead from a colouring to its effect.
enum Point {
    /// Two true candidates cannot exclude each other.
    Clash([Coloured; 2]),
    /// The colour rules out each candidate of a cell.
    Emptied(Vec<(Mark, Coloured)>),
    /// Each candidate has a rival in both of two colours, of which one is true.
    Trapped(Vec<(Mark, [Coloured; 2])>),
    /// Both colours of the second cluster have a rival in one colour of the first.
    Cornered([[Coloured; 2]; 2]),
}

/// A whole argument. Colours 0 and 1 are the first cluster's, and 2 and 3 the second's.
struct Colouring {
    technique: Technique,
    clusters: Vec<Cluster>,
    points: Vec<Point>,
}

impl Colouring {
    /// Leaves out the parts of each cluster that the points do not speak of.
    fn pruned(mut self) -> Self {
        let named = |point: &Point| -> Vec<Coloured> {
            match point {
                Point::Clash(pair) => pair.to_vec(),
                Point::Emptied(rivals) => rivals.iter().map(|&(_, rival)| rival).collect(),
                Point::Trapped(victims) => victims.iter().flat_map(|&(_, pair)| pair).collect(),
                Point::Cornered(pairs) => pairs.concat(),
            }
        };
        let named: Vec<Mark> = self.points.iter().flat_map(named).map(|c| c.mark).collect();
        self.clusters.iter_mut().for_each(|cluster| cluster.prune_to(&named));
        self
    }

    fn removing_colour(self, position: &Position, colour: usize) -> Finding {
        let victims = self.clusters[colour / 2].marks_of(colour).collect();
        self.removing(position, victims)
    }

    fn removing(self, position: &Position, victims: Vec<Mark>) -> Finding {
        let mut sets = Vec::new();
        let mut units = Vec::new();
        for (index, cluster) in self.clusters.iter().enumerate() {
            let colours = [2 * index, 2 * index + 1];
            sets.extend(colours.map(|colour| (Role::Colour, cluster.marks_of(colour).collect())));
            units.extend(cluster.members.iter().filter_map(|member| member.link).map(|l| l.unit));
        }
        if let [Point::Emptied(rivals)] = &self.points[..] {
            units.push(Unit::Cell(rivals[0].0.cell));
        }
        let tenths = match self.technique {
            Technique::SimpleColouring => 62,
            Technique::MultiColouring => 63,
            _ => 70,
        };
        let finding = Finding::new(self.technique, tenths, move |n| words::reason(&self, n));
        let colours: Vec<Vec<Mark>> =
            sets.iter().map(|(_, marks): &(_, Vec<_>)| marks.clone()).collect();
        let finding = finding.with_notation(move |n| words::notation(&colours, n));
        let finding = finding.resting_on(position, units).removing(victims);
        sets.into_iter()
            .fold(finding, |finding, (role, marks): (_, Vec<Mark>)| finding.with_set(role, marks))
    }
}

pub(crate) fn simple(position: &Position, findings: &mut Findings) -> Searched {
    findings.meter.spend(1)?;
    // Two candidates alone are no more than an intersection.
    for cluster in clusters(position, false).iter().filter(|cluster| cluster.members.len() > 2) {
        let colouring = |point| Colouring {
            technique: Technique::SimpleColouring,
            clusters: vec![cluster.clone()],
            points: vec![point],
        };
        if let Some(pair) = clash(position, cluster) {
            findings
                .add(colouring(Point::Clash(pair)).removing_colour(position, pair[0].colour))?;
        } else if let Some((victims, point)) = trapped(position, [(cluster, 0), (cluster, 1)]) {
            findings.add(colouring(point).pruned().removing(position, victims))?;
        }
    }
    Ok(())
}

pub(crate) fn multiple(position: &Position, findings: &mut Findings) -> Searched {
    findings.meter.spend(1)?;
    let all = clusters(position, false);
    let mut found: Vec<Finding> = Vec::new();
    for (index, first) in all.iter().enumerate() {
        let digit = first.members[0].mark.digit;
        for second in all[..index].iter().filter(|other| other.members[0].mark.digit == digit) {
            found.extend(meetings(position, first, second));
            found.extend(cornered(position, first, second));
            found.extend(cornered(position, second, first));
        }
    }
    found.order_by(|finding| finding.pattern.len());
    let mut results: Vec<Vec<Mark>> = Vec::new();
    for finding in found {
        if !results.iter().any(|known| finding.removals.iter().all(|mark| known.contains(mark))) {
            results.push(finding.removals.clone());
            findings.add(finding)?;
        }
    }
    Ok(())
}

/// If a colour of each cluster sees the other, one of their opposites is true.
fn meetings(position: &Position, first: &Cluster, second: &Cluster) -> Vec<Finding> {
    let meeting = |[own, other]: [usize; 2]| {
        let pair = rivals_between(position, (first, own), (second, other))?;
        let (victims, point) = trapped(position, [(first, own ^ 1), (second, other ^ 1)])?;
        let colouring = of_two_clusters(first, second, vec![Point::Clash(pair), point]);
        Some(colouring.pruned().removing(position, victims))
    };
    [[0, 2], [0, 3], [1, 2], [1, 3]].into_iter().filter_map(meeting).collect()
}

/// A colour that sees both colours of another cluster is false.
fn cornered(position: &Position, first: &Cluster, second: &Cluster) -> Option<Finding> {
    (0..2).find_map(|colour| {
        let pair_with = |other| rivals_between(position, (first, colour), (second, other));
        let point = Point::Cornered([pair_with(2)?, pair_with(3)?]);
        let mut colouring = of_two_clusters(first, second, vec![point]).pruned();
        // The whole of the false colour goes.
        colouring.clusters[0] = first.clone();
        Some(colouring.removing_colour(position, colour))
    })
}

fn of_two_clusters(first: &Cluster, second: &Cluster, points: Vec<Point>) -> Colouring {
    let clusters = vec![first.clone(), second.clone()];
    Colouring { technique: Technique::MultiColouring, clusters, points }
}

/// A Medusa often covers much of the grid, so only the part that its point needs is coloured.
pub(crate) fn medusa(position: &Position, findings: &mut Findings) -> Searched {
    findings.meter.spend(1)?;
    for cluster in clusters(position, true).iter().filter(|cluster| cluster.members.len() > 2) {
        let colouring = |point| {
            let clusters = vec![cluster.clone()];
            let whole = Colouring { technique: Technique::Medusa, clusters, points: vec![point] };
            Some(whole.pruned()).filter(|pruned| pruned.clusters[0].has_several_digits())
        };
        let clash = clash(position, cluster).map(|pair| (pair[0].colour, Point::Clash(pair)));
        let finding = match clash.or_else(|| emptied(position, cluster)) {
            Some((colour, point)) => colouring(point).map(|c| c.removing_colour(position, colour)),
            None => trapped(position, [(cluster, 0), (cluster, 1)])
                .and_then(|(victims, point)| Some(colouring(point)?.removing(position, victims))),
        };
        if let Some(finding) = finding {
            findings.add(finding)?;
        }
    }
    Ok(())
}

/// A cluster and one of its colours.
type Side<'a> = (&'a Cluster, usize);

/// The first candidate of a colour that rules out `mark`.
fn rival_of(position: &Position, mark: Mark, (cluster, colour): Side) -> Option<Coloured> {
    if !cluster.rules_out(colour, mark) {
        return None;
    }
    let rival = cluster.marks_of(colour).find(|&own| are_rivals(position, own, mark))?;
    Some(Coloured { mark: rival, colour })
}

fn rivals_between(position: &Position, side: Side, other: Side) -> Option<[Coloured; 2]> {
    let (cluster, colour) = side;
    let pair = |mark| Some([Coloured { mark, colour }, rival_of(position, mark, other)?]);
    cluster.marks_of(colour).find_map(pair)
}

fn clash(position: &Position, cluster: &Cluster) -> Option<[Coloured; 2]> {
    (0..2).find_map(|colour| rivals_between(position, (cluster, colour), (cluster, colour)))
}

/// A colour that leaves some cell no candidate.
fn emptied(position: &Position, cluster: &Cluster) -> Option<(usize, Point)> {
    let emptied_by = |cell: usize, colour: usize| {
        let marks = || position.marks_in([cell], u32::MAX);
        if !marks().all(|mark| cluster.rules_out(colour, mark)) {
            return None;
        }
        let with_rival = |mark| Some((mark, rival_of(position, mark, (cluster, colour))?));
        Some((colour, Point::Emptied(marks().map(with_rival).collect::<Option<_>>()?)))
    };
    let mut cells = (0..position.masks.len()).filter(|&cell| position.masks[cell] != 0);
    cells.find_map(|cell| emptied_by(cell, 0).or_else(|| emptied_by(cell, 1)))
}

/// The candidates that both colours rule out, if there are any.
fn trapped(position: &Position, sides: [Side; 2]) -> Option<(Vec<Mark>, Point)> {
    let [(first, colour), (second, other_colour)] = sides;
    let victims: Vec<Mark> =
        first.victims_of(colour).filter(|&mark| second.rules_out(other_colour, mark)).collect();
    let with_rivals = |&mark: &Mark| {
        Some((mark, [rival_of(position, mark, sides[0])?, rival_of(position, mark, sides[1])?]))
    };
    let point = Point::Trapped(victims.iter().map(with_rivals).collect::<Option<_>>()?);
    (!victims.is_empty()).then_some((victims, point))
}
