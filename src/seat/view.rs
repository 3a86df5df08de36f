//! The table from one seat, in names, for a page or a script.

use serde::{Deserialize, Serialize};

use super::{Knowledge, Prompt};
use crate::board::{CornerName, Hand, HarborKind, HexName, Role, SideName, Spot, Terrain};
use crate::game::{
    CARD_COST, Cards, Color, DiceKind, Edition, Ending, Layout, Offer, Phase, Piece, Score, Seat, SeatSet,
    Table,
};
use crate::record::PlacedHarbor;
use crate::scenario::ScenarioId;
use crate::special::MechanicsView;
use crate::tally::Tally;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

/// Who sits in a seat. It has no bearing on the rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Profile {
    pub name: String,
    pub color: Color,
    pub bot: Option<Level>,
}

/// What a view says of the game's record, which the state does not know.
pub struct Standing<'a> {
    pub step: u32,
    pub can_undo: bool,
    pub profiles: &'a [Profile],
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub seat: Option<Seat>,
    /// How many actions have been applied.
    pub step: u32,
    /// 0 during set-up.
    pub turn: u32,
    pub first: Seat,
    pub active: Seat,
    /// Clockwise, with the active seat last.
    pub waiting_for: Vec<Seat>,
    pub can_undo: bool,
    pub target: u8,
    pub winners: SeatSet,
    pub ending: Option<Ending>,
    pub phase: Phase,
    pub prompt: Prompt,
    pub scenario: ScenarioView,
    pub edition: Edition,
    pub dice_kind: DiceKind,
    pub last_roll: Option<[u8; 2]>,
    pub board: BoardView,
    pub pieces: Vec<PieceView>,
    pub players: Vec<PlayerView>,
    pub bank: Hand,
    pub deck_size: u8,
    pub longest_route: Option<Seat>,
    pub largest_army: Option<Seat>,
    /// Where the active seat could build, whatever it holds.
    pub places: Places,
    /// The active seat's, in the main phase.
    pub ship_moves: Vec<ShipMoves>,
    /// Where the active seat could place a drawn or kept harbor now.
    pub harbor_sites: Vec<SideName>,
    pub offers: Vec<Offer>,
    pub costs: Costs,
    pub mechanics: MechanicsView,
    /// Opaque: what `suggest` reads.
    #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
    pub internal: Knowledge,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ScenarioView {
    /// Null for a scenario from a file.
    pub id: Option<ScenarioId>,
    pub name: String,
    pub description: String,
    pub layouts: Vec<Layout>,
    pub printed_starts: bool,
    pub ships: bool,
    pub longest_route: bool,
    pub largest_army: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BoardView {
    pub hexes: Vec<HexView>,
    pub harbors: Vec<PlacedHarbor>,
    /// A hex, "frame", or null if it is not in play.
    pub robber: Option<Spot>,
    pub pirate: Option<Spot>,
    pub regions: Vec<RegionView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HexView {
    pub at: HexName,
    pub terrain: Terrain,
    pub number: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RegionView {
    pub role: Role,
    pub hexes: Vec<HexName>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum PieceKind {
    Road,
    Ship,
    Warship,
    Settlement,
    City,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PieceView {
    pub kind: PieceKind,
    pub at: String,
    pub seat: Seat,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct PlayerView {
    #[serde(flatten)]
    pub profile: Profile,
    pub hand_size: u8,
    pub card_count: u8,
    /// With hidden points only for oneself, and at the end.
    pub points: u16,
    pub score: Score,
    pub route_length: u8,
    pub knights: u8,
    pub chips: u8,
    pub cloth: u8,
    pub warships: u8,
    pub supply: Tally<Piece>,
    /// How many cards of each resource buy one from the bank.
    pub rates: Hand,
    pub kept_harbors: Vec<HarborKind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hand: Option<Hand>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cards: Option<Cards>,
    /// Those of `cards` that were gained this turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub new_cards: Option<Cards>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Places {
    pub road: Vec<SideName>,
    pub ship: Vec<SideName>,
    pub settlement: Vec<CornerName>,
    pub city: Vec<CornerName>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ShipMoves {
    pub from: SideName,
    pub to: Vec<SideName>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Costs {
    pub road: Hand,
    pub ship: Hand,
    pub settlement: Hand,
    pub city: Hand,
    pub card: Hand,
}

impl View {
    /// `table` is the true state, and `internal` says whose view this is.
    pub fn new(table: Table, internal: Knowledge, standing: Standing) -> Self {
        let (Table { setup, state }, seat) = (table, internal.seat);
        let players = setup.seats().zip(standing.profiles);
        Self {
            seat,
            step: standing.step,
            turn: state.turn.number,
            first: state.first,
            active: table.active(),
            waiting_for: table.waiting_for(),
            can_undo: standing.can_undo,
            target: setup.rules.target,
            winners: state.outcome().map(|outcome| outcome.winners).unwrap_or_default(),
            ending: state.outcome().map(|outcome| outcome.ending),
            phase: table.phase(),
            prompt: Prompt::of(table),
            scenario: scenario(table),
            edition: setup.rules.edition,
            dice_kind: setup.rules.dice,
            last_roll: state.last_roll,
            board: board(table),
            pieces: setup.seats().flat_map(|owner| pieces(table, owner)).collect(),
            players: players
                .map(|(shown, profile)| player(table, shown, profile, seat == Some(shown)))
                .collect(),
            bank: state.bank,
            deck_size: state.deck_size(),
            longest_route: state.longest_route,
            largest_army: state.largest_army,
            places: places(table),
            ship_moves: ship_moves(table),
            harbor_sites: setup.grid().side_names(table.harbor_places()),
            offers: state.offers.to_vec(),
            costs: Costs {
                road: Piece::Road.cost(),
                ship: Piece::Ship.cost(),
                settlement: Piece::Settlement.cost(),
                city: Piece::City.cost(),
                card: CARD_COST,
            },
            mechanics: setup.mechanics.show(table),
            internal,
        }
    }
}

fn scenario(Table { setup, .. }: Table) -> ScenarioView {
    let scenario = &setup.scenario;
    ScenarioView {
        id: setup.rules.built_in,
        name: scenario.name.clone(),
        description: scenario.description.clone(),
        layouts: [Layout::Printed]
            .into_iter()
            .chain(setup.has_variable_layout().then_some(Layout::Variable))
            .collect(),
        printed_starts: !scenario.starts.is_empty(),
        ships: setup.has_ships(),
        longest_route: scenario.longest_route,
        largest_army: scenario.largest_army,
    }
}

fn board(table: Table) -> BoardView {
    let (grid, map) = (table.grid(), &table.state.map);
    let hex = |hex| HexView {
        at: grid.hex_name(hex),
        terrain: map.face(hex).terrain,
        number: map.face(hex).number,
    };
    let land = || grid.all_hexes().filter(|&hex| map.face(hex).terrain.is_land());
    let region = |first| RegionView {
        role: map.tile(first).role,
        hexes: grid.hex_names(land().filter(|&hex| map.tile(hex).region == first).collect()),
    };
    BoardView {
        hexes: grid.all_hexes().map(hex).collect(),
        harbors: PlacedHarbor::all(table),
        robber: table.state.robber.spot(grid),
        pirate: table.state.pirate.spot(grid),
        regions: land().filter(|&hex| map.tile(hex).region == hex).map(region).collect(),
    }
}

fn pieces(table: Table, seat: Seat) -> Vec<PieceView> {
    let (grid, player) = (table.grid(), table.player(seat));
    let fortresses = table.setup.mechanics.fortresses.as_ref();
    let warships = fortresses.map(|fortresses| fortresses.warships(table.state, seat)).unwrap_or_default();
    let on_sides = [
        (PieceKind::Road, player.roads),
        (PieceKind::Ship, player.ships - warships),
        (PieceKind::Warship, warships),
    ];
    let on_corners = [(PieceKind::Settlement, player.settlements()), (PieceKind::City, player.cities)];
    let mut pieces = vec![];
    for (kind, sides) in on_sides {
        pieces.extend(sides.iter().map(|side| PieceView {
            kind,
            at: grid.side_name(side).to_string(),
            seat,
        }));
    }
    for (kind, corners) in on_corners {
        pieces.extend(corners.iter().map(|corner| PieceView {
            kind,
            at: grid.corner_name(corner).to_string(),
            seat,
        }));
    }
    pieces
}

fn player(table: Table, seat: Seat, profile: &Profile, is_own: bool) -> PlayerView {
    let player = table.player(seat);
    let mut score = table.score(seat);
    if !is_own && table.state.outcome().is_none() {
        score.cards = 0;
    }
    let kept = player.kept_harbors;
    PlayerView {
        profile: profile.clone(),
        hand_size: player.hand.total(),
        card_count: player.cards.total(),
        points: table.public_points(seat) + u16::from(score.cards),
        score,
        route_length: player.route_length,
        knights: player.knights,
        chips: player.chips,
        cloth: player.cloth,
        warships: player.warships,
        supply: player.supply,
        rates: Hand::new(player.rates),
        kept_harbors: kept
            .kinds()
            .flat_map(|kind| std::iter::repeat_n(kind, kept.get(kind).into()))
            .collect(),
        hand: is_own.then_some(player.hand),
        cards: is_own.then_some(player.cards),
        new_cards: is_own.then_some(player.new_cards),
    }
}

/// In set-up, only the piece that is due has places.
fn places(table: Table) -> Places {
    let (grid, seat) = (table.grid(), table.active());
    let routes = || Places {
        road: grid.side_names(table.road_places(seat)),
        ship: grid.side_names(table.ship_places(seat)),
        ..Places::default()
    };
    let settlement = || grid.corner_names(table.settlement_places(seat));
    match table.phase() {
        Phase::Setup if table.asked().is_some() => routes(),
        Phase::Setup => Places { settlement: settlement(), ..Places::default() },
        Phase::Over => Places::default(),
        _ if table.state.in_setup() => Places::default(),
        _ => {
            Places { settlement: settlement(), city: grid.corner_names(table.city_places(seat)), ..routes() }
        }
    }
}

fn ship_moves(table: Table) -> Vec<ShipMoves> {
    let (grid, seat) = (table.grid(), table.active());
    let moves =
        |ship| ShipMoves { from: grid.side_name(ship), to: grid.side_names(table.berths(seat, Some(ship))) };
    let ships = table.movable_ships(seat).iter().filter(|_| table.phase() == Phase::Main);
    ships.map(moves).filter(|moves| !moves.to.is_empty()).collect()
}
