//! What each candidate of a classic 9×9 position makes true along plain links, found for all at once.
//!
//! This tells the searches for chains which few candidates are worth a tree or a net of their own.

use super::CANDIDATES;
use crate::position::{Mark, Position, Unit, bits, flag, has_several, has_two, lowest};

/// A set of vertices: the candidates that have a strong link.
type Vertices = u128;

/// For each digit, a set of cells.
pub(super) type Marks = [u128; 9];

/// The links that a chain may use.
#[derive(Clone, Copy)]
pub(super) struct Links {
    pub within_cells: bool,
    pub strong_in_houses: bool,
}

impl Links {
    pub const ALL: Self = Self { within_cells: true, strong_in_houses: true };

    /// What is joined to a candidate in its cell, and what in its houses.
    fn weak(self, [in_cell, in_houses]: [Vertices; 2]) -> Vertices {
        if self.within_cells { in_cell | in_houses } else { in_houses }
    }

    fn strong(self, [in_cell, in_houses]: [Vertices; 2]) -> Vertices {
        self.weak([in_cell, if self.strong_in_houses { in_houses } else { 0 }])
    }
}

struct Source {
    mark: Mark,
    /// The vertices that are false if it is true.
    rivals: [Vertices; 2],
}

pub(super) struct Web<'a> {
    position: &'a Position<'a>,
    /// The vertices in their order, and then the other candidates that have a rival among them.
    sources: Vec<Source>,
    /// For each vertex, those that are true if it is false.
    partners: Vec<[Vertices; 2]>,
    /// The vertex of each candidate, by cell and digit, or `u8::MAX`.
    numbers: [u8; CANDIDATES],
}

impl<'a> Web<'a> {
    /// `None` if there are too many strong links, which is rare.
    pub fn new(position: &'a Position<'a>) -> Option<Self> {
        let geometry = position.geometry;
        let (sources, partners) = (Vec::with_capacity(256), Vec::with_capacity(128));
        let mut web = Self { position, sources, partners, numbers: [u8::MAX; CANDIDATES] };
        for (cell, &mask) in position.masks.iter().enumerate().filter(|(_, mask)| has_two(**mask)) {
            let ends = [Mark { cell, digit: lowest(mask) }, Mark { cell, digit: highest(mask) }];
            web.join(ends, 0)?;
        }
        for house in 0..27 {
            let (places, cells) = (position.places(house), geometry.cells(house));
            let pairs: u32 = (0..9).map(|digit| u32::from(has_two(places[digit])) << digit).sum();
            for digit in bits(pairs) {
                let (first, last) = (cells[lowest(places[digit])], cells[highest(places[digit])]);
                web.join([Mark { cell: first, digit }, Mark { cell: last, digit }], 1)?;
            }
        }
        web.find_rivals();
        Some(web)
    }

    #[inline]
    fn join(&mut self, ends: [Mark; 2], kind: usize) -> Option<()> {
        let mut number_of = |mark: Mark| {
            let number = &mut self.numbers[9 * mark.cell + mark.digit];
            if *number == u8::MAX {
                *number = self.partners.len() as u8;
                self.partners.push([0; 2]);
                self.sources.push(Source { mark, rivals: [0; 2] });
            }
            (u32::from(*number) < Vertices::BITS).then_some(usize::from(*number))
        };
        let (first, second) = (number_of(ends[0])?, number_of(ends[1])?);
        self.partners[first][kind] |= flag(second);
        self.partners[second][kind] |= flag(first);
        Some(())
    }

    fn find_rivals(&mut self) {
        let seats = &self.position.geometry.seats;
        let (mut of_cell, mut of_house) = ([0; 81], [[0; 9]; 27]);
        for (vertex, Source { mark, .. }) in self.sources.iter().enumerate() {
            of_cell[mark.cell] |= flag(vertex);
            seats[mark.cell]
                .iter()
                .for_each(|seat| of_house[seat.house][mark.digit] |= flag(vertex));
        }
        let rivals_of = |Mark { cell, digit }| -> [Vertices; 2] {
            let [a, b, c] = &seats[cell];
            let in_houses =
                of_house[a.house][digit] | of_house[b.house][digit] | of_house[c.house][digit];
            [of_cell[cell], in_houses]
        };
        for (vertex, source) in self.sources.iter_mut().enumerate() {
            let [in_cell, in_houses] = rivals_of(source.mark);
            source.rivals = [in_cell & !flag(vertex), in_houses & !flag(vertex)];
        }
        for (cell, &mask) in self.position.masks.iter().enumerate() {
            for digit in bits(mask) {
                let mark = Mark { cell, digit };
                let rivals = rivals_of(mark);
                if self.numbers[9 * cell + digit] == u8::MAX && rivals[0] | rivals[1] != 0 {
                    self.sources.push(Source { mark, rivals });
                }
            }
        }
    }

