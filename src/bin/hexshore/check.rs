//! `hexshore check`.

use std::path::PathBuf;

use clap::Args;
use hexshore::scenario;
use serde_json::json;

use crate::table::read_scenario;
use crate::{Fallible, print};

#[derive(Args)]
pub struct Arguments {
    file: PathBuf,
}

pub fn run(Arguments { file }: &Arguments, json: bool) -> Fallible {
    let problems = match scenario::decode(&read_scenario(file)?) {
        Ok(text) => scenario::check(&text),
        Err(problem) => vec![problem],
    };
    let file = file.display();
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
