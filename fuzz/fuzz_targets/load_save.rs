//! Any text is refused as a save, or opens as a game that plays.

#![no_main]

use hexshore::Game;
use hexshore_fuzz::{on_wasm_stack, play_on, with_repeats};

libfuzzer_sys::fuzz_target!(|text: &str| on_wasm_stack(|| {
    if let Ok(game) = Game::load(&with_repeats(text)) {
        let _ = (game.statistics(), game.view_at(None, game.step() / 2));
        play_on(game);
    }
}));
