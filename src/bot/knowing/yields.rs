//! What the dice pay a seat, by the rules' own count, so that an expansion's kinds are in it.

use crate::board::{HexSet, Resource, Terrain, pips};
use crate::game::{Position, Seat};
use crate::tally::Kind;

/// In cards for each 36 rolls, whatever the robber blocks.
#[derive(Clone, Copy, Default)]
pub(crate) struct Yields {
    cards: [u16; Resource::EXTENDED.len()],
    pub gold: u16,
}

impl Yields {
    pub(crate) fn new(position: Position, seat: Seat) -> Self {
        let (grid, mut yields) = (position.grid(), Self::default());
        let hexes: HexSet =
            position.player(seat).buildings.iter().flat_map(|at| grid.hexes_at(at)).copied().collect();
        for hex in hexes {
            let (face, cards) = (position.state.map.face(hex), position.harvest(seat, hex));
            let rolls = u16::from(face.number.map_or(0, pips));
            cards.kinds().for_each(|kind| yields.cards[kind.index()] += rolls * u16::from(cards.get(kind)));
            if face.terrain == Terrain::Gold {
                yields.gold += rolls * u16::from(position.state.hex_yields[hex.index()][seat.index()]);
            }
        }
        yields
    }

    pub(crate) fn of(&self, kind: Resource) -> u16 {
        self.cards[kind.index()]
    }

    pub(crate) fn total(&self) -> u16 {
        self.cards.iter().sum::<u16>() + self.gold
    }
}
