//! A save's size is bounded both ways: nothing bloated is built, and what is written loads.

use hexshore::internals::record::{MAX_SAVE_BYTES, ScenarioSource};
use hexshore::internals::scenario::{MAX_SCENARIO_BYTES, ScenarioId};
use hexshore::{Game, Options, Refusal};
use serde_json::{Value, json};

use crate::{json_of, played, seeded_game};

fn fault(save: &Value) -> String {
    match Game::load(&save.to_string()) {
        Err(Refusal::SaveDamaged { detail }) => detail,
        other => panic!("{:?}", other.err()),
    }
}

#[test]
fn a_bloated_part_is_refused_before_it_is_built() {
    let whole = json_of(&played(seeded_game("base", 1), 3));
    for (part, count) in [
        ("/snapshot", 30_000),
        ("/start/snapshot", 30_000),
        ("/history/1/changes", 30_000),
        ("/history/1/action", 30_000),
        ("/history/1/events/0", 30_000),
        ("/players/0", 30_000),
        ("/generator", 30_000),
        ("/scenario", 1_600_000),
    ] {
        let mut save = whole.clone();
        save.pointer_mut(part).unwrap()["junk"] = json!(vec![0; count]);
        assert!(fault(&save).contains("larger than any game's"), "{part}");
    }
}

#[test]
fn a_history_cannot_bloat_the_snapshot_step_by_step() {
    let mut save = json_of(&played(seeded_game("base", 1), 3));
    save["history"][0]["changes"]["/lastRoll"] = json!(vec![0; 15_000]);
    save["history"][1]["changes"]["/lastRoll/0"] = json!(vec![0; 15_000]);
    assert_eq!(fault(&save), "step 2 does not follow from the one before");
}

#[test]
fn a_game_on_the_largest_scenario_file_loads() {
    let base = ScenarioId::Base.toml(4).unwrap();
    let toml = format!("description = '{}'\n{base}", "\t".repeat(MAX_SCENARIO_BYTES - base.len() - 20));
    let save = Game::create(&Options::new(ScenarioSource::File { toml }, 4)).unwrap().save();
    assert_eq!(Game::load(&save).unwrap().save(), save);
}

#[test]
fn a_game_that_outgrows_the_limit_is_saved_without_its_earliest_steps() {
    let game = played(seeded_game("base", 1), 30);
    // Steps that change nothing fill the save, as offers made and withdrawn for days would.
    let events = vec![json_of(&game)["history"][0]["events"][0].clone(); 20];
    let idle = json!({ "action": { "type": "end-turn" }, "changes": {}, "events": events, "seat": 0 });
    let (short, idle) = (game.save(), format!(",\n{idle}"));
    let filling = idle.repeat((MAX_SAVE_BYTES - short.len()) / idle.len());
    let full = short.replace("\n]}", &format!("{filling}\n]}}"));
    let game = Game::load(&full).unwrap();
    assert!(game.save() == full, "a save that fits keeps every step");

    let game = played(game, 40);
    let loaded = Game::load(&game.save()).unwrap();
    assert!((game.step() - 100..game.step()).contains(&loaded.step()));
    let (game, loaded) = (played(game, 20), played(loaded, 20));
    assert_eq!(json!(loaded.view(None).players), json!(game.view(None).players));
    assert_eq!(json!(loaded.view(None).pieces), json!(game.view(None).pieces));
}
