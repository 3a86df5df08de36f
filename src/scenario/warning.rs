//! What does not keep a scenario from being played, but can hardly be what its author meant.

use serde::Serialize;

use super::ScenarioFile;
use crate::board::{CornerSet, Hex};
use crate::game::{Edition, Rules, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Warning {
    #[error("Nobody can reach the target of {target} points: {most} is the most")]
    GoalOutOfReach { target: u8, most: u16 },
    #[error(
        "With {players} players, games seldom reach the target of {target} points: choose {likely} or fewer"
    )]
    GoalSeldomReached { target: u8, likely: u8, players: u8 },
    #[error("The map produces nothing: give numbers to land that can be settled")]
    NoProduction,
}

/// The warnings of each edition. A file that cannot be set up has none, for it has problems.
pub fn warnings(text: &str) -> Vec<Warning> {
    let Ok(file) = ScenarioFile::parse(text) else { return vec![] };
    let set_up = |edition| {
        let scenario = file.resolve(edition).ok()?;
        let rules = Rules::new(*scenario.players.iter().max()?, edition, scenario.target);
        Setup::new(scenario, rules).ok()
    };
    let mut all = vec![];
    for setup in [Edition::Korean, Edition::English].into_iter().filter_map(set_up) {
        let (target, most) = (setup.rules.target, setup.most_points());
        let (likely, players) = (setup.likely_points(), setup.rules.players);
        let drags = likely < target && most >= target.into() && !setup.outlook().ends_early;
        let found = [
            drags.then_some(Warning::GoalSeldomReached { target, likely, players }),
            (most < target.into()).then_some(Warning::GoalOutOfReach { target, most }),
            (!can_produce(&setup)).then_some(Warning::NoProduction),
        ];
        for warning in found.into_iter().flatten() {
            if !all.contains(&warning) {
                all.push(warning);
            }
        }
    }
    all
}

/// Whether a building could ever stand beside a number.
fn can_produce(setup: &Setup) -> bool {
    let (board, map) = (&setup.board, setup.board.outline());
    let hidden = board.dealt | board.fogged;
    let may_be_land: CornerSet = hidden.iter().flat_map(|hex| board.grid.corners_of(hex)).collect();
    let can_be_settled = |corner| {
        may_be_land.contains(corner)
            || setup.seats().any(|seat| setup.mechanics.can_ever_settle(&map, seat, corner))
    };
    let pays = |hex: Hex| {
        map.face(hex).number.is_some() && board.grid.corners_of(hex).into_iter().any(can_be_settled)
    };
    let pool_pays = !hidden.is_empty() && board.pool.terrains().iter().any(|terrain| terrain.produces());
    pool_pays || board.grid.all_hexes().any(pays)
}
