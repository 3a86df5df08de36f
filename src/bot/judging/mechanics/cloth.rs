//! Bots value a village by the cloth that it has yet to pay.

use super::{MechanicFeatures, Prize, Valuation};
use crate::board::{Corner, Side, SideSet, pips};
use crate::bot::judging::economy::Economy;
use crate::bot::judging::evaluator::Evaluator;
use crate::bot::judging::hand::Purchase;
use crate::bot::judging::prospects::ProspectSearch;
use crate::bot::judging::upper_bound::UpperBound;
use crate::bot::reason::ReasonCode;
use crate::game::{Action, Position, Seat, State};
use crate::special::{CLOTH_PER_POINT, Cloth};

const POINTS_PER_CLOTH: f32 = 1.0 / CLOTH_PER_POINT as f32;

/// What each partner can expect of a village, once `newcomers` have joined it.
fn income(cloth: &Cloth, evaluator: &Evaluator, state: &State, village: usize, newcomers: u8) -> f32 {
    let held = &state.special.cloth;
    let partners = held.partners[village].iter().count() as f32 + f32::from(newcomers);
    let share = f32::from(held.stocks[village] - newcomers) / (partners + 0.3);
    let rolls = f32::from(pips(cloth.villages[village].number)) * 1.2 * evaluator.horizon;
    POINTS_PER_CLOTH * evaluator.weights.village * share.min(rolls)
}

fn is_worth_reaching(state: &State, seat: Seat, village: usize) -> bool {
    let held = &state.special.cloth;
    held.stocks[village] > 0 && !held.partners[village].contains(seat)
}

impl Valuation for Cloth {
    fn describe(&self, state: &State, _: Seat, features: &mut MechanicFeatures) {
        let empty = state.special.cloth.stocks[..self.villages.len()].iter().filter(|&&stock| stock == 0);
        features.cloth_left = 1.5 - empty.count() as f32 / f32::from(self.ends_at_empty.max(1));
    }

    /// The cloth that makes no point yet, and what the seat's villages have yet to pay.
    fn progress(&self, evaluator: &Evaluator, state: &State, seat: Seat, _: &Economy) -> (f32, Purchase) {
        let joined =
            (0..self.villages.len()).filter(|&village| state.special.cloth.partners[village].contains(seat));
        let to_come: f32 = joined.map(|village| income(self, evaluator, state, village, 0)).sum();
        let odd = f32::from(state.special.cloth.held[seat.index()] % CLOTH_PER_POINT);
        (POINTS_PER_CLOTH * odd + to_come, Purchase::default())
    }

    fn prize_sides(&self, evaluator: &Evaluator, state: &State, seat: Seat) -> SideSet {
        let open = (0..self.villages.len()).filter(|&village| is_worth_reaching(state, seat, village));
        evaluator.setup.grid().sides_at(open.map(|village| self.villages[village].corner))
    }

    fn side_prize(&self, search: &ProspectSearch, _: Side, to: Corner) -> Option<Prize> {
        let state = search.position.state;
        let village =
            self.village_at(to).filter(|&village| is_worth_reaching(state, search.seat, village))?;
        Some((POINTS_PER_CLOTH + income(self, search.evaluator, state, village, 1), ReasonCode::Village))
    }

    fn loot_worth(&self, position: Position, victim: Seat, harm: f32) -> Option<f32> {
        (position.state.special.cloth.held[victim.index()] > 0).then_some(POINTS_PER_CLOTH + 2.0 * harm)
    }

    /// With the villages nearly empty, the highest score may be enough.
    fn points_in_reach(&self, bound: &UpperBound) -> i32 {
        let UpperBound { position, seat, .. } = *bound;
        let (state, villages) = (position.state, 0..self.villages.len());
        let corners = bound.sea_reach().corners;
        let pays = |village: usize| {
            u8::from(
                is_worth_reaching(state, seat, village) && corners.contains(self.villages[village].corner),
            )
        };
        let reached: u8 = villages.clone().map(pays).sum();
        let cloth =
            state.special.cloth.held[seat.index()] % CLOTH_PER_POINT + reached + u8::from(bound.can_steal);
        let stocks = &state.special.cloth.stocks;
        let may_be_empty = villages.filter(|&village| stocks[village] <= pays(village)).count();
        let rivals = position.setup.seats().filter(|&rival| rival != seat);
        let top = rivals.map(|rival| i32::from(position.public_points(rival))).max().unwrap_or(0);
        // The leader may first lose a cloth, and in a custom scenario both awards.
        let awards = if position.setup.scenario.longest_route { 4 } else { 2 * i32::from(bound.has_knight) };
        let to_spare =
            i32::from(position.setup.rules.target_of(seat)) - (top - i32::from(bound.can_steal) - awards);
        let is_ending = may_be_empty >= self.ends_at_empty.into();
        i32::from(cloth / CLOTH_PER_POINT) + if is_ending { to_spare.max(0) } else { 0 }
    }

    fn explain_route(&self, before: &State, after: &State, _: Action) -> Option<ReasonCode> {
        let seat = before.turn.active;
        (after.special.cloth.held[seat.index()] > before.special.cloth.held[seat.index()])
            .then_some(ReasonCode::Village)
    }
}
