//! Deciding what a whole line is before any cell is read from it.

use crate::format::kinds::NO_CANDIDATE;
use crate::format::read::notation::symbols::Symbol;
use crate::format::read::syntax::text::{
    DELIMITERS, Line, Token, is_bar, is_blank, is_cell, is_separator,
};
use crate::grid::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Gap,
    Border,
    Row,
    /// No digits: a row of blanks, or only decoration. The count of rows decides.
    Drawn,
    /// A row with a slip, a short row of a sheet, column labels or a title. The count of rows decides.
    Doubtful,
    Text,
}

/// The line without a comment at its end.
pub(super) fn body(line: &Line) -> Token<'_> {
    let starts_comment = |w: &[char]| matches!(w, [' ' | '\t', '#', ' '] | [' ' | '\t', '/', '/']);
    let has_words = |at: &usize| line.chars[*at..].iter().any(|c| c.is_alphabetic());
    line.token(
        0..line
            .chars
            .windows(3)
            .position(starts_comment)
            .filter(has_words)
            .unwrap_or(line.chars.len()),
    )
}

pub fn kind_of(line: &Line) -> Kind {
    let text = body(line);
    if text.chars.iter().all(|&c| c == ' ') {
        return Kind::Gap;
    }
    let words: Vec<Token> = text.words().collect();
    let is_blank_word =
        |word: &&Token| word.chars.len() > 2 && Symbol::of(word.chars) == Symbol::Blank;
    let symbols: Vec<char> =
        words.iter().filter(|w| !is_blank_word(w)).flat_map(|w| w.chars).copied().collect();

    if symbols.iter().all(|&c| !c.is_alphanumeric() && c != NO_CANDIDATE) {
        let has = |set: &str| text.chars.iter().any(|&c| set.contains(c));
        let is_item_of_list = matches!(words[..], [dash, _] if dash.chars == ['-']);
        let is_border = has("=~")
            || has("+") && !has(".")
            || has("-") && has(".:'*") && !is_item_of_list
            || !symbols.iter().all(|&c| is_blank(c));
        return if is_border { Kind::Border } else { Kind::Drawn };
    }
    if is_date(text) {
        return Kind::Text;
    }
    let is_framed = text.chars.iter().any(|&c| is_bar(c) || DELIMITERS.contains(&c));
    if symbols.iter().all(|&c| is_cell(c) || c == NO_CANDIDATE) {
        let is_scrap = symbols.len() < 4 && !is_framed && words.len() < 4;
        let is_size = matches!(words[..], [rows, columns] if rows.chars == columns.chars && rows.chars.len() == 2);
        return if is_scrap || is_size || is_ascending(&words) {
            Kind::Doubtful
        } else {
            Kind::Row
        };
    }
    if is_row_with_letters(&words, &symbols, is_framed) {
        return if is_ascending(&words) { Kind::Doubtful } else { Kind::Row };
    }
    let cells = symbols.iter().filter(|&&c| is_cell(c)).count();
    let has_word =
        text.chars.windows(3).any(|run| run.iter().all(|&c| c.is_alphabetic() && !is_blank(c)));
    let has_one_bad_field = |&delimiter: &char| {
        let fields: Vec<Symbol> =
            text.fields(delimiter).map(|field| Symbol::of(field.chars)).collect();
        let count = |is_kind: fn(&&Symbol) -> bool| fields.iter().filter(is_kind).count();
        fields.len() >= 6
            && count(|s| **s == Symbol::Unknown) == 1
            && count(|s| matches!(s, Symbol::Number(_))) > 0
    };
    let is_sparse_row = is_framed && words.iter().all(|word| word.chars.len() == 1)
        || DELIMITERS.iter().any(has_one_bad_field);
    if cells * 3 >= symbols.len() * 2 && !has_word || is_sparse_row || has_strange_blanks(&symbols)
    {
        Kind::Doubtful
    } else {
        Kind::Text
    }
}

