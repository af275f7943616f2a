//! Rules about what cells add up to.

mod arrow;
mod cage;
mod double_arrow;
mod little_killer;
mod region_sum;
mod sandwich;
mod x_sum;
mod zipper;

pub use arrow::Arrow;
pub use cage::Cage;
pub use double_arrow::DoubleArrow;
pub use little_killer::LittleKiller;
pub use region_sum::RegionSum;
pub use sandwich::Sandwich;
pub use x_sum::XSum;
pub use zipper::Zipper;
