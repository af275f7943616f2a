//! Rules of houses and pairs of cells as tables, for the many small questions of making a puzzle.
//!
//! They tell what singles leave of a puzzle, in a microsecond or two and with nothing compiled again.
//! The seeds of plain grids without boxes must never change, and rest on just what they find.

mod search;

use ninefold_core::grid::{Grid, Shape};
use ninefold_core::rules::Rules;
use ninefold_core::rules::model::{CellSet, Mask, Model, Supports, reversed};

/// Each cell's digits. It is long enough for any `u8` to index it.
pub(super) type Masks = [Mask; 256];

/// Loops over the cells take them in whole blocks, and so become vector code.
type Block = [Mask; 16];

pub(super) struct Tables {
    shape: Shape,
    /// What the rules alone leave, unless that is no solution. Cells beyond the grid hold one digit.
    blank: Option<Masks>,
    /// The cells of one house after another.
    houses: Vec<u8>,
    /// For each cell, a run of blocks with all ones for each other cell that differs from it.
    peers: Vec<Block>,
    blocks: usize,
    /// For each cell, those that a table ties to it, with the table's index.
    ties: Vec<Vec<(u8, usize)>>,
    allowed: Vec<Allowed>,
}

/// What any set of digits in one cell allows in another.
struct Allowed {
    supports: Supports,
    by_byte: [[Mask; 256]; 2],
}

impl Allowed {
    fn new(supports: Supports) -> Self {
        let mut by_byte = [[0; 256]; 2];
        for (table, supports) in by_byte.iter_mut().zip(supports.chunks(8)) {
            for (digit, allowed) in supports.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << digit);
                with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | allowed);
            }
        }
        Self { supports, by_byte }
    }

    fn by(&self, digits: Mask) -> Mask {
        let [low, high] = digits.to_le_bytes();
        self.by_byte[0][usize::from(low)] | self.by_byte[1][usize::from(high)]
    }
}

impl Tables {
    /// `None` if a rule is more than houses and pairs of cells.
    pub fn new(rules: &Rules) -> Option<Self> {
        let mut model = Model::new(rules);
        rules.iter().for_each(|rule| rule.meaning().compile(&mut model));
        if !(model.choices.is_empty() && model.automata.is_empty()) {
            return None;
        }
        let sums: Vec<_> =
            model.sums.iter().map(|sum| model.as_table(sum)).collect::<Option<_>>()?;
        let cells = model.masks.len();
        let blocks = cells.div_ceil(16);
        let mut tables = Self {
            shape: rules.shape(),
            blank: None,
            houses: model.houses.iter().flat_map(|house| house.iter()).collect(),
            peers: vec![[0; 16]; cells * blocks],
            blocks,
            ties: vec![Vec::new(); cells],
            allowed: Vec::new(),
        };
        let pairs = model.differing.iter().map(|&pair| CellSet::from_iter(pair));
        for group in model.houses.iter().chain(&model.groups).copied().chain(pairs) {
            tables.add_peers(group);
        }
        for relation in &model.relations {
            tables.add_ties(&relation.pairs, &relation.supports);
        }
        for (pair, supports) in sums {
            tables.add_ties(&[pair], &supports);
        }
        let (mut blank, mut known) = ([1; 256], [1; 256]);
        blank[..cells].copy_from_slice(&model.masks);
        // Any set but a cell's own shows that it has had no effect yet.
        known.iter_mut().zip(&model.masks).for_each(|(known, mask)| *known = !mask);
        tables.blank = tables.narrow(&mut blank, known).then_some(blank);
        Some(tables)
    }

    fn add_peers(&mut self, group: CellSet) {
        let cells = group.to_list();
        for &cell in cells.iter() {
            let row = self.peers[usize::from(cell) * self.blocks..].as_flattened_mut();
            cells.iter().for_each(|&other| row[usize::from(other)] = Mask::MAX);
            row[usize::from(cell)] = 0;
        }
    }

    fn add_ties(&mut self, pairs: &[[u8; 2]], supports: &Supports) {
        let mut tables = [None; 2];
        for &[first, second] in pairs {
            let peers = self.peers[usize::from(first) * self.blocks..].as_flattened();
            let differ = peers[usize::from(second)] & 1;
            let [forwards, backwards] = *tables[usize::from(differ)].get_or_insert_with(|| {
                let supports = std::array::from_fn(|digit| supports[digit] & !(differ << digit));
                [self.index_of(supports), self.index_of(reversed(&supports))]
            });
            self.ties[usize::from(first)].push((second, forwards));
            self.ties[usize::from(second)].push((first, backwards));
        }
    }

