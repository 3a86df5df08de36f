//! All that changes in a game, flat and heap-free so that a search can copy it.

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::{
    Cards, FULL_DICE_DECK, Key, MAX_OFFERS_PER_SEAT, MAX_SEATS, Offer, Outcome, Pending, Piece, Seat, Setup,
};
use crate::board::{
    Corner, CornerSet, Grid, Hand, Harbor, Harbors, MAX_HEXES, Map, Marker, Resource, Side, SideSet,
};
use crate::special::{ExpansionState, SpecialState};
use crate::tagged::{UnknownKeys, serde_as_tagged};
use crate::tally::{Kind, Tally};

/// Play stacks at most six, so a save may hold half of this and still never overflow it.
pub(crate) const MAX_PENDING: usize = 16;
pub const BANK_RATE: u8 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub hand: Hand,
    /// The part of the hand that an onlooker who counts cards is sure of.
    pub seen: Hand,
    pub cards: Cards,
    /// Those of `cards` that were gained this turn.
    pub new_cards: Cards,
    pub supply: Tally<Piece>,
    pub kept_harbors: Harbors,
    /// Settlements and cities.
    pub buildings: CornerSet,
    pub cities: CornerSet,
    pub roads: SideSet,
    pub ships: SideSet,
    pub knights: u8,
    pub chips: u8,
    pub best_score: u16,

    // These follow from the pieces, and are kept because every listing needs them.
    pub road_ends: CornerSet,
    pub ship_ends: CornerSet,
    pub open_ships: SideSet,
    /// Where the other seats' blockers stand.
    pub barred: CornerSet,
    pub route_length: u8,
    pub building_points: u8,
    /// How many cards of each resource buy one from the bank.
    pub rates: [u8; Resource::ALL.len()],
}

impl Player {
    #[inline]
    pub fn settlements(&self) -> CornerSet {
        self.buildings - self.cities
    }

    #[inline]
    pub fn has(&self, piece: Piece) -> bool {
        self.supply.has(piece)
    }

    /// Its roads or its ships, and their ends.
    #[inline]
    fn routes_mut(&mut self, piece: Piece) -> (&mut SideSet, &mut CornerSet) {
        match piece {
            Piece::Ship => (&mut self.ships, &mut self.ship_ends),
            _ => (&mut self.roads, &mut self.road_ends),
        }
    }

    fn use_harbor(&mut self, harbor: Harbor) {
        match harbor.kind.resource() {
            Some(resource) => self.rates[resource.index()] = 2,
            None => self.rates = self.rates.map(|rate| rate.min(3)),
        }
    }
}

/// What the game is doing when no decision is pending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self", rename_all = "kebab-case")]
pub enum Stage {
    /// A mechanic's own steps before the first settlement.
    Prelude,
    Setup {
        placed: u8,
    },
    Roll,
    Main,
    Over(Outcome),
}

serde_as_tagged!(Stage, UnknownKeys::Ignore);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    /// 0 during set-up. Each part of a paired turn has its own.
    pub number: u32,
    pub active: Seat,
    pub card_played: bool,
    pub ship_moved: bool,
    /// Whether anyone has got further than before (B35).
    pub progress: bool,
    pub new_ships: SideSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub map: Map,
    pub robber: Marker,
    pub pirate: Marker,
    pub players: [Player; MAX_SEATS],
    pub bank: Hand,
    /// No order exists: a card is drawn from these counts when it is needed.
    pub deck: Cards,
    /// How many of the deck's cards lie face down on the board, and so are not for sale.
    pub reserved_cards: u8,
    /// With a deck of dice, a bit for each of the 36 rolls still in it.
    pub dice_deck: u64,
    pub last_roll: Option<[u8; 2]>,
    pub longest_route: Option<Seat>,
    pub largest_army: Option<Seat>,
    pub first: Seat,
    pub stage: Stage,
    pub turn: Turn,
    pub quiet_turns: u16,
    pub pending: ArrayVec<[Pending; MAX_PENDING]>,
    pub offers: ArrayVec<[Offer; MAX_OFFERS_PER_SEAT * MAX_SEATS]>,
    pub offers_made: u32,
    pub special: SpecialState,
    pub expansion: ExpansionState,
    /// Corners held by pieces other than buildings. Nobody settles there, and they stop the other seats' routes.
    pub blockers: CornerSet,
    /// Cities that were reduced with no settlement in supply. They are settlements, made of a city's piece.
    pub fallen: CornerSet,

    // These follow from the players' pieces.
    pub buildings: CornerSet,
    /// Buildings, and the corners one side from them.
    pub crowded: CornerSet,
    /// Roads and ships.
    pub routes: SideSet,
    /// By hex and seat: 1 for each settlement there and 2 for each city.
    pub hex_yields: [[u8; MAX_SEATS]; MAX_HEXES],
    /// Stands for whose piece is where.
    pub pieces_key: Key,
}

impl State {
    /// An empty board, with everything in the box.
    pub(crate) fn new(setup: &Setup, map: Map) -> Self {
        let player = Player { supply: setup.supply, rates: [BANK_RATE; 5], ..Player::default() };
        Self {
            map,
            robber: setup.board.robber,
            pirate: setup.board.pirate,
            players: [player; MAX_SEATS],
            bank: setup.bank,
            deck: setup.deck,
            reserved_cards: 0,
            dice_deck: FULL_DICE_DECK,
            last_roll: None,
            longest_route: None,
            largest_army: None,
            first: Seat(0),
            stage: Stage::Prelude,
            turn: Turn::default(),
            quiet_turns: 0,
            pending: ArrayVec::new(),
            offers: ArrayVec::new(),
            offers_made: 0,
            special: SpecialState::default(),
            expansion: ExpansionState::default(),
            blockers: CornerSet::EMPTY,
            fallen: CornerSet::EMPTY,
            buildings: CornerSet::EMPTY,
            crowded: CornerSet::EMPTY,
            routes: SideSet::EMPTY,
            hex_yields: [[0; MAX_SEATS]; MAX_HEXES],
            pieces_key: Key::default(),
        }
    }

