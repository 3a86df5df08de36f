//! The table from one seat, in names, for a page or a script.

use serde::{Deserialize, Serialize};

use super::{Knowledge, Prompt};
use crate::board::{CornerName, Hand, HarborKind, HexName, Role, SideName, Spot, Terrain};
use crate::game::{
    Cards, Color, DiceKind, Edition, Ending, Layout, Offer, Phase, Piece, Score, Seat, SeatSet,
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
    /// Those worth offering. A map that is always dealt has only the variable one.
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
