//! A player's longest route (B29, S14).
//!
//! One piece more or less is mostly settled by the two trails that lead away from it. For a whole count,
//! the pieces are numbered from 0, and piece `n` can be walked in two directions: the arcs `2n` and
//! `2n + 1`. A set of arcs is one word, so a walk takes a few operations for each piece.

use std::ops::{BitAndAssign, BitOrAssign};

use num_traits::{PrimInt, WrappingNeg, WrappingSub};

use super::{Piece, Player, Seat, State};
use crate::board::{Corner, CornerSet, Grid, Heading, MAX_CORNERS, Side, SideSet};

/// Enough for fifteen roads and fifteen ships.
type Usual = Network<u64, 64>;
const USUAL_PIECES: usize = 30;
/// Enough for thirty of each, which a scenario may give. It is slower.
type Large = Network<u128, 128>;

/// A bit for each arc.
trait Arcs: PrimInt + Default + From<bool> + BitAndAssign + BitOrAssign + WrappingNeg + WrappingSub {
    fn bit_if(condition: bool, arc: usize) -> Self {
        <Self as From<bool>>::from(condition) << arc
    }

    fn only(arc: usize) -> Self {
        Self::one() << arc
    }

    /// The arc and its reverse.
    fn both_ways(arc: usize) -> Self {
        (Self::only(0) | Self::only(1)) << (arc & !1)
    }

    /// Every arc or none. Masking with it avoids a branch that the processor could not predict.
    fn all_if(condition: bool) -> Self {
        Self::bit_if(condition, 0).wrapping_neg()
    }

    fn without_lowest(self) -> Self {
        self & self.wrapping_sub(&Self::one())
    }

    fn has_several(self) -> bool {
        !self.without_lowest().is_zero()
    }

    fn each(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let arc = (!self.is_zero()).then(|| self.trailing_zeros() as usize);
            self = self.without_lowest();
            arc
        })
    }
}

impl Arcs for u64 {}
impl Arcs for u128 {}

/// The same piece, walked the other way.
fn reverse(arc: usize) -> usize {
    arc ^ 1
}

/// One player's roads and ships.
struct Network<A, const MAX_ARCS: usize> {
    all: A,
    /// By arc, the arcs by which a route may go on from its far end.
    onward: [A; MAX_ARCS],
}

/// What the walks so far have come across.
#[derive(Default)]
struct Trace<A> {
    visited: A,
    /// Not empty if one has gone round a ring.
    met_again: A,
}

impl<A: Arcs, const MAX_ARCS: usize> Network<A, MAX_ARCS> {
    fn new(grid: &Grid, state: &State, seat: Seat) -> Self {
        let player = state.player(seat);
        let mut leaving = [A::zero(); MAX_CORNERS];
        let mut far_ends = [Corner::default(); MAX_ARCS];
        let (mut count, mut roads) = (0, A::zero());
        for side in player.roads | player.ships {
            let ([from, to], forth, back) = (grid.ends(side), count, count + 1);
            leaving[from.index()] |= A::only(forth);
            leaving[to.index()] |= A::only(back);
            (far_ends[forth], far_ends[back]) = (to, from);
            roads |= A::both_ways(forth) & A::all_if(player.roads.contains(side));
            count += 2;
        }

        let mut onward = [A::zero(); MAX_ARCS];
        for (arc, &corner) in far_ends[..count].iter().enumerate() {
            let is_ship = (roads & A::only(arc)).is_zero();
            let same_kind = roads ^ A::all_if(is_ship);
            // An own building joins any two pieces, an empty corner two of a kind, and a rival's none.
            let through_building = A::all_if(player.buildings.contains(corner));
            let through_empty =
                same_kind & A::all_if(!(state.buildings.contains(corner) | player.barred.contains(corner)));
            onward[arc] = leaving[corner.index()] & (through_building | through_empty) & !A::both_ways(arc);
        }
        Self { all: A::only(count) - A::one(), onward }
    }

    /// The arcs by which a route that begins with `arc` could be lengthened backwards.
    fn behind(&self, arc: usize, usable: A) -> A {
        self.onward[reverse(arc)] & usable
    }

    /// The longest walk over `unused` pieces that begins with `arc`.
    fn longest_from(&self, mut arc: usize, mut unused: A, trace: &mut Trace<A>) -> u8 {
        let (mut length, mut longest_branch) = (0, 0);
        loop {
            length += 1;
            unused &= !A::both_ways(arc);
            // The remainder changes nothing, and spares a bounds check.
            let onward = self.onward[arc % MAX_ARCS];
            trace.visited |= A::both_ways(arc);
            trace.met_again |= onward & !unused;
            let next = onward & unused;
            if next.is_zero() {
                return length.max(longest_branch);
            }
            // A corner has three sides, so there are at most two ways on. The loop takes the lower.
            if next.has_several() {
                let higher = next.without_lowest().trailing_zeros() as usize;
                longest_branch = longest_branch.max(length + self.longest_from(higher, unused, trace));
            }
            arc = next.trailing_zeros() as usize;
        }
    }

