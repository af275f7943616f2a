//! Clusters: candidates that are joined, two by two, as the only two of a cell or a house.

use crate::position::{Mark, Position, Unit, bits, has_two};

/// A candidate with its colour. Colours that differ in their lowest bit alone are opposites.
#[derive(Clone, Copy)]
pub(super) struct Coloured {
    pub mark: Mark,
    pub colour: usize,
}

/// Where a member gets its colour: it and `parent` are all that is left of `unit`.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub parent: Mark,
    pub unit: Unit,
}

#[derive(Clone, Copy)]
pub(super) struct Member {
    pub mark: Mark,
    /// The lowest bit of its colour.
    pub parity: usize,
    /// The first member has none.
    pub link: Option<Link>,
}

#[derive(Clone)]
pub(super) struct Cluster {
    /// A tree, in which a parent comes before its children.
    pub members: Vec<Member>,
    /// For each cell and each parity, the candidates that go if that colour is true.
    ruled_out: Vec<[u32; 2]>,
}

/// The clusters of two members or more. Without `through_cells`, each has one digit.
pub(super) fn clusters(position: &Position, through_cells: bool) -> Vec<Cluster> {
    let mut coloured = vec![0_u32; position.masks.len()];
    let mut is_new = |Mark { cell, digit }| {
        let before = coloured[cell];
        coloured[cell] |= 1 << digit;
        coloured[cell] != before
    };
    let mut clusters = Vec::new();
    for start in position.marks() {
        if pairs_with(position, start, through_cells).next().is_none() || !is_new(start) {
            continue;
        }
        let mut members = vec![Member { mark: start, parity: 0, link: None }];
        let mut next = 0;
        while let Some(&Member { mark: parent, parity, .. }) = members.get(next) {
            for (mark, unit) in pairs_with(position, parent, through_cells) {
                if is_new(mark) {
                    let link = Some(Link { parent, unit });
                    members.push(Member { mark, parity: parity ^ 1, link });
                }
            }
            next += 1;
        }
        clusters.push(Cluster::new(position, members));
    }
    clusters
}

/// The candidate's units that have just one other, each with that other.
fn pairs_with(
    position: &Position,
    mark: Mark,
    through_cells: bool,
) -> impl Iterator<Item = (Mark, Unit)> {
    let geometry = position.geometry;
    let in_cell = through_cells.then_some(Unit::Cell(mark.cell));
    let houses = geometry.houses_of(mark.cell).filter(|&house| geometry.is_whole(house));
    let units = houses.map(move |house| Unit::Places { house, digit: mark.digit }).chain(in_cell);
    units.filter(|&unit| has_two(position.options(unit))).filter_map(move |unit| {
        let other = geometry.members(unit, position.options(unit)).find(|&other| other != mark)?;
        Some((other, unit))
    })
}

pub(super) fn are_rivals(position: &Position, first: Mark, second: Mark) -> bool {
    let geometry = position.geometry;
    if first.cell == second.cell {
        return first.digit != second.digit;
    }
    first.digit == second.digit && geometry.sight(first.cell).contains(second.cell)
        || geometry.ties.rule_between(first, second).is_some()
}

impl Cluster {
    fn new(position: &Position, members: Vec<Member>) -> Self {
        let mut ruled_out = vec![[0; 2]; position.masks.len()];
        for member in &members {
            position.rivals(member.mark).for_each(|rival| {
                ruled_out[rival.cell][member.parity] |= 1 << rival.digit;
            });
        }
        Self { members, ruled_out }
    }

    pub fn marks_of(&self, colour: usize) -> impl Iterator<Item = Mark> {
        self.members.iter().filter(move |member| member.parity == colour % 2).map(|m| m.mark)
    }

    pub fn rules_out(&self, colour: usize, Mark { cell, digit }: Mark) -> bool {
        self.ruled_out[cell][colour % 2] >> digit & 1 == 1
    }

    pub fn victims_of(&self, colour: usize) -> impl Iterator<Item = Mark> {
        self.ruled_out.iter().enumerate().flat_map(move |(cell, digits)| {
            bits(digits[colour % 2]).map(move |digit| Mark { cell, digit })
        })
    }

    pub fn has_several_digits(&self) -> bool {
        self.members.iter().any(|member| member.mark.digit != self.members[0].mark.digit)
    }

    /// Keeps the members that are `named` and those that join them, and one of each colour at least.
    pub fn prune_to(&mut self, named: &[Mark]) {
        let is_child = |member: &Member, of: Mark| member.link.is_some_and(|l| l.parent == of);
        let mut index = self.members.len();
        while index > 1 && self.members.len() > 2 {
            index -= 1;
            let mark = self.members[index].mark;
            if !named.contains(&mark) && !self.members.iter().any(|m| is_child(m, mark)) {
                self.members.remove(index);
            }
        }
        while self.members.len() > 2 {
            let root = self.members[0].mark;
            let children = self.members.iter().filter(|member| is_child(member, root)).count();
            if named.contains(&root) || children > 1 {
                break;
            }
            self.members.remove(0);
            self.members[0].link = None;
        }
    }
}
