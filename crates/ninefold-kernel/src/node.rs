//! A position, as it is pushed and popped: one lane's ways, packed into a cache line.
//!
//! Three ways fit in two words, so two chutes are eight words. For eight lanes that is an 8×8 *table*,
//! and transposing it turns a vector for each word into a block for each lane.

use crate::Masks;
use crate::board::{ALL_DIGITS, Board, Ways, triads};
use crate::vector::portable::Portable;
use crate::vector::{Vector, Wide, transpose, transpose_blocks};

pub(crate) type Node = Wide;

/// A node has a table for each two chutes.
const TABLES: usize = 3;

/// The nodes of all the lanes, packed and transposed, but not yet in their places.
pub(crate) type Tables<V> = [[V; 8]; TABLES];

/// The second word of a pair has five bits to spare, from this one up. The first pair's hold the doublings.
const SPARE: i32 = 9;
pub(crate) const MOST_DOUBLINGS: u16 = 31;

/// The first two ways have a word each, and the third is split between the tops of those words.
#[inline(always)]
fn pack<V: Vector>([a, b, c]: [V; 3]) -> [V; 2] {
    let (low_seven, top_two) = (c.shift_left::<9>(), c.shift_left::<7>().and(V::splat(0xc000)));
    [a.or(low_seven), b.or(top_two)]
}

#[inline(always)]
fn unpack<V: Vector>([first, second]: [V; 2]) -> [V; 3] {
    let low_seven = first.shift_right::<9>();
    let top_two = second.shift_right::<7>().and(V::splat(0x180));
    let all = V::splat(ALL_DIGITS);
    [first.and(all), second.and(all), low_seven.or(top_two)]
}

/// How many solutions each solution of this position stands for.
#[inline(always)]
pub(crate) fn weight(node: &Node) -> u64 {
    1 << (node.0[1] >> SPARE & MOST_DOUBLINGS)
}

pub(crate) fn cell_masks(node: &Node) -> Masks {
    let mut board = Board::<Portable>::new();
    board.load(std::slice::from_ref(node), &Wide::ZERO, Portable::splat(u16::MAX));
    let triad = |chute: usize, turn: usize, line: usize| {
        let mut lanes = Wide::ZERO;
        triads(&board.chutes[chute], turn)[line].write(&mut lanes, 0);
        lanes.0[0]
    };
    std::array::from_fn(|cell| {
        let (row, column) = (cell / 9, cell % 9);
        let (band, stack) = (row / 3, column / 3);
        let turn = (3 + stack - band) % 3;
        triad(band, turn, row % 3) & triad(3 + stack, turn, column % 3)
    })
}

impl<V: Vector> Board<V> {
    /// Takes a node for each lane where the test holds. Lane `i` has `nodes[places[i]]`.
    #[inline(always)]
    pub fn load(&mut self, nodes: &[Node], places: &Wide, is_taken: V) {
        let tables = load_tables(nodes, places);
        self.take_table::<0>(tables[0], is_taken);
        self.take_table::<1>(tables[1], is_taken);
        self.take_table::<2>(tables[2], is_taken);
    }

    #[inline(always)]
    fn take_table<const TABLE: usize>(&mut self, table: [V; 8], is_taken: V) {
        let words = transpose(table);
        let ways = self.chutes[2 * TABLE..][..2].as_flattened_mut().as_chunks_mut::<3>().0;
        for (ways, &pair) in ways.iter_mut().zip(words.as_chunks().0) {
            for (way, new) in ways.iter_mut().zip(unpack(pair)) {
                *way = is_taken.select(new, *way);
            }
        }
        if TABLE == 0 {
            let doublings = words[1].shift_right::<SPARE>().and(V::splat(MOST_DOUBLINGS));
            self.doublings = is_taken.select(doublings, self.doublings);
        }
    }

    /// The inverse of [`Board::load`], for every lane.
    #[inline(always)]
    pub fn store(&self, nodes: &mut [Node], places: &Wide) {
        let [a, b, c, d, e, f] = self.chutes;
        let none = V::zero();
        let tables =
            [table_of([a, b], self.doublings), table_of([c, d], none), table_of([e, f], none)];
        store_tables(&tables, nodes, places);
    }
}

/// Packs two chutes, and `spare` with them.
#[inline(always)]
pub(crate) fn table_of<V: Vector>(chutes: [Ways<V>; 2], spare: V) -> [V; 8] {
    let mut words = [V::zero(); 8];
    let threes = chutes.as_flattened().as_chunks().0;
    for (pair, &ways) in words.as_chunks_mut().0.iter_mut().zip(threes) {
        *pair = pack(ways);
    }
    words[1] = words[1].or(spare.shift_left::<SPARE>());
    transpose(words)
}

/// Reads whole vectors of each node. A vector has `parts` blocks, so a node is one or more *groups*
/// of that many tables.
#[inline(always)]
fn load_tables<V: Vector>(nodes: &[Node], places: &Wide) -> Tables<V> {
    let parts = V::LANES / 8;
    let mut tables = [[V::zero(); 8]; TABLES];
    for row in 0..8 {
        let mut groups = [[V::zero(); 4]; TABLES];
        for part in 0..parts {
            let node = &nodes[usize::from(places.0[8 * part + row])];
            for (group, of_parts) in groups[..TABLES.div_ceil(parts)].iter_mut().enumerate() {
                of_parts[part] = V::read(node, group);
            }
        }
        for table in 0..TABLES {
            tables[table][row] = transpose_blocks(groups[table / parts])[table % parts];
        }
    }
    tables
}

/// The inverse of [`load_tables`]. A node's last block is padding, and takes a copy of the third.
#[inline(always)]
pub(crate) fn store_tables<V: Vector>(tables: &Tables<V>, nodes: &mut [Node], places: &Wide) {
    let parts = V::LANES / 8;
    for row in 0..8 {
        let mut groups = [[V::zero(); 4]; 4];
        for block in 0..4 {
            groups[block / parts][block % parts] = tables[block.min(TABLES - 1)][row];
        }
        for part in 0..parts {
            let node = &mut nodes[usize::from(places.0[8 * part + row])];
            for (group, &of_tables) in groups[..TABLES.div_ceil(parts)].iter().enumerate() {
                transpose_blocks(of_tables)[part].write(node, group);
            }
        }
    }
}
