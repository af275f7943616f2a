//! Says where the 9×9 grid of each picture lies, for training: `mesh PICTURE…`.
//!
//! A line has x and y for each corner of each cell, a tab, and each cell's chance of being
//! handwritten. It is empty if there is no such grid.

use ninefold_scan::{Picture, Scan, scan};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for path in std::env::args().skip(1) {
        let image = image::open(&path)?.into_rgba8();
        let picture = Picture::new(&image, image.width() as usize, image.height() as usize);
        let page = scan(&picture.ok_or("the picture is empty")?);
        let grids = page.iter().flat_map(|page| &page.grids).filter(|grid| grid.side == 9);
        match grids.max_by(|a, b| diagonal_of(a).total_cmp(&diagonal_of(b))) {
            Some(grid) => {
                let written = grid.cells.iter().map(|cell| &cell.handwritten);
                println!("{}\t{}", words(grid.mesh.iter().flatten()), words(written));
            }
            None => println!(),
        }
    }
    Ok(())
}

fn diagonal_of(grid: &Scan) -> f32 {
    let [[left, top], _, [right, bottom], _] = grid.corners();
    (right - left).hypot(bottom - top)
}

fn words<'a>(numbers: impl Iterator<Item = &'a f32>) -> String {
    numbers.map(|number| format!("{number:.3}")).collect::<Vec<_>>().join(" ")
}
