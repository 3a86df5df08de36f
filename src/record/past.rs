//! A game's past, position by position.

use super::Game;
use crate::game::{Action, Event, Refusal, Seat, State};

/// The true state after `step` actions.
#[derive(Clone, Copy)]
pub(crate) struct PastStep<'a> {
    pub step: u32,
    pub state: State,
    /// Who acted next, and what came of it.
    pub next: Option<(Seat, Action, &'a [Event])>,
}

impl Game {
    pub(crate) fn each_step(&self, visit: &mut dyn FnMut(PastStep)) -> Result<(), Refusal> {
        let mut outcome = Ok(());
        self.history.replay(self.step(), &mut |step, snapshot| {
            let next =
                self.history.steps.get(step as usize).map(|next| (next.seat, next.action, &next.events[..]));
            if outcome.is_ok() {
                outcome = self.state_of(snapshot).map(|state| visit(PastStep { step, state, next }));
            }
        })?;
        outcome
    }
}
