//! Letters or pictures that stand in for the digits.

use super::Digit;
use crate::sorting::SharedSort;
use std::fmt;
use std::str::FromStr;
use std::sync::{Mutex, PoisonError};

/// The other marks of ASCII have a meaning in some format, or in a spreadsheet.
const FREE_PUNCTUATION: &str = "!#$%*?^~";
/// Keyboards put this after some symbols, to ask for them in colour.
pub(crate) const VARIATION_SELECTOR: char = '\u{fe0f}';

/// Each set is kept for good, so that a grid can name its own in two bytes.
static KEPT: Mutex<Vec<&'static [char]>> = Mutex::new(Vec::new());

/// A character for each digit, in order, such as the letters of a word.
///
/// ```
/// use ninefold::{Puzzle, Symbols};
///
/// let symbols: Symbols = "WORD".parse()?;
/// let puzzle = "...31...2......4".parse::<Puzzle>()?.with_symbols(symbols)?;
/// assert_eq!(puzzle.givens().to_string(), "...RW...O......D");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Symbols(u16);

/// Why some text cannot stand in for the digits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SymbolsError {
    /// The same character is there twice, perhaps in another case.
    #[error("the symbols have '{0}' twice")]
    Repeated(char),
    /// Files would not read back with this character in a grid.
    #[error("'{}' cannot be a symbol", .0.escape_debug())]
    Reserved(char),
    /// No grid has this many digits.
    #[error("there must be 4 to 25 symbols, not {0}")]
    Count(usize),
    /// The puzzle has another number of digits.
    #[error("there are {symbols} symbols, and the puzzle has {digits} digits")]
    Mismatch {
        /// How many were given.
        symbols: usize,
        /// How many are needed.
        digits: usize,
    },
    /// This rule needs the digits to be numbers.
    #[error("the rule '{0}' needs numbers, so it does not go with symbols")]
    NeedsNumbers(&'static str),
    /// A process holds only so many different sets.
    #[error("more than 65,536 different sets of symbols are in use")]
    TooManySets,
}

impl Symbols {
    /// The character of each digit, smallest first.
    pub fn chars(self) -> &'static [char] {
        KEPT.lock().unwrap_or_else(PoisonError::into_inner)[usize::from(self.0)]
    }

    /// The digit that a character stands for, in either case.
    pub fn digit(self, symbol: char) -> Option<Digit> {
        index_among(self.chars(), symbol).map(Digit::from_index)
    }

    /// The characters in an order that does not give away a word that they spell.
    pub fn sorted(self) -> Vec<char> {
        let mut chars = self.chars().to_vec();
        chars.order();
        chars
    }
}

pub(crate) fn index_among(symbols: &[char], wanted: char) -> Option<usize> {
    symbols.iter().position(|own| own.to_lowercase().eq(wanted.to_lowercase()))
}

/// Spaces and commas between the symbols are left out.
impl FromStr for Symbols {
    type Err = SymbolsError;

    fn from_str(text: &str) -> Result<Self, SymbolsError> {
        let is_symbol = |&c: &char| !c.is_whitespace() && c != ',' && c != VARIATION_SELECTOR;
        let chars: Vec<char> = text.chars().filter(is_symbol).collect();
        if !(4..=25).contains(&chars.len()) {
            return Err(SymbolsError::Count(chars.len()));
        }
        for (index, &symbol) in chars.iter().enumerate() {
            if is_reserved(symbol) {
                return Err(SymbolsError::Reserved(symbol));
            }
            if index_among(&chars[..index], symbol).is_some() {
                return Err(SymbolsError::Repeated(symbol));
            }
        }
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        let place = kept.iter().position(|known| *known == chars).unwrap_or(kept.len());
        let number = u16::try_from(place).map_err(|_| SymbolsError::TooManySets)?;
        if place == kept.len() {
            kept.push(chars.leak());
        }
        Ok(Self(number))
    }
}

fn is_reserved(symbol: char) -> bool {
    let is_box_drawing = ('\u{2500}'..='\u{257f}').contains(&symbol);
    match symbol.is_ascii_punctuation() {
        true => !FREE_PUNCTUATION.contains(symbol),
        // What has no shape of its own, such as an accent or a joiner, is escaped.
        false => is_box_drawing || symbol.escape_debug().len() > 1,
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_iter(self.chars()))
    }
}

impl fmt::Debug for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Symbols({self})")
    }
}

impl<'de> serde::Deserialize<'de> for Symbols {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::named::deserialize_text(deserializer)
    }
}
