//! Saying in text where a rule is.

use crate::grid::Cell;
use std::fmt::Display;

/// `r1c1 r1c2`, or `1 2`.
pub(crate) fn names(items: &[impl Display]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// `r1c1 to r1c9`, for a straight line or a rectangle.
pub(super) fn span(cells: &[Cell]) -> String {
    match cells {
        [first, .., last] => format!("{first} to {last}"),
        _ => names(cells),
    }
}
