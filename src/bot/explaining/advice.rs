//! The coach's one judgement of a position. A hint tells it, and the review measures a move against it.

use serde::Serialize;

use super::differences::Difference;
use super::outlook::PointSource;
use super::reasons::Suggestion;
use super::verdict::{Verdict, judge_trade};
use crate::bot::choice::Choice;
use crate::bot::judging::evaluator::Evaluator;
use crate::bot::knowing::sites::SiteCache;
use crate::bot::reason::ReasonCode;
use crate::bot::skill::{Bot, Skill};
use crate::game::{Action, Position, Refusal, Seat};
use crate::generator::Generator;
use crate::seat::{Knowledge, Level};

/// A suggestion, with what a person needs in order to learn from it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Hint {
    #[serde(flatten)]
    pub suggestion: Suggestion,
    /// What it has over the runner-up, or over the other answer to an offer. The weightiest is first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Difference>>", optional))]
    pub differences: Vec<Difference>,
    /// Where the points that the seat lacks could come from, the soonest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<PointSource>>", optional))]
    pub outlook: Vec<PointSource>,
}

/// The expert's choice. It has no seed and no clock, so it follows from the knowledge alone.
pub struct Advice {
    coach: Coach,
    choice: Choice,
    suggestion: Suggestion,
}

/// The expert, in one seat and one position.
pub(super) struct Coach {
    pub knowledge: Knowledge,
    seat: Seat,
    bot: Bot,
    site_cache: SiteCache,
}

/// A caller that passes one seed all game still gets fresh random numbers each turn.
pub(crate) fn generator_for(position: Position, seed: u64) -> Generator {
    let salt = u64::from(position.state.turn.number) << 40 | (position.state.buildings.len() as u64) << 32;
    Generator::seeded(seed ^ salt)
}

impl Coach {
    pub(super) fn new(knowledge: Knowledge) -> Result<Self, Refusal> {
        let (seat, site_cache) =
            (knowledge.seat.ok_or(Refusal::BadSeat)?, SiteCache::new(knowledge.position()));
        // Grudges are the bots' own, and no advice to a person.
        let knowledge = Knowledge { reputations: Default::default(), ..knowledge };
        Ok(Self { knowledge, seat, bot: Bot::new(Level::Expert), site_cache })
    }

    pub(super) fn evaluator(&self) -> Evaluator<'_> {
        Evaluator::new(
            self.knowledge.position(),
            &self.site_cache,
            &self.bot.weights,
            self.bot.skill,
            self.seat,
        )
    }

    fn choose(&self) -> Option<Choice> {
        let generator = &mut generator_for(self.knowledge.position(), 0);
        self.evaluator().choose(&self.knowledge, generator, &|| false)
    }

    fn advise(self, choice: Choice) -> Advice {
        let suggestion = self.evaluator().suggestion(self.knowledge.position(), choice.clone());
        Advice { coach: self, choice, suggestion }
    }

    /// A bot stands by its own offers, but a person's may be a bad one.
    fn second_thought(&self, choice: &Choice) -> Option<Choice> {
        let (Action::Confirm { offer, .. }, evaluator) = (choice.action, self.evaluator()) else {
            return None;
        };
        let state = &self.knowledge.state;
        let is_loss =
            evaluator.value(&evaluator.preview_line(state, &[choice.action]).state) < evaluator.value(state);
        (is_loss
            && choice.code != Some(ReasonCode::Win)
            && judge_trade(&self.knowledge, choice.action).is_some())
        .then(|| Choice { code: Some(ReasonCode::BadTrade), ..Action::Withdraw { offer }.into() })
    }
}

impl Advice {
    pub fn new(knowledge: Knowledge) -> Result<Self, Refusal> {
        let coach = Coach::new(knowledge)?;
        let choice = coach.choose().ok_or(Refusal::NothingToDo)?;
        let choice = coach.second_thought(&choice).unwrap_or(choice);
        Ok(coach.advise(choice))
    }

