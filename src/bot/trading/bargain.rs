//! The expert's trading: a search of all small trades, each weighed by how likely it is to be taken.

use super::appraisal::{TradePartner, small_lots};
use super::offers::Swap;
use crate::board::Hand;
use crate::bot::best::best;
use crate::bot::judging::evaluator::Evaluator;
use crate::bot::skill::Skill;
use crate::game::{MAX_SEATS, Offer, Position, Seat, SeatSet, State};
use crate::generator::Generator;
use crate::seat::Knowledge;

/// How many guesses at the others' hands say how likely a trade is to be taken.
const GUESSES: usize = 8;
/// How many of the trades that look best get a plan of their own, and of how many goals.
const PLANNED: usize = 8;
const PLAN_DEPTH: u8 = 2;

/// The rivals who might trade, under each guess at their hands.
struct Market {
    partners: Vec<(Seat, TradePartner)>,
    guesses: [[Hand; MAX_SEATS]; GUESSES],
}

impl Market {
    fn new(evaluator: &Evaluator, knowledge: &Knowledge, seats: SeatSet) -> Self {
        let (position, generator) =
            (Position::new(evaluator.setup, &knowledge.state), &mut Generator::seeded(0));
        Self {
            partners: seats.iter().map(|seat| (seat, evaluator.trader(position, seat))).collect(),
            guesses: std::array::from_fn(|_| knowledge.sample(generator).players.map(|player| player.hand)),
        }
    }

    /// The share of the guesses in which someone who judges as bots do would take the trade.
    fn demand(&mut self, evaluator: &Evaluator, own: &TradePartner, give: Hand, get: Hand) -> f32 {
        let is_taken = |hands: &&[Hand; MAX_SEATS]| {
            self.partners.iter_mut().any(|(seat, partner)| {
                partner.hand = hands[seat.index()];
                evaluator.profit(partner, own, get, give) > 0.0
            })
        };
        self.guesses.iter().filter(is_taken).count() as f32 / GUESSES as f32
    }
}

/// To ask for more than one card over what it gives would only annoy people.
fn is_decent(give: Hand, get: Hand) -> bool {
    !give.shares_a_kind(get) && get.total() <= give.total() + 1
}

impl Evaluator<'_> {
    /// The offers that promise most, by what each adds to the turn's best plan.
    pub(crate) fn bargains(&self, knowledge: &Knowledge, to: SeatSet) -> Vec<Swap> {
        let (state, margin) = (&knowledge.state, self.weights.trade_margin);
        let own = self.trader(Position::new(self.setup, state), self.seat);
        let (mut market, lots) = (Market::new(self, knowledge, to), small_lots());
        let mut found = vec![];
        for &give in lots.iter().filter(|&&give| own.hand.covers(give)) {
            for &get in lots.iter().filter(|&&get| is_decent(give, get) && give.total() <= get.total() + 1) {
                let gain = self.gain(&own, give, get);
                if gain > margin && self.is_worth_asking(knowledge, give, get) {
                    let demand = market.demand(self, &own, give, get);
                    found
                        .extend((demand > 0.0).then_some((Swap { give, get, worth: demand * gain }, demand)));
                }
            }
        }
        let (mut swaps, mut untraded) = (vec![], None);
        for _ in 0..PLANNED {
            let Some(index) = best(found.iter().map(|(swap, _)| swap.worth).enumerate()) else { break };
            let (Swap { give, get, .. }, demand) = found.swap_remove(index);
            let mut traded = *state;
            traded.player_mut(self.seat).hand = own.hand - give + get;
            let gain = self.turn_value(&traded) - *untraded.get_or_insert_with(|| self.turn_value(state));
            swaps.extend((gain > margin).then_some(Swap { give, get, worth: demand * (gain - margin) }));
        }
        swaps
    }

    fn turn_value(&self, state: &State) -> f32 {
        let quick = Evaluator { skill: Skill { watches_rivals: false, learned: 0.0, ..self.skill }, ..*self };
        quick.plans(state, PLAN_DEPTH, &|| false).first().map_or(0.0, |plan| plan.value)
    }

    /// What to ask instead for the cards that an offer wants, if that promises more than taking it.
    pub(crate) fn higher_price(&self, knowledge: &Knowledge, offer: &Offer) -> Option<Hand> {
        let own = self.trader(Position::new(self.setup, &knowledge.state), self.seat);
        let offers = knowledge.offers_this_turn.iter();
        // Someone who asks for the same cards again is holding firm.
        if offers.filter(|past| (past.from, past.get) == (offer.from, offer.get)).count() > 1 {
            return None;
        }
        let other = self.trader(Position::new(self.setup, &knowledge.state), offer.from);
        let mut market = Market::new(self, knowledge, SeatSet::only(offer.from));
        let as_offered = self.profit(&own, &other, offer.get, offer.give).max(0.0);
        let prices =
            small_lots().into_iter().filter(|&price| is_decent(offer.get, price)).filter_map(|price| {
                let profit = self.profit(&own, &other, offer.get, price);
                let promise =
                    (profit > as_offered).then(|| profit * market.demand(self, &own, offer.get, price))?;
                (promise > as_offered).then_some((price, promise))
            });
        best(prices).filter(|&price| self.is_safe(knowledge, offer.from, offer.get, price))
    }
}
