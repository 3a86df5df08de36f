//! How the bank can turn spare cards into a price.

use crate::board::{Hand, Resource};
use crate::game::{Action, Player, Seat, State};
use crate::tally::Kind;

/// How many cards the bank would give for these.
#[inline]
pub(crate) fn bank_credit(spare: Hand, rates: [u8; 5]) -> u8 {
    if (spare + Hand::new([1; 5])).saturating_sub(Hand::new(rates)).is_empty() {
        return 0;
    }
    let credit = |&kind: &Resource| match (spare.get(kind), rates[kind.index()]) {
        (count, rate) if count < rate => 0,
        (count, rate) => count / rate,
    };
    Resource::ALL.iter().map(credit).sum()
}

/// Whether the seat can pay now, with the bank's help if need be.
#[inline(always)]
pub(crate) fn can_raise(state: &State, seat: Seat, cost: Hand) -> bool {
    let player = state.player(seat);
    let missing = cost.saturating_sub(player.hand);
    missing.is_empty()
        || (bank_credit(player.hand.saturating_sub(cost), player.rates) >= missing.total()
            && state.bank.covers(missing))
}

/// The next bank trade on the way to `cost`.
#[inline]
pub(crate) fn trade_towards(state: &State, seat: Seat, cost: Hand) -> Option<Action> {
    let player = state.player(seat);
    next_trade(player.hand, player.rates, cost).map(|(give, get)| Action::TradeBank { give, get })
}

/// What is left after those trades and the payment, for a player who [`can_raise`] the cost.
#[inline]
pub(crate) fn hand_after_paying(player: &Player, cost: Hand) -> Hand {
    let mut hand = player.hand;
    while let Some((give, get)) = next_trade(hand, player.rates, cost) {
        hand = hand - Hand::of(give, player.rates[give.index()]) + Hand::one(get);
    }
    hand - cost
}

/// What is cheapest to give, and what is missing.
#[inline]
fn next_trade(hand: Hand, rates: [u8; 5], cost: Hand) -> Option<(Resource, Resource)> {
    let get = cost.saturating_sub(hand).kinds().next()?;
    let (spare, rate) = (hand.saturating_sub(cost), |kind: Resource| rates[kind.index()]);
    let give = (spare.kinds().filter(|&kind| spare.get(kind) >= rate(kind)))
        .max_by_key(|&kind| i16::from(spare.get(kind)) - 3 * i16::from(rate(kind)))?;
    Some((give, get))
}
