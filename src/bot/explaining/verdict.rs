//! Judging one move, by what its seat knew: it and another are tried under the same dice.

use serde::Serialize;

use super::advice::Coach;
use super::differences::Difference;
use super::knights::plain_move;
use super::reasons::Suggestion;
use crate::bot::best::best;
use crate::bot::choice::Choice;
use crate::bot::judging::chances::chances_in;
use crate::bot::judging::evaluator::Evaluator;
use crate::bot::judging::mechanics::is_vote;
use crate::bot::reason::ReasonCode;
use crate::bot::searching::rollout::{Line, World};
use crate::bot::searching::sure_win::OWN_EFFORT;
use crate::bot::searching::trials::ALIKE;
use crate::bot::skill::Skill;
use crate::game::{Action, Phase};
use crate::generator::Generator;
use crate::seat::Knowledge;
use crate::vocabulary::KnightsAction;

/// How far a trial plays on. One round makes too much of cards kept in hand.
const ROUNDS: u8 = 2;
/// How many other moves are tried, and how often, to pick the next best.
const OTHERS: usize = 3;
const PICKING_TRIALS: usize = 16;
/// The comparison runs in batches until it is clear either way.
const BATCH: usize = 24;
const MOST_BATCHES: usize = 10;
/// A difference must be this many standard errors. It is high because each batch is another chance to stop.
const CLEAR: f32 = 3.0;
/// It must also move the logarithm of the odds by about this much, and the chance by this much.
const LEAST_ODDS: f32 = 0.12;
const LEAST_CHANCE: f32 = 0.01;
/// With this chance after either move, the choice between them hardly mattered.
const AS_GOOD_AS_WON: f32 = 0.95;

/// A decision that mattered. It was a mistake if `played` is the lower chance.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Verdict {
    /// The seat's chance of winning with the move that it made.
    pub played: f32,
    /// The same with `other`.
    pub otherwise: f32,
    /// The hint after a mistake, and otherwise the next best move.
    pub other: Suggestion,
    /// What the better of the two has over the worse.
    pub differences: Vec<Difference>,
}

/// The verdict on the `Accept` or `Confirm` that closes a trade, if no trade was clearly better.
pub fn judge_trade(knowledge: &Knowledge, played: Action) -> Option<Verdict> {
    let refusal = match played {
        Action::Accept { offer } => Action::Decline { offer },
        Action::Confirm { offer, .. } => Action::Withdraw { offer },
        _ => return None,
    };
    let coach = Coach::new(knowledge.clone()).ok()?;
    let mut trial = Trial::new(&coach);
    knowledge.position().check(trial.evaluator.seat, played).ok()?;
    // The trials cannot tell whether another player would have made the trade instead.
    let (otherwise, chance) = trial.compare(&[refusal], &[played], 2.0)?;
    let other = Choice { code: Some(ReasonCode::BadTrade), ..refusal.into() };
    Some(trial.verdict((&[played], chance), (other, otherwise)))
}

/// What a move gains over ending the turn: by the review's trials, and by trials played to the game's end.
#[cfg(feature = "internals")]
pub fn gains(knowledge: &Knowledge, played: Action, trials: u16) -> Option<[f32; 2]> {
    let (coach, goals) = (Coach::new(knowledge.clone()).ok()?, [[played], [Action::EndTurn]]);
    let mut trial = Trial::new(&coach);
    Some([ROUNDS, u8::MAX].map(|rounds| {
        let evaluator = Evaluator { skill: Skill { rounds, ..trial.evaluator.skill }, ..trial.evaluator };
        let [mut own, mut idle] = goals.each_ref().map(|goals| Line::new(goals));
        let gap = |_| {
            let world = trial.world();
            evaluator.rollout(&mut own, &world) - evaluator.rollout(&mut idle, &world)
        };
        (0..trials).map(gap).sum::<f32>() / f32::from(trials)
    }))
}

impl Coach {
    pub(super) fn blame(&self, played: &[Action], advised: &Choice) -> Option<Verdict> {
        let (mut trial, state) = (Trial::new(self), &self.knowledge.state);
        let evaluator = trial.evaluator;
        let steps = evaluator.steps(state, &advised.line());
        if steps.starts_with(played)
            || [advised.action] == played
            || is_vote(evaluator.setup, *played.first()?)
        {
            return None;
        }
        if advised.code == Some(ReasonCode::Win) {
            let chance = (!trial.keeps_win(played)).then(|| trial.chance_after(played))?;
            return (chance < AS_GOOD_AS_WON)
                .then(|| trial.verdict((played, chance), (advised.clone(), 1.0)));
        }
        // The move is not to blame for a poor way of going on, so it gets several: the advice's too.
        let mut ways = vec![played.to_vec()];
        if evaluator.is_planning(self.knowledge.position()) && !state.in_setup() {
            let rest = advised.goals.iter().filter(|goal| !played.contains(goal));
            ways.extend([evaluator.continued(state, played), played.iter().chain(rest).copied().collect()]);
            ways.dedup();
        }
        let own = trial.best_of(ways)?;
        let (otherwise, chance) = trial.compare(&advised.line(), &own, 1.0)?;
        Some(trial.verdict((&own, chance), (advised.clone(), otherwise)))
    }

