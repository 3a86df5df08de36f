//! `hexshore check`.

use std::io::{Write, stderr};
use std::path::PathBuf;

use clap::Args;
use hexshore::internals::scenario;
use serde_json::json;

use crate::boards::read_scenario;
use crate::{Fallible, print};

#[derive(Args)]
pub struct Arguments {
    file: PathBuf,
}

pub fn run(Arguments { file }: &Arguments, json: bool) -> Fallible {
    let (problems, warnings) = match scenario::decode(&read_scenario(file)?) {
        Ok(text) => (scenario::check(&text), scenario::warnings(&text)),
        Err(problem) => (vec![problem], vec![]),
    };
    let file = file.display();
    if problems.is_empty() {
        for warning in warnings {
            // A warning that nobody reads changes no verdict.
            _ = writeln!(
                stderr(),
                "{file}: warning: {warning} [{}]",
                json!(warning)["code"].as_str().unwrap_or_default()
            );
        }
    }
    let printed = if json {
        print(json!(problems))
    } else if problems.is_empty() {
        print(format_args!("{file} is playable"))
    } else {
        problems.iter().try_for_each(|problem| print(format_args!("{file}: {problem} [{}]", problem.code)))
    };
    // The verdict stands even if nobody reads the list.
    if problems.is_empty() { printed } else { Err(format!("{file} is not playable").into()) }
}
