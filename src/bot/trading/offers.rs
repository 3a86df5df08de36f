//! Offers between players: making, answering and countering them.

use super::appraisal::{TradePartner, is_about_to_win};
use crate::board::{Hand, Resource};
use crate::bot::best::best;
use crate::bot::judging::evaluator::{Evaluator, points_to_go};
use crate::bot::knowing::bank::bank_credit;
use crate::bot::knowing::hands::{exchange, may_hold};
use crate::bot::reason::ReasonCode;
use crate::bot::searching::sure_win::TRADE_EFFORT;
use crate::bot::skill::MAX_OFFERS_PER_TURN;
use crate::game::{Action, Offer, Phase, Position, SeatSet};
use crate::seat::Knowledge;
use crate::tally::Kind;

type Answer = (Action, ReasonCode);

/// A trade that the seat could offer, and how good that looks.
pub(crate) struct Swap {
    pub give: Hand,
    pub get: Hand,
    pub worth: f32,
}

fn one_or_two_cards() -> impl Iterator<Item = Hand> {
    Resource::ALL.iter().flat_map(|&first| {
        let seconds = Resource::ALL[first.index()..].iter().map(|&second| Hand::one(second));
        seconds.chain([Hand::EMPTY]).map(move |second| Hand::one(first) + second)
    })
}

