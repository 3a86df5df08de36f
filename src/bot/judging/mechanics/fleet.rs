//! Bots send the fleet against whoever it costs most.

use super::Valuation;
use crate::game::{Action, Position, Seat};
use crate::special::Fleet;

impl Valuation for Fleet {
    fn damage(&self, position: Position, action: Action) -> Option<(Seat, f32)> {
        let Action::ChooseRaided { seat } = action else { return None };
        Some((seat, Self::cards_at_stake(position.player(seat)).into()))
    }
}
