//! With five or six players, each turn has a second part (N3 to N5).

use serde::Serialize;

use super::{Position, Seat, Setup};

/// From this many players on, the 5-6 player extension's rules apply.
pub(crate) const EXTENSION_SEATS: u8 = 5;
/// How far to the first player's left the second sits.
const SEATS_APART: u8 = 3;

/// The two seats that share a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Pair {
    /// Who rolls, and takes a whole turn.
    pub first: Seat,
    /// Who then acts without a roll, and trades only with the bank.
    pub second: Seat,
    /// Who has the dice after them.
    pub next: Seat,
}

impl Setup {
    #[inline]
    pub(crate) fn has_paired_turns(&self) -> bool {
        self.rules.players >= EXTENSION_SEATS
    }

    /// How many turns, each part counted as one, bring the dice back to the same seat.
    pub(crate) fn turns_per_round(&self) -> u32 {
        u32::from(self.rules.players) * if self.has_paired_turns() { 2 } else { 1 }
    }

    /// Whether a turn of this number is a second part. Turns count from 1.
    #[inline]
    pub(super) fn is_second_part(&self, turn: u32) -> bool {
        self.has_paired_turns() && turn > 0 && turn.is_multiple_of(2)
    }
}

impl Position<'_> {
    #[inline]
    pub(crate) fn in_second_part(self) -> bool {
        self.setup.is_second_part(self.state.turn.number)
    }

    /// Who has the dice.
    #[inline]
    fn roller(self) -> Seat {
        match self.in_second_part() {
            true => self.setup.seat_after(self.active(), self.setup.rules.players - SEATS_APART),
            false => self.active(),
        }
    }

    #[inline]
    pub(crate) fn pair(self) -> Option<Pair> {
        (self.setup.has_paired_turns() && !self.state.in_setup()).then(|| {
            let first = self.roller();
            Pair {
                first,
                second: self.setup.seat_after(first, SEATS_APART),
                next: self.setup.seat_after(first, 1),
            }
        })
    }

    /// Who is active once this turn, or this part of it, has ended.
    #[inline]
    pub(crate) fn next_active(self) -> Seat {
        let is_first_part = self.setup.has_paired_turns() && !self.in_second_part();
        self.setup.seat_after(self.roller(), if is_first_part { SEATS_APART } else { 1 })
    }
}
