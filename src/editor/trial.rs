//! What one game between bots says about a map.

use serde::Serialize;

use crate::board::{CornerSet, Hex, HexName, Role};
use crate::game::{Ending, Outcome, Position};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Trial {
    /// By their place in the turn order, from 0.
    pub winners: Vec<usize>,
    pub ending: Ending,
    /// A round is one turn of each player's.
    pub rounds: u32,
    /// Land with a building on it, closed land that a ship touches, and fog that was explored.
    pub reached: Vec<HexName>,
}

impl Trial {
    pub fn new(position: Position, outcome: Outcome) -> Self {
        let (setup, state, grid) = (position.setup, position.state, position.grid());
        let landfalls = state.players.iter().fold(state.buildings, |all, player| all | player.ship_ends);
        let is_reached = |&hex: &Hex| {
            let corners = CornerSet::from_iter(grid.corners_of(hex));
            match state.map.tile(hex) {
                _ if setup.board.fogged.contains(hex) => !state.map.fog.contains(hex),
                tile if !tile.face.terrain.is_land() => false,
                tile if tile.role == Role::Closed => corners.intersects(&landfalls),
                _ => corners.intersects(&state.buildings),
            }
        };
        let order = setup.in_order(state.first).enumerate();
        Self {
            winners: order
                .filter(|&(_, seat)| outcome.winners.contains(seat))
                .map(|(place, _)| place)
                .collect(),
            ending: outcome.ending,
            rounds: state.turn.number.div_ceil(setup.turns_per_round()),
            reached: grid.hex_names(grid.all_hexes().filter(is_reached).collect()),
        }
    }
}
