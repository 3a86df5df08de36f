//! What to spend cards on, in a fixed order of preference.

use std::cmp::Reverse;

use super::thumb::{route_worth, site_worth};
use crate::board::{CornerSet, Hand};
use crate::game::{Action, Piece, Position, Seat};
use crate::special::knights::{ACTIVATION_COST, KNIGHT_COST, WALL_COST};
use crate::tally::Kind;
use crate::vocabulary::{KnightsAction, Track};

/// The first wish that can be paid for, or a trade with the bank towards it.
pub(super) fn next_purchase(position: Position, seat: Seat) -> Option<Action> {
    wishes(position, seat).into_iter().find_map(|(wish, cost)| {
        let step = trade_towards(position, seat, cost).unwrap_or(wish);
        position.check(seat, step).is_ok().then_some(step)
    })
}

/// The dearest first.
fn wishes(position: Position, seat: Seat) -> Vec<(Action, Hand)> {
    let grid = position.grid();
    let best = |corners: CornerSet| {
        corners.iter().max_by_key(|&corner| site_worth(position, seat, corner)).map(|it| grid.corner_name(it))
    };
    let (sites, forecast) = (position.settlement_places(seat), position.forecast());
    let is_behind = usize::from(forecast.defence[seat.index()]) <= position.player(seat).cities.len();
    let (guard, mut wishes) = (guard(position, seat), vec![]);

    wishes.extend(guard.filter(|_| forecast.losers.contains(seat)));
    wishes.extend(best(position.city_places(seat)).map(|at| (Action::BuildCity { at }, Piece::City.cost())));
    wishes.extend(best(sites).map(|at| (Action::BuildSettlement { at }, Piece::Settlement.cost())));
    let mut tracks = Track::ALL.to_vec();
    tracks.retain(|&track| position.may_improve(seat, track).is_ok());
    tiny_sort::stable::sort_by_key(&mut tracks, |&track| Reverse(position.level(seat, track)));
    let improvement =
        |track| (KnightsAction::Improve { track }.into(), position.next_level_price(seat, track));
    // Only the leading track is worth trading for.
    let is_paid = |&(_, price): &(Action, Hand)| position.player(seat).hand.covers(price);
    wishes.extend(tracks.iter().copied().map(improvement).filter(is_paid));
    wishes.extend(guard.filter(|_| is_behind));
    wishes.extend(route(position, seat).filter(|_| sites.is_empty()));
    wishes.extend(tracks.first().copied().map(improvement));
    let wall = best(position.wall_places(seat)).map(|at| (KnightsAction::BuildWall { at }.into(), WALL_COST));
    wishes.extend(wall.into_iter().chain(guard).filter(is_paid));
    wishes
}

/// The cheapest way to a stronger defence.
fn guard(position: Position, seat: Seat) -> Option<(Action, Hand)> {
    let (grid, knights) = (position.grid(), position.realm(seat).knight_corners());
    let idle = knights.iter().find(|&corner| position.may_activate(seat, corner).is_ok());
    let rising = knights.iter().find(|&corner| position.may_promote(seat, corner).is_ok());
    let site = position.knight_sites(seat).iter().filter(|_| position.knights_left(seat, 1) > 0);
    let site = site.min_by_key(|&corner| !position.state.crowded.contains(corner));
    let (action, cost) = match [idle, rising, site].map(|corner| corner.map(|it| grid.corner_name(it))) {
        [Some(at), ..] => (KnightsAction::ActivateKnight { at }, ACTIVATION_COST),
        [_, Some(at), _] => (KnightsAction::PromoteKnight { at }, KNIGHT_COST),
        [.., at] => (KnightsAction::BuildKnight { at: at? }, KNIGHT_COST),
    };
    Some((action.into(), cost))
}

fn route(position: Position, seat: Seat) -> Option<(Action, Hand)> {
    let grid = position.grid();
    let roads = position.road_places(seat).iter().map(|side| (side, Piece::Road));
    let ships = position.ship_places(seat).iter().map(|side| (side, Piece::Ship));
    let (side, piece) =
        roads.chain(ships).max_by_key(|&(side, piece)| route_worth(position, seat, piece, side))?;
    let at = grid.side_name(side);
    Some((
        if piece == Piece::Road { Action::BuildRoad { at } } else { Action::BuildShip { at } },
        piece.cost(),
    ))
}

/// The next trade, if trades would bring all that is missing.
fn trade_towards(position: Position, seat: Seat, cost: Hand) -> Option<Action> {
    let (hand, rates) = (position.player(seat).hand, position.rates(seat));
    let (missing, spare) = (cost.saturating_sub(hand), hand.saturating_sub(cost));
    let credit = |kind| spare.get(kind) / rates.get(kind);
    let is_enough = spare.kinds().map(credit).sum::<u8>() >= missing.total();
    let (give, get) = (spare.kinds().max_by_key(|&kind| credit(kind))?, missing.kinds().next()?);
    (is_enough && position.state.bank.covers(missing)).then_some(Action::TradeBank { give, get })
}
