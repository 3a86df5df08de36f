//! One seed and the same actions give the same save, here and in WASM (tests/api/same-game.test.mjs).

use hexshore::Chance;
use serde_json::{Value, json};

use crate::common::{SCENARIOS, given::given};

fn fingerprint(scenario: &str) -> u32 {
    let layout = if scenario == "pirate-islands" { "printed" } else { "variable" };
    let mut game = given(scenario).seed(12).option("layout", layout).try_create().unwrap();
    for step in 0..300 {
        let seat = game.position().waiting_for()[0];
        let actions = game.actions(seat);
        game.apply(seat, actions[step * 7919 % actions.len()], &Chance::default()).unwrap();
    }
    // The fingerprints are of saves without this event, which tells of a game and changes nothing in it.
    let save = game.save();
    // Nor did the files then say that they serve two players.
    let save = save.replace(r#""players":[2,3,4]"#, r#""players":[3,4]"#);
    let parts = save.split_inclusive('}').filter(|part| !part.ends_with(r#""production-blocked"}"#));
    parts.flat_map(str::bytes).fold(0, |hash: u32, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
}

#[test]
fn seeded_games_match_the_fingerprints_that_wasm_also_gives() {
    let found: Value =
        SCENARIOS.into_iter().map(|scenario| (scenario, json!(fingerprint(scenario)))).collect();
    let pinned: Value = serde_json::from_str(include_str!("../api/same-game.json")).unwrap();
    assert_eq!(found, pinned, "if the change is meant, put this in tests/api/same-game.json: {found:#}");
}
