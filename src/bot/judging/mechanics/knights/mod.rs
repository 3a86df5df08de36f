//! Cities & Knights. This file hooks it to the bots, and each other file holds one part of their judgement.

mod answers;
mod cards;
mod census;
mod defence;
mod estimates;
mod goals;
mod improvements;
mod plays;
mod posts;
mod winning;

use super::Valuation;
use crate::board::{Hand, Resource};
use crate::bot::judging::economy::Economy;
use crate::bot::judging::evaluator::{Evaluation, Evaluator, points_to_go};
use crate::bot::judging::preview::Preview;
use crate::bot::judging::upper_bound::UpperBound;
use crate::bot::knowing::sites::Pips;
use crate::bot::weights::KnightsWeights;
use crate::game::{Action, Key, Position, Seat, State};
use crate::special::CitiesAndKnights;
use crate::special::knights::{MEDICINE_COST, Realm};
use crate::tally::Kind;
use crate::vocabulary::{KnightsAction, ProgressCard, Track};

/// How far from the goal a level that spares the leader takes every rival to be.
const MIDWAY: f32 = 7.0;

/// One seat in one position. It is the evaluator's own seat, except where a rival's standing is judged.
#[derive(Clone, Copy)]
struct Standpoint<'a> {
    evaluator: &'a Evaluator<'a>,
    position: Position<'a>,
    seat: Seat,
    realm: &'a Realm,
    weights: &'a KnightsWeights,
    horizon: f32,
}

impl<'a> Standpoint<'a> {
    fn new(evaluator: &'a Evaluator<'a>, state: &'a State, seat: Seat) -> Self {
        let position = Position::new(evaluator.setup, state);
        let (weights, horizon) = (&evaluator.weights.expansion, evaluator.horizon);
        Self { evaluator, position, seat, realm: position.realm(seat), weights, horizon }
    }

    fn own(evaluator: &'a Evaluator<'a>, state: &'a State) -> Self {
        Self::new(evaluator, state, evaluator.seat)
    }

    fn hand(&self) -> Hand {
        self.position.player(self.seat).hand
    }

    fn rivals(&self) -> impl Iterator<Item = Seat> + use<> {
        self.evaluator.rivals(self.seat)
    }

    /// What the rival's points cost the seat, and what one more would. Both rise as it nears the goal.
    fn menace(&self, rival: Seat) -> (f32, f32) {
        let to_go =
            if self.evaluator.skill.hunts_leader { points_to_go(self.position, rival) } else { MIDWAY };
        let nearness = 10.0 / (to_go + 6.0);
        (10.0 * self.weights.menace * nearness, self.weights.menace * nearness * nearness)
    }

    /// How much the seat gains when the rival loses the worth of a point.
    fn threat(&self, rival: Seat) -> f32 {
        self.menace(rival).1
    }
}

impl Valuation for CitiesAndKnights {
    fn adjust_demand(&self, evaluator: &Evaluator, _: &State, _: Seat, demand: &mut [f32; 5]) {
        let KnightsWeights { lumber, brick, wool, grain, ore, .. } = evaluator.weights.expansion;
        demand
            .iter_mut()
            .zip([lumber, brick, wool, grain, ore])
            .for_each(|(demand, factor)| *demand *= factor);
    }

    fn adjust_income(&self, evaluator: &Evaluator, state: &State, seat: Seat, income: &mut Pips) {
        Standpoint::new(evaluator, state, seat).leave_out_commodities(income);
    }

    fn adjust_economy(&self, evaluator: &Evaluator, state: &State, seat: Seat, economy: &mut Economy) {
        economy.prices.iter_mut().for_each(|price| *price *= evaluator.weights.expansion.resource_card);
        Standpoint::new(evaluator, state, seat).add_commodities(economy);
    }

    fn adjust_evaluation(
        &self,
        evaluator: &Evaluator,
        state: &State,
        seat: Seat,
        evaluation: &mut Evaluation,
    ) {
        let standpoint = Standpoint::new(evaluator, state, seat);
        evaluation.worth += standpoint.kept_worth(standpoint.realm.progress)
            + (standpoint.weights.room - 1.0) * evaluation.prospects.worth
            + standpoint.garrison_worth()
            + standpoint.walls_worth(&evaluation.economy)
            + standpoint.merchant_worth(&evaluation.economy);
        if standpoint.realm.progress.has(ProgressCard::Medicine) {
            evaluation.purchases[0].cost = MEDICINE_COST;
        }
        let census = standpoint.census();
        standpoint.add_improvements(&census, evaluation);
        if !state.in_setup() {
            standpoint.add_barbarians(&census, evaluation);
        }
    }

