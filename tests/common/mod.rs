//! What the test binaries share: a notation for positions and moves, and the invariants of a game.

#![allow(dead_code, reason = "each test binary uses its own part of this module")]

pub mod board;
pub mod given;
pub mod invariants;
pub mod notation;
pub mod places;
pub mod player;
pub mod simulation;
pub mod test_game;

/// [`test_game`] under the names by which `tools/` knows it.
#[allow(unused_imports, reason = "no test uses these names")]
pub mod scene {
    pub use super::test_game::{TestGame as Scene, list, meaning, number, place, text};
}

use hexshore::Seat;

pub const ANN: Seat = Seat(0);
pub const BEN: Seat = Seat(1);
pub const CAT: Seat = Seat(2);
pub const DAN: Seat = Seat(3);
pub const EVE: Seat = Seat(4);

pub const EDITIONS: [&str; 2] = ["korean", "english"];
pub const RESOURCES: [&str; 5] = ["lumber", "brick", "wool", "grain", "ore"];
pub const COMMODITIES: [&str; 3] = ["paper", "cloth", "coin"];
pub const CARDS: [&str; 5] = ["knight", "road-building", "year-of-plenty", "monopoly", "victory-point"];
pub const SCENARIOS: [&str; 10] = [
    "base",
    "new-shores",
    "four-islands",
    "fog-islands",
    "through-the-desert",
    "forgotten-tribe",
    "cloth-for-catan",
    "pirate-islands",
    "wonders",
    "new-world",
];

/// A number from the environment, by which a long run asks for more than the quick sample.
pub fn setting(name: &str, default: u32) -> u32 {
    std::env::var(name)
        .map_or(default, |text| text.parse().unwrap_or_else(|_| panic!("{name} must be a number")))
}
