//! `hexshore watch`.

use clap::Args;
use hexshore::internals::bot::{Contestant, play_game};
use hexshore::internals::game::Event;
use serde_json::{Value, json};

use crate::boards::Boards;
use crate::entrant::Entrant;
use crate::{Fallible, print};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    boards: Boards,
    /// Who sits in each seat
    #[arg(long, value_delimiter = ',', default_value = "normal,normal,normal,normal")]
    players: Vec<Entrant>,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(arguments: &Arguments, json: bool) -> Fallible {
    let contestants: Vec<Contestant> = arguments.players.iter().map(|entrant| entrant.contestant()).collect();
    for board in arguments.boards.load(contestants.len())? {
        let mut events = vec![];
        play_game(&board.setup, &contestants, arguments.seed, Some(&mut events))?;
        for event in events {
            let indent = if matches!(event, Event::TurnStarted { .. }) { "" } else { "  " };
            let fields = json!(event);
            let name = fields["type"].as_str().unwrap_or_default();
            print(if json { fields.to_string() } else { format!("{indent}{name} {}", in_brief(&fields)) })?;
        }
    }
    Ok(())
}

/// Leaves out the punctuation, and the kinds of which a hand has none.
fn in_brief(value: &Value) -> String {
    let Value::Object(fields) = value else {
        return value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    };
    let is_event = fields.contains_key("type");
    let shown =
        fields.iter().filter(|&(key, value)| key != "type" && !value.is_null() && (is_event || value != 0));
    let shown = shown.map(|(key, value)| format!("{key}={}", in_brief(value))).collect::<Vec<_>>().join(" ");
    if is_event { shown } else { format!("({shown})") }
}
