//! Diplomat, and which roads are open (K44, KS11).
//!
//! K29 needs no check of its own: whatever links a knight to a building is a chain between the two, and so closed.

use crate::board::{Hand, Side, SideSet};
use crate::game::{Event, Piece, Play, Position, Refusal, Seat, State, open_pieces};
use crate::vocabulary::{KnightsAction, KnightsEvent, KnightsRefusal};

impl Position<'_> {
    fn open_roads(self, seat: Seat) -> SideSet {
        let (grid, player) = (self.grid(), self.player(seat));
        let holds = self.state.holds(seat);
        // An open road with no loose end lies on a ring.
        let is_free = |&road: &Side| {
            let is_loose = |&end: &_| !holds.contains(end) && grid.count_at(end, &player.roads) == 1;
            let mut loose = grid.ends(road).into_iter().filter(is_loose).peekable();
            loose.peek().is_none() || loose.any(|end| !player.ship_ends.contains(end))
        };
        open_pieces(self.setup, player.roads, holds).iter().filter(is_free).collect()
    }

    pub(crate) fn open_routes(self, seat: Seat) -> SideSet {
        self.open_roads(seat) | self.player(seat).open_ships
    }

    pub(crate) fn route_on(self, side: Side) -> Result<(Seat, Piece), Refusal> {
        let piece_of = |seat| match self.player(seat) {
            player if player.roads.contains(side) => Some((seat, Piece::Road)),
            player => player.ships.contains(side).then_some((seat, Piece::Ship)),
        };
        Ok(self.setup.seats().find_map(piece_of).ok_or(KnightsRefusal::RouteNotOpen)?)
    }

    pub(crate) fn with_route_lifted(self, seat: Seat, piece: Piece, side: Side) -> State {
        let mut state = *self.state;
        state.lift_route(self.grid(), seat, piece, side);
        state
    }

    pub(super) fn diplomat_plays(self, seat: Seat) -> Vec<KnightsAction> {
        let (grid, mut plays) = (self.grid(), vec![]);
        for side in self.setup.seats().flat_map(|owner| self.open_routes(owner)) {
            let at = grid.side_name(side);
            plays.push(KnightsAction::PlayDiplomat { at, to: None });
            if let Some((_, piece)) = self.route_on(side).ok().filter(|&(owner, _)| owner == seat) {
                let state = self.with_route_lifted(seat, piece, side);
                let lifted = Position::new(self.setup, &state);
                let places =
                    if piece == Piece::Ship { lifted.ship_places(seat) } else { lifted.road_places(seat) };
                let places = grid.side_names(places).into_iter();
                plays.extend(places.map(|to| KnightsAction::PlayDiplomat { at, to: Some(to) }));
            }
        }
        plays
    }

    pub(super) fn check_diplomat(self, seat: Seat, side: Side, to: Option<Side>) -> Result<(), Refusal> {
        let (owner, piece) = self.route_on(side)?;
        KnightsRefusal::RouteNotOpen.unless(self.open_routes(owner).contains(side))?;
        let Some(to) = to else { return Ok(()) };
        KnightsRefusal::NotYourRoute.unless(owner == seat)?;
        Refusal::MustMove.unless(to != side)?;
        Position::new(self.setup, &self.with_route_lifted(seat, piece, side))
            .require_route_place(seat, piece, to)
    }
}

impl Play<'_> {
    pub(super) fn play_diplomat(&mut self, seat: Seat, side: Side, to: Option<Side>) -> Result<(), Refusal> {
        let (grid, (owner, piece)) = (self.grid(), self.position().route_on(side)?);
        let record = self.position().record_length();
        self.state.lift_route(grid, owner, piece, side);
        self.state.turn.new_ships.remove(side);
        self.state.update_routes(self.setup, owner);
        self.tell(KnightsEvent::RouteRemoved { seat, owner, piece, at: grid.side_name(side) });
        if let Some(to) = to {
            self.emit(|| Event::Built { seat, piece, at: grid.side_name(to).to_string(), paid: Hand::EMPTY });
            return self.lay_route(seat, piece, to);
        }
        self.update_longest_route(owner != seat && self.position().record_length() < record);
        Ok(())
    }
}
