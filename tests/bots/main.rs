//! The bots: whole games, single choices, trading, and what they may know.

#[path = "../common/mod.rs"]
mod common;
#[path = "../../benches/questions/script.rs"]
mod script;
#[path = "../../benches/swaps/search.rs"]
mod swaps;

mod blunders;
mod captains;
mod certainty;
mod chances;
mod choices;
mod games;
mod goals;
mod hints;
mod knights;
mod knights_coaching;
mod knights_reasons;
mod memory;
mod prices;
mod reasons;
mod review;
mod secrets;
mod sure_wins;
mod terms;
mod trading;

use common::given::{Given, given};
use common::test_game::TestGame;
use common::{ANN, BEN, CAT, DAN};
use hexshore::Seat;
use hexshore::internals::bot::{Bot, Suggestion};
use hexshore::internals::seat::Level;

const LEVELS: [Level; 4] = [Level::Easy, Level::Normal, Level::Hard, Level::Expert];

/// A level runs all of its code with a few trials, and the tests stay quick.
fn quick(level: Level) -> Bot {
    let mut bot = Bot::new(level);
    bot.skill.trials = bot.skill.trials.min(1);
    bot
}

fn ask(game: &TestGame, seat: Seat, level: Level) -> Suggestion {
    Bot::new(level).suggest(&game.game.view(Some(seat)).internal, 1, &|| false).expect("a choice")
}

/// Cat leads, so that neither Ann nor Ben is charged for being ahead.
fn full_table() -> Given {
    let position = given("base").settlements(ANN, "c5:N a2:S").settlements(BEN, "d4:S b3:S");
    position.cities(CAT, "d2:S b1:S").settlements(DAN, "c3:S a3:SE")
}
