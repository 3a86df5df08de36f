//! Improvements, metropolises and walls (K10 to K19).

use crate::board::{Corner, CornerSet, Hand};
use crate::game::{Play, Position, Refusal, Seat};
use crate::tally::{Kind, Tally};
use crate::vocabulary::{KnightsEvent, KnightsPending, KnightsRefusal, Track};

pub(crate) const ABILITY_LEVEL: u8 = 3;
pub(crate) const METROPOLIS_LEVEL: u8 = 4;
pub(crate) const TOP_LEVEL: u8 = 5;
pub(crate) const WALL_COST: Hand = Hand::new([0, 2]);
const WALLS: u8 = 3;
const CARDS_PER_WALL: u8 = 2;

/// The red die draws a card at this level if it shows no more than this (K37).
pub(crate) fn highest_drawing_die(level: u8) -> u8 {
    if level == 0 { 0 } else { level + 1 }
}

impl Position<'_> {
    pub(crate) fn level(self, seat: Seat, track: Track) -> u8 {
        self.realm(seat).levels.get(track)
    }

    pub(super) fn has_ability(self, seat: Seat, track: Track) -> bool {
        self.level(seat, track) >= ABILITY_LEVEL
    }

    pub(crate) fn metropolis_holder(self, track: Track) -> Option<Seat> {
        self.state.owner_of(self.state.expansion.metropolises[track.index()]?)
    }

    /// Its holder, or whoever has just won it and is choosing its city.
    pub(crate) fn metropolis_winner(self, track: Track) -> Option<Seat> {
        let is_moving = self.question() == Some(KnightsPending::PlaceMetropolis { track });
        if is_moving { Some(self.active()) } else { self.metropolis_holder(track) }
    }

    pub(crate) fn plain_cities(self, seat: Seat) -> CornerSet {
        self.player(seat).cities - self.state.expansion.metropolises.into_iter().flatten().collect()
    }

    pub(crate) fn next_level_price(self, seat: Seat, track: Track) -> Hand {
        Hand::of(track.commodity(), self.level(seat, track) + 1)
    }

    /// Whether the seat's next level would bring it the track's metropolis.
    pub(crate) fn next_level_wins_metropolis(self, seat: Seat, track: Track) -> bool {
        let next = self.level(seat, track) + 1;
        match self.metropolis_holder(track) {
            None => (METROPOLIS_LEVEL..=TOP_LEVEL).contains(&next),
            Some(holder) => holder != seat && next == TOP_LEVEL && self.level(holder, track) < TOP_LEVEL,
        }
    }

    /// Whatever the seat holds.
    pub(crate) fn may_improve(self, seat: Seat, track: Track) -> Result<(), Refusal> {
        let next = self.level(seat, track) + 1;
        KnightsRefusal::TopLevel.unless(next <= TOP_LEVEL)?;
        KnightsRefusal::NeedsCity.unless(!self.player(seat).cities.is_empty())?;
        KnightsRefusal::NeedsPlainCity.unless(
            next < METROPOLIS_LEVEL
                || self.metropolis_holder(track) == Some(seat)
                || !self.plain_cities(seat).is_empty(),
        )
    }

    fn walls(self, seat: Seat) -> u8 {
        (self.state.expansion.walls & self.player(seat).cities).len() as u8
    }

    pub(crate) fn walls_left(self, seat: Seat) -> u8 {
        WALLS.saturating_sub(self.walls(seat))
    }

    pub(super) fn cards_behind_walls(self, seat: Seat) -> u8 {
        CARDS_PER_WALL * self.walls(seat)
    }

    pub(super) fn may_wall(self, seat: Seat, corner: Corner) -> Result<(), Refusal> {
        KnightsRefusal::NeedsCity.unless(self.player(seat).cities.contains(corner))?;
        KnightsRefusal::AlreadyWalled.unless(!self.state.expansion.walls.contains(corner))?;
        KnightsRefusal::NoWallsLeft.unless(self.walls_left(seat) > 0)
    }

    pub(crate) fn wall_places(self, seat: Seat) -> CornerSet {
        self.player(seat).cities.iter().filter(|&corner| self.may_wall(seat, corner).is_ok()).collect()
    }
}

impl Play<'_> {
    pub(super) fn improve(&mut self, seat: Seat, track: Track, paid: Hand) {
        if self.position().next_level_wins_metropolis(seat, track) {
            self.ask(KnightsPending::PlaceMetropolis { track }.into());
        }
        self.state.realm_mut(seat).levels += Tally::one(track);
        self.tell(KnightsEvent::Improved { seat, track, level: self.position().level(seat, track), paid });
        self.pay(seat, paid);
    }

    pub(super) fn place_metropolis(&mut self, seat: Seat, track: Track, corner: Corner) {
        let from = self.position().metropolis_holder(track);
        self.note_scores();
        self.state.expansion.metropolises[track.index()] = Some(corner);
        self.tell(KnightsEvent::MetropolisPlaced { seat, track, at: self.grid().corner_name(corner), from });
    }

    pub(super) fn build_wall(&mut self, seat: Seat, corner: Corner, paid: Hand) {
        self.state.expansion.walls.insert(corner);
        self.tell(KnightsEvent::WallBuilt { seat, at: self.grid().corner_name(corner), paid });
        self.pay(seat, paid);
    }
}
