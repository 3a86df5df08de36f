//! The expansion's ways to score.

use crate::board::Hand;
use crate::bot::explaining::mechanics::Scores;
use crate::bot::explaining::outlook::{Lead, SourceKind};
use crate::bot::judging::evaluator::Evaluator;
use crate::game::{Position, State};
use crate::special::knights::{
    ACTIVATION_COST, CitiesAndKnights, KNIGHT_COST, METROPOLIS_LEVEL, METROPOLIS_POINTS, TOP_LEVEL,
};
use crate::tally::Kind;
use crate::vocabulary::{ProgressCard, Track};

/// About how many points a seat gains from one attack of the barbarians to the next.
const POINTS_PER_ATTACK: u8 = 3;
/// The share of the levels' price that counts. Commodities buy little else, and each level draws more cards.
const LEVELS_SHARE: f32 = 0.4;
/// For each level by which a rival is ahead, how much dearer the race is taken to be.
const HANDICAP: f32 = 0.5;

impl Scores for CitiesAndKnights {
    fn leads(&self, evaluator: &Evaluator, state: &State, lacking: u8) -> Vec<Lead> {
        let (position, seat) = (Position::new(evaluator.setup, state), evaluator.seat);
        let economy = evaluator.economy(state, seat);
        let metropolis = |&track: &Track| {
            let rival = evaluator.rivals(seat).map(|rival| position.level(rival, track)).max()?;
            let (holder, level) = (position.metropolis_winner(track), position.level(seat, track));
            let goal = if holder.is_some() { TOP_LEVEL } else { METROPOLIS_LEVEL };
            let cost = Hand::of(track.commodity(), (level + 1..=goal).sum());
            let effort = LEVELS_SHARE
                * economy.effort(cost.saturating_sub(position.player(seat).hand))
                * (1.0 + HANDICAP * f32::from(rival.saturating_sub(level)));
            let lead =
                Lead::new(SourceKind::Metropolis, METROPOLIS_POINTS, goal.saturating_sub(level), effort);
            (holder != Some(seat) && rival < TOP_LEVEL).then_some(Lead { track: Some(track), ..lead })
        };
        let mut leads: Vec<Lead> = Track::ALL.iter().filter_map(metropolis).collect();

        let has_merchant = state.expansion.merchant.is_some_and(|(owner, _)| owner == seat);
        if !has_merchant && position.realm(seat).progress.has(ProgressCard::Merchant) {
            leads.push(Lead::new(SourceKind::Merchant, 1, 1, 0.0));
        }

        let strength = |seat| position.realm(seat).knights.iter().map(|knight| knight.strength).sum::<u8>();
        let to_beat = evaluator.rivals(seat).map(strength).fold(2, u8::max);
        let recruits = f32::from((to_beat + 1).saturating_sub(strength(seat)));
        // The rivals arm too, so each attack asks for another knight.
        let effort = (1.0 + recruits) * economy.effort(KNIGHT_COST)
            + f32::from(to_beat) * economy.effort(ACTIVATION_COST);
        leads.extend(
            (0..lacking.div_ceil(POINTS_PER_ATTACK)).map(|_| Lead::new(SourceKind::Defender, 1, 1, effort)),
        );
        leads
    }
}
