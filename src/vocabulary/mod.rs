//! The plain data in which the rules speak: seats, cards, actions, events and refusals.
//!
//! These are the words of the API and of saves, so each list is closed and takes in every mechanic's.
//! Nothing here plays a game.

mod action;
mod arrangement;
mod chance;
mod code;
mod edition;
mod event;
mod expansion;
mod items;
mod knights;
mod pending;
mod problem;
mod refusal;
mod score;
mod seat;
mod wonder;

pub use action::Action;
pub use arrangement::{ArrangedPhase, ArrangedPlayer, Arrangement};
pub use chance::Chance;
pub use code::Code;
pub use edition::Edition;
pub(crate) use edition::RuleFlags;
pub(crate) use event::Visibility;
pub use event::{Award, Battle, Closing, Ending, Event, Yield};
pub use expansion::Expansion;
pub(crate) use items::{CARD_COST, FULL_DECK};
pub use items::{Card, Cards, FULL_BANK, Piece};
pub use knights::{
    ArrangedKnight, ArrangedKnights, ArrangedRealm, EventFace, KnightsAction, KnightsEvent, KnightsPending,
    KnightsPhase, KnightsRefusal, Merchant, Metropolis, Obstacle, ProgressCard, Track,
};
pub use pending::{Pending, Phase, PickReason};
pub use problem::Problem;
pub(crate) use problem::Problems;
pub use refusal::Refusal;
pub use score::Score;
pub use seat::{Color, MAX_SEATS, Seat, SeatSet};
pub(crate) use seat::{MIN_SEATS, PerSeat};
pub use wonder::Wonder;
