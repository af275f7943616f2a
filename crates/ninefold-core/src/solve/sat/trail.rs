//! The formula, the current partial assignment, and unit propagation.

use crate::sorting::SharedSort;
use std::ops::{Not, Range};

/// A variable or its negation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Literal(u32);

impl Literal {
    pub const fn new(variable: usize, value: bool) -> Self {
        Self(2 * variable as u32 + !value as u32)
    }

    pub const fn variable(self) -> usize {
        self.0 as usize / 2
    }

    pub const fn value(self) -> bool {
        self.0.is_multiple_of(2)
    }

    const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// A clause, as a run of [`Trail::literals`].
#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    start: u32,
    len: u32,
}

impl Span {
    pub const fn range(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }

    pub const fn is_empty(self) -> bool {
        self.len == 0
    }
}

/// A variable's place in one of its four groups.
#[derive(Clone, Copy, Default)]
struct Seat {
    group: u32,
    flag: u32,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: Span,
    /// Some other literal of the clause: if it is true, the clause need not be read.
    blocker: Literal,
}

pub(super) struct Trail {
    /// Every literal once, so that a run of one is the reason for an exclusion; then the groups;
    /// then the clauses.
    pub literals: Vec<Literal>,
    first_clause: usize,
    groups: Vec<Span>,
    seats: Vec<[Seat; 4]>,
    /// For each group, a flag for each member that is not false. This takes the place of one long
    /// clause and all the binary ones.
    open: Vec<u32>,
    /// `open` as each level found it. Copying it back is faster than undoing it.
    saved_open: Vec<u32>,
    /// Groups that are down to one member or none, in `narrowed[narrowed_queue]`.
    narrowed: Vec<u32>,
    narrowed_queue: Range<usize>,
    /// With the number of decision levels that each joined: fewer is more useful.
    clauses: Vec<(Span, usize)>,
    kept_clauses: usize,
    watches: Vec<Vec<Watch>>,
    values: Vec<Option<bool>>,
    pub levels: Vec<u32>,
    /// The clause that forced each variable. It is empty for a decision.
    pub reasons: Vec<Span>,
    pub assigned: Vec<Literal>,
    level_starts: Vec<usize>,
    propagated: usize,
    /// The literals that were ever propagated, as a measure of time that is the same on every run.
    pub work: u64,
}

/// A clause whose literals are all false.
pub(super) enum Conflict {
    Clause(Span),
    Pair([Literal; 2]),
}

impl Trail {
    /// Takes the four groups of each of the first variables. The others are in no group. A group
    /// with one member is enforced, but that member is not made true at once.
    pub fn new(memberships: &[[usize; 4]], group_count: usize, variables: usize) -> Self {
        let mut sizes = vec![0; group_count];
        memberships.iter().flatten().for_each(|&group| sizes[group] += 1);
        let (mut groups, mut numbers, mut start) = (Vec::new(), Vec::new(), 2 * variables as u32);
        for size in sizes {
            numbers.push(groups.len());
            groups.extend((size > 0).then_some(Span { start, len: 0 }));
            start += size;
        }
        let mut literals: Vec<Literal> = (0..start).map(Literal).collect();
        let mut take_seat = |variable: usize, group: usize| {
            let span = &mut groups[numbers[group]];
            literals[span.range().end] = Literal::new(variable, true);
            span.len += 1;
            Seat { group: numbers[group] as u32, flag: 1 << (span.len - 1) }
        };
        let seats = memberships.iter().enumerate();
        let seats =
            seats.map(|(variable, groups)| groups.map(|g| take_seat(variable, g))).collect();
        Self {
            first_clause: literals.len(),
            literals,
            open: groups.iter().map(|span| (1 << span.len) - 1).collect(),
            saved_open: Vec::new(),
            narrowed: vec![0; 2 * groups.len() + 1],
            narrowed_queue: 0..0,
            groups,
            seats,
            clauses: Vec::new(),
            kept_clauses: 0,
            watches: vec![Vec::new(); 2 * variables],
            values: vec![None; 2 * variables],
            levels: vec![0; variables],
            reasons: vec![Span::default(); variables],
            assigned: Vec::with_capacity(variables),
            level_starts: Vec::new(),
            propagated: 0,
            work: 0,
        }
    }

    /// For each variable, a number below 1 that is higher if it has fewer rivals.
    pub fn tightness(&self) -> Vec<f32> {
        const OF_THE_UNGROUPED: f32 = 0.005;
        let of_seat = |seat: &Seat| (self.groups[seat.group as usize].len as f32).powi(-2);
        let of_variable = |seats: &[Seat; 4]| seats.iter().map(of_seat).sum::<f32>() / 8.0;
        let mut tightness: Vec<f32> = self.seats.iter().map(of_variable).collect();
        tightness.resize(self.levels.len(), OF_THE_UNGROUPED);
        tightness
    }

    fn store(&mut self, literals: &[Literal]) -> Span {
        let span = Span { start: self.literals.len() as u32, len: literals.len() as u32 };
        self.literals.extend_from_slice(literals);
        span
    }

    pub fn value(&self, literal: Literal) -> Option<bool> {
        self.values[literal.index()]
    }

    pub const fn level(&self) -> u32 {
        self.level_starts.len() as u32
    }

    /// The clauses so far state the puzzle, and are never forgotten.
    pub const fn keep_clauses(&mut self) {
        self.kept_clauses = self.clauses.len();
    }

    /// The clauses that came after [`Trail::keep_clauses`].
    pub const fn clause_count(&self) -> usize {
        self.clauses.len() - self.kept_clauses
    }

