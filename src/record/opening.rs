//! A game as it stood before anyone had moved, for others to play.
//!
//! It leaves out the generator, so it tells nothing of any game's seed, dice or cards.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::game::{damaged, fresh_generator};
use super::history::Start;
use super::save::{Overview, SAVE_FORMAT, Save};
use super::{Game, Options, ScenarioSource};
use crate::game::{Event, Refusal, Rules};
use crate::json;
use crate::scenario::Scenario;
use crate::seat::Profile;
use crate::strict::via_value;

#[derive(Deserialize)]
struct Opening {
    #[serde(deserialize_with = "via_value")]
    rules: Rules,
    #[serde(deserialize_with = "via_value")]
    players: Vec<Profile>,
    /// Only version 0.1 left it out.
    #[serde(default, deserialize_with = "via_value")]
    scenario: Option<Scenario>,
    snapshot: Map<String, Value>,
    #[serde(deserialize_with = "via_value")]
    events: Vec<Event>,
}

impl Opening {
    fn read(text: &str) -> Result<Self, Refusal> {
        serde_json::from_str::<Overview>(text).map_err(damaged)?.check()?;
        serde_json::from_str(text).map_err(damaged)
    }

    fn into_game(self) -> Result<Game, Refusal> {
        let snapshot = Value::Object(self.snapshot);
        Game::from_save(Save {
            rules: self.rules,
            scenario: self.scenario.ok_or_else(|| damaged("it has no scenario"))?,
            players: self.players,
            generator: fresh_generator()?,
            start: Start { snapshot: snapshot.clone(), events: self.events },
            snapshot,
            history: vec![],
        })
    }
}

/// The game that version 0.1 measured an opening from, if it is on a built-in board.
fn reference(rules: &Rules) -> Option<Result<Game, Refusal>> {
    let options = Options::new(ScenarioSource::BuiltIn(rules.built_in?), rules.players.into());
    let (edition, layout) = (Some(rules.edition), Some(rules.layout));
    Some(Game::create(&Options { edition, layout, seed: Some(0), ..options }))
}

impl Game {
    /// The game just after its last deal, as JSON that needs no built-in board and no dealing to be read.
    pub(crate) fn opening(&self) -> Result<String, Refusal> {
        let mut steps = self.history.events_by_step(self.step());
        let last_deal =
            steps.rfind(|(_, events)| events.contains(&Event::Redealt)).map_or(0, |(step, _)| step);
        let events = if last_deal == 0 { &self.history.start.events[..] } else { &[] };
        let opening = serde_json::json!({
            "format": SAVE_FORMAT,
            "rules": json::tree(&self.setup.rules),
            "players": json::tree(&self.profiles),
            "scenario": json::tree(&self.setup.scenario),
            "snapshot": self.history.snapshot_at(last_deal)?,
            "events": json::tree(&events),
        });
        Ok(json::text(&opening))
    }

    /// A new game from an opening, with fresh dice.
    pub(crate) fn from_opening(text: &str) -> Result<Self, Refusal> {
        Opening::read(text)?.into_game()
    }

    /// The same for an opening of version 0.1, which holds only what differs from the deal of seed 0.
    pub(crate) fn from_released_opening(text: &str) -> Result<Self, Refusal> {
        let mut opening = Opening::read(text)?;
        if let Some(known) = reference(&opening.rules).transpose().map_err(damaged)? {
            opening.scenario.get_or_insert_with(|| known.setup.scenario.clone());
            for (key, value) in known.snapshot.as_object().into_iter().flatten() {
                opening.snapshot.entry(key).or_insert_with(|| value.clone());
            }
        }
        opening.into_game()
    }
}

#[cfg(test)]
mod tests;
