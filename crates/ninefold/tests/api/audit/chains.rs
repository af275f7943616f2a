//! Replays the steps that argue from an alternating chain or from colours.

use super::sets::{can_fill, candidates_in, cell_units, cells_of, digits_of, sets_of};
use super::{Board, Open, is_unit, open_candidates};
use ninefold::Technique::*;
use ninefold::logic::{Bond, Candidate, Role, Step};
use ninefold::{Candidates, Cell, Digit};

/// Whether the step's nodes or colours prove its effect. A step of any other kind passes.
pub fn proves(step: &Step, position: &Candidates, board: &Board) -> bool {
    match step.technique() {
        SimpleColouring | MultiColouring | Medusa => {
            colours_prove(step, &open_candidates(position), board)
        }
        RemotePair => pairs_prove(step, position, board),
        AlmostFishChain
        | RectangleChain
        | AalsChain
        | XyChain
        | Aic
        | ContinuousLoop
        | GroupedAic
        | GroupedContinuousLoop => nodes_prove(step, position, board),
        _ => step.nodes().is_empty() || nodes_prove(step, position, board),
    }
}

fn rules_out(node: &Open, victim: Candidate, board: &Board) -> bool {
    node.iter().all(|&member| board.exclude_each_other(member, victim))
}

fn nodes_of(step: &Step) -> Vec<Open> {
    step.nodes().iter().map(|node| node.candidates().iter().copied().collect()).collect()
}

/// For each almost locked set of the step, its candidates digit by digit. At most one is all false.
fn shares_of_sets(step: &Step, open: &Open, board: &Board) -> Vec<Vec<Open>> {
    let shares = |set: &Open| {
        let cells = cells_of(set);
        let all = candidates_in(open, &cells);
        let share = |digit| all.iter().filter(|c| c.digit() == digit).copied().collect();
        let shares: Vec<Open> = digits_of(&all).into_iter().map(share).collect();
        (board.all_differ(&cells) && shares.len() == cells.len() + 1).then_some(shares)
    };
    let of_sets = sets_of(step, Role::AlmostLocked);
    let patterns = [parts_of_fish(step, open, board), parts_of_joined_sets(step, open, board)];
    of_sets.iter().filter_map(shares).chain(patterns.concat()).collect()
}

/// The same for each stem with each set. Their candidates fall into parts of which each can fill
/// one cell, and there must be one part more than there are cells.
fn parts_of_joined_sets(step: &Step, open: &Open, board: &Board) -> Vec<Vec<Open>> {
    let mut found = Vec::new();
    for stem in sets_of(step, Role::Stem) {
        for set in sets_of(step, Role::AlmostLocked) {
            let cells = &cells_of(&stem) | &cells_of(&set);
            let all = candidates_in(open, &cells);
            let mut parts: Vec<Open> = Vec::new();
            for digit in digits_of(&all) {
                let both: Open = all.iter().filter(|c| c.digit() == digit).copied().collect();
                if board.all_differ(&cells_of(&both)) {
                    parts.push(both);
                } else {
                    parts.extend([&both & &stem, &both - &stem]);
                }
            }
            let hold_one = parts.iter().all(|part| board.all_differ(&cells_of(part)));
            if hold_one && parts.len() == cells.len() + 1 {
                found.push(parts);
            }
        }
    }
    found
}

/// The same for each fish of two bases and three covers.
fn parts_of_fish(step: &Step, open: &Open, board: &Board) -> Vec<Vec<Open>> {
    let (bases, covers) = (sets_of(step, Role::Base), sets_of(step, Role::Cover));
    let all = |sets: &[Open]| sets.iter().flatten().copied().collect::<Open>();
    let holds = |(bases, covers): &(&[Open], &[Open])| {
        bases[0].is_disjoint(&bases[1])
            && bases.iter().all(|base| is_unit(open, base, board))
            && all(bases) == all(covers)
            && digits_of(&all(covers)).len() == 1
            && covers.iter().all(|cover| board.all_differ(&cells_of(cover)))
    };
    let fish = bases.chunks_exact(2).zip(covers.chunks_exact(3));
    fish.filter(holds).map(|(_, covers)| covers.to_vec()).collect()
}

/// Whether a rectangle of the step would be left with two digits if all these were false.
fn are_ways_out(ways: &Open, step: &Step, position: &Candidates, board: &Board) -> bool {
    let left: Open = open_candidates(position).difference(ways).copied().collect();
    let can_have = |cell: Cell, digit: Digit| {
        position.grid().get(cell) == Some(digit) || left.contains(&Candidate::new(cell, digit))
    };
    sets_of(step, Role::Deadly).iter().any(|deadly| {
        let (corners, pair) = (cells_of(deadly), digits_of(deadly));
        let is_inside = |&cell: &Cell| {
            position.grid().shape().digits().iter().all(|d| pair.contains(&d) || !can_have(cell, d))
        };
        let is_held = |cell: &Cell| {
            let mut houses = board.houses().iter().filter(|house| house.contains(cell));
            houses.any(|house| {
                house.difference(&corners).all(|&other| pair.iter().all(|&d| !can_have(other, d)))
            })
        };
        (corners.len(), pair.len()) == (4, 2)
            && board.houses().iter().all(|house| [0, 2].contains(&(house & &corners).len()))
            && (corners.iter().all(is_inside) || corners.iter().all(is_held))
    })
}

