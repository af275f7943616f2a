//! Runs a command over a stream of records on every core, keeping their order, in bounded memory.
//!
//! Each worker takes the next batch from the input, works on it, and hands its page to the sink.

mod sink;

use crate::args::{Common, OutputArgs};
use crate::destination::Destination;
use crate::input::Inputs;
use crate::page::{Content, Layout, Page};
use crate::progress::{Progress, Total};
use crate::style::Painter;
use anyhow::{Result, ensure};
use ninefold::format::{Format, Record};
use sink::Sink;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

/// Batches grow until they take this long, so that locks cost nothing and threads finish together.
const BATCH_TIME: Duration = Duration::from_millis(4);
const MAX_BATCH: usize = 512;
const BATCH_GROWTH: usize = 32;

/// The formats of a command whose results are not puzzles.
pub const REPORT_FORMATS: &[Format] = &[Format::Line, Format::Grid, Format::Json, Format::Csv];

#[derive(Default)]
pub struct Batch {
    pub records: Vec<Record>,
    /// How many records of the run came before these.
    pub first_index: u64,
    /// Whatever [`Command::prepare`] reads to go with the records.
    pub companions: Vec<Record>,
}

/// How a command's output is laid out.
pub struct Plan {
    pub formats: &'static [Format],
    /// The format when none is named, if it is not `grid` on a terminal and `line` elsewhere.
    pub default_format: Option<Format>,
    pub result_columns: &'static [&'static str],
    /// Whether the command reads the records' other fields, whatever the format.
    pub needs_notes: bool,
    /// Whether the command draws on the terminal itself, and so must run alone.
    pub is_interactive: bool,
    pub work_unit: &'static str,
}

impl Plan {
    /// For a command whose results are puzzles.
    pub const PUZZLES: Self = Self {
        formats: Format::ALL,
        default_format: None,
        result_columns: &[],
        needs_notes: false,
        is_interactive: false,
        work_unit: "steps",
    };

    pub const fn report(result_columns: &'static [&'static str]) -> Self {
        Self { formats: REPORT_FORMATS, result_columns, ..Self::PUZZLES }
    }
}

pub trait Command: Sync {
    fn plan(&self) -> Plan;

    /// Sees each batch in order, before it is worked on. The last one is empty.
    fn prepare(&self, _batch: &mut Batch) -> Result<()> {
        Ok(())
    }

    fn work(&self, batch: &Batch, page: &mut Page);

    /// What to say on standard error at the end. `only` is the record, if there was just one.
    fn summary(&self, _only: Option<&Record>, _layout: &Layout) -> String {
        String::new()
    }
}

/// Runs a command on its inputs, and gives the exit code.
pub fn run(command: &dyn Command, args: &Common) -> Result<u8> {
    let plan = command.plan();
    let (layout, destination) = open_output(&args.output, &plan)?;
    let shows_notes = !matches!(layout.format, Format::Line | Format::Rows | Format::Sukaku);
    let inputs = Inputs::new(&args.input, plan.needs_notes || shows_notes)?;
    let total = inputs.total_bytes().map_or(Total::Unknown, Total::Bytes);
    let progress = Progress::start(total, plan.work_unit, !layout.is_quiet && !plan.is_interactive);
    let threads = if plan.is_interactive { 1 } else { args.work.threads() };

    let feed =
        Feed { inputs, batches: 0, records: 0, first: None, has_ended: false, has_failed: false };
    let sink = Sink::new(destination, progress, &layout);
    let run = Run {
        command,
        layout: &layout,
        feed: Mutex::new(feed),
        sink,
        batch_len: AtomicUsize::new(1),
    };
    std::thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no thread to give, the others do its share.
            let _ = std::thread::Builder::new().spawn_scoped(scope, || run.work());
        }
        run.work();
    });

    let feed = lock(&run.feed);
    let exit_code = run.sink.finish(!feed.has_failed)?;
    if !layout.is_quiet {
        crate::say(&command.summary(feed.first.as_ref().filter(|_| feed.records == 1), &layout));
    }
    Ok(exit_code)
}

