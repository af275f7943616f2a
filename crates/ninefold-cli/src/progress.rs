//! The progress bar, which appears on a terminal once a run has taken a noticeable time.

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};
use std::io::IsTerminal;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

const FIRST_DRAW: Duration = Duration::from_millis(400);
const REDRAW: Duration = Duration::from_millis(100);

// A process has one run, and these are fed from deep inside readers and solvers.
static BYTES: AtomicU64 = AtomicU64::new(0);
static RECORDS: AtomicU64 = AtomicU64::new(0);
static WORK: AtomicU64 = AtomicU64::new(0);

#[derive(Clone, Copy)]
pub enum Total {
    Bytes(u64),
    Records(u64),
    Unknown,
}

pub struct Progress(Option<ProgressBar>);

impl Progress {
    pub fn note_bytes(count: u64) {
        BYTES.fetch_add(count, Relaxed);
    }

    pub fn note_records(count: u64) {
        RECORDS.fetch_add(count, Relaxed);
        WORK.store(0, Relaxed);
    }

    /// The work done on a puzzle that is taking long.
    pub fn note_work(work: u64) {
        WORK.store(work, Relaxed);
    }

    /// `work_unit` names what [`Progress::note_work`] counts.
    pub fn start(total: Total, work_unit: &'static str, is_wanted: bool) -> Self {
        if !is_wanted || !std::io::stderr().is_terminal() {
            return Self(None);
        }
        // The reader takes a small file in one gulp, so its bytes would say nothing.
        let (length, position) = match total {
            Total::Bytes(bytes) if bytes > 1 << 18 => (Some(bytes), &BYTES),
            Total::Records(records) if records > 1 => (Some(records), &RECORDS),
            _ => (None, &RECORDS),
        };
        let template = if length.is_some() {
            "{bar:30} {percent}%  {msg}  {eta} left"
        } else {
            "{spinner} {msg}  {elapsed}"
        };
        let style =
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar =
            ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden()).with_style(style);
        let shown = bar.clone();
        let _ = std::thread::Builder::new().spawn(move || {
            std::thread::sleep(FIRST_DRAW);
            shown.set_draw_target(ProgressDrawTarget::stderr());
            while !shown.is_finished() {
                let (records, work) = (HumanCount(RECORDS.load(Relaxed)), WORK.load(Relaxed));
                let detail = if work > 0 {
                    format!(", {} {work_unit} on this one", HumanCount(work))
                } else {
                    String::new()
                };
                shown.set_position(position.load(Relaxed));
                shown.set_message(format!("{records} puzzles done{detail}"));
                shown.tick();
                std::thread::sleep(REDRAW);
            }
        });
        Self(Some(bar))
    }

    /// Takes the bar off the screen while `write` runs.
    pub fn suspend<R>(&self, write: impl FnOnce() -> R) -> R {
        match &self.0 {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    pub fn finish(&self) {
        self.0.iter().for_each(ProgressBar::finish_and_clear);
    }
}
