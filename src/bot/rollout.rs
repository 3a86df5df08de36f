//! Trying the best few plans on sampled worlds, each plan under the same dice.

use super::evaluator::{Evaluator, WIN};
use super::search::Plan;
use super::sites::SiteTable;
use super::{Clock, Skill, best};
use crate::game::{Action, Phase, Play, State, Table};
use crate::generator::Generator;
use crate::seat::Knowledge;

const CANDIDATES: usize = 4;
const OPENING_CANDIDATES: usize = 8;
/// A plan that looks this much worse than the best is not tried.
const MARGIN: f32 = 0.35;
/// Plans that look this alike are the same moves in another order.
const ALIKE: f32 = 0.0005;
/// How much a plan's own value counts beside the mean of its trials.
const PRIOR: f32 = 1.0;
/// What a win within a trial is worth, beside the lead in points.
const DECIDED: f32 = 6.0;

struct Candidate<'a> {
    plan: &'a Plan,
    total: f32,
    /// An opening has no secrets, so it is played out once.
    after_opening: Option<State>,
}

impl Evaluator<'_> {
    /// `plans` are best first.
    pub fn best_by_rollouts<'p>(
        &self,
        knowledge: &Knowledge,
        plans: &'p [Plan],
        generator: &mut Generator,
        clock: Clock,
    ) -> Option<&'p Plan> {
        let (first, is_opening) = (plans.first()?, knowledge.state.in_setup());
        let (most, margin) =
            if is_opening { (OPENING_CANDIDATES, 2.5 * MARGIN) } else { (CANDIDATES, MARGIN) };
        let mut candidates: Vec<Candidate> = vec![];
        for plan in plans.iter().take_while(|plan| first.value - plan.value < margin) {
            if candidates.len() < most
                && candidates.last().is_none_or(|last| last.plan.value - plan.value > ALIKE)
            {
                candidates.push(Candidate { plan, total: 0.0, after_opening: None });
            }
        }
        if first.value > WIN / 2.0 {
            return Some(first);
        }
        // The weakest candidate drops out after each stage, so close calls get the most trials.
        let (mut trials, stages) = (0, candidates.len().saturating_sub(1).max(1) as u16);
        let score = |candidate: &Candidate, trials: u16| {
            PRIOR * candidate.plan.value + candidate.total / f32::from(trials.max(1))
        };
        let per_stage = (self.skill.trials * if is_opening { 3 } else { 1 }).div_ceil(stages);
        while candidates.len() > 1 {
            for _ in (0..per_stage).take_while(|_| !clock()) {
                let (world, dice) = (knowledge.sample(generator), generator.below(1 << 30) as u64);
                for candidate in &mut candidates {
                    candidate.total += self.rollout(candidate, world, dice << 16);
                }
                trials += 1;
            }
            let weakest = best(candidates.iter().map(|candidate| -score(candidate, trials)).enumerate())?;
            candidates.remove(weakest);
        }
        candidates.pop().map(|candidate| candidate.plan)
    }

    /// Plays the plan and a few rounds more, and says how far ahead the seat then is.
    fn rollout(&self, candidate: &mut Candidate, world: State, dice: u64) -> f32 {
        let mut rollout = Rollout {
            evaluator: self,
            state: candidate.after_opening.unwrap_or(world),
            site_table: None,
            dice,
        };
        if candidate.after_opening.is_none() {
            rollout.follow(&candidate.plan.aims);
        }
        if rollout.state.in_setup() {
            while rollout.state.in_setup() && rollout.step() {}
            candidate.after_opening = Some(rollout.state);
        }
        let rounds = u32::from(self.skill.rounds) * if world.in_setup() { 3 } else { 1 };
        let last_turn = world.turn.number + rounds * u32::from(self.setup.rules.players);
        while (rollout.state.turn.number < last_turn || rollout.state.turn.active != self.seat)
            && rollout.step()
        {}
        // The seat plays its own turn too, which shows what its cards were good for.
        while rollout.state.turn.active == self.seat && rollout.step() {}
        rollout.lead()
    }
}

struct Rollout<'a> {
    evaluator: &'a Evaluator<'a>,
    state: State,
    /// Its own, once fog has lifted.
    site_table: Option<SiteTable>,
    dice: u64,
}

impl Rollout<'_> {
    fn table(&self) -> Table<'_> {
        Table::new(self.evaluator.setup, &self.state)
    }

    /// As far as chance lets the plan go as previewed.
    fn follow(&mut self, aims: &[Action]) {
        let seat = self.evaluator.seat;
        for &aim in aims {
            loop {
                let action = self.evaluator.step_towards(&self.state, aim);
                if self.table().check(seat, action).is_err() {
                    return;
                }
                self.perform(seat, action);
                if action == aim {
                    break;
                }
            }
            while !self.state.in_setup() && !self.state.pending.is_empty() && self.step() {}
        }
        if aims.is_empty() && self.table().is_turn(seat, Phase::Main) {
            self.perform(seat, self.evaluator.end_turn(self.table()));
        }
    }

    /// One action by whoever is next. False if the game is over.
    fn step(&mut self) -> bool {
        let table = self.table();
        let Some(seat) = table.next_to_act() else { return false };
        let site_table = self.site_table.as_ref().unwrap_or(self.evaluator.site_table);
        let evaluator = Evaluator::new(table, site_table, self.evaluator.weights, Skill::STAND_IN, seat);
        let action = evaluator.greedy_choice(&self.state, &mut Generator::seeded(0));
        action.inspect(|&action| self.perform(seat, action)).is_some()
    }

    fn perform(&mut self, seat: crate::game::Seat, action: Action) {
        // Chance goes by the turn, so that a plan with one more draw does not shift the later rolls.
        let salt = match action {
            Action::Roll => 0,
            _ => 1 + u64::from(self.state.deck.total()),
        };
        let generator = &mut Generator::seeded(self.dice + (u64::from(self.state.turn.number) << 5) + salt);
        let fog = self.state.map.fog;
        let performed = Play::new(self.evaluator.setup, &mut self.state, generator).perform(seat, action);
        debug_assert!(performed.is_ok());
        if fog != self.state.map.fog {
            self.site_table = Some(SiteTable::new(self.table()));
        }
    }

    fn lead(&self) -> f32 {
        let seat = self.evaluator.seat;
        if let Some(outcome) = self.state.outcome() {
            return if outcome.winners.contains(seat) { DECIDED } else { -DECIDED };
        }
        let site_table = self.site_table.as_ref().unwrap_or(self.evaluator.site_table);
        let evaluator =
            Evaluator::new(self.table(), site_table, self.evaluator.weights, Skill::STAND_IN, seat);
        let evaluator =
            Evaluator { horizon: 0.5 * (evaluator.horizon + self.evaluator.horizon), ..evaluator };
        let worth = |seat| {
            let evaluation = evaluator.evaluate(&self.state, seat);
            evaluation.worth + evaluator.hand_worth(&evaluation, self.state.player(seat).hand)
        };
        let (mut sum, mut top) = (0.0, f32::MIN);
        for rival in evaluator.rivals(seat).map(worth) {
            (sum, top) = (sum + rival, top.max(rival));
        }
        let mean = sum / f32::from(self.evaluator.setup.rules.players - 1);
        (worth(seat) - 0.5 * (top + mean)).clamp(-2.0 * DECIDED, DECIDED)
    }
}
