//! The saved game: one JSON text that holds the scenario, the state and the whole past.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use super::Game;
use super::game::{damaged, restore};
use super::history::{History, Start, Step};
use super::options::check_profiles;
use super::tree_size::{LARGEST_PART, TreeSize};
use crate::game::{Event, Refusal, Rules, Setup};
use crate::generator::Generator;
use crate::json;
use crate::scenario::{MAX_SCENARIO_BYTES, Scenario};
use crate::seat::Profile;
use crate::strict::via_value;

pub const SAVE_FORMAT: u32 = 1;
pub const MAX_SAVE_BYTES: usize = 16 * 1024 * 1024;
/// Tells our saves from any other JSON.
const GAME: &str = "hexshore";
/// More than any scenario file comes to, with its defaults spelled out.
const LARGEST_SCENARIO: usize = 6 * MAX_SCENARIO_BYTES;

#[derive(Deserialize)]
pub(super) struct Save {
    #[serde(deserialize_with = "via_value")]
    pub rules: Rules,
    #[serde(deserialize_with = "via_value")]
    pub scenario: Scenario,
    #[serde(deserialize_with = "via_value")]
    pub players: Vec<Profile>,
    #[serde(deserialize_with = "via_value")]
    pub generator: Generator,
    pub snapshot: Value,
    #[serde(deserialize_with = "via_value")]
    pub start: Start,
    pub history: Vec<Step>,
}

/// What is read first, so that no tree is built from a foreign or a bloated file.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Overview {
    game: String,
    format: Option<u64>,
    rules: TreeSize,
    scenario: TreeSize,
    players: TreeSize,
    generator: TreeSize,
    snapshot: TreeSize,
    start: TreeSize,
    history: TreeSize,
    /// An opening has these in place of `start`.
    events: TreeSize,
}

impl Overview {
    fn is_bloated(&self) -> bool {
        let parts = [
            self.rules.total,
            self.players.total,
            self.generator.total,
            self.snapshot.total,
            self.events.total,
        ];
        let items = [self.start.largest_item, self.history.largest_item];
        parts.into_iter().chain(items).any(|size| size > LARGEST_PART)
            || self.scenario.total > LARGEST_SCENARIO
    }

    /// Refuses a format that this version does not know, and a bloated file.
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        match self.format.map(|format| format.try_into().unwrap_or(u32::MAX)) {
            Some(SAVE_FORMAT) if self.is_bloated() => Err(damaged("a part of it is larger than any game's")),
            Some(SAVE_FORMAT) => Ok(()),
            Some(format) if format > SAVE_FORMAT => Err(Refusal::SaveTooNew { format }),
            _ => Err(damaged("it has no format")),
        }
    }
}

impl Game {
    /// A game too long for [`MAX_SAVE_BYTES`] is saved without its earliest steps, so that it still loads.
    pub fn save(&self) -> String {
        self.save_beside(None)
    }

    /// `record` is the page's, and loading ignores it.
    pub(super) fn save_beside(&self, record: Option<&str>) -> String {
        let (steps, mut skipped) = (&self.history.steps, 0);
        let mut text = self.write(record, &self.history.start, steps);
        while text.len() > MAX_SAVE_BYTES && skipped < steps.len() {
            // A later snapshot is longer than the deal's, so a little more goes than must.
            let mut excess = text.len() - MAX_SAVE_BYTES + MAX_SAVE_BYTES / 1024;
            while let Some(step) = steps.get(skipped).filter(|step| excess > 0 || step.batched) {
                excess = excess.saturating_sub(step.text().len());
                skipped += 1;
            }
            let Ok(snapshot) = self.history.snapshot_at(skipped as u32) else { break };
            text = self.write(record, &Start { snapshot, events: vec![] }, &steps[skipped..]);
        }
        text
    }

    fn write(&self, record: Option<&str>, start: &Start, steps: &[Arc<Step>]) -> String {
        let parts = [
            ("rules", json::sorted_text(&self.setup.rules)),
            ("players", json::sorted_text(&self.profiles)),
            ("scenario", json::sorted_text(&self.setup.scenario)),
            ("generator", json::sorted_text(&self.generator)),
            ("snapshot", json::text(&*self.snapshot)),
            ("start", json::sorted_text(start)),
        ];
        let parts = record.map(|record| ("record", json::text(&record))).into_iter().chain(parts);
        let parts: String = parts.map(|(key, value)| format!("\"{key}\":{value},\n")).collect();
        let steps: Vec<&str> = steps.iter().map(|step| step.text()).collect();
        format!(
            "{{\"game\":\"{GAME}\",\"format\":{SAVE_FORMAT},\n{parts}\"history\":[\n{}\n]}}\n",
            steps.join(",\n")
        )
    }

    pub fn load(text: &str) -> Result<Self, Refusal> {
        Self::from_save(serde_json::from_str(open(text)?).map_err(damaged)?)
    }

    pub(super) fn from_save(save: Save) -> Result<Self, Refusal> {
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
                setup.expansion().is_none()
                    && history
                        .events_by_step(history.step())
                        .flat_map(|(_, events)| events)
                        .any(Event::is_of_an_expansion),
                "the history tells of an expansion that is not in play",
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
pub(super) fn open(text: &str) -> Result<&str, Refusal> {
    Refusal::SaveTooLarge { limit: MAX_SAVE_BYTES }.unless(text.len() <= MAX_SAVE_BYTES)?;
    let text = text.trim_start_matches('\u{feff}');
    Refusal::NotASave.unless(text.trim_start().starts_with('{'))?;
    let overview: Overview = serde_json::from_str(text).map_err(|error| {
        if text.contains(&format!("\"{GAME}\"")) { damaged(error) } else { Refusal::NotASave }
    })?;
    Refusal::NotASave.unless(overview.game == GAME)?;
    overview.check().map(|()| text)
}
