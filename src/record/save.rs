//! The saved game: one JSON text that holds the scenario, the state and the whole past.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};

use super::Game;
use super::game::{damaged, restore};
use super::history::{History, Start, Step};
use super::options::check_profiles;
use crate::game::{Refusal, Rules, Setup};
use crate::generator::Generator;
use crate::scenario::Scenario;
use crate::seat::Profile;
use crate::strict;

pub const SAVE_FORMAT: u32 = 1;
pub const MAX_SAVE_BYTES: usize = 16 * 1024 * 1024;
/// Tells our saves from any other JSON.
const GAME: &str = "hexshore";

#[derive(Deserialize)]
struct Save {
    rules: Rules,
    scenario: Scenario,
    players: Vec<Profile>,
    generator: Generator,
    snapshot: Value,
    start: Start,
    history: Vec<Step>,
}

impl Game {
    pub fn save(&self) -> String {
        let parts = [
            ("rules", json!(self.setup.rules)),
            ("players", json!(self.profiles)),
            ("scenario", json!(self.setup.scenario)),
            ("generator", json!(self.generator)),
            ("snapshot", json!(*self.snapshot)),
            ("start", json!(*self.history.start)),
        ];
        let parts: String = parts.iter().map(|(key, value)| format!("\"{key}\":{value},\n")).collect();
        let steps: Vec<&str> = self.history.steps.iter().map(|step| step.text()).collect();
        format!(
            "{{\"game\":\"{GAME}\",\"format\":{SAVE_FORMAT},\n{parts}\"history\":[\n{}\n]}}\n",
            steps.join(",\n")
        )
    }

    pub fn load(text: &str) -> Result<Self, Refusal> {
        let save: Save = strict::read(&open(text)?).map_err(damaged)?;
        let setup = Setup::new(save.scenario, save.rules).map_err(damaged)?;
        check_profiles(&save.players).map_err(damaged)?;
        let state = restore(&setup, &save.snapshot)?;
        let history =
            History { start: Arc::new(save.start), steps: save.history.into_iter().map(Arc::new).collect() };

        let faults = [
            (save.players.len() != setup.seats().len(), "the number of players is wrong"),
            (save.generator.is_stuck(), "the generator is stuck"),
            (
                history.seats().any(|seat| !setup.all_seats().contains(seat)),
                "the history names a seat that is not in play",
            ),
            (
                history.snapshot_at(history.step())? != save.snapshot,
                "the history does not lead to the saved position",
            ),
        ];
        if let Some((_, fault)) = faults.into_iter().find(|&(is_found, _)| is_found) {
            return Err(damaged(fault));
        }
        let (setup, snapshot) = (Arc::new(setup), Arc::new(save.snapshot));
        let game =
            Self { setup, state, snapshot, generator: save.generator, profiles: save.players, history };
        game.settled().map_err(damaged)
    }
}

/// The JSON of a save in a format that this version knows.
fn open(text: &str) -> Result<Value, Refusal> {
    Refusal::SaveTooLarge { limit: MAX_SAVE_BYTES }.unless(text.len() <= MAX_SAVE_BYTES)?;
    let text = text.trim_start_matches('\u{feff}');
    let save: Value = serde_json::from_str(text).map_err(|error| {
        let looks_like_ours = text.trim_start().starts_with('{') && text.contains(&format!("\"{GAME}\""));
        if looks_like_ours { damaged(error) } else { Refusal::NotASave }
    })?;
    Refusal::NotASave.unless(save["game"] == GAME)?;
    match save["format"].as_u64().map(|format| format.try_into().unwrap_or(u32::MAX)) {
        Some(SAVE_FORMAT) => Ok(save),
        Some(format) if format > SAVE_FORMAT => Err(Refusal::SaveTooNew { format }),
        _ => Err(damaged("it has no format")),
    }
}
