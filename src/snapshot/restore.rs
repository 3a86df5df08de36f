//! From a snapshot back to a state.
//!
//! A snapshot may come from older rules, so nothing here asks whether today's would lead to it. It is
//! refused only if it contradicts its own scenario or the box, or would break the engine.

use super::{SavedPlayer, Snapshot, named_rolls};
use crate::board::{Face, Harbor, Harbors, Map, Terrain};
use crate::game::{
    MAX_OFFERS_PER_SEAT, MAX_PENDING, Offer, Pending, Piece, Position, Refusal, Seat, Setup, Stage, State,
    Turn,
};
use crate::scenario::{Problem, Problems, map_text};

fn require(condition: bool, detail: &str) -> Result<(), Refusal> {
    Refusal::possible_if(condition, detail)
}

impl Snapshot {
    /// A state that can be played on at once.
    pub(crate) fn restore(&self, setup: &Setup) -> Result<State, Refusal> {
        let state = self.to_state(setup)?;
        require(Position::new(setup, &state).is_settled(), "nobody can act").map(|()| state)
    }

    /// A state that can be shown. It may wait on a decision that today's rules skip.
    pub(crate) fn to_state(&self, setup: &Setup) -> Result<State, Refusal> {
        let mut state = State::new(setup, self.map(setup)?);
        self.restore_harbors(setup, &mut state)?;
        state.put_markers(setup, self.robber, self.pirate)?;
        require(self.players.len() == setup.seats().len(), "the number of players is wrong")?;
        setup
            .seats()
            .zip(&self.players)
            .try_for_each(|(seat, player)| player.restore(setup, &mut state, seat))?;
        self.restore_deck(setup, &mut state)?;
        setup.mechanics.restore(setup, &mut state, &self.mechanics)?;
        setup.seats().for_each(|seat| state.update_routes(setup, seat));
        self.restore_turn(setup, &mut state)?;
        self.restore_pending(setup, &mut state)?;
        self.restore_offers(setup, &mut state)?;
        self.check_harbor_count(setup, &state)?;
        Ok(state)
    }

    fn map(&self, setup: &Setup) -> Result<Map, Refusal> {
        let (board, grid) = (&setup.board, setup.grid());
        let mut problems = Problems::default();
        let cells = map_text::read(&self.map.join("\n"), &mut problems).unwrap_or_default();
        problems.into_result().map_err(|problems| Refusal::bad_position(Problem::summary(&problems)))?;
        let faces: Vec<Face> = cells.iter().filter_map(|cell| cell.face).collect();
        let is_same_shape =
            cells.iter().map(|cell| cell.name).eq(grid.all_hexes().map(|hex| grid.hex_name(hex)));
        require(is_same_shape && faces.len() == cells.len(), "the hexes are not the scenario's")?;
        for hex in grid.all_hexes() {
            let (terrain, printed) = (faces[hex.index()].terrain, board.printed[hex.index()].terrain);
            let is_possible = match terrain {
                Terrain::Fog => board.fogged.contains(hex),
                _ => printed == Terrain::Fog || printed.is_land() == terrain.is_land(),
            };
            require(is_possible, "the land and sea are not the scenario's")?;
        }
        // In an expansion, numbers can change places.
        let tiles: Vec<Face> = faces.iter().map(|face| face.terrain.into()).collect();
        let map = board.map_of(&faces);
        let dealt = if setup.expansion().is_some() { board.map_of(&tiles) } else { map };
        require(board.pool_left(&dealt).is_some(), "a tile is not from the scenario's pool").map(|()| map)
    }

    fn restore_harbors(&self, setup: &Setup, state: &mut State) -> Result<(), Refusal> {
        require(self.harbors.len() <= setup.board.harbor_pool.total().into(), "there are too many harbors")?;
        for harbor in &self.harbors {
            let side = setup.grid().side(harbor.at)?;
            state.put_harbor(setup.grid(), Harbor { side, kind: harbor.kind });
        }
        state.special.spare_harbors = self.spare_harbors;
        Ok(())
    }

