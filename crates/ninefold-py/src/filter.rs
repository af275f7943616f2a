//! Picking and ordering the rows of a batch.

use crate::batch::{Column, SMALL_CHUNK};
use crate::interrupt::in_background;
use crate::rows::{Input, map_rows};
use crate::{bad_value, each_named, option};
use ninefold::{Filter, Puzzle, Rating, Solver, SortKey};
use numpy::IntoPyArray;
use pyo3::prelude::*;
use std::ops::RangeInclusive;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(filter, module)?)
}

/// A range with both its ends, of which either may be left off.
#[derive(FromPyObject)]
pub struct Span<T>(Option<T>, Option<T>);

impl Span<usize> {
    pub fn counts(&self) -> RangeInclusive<usize> {
        self.0.unwrap_or(0)..=self.1.unwrap_or(usize::MAX)
    }
}

impl Span<String> {
    pub fn ratings(&self) -> PyResult<RangeInclusive<Rating>> {
        let low = option(self.0.as_deref())?.unwrap_or_default();
        let high = option(self.1.as_deref())?.unwrap_or(Rating::MAX);
        Ok(low..=high)
    }
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Wanted {
    statuses: Vec<String>,
    levels: Vec<String>,
    needs: Vec<String>,
    rating: Option<Span<String>>,
    clues: Option<Span<usize>>,
    sort: Option<String>,
}

impl Wanted {
    fn filter(&self) -> PyResult<Filter> {
        let mut filter = Filter::new()
            .statuses(each_named(&self.statuses)?)
            .levels(each_named(&self.levels)?)
            .needs(each_named(&self.needs)?);
        if let Some(rating) = &self.rating {
            filter = filter.rating(not_empty(rating.ratings()?, "ratings")?);
        }
        if let Some(clues) = &self.clues {
            filter = filter.clues(not_empty(clues.counts(), "clues")?);
        }
        Ok(filter)
    }
}

fn not_empty<T: PartialOrd>(range: RangeInclusive<T>, name: &str) -> PyResult<RangeInclusive<T>> {
    if range.is_empty() {
        Err(bad_value(format!("the range of {name} is empty")))
    } else {
        Ok(range)
    }
}

/// Gives the indices of the rows to keep, in order, and why some others could not be judged.
#[pyfunction]
fn filter<'py>(
    py: Python<'py>,
    input: Input<'py>,
    wanted: Wanted,
    threads: usize,
    timeout: Option<f64>,
) -> PyResult<(Column<'py, isize>, Vec<String>)> {
    let rows = input.rows()?;
    let filter = wanted.filter()?;
    let sort: Option<SortKey> = option(wanted.sort.as_deref())?;
    // The inner result keeps the error's words, and has a rank only for a puzzle that is kept.
    let judge = |solver: &Solver, puzzle: &Puzzle| {
        let rank = || sort.map_or(0, |key| solver.rank(key, puzzle));
        Ok(solver.keeps(&filter, puzzle).map(|is_kept| is_kept.then(rank)))
    };
    let mut kept = Vec::new();
    let mut problems = Vec::new();
    in_background(py, threads, timeout, |job| {
        for range in job.chunks(rows.len(), SMALL_CHUNK) {
            let judged = map_rows(&job.solver, &rows.puzzles(range.clone()), judge);
            for (index, row) in range.zip(judged) {
                match row {
                    Ok(Ok(Some(rank))) => kept.push((rank, index)),
                    Ok(Ok(None)) => {}
                    Ok(Err(error)) => problems.push(format!("row {index}: {error}")),
                    Err(status) if filter.keeps_unreadable(status) => {
                        kept.push((sort.map_or(0, |_| usize::MAX), index));
                    }
                    // Sifting out such rows is what a status is asked for.
                    Err(_) if filter.names_statuses() => {}
                    Err(_) => problems.push(format!("row {index}: {}", rows.fault(index))),
                }
            }
        }
        kept.sort_unstable();
    })?;
    input.warn_of_doubts(py)?;
    let indices: Vec<isize> = kept.into_iter().map(|(_, index)| index as isize).collect();
    Ok((indices.into_pyarray(py), problems))
}
