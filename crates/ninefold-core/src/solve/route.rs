//! Which search takes a puzzle.

use super::fast;
use crate::puzzle::{Classic, Puzzle};
use ninefold_kernel::Digits;

pub(super) enum Route<'a> {
    /// A classic 9×9 puzzle.
    Kernel(&'a Digits),
    /// A classic puzzle of another size, or with pencil marks.
    General(Classic<'a>),
    /// Several grids, which have no other rules.
    Overlapping,
    /// A puzzle with rules.
    Variant,
}

impl<'a> Route<'a> {
    #[inline]
    pub fn of(puzzle: &'a Puzzle) -> Self {
        match puzzle.classic("the classic search") {
            Ok(classic) => fast::digits_of(classic).map_or(Self::General(classic), Self::Kernel),
            Err(_) if puzzle.shape().is_overlapping() => Self::Overlapping,
            Err(_) => Self::Variant,
        }
    }
}

/// The digits of a puzzle that can share the kernel with others, and needs no second look.
#[inline]
pub(super) fn batch_digits(puzzle: &Puzzle) -> Option<&Digits> {
    match Route::of(puzzle) {
        Route::Kernel(digits) if !puzzle.has_unapplied() => Some(digits),
        _ => None,
    }
}
