//! The state, and the base and ship rules. Nothing here names a scenario or a mechanic.
//!
//! A [`Position`] reads a state: what is legal, and why not. A [`Play`] changes one.

mod arrange;
mod building;
mod cards;
mod chance;
mod flow;
mod harbors;
mod hooks;
mod house_rules;
mod legal;
mod opening;
mod outlook;
mod pairs;
mod places;
mod play;
mod production;
mod robber;
mod routes;
mod scoring;
mod setup;
mod ships;
mod state;
mod trade;

pub use chance::{Chance, Draws, FULL_DICE_DECK};
pub(crate) use hooks::Scoring;
pub use hooks::{Arrival, EndCheck, Mechanic};
pub use house_rules::HouseRules;
pub use legal::Position;
pub use opening::StartPieces;
pub(crate) use outlook::Outlook;
pub(crate) use pairs::EXTENSION_SEATS;
pub use pairs::Pair;
pub use play::Play;
pub use scoring::Outcome;
pub use setup::{DiceKind, Layout, Rules, Setup, TARGETS};
pub use state::{MAX_PENDING, Player, Stage, State, Turn};
pub use trade::{MAX_OFFERS_PER_SEAT, Offer};

pub use crate::vocabulary::{
    Action, ArrangedPhase, ArrangedPlayer, Arrangement, Award, Battle, CARD_COST, Card, Cards, Closing,
    Color, Edition, Ending, Event, FULL_BANK, FULL_DECK, MAX_SEATS, MIN_SEATS, Pending, PerSeat, Phase,
    PickReason, Piece, Refusal, Score, Seat, SeatSet, Yield,
};
