//! A game with its past: history, undo, saves and statistics.

mod changes;
mod game;
mod history;
#[cfg(any(target_arch = "wasm32", test))]
mod host;
#[cfg(any(target_arch = "wasm32", test))]
mod opening;
mod options;
mod past;
mod save;
mod statistics;
mod tree_size;

pub use game::Game;
#[cfg(feature = "internals")]
pub(crate) use game::restore;
pub use history::GameEvent;
#[cfg(target_arch = "wasm32")]
pub(crate) use host::{MAX_RECORD_BYTES, record_in};
pub(crate) use options::MAX_NAME_CHARACTERS;
pub use options::{Options, PlayerChange, PlayerOptions, Players, ScenarioSource, Starts};
pub(crate) use past::PastStep;
pub use save::{MAX_SAVE_BYTES, SAVE_FORMAT};
pub use statistics::{Attack, CardFlow, KnightsStatistics, Luck, RollCount, Statistics, TurnPoints};

/// Reads a caller's JSON as one of the engine's inputs.
pub fn read<T: serde::de::DeserializeOwned>(value: &serde_json::Value) -> Result<T, crate::Refusal> {
    crate::strict::read(value).map_err(|error| crate::Refusal::BadInput { detail: error.to_string() })
}