fn open_output(args: &OutputArgs, plan: &Plan) -> Result<(Layout, Destination)> {
    let extension = args.output.as_ref().and_then(|path| path.extension()?.to_str());
    let named = args.to.or_else(|| Format::from_extension(extension.filter(|&e| e != "txt")?));
    if let Some(format) = named {
        let names: Vec<&str> = plan.formats.iter().map(|format| format.name()).collect();
        ensure!(
            plan.formats.contains(&format),
            "this command writes {}, not {format}",
            names.join(", ")
        );
    }
    let destination = Destination::open(args.output.as_deref())?;
    let is_terminal = destination.is_terminal;
    let layout = Layout {
        format: named.or(plan.default_format).unwrap_or(if is_terminal {
            Format::Grid
        } else {
            Format::Line
        }),
        painter: Painter { is_on: is_terminal },
        is_quiet: args.quiet,
        result_columns: plan.result_columns,
        csv: OnceLock::new(),
    };
    Ok((layout, destination))
}

/// No lock guards anything that a panic could leave half changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Feed {
    inputs: Inputs,
    batches: u64,
    records: u64,
    first: Option<Record>,
    has_ended: bool,
    has_failed: bool,
}

struct Run<'a> {
    command: &'a dyn Command,
    layout: &'a Layout,
    feed: Mutex<Feed>,
    sink: Sink<'a>,
    batch_len: AtomicUsize,
}

impl Run<'_> {
    fn work(&self) {
        let (mut batch, mut content) = (Batch::default(), Content::default());
        while let Some((number, input)) = self.next_batch(&mut batch, &mut content) {
            let started = Instant::now();
            let write_now = &|content: &mut Content| self.sink.write_in_turn(number, content);
            let mut page = Page { layout: self.layout, content, input, write_now };
            if !batch.records.is_empty() {
                self.command.work(&batch, &mut page);
                self.adapt_batch_len(batch.records.len(), started.elapsed());
                Progress::note_records(batch.records.len() as u64);
            }
            content = self.sink.hand_in(number, page.content);
        }
    }

    /// Gives the batch's number and the name of its input. An error goes to `content`, so that it
    /// is shown in its place.
    fn next_batch(&self, batch: &mut Batch, content: &mut Content) -> Option<(u64, Arc<str>)> {
        batch.records.clear();
        batch.companions.clear();
        let mut feed = lock(&self.feed);
        if feed.has_ended {
            return None;
        }
        batch.first_index = feed.records;
        let read = feed.inputs.read(&mut batch.records, self.batch_len.load(Relaxed));
        let prepared = read.and_then(|count| {
            feed.has_ended = count == 0;
            self.command.prepare(batch).inspect_err(|_| feed.has_ended = true)
        });
        if let Err(error) = prepared {
            content.messages += &format!("ninefold: {error:#}\n");
            content.exit_code = crate::TROUBLE;
            feed.has_failed = true;
            batch.records.truncate(batch.companions.len());
        }
        if let (None, Some(first)) = (&feed.first, batch.records.first()) {
            self.layout.csv_columns(first);
            feed.first = Some(first.clone());
        }
        feed.records += batch.records.len() as u64;
        feed.batches += 1;
        Some((feed.batches - 1, feed.inputs.name.clone()))
    }

    fn adapt_batch_len(&self, len: usize, elapsed: Duration) {
        let fitting =
            len as f64 * BATCH_TIME.div_duration_f64(elapsed.max(Duration::from_nanos(1)));
        let most = (self.batch_len.load(Relaxed) * BATCH_GROWTH).min(MAX_BATCH);
        self.batch_len.store((fitting as usize).clamp(1, most), Relaxed);
    }
}
