use std::fmt::Write;

use serde_json::{Value, json};

use super::reference;
use crate::game::{Action, Chance, Edition, Layout, Refusal, Rules};
use crate::record::{Game, read};
use crate::scenario::ScenarioId;

fn dealt(scenario: impl serde::Serialize, seed: u32) -> Game {
    let players = json!([{ "name": "Ann", "target": 8 }, { "bot": "hard" }, {}]);
    Game::create(&read(&json!({ "scenario": scenario, "players": players, "seed": seed })).unwrap()).unwrap()
}

fn play_on(game: &mut Game, steps: usize) {
    for _ in 0..steps {
        let seat = game.position().waiting_for()[0];
        let action = game.actions(seat).into_iter().find(|&action| action != Action::Redeal).unwrap();
        game.apply(seat, action, &Chance::default()).unwrap();
    }
}

fn tree(game: &Game) -> Value {
    serde_json::from_str(&game.opening().unwrap()).unwrap()
}

#[test]
fn an_opening_gives_the_game_as_it_was_dealt_with_chance_of_its_own() {
    for id in ScenarioId::ALL {
        let start = dealt(id, 7);
        let mut game = start.clone();
        play_on(&mut game, 30);
        let opening = game.opening().unwrap();
        assert!(!opening.contains("generator"));
        let [copy, other] = [(); 2].map(|()| Game::from_opening(&opening).unwrap());
        assert_eq!((copy.view(None), copy.history(None, 0)), (start.view(None), start.history(None, 0)));
        assert!(copy.generator != start.generator && copy.generator != other.generator);
    }
}

#[test]
fn an_opening_is_of_the_last_deal() {
    let mut game = dealt("new-world", 7);
    let first = *game.state();
    for seat in [game.setup().seats(), game.setup().seats()].into_iter().flatten() {
        game.apply(seat, Action::Redeal, &Chance::default()).unwrap();
    }
    let last = *game.state();
    play_on(&mut game, 5);
    let copy = Game::from_opening(&game.opening().unwrap()).unwrap();
    assert_ne!(first.map, last.map);
    assert_eq!((copy.step(), *copy.state(), copy.history(None, 0)), (0, last, vec![]));
}

#[test]
fn an_opening_takes_nothing_from_the_built_in_board_that_it_names() {
    let mut opening = tree(&dealt("wonders", 7));
    opening["rules"]["builtIn"] = json!("base");
    assert_eq!(Game::from_opening(&opening.to_string()).unwrap().state(), dealt("wonders", 7).state());
    opening.as_object_mut().unwrap().remove("scenario");
    assert!(matches!(Game::from_opening(&opening.to_string()), Err(Refusal::SaveDamaged { .. })));
}

#[test]
fn a_released_opening_is_filled_in_from_the_deal_of_seed_0() {
    let (game, known) = (dealt("new-world", 7), tree(&dealt("new-world", 0)));
    let mut opening = tree(&game);
    opening.as_object_mut().unwrap().remove("scenario");
    opening["snapshot"].as_object_mut().unwrap().retain(|key, value| known["snapshot"][key] != *value);
    assert!(opening["snapshot"]["map"].is_array() && opening["snapshot"]["deck"].is_null());
    assert_eq!(Game::from_released_opening(&opening.to_string()).unwrap().view(None), game.view(None));

    let custom = dealt(json!({ "toml": ScenarioId::Wonders.toml(3).unwrap() }), 7);
    assert_eq!(
        Game::from_released_opening(&custom.opening().unwrap()).unwrap().view(None),
        custom.view(None)
    );
}

#[test]
fn a_bad_opening_is_refused_as_a_save_is() {
    let with = |pointer: &str, value: Value| {
        let mut opening = tree(&dealt("base", 7));
        *opening.pointer_mut(pointer).unwrap() = value;
        opening.to_string()
    };
    let whole = with("/format", json!(1));
    let bloated = with("/events", json!(vec![json!({ "type": "redealt" }); 2_000]));
    for open in [Game::from_opening, Game::from_released_opening] {
        assert_eq!(open(&with("/format", json!(2))).err(), Some(Refusal::SaveTooNew { format: 2 }));
        assert!(open(&bloated).unwrap_err().to_string().contains("larger than any game's"));
        for text in [
            "",
            "null",
            "[]",
            "{}",
            &whole[..whole.len() / 2],
            &with("/format", Value::Null),
            &with("/rules/players", json!(9)),
            &with("/players", json!([])),
            &with("/snapshot", json!([])),
            &with("/snapshot/first", json!(5)),
            &with("/events", json!([{ "type": "redeal-asked", "seat": 5 }])),
        ] {
            assert!(matches!(open(text), Err(Refusal::SaveDamaged { .. })), "{text:.80}");
        }
    }
}

/// Links that version 0.1 made open the right board only while these deals stay as they are.
#[test]
fn the_deals_that_released_openings_are_measured_from_never_change() {
    let mut found = String::new();
    for (id, players) in ScenarioId::ALL.into_iter().flat_map(|id| (2..=6).map(move |players| (id, players)))
    {
        write!(found, "{} {players}", json!(id).as_str().unwrap()).unwrap();
        for edition in [Edition::Korean, Edition::English] {
            for layout in [Layout::Printed, Layout::Variable] {
                let rules = Rules { built_in: Some(id), layout, ..Rules::new(players, edition, 10) };
                let hash = reference(&rules).unwrap().map_or(0, |game| {
                    let text = json!([game.setup.scenario, *game.snapshot]).to_string();
                    text.bytes().fold(0, |hash: u32, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
                });
                write!(found, " {hash:08x}").unwrap();
            }
        }
        found.push('\n');
    }
    let pinned = include_str!("released-deals.txt");
    assert_eq!(found, pinned, "keep the old deal for `reference`: the pinned ones are never edited");
}
