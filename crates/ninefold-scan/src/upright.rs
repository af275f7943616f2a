//! Which way up a grid is, and whether it is seen in a mirror. Its digits say.

use crate::cut::Cuts;
use crate::likeliest;
use crate::mesh::Mesh;
use crate::network::{self, SIDE, Verdict};

/// The digits with the most ink vote.
const CELLS_THAT_VOTE: usize = 20;
/// With less doubt than this, the digits are plainly the right way round.
const SLIGHT_DOUBT: f32 = 0.01;

/// The same grid with its digits upright and the right way round, unless they are so already.
pub(crate) fn set_right(mesh: &Mesh, cuts: &Cuts) -> Option<Mesh> {
    let inked = inked_cells(&cuts.greys);
    let in_pose = |is_mirrored: bool, turns: usize| {
        let judge = move |&cell: &usize| match (is_mirrored, turns) {
            (false, 0) => cuts.verdicts[cell].clone(),
            _ => network::judge(&posed(&cuts.greys[cell], is_mirrored, turns)),
        };
        // Of a cage's sum or of pencil marks, the network's idea of the turn is noise.
        inked.iter().map(judge).filter(|verdict| verdict.digits[0] < 0.9).take(CELLS_THAT_VOTE)
    };
    // The turns that set it upright, and the doubt that is then left.
    let upright = |is_mirrored: bool, too_much: f32| {
        let as_it_is: Vec<Verdict> = in_pose(is_mirrored, 0).collect();
        match quarter_turns(&as_it_is) {
            0 => (0, doubt(as_it_is.into_iter(), too_much)),
            turns => (turns, doubt(in_pose(is_mirrored, turns), too_much)),
        }
    };
    let (turns, of_plain) = upright(false, 1.0);
    if of_plain >= SLIGHT_DOUBT {
        // A mirror is rare, so it must explain the digits far better.
        let too_much = of_plain / 3.0;
        let (turns, of_mirrored) = upright(true, too_much);
        if of_mirrored < too_much {
            return Some(mesh.posed(4).posed(turns));
        }
    }
    (turns > 0).then(|| mesh.posed(turns))
}

/// A cell's greys as [`Mesh::posed`] would show them: perhaps in a mirror, and then turned.
fn posed(greys: &[f32], is_mirrored: bool, turns: usize) -> Vec<f32> {
    const LAST: usize = SIDE - 1;
    let source = |pixel: usize| {
        let turn = |(row, column), _| (column, LAST - row);
        let (row, column) = (0..turns).fold((pixel / SIDE, pixel % SIDE), turn);
        greys[row * SIDE + if is_mirrored { LAST - column } else { column }]
    };
    (0..greys.len()).map(source).collect()
}

/// The mean chance that a digit is not the one that it looks most like, or is not upright print.
/// It takes no more votes once that is sure to be `too_much`.
fn doubt(votes: impl Iterator<Item = Verdict>, too_much: f32) -> f32 {
    let (mut sum, mut count) = (0.0, 0);
    for vote in votes {
        sum += 1.0 - vote.digits[likeliest(&vote.digits)] * vote.turns[0];
        count += 1;
        if sum >= too_much * CELLS_THAT_VOTE as f32 {
            break;
        }
    }
    sum / count.max(1) as f32
}

/// The cells that have ink, those with most first.
fn inked_cells(greys: &[Vec<f32>]) -> Vec<usize> {
    let ink = |greys: &Vec<f32>| {
        let mut middle = network::middle(greys);
        // Differences between neighbours are large for a digit, and small for a shadow.
        let steps = middle.windows(2).map(|pair| (pair[0] - pair[1]).powi(2)).sum::<f32>();
        steps.sqrt() / (network::median(&mut middle) + 60.0)
    };
    let mut by_ink: Vec<(f32, usize)> = greys.iter().map(ink).zip(0..).collect();
    by_ink.sort_by(|a, b| b.0.total_cmp(&a.0));
    let weakest = 0.3 * by_ink[0].0;
    by_ink.into_iter().filter(|&(ink, _)| ink > weakest).map(|(_, cell)| cell).collect()
}

/// How often the grid has been turned with the clock.
fn quarter_turns(verdicts: &[Verdict]) -> usize {
    // Without digits to say otherwise, a picture is upright.
    let mut votes = [1.0, 0.0, 0.0, 0.0];
    for verdict in verdicts {
        let vote = without_habit(verdict.turns);
        votes.iter_mut().zip(vote).for_each(|(sum, share)| *sum += share);
    }
    likeliest(&votes)
}

/// The network learnt mostly from upright digits. So it is nearly sure of an upright 9 when it sees
/// a 6 upside down, which should be no vote for either.
fn without_habit(mut turns: [f32; 4]) -> [f32; 4] {
    const HABIT: f32 = 20.0;
    turns[0] /= HABIT;
    let total: f32 = turns.iter().sum();
    turns.map(|chance| chance / total)
}
