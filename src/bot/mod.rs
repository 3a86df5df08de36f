//! Computer players. They take a seat's knowledge, never the game.

use serde::{Deserialize, Serialize};

use crate::game::{Action, Refusal, Table};
use crate::generator::Generator;
use crate::seat::{Knowledge, Level};

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SuggestOptions {
    pub level: Option<Level>,
    #[cfg_attr(feature = "typescript", ts(type = "number", optional))]
    pub seed: Option<u64>,
    pub max_ms: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Suggestion {
    pub action: Action,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Reason {
    pub code: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<String>,
}

/// Any legal action, at random.
pub fn suggest(knowledge: &Knowledge, options: SuggestOptions) -> Result<Suggestion, Refusal> {
    let mut actions = vec![];
    Table::new(&knowledge.setup, &knowledge.state)
        .actions(knowledge.seat.ok_or(Refusal::BadSeat)?, &mut actions);
    let action = Generator::seeded(options.seed.unwrap_or(0)).choose(&actions).ok_or(Refusal::NothingToDo)?;
    Ok(Suggestion { action, reason: Reason { code: "random", at: None } })
}
