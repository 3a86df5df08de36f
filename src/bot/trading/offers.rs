//! The offers that a seat makes on its own turn.

use super::appraisal::{Appraisal, Swap};
use crate::bot::best::best;
use crate::bot::judging::evaluator::Evaluator;
use crate::bot::knowing::bank::bank_credit;
use crate::bot::knowing::hands::may_hold;
use crate::game::{Action, SeatSet, State};
use crate::seat::{Knowledge, PastOffer};

/// A trade that the seat could offer, to whom, and how good that looks.
pub(super) struct Proposal {
    pub swap: Swap,
    pub to: SeatSet,
    pub worth: f32,
}

impl Evaluator<'_> {
    /// An offer for cards that the seat would spend at once, if someone might take it.
    pub(crate) fn propose(&self, knowledge: &Knowledge) -> Option<Action> {
        let appraisal = Appraisal::new(self, knowledge);
        let (position, rivals) = (appraisal.position(), appraisal.partners());
        // Nobody would take an offer from a seat that is about to win.
        if appraisal.offers_made().count() >= self.skill.offers
            || position.player(self.seat).hand.total() < if self.skill.bargains { 1 } else { 2 }
            || self.is_about_to_win(position, self.seat)
        {
            return None;
        }
        let mut proposals =
            if self.skill.bargains { appraisal.bargains(rivals) } else { appraisal.last_cards(rivals) };
        while let Some(index) = best(proposals.iter().map(|proposal| proposal.worth).enumerate()) {
            let Proposal { swap, to, .. } = proposals.remove(index);
            if self.would_spend(position.state, &appraisal.after(swap))
                && let Some(offer) = appraisal.offer(swap, to)
            {
                return Some(offer);
            }
        }
        None
    }
}

impl Appraisal<'_> {
    pub(super) fn offers_made(&self) -> impl Iterator<Item = &PastOffer> {
        self.knowledge.offers_this_turn.iter().filter(|past| past.from == self.evaluator.seat)
    }

    /// The rivals who are not about to win.
    pub(super) fn partners(&self) -> SeatSet {
        let evaluator = self.evaluator;
        evaluator
            .rivals(evaluator.seat)
            .filter(|&rival| !evaluator.is_about_to_win(self.position(), rival))
            .collect()
    }

    /// The state with the seat's own hand as the trade would leave it.
    pub(super) fn after(&self, Swap { give, get }: Swap) -> State {
        let mut state = self.knowledge.state;
        let player = state.player_mut(self.evaluator.seat);
        player.hand = player.hand - give + get;
        state
    }

    /// To those of the rivals who may have the cards, and cannot win with what they get.
    pub(super) fn offer(&self, Swap { give, get }: Swap, rivals: SeatSet) -> Option<Action> {
        let to = rivals.filter(|rival| {
            may_hold(self.position(), self.evaluator.seat, rival, get)
                && self.evaluator.is_safe(self.knowledge, rival, give, get)
        });
        (!to.is_empty()).then_some(Action::Offer { give, get, to: Some(to), reply_to: None })
    }

    /// The ways to ask for the one card that stands between the seat and a purchase.
    fn last_cards(&self, rivals: SeatSet) -> Vec<Proposal> {
        let (weights, own) = (self.evaluator.weights, self.own());
        let mut proposals = vec![];
        for purchase in own.evaluation.wishes().filter(|purchase| purchase.is_short(own.hand, 1..=1)) {
            let (get, spare) =
                (purchase.cost.saturating_sub(own.hand), own.hand.saturating_sub(purchase.cost));
            for give in self.small_lots().into_iter().filter(|&give| give.total() <= 2 && spare.covers(give))
            {
                let swap = Swap { give, get };
                let worth = own.gain(swap);
                if worth <= weights.trade_margin || !self.is_worth_asking(swap) {
                    continue;
                }
                let to = rivals
                    .filter(|rival| self.own_price(rival).profit(&own, &self.trader(rival), swap) > 0.0);
                let would_take =
                    |rival| self.plain_price().profit(&self.trader(rival), &own, swap.reversed()) > 0.0;
                proposals.extend(to.iter().any(would_take).then_some(Proposal { swap, to, worth }));
            }
        }
        proposals
    }

    /// Not if the bank would do as well, nor if as good an offer has been made in this turn.
    pub(super) fn is_worth_asking(&self, Swap { give, get }: Swap) -> bool {
        bank_credit(give, self.own_rates()) < get.total()
            && !self.offers_made().any(|past| get.covers(past.get) && past.give.covers(give))
    }
}
