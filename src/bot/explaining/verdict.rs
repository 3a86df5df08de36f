//! Judging one decision, by what its seat knew: the move made and the best other, tried under the same dice.

use serde::Serialize;

use super::reasons::Suggestion;
use crate::bot::best::best;
use crate::bot::choice::Choice;
use crate::bot::judging::chances::chances_in;
use crate::bot::judging::evaluator::Evaluator;
use crate::bot::judging::mechanics::is_vote;
use crate::bot::judging::preview::Preview;
use crate::bot::knowing::sites::SiteCache;
use crate::bot::reason::ReasonCode;
use crate::bot::searching::plans::Plan;
use crate::bot::searching::rollout::{Line, World};
use crate::bot::searching::sure_win::OWN_EFFORT;
use crate::bot::searching::trials::ALIKE;
use crate::bot::skill::{Bot, Skill};
use crate::game::{Action, Phase, Position};
use crate::generator::Generator;
use crate::seat::{Knowledge, Level};

/// How far a trial plays on. One round makes too much of cards kept in hand.
const ROUNDS: u8 = 2;
/// How many other moves are tried, and how often, to pick the one to compare with.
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

/// A decision that mattered. It was a mistake if `played` is the lower chance.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Verdict {
    /// The seat's chance of winning with the move that it made.
    pub played: f32,
    /// The same with `other`.
    pub otherwise: f32,
    /// The best of the moves that it did not make.
    pub other: Suggestion,
}

/// `None` if the move was forced, or no different from the best other beyond the noise of the estimate.
/// A trade is judged as the `Accept` or `Confirm` that closes it.
pub fn judge(knowledge: &Knowledge, played: Action) -> Option<Verdict> {
    let (position, seat) = (knowledge.position(), knowledge.seat?);
    if position.check(seat, played).is_err() || is_vote(position.setup, played) {
        return None;
    }
    let (bot, site_cache) = (Bot::new(Level::Expert), SiteCache::new(position));
    let evaluator =
        Evaluator::new(position, &site_cache, &bot.weights, Skill { rounds: ROUNDS, ..bot.skill }, seat);
    let generator = &mut Generator::seeded(position.state.turn.number.into());
    let (own, other) = evaluator.lines(knowledge, played, generator)?;
    let (chance, otherwise) = match other.code {
        Some(ReasonCode::Win) if evaluator.keeps_win(position, played) => return None,
        Some(ReasonCode::Win) => (evaluator.chance_after(knowledge, &own, generator), 1.0),
        _ => evaluator.compare(knowledge, &own, &other, generator)?,
    };
    (chance < otherwise || deserves_praise(played, &other)).then(|| Verdict {
        played: chance,
        otherwise,
        other: evaluator.suggestion(position, other),
    })
}

/// Only for a move of substance, chosen over a real alternative.
fn deserves_praise(played: Action, other: &Choice) -> bool {
    use Action::*;
    let is_routine = matches!(played, Roll | EndTurn | TradeBank { .. } | Discard { .. } | Steal { .. });
    !is_routine && other.code.is_none() && !other.goals.is_empty() && !other.goals.contains(&played)
}

