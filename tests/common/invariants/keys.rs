//! The key by which a search knows a position stands for the pieces, however they came to their places.

use std::collections::HashMap;

use hexshore::internals::{
    board::{CornerSet, SideSet},
    game::{Key, MAX_SEATS, Position},
};

/// By seat: buildings, cities, roads and ships.
type Pieces = [(CornerSet, CornerSet, SideSet, SideSet); MAX_SEATS];

#[derive(Default)]
pub struct Keys {
    pieces: HashMap<Key, Pieces>,
    keys: HashMap<Pieces, Key>,
    last: Option<(Key, Pieces)>,
}

impl Keys {
    pub fn check(&mut self, position: Position) {
        let (key, players) = (position.state.pieces_key, position.state.players.each_ref());
        let pieces = players.map(|player| (player.buildings, player.cities, player.roads, player.ships));
        if self.last.replace((key, pieces)) == Some((key, pieces)) {
            return;
        }
        match self.pieces.insert(key, pieces) {
            Some(earlier) => assert_eq!(earlier, pieces, "other pieces have had this key"),
            None => assert_eq!(self.keys.insert(pieces, key), None, "these pieces have had another key"),
        }
    }
}
