//! What lies beneath [`crate::Game`], for this repository's tests, benchmarks and tools. It changes freely.

pub mod board {
    pub use crate::board::*;
}

pub mod bot {
    pub use crate::bot::*;
}

pub mod editor {
    pub use crate::editor::*;
}

pub mod game {
    pub use crate::game::*;
}

pub mod generator {
    pub use crate::generator::*;
}

pub mod record {
    pub use crate::record::*;
}

pub mod review {
    pub use crate::review::*;
}

pub mod scenario {
    pub use crate::scenario::*;
}

pub mod seat {
    pub use crate::seat::*;
}

pub mod special {
    pub use crate::special::*;
}

pub mod tally {
    pub use crate::tally::*;
}

pub mod vocabulary {
    pub use crate::vocabulary::*;
}

pub use crate::limits::{ExpansionFit, Limits};

/// The state as it comes back from a save. It leaves out the scenario and the history, which take far longer.
pub fn saved_and_loaded(position: game::Position) -> Result<game::State, crate::Refusal> {
    crate::record::restore(position.setup, &crate::snapshot::Snapshot::json_of(position))
}
