//! The expert's trading: a search of all small trades, each weighed by how likely it is to be taken.

use super::appraisal::{Appraisal, Swap};
use super::market::Market;
use super::offers::Proposal;
use crate::bot::best::best;
use crate::bot::judging::evaluator::Evaluator;
use crate::bot::knowing::hands::may_hold;
use crate::bot::skill::Skill;
use crate::game::{Offer, SeatSet, State};

/// How many of the trades that look best get a plan of their own, and of how many goals.
const PLANNED: usize = 8;
const PLAN_DEPTH: u8 = 2;
/// How likely a rival who has yet to answer an offer is to take it.
const RIVAL_TAKES: f32 = 0.3;

/// To ask for more than one card over what it gives would only annoy people.
fn is_decent(swap: Swap) -> bool {
    !swap.give.shares_a_kind(swap.get) && swap.excess().abs() <= 1
}

impl Appraisal<'_> {
    /// It cannot tell a rival's level, and hopes for one who does not haggle.
    fn market(&self, rivals: SeatSet) -> Market<'_> {
        Market::new(self, rivals, Skill { bargains: false, ..self.evaluator.skill })
    }

    /// The offers that promise most, by what each adds to the turn's best plan.
    pub(super) fn bargains(&self, rivals: SeatSet) -> Vec<Proposal> {
        let (state, own, lots) = (&self.knowledge.state, self.own(), self.small_lots());
        let (market, mut found) = (self.market(rivals), vec![]);
        for &give in lots.iter().filter(|&&give| own.hand.covers(give)) {
            for swap in lots.iter().map(|&get| Swap { give, get }).filter(|&swap| is_decent(swap)) {
                if self.is_worth_asking(swap) && own.gain(swap) > 0.0 {
                    found.extend(Some((swap, market.demand(swap))).filter(|(_, demand)| demand.chance > 0.0));
                }
            }
        }
        let (mut proposals, mut untraded) = (vec![], None);
        for _ in 0..PLANNED {
            let promises = found.iter().map(|(_, demand)| demand.chance * demand.profit);
            let Some(index) = best(promises.enumerate()) else { break };
            let (swap, demand) = found.swap_remove(index);
            let gain =
                self.turn_value(&self.after(swap)) - *untraded.get_or_insert_with(|| self.turn_value(state));
            let profit = demand.profit + gain - own.gain(swap);
            proposals.extend((profit > 0.0).then_some(Proposal {
                swap,
                to: demand.to,
                worth: demand.chance * profit,
            }));
        }
        proposals
    }

    fn turn_value(&self, state: &State) -> f32 {
        let skill = Skill { watches_rivals: false, learned: 0.0, ..self.evaluator.skill };
        let quick = Evaluator { skill, ..*self.evaluator };
        quick.plans(state, PLAN_DEPTH, &|| false).first().map_or(0.0, |plan| plan.value)
    }

    /// Another price for the cards that an offer wants, if that promises more than `as_offered`.
    pub(super) fn higher_price(&self, offer: &Offer, as_offered: f32) -> Option<Swap> {
        let past = self.knowledge.offers_this_turn.iter();
        // Someone who asks for the same cards again is holding firm.
        let is_firm = past.filter(|past| (past.from, past.get) == (offer.from, offer.get)).count() > 1;
        if is_firm && as_offered > 0.0 || !offer.accepted.is_empty() {
            return None;
        }
        let market = self.market(SeatSet::only(offer.from));
        let seat = self.evaluator.seat;
        let sellers = offer
            .unanswered()
            .without(seat)
            .filter(|rival| may_hold(self.position(), seat, rival, offer.get));
        let unsold = (1.0 - RIVAL_TAKES).powi(sellers.iter().count() as i32);
        let swaps = self.small_lots().into_iter().map(|get| Swap { give: offer.get, get });
        let prices = swaps.filter(|&swap| is_decent(swap) && swap.get != offer.give).filter_map(|swap| {
            let demand = market.demand(swap);
            let promise = unsold * demand.chance * demand.profit;
            (promise > as_offered).then_some((swap, promise))
        });
        best(prices)
    }
}
