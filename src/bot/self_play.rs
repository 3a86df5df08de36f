//! The games that `hexshore fit` learns from: quick players who go by the network, and now and then stray.

use super::judging::chances::features::{FEATURES, Features};
use super::judging::chances::network::Network;
use super::judging::chances::{FITTED, features_hiding, hidden_from, knights, shares_of_the_win};
use super::judging::evaluator::Evaluator;
use super::knowing::sites::SiteCache;
use super::skill::Skill;
use super::weights::Weights;
use crate::game::{Play, Position, Refusal, Seat, SeatSet, Setup};
use crate::generator::Generator;

/// Besides each turn's start, one position in so many is kept.
const WITHIN_TURNS: usize = 10;
/// One kept position in so many is also kept as one viewer saw it.
const AS_SEEN: usize = 4;

/// One position, as each seat's features.
pub struct Moment<const N: usize> {
    /// With every card face up.
    pub open: Vec<[f32; N]>,
    pub as_seen: Option<Vec<[f32; N]>>,
}

pub struct SelfPlay<const N: usize> {
    pub moments: Vec<Moment<N>>,
    /// By seat, its share of the win.
    pub won: Vec<f64>,
}

/// One game without offers. `learned` is how far the players trust the network over the rules of thumb.
pub fn self_play(
    setup: &Setup,
    network: &Network,
    learned: f32,
    seed: u64,
) -> Result<SelfPlay<FEATURES>, Refusal> {
    record(setup, network, learned, seed, features_hiding)
}

/// The same for Cities & Knights, whose players go by the rules of thumb alone.
pub fn knights_self_play(setup: &Setup, seed: u64) -> Result<SelfPlay<{ knights::FEATURES }>, Refusal> {
    record(setup, &FITTED, 0.0, seed, |position, _, hidden| knights::features(position, hidden))
}

fn record<const N: usize>(
    setup: &Setup,
    network: &Network,
    learned: f32,
    seed: u64,
    features: fn(Position, &SiteCache, SeatSet) -> Vec<[f32; N]>,
) -> Result<SelfPlay<N>, Refusal> {
    let generator = &mut Generator::seeded(seed);
    let mut state = setup.begin(generator, None)?;
    let mut site_cache = SiteCache::new(Position::new(setup, &state));
    let (mut moments, mut turn) = (vec![], 0);
    loop {
        let position = Position::new(setup, &state);
        if let Some(won) = shares_of_the_win(position) {
            return Ok(SelfPlay { moments, won });
        }
        site_cache.renew(position);
        let is_new_turn = std::mem::replace(&mut turn, state.turn.number) != state.turn.number;
        if is_new_turn || generator.below(if state.in_setup() { 2 } else { WITHIN_TURNS }) == 0 {
            // The seat past the last stands for an onlooker.
            let viewer = Seat(generator.below(usize::from(setup.rules.players) + 1) as u8);
            let as_seen = || features(position, &site_cache, hidden_from(position, Some(viewer)));
            moments.push(Moment {
                open: features(position, &site_cache, SeatSet::EMPTY),
                as_seen: (generator.below(AS_SEEN) == 0).then(as_seen),
            });
        }
        // Without mistakes the network would never see what comes of them.
        let noise = if state.in_setup() { 0.1 } else { 0.3 };
        let skill = Skill { learned, noise, hesitation: 0.04, ..Skill::ROLLOUT };
        let seat = position.next_to_act().ok_or(Refusal::NothingToDo)?;
        let player =
            Evaluator { network, ..Evaluator::new(position, &site_cache, &Weights::TUNED, skill, seat) };
        let action = player.greedy_choice(&state, generator).ok_or(Refusal::NothingToDo)?;
        Play::new(setup, &mut state, generator).perform(seat, action)?;
    }
}

/// Each seat's features, for a viewer who cannot see the `hidden` seats' cards.
pub fn features(position: Position, hidden: SeatSet) -> Vec<Features> {
    features_hiding(position, &SiteCache::new(position), hidden)
}
