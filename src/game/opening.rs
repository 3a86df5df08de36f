//! From the box to the first turn: dealing the board, and the opening settlements (B3 to B6, S2).

use serde::{Deserialize, Serialize};

use super::{
    Cards, Color, Draws, Event, Layout, Pending, PickReason, Piece, Play, Position, Refusal, Seat, Setup,
    Stage, State, Yield,
};
use crate::board::{Corner, CornerName, Hand, Harbor, Hex, Map, Marker, SideName, Terrain};
use crate::generator::Generator;
use crate::scenario::{Problem, ShuffledRobber};

/// A printed settlement, with its road or ship.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct StartPieces {
    pub color: Color,
    pub settlement: CornerName,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub road: Option<SideName>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ship: Option<SideName>,
    /// Whether it yields the opening cards.
    #[serde(default)]
    pub pays: bool,
}

impl Setup {
    pub(crate) fn opening_settlements(&self) -> u8 {
        self.rules.players * self.scenario.setup_rounds
    }

    fn is_last_round(&self, placed: u8) -> bool {
        placed / self.rules.players + 1 == self.scenario.setup_rounds
    }

    /// A deal that exists whenever the scenario is playable. It stands in if a seed finds none.
    pub(crate) fn fallback_map(&self) -> Option<Map> {
        self.try_deal(&mut Generator::seeded(0))
    }

    fn try_deal(&self, generator: &mut Generator) -> Option<Map> {
        let has_room = |map: &Map| {
            self.board.dealt.is_empty()
                || map.start_sites.len() >= self.scenario.start_corners_needed(self.rules.players)
        };
        self.board.deal(self.rules.layout == Layout::Variable, generator, &has_room)
    }

    /// The board as it is before anyone acts, without the mechanics' pieces.
    pub fn deal(&self, generator: &mut Generator) -> Result<State, Refusal> {
        let map = self
            .try_deal(generator)
            .or_else(|| self.fallback_map())
            .ok_or_else(|| vec![Problem::no_deal()])?;
        let mut state = State::new(self, map);
        let variable = self.rules.layout == Layout::Variable && !self.board.shuffles.is_empty();

        let fixed_kind = |kind: Option<_>| kind.filter(|_| !variable);
        let sites = &self.board.harbor_sites;
        let mut pool =
            self.board.harbor_pool - sites.iter().filter_map(|site| fixed_kind(site.kind)).collect();
        for site in sites {
            let kind = fixed_kind(site.kind).unwrap_or_else(|| {
                let drawn = pool.sample(generator).unwrap_or_default();
                pool = pool.saturating_sub([drawn].into_iter().collect());
                drawn
            });
            state.put_harbor(self.grid(), Harbor { side: site.side, kind });
        }
        state.special.spare_harbors = pool;

        if let Marker::At(printed) = state.robber
            && (variable || self.board.always_dealt().contains(printed))
        {
            state.robber = self.shuffled_robber(&state.map, printed, generator);
        }
        if state.pirate.hex().is_some_and(|hex| !state.map.sea.contains(hex)) {
            state.pirate = Marker::Frame;
        }
        Ok(state)
    }

    /// A game ready for its first decision, with the first player left to chance.
    pub fn begin(&self, generator: &mut Generator, log: Option<&mut Vec<Event>>) -> Result<State, Refusal> {
        let mut state = self.deal(generator)?;
        Play::with(self, &mut state, Draws::random(generator), log).open(None, false)?;
        Ok(state)
    }

    fn shuffled_robber(&self, map: &Map, printed: Hex, generator: &mut Generator) -> Marker {
        let suits = |&hex: &Hex| match self.scenario.shuffled_robber {
            ShuffledRobber::Same => hex == printed && map.face(hex).terrain.is_land(),
            ShuffledRobber::OnDesert => map.face(hex).terrain == Terrain::Desert,
            ShuffledRobber::On12 => map.face(hex).number == Some(12),
        };
        let hexes: Vec<Hex> = self.grid().all_hexes().filter(suits).collect();
        generator.choose(&hexes).map_or(Marker::Frame, Marker::At)
    }
}

impl Position<'_> {
    /// Whether the opening building of this round is a city.
    #[inline]
    pub(crate) fn is_opening_city_due(self) -> bool {
        self.setup.additions.opening_city
            && matches!(self.state.stage, Stage::Setup { placed } if self.setup.is_last_round(placed))
    }
}

