//! The network that reads cages, sums, walls, pencil marks, and the symbols of large grids.
//! `train/details.py` describes the same one.

use crate::cell::{CellScan, Sides};
use crate::cut::Quad;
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

/// How one look at a cell differs from the plain one.
#[derive(Clone, Copy)]
struct Look {
    /// It enlarges about the cell's top left corner, where a sum is.
    zoom: f32,
    /// In cells.
    shift: Point,
}

impl Look {
    const PLAIN: Self = Self::new(1.0, 0.0, 0.0);

    const fn new(zoom: f32, across: f32, down: f32) -> Self {
        Self { zoom, shift: Point::new(across, down) }
    }
}

/// Small sums have few pixels in a plain look, and a mesh is never quite right.
const LOOKS_AT_A_SUM: [Look; 4] = [
    Look::new(1.25, 0.0, 0.0),
    Look::new(1.5, 0.02, 0.02),
    Look::new(1.25, -0.03, -0.03),
    Look::new(1.0, 0.04, 0.04),
];
const LOOKS_AT_A_CELL: [Look; 2] = [Look::new(1.0, 0.04, -0.03), Look::new(1.0, -0.03, 0.04)];
/// What is seen with this chance needs no second look.
const PLAIN: f32 = 0.995;

/// The cells of one grid.
pub(crate) struct Cells<'a> {
    pub copy: &'a ColourCopy,
    pub mesh: &'a Mesh,
}

impl Cells<'_> {
    /// Its digit is read less well than by the networks for digits, and always passes for a given.
    pub fn glance(&self, cell: usize) -> CellScan {
        cell_of(&self.scores(cell, Look::PLAIN))
    }

    /// Takes more looks at what a glance left unsure.
    pub fn look_again(&self, index: usize, cell: &mut CellScan) {
        let best = |chances: &[f32]| chances.iter().copied().fold(0.0, f32::max);
        let is_large = self.mesh.side > 9;
        let has_unsure_symbol =
            is_large && cell.empty.max(best(&cell.numbers)).max(best(&cell.letters)) < PLAIN;
        let has_unsure_marks =
            cell.empty > 0.5 && cell.notes.iter().any(|own| (0.03..0.97).contains(own));
        if has_unsure_symbol || has_unsure_marks {
            *cell = self.mean_of(index, &LOOKS_AT_A_CELL);
        }
        if cell.caged > 0.5 && best(&cell.tens) * best(&cell.units) < PLAIN && cell.units[10] < 0.9
        {
            let closer = self.mean_of(index, &LOOKS_AT_A_SUM);
            (cell.tens, cell.units) = (closer.tens, closer.units);
        }
    }

    /// By the mean scores of the plain look and these.
    fn mean_of(&self, cell: usize, looks: &[Look]) -> CellScan {
        let mut sums = self.scores(cell, Look::PLAIN);
        for &look in looks {
            sums.iter_mut().zip(self.scores(cell, look)).for_each(|(sum, own)| *sum += own);
        }
        sums.iter_mut().for_each(|sum| *sum /= (looks.len() + 1) as f32);
        cell_of(&sums)
    }

    fn scores(&self, cell: usize, Look { zoom, shift }: Look) -> Vec<f32> {
        let quad = Quad::of(self.mesh, cell);
        let in_cells = |pixel: usize| (pixel as f32 + 0.5 - BEFORE as f32) / (zoom * PITCH as f32);
        let mut colours = Vec::with_capacity(SIDE * SIDE);
        for y in 0..SIDE {
            let [start, end] = [0.0, 1.0].map(|across| quad.at(across, in_cells(y) + shift.y));
            colours.extend(
                (0..SIDE).map(|x| self.copy.blended(start.towards(end, in_cells(x) + shift.x))),
            );
        }
        NETWORK.scores(&normalised(colours))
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
