//! The network that sees cells. `train/networks.py` describes the same one.

use super::spot::Spot;
use super::view::STRIDE;
use crate::layer::{Layer, Window};
use crate::maps::{Maps, chance};
use crate::point::Point;
use std::sync::LazyLock;

static FINDER: LazyLock<Finder> =
    LazyLock::new(|| Finder::new(include_bytes!("../weights/finder.bin")));

/// For each square of a view that seems to be in a cell: its own middle, and where it puts that cell.
pub(super) fn votes(mut view: Maps) -> Vec<(Point, Spot)> {
    let ground = view.mean_colour();
    view.rescale(ground, 1.0);
    let squares: f64 = view.values.iter().map(|&value| f64::from(value * value)).sum();
    let spread = (squares / view.values.len() as f64).sqrt() as f32;
    view.rescale([0.0; 3], (spread + 8.0).recip());

    let scores = FINDER.scores(&view);
    let in_pixels = |square: usize| (square as f32 + 0.5) * STRIDE as f32 - 0.5;
    let vote = |(index, own): (usize, &[f32])| {
        let square = Point::new(in_pixels(index % scores.width), in_pixels(index / scores.width));
        (square, spot_of(square, own))
    };
    scores.pixels().enumerate().filter(|(_, own)| own[0] > 0.0).map(vote).collect()
}

/// Any side of a cell could be its top. So the network does not give the ways across and down it,
/// but the sum and the product of their squares, as complex numbers.
fn spot_of(square: Point, scores: &[f32]) -> Spot {
    let size = 32.0 * scores[1].exp();
    let [to_middle, sum, product] = [2, 4, 6].map(|x| Point::new(scores[x], scores[x + 1]));
    let product = product * product.length().max(f32::EPSILON).recip();
    let difference = root(squared(sum) - product * 4.0);
    let [across, down] = [sum + difference, sum - difference].map(|own| root(own * 0.5) * size);
    Spot { middle: square + to_middle * size, across, down, weight: chance(scores[0]) }
}

fn squared(number: Point) -> Point {
    Point::new(number.x * number.x - number.y * number.y, 2.0 * number.x * number.y)
}

fn root(number: Point) -> Point {
    let [real, imaginary] = [number.x, -number.x].map(|x| (number.length() + x).max(0.0) / 2.0);
    Point::new(real.sqrt(), imaginary.sqrt().copysign(number.y))
}

struct Finder {
    first: Layer<16>,
    second: Layer<24>,
    third: Layer<48>,
    wide: [Layer<48>; 5],
    last: Layer<8>,
}

impl Finder {
    fn new(mut file: &[u8]) -> Self {
        let file = &mut file;
        Self {
            first: Layer::take(file, 3, Window::new(4, 2)),
            second: Layer::take(file, 16, Window::new(3, 2)),
            third: Layer::take(file, 24, Window::new(3, 2)),
            wide: [1, 2, 4, 8, 1].map(|step| Layer::take(file, 48, Window::dilated(3, step))),
            last: Layer::take(file, 48, Window::PIXEL),
        }
    }

    fn scores(&self, view: &Maps) -> Maps {
        let maps = self.first.apply(view).rectified();
        let maps = self.second.apply(&maps).rectified();
        let mut maps = self.third.apply(&maps).rectified();
        for layer in &self.wide {
            maps = layer.apply(&maps).plus(&maps).rectified();
        }
        self.last.apply(&maps)
    }
}
