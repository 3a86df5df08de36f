//! A player who tries to learn the bots' hands by asking.
//!
//! It knows the bots' code and their development cards, and may ask without end. It lists the deals that
//! counting allows, and keeps those in which every bot would have answered as it did.

use std::collections::HashMap;

use hexshore::internals::board::{Hand, Resource};
use hexshore::internals::bot::coaching::{Quote, Terms, quote};
use hexshore::internals::bot::{SuggestOptions, suggest};
use hexshore::internals::game::{Phase, Play, State};
use hexshore::internals::generator::Generator;
use hexshore::internals::record::ScenarioSource;
use hexshore::internals::scenario::ScenarioId;
use hexshore::internals::seat::{Knowledge, Level};
use hexshore::internals::tally::Kind;
use hexshore::{Action, Chance, Game, Options, Seat};

const ASKER: Seat = Seat(0);
const BOTS: [Seat; 3] = [Seat(1), Seat(2), Seat(3)];
/// How many deals stand for all that counting allows.
const DEALS: usize = 400;

/// The hands of `BOTS`.
type Deal = [Hand; 3];

/// How many hands the player's best guess got exactly right, and in how many positions all were certain.
#[derive(Clone, Copy, Debug, Default)]
pub struct Guesses {
    pub hands: usize,
    pub all_certain: usize,
}

#[derive(Debug, Default)]
pub struct Findings {
    pub positions: usize,
    pub by_counting: Guesses,
    pub by_asking: Guesses,
    /// Of the five questions "who will give me one of these?" in each position, those that got terms.
    pub answered: usize,
    /// Those terms that the player could pay, and those of them that the bot would take by its true hand too.
    pub payable: usize,
    pub sound: usize,
}

fn normal() -> SuggestOptions {
    SuggestOptions { level: Some(Level::Normal), ..SuggestOptions::default() }
}

/// Every lot of one kind, wanted and offered, and then the rest of the asker's hand for each.
fn questions(hand: Hand) -> Vec<Terms> {
    let lots = || (1..=3).flat_map(|count| Resource::ALL.iter().map(move |&kind| Hand::of(kind, count)));
    let rest = |get: Hand| get.kinds().fold(hand, |rest, kind| rest - Hand::of(kind, hand.get(kind)));
    let offers = lots().map(|get| Terms { give: rest(get), get }).filter(|terms| !terms.give.is_empty());
    (lots().map(|get| Terms { give: Hand::EMPTY, get }))
        .chain(lots().map(|give| Terms { give, get: Hand::EMPTY }))
        .chain(offers)
        .collect()
}

/// A question with both sides filled in is made as a real offer.
fn answer(known: &Knowledge, mut state: State, bot: Seat, question @ Terms { give, get }: Terms) -> Quote {
    if !give.is_empty() && !get.is_empty() {
        let offer = Action::Offer { give, get, to: None, reply_to: None };
        Play::new(known.setup(), &mut state, &mut Generator::seeded(0)).perform(ASKER, offer).unwrap();
    }
    quote(&Knowledge::new(known.setup().clone(), &state, Some(bot), vec![]), question, normal()).unwrap()
}

fn answers(known: &Knowledge, state: &State, bot: Seat) -> Vec<Quote> {
    questions(state.player(ASKER).hand)
        .into_iter()
        .map(|question| answer(known, *state, bot, question))
        .collect()
}

impl Guesses {
    fn add(&mut self, deals: &[Deal], truth: Deal) {
        for (bot, hand) in truth.iter().enumerate() {
            let likelihood = |guess: &&Deal| deals.iter().filter(|deal| deal[bot] == guess[bot]).count();
            self.hands +=
                usize::from(deals.iter().max_by_key(likelihood).is_some_and(|best| best[bot] == *hand));
        }
        self.all_certain += usize::from(!deals.is_empty() && deals.iter().all(|&deal| deal == truth));
    }
}

impl Findings {
    fn study(&mut self, game: &Game) {
        let (known, truth, generator) =
            (game.view(Some(ASKER)).internal, *game.state(), &mut Generator::seeded(0));
        let deal_of = |state: State| BOTS.map(|bot| state.player(bot).hand);
        let mut deals: Vec<Deal> = (0..DEALS).map(|_| deal_of(known.sample(generator))).collect();
        self.positions += 1;
        self.by_counting.add(&deals, deal_of(truth));

        let heard = BOTS.map(|bot| answers(&known, &truth, bot));
        for (index, bot) in BOTS.into_iter().enumerate() {
            let mut fits = HashMap::new();
            deals.retain(|deal| {
                let mut state = truth;
                BOTS.iter().zip(deal).for_each(|(bot, &hand)| state.players[bot.index()].hand = hand);
                *fits.entry(deal[index]).or_insert_with(|| answers(&known, &state, bot) == heard[index])
            });
        }
        self.by_asking.add(&deals, deal_of(truth));
        let got_terms = |&question: &usize| heard.iter().any(|answers| !answers[question].terms.is_empty());
        self.answered += (0..Resource::ALL.len()).filter(got_terms).count();
        for (bot, answers) in BOTS.into_iter().zip(&heard) {
            let mut candid = truth;
            candid.players[bot.index()].seen = truth.player(bot).hand;
            let named = answers[..Resource::ALL.len()].iter().flat_map(|answer| &answer.terms);
            for &terms in named.filter(|terms| truth.player(ASKER).hand.covers(terms.give)) {
                self.payable += 1;
                self.sound += usize::from(matches!(
                    answer(&known, candid, bot, terms).reply,
                    Some(Action::Accept { .. })
                ));
            }
        }
    }

    /// Studies each turn of the asker's, after its roll, in base games between normal bots.
    pub fn in_games(seeds: std::ops::Range<u64>) -> Self {
        let mut findings = Self::default();
        for seed in seeds {
            let options =
                Options { seed: Some(seed), ..Options::new(ScenarioSource::BuiltIn(ScenarioId::Base), 4) };
            let (mut game, mut studied) = (Game::create(&options).unwrap(), 0);
            while let Some(&seat) = game.position().waiting_for().first() {
                let turn = game.state().turn;
                if turn.active == ASKER && game.position().phase() == Phase::Main && turn.number != studied {
                    studied = turn.number;
                    findings.study(&game);
                }
                let action = suggest(&game.view(Some(seat)).internal, normal()).unwrap().action;
                game.apply(seat, action, &Chance::default()).unwrap();
            }
        }
        findings
    }
}
