//! The web page's address, which holds a whole board. `docs/web.md` lists its parts.
//!
//! People keep and share these, so an address must open in every later release.

mod parts;
mod rules;
mod write;

#[doc(hidden)]
pub use parts::{Address, fragments_in};

use crate::puzzle::Puzzle;

/// How the fragment starts if it has only givens, or is from version 0.1.
pub(crate) const PLAIN_START: &str = "#p=";
/// How it starts otherwise. The givens then come last, so that a cut anywhere shows.
pub(crate) const FULL_START: &str = "#box=";

/// Why an address does not hold a puzzle. It is written as the cause alone.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct AddressError {
    cause: String,
}

impl AddressError {
    #[doc(hidden)]
    pub fn new(cause: impl ToString) -> Self {
        Self { cause: cause.to_string() }
    }
}

impl Puzzle {
    /// Reads a link to the web page, or its fragment from the `#` on, with the rules, entries and
    /// pencil marks in it. Text without such a link gives `None`.
    ///
    /// ```
    /// use ninefold::Puzzle;
    ///
    /// let link = "https://example.org/#p=...31...2......4&e=4...............";
    /// let puzzle = Puzzle::from_address(link).unwrap()?;
    /// assert_eq!(puzzle.position().to_string(), "4..31...2......4");
    /// # Ok::<(), ninefold::format::AddressError>(())
    /// ```
    pub fn from_address(text: &str) -> Option<Result<Self, AddressError>> {
        let address = Address::parse(fragments_in(text).next()?)?;
        Some(address.and_then(|address| address.puzzle()))
    }
}
