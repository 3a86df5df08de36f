//! What each of a position's goals leads to at once.

use crate::board::Hand;
use crate::bot::best::best;
use crate::bot::judging::evaluator::Evaluator;
use crate::bot::judging::memo::After;
use crate::bot::judging::preview::Preview;
use crate::bot::knowing::bank::hand_after_paying;
use crate::game::{Action, Key, Position, State};

/// Each goal must earn this, so that a plan holds no idle step.
pub(super) const STEP_COST: f32 = 0.01;

/// One copy of a position, on which move after move is tried.
struct Scratch<'a> {
    evaluator: &'a Evaluator<'a>,
    state: &'a State,
    bonus: f32,
    /// Of all that a move's value depends on but the hand, if a key can stand for that.
    key: Option<Key>,
    copy: Option<Preview>,
}

impl<'a> Scratch<'a> {
    /// `key` is that of the seat's evaluation.
    #[inline(always)]
    fn new(evaluator: &'a Evaluator, state: &'a State, bonus: f32, key: Key) -> Self {
        let facts = (bonus.to_bits(), state.pending.is_empty(), state.deck_size() > 1);
        // It leaves out what the rivals' own evaluations and the network depend on.
        let is_plain = !evaluator.skill.watches_rivals && evaluator.skill.learned == 0.0;
        Self { evaluator, state, bonus, key: is_plain.then(|| key.with(facts)), copy: None }
    }

    /// The position as it was at first.
    #[expect(clippy::unnecessary_lazy_evaluations, reason = "the copy is large")]
    fn fresh(&mut self) -> &mut Preview {
        if let Some(copy) = &mut self.copy {
            copy.state.rewind(self.evaluator.setup, self.state, self.evaluator.seat);
            copy.bonus = self.bonus;
        }
        self.copy.get_or_insert_with(|| Preview { state: *self.state, bonus: self.bonus })
    }

    #[inline(always)]
    fn value_after(&mut self, play: impl Fn(&mut Preview)) -> f32 {
        let (evaluator, next) = (self.evaluator, self.fresh());
        play(next);
        next.bonus + evaluator.value(&next.state)
    }

    /// For an action that does the same in every trial, apart from the `hand` that it leaves.
    #[inline(always)]
    fn recall_after(&mut self, action: Action, hand: Hand, play: impl Fn(&mut Preview)) -> f32 {
        let (evaluator, state) = (self.evaluator, self.state);
        let (Some(memo), Some(key)) = (evaluator.memo, self.key) else { return self.value_after(play) };
        let key = key.with(action);
        let value =
            |after: &After| after.bonus + evaluator.value_of_parts(&after.evaluation, hand, after.rivals);
        if let Some(known) = memo.moves.get(key) {
            debug_assert_eq!(value(&known), self.value_after(&play), "the key lacks something");
            return value(&known);
        }
        let next = self.fresh();
        play(next);
        // Where a harbor that it finds is placed does depend on the hand.
        if next.state.outcome().is_some() || next.state.map.harbors.len() != state.map.harbors.len() {
            return next.bonus + evaluator.value(&next.state);
        }
        debug_assert_eq!(hand, next.state.player(evaluator.seat).hand);
        let after = After {
            evaluation: evaluator.recall(&next.state, evaluator.seat),
            rivals: evaluator.rivals_worth(&next.state),
            bonus: next.bonus,
        };
        let value = value(&after);
        memo.moves.insert(key, after);
        value
    }
}

/// Whether a goal of the main phase gains no cards, and raises no choice that goes by the hand.
/// A settlement is left out, because it can bring the seat next to a robber that the key omits.
#[inline]
fn only_costs_cards(goal: Action) -> bool {
    use Action::*;
    matches!(
        goal,
        BuildRoad { .. } | BuildShip { .. } | BuildCity { .. } | MoveShip { .. } | BuyCard | PlayKnight
    )
}

impl Evaluator<'_> {
    /// Each goal with the value that it leads to at once, and the value of doing nothing.
    pub(crate) fn options(&self, preview: &Preview) -> (Vec<(Action, f32)>, f32) {
        self.options_in(&preview.state, preview.bonus)
    }

    pub(super) fn options_in(&self, state: &State, bonus: f32) -> (Vec<(Action, f32)>, f32) {
        let key = self.key(state, self.seat);
        let evaluation = self.recall_by(key, state, self.seat);
        let mut scratch = Scratch::new(self, state, bonus, key);
        let is_main = state.pending.is_empty() && !state.in_setup();
        let weigh = |goal| {
            let play = |next: &mut Preview| self.preview_goal(next, goal);
            let value = if is_main && only_costs_cards(goal) {
                let hand =
                    hand_after_paying(Position::new(self.setup, state), self.seat, self.cost_of(state, goal));
                scratch.recall_after(goal, hand, play)
            } else {
                scratch.value_after(play)
            };
            (goal, value - STEP_COST)
        };
        let options = self.goals(state, &evaluation).into_iter().map(weigh).collect();
        (options, bonus + self.value_given(state, &evaluation))
    }

    /// The best of some free roads, ships or harbors, each judged by itself.
    pub(super) fn best_placement(&self, preview: &Preview, actions: Vec<Action>) -> Option<Action> {
        let (state, hand) = (&preview.state, preview.state.player(self.seat).hand);
        let mut scratch = Scratch::new(self, state, preview.bonus, self.key(state, self.seat));
        let weigh = |action| (action, scratch.recall_after(action, hand, |next| self.perform(next, action)));
        best(actions.into_iter().map(weigh))
    }
}
