//! However a save is damaged, it is refused or it plays: there is no panic and no dead end.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use hexshore::{Game, Refusal};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use serde_json::{Value, json};

use crate::common::test_game::list;
use crate::common::{ANN, RESOURCES, SCENARIOS, given::given, player::RandomPlayer, setting};
use crate::{json_of, knights, play_one, played, seeded_game, without_past};

/// What must become of a damaged save, judged from its JSON without the engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    MustOpen,
    MustBeRefused,
    /// It may be refused. If it opens, it must show what the file says and play on.
    Either,
}

fn verdict(whole: &Value, damaged: Option<&Value>) -> Verdict {
    let Some(damaged) = damaged else { return Verdict::MustBeRefused };
    let same = |key: &str| whole[key] == damaged[key];
    let has_lost_its_past = !same("snapshot") && same("start") && same("history");
    if whole == damaged {
        Verdict::MustOpen
    } else if !same("game") || !same("format") || has_lost_its_past || is_impossible(&damaged["snapshot"]) {
        Verdict::MustBeRefused
    } else {
        Verdict::Either
    }
}

/// Whether it has a seat that is not in play, more of a resource than the box, or two pieces on one place.
fn is_impossible(snapshot: &Value) -> bool {
    let Some(players) = snapshot["players"].as_array() else { return true };
    let is_seat = |seat: &Value| seat.as_u64().is_some_and(|seat| seat < players.len() as u64);
    let held = |resource| players.iter().filter_map(|player| player["hand"][resource].as_u64()).sum::<u64>();
    let lists = players.iter().flat_map(|player| PIECES.map(|kind| player[kind].as_array()));
    let places: Vec<_> = lists.flatten().flatten().map(Value::to_string).collect();
    !is_seat(&snapshot["first"])
        || !is_seat(&snapshot["turn"]["active"])
        || RESOURCES.into_iter().any(|resource| held(resource) > 19)
        || BTreeSet::from_iter(&places).len() < places.len()
}

/// Runs `damage` on saves of every scenario and holds each to its verdict. Each of `expected` must come up often.
fn check<S: Strategy>(harm: S, expected: &[Verdict], damage: impl Fn(&Value, S::Value) -> String) {
    let cases = setting("HEXSHORE_DAMAGED_SAVES", 600);
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let (saves, met) = (saves(), RefCell::new(BTreeMap::new()));
    let survives = |(save, harm): (Index, S::Value)| {
        let text = damage(save.get(&saves), harm);
        let damaged: Option<Value> = serde_json::from_str(&text).ok();
        let verdict = verdict(save.get(&saves), damaged.as_ref());
        *met.borrow_mut().entry(verdict).or_insert(0) += 1;
        match Game::load(&text) {
            Ok(game) => {
                assert_ne!(verdict, Verdict::MustBeRefused);
                shows_what_was_saved(&game, &damaged.unwrap()["snapshot"]);
                plays_on(game);
            }
            Err(Refusal::SaveDamaged { .. } | Refusal::NotASave | Refusal::SaveTooNew { .. }) => {
                assert_ne!(verdict, Verdict::MustOpen);
            }
            Err(other) => panic!("{other:?} does not name the cause"),
        }
        Ok(())
    };
    runner.run(&(any::<Index>(), harm), survives).unwrap();
    let met = met.into_inner();
    assert!(expected.iter().all(|verdict| met.get(verdict) >= Some(&(cases / 40))), "{met:?}");
}

const PIECES: [&str; 4] = ["settlements", "cities", "roads", "ships"];

/// Loading repairs nothing in silence: every piece is there, and no card has left a hand.
fn shows_what_was_saved(game: &Game, snapshot: &Value) {
    for (seat, saved) in game.setup().seats().zip(list(&snapshot["players"])) {
        let view = game.view(Some(seat));
        let pieces = view.pieces.iter().filter(|piece| piece.seat == seat).count();
        assert_eq!(pieces, PIECES.iter().map(|&kind| list(&saved[kind]).len()).sum::<usize>());
        let hand = json!(view.players[seat.index()].hand);
        assert!(RESOURCES.iter().all(|&kind| hand[kind].as_u64() >= saved["hand"][kind].as_u64()));
    }
}

