//! Cuts out the cells of pictures, for training: `cut_cells FOLDER PICTURE…`.
//!
//! Each picture in which a grid is found gets a file of 81 grey squares, named by its place in the list.

use ninefold_scan::{Picture, cut_cells};
use std::path::Path;

const SIDE: usize = 48;
/// More than the cell, so that training can shift and turn it.
const EXTENT: f32 = 1.3;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let folder = arguments.next().ok_or("usage: cut_cells FOLDER PICTURE…")?;
    for (index, path) in arguments.enumerate() {
        let image = image::open(&path)?.into_rgba8();
        let picture = Picture::new(&image, image.width() as usize, image.height() as usize);
        match cut_cells(&picture.ok_or("the picture is empty")?, SIDE, EXTENT) {
            Ok(cells) => {
                let greys: Vec<u8> = cells.concat().iter().map(|grey| grey.round() as u8).collect();
                std::fs::write(Path::new(&folder).join(index.to_string()), greys)?;
            }
            Err(error) => eprintln!("{path}: {error}"),
        }
    }
    Ok(())
}
