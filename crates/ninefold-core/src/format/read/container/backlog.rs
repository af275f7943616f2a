//! The records of a parsed literal, given out one at a time, so that a large object of columns is
//! never in memory twice.

use super::collection::{self, Contents, Table};
use crate::format::loss::Loss;
use crate::format::read::notation::variant::stated::Stated;
use crate::format::read::queue::Queue;
use crate::format::read::settings::Settings;
use crate::format::read::syntax::value::Value;
use std::vec::IntoIter;

/// What is left to do, with the next task last.
#[derive(Default)]
pub struct Backlog(Vec<Task>);

enum Task {
    Items(IntoIter<Value>),
    Rows(Table),
    /// The puzzles that a wrapper's rules hold for have ended, and these rules hold again.
    Leave(Stated),
}

impl Backlog {
    /// Queues a value that is one record, or else notes the records in it.
    pub fn add(&mut self, value: Value, settings: &Settings, queue: &mut Queue) {
        if let Some(contents) = collection::open(value, settings, queue) {
            self.add_contents(contents, queue);
        }
    }

    pub fn add_contents(&mut self, contents: Contents, queue: &mut Queue) {
        if contents.rules.has_prose {
            queue.lose(Loss::ProseRules);
        }
        let rules = queue.rules.and(contents.rules);
        self.0.push(Task::Leave(std::mem::replace(&mut queue.rules, rules)));
        self.0.push(Task::Items(contents.items.into_iter()));
        self.0.extend(contents.table.map(Task::Rows));
    }

    /// Does a little, and says whether there was anything to do.
    pub fn step(&mut self, settings: &Settings, queue: &mut Queue) -> bool {
        match self.0.pop() {
            None => return false,
            Some(Task::Leave(rules)) => queue.rules = rules,
            Some(Task::Items(mut items)) => {
                if let Some(item) = items.next() {
                    self.0.push(Task::Items(items));
                    self.add(item, settings, queue);
                    queue.release_record();
                }
            }
            Some(Task::Rows(mut table)) => {
                if table.push_next_row(settings, queue) {
                    self.0.push(Task::Rows(table));
                    queue.release_record();
                }
            }
        }
        true
    }
}
