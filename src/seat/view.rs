//! The table from one seat, in names, for a page or a script.

use serde::{Deserialize, Serialize};

use super::{Knowledge, Prompt};
use crate::board::{CornerName, Hand, HarborKind, HexName, Role, SideName, Spot, Terrain};
use crate::game::{
    Cards, Color, DiceKind, Edition, Ending, Layout, Offer, Phase, Piece, Score, Seat, SeatSet,
};
use crate::scenario::ScenarioId;
use crate::snapshot::PlacedHarbor;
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

/// Declares [`View`] and [`TableView`] from one list of fields, so that they cannot drift apart.
macro_rules! views {
    ($($(#[$doc:meta])* $field:ident: $type:ty,)*) => {
        /// The game as one seat, or an onlooker, may see it.
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        pub struct View {
            $($(#[$doc])* pub $field: $type,)*
            /// Opaque: what `suggest` reads. It holds no secret.
            #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
            pub internal: Knowledge,
        }

        /// A view for drawing. It lacks `internal`, which is costly to make and only bots read.
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        pub(crate) struct TableView {
            $(pub(super) $field: $type,)*
        }

        impl TableView {
            pub(super) fn with_internal(self, internal: Knowledge) -> View {
                View { $($field: self.$field,)* internal }
            }
        }
    };
}

views! {
    /// Whose view this is. Null for an onlooker.
    seat: Option<Seat>,
    /// How many actions have been applied.
    step: u32,
    /// Counts every seat's turns from 1. It is 0 during set-up.
    turn: u32,
    /// Who places first, and takes the first turn.
    first: Seat,
    /// Whose turn it is.
    active: Seat,
    /// Who must act or has an offer to answer: clockwise, with the active seat last.
    waiting_for: Vec<Seat>,
    /// Whether `undo` would succeed for this seat. False in a view of the past.
    can_undo: bool,
    /// The points that win.
    target: u8,
    /// Empty until the game is over. Some endings can be shared.
    winners: SeatSet,
    /// How the game ended. Null until it has.
    ending: Option<Ending>,
    /// The kind of decision that the game is waiting for.
    phase: Phase,
    /// The phase, with its public choices.
    prompt: Prompt,
    /// What is being played.
    scenario: ScenarioView,
    /// Whose rulebook decides where the two differ.
    edition: Edition,
    /// Where the rolls come from.
    dice_kind: DiceKind,
    /// The two dice of the latest roll for production. Null before the first.
    last_roll: Option<[u8; 2]>,
    /// The map, with the robber and the pirate.
    board: BoardView,
    /// Every road, ship and building on the board.
    pieces: Vec<PieceView>,
    /// By seat.
    players: Vec<PlayerView>,
    /// The resource cards that nobody holds.
    bank: Hand,
    /// How many development cards are for sale.
    deck_size: u8,
    /// Who holds the award for the longest route, if anyone does.
    longest_route: Option<Seat>,
    /// Who holds the award for the largest army, if anyone does.
    largest_army: Option<Seat>,
    /// Where the active seat could build, whatever it holds.
    places: Places,
    /// The ships that the active seat could move. Empty outside the main phase.
    ship_moves: Vec<ShipMoves>,
    /// Where the active seat could place a drawn or kept harbor now.
    harbor_sites: Vec<SideName>,
    /// The open offers, oldest first.
    offers: Vec<Offer>,
    /// What each purchase costs.
    costs: Costs,
    /// The special rules' pieces.
    mechanics: MechanicsView,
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
