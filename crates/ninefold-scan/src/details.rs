//! The network that reads cages, sums, walls, pencil marks, and the symbols of large grids.
//! `train/details.py` describes the same one.

use crate::cell::{CellScan, Sides};
use crate::layer::{Layer, Window};
use crate::maps::{Maps, chance, shares};
use crate::mesh::Mesh;
use crate::picture::ColourCopy;
use crate::point::Point;
use std::sync::LazyLock;

/// In pixels: a cell, what the network sees, and how much of that lies above the cell and to its
/// left, where its neighbours' outlines are.
pub(crate) const PITCH: usize = 50;
const SIDE: usize = 72;
const BEFORE: usize = 15;

static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::new(include_bytes!("weights/details.bin")));

/// A grid in colour, flattened so that every cell is a square.
pub(crate) struct Closeup {
    colours: Vec<[f32; 3]>,
    width: usize,
    side: usize,
}

impl Closeup {
    pub fn new(copy: &ColourCopy, mesh: &Mesh) -> Self {
        let width = (mesh.side - 1) * PITCH + SIDE;
        let place = |x: usize, y: usize| {
            let [across, down] =
                [x, y].map(|pixel| (pixel as f32 + 0.5 - BEFORE as f32) / PITCH as f32);
            mesh.at(Point::new(across, down))
        };
        let mut colours = Vec::with_capacity(width * width);
        for y in 0..width {
            colours.extend((0..width).map(|x| copy.blended(place(x, y))));
        }
        Self { colours, width, side: mesh.side }
    }

    /// Its digit is read less well than by the networks for digits, and always passes for a given.
    pub fn read(&self, cell: usize) -> CellScan {
        let [top, left] = [cell / self.side, cell % self.side].map(|line| line * PITCH);
        let rows = self.colours.chunks(self.width).skip(top).take(SIDE);
        let colours: Vec<[f32; 3]> =
            rows.flat_map(|row| &row[left..left + SIDE]).copied().collect();
        cell_of(&NETWORK.scores(&normalised(colours)))
    }
}

/// The scores come in the order of `train/pages/labels.py`.
fn cell_of(scores: &[f32]) -> CellScan {
    let symbols: [f32; 35] = shares(&scores[..35]);
    let mut flags = scores[57..].iter().copied().map(chance);
    let mut flag = || flags.next().unwrap_or(0.0);
    CellScan {
        empty: symbols[0],
        numbers: std::array::from_fn(|number| symbols[if number == 0 { 17 } else { number }]),
        letters: std::array::from_fn(|letter| symbols[18 + letter]),
        tens: shares(&scores[35..46]),
        units: shares(&scores[46..57]),
        caged: flag(),
        cage_border: Sides { left: flag(), above: flag() },
        wall: Sides { left: flag(), above: flag() },
        notes: std::array::from_fn(|_| flag()),
        ..CellScan::default()
    }
}

/// Each colour's difference from its mean, over the spread. Ink is positive, whether it is dark or
/// light: it is the rarer, and so lies further from the mean.
fn normalised(mut colours: Vec<[f32; 3]>) -> Maps {
    let count = colours.len() as f32;
    let ground =
        [0, 1, 2].map(|channel| colours.iter().map(|own| own[channel]).sum::<f32>() / count);
    let moment = |power: i32| {
        colours.iter().map(|own| (own[1] - ground[1]).powi(power)).sum::<f32>() / count
    };
    let scale = if moment(3) > 0.0 { 1.0 } else { -1.0 } / (moment(2).sqrt() + 4.0);
    for colour in &mut colours {
        colour.iter_mut().zip(ground).for_each(|(own, ground)| *own = (*own - ground) * scale);
    }
    Maps { side: SIDE, channels: 3, values: colours.into_flattened() }
}

struct Network {
    first: Layer<16>,
    second: Layer<32>,
    third: Layer<56>,
    fourth: Layer<56>,
    small: Layer<128>,
    thirds: Layer<64>,
    whole: Layer<96>,
    joined: Layer<192>,
    last: Layer<72>,
}

impl Network {
    fn new(mut file: &[u8]) -> Self {
        let file = &mut file;
        Self {
            first: Layer::take(file, 3, Window::new(4, 2, 1)),
            second: Layer::take(file, 16, Window::new(3, 2, 1)),
            third: Layer::take(file, 32, Window::new(3, 2, 1)),
            fourth: Layer::take(file, 56, Window::new(3, 1, 1)),
            small: Layer::take(file, 56, Window::PIXEL),
            thirds: Layer::take(file, 56, Window::new(3, 3, 0)),
            whole: Layer::take(file, 64, Window::new(3, 3, 0)),
            joined: Layer::take(file, 128 + 96, Window::PIXEL),
            last: Layer::take(file, 192, Window::PIXEL),
        }
    }

    fn scores(&self, colours: &Maps) -> Vec<f32> {
        let maps = self.first.apply(colours).rectified();
        let maps = self.second.apply(&maps).rectified();
        let maps = self.third.apply(&maps).rectified();
        let maps = self.fourth.apply(&maps).rectified();
        // A pencil mark or a sum is the same wherever in its cell it lies.
        let small = self.small.apply(&maps.without_first(2)).pooled(7);
        let whole = self.whole.apply(&self.thirds.apply(&maps).rectified()).rectified();
        let values = [small.values, whole.values].concat();
        let joined = self.joined.apply(&Maps { side: 1, channels: values.len(), values });
        self.last.apply(&joined.rectified()).values
    }
}
