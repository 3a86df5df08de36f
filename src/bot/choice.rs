//! From a position to one action: which kind of thought each phase gets.

use super::aims::Preview;
use super::evaluator::{Evaluator, WIN};
use super::finish::OWN_EFFORT;
use super::mechanics::{Valuation, any_mechanic, ask_mechanics, is_vote};
use super::search::{Plan, best_first};
use super::{Clock, ReasonCode, best};
use crate::game::{Action, Phase, Position, State};
use crate::generator::Generator;
use crate::seat::Knowledge;

pub struct Choice {
    pub action: Action,
    /// The reason, where the action alone does not tell it.
    pub code: Option<ReasonCode>,
    /// What the seat is set on, in order. The action is the first step to the first of them.
    pub aims: Vec<Action>,
    pub runner_up: Option<Action>,
}

impl From<Action> for Choice {
    fn from(action: Action) -> Self {
        Self { action, code: None, aims: vec![], runner_up: None }
    }
}

/// From 0 to just under 1.
fn fraction(generator: &mut Generator) -> f32 {
    generator.below(1000) as f32 / 1000.0
}

impl Evaluator<'_> {
    pub fn choose(&self, knowledge: &Knowledge, generator: &mut Generator, clock: Clock) -> Option<Choice> {
        let (position, seat) = (Position::new(self.setup, &knowledge.state), self.seat);
        if let Some(vote) = ask_mechanics!(self.setup, |mechanic| mechanic.open_vote(position, seat)) {
            return Some(vote.into());
        }
        if let Some(finish) = self.finish(position.state, OWN_EFFORT * usize::from(self.skill.depth))
            && let Some(&action) = finish.line.first().filter(|&&action| position.check(seat, action).is_ok())
        {
            let win = Choice { code: Some(ReasonCode::Win), aims: finish.line, ..action.into() };
            return Some(if finish.is_sure { win } else { action.into() });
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
        let plans = self.candidates(position.state, generator, clock);
        let is_robbing = self.skill.weighs_chances && position.phase() == Phase::MoveRobber;
        let chosen = match self.is_planning(position) || is_robbing {
            true => Some(self.best_by_trials(knowledge, &plans, generator, clock)?),
            false => plans.first(),
        };
        let aims = chosen.map_or(vec![], |plan| plan.aims.clone());
        let end = (position.phase() == Phase::Main).then(|| self.end_turn(position));
        let action = aims.first().map(|&aim| self.step_towards(position.state, aim)).or(end)?;
        let mut first_aims = plans.iter().filter_map(|plan| plan.aims.first().copied());
        let other = first_aims.find(|aim| *aim != action && !aims.contains(aim));
        let runner_up = other.or(end).filter(|&other| other != action);
        Some(Choice { action, code: None, aims, runner_up })
    }

    /// Whether the seat plans several aims now, or weighs single actions.
    pub fn is_planning(&self, position: Position) -> bool {
        let is_building = matches!(position.phase(), Phase::Main | Phase::Setup | Phase::RoadBuilding)
            || position.is_turn(self.seat, Phase::Pick) && !position.state.in_setup();
        self.skill.depth > 1 && is_building
    }

    /// What the seat might do, best first.
    pub fn candidates(&self, state: &State, generator: &mut Generator, clock: Clock) -> Vec<Plan> {
        if self.is_planning(Position::new(self.setup, state)) {
            return self.plans(state, self.skill.depth, clock);
        }
        let weighed = self.weigh(state, generator).into_iter();
        let mut plans: Vec<Plan> = weighed.map(|(aim, value)| Plan { aims: vec![aim], value }).collect();
        best_first(&mut plans);
        plans
    }

    /// The action that looks best one step ahead, offers apart. The seat must be one that the game waits for.
    pub fn greedy_choice(&self, state: &State, generator: &mut Generator) -> Option<Action> {
        let position = Position::new(self.setup, state);
        let end = || (position.phase() == Phase::Main).then(|| self.end_turn(position));
        best(self.weigh(state, generator).into_iter()).map(|aim| self.step_towards(state, aim)).or_else(end)
    }

    /// The aims that are better than ending the turn, each with how good it looks one step ahead.
    fn weigh(&self, state: &State, generator: &mut Generator) -> Vec<(Action, f32)> {
        let position = Position::new(self.setup, state);
        let mut weighed =
            match (ask_mechanics!(self.setup, |mechanic| mechanic.answers(self, position)), position.phase())
            {
                (Some(answers), _) => answers,
                (_, Phase::Roll) if self.wants_knight_first(position) => {
                    return vec![(Action::PlayKnight, 1.0), (Action::Roll, 0.0)];
                }
                (_, Phase::Roll) => return vec![(Action::Roll, 0.0)],
                (_, Phase::Discard | Phase::Pick) => return self.card_options(position),
                (_, Phase::MoveRobber | Phase::Steal | Phase::ChooseRaided) => self.robbing_options(position),
                (_, Phase::Main) if self.can_only_end_turn(position) => vec![],
                (_, phase) => {
                    let (mut options, idle) = self.options(&Preview { state: *state, bonus: 0.0 });
                    let least = match phase {
                        Phase::Main if self.hesitates(state) => WIN / 2.0,
                        Phase::Main => 0.0,
                        _ => f32::MIN,
                    };
                    options.retain(|&(aim, value)| {
                        value - idle > least && self.follows_through(state, aim, value)
                    });
                    options.iter_mut().for_each(|(_, value)| *value -= idle);
                    options
                }
            };
        for (_, gain) in weighed.iter_mut().filter(|(_, gain)| *gain <= WIN / 2.0) {
            *gain *= 1.0 + self.skill.blur * (2.0 * fraction(generator) - 1.0);
        }
        weighed
    }

    /// It goes by the turn and its roll, so that a bot never trades for something and then lets it be.
    pub fn hesitates(&self, state: &State) -> bool {
        let [first, second] = state.last_roll.unwrap_or_default().map(u64::from);
        let moment = u64::from(state.turn.number) << 8 | first << 4 | second;
        fraction(&mut Generator::seeded(moment)) < self.skill.hesitation
    }

    fn can_only_end_turn(&self, position: Position) -> bool {
        let mut actions = Vec::with_capacity(64);
        position.actions(self.seat, &mut actions);
        actions == [Action::EndTurn]
    }

    pub fn end_turn(&self, position: Position) -> Action {
        ask_mechanics!(self.setup, |mechanic| mechanic.end_turn(self, position)).unwrap_or(Action::EndTurn)
    }

    /// A Knight goes before the roll if it frees a hex, or if a mechanic has a use for it then.
    pub fn wants_knight_first(&self, position: Position) -> bool {
        let state = position.state;
        let is_robbed =
            state.robber.hex().is_some_and(|hex| state.stakes[hex.index()][self.seat.index()] > 0);
        (is_robbed || any_mechanic!(self.setup, |mechanic| mechanic.wants_knight_before_roll()))
            && position.check(self.seat, Action::PlayKnight).is_ok()
    }
}
