//! What a finding does, in words.

use super::by_rules::forbids;
use super::finding::Finding;
use super::namer::Namer;
use super::position::{Mark, Position, bits, count, digits_by_cell, has_one, lowest};

/// Cells that lose the same digits, or are left with the same.
struct Group {
    cells: Vec<usize>,
    digits: u32,
    are_kept: bool,
}

impl Finding {
    /// The end of the sentence that starts with "So".
    pub(super) fn effect(&self, namer: &Namer, is_veiled: bool) -> String {
        if let Some(Mark { cell, digit }) = self.placement {
            return format!("{} is {}", namer.cell(cell), namer.digit(digit));
        }
        let mut clauses = Vec::new();
        let mut groups: Vec<Group> = Vec::new();
        for (cell, gone) in digits_by_cell(&self.removals) {
            let is_goal = namer.goal.is_some_and(|goal| goal.cell == cell);
            let kept = namer.before.map(|before| match is_goal {
                true => namer.apparent_digits(before, cell) & !gone,
                false => before.masks[cell] & !gone,
            });
            if is_goal && kept.is_some_and(has_one) {
                clauses.push(format!("just one digit is left for {}", namer.cell(cell)));
                continue;
            }
            // A digit that only seems possible is no outcome of this step's reasoning.
            let is_true =
                |kept: u32| namer.before.is_some_and(|before| kept & !before.masks[cell] == 0);
            let kept = kept.filter(|&kept| kept != 0 && count(kept) < count(gone) && is_true(kept));
            let (digits, are_kept) = (kept.unwrap_or(gone), kept.is_some());
            match groups.iter_mut().find(|own| (own.digits, own.are_kept) == (digits, are_kept)) {
                Some(group) => group.cells.push(cell),
                None => groups.push(Group { cells: vec![cell], digits, are_kept }),
            }
        }
        clauses.splice(..0, groups.iter().map(|group| group.clause(self, namer, is_veiled)));
        for group in groups.iter().filter(|group| group.are_kept) {
            group.cells.iter().for_each(|&cell| self.settle_the_rest_of(cell, namer));
        }
        clauses.join("; ")
    }

    fn is_about(&self, cell: usize) -> bool {
        let in_sets = self.sets.iter().flat_map(|(_, marks)| marks);
        self.pattern.iter().chain(in_sets).any(|mark| mark.cell == cell)
    }

    /// To say what a cell can only be also settles the digits that this step's rules take from it
    /// without a step, so no single need argue them again.
    fn settle_the_rest_of(&self, cell: usize, namer: &Namer) {
        let (Some(before), Some(told)) = (namer.before, namer.told) else { return };
        let absent = namer.apparent_digits(before, cell) & !before.masks[cell];
        let is_forbidden = |&mark: &Mark| {
            self.rules.iter().any(|&rule| forbids(before.geometry, rule, &before.grid, mark))
        };
        let marks = bits(absent).map(|digit| Mark { cell, digit });
        told.settle(&marks.filter(is_forbidden).collect::<Vec<_>>());
    }
}

impl Group {
    fn clause(&self, finding: &Finding, namer: &Namer, is_veiled: bool) -> String {
        let cells = namer.cells(self.cells.iter().copied());
        let Some(before) = namer.before else {
            return format!("{cells} cannot be {}", namer.digits(self.digits, "or"));
        };
        // Among other digits, the one that a hint leads to is not given away.
        let is_secret = is_veiled || has_one(self.digits) && !self.are_kept;
        let digits = if is_secret { *namer } else { namer.unveiled() }.options(self.digits);
        if self.are_kept {
            return format!("{cells} can only be {digits}");
        }
        if let Some(seen) = self.seen_by_all(before, namer) {
            return format!("no cell that sees {} can be {digits}", namer.cell(seen));
        }
        // Other cells that lack the digit do so for reasons that this step has not given.
        let are_its_own = |others: &[usize]| others.iter().all(|&cell| finding.is_about(cell));
        match self.rest_of_a_house(before, namer).filter(|(_, others)| are_its_own(others)) {
            Some((house, others)) => {
                format!(
                    "no cell of {} but {} can be {digits}",
                    namer.house(house),
                    namer.cells(others)
                )
            }
            None => format!("{cells} cannot be {digits}"),
        }
    }

    /// For many cells that lose one digit, a cell that keeps it and is left with no peer that does.
    fn seen_by_all(&self, before: &Position, namer: &Namer) -> Option<usize> {
        const MOST_LISTED: usize = 5;
        if self.cells.len() <= MOST_LISTED || !has_one(self.digits) {
            return None;
        }
        let digit = lowest(self.digits);
        let holders = before.holders(digit);
        let is_left_alone = |&cell: &usize| {
            let mut peers = before.geometry.sight(cell).iter().filter(|&own| holders.contains(own));
            holders.contains(cell) && peers.all(|peer| namer.is_removed(peer, digit))
        };
        before.geometry.seeing_all(self.cells.iter().copied()).iter().find(is_left_alone)
    }

    /// A house that has all the cells, and its other cells with those digits, if they are far fewer.
    fn rest_of_a_house(&self, before: &Position, namer: &Namer) -> Option<(usize, Vec<usize>)> {
        before.geometry.shared_houses(&self.cells).find_map(|house| {
            let keeps = |cell: &usize| {
                namer.apparent_digits(before, *cell) & self.digits != 0
                    && !self.cells.contains(cell)
            };
            let others: Vec<usize> =
                before.geometry.cells(house).iter().copied().filter(keeps).collect();
            (!others.is_empty() && others.len() + 2 <= self.cells.len()).then_some((house, others))
        })
    }
}