impl Evaluator<'_> {
    /// The best goals that begin with the move, and the best choice that begins otherwise.
    fn lines(
        &self,
        knowledge: &Knowledge,
        played: Action,
        generator: &mut Generator,
    ) -> Option<(Vec<Action>, Choice)> {
        let (state, position) = (&knowledge.state, Position::new(self.setup, &knowledge.state));
        let instead = |code, goals: Vec<Action>| {
            let action = *goals.first().filter(|&&action| action != played)?;
            Some((vec![played], Choice { code: Some(code), goals, ..action.into() }))
        };
        match played {
            Action::Accept { offer } => {
                return instead(ReasonCode::BadTrade, vec![Action::Decline { offer }]);
            }
            Action::Confirm { offer, .. } => {
                return instead(ReasonCode::BadTrade, vec![Action::Withdraw { offer }]);
            }
            Action::Offer { .. } | Action::Decline { .. } | Action::Withdraw { .. } => return None,
            _ => {}
        }
        if let Some(found) = self.find_win(state, OWN_EFFORT).filter(|found| found.is_sure) {
            return instead(ReasonCode::Win, found.line);
        }
        let step = |goals: &[Action]| match goals.first() {
            Some(&goal) => self.step_towards(state, goal),
            None => self.end_turn(position),
        };
        let own = self.plan_from(position, played);
        let mut others: Vec<Plan> = vec![];
        for plan in self.candidates(state, generator, &|| false) {
            let is_reordering =
                others.iter().chain(&own).any(|known| (known.value - plan.value).abs() < ALIKE);
            if others.len() < OTHERS && step(&plan.goals) != played && !is_reordering {
                others.push(plan);
            }
        }
        let other =
            self.best_of(knowledge, others.into_iter().map(|plan| plan.goals).collect(), generator)?;
        // The move is not to blame for a poor way of going on, so it gets several: the other's too.
        let mut ways = vec![vec![played]];
        if let Some(own) = own {
            let rest = other.iter().copied().filter(|&goal| goal != played);
            ways.extend([own.goals, [played].into_iter().chain(rest).collect()]);
            ways.dedup();
        }
        Some((
            self.best_of(knowledge, ways, generator)?,
            Choice { goals: other.clone(), ..step(&other).into() },
        ))
    }

    /// The best plan that goes on from the move, if it leaves anything to plan.
    fn plan_from(&self, position: Position, played: Action) -> Option<Plan> {
        let goes_on =
            self.is_planning(position) && played != Action::EndTurn && played != self.end_turn(position);
        let root = Preview { state: *position.state, bonus: 0.0 };
        goes_on
            .then(|| self.extend(&root, played, self.value_after(&root, played), self.skill.depth, &|| false))
    }

    /// These trials are not used again, so a line that was lucky in them gains nothing in the comparison.
    fn best_of(
        &self,
        knowledge: &Knowledge,
        mut goals: Vec<Vec<Action>>,
        generator: &mut Generator,
    ) -> Option<Vec<Action>> {
        let mut lines: Vec<(Line, f32)> = goals.iter().map(|goals| (Line::new(goals), 0.0)).collect();
        for _ in (0..PICKING_TRIALS).take_while(|_| goals.len() > 1) {
            let world = World::sample(knowledge, generator);
            lines.iter_mut().for_each(|(line, total)| *total += self.rollout(line, &world));
        }
        best(lines.iter().map(|&(_, total)| total).enumerate()).map(|index| goals.swap_remove(index))
    }

    /// The seat's chance in each line, if they clearly differ.
    fn compare(
        &self,
        knowledge: &Knowledge,
        own: &[Action],
        other: &Choice,
        generator: &mut Generator,
    ) -> Option<(f32, f32)> {
        let position = Position::new(self.setup, &knowledge.state);
        let now = chances_in(position, self.site_cache, Some(self.seat))[self.seat.index()] as f32;
        // The trials cannot tell whether another player would have made the trade instead.
        let doubt = if other.code == Some(ReasonCode::BadTrade) { 2.0 } else { 1.0 };
        let least = doubt * LEAST_CHANCE.max(LEAST_ODDS * now * (1.0 - now));
        let (mut own, mut other) = (Line::new(own), Line::new(&other.goals));
        let (mut sum, mut gaps, mut squares) = (0.0, 0.0, 0.0);
        for trial in 1..=BATCH * MOST_BATCHES {
            let world = World::sample(knowledge, generator);
            let chance = self.rollout(&mut own, &world);
            let gap = self.rollout(&mut other, &world) - chance;
            (sum, gaps, squares) = (sum + chance, gaps + gap, squares + gap * gap);
            if trial % BATCH > 0 {
                continue;
            }
            let count = trial as f32;
            let gap = gaps / count;
            let error = ((squares / count - gap * gap).max(0.0) / (count - 1.0)).sqrt();
            if gap.abs() + 2.0 * error < least {
                break;
            }
            if trial > BATCH && gap.abs() > least.max(CLEAR * error) {
                return Some((sum / count, sum / count + gap));
            }
        }
        None
    }

    /// Once a sure win has gone, nothing is sure, however the trials came out.
    fn chance_after(&self, knowledge: &Knowledge, goals: &[Action], generator: &mut Generator) -> f32 {
        let line = &mut Line::new(goals);
        let total: f32 = (0..BATCH).map(|_| self.rollout(line, &World::sample(knowledge, generator))).sum();
        (total / BATCH as f32).min(1.0 - LEAST_CHANCE)
    }

    /// Whether a sure win is still there after the move. Before the roll, one may well be after it.
    fn keeps_win(&self, position: Position, played: Action) -> bool {
        if !self.is_planning(position) && position.phase() != Phase::Roll || played == Action::Roll {
            return true;
        }
        let mut preview = Preview { state: *position.state, bonus: 0.0 };
        self.perform(&mut preview, played);
        let has_won = preview.state.outcome().is_some_and(|outcome| outcome.winners.contains(self.seat));
        has_won || self.find_win(&preview.state, OWN_EFFORT).is_some()
    }
}
