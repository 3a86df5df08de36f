//! What resource cards are worth to their holder, and how the bank can turn them into a price.

use std::ops::RangeInclusive;

use super::evaluator::{Evaluation, Evaluator};
use crate::board::{Hand, Resource};
use crate::game::{Action, Seat, State};
use crate::tally::Kind;

/// Something to save up for.
#[derive(Clone, Copy, Default)]
pub struct Goal {
    pub cost: Hand,
    pub gain: f32,
}

impl Goal {
    pub fn is_short(&self, hand: Hand, by: RangeInclusive<u8>) -> bool {
        self.gain > 0.0 && by.contains(&self.cost.saturating_sub(hand).total())
    }
}

/// How many cards the bank would give for these.
#[inline]
pub fn bank_credit(spare: Hand, rates: [u8; 5]) -> u8 {
    let credit = |&kind: &Resource| match (spare.get(kind), rates[kind.index()]) {
        (count, rate) if count < rate => 0,
        (count, rate) => count / rate,
    };
    Resource::ALL.iter().map(credit).sum()
}

/// Whether the seat can pay now, with the bank's help if need be.
#[inline]
pub fn can_raise(state: &State, seat: Seat, cost: Hand) -> bool {
    let player = state.player(seat);
    let missing = cost.saturating_sub(player.hand);
    missing.is_empty()
        || (bank_credit(player.hand.saturating_sub(cost), player.rates) >= missing.total()
            && state.bank.covers(missing))
}

/// The next bank trade on the way to `cost`: what is cheapest to give for what is missing.
pub fn trade_towards(state: &State, seat: Seat, cost: Hand) -> Option<Action> {
    let player = state.player(seat);
    let get = cost.saturating_sub(player.hand).kinds().next()?;
    let (spare, rate) = (player.hand.saturating_sub(cost), |kind: Resource| player.rates[kind.index()]);
    let give = (spare.kinds().filter(|&kind| spare.get(kind) >= rate(kind)))
        .max_by_key(|&kind| i16::from(spare.get(kind)) - 3 * i16::from(rate(kind)))?;
    Some(Action::TradeBank { give, get })
}

impl Evaluator<'_> {
    /// The cards themselves, how near they bring the two best goals, and the risk of a 7.
    pub fn hand_worth(&self, evaluation: &Evaluation, hand: Hand) -> f32 {
        let (weights, economy) = (self.weights, &evaluation.economy);
        let cards = |&kind: &Resource| {
            let count = f32::from(hand.get(kind));
            economy.prices[kind.index()] * count / (1.0 + weights.glut * count)
        };
        let (mut best, mut second) = (0.0_f32, 0.0_f32);
        for goal in evaluation.goals.iter().filter(|goal| goal.gain > 0.0) {
            let missing = goal.cost.saturating_sub(hand);
            let mut effort = economy.effort(missing);
            let credit = bank_credit(hand.saturating_sub(goal.cost), economy.rates).min(missing.total());
            if credit > 0 {
                effort *= 1.0 - 0.8 * f32::from(credit) / f32::from(missing.total());
            }
            let worth = goal.gain / (1.0 + weights.effort * effort);
            (best, second) = (best.max(worth), second.max(best.min(worth)));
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
