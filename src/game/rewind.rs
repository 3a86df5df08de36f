//! Taking back a move, for a search that tries many from one position.

use super::{Seat, Setup, State};

impl State {
    /// Becomes `earlier` again, after moves that `seat` has made in one turn. Most of a state is the map and
    /// the others' pieces, which are then seldom in need of copying.
    pub(crate) fn rewind(&mut self, setup: &Setup, earlier: &Self, seat: Seat) {
        if setup.expansion().is_some() {
            return *self = *earlier;
        }
        if self.map.fog != earlier.map.fog || self.map.harbors.len() != earlier.map.harbors.len() {
            self.map = earlier.map;
        }
        if self.player(seat).building_points != earlier.player(seat).building_points {
            (self.buildings, self.crowded) = (earlier.buildings, earlier.crowded);
            self.hex_yields = earlier.hex_yields;
        }
        *self.player_mut(seat) = *earlier.player(seat);
        for other in setup.seats() {
            let (player, was) = (self.player_mut(other), earlier.player(other));
            (player.hand, player.seen, player.new_cards) = (was.hand, was.seen, was.new_cards);
            (player.route_length, player.best_score) = (was.route_length, was.best_score);
        }
        if !self.pending.is_empty() || !earlier.pending.is_empty() {
            self.pending = earlier.pending;
        }
        if !self.offers.is_empty() || !earlier.offers.is_empty() {
            (self.offers, self.offers_made) = (earlier.offers, earlier.offers_made);
        }
        (self.routes, self.pieces_key, self.special) = (earlier.routes, earlier.pieces_key, earlier.special);
        (self.robber, self.pirate) = (earlier.robber, earlier.pirate);
        (self.bank, self.deck, self.reserved_cards) = (earlier.bank, earlier.deck, earlier.reserved_cards);
        (self.longest_route, self.largest_army) = (earlier.longest_route, earlier.largest_army);
        (self.stage, self.turn, self.quiet_turns) = (earlier.stage, earlier.turn, earlier.quiet_turns);
        (self.dice_deck, self.last_roll) = (earlier.dice_deck, earlier.last_roll);
        debug_assert_eq!(self, earlier);
    }
}
