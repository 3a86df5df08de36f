//! The scenario format, its checks, and the built-in boards.

mod blueprint;
mod built_in;
mod check;
pub(crate) mod code;
mod depth;
mod file;
mod format;
pub(crate) mod lines;
pub(crate) mod map_text;
mod problem;
pub(crate) mod supplies;
pub(crate) mod tree;
mod typing;
mod warning;

pub use built_in::{ScenarioId, ScenarioSummary, scenarios};
pub use check::{check, check_setup};
pub(crate) use code::Code;
pub use file::{MAX_SCENARIO_BYTES, ScenarioFile};
pub use format::{
    FORMAT, HarborSpec, MarkerSpec, NumbersSpec, PoolSpec, RegionSpec, Scenario, ShuffleSpec, ShuffledRobber,
    SiteKind, SpiralSpec,
};
pub use problem::{Problem, Problems};
pub use supplies::{DeckSpec, PiecesSpec};
pub use typing::decode;
pub use warning::{Warning, warnings};
