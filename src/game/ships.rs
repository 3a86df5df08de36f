//! Which ships are open, and moving one (S10 to S13).

use super::{Action, Arrival, Event, Phase, Piece, Play, Player, Position, Refusal, Seat, Setup, State};
use crate::board::{Corner, CornerSet, Grid, Link, MAX_CORNERS, Side, SideSet};

/// A search over one player's ships.
struct Chains<'a> {
    grid: &'a Grid,
    ships: SideSet,
    buildings: CornerSet,
    anchors: CornerSet,
    visited: CornerSet,
    closed: SideSet,
}

impl Chains<'_> {
    /// Closes each ship on a chain from `corner` to a building or anchor not yet visited (S11),
    /// and says whether there was such a chain.
    fn close_from(&mut self, corner: Corner) -> bool {
        let mut reached = false;
        self.visited.insert(corner);
        for link in self.grid.links(corner) {
            if self.ships.contains(link.side)
                && !self.visited.contains(link.to)
                && (self.buildings.contains(link.to)
                    || self.close_from(link.to)
                    || self.anchors.contains(link.to))
            {
                self.closed.insert(link.side);
                reached = true;
            }
        }
        self.visited.remove(corner);
        reached
    }

    /// Drops every branch that leads nowhere, since it is part of no chain or ring. Returns the ships
    /// with a loose end (S12), some of which an anchor may yet close.
    fn prune(&mut self) -> SideSet {
        // By corner, how many ships end there, and their numbers XORed: with one left, that is the ship.
        let mut meeting = [(0_u8, 0_u16); MAX_CORNERS];
        let (mut ends, mut shared) = (CornerSet::EMPTY, CornerSet::EMPTY);
        for ship in self.ships {
            for end in self.grid.ends(ship) {
                let (count, ships) = &mut meeting[end.index()];
                shared.insert_if(end, *count > 0);
                ends.insert(end);
                (*count, *ships) = (*count + 1, *ships ^ ship.0);
            }
        }
        let tips = ends - shared - self.buildings;
        let loose = tips.iter().map(|tip| Side(meeting[tip.index()].1)).collect();
        let held = self.buildings | self.anchors;
        for mut corner in tips {
            while let (1, ship) = meeting[corner.index()]
                && !held.contains(corner)
            {
                self.ships.remove(Side(ship));
                meeting[corner.index()].0 = 0;
                let [first, second] = self.grid.ends(Side(ship));
                corner = if first == corner { second } else { first };
                let (count, ships) = &mut meeting[corner.index()];
                (*count, *ships) = (*count - 1, *ships ^ ship);
            }
        }
        loose
    }

    /// Whether other ships join this one's ends, with no building on the way (S13).
    fn is_on_ring(&self, ship: Side) -> bool {
        let [from, to] = self.grid.ends(ship);
        self.joins(from, to, &mut self.ships.without(ship))
    }

    fn joins(&self, from: Corner, goal: Corner, unused: &mut SideSet) -> bool {
        self.grid.links(from).iter().any(|link| {
            let is_new = unused.contains(link.side);
            unused.remove(link.side);
            is_new
                && (link.to == goal
                    || (!self.buildings.contains(link.to) && self.joins(link.to, goal, unused)))
        })
    }
}

impl Player {
    /// The other end of a ship that has a loose end, if neither is an anchor and no blocker can be in play.
    #[inline]
    fn stern(&self, setup: &Setup, ship: Side) -> Option<Corner> {
        let [first, second] = setup.grid().ends(ship);
        let is_loose = |end| {
            let is_other = |link: &Link| link.side != ship && self.ships.contains(link.side);
            !self.buildings.contains(end) && !setup.grid().junctions.links(end).iter().any(is_other)
        };
        if setup.anchors.contains(first) || setup.anchors.contains(second) || setup.expansion().is_some() {
            return None;
        }
        is_loose(first).then_some(second).or_else(|| is_loose(second).then_some(first))
    }

    /// The ship that has a loose end at `corner` but for `ship`.
    #[inline]
    fn sole_ship_beside(&self, grid: &Grid, corner: Corner, ship: Side) -> Option<Link> {
        let links = grid.junctions.links(corner).iter();
        let mut others = links.filter(|link| link.side != ship && self.ships.contains(link.side));
        others.next().copied().filter(|_| others.next().is_none() && !self.buildings.contains(corner))
    }
}

/// Those of one seat's ships, or of its roads, that are open. `holds` are the corners that count as its buildings.
#[inline]
pub fn open_pieces(setup: &Setup, pieces: SideSet, holds: CornerSet) -> SideSet {
    let mut chains = Chains {
        grid: setup.grid(),
        ships: pieces,
        buildings: holds,
        anchors: setup.anchors,
        visited: CornerSet::EMPTY,
        closed: SideSet::EMPTY,
    };
    let mut open = chains.prune();
    if !chains.ships.is_empty() {
        for building in holds {
            chains.close_from(building);
        }
        open.extend((chains.ships - chains.closed).iter().filter(|&ship| chains.is_on_ring(ship)));
    }
    open - chains.closed
}

