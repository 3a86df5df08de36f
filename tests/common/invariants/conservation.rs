//! Nothing in the box is made or lost. Cheap enough to follow every action of 100,000 games.

use std::collections::BTreeSet;

use hexshore::{
    Action, Seat,
    board::{CornerSet, Face, Hand, Harbors, Role, Terrain},
    game::{Card, Cards, Pending, Piece, Table},
    tally::Tally,
};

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
    pub fn new(table: Table) -> Self {
        Self {
            stock: stock(table, Cards::EMPTY, 0),
            played: Cards::EMPTY,
            faces: faces(table).collect(),
            buildings: table.state.buildings,
            areas: settled_areas(table),
            bonus_chips: 0,
            in_setup: table.state.in_setup(),
        }
    }

    /// Checks the table as `action` left it.
    pub fn check(&mut self, table: Table, action: Action) {
        self.played += card_played(action).map_or(Cards::EMPTY, Cards::one);
        self.note_bonuses(table);
        assert_eq!(stock(table, self.played, self.bonus_chips), self.stock);

        let usual = if table.setup.rules.players > 4 { 24 } else { 19 };
        let resources = table.state.players.iter().fold(table.state.bank, |sum, player| sum + player.hand);
        assert_eq!(resources, Hand::new([table.setup.scenario.bank.unwrap_or(usual); 5]));
        assert_eq!(usize::from(table.state.reserved_cards), table.state.special.gifts.cards.len());
        table.setup.seats().for_each(|seat| check_pieces(table, seat));
        if !faces(table).eq(self.faces.iter().copied()) {
            self.check_new_tiles(table, action == Action::Redeal);
        }
    }

    fn note_bonuses(&mut self, table: Table) {
        if self.buildings != table.state.buildings {
            let areas = settled_areas(table);
            if let Some(bonus) = table.setup.mechanics.island_bonus.as_ref().filter(|_| !self.in_setup) {
                self.bonus_chips += (areas - self.areas) * i32::from(bonus.points);
            }
            (self.buildings, self.areas) = (table.state.buildings, areas);
        }
        self.in_setup = table.state.in_setup();
    }

    /// Only fog changes, and only into what the pool holds.
    fn check_new_tiles(&mut self, table: Table, redealt: bool) {
        for (now, before) in faces(table).zip(&self.faces) {
            assert!(now == *before || before.terrain == Terrain::Fog || redealt, "{before:?} became {now:?}");
        }
        self.faces = faces(table).collect();
        let board = &table.setup.board;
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

fn stock(table: Table, played: Cards, bonus_chips: i32) -> Stock {
    let (state, special) = (table.state, &table.state.special);
    let drawn = state.pending.iter().filter_map(|pending| match *pending {
        Pending::PlaceHarbor { kind, anywhere: true } => Some(kind),
        _ => None,
    });
    let on_the_board = state.map.harbors.iter().chain(&special.gifts.harbors).map(|harbor| harbor.kind);
    let mut stock = Stock {
        cards: state.deck + played,
        cloth: special.cloth.stocks.iter().chain([&special.cloth.store]).map(|&cloth| u32::from(cloth)).sum(),
        chips: special.gifts.chips.len() as i32 - bonus_chips,
        harbors: special.spare_harbors + on_the_board.chain(drawn).collect(),
    };
    for player in &state.players {
        stock.cards += player.cards;
        stock.cloth += u32::from(player.cloth);
        stock.chips += i32::from(player.chips);
        stock.harbors += player.kept_harbors;
    }
    stock
}

fn check_pieces(table: Table, seat: Seat) {
    let (player, special) = (table.player(seat), &table.state.special);
    let on_a_wonder = special.claims[seat.index()].is_some_and(|claim| claim.used_ship);
    let on_a_fortress = special.fortress_chips[seat.index()] > 0;
    let in_use = [
        (Piece::Road, player.roads.len()),
        (Piece::Ship, player.ships.len() + usize::from(on_a_wonder)),
        (Piece::Settlement, player.settlements().len() + usize::from(on_a_fortress)),
        (Piece::City, player.cities.len()),
    ];
    let owned =
        in_use.into_iter().fold(player.supply, |sum, (piece, count)| sum + Tally::of(piece, count as u8));
    assert_eq!(owned, table.setup.supply, "the pieces of {seat:?}");
}

/// How many pairs there are of a player and an area that they have settled, which could be foreign.
fn settled_areas(table: Table) -> i32 {
    let mut pairs = BTreeSet::new();
    for seat in table.setup.seats() {
        let hexes = table.player(seat).buildings.iter().flat_map(|corner| table.grid().hexes_at(corner));
        let tiles = hexes.map(|&hex| table.state.map.tile(hex));
        let foreign = tiles.filter(|tile| matches!(tile.role, Role::Foreign | Role::StartOrForeign));
        pairs.extend(foreign.map(|tile| (seat, tile.region.index())));
    }
    pairs.len() as i32
}

fn faces(table: Table<'_>) -> impl Iterator<Item = Face> {
    table.grid().all_hexes().map(move |hex| table.state.map.face(hex))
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
