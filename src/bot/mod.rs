//! Computer players. They take a seat's knowledge, never the game.
//!
//! All levels share one `Evaluator`, which puts a number on a position. They differ in [`Skill`]:
//! how sharply they see that number, and how far they look ahead.

mod aims;
mod appraisal;
mod bargain;
mod chances;
mod choice;
mod economy;
mod evaluator;
mod explain;
mod finish;
mod hand;
mod means;
mod mechanics;
mod playout;
mod prospects;
mod random;
mod reach;
mod reason;
mod robber;
mod rollout;
mod search;
mod sites;
mod style;
mod terms;
mod trading;
mod trials;
mod verdict;
mod weights;

use serde::{Deserialize, Serialize};

pub use chances::win_chances;
pub use evaluator::points_to_go;
#[cfg(target_arch = "wasm32")]
pub(crate) use mechanics::placed_harbors::next_vote;
pub use playout::{Contestant, Playout, play_game};
pub use random::RandomPlay;
pub use reason::{Reason, ReasonCode};
pub use trading::MAX_OFFERS_PER_TURN;
pub use weights::Weights;

/// What `hexshore fit` needs. No part of the API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod fitting {
    pub use super::chances::signs::{CIRCUMSTANCES, SIGNS, circumstances, signs};
    pub use super::chances::softmax;
    pub use super::playout::play_watched;
}

/// What the page asks of the bots beyond their moves. No part of the API.
#[doc(hidden)]
pub mod coaching {
    pub use super::terms::{Objection, Quote, Terms, quote};
    pub use super::verdict::{Verdict, judge};
}

use crate::clock::stopwatch;
use crate::game::{Action, Position, Refusal};
use crate::generator::Generator;
use crate::seat::{Captain, Knowledge, Level};
use evaluator::Evaluator;
use sites::SiteTable;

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
    fn bot(self) -> Bot {
        Bot::new(self.level.unwrap_or(Level::Hard)).styled(self.captain)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Suggestion {
    pub action: Action,
    pub reason: Reason,
    /// The actions that the seat means to take next in this turn, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plan: Option<Vec<Action>>,
    /// The next best thing to do, if another was weighed. A purchase may need bank trades first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub runner_up: Option<Action>,
}

/// Says whether the time to think is up.
pub type Clock<'a> = &'a dyn Fn() -> bool;

/// A level, as a fixed amount of work.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// By what share it may misjudge a move's gain. Under 1, so a bad move never looks good.
    pub blur: f32,
    /// In what share of its turns it keeps its cards, whatever they could buy short of the win.
    pub hesitation: f32,
    /// How many aims of its turn it plans at once.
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
    /// Whether it searches all small trades, and haggles over the offers that it gets.
    pub bargains: bool,
    /// Whether its trials go by the chance of winning, and not by the lead in points.
    pub weighs_chances: bool,
}

impl Skill {
    /// Plays every seat in a trial.
    pub const STAND_IN: Self = Self {
        blur: 0.0,
        hesitation: 0.0,
        depth: 1,
        trials: 0,
        rounds: 0,
        watches_rivals: false,
        hunts_leader: true,
        route_race: 1,
        offers: MAX_OFFERS_PER_TURN,
        bargains: false,
        weighs_chances: false,
    };

    pub fn of(level: Level) -> Self {
        let plain = Self::STAND_IN;
        match level {
            Level::Easy => {
                Self { blur: 0.9, hesitation: 0.5, hunts_leader: false, route_race: 0, offers: 1, ..plain }
            }
            Level::Normal => Self { blur: 0.3, hesitation: 0.15, offers: 1, ..plain },
            Level::Hard => {
                Self { depth: 4, trials: 12, rounds: 1, watches_rivals: true, route_race: 3, ..plain }
            }
            Level::Expert => {
                Self { trials: 36, bargains: true, weighs_chances: true, ..Self::of(Level::Hard) }
            }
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

    pub fn suggest(&self, knowledge: &Knowledge, seed: u64, clock: Clock) -> Result<Suggestion, Refusal> {
        let (position, seat) =
            (Position::new(&knowledge.setup, &knowledge.state), knowledge.seat.ok_or(Refusal::BadSeat)?);
        let site_table = SiteTable::new(position);
        let evaluator = Evaluator::new(position, &site_table, &self.weights, self.skill, seat);
        // A caller that passes one seed all game still gets fresh random numbers each turn.
        let moment =
            u64::from(position.state.turn.number) << 40 | (position.state.buildings.len() as u64) << 32;
        let choice = evaluator.choose(knowledge, &mut Generator::seeded(seed ^ moment), clock);
        Ok(evaluator.suggestion(position, choice.ok_or(Refusal::NothingToDo)?))
    }
}

/// A bot's choice for the seat whose knowledge this is.
pub fn suggest(knowledge: &Knowledge, options: SuggestOptions) -> Result<Suggestion, Refusal> {
    let is_sound = options.max_ms.is_none_or(|limit| limit >= 0.0);
    Refusal::BadInput { detail: "maxMs cannot be negative".to_owned() }.unless(is_sound)?;
    let limit = options.max_ms.map(|limit| (stopwatch(), limit));
    let clock = || limit.as_ref().is_some_and(|(elapsed, limit)| elapsed() >= *limit);
    options.bot().suggest(knowledge, options.seed.unwrap_or(0), &clock)
}

/// The first of the items with the greatest worth.
fn best<T>(items: impl Iterator<Item = (T, f32)>) -> Option<T> {
    items.reduce(|best, item| if item.1 > best.1 { item } else { best }).map(|(item, _)| item)
}
