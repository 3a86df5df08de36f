//! Bots send the fleet against whoever it costs most.

use super::Valuation;
use crate::game::{Action, Seat, Table};
use crate::special::Fleet;

impl Valuation for Fleet {
    fn damage(&self, table: Table, action: Action) -> Option<(Seat, f32)> {
        let Action::ChooseRaided { seat } = action else { return None };
        Some((seat, Self::cards_at_stake(table.player(seat)).into()))
    }
}
