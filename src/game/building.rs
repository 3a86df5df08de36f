//! Building a piece, and the one routine for a piece's arrival.

use super::{Arrival, Event, Pending, Phase, Piece, Play, Position, Refusal, Seat, Stage};
use crate::board::{Corner, Hand, Side};

impl Position<'_> {
    /// Pieces are free in set-up and with Road Building.
    #[inline]
    pub(super) fn price(self, piece: Piece) -> Hand {
        if self.phase() == Phase::Main { piece.cost() } else { Hand::EMPTY }
    }
}

impl Play<'_> {
    pub(super) fn build_route(&mut self, seat: Seat, piece: Piece, side: Side) -> Result<(), Refusal> {
        let grid = self.grid();
        self.pay_for(seat, piece, || grid.side_name(side).to_string());
        if let Some(Pending::RoadBuilding { left: left @ 2.. }) = self.state.pending.pop() {
            self.ask(Pending::RoadBuilding { left: left - 1 });
        }
        self.lay_route(seat, piece, side)
    }

    /// Puts a new road or ship down.
    #[inline]
    pub(crate) fn lay_route(&mut self, seat: Seat, piece: Piece, side: Side) -> Result<(), Refusal> {
        let grid = self.grid();
        self.state.put_route(grid, seat, piece, side);
        self.state.measure_route_with(grid, seat, piece, side);
        self.update_longest_route(false);
        if piece == Piece::Road {
            return self.notify_arrival(seat, Arrival::Road(side));
        }
        self.state.turn.new_ships.insert(side);
        self.state.find_open_ships_with(self.setup, seat, side);
        self.notify_arrival(seat, Arrival::Ship(side))
    }

    pub(super) fn build_settlement(&mut self, seat: Seat, corner: Corner) -> Result<(), Refusal> {
        let grid = self.grid();
        let piece = if self.position().is_opening_city_due() { Piece::City } else { Piece::Settlement };
        self.pay_for(seat, piece, || grid.corner_name(corner).to_string());
        if let Stage::Setup { placed } = self.state.stage {
            self.follow_opening_settlement(seat, corner, placed);
        }
        self.place_settlement(seat, corner)?;
        if piece == Piece::City {
            self.state.put_city(grid, seat, corner);
        }
        Ok(())
    }

    /// Puts a settlement down, which can join its owner's road and ship and can cut an opponent's route.
    pub(crate) fn place_settlement(&mut self, seat: Seat, corner: Corner) -> Result<(), Refusal> {
        let grid = self.grid();
        let holder_length =
            |play: &Self| play.state.longest_route.map(|holder| play.state.player(holder).route_length);
        let length_before = holder_length(self);
        self.state.put_settlement(grid, seat, corner);
        for owner in self.setup.seats() {
            let player = self.state.player(owner);
            let (by_road, by_ship) = (player.road_ends.contains(corner), player.ship_ends.contains(corner));
            let joins_own_route = owner == seat && by_road && by_ship;
            let may_cut_route = owner != seat && (by_road || by_ship);
            if joins_own_route || may_cut_route {
                self.state.measure_route(grid, owner);
            }
        }
        if self.state.player(seat).ship_ends.contains(corner) {
            self.state.find_open_ships(self.setup, seat);
        }
        self.update_longest_route(holder_length(self) < length_before);
        self.notify_arrival(seat, Arrival::Settlement(corner))
    }

    pub(super) fn build_city(&mut self, seat: Seat, corner: Corner) {
        let grid = self.grid();
        self.pay_for(seat, Piece::City, || grid.corner_name(corner).to_string());
        self.state.put_city(grid, seat, corner);
    }

    #[inline]
    fn pay_for(&mut self, seat: Seat, piece: Piece, at: impl FnOnce() -> String) {
        let paid = self.position().price(piece);
        self.emit(|| Event::Built { seat, piece, at: at(), paid });
        self.pay(seat, paid);
    }

    #[inline]
    pub(super) fn notify_arrival(&mut self, seat: Seat, arrival: Arrival) -> Result<(), Refusal> {
        let setup = self.setup;
        setup.hooks().try_for_each(|mechanic| mechanic.after_arrival(self, seat, arrival))
    }
}
