//! How often a player finds a bot that will swap evenly, by the player's chance of winning.
//! Usage: cargo run --release --example swaps [GAMES] [LEVEL THAT PLAYS THEM]

mod search;

use hexshore::internals::bot::SuggestOptions;
use hexshore::internals::seat::{Captain, Level};
use search::{BANDS, Band, study};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let argument = |index| std::env::args().nth(index);
    let games = argument(1).map_or(Ok(40), |games| games.parse())?;
    let playing = argument(2).map_or(Ok(Level::Expert), |name| serde_json::from_value(name.into()))?;
    let bots = [
        ("easy", Level::Easy, None),
        ("normal", Level::Normal, None),
        ("hard", Level::Hard, None),
        ("expert", Level::Expert, None),
        ("expert:trader", Level::Expert, Some(Captain::Trader)),
    ];
    let answering =
        bots.map(|(_, level, captain)| SuggestOptions { level: Some(level), captain, ..Default::default() });
    for ((name, ..), bands) in bots.iter().zip(study(playing, answering, 0..games)) {
        println!("{name}");
        for (least, Band { turns, with_swap }) in BANDS.iter().zip(bands) {
            let share = 100.0 * f64::from(with_swap) / f64::from(turns.max(1));
            println!("  from a chance of {least:2}%: in {with_swap} of {turns} turns ({share:.1}%)");
        }
    }
    Ok(())
}
