//! Runs a command over a stream of records on every core, keeping their order, in bounded memory.
//!
//! Each worker takes the next batch from the input, works on it, and hands its page to the sink.

mod overlap;
mod plan;
mod workers;

pub use plan::{KeepsPuzzles, Plan};

use crate::exit::TROUBLE;
use crate::input::Inputs;
use crate::lock::Turns;
use crate::messages::say;
use crate::options::{Common, OutputArgs, WorkArgs};
use crate::output::page::{Content, Layout, Page, Undecodable};
use crate::output::progress::{Progress, Total};
use crate::output::sink::Sink;
use anyhow::Result;
use ninefold::format::{Format, Reader, Record};
use ninefold::{Grid, Shape};
use std::ffi::OsString;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, MutexGuard};
use std::time::{Duration, Instant};

/// Enough to keep the kernel's lanes full, while the answers still fit a pipe's 64 KiB.
const MAX_BATCH: usize = 768;
const BATCH_GROWTH: usize = 32;

#[derive(Default)]
pub struct Batch {
    pub records: Vec<Record>,
    /// Plain 9×9 puzzles instead of records, 81 values each, if [`Command::takes_values`].
    pub values: Vec<u8>,
    /// The solutions that a table has beside those, if any, as 81 characters each.
    pub stored: Vec<u8>,
    /// The line of the first of those.
    pub first_line: u64,
    /// The number of puzzles, or of results for a command without input.
    pub len: usize,
    /// How many came before these.
    pub first_index: u64,
    /// Whatever [`Command::prepare`] reads to go with the records.
    pub companions: Vec<Record>,
    is_last: bool,
    /// Room for the text of a part of a file.
    text: Vec<u8>,
}

impl Batch {
    /// One of the [`Batch::values`] as a record, for a message about it.
    pub fn record_of_values(&self, index: usize) -> Option<Record> {
        let givens = Grid::from_values(Shape::CLASSIC, &self.values[81 * index..][..81]).ok()?;
        Some(Record::new(givens.into()).with_line(self.first_line + index as u64))
    }
}

pub trait Command: Sync {
    fn plan(&self) -> Plan;

    /// The files that are read beside the inputs, such as attempts. The output may not be one.
    fn side_inputs(&self) -> &[OsString] {
        &[]
    }

    /// Work that comes before the first batch. It waits until the output has been accepted.
    fn start(&self) -> Result<()> {
        Ok(())
    }

    /// Whether it holds bare values to [`Batch::stored`] itself. Otherwise the reader checks those.
    fn compares_solutions(&self) -> bool {
        false
    }

    /// Whether a batch may have bare values, which cost far less than records.
    fn takes_values(&self, _layout: &Layout) -> bool {
        false
    }

    /// Sees each batch in order, before it is worked on. The last one is empty.
    fn prepare(&self, _batch: &mut Batch) -> Result<()> {
        Ok(())
    }

    fn work(&self, batch: &Batch, page: &mut Page);

    /// Adds what comes after all the batches. Their work is done once the page has its turn.
    fn finish(&self, _page: &mut Page) {}

    /// Whether the command wants no more batches.
    fn is_over(&self) -> bool {
        false
    }

    /// What to say on standard error at the end. `only` is the record, if there was just one.
    fn summary(&self, _only: Option<&Record>, _layout: &Layout) -> String {
        String::new()
    }
}

/// Runs a command on its inputs, and gives the exit code.
pub fn run(command: &dyn Command, args: &Common) -> Result<u8> {
    run_on(command, &args.input.names(), &args.output, &args.work, |plan, layout| {
        let is_bare = matches!(layout.format, Format::Line | Format::Rows | Format::Sukaku);
        let shows_notes = !is_bare || layout.picture.is_some();
        let mut inputs = Inputs::new(&args.input, plan.needs_notes || shows_notes)?;
        inputs.checks_solutions = plan.checks_solutions;
        inputs.attempt_column = plan.attempt_column.clone();
        Ok((
            inputs.total_bytes().map_or(Total::Unknown, Total::Bytes),
            Source::Inputs(Box::new(inputs)),
        ))
    })
}

