//! What the general rules add to a model: choices between rules, moved copies, connected areas and
//! hidden cells. All of them count against a limit on its size.

use super::{Mask, Model};
use crate::grid::Cell;
use crate::rules::error::Refusal;
use crate::rules::geometry::{self, Offset};
use crate::rules::{Rule, Rules};
use ninefold_kernel::rules::Connected;

impl Model<'_> {
    /// A hidden cell has this row, and its number for a column.
    pub const HIDDEN_ROW: usize = 255;

    /// The digit of a [flag](Model::hidden_flag) that is set.
    pub const YES: u32 = 2;

    /// Counts work towards the limit. Once that is passed, nothing large is built any more.
    pub fn spend(&mut self, steps: usize) {
        self.steps_left = self.steps_left.saturating_sub(steps);
        if self.steps_left == 0 {
            self.refuse(Refusal::TooLarge);
        }
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.refusal.get_or_insert(refusal);
    }

    /// A cell of the solver's own. The other cells must determine its digit, or solutions would be
    /// counted twice.
    pub fn hidden_cell(&mut self, allows: &dyn Fn(u32) -> bool) -> Cell {
        if self.is_branch {
            // Nothing would determine it while another branch holds.
            self.refuse(Refusal::InChoice);
        }
        if self.masks.len() < Rules::MOST_CELLS {
            self.masks.push(self.mask_where(allows));
        } else {
            self.refuse(Refusal::NoRoom);
        }
        Cell::new(Self::HIDDEN_ROW, self.masks.len() - 1)
    }

    /// A hidden cell that holds [`Model::YES`] or the digit before it.
    pub fn hidden_flag(&mut self) -> Cell {
        if !self.digits().contains(&Self::YES) {
            self.refuse(Refusal::NoRoom);
        }
        self.hidden_cell(&|digit| digit == Self::YES || digit + 1 == Self::YES)
    }

    /// At least one of the rules holds.
    pub fn any_of(&mut self, rules: &[Rule]) {
        let mut branches = Vec::new();
        for rule in rules {
            self.spend(self.masks.len());
            if self.refusal.is_some() {
                return;
            }
            let mut branch = Self {
                masks: vec![self.all_digits(); self.masks.len()],
                shift: self.shift,
                steps_left: self.steps_left,
                is_branch: true,
                ..Self::new(self.rules)
            };
            // The whole model has these already.
            branch.groups.clear();
            rule.meaning().compile(&mut branch);
            (self.steps_left, self.refusal) = (branch.steps_left, branch.refusal);
            branches.push(branch);
        }
        self.forks.push(branches);
    }

    /// Adds rules as if their cells were moved.
    pub fn compile_shifted(&mut self, rules: &[Rule], shift: Offset) {
        /// A rule that builds no automaton still takes memory, for each of its cells.
        const STEPS_PER_CELL: usize = 20;
        self.shift = shift;
        for rule in rules {
            self.spend(STEPS_PER_CELL * rule.cells().len());
            if self.refusal.is_none() {
                rule.meaning().compile(self);
            }
        }
        self.shift = (0, 0);
    }

    /// Those of the cells whose digits pass a test make one area. No cell may be listed twice.
    pub fn connect(&mut self, cells: &[Cell], is_in: &dyn Fn(u32) -> bool) {
        let neighbours_of = |own: usize| {
            geometry::SIDES.map(|side| {
                let neighbour = geometry::shifted(cells[own], side);
                cells.iter().position(|&cell| Some(cell) == neighbour).unwrap_or(own) as u8
            })
        };
        let digits: Mask = self.mask_where(is_in);
        let neighbours = (0..cells.len()).map(neighbours_of).collect();
        self.spend(cells.len().pow(2));
        self.areas.push(Connected { cells: self.indices(cells), neighbours, digits });
    }
}
