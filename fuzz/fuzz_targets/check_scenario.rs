//! Any bytes are refused as a scenario, or make a game that plays. What the editor opens, it writes back.

#![no_main]

use hexshore::internals::editor::Draft;
use hexshore::internals::record::ScenarioSource;
use hexshore::internals::scenario;
use hexshore::{Expansion, Game, KnightsRefusal, Options, Refusal};
use hexshore_fuzz::{on_wasm_stack, play_on, with_repeats};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| on_wasm_stack(|| {
    let Ok(toml) = scenario::decode(bytes) else { return };
    let toml = with_repeats(&toml);
    if let Ok(draft) = Draft::read(&toml) {
        assert_eq!(Draft::read(&draft.write()).expect("a written draft opens").scenario, draft.scenario);
    }
    if scenario::check(&toml).is_empty() {
        let options = |players| Options {
            seed: Some(0),
            ..Options::new(ScenarioSource::File { toml: toml.clone() }, players)
        };
        let game = Game::create(&options(4)).or_else(|_| Game::create(&options(3)));
        let game = game.expect("a file without problems makes a game");
        let expansions = Some(vec![Expansion::CitiesAndKnights]);
        match Game::create(&Options { expansions, ..options(game.setup().seats().len()) }) {
            Err(Refusal::Knights(KnightsRefusal::UnsuitableMap { .. })) => {}
            expanded => play_on(expanded.expect("a map without an obstacle takes the expansion")),
        }
        play_on(game);
    }
}));
