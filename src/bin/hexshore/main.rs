//! The command line: matches between bots, the engine's speed, and checking a scenario.

mod arena;
mod bench;
mod boards;
mod check;
mod entrant;
mod fit;
mod journal;
mod learner;
mod regression;
mod report;
mod tune;
mod watch;

use std::error::Error;
use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};

type Fallible<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    /// Print the result as JSON
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play seat-rotated matches between bots, on all cores
    Arena(arena::Arguments),
    /// Measure the engine in random play
    Bench(bench::Arguments),
    /// List the problems of a scenario file
    Check(check::Arguments),
    /// Fit the chances of winning to self-play, and test them on other games
    Fit(fit::Arguments),
    /// Improve the bots' weights by self-play
    Tune(tune::Arguments),
    /// Print one game between bots, event by event
    Watch(watch::Arguments),
}

fn main() -> ExitCode {
    let Arguments { json, command } = Arguments::parse();
    let result = match command {
        Command::Arena(arguments) => arena::run(&arguments, json),
        Command::Bench(arguments) => bench::run(&arguments, json),
        Command::Check(arguments) => check::run(&arguments, json),
        Command::Fit(arguments) => fit::run(&arguments, json),
        Command::Tune(arguments) => tune::run(&arguments, json),
        Command::Watch(arguments) => watch::run(&arguments, json),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    // A reader such as `head` has seen all that it wanted.
    if error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    // `eprintln!` would panic if this is closed too.
    _ = writeln!(std::io::stderr(), "error: {error}");
    ExitCode::FAILURE
}

/// Drawn on standard error, and only on a terminal.
fn progress_bar(length: usize) -> Fallible<ProgressBar> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} to go")?;
    Ok(ProgressBar::new(length as u64).with_style(style))
}

/// Unlike `println!`, fails without a panic when the output is closed.
fn print(text: impl std::fmt::Display) -> Fallible {
    Ok(writeln!(std::io::stdout(), "{text}")?)
}

/// The name by which the API knows a value.
fn name_of(value: impl serde::Serialize) -> String {
    serde_json::json!(value).as_str().unwrap_or_default().to_owned()
}
