//! The network that reads a grid once it lies flat. `train/networks.py` describes the same one.

use crate::cell::{CellScan, Sides};
use crate::conference::{Conference, WIDTH};
use crate::layer::{Layer, Window};
use crate::maps::{Maps, chance, share_out};
use crate::mesh::Mesh;
use crate::point::Point;
use crate::pyramid::Pyramid;
use std::sync::LazyLock;

/// The pixels along a cell. Half a cell of margin lies round the grid.
const PITCH: usize = 64;
const MARGIN: usize = PITCH / 2;
/// Four quarter turns with the clock, and the same after a mirror.
const POSES: usize = 8;

static READER: LazyLock<Reader> =
    LazyLock::new(|| Reader::new(include_bytes!("weights/reader.bin")));

pub(crate) struct Verdict {
    pub cells: Vec<CellScan>,
    /// The chance of each pose. The first is upright.
    pub poses: [f32; POSES],
}

impl Verdict {
    pub fn pose(&self) -> usize {
        (0..POSES).max_by(|&a, &b| self.poses[a].total_cmp(&self.poses[b])).unwrap_or(0)
    }
}

pub(crate) fn read(pyramid: &Pyramid, mesh: &Mesh) -> Verdict {
    let length = mesh.side * PITCH + 2 * MARGIN;
    let in_cells = |pixel: usize| (pixel as f32 + 0.5 - MARGIN as f32) / PITCH as f32;
    let place = |x, y| mesh.at(Point::new(in_cells(x), in_cells(y)));
    let flat = pyramid.cut([length; 2], mesh.pitch() / PITCH as f32, place);
    let scores = READER.scores(&normalised(flat));

    let mut verdict = Verdict { cells: Vec::new(), poses: [0.0; POSES] };
    for scores in scores.pixels() {
        let (cell, poses) = cell_of(scores);
        verdict.cells.push(cell);
        for (mean, own) in verdict.poses.iter_mut().zip(poses) {
            *mean += own / mesh.side.pow(2) as f32;
        }
    }
    verdict
}

/// The scores come in the order of `train/labels.py`.
fn cell_of(mut scores: &[f32]) -> (CellScan, [f32; POSES]) {
    fn one_of<const COUNT: usize>(scores: &mut &[f32]) -> [f32; COUNT] {
        let mut chances = std::array::from_fn(|index| scores[index]);
        *scores = &scores[COUNT..];
        share_out(&mut chances);
        chances
    }
    let symbols: [f32; 35] = one_of(&mut scores);
    let [tens, units] = [one_of(&mut scores), one_of(&mut scores)];
    let poses = one_of(&mut scores);
    let mut flags = scores.iter().copied().map(chance);
    let mut flag = || flags.next().unwrap_or(0.0);
    let cell = CellScan {
        empty: symbols[0],
        numbers: std::array::from_fn(|number| symbols[if number == 0 { 17 } else { number }]),
        letters: std::array::from_fn(|letter| symbols[18 + letter]),
        tens,
        units,
        of_player: flag(),
        handwritten: flag(),
        caged: flag(),
        cage_border: Sides { left: flag(), above: flag() },
        wall: Sides { left: flag(), above: flag() },
        falling: flag(),
        rising: flag(),
        shaded: flag(),
        line: flag(),
        sign: flag(),
        outside_clue: flag(),
        notes: std::array::from_fn(|_| flag()),
    };
    (cell, poses)
}

/// Each colour's difference from its mean in the cells, over the spread. Ink is positive, whether
/// it is dark or light.
fn normalised(mut flat: Maps) -> Maps {
    let cells = flat.cropped(MARGIN);
    let colours = cells.values.as_chunks::<3>().0;
    let ground = cells.mean_colour();
    let grey = |colour: &[f32; 3]| (0..3).map(|own| colour[own] - ground[own]).sum::<f32>() / 3.0;
    let greys: Vec<f32> = colours.iter().map(grey).collect();
    let spread = (greys.iter().map(|grey| grey * grey).sum::<f32>() / greys.len() as f32).sqrt();
    let sign = if has_light_ink(&greys, cells.width) { 1.0 } else { -1.0 };
    flat.rescale(ground, sign / (spread + 4.0));
    flat
}

/// Ink is the rarer part of a small square, and so lies furthest from its mean.
fn has_light_ink(greys: &[f32], width: usize) -> bool {
    const SIDE: usize = PITCH / 2;
    let mut skew = 0.0;
    for band in greys.chunks(SIDE * width) {
        for left in (0..width).step_by(SIDE) {
            let square = || band.chunks(width).flat_map(|row| &row[left..left + SIDE]);
            let mean = square().sum::<f32>() / (SIDE * SIDE) as f32;
            skew += square().map(|grey| (grey - mean).powi(3)).sum::<f32>();
        }
    }
    skew > 0.0
}

struct Reader {
    first: Layer<16>,
    second: Layer<32>,
    second_again: Layer<32>,
    third: Layer<64>,
    third_again: [Layer<64>; 2],
    small: Layer<96>,
    of_small: Layer<WIDTH>,
    fourth: Layer<80>,
    fifth: Layer<96>,
    of_whole: Layer<WIDTH>,
    conferences: [Conference; 2],
    last: Layer<96>,
}

impl Reader {
    fn new(mut file: &[u8]) -> Self {
        let file = &mut file;
        let [keeping, halving] = [Window::new(3, 1), Window::new(3, 2)];
        Self {
            first: Layer::take(file, 3, Window::new(4, 2)),
            second: Layer::take(file, 16, halving),
            second_again: Layer::take(file, 32, keeping),
            third: Layer::take(file, 32, halving),
            third_again: std::array::from_fn(|_| Layer::take(file, 64, keeping)),
            small: Layer::take(file, 64, Window::PIXEL),
            of_small: Layer::take(file, 96, Window::PIXEL),
            fourth: Layer::take(file, 64, halving),
            fifth: Layer::take(file, 80, halving),
            of_whole: Layer::take(file, 96, Window::new(2, 2)),
            conferences: std::array::from_fn(|_| Conference::take(file)),
            last: Layer::take(file, WIDTH, Window::PIXEL),
        }
    }

    /// One pixel of the result is one cell.
    fn scores(&self, flat: &Maps) -> Maps {
        let maps = self.first.apply(flat).rectified();
        let maps = self.second.apply(&maps).rectified();
        let maps = self.second_again.apply(&maps).plus(&maps).rectified();
        let mut maps = self.third.apply(&maps).rectified();
        for layer in &self.third_again {
            maps = layer.apply(&maps).plus(&maps).rectified();
        }
        // A pencil mark or a sum is the same wherever in its cell it lies.
        let small = self.small.apply(&maps.cropped(MARGIN / 8)).pooled(PITCH / 8);
        let maps = self.fourth.apply(&maps).rectified();
        let maps = self.fifth.apply(&maps).rectified();
        let whole = self.of_whole.apply(&maps.cropped(MARGIN / 32));
        let mut cells = whole.plus(&self.of_small.apply(&small)).rectified();
        for conference in &self.conferences {
            cells = conference.apply(cells);
        }
        self.last.apply(&cells)
    }
}
