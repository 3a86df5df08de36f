//! From a position to one action: which kind of thought each phase gets.

use super::aims::Preview;
use super::evaluator::{Evaluator, WIN};
use super::finish::OWN_EFFORT;
use super::mechanics::{Valuation, any_mechanic, ask_mechanics, is_vote};
use super::{Clock, ReasonCode, best};
use crate::game::{Action, Phase, State, Table};
use crate::generator::Generator;
use crate::seat::Knowledge;

/// An action, and its reason where the action alone does not tell it.
pub type Choice = (Action, Option<ReasonCode>);

/// From 0 to just under 1.
fn fraction(generator: &mut Generator) -> f32 {
    generator.below(1000) as f32 / 1000.0
}

impl Evaluator<'_> {
    pub fn choose(&self, knowledge: &Knowledge, generator: &mut Generator, clock: Clock) -> Option<Choice> {
        let (table, seat) = (Table::new(self.setup, &knowledge.state), self.seat);
        if let Some(vote) = ask_mechanics!(self.setup, |mechanic| mechanic.open_vote(table, seat)) {
            return Some((vote, None));
        }
        if let Some(finish) = self.finish(table.state, OWN_EFFORT * usize::from(self.skill.depth))
            && let Some(&action) = finish.line.first().filter(|&&action| table.check(seat, action).is_ok())
        {
            return Some((action, finish.is_sure.then_some(ReasonCode::Win)));
        }
        if table.phase() == Phase::Main
            && let Some((action, code)) = self.answer(knowledge)
        {
            return Some((action, Some(code)));
        }
        if !table.waiting_for().contains(&seat) {
            // All that may be left is to back out of an offer that the seat has accepted.
            let mut actions = vec![];
            table.actions(seat, &mut actions);
            return actions
                .into_iter()
                .find(|&action| !is_vote(self.setup, action))
                .map(|action| (action, None));
        }
        if table.require_trading().is_ok()
            && !self.hesitates(table.state)
            && let Some(offer) = self.propose(knowledge)
        {
            return Some((offer, None));
        }
        let is_building = matches!(table.phase(), Phase::Main | Phase::Setup | Phase::RoadBuilding)
            || table.is_turn(seat, Phase::Pick) && !table.state.in_setup();
        if self.skill.depth == 1 || !is_building {
            return self.greedy_choice(table.state, generator).map(|action| (action, None));
        }
        let plans = self.plans(table.state, self.skill.depth, clock);
        let plan = self.best_by_rollouts(knowledge, &plans, generator, clock)?;
        let action = plan
            .aims
            .first()
            .map_or_else(|| self.end_turn(table), |&aim| self.step_towards(table.state, aim));
        Some((action, None))
    }

    /// The action that looks best one step ahead, offers apart. The seat must be one that the game waits for.
    pub fn greedy_choice(&self, state: &State, generator: &mut Generator) -> Option<Action> {
        let table = Table::new(self.setup, state);
        let mut blur = |gain: f32| gain * (1.0 + self.skill.blur * (2.0 * fraction(generator) - 1.0));
        if let Some(answers) = ask_mechanics!(self.setup, |mechanic| mechanic.answers(self, table)) {
            return best(answers.into_iter().map(|(action, worth)| (action, blur(worth))));
        }
        match table.phase() {
            Phase::Roll => {
                Some(if self.wants_knight_first(table) { Action::PlayKnight } else { Action::Roll })
            }
            Phase::Discard | Phase::Pick => self.best_card(table),
            Phase::MoveRobber | Phase::Steal | Phase::ChooseRaided => {
                best(self.robbing_options(table).into_iter().map(|(action, worth)| (action, blur(worth))))
            }
            Phase::Main if self.can_only_end_turn(table) => Some(Action::EndTurn),
            phase => {
                let (options, idle) = self.options(&Preview { state: *state, bonus: 0.0 });
                let least = match phase {
                    Phase::Main if self.hesitates(state) => WIN / 2.0,
                    Phase::Main => 0.0,
                    _ => f32::MIN,
                };
                let is_worth_it = |&(aim, value): &(Action, f32)| {
                    value - idle > least && self.follows_through(state, aim, value)
                };
                let gains = options.into_iter().filter(is_worth_it).map(|(aim, value)| (aim, value - idle));
                let seen = |(aim, gain)| (aim, if gain > WIN / 2.0 { gain } else { blur(gain) });
                let aim = best(gains.map(seen));
                let end = || (phase == Phase::Main).then(|| self.end_turn(table));
                aim.map(|aim| self.step_towards(state, aim)).or_else(end)
            }
        }
    }

    /// It goes by the turn and its roll, so that a bot never trades for something and then lets it be.
    pub fn hesitates(&self, state: &State) -> bool {
        let [first, second] = state.last_roll.unwrap_or_default().map(u64::from);
        let moment = u64::from(state.turn.number) << 8 | first << 4 | second;
        fraction(&mut Generator::seeded(moment)) < self.skill.hesitation
    }

    fn can_only_end_turn(&self, table: Table) -> bool {
        let mut actions = Vec::with_capacity(64);
        table.actions(self.seat, &mut actions);
        actions == [Action::EndTurn]
    }

    pub fn end_turn(&self, table: Table) -> Action {
        ask_mechanics!(self.setup, |mechanic| mechanic.end_turn(self, table)).unwrap_or(Action::EndTurn)
    }

    /// A Knight goes before the roll if it frees a hex, or if a mechanic has a use for it then.
    pub fn wants_knight_first(&self, table: Table) -> bool {
        let state = table.state;
        let is_robbed =
            state.robber.hex().is_some_and(|hex| state.stakes[hex.index()][self.seat.index()] > 0);
        (is_robbed || any_mechanic!(self.setup, |mechanic| mechanic.wants_knight_before_roll()))
            && table.check(self.seat, Action::PlayKnight).is_ok()
    }
}
