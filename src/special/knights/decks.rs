//! Drawing and returning progress cards (K37 to K41).
//!
//! A deck's shuffled part has no order: a card is drawn from it when one is needed. Only the cards that have
//! gone back under it lie in an order.

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use crate::game::{Play, Position, Refusal, Seat};
use crate::generator::Generator;
use crate::tally::Kind;
use crate::vocabulary::{KnightsEvent, ProgressCard, Track};

pub(crate) const PROGRESS_LIMIT: u8 = 4;
const DECK_SIZE: usize = 18;

/// A count for each kind of card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ProgressCards([u8; ProgressCard::ALL.len()]);

impl ProgressCards {
    pub(super) fn boxed() -> Self {
        Self(std::array::from_fn(|kind| ProgressCard::ALL[kind].copies()))
    }

    pub fn get(self, card: ProgressCard) -> u8 {
        self.0[card as usize]
    }

    pub fn has(self, card: ProgressCard) -> bool {
        self.get(card) > 0
    }

    pub(crate) fn add(&mut self, card: ProgressCard) {
        self.0[card as usize] += 1;
    }

    pub(crate) fn remove(&mut self, card: ProgressCard) {
        self.0[card as usize] -= 1;
    }

    /// How many `qualify`.
    #[inline]
    pub(crate) fn count(&self, qualify: impl Fn(ProgressCard) -> bool) -> u8 {
        ProgressCard::ALL.iter().map(|&card| u8::from(qualify(card)) * self.get(card)).sum()
    }

    /// The kinds of which there is at least one.
    pub fn kinds(self) -> impl Iterator<Item = ProgressCard> {
        ProgressCard::ALL.iter().copied().filter(move |&card| self.has(card))
    }

    /// Each card, in the order of their kinds.
    pub fn iter(self) -> impl Iterator<Item = ProgressCard> {
        self.kinds().flat_map(move |card| std::iter::repeat_n(card, self.get(card).into()))
    }

    /// One of those that `qualify`, each as likely as any other.
    pub(crate) fn sample(
        self,
        qualify: impl Fn(ProgressCard) -> bool,
        generator: &mut Generator,
    ) -> Option<ProgressCard> {
        let weights: [u8; ProgressCard::ALL.len()] =
            std::array::from_fn(|kind| u8::from(qualify(ProgressCard::ALL[kind])) * self.0[kind]);
        generator.weighted(&weights).map(|kind| ProgressCard::ALL[kind])
    }
}

/// A card under its deck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Returned {
    pub card: ProgressCard,
    /// Everyone has seen a card that was played, and only its holder one that was discarded.
    pub played: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Decks {
    /// Of all three decks, the cards that have never been drawn.
    pub shuffled: ProgressCards,
    /// By track, the topmost first.
    pub returned: [ArrayVec<[Returned; DECK_SIZE]>; 3],
}

impl Decks {
    fn shuffled_size(&self, track: Track) -> u8 {
        self.shuffled.count(|card| card.track() == track)
    }

    pub fn size(&self, track: Track) -> u8 {
        self.shuffled_size(track) + self.returned[track.index()].len() as u8
    }

    pub(super) fn put_under(&mut self, returned: Returned) {
        self.returned[returned.card.track().index()].push(returned);
    }
}

impl Position<'_> {
    pub(crate) fn is_over_progress_limit(self, seat: Seat) -> bool {
        self.realm(seat).hand_size() > PROGRESS_LIMIT
    }
}

impl Play<'_> {
    /// An empty deck gives nothing.
    pub(super) fn draw_progress(&mut self, seat: Seat, track: Track) -> Result<(), Refusal> {
        let decks = &mut self.state.expansion.decks;
        if decks.size(track) == 0 {
            return Ok(());
        }
        let supplied = self.draws.next_supplied(|chance| &chance.progress);
        let card = if decks.shuffled_size(track) == 0 {
            decks.returned[track.index()].remove(0).card
        } else {
            let is_there = |card: ProgressCard| card.track() == track && decks.shuffled.has(card);
            let drawn = supplied.or_else(|| decks.shuffled.sample(is_there, self.draws.generator()));
            let card = drawn.filter(|&card| is_there(card)).ok_or(Refusal::ImpossibleChance)?;
            decks.shuffled.remove(card);
            card
        };
        Refusal::ImpossibleChance.unless(supplied.is_none_or(|supplied| supplied == card))?;
        self.state.realm_mut(seat).progress.add(card);
        self.tell(KnightsEvent::ProgressDrawn { seat, track, card: Some(card) });
        Ok(())
    }

    pub(super) fn return_progress(&mut self, seat: Seat, returned @ Returned { card, played }: Returned) {
        self.state.realm_mut(seat).progress.remove(card);
        self.state.expansion.decks.put_under(returned);
        self.tell(match played {
            true => KnightsEvent::ProgressPlayed { seat, card },
            false => KnightsEvent::ProgressDiscarded { seat, track: card.track(), card: Some(card) },
        });
    }
}
