//! Everyone's chances after each turn, and what caused the largest swings.

use serde::Serialize;

use super::{Played, each_turn};
use crate::board::Hand;
use crate::bot::win_chances;
use crate::game::{Action, Phase, Position, Refusal, Seat, State};
use crate::record::Game;
use crate::seat::Knowledge;
use crate::vocabulary::ProgressCard;

/// A smaller rise in one turn is the usual run of the dice.
const LEAST_SWING: f64 = 0.06;
/// The share of a purchase's gain that is put down to the cards that paid for it.
const CARDS_SHARE: f64 = 0.5;

/// An onlooker's estimate.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TurnChances {
    /// The turn that has just been played. 0 is the set-up.
    pub turn: u32,
    pub step: u32,
    pub chances: Vec<f64>,
    /// If someone's chance rose sharply in the turn. The win itself goes without saying.
    pub swing: Option<Swing>,
}

/// One seat's rise, split so that the parts add up to it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Swing {
    pub seat: Seat,
    /// In the order of play.
    pub causes: Vec<Cause>,
    /// The part that comes of a rival having made less of the turn than was to be expected.
    pub shortfall: f64,
}

/// One thing that helped the seat, between two positions.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Cause {
    pub from: u32,
    pub to: u32,
    pub gain: f64,
}

fn chances_at(game: &Game, state: &State) -> Vec<f64> {
    win_chances(&Knowledge::new(game.setup().clone(), state, None, vec![]))
}

/// As each turn began, and now.
pub fn chances_by_turn(game: &Game) -> Result<Vec<TurnChances>, Refusal> {
    let mut turns: Vec<TurnChances> = vec![];
    let start = game.view_at(None, 0)?;
    if let Some(turn) = start.internal.state.turn.number.checked_sub(1) {
        turns.push(TurnChances { turn, step: 0, chances: win_chances(&start.internal), swing: None });
    }
    each_turn(game, &mut |played, end| {
        let (turn, chances) = (played[0].state.turn.number, chances_at(game, end));
        let swing = turns.last().filter(|_| end.outcome().is_none()).and_then(|before| {
            let rise = |seat: Seat| chances[seat.index()] - before.chances[seat.index()];
            let seat = game.setup().seats().max_by(|&first, &second| rise(first).total_cmp(&rise(second)))?;
            let swing = (rise(seat) > LEAST_SWING).then(|| split(game, played, end, seat, rise(seat)));
            swing.filter(|swing| swing.shortfall > 0.0 || !swing.causes.is_empty())
        });
        turns.push(TurnChances { turn, step: played[0].step + played.len() as u32, chances, swing });
    })?;
    Ok(turns)
}

/// A bank trade goes with what follows it, and a roll or a card with the decisions that it raises.
/// The robber's move after a 7 is a deed of its own.
fn is_complete(last: &Played, after: Position) -> bool {
    match last.action {
        Action::TradeBank { .. } => false,
        Action::PlayKnight => after.state.pending.is_empty(),
        _ => after.state.pending.is_empty() || after.phase() == Phase::MoveRobber,
    }
}

fn split(game: &Game, played: &[Played], end: &State, seat: Seat, rise: f64) -> Swing {
    // Each position is judged as if the turn ended there, so that only what happened sets them apart.
    let chance = |state: &State| {
        let State { turn, stage, pending, offers, .. } = *end;
        chances_at(game, &State { turn, stage, pending, offers, ..*state })[seat.index()]
    };
    let (mut first, mut was) = (&played[0], chance(&played[0].state));
    let mut causes: Vec<Cause> = vec![];
    // The seat's cards, by where they came from: those that it began with, and then each cause's.
    let mut lots = vec![first.state.player(seat).hand];
    for (index, last) in played.iter().enumerate() {
        let next = played.get(index + 1);
        let after = next.map_or(end, |next| &next.state);
        if next.is_some() && !is_complete(last, Position::new(game.setup(), after)) {
            continue;
        }
        let (now, old, new) = (chance(after), first.state.player(seat).hand, after.player(seat).hand);
        let (mut gain, spent) = (now - was, old.saturating_sub(new));
        let is_purchase = last.payment().is_some_and(|(payer, _)| payer == seat);
        let for_a_card =
            if is_purchase { CARDS_SHARE * gain.max(0.0) / f64::from(spent.total().max(1)) } else { 0.0 };
        let mut owed = spent;
        for (lot, cards) in lots.iter_mut().enumerate() {
            let used: Hand = *cards - cards.saturating_sub(owed);
            (*cards, owed) = (*cards - used, owed - used);
            if let Some(source) = lot.checked_sub(1) {
                let credit = for_a_card * f64::from(used.total());
                causes[source].gain += credit;
                gain -= credit;
            }
        }
        lots.push(new.saturating_sub(old));
        // A rival's point is no help in itself. If the seat gains by it, the rival's cards had promised more.
        let [before, after] = [&first.state, after].map(|state| Position::new(game.setup(), state));
        let change = |seat| after.public_points(seat).cmp(&before.public_points(seat));
        let is_rivals_point = last.seat != seat
            && change(last.seat).is_gt()
            && (last.payment().is_some() || ProgressCard::played_by(last.action).is_some())
            && game.setup().seats().all(|seat| change(seat).is_ge());
        causes.push(Cause {
            from: first.step,
            to: last.step + 1,
            gain: if is_rivals_point { 0.0 } else { gain },
        });
        (first, was) = (next.unwrap_or(last), now);
    }
    // What hurt the seat, and what its own turn was expected to bring, come off every cause alike.
    causes.retain(|cause| cause.gain > 0.0);
    let gains: f64 = causes.iter().map(|cause| cause.gain).sum();
    let is_rivals_turn = played[0].state.turn.active != seat;
    let shortfall = if is_rivals_turn { (rise - gains).max(0.0) } else { 0.0 };
    causes.iter_mut().for_each(|cause| cause.gain *= (rise - shortfall) / gains);
    Swing { seat, causes, shortfall }
}
