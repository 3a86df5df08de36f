//! Bots value a fog hex by its average, and never preview what it will turn out to be.

use super::{Prize, Valuation};
use crate::board::{Corner, CornerSet, HexSet};
use crate::bot::ReasonCode;
use crate::bot::aims::Picture;
use crate::bot::judge::Judge;
use crate::bot::prospects::Scout;
use crate::game::{Action, Arrival, State};
use crate::special::Fog;

fn worth(judge: &Judge, hexes: usize) -> f32 {
    judge.weights.fog * hexes as f32 * (0.3 + 0.5 * judge.horizon)
}

impl Valuation for Fog {
    fn prize_corners(&self, judge: &Judge, state: &State) -> CornerSet {
        if state.map.fog.is_empty() { CornerSet::EMPTY } else { judge.chart.misty }
    }

    fn corner_prize(&self, scout: &Scout, corner: Corner) -> Option<Prize> {
        let hexes = scout.table.grid().hexes_at(corner).iter();
        let hidden = hexes.filter(|&&hex| scout.table.state.map.fog.contains(hex)).count();
        Some((worth(scout.judge, hidden), ReasonCode::Explore))
    }

    fn preview_arrival(&self, judge: &Judge, picture: &mut Picture, arrival: Arrival) {
        let (Arrival::Road(side) | Arrival::Ship(side)) = arrival else { return };
        let (grid, fog) = (judge.setup.grid(), &mut picture.state.map.fog);
        let touched: HexSet = grid.ends(side).iter().flat_map(|&end| grid.hexes_at(end)).copied().collect();
        picture.bonus += worth(judge, (touched & *fog).len());
        *fog -= touched;
    }

    fn explain_route(&self, before: &State, after: &State, _: Action) -> Option<ReasonCode> {
        (after.map.fog != before.map.fog).then_some(ReasonCode::Explore)
    }
}
