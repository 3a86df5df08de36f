//! The expansion's share of the state. It stays empty in other games.

use tinyvec::ArrayVec;

use super::decks::{Decks, ProgressCards};
use crate::board::{Corner, CornerSet, Hand, Hex, Marker};
use crate::game::{MAX_SEATS, Play, Position, Seat, SeatSet, State};
use crate::tally::Tally;
use crate::vocabulary::{EventFace, KnightsEvent, ProgressCard, Track};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Knight {
    pub corner: Corner,
    pub strength: u8,
    pub active: bool,
    pub just_activated: bool,
    pub just_promoted: bool,
}

/// What one seat has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Realm {
    pub levels: Tally<Track>,
    pub knights: ArrayVec<[Knight; 6]>,
    /// Those in hand, and the points that lie face up.
    pub progress: ProgressCards,
    pub defender: u8,
}

impl Realm {
    pub fn hand(&self) -> impl Iterator<Item = ProgressCard> + use<> {
        self.progress.iter().filter(|card| !card.is_point())
    }

    pub fn hand_size(&self) -> u8 {
        self.progress.count(|card| !card.is_point())
    }

    pub fn point_cards(&self) -> impl Iterator<Item = ProgressCard> + use<> {
        let cards = self.progress;
        [ProgressCard::Printer, ProgressCard::Constitution].into_iter().filter(move |&card| cards.has(card))
    }

    pub fn knight_at(&self, corner: Corner) -> Option<Knight> {
        self.knights.iter().find(|knight| knight.corner == corner).copied()
    }

    pub fn knight_corners(&self) -> CornerSet {
        self.knights.iter().map(|knight| knight.corner).collect()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KnightsState {
    pub realms: [Realm; MAX_SEATS],
    pub decks: Decks,
    pub walls: CornerSet,
    /// By track.
    pub metropolises: [Option<Corner>; 3],
    pub merchant: Option<(Seat, Hex)>,
    /// The steps that the barbarians have come.
    pub barbarians: u8,
    pub attacked: bool,
    pub last_event: Option<EventFace>,
    /// Where the robber and the pirate will start, while they wait off the board (KS9).
    pub benched: Option<[Marker; 2]>,
    /// Those to whom Commercial Harbor still allows an offer in this turn.
    pub harbor_offers: SeatSet,
    /// One of each kind that a Merchant Fleet has named in this turn.
    pub fleets: Hand,
}

impl KnightsState {
    pub(super) fn all_knights(&mut self) -> impl Iterator<Item = &mut Knight> {
        self.realms.iter_mut().flat_map(|realm| &mut realm.knights)
    }

    pub(super) fn forget_turn(&mut self) {
        (self.harbor_offers, self.fleets) = (SeatSet::EMPTY, Hand::EMPTY);
        self.all_knights().for_each(|knight| (knight.just_activated, knight.just_promoted) = (false, false));
    }
}

impl State {
    pub(super) fn realm_mut(&mut self, seat: Seat) -> &mut Realm {
        &mut self.expansion.realms[seat.index()]
    }

    // These move knights and judge nothing. Routes are the caller's to renew.

    pub(super) fn put_knight(&mut self, seat: Seat, knight: Knight) {
        self.put_blocker(seat, knight.corner);
        self.realm_mut(seat).knights.push(knight);
    }

    pub(super) fn lift_knight(&mut self, seat: Seat, knight: Knight) {
        self.lift_blocker(knight.corner);
        self.realm_mut(seat).knights.retain(|other| other.corner != knight.corner);
    }

    /// In place of the seat's knight on the same corner.
    pub(super) fn replace_knight(&mut self, seat: Seat, knight: Knight) {
        let knights = self.realm_mut(seat).knights.iter_mut();
        knights.filter(|old| old.corner == knight.corner).for_each(|old| *old = knight);
    }
}

impl<'a> Position<'a> {
    pub(crate) fn realm(self, seat: Seat) -> &'a Realm {
        &self.state.expansion.realms[seat.index()]
    }

    pub(crate) fn knight_on(self, corner: Corner) -> Option<(Seat, Knight)> {
        self.setup.seats().find_map(|seat| Some((seat, self.realm(seat).knight_at(corner)?)))
    }

    pub(super) fn opponents(self, seat: Seat) -> SeatSet {
        self.setup.all_seats().without(seat)
    }

    /// Clockwise from the active seat.
    pub(super) fn in_turn_order(self, seats: SeatSet) -> impl DoubleEndedIterator<Item = Seat> + use<'a> {
        self.setup.in_order(self.active()).filter(move |&seat| seats.contains(seat))
    }
}

impl Play<'_> {
    pub(super) fn tell(&mut self, event: KnightsEvent) {
        self.emit(|| event.into());
    }
}
