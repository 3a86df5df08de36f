//! How the bank can turn spare cards into a price.

use crate::board::{Hand, Resource};
use crate::game::{Action, Position, Seat};
use crate::tally::Kind;

/// Of the cards, the kinds of which there are enough for a trade.
#[inline]
fn tradable(cards: Hand, rates: Hand) -> impl Iterator<Item = Resource> {
    cards.saturating_sub(rates.saturating_sub(Hand::new([1; Resource::EXTENDED.len()]))).kinds()
}

/// How many cards the bank would give for these.
#[inline]
pub(crate) fn bank_credit(spare: Hand, rates: Hand) -> u8 {
    tradable(spare, rates).map(|kind| spare.get(kind) / rates.get(kind)).sum()
}

/// Whether the seat can pay now, with the bank's help if need be.
#[inline(always)]
pub(crate) fn can_raise(position: Position, seat: Seat, cost: Hand) -> bool {
    let hand = position.player(seat).hand;
    let (missing, spare) = (cost.saturating_sub(hand), hand.saturating_sub(cost));
    // No rate is better than 2:1.
    missing.is_empty()
        || (spare.total() / 2 >= missing.total()
            && bank_credit(spare, position.rates(seat)) >= missing.total()
            && position.state.bank.covers(missing))
}

/// The next bank trade on the way to `cost`.
#[inline]
pub(crate) fn trade_towards(position: Position, seat: Seat, cost: Hand) -> Option<Action> {
    next_trade(position, seat, position.player(seat).hand, cost)
        .map(|(give, get)| Action::TradeBank { give, get })
}

/// What is left after those trades and the payment, for a seat that [`can_raise`] the cost.
#[inline]
pub(crate) fn hand_after_paying(position: Position, seat: Seat, cost: Hand) -> Hand {
    let mut hand = position.player(seat).hand;
    while let Some((give, get)) = next_trade(position, seat, hand, cost) {
        hand = hand - Hand::of(give, position.rates(seat).get(give)) + Hand::one(get);
    }
    hand - cost
}

/// What is cheapest to give, and what is missing. An expansion's kinds are dearer than the usual ones.
#[inline]
fn next_trade(position: Position, seat: Seat, hand: Hand, cost: Hand) -> Option<(Resource, Resource)> {
    let get = cost.saturating_sub(hand).kinds().next()?;
    let (spare, rates) = (hand.saturating_sub(cost), position.rates(seat));
    let give = tradable(spare, rates).max_by_key(|&kind| {
        let dearness = i16::from(rates.get(kind)) + i16::from(!spare.usual().has(kind));
        i16::from(spare.get(kind)) - 3 * dearness
    })?;
    Some((give, get))
}
