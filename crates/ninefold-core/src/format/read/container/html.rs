//! A web page, or a part of one, up to the end of its outermost element.

use super::elements::Elements;
use crate::format::error::{ParseErrorKind, ReadError};
use crate::format::read::queue::Queue;
use crate::format::read::settings::Settings;
use crate::format::read::source::Source;
use crate::format::read::syntax::element::Element;
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use std::cell::RefCell;
use std::io;

/// Elements that HTML never closes.
const VOID_ELEMENTS: [&str; 13] = [
    "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track",
    "wbr",
];
/// Real pages nest far deeper than data does. Tags beyond this are passed over.
const DEEPEST: usize = 256;
/// A script or a picture in a page may be much larger than a record.
const LONGEST_TOKEN: usize = 64 << 20;

pub fn is_root(name: &str) -> bool {
    matches!(name, "html" | "body" | "table" | "div")
}

pub fn read(source: &mut Source, settings: &Settings, queue: &mut Queue) -> Result<(), ReadError> {
    let start = source.offset();
    let source = RefCell::new(source);
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    let input = Ahead { source: &source, offset: start };
    let mut elements = Elements::of_page();
    // Consumes the page up to an offset, and gives the place there.
    let advance_to = |offset: usize| {
        let mut source = source.borrow_mut();
        let distance = (start + offset as u64).saturating_sub(source.offset()) as usize;
        let distance = distance.min(source.buffered().len());
        source.advance_over_lines(distance);
        source.place()
    };
    for token in Tokenizer::new_with_emitter(input, emitter) {
        let end = match token.map_err(|error| *error)? {
            Token::StartTag(tag) => {
                let element = Element::new(
                    text_of(&tag.name),
                    attributes_of(&tag),
                    advance_to(tag.span.start),
                );
                open(element, tag.self_closing, &mut elements, settings, queue);
                tag.span.end
            }
            Token::EndTag(tag) => {
                elements.end(&text_of(&tag.name), settings, queue);
                tag.span.end
            }
            Token::String(text) => {
                elements.text(&text_of(&text));
                continue;
            }
            _ => continue,
        };
        advance_to(end);
        if elements.has_ended() {
            return Ok(());
        }
    }
    elements.end_all(settings, queue);
    advance_to(usize::MAX / 2);
    Ok(())
}

fn open(
    element: Element,
    is_empty: bool,
    elements: &mut Elements,
    settings: &Settings,
    queue: &mut Queue,
) {
    let name = element.name.clone();
    // HTML lets these closing tags be left out.
    let ended: &[&str] = match name.as_str() {
        "td" | "th" => &["td", "th"],
        "tr" => &["td", "th", "tr"],
        "p" => &["p"],
        "li" => &["li"],
        "option" => &["option"],
        _ => &[],
    };
    for sibling in ended {
        elements.end_within(sibling, &["table", "ul", "ol"], settings, queue);
    }
    if name == "br" {
        elements.text("\n");
    } else if elements.depth() < DEEPEST {
        elements.start(element, settings, queue);
        if is_empty || VOID_ELEMENTS.contains(&name.as_str()) {
            elements.end(&name, settings, queue);
        }
    }
}

fn attributes_of(tag: &StartTag<usize>) -> Vec<(String, String)> {
    tag.attributes.iter().map(|(name, value)| (text_of(name), text_of(value))).collect()
}

fn text_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// Lets the tokenizer read ahead, while the source stays at the last token.
struct Ahead<'a, 'b, 'c> {
    source: &'a RefCell<&'b mut Source<'c>>,
    offset: u64,
}

impl Ahead<'_, '_, '_> {
    /// Looks at the next `len` bytes, which are fewer at the end of the input.
    fn look<T>(&self, len: usize, at: impl FnOnce(&[u8]) -> T) -> Result<T, ReadError> {
        let mut source = self.source.borrow_mut();
        let ahead = self.offset.saturating_sub(source.offset()) as usize;
        if ahead > LONGEST_TOKEN {
            let cause = "the page has over 64 MiB of text without a tag";
            let error = source.place().error_of(ParseErrorKind::TooLarge, cause);
            return Err(io::Error::other(error).into());
        }
        source.peek(ahead + len.saturating_sub(1))?;
        let next = source.buffered().get(ahead..).unwrap_or_default();
        Ok(at(&next[..len.min(next.len())]))
    }
}

// The tokenizer has a call of these in each of its states, so inlining them slows the build a lot.
impl html5gum::Reader for Ahead<'_, '_, '_> {
    type Error = Box<ReadError>;

    #[inline(never)]
    fn read_byte(&mut self) -> Result<Option<u8>, Self::Error> {
        let byte = self.look(1, |next| next.first().copied())?;
        self.offset += u64::from(byte.is_some());
        Ok(byte)
    }

    #[inline(never)]
    fn try_read_string(&mut self, text: &[u8], case_matters: bool) -> Result<bool, Self::Error> {
        let is_same =
            |next: &[u8]| next == text || !case_matters && next.eq_ignore_ascii_case(text);
        let is_next = self.look(text.len(), is_same)?;
        if is_next {
            self.offset += text.len() as u64;
        }
        Ok(is_next)
    }
}
