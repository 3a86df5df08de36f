//! What one seat may see. This is the only place that hides secrets.

mod captain;
mod hand_view;
mod knights;
mod knowledge;
mod memory;
mod observe;
mod prompt;
mod secrets;
mod view;

pub use captain::Captain;
pub use hand_view::HandView;
pub use knights::{
    BarbariansView, CommodityIncome, HeldCard, ImprovementView, KnightActs, KnightView, KnightsCosts,
    KnightsPrompt, KnightsProspects, KnightsTargets, KnightsView, Peek, RealmView, RefusalCode, RollProspect,
};
pub use knowledge::{Knowledge, PastOffer};
pub(crate) use memory::Reputation;
pub use memory::{Memory, Trick};
pub use observe::ViewContext;
pub use prompt::{OpeningPiece, Prompt};
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) use view::TableView;
pub use view::{
    BoardView, Costs, HexView, Income, Level, PieceKind, PieceView, Places, PlayerView, Profile, RegionView,
    ScenarioView, ShipMoves, SuppliesView, View,
};

use crate::vocabulary::{Event, Seat, Visibility};

/// The event as `viewer` sees it, where `None` is an onlooker (B7).
pub fn redact(event: Event, viewer: Option<Seat>) -> Event {
    match event.visibility() {
        Visibility::Public => event,
        Visibility::Secret { witnesses, .. } if viewer.is_some_and(|seat| witnesses.contains(&seat)) => event,
        Visibility::Secret { public, .. } => public,
    }
}
