//! Telling a chain on sight, and where it ends on its line.

/// The items that need no arguments and are too short to pass for a name on sight.
const SHORT_NAMES: [&str; 3] = ["Or", "And", "End"];

/// Whether text starts with an item. A grid that starts with a blank does not.
#[inline]
pub fn starts_chain(text: &str) -> bool {
    let Some(item) = text.strip_prefix('.') else { return false };
    // ISS writes a lone dot for a puzzle that has nothing yet.
    let item = item.strip_prefix('.').unwrap_or(item);
    let len = item.bytes().take_while(u8::is_ascii_alphabetic).count();
    match (&item.as_bytes()[..len], &item.as_bytes()[len..]) {
        ([], rest) => matches!(rest, [b'~', b'R' | b'r', ..]),
        (_, [b'~', ..]) => true,
        (name, [] | [b'.' | b',' | b';' | b'"' | ..=b' ', ..]) => {
            // The letters of a 16×16 grid are in one case, apart from an `x` for a blank.
            matches!(name, [b'A'..=b'Z', b'a'..=b'w', _, _, _, _, ..])
                || SHORT_NAMES.contains(&&item[..len])
        }
        _ => false,
    }
}

const fn ends_word(byte: u8) -> bool {
    (byte <= b' ') | (byte == b',') | (byte == b';') | (byte == b'"') | (byte == b'|')
}

/// The length of the chain that starts the text. It goes on over white space, up to a word that is
/// no part of an item.
pub fn chain_len(text: &str) -> usize {
    // With no early exit, this test becomes vector code.
    if !text.bytes().fold(false, |any, byte| any | ends_word(byte)) {
        return text.len();
    }
    let word_len = |text: &str| text.bytes().position(ends_word).unwrap_or(text.len());
    let mut end = word_len(text);
    loop {
        let rest = text[end..].trim_ascii_start();
        let word = &rest[..word_len(rest)];
        let is_cell = matches!(word.as_bytes(), [b'R' | b'r', _, b'C' | b'c', _]);
        let is_awaited = text[..end].ends_with('~') && word.len() < 16;
        let is_part = word.contains('~') || word == "." || starts_chain(word);
        if word.is_empty() || !(is_part || is_cell || is_awaited) {
            return end;
        }
        end = text.len() - rest.len() + word.len();
    }
}

/// Whether the text is a chain and nothing more.
#[inline]
pub fn is_chain(text: &str) -> bool {
    let text = text.trim_ascii();
    starts_chain(text) && chain_len(text) == text.len()
}
