//! Computer players. They take a seat's knowledge, never the game.
//!
//! All levels share one `Evaluator`, which puts a number on a position. They differ in [`Skill`]:
//! how sharply they see that number, and how far they look ahead.
//!
//! Each room uses only those before it: `knowing`, `judging`, `searching`, `trading`, then `choice`, which
//! picks one action, and `explaining`.

mod best;
mod captains;
mod choice;
mod explaining;
mod judging;
mod knowing;
mod playout;
mod random;
mod reason;
mod searching;
#[cfg(feature = "internals")]
mod self_play;
mod skill;
mod trading;
mod weights;

pub use explaining::reasons::Suggestion;
pub use judging::evaluator::points_to_go;
#[cfg(target_arch = "wasm32")]
pub(crate) use judging::mechanics::placed_harbors::next_vote;
pub use playout::{Contestant, Playout, play_game};
pub use random::RandomPlay;
pub use reason::{KnightsReason, PurchaseKind, Reason, ReasonCode};
pub use searching::certainty::win_chances;
pub(crate) use skill::Clock;
pub use skill::{Bot, MAX_OFFERS_PER_TURN, Skill, SuggestOptions};
pub use weights::{KnightsWeights, Weights};

/// What `hexshore fit` needs.
#[cfg(feature = "internals")]
pub mod fitting {
    pub use super::judging::chances::knights::{FITTED as FITTED_FOR_KNIGHTS, features as knights_features};
    pub use super::judging::chances::network::{LEAK, Network, softmax};
    pub use super::judging::chances::{FITTED, hidden_from, shares_of_the_win};
    pub use super::playout::play_watched;
    pub use super::self_play::{Moment, SelfPlay, features, knights_self_play, self_play};
}

/// What the page asks of the bots beyond their moves.
pub mod coaching {
    pub use super::explaining::advice::{Advice, Hint};
    pub(crate) use super::explaining::knights::plain_move;
    #[cfg(feature = "internals")]
    pub use super::explaining::verdict::gains;
    pub use super::explaining::verdict::{Verdict, judge_trade};
    pub use super::trading::terms::{Objection, Quote, Terms, quote};
}

use crate::clock::stopwatch;
use crate::game::Refusal;
use crate::seat::Knowledge;
use explaining::advice::generator_for;
use judging::evaluator::Evaluator;
use knowing::sites::SiteCache;

impl Bot {
    pub fn suggest(&self, knowledge: &Knowledge, seed: u64, clock: Clock) -> Result<Suggestion, Refusal> {
        let (position, seat) = (knowledge.position(), knowledge.seat.ok_or(Refusal::BadSeat)?);
        let site_cache = SiteCache::new(position);
        let evaluator = Evaluator::new(position, &site_cache, &self.weights, self.skill, seat);
        let choice = evaluator.choose(knowledge, &mut generator_for(position, seed), clock);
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
