//! A player's longest route (B29, S14).

use super::{Player, Seat, State};
use crate::board::{Corner, CornerSet, Grid, Side, SideSet};

/// A search over one player's roads and ships.
struct Walk<'a> {
    grid: &'a Grid,
    player: &'a Player,
    buildings: &'a CornerSet,
    unused: SideSet,
}

impl<'a> Walk<'a> {
    fn new(grid: &'a Grid, state: &'a State, seat: Seat) -> Self {
        let player = state.player(seat);
        Self { grid, player, buildings: &state.buildings, unused: player.roads | player.ships }
    }

    /// The longest walk from `corner`. Its first piece is a ship, or is not, if `by_ship` says so.
    fn longest_from(&mut self, corner: Corner, by_ship: Option<bool>) -> u8 {
        let mut longest = 0;
        for link in self.grid.links(corner) {
            if !self.unused.contains(link.side) {
                continue;
            }
            let is_ship = self.player.ships.contains(link.side);
            if by_ship.is_some_and(|by_ship| by_ship != is_ship) {
                continue;
            }
            self.unused.remove(link.side);
            let onward = if !self.buildings.contains(link.to) {
                self.longest_from(link.to, Some(is_ship))
            } else if self.player.buildings.contains(link.to) {
                self.longest_from(link.to, None)
            } else {
                0
            };
            self.unused.insert(link.side);
            longest = longest.max(1 + onward);
        }
        longest
    }
}

impl State {
    pub fn measure_route(&mut self, grid: &Grid, seat: Seat) {
        let mut walk = Walk::new(grid, self, seat);
        let ends = walk.player.road_ends | walk.player.ship_ends;
        let length = ends.iter().map(|corner| walk.longest_from(corner, None)).max();
        self.player_mut(seat).route_length = length.unwrap_or(0);
    }

    /// After one piece is added. If it ends in the open, any longer route must start from there.
    pub(super) fn measure_route_with(&mut self, grid: &Grid, seat: Seat, added: Side) {
        let mut walk = Walk::new(grid, self, seat);
        match grid.ends(added).into_iter().find(|&end| grid.count_at(end, &walk.unused) == 1) {
            Some(tip) => {
                let length = walk.longest_from(tip, None).max(walk.player.route_length);
                self.player_mut(seat).route_length = length;
            }
            None => self.measure_route(grid, seat),
        }
    }
}