/// Whether these are a row's worth of cells, but for one symbol that stands for the blanks.
fn has_strange_blanks(symbols: &[char]) -> bool {
    let strange: Vec<char> = symbols.iter().copied().filter(|&c| !is_cell(c)).collect();
    symbols.len() >= 6
        && Shape::with_side(symbols.len()).is_some()
        && strange.len() >= 2
        && strange.iter().all(|&c| c == strange[0])
}

/// A row of a large grid, whose symbols go on from 9 to letters.
fn is_row_with_letters(words: &[Token], symbols: &[char], is_framed: bool) -> bool {
    let is_one_case = !symbols.iter().any(char::is_ascii_lowercase)
        || !symbols.iter().any(|&c| c.is_ascii_uppercase() && c != 'X');
    if !is_one_case
        || !symbols.iter().all(|&c| is_cell(c) || c.is_ascii_alphabetic() || c == NO_CANDIDATE)
    {
        return false;
    }
    let is_marks =
        words.len() >= 10 && words.iter().all(|word| word.chars.is_sorted_by(|a, b| a < b));
    let is_even = words.iter().all(|word| word.chars.len() == words[0].chars.len());
    let blanks = symbols.iter().filter(|&&c| is_blank(c) || c == '0').count();
    let has_repeat = (0..symbols.len().min(Shape::MAX_SIDE))
        .any(|i| !is_blank(symbols[i]) && symbols[i] != '0' && symbols[..i].contains(&symbols[i]));
    let letter_runs = symbols
        .chunk_by(|a, b| a.is_alphabetic() && b.is_alphabetic())
        .filter(|run| run[0].is_alphabetic());
    let is_whole = Shape::with_side(symbols.len()).is_some() && !has_repeat;
    let is_long =
        symbols.len() >= 10 && is_even && (is_whole || blanks >= 3 && letter_runs.count() > 1);
    is_marks && (is_framed || symbols.len() > words.len()) || is_long
}

/// Column labels, or the first row of many a solved grid.
fn is_ascending(words: &[Token]) -> bool {
    let labels: Vec<Token> = match words {
        [word] => word.singles().collect(),
        _ => words.to_vec(),
    };
    labels.len() >= 4 && are_labels(labels.iter())
}

/// Whether the tokens count up from 0, 1 or A. Some label rows `r1`, and some skip the letter I.
pub(super) fn are_labels<'a>(tokens: impl Iterator<Item = &'a Token<'a>>) -> bool {
    let mut next = 0..=1;
    tokens.into_iter().all(|token| {
        let chars = if let ['r' | 'R' | 'c' | 'C', number @ ..] = token.chars
            && !number.is_empty()
        {
            number
        } else {
            token.chars
        };
        let (number, slack) = match Symbol::of(chars) {
            Symbol::Zero => (0, 0),
            Symbol::Number(number) => (number, 0),
            Symbol::Letter(index) => (index + 1, u8::from(index == 7)),
            _ => return false,
        };
        std::mem::replace(&mut next, number + 1..=number + 1 + slack).contains(&number)
    })
}

fn is_date(text: Token) -> bool {
    let text = text.trim(is_separator).text();
    let date = text.split([' ', 'T']).next().unwrap_or_default();
    ['-', '.', '/'].iter().any(|&separator| {
        let parts: Vec<&str> = date.split(separator).collect();
        let [first, middle, last] = parts[..] else { return false };
        let is_small = |part: &str| part.len() <= 2 && matches!(part.parse(), Ok(1..=31));
        let is_year = |part: &str| matches!(part.parse(), Ok(1900..=2099));
        // Nine characters with neither a zero nor a repeated digit are a row.
        let is_row = date.len() == 9
            && date.chars().all(|c| c == separator || c != '0' && date.matches(c).count() == 1);
        is_small(middle)
            && (is_year(first) && is_small(last) || is_small(first) && is_year(last))
            && !is_row
    })
}
