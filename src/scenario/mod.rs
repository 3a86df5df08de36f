//! The scenario format, its checks, and the built-in boards.

mod blueprint;
mod built_in;
mod check;
#[cfg(not(target_arch = "wasm32"))]
mod decode;
mod depth;
#[cfg(any(target_arch = "wasm32", feature = "internals"))]
mod editions;
mod file;
mod format;
pub(crate) mod lines;
pub(crate) mod map_text;
mod punctuation;
pub(crate) mod supplies;
pub(crate) mod tree;
mod warning;

pub use built_in::{ScenarioId, ScenarioSummary, scenarios};
pub use check::check;
pub(crate) use check::check_setup;
#[cfg(not(target_arch = "wasm32"))]
pub use decode::decode;
#[cfg(feature = "internals")]
pub use editions::EditionDifference;
#[cfg(any(target_arch = "wasm32", feature = "internals"))]
pub use editions::edition_differences;
pub use file::{MAX_SCENARIO_BYTES, ScenarioFile};
pub use format::Scenario;
pub(crate) use format::{FORMAT, MarkerSpec, PoolSpec, ShuffledRobber};
pub(crate) use supplies::{DeckSpec, PiecesSpec};
pub use warning::{Warning, warnings};

pub(crate) use crate::vocabulary::Problems;
pub use crate::vocabulary::{Code, Problem};