    /// Only for a move of substance, chosen over a real alternative.
    pub(super) fn praise(&self, played: &[Action], advised: &Choice) -> Option<Verdict> {
        use Action::*;
        let last = *played.last()?;
        if advised.code.is_some()
            || matches!(plain_move(last), Roll | EndTurn | TradeBank { .. } | Discard { .. } | Steal { .. })
        {
            return None;
        }
        let (mut trial, state, own) = (Trial::new(self), &self.knowledge.state, advised.line());
        let evaluator = trial.evaluator;
        let mut others = evaluator.candidates(state, &mut trial.generator, &|| false);
        others.retain(|plan| {
            plan.goals.first().is_some_and(|goal| !own.contains(goal)) && !plan.goals.contains(&last)
        });
        others.retain(|plan| plan.goals != [KnightsAction::Pass.into()]);
        others.dedup_by(|next, kept| kept.value - next.value < ALIKE);
        let goals = trial.best_of(others.into_iter().take(OTHERS).map(|plan| plan.goals).collect())?;
        let (chance, otherwise) = trial.compare(&own, &goals, 1.0)?;
        let other = Choice { goals: goals.clone(), ..evaluator.step_towards(state, goals[0]).into() };
        Some(trial.verdict((&own, chance), (other, otherwise)))
    }
}

/// The trials of one decision.
struct Trial<'a> {
    evaluator: Evaluator<'a>,
    knowledge: &'a Knowledge,
    generator: Generator,
}

impl<'a> Trial<'a> {
    fn new(coach: &'a Coach) -> Self {
        let (expert, knowledge) = (coach.evaluator(), &coach.knowledge);
        let evaluator = Evaluator { skill: Skill { rounds: ROUNDS, ..expert.skill }, ..expert };
        Self { evaluator, knowledge, generator: Generator::seeded(knowledge.state.turn.number.into()) }
    }

    fn verdict(&self, (own, played): (&[Action], f32), (other, otherwise): (Choice, f32)) -> Verdict {
        let (position, line) = (self.knowledge.position(), other.line());
        let (better, worse) = if played < otherwise { (&line[..], own) } else { (own, &line[..]) };
        let differences = match other.code {
            Some(ReasonCode::Win) => vec![],
            _ => self.evaluator.differences(position.state, better, worse),
        };
        Verdict { played, otherwise, other: self.evaluator.suggestion(position, other), differences }
    }

    fn world(&mut self) -> World {
        World::sample(self.knowledge, &mut self.generator)
    }

    /// These trials are not used again, so a line that was lucky in them gains nothing in the comparison.
    fn best_of(&mut self, mut goals: Vec<Vec<Action>>) -> Option<Vec<Action>> {
        let mut lines: Vec<(Line, f32)> = goals.iter().map(|goals| (Line::new(goals), 0.0)).collect();
        for _ in (0..PICKING_TRIALS).take_while(|_| goals.len() > 1) {
            let world = self.world();
            lines.iter_mut().for_each(|(line, total)| *total += self.evaluator.rollout(line, &world));
        }
        best(lines.iter().map(|&(_, total)| total).enumerate()).map(|index| goals.swap_remove(index))
    }

    /// The seat's chance in each line, if the first is clearly better. `doubt` multiplies the least gap.
    fn compare(&mut self, better: &[Action], worse: &[Action], doubt: f32) -> Option<(f32, f32)> {
        let Evaluator { site_cache, seat, .. } = self.evaluator;
        let now = chances_in(self.knowledge.position(), site_cache, Some(seat))[seat.index()] as f32;
        let least = doubt * LEAST_CHANCE.max(LEAST_ODDS * now * (1.0 - now));
        let (mut better, mut worse) = (Line::new(better), Line::new(worse));
        let (mut sum, mut gaps, mut squares) = (0.0, 0.0, 0.0);
        for trial in 1..=BATCH * MOST_BATCHES {
            let world = self.world();
            let chance = self.evaluator.rollout(&mut worse, &world);
            let gap = self.evaluator.rollout(&mut better, &world) - chance;
            (sum, gaps, squares) = (sum + chance, gaps + gap, squares + gap * gap);
            if trial % BATCH > 0 {
                continue;
            }
            let count = trial as f32;
            let (chance, gap) = (sum / count, gaps / count);
            let error = ((squares / count - gap * gap).max(0.0) / (count - 1.0)).sqrt();
            if gap + 2.0 * error < least {
                break;
            }
            if trial > BATCH && gap > least.max(CLEAR * error) {
                return (chance < AS_GOOD_AS_WON).then_some((chance + gap, chance));
            }
        }
        None
    }

    fn chance_after(&mut self, goals: &[Action]) -> f32 {
        let (evaluator, line) = (self.evaluator, &mut Line::new(goals));
        let trials = BATCH * MOST_BATCHES;
        (0..trials).map(|_| evaluator.rollout(line, &self.world())).sum::<f32>() / trials as f32
    }

    /// Whether a sure win is still there after the moves. Before the roll, one may well be after it.
    fn keeps_win(&self, played: &[Action]) -> bool {
        let (evaluator, position) = (&self.evaluator, self.knowledge.position());
        if !evaluator.is_planning(position) && position.phase() != Phase::Roll || played == [Action::Roll] {
            return true;
        }
        let after = evaluator.preview_line(position.state, played).state;
        let has_won = after.outcome().is_some_and(|outcome| outcome.winners.contains(evaluator.seat));
        has_won || after != *position.state && evaluator.find_win(&after, OWN_EFFORT).is_some()
    }
}
