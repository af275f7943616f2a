//! Noticing that the lines of a list are the pieces of one puzzle.

use crate::lock::lock;
use ninefold::format::Record;
use ninefold::{Solver, Status};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// More lines than this are surely a list.
const MOST_PIECES: usize = 256;

/// The records so far, as long as all are ambiguous.
#[derive(Default)]
pub struct Pieces {
    records: Mutex<Vec<Record>>,
    is_ruled_out: AtomicBool,
}

impl Pieces {
    pub fn rule_out(&self) {
        self.is_ruled_out.store(true, Relaxed);
    }

    pub fn add(&self, records: &[Record], statuses: impl Iterator<Item = Status>) {
        if self.is_ruled_out.load(Relaxed) {
            return;
        }
        let ambiguous = statuses.take_while(|&status| status == Status::Multiple).count();
        let mut kept = lock(&self.records);
        if ambiguous == records.len() && kept.len() + records.len() <= MOST_PIECES {
            kept.extend_from_slice(records);
        } else {
            self.rule_out();
        }
    }

    /// What to tell the user once all are in, if anything.
    pub fn advice(&self, solver: &Solver) -> String {
        let mut records = lock(&self.records);
        records.sort_by_key(Record::line);
        if self.is_ruled_out.load(Relaxed) || !solver.are_one_puzzle(&records) {
            return String::new();
        }
        let count = records.len();
        format!(
            "ninefold: each of the {count} lines is ambiguous alone, but together they have one \
             solution; --from iss reads them as one puzzle\n"
        )
    }
}
