//! Trade with the bank and between players (B14 to B16).

use serde::{Deserialize, Serialize};

use super::{Action, Closing, Event, Phase, Play, Position, Refusal, Seat, SeatSet};
use crate::board::{Hand, Resource};

pub(crate) const MAX_OFFERS_PER_SEAT: usize = 3;

/// Its maker holds what it gives, and each seat that accepted holds what it asks, for as long as it is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    /// What `accept`, `decline`, `confirm` and `withdraw` name it by.
    pub id: u32,
    /// Its maker.
    pub from: Seat,
    /// Who may answer.
    pub to: SeatSet,
    /// What its maker would give.
    pub give: Hand,
    /// What its maker would get.
    pub get: Hand,
    /// The offer that it counters, if any.
    pub reply_to: Option<u32>,
    /// Who has accepted, and waits to be confirmed.
    pub accepted: SeatSet,
    /// Who has declined or countered.
    pub declined: SeatSet,
}

impl Offer {
    pub(crate) fn unanswered(&self) -> SeatSet {
        self.to.filter(|seat| !self.accepted.contains(seat) && !self.declined.contains(seat))
    }
}

impl Position<'_> {
    /// How many cards of each kind buy one from the bank.
    #[inline(always)]
    pub fn rates(self, seat: Seat) -> Hand {
        let mut rates = Hand::new(self.player(seat).rates);
        self.setup.expansion().inspect(|expansion| expansion.adjust_rates(self, seat, &mut rates));
        rates
    }

    #[inline]
    pub(crate) fn list_bank_trades(self, actions: &mut Vec<Action>) {
        let player = self.player(self.active());
        let tradable = (player.hand + self.setup.one_of_each()).saturating_sub(self.rates(self.active()));
        for give in tradable.kinds() {
            for get in self.state.bank.without(give).kinds() {
                actions.push(Action::TradeBank { give, get });
            }
        }
    }

    #[inline]
    pub(super) fn list_offer_answers(self, seat: Seat, actions: &mut Vec<Action>) {
        for open in &self.state.offers {
            let offer = open.id;
            if open.from == seat {
                actions.push(Action::Withdraw { offer });
                actions.extend(open.accepted.iter().map(|with| Action::Confirm { offer, with }));
            }
            actions.extend(self.check_accept(seat, offer).is_ok().then_some(Action::Accept { offer }));
            actions.extend(self.check_decline(seat, offer).is_ok().then_some(Action::Decline { offer }));
        }
    }

    pub(super) fn check_bank_trade(self, seat: Seat, give: Resource, get: Resource) -> Result<(), Refusal> {
        self.require_turn(seat, &[Phase::Main])?;
        Refusal::SameResource.unless(give != get)?;
        self.setup.require_kinds([give, get].into_iter().collect())?;
        Refusal::BankEmpty.unless(self.state.bank.has(get))?;
        self.require_cards(seat, Hand::of(give, self.rates(seat).get(give)))
    }

    /// Any seat may trade with another, but only in the main phase, and not in a second part (N4).
    pub(crate) fn require_trading(self) -> Result<(), Refusal> {
        self.wrong_phase().unless(self.phase() == Phase::Main)?;
        Refusal::NoPlayerTrade.unless(!self.in_second_part())
    }

    /// Every trade includes the active seat.
    pub(crate) fn partners(self, seat: Seat) -> SeatSet {
        if seat == self.active() {
            self.setup.all_seats().without(seat)
        } else {
            SeatSet::only(self.active())
        }
    }

    /// By default a counter goes to the seat that it answers, and any other offer to all who may take it.
    fn addressees(self, seat: Seat, to: Option<SeatSet>, reply_to: Option<u32>) -> SeatSet {
        let answered =
            reply_to.and_then(|id| self.open_offer(id).ok()).map(|offer| SeatSet::only(offer.from));
        to.or(answered).unwrap_or_else(|| self.partners(seat))
    }

    pub(super) fn check_offer(
        self,
        seat: Seat,
        give: Hand,
        get: Hand,
        to: Option<SeatSet>,
        reply_to: Option<u32>,
    ) -> Result<(), Refusal> {
        self.require_trading()?;
        reply_to.map(|id| self.offer_to(seat, id)).transpose()?;
        [give, get].into_iter().try_for_each(|cards| self.setup.require_kinds(cards))?;
        Refusal::EmptyOffer.unless(!give.is_empty() && !get.is_empty())?;
        Refusal::SameResource.unless(!give.shares_a_kind(get))?;
        let to = self.addressees(seat, to, reply_to);
        Refusal::BadPartner.unless(!to.is_empty() && self.partners(seat).covers(to))?;
        let open = self.state.offers.iter().filter(|offer| offer.from == seat).count();
        Refusal::TooManyOffers { limit: MAX_OFFERS_PER_SEAT }.unless(open < MAX_OFFERS_PER_SEAT)?;
        self.require_cards(seat, give)
    }

    pub(super) fn check_accept(self, seat: Seat, id: u32) -> Result<(), Refusal> {
        let offer = self.offer_to(seat, id)?;
        Refusal::AlreadyAnswered.unless(offer.unanswered().contains(seat))?;
        self.require_cards(seat, offer.get)
    }

    /// A seat that has accepted may still back out.
    pub(super) fn check_decline(self, seat: Seat, id: u32) -> Result<(), Refusal> {
        Refusal::AlreadyAnswered.unless(!self.offer_to(seat, id)?.declined.contains(seat))
    }

    pub(super) fn check_confirm(self, seat: Seat, id: u32, with: Seat) -> Result<(), Refusal> {
        Refusal::NotAccepted.unless(self.own_offer(seat, id)?.accepted.contains(with))
    }

    fn open_offer(self, id: u32) -> Result<Offer, Refusal> {
        self.require_trading()?;
        self.state.offers.iter().find(|offer| offer.id == id).copied().ok_or(Refusal::NoSuchOffer)
    }

    pub(super) fn own_offer(self, seat: Seat, id: u32) -> Result<Offer, Refusal> {
        Some(self.open_offer(id)?).filter(|offer| offer.from == seat).ok_or(Refusal::NotYourOffer)
    }

    fn offer_to(self, seat: Seat, id: u32) -> Result<Offer, Refusal> {
        Some(self.open_offer(id)?).filter(|offer| offer.to.contains(seat)).ok_or(Refusal::NotYourOffer)
    }
}

