//! The words of Cities & Knights. Each list here is one variant of the general list of the same kind.

mod action;
mod arrangement;
mod event;
mod items;
mod pending;
mod refusal;

pub use action::KnightsAction;
pub use arrangement::{ArrangedKnight, ArrangedKnights, ArrangedRealm, Merchant, Metropolis};
pub use event::KnightsEvent;
pub use items::{EventFace, ProgressCard, Track};
pub use pending::{KnightsPending, KnightsPhase};
pub use refusal::{KnightsRefusal, Obstacle};
