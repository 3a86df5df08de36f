//! `hexshore bench`.

use clap::Args;
use cpu_time::ProcessTime;
use hexshore::internals::bot::RandomPlay;
use serde_json::json;

use crate::boards::Boards;
use crate::{Fallible, print};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    boards: Boards,
    /// How many seats, from 2 to 6
    #[arg(long, default_value_t = 4)]
    players: usize,
    /// How many actions to play in each scenario
    #[arg(long, default_value_t = 5_000_000, value_parser = clap::value_parser!(u32).range(1000..))]
    actions: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// With `--json`, one line for each scenario.
pub fn run(arguments: &Arguments, json: bool) -> Fallible {
    for board in arguments.boards.load(arguments.players)? {
        let start = ProcessTime::try_now()?;
        let games = RandomPlay::new(&board.setup, arguments.seed)?.run(arguments.actions)?;
        let seconds = start.try_elapsed()?.as_secs_f64().max(1e-6);
        let (name, actions) = (board.name, arguments.actions);
        let rate = (f64::from(actions) / seconds).round() as u64;
        if json {
            print(json!({
                "scenario": name, "actions": actions, "games": games, "cpuSeconds": seconds, "actionsPerSecond": rate,
            }))?;
        } else {
            print(format_args!("{name:<20}{rate:>10} actions a CPU second ({games} games finished)"))?;
        }
    }
    Ok(())
}
