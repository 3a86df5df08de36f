//! Saves of Cities & Knights, at each decision that it adds.

use hexshore::{Chance, Game, Phase};
use serde_json::json;

use crate::common::{given::given, player::RandomPlayer};
use crate::{all_that_shows, json_of, without_past};

pub const PHASES: [&str; 10] = [
    "lose-city",
    "draw-progress",
    "discard-progress",
    "place-metropolis",
    "retreat",
    "desert",
    "place-knight",
    "give",
    "take",
    "take-progress",
];

/// A random game in each of [`PHASES`], whose history is the one step that led there.
pub fn in_each_phase() -> Vec<Game> {
    let mut found = PHASES.map(|_| None);
    for seed in 0.. {
        let scenario = ["new-shores", "base"][seed as usize % 2];
        let mut game = given(scenario).with_knights().seed(seed).try_create().unwrap();
        let mut player = RandomPlayer::new(seed.into());
        while game.position().phase() != Phase::Over {
            let ((seat, action), before) = (player.choose(game.position()), game.clone());
            game.apply(seat, action, &Chance::default()).unwrap();
            let index = PHASES.iter().position(|&phase| json!(game.position().phase()) == phase);
            if let Some(index) = index.filter(|&index| found[index].is_none()) {
                let mut short = Game::load(&without_past(json_of(&before)).to_string()).unwrap();
                short.apply(seat, action, &Chance::default()).unwrap();
                found[index] = Some(short);
            }
        }
        if found.iter().all(Option::is_some) {
            break;
        }
    }
    found.into_iter().flatten().collect()
}

/// The fixtures, one for each of [`PHASES`].
pub fn released() -> impl Iterator<Item = Game> {
    let path = |phase| format!("{}/tests/saves/format-1/knights-{phase}.json", env!("CARGO_MANIFEST_DIR"));
    PHASES.into_iter().map(move |phase| Game::load(&std::fs::read_to_string(path(phase)).unwrap()).unwrap())
}

#[test]
fn at_each_decision_a_loaded_game_shows_the_same_and_takes_each_answer_alike() {
    for game in released() {
        let loaded = Game::load(&game.save()).unwrap();
        assert_eq!(all_that_shows(&loaded), all_that_shows(&game));
        let seat = game.position().next_to_act().unwrap();
        for action in game.actions(seat) {
            let [mut one, mut other] = [game.clone(), loaded.clone()];
            assert_eq!(
                one.apply(seat, action, &Chance::default()),
                other.apply(seat, action, &Chance::default())
            );
            assert_eq!(Game::load(&one.save()).unwrap().state(), other.state());
        }
    }
}
