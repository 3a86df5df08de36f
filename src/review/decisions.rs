//! A seat's decisions that mattered. Each is measured against the hint, so to follow a hint is never a mistake.

use std::cell::OnceCell;

use serde::Serialize;

use super::{Played, each_turn};
use crate::board::Hand;
use crate::bot::coaching::{Advice, Verdict, judge_trade, plain_move};
use crate::game::{Action, Event, Position, Refusal, Seat, SeatSet};
use crate::record::Game;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Decision {
    pub seat: Seat,
    pub turn: u32,
    /// The position in which it was made.
    pub step: u32,
    /// The position after it.
    pub until: u32,
    /// One action, or bank trades with the purchase that they paid for.
    pub actions: Vec<Action>,
    pub verdict: Verdict,
}

/// The seats' mistakes, and with `praises` their moves that were clearly better than the next best.
/// `progress` hears of each step.
pub fn decisions(
    game: &Game,
    seats: SeatSet,
    praises: bool,
    progress: &mut dyn FnMut(u32),
) -> Result<Vec<Decision>, Refusal> {
    let mut found = vec![];
    each_turn(game, &mut |played, _| {
        for seat in seats.iter() {
            let own = (0..played.len()).filter(|&index| played[index].seat == seat).collect();
            let advice = played.iter().map(|_| OnceCell::new()).collect();
            let turn = SeatsTurn { game, seat, played, own, advice };
            found.extend(turn.moves(praises, progress));
            found.extend((0..played.len()).filter_map(|index| turn.trade(index)));
        }
    })?;
    Ok(found)
}

/// One turn, as one seat lived it.
struct SeatsTurn<'a> {
    game: &'a Game,
    seat: Seat,
    played: &'a [Played],
    /// Where in `played` the seat's own actions are.
    own: Vec<usize>,
    /// What a hint would have said before each action, once it is needed.
    advice: Vec<OnceCell<Option<Advice>>>,
}

/// A hint to make an offer does not say to whom.
fn is_same(hinted: Action, played: Action) -> bool {
    match (hinted, played) {
        (Action::Offer { give, get, .. }, Action::Offer { give: given, get: asked, .. }) => {
            (give, get) == (given, asked)
        }
        _ => hinted == played,
    }
}

