//! From a position to one action: which kind of thought each phase gets.

use super::judging::evaluator::Evaluator;
use super::judging::mechanics::{Valuation, ask_mechanics, is_vote};
use super::reason::ReasonCode;
use super::searching::plans::best_first;
use super::searching::sure_win::OWN_EFFORT;
use super::skill::Clock;
use crate::game::{Action, Phase, Position};
use crate::generator::Generator;
use crate::seat::Knowledge;

#[derive(Clone)]
pub(crate) struct Choice {
    pub action: Action,
    /// The reason, where the action alone does not tell it.
    pub code: Option<ReasonCode>,
    /// What the seat is set on, in order. The action is the first step to the first of them.
    pub goals: Vec<Action>,
    pub runner_up: Option<Action>,
}

impl From<Action> for Choice {
    fn from(action: Action) -> Self {
        Self { action, code: None, goals: vec![], runner_up: None }
    }
}

impl Evaluator<'_> {
    pub(crate) fn choose(
        &self,
        knowledge: &Knowledge,
        generator: &mut Generator,
        clock: Clock,
    ) -> Option<Choice> {
        let (position, seat) = (Position::new(self.setup, &knowledge.state), self.seat);
        if let Some(vote) = ask_mechanics!(self.setup, |mechanic| mechanic.open_vote(position, seat)) {
            return Some(vote.into());
        }
        if let Some(found) = self.find_win(position.state, OWN_EFFORT * usize::from(self.skill.depth))
            && let Some(&action) = found.line.first().filter(|&&action| position.check(seat, action).is_ok())
        {
            let win = Choice { code: Some(ReasonCode::Win), goals: found.line, ..action.into() };
            return Some(if found.is_sure { win } else { action.into() });
        }
        if position.phase() == Phase::Main
            && let Some((action, code)) = self.answer(knowledge)
        {
            return Some(Choice { code: Some(code), ..action.into() });
        }
        if !position.waiting_for().contains(&seat) {
            // All that may be left is to back out of an offer that the seat has accepted.
            let mut actions = vec![];
            position.actions(seat, &mut actions);
            return actions.into_iter().find(|&action| !is_vote(self.setup, action)).map(Choice::from);
        }
        if position.require_trading().is_ok()
            && !self.hesitates(position.state)
            && let Some(offer) = self.propose(knowledge)
        {
            return Some(offer.into());
        }
        let mut plans = self.candidates(position.state, generator, clock);
        if matches!(position.phase(), Phase::MoveRobber | Phase::Steal | Phase::ChooseRaided) {
            let spite = self.spite(knowledge);
            plans.iter_mut().for_each(|plan| plan.value += spite(plan.goals[0]));
            best_first(&mut plans);
        }
        // Once it has traded for something, it buys it.
        if self.skill.weighs_saving && position.phase() == Phase::Main && !knowledge.has_traded {
            plans.extend(self.saving(position.state, &plans));
        }
        let is_robbing = self.skill.tries_widely && position.phase() == Phase::MoveRobber;
        let chosen = match self.is_planning(position) || is_robbing {
            true => Some(self.best_by_trials(knowledge, &plans, generator, clock)?),
            false => plans.first(),
        };
        let goals = chosen.map_or(vec![], |plan| plan.goals.clone());
        let end = (position.phase() == Phase::Main).then(|| self.end_turn(position));
        let action = goals.first().map(|&goal| self.step_towards(position.state, goal)).or(end)?;
        let mut first_goals = plans.iter().filter_map(|plan| plan.goals.first().copied());
        let other = first_goals.find(|goal| *goal != action && !goals.contains(goal));
        let other = other.map(|goal| self.step_before(position, goal).unwrap_or(goal));
        let runner_up = other.or(end).filter(|&other| other != action);
        Some(Choice { action, code: None, goals, runner_up })
    }
}
