//! Techniques that argue from almost locked sets, a file to a family.

pub mod blossom;
pub mod chain;
mod links;
pub mod sets;
pub mod sue_de_coq;
mod words;
pub mod wxyz_wing;
pub mod xy_wing;
pub mod xz;
