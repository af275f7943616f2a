//! The cells that the finder's votes agree on.

use super::view::STRIDE;
use crate::point::Point;

/// In cells: votes this near are for one cell, and no two cells lie nearer than the second.
const SAME_CELL: f32 = 0.22;
const NEXT_CELL: f32 = 0.7;
/// A cell needs this share of the votes that its area has.
const LEAST_WEIGHT: f32 = 0.2;

/// Where a cell seems to be.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub middle: Point,
    /// The ways from one side to the other.
    pub across: Point,
    pub down: Point,
    /// From 0 to 1: how clearly it was seen.
    pub weight: f32,
}

impl Spot {
    pub fn area(&self) -> f32 {
        self.across.cross(self.down).abs()
    }

    /// The point that lies this many cells from its middle.
    pub fn at(&self, across: f32, down: f32) -> Point {
        self.middle + self.across * across + self.down * down
    }

    /// How far a point lies from its middle, in cells along the way in which it lies furthest.
    pub fn distance_to(&self, point: Point) -> f32 {
        let way = point - self.middle;
        self.across.cross(way).abs().max(self.down.cross(way).abs()) / self.area()
    }

    /// The same cell with its sides named so that `across` is nearest to this way, and `down` lies
    /// further round with the clock.
    pub fn facing(self, way: Point) -> Self {
        let likeness = |own: Point| own.dot(way).abs() / own.length();
        let is_swapped = likeness(self.down) > likeness(self.across);
        let [across, down] =
            if is_swapped { [self.down, self.across] } else { [self.across, self.down] };
        let across = across * across.dot(way).signum();
        Self { across, down: down * across.cross(down).signum(), ..self }
    }

    /// Moves it towards another, by their weights.
    fn absorb(&mut self, other: Self) {
        let other = other.facing(self.across);
        self.weight += other.weight;
        let share = other.weight / self.weight;
        self.middle = self.middle.towards(other.middle, share);
        self.across = self.across.towards(other.across, share);
        self.down = self.down.towards(other.down, share);
    }
}

/// The cells that squares have voted for, the clearest first.
pub(super) fn elected(votes: Vec<(Point, Spot)>) -> Vec<Spot> {
    // A square near a side may be torn between two cells.
    let weighed = |(square, vote): (Point, Spot)| {
        let clarity = ((0.55 - vote.distance_to(square)) / 0.2).clamp(0.05, 1.0);
        Spot { weight: vote.weight * clarity, ..vote.facing(Point::new(1.0, 0.0)) }
    };
    let mut votes: Vec<Spot> = votes.into_iter().map(weighed).collect();
    votes.retain(|vote| vote.area() > 1.0);
    votes.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    let mut spots: Vec<Spot> = Vec::new();
    for vote in votes {
        match spots.iter_mut().find(|spot| spot.distance_to(vote.middle) < SAME_CELL) {
            Some(spot) => spot.absorb(vote),
            None => spots.push(vote),
        }
    }
    for spot in &mut spots {
        let full_vote = 0.7 * spot.area() / (STRIDE * STRIDE) as f32;
        spot.weight /= full_vote;
    }
    spots.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    let mut cells: Vec<Spot> = Vec::new();
    for spot in spots.into_iter().take_while(|spot| spot.weight >= LEAST_WEIGHT) {
        if cells.iter().all(|cell| cell.distance_to(spot.middle) >= NEXT_CELL) {
            cells.push(Spot { weight: spot.weight.min(1.0), ..spot });
        }
    }
    cells
}
