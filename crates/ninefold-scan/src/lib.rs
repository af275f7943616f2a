//! Reads a Sudoku from the pixels of a photo or a screenshot.
//!
//! It finds the grids, and says what each cell shows: its digit, its pencil marks, its walls and its
//! cage. It knows no rule. The crate `ninefold` decodes files, makes a puzzle of these chances, and
//! lets its solver settle what is unsure.
//!
//! ```
//! use ninefold_scan::{Picture, ScanError, scan};
//!
//! let white = vec![255; 300 * 200 * 3];
//! let picture = Picture::new(&white, 300, 200).ok_or("the sizes do not match")?;
//! assert_eq!(scan(&picture).err(), Some(ScanError::NoGrid));
//! # Ok::<(), &str>(())
//! ```

mod cages;
mod cell;
mod closer;
mod colours;
mod cut;
mod details;
mod entries;
mod find;
mod flat;
mod glances;
mod grid;
mod ink;
mod layer;
mod maps;
mod marks;
mod mesh;
mod network;
mod order;
mod peers;
mod picture;
mod plane;
mod point;
mod ripples;
mod strokes;
mod tints;
mod typeface;
mod upright;
mod walls;

pub use cell::{CellScan, Sides};
pub use marks::{Diagonal, Mark, Sighting};
pub use picture::Picture;

use cut::Quad;
use picture::Pyramid;
use std::fmt;
use std::ops::RangeInclusive;

/// How many rows a grid may have.
pub const SIDES: RangeInclusive<usize> = 4..=16;

/// What a picture shows.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Page {
    /// The grids, in reading order. There is at least one.
    pub grids: Vec<Scan>,
    /// How many other grids it has, which are cut off, faint or of another shape.
    pub unread: usize,
}

/// What one grid shows, once it is upright.
#[derive(Clone, Debug, PartialEq)]
pub struct Scan {
    /// Its rows, and as many columns.
    pub side: usize,
    /// In reading order.
    pub cells: Vec<CellScan>,
    /// Its corners in the picture as x and y, with the clock from its top left.
    pub corners: [[f32; 2]; 4],
    /// What it has beside digits, walls and cages.
    pub marks: Vec<Sighting>,
}

/// Why a picture gives no grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ScanError {
    /// No whole grid was found.
    NoGrid,
    /// The grid is not square, or its side is not among [`SIDES`].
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
            Self::NoGrid => f.write_str("no whole grid was found in the picture"),
            Self::OtherSize { rows, columns } => write!(f, "the grid is {rows}×{columns}"),
            Self::Overlapping => f.write_str("the grids in the picture overlap"),
        }
    }
}

impl std::error::Error for ScanError {}

/// Finds the grids, whichever way up they are, and reads their cells.
pub fn scan(picture: &Picture) -> Result<Page, ScanError> {
    let [width, height] = picture.size();
    let calmed = ripples::calmed(picture);
    let calmed = calmed.as_ref().and_then(|pixels| Picture::new(pixels, width, height));
    let picture = calmed.as_ref().unwrap_or(picture);
    let pyramid = Pyramid::new(picture).ok_or(ScanError::NoGrid)?;
    let found = match find::find_grids(&pyramid) {
        Err(ScanError::NoGrid) => Pyramid::of_brightest_channel(picture)
            .and_then(|other| find::find_grids(&other).ok())
            .ok_or(ScanError::NoGrid)?,
        found => found?,
    };
    let grids = found.meshes.iter().map(|mesh| grid::read(picture, &pyramid, mesh)).collect();
    Ok(Page { grids: order::for_reading(grids), unread: found.unread })
}

/// The greys of the cells of the largest grid as they lie in the picture, to train a network on.
/// Each is a square of `side` pixels that spans `extent` times its cell.
pub fn cut_cells(picture: &Picture, side: usize, extent: f32) -> Result<Vec<Vec<f32>>, ScanError> {
    let pyramid = Pyramid::new(picture).ok_or(ScanError::NoGrid)?;
    let mesh = find::find_grids(&pyramid)?.meshes.swap_remove(0);
    Ok((0..mesh.side * mesh.side)
        .map(|cell| Quad::of(&mesh, cell).cut(&pyramid, side, extent))
        .collect())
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
