//! What resource cards are worth to their holder.

use std::ops::RangeInclusive;

use super::economy::sum_over_kinds;
use super::evaluator::{Evaluation, Evaluator};
use super::float::Bounded;
use crate::board::Hand;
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
    /// The cards themselves, how near they bring the two best purchases and those on the side, and the risk of a 7.
    pub(crate) fn hand_worth(&self, evaluation: &Evaluation, hand: Hand) -> f32 {
        let (weights, economy) = (self.weights, &evaluation.economy);
        let cards = sum_over_kinds(hand, |kind, count| {
            economy.prices[kind.index()] * count / (1.0 + weights.glut * count)
        });
        let (mut best, mut second) = (0.0_f32, 0.0_f32);
        for purchase in evaluation.purchases.iter().filter(|purchase| purchase.gain > 0.0) {
            let worth = self.saved_worth(evaluation, purchase, hand);
            (best, second) = (best.at_least(worth), second.at_least(best.at_most(worth)));
        }
        for purchase in evaluation.side_purchases.iter().filter(|purchase| purchase.gain > 0.0) {
            best += self.saved_worth(evaluation, purchase, hand);
        }
        let at_risk = if hand.total() > evaluation.hand_limit { f32::from(hand.total()) } else { 0.0 };
        cards + weights.saving * best + weights.second_saving * second - weights.over_seven * at_risk
    }

    /// The purchase's gain, and less the longer the rest of its price takes to come by.
    #[inline(always)]
    fn saved_worth(&self, evaluation: &Evaluation, purchase: &Purchase, hand: Hand) -> f32 {
        let (economy, missing) = (&evaluation.economy, purchase.cost.saturating_sub(hand));
        // What is saved on the side is not for the bank.
        let needed = evaluation.side_purchases.iter().fold(purchase.cost, |needed, side| needed + side.cost);
        let mut effort = economy.effort(missing);
        let credit = bank_credit(hand.saturating_sub(needed), economy.rates).min(missing.total());
        if credit > 0 {
            effort *= 1.0 - 0.8 * f32::from(credit) / f32::from(missing.total());
        }
        purchase.gain / (1.0 + self.weights.effort * effort)
    }
}
