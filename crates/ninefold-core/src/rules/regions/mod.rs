//! Rules about which cells differ.

mod anti_king;
mod anti_knight;
mod anti_taxicab;
mod diagonal;
mod disjoint_groups;
mod doppelganger;
mod extra_region;
mod flatmates;
mod jigsaw;
mod no_boxes;
mod no_houses;
mod non_consecutive;
mod squares;
mod windoku;

pub use anti_king::AntiKing;
pub use anti_knight::AntiKnight;
pub use anti_taxicab::AntiTaxicab;
pub use diagonal::{Diagonal, Direction};
pub use disjoint_groups::DisjointGroups;
pub use doppelganger::Doppelganger;
pub use extra_region::ExtraRegion;
pub use flatmates::Flatmates;
pub use jigsaw::Jigsaw;
pub use no_boxes::NoBoxes;
pub use no_houses::NoHouses;
pub use non_consecutive::NonConsecutive;
pub use squares::{GlobalEntropy, GlobalModulus};
pub use windoku::Windoku;
