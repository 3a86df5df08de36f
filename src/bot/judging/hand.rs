//! What resource cards are worth to their holder.

use std::ops::RangeInclusive;

use super::evaluator::{Evaluation, Evaluator};
use super::float::Bounded;
use crate::board::{Hand, Resource};
use crate::bot::knowing::bank::bank_credit;
use crate::tally::Kind;

/// Something to save up for.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Purchase {
    pub cost: Hand,
    pub gain: f32,
}

impl Purchase {
    pub(crate) fn is_short(&self, hand: Hand, by: RangeInclusive<u8>) -> bool {
        self.gain > 0.0 && by.contains(&self.cost.saturating_sub(hand).total())
    }
}

impl Evaluator<'_> {
    /// The cards themselves, how near they bring the two best purchases, and the risk of a 7.
    pub(crate) fn hand_worth(&self, evaluation: &Evaluation, hand: Hand) -> f32 {
        let (weights, economy) = (self.weights, &evaluation.economy);
        let cards = |&kind: &Resource| {
            let count = f32::from(hand.get(kind));
            economy.prices[kind.index()] * count / (1.0 + weights.glut * count)
        };
        let (mut best, mut second) = (0.0_f32, 0.0_f32);
        for purchase in evaluation.purchases.iter().filter(|purchase| purchase.gain > 0.0) {
            let missing = purchase.cost.saturating_sub(hand);
            let mut effort = economy.effort(missing);
            let credit = bank_credit(hand.saturating_sub(purchase.cost), economy.rates).min(missing.total());
            if credit > 0 {
                effort *= 1.0 - 0.8 * f32::from(credit) / f32::from(missing.total());
            }
            let worth = purchase.gain / (1.0 + weights.effort * effort);
            (best, second) = (best.at_least(worth), second.at_least(best.at_most(worth)));
        }
        let at_risk = if hand.total() > self.setup.rules.house_rules.hand_limit {
            f32::from(hand.total())
        } else {
            0.0
        };
        Resource::ALL.iter().map(cards).sum::<f32>() + weights.saving * best + weights.second_saving * second
            - weights.over_seven * at_risk
    }
}
