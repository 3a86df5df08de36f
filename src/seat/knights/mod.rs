//! What one seat may see of Cities & Knights (KH1 to KH5).

mod income;
mod observe;
mod prompt;
mod prospects;
mod secrets;
mod targets;
mod view;

pub use income::CommodityIncome;
pub use prompt::KnightsPrompt;
pub use prospects::{KnightsProspects, RollProspect};
pub use targets::KnightsTargets;
pub use view::{
    BarbariansView, HeldCard, ImprovementView, KnightActs, KnightView, KnightsCosts, KnightsView, Peek,
    RealmView, RefusalCode,
};