    pub fn begin_level(&mut self) {
        self.level_starts.push(self.assigned.len());
        self.saved_open.extend_from_slice(&self.open);
    }

    #[inline(always)]
    pub fn assign(&mut self, literal: Literal, reason: Span) {
        self.values[literal.index()] = Some(true);
        self.values[(!literal).index()] = Some(false);
        self.levels[literal.variable()] = self.level();
        self.reasons[literal.variable()] = reason;
        self.assigned.push(literal);
        if !literal.value()
            && let Some(&seats) = self.seats.get(literal.variable())
        {
            for Seat { group, flag } in seats {
                let open = self.open[group as usize] & !flag;
                self.open[group as usize] = open;
                // Always written and only sometimes kept, because a branch here is unpredictable.
                self.narrowed[self.narrowed_queue.end] = group;
                self.narrowed_queue.end += usize::from(open & open.wrapping_sub(1) == 0);
            }
        }
    }

    /// Watches the first two literals, which must be the last to become false.
    pub fn add_clause(&mut self, literals: &[Literal], glue: usize) -> Span {
        let clause = self.store(literals);
        self.watches[literals[0].index()].push(Watch { clause, blocker: literals[1] });
        self.watches[literals[1].index()].push(Watch { clause, blocker: literals[0] });
        self.clauses.push((clause, glue));
        clause
    }

    /// At level 0: keeps the better half of the clauses, and all with a glue of 2 or less.
    pub fn forget_clauses(&mut self) {
        let better_half = self.kept_clauses + self.clause_count() / 2;
        let mut clauses = std::mem::take(&mut self.clauses);
        clauses.order_by(|&(span, glue)| (glue, std::cmp::Reverse(span.start)));
        let kept = clauses.partition_point(|&(_, glue)| glue <= 2).max(better_half);
        let old = self.literals.clone();
        self.literals.truncate(self.first_clause);
        self.watches.iter_mut().for_each(Vec::clear);
        for &(span, glue) in &clauses[..kept] {
            self.add_clause(&old[span.range()], glue);
        }
    }

    /// Takes back every level above `level`, showing `undone` each literal.
    pub fn backtrack(&mut self, level: u32, mut undone: impl FnMut(Literal)) {
        let Some(&start) = self.level_starts.get(level as usize) else { return };
        for literal in self.assigned.drain(start..) {
            self.values[literal.index()] = None;
            self.values[(!literal).index()] = None;
            undone(literal);
        }
        self.level_starts.truncate(level as usize);
        self.propagated = start;
        let saved = level as usize * self.groups.len();
        self.open.copy_from_slice(&self.saved_open[saved..][..self.groups.len()]);
        self.saved_open.truncate(saved);
        self.narrowed_queue = 0..0;
    }

    /// Groups go first, since they are cheaper to visit than clauses.
    pub fn propagate(&mut self) -> Result<(), Conflict> {
        loop {
            while let Some(index) = self.narrowed_queue.next() {
                self.choose_last_member(self.narrowed[index] as usize)?;
            }
            let Some(&literal) = self.assigned.get(self.propagated) else { return Ok(()) };
            self.propagated += 1;
            self.work += 1;
            if literal.value() {
                self.exclude_rivals(literal)?;
            }
            if !self.watches[(!literal).index()].is_empty() {
                self.visit_watches(!literal)?;
            }
        }
    }

    fn choose_last_member(&mut self, group: usize) -> Result<(), Conflict> {
        let (span, open) = (self.groups[group], self.open[group]);
        if open == 0 {
            return Err(Conflict::Clause(span));
        }
        let last = self.literals[(span.start + open.trailing_zeros()) as usize];
        if self.value(last).is_none() {
            self.assign(last, span);
        }
        Ok(())
    }

    fn exclude_rivals(&mut self, chosen: Literal) -> Result<(), Conflict> {
        let Some(&seats) = self.seats.get(chosen.variable()) else { return Ok(()) };
        for Seat { group, flag } in seats {
            let start = self.groups[group as usize].start;
            let mut rivals = self.open[group as usize] & !flag;
            while rivals != 0 {
                let rival = self.literals[(start + rivals.trailing_zeros()) as usize];
                rivals &= rivals - 1;
                if self.value(rival).is_some() {
                    return Err(Conflict::Pair([!chosen, !rival]));
                }
                self.assign(!rival, Span { start: (!chosen).0, len: 1 });
            }
        }
        Ok(())
    }

    fn force(&mut self, literal: Literal, reason: Span) -> Result<(), Conflict> {
        if self.value(literal).is_some() {
            return Err(Conflict::Clause(reason));
        }
        self.assign(literal, reason);
        Ok(())
    }

    fn visit_watches(&mut self, excluded: Literal) -> Result<(), Conflict> {
        let mut watches = std::mem::take(&mut self.watches[excluded.index()]);
        let mut result = Ok(());
        watches.retain_mut(|watch| {
            if self.value(watch.blocker) == Some(true) || result.is_err() {
                return true;
            }
            let clause = &mut self.literals[watch.clause.range()];
            let other = Literal(clause[0].0 ^ clause[1].0 ^ excluded.0);
            watch.blocker = other;
            if self.values[other.index()] == Some(true) {
                return true;
            }
            let is_open = |literal: &Literal| self.values[literal.index()] != Some(false);
            let Some(found) = clause[2..].iter().position(is_open) else {
                result = self.force(other, watch.clause);
                return true;
            };
            (clause[0], clause[1], clause[found + 2]) = (other, clause[found + 2], excluded);
            self.watches[clause[1].index()].push(*watch);
            false
        });
        self.watches[excluded.index()] = watches;
        result
    }
}
