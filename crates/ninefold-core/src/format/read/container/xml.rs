//! XML, an event at a time, so that a file of any length is streamed and a bad tag costs only itself.

use super::elements::Elements;
use super::{Progress, html};
use crate::format::error::{MAX_NESTING, MAX_RECORD_BYTES, ParseError, Place, ReadError};
use crate::format::kinds::Format;
use crate::format::read::queue::Queue;
use crate::format::read::settings::Settings;
use crate::format::read::source::Source;
use crate::format::read::syntax::element::Element;
use crate::format::record::Record;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

#[derive(Default)]
pub struct Xml {
    elements: Elements,
}

impl Xml {
    pub fn step(
        &mut self,
        source: &mut Source,
        settings: &Settings,
        queue: &mut Queue,
    ) -> Result<Progress, ReadError> {
        let is_before_root = self.elements.depth() == 0;
        let text_len = source.run_end(0, |byte| match is_before_root {
            true => byte.is_ascii_whitespace(),
            false => byte != b'<',
        })?;
        if text_len > MAX_RECORD_BYTES {
            return Ok(broken(source.place().too_long(), queue));
        }
        self.elements.text(&unescaped(&source.text(text_len)));
        source.advance_over_lines(text_len);
        let place = source.place();
        if source.peek(0)? != Some(b'<') {
            let cause = "the XML ends before its elements are closed";
            return Ok(if is_before_root {
                Progress::Done
            } else {
                broken(place.error(cause), queue)
            });
        }
        let (event, len) = next_event(source)?;
        match event {
            None if len > MAX_RECORD_BYTES => return Ok(broken(place.too_long(), queue)),
            None => push_error(
                place.error("the tag, or a quotation mark in it, is never closed"),
                queue,
            ),
            Some(Event::Start(tag)) if is_before_root && html::is_root(&name_of(&tag)) => {
                html::read(source, settings, queue)?;
                return Ok(Progress::Done);
            }
            Some(event) => self.take(&event, place, settings, queue),
        }
        source.advance_over_lines(len);
        if self.elements.depth() > MAX_NESTING {
            return Ok(broken(place.too_deep(), queue));
        }
        Ok(if self.elements.has_ended() { Progress::Done } else { Progress::More })
    }

    fn take(&mut self, event: &Event, place: Place, settings: &Settings, queue: &mut Queue) {
        match event {
            Event::Start(tag) | Event::Empty(tag) => {
                let attributes = tag
                    .html_attributes()
                    .with_checks(false)
                    .map(|attribute| {
                        attribute
                            .map(|a| (a.key.as_ref().to_ascii_lowercase(), unescaped(&a.value)))
                    })
                    .collect::<Result<Vec<_>, _>>();
                let Ok(attributes) = attributes else {
                    return push_error(place.error("the tag has a damaged attribute"), queue);
                };
                let name = name_of(tag);
                self.elements.start(Element::new(name.clone(), attributes, place), settings, queue);
                if matches!(event, Event::Empty(_)) {
                    self.elements.end(&name, settings, queue);
                }
            }
            Event::End(tag) => {
                self.elements.end(&tag.local_name().as_ref().to_ascii_lowercase(), settings, queue);
            }
            Event::CData(text) => self.elements.text(text),
            _ => {}
        }
    }
}

/// The tag, comment or CDATA that starts the source, or `None` if it is broken; and its length.
fn next_event(source: &mut Source) -> Result<(Option<Event<'static>>, usize), ReadError> {
    let may_hold_tags = source.peek(1)? == Some(b'!');
    let mut has_more = true;
    loop {
        let text = source.buffered();
        let text = &text[..text.len().min(MAX_RECORD_BYTES + 1)];
        // A quote that is never closed must not swallow the tags after it.
        let starts_tag =
            |&at: &usize| text.get(at + 1).is_some_and(|&b| b.is_ascii_alphabetic() || b == b'/');
        let next_tag = memchr::memchr_iter(b'<', text).skip(1).find(starts_tag);
        let own_end = next_tag.filter(|_| !may_hold_tags);
        let mut reader = quick_xml::Reader::from_reader(&text[..own_end.unwrap_or(text.len())]);
        reader.config_mut().allow_unmatched_ends = true;
        if let Ok(event) = reader.read_event() {
            return Ok((Some(event.into_owned()), reader.buffer_position() as usize));
        }
        if own_end.is_some() || !has_more || text.len() > MAX_RECORD_BYTES {
            return Ok((None, next_tag.unwrap_or(text.len())));
        }
        has_more = source.fill()?;
    }
}

fn name_of(tag: &BytesStart) -> String {
    tag.local_name().as_ref().to_ascii_lowercase()
}

/// Entities of a DTD are never expanded, so text that has one stays as it is.
fn unescaped(text: &str) -> String {
    unescape(text).map_or_else(|_| text.to_owned(), Into::into)
}

fn push_error(error: ParseError, queue: &mut Queue) {
    queue.push_as_it_is(Record::failed(Format::OpenSudoku, error));
}

fn broken(error: ParseError, queue: &mut Queue) -> Progress {
    push_error(error, queue);
    Progress::Broken
}
