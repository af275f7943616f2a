//! Writes pages in the order of their numbers, whatever the order they are finished in.

use crate::lock::Turns;
use crate::messages::{report, say};
use crate::output::destination::Destination;
use crate::output::page::{Content, Layout};
use crate::output::picture::Printer;
use crate::output::progress::Progress;
use crate::output::stream::Stream;
use anyhow::Result;
use std::collections::BTreeMap;

/// While one slow page holds up the rest, workers go on until this much output is waiting.
const MAX_WAITING_BYTES: usize = 8 << 20;
/// What a waiting page costs besides its text.
const PAGE_OVERHEAD: usize = 256;
/// Only fast work gives a page this large, so the next one is about to follow.
const BULK_PAGE: usize = 8 << 10;

pub struct Sink<'a> {
    state: Turns<State>,
    progress: Progress,
    layout: &'a Layout,
    /// Whether the input could pause until its writer has seen the answers so far.
    input_may_wait: bool,
}

struct State {
    main: Stream,
    parts: Vec<Stream>,
    next: u64,
    waiting: BTreeMap<u64, Content>,
    waiting_bytes: usize,
    printer: Option<Printer>,
    warnings: Vec<&'static str>,
    is_lossy: bool,
    exit_code: u8,
}

impl State {
    fn streams(&mut self) -> impl Iterator<Item = &mut Stream> {
        std::iter::once(&mut self.main).chain(&mut self.parts)
    }

    /// Drops the new files, and says whether there were any.
    fn discard(&mut self) -> bool {
        self.streams().map(|stream| stream.destination.discard()).filter(|&own| own).count() > 0
    }
}

fn weight(content: &Content) -> usize {
    let of_parts: usize = content.parts.values().map(Vec::capacity).sum();
    let of_messages = content.preface.capacity() + content.messages.capacity();
    content.bytes.capacity() + of_parts + of_messages + PAGE_OVERHEAD
}

impl<'a> Sink<'a> {
    pub fn new(
        destination: Destination,
        parts: Vec<Destination>,
        progress: Progress,
        layout: &'a Layout,
        printer: Option<Printer>,
        input_may_wait: bool,
    ) -> Self {
        let state = State {
            main: Stream::new(destination),
            parts: parts.into_iter().map(Stream::new).collect(),
            next: 0,
            waiting: BTreeMap::new(),
            waiting_bytes: 0,
            printer,
            warnings: Vec::new(),
            is_lossy: false,
            exit_code: 0,
        };
        Self { state: Turns::new(state), progress, layout, input_may_wait }
    }

    /// Takes a finished page, and gives back an empty one.
    pub fn hand_in(&self, number: u64, mut content: Content) -> Content {
        let is_full =
            |state: &mut State| state.next != number && state.waiting_bytes > MAX_WAITING_BYTES;
        let mut state = self.state.lock_unless(is_full);
        if state.next != number {
            state.waiting_bytes += weight(&content);
            state.waiting.insert(number, content);
            return Content::default();
        }
        self.write(&mut state, &mut content);
        state.next += 1;
        while let (next, waiting) = (state.next, &mut state.waiting)
            && let Some(mut page) = waiting.remove(&next)
        {
            state.waiting_bytes -= weight(&page);
            self.write(&mut state, &mut page);
            state.next += 1;
        }
        self.state.pass_on(&state);
        content
    }

    /// Writes part of a page that is not finished, once all the pages before it are written.
    pub fn write_in_turn(&self, number: u64, content: &mut Content) {
        self.write(&mut self.state.lock_unless(|state| state.next != number), content);
    }

    /// Empties the content. If it cannot be written the process ends here, since other workers may
    /// be deep in a puzzle or waiting on their input.
    fn write(&self, state: &mut State, content: &mut Content) {
        for warning in content.warnings.drain(..) {
            if !state.warnings.contains(&warning) {
                content.messages += &format!("ninefold: warning: {warning}\n");
                state.warnings.push(warning);
            }
        }
        state.exit_code = state.exit_code.max(std::mem::take(&mut content.exit_code));
        state.is_lossy |= std::mem::take(&mut content.is_lossy);
        let has_messages = !content.preface.is_empty() || !content.messages.is_empty();
        let needs_screen = state.main.destination.is_terminal || has_messages;
        let may_wait = self.input_may_wait || content.is_slow;
        let is_bulk = content.bytes.len() >= BULK_PAGE && !needs_screen && !may_wait;
        let mut write = || {
            if !content.preface.is_empty() {
                say(&std::mem::take(&mut content.preface));
            }
            if let Some(printer) = &mut state.printer {
                content.figures.drain(..).try_for_each(|figure| printer.add(figure))?;
            }
            state.main.write(&content.bytes, self.layout, is_bulk)?;
            for (part, bytes) in std::mem::take(&mut content.parts) {
                state.parts[part].write(&bytes, self.layout, true)?;
            }
            if !content.messages.is_empty() {
                say(&content.messages);
            }
            content.failure.take().map_or(Ok(()), Err)
        };
        if let Err(error) = if needs_screen { self.progress.suspend(write) } else { write() } {
            self.progress.finish();
            state.discard();
            std::process::exit(report(&error).into());
        }
        content.bytes.clear();
        content.messages.clear();
    }

    /// Whether any page so far has lost some of what was read.
    pub fn is_lossy(&self) -> bool {
        self.state.lock().is_lossy
    }

    /// Ends the output without putting a new file in its place.
    pub fn abandon(&self) {
        self.progress.finish();
        self.state.lock().discard();
    }

    /// Ends the output, and gives the worst exit code. A run that is not whole replaces no file.
    pub fn finish(&self, mut is_whole: bool) -> Result<u8> {
        self.progress.finish();
        let state = &mut *self.state.lock();
        if let Some(printer) = &mut state.printer {
            // With nothing to show, no picture is better than an empty one.
            is_whole &= printer.has_figures();
            if is_whole {
                printer.finish(&mut state.main.destination)?;
            }
        }
        state.streams().try_for_each(|stream| stream.end(self.layout, is_whole))?;
        if is_whole {
            state.streams().try_for_each(|stream| stream.destination.commit())?;
        } else if state.discard() {
            say(
                "ninefold: the output file was left as it was, since the run gave no whole result\n",
            );
        }
        Ok(state.exit_code)
    }
}
