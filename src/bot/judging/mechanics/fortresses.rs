//! Bots sail their line, arm it, and attack once the odds are worth the ships.

use super::{MechanicFeatures, Prize, Valuation};
use crate::board::{Corner, Resource, SideSet};
use crate::bot::judging::economy::Economy;
use crate::bot::judging::evaluator::Evaluator;
use crate::bot::judging::hand::Purchase;
use crate::bot::judging::prospects::ProspectSearch;
use crate::bot::judging::upper_bound::{BARS_WIN, UpperBound};
use crate::bot::reason::ReasonCode;
use crate::game::{Action, Card, Piece, Position, Seat, State};
use crate::special::Fortresses;
use crate::tally::Kind;

/// With its beachhead and fortress, a player needs this many buildings at home to reach the target.
const HOME_SITES: usize = 4;
/// A die never beats this many.
const FULL_NAVY: f32 = 7.0;

fn chips_left(state: &State, seat: Seat) -> u8 {
    state.special.fortress_chips[seat.index()]
}

fn home_sites(state: &State, seat: Seat) -> usize {
    (state.player(seat).buildings & state.map.start_sites).len()
}

/// Whether the chance of a chip outweighs the ships at stake. With no Knight to wait for, any chance does.
fn should_attack(evaluator: &Evaluator, state: &State) -> bool {
    let (player, weights) = (state.player(evaluator.seat), evaluator.weights);
    let wins = f32::from(state.special.warships[evaluator.seat.index()].saturating_sub(1).min(6));
    let sunk = (2.0 * (6.0 - wins) - 1.0).max(0.0);
    let can_grow = state.deck_size() > 0 || player.cards.has(Card::Knight);
    wins > 0.0 && (!can_grow || wins * weights.fortress_chip > 0.7 * sunk * weights.leg)
}

impl Valuation for Fortresses {
    fn describe(&self, state: &State, seat: Seat, features: &mut MechanicFeatures) {
        features.fortress_left = (1.0 + f32::from(chips_left(state, seat))) / 3.0;
        features.warships = f32::from(state.special.warships[seat.index()]).min(FULL_NAVY) / 4.0;
    }

    fn progress(&self, evaluator: &Evaluator, state: &State, seat: Seat, _: &Economy) -> (f32, Purchase) {
        let (weights, line, chips) = (evaluator.weights, self.line(seat), chips_left(state, seat));
        let legs = if chips == 0 { line.legs.len() } else { (state.player(seat).ships & line.sides).len() };
        let worth = weights.leg * legs as f32
            + weights.fortress_chip * f32::from(self.chips - chips)
            + weights.home_site * home_sites(state, seat).min(HOME_SITES) as f32;
        let gain = if legs < line.legs.len() { weights.leg } else { 0.0 };
        (worth, Purchase { cost: Piece::Ship.cost(), gain })
    }

    fn adjust_points_to_go(&self, state: &State, seat: Seat, points: &mut f32) {
        *points += f32::from(chips_left(state, seat));
    }

    fn adjust_demand(&self, evaluator: &Evaluator, _: &State, _: Seat, demand: &mut [f32; 5]) {
        demand[Resource::Lumber.index()] += evaluator.weights.war_lumber;
        demand[Resource::Wool.index()] += evaluator.weights.war_wool;
    }

    /// Warships, and those to come. The deck has few Knights, so the first ones count for most.
    fn knights_worth(&self, evaluator: &Evaluator, state: &State, seat: Seat, in_hand: f32) -> Option<f32> {
        let afloat = f32::from(state.special.warships[seat.index()]);
        let size = match chips_left(state, seat) {
            0 => FULL_NAVY + 0.01 * afloat,
            _ => (afloat + 0.8 * in_hand).min(FULL_NAVY),
        };
        Some(evaluator.weights.warship * size * (1.3 - 0.06 * size))
    }

    #[inline]
    fn adjust_site(&self, search: &ProspectSearch, corner: Corner, (gain, _): &mut Prize) {
        let state = search.position.state;
        if state.map.start_sites.contains(corner) && home_sites(state, search.seat) < HOME_SITES {
            *gain += search.evaluator.weights.home_site;
        }
    }

    fn adjust_ship_range(&self, seat: Seat, sides: &mut SideSet) {
        *sides &= self.line(seat).sides;
    }

    fn wanted_ship_sides(&self, state: &State, seat: Seat) -> SideSet {
        if chips_left(state, seat) > 0 { self.line(seat).sides } else { SideSet::EMPTY }
    }

    /// It arms a ship against the raid that the roll may bring.
    fn wants_knight_before_roll(&self) -> bool {
        true
    }

    fn end_turn(&self, evaluator: &Evaluator, position: Position) -> Option<Action> {
        let is_legal = |action| position.check(evaluator.seat, action).is_ok();
        let attacks = is_legal(Action::AttackFortress)
            && (should_attack(evaluator, position.state) || !is_legal(Action::EndTurn));
        attacks.then_some(Action::AttackFortress)
    }

    /// The fortress is a settlement, which may also join or cut a route.
    fn points_in_reach(&self, bound: &UpperBound) -> i32 {
        let UpperBound { position, seat, .. } = *bound;
        let navy = f32::from(position.state.special.warships[seat.index()] + u8::from(bound.has_knight));
        match chips_left(position.state, seat) {
            0 => 0,
            1 if navy >= FULL_NAVY => 1 + 2 * i32::from(position.setup.scenario.longest_route),
            _ => BARS_WIN,
        }
    }

    fn is_beside_the_win(&self, position: Position, seat: Seat, action: Action) -> bool {
        action == Action::AttackFortress
            && f32::from(position.state.special.warships[seat.index()]) < FULL_NAVY
    }

    fn explain(&self, _: Position, _: Seat, action: Action) -> Option<ReasonCode> {
        match action {
            Action::PlayKnight => Some(ReasonCode::ArmShip),
            Action::AttackFortress => Some(ReasonCode::AttackFortress),
            _ => None,
        }
    }

    fn explain_route(&self, before: &State, after: &State, _: Action) -> Option<ReasonCode> {
        let seat = before.turn.active;
        let sailed = |state: &State| self.line(seat).built_legs(&state.player(seat).ships).len();
        (sailed(after) > sailed(before)).then_some(ReasonCode::ReachFortress)
    }
}
