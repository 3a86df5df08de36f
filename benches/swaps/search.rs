//! A player who tries every even swap on every bot, after each of their rolls.

use hexshore::internals::board::{Hand, Resource};
use hexshore::internals::bot::coaching::{Terms, quote};
use hexshore::internals::bot::{SuggestOptions, suggest, win_chances};
use hexshore::internals::game::{Phase, Play};
use hexshore::internals::generator::Generator;
use hexshore::internals::record::ScenarioSource;
use hexshore::internals::scenario::ScenarioId;
use hexshore::internals::seat::{Knowledge, Level, Memory, PastOffer};
use hexshore::internals::tally::Kind;
use hexshore::{Action, Chance, Game, Options, Seat};

/// The least chance of winning in each band, in percent.
pub const BANDS: [u8; 4] = [0, 20, 40, 60];
/// The turns of the lower bands are many, so only one in so many is studied.
const SAMPLING: u32 = 7;

#[derive(Clone, Copy, Debug, Default)]
pub struct Band {
    pub turns: u32,
    /// Those in which some bot would give one card for one, or two for two.
    pub with_swap: u32,
}

/// Every swap of one card for one, and of two for two, that the hand can pay for.
fn even_swaps(hand: Hand) -> Vec<Terms> {
    let ones = || Resource::ALL.iter().map(|&kind| Hand::one(kind));
    let twos =
        ones().enumerate().flat_map(|(index, first)| ones().skip(index).map(move |second| first + second));
    let lots: Vec<Hand> = ones().chain(twos).collect();
    let all = lots.iter().flat_map(|&give| lots.iter().map(move |&get| Terms { give, get }));
    all.filter(|&Terms { give, get }| {
        hand.covers(give) && give.total() == get.total() && !give.shares_a_kind(get)
    })
    .collect()
}

/// Whether the bot takes the offer, at once or when it is repeated, from a script or from a person on the page.
/// An even counter-offer counts too.
fn agrees(game: &Game, memory: &Memory, bot: Seat, terms: Terms, options: SuggestOptions) -> bool {
    let (mut state, Terms { give, get }) = (*game.state(), terms);
    let (from, to) = (state.turn.active, [bot].into_iter().collect());
    let offer = Action::Offer { give, get, to: Some(to), reply_to: None };
    Play::new(game.setup(), &mut state, &mut Generator::seeded(0)).perform(from, offer).unwrap();
    let is_even = |answer| match answer {
        Action::Offer { give, get, .. } => give.total() >= get.total(),
        other => matches!(other, Action::Accept { .. }),
    };
    [1, 2].into_iter().any(|times| {
        let offers = vec![PastOffer { from, to, give, get }; times];
        let knowledge = Knowledge::new(game.setup().clone(), &state, Some(bot), offers).remembering(memory);
        let answer = quote(&knowledge, terms, options).unwrap();
        answer.reply.is_some_and(is_even)
            || answer.terms.iter().any(|terms| {
                terms.get.total() >= terms.give.total() && game.state().player(from).hand.covers(terms.give)
            })
            || is_even(suggest(&knowledge, options).unwrap().action)
    })
}

pub fn finds_a_swap(game: &Game, options: SuggestOptions) -> bool {
    let (state, mut memory) = (game.state(), Memory::default());
    game.history(None, 0).iter().for_each(|told| memory.note(&told.event));
    let bots = || game.setup().seats().filter(|&seat| seat != state.turn.active);
    even_swaps(state.player(state.turn.active).hand).into_iter().any(|terms| {
        bots()
            .any(|bot| state.player(bot).hand.covers(terms.get) && agrees(game, &memory, bot, terms, options))
    })
}

/// Four bots of the level `playing` play a game on each scenario in turn, and answer as each of `answering` would. A turn's
/// band goes by the higher of the chances that an onlooker and the player see.
pub fn study<const N: usize>(
    playing: Level,
    answering: [SuggestOptions; N],
    seeds: std::ops::Range<u64>,
) -> [[Band; BANDS.len()]; N] {
    let mut found = [[Band::default(); BANDS.len()]; N];
    for (seed, scenario) in seeds.zip(ScenarioId::ALL.into_iter().cycle()) {
        let options = Options { seed: Some(seed), ..Options::new(ScenarioSource::BuiltIn(scenario), 4) };
        let (mut game, mut studied) = (Game::create(&options).unwrap(), 0);
        while let Some(&seat) = game.position().waiting_for().first() {
            let (turn, knowledge) = (game.state().turn.number, game.view(Some(seat)).internal);
            if game.position().phase() == Phase::Main && turn != studied {
                studied = turn;
                let chance = |view: &Knowledge| 100.0 * win_chances(view)[seat.index()];
                let chance = chance(&knowledge).max(chance(&game.view(None).internal));
                let band = BANDS.iter().rposition(|&least| chance >= least.into()).unwrap();
                if band == BANDS.len() - 1 || turn % SAMPLING == 0 {
                    for (bands, options) in found.iter_mut().zip(answering) {
                        bands[band].turns += 1;
                        bands[band].with_swap += u32::from(finds_a_swap(&game, options));
                    }
                }
            }
            let playing =
                SuggestOptions { level: Some(playing), seed: Some(seed), ..SuggestOptions::default() };
            game.apply(seat, suggest(&knowledge, playing).unwrap().action, &Chance::default()).unwrap();
        }
    }
    found
}
