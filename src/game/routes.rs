//! A player's longest route (B29, S14).
//!
//! The pieces are numbered from 0, and piece `n` can be walked in two directions: the arcs `2n` and
//! `2n + 1`. A set of arcs is one word, so a walk takes a few operations for each piece.

use super::{Seat, State};
use crate::board::{Corner, Grid, MAX_CORNERS, Side, SideSet};

/// A bit for each arc.
type Arcs = u64;

/// Enough for fifteen roads, fifteen ships, and the place that a moved ship has left.
const MAX_ARCS: usize = Arcs::BITS as usize;

fn each(mut arcs: Arcs) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let arc = (arcs != 0).then(|| arcs.trailing_zeros() as usize);
        arcs &= arcs.wrapping_sub(1);
        arc
    })
}

/// The same piece, walked the other way.
fn reverse(arc: usize) -> usize {
    arc ^ 1
}

/// The arc and its reverse.
fn both_ways(arc: usize) -> Arcs {
    0b11 << (arc & !1)
}

fn arcs_of_piece(piece: usize) -> Arcs {
    both_ways(2 * piece)
}

/// Every arc or none. Masking with it avoids a branch that the processor could not predict.
fn all_if(condition: bool) -> Arcs {
    Arcs::from(condition).wrapping_neg()
}

fn has_several(arcs: Arcs) -> bool {
    arcs & arcs.wrapping_sub(1) != 0
}

/// One player's roads and ships.
struct Network {
    all: Arcs,
    /// By arc, the arcs by which a route may go on from its far end.
    onward: [Arcs; MAX_ARCS],
}

/// What the walks so far have come across.
#[derive(Default)]
struct Trace {
    visited: Arcs,
    /// Not empty if one has gone round a ring.
    met_again: Arcs,
}

impl Network {
    /// The sides in `first` become pieces 0 and up. One that is not a road counts as a ship.
    fn new(grid: &Grid, state: &State, seat: Seat, first: &[Side]) -> Self {
        let player = state.player(seat);
        let mut leaving: [Arcs; MAX_CORNERS] = [0; MAX_CORNERS];
        let mut far_ends = [Corner::default(); MAX_ARCS];
        let (mut count, mut roads) = (0, 0);
        let mut add = |side| {
            let ([from, to], forth, back) = (grid.ends(side), count, count + 1);
            leaving[from.index()] |= 0b01 << forth;
            leaving[to.index()] |= 0b10 << forth;
            (far_ends[forth], far_ends[back]) = (to, from);
            roads |= both_ways(forth) & all_if(player.roads.contains(side));
            count += 2;
        };
        let rest = first.iter().copied().fold(player.roads | player.ships, SideSet::without);
        first.iter().copied().for_each(&mut add);
        rest.iter().for_each(add);

        let mut onward = [0; MAX_ARCS];
        for (arc, &corner) in far_ends[..count].iter().enumerate() {
            let is_ship = roads >> arc & 1 == 0;
            let same_kind = roads ^ all_if(is_ship);
            // An own building joins any two pieces, an empty corner two of a kind, and a rival's none.
            let through_building = all_if(player.buildings.contains(corner));
            let through_empty = same_kind & all_if(!state.buildings.contains(corner));
            onward[arc] = leaving[corner.index()] & (through_building | through_empty) & !both_ways(arc);
        }
        Self { all: (1 << count) - 1, onward }
    }

    /// The arcs by which a route that begins with `arc` could be lengthened backwards.
    fn behind(&self, arc: usize, usable: Arcs) -> Arcs {
        self.onward[reverse(arc)] & usable
    }

    /// The longest walk over `unused` pieces that begins with `arc`.
    fn longest_from(&self, mut arc: usize, mut unused: Arcs, trace: &mut Trace) -> u8 {
        let (mut length, mut longest_branch) = (0, 0);
        loop {
            length += 1;
            unused &= !both_ways(arc);
            // The remainder changes nothing, and spares a bounds check.
            let onward = self.onward[arc % MAX_ARCS];
            trace.visited |= both_ways(arc);
            trace.met_again |= onward & !unused;
            let next = onward & unused;
            if next == 0 {
                return length.max(longest_branch);
            }
            // A corner has three sides, so there are at most two ways on. The loop takes the lower.
            if has_several(next) {
                let higher = next.ilog2() as usize;
                longest_branch = longest_branch.max(length + self.longest_from(higher, unused, trace));
            }
            arc = next.trailing_zeros() as usize;
        }
    }

    /// A longest walk cannot be lengthened backwards. So it begins at a dead end, at a fork that it
    /// comes round to again, or anywhere on a ring that has neither.
    fn longest(&self, usable: Arcs) -> u8 {
        let (mut dead_ends, mut forks) = (0, 0);
        for arc in each(usable) {
            let behind = self.behind(arc, usable);
            dead_ends |= Arcs::from(behind == 0) << arc;
            forks |= Arcs::from(has_several(behind)) << arc;
        }
        let longest_of = |starts, trace: &mut Trace| {
            each(starts).map(|arc| self.longest_from(arc, usable, trace)).max().unwrap_or(0)
        };
        let mut trace = Trace::default();
        let from_dead_ends = longest_of(dead_ends, &mut trace);
        let unreached = usable & !trace.visited;
        let has_ring = trace.met_again & usable != 0;
        let ring_starts = if has_ring { unreached | forks } else { unreached };
        from_dead_ends.max(longest_of(ring_starts, &mut trace))
    }

    /// The longest walk that uses a piece with a dead end, which must begin there. `None` for any other piece.
    fn longest_using(&self, piece: usize, usable: Arcs) -> Option<u8> {
        let arc = [2 * piece, 2 * piece + 1].into_iter().find(|&arc| self.behind(arc, usable) == 0)?;
        Some(self.longest_from(arc, usable, &mut Trace::default()))
    }

    /// The longest walk once `piece` has joined pieces whose longest was `before`.
    fn longest_after_adding(&self, piece: usize, before: u8, usable: Arcs) -> u8 {
        match self.longest_using(piece, usable) {
            Some(length) => length.max(before),
            None => self.longest(usable),
        }
    }
}

impl State {
    pub fn measure_route(&mut self, grid: &Grid, seat: Seat) {
        let network = Network::new(grid, self, seat, &[]);
        self.player_mut(seat).route_length = network.longest(network.all);
    }

    /// After one piece is added.
    pub(super) fn measure_route_with(&mut self, grid: &Grid, seat: Seat, added: Side) {
        let (network, new_piece) = (Network::new(grid, self, seat, &[added]), 0);
        let length = &mut self.player_mut(seat).route_length;
        *length = network.longest_after_adding(new_piece, *length, network.all);
    }

    /// After a ship has moved. If the longest route did not use it, only its new place can matter.
    pub(super) fn measure_route_moved(&mut self, grid: &Grid, seat: Seat, from: Side, to: Side) {
        let (network, new_piece, old_piece) = (Network::new(grid, self, seat, &[to, from]), 0, 1);
        let before = network.all & !arcs_of_piece(new_piece);
        let after = network.all & !arcs_of_piece(old_piece);
        let length = &mut self.player_mut(seat).route_length;
        let was_off_longest = network.longest_using(old_piece, before).is_some_and(|using| using < *length);
        *length = if was_off_longest {
            network.longest_after_adding(new_piece, *length, after)
        } else {
            network.longest(after)
        };
    }
}
