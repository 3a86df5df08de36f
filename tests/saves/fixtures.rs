//! Saves of every released format must open for ever. Add to `format-N/`; never change what is there.
//!
//! Beside each save is what seat 0 saw when it was made. A view may grow, but not lose or change that.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use hexshore::Game;
use hexshore::internals::record::SAVE_FORMAT;
use serde_json::{Value, json};

use crate::common::{ANN, BEN, SCENARIOS, given::given, player::RandomPlayer};
use crate::{knights, play_one, played, seeded_game};

const PHASES: [&str; 11] = [
    "setup",
    "roll",
    "main",
    "discard",
    "pick",
    "move-robber",
    "steal",
    "road-building",
    "place-harbor",
    "choose-raided",
    "over",
];

fn folder(format: u32) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/saves/format-{format}"))
}

/// What was stored, as against what the rules make of it, which a rules fix may change.
fn stored_part(game: &Game) -> Value {
    let mut view = json!(game.view(Some(ANN)));
    for (pointer, derived) in [
        ("", &["internal", "places", "shipMoves", "harborSites"][..]),
        ("/scenario", &["highestTarget"]),
        ("/citiesAndKnights", &["knightPlaces", "wallPlaces", "targets", "prospects"]),
    ] {
        if let Some(Value::Object(keys)) = view.pointer_mut(pointer) {
            keys.retain(|key, _| !derived.contains(&key.as_str()));
        }
    }
    view["lastEvents"] = json!(game.history(Some(ANN), game.step().saturating_sub(5)));
    view
}

fn contains(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| contains(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| contains(now, then))
        }
        _ => now == then,
    }
}

#[test]
fn saves_of_every_format_scenario_and_phase_open_whole_and_play_on() {
    for format in 1..=SAVE_FORMAT {
        let mut covered = BTreeSet::new();
        let paths = fs::read_dir(folder(format)).unwrap().map(|entry| entry.unwrap().path());
        for path in paths.filter(|path| path.extension().is_some_and(|extension| extension == "json")) {
            let game = Game::load(&fs::read_to_string(&path).unwrap())
                .unwrap_or_else(|why| panic!("{path:?}: {why}"));
            let then: Value =
                serde_json::from_str(&fs::read_to_string(path.with_extension("view")).unwrap()).unwrap();
            assert!(contains(&stored_part(&game), &then), "{path:?} shows another game");
            assert_eq!(game.view_at(None, 0).unwrap().step, 0);
            game.statistics().unwrap();
            covered.extend(
                [&then["scenario"]["id"], &then["phase"]].map(|name| name.as_str().unwrap().to_owned()),
            );
            played(game, 30);
        }
        assert_eq!(
            covered,
            SCENARIOS.iter().chain(&PHASES).chain(&knights::PHASES).map(|&name| name.to_owned()).collect()
        );
    }
}

/// The shortest of some random games that is in `phase`.
fn earliest_in(phase: &str) -> Game {
    if phase == "choose-raided" {
        // Two players on one hex of the fleet's path are too rare to wait for.
        let mut game = given("pirate-islands").players(3).settlements(BEN, "b5:S").pirate("a5").to_roll(ANN);
        return game.play(ANN, "roll -> 1 1").game.clone();
    }
    let reach = |(scenario, seed): (&str, u32)| {
        let mut game = given(scenario).seed(seed).option("target", 4).try_create().unwrap();
        let mut player = RandomPlayer::new(seed.into());
        while game.step() < 150 {
            play_one(&mut game, &mut player)?;
            if json!(game.position().phase()) == phase {
                return Some(game);
            }
        }
        None
    };
    let games = SCENARIOS.into_iter().flat_map(|scenario| (0..4).map(move |seed| (scenario, seed)));
    games.filter_map(reach).min_by_key(Game::step).unwrap()
}

#[test]
#[ignore = "writes the fixtures that the present format lacks"]
fn write_fixtures() {
    let folder = folder(SAVE_FORMAT);
    fs::create_dir_all(&folder).unwrap();
    let scenarios =
        (0..).zip(SCENARIOS).map(|(seed, name)| (name.to_owned(), played(seeded_game(name, seed), 260)));
    let phases = PHASES.map(|phase| (format!("phase-{phase}"), earliest_in(phase)));
    let with_knights = played(given("new-shores").with_knights().try_create().unwrap(), 400);
    let names = knights::PHASES.iter().chain(&["new-shores"]).map(|name| format!("knights-{name}"));
    let knights = names.zip(knights::in_each_phase().into_iter().chain([with_knights]));
    for (name, game) in scenarios.chain(phases).chain(knights) {
        let path = folder.join(format!("{name}.json"));
        if !path.exists() {
            fs::write(&path, game.save()).unwrap();
            fs::write(path.with_extension("view"), format!("{}\n", stored_part(&game))).unwrap();
        }
    }
}
