//! An expansion's part in a seat's [`Knowledge`](super::Knowledge).

use crate::board::Hand;
use crate::game::{Position, Seat, SeatSet, Setup, State};
use crate::generator::Generator;

/// A `viewer` of `None` is an onlooker.
pub(super) trait Secrets {
    /// Whose whole hand is being shown to the viewer.
    fn hand_in_sight(&self, position: Position, viewer: Option<Seat>) -> Option<Seat>;

    /// Seats that everyone knows to hold a card of one of some kinds.
    fn known_holdings(&self, position: Position) -> Vec<(Seat, Hand)>;

    /// Deals its own secrets again, once the hands of `others` are a guess.
    fn deal(&self, state: &mut State, others: SeatSet, generator: &mut Generator);
}

impl Setup {
    pub(super) fn secrets(&self) -> Option<&dyn Secrets> {
        Some(self.mechanics.cities_and_knights.as_deref()?)
    }
}
