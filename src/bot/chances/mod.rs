//! Each seat's chance of winning: a softmax over weighted signs of how it stands.

mod fitted;
pub mod signs;

use fitted::FITTED;
use signs::{CIRCUMSTANCES, SIGNS, Signs, signs_in};

use super::sites::SiteTable;
use crate::game::{Position, Seat};
use crate::seat::Knowledge;

/// By seat, from what the knowledge holds. They sum to 1. An onlooker's knowledge will do.
pub fn win_chances(knowledge: &Knowledge) -> Vec<f64> {
    let position = Position::new(&knowledge.setup, &knowledge.state);
    chances_in(position, &SiteTable::new(position), knowledge.seat)
}

/// As `viewer` would put them, who sees no development cards but its own.
pub(super) fn chances_in(position: Position, site_table: &SiteTable, viewer: Option<Seat>) -> Vec<f64> {
    if let Some(outcome) = position.state.outcome() {
        let share = 1.0 / outcome.winners.iter().count() as f64;
        let chance = |seat| if outcome.winners.contains(seat) { share } else { 0.0 };
        return position.setup.seats().map(chance).collect();
    }
    let (seats, circumstances) = signs_in(position, site_table, viewer);
    let weight =
        |weights: &[f32; CIRCUMSTANCES]| weights.iter().zip(circumstances).map(|(a, b)| a * b).sum::<f32>();
    let strength =
        |signs: &Signs| signs.iter().zip(&FITTED).map(|(sign, weights)| sign * weight(weights)).sum::<f32>();
    softmax(seats.iter().map(|signs| strength(signs).into()).collect())
}

/// Shares of 1, each in proportion to the exponential of a strength.
pub fn softmax(mut strengths: Vec<f64>) -> Vec<f64> {
    let top = strengths.iter().copied().fold(f64::MIN, f64::max);
    strengths.iter_mut().for_each(|strength| *strength = (*strength - top).exp());
    let sum: f64 = strengths.iter().sum();
    strengths.iter_mut().for_each(|strength| *strength /= sum);
    strengths
}
