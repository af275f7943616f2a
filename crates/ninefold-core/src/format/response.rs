//! The parts of a model's response: its thinking, which never counts, and the tags around its answer.

use std::borrow::Cow;
use std::ops::Range;

/// What opens and what closes thinking, in lower case.
const THINKING: [[&str; 2]; 11] = [
    ["<think>", "</think>"],
    ["<thinking>", "</thinking>"],
    ["<thought>", "</thought>"],
    ["<thoughts>", "</thoughts>"],
    ["<reasoning>", "</reasoning>"],
    ["<analysis>", "</analysis>"],
    ["<scratchpad>", "</scratchpad>"],
    ["[think]", "[/think]"],
    ["◁think▷", "◁/think▷"],
    ["<|begin_of_thought|>", "<|end_of_thought|>"],
    ["<|channel|>analysis", "<|channel|>final"],
];
const ANSWER_TAGS: [&str; 3] = ["<answer>", "<final_answer>", "<solution>"];
/// Each try reads the rest of the text, so only the last few tags get one.
const MOST_TRIES: usize = 8;

pub(super) fn has_thinking(text: &str) -> bool {
    !thinking_in(text).is_empty()
}

/// What the model said aloud, in the same lines and columns.
pub(super) fn without_thinking(text: &str) -> Cow<'_, str> {
    blanked(text, thinking_in(text))
}

/// The text with a space for each byte of these parts, but for their line breaks.
pub(super) fn blanked(text: &str, parts: impl IntoIterator<Item = Range<usize>>) -> Cow<'_, str> {
    let mut parts = parts.into_iter().peekable();
    if parts.peek().is_none() {
        return text.into();
    }
    let mut bytes = text.as_bytes().to_vec();
    for part in parts {
        bytes[part].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }
    String::from_utf8_lossy(&bytes).into_owned().into()
}

fn thinking_in(text: &str) -> Vec<Range<usize>> {
    let mut parts = Vec::new();
    if !text.contains(['<', '[', '◁']) {
        return parts;
    }
    let lower = text.to_ascii_lowercase();
    for [opening, closing] in THINKING {
        let mut done = 0;
        while let Some(close) = find_mark(&lower, closing, done) {
            // A chat template may have written the opening mark, which the response then lacks.
            let start = find_mark(&lower[..close], opening, done).unwrap_or(done);
            done = close + closing.len();
            parts.push(start..done);
        }
        // Thinking that was cut off runs to the end, unless an answer follows it.
        if let Some(start) = find_mark(&lower, opening, done) {
            let answers = ANSWER_TAGS.iter().filter_map(|tag| find_mark(&lower, tag, start));
            parts.push(start..answers.max().unwrap_or(text.len()));
        }
    }
    parts
}

/// The first place from `start` on where a mark is used, and not just talked about.
fn find_mark(lower: &str, mark: &str, start: usize) -> Option<usize> {
    let is_used = |&at: &usize| {
        let after = &lower[at + mark.len()..];
        let is_quoted = lower[..at].ends_with('`') && after.starts_with('`');
        !is_quoted && !after.starts_with(" tag")
    };
    lower[start..].match_indices(mark).map(|(at, _)| start + at).find(is_used)
}

/// What is between a pair of tags.
pub(super) struct Tagged<'a> {
    pub text: &'a str,
    /// If so it is the answer, even if it has no grid.
    pub ends_the_text: bool,
}

/// What is in the last `<answer>` tag.
pub(super) fn in_answer_tags(text: &str) -> Option<Tagged<'_>> {
    let lower = text.to_ascii_lowercase();
    let inside = |(at, tag): (usize, &str)| {
        let start = at + tag.len();
        let closing = tag.replace('<', "</");
        let end = lower[start..].find(&closing).map_or(text.len(), |len| start + len);
        let is_last = lower[end..].trim_end() == closing;
        let text = &text[start..end];
        Tagged { text, ends_the_text: is_last && text.trim() != "..." }
    };
    let contents = |tag| lower.rmatch_indices(tag).take(MOST_TRIES).map(inside);
    // Other tags with no digit in them are only being talked about.
    let counts = |tagged: &Tagged| {
        tagged.ends_the_text || tagged.text.contains(|c: char| c.is_ascii_digit())
    };
    ANSWER_TAGS.into_iter().flat_map(contents).find(counts)
}
