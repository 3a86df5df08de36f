//! Released games for three and four stay the same: every list of actions, and every event.

use hexshore::internals::game::{Draws, Play, Position};
use hexshore::internals::generator::Generator;
use serde_json::{Value, json};

use crate::common::{EDITIONS, SCENARIOS, given::given};

const STEPS: usize = 1500;

fn fingerprint(scenario: &str, players: usize, edition: &str, layout: &str) -> u32 {
    let options = given(scenario).players(players).edition(edition).option("layout", layout);
    let game = options.try_create().unwrap();
    let (setup, mut generator, mut events) = (game.setup(), Generator::seeded(players as u64), vec![]);
    let mut state = setup.begin(&mut generator, Some(&mut events)).unwrap();
    let mut choices = vec![];
    for step in 0..STEPS {
        let (position, mut actions) = (Position::new(setup, &state), vec![]);
        let Some(seat) = position.next_to_act() else { break };
        position.actions(seat, &mut actions);
        choices.push(actions.len());
        let mut play = Play::with(setup, &mut state, Draws::random(&mut generator), Some(&mut events));
        play.perform(seat, actions[step * 7919 % actions.len()]).unwrap();
    }
    let record = serde_json::to_string(&(choices, events, state.deck)).unwrap();
    record.bytes().fold(0, |hash: u32, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
}

#[test]
fn released_games_are_played_as_they_were_recorded() {
    let recorded: Value = serde_json::from_str(include_str!("recorded.json")).unwrap();
    let mut found = json!({});
    for scenario in SCENARIOS {
        let variable = if scenario == "pirate-islands" { "printed" } else { "variable" };
        for (players, layout) in [(3, "printed"), (3, variable), (4, "printed"), (4, variable)] {
            found[format!("{scenario} {players} {layout}")] =
                json!(EDITIONS.map(|edition| fingerprint(scenario, players, edition, layout)));
        }
    }
    assert_eq!(found, recorded, "found {found}");
}
