//! Trying the best few plans on sampled worlds, each plan under the same dice.

use super::plans::Plan;
use super::rollout::{Line, World};
use crate::board::Hand;
use crate::bot::best::best;
use crate::bot::judging::chances::chances_in;
use crate::bot::judging::evaluator::{Evaluator, WIN};
use crate::bot::skill::Clock;
use crate::game::Position;
use crate::generator::Generator;
use crate::seat::Knowledge;

const CANDIDATES: usize = 4;
const MOST_OF_ONE_PRICE: usize = 2;
const OPENING_CANDIDATES: usize = 8;
/// An opening gets three times the trials, up to what fits in a second on the slowest board.
const MOST_OPENING_TRIALS: u16 = 48;
/// A plan that looks this much worse than the best is not tried.
const MARGIN: f32 = 0.35;
/// Plans that look this alike are the same moves in another order.
pub(crate) const ALIKE: f32 = 0.0005;
/// How far a point of a plan's own value is trusted to move the logarithm of the seat's odds.
const TRUST_PER_POINT: f32 = 0.3;

struct Candidate<'a> {
    plan: &'a Plan,
    line: Line<'a>,
    total: f32,
}

impl Evaluator<'_> {
    /// `plans` are best first.
    pub(crate) fn best_by_trials<'p>(
        &self,
        knowledge: &Knowledge,
        plans: &'p [Plan],
        generator: &mut Generator,
        clock: Clock,
    ) -> Option<&'p Plan> {
        let (first, is_opening) = (plans.first()?, knowledge.state.in_setup());
        if first.value > WIN / 2.0 {
            return Some(first);
        }
        let (most, margin) =
            if is_opening { (OPENING_CANDIDATES, 2.5 * MARGIN) } else { (CANDIDATES, MARGIN) };
        let mut candidates: Vec<Candidate> = vec![];
        for plan in plans.iter().take_while(|plan| first.value - plan.value < margin) {
            if candidates.len() < most
                && self.is_another_kind(knowledge, plan, &candidates)
                && candidates.last().is_none_or(|last| last.plan.value - plan.value > ALIKE)
            {
                candidates.push(Candidate { plan, line: Line::new(&plan.goals), total: 0.0 });
            }
        }
        let point = self.worth_of_a_point(knowledge);
        let score = |candidate: &Candidate, trials: u16| {
            point * candidate.plan.value + candidate.total / f32::from(trials.max(1))
        };
        // The weakest candidate drops out after each stage, so close calls get the most trials.
        let (mut trials, stages) = (0, candidates.len().saturating_sub(1).max(1) as u16);
        let all_trials =
            if is_opening { (3 * self.skill.trials).min(MOST_OPENING_TRIALS) } else { self.skill.trials };
        let per_stage = all_trials.div_ceil(stages);
        while candidates.len() > 1 {
            for _ in (0..per_stage).take_while(|_| !clock()) {
                let world = World::sample(knowledge, generator);
                for candidate in &mut candidates {
                    candidate.total += self.rollout(&mut candidate.line, &world);
                }
                trials += 1;
            }
            let weakest = best(candidates.iter().map(|candidate| -score(candidate, trials)).enumerate())?;
            candidates.remove(weakest);
        }
        candidates.pop().map(|candidate| candidate.plan)
    }

    /// Whether a plan adds variety. Otherwise the ways to lay one road could take all the trials.
    fn is_another_kind(&self, knowledge: &Knowledge, plan: &Plan, candidates: &[Candidate]) -> bool {
        let price = |plan: &Plan| {
            plan.goals.iter().fold(Hand::EMPTY, |sum, &goal| sum + self.cost_of(&knowledge.state, goal))
        };
        let alike = candidates.iter().filter(|other| price(other.plan) == price(plan));
        !self.skill.tries_widely || price(plan).is_empty() || alike.count() < MOST_OF_ONE_PRICE
    }

    /// How much a point of a plan's own value counts beside the mean of its trials.
    fn worth_of_a_point(&self, knowledge: &Knowledge) -> f32 {
        if !self.skill.weighs_chances {
            return 1.0;
        }
        let position = Position::new(self.setup, &knowledge.state);
        let chance = chances_in(position, self.site_cache, Some(self.seat))[self.seat.index()] as f32;
        TRUST_PER_POINT * chance * (1.0 - chance)
    }
}
