//! Whole games between bots, each of which is shown only what its seat knows.

use std::sync::Arc;

use super::judging::evaluator::Evaluator;
use super::judging::mechanics::is_vote;
use super::knowing::sites::SiteCache;
use super::skill::Bot;
use super::trading::shark::Ploy;
use crate::game::{Action, Draws, Event, Outcome, Play, Position, Refusal, Seat, Setup, State};
use crate::generator::Generator;
use crate::seat::{Knowledge, Memory, PastOffer};

#[derive(Clone, Debug)]
pub enum Contestant {
    Bot(Box<Bot>),
    /// Plays as its bot does, and milks the others with every trick that it knows.
    Shark(Box<Bot>),
    /// Takes any legal action, each as likely as the next.
    Random,
}

impl Contestant {
    /// At a table where nobody opens an offer, nobody counters either.
    pub fn forbid_offers(&mut self) {
        if let Self::Bot(bot) | Self::Shark(bot) = self {
            bot.skill.offers = 0;
        }
    }

    fn bot(&self) -> Option<&Bot> {
        match self {
            Self::Bot(bot) | Self::Shark(bot) => Some(bot),
            Self::Random => None,
        }
    }
}

impl From<crate::seat::Level> for Contestant {
    fn from(level: crate::seat::Level) -> Self {
        Self::Bot(Box::new(Bot::new(level)))
    }
}

#[derive(Clone, Debug)]
pub struct Playout {
    pub outcome: Outcome,
    pub turns: u32,
    pub state: State,
}

/// Plays one game, with a contestant for each seat. `log` gets every event, secrets and all.
pub fn play_game(
    setup: &Arc<Setup>,
    contestants: &[Contestant],
    seed: u64,
    log: Option<&mut Vec<Event>>,
) -> Result<Playout, Refusal> {
    play_watched(setup, contestants, seed, log, &mut |_| {})
}

/// [`play_game`], showing `watch` the state before each action.
pub fn play_watched(
    setup: &Arc<Setup>,
    contestants: &[Contestant],
    seed: u64,
    mut log: Option<&mut Vec<Event>>,
    watch: &mut dyn FnMut(&State),
) -> Result<Playout, Refusal> {
    let mut chance = Generator::seeded(seed);
    // The bots' random numbers are a stream of their own, from which nothing about the dice follows.
    let mut bot_generator = Generator::seeded(!seed);
    let mut state = setup.begin(&mut chance, log.as_deref_mut())?;
    let mut site_cache = SiteCache::new(Position::new(setup, &state));
    let (mut offers, mut memory, mut events) = (vec![], Memory::default(), vec![]);
    // The acceptance that a bot owes to an offer of its own terms.
    let mut promised = None;
    loop {
        if let Some(outcome) = state.outcome() {
            return Ok(Playout { outcome, turns: state.turn.number, state });
        }
        let position = Position::new(setup, &state);
        site_cache.renew(position);
        let knowledge =
            |seat| Knowledge::new(setup.clone(), &state, seat, offers.clone()).remembering(&memory);
        watch(&state);
        let mind = |seat: Seat| {
            let (bot, knowledge) = (contestants.get(seat.index())?.bot()?, knowledge(Some(seat)));
            Some((Evaluator::new(position, &site_cache, &bot.weights, bot.skill, seat), knowledge))
        };
        let ask = |rival, question| {
            let quote =
                mind(rival).and_then(|(evaluator, knowledge)| evaluator.quote(&knowledge, question).ok());
            quote.map_or(vec![], |quote| quote.terms)
        };
        let seat = *position.waiting_for().first().ok_or(Refusal::NothingToDo)?;
        let is_shark = matches!(contestants.get(seat.index()).ok_or(Refusal::BadSeat)?, Contestant::Shark(_));
        let action = promised.take().or_else(|| {
            let Some((evaluator, knowledge)) = mind(seat) else {
                return random_action(position, seat, &mut bot_generator);
            };
            match (is_shark && evaluator.skill.offers > 0).then(|| evaluator.ploy(&knowledge, &ask)).flatten()
            {
                Some(Ploy::Move(action)) => Some(action),
                Some(Ploy::Holding(offer)) => {
                    promised = Some(Action::Accept { offer: state.offers_made.wrapping_add(1) });
                    Some(offer)
                }
                None => {
                    evaluator.choose(&knowledge, &mut bot_generator, &|| false).map(|choice| choice.action)
                }
            }
        });
        let (action, turn) = (action.ok_or(Refusal::NothingToDo)?, state.turn.number);
        position.check(seat, action)?;
        Play::with(setup, &mut state, Draws::random(&mut chance), Some(&mut events)).perform(seat, action)?;
        events.iter().for_each(|event| memory.note(event));
        match log.as_deref_mut() {
            Some(log) => log.append(&mut events),
            None => events.clear(),
        }
        if let (Action::Offer { give, get, .. }, Some(offer)) = (action, state.offers.last()) {
            offers.push(PastOffer { from: seat, to: offer.to, give, get });
        } else if state.turn.number != turn {
            offers.clear();
        }
    }
}

fn random_action(position: Position, seat: Seat, generator: &mut Generator) -> Option<Action> {
    let mut actions = vec![];
    position.actions(seat, &mut actions);
    actions.retain(|&action| !is_vote(position.setup, action));
    generator.choose(&actions)
}
