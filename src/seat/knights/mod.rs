//! What one seat may see of Cities & Knights (KH1 to KH5).

mod observe;
mod prompt;
mod secrets;
mod view;

pub use prompt::KnightsPrompt;
pub use view::{
    BarbariansView, HeldCard, ImprovementView, KnightActs, KnightView, KnightsCosts, KnightsView, Peek,
    RealmView, RefusalCode,
};
