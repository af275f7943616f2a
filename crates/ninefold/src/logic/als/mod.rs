//! Techniques that argue from almost locked sets, a file to a family.

pub mod sets;
