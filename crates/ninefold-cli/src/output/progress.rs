//! The progress bar, which appears on a terminal once a run has taken a noticeable time.

use crate::lock::lock;
use indicatif::{ProgressBar, ProgressStyle};
use std::io::IsTerminal;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

const FIRST_DRAW: Duration = Duration::from_millis(400);
const REDRAW: Duration = Duration::from_millis(100);
/// The reader takes a file of this size in one go, so its bytes say nothing about progress.
const SMALL_INPUT: u64 = 128 << 10;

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

#[derive(Default)]
struct Screen {
    /// The bar exists only while it is shown, so a short run never builds one.
    bar: Option<ProgressBar>,
    is_finished: bool,
}

#[derive(Default)]
pub struct Progress(Arc<Mutex<Screen>>);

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
        // Short work is left out, or every thread would write here at every step of every rating.
        if work >= 1000 {
            WORK.store(work, Relaxed);
        }
    }

    /// `work_unit` names what [`Progress::note_work`] counts.
    pub fn start(total: Total, work_unit: &'static str, is_wanted: bool) -> Self {
        let progress = Self::default();
        if is_wanted && std::io::stderr().is_terminal() {
            let screen = progress.0.clone();
            // If the system has no thread to give, the run goes without a bar.
            let _ =
                std::thread::Builder::new().spawn(move || keep_drawing(&screen, total, work_unit));
        }
        progress
    }

    /// Takes the bar off the screen while `write` runs. It returns at the next redraw, and not at
    /// once, so that fast output does not make it flicker.
    pub fn suspend<R>(&self, write: impl FnOnce() -> R) -> R {
        let mut screen = lock(&self.0);
        screen.clear();
        write()
    }

    pub fn finish(&self) {
        let mut screen = lock(&self.0);
        screen.clear();
        screen.is_finished = true;
    }
}

impl Screen {
    fn clear(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }

    fn draw(&mut self, percent: Option<u64>, text: String) {
        match &self.bar {
            Some(bar) => {
                bar.update(|state| state.set_pos(percent.unwrap_or(0)));
                bar.set_message(text);
            }
            None => {
                let bar = new_bar(percent).with_message(text);
                bar.tick();
                self.bar = Some(bar);
            }
        }
    }
}

fn keep_drawing(screen: &Mutex<Screen>, total: Total, work_unit: &str) {
    let started = Instant::now();
    std::thread::sleep(FIRST_DRAW);
    loop {
        let mut screen = lock(screen);
        if screen.is_finished {
            return;
        }
        screen.draw(percent_done(total), describe(work_unit, started.elapsed()));
        drop(screen);
        std::thread::sleep(REDRAW);
    }
}

fn new_bar(percent: Option<u64>) -> ProgressBar {
    // A narrow window cuts a `wide_msg` short, and does not wrap it.
    let template = if percent.is_some() { "{bar:20} {pos:>2}%  {wide_msg}" } else { "{wide_msg}" };
    let style = ProgressStyle::with_template(template).expect("both templates are valid");
    ProgressBar::new(100).with_style(style).with_position(percent.unwrap_or(0))
}

fn percent_done(total: Total) -> Option<u64> {
    let (done, all) = match total {
        Total::Bytes(all) if all > SMALL_INPUT => (&BYTES, all),
        Total::Records(all) if all > 1 => (&RECORDS, all),
        _ => return None,
    };
    // The last bytes are read well before the work on them ends.
    Some((done.load(Relaxed).saturating_mul(100) / all).min(99))
}

fn describe(work_unit: &str, elapsed: Duration) -> String {
    let text = format!("{} s, {} puzzles done", elapsed.as_secs(), RECORDS.load(Relaxed));
    match WORK.load(Relaxed) {
        0 => text,
        work => format!("{text}, {work} {work_unit} on this one"),
    }
}
