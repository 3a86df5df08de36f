//! Offers between players: making, answering and countering them.

use super::evaluator::{Evaluation, Evaluator, points_to_go};
use super::{ReasonCode, best};
use crate::board::{Hand, Resource};
use crate::game::{Action, Offer, Seat, SeatSet, Table};
use crate::seat::PastOffer;
use crate::tally::Kind;

/// Counters included.
pub const MAX_OFFERS_PER_TURN: usize = 2;
/// Nobody trades with a player this few points from winning.
const ABOUT_TO_WIN: f32 = 2.0;

type Answer = (Action, ReasonCode);

/// A seat as a trading partner. A rival's hand is the evaluator's guess.
struct TradePartner {
    hand: Hand,
    evaluation: Evaluation,
}

fn is_about_to_win(table: Table, seat: Seat) -> bool {
    points_to_go(table, seat) <= ABOUT_TO_WIN
}

fn one_or_two_cards() -> impl Iterator<Item = Hand> {
    Resource::ALL.iter().flat_map(|&first| {
        let seconds = Resource::ALL[first.index()..].iter().map(|&second| Hand::one(second));
        seconds.chain([Hand::EMPTY]).map(move |second| Hand::one(first) + second)
    })
}

impl Evaluator<'_> {
    /// Deals with the open offers that concern the seat, if any do.
    pub fn answer(&self, table: Table, past: &[PastOffer]) -> Option<Answer> {
        let (offers, seat) = (&table.state.offers, self.seat);
        let own = offers.iter().find(|offer| offer.from == seat);
        if let Some(offer) = own {
            let safe = offer.accepted.iter().filter(|&with| !is_about_to_win(table, with));
            if let Some(with) = best(safe.map(|with| (with, points_to_go(table, with)))) {
                return Some((Action::Confirm { offer: offer.id, with }, ReasonCode::GoodTrade));
            }
        }
        if let Some(offer) = offers.iter().find(|offer| offer.unanswered().contains(seat)) {
            return Some(self.reply(table, offer, past));
        }
        own.map(|offer| (Action::Withdraw { offer: offer.id }, ReasonCode::BadTrade))
    }

    fn reply(&self, table: Table, offer: &Offer, past: &[PastOffer]) -> Answer {
        let decline = Action::Decline { offer: offer.id };
        if is_about_to_win(table, offer.from) {
            return (decline, ReasonCode::FeedsLeader);
        }
        let (own, other) = (self.trader(table, self.seat), self.trader(table, offer.from));
        if self.profit(&own, &other, offer.get, offer.give) > 0.0 {
            return (Action::Accept { offer: offer.id }, ReasonCode::GoodTrade);
        }
        // One counter a turn, and none to a counter, so that haggling ends.
        if offer.reply_to.is_some() || past.iter().any(|past| past.from == self.seat) {
            return (decline, ReasonCode::BadTrade);
        }
        // It still gives what was asked, for another card or one more that the other is known to hold.
        let known = table.player(offer.from).seen;
        let terms = known.kinds().flat_map(|kind| [Hand::one(kind), offer.give + Hand::one(kind)]);
        let fair =
            terms.filter(|&get| known.covers(get) && !get.shares_a_kind(offer.get)).filter_map(|get| {
                let theirs = self.gain(&other, get, offer.get);
                (theirs > 0.0 && self.profit(&own, &other, offer.get, get) > 0.0).then_some((get, theirs))
            });
        match best(fair) {
            Some(get) => (
                Action::Offer { give: offer.get, get, to: None, reply_to: Some(offer.id) },
                ReasonCode::GoodTrade,
            ),
            None => (decline, ReasonCode::BadTrade),
        }
    }

    /// An offer for the one card that stands between the seat and a goal, if someone might take it.
    pub fn propose(&self, table: Table, past: &[PastOffer]) -> Option<Action> {
        let made = || past.iter().filter(|past| past.from == self.seat);
        let hand = table.player(self.seat).hand;
        if made().count() >= self.skill.offers.min(MAX_OFFERS_PER_TURN) || hand.total() < 2 {
            return None;
        }
        // Nobody would take it.
        if is_about_to_win(table, self.seat) {
            return None;
        }
        let own = self.trader(table, self.seat);
        let to: SeatSet = self.rivals(self.seat).filter(|&rival| !is_about_to_win(table, rival)).collect();
        let partners: Vec<TradePartner> = to.iter().map(|rival| self.trader(table, rival)).collect();
        let mut terms = vec![];
        for goal in own.evaluation.goals.iter().filter(|goal| goal.is_short(hand, 1..=1)) {
            let (missing, spare) = (goal.cost.saturating_sub(hand), hand.saturating_sub(goal.cost));
            terms.extend(one_or_two_cards().filter(|&give| spare.covers(give)).map(|give| (give, missing)));
        }
        let worth_asking = |&(give, get): &(Hand, Hand)| {
            let bank_would =
                give.kinds().any(|kind| give.get(kind) >= own.evaluation.economy.rates[kind.index()]);
            !bank_would
                && !made().any(|past| past.get == get && past.give.covers(give))
                && partners.iter().any(|partner| self.profit(partner, &own, get, give) > 0.0)
        };
        let gains = terms.into_iter().map(|(give, get)| ((give, get), self.gain(&own, give, get)));
        let (give, get) =
            best(gains.filter(|(terms, gain)| *gain > self.weights.trade_margin && worth_asking(terms)))?;
        Some(Action::Offer { give, get, to: Some(to), reply_to: None })
    }

    fn trader(&self, table: Table, seat: Seat) -> TradePartner {
        TradePartner { hand: table.player(seat).hand, evaluation: self.evaluate(table.state, seat) }
    }

    fn gain(&self, trader: &TradePartner, give: Hand, get: Hand) -> f32 {
        let worth = |hand| self.hand_worth(&trader.evaluation, hand);
        trader.hand.checked_sub(give).map_or(f32::MIN, |rest| worth(rest + get) - worth(trader.hand))
    }

    /// What `own` gains beyond a margin, once it has begrudged `other` its gain.
    fn profit(&self, own: &TradePartner, other: &TradePartner, give: Hand, get: Hand) -> f32 {
        if !own.hand.covers(give) {
            return f32::MIN;
        }
        let envy = if self.skill.hunts_leader { self.weights.trade_envy } else { 0.0 };
        self.gain(own, give, get) - envy * self.gain(other, get, give).max(0.0) - self.weights.trade_margin
    }
}
