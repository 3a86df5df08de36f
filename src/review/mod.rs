//! Looking back on a game: everyone's chances turn by turn, what moved them, and the decisions that mattered.

mod decisions;
mod swings;

pub use decisions::{Decision, decisions};
pub use swings::{TurnChances, chances_by_turn};

use crate::board::Hand;
use crate::game::{Action, Event, Refusal, Seat, State};
use crate::record::{Game, PastStep};

/// An action, with the true state that it was taken in.
struct Played {
    step: u32,
    state: State,
    seat: Seat,
    action: Action,
    events: Vec<Event>,
}

/// Shows `visit` each turn's actions, and the state after them. The set-up is one turn.
fn each_turn(game: &Game, visit: &mut dyn FnMut(&[Played], &State)) -> Result<(), Refusal> {
    let mut turn: Vec<Played> = vec![];
    game.each_step(&mut |PastStep { step, state, next }| {
        if turn.first().is_some_and(|first| next.is_none() || first.state.turn.number != state.turn.number) {
            visit(&std::mem::take(&mut turn), &state);
        }
        turn.extend(next.map(|(seat, action, events)| Played {
            step,
            state,
            seat,
            action,
            events: events.to_vec(),
        }));
    })
}

impl Played {
    fn is_haggling(&self) -> bool {
        use Action::*;
        matches!(
            self.action,
            Offer { .. } | Accept { .. } | Decline { .. } | Withdraw { .. } | Confirm { .. }
        )
    }

    fn payment(&self) -> Option<(Seat, Hand)> {
        self.events.iter().find_map(Event::payment)
    }
}
