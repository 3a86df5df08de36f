//! Games in which one player follows every hint, and what the review then holds against them.
//! Usage: cargo run --release --features cli --example hints [GAMES_PER_SCENARIO] [FIRST_SEED] [GOAL] [--knights]

use std::collections::BTreeMap;
use std::error::Error;

use hexshore::internals::bot::coaching::Advice;
use hexshore::internals::bot::{Bot, ReasonCode};
use hexshore::internals::game::{Expansion, SeatSet};
use hexshore::internals::record::ScenarioSource;
use hexshore::internals::review::decisions;
use hexshore::internals::scenario::ScenarioId;
use hexshore::internals::seat::{Knowledge, Level};
use hexshore::{Chance, Game, Options, Refusal, Seat};
use rayon::prelude::*;

/// A game is reviewed as it stands after this many turns, since a low goal does not shorten every scenario.
const TURNS_PER_POINT: u32 = 6;

const KNIGHTS_SCENARIOS: [ScenarioId; 3] =
    [ScenarioId::Base, ScenarioId::NewShores, ScenarioId::ThroughTheDesert];

/// As on the page, a hint is worked out from a view that has been written out, and the review from a save.
fn findings(
    scenario: ScenarioId,
    seed: u64,
    goal: Option<u8>,
    knights: bool,
) -> Result<Vec<&'static str>, Refusal> {
    let usual = Options::new(ScenarioSource::BuiltIn(scenario), 4);
    let expansions = knights.then(|| vec![Expansion::CitiesAndKnights]);
    let mut game = Game::create(&Options { seed: Some(seed), target: goal, expansions, ..usual })?;
    let (pupil, mut found) = (Seat((seed % 4) as u8), vec!["games"]);
    let last_turn = goal.map_or(u32::MAX, |goal| TURNS_PER_POINT * u32::from(goal));
    while let Some(&seat) = game.position().waiting_for().first()
        && game.state().turn.number <= last_turn
    {
        let knowledge = game.view(Some(seat)).internal;
        let suggestion = if seat == pupil {
            let written = serde_json::json!(knowledge);
            let hint = Advice::new(Knowledge::read(written.as_str().unwrap_or_default())?)?.hint();
            let reason = &hint.suggestion.reason;
            let is_bare =
                matches!(reason.code, ReasonCode::Judgement | ReasonCode::GoodTrade | ReasonCode::BadTrade);
            found.push("hints followed");
            found.extend(
                (is_bare && reason.cost.is_none() && hint.differences.is_empty())
                    .then_some("hints that name no fact"),
            );
            hint.suggestion
        } else {
            Bot::new(Level::Normal).suggest(&knowledge, game.step().into(), &|| false)?
        };
        game.apply(seat, suggestion.action, &Chance::default())?;
    }
    found.extend(game.state().outcome().map(|_| "games played to the end"));
    let mistakes = decisions(&Game::load(&game.save())?, SeatSet::only(pupil), false, &mut |_| {})?;
    mistakes.iter().for_each(|mistake| eprintln!("{scenario:?}, seed {seed}: {mistake:?}"));
    found.extend(mistakes.iter().map(|_| "mistakes"));
    Ok(found)
}

fn main() -> Result<(), Box<dyn Error>> {
    let (flags, numbers): (Vec<_>, Vec<_>) = std::env::args().partition(|argument| argument == "--knights");
    let knights = !flags.is_empty();
    let scenarios = if knights { &KNIGHTS_SCENARIOS[..] } else { &ScenarioId::ALL };
    let argument = |place: usize| numbers.get(place).map(|text| text.parse::<u64>()).transpose();
    let (games, first) = (argument(1)?.unwrap_or(20), argument(2)?.unwrap_or(0));
    let goal = argument(3)?.map(u8::try_from).transpose()?;
    let all: Vec<_> =
        (first..first + games).flat_map(|seed| scenarios.iter().map(move |&id| (id, seed))).collect();
    let found = all
        .into_par_iter()
        .map(|(id, seed)| findings(id, seed, goal, knights))
        .collect::<Result<Vec<_>, _>>()?;
    let mut counts = BTreeMap::from([("mistakes", 0)]);
    found.concat().into_iter().for_each(|kind| *counts.entry(kind).or_default() += 1);
    counts.iter().for_each(|(kind, count)| println!("{kind}: {count}"));
    if counts["mistakes"] > 0 { Err("a followed hint was called a mistake".into()) } else { Ok(()) }
}