/// Runs a command that has no input on batches that add up to `count`.
pub fn run_counted(
    command: &dyn Command,
    output: &OutputArgs,
    work: &WorkArgs,
    count: u64,
) -> Result<u8> {
    run_on(command, &[], output, work, |_, _| Ok((Total::Records(count), Source::Count(count))))
}

fn run_on(
    command: &dyn Command,
    inputs: &[OsString],
    output: &OutputArgs,
    work: &WorkArgs,
    open: impl FnOnce(&Plan, &Layout) -> Result<(Total, Source)>,
) -> Result<u8> {
    let plan = command.plan();
    let parts = plan.open_parts(output)?;
    let (layout, destination, mut printer) = plan.open_output(output)?;
    let side_inputs = [command.side_inputs(), &plan.printing.files].concat();
    if let Some(printer) = &mut printer {
        printer.spare(inputs.iter().chain(&side_inputs));
    }
    for part in &parts {
        if overlap::check(part, inputs, &side_inputs)? {
            return Err(overlap::left_alone("it would keep only one part"));
        }
    }
    let replaces_input = overlap::check(&destination, inputs, &side_inputs)?;
    if replaces_input && let Some(reason) = plan.why_puzzles_are_lost(&layout) {
        return Err(overlap::left_alone(reason));
    }
    command.start()?;
    let (total, source) = open(&plan, &layout)?;
    let progress = Progress::start(total, plan.work_unit, !layout.is_quiet && !plan.is_interactive);
    let threads = if plan.is_interactive { 1 } else { work.threads() };

    let feed = Feed {
        source,
        claimed_parts: 0,
        returned_parts: 0,
        batches: 0,
        records: 0,
        first: None,
        has_ended: false,
        has_failed: false,
    };
    let input_may_wait = !matches!(total, Total::Bytes(_));
    let sink = Sink::new(destination, parts, progress, &layout, printer, input_may_wait);
    let run = Run {
        command,
        layout: &layout,
        feed: Turns::new(feed),
        sink,
        batch_len: AtomicUsize::new(1),
        batch_time: plan.batch_time,
        looks_for_second: plan.looks_for_second,
    };
    workers::run_on_each(threads, || run.work());

    let feed = run.feed.lock();
    if replaces_input && run.sink.is_lossy() {
        run.sink.abandon();
        return Err(overlap::left_alone("the output lacks some of what was read"));
    }
    let exit_code = run.sink.finish(!feed.has_failed)?;
    if !layout.is_quiet {
        say(&command.summary(feed.first.as_ref().filter(|_| feed.records == 1), &layout));
    }
    Ok(exit_code)
}

enum Source {
    Inputs(Box<Inputs>),
    Count(u64),
}

struct Feed {
    source: Source,
    claimed_parts: u64,
    returned_parts: u64,
    batches: u64,
    records: u64,
    first: Option<Record>,
    has_ended: bool,
    has_failed: bool,
}

impl Feed {
    fn reader(&mut self) -> Option<&mut Reader<'static>> {
        match &mut self.source {
            Source::Inputs(inputs) => inputs.current.as_mut(),
            Source::Count(_) => None,
        }
    }
}

struct Run<'a> {
    command: &'a dyn Command,
    layout: &'a Layout,
    feed: Turns<Feed>,
    sink: Sink<'a>,
    batch_len: AtomicUsize,
    batch_time: Duration,
    looks_for_second: bool,
}

