//! The table from one seat, in names, for a page or a script.

use serde::{Deserialize, Serialize};

use super::{CommodityIncome, HandView, HeldCard, KnightsView, Knowledge, Peek, Prompt, Trick};
use crate::board::{CornerName, Hand, HarborKind, HexName, Role, SideName, Spot, Terrain};
use crate::game::{
    Cards, Color, DiceKind, Edition, Ending, Expansion, HouseRules, Layout, Offer, Pair, Phase, Piece, Score,
    Seat, SeatSet,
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
    Expert,
}

/// Who sits in a seat. It has no bearing on the rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Profile {
    /// As shown at the table.
    pub name: String,
    /// The paint of the seat's pieces.
    pub color: Color,
    /// The level of the bot that plays the seat. Null for a human.
    pub bot: Option<Level>,
    /// The character that a bot plays as in this seat. Absent if it has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub captain: Option<super::Captain>,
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
            /// Only in a game with that expansion.
            #[serde(skip_serializing_if = "Option::is_none")]
            #[cfg_attr(feature = "typescript", ts(optional))]
            pub cities_and_knights: Option<KnightsView>,
            /// Opaque: what `suggest` reads. It holds no secret.
            #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
            pub internal: Knowledge,
        }

        /// A view for drawing. It lacks `internal`, which is costly to make and only bots read.
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        pub(crate) struct TableView {
            $(pub(super) $field: $type,)*
            #[serde(skip_serializing_if = "Option::is_none")]
            pub(super) cities_and_knights: Option<KnightsView>,
        }

        impl TableView {
            pub(super) fn with_internal(self, internal: Knowledge) -> View {
                View { $($field: self.$field,)* cities_and_knights: self.cities_and_knights, internal }
            }
        }
    };
}

views! {
    /// Whose view this is. Null for an onlooker.
    seat: Option<Seat>,
    /// How many actions have been applied.
    step: u32,
    /// Counts every seat's turns from 1, and each part of a paired turn as one. It is 0 during set-up.
    turn: u32,
    /// Who places first, and takes the first turn.
    first: Seat,
    /// Whose turn it is, or whose part of it.
    active: Seat,
    /// Who shares this turn. Null in set-up, and with fewer than five players.
    pair: Option<Pair>,
    /// Who must act or has an offer to answer: clockwise, with the active seat last.
    waiting_for: Vec<Seat>,
    /// Whether `undo` would succeed for this seat. False in a view of the past.
    can_undo: bool,
    /// The points that win, for a seat with no goal of its own.
    target: u8,
    /// What the table has agreed to play differently.
    house_rules: HouseRules,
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
    bank: HandView,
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
    /// The Monopolies that took back cards which their player had just traded away, oldest first.
    tricks: Vec<Trick>,
    /// What each purchase costs.
    costs: Costs,
    /// The special rules' pieces.
    mechanics: MechanicsView,
}

/// What is being played, and which rules it uses.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ScenarioView {
    /// Null for a scenario from a file.
    pub id: Option<ScenarioId>,
    /// The title in its file.
    pub name: String,
    /// The description in its file, which may be empty.
    pub description: String,
    /// Those worth offering. A map that is always dealt has only the variable one.
    pub layouts: Vec<Layout>,
    /// Whether it has printed opening pieces to offer.
    pub printed_starts: bool,
    /// Whether ships can be built.
    pub ships: bool,
    /// Whether the longest route earns its award.
    pub longest_route: bool,
    /// Whether the largest army earns its award.
    pub largest_army: bool,
    /// Whether each turn has a second part, for another player.
    pub paired_turns: bool,
    /// The points that the set-up gives each player. The friendly robber spares those who show no more.
    pub opening_points: u8,
    /// The highest goal that so many players can be expected to reach on this map. A game may have a higher one.
    pub highest_target: u8,
    /// Those that are laid over it. Absent if there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub expansions: Option<Vec<Expansion>>,
    /// What the game began with.
    pub supplies: SuppliesView,
}

/// The cards and pieces of a game, before any is dealt or built.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SuppliesView {
    /// The cards of each resource.
    pub bank: Hand,
    /// The development cards, by kind.
    pub deck: Cards,
    /// Each player's pieces.
    pub pieces: Tally<Piece>,
}

