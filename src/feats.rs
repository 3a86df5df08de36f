//! Each built-in scenario's feat, for which the voyages give a medal.

use crate::board::{CornerSet, HexSet, Role, Terrain};
use crate::game::{Ending, Position, Seat, SeatSet};
use crate::scenario::ScenarioId;

/// The seats that hold the feat. The map need not be the scenario's own: a rearranged one counts too.
pub(crate) fn feat_seats(position: Position, scenario: ScenarioId) -> SeatSet {
    position.setup.all_seats().filter(|seat| has_feat(position, scenario, seat))
}

fn has_feat(position: Position, scenario: ScenarioId, seat: Seat) -> bool {
    let (state, grid, player) = (position.state, position.grid(), position.player(seat));
    let map = &state.map;
    let land_at = |corners: CornerSet| {
        let hexes = corners.iter().flat_map(|corner| grid.hexes_at(corner)).copied();
        hexes.filter(|&hex| map.face(hex).terrain.is_land())
    };
    let regions_at = |corners| land_at(corners).map(|hex| map.tile(hex).region).collect::<HexSet>();
    let is_foreign = |&region: &_| map.tile(region).role == Role::Foreign;
    match scenario {
        ScenarioId::Base => state.longest_route == Some(seat) && state.largest_army == Some(seat),
        ScenarioId::NewShores => regions_at(player.buildings).iter().filter(is_foreign).count() >= 3,
        ScenarioId::FourIslands => regions_at(player.buildings).len() >= 4,
        ScenarioId::FogIslands => land_at(player.cities).any(|hex| map.face(hex).terrain == Terrain::Gold),
        ScenarioId::ThroughTheDesert => {
            let deserts = grid.all_hexes().filter(|&hex| map.face(hex).terrain == Terrain::Desert);
            let beside_desert: HexSet = deserts
                .flat_map(|desert| grid.neighbours(desert))
                .filter(|&&hex| map.face(hex).terrain.is_land())
                .map(|&hex| map.tile(hex).region)
                .collect();
            regions_at(player.cities).iter().filter(is_foreign).any(|region| beside_desert.contains(region))
        }
        ScenarioId::ForgottenTribe => player.chips >= 3,
        ScenarioId::ClothForCatan => {
            state.special.cloth.partners.iter().filter(|partners| partners.contains(seat)).count() >= 5
        }
        ScenarioId::PirateIslands => state.special.warships[seat.index()] >= 7,
        ScenarioId::Wonders => {
            state.outcome().is_some_and(|end| end.ending == Ending::Wonder && end.winners.contains(seat))
        }
        ScenarioId::NewWorld => {
            let has_building = |side| grid.ends(side).iter().any(|&end| player.buildings.contains(end));
            map.harbors.iter().filter(|harbor| has_building(harbor.side)).count() >= 3
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::board::{Corner, Face, Harbor, HarborKind};
    use crate::game::{Outcome, Setup, Stage, State};
    use crate::record::{Game, read};

    const ANN: Seat = Seat(0);
    const BEN: Seat = Seat(1);

    fn corner(setup: &Setup, name: &str) -> Corner {
        setup.grid().corner(read(&json!(name)).unwrap()).unwrap()
    }

    fn build(setup: &Setup, state: &mut State, corners: impl IntoIterator<Item = Corner>, cities: bool) {
        for corner in corners {
            state.put_settlement(setup.grid(), ANN, corner);
            if cities {
                state.put_city(setup.grid(), ANN, corner);
            }
        }
    }

    /// A corner of each of the first regions that are not the start's.
    fn abroad(setup: &Setup, state: &State, count: u8) -> Vec<Corner> {
        let firsts = setup.grid().all_hexes().filter(|&hex| {
            let tile = state.map.tile(hex);
            tile.face.terrain.is_land() && tile.region == hex && tile.role != Role::Start
        });
        firsts.map(|hex| setup.grid().corners_of(hex)[0]).take(count.into()).collect()
    }

    /// Leaves Ann with the feat, or with `short` at 1 a step short of it.
    fn reach(id: ScenarioId, setup: &Setup, state: &mut State, short: u8) {
        let (grid, is_met) = (setup.grid(), short == 0);
        match id {
            ScenarioId::Base => (state.longest_route, state.largest_army) = (Some(ANN), Some(Seat(short))),
            ScenarioId::NewShores => {
                let corners = [abroad(setup, state, 3 - short), vec![corner(setup, "d3:SE")]].concat();
                build(setup, state, corners, false);
            }
            ScenarioId::FourIslands => {
                let corners = abroad(setup, state, 4 - short);
                build(setup, state, corners, true);
            }
            ScenarioId::FogIslands => {
                let hex = state.map.fog.iter().next().unwrap();
                state.map.reveal(grid, hex, Face { terrain: Terrain::Gold, number: Some(4) });
                build(setup, state, [grid.corners_of(hex)[0]], is_met);
            }
            ScenarioId::ThroughTheDesert => {
                build(setup, state, [corner(setup, if is_met { "b1:N" } else { "e6:N" })], true);
            }
            ScenarioId::ForgottenTribe => state.player_mut(ANN).chips = 3 - short,
            ScenarioId::ClothForCatan => {
                state.special.cloth.partners[..usize::from(5 - short)].fill(SeatSet::only(ANN));
                state.special.cloth.partners[0].insert(BEN);
            }
            ScenarioId::PirateIslands => state.special.warships[ANN.index()] = 7 - short,
            ScenarioId::Wonders => {
                let ending = if is_met { Ending::Wonder } else { Ending::Target };
                state.stage = Stage::Over(Outcome { winners: SeatSet::only(ANN), ending });
            }
            ScenarioId::NewWorld => {
                for name in ["b2/W", "d2/W", "f2/W"] {
                    let side = grid.side(read(&json!(name)).unwrap()).unwrap();
                    state.put_harbor(grid, Harbor { side, kind: HarborKind::default() });
                }
                let names = ["b2:NW", "d2:SW", if is_met { "f2:NW" } else { "f2:N" }];
                build(setup, state, names.map(|name| corner(setup, name)), false);
            }
        }
    }

    #[test]
    fn each_feat_is_held_by_the_seat_that_just_meets_it_and_by_nobody_a_step_short() {
        for id in ScenarioId::ALL {
            let game =
                Game::create(&read(&json!({ "scenario": id, "players": 4, "seed": 1 })).unwrap()).unwrap();
            let holders = [0, 1].map(|short| {
                let mut state = *game.state();
                reach(id, game.setup(), &mut state, short);
                feat_seats(Position::new(game.setup(), &state), id)
            });
            assert_eq!(holders, [SeatSet::only(ANN), SeatSet::EMPTY], "{id:?}");
        }
    }

    #[test]
    fn a_feat_is_judged_on_any_map() {
        let toml = ScenarioId::NewWorld.toml(4).unwrap();
        let options = json!({ "scenario": { "toml": toml }, "players": 4, "seed": 1 });
        let game = Game::create(&read(&options).unwrap()).unwrap();
        let mut state = *game.state();
        reach(ScenarioId::NewWorld, game.setup(), &mut state, 0);
        let holders = |id| feat_seats(Position::new(game.setup(), &state), id);
        assert_eq!(holders(ScenarioId::NewWorld), SeatSet::only(ANN));
        assert_eq!(holders(ScenarioId::ClothForCatan), SeatSet::EMPTY);
    }
}