    /// For a move that a lesson has chosen, so that its reason is checked like any other.
    pub fn to_play(knowledge: Knowledge, action: Action) -> Result<Self, Refusal> {
        let coach = Coach::new(knowledge)?;
        coach.knowledge.position().check(coach.seat, action)?;
        let after = coach.evaluator().preview_line(&coach.knowledge.state, &[action]).state;
        let choice = match action {
            _ if after.outcome().is_some_and(|outcome| outcome.winners.contains(coach.seat)) => {
                Choice { code: Some(ReasonCode::Win), goals: vec![action], ..action.into() }
            }
            Action::Accept { .. } | Action::Confirm { .. } => {
                Choice { code: Some(ReasonCode::GoodTrade), ..action.into() }
            }
            _ => action.into(),
        };
        Ok(coach.advise(choice))
    }

    /// The action, and then its plan.
    pub fn steps(&self) -> impl Iterator<Item = Action> {
        [self.suggestion.action].into_iter().chain(self.suggestion.plan.iter().flatten().copied())
    }

    pub fn hint(&self) -> Hint {
        let (evaluator, state) = (self.coach.evaluator(), &self.coach.knowledge.state);
        // A loose bank trade mostly leads to the same purchase, and stealing nothing is no real choice.
        let is_real =
            |other: &Action| !matches!(other, Action::TradeBank { .. } | Action::Steal { from: None, .. });
        let suggestion =
            Suggestion { runner_up: self.choice.runner_up.filter(is_real), ..self.suggestion.clone() };
        if self.choice.code == Some(ReasonCode::Win) {
            return Hint { suggestion, differences: vec![], outlook: vec![] };
        }
        let goals = self.choice.line();
        let other = match self.choice.action {
            Action::Accept { .. } | Action::Confirm { .. } | Action::Offer { .. } => Some(vec![]),
            Action::Decline { offer } | Action::Withdraw { offer } if suggestion.reason.cost.is_none() => {
                (suggestion.reason.code == ReasonCode::BadTrade).then(|| vec![Action::Accept { offer }])
            }
            _ => suggestion.runner_up.map(|other| evaluator.continued(state, &[other])),
        };
        let mut differences = other.map_or(vec![], |other| evaluator.differences(state, &goals, &other));
        differences.retain(|difference| !difference.repeats(&suggestion.reason));
        Hint { suggestion, differences, outlook: evaluator.outlook(state, &goals) }
    }

    /// The verdict on a move other than a trade with a player, if it was clearly worse than the advice.
    pub fn blame(&self, played: &[Action]) -> Option<Verdict> {
        self.without_haggling(&|coach, choice| coach.blame(played, choice))
    }

    /// The verdict on a move that follows the advice, if it was clearly better than the next best.
    pub fn praise(&self, played: &[Action]) -> Option<Verdict> {
        let follows = self.steps().take(played.len()).eq(played.iter().copied());
        follows.then(|| self.coach.praise(played, &self.choice)).flatten()
    }

    /// Nobody can tell what would have come of an offer, so a move is measured against the advice after it.
    fn without_haggling(&self, judge: &dyn Fn(&Coach, &Choice) -> Option<Verdict>) -> Option<Verdict> {
        let Coach { knowledge, bot, .. } = &self.coach;
        if knowledge.state.offers.is_empty() && !matches!(self.choice.action, Action::Offer { .. }) {
            return judge(&self.coach, &self.choice);
        }
        let mut coach = Coach::new(knowledge.clone()).ok()?;
        coach.knowledge.state.offers.clear();
        coach.bot.skill = Skill { offers: 0, ..bot.skill };
        judge(&coach, &coach.choose()?)
    }
}

impl Choice {
    /// Its goals, or else its one action.
    pub(super) fn line(&self) -> Vec<Action> {
        if self.goals.is_empty() { vec![self.action] } else { self.goals.clone() }
    }
}