impl Run<'_> {
    fn work(&self) {
        let mut batch = Batch::default();
        let mut content = Content::default();
        while let Some((number, input)) = self.next_batch(&mut batch, &mut content) {
            let started = Instant::now();
            let write_now = &|content: &mut Content| self.sink.write_in_turn(number, content);
            let mut page = Page { layout: self.layout, content, input, write_now };
            if batch.len > 0 {
                self.command.work(&batch, &mut page);
                self.adapt_batch_len(batch.len, started.elapsed());
                Progress::note_records(batch.len as u64);
            }
            if batch.is_last {
                self.command.finish(&mut page);
            }
            content = self.sink.hand_in(number, page.content);
        }
    }

    /// Gives the batch's number and the name of its input. An error goes to `content`, so that it
    /// is shown in its place.
    fn next_batch(&self, batch: &mut Batch, content: &mut Content) -> Option<(u64, Arc<str>)> {
        batch.records.clear();
        batch.companions.clear();
        batch.stored.clear();
        let most = self.batch_len.load(Relaxed);
        let mut feed = self.read_own_part(batch, most);
        if feed.has_ended || self.command.is_over() {
            return None;
        }
        batch.first_index = feed.records;
        let (read, name) = match &mut feed.source {
            Source::Inputs(inputs) => {
                let read = self.read(inputs, batch, most).and_then(|count| {
                    self.layout.check_decoded(&batch.records, &inputs.name)?;
                    Ok(count)
                });
                for &loss in &inputs.losses {
                    content.note_loss(loss, self.layout);
                }
                (read, inputs.name.clone())
            }
            Source::Count(total) => {
                (Ok((*total - batch.first_index).min(most as u64) as usize), Arc::default())
            }
        };
        batch.len = *read.as_ref().unwrap_or(&0);
        let prepared = read.and_then(|count| {
            feed.has_ended = count == 0;
            self.command.prepare(batch).inspect_err(|_| feed.has_ended = true)
        });
        if let Err(error) = prepared {
            content.messages += &format!("ninefold: {error:#}\n");
            content.exit_code = TROUBLE;
            feed.has_failed = true;
            feed.has_ended |= error.is::<Undecodable>();
            batch.records.truncate(batch.companions.len());
            batch.len = batch.records.len();
        }
        for reading in batch.records.iter().filter_map(Record::reading) {
            content.note_reading(&name, reading, self.layout);
        }
        for reading in batch.companions.iter().filter_map(Record::reading) {
            content.note_reading("the attempt", reading, self.layout);
        }
        if let (None, Some(first)) = (&feed.first, batch.records.first()) {
            if let Source::Inputs(inputs) = &feed.source {
                self.layout.set_csv_columns(first, inputs.files_again());
            }
            feed.first = Some(first.clone());
        }
        batch.is_last = feed.has_ended;
        feed.records += batch.len as u64;
        feed.batches += 1;
        Some((feed.batches - 1, name))
    }

    /// Locks the feed. If its input is a file that has a part to give, that is first read into the
    /// batch's values, while the other workers read theirs.
    fn read_own_part(&self, batch: &mut Batch, most: usize) -> MutexGuard<'_, Feed> {
        let mut feed = self.feed.lock();
        let Some(mut part) = feed.reader().and_then(|reader| reader.claim_part(most)) else {
            batch.values.clear();
            return feed;
        };
        let turn = feed.claimed_parts;
        feed.claimed_parts += 1;
        drop(feed);

        part.read(&mut batch.text, &mut batch.values);

        let mut feed = self.feed.lock_unless(|feed| feed.returned_parts != turn);
        feed.returned_parts += 1;
        self.feed.pass_on(&feed);
        match feed.reader() {
            Some(reader) => batch.first_line = reader.accept_part(&part, &mut batch.values).start,
            None => batch.values.clear(),
        }
        feed
    }

    fn read(&self, inputs: &mut Inputs, batch: &mut Batch, most: usize) -> Result<usize> {
        if self.looks_for_second && batch.first_index == 0 {
            inputs.read_exactly(&mut batch.records, 2)?;
            return Ok(batch.records.len());
        }
        if batch.values.is_empty() && self.command.takes_values(self.layout) {
            batch.values.reserve(81 * most);
            let stored = self.command.compares_solutions().then_some(&mut batch.stored);
            batch.first_line = inputs.read_values(&mut batch.values, stored, most).start;
        }
        match batch.values.len() / 81 {
            0 => inputs.read(&mut batch.records, most),
            count => Ok(count),
        }
    }

    fn adapt_batch_len(&self, len: usize, elapsed: Duration) {
        let fitting =
            len as f64 * self.batch_time.div_duration_f64(elapsed.max(Duration::from_nanos(1)));
        let most = (self.batch_len.load(Relaxed) * BATCH_GROWTH).min(MAX_BATCH);
        self.batch_len.store((fitting as usize).clamp(1, most), Relaxed);
    }
}
