//! A rules engine for Catan, with Seafarers and Cities & Knights.
//!
//! [`Game`] checks every action, keeps the history and hides secrets. The rest of what is exported here is
//! what its calls take and give, the checks on a scenario file, and the bots.
//!
//! The feature `internals` opens what lies beneath to this repository's tests, benchmarks and tools.

#![forbid(unsafe_code)]
// An item is `pub` only if it is exported here or by `internals`, and what is exported here needs nothing else.
#![cfg_attr(feature = "internals", warn(unreachable_pub))]
#![cfg_attr(not(feature = "internals"), warn(unnameable_types))]
// Some code serves only the tools, so only a build with `internals` can tell what is unused.
#![cfg_attr(not(feature = "internals"), allow(dead_code, unused_imports))]

mod board;
mod bot;
mod clock;
mod editor;
#[cfg(any(target_arch = "wasm32", test))]
mod feats;
mod game;
mod generator;
#[cfg(feature = "internals")]
pub mod internals;
mod json;
#[cfg(any(target_arch = "wasm32", feature = "internals"))]
mod limits;
mod record;
mod review;
mod scenario;
mod seat;
mod snapshot;
mod special;
mod strict;
mod tagged;
mod tally;
mod vocabulary;
#[cfg(target_arch = "wasm32")]
#[allow(unreachable_pub, unnameable_types, reason = "JavaScript reaches these")]
mod wasm;

pub use board::{CornerName, Hand, HarborKind, HexName, Resource, Role, SideName, Spot, Terrain};
pub use bot::{
    KnightsReason, PurchaseKind, Reason, ReasonCode, SuggestOptions, Suggestion, suggest, win_chances,
};
pub use game::{Chance, DiceKind, HouseRules, Layout, Offer, Pair};
pub use record::{
    Attack, CardFlow, Game, GameEvent, KnightsStatistics, Luck, Options, PlayerChange, PlayerOptions,
    Players, RollCount, ScenarioSource, Starts, Statistics, TurnPoints,
};
pub use scenario::{
    ScenarioId, ScenarioSummary, Warning, check as check_scenario, scenarios, warnings as scenario_warnings,
};
pub use seat::{
    BarbariansView, BoardView, Captain, CommodityIncome, Costs, HandView, HeldCard, HexView, ImprovementView,
    Income, KnightActs, KnightView, KnightsCosts, KnightsPrompt, KnightsProspects, KnightsTargets,
    KnightsView, Knowledge, Level, OpeningPiece, Peek, PieceKind, PieceView, Places, PlayerView, Profile,
    Prompt, RealmView, RefusalCode, RegionView, RollProspect, ScenarioView, ShipMoves, SuppliesView, Trick,
    View,
};
pub use snapshot::PlacedHarbor;
pub use special::{
    AttackOdds, ChipStack, ClothView, FleetSpec, FogView, FortressView, GiftKind, GiftView, IslandBonusView,
    MechanicsView, PlacedHarborsView, VillageView, WonderView, WondersView,
};
pub use tally::{Kind, Tally};
pub use vocabulary::{
    Action, ArrangedKnight, ArrangedKnights, ArrangedPhase, ArrangedPlayer, ArrangedRealm, Arrangement,
    Award, Battle, Card, Cards, Closing, Color, Edition, Ending, Event, EventFace, Expansion, KnightsAction,
    KnightsEvent, KnightsPhase, KnightsRefusal, Merchant, Metropolis, Obstacle, Phase, PickReason, Piece,
    Problem, ProgressCard, Refusal, Score, Seat, SeatSet, Track, Wonder, Yield,
};
