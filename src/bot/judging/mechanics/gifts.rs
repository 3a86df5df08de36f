//! Bots sail for the chips, cards and harbors that wait on the coast.

use super::{MechanicFeatures, Prize, Valuation};
use crate::board::{Corner, Harbors, Side, SideSet};
use crate::bot::judging::economy::Economy;
use crate::bot::judging::evaluator::Evaluator;
use crate::bot::judging::hand::Purchase;
use crate::bot::judging::preview::Preview;
use crate::bot::judging::prospects::ProspectSearch;
use crate::bot::judging::upper_bound::UpperBound;
use crate::bot::reason::ReasonCode;
use crate::game::{Action, Arrival, Position, Seat, State};
use crate::special::Gifts;

fn has_harbor(state: &State, side: Side) -> bool {
    state.special.gifts.harbors.iter().any(|harbor| harbor.side == side)
}

impl Valuation for Gifts {
    fn describe(&self, _: &State, _: Seat, features: &mut MechanicFeatures) {
        features.gifts = 1.0;
    }

    /// A harbor that is kept has half its worth still to come.
    fn progress(&self, evaluator: &Evaluator, state: &State, seat: Seat, _: &Economy) -> (f32, Purchase) {
        let kept = f32::from(state.player(seat).kept_harbors.total());
        (evaluator.weights.gift_harbor * 0.5 * kept, Purchase::default())
    }

    fn prize_sides(&self, evaluator: &Evaluator, state: &State, _: Seat) -> SideSet {
        let gifts = &state.special.gifts;
        let mut sides = gifts.cards;
        gifts.chips.iter().for_each(|chip| sides |= Self::chip_reach(evaluator.setup, chip));
        sides.extend(gifts.harbors.iter().map(|harbor| harbor.side));
        sides
    }

    fn side_prize(&self, search: &ProspectSearch, side: Side, _: Corner) -> Option<Prize> {
        let (evaluator, state) = (search.evaluator, search.position.state);
        let gain = if state.special.gifts.chips.intersects(&Self::chip_reach(evaluator.setup, side)) {
            evaluator.weights.gift_chip
        } else if state.special.gifts.cards.contains(side) {
            search.card_worth
        } else if has_harbor(state, side) {
            evaluator.weights.gift_harbor * evaluator.horizon
        } else {
            return None;
        };
        Some((gain, ReasonCode::Gift))
    }

    fn preview_arrival(&self, evaluator: &Evaluator, preview: &mut Preview, arrival: Arrival) {
        let Arrival::Ship(side) = arrival else { return };
        if preview.state.special.gifts.cards.contains(side) {
            preview.state.special.gifts.cards.remove(side);
            preview.bonus += evaluator.fresh_card_worth(&preview.state, evaluator.seat);
        }
        if has_harbor(&preview.state, side) {
            preview.bonus += 0.5 * evaluator.weights.gift_harbor * evaluator.horizon;
        }
    }

    fn points_in_reach(&self, bound: &UpperBound) -> i32 {
        let (Position { setup, state }, sides) = (bound.position, bound.sea_reach().sides);
        state
            .special
            .gifts
            .chips
            .iter()
            .filter(|&chip| Self::chip_reach(setup, chip).intersects(&sides))
            .count() as i32
    }

    fn harbors_in_reach(&self, bound: &UpperBound) -> Harbors {
        let (state, sides) = (bound.position.state, bound.sea_reach().sides);
        let near = state.special.gifts.harbors.iter().filter(|harbor| sides.contains(harbor.side));
        state.player(bound.seat).kept_harbors + near.map(|harbor| harbor.kind).collect()
    }

    fn explain_route(&self, before: &State, after: &State, _: Action) -> Option<ReasonCode> {
        (after.special.gifts != before.special.gifts).then_some(ReasonCode::Gift)
    }
}
