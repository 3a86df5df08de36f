//! What the whole table remembers of how its players have treated each other.
//!
//! It is worked out from the public side of events alone, so it holds no secret, and saves and undo need nothing for it.

use serde::{Deserialize, Serialize};

use crate::board::{Hand, Resource};
use crate::game::{Event, MAX_SEATS, Seat, SeatSet};

/// What each deed adds to a grudge.
const TRICK: u8 = 100;
const WITNESSED_TRICK: u8 = 40;
/// To be robbed by someone with whom one has just traded.
const BETRAYAL: u8 = 25;
const THEFT: u8 = 10;
const MONOPOLIZED_CARD: u8 = 4;
/// Whoever refuses may only lack the cards, so refusals alone never raise a grudge above that of one theft.
const REFUSAL: u8 = 2;
/// What a trade takes off a grudge: for each card that its holder got beyond what it gave, and once more.
const FAVOUR: u8 = 4;
/// A grudge loses one part in so many at each turn of its holder's.
const FADING: u8 = 8;

/// A Monopoly that took back cards which its player had traded away since their last turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Trick {
    /// The turn in which it was played, by the log: 0 for the turn in which an arranged game begins.
    pub turn: u32,
    /// Who played it.
    pub seat: Seat,
    /// Who had traded for the cards.
    pub victims: SeatSet,
}

/// What is remembered of one seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reputation {
    /// By the seat that holds it.
    grudges: [u8; MAX_SEATS],
    /// Whether it has ever played a [`Trick`].
    pub is_trickster: bool,
    /// The cards that it has traded away since its last turn ended.
    pub sold: Hand,
    /// How well trading has served it all game: for each trade, one more than the cards that it gained.
    pub takings: u8,
}

impl Reputation {
    /// What `holder` has against the seat: 1 just after being tricked.
    pub(crate) fn grudge(&self, holder: Seat) -> f32 {
        f32::from(self.grudges[holder.index()]) / f32::from(TRICK)
    }

    /// The same, less a single theft, which is all in the game.
    pub(crate) fn grievance(&self, holder: Seat) -> f32 {
        f32::from(self.grudges[holder.index()].saturating_sub(THEFT)) / f32::from(TRICK)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Memory {
    pub(super) reputations: [Reputation; MAX_SEATS],
    pub(crate) tricks: Vec<Trick>,
    /// Whether the active seat has traded in this turn, with the bank or anyone.
    pub(super) has_traded: bool,
    /// By seller and buyer, since the seller's last turn ended.
    sales: [[Hand; MAX_SEATS]; MAX_SEATS],
    /// The latest offer of this turn that was no counter, and its maker.
    offer: Option<(u32, Seat)>,
    turn: u32,
    active: Seat,
}

impl Memory {
    pub fn note(&mut self, event: &Event) {
        self.has_traded |= matches!(event, Event::Traded { .. } | Event::BankTraded { .. });
        match *event {
            Event::TurnStarted { seat, turn, second } => self.start_turn(seat, turn, second),
            Event::Offered { seat, offer, reply_to: None, .. } => self.offer = Some((offer, seat)),
            Event::OfferDeclined { seat, offer } => {
                let Some((_, maker)) = self.offer.filter(|&(latest, _)| latest == offer) else { return };
                let grudge = self.reputations[seat.index()].grudges[maker.index()];
                self.resent(maker, seat, REFUSAL.min(THEFT.saturating_sub(grudge)));
            }
            Event::Traded { seat, with, give, get, .. } => {
                self.sell(seat, with, give, get);
                self.sell(with, seat, get, give);
            }
            Event::Stole { seat, from, .. } | Event::ClothStolen { seat, from } => {
                let has_traded = !self.sales[seat.index()][from.index()].is_empty();
                self.resent(from, seat, if has_traded { BETRAYAL } else { THEFT });
            }
            Event::Monopolized { seat, resource, taken } => self.monopolize(seat, resource, &taken),
            _ => {}
        }
    }

    fn start_turn(&mut self, seat: Seat, turn: u32, is_second_part: bool) {
        self.reputations[self.active.index()].sold = Hand::EMPTY;
        self.sales[self.active.index()] = Default::default();
        (self.turn, self.active, self.offer, self.has_traded) = (turn, seat, None, false);
        for reputation in self.reputations.iter_mut().filter(|_| !is_second_part) {
            let grudge = &mut reputation.grudges[seat.index()];
            *grudge -= grudge.div_ceil(FADING);
        }
    }

    fn sell(&mut self, seller: Seat, buyer: Seat, cards: Hand, price: Hand) {
        let reputation = &mut self.reputations[seller.index()];
        add_up_to_plenty(&mut reputation.sold, cards);
        add_up_to_plenty(&mut self.sales[seller.index()][buyer.index()], cards);
        let gain = price.total().saturating_add(1).saturating_sub(cards.total());
        reputation.takings = reputation.takings.saturating_add(gain);
        let favours = cards.total().saturating_add(1).saturating_sub(price.total());
        let grudge = &mut reputation.grudges[buyer.index()];
        *grudge = grudge.saturating_sub(FAVOUR.saturating_mul(favours));
    }

    fn monopolize(&mut self, seat: Seat, resource: Resource, taken: &[u8]) {
        let others = || (0..).map(Seat).zip(taken.iter().copied()).filter(|&(other, _)| other != seat);
        let victims: SeatSet = others()
            .filter(|&(other, count)| count > 0 && self.sales[seat.index()][other.index()].has(resource))
            .map(|(other, _)| other)
            .collect();
        let seen = if victims.is_empty() { 0 } else { WITNESSED_TRICK };
        for (other, count) in others() {
            let loss = MONOPOLIZED_CARD.saturating_mul(count).saturating_add(seen);
            self.resent(other, seat, if victims.contains(other) { loss.max(TRICK) } else { loss });
        }
        if !victims.is_empty() {
            self.reputations[seat.index()].is_trickster = true;
            self.tricks.push(Trick { turn: self.turn, seat, victims });
        }
    }

    fn resent(&mut self, holder: Seat, against: Seat, amount: u8) {
        let grudge = &mut self.reputations[against.index()].grudges[holder.index()];
        *grudge = grudge.saturating_add(amount);
    }
}

/// People can pass cards to and fro without end, and a hand's counts must not overflow.
fn add_up_to_plenty(sum: &mut Hand, cards: Hand) {
    *sum += cards - cards.saturating_sub(Hand::new([9; 8]).saturating_sub(*sum));
}
