//! What an expansion changes beyond the reach of a [`Mechanic`](super::Mechanic).
//!
//! These hooks lie on the busiest paths, so they stand apart: a game without an expansion pays one test for each.

use std::fmt::Debug;

use super::{Pending, Play, Position, Refusal, Rules, Seat, SeatSet, State};
use crate::board::{Hand, Hex};

/// What it adds to the box and the set-up.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Additions {
    /// Cards of new kinds.
    pub bank: Hand,
    /// Dice that are thrown with the two. It draws them after the roll.
    pub dice: u8,
    /// Points on top of the scenario's target.
    pub target: u8,
    /// Whether the last opening building is a city.
    pub opening_city: bool,
}

pub(crate) trait ExpansionRules: Debug + Send + Sync {
    fn additions(&self, rules: &Rules, has_ships: bool) -> Additions;

    /// `cards` is what the hex owes the seat for a roll.
    fn adjust_harvest(&self, position: Position, seat: Seat, hex: Hex, cards: &mut Hand);

    /// `seats` get nothing from a roll other than 7. What it asks comes after the picks of gold.
    fn after_empty_harvest(&self, play: &mut Play, seats: SeatSet);

    /// It must give each of its own kinds a rate.
    fn adjust_rates(&self, position: Position, seat: Seat, rates: &mut Hand);

    fn extra_hand_limit(&self, position: Position, seat: Seat) -> u8;

    /// Why no other settlement can become a city while one has fallen.
    fn fallen_city_refusal(&self) -> Refusal;

    /// Who must answer the next decision, if that is one of its own. With nobody, it is passed over.
    fn deciders(&self, position: Position) -> Option<SeatSet>;

    /// Whether a saved decision is one of its own, and can be asked and answered without breaking the engine.
    fn can_ask(&self, position: Position, pending: Pending, is_next: bool) -> bool;

    fn start_turn(&self, state: &mut State);
}

impl Position<'_> {
    pub(super) fn expansion_deciders(self) -> Option<SeatSet> {
        self.setup.expansion()?.deciders(self)
    }
}
