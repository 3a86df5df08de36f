//! What the fuzz targets share.

use hexshore::generator::Generator;
use hexshore::{Chance, Game};

/// Whatever the engine lets in must play on, and save again.
pub fn play_on(mut game: Game) {
    let mut generator = Generator::seeded(0);
    for _ in 0..20 {
        let Some(seat) = game.table().next_to_act() else { break };
        let action = generator.choose(&game.actions(seat)).expect("someone can act");
        game.apply(seat, action, &Chance::default()).expect("a listed action is accepted");
    }
    game.view(None);
    Game::load(&game.save()).expect("a game that was played can be saved");
}
