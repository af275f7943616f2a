//! SudokuPad's shortened JSON: bare and short keys, single quotes, and nothing for an empty object.

/// Those short keys that reading needs. The others are in drawings, or name lists of them.
const KEYS: [(&str, &str); 6] = [
    ("ce", "cells"),
    ("re", "regions"),
    ("ca", "cages"),
    ("v", "value"),
    ("t", "title"),
    ("vd", "videos"),
];

pub(super) fn to_json(text: &str) -> String {
    let mut json = String::with_capacity(2 * text.len());
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let len = match first {
            '\'' | '"' => push_string(rest, first, &mut json),
            ',' | ']' | '[' | '{' | '}' | ':' => {
                let is_empty_slot = match first {
                    ',' => json.ends_with(['[', ',']),
                    ']' => json.ends_with(','),
                    _ => false,
                };
                json.push_str(if is_empty_slot { "{}" } else { "" });
                json.push(first);
                1
            }
            _ => push_word(rest, &mut json),
        };
        rest = rest[len..].trim_start();
    }
    json
}

/// Gives the length of the string that starts the text.
fn push_string(text: &str, quote: char, json: &mut String) -> usize {
    json.push('"');
    let mut chars = text.char_indices().skip(1);
    while let Some((at, c)) = chars.next() {
        match c {
            _ if c == quote => {
                json.push('"');
                return at + 1;
            }
            '\\' => match chars.next() {
                Some((_, '\'')) | None => json.push('\''),
                Some((_, escaped)) => json.extend(['\\', escaped]),
            },
            '"' | ..' ' => json.push_str(&format!("\\u{:04x}", c as u32)),
            _ => json.push(c),
        }
    }
    text.len()
}

/// Gives the length of the key, the number or the colour that starts the text.
fn push_word(text: &str, json: &mut String) -> usize {
    let len = text.find([',', ':', '[', ']', '{', '}']).unwrap_or(text.len());
    let word = text[..len].trim_end();
    let long_key = KEYS.iter().find(|(short, _)| *short == word).map_or(word, |(_, long)| long);
    // A colour such as `1E1E1E` and a solution of 81 digits are no numbers.
    let is_number = word.len() < 6 && word.parse::<serde_json::Number>().is_ok();
    match word {
        _ if text[len..].starts_with(':') => {
            *json += &serde_json::Value::from(long_key).to_string()
        }
        "t" | "true" => json.push_str("true"),
        "f" | "false" => json.push_str("false"),
        "null" => json.push_str(word),
        _ if is_number => json.push_str(word),
        _ => *json += &serde_json::Value::from(word).to_string(),
    }
    len
}
