//! Each seat's chance of winning: a softmax over weighted features of how it stands.

pub(crate) mod features;
mod fitted;

use features::{CONTEXT, FEATURES, Features, features_in};
use fitted::FITTED;

use crate::bot::knowing::sites::SiteCache;
use crate::game::{Position, Seat};

/// As `viewer` would put them, who sees no development cards but its own.
pub(crate) fn chances_in(position: Position, site_cache: &SiteCache, viewer: Option<Seat>) -> Vec<f64> {
    if let Some(outcome) = position.state.outcome() {
        let share = 1.0 / outcome.winners.iter().count() as f64;
        let chance = |seat| if outcome.winners.contains(seat) { share } else { 0.0 };
        return position.setup.seats().map(chance).collect();
    }
    let (seats, context) = features_in(position, site_cache, viewer);
    let weight = |weights: &[f32; CONTEXT]| weights.iter().zip(context).map(|(a, b)| a * b).sum::<f32>();
    let strength = |features: &Features| {
        features.iter().zip(&FITTED).map(|(feature, weights)| feature * weight(weights)).sum::<f32>()
    };
    softmax(seats.iter().map(|features| strength(features).into()).collect())
}

/// Shares of 1, each in proportion to the exponential of a strength.
pub fn softmax(mut strengths: Vec<f64>) -> Vec<f64> {
    let top = strengths.iter().copied().fold(f64::MIN, f64::max);
    strengths.iter_mut().for_each(|strength| *strength = (*strength - top).exp());
    let sum: f64 = strengths.iter().sum();
    strengths.iter_mut().for_each(|strength| *strength /= sum);
    strengths
}
