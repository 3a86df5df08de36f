//! Any text is refused as a save, or opens as a game that plays.

#![no_main]

use hexshore::Game;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(game) = Game::load(text) {
        let _ = (game.statistics(), game.view_at(None, game.step() / 2));
        hexshore_fuzz::play_on(game);
    }
});
