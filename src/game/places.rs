//! Where a piece may go, whatever its owner holds. Listing and checking share these sets; the
//! `why_no` functions only put a name to a place's absence.

use super::{Action, Pending, Phase, Piece, Position, Refusal, Seat};
use crate::board::{Corner, CornerSet, Side, SideSet};

/// All about where a seat's ships may go that is the same whichever ship is lifted.
pub(super) struct ShipReach {
    /// Where a ship may be joined on.
    corners: CornerSet,
    joined: SideSet,
    /// What could take anyone's ship.
    free: SideSet,
}

impl Position<'_> {
    /// Two sides from any building, and after set-up on the seat's own road or ship (B19, B20, S7).
    #[inline]
    pub fn settlement_places(self, seat: Seat) -> CornerSet {
        let (player, map) = (self.player(seat), &self.state.map);
        if !player.has(Piece::Settlement) {
            return CornerSet::EMPTY;
        }
        let opening = self.state.in_setup();
        let mut sites = if opening { map.start_sites } else { map.sites };
        self.setup.hooks().for_each(|mechanic| mechanic.adjust_sites(self, seat, &mut sites));
        if !opening {
            sites &= player.road_ends | player.ship_ends;
        }
        sites - self.state.crowded - self.state.blockers
    }

    #[inline]
    pub(crate) fn city_places(self, seat: Seat) -> CornerSet {
        let player = self.player(seat);
        if self.has_fallen_city(seat) {
            return self.state.fallen & player.buildings;
        }
        if player.has(Piece::City) { player.settlements() } else { CornerSet::EMPTY }
    }

    /// It is rebuilt before any other, and needs no piece.
    #[inline]
    pub(crate) fn has_fallen_city(self, seat: Seat) -> bool {
        let player = self.player(seat);
        !player.has(Piece::Settlement) && self.state.fallen.intersects(&player.buildings)
    }

    /// Free land sides that join the seat's pieces, unless its start must take a ship (B18, FI2).
    #[inline]
    pub(crate) fn road_places(self, seat: Seat) -> SideSet {
        let player = self.player(seat);
        if !player.has(Piece::Road) || self.must_start_with_ship(seat) {
            return SideSet::EMPTY;
        }
        let joined = self.opening_sides().unwrap_or_else(|| self.sides_joined(seat, player.road_ends));
        (joined & self.state.map.road_sides) - self.state.routes
    }

    pub(crate) fn ship_places(self, seat: Seat) -> SideSet {
        if self.player(seat).has(Piece::Ship) { self.ship_destinations(seat, None) } else { SideSet::EMPTY }
    }

    /// Where a ship could go, judged with `lifted` off the board (S5, S6, S10, S19).
    pub(crate) fn ship_destinations(self, seat: Seat, lifted: Option<Side>) -> SideSet {
        self.ship_destinations_among(&self.ship_reach(seat), seat, lifted)
    }

    #[inline]
    pub(super) fn ship_reach(self, seat: Seat) -> ShipReach {
        let player = self.player(seat);
        let corners = (player.ship_ends - self.state.buildings - player.barred) | player.buildings;
        let mut free = self.state.map.ship_sides - self.state.routes - self.pirate_sides();
        if let Some(opening) = self.opening_sides() {
            free &= opening;
        }
        ShipReach { corners, joined: self.grid().sides_at(corners), free }
    }

    #[inline]
    pub(super) fn ship_destinations_among(
        self,
        reach: &ShipReach,
        seat: Seat,
        lifted: Option<Side>,
    ) -> SideSet {
        let (grid, player) = (self.grid(), self.player(seat));
        let mut sides = reach.joined;
        for end in lifted.map(|ship| grid.ends(ship)).iter().flatten().copied() {
            if grid.count_at(end, &player.ships) == 1 && !player.buildings.contains(end) {
                let unheld = grid.links(end).iter().filter(|link| !reach.corners.contains(link.to));
                unheld.for_each(|link| sides.remove(link.side));
            }
        }
        self.setup.hooks().for_each(|mechanic| mechanic.adjust_ship_sides(self, seat, lifted, &mut sides));
        sides & reach.free
    }

    fn ship_ends(self, seat: Seat, lifted: Option<Side>) -> CornerSet {
        let player = self.player(seat);
        let freed = lifted.into_iter().flat_map(|side| self.grid().ends(side));
        player.ship_ends - freed.filter(|&end| self.grid().count_at(end, &player.ships) == 1).collect()
    }

    /// The sides at the seat's buildings, and at those of `ends` where no opponent has a piece.
    #[inline]
    pub fn sides_joined(self, seat: Seat, ends: CornerSet) -> SideSet {
        let player = self.player(seat);
        self.grid().sides_at((ends - self.state.buildings - player.barred) | player.buildings)
    }

    /// The sides at the opening settlement that is waiting for its road or ship.
    #[inline]
    fn opening_sides(self) -> Option<SideSet> {
        let Some(Pending::OpeningRoute { from }) = self.next_decision() else { return None };
        Some(self.grid().sides_at(self.grid().corner(from)))
    }

    #[inline]
    fn must_start_with_ship(self, seat: Seat) -> bool {
        self.setup.scenario.start_with_ship
            && self.opening_sides().is_some()
            && !self.ship_places(seat).is_empty()
    }

    #[inline]
    pub fn pirate_sides(self) -> SideSet {
        self.state.pirate.hex().map_or(SideSet::EMPTY, |hex| self.grid().sides_of(hex))
    }

    pub(crate) fn has_route_place(self, seat: Seat) -> bool {
        !self.road_places(seat).is_empty() || !self.ship_places(seat).is_empty()
    }

    #[inline]
    pub(crate) fn list_places(self, piece: Piece, actions: &mut Vec<Action>) {
        let (seat, grid) = (self.active(), self.grid());
        match piece {
            Piece::Road => {
                for side in self.road_places(seat) {
                    actions.push(Action::BuildRoad { at: grid.side_name(side) });
                }
            }
            Piece::Ship => {
                for side in self.ship_places(seat) {
                    actions.push(Action::BuildShip { at: grid.side_name(side) });
                }
            }
            Piece::Settlement => {
                for corner in self.settlement_places(seat) {
                    actions.push(Action::BuildSettlement { at: grid.corner_name(corner) });
                }
            }
            Piece::City => {
                for corner in self.city_places(seat) {
                    actions.push(Action::BuildCity { at: grid.corner_name(corner) });
                }
            }
        }
    }

    pub(super) fn check_route(self, seat: Seat, piece: Piece, side: Side) -> Result<(), Refusal> {
        Refusal::NotInScenario.unless(self.setup.supply.has(piece))?;
        self.require_turn(seat, &[Phase::Main, Phase::RoadBuilding, Phase::Setup])?;
        self.wrong_phase().unless(self.phase() != Phase::Setup || self.next_decision().is_some())?;
        self.require_route_place(seat, piece, side)?;
        self.require_cards(seat, self.price(piece))
    }

    pub(crate) fn require_route_place(self, seat: Seat, piece: Piece, side: Side) -> Result<(), Refusal> {
        self.require_piece(seat, piece)?;
        match piece {
            Piece::Ship if !self.ship_places(seat).contains(side) => Err(self.why_no_ship(seat, side, None)),
            Piece::Road if !self.road_places(seat).contains(side) => Err(self.why_no_road(seat, side)),
            _ => Ok(()),
        }
    }

    pub(super) fn check_settlement(self, seat: Seat, corner: Corner) -> Result<(), Refusal> {
        self.require_turn(seat, &[Phase::Main, Phase::Setup])?;
        self.wrong_phase().unless(self.next_decision().is_none())?;
        self.require_piece(seat, Piece::Settlement)?;
        if !self.settlement_places(seat).contains(corner) {
            return Err(self.why_no_settlement(seat, corner));
        }
        self.require_cards(seat, self.price(Piece::Settlement))
    }

    pub(super) fn check_city(self, seat: Seat, corner: Corner) -> Result<(), Refusal> {
        self.require_turn(seat, &[Phase::Main])?;
        self.require_city_place(seat, corner)?;
        self.require_cards(seat, self.price(Piece::City))
    }

    pub(crate) fn require_city_place(self, seat: Seat, corner: Corner) -> Result<(), Refusal> {
        self.require_piece(seat, Piece::City)?;
        Refusal::NeedsOwnSettlement.unless(self.player(seat).settlements().contains(corner))?;
        let waiting = self.setup.expansion().filter(|_| !self.city_places(seat).contains(corner));
        waiting.map_or(Ok(()), |expansion| Err(expansion.fallen_city_refusal()))
    }

    pub(crate) fn require_piece(self, seat: Seat, piece: Piece) -> Result<(), Refusal> {
        Refusal::NoPiecesLeft { piece }.unless(self.has_piece(seat, piece))
    }

    #[inline]
    pub(crate) fn has_piece(self, seat: Seat, piece: Piece) -> bool {
        self.player(seat).has(piece) || piece == Piece::City && self.has_fallen_city(seat)
    }

    fn why_no_settlement(self, seat: Seat, corner: Corner) -> Refusal {
        let (state, player) = (self.state, self.player(seat));
        let mut sites = state.map.sites;
        self.setup.hooks().for_each(|mechanic| mechanic.adjust_sites(self, seat, &mut sites));
        if state.buildings.contains(corner) || state.blockers.contains(corner) {
            Refusal::Occupied
        } else if !state.map.touches_land(self.grid(), corner) {
            Refusal::NeedsLand
        } else if state.crowded.contains(corner) {
            Refusal::TooClose
        } else if state.in_setup() {
            Refusal::NotAStart
        } else if sites.contains(corner) && !(player.road_ends | player.ship_ends).contains(corner) {
            Refusal::NotConnected
        } else {
            Refusal::ClosedLand
        }
    }

    fn why_no_road(self, seat: Seat, side: Side) -> Refusal {
        let map = &self.state.map;
        if self.state.routes.contains(side) {
            Refusal::Occupied
        } else if !map.has_land_beside(self.grid(), side) {
            Refusal::NeedsLand
        } else if !map.road_sides.contains(side) {
            Refusal::ClosedLand
        } else if self.must_start_with_ship(seat) {
            Refusal::MustStartWithShip
        } else {
            self.why_not_joined(side, self.player(seat).road_ends)
        }
    }

    pub(super) fn why_no_ship(self, seat: Seat, side: Side, lifted: Option<Side>) -> Refusal {
        let map = &self.state.map;
        if self.state.routes.contains(side) {
            Refusal::Occupied
        } else if !map.ship_sides.contains(side) {
            let is_sea_and_frame = matches!(self.grid().hexes_beside(side), &[hex] if map.sea.contains(hex));
            if is_sea_and_frame { Refusal::AlongFrame } else { Refusal::NeedsSea }
        } else if self.pirate_sides().contains(side) {
            Refusal::PirateBlocks
        } else {
            let special = self.setup.hooks().find_map(|mechanic| mechanic.ship_refusal());
            special.unwrap_or_else(|| self.why_not_joined(side, self.ship_ends(seat, lifted)))
        }
    }

    fn why_not_joined(self, side: Side, ends: CornerSet) -> Refusal {
        if self.opening_sides().is_some() {
            Refusal::MustTouchNewSettlement
        } else if self.grid().ends(side).iter().any(|&end| ends.contains(end)) {
            Refusal::BlockedByOpponent
        } else {
            Refusal::NotConnected
        }
    }
}