    #[inline]
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    #[inline]
    pub fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }

    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        if let Stage::Over(outcome) = self.stage { Some(outcome) } else { None }
    }

    #[inline]
    pub fn in_setup(&self) -> bool {
        matches!(self.stage, Stage::Prelude | Stage::Setup { .. })
    }

    /// How many development cards are for sale.
    #[inline]
    pub fn deck_size(&self) -> u8 {
        self.deck.total() - self.reserved_cards
    }

    pub(crate) fn owner_of(&self, corner: Corner) -> Option<Seat> {
        (0..MAX_SEATS as u8).map(Seat).find(|&seat| self.player(seat).buildings.contains(corner))
    }

    /// The corners of the seat's buildings and blockers.
    #[inline]
    pub fn holds(&self, seat: Seat) -> CornerSet {
        let player = self.player(seat);
        player.buildings | (self.blockers - player.barred)
    }

    // The functions below move pieces and judge nothing. Lengths and open ships are the caller's to renew.

    pub(crate) fn put_settlement(&mut self, grid: &Grid, seat: Seat, corner: Corner) {
        self.toggle_key(seat, Piece::Settlement, corner.0);
        self.buildings.insert(corner);
        self.crowded.insert(corner);
        self.crowded.extend(grid.links(corner).iter().map(|link| link.to));
        self.raise_yields(grid, seat, corner);
        let player = &mut self.players[seat.index()];
        player.supply -= Tally::one(Piece::Settlement);
        player.buildings.insert(corner);
        for &harbor in self.map.harbors.iter().filter(|harbor| grid.ends(harbor.side).contains(&corner)) {
            player.use_harbor(harbor);
        }
    }

    /// In place of the seat's settlement there.
    pub(crate) fn put_city(&mut self, grid: &Grid, seat: Seat, corner: Corner) {
        self.toggle_key(seat, Piece::City, corner.0);
        self.raise_yields(grid, seat, corner);
        let player = &mut self.players[seat.index()];
        if self.fallen.contains(corner) {
            self.fallen.remove(corner);
        } else {
            player.supply = player.supply + Tally::one(Piece::Settlement) - Tally::one(Piece::City);
        }
        player.cities.insert(corner);
    }

    /// Makes the seat's city a settlement again.
    pub fn reduce_city(&mut self, grid: &Grid, seat: Seat, corner: Corner) {
        self.toggle_key(seat, Piece::City, corner.0);
        grid.hexes_at(corner).iter().for_each(|hex| self.hex_yields[hex.index()][seat.index()] -= 1);
        let player = &mut self.players[seat.index()];
        player.building_points -= 1;
        player.cities.remove(corner);
        if player.has(Piece::Settlement) {
            player.supply = player.supply + Tally::one(Piece::City) - Tally::one(Piece::Settlement);
        } else {
            self.fallen.insert(corner);
        }
    }

    pub fn put_blocker(&mut self, seat: Seat, corner: Corner) {
        self.blockers.insert(corner);
        self.players.iter_mut().for_each(|player| player.barred.insert(corner));
        self.player_mut(seat).barred.remove(corner);
    }

    pub fn lift_blocker(&mut self, corner: Corner) {
        self.blockers.remove(corner);
        self.players.iter_mut().for_each(|player| player.barred.remove(corner));
    }

    #[inline]
    fn toggle_key(&mut self, seat: Seat, piece: Piece, place: u16) {
        self.pieces_key.toggle(u32::from(seat.0) << 24 | (piece as u32) << 16 | u32::from(place));
    }

    fn raise_yields(&mut self, grid: &Grid, seat: Seat, corner: Corner) {
        self.player_mut(seat).building_points += 1;
        grid.hexes_at(corner).iter().for_each(|hex| self.hex_yields[hex.index()][seat.index()] += 1);
    }

    /// `piece` is a road or a ship.
    pub(crate) fn put_route(&mut self, grid: &Grid, seat: Seat, piece: Piece, side: Side) {
        self.toggle_key(seat, piece, side.0);
        self.routes.insert(side);
        let player = self.player_mut(seat);
        player.supply -= Tally::one(piece);
        let (sides, ends) = player.routes_mut(piece);
        sides.insert(side);
        ends.extend(grid.ends(side));
    }

    #[inline]
    pub(crate) fn lift_route(&mut self, grid: &Grid, seat: Seat, piece: Piece, side: Side) {
        self.toggle_key(seat, piece, side.0);
        self.routes.remove(side);
        let player = self.player_mut(seat);
        player.supply += Tally::one(piece);
        let (sides, ends) = player.routes_mut(piece);
        sides.remove(side);
        for end in grid.ends(side).into_iter().filter(|&end| grid.count_at(end, sides) == 0) {
            ends.remove(end);
        }
    }

    pub(crate) fn put_harbor(&mut self, grid: &Grid, harbor: Harbor) {
        self.map.harbors.push(harbor);
        for corner in grid.ends(harbor.side) {
            if let Some(owner) = self.owner_of(corner) {
                self.player_mut(owner).use_harbor(harbor);
            }
        }
    }
}