    pub fn spread(&self, links: Links) -> Spread<'_> {
        let partners: Vec<Vertices> =
            self.partners.iter().map(|&both| links.strong(both)).collect();
        let linked: Vertices =
            partners.iter().enumerate().map(|(v, &set)| if set == 0 { 0 } else { flag(v) }).sum();
        let mut spread = Spread {
            web: self,
            links,
            depth: 0,
            is_complete: false,
            edges: Vec::with_capacity(4 * self.sources.len()),
            pairs: Vec::with_capacity(2 * partners.len()),
            if_true: Vec::with_capacity(8 * self.sources.len()),
            if_false: partners.clone(),
            partners,
        };
        for (source, Source { rivals, .. }) in (0..).zip(&self.sources) {
            for rival in bits(links.weak(*rivals) & linked) {
                spread.edges.push((source, rival as u8));
            }
        }
        for (vertex, &partners) in (0..).zip(&spread.partners) {
            spread.pairs.extend(bits(partners).map(|partner| (vertex, partner as u8)));
        }
        spread
    }
}

const fn highest(mask: u32) -> usize {
    mask.ilog2() as usize
}

/// What follows from each candidate by some number of strong links.
pub(super) struct Spread<'a> {
    web: &'a Web<'a>,
    links: Links,
    /// The number of strong links.
    pub depth: usize,
    /// Whether more of them would add nothing.
    is_complete: bool,
    partners: Vec<Vertices>,
    /// Each source with each of its rivals, and each vertex with each of its partners. Flat lists
    /// make loops whose ends are easy to predict.
    edges: Vec<(u16, u8)>,
    pairs: Vec<(u8, u8)>,
    /// For each depth from 1 and each source, the vertices that are true if it is true.
    if_true: Vec<Vertices>,
    /// For each vertex, those that are true if it is false, by one link more.
    if_false: Vec<Vertices>,
}

/// What is known of the cycles that remove something, up to some length.
pub(super) struct Cycles {
    pub depth: usize,
    most_links: usize,
    /// No other vertex is in one.
    members: Vertices,
}

