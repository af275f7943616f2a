//! Which way up a grid is, and whether it is seen in a mirror. Its digits say.

use crate::cut::cut_all;
use crate::mesh::Mesh;
use crate::picture::Pyramid;
use crate::{likeliest, network};

/// The cells with the most ink vote.
const CELLS_THAT_VOTE: usize = 20;
/// With less doubt than this, the digits are plainly the right way round.
const SLIGHT_DOUBT: f32 = 0.01;

/// The same grid, with its digits upright and the right way round.
pub(crate) fn set_right(pyramid: &Pyramid, mesh: &Mesh) -> Mesh {
    let plain = upright(pyramid, mesh);
    let of_plain = doubt(pyramid, &plain);
    if of_plain < SLIGHT_DOUBT {
        return plain;
    }
    // A mirror is rare, so it must explain the digits far better.
    let mirrored = upright(pyramid, &mesh.posed(4));
    if 3.0 * doubt(pyramid, &mirrored) < of_plain { mirrored } else { plain }
}

fn upright(pyramid: &Pyramid, mesh: &Mesh) -> Mesh {
    mesh.posed(quarter_turns(&voters(pyramid, mesh)))
}

/// The mean chance that a digit is not the one that it looks most like, or is not upright print.
fn doubt(pyramid: &Pyramid, mesh: &Mesh) -> f32 {
    let voters = voters(pyramid, mesh);
    let of_cell = |greys: &Vec<f32>| {
        let verdict = network::judge(greys);
        1.0 - verdict.digits[likeliest(&verdict.digits)] * verdict.turns[0]
    };
    voters.iter().map(of_cell).sum::<f32>() / voters.len().max(1) as f32
}

/// The greys of the cells that vote.
fn voters(pyramid: &Pyramid, mesh: &Mesh) -> Vec<Vec<f32>> {
    let ink = |greys: &[f32]| {
        let mut middle = network::middle(greys);
        let ground = network::median(&mut middle);
        // Differences between neighbours are large for a digit, and small for a shadow.
        let steps =
            network::middle(greys).windows(2).map(|pair| (pair[0] - pair[1]).powi(2)).sum::<f32>();
        steps.sqrt() / (ground + 60.0)
    };
    let cells = cut_all(pyramid, mesh).into_iter();
    let mut by_ink: Vec<(f32, Vec<f32>)> = cells.map(|greys| (ink(&greys), greys)).collect();
    by_ink.sort_by(|a, b| b.0.total_cmp(&a.0));
    let weakest = 0.3 * by_ink[0].0;
    let inked = by_ink.into_iter().take(CELLS_THAT_VOTE).filter(|&(ink, _)| ink > weakest);
    inked.map(|(_, greys)| greys).collect()
}

/// How often the grid has been turned with the clock.
fn quarter_turns(voters: &[Vec<f32>]) -> usize {
    // Without digits to say otherwise, a picture is upright.
    let mut votes = [1.0, 0.0, 0.0, 0.0];
    for greys in voters {
        let vote = without_habit(network::judge(greys).turns);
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
