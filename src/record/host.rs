//! What the page's host asks of a game, beyond the public API.

use serde::Deserialize;

use super::Game;
use super::game::fresh_generator;
use super::save::open;
use crate::game::{Phase, Piece, Position, Refusal, Seat};
use crate::scenario::MAX_SCENARIO_BYTES;
use crate::seat::{Profile, TableView};

/// Room for a scenario file and an opening, each spelled out in JSON.
pub(crate) const MAX_RECORD_BYTES: usize = 16 * MAX_SCENARIO_BYTES;

/// What [`Game::save_with_record`] was given.
pub(crate) fn record_in(save: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct WithRecord {
        record: String,
    }
    let WithRecord { record } = serde_json::from_str(open(save).ok()?).ok()?;
    check_record(&record).ok().map(|()| record)
}

/// JSON text at most doubles when it is written as a string, so half of a save is left for the game.
fn check_record(record: &str) -> Result<(), Refusal> {
    Refusal::SaveTooLarge { limit: MAX_RECORD_BYTES }.unless(record.len() <= MAX_RECORD_BYTES)?;
    let checked = serde_json::from_str::<serde::de::IgnoredAny>(record);
    checked.map(drop).map_err(|error| Refusal::BadInput { detail: error.to_string() })
}

impl Game {
    pub(crate) fn profiles(&self) -> &[Profile] {
        &self.profiles
    }

    /// The view after `step` actions, for drawing.
    pub(crate) fn table_view(&self, seat: Option<Seat>, step: u32) -> Result<TableView, Refusal> {
        let state = self.state_at(step)?;
        Ok(TableView::new(Position::new(&self.setup, &state), seat, self.context(seat, step)))
    }

    /// A game of its own that goes on from `step`, with fresh dice.
    pub(crate) fn branch(&self, step: u32) -> Result<Self, Refusal> {
        self.rewound(step, fresh_generator()?)
    }

    /// Whether this is the same game, at the same step or further on, whatever its dice and whoever plays it.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        let (ours, theirs) = (&self.history, &earlier.history);
        (self.setup.rules, &self.setup.scenario) == (earlier.setup.rules, &earlier.setup.scenario)
            && ours.start == theirs.start
            && ours.step() >= theirs.step()
            && ours.steps.iter().zip(&theirs.steps).all(|(ours, theirs)| ours.text() == theirs.text())
    }

    /// A save that also carries some JSON text of the page's, as a string under `record`.
    pub(crate) fn save_with_record(&self, record: &str) -> Result<String, Refusal> {
        check_record(record).map(|()| self.save_beside(Some(record)))
    }

    /// Why the seat cannot buy such a piece anywhere now. Unless `with_hand`, it goes by public facts alone.
    pub(crate) fn check_piece(&self, seat: Seat, piece: Piece, with_hand: bool) -> Result<(), Refusal> {
        let position = self.position();
        position.require_in_play(seat)?;
        Refusal::NotInScenario.unless(self.setup.supply.has(piece))?;
        position.require_turn(seat, &[Phase::Main])?;
        position.require_piece(seat, piece)?;
        let mut places = vec![];
        position.list_places(piece, &mut places);
        let build = *places.first().ok_or(Refusal::NowhereToBuild)?;
        if with_hand { position.check(seat, build) } else { Ok(()) }
    }

    /// Why the seat cannot begin to put a trade together now, by public facts alone.
    pub(crate) fn check_trading(&self, seat: Seat) -> Result<(), Refusal> {
        self.position().require_in_play(seat)?;
        self.position().require_trading()
    }
}

#[cfg(test)]
mod tests;
