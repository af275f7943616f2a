//! The network that reads cages, sums, walls, pencil marks, and the symbols of large grids.
//! `train/details.py` describes the same one.

use crate::cell::{CellScan, Sides};
use crate::cut::Quad;
use crate::flat::most_of;
use crate::layer::{Layer, Window};
use crate::maps::{Maps, chance, shares};
use crate::mesh::Mesh;
use crate::picture::{Colour, ColourCopy};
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
    pub fn glance(&self, cell: usize) -> Glance {
        let scores = self.scores(cell, Look::PLAIN);
        Glance { cell: cell_of(&scores), scores }
    }

    /// Takes more looks at what a glance left unsure. The digit is read less well than by the
    /// networks for digits, and always passes for a given.
    pub fn look_again(&self, index: usize, Glance { mut cell, scores }: Glance) -> CellScan {
        let is_large = self.mesh.side > 9;
        let has_unsure_symbol = is_large && cell.empty.max(cell.chance_of_symbol()) < PLAIN;
        let has_unsure_marks =
            cell.empty > 0.5 && cell.notes.iter().any(|own| (0.03..0.97).contains(own));
        if has_unsure_symbol || has_unsure_marks {
            let CellScan { caged, cage_border, .. } = cell;
            cell = self.mean_of(index, &scores, &LOOKS_AT_A_CELL);
            // The colours of the whole grid may have settled its cage.
            if caged == 1.0 {
                (cell.caged, cell.cage_border) = (caged, cage_border);
            }
        }
        let chance_of_sum = most_of(cell.tens.into_iter()) * most_of(cell.units.into_iter());
        if cell.caged > 0.5 && chance_of_sum < PLAIN && cell.units[10] < 0.9 {
            let closer = self.mean_of(index, &scores, &LOOKS_AT_A_SUM);
            (cell.tens, cell.units) = (closer.tens, closer.units);
        }
        cell
    }

    /// By the mean of the scores of the plain look and of these.
    fn mean_of(&self, cell: usize, plain: &[f32], looks: &[Look]) -> CellScan {
        let mut sums = plain.to_vec();
        for &look in looks {
            sums.iter_mut().zip(self.scores(cell, look)).for_each(|(sum, own)| *sum += own);
        }
        sums.iter_mut().for_each(|sum| *sum /= (looks.len() + 1) as f32);
        cell_of(&sums)
    }

    fn scores(&self, cell: usize, Look { zoom, shift }: Look) -> Vec<f32> {
        let quad = Quad::of(self.mesh, cell);
        let in_cells: [f32; SIDE] = std::array::from_fn(|pixel| {
            (pixel as f32 + 0.5 - BEFORE as f32) / (zoom * PITCH as f32)
        });
        let mut colours = Vec::with_capacity(SIDE * SIDE);
        for down in in_cells {
            let [start, end] = [0.0, 1.0].map(|across| quad.at(across, down + shift.y));
            let places = in_cells.map(|across| start.towards(end, across + shift.x));
            colours.extend(self.copy.blended(places));
        }
        NETWORK.scores(&normalised(&colours))
    }
}

/// What the plain look at a cell shows.
pub(crate) struct Glance {
    pub cell: CellScan,
    scores: Vec<f32>,
}

impl Glance {
    /// For a cell that is known to have no sum, wall or pencil mark. Its digit is still to be read.
    pub fn of_no_details() -> Self {
        let none = std::array::from_fn(|digit| f32::from(digit == 10));
        Self {
            cell: CellScan { tens: none, units: none, ..CellScan::default() },
            scores: Vec::new(),
        }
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
fn normalised(colours: &[Colour]) -> Maps {
    let count = colours.len() as f32;
    let add =
        |sums: Colour, own: &Colour| std::array::from_fn(|channel| sums[channel] + own[channel]);
    let ground = colours.iter().fold(Colour::default(), add).map(|sum| sum / count);
    let (mut squares, mut cubes) = (0.0, 0.0);
    for green in colours.iter().map(|own| own[1] - ground[1]) {
        squares += green * green;
        cubes += green * green * green;
    }
    let scale = if cubes > 0.0 { 1.0 } else { -1.0 } / ((squares / count).sqrt() + 4.0);
    let scaled = |own: &Colour| [0, 1, 2].map(|channel| (own[channel] - ground[channel]) * scale);
    let values: Vec<[f32; 3]> = colours.iter().map(scaled).collect();
    Maps { side: SIDE, channels: 3, values: values.into_flattened() }
}

struct Network {
    first: Layer,
    second: Layer,
    third: Layer,
    fourth: Layer,
    small: Layer,
    thirds: Layer,
    whole: Layer,
    joined: Layer,
    last: Layer,
}

impl Network {
    fn new(mut file: &[u8]) -> Self {
        let file = &mut file;
        Self {
            first: Layer::take(file, [3, 16], Window::new(4, 2, 1)),
            second: Layer::take(file, [16, 32], Window::new(3, 2, 1)),
            third: Layer::take(file, [32, 56], Window::new(3, 2, 1)),
            fourth: Layer::take(file, [56, 56], Window::new(3, 1, 1)),
            small: Layer::take(file, [56, 128], Window::PIXEL),
            thirds: Layer::take(file, [56, 64], Window::new(3, 3, 0)),
            whole: Layer::take(file, [64, 96], Window::new(3, 3, 0)),
            joined: Layer::take(file, [128 + 96, 192], Window::PIXEL),
            last: Layer::take(file, [192, 72], Window::PIXEL),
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
