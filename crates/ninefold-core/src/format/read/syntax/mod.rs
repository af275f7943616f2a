//! Cutting text into pieces, with no thought of what puzzle they make.

pub mod delimited;
pub mod element;
pub mod frame;
mod lexer;
mod markup;
pub mod parser;
pub mod text;
pub mod value;
