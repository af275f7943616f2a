//! The progress bar, which appears on a terminal once a run has taken a noticeable time.

use crate::lock::lock;
use std::io::{IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

const FIRST_DRAW: Duration = Duration::from_millis(400);
const REDRAW: Duration = Duration::from_millis(100);
const BAR_WIDTH: u64 = 20;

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

#[derive(Default, PartialEq)]
enum Line {
    #[default]
    Clear,
    Drawn,
    Finished,
}

#[derive(Default)]
pub struct Progress(Arc<Mutex<Line>>);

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
            let (line, started) = (progress.0.clone(), Instant::now());
            let _ = std::thread::Builder::new().spawn(move || {
                std::thread::sleep(FIRST_DRAW);
                while let mut line = lock(&line)
                    && *line != Line::Finished
                {
                    draw(&describe(total, work_unit, started.elapsed().as_secs()));
                    *line = Line::Drawn;
                    drop(line);
                    std::thread::sleep(REDRAW);
                }
            });
        }
        progress
    }

    /// Takes the bar off the screen while `write` runs.
    pub fn suspend<R>(&self, write: impl FnOnce() -> R) -> R {
        let mut line = lock(&self.0);
        if *line == Line::Drawn {
            draw("");
            *line = Line::Clear;
        }
        write()
    }

    pub fn finish(&self) {
        if std::mem::replace(&mut *lock(&self.0), Line::Finished) == Line::Drawn {
            draw("");
        }
    }
}

/// Overwrites the terminal's last line, with wrapping off so that a narrow window cuts it instead.
fn draw(text: &str) {
    let _ = std::io::stderr().write_all(format!("\r\x1b[?7l{text}\x1b[K\x1b[?7h").as_bytes());
}

fn describe(total: Total, work_unit: &str, seconds: u64) -> String {
    let (records, work) = (RECORDS.load(Relaxed), WORK.load(Relaxed));
    // The reader takes a small file in one gulp, so its bytes would say nothing.
    let percent = match total {
        Total::Bytes(bytes) if bytes > 1 << 17 => {
            Some(BYTES.load(Relaxed).saturating_mul(100) / bytes)
        }
        Total::Records(all) if all > 1 => Some(records.saturating_mul(100) / all),
        _ => None,
    };
    let bar = percent.map(|percent| percent.min(99)).map(|percent| {
        let cells: String = (0..BAR_WIDTH)
            .map(|cell| if cell * 100 < percent * BAR_WIDTH { '█' } else { '░' })
            .collect();
        format!("{cells} {percent:>2}%  ")
    });
    let detail = (work > 0).then(|| format!(", {work} {work_unit} on this one"));
    format!(
        "{}{seconds} s, {records} puzzles done{}",
        bar.unwrap_or_default(),
        detail.unwrap_or_default()
    )
}
