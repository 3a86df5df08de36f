//! How the bank can turn spare cards into a price.

use crate::board::{Hand, Resource};
use crate::game::{Action, Seat, State};
use crate::tally::Kind;

/// How many cards the bank would give for these.
#[inline]
pub(crate) fn bank_credit(spare: Hand, rates: [u8; 5]) -> u8 {
    let credit = |&kind: &Resource| match (spare.get(kind), rates[kind.index()]) {
        (count, rate) if count < rate => 0,
        (count, rate) => count / rate,
    };
    Resource::ALL.iter().map(credit).sum()
}

/// Whether the seat can pay now, with the bank's help if need be.
#[inline]
pub(crate) fn can_raise(state: &State, seat: Seat, cost: Hand) -> bool {
    let player = state.player(seat);
    let missing = cost.saturating_sub(player.hand);
    missing.is_empty()
        || (bank_credit(player.hand.saturating_sub(cost), player.rates) >= missing.total()
            && state.bank.covers(missing))
}

/// The next bank trade on the way to `cost`: what is cheapest to give for what is missing.
pub(crate) fn trade_towards(state: &State, seat: Seat, cost: Hand) -> Option<Action> {
    let player = state.player(seat);
    let get = cost.saturating_sub(player.hand).kinds().next()?;
    let (spare, rate) = (player.hand.saturating_sub(cost), |kind: Resource| player.rates[kind.index()]);
    let give = (spare.kinds().filter(|&kind| spare.get(kind) >= rate(kind)))
        .max_by_key(|&kind| i16::from(spare.get(kind)) - 3 * i16::from(rate(kind)))?;
    Some(Action::TradeBank { give, get })
}
