//! How far a few more roads and ships could go. The pirate and the mechanics' limits are left out.

use crate::board::{Corner, CornerSet, SideSet};
use crate::game::{Piece, Position, Seat};

pub(crate) struct Reach {
    /// Where a new piece could lie.
    pub sides: SideSet,
    /// Where an old or new piece could end.
    pub corners: CornerSet,
}

impl Reach {
    /// With so many roads, or so many ships.
    pub(crate) fn by(piece: Piece, position: Position, seat: Seat, count: u8) -> Self {
        let (map, player) = (&position.state.map, position.player(seat));
        match piece {
            Piece::Ship => Self::spread(position, seat, player.ship_ends, map.ship_sides, count),
            _ => Self::spread(position, seat, player.road_ends, map.road_sides, count),
        }
    }

    /// As if roads and ships joined anywhere.
    pub(crate) fn by_both(position: Position, seat: Seat, count: u8) -> Self {
        let (map, player) = (&position.state.map, position.player(seat));
        Self::spread(
            position,
            seat,
            player.road_ends | player.ship_ends,
            map.road_sides | map.ship_sides,
            count,
        )
    }

    fn spread(position: Position, seat: Seat, ends: CornerSet, open: SideSet, count: u8) -> Self {
        let (state, grid) = (position.state, position.grid());
        let mut reach = Self { sides: SideSet::EMPTY, corners: ends };
        let mut front = (ends - state.buildings) | position.player(seat).buildings;
        for _ in 0..count {
            let sides = (grid.sides_at(front) & open) - state.routes;
            let ends = grid.ends_of(sides);
            front = ends - reach.corners - state.buildings;
            reach.sides |= sides;
            reach.corners |= ends;
        }
        reach
    }
}

/// Whether `pieces` more roads or ships, and settlements on `sites`, could make the seat's route so long.
pub(crate) fn could_lengthen(
    position: Position,
    seat: Seat,
    length: u8,
    pieces: u8,
    sites: CornerSet,
) -> bool {
    let (state, player) = (position.state, position.player(seat));
    // Every new piece is taken to count, so the rest has to be found among the old.
    let (wanted, own) = (length.saturating_sub(pieces), player.roads | player.ships);
    if player.route_length >= wanted {
        return true;
    }
    let mut walk = Walk {
        position,
        seat,
        joints: player.buildings | sites,
        unused: own | ((state.map.road_sides | state.map.ship_sides) - state.routes),
        steps_left: MOST_STEPS,
    };
    own.len() >= wanted.into()
        && (pieces > 0 || !sites.is_empty())
        && (player.road_ends | player.ship_ends).iter().any(|start| walk.goes_on(start, None, wanted, pieces))
}

/// A walk that takes more steps than this is given the benefit of the doubt.
const MOST_STEPS: u32 = 20_000;

/// A route over a seat's pieces, and over the gaps between them.
struct Walk<'a> {
    position: Position<'a>,
    seat: Seat,
    /// Where a road may join a ship.
    joints: CornerSet,
    unused: SideSet,
    steps_left: u32,
}

impl Walk<'_> {
    /// Whether it can take in `wanted` more old pieces. `by_ship` is `None` at the start.
    fn goes_on(&mut self, from: Corner, by_ship: Option<bool>, wanted: u8, gaps: u8) -> bool {
        let (state, player) = (self.position.state, self.position.player(self.seat));
        self.steps_left = self.steps_left.saturating_sub(1);
        if wanted == 0 || self.steps_left == 0 {
            return true;
        }
        if by_ship.is_some() && state.buildings.contains(from) && !player.buildings.contains(from) {
            return false;
        }
        let is_free = by_ship.is_none() || self.joints.contains(from);
        for link in self.position.grid().links(from) {
            let is_gap = !state.routes.contains(link.side);
            if !self.unused.contains(link.side) || is_gap && (gaps == 0 || by_ship.is_none()) {
                continue;
            }
            let kinds = match is_gap {
                true => [&state.map.road_sides, &state.map.ship_sides],
                false => [&player.roads, &player.ships],
            };
            let (wanted, gaps) = (wanted - u8::from(!is_gap), gaps - u8::from(is_gap));
            self.unused.remove(link.side);
            for (sides, is_ship) in kinds.into_iter().zip([false, true]) {
                let fits = sides.contains(link.side) && (is_free || by_ship == Some(is_ship));
                if fits && self.goes_on(link.to, Some(is_ship), wanted, gaps) {
                    return true;
                }
            }
            self.unused.insert(link.side);
        }
        false
    }
}
