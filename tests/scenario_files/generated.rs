//! Any mix of mechanics on a random map is refused with a reason, or plays to an end.

use std::collections::BTreeSet;

use hexshore::internals::bot::{SuggestOptions, suggest};
use hexshore::internals::generator::Generator;
use hexshore::internals::scenario::{Problem, check};
use hexshore::internals::seat::Level;
use hexshore::{Chance, Game, KnightsRefusal, Refusal};
use serde_json::json;

use crate::common::invariants::Referee;
use crate::common::simulation::{play_checking_a_share, play_checking_everything};
use crate::common::{EDITIONS, given::given, setting};
use crate::writer::{MECHANICS, Writer};

/// How many of [`MECHANICS`] combine with anything.
const FREE: usize = 4;

fn play_with_bots(mut game: Game) {
    let mut referee = Referee::new(game.position());
    while let Some(&seat) = game.position().waiting_for().first() {
        let level = Some([Level::Easy, Level::Normal][seat.index() % 2]);
        let options = SuggestOptions { level, seed: Some(game.step().into()), ..SuggestOptions::default() };
        let action = suggest(&game.view(Some(seat)).internal, options).unwrap().action;
        game.apply(seat, action, &Chance::default()).unwrap();
        referee.check(game.position(), action);
        assert!(game.step() < 50_000, "the game does not end");
    }
    assert_eq!(Game::load(&game.save()).unwrap().state(), game.state());
}

/// Each mix is a set of bits over [`MECHANICS`].
fn try_mixes(mixes: impl Iterator<Item = usize>) {
    let (mut tried, mut accepted, mut pairs) = (0, 0, BTreeSet::new());
    for (seed, mix) in (0u32..).zip(mixes) {
        let chosen: Vec<usize> = (0..MECHANICS.len()).filter(|bit| mix >> bit & 1 == 1).collect();
        let names: Vec<&str> = chosen.iter().map(|&bit| MECHANICS[bit]).collect();
        let toml = Writer { mechanics: &names, generator: Generator::seeded(seed.into()) }.file();
        let problems = check(&toml);
        tried += 1;
        let is_placed = |problem: &Problem| problem.line.is_some() || problem.code == "no-deal";
        assert!(problems.iter().all(is_placed), "{problems:?}");
        assert_eq!(
            problems.iter().any(|problem| problem.code == "two-endings"),
            (mix >> FREE).count_ones() > 1
        );
        if problems.is_empty() {
            let options = given("base").option("scenario", json!({ "toml": toml })).seed(seed);
            let game = options
                .players(3 + seed as usize / 2 % 2)
                .edition(EDITIONS[seed as usize % 2])
                .try_create()
                .unwrap();
            play_checking_everything(&game, seed.into(), &mut Default::default(), |_| {});
            play_with_bots(game);
            accepted += 1;
            pairs.extend(chosen.iter().flat_map(|&first| chosen.iter().map(move |&second| (first, second))));
        }
    }
    println!("{accepted} of {tried} were accepted");
    assert!(2 * accepted >= tried, "only {accepted} of {tried} were accepted");
    for (first, second) in (0..FREE).flat_map(|first| (0..MECHANICS.len()).map(move |second| (first, second)))
    {
        assert!(pairs.contains(&(first, second)), "{} never met {}", MECHANICS[first], MECHANICS[second]);
    }
}

#[test]
fn each_ending_with_all_the_free_mechanics_is_refused_or_plays() {
    let all_free = (1 << FREE) - 1;
    try_mixes(
        [0b001, 0b010, 0b100, 0b001, 0b010, 0b100, 0, 0b011]
            .into_iter()
            .map(|ending| ending << FREE | all_free),
    );
}

fn try_cities_and_knights(maps: u32) {
    let mut played = 0;
    for seed in 0..maps {
        let mechanics = [&["island-bonus", "placed-harbors"][..], &["island-bonus"], &[]][seed as usize % 3];
        let toml = Writer { mechanics, generator: Generator::seeded(seed.into()) }.file();
        let options = given(&toml).with_knights().seed(seed).players(3 + seed as usize % 2);
        match options.try_create() {
            Ok(game) => {
                play_checking_a_share(&game, seed.into(), 20, &mut Default::default(), |_| {});
                played += 1;
            }
            Err(Refusal::Knights(KnightsRefusal::UnsuitableMap { .. })) => {}
            Err(refusal) => assert_ne!(check(&toml), [], "{refusal}"),
        }
    }
    assert!(2 * played >= maps, "only {played} of {maps} were played");
}

#[test]
fn cities_and_knights_is_refused_or_plays_on_a_map_of_ones_own() {
    try_cities_and_knights(3);
}

#[test]
#[ignore = "plays a game on each of 60 maps"]
fn full_cities_and_knights_is_refused_or_plays_on_many_maps() {
    try_cities_and_knights(setting("HEXSHORE_MAPS", 60));
}

/// Every mix once, and then the permitted ones again and again.
#[test]
#[ignore = "plays two games on each of some hundreds of maps"]
fn full_every_mix_of_mechanics_is_refused_or_plays() {
    let all = || 0..1usize << MECHANICS.len();
    let permitted = all().filter(|mix| (mix >> FREE).count_ones() <= 1);
    try_mixes(all().chain(permitted.cycle()).take(setting("HEXSHORE_MAPS", 256) as usize));
}
