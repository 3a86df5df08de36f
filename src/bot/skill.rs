//! Which bot plays, and how hard it thinks.

use serde::Deserialize;

use super::weights::Weights;
use crate::seat::{Captain, Level};

/// Counters included.
pub const MAX_OFFERS_PER_TURN: usize = 2;

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SuggestOptions {
    pub level: Option<Level>,
    pub captain: Option<Captain>,
    #[cfg_attr(feature = "typescript", ts(type = "number", optional))]
    pub seed: Option<u64>,
    pub max_ms: Option<f64>,
}

impl SuggestOptions {
    pub(super) fn bot(self) -> Bot {
        Bot::new(self.level.unwrap_or(Level::Hard)).styled(self.captain)
    }
}

/// Says whether the time to think is up.
pub(crate) type Clock<'a> = &'a dyn Fn() -> bool;

/// A level, as a fixed amount of work.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// By what share it may misjudge a move's gain. Under 1, so a bad move never looks good.
    pub noise: f32,
    /// In what share of its turns it keeps its cards, whatever they could buy short of the win.
    pub hesitation: f32,
    /// How many goals of its turn it plans at once.
    pub depth: u8,
    /// How often it tries out plans that look alike, and for how many rounds.
    pub trials: u16,
    pub rounds: u8,
    /// Whether it weighs what a piece does to the others' prospects.
    pub watches_rivals: bool,
    pub hunts_leader: bool,
    /// How close the longest route must be for it to join the race.
    pub route_race: u8,
    /// How many offers of its own it may open in a turn.
    pub offers: usize,
    /// From 0 to 1, how far its prices go by the other's chance of winning and past deeds.
    pub firmness: f32,
    /// Whether it searches all small trades, and haggles over the offers that it gets.
    pub bargains: bool,
    /// Whether it scores a trial, and ranks its rivals, by the chance of winning and not by the lead in points.
    pub weighs_chances: bool,
    /// Whether it tries keeping its cards for the next turn, when no purchase gains much.
    pub weighs_saving: bool,
    /// Whether its trials also cover the robber's places, plans of several prices, and several replies to an opening.
    pub tries_widely: bool,
    /// The network's share in its judgement of a position. Under 1, since the rules of thumb see more detail.
    pub learned: f32,
}

impl Skill {
    /// Plays every seat in a trial.
    pub const ROLLOUT: Self = Self {
        noise: 0.0,
        hesitation: 0.0,
        depth: 1,
        trials: 0,
        rounds: 0,
        watches_rivals: false,
        hunts_leader: true,
        route_race: 1,
        offers: MAX_OFFERS_PER_TURN,
        firmness: 1.0,
        bargains: false,
        weighs_chances: false,
        weighs_saving: false,
        tries_widely: false,
        learned: 0.0,
    };

    /// The network that judges positions knows no expansion. A lapse costs less there, since no level lets
    /// the urgent things wait, so lapses are more frequent.
    pub(crate) fn in_expansion(self) -> Self {
        Self { learned: 0.0, hesitation: self.hesitation.max((1.6 * self.hesitation).min(0.5)), ..self }
    }

    pub(crate) fn of(level: Level) -> Self {
        let plain = Self::ROLLOUT;
        match level {
            Level::Easy => Self {
                noise: 0.9,
                hesitation: 0.5,
                hunts_leader: false,
                route_race: 0,
                offers: 1,
                firmness: 0.0,
                ..plain
            },
            Level::Normal => Self { noise: 0.3, hesitation: 0.15, offers: 1, firmness: 0.25, ..plain },
            Level::Hard => {
                Self { depth: 4, trials: 12, rounds: 1, watches_rivals: true, route_race: 3, ..plain }
            }
            Level::Expert => Self {
                trials: 36,
                bargains: true,
                weighs_chances: true,
                weighs_saving: true,
                tries_widely: true,
                learned: 0.75,
                ..Self::of(Level::Hard)
            },
        }
    }
}

#[derive(Clone, Debug)]
pub struct Bot {
    pub skill: Skill,
    pub weights: Weights,
}

impl Bot {
    pub fn new(level: Level) -> Self {
        Self { skill: Skill::of(level), weights: Weights::TUNED }
    }
}
