//! Building, activating and promoting knights (K20 to K22). A `may_` function never looks at a hand.

use std::ops::RangeInclusive;

use super::state::Knight;
use crate::board::{Corner, CornerSet, Hand};
use crate::game::{Play, Position, Refusal, Seat};
use crate::vocabulary::{KnightsEvent, KnightsPending, KnightsRefusal, Track};

/// To build one, and to promote one.
pub(crate) const KNIGHT_COST: Hand = Hand::new([0, 0, 1, 0, 1]);
pub(crate) const ACTIVATION_COST: Hand = Hand::new([0, 0, 0, 1, 0]);
pub(crate) const BASIC: u8 = 1;
const MIGHTY: u8 = 3;
pub(crate) const STRENGTHS: RangeInclusive<u8> = BASIC..=MIGHTY;
const OF_EACH_STRENGTH: u8 = 2;

impl Knight {
    pub(super) fn promoted(self) -> Self {
        Self { strength: self.strength + 1, just_promoted: true, ..self }
    }
}

impl Position<'_> {
    /// Neither on the board nor in retreat.
    pub(crate) fn knights_left(self, seat: Seat, strength: u8) -> u8 {
        let standing = self.realm(seat).knights.iter().filter(|knight| knight.strength == strength).count();
        let is_retreating = matches!(
            self.question(),
            Some(KnightsPending::Retreat { seat: owner, strength: its, .. }) if (owner, its) == (seat, strength)
        );
        OF_EACH_STRENGTH.saturating_sub(standing as u8 + u8::from(is_retreating))
    }

    pub(super) fn require_knight_piece(self, seat: Seat, strength: u8) -> Result<(), Refusal> {
        KnightsRefusal::NoKnightsLeft { strength }.unless(self.knights_left(seat, strength) > 0)
    }

    pub(super) fn own_knight(self, seat: Seat, corner: Corner) -> Result<Knight, Refusal> {
        Ok(self.realm(seat).knight_at(corner).ok_or(KnightsRefusal::NeedsOwnKnight)?)
    }

    pub(super) fn is_empty_corner(self, corner: Corner) -> bool {
        !self.state.buildings.contains(corner) && !self.state.blockers.contains(corner)
    }

    /// The corners that the seat's roads and ships touch.
    pub(crate) fn route_ends(self, seat: Seat) -> CornerSet {
        self.player(seat).road_ends | self.player(seat).ship_ends
    }

    fn check_knight_site(self, seat: Seat, corner: Corner) -> Result<(), Refusal> {
        Refusal::Occupied.unless(self.is_empty_corner(corner))?;
        Refusal::NeedsLand.unless(self.state.map.touches_land(self.grid(), corner))?;
        Refusal::NotConnected.unless(self.route_ends(seat).contains(corner))
    }

    /// Where a new knight could stand, if the seat has one.
    pub(crate) fn knight_sites(self, seat: Seat) -> CornerSet {
        self.route_ends(seat).iter().filter(|&corner| self.check_knight_site(seat, corner).is_ok()).collect()
    }

    pub(super) fn may_build_knight(self, seat: Seat, corner: Corner) -> Result<(), Refusal> {
        self.require_knight_piece(seat, BASIC)?;
        self.check_knight_site(seat, corner)
    }

    pub(crate) fn may_activate(self, seat: Seat, corner: Corner) -> Result<(), Refusal> {
        KnightsRefusal::AlreadyActive.unless(!self.own_knight(seat, corner)?.active)
    }

    pub(crate) fn may_promote(self, seat: Seat, corner: Corner) -> Result<(), Refusal> {
        let knight = self.own_knight(seat, corner)?;
        KnightsRefusal::AlreadyPromoted.unless(!knight.just_promoted)?;
        KnightsRefusal::AlreadyMighty.unless(knight.strength < MIGHTY)?;
        KnightsRefusal::NeedsPolitics
            .unless(knight.strength + 1 < MIGHTY || self.has_ability(seat, Track::Politics))?;
        self.require_knight_piece(seat, knight.strength + 1)
    }
}

impl Play<'_> {
    pub(super) fn build_knight(&mut self, seat: Seat, knight: Knight, paid: Hand) {
        let (Knight { strength, active, .. }, at) = (knight, self.grid().corner_name(knight.corner));
        let record = self.position().record_length();
        self.tell(KnightsEvent::KnightBuilt { seat, at, strength, active, paid });
        self.pay(seat, paid);
        self.state.put_knight(seat, knight);
        self.recount_routes(record);
    }

    pub(super) fn activate(&mut self, seat: Seat, knight: Knight, paid: Hand) {
        self.state.replace_knight(seat, Knight { active: true, just_activated: true, ..knight });
        self.tell(KnightsEvent::KnightActivated { seat, at: self.grid().corner_name(knight.corner), paid });
        self.pay(seat, paid);
    }

    pub(super) fn promote(&mut self, seat: Seat, knight: Knight, paid: Hand) {
        let (knight, at) = (knight.promoted(), self.grid().corner_name(knight.corner));
        self.state.replace_knight(seat, knight);
        self.tell(KnightsEvent::KnightPromoted { seat, at, strength: knight.strength, paid });
        self.pay(seat, paid);
    }
}