    /// A longest walk cannot be lengthened backwards. So it begins at a dead end, at a fork that it
    /// comes round to again, or anywhere on a ring that has neither.
    fn longest(&self) -> u8 {
        let usable = self.all;
        let (mut dead_ends, mut forks) = (A::zero(), A::zero());
        for arc in usable.each() {
            let behind = self.behind(arc, usable);
            dead_ends |= A::bit_if(behind.is_zero(), arc);
            forks |= A::bit_if(behind.has_several(), arc);
        }
        let longest_of = |starts: A, trace: &mut Trace<A>| {
            starts.each().map(|arc| self.longest_from(arc, usable, trace)).max().unwrap_or(0)
        };
        let mut trace = Trace::default();
        let from_dead_ends = longest_of(dead_ends, &mut trace);
        let unreached = usable & !trace.visited;
        let has_ring = !(trace.met_again & usable).is_zero();
        let ring_starts = if has_ring { unreached | forks } else { unreached };
        from_dead_ends.max(longest_of(ring_starts, &mut trace))
    }
}

/// The ways that lead on from one side.
struct Trails<'a> {
    grid: &'a Grid,
    player: &'a Player,
    buildings: &'a CornerSet,
}

impl Trails<'_> {
    /// The longest over `unused` pieces, for one who has come by a road or by a ship.
    fn longest_after(&self, mut heading: Heading, mut by_ship: bool, mut unused: SideSet) -> u8 {
        let (mut length, mut longest_branch) = (0, 0);
        let is_ship = |heading: Heading| self.player.ships.contains(heading.side());
        loop {
            let [left, right] = *self.grid.junctions.fork(heading);
            let (goes_left, goes_right) = (
                self.goes_on(heading, left, by_ship, &unused),
                self.goes_on(heading, right, by_ship, &unused),
            );
            if !(goes_left | goes_right) {
                return length.max(longest_branch);
            }
            length += 1;
            if goes_left & goes_right {
                let branch = self.longest_after(right, is_ship(right), unused.without(right.side()));
                longest_branch = longest_branch.max(length + branch);
            }
            heading = std::hint::select_unpredictable(goes_left, left, right);
            by_ship = is_ship(heading);
            unused.remove(heading.side());
        }
    }

    #[inline(always)]
    fn goes_on(&self, heading: Heading, next: Heading, by_ship: bool, unused: &SideSet) -> bool {
        let is_own = self.player.buildings.contains(heading.to);
        let is_empty = !(self.buildings.contains(heading.to) | self.player.barred.contains(heading.to));
        let is_alike = self.player.ships.contains(next.side()) == by_ship;
        unused.contains(next.side()) & (is_own | is_empty & is_alike)
    }
}

impl State {
    pub(crate) fn measure_route(&mut self, grid: &Grid, seat: Seat) {
        let player = self.player(seat);
        self.player_mut(seat).route_length = if (player.roads | player.ships).len() <= USUAL_PIECES {
            Usual::new(grid, self, seat).longest()
        } else {
            Large::new(grid, self, seat).longest()
        };
    }

    /// The longest trail from each end of a piece. The two may share pieces, unless one is empty.
    fn trails(&self, grid: &Grid, seat: Seat, piece: Piece, side: Side) -> [u8; 2] {
        let player = self.player(seat);
        let unused = (player.roads | player.ships).without(side);
        let trails = Trails { grid, player, buildings: &self.buildings };
        let trail =
            |from, to| trails.longest_after(Heading::new(side, from, to), piece == Piece::Ship, unused);
        let [first, second] = grid.ends(side);
        [trail(first, second), trail(second, first)]
    }

    /// After one piece is added.
    pub(super) fn measure_route_with(&mut self, grid: &Grid, seat: Seat, piece: Piece, added: Side) {
        let [first, second] = self.trails(grid, seat, piece, added);
        if first + second < self.player(seat).route_length {
            return;
        }
        match first.min(second) {
            0 => self.player_mut(seat).route_length = first + second + 1,
            _ => self.measure_route(grid, seat),
        }
    }

    /// After one ship is lifted.
    pub(super) fn measure_route_without(&mut self, grid: &Grid, seat: Seat, lifted: Side) {
        let [first, second] = self.trails(grid, seat, Piece::Ship, lifted);
        if first + second + 1 >= self.player(seat).route_length {
            self.measure_route(grid, seat);
        }
    }
}
