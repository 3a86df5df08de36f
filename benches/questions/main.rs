//! How much of the bots' hands a player can learn by asking for terms, beside what counting cards gives.
//! Usage: cargo run --release --example questions [GAMES]

mod script;

use script::Findings;

fn main() -> Result<(), std::num::ParseIntError> {
    let games = std::env::args().nth(1).map_or(Ok(20), |games| games.parse())?;
    let Findings { positions, by_counting, by_asking, answered, payable, sound } =
        Findings::in_games(0..games);
    let percent = |count: usize, each: usize| 100.0 * count as f64 / (each * positions) as f64;
    println!("{positions} positions in {games} games");
    for (way, guesses) in [("Counting", by_counting), ("Asking too", by_asking)] {
        let (hands, all) = (percent(guesses.hands, 3), percent(guesses.all_certain, 1));
        println!(
            "{way}: {hands:.1}% of hands guessed exactly, and all three certain in {all:.1}% of positions"
        );
    }
    println!("{:.1}% of questions for one card got terms", percent(answered, 5));
    println!("Of {payable} such terms that the player could pay, {sound} suited the bot's true hand");
    Ok(())
}
