//! Attempts from a file of their own, read in step with the puzzles.

use crate::advice;
use crate::input::Inputs;
use crate::lock::lock;
use crate::options::Common;
use crate::pipeline::Batch;
use anyhow::{Result, ensure};
use ninefold::format::{AttemptError, AttemptFinder, AttemptQueue};
use ninefold::{Puzzle, Shape};
use std::ffi::OsString;
use std::sync::{Mutex, OnceLock};

pub struct AttemptFile {
    name: OsString,
    inputs: Mutex<Inputs>,
    queue: Mutex<AttemptQueue>,
    finder: AttemptFinder,
    /// The whole file, if there is one puzzle and the file is prose about it.
    response: OnceLock<String>,
}

impl AttemptFile {
    pub fn open(
        common: &Common,
        file: Option<&OsString>,
        column: Option<String>,
    ) -> Result<Option<Self>> {
        let Some(file) = file else { return Ok(None) };
        let mut inputs = Inputs::beside(&common.input, file, column.clone(), true)?;
        inputs.are_attempts = true;
        Ok(Some(Self {
            name: file.clone(),
            inputs: Mutex::new(inputs),
            queue: Mutex::default(),
            finder: AttemptFinder::new(column),
            response: OnceLock::new(),
        }))
    }

    /// The file as a command's side inputs.
    pub const fn as_side_inputs(&self) -> &[OsString] {
        std::slice::from_ref(&self.name)
    }

    /// The first batch must have two puzzles if the input has.
    pub fn read_for(&self, batch: &mut Batch) -> Result<()> {
        let mut inputs = lock(&self.inputs);
        let wanted = batch.records.len();
        if batch.first_index == 0
            && let Some(shape) = unusual_shape(batch)
        {
            inputs.prefer_shape(shape);
        }
        if (batch.first_index, wanted) == (0, 1)
            && let Some(text) = inputs.short_text()?.filter(|text| self.finder.is_response(text))
        {
            self.response.get_or_init(|| text);
        }
        if self.response.get().is_some() {
            return Ok(());
        }
        let mut queue = lock(&self.queue);
        let mut attempts = Vec::new();
        let read =
            inputs.read_exactly(&mut attempts, wanted.max(1).saturating_sub(queue.surplus()));
        queue.add(attempts);
        batch.companions.extend(batch.records.iter().map_while(|puzzle| queue.next_for(puzzle)));
        read?;
        ensure!(
            wanted > 0 || queue.surplus() == 0,
            "{} has more attempts than the {} puzzles",
            inputs.name,
            batch.first_index
        );
        Ok(())
    }

    /// The attempt at a puzzle of the batch, or what is wrong with it.
    pub fn get(&self, batch: &Batch, index: usize, puzzle: &Puzzle) -> Result<Puzzle, String> {
        let name = || lock(&self.inputs).name.clone();
        let attempt = match (self.response.get(), batch.companions.get(index)) {
            (Some(response), _) => puzzle.read_attempt_with_marks(response).map_err(Into::into),
            (None, Some(record)) => self.finder.in_other_record(record, puzzle),
            (None, None) => {
                return Err(format!(
                    "{} has no attempt left for this puzzle. If its first line is a failed attempt \
                     and no title, every attempt is one place out: add --from line",
                    name()
                ));
            }
        };
        attempt.map_err(|error| match error {
            AttemptError::Malformed(error) => {
                format!("the attempt is malformed: {}: {}", name(), advice::about_record(&error))
            }
            other => advice::about_attempt(&other),
        })
    }
}

/// The shape of all the batch's puzzles, if an attempt's size alone would not tell it.
fn unusual_shape(batch: &Batch) -> Option<Shape> {
    let mut shapes = batch.records.iter().filter_map(|record| Some(record.puzzle().ok()?.shape()));
    let first = shapes.next().filter(|&shape| Shape::with_side(shape.side()) != Some(shape))?;
    shapes.all(|shape| shape == first).then_some(first)
}
