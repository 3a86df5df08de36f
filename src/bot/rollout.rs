//! Playing a plan, and a little more, on one sampled world.

use super::Skill;
use super::chances::chances_in;
use super::evaluator::Evaluator;
use super::sites::SiteTable;
use crate::game::{Action, Phase, Play, Position, Seat, State};
use crate::generator::Generator;
use crate::seat::Knowledge;

/// What a win within a trial is worth, beside the lead in points.
const DECIDED: f32 = 6.0;
/// By how much the stand-ins misjudge an opening place, so that no verdict rests on one run of replies.
const OPENING_BLUR: f32 = 0.06;

/// A guess at the secrets, and at the dice to come. Plans that are compared share it.
pub struct World {
    state: State,
    dice: u64,
}

impl World {
    pub fn sample(knowledge: &Knowledge, generator: &mut Generator) -> Self {
        Self { state: knowledge.sample(generator), dice: (generator.below(1 << 30) as u64) << 16 }
    }
}

/// Aims to try in many worlds.
pub struct Line<'a> {
    aims: &'a [Action],
    /// An opening has no secrets, so it may be played out once for all.
    after_opening: Option<State>,
}

impl<'a> Line<'a> {
    pub fn new(aims: &'a [Action]) -> Self {
        Self { aims, after_opening: None }
    }
}

impl Evaluator<'_> {
    /// Plays the line and a few rounds more. Gives the seat's chance of winning if its skill goes by that,
    /// and otherwise its lead in points.
    pub fn rollout(&self, line: &mut Line, world: &World) -> f32 {
        let state = line.after_opening.unwrap_or(world.state);
        let mut rollout = Rollout { evaluator: self, state, site_table: None, dice: world.dice };
        if line.after_opening.is_none() {
            rollout.follow(line.aims);
        }
        if rollout.state.in_setup() {
            while rollout.state.in_setup() && rollout.step() {}
            line.after_opening = (!self.skill.weighs_chances).then_some(rollout.state);
        }
        let rounds = u32::from(self.skill.rounds) * if world.state.in_setup() { 3 } else { 1 };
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
    state: State,
    /// Its own, once fog has lifted.
    site_table: Option<SiteTable>,
    dice: u64,
}

impl Rollout<'_> {
    fn position(&self) -> Position<'_> {
        Position::new(self.evaluator.setup, &self.state)
    }

    fn site_table(&self) -> &SiteTable {
        self.site_table.as_ref().unwrap_or(self.evaluator.site_table)
    }

    fn stand_in(&self, seat: Seat) -> Evaluator<'_> {
        let is_blurred = self.evaluator.skill.weighs_chances && self.state.in_setup();
        let skill = Skill { blur: if is_blurred { OPENING_BLUR } else { 0.0 }, ..Skill::STAND_IN };
        Evaluator::new(self.position(), self.site_table(), self.evaluator.weights, skill, seat)
    }

    /// As far as chance lets the plan go as previewed.
    fn follow(&mut self, aims: &[Action]) {
        let seat = self.evaluator.seat;
        for &aim in aims {
            loop {
                let action = self.evaluator.step_towards(&self.state, aim);
                if self.position().check(seat, action).is_err() {
                    return;
                }
                self.perform(seat, action);
                if action == aim {
                    break;
                }
            }
            while !self.state.in_setup() && !self.state.pending.is_empty() && self.step() {}
        }
        if aims.is_empty() && self.position().is_turn(seat, Phase::Main) {
            self.perform(seat, self.evaluator.end_turn(self.position()));
        }
    }

    /// One action by whoever is next. False if the game is over.
    fn step(&mut self) -> bool {
        let Some(seat) = self.position().next_to_act() else { return false };
        let generator = &mut Generator::seeded(self.dice + self.state.routes.len() as u64);
        let action = self.stand_in(seat).greedy_choice(&self.state, generator);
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
        if fog != self.state.map.fog {
            self.site_table = Some(SiteTable::new(self.position()));
        }
    }

    fn chance(&self) -> f32 {
        let seat = self.evaluator.seat;
        chances_in(self.position(), self.site_table(), Some(seat))[seat.index()] as f32
    }

    fn lead(&self) -> f32 {
        let seat = self.evaluator.seat;
        if let Some(outcome) = self.state.outcome() {
            return if outcome.winners.contains(seat) { DECIDED } else { -DECIDED };
        }
        let evaluator = self.stand_in(seat);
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