impl Evaluator<'_> {
    /// Deals with the open offers that concern the seat, if any do.
    pub(crate) fn answer(&self, knowledge: &Knowledge) -> Option<Answer> {
        let position = Position::new(self.setup, &knowledge.state);
        let (offers, seat) = (&position.state.offers, self.seat);
        let own = offers.iter().find(|offer| offer.from == seat);
        if let Some(offer) = own {
            let safe =
                offer.accepted.iter().filter(|&with| self.is_safe(knowledge, with, offer.give, offer.get));
            if let Some(with) = best(safe.map(|with| (with, points_to_go(position, with)))) {
                return Some((Action::Confirm { offer: offer.id, with }, ReasonCode::GoodTrade));
            }
        }
        if let Some(offer) = offers.iter().find(|offer| offer.unanswered().contains(seat)) {
            return Some(self.reply(knowledge, offer));
        }
        let code = |offer: &Offer| {
            if offer.accepted.is_empty() { ReasonCode::NoTaker } else { ReasonCode::FeedsLeader }
        };
        own.map(|offer| (Action::Withdraw { offer: offer.id }, code(offer)))
    }

    pub(super) fn reply(&self, knowledge: &Knowledge, offer: &Offer) -> Answer {
        let (position, past) = (Position::new(self.setup, &knowledge.state), &knowledge.offers_this_turn);
        let (accept, decline) = (Action::Accept { offer: offer.id }, Action::Decline { offer: offer.id });
        let can_pay = position.player(self.seat).hand.covers(offer.get);
        let mut traded = *position.state;
        exchange(&mut traded, self.seat, offer.from, offer.get, offer.give);
        if can_pay && self.find_win(&traded, TRADE_EFFORT).is_some() {
            return (accept, ReasonCode::GoodTrade);
        }
        if is_about_to_win(position, offer.from) {
            return (decline, ReasonCode::FeedsLeader);
        }
        // One counter a turn, and none to a counter, so that haggling ends.
        let may_counter = offer.reply_to.is_none() && past.iter().all(|past| past.from != self.seat);
        let counter = |get| {
            let offer = Action::Offer { give: offer.get, get, to: None, reply_to: Some(offer.id) };
            (offer, ReasonCode::GoodTrade)
        };
        if self.skill.bargains
            && may_counter
            && let Some(price) = self.higher_price(knowledge, offer)
        {
            return counter(price);
        }
        let (own, other) = (self.trader(position, self.seat), self.trader(position, offer.from));
        // It opened the bargaining in order to build, so a counter has to serve as well.
        let is_haggling = offer.reply_to.is_some() && position.is_turn(self.seat, Phase::Main);
        if self.profit(&own, &other, offer.get, offer.give) > 0.0
            && (!is_haggling || self.would_spend(position.state, &traded))
        {
            return match self.is_safe(knowledge, offer.from, offer.get, offer.give) {
                true => (accept, ReasonCode::GoodTrade),
                false => (decline, ReasonCode::FeedsLeader),
            };
        }
        if !may_counter {
            return (decline, ReasonCode::BadTrade);
        }
        // It still gives what was asked, for another card or one more that the other is known to hold.
        let known = position.player(offer.from).seen;
        let terms = known.kinds().flat_map(|kind| [Hand::one(kind), offer.give + Hand::one(kind)]);
        let fair =
            terms.filter(|&get| known.covers(get) && !get.shares_a_kind(offer.get)).filter_map(|get| {
                let theirs = self.gain(&other, get, offer.get);
                (theirs > 0.0 && self.profit(&own, &other, offer.get, get) > 0.0).then_some((get, theirs))
            });
        let price = best(fair).filter(|&get| self.is_safe(knowledge, offer.from, offer.get, get));
        price.map_or((decline, ReasonCode::BadTrade), counter)
    }

    /// An offer for cards that the seat would spend at once, if someone might take it.
    pub(crate) fn propose(&self, knowledge: &Knowledge) -> Option<Action> {
        let position = Position::new(self.setup, &knowledge.state);
        let made = knowledge.offers_this_turn.iter().filter(|past| past.from == self.seat);
        let hand = position.player(self.seat).hand;
        // Nobody would take an offer from a seat that is about to win.
        if made.count() >= self.skill.offers.min(MAX_OFFERS_PER_TURN)
            || hand.total() < 2
            || is_about_to_win(position, self.seat)
        {
            return None;
        }
        let to: SeatSet = self.rivals(self.seat).filter(|&rival| !is_about_to_win(position, rival)).collect();
        let mut swaps =
            if self.skill.bargains { self.bargains(knowledge, to) } else { self.last_cards(knowledge, to) };
        while let Some(index) = best(swaps.iter().map(|swap| swap.worth).enumerate()) {
            let Swap { give, get, .. } = swaps.remove(index);
            let mut traded = *position.state;
            traded.player_mut(self.seat).hand = hand - give + get;
            if !self.would_spend(position.state, &traded) {
                continue;
            }
            let to = to.filter(|rival| {
                may_hold(position, self.seat, rival, get) && self.is_safe(knowledge, rival, give, get)
            });
            if !to.is_empty() {
                return Some(Action::Offer { give, get, to: Some(to), reply_to: None });
            }
        }
        None
    }

    /// The ways to ask for the one card that stands between the seat and a purchase.
    fn last_cards(&self, knowledge: &Knowledge, to: SeatSet) -> Vec<Swap> {
        let position = Position::new(self.setup, &knowledge.state);
        let own = self.trader(position, self.seat);
        let partners: Vec<TradePartner> = to.iter().map(|rival| self.trader(position, rival)).collect();
        let mut swaps = vec![];
        for purchase in own.evaluation.purchases.iter().filter(|purchase| purchase.is_short(own.hand, 1..=1))
        {
            let (get, spare) =
                (purchase.cost.saturating_sub(own.hand), own.hand.saturating_sub(purchase.cost));
            let gives = one_or_two_cards().filter(|&give| spare.covers(give));
            swaps.extend(gives.map(|give| Swap { give, get, worth: self.gain(&own, give, get) }));
        }
        swaps.retain(|&Swap { give, get, worth }| {
            worth > self.weights.trade_margin
                && self.is_worth_asking(knowledge, give, get)
                && partners.iter().any(|partner| self.profit(partner, &own, get, give) > 0.0)
        });
        swaps
    }

    /// Not if the bank would do as well, nor if as good an offer has been made in this turn.
    pub(crate) fn is_worth_asking(&self, knowledge: &Knowledge, give: Hand, get: Hand) -> bool {
        let mut made = knowledge.offers_this_turn.iter().filter(|past| past.from == self.seat);
        bank_credit(give, knowledge.state.player(self.seat).rates) < get.total()
            && !made.any(|past| get.covers(past.get) && past.give.covers(give))
    }
}