impl Spread<'_> {
    /// Follows one more link, and says whether another could add anything.
    pub fn deepen(&mut self) -> bool {
        self.depth += 1;
        let start = self.if_true.len();
        self.if_true.resize(start + self.web.sources.len(), 0);
        let if_true = &mut self.if_true[start..];
        for &(source, rival) in &self.edges {
            if_true[usize::from(source)] |= self.if_false[usize::from(rival)];
        }
        let mut new = 0;
        for &(vertex, partner) in &self.pairs {
            let (known, more) =
                (&mut self.if_false[usize::from(vertex)], if_true[usize::from(partner)]);
            new |= more & !*known;
            *known |= more;
        }
        self.is_complete = new == 0;
        !self.is_complete
    }

    fn if_true_by(&self, depth: usize) -> &[Vertices] {
        let count = self.web.sources.len();
        &self.if_true[(depth - 1) * count..depth * count]
    }

    /// The candidates that lead to their own opposites, with all that they lead to.
    fn refutations(&self, depth: usize) -> impl Iterator<Item = (&Source, Vertices)> {
        let all = self.web.sources.iter().zip(self.if_true_by(depth).iter().copied());
        all.filter(|(source, made)| self.links.weak(source.rivals) & made != 0)
    }

    fn rivals_of(&self, vertex: usize) -> Vertices {
        self.links.weak(self.web.sources[vertex].rivals)
    }

    pub fn refuted(&self) -> Option<Marks> {
        let mut marks = [0; 9];
        for (Source { mark, .. }, _) in self.refutations(self.depth) {
            marks[mark.digit] |= flag(mark.cell);
        }
        (marks != [0; 9]).then_some(marks)
    }

    /// For the cycles that have no more strong links than a depth that it has reached.
    pub fn cycles_within(&self, depth: usize) -> Cycles {
        // A cycle can be longer than any shortest way to one of its vertices.
        let is_unbounded = self.is_complete && depth == self.depth;
        let most_links = if is_unbounded { self.partners.len() } else { depth };
        let is_short = |there: Option<usize>, back: Option<usize>| {
            there.zip(back).is_some_and(|(there, back)| there + back <= most_links)
        };
        let are_opposite = |first: usize, second: usize| {
            let back = self.links_from(second, self.rivals_of(first));
            let by_way_of = |partner| Some(1 + self.links_from(partner, flag(second))?);
            back.is_some() && bits(self.partners[first]).any(|own| is_short(by_way_of(own), back))
        };
        // What a cycle removes is refuted. It sees two of the cycle's vertices, of which just one is
        // true, and it makes them all true.
        let mut ends = 0;
        for (victim, made) in self.refutations(depth) {
            let seen = victim.rivals[1] & made;
            let is_end =
                |&end: &usize| bits(seen & !flag(end)).any(|other| are_opposite(other, end));
            ends |= bits(seen & !ends).filter(is_end).map(flag).sum::<Vertices>();
        }
        let mut members = ends;
        for end in bits(ends) {
            let is_alike = |&own: &usize| {
                self.if_true_by(depth)[own] & flag(end) != 0
                    && is_short(self.links_from(end, flag(own)), self.links_from(own, flag(end)))
            };
            let others = bits(self.if_true_by(depth)[end] & !members);
            members |= others.filter(is_alike).map(flag).sum::<Vertices>();
        }
        Cycles { depth, most_links, members }
    }

    /// The fewest strong links by which a vertex makes one of these true.
    fn links_from(&self, vertex: usize, goals: Vertices) -> Option<usize> {
        let by_depth = self.if_true[vertex..].iter().step_by(self.web.sources.len());
        [flag(vertex)].iter().chain(by_depth).position(|made| made & goals != 0)
    }

    /// Whether a candidate may be in one of those cycles, and in one that removes something.
    #[inline]
    pub fn may_be_in(&self, cycles: &Cycles, Mark { cell, digit }: Mark) -> bool {
        let start = usize::from(self.web.numbers[9 * cell + digit]);
        let leads_round = |last| self.leads_round(start, last, cycles.members, cycles.most_links);
        start != usize::from(u8::MAX)
            && cycles.members & flag(start) != 0
            && bits(self.partners[start] & cycles.members).any(leads_round)
    }

    /// Whether a vertex, being true, makes its partner false a second way, by fewer strong links
    /// than `most` and through these vertices alone.
    fn leads_round(&self, start: usize, partner: usize, within: Vertices, most: usize) -> bool {
        let (mut may_be_true, mut may_be_false) = (within & !flag(start), within & !flag(partner));
        let mut newly_true = flag(start);
        for _ in 1..most {
            let newly_false =
                bits(newly_true).fold(0, |all, own| all | self.rivals_of(own)) & may_be_false;
            newly_true =
                bits(newly_false).fold(0, |all, own| all | self.partners[own]) & may_be_true;
            if newly_true == 0 || newly_true & self.rivals_of(partner) != 0 {
                return newly_true != 0;
            }
            may_be_false &= !newly_false;
            may_be_true &= !newly_true;
        }
        false
    }

    /// The candidates that have a strong link.
    pub fn linked(&self) -> Marks {
        self.marks_of(self.pairs.iter().fold(0, |all, &(vertex, _)| all | flag(vertex)))
    }

    fn marks_of(&self, vertices: Vertices) -> Marks {
        let mut marks = [0; 9];
        for Mark { cell, digit } in bits(vertices).map(|vertex| self.web.sources[vertex].mark) {
            marks[digit] |= flag(cell);
        }
        marks
    }

    /// The cells and the digits of houses whose candidates all rule out some one candidate.
    pub fn agreeing_units(&self) -> Vec<Unit> {
        let position = self.web.position;
        let geometry = position.geometry;
        let mut made_true = [0; CANDIDATES];
        for (Source { mark, .. }, &made) in self.web.sources.iter().zip(self.if_true_by(self.depth))
        {
            made_true[9 * mark.cell + mark.digit] = made;
        }
        let open: Marks = std::array::from_fn(|digit| position.cells_with(digit));
        let mut in_cells = [open; 81];
        let mut in_houses = [[open; 9]; 27];
        position.marks().for_each(|mark| {
            let victims = self.victims(mark, made_true[9 * mark.cell + mark.digit]);
            let keep =
                |common: &mut Marks| (0..9).for_each(|digit| common[digit] &= victims[digit]);
            keep(&mut in_cells[mark.cell]);
            geometry.seats[mark.cell]
                .iter()
                .for_each(|s| keep(&mut in_houses[s.house][mark.digit]));
        });
        let cells = (0..81).map(|cell| (Unit::Cell(cell), &in_cells[cell]));
        let houses = (0..27 * 9)
            .map(|i| (Unit::Places { house: i / 9, digit: i % 9 }, &in_houses[i / 9][i % 9]));
        let agrees = |&(unit, common): &(Unit, &Marks)| {
            has_several(position.options(unit))
                && common.iter().fold(0, |any, cells| any | cells) != 0
        };
        cells.chain(houses).filter(agrees).map(|(unit, _)| unit).collect()
    }

    /// What is false if a candidate and some vertices are true.
    fn victims(&self, mark: Mark, vertices: Vertices) -> Marks {
        let peers = &self.web.position.geometry.peers;
        let (mut seen, mut held) = ([0; 9], [0_u128; 9]);
        let true_ones = bits(vertices).map(|vertex| self.web.sources[vertex].mark);
        true_ones.chain([mark]).for_each(|Mark { cell, digit }| {
            seen[digit] |= peers[cell];
            held[digit] |= flag(cell);
        });
        let (once, twice) =
            held.iter().fold((0, 0), |(once, twice), cells| (once | cells, twice | once & cells));
        (0..9).for_each(|digit| seen[digit] |= once & !held[digit] | twice);
        seen
    }
}
