//! Visiting solutions for a caller that only tallies them, and so need not pay for a fixed order.

use super::route::Route;
use super::{Search, Searcher, general, overlapping};
use crate::grid::Grid;
use crate::limits::{LimitReached, Meter};
use crate::puzzle::{Classic, Puzzle};
use crate::rules::{self, Rules};
use std::ops::ControlFlow;

/// Clause learning is quicker to find this many solutions, and the lanes to find more.
const FEW: u64 = 200;

impl Searcher {
    /// Shows `visit` the values of up to `limit` solutions, under the rules that we apply.
    #[doc(hidden)]
    pub fn visit_unordered(
        &self,
        puzzle: &Puzzle,
        limit: u64,
        meter: &Meter,
        visit: &mut dyn FnMut(&[u8]),
    ) -> Result<(), LimitReached> {
        meter.spend(1)?;
        let visit_grid = &mut |grid: &Grid| {
            visit(grid.values());
            ControlFlow::Continue(())
        };
        let search: Search = match Route::of(puzzle) {
            Route::Kernel(digits) => {
                self.kernel().visit(digits, limit, meter, &mut |digits| visit(digits))
            }
            Route::General(classic) if !is_for_the_lanes(classic, limit, meter) => {
                let visit_masks =
                    &mut |masks: &[u32]| visit_grid(&puzzle.givens().with_masks(masks));
                general::list(classic, limit, meter, visit_masks)
            }
            Route::Overlapping => overlapping::list(puzzle, limit, meter, visit_grid),
            Route::General(_) | Route::Variant => {
                self.engine().list(puzzle, limit, meter, visit_grid)
            }
        };
        if search.gave_up { Err(LimitReached) } else { Ok(()) }
    }
}

fn is_for_the_lanes(puzzle: Classic, limit: u64, meter: &Meter) -> bool {
    let fits = rules::ARE_SOLVED && puzzle.shape().side() <= Rules::LARGEST_SIDE;
    fits && limit > FEW && general::count(puzzle, FEW, meter).solutions == FEW
}
