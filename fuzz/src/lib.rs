//! What the fuzz targets share.

use hexshore::internals::generator::Generator;
use hexshore::{Chance, Game};

/// Whatever the engine lets in must play on, and save again.
pub fn play_on(mut game: Game) {
    let mut generator = Generator::seeded(0);
    for _ in 0..20 {
        let Some(seat) = game.position().next_to_act() else { break };
        let action = generator.choose(&game.actions(seat)).expect("someone can act");
        game.apply(seat, action, &Chance::default()).expect("a listed action is accepted");
    }
    game.view(None);
    Game::load(&game.save()).expect("a game that was played can be saved");
}

/// Runs `work` on a stack as small as WebAssembly's, where an overflow kills the whole engine.
pub fn on_wasm_stack(work: impl FnOnce() + Send) {
    let thread = std::thread::Builder::new().stack_size(1024 * 1024);
    std::thread::scope(|scope| thread.spawn_scoped(scope, work).map(drop)).expect("a thread starts");
}

/// The input with each `«TEXT»N` replaced by N copies of the text, where N is one byte.
/// Changing bytes at random would never nest anything deeply; with this, a few bytes do.
pub fn with_repeats(input: &str) -> String {
    let mut parts = vec![String::new()];
    let mut characters = input.chars();
    while let Some(character) = characters.next() {
        let text = match character {
            '«' => {
                parts.push(String::new());
                continue;
            }
            '»' if parts.len() > 1 => {
                let part = parts.pop().unwrap_or_default();
                let count = characters.next().map_or(1, |count| usize::from(count as u8));
                part.repeat(count.min(64 * 1024 / part.len().max(1)).max(1))
            }
            other => other.to_string(),
        };
        parts.last_mut().expect("the outermost part stays").push_str(&text);
    }
    parts.concat()
}
