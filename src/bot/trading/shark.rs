//! A player without manners, who knows how the bots think. The arena seats it to see what they can be milked for.
//!
//! It sells a resource and takes it back by Monopoly, makes offer after offer however greedy, counters every
//! offer, and asks for terms as a person on the page does, to pick the best. It sees only what its seat sees.

use super::appraisal::{Appraisal, Swap};
use super::market::{Demand, Market};
use super::price::{Premiums, Price};
use super::terms::Terms;
use crate::board::{Hand, Resource};
use crate::bot::best::best;
use crate::bot::judging::evaluator::Evaluator;
use crate::bot::searching::sure_win::TRADE_EFFORT;
use crate::game::{Action, Offer, Seat, SeatSet};
use crate::seat::Knowledge;
use crate::tally::Kind;

/// As many as a bot hears from a person in a turn.
const MOST_OFFERS: usize = 8;
const MOST_COUNTERS: usize = 2;
/// A Monopoly is worth baiting if the table holds this many of a kind.
const LEAST_HAUL: u8 = 4;

pub(crate) enum Ploy {
    Move(Action),
    /// An offer of a bot's own terms, which it is bound to accept.
    Holding(Action),
}

/// A rival's terms, in answer to a question.
type Ask<'a> = &'a dyn Fn(Seat, Terms) -> Vec<Terms>;

impl Evaluator<'_> {
    /// What a shark does in place of this seat's own choice, if anything.
    pub(crate) fn ploy(&self, knowledge: &Knowledge, ask: Ask) -> Option<Ploy> {
        let appraisal = Appraisal::new(self, knowledge);
        let (position, made) = (appraisal.position(), appraisal.offers_made().count());
        position.require_trading().ok()?;
        if position.active() != self.seat {
            let offer = position.state.offers.iter().find(|offer| offer.unanswered().contains(self.seat))?;
            return appraisal.greedy_counter(offer).map(Ploy::Move);
        }
        if !position.state.offers.is_empty() || self.find_win(position.state, TRADE_EFFORT).is_some() {
            return None;
        }
        let bait = appraisal.bait();
        let trade = if made < MOST_OFFERS { appraisal.best_deal(bait, ask) } else { None };
        trade.or(bait.map(|resource| Ploy::Move(Action::PlayMonopoly { resource })))
    }
}

impl Appraisal<'_> {
    /// A shark takes nothing personally.
    fn cold_price(&self, rival: Seat) -> Price {
        let price = self.own_price(rival);
        price.with(Premiums { grudge: 0.0, takings: 0.0, ..price.premiums })
    }

    /// What it means to monopolize in this turn.
    fn bait(&self) -> Option<Resource> {
        let (position, seat) = (self.position(), self.evaluator.seat);
        let sold = self.knowledge.reputations[seat.index()].sold;
        let haul = |kind| position.setup.bank.get(kind) - position.state.bank.get(kind);
        let baits = Resource::ALL.iter().copied().filter(|&resource| {
            (sold + position.player(seat).hand).has(resource)
                && haul(resource) >= LEAST_HAUL + position.player(seat).hand.get(resource) / 2
                && position.check(seat, Action::PlayMonopoly { resource }).is_ok()
        });
        best(baits.map(|kind| (kind, f32::from(haul(kind) + sold.get(kind)))))
    }

    /// Of all offers and all the terms that the rivals name, the one that promises most.
    fn best_deal(&self, bait: Option<Resource>, ask: Ask) -> Option<Ploy> {
        let (own, rivals) = (self.own(), self.partners());
        // The bait comes back, and what it buys of its own kind would have come anyway.
        let lasting = |cards: Hand| bait.map_or(cards, |kind| cards - Hand::of(kind, cards.get(kind)));
        let profit = |rival, Swap { give, get }| {
            let swap = Swap { give: lasting(give), get: lasting(get) };
            self.cold_price(rival).profit(&own, &self.trader(rival), swap)
        };
        let mut deals = vec![];
        let market = Market::new(self, rivals, self.evaluator.skill);
        let lots = self.small_lots();
        for &give in lots.iter().filter(|&&give| own.hand.covers(give)) {
            for swap in lots.iter().filter(|get| !get.shares_a_kind(give)).map(|&get| Swap { give, get }) {
                if self.is_worth_asking(swap)
                    && own.gain(Swap { give: lasting(give), get: lasting(swap.get) }) > 0.0
                {
                    let chances =
                        market.chances(swap).map(|(rival, chance)| (rival, chance, profit(rival, swap)));
                    let Demand { to, chance, profit } =
                        Demand::of(chances.filter(|&(.., profit)| profit > 0.0));
                    // With so many tries, it can begin with the long shots.
                    deals.extend((chance > 0.0).then_some((swap, to, false, chance.powf(0.3) * profit)));
                }
            }
        }
        let cards = || self.evaluator.setup.one_of_each().kinds().map(Hand::one);
        let wanted = cards().map(|get| Terms { give: Hand::EMPTY, get });
        let spare =
            cards().filter(|&give| own.hand.covers(give)).map(|give| Terms { give, get: Hand::EMPTY });
        for (rival, question) in
            wanted.chain(spare).flat_map(|question| rivals.iter().map(move |rival| (rival, question)))
        {
            for Terms { give, get } in
                ask(rival, question).into_iter().filter(|terms| own.hand.covers(terms.give))
            {
                let (swap, to) = (Swap { give, get }, SeatSet::only(rival));
                deals.extend(Some((swap, to, true, profit(rival, swap))).filter(|deal| deal.3 > 0.0));
            }
        }
        tiny_sort::stable::sort_by(&mut deals, |one, other| other.3.total_cmp(&one.3));
        deals.into_iter().find_map(|(swap, to, is_promised, _)| {
            self.offer(swap, to).map(if is_promised { Ploy::Holding } else { Ploy::Move })
        })
    }

    /// The most that the maker of an offer might pay for any of the cards that it wants.
    fn greedy_counter(&self, offer: &Offer) -> Option<Action> {
        let (evaluator, own, lots) = (self.evaluator, self.own(), self.small_lots());
        let market = Market::new(self, SeatSet::only(offer.from), evaluator.skill);
        let gives = lots.iter().filter(|&&give| offer.get.covers(give) && own.hand.covers(give));
        let swaps = gives.flat_map(|&give| lots.iter().map(move |&get| Swap { give, get }));
        let limit = self.cold_price(offer.from);
        let as_offered =
            limit.profit(&own, &self.trader(offer.from), Swap { give: offer.get, get: offer.give });
        let counters = swaps.filter(|&swap| !swap.give.shares_a_kind(swap.get) && self.is_worth_asking(swap));
        let promises = counters
            .map(|swap| (swap, market.demand(swap)))
            .map(|(swap, demand)| (swap, demand.chance * demand.profit));
        let may_counter = offer.accepted.is_empty() && self.offers_made().count() < MOST_COUNTERS;
        let (Swap { give, get }, answer) =
            match best(promises.filter(|&(_, promise)| may_counter && promise > as_offered.max(0.0))) {
                Some(swap @ Swap { give, get }) => {
                    (swap, Action::Offer { give, get, to: None, reply_to: Some(offer.id) })
                }
                None if as_offered > 0.0 => {
                    (Swap { give: offer.get, get: offer.give }, Action::Accept { offer: offer.id })
                }
                None => return None,
            };
        evaluator.is_safe(self.knowledge, offer.from, give, get).then_some(answer)
    }
}