impl SeatsTurn<'_> {
    fn nth_own(&self, nth: usize) -> &Played {
        &self.played[self.own[nth]]
    }

    fn advice_at(&self, index: usize) -> Option<&Advice> {
        let Played { step, state, .. } = &self.played[index];
        let advise = || Advice::new(self.game.view_of(state, Some(self.seat), *step).internal).ok();
        self.advice[index].get_or_init(advise).as_ref()
    }

    /// Whether the seat's `nth` action is what a hint said to do: at once, or as a later step of its plan.
    /// A hint still counts if others have acted since, as they do while it discards or answers an offer.
    fn was_hinted(&self, nth: usize) -> bool {
        (0..=nth).rev().any(|first| {
            let since = first.checked_sub(1).map_or(0, |last| self.own[last] + 1);
            let is_asked = |&index: &usize| {
                let position = Position::new(self.game.setup(), &self.played[index].state);
                index == self.own[first] || position.waiting_for().contains(&self.seat)
            };
            (since..=self.own[first]).rev().filter(is_asked).filter_map(|index| self.advice_at(index)).any(
                |advice| {
                    let mut steps = advice.steps();
                    (first..=nth)
                        .all(|each| steps.next().is_some_and(|step| is_same(step, self.nth_own(each).action)))
                },
            )
        })
    }

    /// All but the trades with other players.
    fn moves(&self, praises: bool, progress: &mut dyn FnMut(u32)) -> Vec<Decision> {
        let (mut found, mut judged) = (vec![], 0..0);
        for nth in 0..self.own.len() {
            let played = self.nth_own(nth);
            let mut legal = vec![];
            Position::new(self.game.setup(), &played.state).actions(self.seat, &mut legal);
            if judged.contains(&nth) || played.is_haggling() || legal == [played.action] {
                continue;
            }
            let Some((advice, last)) = self.advice_at(self.own[nth]).zip(self.end_of_move(nth)) else {
                continue;
            };
            let made = (nth..=last).map(|each| self.nth_own(each)).filter(|each| !each.is_haggling());
            let actions: Vec<Action> = made.map(|each| each.action).collect();
            let verdict = if self.was_hinted(nth) {
                praises.then(|| advice.praise(&actions)).flatten()
            } else if self.is_reordering(nth, advice) {
                None
            } else {
                judged = nth..last + 1;
                advice.blame(&actions)
            };
            if let Some(verdict) = verdict {
                judged = nth..last + 1;
                found.push(self.decision(played, self.nth_own(last), actions, verdict));
            }
            progress(played.step);
        }
        found
    }

    /// Bank trades run on to the purchase that they pay for. They cannot be judged if something else, such as
    /// a trade with a player, came between.
    fn end_of_move(&self, first: usize) -> Option<usize> {
        let (mut unspent, mut last_trade, mut is_broken) = (Hand::EMPTY, first, false);
        for nth in first..self.own.len() {
            let played = self.nth_own(nth);
            let paid = played.payment().map_or(Hand::EMPTY, |(_, paid)| paid);
            match played.action {
                Action::TradeBank { get, .. } if !is_broken => {
                    unspent += Hand::one(get);
                    last_trade = if last_trade + 1 == nth { nth } else { last_trade };
                }
                _ if nth == first => return Some(first),
                _ if is_broken && paid.shares_a_kind(unspent) => return None,
                _ if !paid.is_empty() => unspent = unspent.saturating_sub(paid),
                _ if played.is_haggling() => {}
                _ => is_broken = true,
            }
            if unspent.is_empty() {
                return Some(nth);
            }
            let until = self.own.get(nth + 1).copied().unwrap_or(self.played.len());
            is_broken |= self.played[self.own[nth]..until].iter().any(|each| trade_in(each).is_some());
        }
        Some(last_trade)
    }

    /// Cards are discarded and picked one at a time, but chosen together.
    fn is_reordering(&self, nth: usize, advice: &Advice) -> bool {
        let rest = (nth..self.own.len()).map(|each| self.nth_own(each).action);
        rest.take_while(|&action| matches!(plain_move(action), Action::Discard { .. } | Action::Pick { .. }))
            .any(|action| advice.steps().next() == Some(action))
    }

    /// A trade is a choice of both sides, each shown as having the last word. Haggling that led to none is no choice.
    fn trade(&self, index: usize) -> Option<Decision> {
        let closing = &self.played[index];
        let (maker, with, offer) =
            trade_in(closing).filter(|&(maker, with, _)| [maker, with].contains(&self.seat))?;
        let agrees = |&nth: &usize| {
            let is_about_it = |event: &Event| match *event {
                Event::Offered { offer: id, .. } | Event::OfferAccepted { offer: id, .. } => id == offer,
                _ => false,
            };
            self.own[nth] == index
                || self.own[nth] < index && self.nth_own(nth).events.iter().any(is_about_it)
        };
        if (0..self.own.len()).rfind(agrees).is_some_and(|nth| self.was_hinted(nth)) {
            return None;
        }
        let (action, accepted) = match maker == self.seat {
            true => (Action::Confirm { offer, with }, SeatSet::only(with)),
            false => (Action::Accept { offer }, SeatSet::EMPTY),
        };
        let mut state = closing.state;
        for open in state.offers.iter_mut().filter(|open| open.id == offer) {
            (open.to, open.accepted, open.declined) = (SeatSet::only(with), accepted, SeatSet::EMPTY);
        }
        let verdict =
            judge_trade(&self.game.view_of(&state, Some(self.seat), closing.step).internal, action)?;
        Some(self.decision(closing, closing, vec![action], verdict))
    }

    fn decision(&self, first: &Played, last: &Played, actions: Vec<Action>, verdict: Verdict) -> Decision {
        let turn = first.state.turn.number;
        Decision { seat: self.seat, turn, step: first.step, until: last.step + 1, actions, verdict }
    }
}

/// Its maker, the other side, and the offer.
fn trade_in(played: &Played) -> Option<(Seat, Seat, u32)> {
    played.events.iter().find_map(|event| match *event {
        Event::Traded { seat, with, offer, .. } => Some((seat, with, offer)),
        _ => None,
    })
}
