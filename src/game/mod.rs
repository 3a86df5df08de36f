//! The state, and the base and ship rules. Nothing here names a scenario or a mechanic.
//!
//! A [`Position`] reads a state: what is legal, and why not. A [`Play`] changes one.

mod arrange;
mod building;
mod chance;
mod expansion;
mod flow;
mod harbors;
mod hooks;
mod house_rules;
mod key;
mod legal;
mod opening;
mod outlook;
mod pairs;
mod places;
mod play;
mod production;
mod rewind;
mod robber;
mod routes;
mod scoring;
mod setup;
mod ships;
mod state;
mod trade;

pub use chance::Draws;
pub(crate) use chance::FULL_DICE_DECK;
pub(crate) use expansion::{Additions, ExpansionRules};
pub(crate) use hooks::{Arrival, EndCheck, Mechanic, Scoring};
pub use house_rules::HouseRules;
pub use key::Key;
pub use legal::Position;
pub(crate) use opening::StartPieces;
pub(crate) use outlook::Outlook;
pub(crate) use pairs::EXTENSION_SEATS;
pub use pairs::Pair;
pub use play::Play;
pub use scoring::Outcome;
pub use setup::{DiceKind, Layout, Setup};
pub(crate) use setup::{Rules, TARGETS};
pub use ships::open_pieces;
pub use state::BANK_RATE;
pub(crate) use state::{MAX_PENDING, Player, Turn};
pub use state::{Stage, State};
pub(crate) use trade::MAX_OFFERS_PER_SEAT;
pub use trade::Offer;

pub use crate::vocabulary::{
    Action, ArrangedPhase, ArrangedPlayer, Arrangement, Award, Battle, Card, Cards, Chance, Closing, Color,
    Edition, Ending, Event, Expansion, FULL_BANK, MAX_SEATS, Pending, Phase, PickReason, Piece, Refusal,
    Score, Seat, SeatSet, Yield,
};
pub(crate) use crate::vocabulary::{CARD_COST, FULL_DECK, MIN_SEATS, PerSeat};
