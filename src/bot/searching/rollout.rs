//! Playing a plan, and a little more, on one sampled world.

use crate::bot::judging::chances::open_chances;
use crate::bot::judging::evaluator::Evaluator;
use crate::bot::judging::memo::Memo;
use crate::bot::knowing::sites::SiteCache;
use crate::bot::skill::Skill;
use crate::game::{Action, Phase, Play, Position, Seat, State};
use crate::generator::Generator;
use crate::seat::Knowledge;

/// What a win within a trial is worth, beside the lead in points.
const DECIDED: f32 = 6.0;
/// By how much the players of a rollout misjudge an opening place, so that no verdict rests on one run of replies.
const OPENING_NOISE: f32 = 0.06;

/// A guess at the secrets, and at the dice to come. Plans that are compared share it.
pub(crate) struct World {
    state: State,
    dice: u64,
}

impl World {
    pub(crate) fn sample(knowledge: &Knowledge, generator: &mut Generator) -> Self {
        Self { state: knowledge.sample(generator), dice: (generator.below(1 << 30) as u64) << 16 }
    }
}

/// Goals to try in many worlds.
pub(crate) struct Line<'a> {
    goals: &'a [Action],
    /// An opening has no secrets, so it may be played out once for all.
    after_opening: Option<State>,
    memo: Memo,
}

impl<'a> Line<'a> {
    pub(crate) fn new(goals: &'a [Action]) -> Self {
        Self { goals, after_opening: None, memo: Memo::default() }
    }
}

impl Evaluator<'_> {
    /// Plays the line and a few rounds more. Gives the seat's chance of winning if its skill goes by that,
    /// and otherwise its lead in points.
    pub(crate) fn rollout(&self, line: &mut Line, world: &World) -> f32 {
        let state = line.after_opening.unwrap_or(world.state);
        let mut rollout =
            Rollout { evaluator: self, memo: &line.memo, state, site_cache: None, dice: world.dice };
        if line.after_opening.is_none() {
            rollout.follow(line.goals);
        }
        if rollout.state.in_setup() {
            while rollout.state.in_setup() && rollout.step() {}
            line.after_opening = (!self.skill.tries_widely).then_some(rollout.state);
        }
        // The lead in points takes some rounds to show what an opening was worth.
        let is_slow = world.state.in_setup() && !self.skill.weighs_chances;
        let rounds = u32::from(self.skill.rounds) * if is_slow { 3 } else { 1 };
        let last_turn = world.state.turn.number + rounds * u32::from(self.setup.rules.players);
        while (rollout.state.turn.number < last_turn || rollout.state.turn.active != self.seat)
            && rollout.step()
        {}
        // The seat plays its own turn too, which shows what its cards were good for.
        while rollout.state.turn.active == self.seat && rollout.step() {}
        if self.skill.weighs_chances { rollout.chance() } else { rollout.lead() }
    }
}

struct Rollout<'a> {
    evaluator: &'a Evaluator<'a>,
    memo: &'a Memo,
    state: State,
    /// Its own, once fog has lifted or numbers have moved.
    site_cache: Option<SiteCache>,
    dice: u64,
}

impl Rollout<'_> {
    fn position(&self) -> Position<'_> {
        Position::new(self.evaluator.setup, &self.state)
    }

    fn site_cache(&self) -> &SiteCache {
        self.site_cache.as_ref().unwrap_or(self.evaluator.site_cache)
    }

    fn rollout_player(&self, seat: Seat) -> Evaluator<'_> {
        let own = self.evaluator.skill;
        let skill = match own.tries_widely && self.state.in_setup() {
            // The first place is only as good as the second that the seat will add to it.
            true if seat == self.evaluator.seat => Skill { learned: own.learned, ..Skill::ROLLOUT },
            true => Skill { noise: OPENING_NOISE, ..Skill::ROLLOUT },
            false => Skill::ROLLOUT,
        };
        let player = Evaluator::new(self.position(), self.site_cache(), self.evaluator.weights, skill, seat);
        Evaluator { memo: Some(self.memo), ..player }
    }

    /// As far as chance lets the plan go as previewed.
    fn follow(&mut self, goals: &[Action]) {
        let seat = self.evaluator.seat;
        for &goal in goals {
            loop {
                let action = self.evaluator.step_towards(&self.state, goal);
                if self.position().check(seat, action).is_err() {
                    return;
                }
                self.perform(seat, action);
                if action == goal {
                    break;
                }
            }
            while !self.state.in_setup() && !self.state.pending.is_empty() && self.step() {}
        }
        if goals.is_empty() && self.position().is_turn(seat, Phase::Main) {
            self.perform(seat, self.evaluator.end_turn(self.position()));
        }
    }

    /// One action by whoever is next. False if the game is over.
    fn step(&mut self) -> bool {
        let Some(seat) = self.position().next_to_act() else { return false };
        let generator = &mut Generator::seeded(self.dice + self.state.routes.len() as u64);
        let action = self.rollout_player(seat).greedy_choice(&self.state, generator);
        action.inspect(|&action| self.perform(seat, action)).is_some()
    }

    fn perform(&mut self, seat: Seat, action: Action) {
        // Chance goes by the turn, so that a plan with one more draw does not shift the later rolls.
        let salt = match action {
            Action::Roll => 0,
            _ => 1 + u64::from(self.state.deck.total()),
        };
        let generator = &mut Generator::seeded(self.dice + (u64::from(self.state.turn.number) << 5) + salt);
        let fog = self.state.map.fog;
        let performed = Play::new(self.evaluator.setup, &mut self.state, generator).perform(seat, action);
        debug_assert!(performed.is_ok());
        let is_renumbered = || self.site_cache().is_renumbered(&self.state.map);
        if fog != self.state.map.fog || self.evaluator.setup.expansion().is_some() && is_renumbered() {
            self.site_cache = Some(SiteCache::new(self.position()));
        }
    }

    fn chance(&self) -> f32 {
        let seat = self.evaluator.seat;
        open_chances(self.position(), self.site_cache())[seat.index()] as f32
    }

    fn lead(&self) -> f32 {
        let seat = self.evaluator.seat;
        if let Some(outcome) = self.state.outcome() {
            return if outcome.winners.contains(seat) { DECIDED } else { -DECIDED };
        }
        let evaluator = self.rollout_player(seat);
        let evaluator =
            Evaluator { horizon: 0.5 * (evaluator.horizon + self.evaluator.horizon), ..evaluator };
        let worth = |seat| {
            let evaluation = evaluator.recall(&self.state, seat);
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
