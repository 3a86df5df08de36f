//! Bots sail for the chips, cards and harbors that wait on the coast.

use super::{Prize, Valuation};
use crate::board::{Corner, Side, SideSet};
use crate::bot::ReasonCode;
use crate::bot::aims::Picture;
use crate::bot::economy::Economy;
use crate::bot::hand::Goal;
use crate::bot::judge::Judge;
use crate::bot::prospects::Scout;
use crate::game::{Action, Arrival, Seat, State};
use crate::special::Gifts;

fn has_harbor(state: &State, side: Side) -> bool {
    state.special.gifts.harbors.iter().any(|harbor| harbor.side == side)
}

impl Valuation for Gifts {
    /// A harbor that is kept has half its worth still to come.
    fn progress(&self, judge: &Judge, state: &State, seat: Seat, _: &Economy) -> (f32, Goal) {
        let kept = f32::from(state.player(seat).kept_harbors.total());
        (judge.weights.gift_harbor * 0.5 * kept, Goal::default())
    }

    fn prize_sides(&self, judge: &Judge, state: &State, _: Seat) -> SideSet {
        let gifts = &state.special.gifts;
        let mut sides = gifts.cards;
        gifts.chips.iter().for_each(|chip| sides |= Self::chip_reach(judge.setup, chip));
        sides.extend(gifts.harbors.iter().map(|harbor| harbor.side));
        sides
    }

    fn side_prize(&self, scout: &Scout, side: Side, _: Corner) -> Option<Prize> {
        let (judge, state) = (scout.judge, scout.table.state);
        let gain = if state.special.gifts.chips.intersects(&Self::chip_reach(judge.setup, side)) {
            judge.weights.gift_chip
        } else if state.special.gifts.cards.contains(side) {
            scout.card_worth
        } else if has_harbor(state, side) {
            judge.weights.gift_harbor * judge.horizon
        } else {
            return None;
        };
        Some((gain, ReasonCode::Gift))
    }

    fn preview_arrival(&self, judge: &Judge, picture: &mut Picture, arrival: Arrival) {
        let Arrival::Ship(side) = arrival else { return };
        if picture.state.special.gifts.cards.contains(side) {
            picture.state.special.gifts.cards.remove(side);
            picture.bonus += judge.fresh_card_worth(&picture.state, judge.seat);
        }
        if has_harbor(&picture.state, side) {
            picture.bonus += 0.5 * judge.weights.gift_harbor * judge.horizon;
        }
    }

    fn explain_route(&self, before: &State, after: &State, _: Action) -> Option<ReasonCode> {
        (after.special.gifts != before.special.gifts).then_some(ReasonCode::Gift)
    }
}
