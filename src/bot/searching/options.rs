//! What each of a position's goals leads to at once.

use crate::board::Hand;
use crate::bot::judging::evaluator::Evaluator;
use crate::bot::judging::memo::AfterRoute;
use crate::bot::judging::preview::Preview;
use crate::bot::knowing::bank::hand_after_paying;
use crate::game::{Action, Key, State};

/// Each goal must earn this, so that a plan holds no idle step.
pub(super) const STEP_COST: f32 = 0.01;

/// One copy of a position, on which move after move is tried.
pub(super) struct Scratch<'a> {
    evaluator: &'a Evaluator<'a>,
    state: &'a State,
    bonus: f32,
    copy: Option<Preview>,
}

impl<'a> Scratch<'a> {
    #[inline(always)]
    pub(super) fn new(evaluator: &'a Evaluator, state: &'a State, bonus: f32) -> Self {
        Self { evaluator, state, bonus, copy: None }
    }

    /// The position as it was at first.
    pub(super) fn fresh(&mut self) -> &mut Preview {
        if let Some(copy) = &mut self.copy {
            copy.state.rewind(self.evaluator.setup, self.state, self.evaluator.seat);
            copy.bonus = self.bonus;
        }
        self.copy.get_or_insert_with(|| Preview { state: *self.state, bonus: self.bonus })
    }

    fn value_after(&mut self, goal: Action) -> f32 {
        let (evaluator, next) = (self.evaluator, self.fresh());
        evaluator.preview_goal(next, goal);
        next.bonus + evaluator.value(&next.state) - STEP_COST
    }

    /// A road or a ship does the same in every trial, apart from what it leaves of the hand.
    fn value_after_route(&mut self, goal: Action, key: Key) -> f32 {
        let (evaluator, state) = (self.evaluator, self.state);
        let Some(memo) = evaluator.memo else { return self.value_after(goal) };
        let value = |after: &AfterRoute, hand: Hand| {
            after.bonus + evaluator.value_of_parts(&after.evaluation, hand, after.rivals) - STEP_COST
        };
        if let Some(known) = memo.after_routes.get(key) {
            let hand = hand_after_paying(state.player(evaluator.seat), evaluator.cost_of(state, goal));
            debug_assert_eq!(value(&known, hand), self.value_after(goal));
            return value(&known, hand);
        }
        let next = self.fresh();
        evaluator.preview_goal(next, goal);
        // Where a harbor that it finds is placed does depend on the hand.
        if next.state.outcome().is_some() || next.state.map.harbors.len() != state.map.harbors.len() {
            return next.bonus + evaluator.value(&next.state) - STEP_COST;
        }
        let after = AfterRoute {
            evaluation: evaluator.recall(&next.state, evaluator.seat),
            rivals: evaluator.rivals_worth(&next.state),
            bonus: next.bonus,
        };
        memo.after_routes.insert(key, after.clone());
        value(&after, next.state.player(evaluator.seat).hand)
    }
}

impl Evaluator<'_> {
    /// Each goal with the value that it leads to at once, and the value of doing nothing.
    pub(crate) fn options(&self, preview: &Preview) -> (Vec<(Action, f32)>, f32) {
        self.options_in(&preview.state, preview.bonus)
    }

    pub(super) fn options_in(&self, state: &State, bonus: f32) -> (Vec<(Action, f32)>, f32) {
        let (evaluation, mut scratch) = (self.recall(state, self.seat), Scratch::new(self, state, bonus));
        // The key leaves out what the rivals' own evaluations and the network depend on, and any free road to follow.
        let is_plain = !self.skill.watches_rivals && self.skill.learned == 0.0;
        let is_keyed = is_plain && state.pending.is_empty() && bonus == 0.0;
        let key = is_keyed.then(|| self.key(state, self.seat));
        let weigh = |goal| match (goal, key) {
            (Action::BuildRoad { .. } | Action::BuildShip { .. } | Action::MoveShip { .. }, Some(key)) => {
                (goal, scratch.value_after_route(goal, key.with(goal)))
            }
            _ => (goal, scratch.value_after(goal)),
        };
        let options = self.goals(state, &evaluation).into_iter().map(weigh).collect();
        (options, bonus + self.value_given(state, &evaluation))
    }
}
