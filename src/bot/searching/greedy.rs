//! Weighing each action one step ahead.

use super::plans::{Plan, best_first};
use crate::bot::best::best;
use crate::bot::judging::evaluator::{Evaluator, WIN};
use crate::bot::judging::mechanics::{Valuation, any_mechanic, ask_mechanics};
use crate::bot::judging::memo::Memo;
use crate::bot::skill::Clock;
use crate::game::{Action, Phase, Position, State};
use crate::generator::Generator;

/// From 0 to just under 1.
fn fraction(generator: &mut Generator) -> f32 {
    generator.below(1000) as f32 / 1000.0
}

impl Evaluator<'_> {
    /// Whether the seat plans several goals now, or weighs single actions.
    pub(crate) fn is_planning(&self, position: Position) -> bool {
        let is_building = matches!(position.phase(), Phase::Main | Phase::Setup | Phase::RoadBuilding)
            || position.is_turn(self.seat, Phase::Pick) && !position.state.in_setup();
        self.skill.depth > 1 && is_building
    }

    /// What the seat might do, best first.
    pub(crate) fn candidates(&self, state: &State, generator: &mut Generator, clock: Clock) -> Vec<Plan> {
        if self.is_planning(Position::new(self.setup, state)) {
            return Evaluator { memo: Some(&Memo::default()), ..*self }.plans(state, self.skill.depth, clock);
        }
        let weighed = self.weigh(state, Some(generator)).into_iter();
        let mut plans: Vec<Plan> = weighed.map(|(goal, value)| Plan { goals: vec![goal], value }).collect();
        best_first(&mut plans);
        plans
    }

    /// The action that looks best one step ahead, offers apart. The seat must be one that the game waits for.
    pub(crate) fn greedy_choice(&self, state: &State, generator: &mut Generator) -> Option<Action> {
        let position = Position::new(self.setup, state);
        if position.phase() == Phase::Roll {
            return Some(self.before_roll(position).unwrap_or(Action::Roll));
        }
        let end = || (position.phase() == Phase::Main).then(|| self.end_turn(position));
        let weighed = self.weigh(state, (self.skill.noise > 0.0).then_some(generator));
        best(weighed.into_iter()).map(|goal| self.step_towards(state, goal)).or_else(end)
    }

    /// The goals that are better than ending the turn, each with how good it looks one step ahead.
    /// With a generator, the seat misjudges them as its skill says.
    fn weigh(&self, state: &State, generator: Option<&mut Generator>) -> Vec<(Action, f32)> {
        let position = Position::new(self.setup, state);
        let mut weighed =
            match (ask_mechanics!(self.setup, |mechanic| mechanic.answers(self, position)), position.phase())
            {
                (Some(answers), _) => answers,
                (_, Phase::Roll) => {
                    let first = self.before_roll(position).map(|action| (action, 1.0));
                    return first.into_iter().chain([(Action::Roll, 0.0)]).collect();
                }
                (_, Phase::Discard | Phase::Pick) => return self.card_options(position),
                (_, Phase::MoveRobber | Phase::Steal | Phase::ChooseRaided) => self.robbing_options(position),
                (_, Phase::Main) if !self.may_have_goals(position) => vec![],
                (_, phase) => {
                    let (mut options, idle) = self.options_in(state, 0.0);
                    let (hesitates, is_urgent) = (self.hesitates(state), |goal| {
                        any_mechanic!(self.setup, |mechanic| mechanic.cannot_wait(self, position, goal))
                    });
                    let least = |goal| match phase {
                        Phase::Main if hesitates && !is_urgent(goal) => WIN / 2.0,
                        Phase::Main => 0.0,
                        _ => f32::MIN,
                    };
                    options.retain(|&(goal, value)| {
                        value - idle > least(goal) && self.follows_through(state, goal, value)
                    });
                    options.iter_mut().for_each(|(_, value)| *value -= idle);
                    options
                }
            };
        let Some(generator) = generator else { return weighed };
        for (_, gain) in weighed.iter_mut().filter(|(_, gain)| *gain <= WIN / 2.0) {
            *gain *= 1.0 + self.skill.noise * (2.0 * fraction(generator) - 1.0);
        }
        weighed
    }

    /// It goes by the turn and its roll, so that a bot never trades for something and then lets it be.
    #[inline]
    pub(crate) fn hesitates(&self, state: &State) -> bool {
        let [first, second] = state.last_roll.unwrap_or_default().map(u64::from);
        let salt = u64::from(state.turn.number) << 8 | first << 4 | second;
        self.skill.hesitation > 0.0 && fraction(&mut Generator::seeded(salt)) < self.skill.hesitation
    }

    pub(crate) fn end_turn(&self, position: Position) -> Action {
        ask_mechanics!(self.setup, |mechanic| mechanic.end_turn(self, position)).unwrap_or(Action::EndTurn)
    }

    fn before_roll(&self, position: Position) -> Option<Action> {
        let knight = self.wants_knight_first(position).then_some(Action::PlayKnight);
        knight.or_else(|| ask_mechanics!(self.setup, |mechanic| mechanic.before_roll(self, position)))
    }

    /// A Knight goes before the roll if it frees a hex, or if a mechanic has a use for it then.
    pub(crate) fn wants_knight_first(&self, position: Position) -> bool {
        let state = position.state;
        let is_robbed =
            state.robber.hex().is_some_and(|hex| state.hex_yields[hex.index()][self.seat.index()] > 0);
        (is_robbed || any_mechanic!(self.setup, |mechanic| mechanic.wants_knight_before_roll()))
            && position.check(self.seat, Action::PlayKnight).is_ok()
    }
}
