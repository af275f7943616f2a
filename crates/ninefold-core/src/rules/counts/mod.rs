//! Rules about how often digits occur.

mod contains;
mod count_distinct;
mod counting_circles;
mod equality_cage;
mod look_and_say;
mod quota;
mod same_values;

pub use contains::Contains;
pub use count_distinct::CountDistinct;
pub use counting_circles::CountingCircles;
pub use equality_cage::EqualityCage;
pub use look_and_say::LookAndSay;
pub use same_values::SameValues;
