//! Puzzles from photos and screenshots.
//!
//! With the feature `photos`, a [`Reader`](crate::format::Reader) takes a JPEG, PNG, WebP or GIF file,
//! and has a record with a [`Reading`] for each puzzle in it. With just `scan-files`, `Sheet::of_file`
//! takes those files, and with just `scan`, `Sheet::of_pixels` takes a picture that is decoded.

mod error;
mod reading;
#[cfg(feature = "scan")]
mod scanned;

pub use error::{Marks, PictureError};
pub use reading::{Content, Doubt, Reading};
#[cfg(feature = "scan-files")]
pub use scanned::read_file;
#[cfg(feature = "scan")]
pub use scanned::{Sheet, read_pixels};

/// No picture with more pixels is decoded.
pub const MAX_PIXELS: u64 = 100_000_000;
