//! Nothing in the box is made or lost. Cheap enough to follow every action of 100,000 games.

use std::collections::BTreeSet;

use hexshore::internals::{
    board::{CornerSet, Face, Hand, Harbors, Role, Terrain},
    game::{Card, Cards, Pending, Piece, Position},
    tally::Tally,
};
use hexshore::{Action, KnightsAction, Seat};

/// The stock that depends on the scenario, wherever it lies.
#[derive(Debug, PartialEq)]
struct Stock {
    cards: Cards,
    cloth: u32,
    /// Without those paid as island bonuses, which never run out.
    chips: i32,
    harbors: Harbors,
}

pub struct Ledger {
    stock: Stock,
    played: Cards,
    faces: Vec<Face>,
    buildings: CornerSet,
    areas: i32,
    bonus_chips: i32,
    in_setup: bool,
}

impl Ledger {
    pub fn new(position: Position) -> Self {
        Self {
            stock: stock(position, Cards::EMPTY, 0),
            played: Cards::EMPTY,
            faces: faces(position).collect(),
            buildings: position.state.buildings,
            areas: settled_areas(position),
            bonus_chips: 0,
            in_setup: position.state.in_setup(),
        }
    }

    /// Checks the position as `action` left it.
    pub fn check(&mut self, position: Position, action: Action) {
        let has_knights = position.setup.mechanics.cities_and_knights.is_some();
        if has_knights {
            super::knights::check_box(position);
            self.follow_inventor(position, action);
        } else {
            self.played += card_played(action).map_or(Cards::EMPTY, Cards::one);
        }
        self.note_bonuses(position);
        assert_eq!(stock(position, self.played, self.bonus_chips), self.stock);

        let usual = if position.setup.rules.players > 4 { 24 } else { 19 };
        let resources =
            position.state.players.iter().fold(position.state.bank, |sum, player| sum + player.hand);
        let each = u8::from(has_knights) * if position.setup.rules.players > 4 { 18 } else { 12 };
        let commodities = Hand::new([0, 0, 0, 0, 0, each, each, each]);
        assert_eq!(resources, Hand::new([position.setup.scenario.bank.unwrap_or(usual); 5]) + commodities);
        assert_eq!(usize::from(position.state.reserved_cards), position.state.special.gifts.cards.len());
        position.setup.seats().for_each(|seat| check_pieces(position, seat));
        if !faces(position).eq(self.faces.iter().copied()) {
            self.check_new_tiles(position, action == Action::Redeal);
        }
    }

    fn follow_inventor(&mut self, position: Position, action: Action) {
        if let Action::Knights(KnightsAction::PlayInventor { from, to }) = action {
            let [from, to] = [from, to].map(|name| position.grid().hex(name).expect("a hex").index());
            (self.faces[from].number, self.faces[to].number) =
                (self.faces[to].number, self.faces[from].number);
        }
    }

    fn note_bonuses(&mut self, position: Position) {
        if self.buildings != position.state.buildings {
            let areas = settled_areas(position);
            if let Some(bonus) = position.setup.mechanics.island_bonus.as_ref().filter(|_| !self.in_setup) {
                self.bonus_chips += (areas - self.areas) * i32::from(bonus.points);
            }
            (self.buildings, self.areas) = (position.state.buildings, areas);
        }
        self.in_setup = position.state.in_setup();
    }

    /// Only fog changes, and only into what the pool holds.
    fn check_new_tiles(&mut self, position: Position, redealt: bool) {
        for (now, before) in faces(position).zip(&self.faces) {
            assert!(now == *before || before.terrain == Terrain::Fog || redealt, "{before:?} became {now:?}");
        }
        self.faces = faces(position).collect();
        let board = &position.setup.board;
        let (mut tiles, mut tokens) = (board.pool.terrains(), board.pool.tokens());
        for face in (board.dealt | board.fogged).iter().map(|hex| self.faces[hex.index()]) {
            if face.terrain != Terrain::Fog {
                tiles.swap_remove(
                    tiles.iter().position(|&tile| tile == face.terrain).expect("a tile of the pool"),
                );
            }
            if let Some(number) = face.number {
                tokens.swap_remove(
                    tokens.iter().position(|&token| token == number).expect("a number of the pool"),
                );
            }
        }
    }
}

fn stock(position: Position, played: Cards, bonus_chips: i32) -> Stock {
    let (state, special) = (position.state, &position.state.special);
    let drawn = state.pending.iter().filter_map(|pending| match *pending {
        Pending::PlaceHarbor { kind, anywhere: true } => Some(kind),
        _ => None,
    });
    let on_the_board = state.map.harbors.iter().chain(&special.gifts.harbors).map(|harbor| harbor.kind);
    let mut stock = Stock {
        cards: state.deck + played,
        cloth: special
            .cloth
            .stocks
            .iter()
            .chain(&special.cloth.held)
            .chain([&special.cloth.store])
            .map(|&cloth| u32::from(cloth))
            .sum(),
        chips: special.gifts.chips.len() as i32 - bonus_chips,
        harbors: special.spare_harbors + on_the_board.chain(drawn).collect(),
    };
    for player in &state.players {
        stock.cards += player.cards;
        stock.chips += i32::from(player.chips);
        stock.harbors += player.kept_harbors;
    }
    stock
}

fn check_pieces(position: Position, seat: Seat) {
    let (player, special) = (position.player(seat), &position.state.special);
    let on_a_wonder = special.claims[seat.index()].is_some_and(|claim| claim.used_ship);
    let on_a_fortress = special.fortress_chips[seat.index()] > 0;
    let fallen = (position.state.fallen & player.buildings).len();
    let in_use = [
        (Piece::Road, player.roads.len()),
        (Piece::Ship, player.ships.len() + usize::from(on_a_wonder)),
        (Piece::Settlement, player.settlements().len() - fallen + usize::from(on_a_fortress)),
        (Piece::City, player.cities.len() + fallen),
    ];
    let owned =
        in_use.into_iter().fold(player.supply, |sum, (piece, count)| sum + Tally::of(piece, count as u8));
    assert_eq!(owned, position.setup.supply, "the pieces of {seat:?}");
}

/// How many pairs there are of a player and an area that they have settled, which could be foreign.
fn settled_areas(position: Position) -> i32 {
    let mut pairs = BTreeSet::new();
    for seat in position.setup.seats() {
        let hexes =
            position.player(seat).buildings.iter().flat_map(|corner| position.grid().hexes_at(corner));
        let tiles = hexes.map(|&hex| position.state.map.tile(hex));
        let foreign = tiles.filter(|tile| matches!(tile.role, Role::Foreign | Role::StartOrForeign));
        pairs.extend(foreign.map(|tile| (seat, tile.region.index())));
    }
    pairs.len() as i32
}

fn faces(position: Position<'_>) -> impl Iterator<Item = Face> {
    position.grid().all_hexes().map(move |hex| position.state.map.face(hex))
}

fn card_played(action: Action) -> Option<Card> {
    match action {
        Action::PlayKnight => Some(Card::Knight),
        Action::PlayRoadBuilding => Some(Card::RoadBuilding),
        Action::PlayYearOfPlenty => Some(Card::YearOfPlenty),
        Action::PlayMonopoly { .. } => Some(Card::Monopoly),
        _ => None,
    }
}
