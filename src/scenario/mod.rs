//! The scenario format, its checks, and the built-in boards.

mod blueprint;
mod built_in;
mod check;
pub(crate) mod code;
mod format;
pub(crate) mod map_text;
mod node;
mod parse;
mod problem;
mod typing;

pub use built_in::{ScenarioId, ScenarioSummary, scenarios};
pub use check::{check, check_setup};
pub(crate) use code::Code;
pub use format::{
    FORMAT, HarborSpec, MarkerSpec, NumbersSpec, PoolSpec, RegionSpec, Scenario, ShuffleSpec, ShuffledRobber,
    SiteKind, SpiralSpec,
};
pub use parse::{MAX_SCENARIO_BYTES, ScenarioFile};
pub use problem::{Problem, Problems};
pub use typing::decode;
