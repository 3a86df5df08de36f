//! State, actions and events, and the base and ship rules. Nothing here names a scenario.
//!
//! A [`Position`] reads a state: what is legal, and why not. A [`Play`] changes one.

mod action;
mod arrange;
mod building;
mod cards;
mod chance;
mod edition;
mod event;
mod flow;
mod harbors;
mod hooks;
mod house_rules;
mod items;
mod legal;
mod opening;
mod pairs;
mod pending;
mod places;
mod play;
mod production;
mod refusal;
mod robber;
mod routes;
mod scoring;
mod seat;
mod setup;
mod ships;
mod state;
mod trade;

pub use action::Action;
pub use arrange::{ArrangedPlayer, Arrangement};
pub use chance::{Chance, Draws, FULL_DICE_DECK};
pub use edition::Edition;
pub(crate) use event::Visibility;
pub use event::{Award, Battle, Closing, Ending, Event, Yield};
pub(crate) use hooks::Scoring;
pub use hooks::{Arrival, EndCheck, Mechanic};
pub use house_rules::HouseRules;
pub use items::{CARD_COST, Card, Cards, FULL_BANK, FULL_DECK, Piece};
pub use legal::Position;
pub use opening::StartPieces;
pub(crate) use pairs::EXTENSION_SEATS;
pub use pairs::Pair;
pub use pending::{Pending, Phase, PickReason};
pub use play::Play;
pub use refusal::Refusal;
pub use scoring::{Outcome, Score};
pub use seat::{Color, MAX_SEATS, MIN_SEATS, PerSeat, Seat, SeatSet};
pub use setup::{DiceKind, Layout, Rules, Setup, TARGETS};
pub use state::{MAX_PENDING, Player, Stage, State, Turn};
pub use trade::{MAX_OFFERS_PER_SEAT, Offer};