    /// Which kinds the deck begins with is a rule, so only the number of cards is held against the box.
    fn restore_deck(&self, setup: &Setup, state: &mut State) -> Result<(), Refusal> {
        let drawn =
            self.players.iter().flat_map(|player| [player.cards.total(), player.knights, player.warships]);
        let count: u32 = drawn.chain([self.deck.total()]).map(u32::from).sum();
        state.deck = self.deck;
        let boxed = setup.development().map_or(0, |cards| cards.boxed.total());
        require(count <= boxed.into(), "there are too many development cards")
    }

    fn check_harbor_count(&self, setup: &Setup, state: &State) -> Result<(), Refusal> {
        let placed = state
            .map
            .harbors
            .iter()
            .chain(&state.special.gifts.harbors)
            .map(|harbor| Harbors::one(harbor.kind));
        let drawn = state.pending.iter().filter_map(|pending| match pending {
            Pending::PlaceHarbor { kind, anywhere: true } => Some(Harbors::one(*kind)),
            _ => None,
        });
        let held =
            state.players.iter().map(|player| player.kept_harbors).chain([state.special.spare_harbors]);
        let left = placed.chain(drawn).chain(held).try_fold(setup.board.harbor_pool, Harbors::checked_sub);
        require(left.is_some(), "the harbors are not the scenario's")
    }

    fn restore_turn(&self, setup: &Setup, state: &mut State) -> Result<(), Refusal> {
        let mut seats =
            [self.first, self.turn.active].into_iter().chain(self.longest_route).chain(self.largest_army);
        seats.try_for_each(|seat| setup.require_seat(seat))?;
        let stage_is_possible = match self.stage {
            Stage::Setup { placed } => placed < setup.opening_settlements(),
            Stage::Over(outcome) => {
                !outcome.winners.is_empty()
                    && setup.all_seats().covers(outcome.winners)
                    && self.pending.is_empty()
            }
            _ => true,
        };
        require(stage_is_possible, "the stage of the game is impossible")?;
        require(self.last_roll.iter().flatten().all(|die| (1..=6).contains(die)), "a die is impossible")?;
        state.dice_deck =
            named_rolls().filter(|(name, _)| !self.used_rolls.contains(name)).map(|(_, bit)| bit).sum();
        require(state.dice_deck != 0, "the deck of dice is empty")?;

        let saved = &self.turn;
        state.turn = Turn {
            number: saved.number,
            active: saved.active,
            card_played: saved.card_played,
            ship_moved: saved.ship_moved,
            progress: saved.progress,
            new_ships: setup.grid().side_set(&saved.new_ships)?,
        };
        (state.first, state.stage, state.quiet_turns) = (self.first, self.stage, self.quiet_turns);
        let is_main_or_over = matches!(self.stage, Stage::Main | Stage::Over(_));
        require(
            !Position::new(setup, state).in_second_part() || (is_main_or_over && self.offers.is_empty()),
            "a second part has no roll and no offers",
        )?;
        (state.longest_route, state.largest_army, state.last_roll) =
            (self.longest_route, self.largest_army, self.last_roll);
        Ok(())
    }

