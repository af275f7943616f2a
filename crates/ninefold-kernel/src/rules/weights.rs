//! Which cells have been in the constraints that failed. Those are the ones to split.

use super::program::Program;
use super::round::HANDICAP_OF_HALF;

#[derive(Clone)]
pub(super) struct Weights {
    weights: Vec<f32>,
    /// Raising what a failure is worth is the same as lowering every weight.
    increment: f32,
    pub handicaps: Vec<u16>,
}

impl Weights {
    pub fn new(cell_count: usize) -> Self {
        let handicaps = vec![handicap(1.0); cell_count];
        Self { weights: vec![1.0; cell_count], increment: 1.0, handicaps }
    }

    pub fn blame(&mut self, program: &Program, constraint: usize) {
        let mut size = 0;
        program.for_each_cell(constraint, |_| size += 1);
        let share = 1.0 / size as f32;
        program.for_each_cell(constraint, |cell| self.add(cell.into(), share));
    }

    fn add(&mut self, cell: usize, share: f32) {
        self.weights[cell] += share * self.increment;
        self.handicaps[cell] = handicap(self.weights[cell]);
    }

    pub fn decay(&mut self) {
        const GROWTH_PER_ROUND: f32 = 1.001;
        const RESCALE_ABOVE: f32 = 1e20;
        self.increment *= GROWTH_PER_ROUND;
        if self.increment > RESCALE_ABOVE {
            self.increment /= RESCALE_ABOVE;
            for (weight, own) in self.weights.iter_mut().zip(&mut self.handicaps) {
                *weight /= RESCALE_ABOVE;
                *own = handicap(*weight);
            }
        }
    }
}

/// The bits of a float are close to its logarithm, and are the same on every machine.
fn handicap(weight: f32) -> u16 {
    const BITS_OF_HALF: u32 = 1 << (f32::MANTISSA_DIGITS - 1);
    ((f32::INFINITY.to_bits() - weight.to_bits()) / (BITS_OF_HALF / HANDICAP_OF_HALF)) as u16
}