/// The map as it lies now.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BoardView {
    /// In reading order.
    pub hexes: Vec<HexView>,
    /// Those on the board, without any that wait as gifts.
    pub harbors: Vec<PlacedHarbor>,
    /// A hex, "frame", or null if it is not in play.
    pub robber: Option<Spot>,
    /// A hex, "frame", or null if it is not in play.
    pub pirate: Option<Spot>,
    /// The known land, in groups that share a role.
    pub regions: Vec<RegionView>,
}

/// One hex of the map.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HexView {
    /// Its name, such as `c4`.
    pub at: HexName,
    /// `fog` until it is uncovered.
    pub terrain: Terrain,
    /// The roll on which it produces. Null if it has no token.
    pub number: Option<u8>,
}

/// An island, or a part of one that the scenario sets apart.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RegionView {
    /// Who may settle it, and whether that earns a bonus.
    pub role: Role,
    /// In reading order.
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

/// A piece on the board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PieceView {
    /// What it is.
    pub kind: PieceKind,
    /// A corner for a building, and otherwise a side.
    pub at: String,
    /// Its owner.
    pub seat: Seat,
}

/// One seat, with its secrets only in its own view.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct PlayerView {
    /// Who sits there.
    #[serde(flatten)]
    pub profile: Profile,
    /// How many resource cards it holds.
    pub hand_size: u8,
    /// How many of them a 7 would take now.
    pub at_risk: u8,
    /// Those of them that anyone who counted cards could be sure of.
    pub counted: HandView,
    /// What its buildings produce, for each terrain that pays it.
    pub income: Vec<Income>,
    /// How many unplayed development cards it holds.
    pub card_count: u8,
    /// With hidden points only for oneself, and at the end.
    pub points: u16,
    /// The points with which it wins.
    pub target: u8,
    /// Null until the end. Winners are 1, and the rest follow by distance from their own goal. Equal seats
    /// share a place, and the next is skipped.
    #[cfg_attr(feature = "typescript", ts(optional = false))]
    pub place: Option<u8>,
    /// Whether the friendly robber spares it now.
    pub protected: bool,
    /// `points`, by their source.
    pub score: Score,
    /// The pieces in its longest route.
    pub route_length: u8,
    /// The Knights in its army.
    pub knights: u8,
    /// The points that it has from islands and gifts.
    pub chips: u8,
    /// The cloth that it holds.
    pub cloth: u8,
    /// How many of its ships are armed.
    pub warships: u8,
    /// The pieces that it has yet to build.
    pub supply: Tally<Piece>,
    /// How many cards of each resource buy one from the bank.
    pub rates: Hand,
    /// Harbors that it has found and not yet placed.
    pub kept_harbors: Vec<HarborKind>,
    /// Its resource cards. Only in its own view.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hand: Option<HandView>,
    /// Its unplayed development cards. Only in its own view.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cards: Option<Cards>,
    /// Those of `cards` that were gained this turn. Only in its own view.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub new_cards: Option<Cards>,
    /// In Cities & Knights, the progress cards in its hand. Only in its own view.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub progress: Option<Vec<HeldCard>>,
    /// The other hand that it is looking at. Only in its own view.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub peek: Option<Peek>,
}

/// What one terrain pays a seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Income {
    /// One that yields a resource, or gold.
    pub terrain: Terrain,
    /// In 36 average rolls, with the robber where it stands.
    pub cards: u16,
    /// Those of `cards` that come as a commodity. Absent if none does.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub commodity: Option<CommodityIncome>,
}

/// Where each kind of piece could go. In set-up, only the piece that is due has places.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Places {
    /// Sides that would take a road.
    pub road: Vec<SideName>,
    /// Sides that would take a ship.
    pub ship: Vec<SideName>,
    /// Corners that would take a settlement.
    pub settlement: Vec<CornerName>,
    /// Settlements that could become cities.
    pub city: Vec<CornerName>,
}

/// The moves of one ship.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ShipMoves {
    /// Where it lies.
    pub from: SideName,
    /// Where it could go. Never empty.
    pub to: Vec<SideName>,
}

/// The resource cards that each purchase takes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Costs {
    /// For a road.
    pub road: Hand,
    /// For a ship.
    pub ship: Hand,
    /// For a settlement.
    pub settlement: Hand,
    /// For turning a settlement into a city.
    pub city: Hand,
    /// For a development card.
    pub card: Hand,
}
