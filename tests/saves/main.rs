//! Saves, undo and replay: a game is never lost, and a bad file does no harm.

#[path = "../common/mod.rs"]
mod common;

mod damage;
mod fixtures;
mod forms;
mod knights;
mod older_rules;
mod round_trip;
mod same_game;
mod size;
mod statistics;
mod undo;

use common::player::RandomPlayer;
use hexshore::{Action, Chance, Game, Seat};
use serde_json::{Value, json};

/// A game whose player count, edition and dice vary with the seed.
fn seeded_game(scenario: &str, seed: u32) -> Game {
    let options = common::given::given(scenario).seed(seed).players(3 + seed as usize % 2);
    let dice = if seed.is_multiple_of(3) { "deck" } else { "random" };
    options.edition(common::EDITIONS[seed as usize / 2 % 2]).option("dice", dice).try_create().unwrap()
}

/// Makes one random move, unless the game is over.
fn play_one(game: &mut Game, player: &mut RandomPlayer) -> Option<(Seat, Action)> {
    let (seat, action) = game.state().outcome().is_none().then(|| player.choose(game.position()))?;
    game.apply(seat, action, &Chance::default()).unwrap();
    Some((seat, action))
}

fn played(mut game: Game, steps: usize) -> Game {
    let mut player = RandomPlayer::new(1);
    std::iter::from_fn(|| play_one(&mut game, &mut player)).take(steps).for_each(drop);
    game
}

fn json_of(game: &Game) -> Value {
    serde_json::from_str(&game.save()).unwrap()
}

/// The save with its history cut away, so that its snapshot answers to nothing else.
fn without_past(mut save: Value) -> Value {
    save["start"]["snapshot"] = save["snapshot"].clone();
    save["history"] = json!([]);
    save
}

/// All that any seat or an onlooker can learn of the game now.
fn all_that_shows(game: &Game) -> Value {
    let viewers = game.setup().seats().map(Some).chain([None]);
    viewers.map(|seat| json!([game.view(seat), seat.map(|seat| game.actions(seat))])).collect()
}
