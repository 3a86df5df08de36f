//! Bots claim the wonder that suits what they produce, and then save for its levels.

use super::{MechanicFeatures, Prize, Valuation};
use crate::board::{Corner, Hand, Resource};
use crate::bot::judging::economy::Economy;
use crate::bot::judging::evaluator::Evaluator;
use crate::bot::judging::hand::Purchase;
use crate::bot::judging::prospects::ProspectSearch;
use crate::bot::judging::upper_bound::{BARS_WIN, ENDS_GAME, UpperBound};
use crate::bot::reason::ReasonCode;
use crate::game::{Action, Mechanic, Position, Seat, State};
use crate::special::{Claim, WONDER_LEVELS, Wonders};
use crate::tally::Kind;
use crate::vocabulary::Wonder;

fn claim_of(state: &State, seat: Seat) -> Option<Claim> {
    state.special.claims[seat.index()]
}

impl Valuation for Wonders {
    fn describe(&self, state: &State, seat: Seat, features: &mut MechanicFeatures) {
        features.wonders = 1.0;
        features.wonder_level = claim_of(state, seat).map_or(0.0, |claim| f32::from(1 + claim.level) / 3.0);
    }

    fn progress(
        &self,
        evaluator: &Evaluator,
        state: &State,
        seat: Seat,
        economy: &Economy,
    ) -> (f32, Purchase) {
        let Some(claim) = claim_of(state, seat) else { return (0.0, Purchase::default()) };
        let (weights, cost) = (evaluator.weights, claim.wonder.cost());
        let worth = weights.claim + weights.claim_fit / economy.effort(cost).max(2.0);
        (worth + weights.level * f32::from(claim.level), Purchase { cost, gain: weights.level })
    }

    /// The nearer of the two ways to win: the target with a level built, or the last level.
    fn adjust_points_to_go(&self, state: &State, seat: Seat, points: &mut f32) {
        let level = claim_of(state, seat).map_or(0, |claim| claim.level);
        let by_points = *points + if level == 0 { 2.0 } else { 0.0 };
        *points = by_points.min(f32::from(WONDER_LEVELS - level) * 2.5 - 0.5).max(0.0);
    }

    fn adjust_demand(&self, evaluator: &Evaluator, state: &State, seat: Seat, demand: &mut [f32; 5]) {
        let Some(claim) = claim_of(state, seat) else { return };
        for &kind in Resource::ALL {
            demand[kind.index()] +=
                evaluator.weights.wonder_demand * f32::from(claim.wonder.cost().get(kind));
        }
    }

    #[inline]
    fn adjust_site(&self, search: &ProspectSearch, corner: Corner, (gain, _): &mut Prize) {
        let state = search.position.state;
        let is_free = |wonder| state.special.claims.iter().flatten().all(|claim| claim.wonder != wonder);
        let opens_one = (self.wall.contains(corner) && is_free(Wonder::GreatWall))
            || (self.bridge.contains(corner) && is_free(Wonder::GreatBridge))
            || (self.lighthouse.contains(corner) && is_free(Wonder::Lighthouse));
        if opens_one && claim_of(state, search.seat).is_none() {
            *gain += search.evaluator.weights.claim;
        }
    }

    fn add_goals(&self, evaluator: &Evaluator, position: Position, goals: &mut Vec<Action>) {
        let mut actions = vec![];
        self.list(position, evaluator.seat, &mut actions);
        goals.extend(actions.into_iter().filter(|action| matches!(action, Action::ClaimWonder { .. })));
    }

    fn purchase(&self, state: &State, seat: Seat) -> Option<(Action, Hand)> {
        let claim = claim_of(state, seat).filter(|claim| claim.level < WONDER_LEVELS)?;
        Some((Action::BuildWonder, claim.wonder.cost()))
    }

    fn points_in_reach(&self, bound: &UpperBound) -> i32 {
        let UpperBound { position, seat, .. } = *bound;
        let level = match claim_of(position.state, seat) {
            Some(claim) => claim.level + bound.times(claim.wonder.cost()),
            None => Wonder::ALL.iter().map(|wonder| bound.times(wonder.cost())).max().unwrap_or(0),
        };
        let rivals = position.setup.seats().filter(|&rival| rival != seat);
        let to_beat =
            rivals.filter_map(|rival| claim_of(position.state, rival)).map(|claim| claim.level).max();
        match level {
            WONDER_LEVELS.. => ENDS_GAME,
            _ if level > to_beat.unwrap_or(0) => 0,
            _ => BARS_WIN,
        }
    }

    fn explain(&self, _: Position, _: Seat, action: Action) -> Option<ReasonCode> {
        matches!(action, Action::ClaimWonder { .. } | Action::BuildWonder).then_some(ReasonCode::Wonder)
    }
}