/// Saves with a short history, and saves from late in a game whose history has been cut away.
fn saves() -> Vec<Value> {
    let mut saves = vec![];
    for (seed, scenario) in (0..).zip(SCENARIOS) {
        saves.push(json_of(&played(seeded_game(scenario, seed), 25)));
        for steps in [3, 230, 231, 232] {
            saves.push(without_past(json_of(&played(seeded_game(scenario, seed), steps))));
        }
    }
    saves.extend(knights::released().flat_map(|game| [json_of(&game), without_past(json_of(&game))]));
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
    check(
        prop::collection::vec(any::<(Index, u8, u8)>(), 1..3),
        &[Verdict::MustBeRefused, Verdict::Either],
        |save, edits| {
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
        },
    );
}

#[test]
fn impossible_values_anywhere_are_refused_or_play() {
    check(
        impossible_values(),
        &[Verdict::MustOpen, Verdict::MustBeRefused, Verdict::Either],
        |save, edits| {
            let mut save = save.clone();
            edits.into_iter().for_each(|edit| spoil(&mut save, edit));
            save.to_string()
        },
    );
}

/// With the history made to agree, nothing but the snapshot's own checks stands in the way.
#[test]
fn an_impossible_position_is_refused_or_plays() {
    check(
        impossible_values(),
        &[Verdict::MustOpen, Verdict::MustBeRefused, Verdict::Either],
        |save, edits| {
            let mut save = save.clone();
            edits.into_iter().for_each(|edit| spoil(&mut save["snapshot"], edit));
            without_past(save).to_string()
        },
    );
}

#[test]
fn each_fault_that_would_break_the_engine_is_refused_by_name() {
    let whole = json_of(&given("base").settlements(ANN, "b2:N").roads(ANN, "b2/NE").to_build(ANN));
    for (pointer, value, fault) in [
        ("/players/1/settlements", json!(["b2:N"]), "two pieces share a place"),
        ("/players/1/roads", json!(["b2/NE"]), "two pieces share a place"),
        ("/players/1/roads", json!(["l12/E"]), "not on the map"),
        ("/players/1/ships", json!(["c3/E"]), "too many pieces"),
        ("/players/1/cities", json!(["a2:N", "b2:S", "c4:N", "c4:S", "d2:S"]), "too many pieces"),
        ("/players/1/hand/ore", json!(20), "the bank is overdrawn"),
        ("/players/1/seen/ore", json!(1), "lacks cards"),
        ("/players/1/cards/knight", json!(1), "too many development cards"),
        ("/players/1/knights", json!(1), "too many development cards"),
        ("/players/1/cloth", json!(1), "has no cloth"),
        ("/pirate", json!("frame"), "has no pirate"),
        ("/turn/active", json!(4), "no such seat"),
        ("/lastRoll", json!([1, 7]), "a die is impossible"),
        ("/stage", json!({ "type": "setup", "placed": 8 }), "the stage of the game"),
        ("/pending", json!([{ "type": "discard", "owed": [1, 0, 0, 0] }]), "a pending decision"),
        ("/pending", json!([{ "type": "resolve-roll", "total": 13 }]), "a pending decision"),
        ("/pending", json!(vec![json!({ "type": "move-robber" }); 9]), "too many decisions"),
    ] {
        let mut save = whole.clone();
        *save["snapshot"].pointer_mut(pointer).unwrap() = value;
        match Game::load(&without_past(save).to_string()) {
            Err(Refusal::SaveDamaged { detail }) => assert!(detail.contains(fault), "{pointer}: {detail}"),
            other => panic!("{pointer} gives {:?}", other.err()),
        }
    }
}
