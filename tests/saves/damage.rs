//! However a save is damaged, it is refused or it plays: there is no panic and no dead end.

use std::cell::Cell;

use hexshore::{Game, Refusal};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use serde_json::{Value, json};

use crate::common::{SCENARIOS, player::RandomPlayer, setting};
use crate::{json_of, play_one, played, seeded_game};

/// Runs `damage` on saves of every scenario, and returns the share that still opened.
fn share_that_opens<S: Strategy>(harm: S, damage: impl Fn(&Value, S::Value) -> String) -> f64 {
    let cases = setting("HEXSHORE_DAMAGED_SAVES", 600);
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let saves = saves();
    let opened = Cell::new(0);
    let survives = |(save, harm): (Index, S::Value)| {
        match Game::load(&damage(save.get(&saves), harm)) {
            Ok(game) => {
                opened.set(opened.get() + 1);
                plays_on(game);
            }
            Err(Refusal::SaveDamaged { .. } | Refusal::NotASave | Refusal::SaveTooNew { .. }) => {}
            Err(other) => panic!("{other:?} does not name the cause"),
        }
        Ok(())
    };
    runner.run(&(any::<Index>(), harm), survives).unwrap();
    f64::from(opened.get()) / f64::from(cases)
}

/// Saves with a short history, and saves from late in a game whose history has been cut away.
fn saves() -> Vec<Value> {
    let mut saves = vec![];
    for (seed, scenario) in (0..).zip(SCENARIOS) {
        saves.push(json_of(&played(seeded_game(scenario, seed), 25)));
        for steps in [3, 230, 231, 232] {
            let mut save = json_of(&played(seeded_game(scenario, seed), steps));
            save["history"] = json!([]);
            save["start"]["snapshot"] = save["snapshot"].clone();
            saves.push(save);
        }
    }
    saves
}

fn plays_on(mut game: Game) {
    // The past may be damaged where the present is whole. It may be refused, but must not panic.
    let _ = (game.statistics(), game.view_at(None, game.step() / 2), game.history(None, 0));
    game.setup().seats().for_each(|seat| _ = game.clone().undo(seat));
    let mut player = RandomPlayer::new(0);
    for _ in 0..25 {
        game.setup().seats().for_each(|seat| _ = game.view(Some(seat)));
        play_one(&mut game, &mut player);
    }
    Game::load(&game.save()).expect("a game that was played can be saved");
}

fn pointers(value: &Value, pointer: String, all: &mut Vec<String>) {
    match value {
        Value::Object(keys) => {
            keys.iter().for_each(|(key, value)| {
                pointers(value, format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1")), all)
            });
        }
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(n, item)| pointers(item, format!("{pointer}/{n}"), all))
        }
        _ => {}
    }
    all.push(pointer);
}

/// Gives one value of the tree another: mostly one of its own type, so that more than the form is tried.
fn spoil(tree: &mut Value, (target, source, number): (Index, Index, u32)) {
    let mut all = vec![];
    pointers(tree, String::new(), &mut all);
    let target = target.get(&all).clone();
    let old = tree.pointer(&target).unwrap().clone();
    let values: Vec<&Value> = all.iter().filter_map(|pointer| tree.pointer(pointer)).collect();
    let alike: Vec<_> = values
        .iter()
        .filter(|value| std::mem::discriminant(**value) == std::mem::discriminant(&old))
        .collect();
    let new = match old {
        _ if number % 7 == 3 => (*source.get(&values)).clone(),
        Value::Number(_) | Value::Null => json!(number),
        Value::Bool(flag) => json!(!flag),
        _ => (**source.get(&alike)).clone(),
    };
    *tree.pointer_mut(&target).unwrap() = new;
}

fn impossible_values() -> impl Strategy<Value = Vec<(Index, Index, u32)>> {
    let number = prop_oneof![4 => 0..6u32, 1 => prop::sample::select(vec![19, 20, 127, 128, 255, 256, 65535, u32::MAX])];
    prop::collection::vec((any::<Index>(), any::<Index>(), number), 1..3)
}

#[test]
fn damaged_bytes_are_refused_or_play() {
    let share = share_that_opens(prop::collection::vec(any::<(Index, u8, u8)>(), 1..3), |save, edits| {
        let mut bytes = save.to_string().into_bytes();
        for (at, byte, how) in edits {
            let at = at.index(bytes.len());
            match how % 8 {
                0 => bytes.truncate(at + 1),
                1 => bytes.insert(at, byte),
                2..=5 => bytes[at] ^= 1 << (byte % 3),
                _ => bytes[at] = byte,
            }
        }
        String::from_utf8_lossy(&bytes).into_owned()
    });
    assert!(share < 0.5, "{share}");
}

#[test]
fn impossible_values_anywhere_are_refused_or_play() {
    let share = share_that_opens(impossible_values(), |save, edits| {
        let mut save = save.clone();
        edits.into_iter().for_each(|edit| spoil(&mut save, edit));
        save.to_string()
    });
    assert!((0.05..0.95).contains(&share), "{share}");
}

/// With the history made to agree, nothing but the snapshot's own checks stands in the way.
#[test]
fn an_impossible_position_is_refused_or_plays() {
    let share = share_that_opens(impossible_values(), |save, edits| {
        let mut save = save.clone();
        edits.into_iter().for_each(|edit| spoil(&mut save["snapshot"], edit));
        save["start"]["snapshot"] = save["snapshot"].clone();
        save["history"] = json!([]);
        save.to_string()
    });
    assert!((0.05..0.95).contains(&share), "{share}");
}
