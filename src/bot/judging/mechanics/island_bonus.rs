//! Bots head for islands that still pay them chips.

use super::{MechanicFeatures, Prize, Valuation};
use crate::board::Corner;
use crate::bot::judging::prospects::ProspectSearch;
use crate::bot::judging::upper_bound::UpperBound;
use crate::bot::reason::ReasonCode;
use crate::game::{Action, Position, Seat, State};
use crate::special::IslandBonus;

impl Valuation for IslandBonus {
    fn describe(&self, _: &State, _: Seat, features: &mut MechanicFeatures) {
        features.island_bonus = f32::from(self.points.min(4)) / 2.0;
    }

    #[inline]
    fn adjust_site(&self, search: &ProspectSearch, corner: Corner, (gain, why): &mut Prize) {
        if search.is_new_island(corner) {
            *gain += search.evaluator.weights.island_chip * f32::from(self.points);
            *why = ReasonCode::IslandBonus;
        }
    }

    fn points_in_reach(&self, bound: &UpperBound) -> i32 {
        if bound.settlements == 0 {
            return 0;
        }
        let most =
            bound.sites().iter().map(|corner| self.chips_for(bound.position, bound.seat, corner)).max();
        i32::from(most.unwrap_or(0)) * i32::from(bound.settlements)
    }

    fn explain(&self, position: Position, seat: Seat, action: Action) -> Option<ReasonCode> {
        let Action::BuildSettlement { at } = action else { return None };
        let chips = self.chips_for(position, seat, position.grid().corner(at).ok()?);
        (chips > 0 && !position.state.in_setup()).then_some(ReasonCode::IslandBonus)
    }
}
