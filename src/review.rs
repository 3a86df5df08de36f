//! Looking back on a game: everyone's chances turn by turn, and the decisions that moved them.

use serde::Serialize;

use crate::bot::coaching::{Verdict, judge};
use crate::bot::win_chances;
use crate::game::{Action, Event, Refusal, Seat, SeatSet, State};
use crate::record::{Game, PastStep};
use crate::seat::Knowledge;

/// An onlooker's estimate.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TurnChances {
    /// The turn that has just been played. 0 is the set-up.
    pub turn: u32,
    pub step: u32,
    pub chances: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Decision {
    pub seat: Seat,
    pub turn: u32,
    /// The position in which it was made. The next step is its outcome.
    pub step: u32,
    pub action: Action,
    pub verdict: Verdict,
}

/// As each turn began, and now.
pub fn chances_by_turn(game: &Game) -> Result<Vec<TurnChances>, Refusal> {
    let (mut turns, mut last_turn) = (vec![], 0);
    game.each_step(&mut |PastStep { step, state, next }| {
        let is_new_turn = std::mem::replace(&mut last_turn, state.turn.number) != state.turn.number;
        if is_new_turn || next.is_none() {
            let chances = win_chances(&Knowledge::new(game.setup().clone(), &state, None, vec![]));
            let turn = state.turn.number.saturating_sub(is_new_turn.into());
            turns.push(TurnChances { turn, step, chances });
        }
    })?;
    Ok(turns)
}

/// The seats' decisions that were clearly better or worse than the best other. `progress` hears of each step.
pub fn decisions(
    game: &Game,
    seats: SeatSet,
    progress: &mut dyn FnMut(u32),
) -> Result<Vec<Decision>, Refusal> {
    let mut found = vec![];
    game.each_step(&mut |past| {
        for (seat, action, state) in choices_in(&past).into_iter().filter(|(seat, ..)| seats.contains(*seat))
        {
            let verdict = judge(&Knowledge::new(game.setup().clone(), &state, Some(seat), vec![]), action);
            let (turn, step) = (state.turn.number, past.step);
            found.extend(verdict.map(|verdict| Decision { seat, turn, step, action, verdict }));
            progress(step);
        }
    })?;
    Ok(found)
}

/// A trade is a choice of both sides, each shown as having the last word. Haggling that led to none is no choice.
fn choices_in(&PastStep { state, next, .. }: &PastStep) -> Vec<(Seat, Action, State)> {
    let Some((seat, action, events)) = next else { return vec![] };
    let trade = events.iter().find_map(|event| match *event {
        Event::Traded { seat, with, offer, .. } => Some((seat, with, offer)),
        _ => None,
    });
    let Some((maker, with, offer)) = trade else {
        return if matches!(action, Action::Accept { .. }) { vec![] } else { vec![(seat, action, state)] };
    };
    let narrowed = |accepted| {
        let mut state = state;
        for open in state.offers.iter_mut().filter(|open| open.id == offer) {
            (open.to, open.accepted, open.declined) = (SeatSet::only(with), accepted, SeatSet::EMPTY);
        }
        state
    };
    vec![
        (maker, Action::Confirm { offer, with }, narrowed(SeatSet::only(with))),
        (with, Action::Accept { offer }, narrowed(SeatSet::EMPTY)),
    ]
}