    fn index_of(&mut self, supports: Supports) -> usize {
        self.allowed.iter().position(|known| known.supports == supports).unwrap_or_else(|| {
            self.allowed.push(Allowed::new(supports));
            self.allowed.len() - 1
        })
    }

    /// What singles and tables leave of each cell's digits. `None` if that is no solution.
    pub fn narrowed(&self, givens: &Grid) -> Option<Masks> {
        let mut masks = self.blank?;
        for (mask, &value) in masks.iter_mut().zip(givens.values()) {
            *mask &= if value == 0 { Mask::MAX } else { 1 << (value - 1) };
        }
        self.narrow(&mut masks, self.blank?).then_some(masks)
    }

    /// Applies singles and tables until nothing changes, and says whether a solution may be left.
    /// `known` has the digits that each cell had when it last had its effect.
    pub fn narrow(&self, masks: &mut Masks, mut known: Masks) -> bool {
        loop {
            let mut has_spread = true;
            while std::mem::take(&mut has_spread) {
                for block in 0..self.blocks {
                    let mut due = self.due_in(block, masks, &known);
                    has_spread |= due != 0;
                    while due != 0 {
                        let cell = (16 * block + due.trailing_zeros() as usize / 8) % 256;
                        due &= due - 1;
                        if masks[cell] == 0 {
                            return false;
                        }
                        known[cell] = masks[cell];
                        self.spread(cell, masks);
                    }
                }
            }
            match self.place_hidden_singles(masks) {
                Some(true) => {}
                outcome => return outcome.is_some(),
            }
        }
    }

    /// A byte for each cell of a block, which is 1 if it has yet to have its effect.
    #[inline]
    fn due_in(&self, block: usize, masks: &Masks, known: &Masks) -> u128 {
        let [masks, known]: [&Block; 2] =
            [&masks.as_chunks().0[block], &known.as_chunks().0[block]];
        let has_ties = !self.allowed.is_empty();
        let mut flags = [0; 16];
        for ((flag, &mask), &known) in flags.iter_mut().zip(masks).zip(known) {
            *flag = u8::from((mask != known) & (has_ties | is_decided(mask)));
        }
        u128::from_le_bytes(flags)
    }

    /// Takes from other cells what goes with none of this one's digits.
    #[inline]
    fn spread(&self, cell: usize, masks: &mut Masks) {
        let mask = masks[cell];
        if is_decided(mask) {
            let peers = &self.peers[cell * self.blocks..][..self.blocks];
            for (block, peers) in masks.as_chunks_mut::<16>().0.iter_mut().zip(peers) {
                let before = *block;
                *block = std::array::from_fn(|index| before[index] & !(mask & peers[index]));
            }
        }
        for &(other, table) in &self.ties[cell] {
            masks[usize::from(other)] &= self.allowed[table].by(mask);
        }
    }

    /// Goes through the houses once, and says whether it changed any cell. `None` if a digit has no
    /// place in one.
    fn place_hidden_singles(&self, masks: &mut Masks) -> Option<bool> {
        // A known length unrolls the loops.
        match self.shape.side() {
            9 => self.place_in_houses_of(9, masks),
            side => self.place_in_houses_of(side, masks),
        }
    }

    #[inline(always)]
    fn place_in_houses_of(&self, side: usize, masks: &mut Masks) -> Option<bool> {
        // The upper half has the digit of a filled cell again, so one `or` gathers both kinds.
        let mut doubled = [0_u32; 256];
        for (both, &mask) in doubled.iter_mut().zip(&masks[..16 * self.blocks]) {
            *both = u32::from(mask) | u32::from(if is_decided(mask) { mask } else { 0 }) << 16;
        }
        let mut has_changed = false;
        for house in self.houses.chunks_exact(side) {
            let (mut once, mut twice) = (0, 0);
            for &cell in house {
                twice |= once & doubled[usize::from(cell)];
                once |= doubled[usize::from(cell)];
            }
            if once as Mask != self.shape.digits().bits() as Mask {
                return None;
            }
            let hidden = (once & !twice & !(once >> 16)) as Mask;
            if hidden == 0 {
                continue;
            }
            for cell in house.iter().map(|&cell| usize::from(cell)) {
                let only_here = masks[cell] & hidden;
                if only_here != 0 && only_here != masks[cell] {
                    masks[cell] = only_here;
                    doubled[cell] = only_here.into();
                    has_changed = true;
                }
            }
        }
        Some(has_changed)
    }
}

/// Whether a set has one digit, or none.
#[inline]
const fn is_decided(mask: Mask) -> bool {
    mask & mask.wrapping_sub(1) == 0
}
