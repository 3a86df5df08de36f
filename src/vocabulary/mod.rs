//! The plain data in which the rules speak: seats, cards, actions, events and refusals.
//!
//! These are the words of the API and of saves, so each list is closed and takes in every mechanic's.
//! Nothing here plays a game.

mod action;
mod arrangement;
mod code;
mod edition;
mod event;
mod items;
mod pending;
mod problem;
mod refusal;
mod score;
mod seat;
mod wonder;

pub use action::Action;
pub use arrangement::{ArrangedPhase, ArrangedPlayer, Arrangement};
pub use code::Code;
pub use edition::Edition;
pub(crate) use edition::RuleFlags;
pub(crate) use event::Visibility;
pub use event::{Award, Battle, Closing, Ending, Event, Yield};
pub use items::{CARD_COST, Card, Cards, FULL_BANK, FULL_DECK, Piece};
pub use pending::{Pending, Phase, PickReason};
pub use problem::{Problem, Problems};
pub use refusal::Refusal;
pub use score::Score;
pub use seat::{Color, MAX_SEATS, MIN_SEATS, PerSeat, Seat, SeatSet};
pub use wonder::Wonder;
