//! Answering the offers that others make: accepting, declining and countering.

use super::appraisal::{Appraisal, Swap};
use crate::board::Hand;
use crate::bot::best::best;
use crate::bot::judging::evaluator::Evaluator;
use crate::bot::knowing::hands::exchange;
use crate::bot::reason::ReasonCode;
use crate::bot::searching::sure_win::TRADE_EFFORT;
use crate::game::{Action, Offer};
use crate::seat::Knowledge;

type Answer = (Action, ReasonCode);

impl Evaluator<'_> {
    /// Deals with the open offers that concern the seat, if any do.
    pub(crate) fn answer(&self, knowledge: &Knowledge) -> Option<Answer> {
        let (offers, seat) = (&knowledge.state.offers, self.seat);
        let own = offers.iter().find(|offer| offer.from == seat);
        if let Some(offer) = own {
            let appraisal = Appraisal::new(self, knowledge);
            let safe =
                offer.accepted.iter().filter(|&with| self.is_safe(knowledge, with, offer.give, offer.get));
            let aversion = |with| appraisal.chance(with) + knowledge.reputations[with.index()].grudge(seat);
            if let Some(with) = best(safe.map(|with| (with, -aversion(with)))) {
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
        let appraisal = Appraisal::new(self, knowledge);
        let (position, swap) = (appraisal.position(), Swap { give: offer.get, get: offer.give });
        let (accept, decline) = (Action::Accept { offer: offer.id }, Action::Decline { offer: offer.id });
        let can_pay = position.player(self.seat).hand.covers(swap.give);
        let mut traded = *position.state;
        exchange(&mut traded, self.seat, offer.from, swap.give, swap.get);
        if can_pay && self.find_win(&traded, TRADE_EFFORT).is_some() {
            return (accept, ReasonCode::GoodTrade);
        }
        if self.is_about_to_win(position, offer.from) {
            return (decline, ReasonCode::FeedsLeader);
        }
        if !can_pay {
            return (decline, ReasonCode::BadTrade);
        }
        let is_safe = |swap: &Swap| self.is_safe(knowledge, offer.from, swap.give, swap.get);
        let mut price = appraisal.own_price(offer.from);
        if self.skill.bargains && !offer.accepted.is_empty() {
            // The maker has its trade either way.
            price.envy = 0.0;
        }
        let (own, other) = (appraisal.own(), appraisal.trader(offer.from));
        // It opened the bargaining in order to build, so an answer has to serve as well.
        let is_haggling = position.active() == self.seat && appraisal.offers_made().next().is_some();
        let profit = price.profit(&own, &other, swap);
        let is_good = profit > 0.0
            && (!is_haggling
                || appraisal.is_near_own_offer(swap) && self.would_spend(position.state, &traded));
        // One counter a turn, and none to a counter, so that haggling ends.
        let counter = match offer.reply_to.is_none() && appraisal.offers_made().next().is_none() {
            true if self.skill.bargains => appraisal.higher_price(offer, if is_good { profit } else { 0.0 }),
            true if !is_good => appraisal.fair_price(offer),
            _ => None,
        };
        match counter.filter(is_safe) {
            Some(Swap { give, get }) => {
                (Action::Offer { give, get, to: None, reply_to: Some(offer.id) }, ReasonCode::GoodTrade)
            }
            None if !is_good => (decline, ReasonCode::BadTrade),
            None if is_safe(&swap) => (accept, ReasonCode::GoodTrade),
            None => (decline, ReasonCode::FeedsLeader),
        }
    }
}

impl Appraisal<'_> {
    /// Whether a counter is at most one card worse than what the seat last offered.
    fn is_near_own_offer(&self, swap: Swap) -> bool {
        let last = self.offers_made().last();
        last.is_none_or(|past| swap.excess() <= Swap { give: past.give, get: past.get }.excess() + 1)
    }

    /// It still gives what was asked, for another card or one more that the other is known to hold.
    fn fair_price(&self, offer: &Offer) -> Option<Swap> {
        let (own, other) = (self.own(), self.trader(offer.from));
        let price = self.own_price(offer.from);
        let known = self.position().player(offer.from).seen;
        let lots = known.kinds().flat_map(|kind| [Hand::one(kind), offer.give + Hand::one(kind)]);
        let fair = lots.filter(|&get| known.covers(get) && !get.shares_a_kind(offer.get)).filter_map(|get| {
            let swap = Swap { give: offer.get, get };
            let theirs = other.gain(swap.reversed());
            (theirs > 0.0 && price.profit(&own, &other, swap) > 0.0).then_some((swap, theirs))
        });
        best(fair)
    }
}