    fn restore_pending(&self, setup: &Setup, state: &mut State) -> Result<(), Refusal> {
        require(self.pending.len() <= MAX_PENDING / 2, "too many decisions are pending")?;
        let everyone = setup.all_seats();
        for (depth, &pending) in self.pending.iter().rev().enumerate() {
            let is_possible = match pending {
                // Nothing ever waits above the discards, so the hands that they are due from are these.
                Pending::Discard { owed } => {
                    let can_pay = |(seat, count): (Seat, u8)| count <= state.player(seat).hand.total();
                    depth == 0 && owed.len() == setup.seats().len() && setup.seats().zip(owed).all(can_pay)
                }
                Pending::Pick { seat, .. } => everyone.contains(seat),
                Pending::Steal { among, .. } => everyone.without(self.turn.active).covers(among),
                Pending::ChooseRaided { among } => setup.mechanics.fleet.is_some() && everyone.covers(among),
                Pending::ResolveRoll { total } => (2..=12).contains(&total),
                Pending::OpeningRoute { from } => setup.grid().corner(from).is_ok(),
                Pending::RoadBuilding { left } => left <= 2,
                Pending::MoveRobber | Pending::PlaceHarbor { .. } | Pending::NextOpening => true,
                _ => (setup.expansion()).is_some_and(|expansion| {
                    expansion.can_ask(Position::new(setup, state), pending, depth == 0)
                }),
            };
            require(is_possible, "a pending decision is impossible")?;
        }
        state.pending.extend_from_slice(&self.pending);
        Ok(())
    }

    fn restore_offers(&self, setup: &Setup, state: &mut State) -> Result<(), Refusal> {
        let position = Position::new(setup, state);
        for (index, offer @ Offer { from, to, .. }) in self.offers.iter().enumerate() {
            let earlier = &self.offers[..index];
            let is_possible = self.stage == Stage::Main
                && setup.all_seats().contains(*from)
                && setup.all_seats().without(*from).covers(*to)
                && to.covers(offer.accepted)
                && to.covers(offer.declined)
                && position.player(*from).hand.covers(offer.give)
                && offer.accepted.iter().all(|seat| position.player(seat).hand.covers(offer.get))
                && setup.require_kinds(offer.get).is_ok()
                && offer.id <= self.offers_made
                && earlier.iter().all(|other| other.id != offer.id)
                && earlier.iter().filter(|other| other.from == *from).count() < MAX_OFFERS_PER_SEAT;
            require(is_possible, "an offer is impossible")?;
        }
        state.offers.extend_from_slice(&self.offers);
        state.offers_made = self.offers_made;
        Ok(())
    }
}

impl SavedPlayer {
    fn restore(&self, setup: &Setup, state: &mut State, seat: Seat) -> Result<(), Refusal> {
        self.restore_pieces(setup, state, seat)?;
        let bank = state.bank.checked_sub(self.hand);
        state.bank = bank.ok_or_else(|| Refusal::bad_position("the bank is overdrawn"))?;
        require(
            self.hand.covers(self.seen) && self.cards.covers(self.new_cards),
            "a player lacks cards said to be theirs",
        )?;
        let player = state.player_mut(seat);
        (player.hand, player.seen) = (self.hand, self.seen);
        (player.cards, player.new_cards) = (self.cards, self.new_cards);
        (player.knights, player.chips) = (self.knights, self.chips);
        (player.kept_harbors, player.best_score) = (self.kept_harbors, self.best_score);
        state.special.cloth.held[seat.index()] = self.cloth;
        state.special.warships[seat.index()] = self.warships;
        Ok(())
    }

    /// Cities come first, since each borrows a settlement from the supply as it is put down.
    fn restore_pieces(&self, setup: &Setup, state: &mut State, seat: Seat) -> Result<(), Refusal> {
        let grid = setup.grid();
        let require_room = |state: &State, piece, is_taken: bool| {
            require(state.player(seat).has(piece), "a player has too many pieces")?;
            require(!is_taken, "two pieces share a place")
        };
        for (piece, names) in [(Piece::City, &self.cities), (Piece::Settlement, &self.settlements)] {
            for &name in names {
                let corner = grid.corner(name)?;
                require_room(state, piece, state.buildings.contains(corner))?;
                state.put_settlement(grid, seat, corner);
                if piece == Piece::City {
                    state.put_city(grid, seat, corner);
                }
            }
        }
        for (piece, names) in [(Piece::Road, &self.roads), (Piece::Ship, &self.ships)] {
            for &name in names {
                let side = grid.side(name)?;
                require_room(state, piece, state.routes.contains(side))?;
                state.put_route(grid, seat, piece, side);
            }
        }
        Ok(())
    }
}
