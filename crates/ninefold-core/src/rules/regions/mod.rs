//! Rules about which cells differ.

mod anti_king;
mod anti_knight;
mod diagonal;
mod disjoint_groups;
mod extra_region;
mod jigsaw;
mod no_boxes;
mod non_consecutive;
mod windoku;

pub use anti_king::AntiKing;
pub use anti_knight::AntiKnight;
pub use diagonal::{Diagonal, Direction};
pub use disjoint_groups::DisjointGroups;
pub use extra_region::ExtraRegion;
pub use jigsaw::Jigsaw;
pub use no_boxes::NoBoxes;
pub use non_consecutive::NonConsecutive;
pub use windoku::Windoku;
