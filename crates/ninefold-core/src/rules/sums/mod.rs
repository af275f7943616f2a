//! Rules about what cells add up to.

mod arrow;
mod cage;
mod double_arrow;
mod equal_sums;
mod little_killer;
mod lunchbox;
mod region_sum;
mod rellik_cage;
mod sandwich;
mod sum_line;
mod weighted_sum;
mod x_sum;
mod zipper;

pub use arrow::Arrow;
pub use cage::Cage;
pub use double_arrow::DoubleArrow;
pub use equal_sums::EqualSums;
pub use little_killer::LittleKiller;
pub use lunchbox::Lunchbox;
pub use region_sum::RegionSum;
pub use rellik_cage::RellikCage;
pub use sandwich::Sandwich;
pub use sum_line::SumLine;
pub use weighted_sum::WeightedSum;
pub use x_sum::XSum;
pub use zipper::Zipper;
