//! How much an action appeals. In the main phase, one above 0 comes before any purchase, and 0 ends the turn.

use crate::board::{Corner, CornerName, CornerSet, Hex, HexName, Resource, Side, SideName, Spot, pips};
use crate::game::{Action, Phase, Piece, Position, Seat};
use crate::vocabulary::KnightsAction::{self, *};

const NEVER: i32 = i32::MIN;
/// Above anything that is taken off it.
const GLADLY: i32 = 1000;
/// How many sides ahead a road or ship looks for a site.
const FORESIGHT: i32 = 5;

pub(super) fn liking(position: Position, seat: Seat, action: Action) -> i32 {
    let (grid, is_forced) = (position.grid(), position.phase() != Phase::Main);
    let route = |piece, at| grid.side(at).map_or(0, |side| route_worth(position, seat, piece, side));
    match action {
        Action::Knights(action) => liking_of_knights(position, seat, action),
        Action::Decline { .. } | Action::PlayRoadBuilding => GLADLY,
        Action::EndTurn | Action::Roll => 0,
        _ if !is_forced => NEVER,
        Action::BuildSettlement { at } => worth_at(position, seat, at),
        Action::BuildRoad { at } => route(Piece::Road, at),
        Action::BuildShip { at } => route(Piece::Ship, at),
        Action::MoveRobber { to } => harm(position, seat, to),
        Action::Steal { from: Some(from), .. } => position.public_points(from).into(),
        Action::Discard { resource } => plenty(position, seat, resource),
        Action::Pick { resource } => -plenty(position, seat, resource),
        _ => -1,
    }
}

fn liking_of_knights(position: Position, seat: Seat, action: KnightsAction) -> i32 {
    let (grid, player) = (position.grid(), position.player(seat));
    let stake = |hex: HexName| grid.hex(hex).map_or(0, |hex| stake_in(position, seat, hex));
    let odds = |hex: HexName| grid.hex(hex).map_or(0, |hex| odds_of(position, hex));
    let income = |hex: HexName| stake(hex) * odds(hex);
    let is_own = |at: SideName| grid.side(at).is_ok_and(|side| (player.roads | player.ships).contains(side));
    let if_worth = |worth: i32| if worth > 0 { GLADLY + worth } else { NEVER };
    match action {
        PlayAlchemist { red, yellow } => {
            let paying = position.state.map.numbered[usize::from(red + yellow)];
            let cards: i32 = paying.iter().map(|hex| stake_in(position, seat, hex)).sum();
            if_worth(6 * cards - i32::from(red))
        }
        PlayInventor { from, to } => if_worth((stake(to) - stake(from)) * (odds(from) - odds(to))),
        PlayMerchant { at } => GLADLY + income(at),
        PlayMedicine { at } | PlayEngineer { at } | PlaceMetropolis { at } => {
            GLADLY + worth_at(position, seat, at)
        }
        PlaySmith { also, .. } => GLADLY + i32::from(also.is_some()),
        PlayMerchantFleet { resource } => if_worth(plenty(position, seat, resource) - 2),
        PlayResourceMonopoly { resource } | PlayTradeMonopoly { resource } => {
            GLADLY - i32::from(position.state.bank.get(resource))
        }
        PlayBishop { to } => if_worth(harm(position, seat, to)),
        PlayDiplomat { at, .. } if is_own(at) => NEVER,
        PlayMasterMerchant { from } | PlayDeserter { from } | PlaySpy { from } => {
            GLADLY + i32::from(position.public_points(from))
        }
        ChaseRobber { to, .. }
            if position.state.robber.hex().is_some_and(|hex| stake_in(position, seat, hex) > 0) =>
        {
            if_worth(harm(position, seat, to))
        }
        OfferResource { resource, .. } | Give { resource } => GLADLY + plenty(position, seat, resource),
        Take { resource } => -plenty(position, seat, resource),
        LoseCity { at } => -worth_at(position, seat, at),
        Desert { at } => {
            let knight = grid.corner(at).ok().and_then(|corner| position.knight_on(corner));
            knight.map_or(0, |(_, knight)| -i32::from(knight.strength))
        }
        DrawProgress { track } => position.level(seat, track).into(),
        DiscardProgress { .. } | Pass => -1,
        BuildKnight { .. } | ActivateKnight { .. } | PromoteKnight { .. } | MoveKnight { .. } => NEVER,
        ChaseRobber { .. } | ChasePirate { .. } | BuildWall { .. } | Improve { .. } => NEVER,
        _ => GLADLY,
    }
}

fn plenty(position: Position, seat: Seat, kind: Resource) -> i32 {
    position.player(seat).hand.get(kind).into()
}

fn odds_of(position: Position, hex: Hex) -> i32 {
    position.state.map.face(hex).number.map_or(0, pips).into()
}

fn stake_in(position: Position, seat: Seat, hex: Hex) -> i32 {
    position.state.hex_yields[hex.index()][seat.index()].into()
}

/// What the robber would cost the others there, the leaders most, if it costs the seat nothing.
fn harm(position: Position, seat: Seat, to: Spot) -> i32 {
    let Spot::Hex(name) = to else { return 0 };
    let Ok(hex) = position.grid().hex(name) else { return 0 };
    let weight = |other| if other == seat { -GLADLY } else { i32::from(position.public_points(other)) };
    let stakes = position.setup.seats().map(|other| weight(other) * stake_in(position, other, hex));
    odds_of(position, hex) * stakes.sum::<i32>()
}

fn worth_at(position: Position, seat: Seat, at: CornerName) -> i32 {
    position.grid().corner(at).map_or(0, |corner| site_worth(position, seat, corner))
}

/// Its pips, and half as much again for a terrain that the seat lacks.
pub(super) fn site_worth(position: Position, seat: Seat, corner: Corner) -> i32 {
    let (grid, map) = (position.grid(), &position.state.map);
    let is_new = |hex| {
        let mut own = position.player(seat).buildings.iter().flat_map(|corner| grid.hexes_at(corner));
        own.all(|&other| map.face(other).terrain != map.face(hex).terrain)
    };
    grid.hexes_at(corner).iter().map(|&hex| odds_of(position, hex) * (2 + i32::from(is_new(hex)))).sum()
}

/// The best site that more such pieces could reach from the side, the nearer the better.
pub(super) fn route_worth(position: Position, seat: Seat, piece: Piece, side: Side) -> i32 {
    let (grid, state, player) = (position.grid(), position.state, position.player(seat));
    let free =
        (if piece == Piece::Ship { state.map.ship_sides } else { state.map.road_sides }) - state.routes;
    let taken = state.buildings | player.barred | player.road_ends | player.ship_ends;
    let (mut reached, mut best) = (grid.ends(side).into_iter().collect::<CornerSet>() - taken, 0);
    for distance in 1..=FORESIGHT {
        let sites = (reached & state.map.sites) - state.crowded - state.blockers;
        best = sites
            .iter()
            .map(|site| 60 * site_worth(position, seat, site) / distance.pow(2))
            .fold(best, i32::max);
        reached |= grid.ends_of(grid.sides_at(reached) & free) - taken;
    }
    best
}
