//! The words and signs of a formula.

/// A byte offset in the formula, and what is wrong there.
pub(super) type Mistake = (usize, String);

/// Each way to write a sign, with the one that the parser knows. A longer one comes first.
const SIGNS: [(&str, &str); 27] = [
    ("==", "=="),
    ("!=", "!="),
    ("<=", "<="),
    (">=", ">="),
    ("&&", "&&"),
    ("||", "||"),
    ("**", "^"),
    ("=", "=="),
    ("≠", "!="),
    ("≤", "<="),
    ("≥", ">="),
    ("<", "<"),
    (">", ">"),
    ("!", "!"),
    ("+", "+"),
    ("-", "-"),
    ("−", "-"),
    ("*", "*"),
    ("×", "*"),
    ("·", "*"),
    ("/", "/"),
    ("÷", "/"),
    ("%", "%"),
    ("^", "^"),
    ("(", "("),
    (")", ")"),
    (",", ","),
];

const WORDS_FOR_SIGNS: [(&str, &str); 4] =
    [("and", "&&"), ("or", "||"), ("not", "!"), ("mod", "%")];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Number(f64),
    /// In lower case.
    Word(String),
    Sign(&'static str),
    End,
}

/// Each token with its offset. The last is [`Token::End`].
pub(super) fn tokens(text: &str) -> Result<Vec<(usize, Token)>, Mistake> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let offset = text.len() - rest.len();
        let run =
            |belongs: fn(char) -> bool| &rest[..rest.find(|c| !belongs(c)).unwrap_or(rest.len())];
        let (written, token) = if first.is_ascii_digit() {
            let written = run(|c| c.is_ascii_digit() || c == '.');
            let value =
                written.parse().map_err(|_| (offset, format!("{written} is not a number")))?;
            (written, Token::Number(value))
        } else if first.is_ascii_alphabetic() {
            let written = run(|c| c.is_ascii_alphanumeric() || c == '_');
            let word = written.to_ascii_lowercase();
            let sign = WORDS_FOR_SIGNS.iter().find(|(known, _)| *known == word);
            (written, sign.map_or(Token::Word(word), |&(_, sign)| Token::Sign(sign)))
        } else if let Some(&(written, sign)) = SIGNS.iter().find(|(s, _)| rest.starts_with(s)) {
            (written, Token::Sign(sign))
        } else {
            return Err((offset, format!("'{}' has no meaning", first.escape_debug())));
        };
        tokens.push((offset, token));
        rest = rest[written.len()..].trim_start();
    }
    tokens.push((text.len(), Token::End));
    Ok(tokens)
}
