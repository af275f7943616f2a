//! Reads a Sudoku from the pixels of a photo or a screenshot.
//!
//! One network finds the grids, and another says what each cell shows: its digit, its pencil marks,
//! and the walls, cages and other marks on it. Neither knows any rule. The crate `ninefold` decodes
//! files, makes a puzzle of these chances, and lets its solver settle what is unsure.
//!
//! ```
//! use ninefold_scan::{Picture, ScanError, scan};
//!
//! let white = vec![255; 300 * 200 * 3];
//! let picture = Picture::new(&white, 300, 200).ok_or("the sizes do not match")?;
//! assert_eq!(scan(&picture).err(), Some(ScanError::NoGrid));
//! # Ok::<(), &str>(())
//! ```

mod cell;
mod conference;
mod finder;
mod layer;
mod maps;
mod mesh;
mod order;
mod picture;
mod point;
mod pyramid;
mod reader;

pub use cell::{CellScan, Sides};
pub use picture::Picture;

use mesh::Mesh;
use pyramid::Pyramid;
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
    /// Where the corners of its cells are in the picture, as x and y, in reading order.
    pub mesh: Vec<[f32; 2]>,
}

impl Scan {
    /// The grid's own corners, with the clock from its top left.
    pub fn corners(&self) -> [[f32; 2]; 4] {
        let last = self.mesh.len() - 1;
        [0, self.side, last, last - self.side].map(|index| self.mesh[index])
    }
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
    let pyramid = Pyramid::new(picture).ok_or(ScanError::NoGrid)?;
    let found = finder::find_grids(&pyramid)?;
    let grids = found.meshes.into_iter().map(|mesh| read_upright(&pyramid, mesh)).collect();
    Ok(Page { grids: order::for_reading(grids), unread: found.unread })
}

/// Reads a grid as it lies, and again if its digits say that it is turned or mirrored.
fn read_upright(pyramid: &Pyramid, mesh: Mesh) -> Scan {
    let mut best = (reader::read(pyramid, &mesh), mesh);
    // A pose is judged best from one that is nearly right, so a second turn may be needed.
    for _ in 0..2 {
        let (verdict, mesh) = &best;
        if verdict.pose() == 0 {
            break;
        }
        let other = mesh.set_right(verdict.pose());
        let of_other = reader::read(pyramid, &other);
        if of_other.poses[0] <= verdict.poses[0] {
            break;
        }
        best = (of_other, other);
    }
    let (verdict, mesh) = best;
    let corners = mesh.corners.iter().map(|corner| [corner.x, corner.y]).collect();
    Scan { side: mesh.side, cells: verdict.cells, mesh: corners }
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
