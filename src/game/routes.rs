//! A player's longest route (B29, S14).

use super::{Seat, State};
use crate::board::{Grid, MAX_CORNERS, Side, SideSet};

/// A bit for each way along each piece. Piece `n` has ways `2n` and `2n + 1`.
type Ways = u64;

/// Fifteen roads, fifteen ships, and the place that a moved ship has left.
const MAX_WAYS: usize = Ways::BITS as usize;

fn each(mut ways: Ways) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let way = (ways != 0).then(|| ways.trailing_zeros() as usize);
        ways &= ways.wrapping_sub(1);
        way
    })
}

/// Both ways of the piece that has `way`.
fn piece_of(way: usize) -> Ways {
    3 << (way & !1)
}

/// One player's roads and ships, numbered so that a walk over them is a few operations on a word.
struct Network {
    all: Ways,
    /// By way, the ways by which a route may go on from its far end.
    onward: [Ways; MAX_WAYS],
}

/// What a walk has come across.
#[derive(Default)]
struct Trace {
    visited: Ways,
    /// Not empty if it has gone round a ring.
    met_again: Ways,
}

impl Network {
    /// The sides in `first` become pieces 0 and up. One that is not a road counts as a ship.
    fn new(grid: &Grid, state: &State, seat: Seat, first: &[Side]) -> Self {
        let player = state.player(seat);
        let (mut leaving, mut far_ends) = ([0; MAX_CORNERS], [Default::default(); MAX_WAYS]);
        let (mut count, mut roads) = (0, 0);
        let mut add = |side| {
            let [from, to] = grid.ends(side);
            leaving[from.index()] |= 1 << count;
            leaving[to.index()] |= 2 << count;
            (far_ends[count], far_ends[count + 1]) = (to, from);
            roads |= (3 * Ways::from(player.roads.contains(side))) << count;
            count += 2;
        };
        first.iter().copied().for_each(&mut add);
        first.iter().copied().fold(player.roads | player.ships, SideSet::without).iter().for_each(add);

        let mut onward = [0; MAX_WAYS];
        let all_if = |condition: bool| Ways::from(condition).wrapping_neg();
        for (way, &corner) in far_ends[..count].iter().enumerate() {
            let same_kind = roads ^ all_if(roads >> way & 1 == 0);
            let passable = all_if(player.buildings.contains(corner))
                | (same_kind & all_if(!state.buildings.contains(corner)));
            onward[way] = leaving[corner.index()] & passable & !piece_of(way);
        }
        Self { all: (1 << count) - 1, onward }
    }

    /// The longest walk over `unused` pieces that begins with `way`.
    fn longest_from(&self, mut way: usize, mut unused: Ways, trace: &mut Trace) -> u8 {
        let (mut length, mut longest_branch) = (0, 0);
        loop {
            length += 1;
            unused &= !piece_of(way);
            let onward = self.onward[way % MAX_WAYS];
            trace.visited |= piece_of(way);
            trace.met_again |= onward & !unused;
            let next = onward & unused;
            if next == 0 {
                return length.max(longest_branch);
            }
            // A corner has three sides, so there is at most one other way on.
            if !next.is_power_of_two() {
                longest_branch =
                    longest_branch.max(length + self.longest_from(next.ilog2() as usize, unused, trace));
            }
            way = next.trailing_zeros() as usize;
        }
    }

    /// A longest walk cannot be lengthened backwards. So it begins at a dead end, at a fork that it
    /// comes round to again, or anywhere on a ring that has neither.
    fn longest(&self, usable: Ways) -> u8 {
        let (mut dead_ends, mut forks) = (0, 0);
        for way in each(usable) {
            let behind = self.onward[way ^ 1] & usable;
            dead_ends |= Ways::from(behind == 0) << way;
            forks |= Ways::from(behind & behind.wrapping_sub(1) != 0) << way;
        }
        let longest_of = |starts, trace: &mut Trace| {
            each(starts).map(|way| self.longest_from(way, usable, trace)).max().unwrap_or(0)
        };
        let mut trace = Trace::default();
        let from_dead_ends = longest_of(dead_ends, &mut trace);
        let on_rings = (usable & !trace.visited) | if trace.met_again & usable == 0 { 0 } else { forks };
        from_dead_ends.max(longest_of(on_rings, &mut trace))
    }

    /// The longest walk that uses a piece with a dead end, which must begin there.
    fn longest_over(&self, piece: usize, usable: Ways) -> Option<u8> {
        let way = [2 * piece, 2 * piece + 1].into_iter().find(|way| self.onward[way ^ 1] & usable == 0)?;
        Some(self.longest_from(way, usable, &mut Trace::default()))
    }

    /// Once piece 0 has joined pieces whose longest walk was `before`.
    fn longest_with_first(&self, before: u8, usable: Ways) -> u8 {
        self.longest_over(0, usable).map_or_else(|| self.longest(usable), |length| length.max(before))
    }
}

impl State {
    pub fn measure_route(&mut self, grid: &Grid, seat: Seat) {
        let network = Network::new(grid, self, seat, &[]);
        self.player_mut(seat).route_length = network.longest(network.all);
    }

    /// After one piece is added.
    pub(super) fn measure_route_with(&mut self, grid: &Grid, seat: Seat, added: Side) {
        let network = Network::new(grid, self, seat, &[added]);
        let length = &mut self.player_mut(seat).route_length;
        *length = network.longest_with_first(*length, network.all);
    }

    /// After a ship has moved. If the longest route did not use it, only its new place can matter.
    pub(super) fn measure_route_moved(&mut self, grid: &Grid, seat: Seat, from: Side, to: Side) {
        let network = Network::new(grid, self, seat, &[to, from]);
        let (before, after) = (network.all & !piece_of(0), network.all & !piece_of(2));
        let length = &mut self.player_mut(seat).route_length;
        *length = match network.longest_over(1, before) {
            Some(over_ship) if over_ship < *length => network.longest_with_first(*length, after),
            _ => network.longest(after),
        };
    }
}
