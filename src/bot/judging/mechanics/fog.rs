//! Bots value a fog hex by its average, and never preview what it will turn out to be.

use super::{MechanicFeatures, Prize, Valuation};
use crate::board::{Corner, CornerSet, HexSet};
use crate::bot::judging::evaluator::Evaluator;
use crate::bot::judging::preview::Preview;
use crate::bot::judging::prospects::ProspectSearch;
use crate::bot::reason::ReasonCode;
use crate::game::{Action, Arrival, Seat, State};
use crate::special::Fog;

fn worth(evaluator: &Evaluator, hexes: usize) -> f32 {
    evaluator.weights.fog * hexes as f32 * (0.3 + 0.5 * evaluator.horizon)
}

impl Valuation for Fog {
    fn describe(&self, state: &State, _: Seat, features: &mut MechanicFeatures) {
        features.fog_left = state.map.fog.len().min(16) as f32 / 8.0;
    }

    fn prize_corners(&self, evaluator: &Evaluator, state: &State) -> CornerSet {
        if state.map.fog.is_empty() { CornerSet::EMPTY } else { evaluator.site_cache.fog_corners }
    }

    fn corner_prize(&self, search: &ProspectSearch, corner: Corner) -> Option<Prize> {
        let hexes = search.position.grid().hexes_at(corner).iter();
        let hidden = hexes.filter(|&&hex| search.position.state.map.fog.contains(hex)).count();
        Some((worth(search.evaluator, hidden), ReasonCode::Explore))
    }

    fn preview_arrival(&self, evaluator: &Evaluator, preview: &mut Preview, arrival: Arrival) {
        let (Arrival::Road(side) | Arrival::Ship(side)) = arrival else { return };
        let (grid, fog) = (evaluator.setup.grid(), &mut preview.state.map.fog);
        let touched: HexSet = grid.ends(side).iter().flat_map(|&end| grid.hexes_at(end)).copied().collect();
        preview.bonus += worth(evaluator, (touched & *fog).len());
        *fog -= touched;
    }

    fn explain_route(&self, before: &State, after: &State, _: Action) -> Option<ReasonCode> {
        (after.map.fog != before.map.fog).then_some(ReasonCode::Explore)
    }
}
