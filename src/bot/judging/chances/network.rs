//! A small neural network from one seat's features to its strength. `hexshore fit` trains it.

use super::features::FEATURES;

/// The slope below 0, which keeps a silent unit learning.
pub const LEAK: f32 = 0.1;

/// A layer has a row of weights for each of its inputs. One feature is constant, so there are no biases.
#[derive(Clone, Debug, PartialEq)]
pub struct Network<const IN: usize = FEATURES, const FIRST: usize = 48, const SECOND: usize = 16> {
    pub first: [[f32; FIRST]; IN],
    pub second: [[f32; SECOND]; FIRST],
    pub last: [f32; SECOND],
}

/// What each layer made of some features.
pub struct Activations<const FIRST: usize, const SECOND: usize> {
    pub first: [f32; FIRST],
    pub second: [f32; SECOND],
    pub strength: f32,
}

#[inline]
fn layer<const IN: usize, const OUT: usize>(inputs: &[f32; IN], weights: &[[f32; OUT]; IN]) -> [f32; OUT] {
    let mut sums = [0.0; OUT];
    for (&input, row) in inputs.iter().zip(weights).filter(|&(&input, _)| input != 0.0) {
        sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += input * weight);
    }
    sums.map(|sum| if sum > 0.0 { sum } else { LEAK * sum })
}

impl<const IN: usize, const FIRST: usize, const SECOND: usize> Network<IN, FIRST, SECOND> {
    pub fn run(&self, features: &[f32; IN]) -> Activations<FIRST, SECOND> {
        let first = layer(features, &self.first);
        let second = layer(&first, &self.second);
        let strength = second.iter().zip(&self.last).map(|(unit, weight)| unit * weight).sum();
        Activations { first, second, strength }
    }

    /// By seat, from each one's features.
    pub fn chances(&self, seats: &[[f32; IN]]) -> Vec<f64> {
        softmax(seats.iter().map(|features| self.run(features).strength.into()).collect())
    }
}

/// Shares of 1, each in proportion to the exponential of a strength.
pub fn softmax(mut strengths: Vec<f64>) -> Vec<f64> {
    let top = strengths.iter().copied().fold(f64::MIN, f64::max);
    strengths.iter_mut().for_each(|strength| *strength = (*strength - top).exp());
    let sum: f64 = strengths.iter().sum();
    strengths.iter_mut().for_each(|strength| *strength /= sum);
    strengths
}