impl Play<'_> {
    /// Begins a game on a state from [`Setup::deal`].
    pub(crate) fn open(&mut self, first: Option<Seat>, printed_starts: bool) -> Result<(), Refusal> {
        let first =
            first.unwrap_or_else(|| Seat(self.draws.generator().below(self.setup.seats().len()) as u8));
        self.state.first = first;
        self.state.turn.active = first;
        self.lay_out()?;
        if printed_starts {
            let paying = self.put_printed_starts()?;
            self.begin_turns();
            paying.into_iter().rev().for_each(|(seat, corner)| self.pay_opening_cards(seat, corner));
        }
        self.settle()?;
        self.check_end();
        Ok(())
    }

    pub(crate) fn lay_out(&mut self) -> Result<(), Refusal> {
        let setup = self.setup;
        setup.hooks().try_for_each(|mechanic| mechanic.lay_out(self))
    }

    /// Returns the settlements that pay, in turn order.
    pub(super) fn put_printed_starts(&mut self) -> Result<Vec<(Seat, Corner)>, Refusal> {
        let (setup, colors) = (self.setup, self.setup.colors());
        let mut paying = vec![];
        for seat in setup.in_order(self.state.first) {
            let starts = setup.scenario.starts.iter().filter(|start| start.color == colors[seat.index()]);
            for start in starts.clone() {
                let corner = self.state.place_building(setup, seat, Piece::Settlement, start.settlement)?;
                start.road.map(|at| self.state.place_route(setup, seat, Piece::Road, at)).transpose()?;
                start.ship.map(|at| self.state.place_route(setup, seat, Piece::Ship, at)).transpose()?;
                paying.extend(start.pays.then_some((seat, corner)));
            }
            if let Some(last) = starts.max_by_key(|start| start.pays).filter(|_| setup.additions.opening_city)
            {
                self.state.place_building(setup, seat, Piece::City, last.settlement)?;
            }
        }
        setup.seats().for_each(|seat| self.state.update_routes(setup, seat));
        self.update_longest_route(false);
        Ok(paying)
    }

    pub(super) fn continue_prelude(&mut self) -> Result<(), Refusal> {
        let setup = self.setup;
        setup.hooks().try_for_each(|mechanic| mechanic.prelude(self))?;
        if self.state.pending.is_empty() {
            self.state.stage = Stage::Setup { placed: 0 };
            self.state.turn.active = self.state.first;
        }
        Ok(())
    }

    /// What an opening settlement brings: a road or ship to place, and in the last round its cards.
    pub(super) fn follow_opening_settlement(&mut self, seat: Seat, corner: Corner, placed: u8) {
        self.ask(Pending::NextOpening);
        self.ask(Pending::OpeningRoute { from: self.grid().corner_name(corner) });
        if self.setup.is_last_round(placed) {
            self.pay_opening_cards(seat, corner);
        }
    }

    /// One card or gold pick for each hex at the corner that has a number (B6, S22).
    fn pay_opening_cards(&mut self, seat: Seat, corner: Corner) {
        for &hex in self.grid().hexes_at(corner) {
            if self.state.map.face(hex).number.is_some() {
                self.pay_one_card(seat, hex, Yield::Start);
            }
        }
    }

    /// One card of the hex's resource if the bank has it, or for gold one pick.
    pub(crate) fn pay_one_card(&mut self, seat: Seat, hex: Hex, reason: Yield) {
        let terrain = self.state.map.face(hex).terrain;
        match terrain.resource() {
            Some(resource) if self.state.bank.has(resource) => {
                self.gain(seat, Hand::one(resource));
                let hex = self.grid().hex_name(hex);
                self.emit(|| Event::Produced { seat, hex, resource, count: 1, reason });
            }
            Some(resource) => self.emit(|| Event::BankShort { resource }),
            None if terrain == Terrain::Gold => self.owe_picks(seat, 1, PickReason::Gold),
            None => {}
        }
    }

    /// The rounds run clockwise and back by turns (B5, CL2).
    pub(super) fn next_opening(&mut self) {
        let Stage::Setup { placed } = self.state.stage else { return };
        let (placed, players) = (placed + 1, self.setup.rules.players);
        if placed >= self.setup.opening_settlements() {
            return self.begin_turns();
        }
        let (round, index) = (placed / players, placed % players);
        let steps = if round % 2 == 0 { index } else { players - 1 - index };
        self.state.stage = Stage::Setup { placed };
        self.state.turn.active = self.setup.seat_after(self.state.first, steps);
    }

    fn begin_turns(&mut self) {
        self.state.players.iter_mut().for_each(|player| player.new_cards = Cards::EMPTY);
        self.note_scores();
        self.start_turn(self.state.first);
    }
}
