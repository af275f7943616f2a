//! Reads the digits of a 9×9 Sudoku from the pixels of a photo or a screenshot.
//!
//! It knows nothing of the rules. The crate `ninefold` decodes files, and lets its solver settle
//! the doubtful cells.
//!
//! ```
//! use ninefold_scan::{Picture, ScanError, scan};
//!
//! let white = vec![255; 300 * 200 * 3];
//! let picture = Picture::new(&white, 300, 200).ok_or("the sizes do not match")?;
//! assert_eq!(scan(&picture).err(), Some(ScanError::NoGrid));
//! # Ok::<(), &str>(())
//! ```

mod closer;
mod colours;
mod cut;
mod find;
mod ink;
mod layer;
mod network;
mod peers;
mod picture;
mod plane;
mod point;

pub use picture::Picture;

use cut::Quad;
use find::Mesh;
use ink::Ink;
use network::Verdict;
use picture::Pyramid;
use std::fmt;

/// A grid is a killer if this many of its cells show a cage.
const FEWEST_CAGED_CELLS: usize = 20;
/// The cells with the most ink say which way is up.
const CELLS_THAT_VOTE: usize = 20;

/// What a picture shows.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scan {
    /// All 81, in reading order once the grid is upright.
    pub cells: Vec<CellScan>,
    /// The grid's corners in the picture as x and y, with the clock from its top left.
    pub corners: [[f32; 2]; 4],
    /// Whether the picture has another grid of about the same size, which was not read.
    pub has_neighbour: bool,
}

/// What one cell shows.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CellScan {
    /// The chance that it is empty or has only pencil marks, and then that of each digit.
    pub chances: [f32; 10],
    /// The chance that its digit is handwritten.
    pub handwritten: f32,
    /// Whether it is in a screenshot, and its digit has another colour than the givens.
    pub has_second_colour: bool,
}

impl CellScan {
    /// The likeliest digit, or 0 for none.
    pub fn digit(&self) -> u8 {
        likeliest(&self.chances) as u8
    }

    /// The chance that [`CellScan::digit`] is right.
    pub fn confidence(&self) -> f32 {
        self.chances[likeliest(&self.chances)]
    }

    /// Whether its digit is likelier to be handwritten than printed.
    pub fn is_handwritten(&self) -> bool {
        self.handwritten > 0.5
    }
}

/// Why a picture gives no digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ScanError {
    /// No grid was found.
    NoGrid,
    /// The grid is not 9×9.
    OtherSize {
        /// As many as were seen.
        rows: usize,
        /// As many as were seen.
        columns: usize,
    },
    /// The grid has cages, whose sums cannot be read.
    Cages,
}

impl fmt::Display for ScanError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoGrid => {
                f.write_str("no grid was found in the picture; all of it must show, in focus")
            }
            Self::OtherSize { rows, columns } => {
                write!(f, "the grid in the picture is {rows}×{columns}, and only 9×9 can be read")
            }
            Self::Cages => {
                f.write_str("the grid has a killer's cages, which cannot be read from a picture")
            }
        }
    }
}

impl std::error::Error for ScanError {}

/// Finds the grid, whichever way up it is, and reads its cells.
pub fn scan(picture: &Picture) -> Result<Scan, ScanError> {
    let pyramid = Pyramid::new(picture);
    let found = find::find_grid(&pyramid)?;
    let mut mesh = found.mesh;
    for _ in 0..quarter_turns(&cut_all(&pyramid, &mesh)) {
        mesh = cut::turned(&mesh);
    }
    let greys = cut_all(&pyramid, &mesh);
    let mut verdicts: Vec<Verdict> = greys.iter().map(|cell| network::judge(cell)).collect();
    if verdicts.iter().filter(|verdict| verdict.cage > 0.5).count() >= FEWEST_CAGED_CELLS {
        return Err(ScanError::Cages);
    }

    let inks: Vec<Option<Ink>> = greys.iter().map(|cell| Ink::of(cell)).collect();
    peers::overrule(&mut verdicts, &inks);
    peers::doubt_lone_writing(&mut verdicts);

    let cell_of = |(cell, &Verdict { digits, handwritten, .. }): (usize, &Verdict)| CellScan {
        chances: closer::chances(&pyramid, &Quad::of(&mesh, cell), inks[cell], digits),
        handwritten,
        has_second_colour: false,
    };
    let mut cells: Vec<CellScan> = verdicts.iter().enumerate().map(cell_of).collect();
    if colours::is_flat(&greys) {
        let filled: Vec<usize> = (0..81).filter(|&cell| cells[cell].digit() > 0).collect();
        let quads: Vec<Quad> = filled.iter().map(|&cell| Quad::of(&mesh, cell)).collect();
        for (cell, is_second) in filled.into_iter().zip(colours::are_second(picture, &quads)) {
            cells[cell].has_second_colour = is_second;
        }
    }
    let corners = [mesh[0][0], mesh[0][9], mesh[9][9], mesh[9][0]].map(|at| [at.x, at.y]);
    Ok(Scan { cells, corners, has_neighbour: found.has_neighbour })
}

/// The greys of the 81 cells as they lie in the picture, to train a network on. Each is a square of
/// `side` pixels that spans `extent` times its cell.
pub fn cut_cells(picture: &Picture, side: usize, extent: f32) -> Result<Vec<Vec<f32>>, ScanError> {
    let pyramid = Pyramid::new(picture);
    let mesh = find::find_grid(&pyramid)?.mesh;
    Ok((0..81).map(|cell| Quad::of(&mesh, cell).cut(&pyramid, side, extent)).collect())
}

fn cut_all(pyramid: &Pyramid, mesh: &Mesh) -> Vec<Vec<f32>> {
    (0..81).map(|cell| Quad::of(mesh, cell).cut(pyramid, network::SIDE, network::EXTENT)).collect()
}

/// How often the grid has been turned with the clock.
fn quarter_turns(cells: &[Vec<f32>]) -> usize {
    let ink = |greys: &[f32]| {
        let mut middle = network::middle(greys);
        let ground = network::median(&mut middle);
        // Differences between neighbours are large for a digit, and small for a shadow.
        let steps =
            network::middle(greys).windows(2).map(|pair| (pair[0] - pair[1]).powi(2)).sum::<f32>();
        steps.sqrt() / (ground + 60.0)
    };
    let mut by_ink: Vec<(f32, &Vec<f32>)> = cells.iter().map(|greys| (ink(greys), greys)).collect();
    by_ink.sort_by(|a, b| b.0.total_cmp(&a.0));
    // Without digits to say otherwise, a picture is upright.
    let mut votes = [1.0, 0.0, 0.0, 0.0];
    let weakest = 0.3 * by_ink[0].0;
    for (_, greys) in by_ink.into_iter().take(CELLS_THAT_VOTE).filter(|&(ink, _)| ink > weakest) {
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

fn likeliest(chances: &[f32]) -> usize {
    (0..chances.len()).max_by(|&a, &b| chances[a].total_cmp(&chances[b])).unwrap_or(0)
}
