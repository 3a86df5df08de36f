//! Hexes that are found by the roads and ships that reach them (FOG2 to FOG6).

use serde::{Deserialize, Serialize};

use super::{MechanicsView, Special};
use crate::board::{Face, HexSet};
use crate::game::{Arrival, Event, Key, Mechanic, Play, Position, Refusal, Seat, State, Yield};

/// It keeps no state: what is still hidden is the scenario's pool, less what the map shows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Fog {}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FogView {
    /// How many hexes are still hidden.
    pub left: usize,
}

impl Mechanic for Fog {
    fn after_arrival(&self, play: &mut Play, seat: Seat, arrival: Arrival) -> Result<(), Refusal> {
        let (Arrival::Road(side) | Arrival::Ship(side)) = arrival else { return Ok(()) };
        let grid = play.grid();
        let touched: HexSet = grid.ends(side).iter().flat_map(|&end| grid.hexes_at(end)).copied().collect();
        for hex in touched & play.state.map.fog {
            let mut pool = play.setup.board.pool_left(&play.state.map).unwrap_or_default();
            let face @ Face { terrain, number } = play.draws.tile(&mut pool)?;
            play.state.map.reveal(grid, hex, face);
            play.emit(|| Event::Revealed { seat, hex: grid.hex_name(hex), terrain, number });
            play.pay_one_card(seat, hex, Yield::Fog);
        }
        Ok(())
    }
}

impl Special for Fog {
    fn add_to_key(&self, state: &State, key: Key) -> Key {
        key.with(state.map.fog)
    }

    fn show(&self, position: Position, view: &mut MechanicsView) {
        view.fog = Some(FogView { left: position.state.map.fog.len() });
    }
}