fn links_hold(step: &Step, position: &Candidates, board: &Board) -> bool {
    let open = &open_candidates(position);
    let (nodes, sets) = (nodes_of(step), shares_of_sets(step, open, board));
    let holds = |index: usize| {
        let (node, next) = (&nodes[index], &nodes[(index + 1) % nodes.len()]);
        match (step.nodes()[index].bond(), index % 2) {
            (Some(Bond::Strong), 0) => {
                let has_both = |shares: &Vec<Open>| shares.contains(node) && shares.contains(next);
                let both = node | next;
                let is_by_pattern =
                    sets.iter().any(has_both) || are_ways_out(&both, step, position, board);
                node != next && (is_unit(open, &both, board) || is_by_pattern)
            }
            (Some(Bond::Weak), 1) => next.iter().all(|&victim| rules_out(node, victim, board)),
            (None, 1) => index == nodes.len() - 1,
            _ => false,
        }
    };
    !nodes.is_empty() && nodes.len() % 2 == 0 && (0..nodes.len()).all(holds)
}

fn nodes_prove(step: &Step, position: &Candidates, board: &Board) -> bool {
    if !links_hold(step, position, board) {
        return false;
    }
    let nodes = nodes_of(step);
    let ends = &nodes[0] | &nodes[nodes.len() - 1];
    if !step.placements().is_empty() {
        return ends.iter().eq(step.placements()) && step.eliminations().is_empty();
    }
    if step.nodes()[nodes.len() - 1].bond().is_none() {
        return step.eliminations().iter().all(|&gone| rules_out(&ends, gone, board));
    }
    // In a loop the even nodes are true or the odd ones, and a set has all but its link's digits.
    let mut locked: Vec<Open> = Vec::new();
    for shares in shares_of_sets(step, &open_candidates(position), board) {
        for link in nodes.chunks(2).filter(|link| link.iter().all(|node| shares.contains(node))) {
            locked.extend(shares.iter().filter(|share| !link.contains(share)).cloned());
        }
    }
    step.eliminations().iter().all(|&gone| {
        let by_parity =
            |parity: usize| nodes[parity..].iter().step_by(2).any(|n| rules_out(n, gone, board));
        by_parity(0) && by_parity(1) || locked.iter().any(|share| rules_out(share, gone, board))
    })
}

fn pairs_prove(step: &Step, position: &Candidates, board: &Board) -> bool {
    let units = cell_units(&open_candidates(position), &step.cells().into_iter().collect());
    links_hold(step, position, board)
        && step.eliminations().iter().all(|&gone| !can_fill(&units, gone, board))
}

/// Whether units of two candidates, one of each colour, join all of both.
fn are_opposite([first, second]: [&Open; 2], open: &Open, board: &Board) -> bool {
    let mut reached: Vec<Candidate> = first.first().copied().into_iter().collect();
    let mut next = 0;
    while let Some(&known) = reached.get(next) {
        for &other in if first.contains(&known) { second } else { first } {
            if !reached.contains(&other) && is_unit(open, &Open::from([known, other]), board) {
                reached.push(other);
            }
        }
        next += 1;
    }
    reached.len() == first.len() + second.len()
}

fn colours_prove(step: &Step, open: &Open, board: &Board) -> bool {
    let colours = sets_of(step, Role::Colour);
    let clusters: Vec<[&Open; 2]> = colours.chunks_exact(2).map(|c| [&c[0], &c[1]]).collect();
    let cells: Vec<Cell> = step.cells();
    let works_out = |choice: usize| {
        let side = |(index, cluster): (usize, &[&Open; 2])| cluster[choice >> index & 1].clone();
        let true_ones: Open = clusters.iter().enumerate().flat_map(side).collect();
        let is_false =
            |&other: &Candidate| true_ones.iter().any(|&own| board.exclude_each_other(own, other));
        let is_emptied = |&cell: &Cell| candidates_in(open, &[cell].into()).iter().all(is_false);
        let is_impossible = true_ones.iter().any(is_false) || cells.iter().any(is_emptied);
        is_impossible || step.eliminations().iter().all(is_false)
    };
    !clusters.is_empty()
        && step.placements().is_empty()
        && clusters.iter().all(|&cluster| are_opposite(cluster, open, board))
        && (0..1 << clusters.len()).all(works_out)
}