impl Play<'_> {
    pub(super) fn trade_with_bank(&mut self, seat: Seat, give: Resource, get: Resource) {
        let count = self.position().rates(seat).get(give);
        self.emit(|| Event::BankTraded { seat, give, count, get });
        self.pay(seat, Hand::of(give, count));
        self.gain(seat, Hand::one(get));
    }

    /// A counter declines the offer that it answers.
    pub(super) fn offer(
        &mut self,
        seat: Seat,
        give: Hand,
        get: Hand,
        to: Option<SeatSet>,
        reply_to: Option<u32>,
    ) {
        let to = self.position().addressees(seat, to, reply_to);
        self.state.offers_made = self.state.offers_made.wrapping_add(1);
        let id = self.state.offers_made;
        self.state.offers.push(Offer { id, from: seat, to, give, get, reply_to, ..Offer::default() });
        self.emit(|| Event::Offered { seat, offer: id, give, get, to, reply_to });
        reply_to.into_iter().for_each(|answered| self.note_declined(seat, answered));
    }

    pub(super) fn accept(&mut self, seat: Seat, id: u32) {
        self.emit(|| Event::OfferAccepted { seat, offer: id });
        match self.state.offers.iter_mut().find(|offer| offer.id == id) {
            Some(offer) if offer.to.sole().is_none() => offer.accepted.insert(seat),
            _ => self.execute_offer(id, seat),
        }
    }

    pub(super) fn decline(&mut self, seat: Seat, id: u32) {
        self.emit(|| Event::OfferDeclined { seat, offer: id });
        self.note_declined(seat, id);
    }

    fn note_declined(&mut self, seat: Seat, id: u32) {
        for offer in self.state.offers.iter_mut().filter(|offer| offer.id == id) {
            offer.accepted = offer.accepted.without(seat);
            offer.declined.insert(seat);
        }
        self.close_offers(Closing::Declined, |offer| offer.declined == offer.to);
    }

    pub(super) fn execute_offer(&mut self, id: u32, with: Seat) {
        let Some(index) = self.state.offers.iter().position(|offer| offer.id == id) else { return };
        let Offer { from, give, get, .. } = self.state.offers.remove(index);
        self.emit(|| Event::Traded { seat: from, with, offer: id, give, get });
        self.hand_over(from, with, give);
        self.hand_over(with, from, get);
    }

    /// Drops the seat's promises of any kind that it may have parted with. Asking whether it
    /// still holds enough would tell the table about its hand.
    pub(super) fn revise_offers(&mut self, seat: Seat, lost: Hand) {
        for offer in self.state.offers.iter_mut().filter(|offer| offer.get.shares_a_kind(lost)) {
            offer.accepted = offer.accepted.without(seat);
        }
        self.close_offers(Closing::Lapsed, |offer| offer.from == seat && offer.give.shares_a_kind(lost));
    }

    pub(super) fn close_offers(&mut self, reason: Closing, closes: impl Fn(&Offer) -> bool) {
        while let Some(index) = self.state.offers.iter().position(&closes) {
            let offer = self.state.offers.remove(index);
            self.emit(|| Event::OfferClosed { seat: offer.from, offer: offer.id, reason });
        }
    }
}
