//! Growing the nets of many assumptions.

use super::Fact;
use super::net::{InnerFindings, Net, Root, Rules};
use crate::geometry::Geometry;
use crate::position::Position;
use ninefold_core::limits::{LimitReached, Meter};
use ninefold_core::parallel;
use std::collections::HashMap;

/// How many nets a thread takes at a time: enough to outweigh setting up. `None` if all the nets
/// together are too little work to share.
const fn nets_at_once(rules: Rules) -> Option<usize> {
    match rules {
        Rules::Static | Rules::OneDigit => None,
        Rules::Dynamic(0) => Some(64),
        Rules::Dynamic(1) => Some(16),
        Rules::Dynamic(_) => Some(8),
    }
}

/// A rule's search is bounded, and helped by its earlier ones. So under rules a net might not grow
/// the same way again.
pub(super) fn grow_with_findings(
    root: Root,
    assumptions: &[Fact],
    told: &mut HashMap<Fact, InnerFindings>,
    meter: &Meter,
) -> Result<Vec<Net>, LimitReached> {
    let (mut scratch, mut nets) = (root.position.clone(), Vec::new());
    for &assumption in assumptions {
        let (net, findings) = root.grow(assumption, &mut scratch, true, meter)?;
        nets.push(net);
        told.insert(assumption, findings);
    }
    Ok(nets)
}

pub(super) fn grow_all(
    root: Root,
    assumptions: &[Fact],
    threads: usize,
    meter: &Meter,
) -> Result<Vec<Net>, LimitReached> {
    let grow_each = |root: Root, assumptions: &[Fact]| -> Vec<Result<Net, LimitReached>> {
        let mut scratch = root.position.clone();
        assumptions
            .iter()
            .map(|&fact| root.grow(fact, &mut scratch, false, meter).map(|(net, _)| net))
            .collect()
    };
    let Some(at_once) = nets_at_once(root.rules).filter(|_| threads > 1) else {
        return grow_each(root, assumptions).into_iter().collect();
    };
    // A geometry fills in its tables as it goes, so each job has its own.
    let Root { position, numbering, rules } = root;
    let (memory, masks, grid) = (&position.geometry.memory, &position.masks, &position.grid);
    let nets = parallel::map_chunks(threads, assumptions, at_once, |assumptions| {
        let mut geometry = Geometry::new(&grid.clone().into());
        geometry.memory = memory.clone();
        let position = &Position::of_masks(&geometry, masks.clone(), grid.clone());
        grow_each(Root { position, numbering, rules }, assumptions)
    });
    nets.into_iter().collect()
}
