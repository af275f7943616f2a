//! Reads the digits of a 9×9 Sudoku from the pixels of a photo or a screenshot.
//!
//! It notices the marks of variants, but knows nothing of the rules. The crate `ninefold` decodes files, and lets its solver settle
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
mod flat;
mod ink;
mod layer;
mod marks;
mod network;
mod order;
mod peers;
mod picture;
mod plane;
mod point;
mod upright;

pub use marks::{Diagonal, Mark, Sighting};
pub use picture::Picture;

use cut::{Quad, cut_all};
use find::Mesh;
use flat::FlatGrid;
use ink::Ink;
use marks::Spotter;
use network::Verdict;
use picture::Pyramid;
use std::fmt;

/// What a picture shows.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Page {
    /// The 9×9 grids, in reading order. There is at least one.
    pub grids: Vec<Scan>,
    /// How many other grids it has, which are cut off, faint or of another size.
    pub unread: usize,
}

/// What one grid shows.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scan {
    /// All 81, in reading order once the grid is upright.
    pub cells: Vec<CellScan>,
    /// The grid's corners in the picture as x and y, with the clock from its top left.
    pub corners: [[f32; 2]; 4],
    /// What it has beside a classic grid's lines and digits.
    pub marks: Vec<Sighting>,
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
    /// Whether its ink has the place, the size and the strength of the grid's printed digits.
    pub has_ink_of_a_digit: bool,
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
    /// Several grids overlap, as in a samurai.
    Overlapping,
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
            Self::Overlapping => f.write_str("the grids in the picture overlap"),
        }
    }
}

impl std::error::Error for ScanError {}

/// Finds the grids, whichever way up they are, and reads their cells.
pub fn scan(picture: &Picture) -> Result<Page, ScanError> {
    let pyramid = Pyramid::new(picture).ok_or(ScanError::NoGrid)?;
    let found = find::find_grids(&pyramid)?;
    let grids = found.meshes.iter().map(|mesh| scan_grid(picture, &pyramid, mesh)).collect();
    Ok(Page { grids: order::for_reading(grids), unread: found.unread })
}

fn scan_grid(picture: &Picture, pyramid: &Pyramid, mesh: &Mesh) -> Scan {
    let mesh = upright::set_right(pyramid, mesh);
    let mut greys = cut_all(pyramid, &mesh);
    let spotter = Spotter::new(FlatGrid::new(pyramid, &mesh), &greys);
    spotter.diagonals.iter().for_each(|diagonal| diagonal.rub_out(&mut greys));

    let mut verdicts: Vec<Verdict> = greys.iter().map(|cell| network::judge(cell)).collect();
    let inks: Vec<Option<Ink>> = greys.iter().map(|cell| Ink::of(cell)).collect();
    peers::overrule(&mut verdicts, &inks);
    peers::doubt_lone_writing(&mut verdicts);
    let has_ink_of_a_digit = peers::have_ink_of_a_digit(&verdicts, &inks);

    let cell_of = |(cell, &Verdict { digits, handwritten, .. }): (usize, &Verdict)| {
        // A closer look is cut from the picture, which still has its diagonals.
        let is_crossed = spotter.diagonals.iter().any(|diagonal| diagonal.cells().contains(&cell));
        let chances = match is_crossed {
            true => digits,
            false => closer::chances(pyramid, &Quad::of(&mesh, cell), inks[cell], digits),
        };
        CellScan {
            chances,
            handwritten,
            has_second_colour: false,
            has_ink_of_a_digit: has_ink_of_a_digit[cell],
        }
    };
    let mut cells: Vec<CellScan> = verdicts.iter().enumerate().map(cell_of).collect();
    if colours::is_flat(&greys) {
        let filled: Vec<usize> = (0..81).filter(|&cell| cells[cell].digit() > 0).collect();
        let quads: Vec<Quad> = filled.iter().map(|&cell| Quad::of(&mesh, cell)).collect();
        for (cell, is_second) in filled.into_iter().zip(colours::are_second(picture, &quads)) {
            cells[cell].has_second_colour = is_second;
        }
    }
    let marks = spotter.sightings(&verdicts);
    let corners = [mesh[0][0], mesh[0][9], mesh[9][9], mesh[9][0]].map(|at| [at.x, at.y]);
    Scan { cells, corners, marks }
}

/// The greys of the 81 cells of the largest grid as they lie in the picture, to train a network on.
/// Each is a square of `side` pixels that spans `extent` times its cell.
pub fn cut_cells(picture: &Picture, side: usize, extent: f32) -> Result<Vec<Vec<f32>>, ScanError> {
    let pyramid = Pyramid::new(picture).ok_or(ScanError::NoGrid)?;
    let mesh = find::find_grids(&pyramid)?.meshes[0];
    Ok((0..81).map(|cell| Quad::of(&mesh, cell).cut(&pyramid, side, extent)).collect())
}

fn likeliest(chances: &[f32]) -> usize {
    (0..chances.len()).max_by(|&a, &b| chances[a].total_cmp(&chances[b])).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_of_any_proportions_may_have_no_grid() {
        // Beyond 2^24, a float cannot hold the place of the last pixel.
        let shapes =
            [[1, 1], [(1 << 24) + 4, 1], [90_000_000, 1], [200_000, 27], [1376, 27], [27, 27]];
        for [long, short] in shapes {
            // Stripes would make a lattice at some widths, so the greys are scattered.
            let scattered = |at: usize| (at.wrapping_mul(at).wrapping_mul(0x9e37_79b9) >> 16) as u8;
            let pixels: Vec<u8> = (0..long * short).map(scattered).collect();
            for [width, height] in [[long, short], [short, long]] {
                let picture = Picture::new(&pixels, width, height).unwrap();
                assert_eq!(scan(&picture), Err(ScanError::NoGrid), "{width}×{height}");
            }
        }
    }
}