    fn extend_key(&self, state: &State, seat: Seat, key: Key) -> Key {
        let expansion = &state.expansion;
        let fleets = if seat == state.turn.active { expansion.fleets } else { Hand::EMPTY };
        let key = expansion.realms.iter().fold(key, |key, realm| {
            let points = usize::from(realm.defender) + realm.point_cards().count();
            realm.knights.iter().fold(key.with((realm.levels, points)), |key, knight| {
                let rank =
                    knight.strength << 2 | u8::from(knight.active) << 1 | u8::from(knight.just_promoted);
                key.with(knight.corner.index() << 8 | usize::from(rank))
            })
        });
        let pieces = (expansion.walls, expansion.metropolises, expansion.merchant, expansion.barbarians);
        key.with((pieces, fleets, expansion.realms[seat.index()].progress))
    }

    fn add_goals(&self, evaluator: &Evaluator, position: Position, goals: &mut Vec<Action>) {
        let standpoint = Standpoint::own(evaluator, position.state);
        standpoint.add_purchases(goals);
        standpoint.add_marches(goals);
        standpoint.add_plays(goals);
    }

    fn price(&self, position: Position, seat: Seat, goal: Action) -> Option<Hand> {
        let Action::Knights(goal) = goal else { return None };
        Some(goals::price(position, seat, goal))
    }

    fn step_before(&self, position: Position, goal: Action) -> Option<Action> {
        let Action::Knights(goal) = goal else { return None };
        goals::recruitment_for(position, goal).map(Action::from)
    }

    fn cannot_wait(&self, evaluator: &Evaluator, position: Position, goal: Action) -> bool {
        Standpoint::own(evaluator, position.state).is_urgent(goal)
    }

    fn preview(&self, evaluator: &Evaluator, preview: &mut Preview, action: Action) -> bool {
        let Action::Knights(action) = action else { return false };
        estimates::preview(evaluator, preview, action);
        true
    }

    fn answers(&self, evaluator: &Evaluator, position: Position) -> Option<Vec<(Action, f32)>> {
        position.question().map(|_| Standpoint::own(evaluator, position.state).weigh_answers())
    }

    fn before_roll(&self, evaluator: &Evaluator, position: Position) -> Option<Action> {
        Standpoint::own(evaluator, position.state).alchemy().map(Action::from)
    }

    fn end_turn(&self, evaluator: &Evaluator, position: Position) -> Option<Action> {
        let card = Standpoint::own(evaluator, position.state).surplus_card()?;
        Some(KnightsAction::DiscardProgress { card }.into())
    }

    /// A third of the yellow cards are monopolies, and they take only a card or two.
    fn monopoly_odds(&self, position: Position, seat: Seat) -> Option<f32> {
        Some(position.realm(seat).hand().filter(|card| card.track() == Track::Trade).count() as f32 / 6.0)
    }

    fn adjust_bound(&self, bound: &mut UpperBound) {
        winning::add_cards(bound);
    }

    fn points_in_reach(&self, bound: &UpperBound) -> i32 {
        winning::points_in_reach(bound)
    }

    fn could_win_by_buying(&self, bound: &UpperBound) -> bool {
        winning::could_win_by_levels(bound, Track::ALL)
    }

    fn add_winning_prices(&self, position: Position, seat: Seat, prices: &mut Vec<Hand>) {
        winning::add_prices(position, seat, prices);
    }

    fn is_beside_the_win(&self, position: Position, seat: Seat, action: Action) -> bool {
        matches!(action, Action::Knights(action) if !winning::may_help(position, seat, action))
    }

    fn forget_secrets(&self, state: &mut State, seat: Seat) {
        winning::forget_secrets(state, seat);
    }
}

/// What the rivals hold of a kind, by the seat's guess, with no more than `most` from each.
fn haul(position: Position, seat: Seat, kind: Resource, most: u8) -> u8 {
    let rivals = position.setup.seats().filter(|&other| other != seat);
    rivals.map(|rival| position.player(rival).hand.get(kind).min(most)).sum()
}