impl State {
    pub(crate) fn find_open_ships(&mut self, setup: &Setup, seat: Seat) {
        self.player_mut(seat).open_ships = open_pieces(setup, self.player(seat).ships, self.holds(seat));
    }

    /// After one ship is added. With a loose end it closes no chain and no ring.
    pub(super) fn find_open_ships_with(&mut self, setup: &Setup, seat: Seat, added: Side) {
        let (grid, player) = (setup.grid(), self.player_mut(seat));
        let Some(stern) = player.stern(setup, added) else { return self.find_open_ships(setup, seat) };
        player.open_ships.insert(added);
        if let Some(link) = player.sole_ship_beside(grid, stern, added)
            && (player.buildings.contains(link.to) || grid.count_at(link.to, &player.ships) > 1)
        {
            player.open_ships.remove(link.side);
        }
    }

    /// After one open ship is lifted.
    fn find_open_ships_without(&mut self, setup: &Setup, seat: Seat, lifted: Side) {
        let player = self.player_mut(seat);
        let Some(stern) = player.stern(setup, lifted) else { return self.find_open_ships(setup, seat) };
        player.open_ships.remove(lifted);
        if let Some(link) = player.sole_ship_beside(setup.grid(), stern, lifted) {
            player.open_ships.insert(link.side);
        }
    }

    /// Renews all that follows from a seat's roads and ships.
    pub fn update_routes(&mut self, setup: &Setup, seat: Seat) {
        self.measure_route(setup.grid(), seat);
        self.find_open_ships(setup, seat);
    }
}

impl Position<'_> {
    /// The ships that the seat could lift this turn.
    #[inline]
    pub(crate) fn movable_ships(self, seat: Seat) -> SideSet {
        let turn = &self.state.turn;
        if turn.ship_moved {
            return SideSet::EMPTY;
        }
        let mut ships = self.player(seat).open_ships - turn.new_ships - self.pirate_sides();
        if !ships.is_empty() {
            self.setup.hooks().for_each(|mechanic| mechanic.adjust_movable_ships(self, seat, &mut ships));
        }
        ships
    }

    pub(super) fn list_ship_moves(self, among: &SideSet, actions: &mut Vec<Action>) {
        let (seat, grid) = (self.active(), self.grid());
        let ships = self.movable_ships(seat);
        if ships.is_empty() {
            return;
        }
        let reach = self.ship_reach(seat);
        for ship in ships {
            let from = grid.side_name(ship);
            let ship_destinations = self.ship_destinations_among(&reach, seat, Some(ship)) & *among;
            actions
                .extend(ship_destinations.iter().map(|to| Action::MoveShip { from, to: grid.side_name(to) }));
        }
    }

    pub(super) fn check_ship_move(self, seat: Seat, from: Side, to: Side) -> Result<(), Refusal> {
        Refusal::NotInScenario.unless(self.setup.has_ships())?;
        self.require_turn(seat, &[Phase::Main])?;
        Refusal::NotYourShip.unless(self.player(seat).ships.contains(from))?;
        Refusal::ShipAlreadyMoved.unless(!self.state.turn.ship_moved)?;
        Refusal::ShipBuiltThisTurn.unless(!self.state.turn.new_ships.contains(from))?;
        Refusal::PirateBlocks.unless(!self.pirate_sides().contains(from))?;
        Refusal::ShipNotOpen.unless(self.movable_ships(seat).contains(from))?;
        Refusal::MustMove.unless(from != to)?;
        if self.ship_destinations(seat, Some(from)).contains(to) {
            Ok(())
        } else {
            Err(self.why_no_ship(seat, to, Some(from)))
        }
    }
}

impl Play<'_> {
    /// The award is judged only once the ship has landed (S15).
    pub(super) fn move_ship(&mut self, seat: Seat, from: Side, to: Side) -> Result<(), Refusal> {
        let grid = self.grid();
        self.state.turn.ship_moved = true;
        self.state.lift_route(grid, seat, Piece::Ship, from);
        self.state.measure_route_without(grid, seat, from);
        self.state.find_open_ships_without(self.setup, seat, from);
        self.state.put_route(grid, seat, Piece::Ship, to);
        self.state.measure_route_with(grid, seat, Piece::Ship, to);
        self.state.find_open_ships_with(self.setup, seat, to);
        self.emit(|| Event::ShipMoved { seat, from: grid.side_name(from), to: grid.side_name(to) });
        self.update_longest_route(false);
        self.notify_arrival(seat, Arrival::Ship(to))
    }
}
