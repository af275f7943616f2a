//! Renban and region-sum lines. Those of one rule that meet are one figure, with branches and loops.

use crate::grid::Cell;
use crate::rules::geometry::each_once;
use std::collections::BTreeMap;

struct Graph(BTreeMap<Cell, Vec<Cell>>);

impl Graph {
    fn of(lines: &[Vec<Cell>]) -> Self {
        let mut neighbours: BTreeMap<Cell, Vec<Cell>> = BTreeMap::new();
        for step in lines.iter().flat_map(|line| line.windows(2)) {
            for (from, to) in [(step[0], step[1]), (step[1], step[0])] {
                let known = neighbours.entry(from).or_default();
                if !known.contains(&to) {
                    known.push(to);
                }
            }
        }
        Self(neighbours)
    }

    /// A line through all the cells that `start` leads to, which goes back on itself at dead ends.
    fn walk(&self, start: Cell, may_enter: &dyn Fn(Cell) -> bool) -> Vec<Cell> {
        let mut walk = vec![start];
        let mut way_back = vec![start];
        let mut useful_len = 1;
        while let Some(cell) = way_back.last() {
            match self.0[cell].iter().find(|&&next| may_enter(next) && !walk.contains(&next)) {
                Some(&next) => {
                    way_back.push(next);
                    useful_len = walk.len() + 1;
                }
                None => _ = way_back.pop(),
            }
            walk.extend(way_back.last());
        }
        walk.truncate(useful_len);
        walk
    }

    /// A walk through each figure.
    fn figures(&self, lines: &[Vec<Cell>]) -> Vec<Vec<Cell>> {
        let mut figures: Vec<Vec<Cell>> = Vec::new();
        for line in lines {
            if !figures.iter().any(|figure| figure.contains(&line[0])) {
                let walk = self.walk(line[0], &|_| true);
                let is_whole = walk.iter().all(|cell| line.contains(cell));
                figures.push(if is_whole { line.clone() } else { walk });
            }
        }
        figures
    }
}

/// One line for each figure.
pub(super) fn joined(lines: &[Vec<Cell>]) -> Vec<Vec<Cell>> {
    Graph::of(lines).figures(lines)
}

/// Our region-sum lines that say what the figures do. A piece is what hangs together in a region,
/// or all that is in it if `pools_visits`. Each line has whole pieces, with no cell twice.
pub(super) fn region_sums(
    lines: &[Vec<Cell>],
    regions: &[Vec<Cell>],
    pools_visits: bool,
) -> Vec<Vec<Cell>> {
    let graph = Graph::of(lines);
    let region_of = |cell: Cell| regions.iter().position(|region| region.contains(&cell));
    let mut sums: Vec<Vec<Cell>> = Vec::new();
    for figure in graph.figures(lines) {
        let figure = each_once(&figure);
        let piece_from = |start: Cell| {
            let region = region_of(start);
            let mut piece = graph.walk(start, &|cell| region_of(cell) == region);
            if pools_visits {
                piece.extend(figure.iter().filter(|&&cell| region_of(cell) == region));
            }
            each_once(&piece)
        };
        let piece_up_to = |end: Cell| piece_from(end).into_iter().rev().collect::<Vec<_>>();
        let mut reached = piece_from(figure[0]);
        if reached.len() == figure.len() {
            sums.push(reached.clone());
        }
        for &cell in &figure {
            for &next in &graph.0[&cell] {
                if reached.contains(&next) {
                    continue;
                }
                let piece = piece_from(next);
                reached.extend(&piece);
                match sums.last_mut().filter(|line| line.last() == Some(&cell)) {
                    Some(line) => line.extend(piece),
                    None => sums.push([piece_up_to(cell), piece].concat()),
                }
            }
        }
    }
    sums
}
