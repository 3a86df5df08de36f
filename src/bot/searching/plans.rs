//! Looking through one's own turn.

use super::options::STEP_COST;
use crate::bot::best::best;
use crate::bot::judging::evaluator::{Evaluator, WIN};
use crate::bot::judging::preview::Preview;
use crate::bot::skill::Clock;
use crate::game::{Action, Phase, Position, State};

/// How many of a position's goals are followed further.
const WIDTH: usize = 3;
const WORTH_SAVING: f32 = 0.2;

/// Goals to carry out in order. With none, the seat leaves things as they are.
#[derive(Clone)]
pub(crate) struct Plan {
    pub goals: Vec<Action>,
    pub value: f32,
}

pub(crate) fn best_first(plans: &mut [Plan]) {
    tiny_sort::stable::sort_by(plans, |first, second| second.value.total_cmp(&first.value));
}

impl Evaluator<'_> {
    /// The best plan that begins with each goal, and the empty one if none does better. Best first.
    pub(crate) fn plans(&self, state: &State, depth: u8, clock: Clock) -> Vec<Plan> {
        let root = Preview { state: *state, bonus: 0.0 };
        let (options, idle) = self.options(&root);
        let mut plans: Vec<Plan> =
            options.into_iter().map(|(goal, value)| Plan { goals: vec![goal], value }).collect();
        best_first(&mut plans);
        for plan in plans.iter_mut().take(4 * WIDTH) {
            *plan = self.extend(&root, plan.goals[0], plan.value, depth, clock);
        }
        if Position::new(self.setup, state).phase() == Phase::Main {
            // Trials are noisy, and are run again at each step. If they could choose between trading for
            // something and ending the turn, a bot might do the one and then the other.
            plans.retain(|plan| {
                let goal = plan.goals[0];
                self.step_towards(state, goal) == goal
                    || plan.value > idle && self.follows_through(state, goal, plan.value)
            });
            if plans.iter().any(|plan| plan.value > idle) {
                plans.retain(|plan| plan.value > idle);
            } else {
                plans.insert(0, Plan { goals: vec![], value: idle });
            }
        }
        best_first(&mut plans);
        plans
    }

    /// The plan of keeping the cards for the next turn, if the others all gain something but none gains much.
    pub(crate) fn saving(&self, state: &State, plans: &[Plan]) -> Option<Plan> {
        let (first, value) = (plans.first()?, self.value(state));
        (!first.goals.is_empty() && first.value < value + WORTH_SAVING)
            .then_some(Plan { goals: vec![], value })
    }

    /// The best plan that begins with `goal`, which by itself leads to `value`.
    pub(crate) fn extend(&self, from: &Preview, goal: Action, value: f32, depth: u8, clock: Clock) -> Plan {
        let mut plan = Plan { goals: vec![], value };
        let mut preview = from.clone();
        self.preview_goal(&mut preview, goal);
        preview.bonus -= STEP_COST;
        let goes_on = Position::new(self.setup, &preview.state).is_turn(self.seat, Phase::Main);
        if depth > 1 && goes_on && value < WIN / 2.0 && !clock() {
            let (mut options, _) = self.options(&preview);
            for _ in 0..WIDTH.min(usize::from(depth) - 1) {
                let Some(index) = best(options.iter().map(|option| option.1).enumerate()) else { break };
                let (next, value) = options.swap_remove(index);
                let longer = self.extend(&preview, next, value, depth - 1, clock);
                if longer.value > plan.value {
                    plan = longer;
                }
            }
        }
        plan.goals.insert(0, goal);
        plan
    }
}
