//! Writes pages in the order of their numbers, whatever the order they are finished in.

use crate::lock::lock;
use crate::messages::{report, say};
use crate::output::destination::Destination;
use crate::output::page::{Content, Layout};
use crate::output::picture::Printer;
use crate::output::progress::Progress;
use anyhow::Result;
use ninefold::format::Format;
use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// While one slow page holds up the rest, workers go on until this much output is waiting.
const MAX_WAITING_BYTES: usize = 8 << 20;
/// What a waiting page costs besides its text.
const PAGE_OVERHEAD: usize = 256;
/// Only fast work gives a page this large, so the next one is about to follow.
const BULK_PAGE: usize = 8 << 10;

pub struct Sink<'a> {
    state: Mutex<State>,
    turn_changed: Condvar,
    progress: Progress,
    layout: &'a Layout,
    /// Whether the input could pause until its writer has seen the answers so far.
    input_may_wait: bool,
}

struct State {
    destination: Destination,
    next: u64,
    /// The workers that are waiting for a turn.
    sleepers: usize,
    waiting: BTreeMap<u64, Content>,
    waiting_bytes: usize,
    has_begun: bool,
    printer: Option<Printer>,
    warnings: Vec<&'static str>,
    is_lossy: bool,
    exit_code: u8,
}

const fn weight(content: &Content) -> usize {
    content.bytes.capacity() + content.messages.capacity() + PAGE_OVERHEAD
}

impl<'a> Sink<'a> {
    pub fn new(
        destination: Destination,
        progress: Progress,
        layout: &'a Layout,
        printer: Option<Printer>,
        input_may_wait: bool,
    ) -> Self {
        let state = State {
            destination,
            next: 0,
            sleepers: 0,
            waiting: BTreeMap::new(),
            waiting_bytes: 0,
            has_begun: false,
            printer,
            warnings: Vec::new(),
            is_lossy: false,
            exit_code: 0,
        };
        Self {
            state: Mutex::new(state),
            turn_changed: Condvar::new(),
            progress,
            layout,
            input_may_wait,
        }
    }

    /// Takes a finished page, and gives back an empty one.
    pub fn hand_in(&self, number: u64, mut content: Content) -> Content {
        let is_full =
            |state: &mut State| state.next != number && state.waiting_bytes > MAX_WAITING_BYTES;
        let mut state = self.lock_unless(is_full);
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
        // Waking costs a system call, even with nobody to wake.
        if state.sleepers > 0 {
            self.turn_changed.notify_all();
        }
        content
    }

    /// Writes part of a page that is not finished, once all the pages before it are written.
    pub fn write_in_turn(&self, number: u64, content: &mut Content) {
        self.write(&mut self.lock_unless(|state| state.next != number), content);
    }

    /// Waits for as long as `must_wait` holds.
    fn lock_unless(&self, must_wait: impl FnMut(&mut State) -> bool) -> MutexGuard<'_, State> {
        let mut state = lock(&self.state);
        state.sleepers += 1;
        state =
            self.turn_changed.wait_while(state, must_wait).unwrap_or_else(PoisonError::into_inner);
        state.sleepers -= 1;
        state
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
        let needs_screen = state.destination.is_terminal || !content.messages.is_empty();
        let is_bulk = content.bytes.len() >= BULK_PAGE && !needs_screen && !self.input_may_wait;
        let mut write = || {
            if let Some(printer) = &mut state.printer {
                content.figures.drain(..).try_for_each(|figure| printer.add(figure))?;
            }
            self.write_bytes(state, &content.bytes, is_bulk)?;
            if !content.messages.is_empty() {
                say(&content.messages);
            }
            content.failure.take().map_or(Ok(()), Err)
        };
        if let Err(error) = if needs_screen { self.progress.suspend(write) } else { write() } {
            self.progress.finish();
            state.destination.discard();
            std::process::exit(report(&error).into());
        }
        content.bytes.clear();
        content.messages.clear();
    }

    fn write_bytes(&self, state: &mut State, mut bytes: &[u8], is_bulk: bool) -> Result<()> {
        let format = self.layout.format;
        if !bytes.is_empty() && !std::mem::replace(&mut state.has_begun, true) {
            state.destination.write(self.header().as_bytes())?;
            bytes = bytes.strip_prefix(format.separator().as_bytes()).unwrap_or(bytes);
        }
        if is_bulk { state.destination.write_some(bytes) } else { state.destination.write(bytes) }
    }

    fn header(&self) -> String {
        match (self.layout.format, self.layout.csv.get()) {
            (Format::Csv, Some(columns)) => columns.header(),
            (format, _) => format.header().to_owned(),
        }
    }

    /// Whether any page so far has lost some of what was read.
    pub fn is_lossy(&self) -> bool {
        lock(&self.state).is_lossy
    }

    /// Ends the output without putting a new file in its place.
    pub fn abandon(&self) {
        self.progress.finish();
        lock(&self.state).destination.discard();
    }

    /// Ends the output, and gives the worst exit code. A run that is not whole replaces no file.
    pub fn finish(&self, mut is_whole: bool) -> Result<u8> {
        self.progress.finish();
        let state = &mut *lock(&self.state);
        if let Some(printer) = &mut state.printer {
            // With nothing to show, no picture is better than an empty one.
            is_whole &= printer.has_figures();
            if is_whole {
                printer.finish(&mut state.destination)?;
            }
        }
        if !state.has_begun && is_whole {
            state.destination.write(self.header().as_bytes())?;
        }
        if state.has_begun || is_whole {
            state.destination.write(self.layout.format.footer().as_bytes())?;
        }
        if is_whole {
            state.destination.commit()?;
        } else if state.destination.discard() {
            say(
                "ninefold: the output file was left as it was, since the run gave no whole result\n",
            );
        }
        Ok(state.exit_code)
    }
}
