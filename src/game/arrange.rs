//! Setting pieces down outside of play: an arranged position, or printed starts.

use super::{
    ArrangedPhase, ArrangedPlayer, Arrangement, Card, Cards, Piece, Play, Refusal, Seat, Setup, Stage, State,
    Turn,
};
use crate::board::{Corner, CornerName, Marker, Side, SideName, Spot};

impl State {
    /// Refuses a place that no game could have a building on. Connection is not checked.
    pub(crate) fn place_building(
        &mut self,
        setup: &Setup,
        seat: Seat,
        piece: Piece,
        at: CornerName,
    ) -> Result<Corner, Refusal> {
        let (grid, player) = (setup.grid(), self.player(seat));
        let corner = grid.corner(at)?;
        // A city passes through being a settlement, unless it replaces a pre-placed one.
        let is_upgrade = piece == Piece::City && player.settlements().contains(corner);
        let check = || {
            Refusal::NoPiecesLeft { piece }
                .unless(player.has(piece) && (is_upgrade || player.has(Piece::Settlement)))?;
            Refusal::Occupied.unless(is_upgrade || !self.buildings.contains(corner))?;
            Refusal::TooClose.unless(is_upgrade || !self.crowded.contains(corner))?;
            Refusal::NeedsLand.unless(self.map.touches_land(grid, corner))?;
            Refusal::ClosedLand.unless(setup.mechanics.can_ever_settle(&self.map, seat, corner))
        };
        check().map_err(|why| Refusal::impossible_at(&at, why))?;
        if !is_upgrade {
            self.put_settlement(grid, seat, corner);
        }
        if piece == Piece::City {
            self.put_city(grid, seat, corner);
        }
        Ok(corner)
    }

    pub(crate) fn place_route(
        &mut self,
        setup: &Setup,
        seat: Seat,
        piece: Piece,
        at: SideName,
    ) -> Result<Side, Refusal> {
        let side = setup.grid().side(at)?;
        let check = || {
            Refusal::NoPiecesLeft { piece }.unless(self.player(seat).has(piece))?;
            Refusal::Occupied.unless(!self.routes.contains(side))?;
            match piece {
                Piece::Ship => Refusal::NeedsSea.unless(self.map.ship_sides.contains(side)),
                _ => Refusal::NeedsLand.unless(self.map.road_sides.contains(side)),
            }
        };
        check().map_err(|why| Refusal::impossible_at(&at, why))?;
        self.put_route(setup.grid(), seat, piece, side);
        Ok(side)
    }

    /// Takes the seat's pieces from its supply, and its cards from the bank and the deck.
    pub fn place_player(
        &mut self,
        setup: &Setup,
        seat: Seat,
        placed: &ArrangedPlayer,
    ) -> Result<(), Refusal> {
        for (piece, corners) in [(Piece::City, &placed.cities), (Piece::Settlement, &placed.settlements)] {
            corners
                .iter()
                .flatten()
                .try_for_each(|&at| self.place_building(setup, seat, piece, at).map(drop))?;
        }
        for (piece, sides) in [(Piece::Road, &placed.roads), (Piece::Ship, &placed.ships)] {
            sides.iter().flatten().try_for_each(|&at| self.place_route(setup, seat, piece, at).map(drop))?;
        }
        let (hand, cards) = (placed.hand.unwrap_or_default(), placed.cards.unwrap_or_default());
        self.bank =
            self.bank.checked_sub(hand).ok_or_else(|| Refusal::bad_position("the bank is overdrawn"))?;
        let played = Cards::of(Card::Knight, placed.knights_played().min(setup.deck.total() + 1));
        let deck = self.deck.checked_sub(cards).and_then(|deck| deck.checked_sub(played));
        self.deck = (deck.filter(|deck| deck.total() >= self.reserved_cards))
            .ok_or_else(|| Refusal::bad_position("the deck is overdrawn"))?;

        let player = self.player_mut(seat);
        (player.hand, player.cards) = (hand, cards);
        (player.knights, player.chips) = (placed.knights.unwrap_or(0), placed.chips.unwrap_or(0));
        Ok(())
    }

    /// Moves the robber and the pirate to places that a game could have them on.
    pub(crate) fn place_markers(
        &mut self,
        setup: &Setup,
        robber: Option<Spot>,
        pirate: Option<Spot>,
    ) -> Result<(), Refusal> {
        let (robber, pirate) = find_markers(setup, robber, pirate)?;
        let on_land = robber.hex().is_none_or(|hex| self.map.face(hex).terrain.is_land());
        Refusal::possible_if(on_land, "the robber stands on land")?;
        let at_sea = pirate.hex().is_none_or(|hex| self.map.sea.contains(hex));
        Refusal::possible_if(at_sea, "the pirate stays at sea")?;
        (self.robber, self.pirate) = (robber, pirate);
        Ok(())
    }

    /// Moves them to any places on the map, whatever the rules say of those.
    pub(crate) fn put_markers(
        &mut self,
        setup: &Setup,
        robber: Option<Spot>,
        pirate: Option<Spot>,
    ) -> Result<(), Refusal> {
        (self.robber, self.pirate) = find_markers(setup, robber, pirate)?;
        Ok(())
    }
}

fn find_markers(
    setup: &Setup,
    robber: Option<Spot>,
    pirate: Option<Spot>,
) -> Result<(Marker, Marker), Refusal> {
    let (robber, pirate) = (Marker::find(setup.grid(), robber)?, Marker::find(setup.grid(), pirate)?);
    let is_used = |marker, printed| marker == Marker::NotInPlay || printed != Marker::NotInPlay;
    Refusal::possible_if(is_used(robber, setup.board.robber), "this scenario has no robber")?;
    Refusal::possible_if(is_used(pirate, setup.board.pirate), "this scenario has no pirate")?;
    Ok((robber, pirate))
}

impl Play<'_> {
    /// Sets up a position on a state from [`Setup::deal`].
    pub(crate) fn arrange(
        &mut self,
        first: Option<Seat>,
        printed_starts: bool,
        arrangement: &Arrangement,
    ) -> Result<(), Refusal> {
        let (setup, grid) = (self.setup, self.grid());
        let active = arrangement.active.unwrap_or_default();
        setup.require_seat(active)?;
        Refusal::possible_if(
            arrangement.players.len() <= setup.seats().len(),
            "it has more players than the game",
        )?;
        self.state.first = first.unwrap_or_default();
        self.lay_out()?;
        if printed_starts {
            self.put_printed_starts()?;
        }
        for (seat, placed) in setup.seats().zip(&arrangement.players) {
            setup.mechanics.before_arranging(setup, self.state, seat, placed);
            self.state.place_player(setup, seat, placed)?;
        }
        let robber = arrangement.robber.or(self.state.robber.spot(grid));
        self.state.place_markers(setup, robber, arrangement.pirate.or(self.state.pirate.spot(grid)))?;
        setup.mechanics.after_arranging(setup, self.state, arrangement)?;

        setup.seats().for_each(|seat| self.state.update_routes(setup, seat));
        self.state.longest_route = None;
        self.update_longest_route(false);
        self.update_largest_army();
        self.note_scores();
        self.state.turn = Turn { number: 1, active, ..Turn::default() };
        self.state.stage = Stage::Main;
        if arrangement.phase == Some(ArrangedPhase::Roll) {
            self.state.stage = Stage::Roll;
            self.check_end();
        }
        Ok(())
    }
}
