//! The board is lawful, and what the engine keeps about routes equals a count from scratch.

use hexshore::internals::{
    board::{self, CornerSet, SideSet},
    game::{MAX_SEATS, Position},
};
use hexshore::{KnightsPhase, Phase, Seat};

use super::brute_force::Network;
use crate::common::places::{Corner, Side};

/// What a count depends on, and what the engine made of it. The count is repeated when any of it changes.
#[derive(Clone, Copy, PartialEq)]
struct Counted {
    pieces: [SideSet; 2],
    buildings: CornerSet,
    blockers: [CornerSet; 2],
    length: u8,
    open_ships: SideSet,
}

#[derive(Default)]
pub struct Routes([Option<Counted>; MAX_SEATS]);

impl Routes {
    pub fn check(&mut self, position: Position) {
        for seat in position.setup.seats() {
            let player = position.player(seat);
            let ends = player.road_ends | player.ship_ends;
            let counted = Counted {
                pieces: [player.roads, player.ships],
                buildings: position.state.buildings,
                blockers: [position.state.blockers & ends, player.barred & ends],
                length: player.route_length,
                open_ships: player.open_ships,
            };
            let before = self.0[seat.index()].replace(counted);
            if before != Some(counted) {
                check_network(position, seat);
            }
            if let Some(before) = before.filter(|before| before.pieces != counted.pieces) {
                let [then, now] = [before, counted].map(|it| linked_knights(position, seat, it.pieces));
                assert!((then - now).is_empty(), "a knight of {seat:?} is cut off");
            }
        }
        if position.phase() == Phase::Knights(KnightsPhase::Retreat) {
            return;
        }
        check_award(
            position,
            position.setup.scenario.longest_route,
            position.state.longest_route,
            5,
            |seat| position.player(seat).route_length,
        );
        check_award(position, position.setup.scenario.largest_army, position.state.largest_army, 3, |seat| {
            position.player(seat).knights
        });
    }
}

/// Those that these roads and ships join to a building of the seat's, whatever stands between (K29).
fn linked_knights(position: Position, seat: Seat, [roads, ships]: [SideSet; 2]) -> CornerSet {
    let (grid, mut reached) = (position.grid(), position.player(seat).buildings);
    loop {
        let further = reached | grid.ends_of(grid.sides_at(reached) & (roads | ships));
        if std::mem::replace(&mut reached, further) == further {
            return reached & position.state.expansion.realms[seat.index()].knight_corners();
        }
    }
}

fn check_network(position: Position, seat: Seat) {
    let corner = |at: board::Corner| Corner::named(&position.grid().corner_name(at).to_string());
    let side = |at: board::Side| Side::named(&position.grid().side_name(at).to_string());
    let player = position.player(seat);
    let others =
        || position.setup.seats().filter(move |&other| other != seat).map(|other| position.player(other));
    let network = Network {
        roads: player.roads.iter().map(side).collect(),
        ships: player.ships.iter().map(side).collect(),
        buildings: player.buildings.iter().map(corner).collect(),
        opponents: others().flat_map(|other| other.buildings.iter()).map(corner).collect(),
    };
    let knights = |seat: Seat| {
        position.state.expansion.realms[seat.index()].knights.into_iter().map(|it| corner(it.corner))
    };
    let (mut cut, mut held) = (network.clone(), network.clone());
    cut.opponents.extend(position.setup.seats().filter(|&other| other != seat).flat_map(knights));
    held.buildings.extend(knights(seat));
    assert_eq!(usize::from(player.route_length), cut.route_length(), "the route of {seat:?}");

    let cloth = position.setup.mechanics.cloth.iter();
    let villages: Vec<_> =
        cloth.flat_map(|cloth| &cloth.villages).map(|village| corner(village.corner)).collect();
    let open: SideSet = player.ships.iter().filter(|&ship| held.is_open(side(ship), &villages)).collect();
    assert_eq!(
        position.grid().side_names(player.open_ships),
        position.grid().side_names(open),
        "the open ships of {seat:?}"
    );

    let routes = player.roads | player.ships;
    let is_shared = others().any(|other| routes.intersects(&(other.roads | other.ships)));
    assert!(!is_shared && !player.roads.intersects(&player.ships), "a side holds two pieces");
    for building in &network.buildings {
        let is_crowded = building
            .neighbours()
            .iter()
            .any(|next| network.buildings.contains(next) || network.opponents.contains(next));
        assert!(!is_crowded && !network.opponents.contains(building), "the distance rule is broken");
    }
}

/// A holder leads or shares the lead, and a sole leader holds.
fn check_award(
    position: Position,
    is_in_play: bool,
    holder: Option<Seat>,
    least: u8,
    size: impl Fn(Seat) -> u8,
) {
    let best = position.setup.seats().map(&size).fold(least, u8::max);
    let leaders: Vec<_> = position.setup.seats().filter(|&seat| is_in_play && size(seat) == best).collect();
    assert!(
        holder.map_or(leaders.len() != 1, |holder| leaders.contains(&holder)),
        "{holder:?} holds, {leaders:?} lead"
    );
}
