//! Moves and cards as short text, turned into the API's JSON.
//!
//! A move is an action's type, then its fields in order, then after `->` what chance brings:
//! `build-road c3/NE`, `roll -> 3 4`, `steal BEN -> ore`, `build-ship c2/E -> X4`,
//! `offer 2 lumber, wool for ore to BEN CAT answering #1`, `confirm #1 BEN`.
//! A third die is written as its face, before any progress cards drawn: `roll -> 1 4 trade merchant`.
//! `#1` is the game's first offer. Cards are written `2 lumber, wool`.

use hexshore::{Action, Chance, EventFace, ProgressCard};
use serde_json::{Map, Value, json};

use super::{CARDS, COMMODITIES, RESOURCES};

/// Reads `2 lumber, wool` as `{ "lumber": 2, "wool": 1 }`.
pub fn counts(text: &str) -> Value {
    let entry = |item: &str| match item.split_once(' ') {
        Some((count, kind)) => (kind.to_owned(), json!(count.parse::<u32>().expect("a count"))),
        None => (item.to_owned(), json!(1)),
    };
    Value::Object(text.split(',').map(str::trim).filter(|item| !item.is_empty()).map(entry).collect())
}

/// The reverse of [`counts`], in the order of [`RESOURCES`] and [`CARDS`].
pub fn describe(counts: &Value) -> String {
    assert!(counts.is_object(), "{counts} holds no counts");
    let item = |kind: &&str| match counts[kind].as_u64()? {
        0 => None,
        1 => Some((*kind).to_owned()),
        count => Some(format!("{count} {kind}")),
    };
    RESOURCES.iter().chain(&COMMODITIES).chain(&CARDS).filter_map(item).collect::<Vec<_>>().join(", ")
}

/// Reads one move. `offers` holds the ids of the offers made so far.
pub fn parse_move(text: &str, offers: &[Value]) -> (Action, Chance) {
    let (action, outcomes) = text.split_once("->").unwrap_or((text, ""));
    let action = serde_json::from_value(action_json(action.trim(), offers));
    (action.unwrap_or_else(|error| panic!("{text}: {error}")), chance(outcomes))
}

fn action_json(text: &str, offers: &[Value]) -> Value {
    let (kind, rest) = text.split_once(' ').unwrap_or((text, ""));
    let fields: &[&str] = match kind {
        "offer" => return offer_json(rest, offers),
        "move-ship" | "move-knight" | "play-inventor" => &["from", "to"],
        "move-robber" | "move-pirate" | "play-bishop" | "retreat" => &["to"],
        "steal" => &["from", "cloth"],
        "choose-raided" => &["seat"],
        "discard" | "pick" | "play-monopoly" => &["resource"],
        "trade-bank" => &["give", "get"],
        "accept" | "decline" | "withdraw" | "confirm" => &["offer", "with"],
        "claim-wonder" => &["wonder"],
        "give" | "take" | "play-merchant-fleet" | "play-resource-monopoly" | "play-trade-monopoly" => {
            &["resource"]
        }
        "chase-robber" | "chase-pirate" | "play-diplomat" => &["at", "to"],
        "improve" | "play-crane" | "draw-progress" => &["track"],
        "discard-progress" | "take-progress" => &["card"],
        "play-master-merchant" | "play-deserter" | "play-spy" => &["from"],
        "offer-resource" => &["to", "resource"],
        "play-alchemist" => &["red", "yellow"],
        "play-smith" => &["at", "also"],
        _ => &["at", "kind"],
    };
    let mut action = json!({ "type": kind });
    for (field, text) in fields.iter().zip(rest.split_whitespace()) {
        action[field] = if *field == "cloth" { json!(true) } else { word(text, offers) };
    }
    action
}

fn offer_json(text: &str, offers: &[Value]) -> Value {
    let mut offer = json!({ "type": "offer" });
    let mut terms = text;
    if let Some((rest, original)) = terms.split_once(" answering ") {
        offer["replyTo"] = word(original, offers);
        terms = rest;
    }
    if let Some((rest, seats)) = terms.split_once(" to ") {
        offer["to"] = seats.split_whitespace().map(|seat| word(seat, offers)).collect();
        terms = rest;
    }
    let (give, get) = terms.split_once("for").expect("an offer is one thing for another");
    offer["give"] = counts(give);
    offer["get"] = counts(get);
    offer
}

fn word(text: &str, offers: &[Value]) -> Value {
    if let Some(seat) = ["ANN", "BEN", "CAT", "DAN"].iter().position(|&name| name == text) {
        return json!(seat);
    }
    match (text, text.strip_prefix('#')) {
        (_, Some(nth)) => offers[nth.parse::<usize>().expect("an offer's number") - 1].clone(),
        ("nobody", _) => Value::Null,
        _ => text.parse::<u8>().map_or(json!(text), Value::from),
    }
}

fn chance(outcomes: &str) -> Chance {
    let mut lists = Map::new();
    for outcome in outcomes.split_whitespace() {
        let face = EventFace::BY_NUMBER.iter().position(|face| json!(face) == outcome);
        let (list, value) = match outcome.parse::<u8>() {
            Ok(die) => ("dice", json!(die)),
            _ if face.is_some() => ("dice", json!(face.map(|index| index + 1))),
            _ if RESOURCES.contains(&outcome) || COMMODITIES.contains(&outcome) => {
                ("resources", json!(outcome))
            }
            _ if CARDS.contains(&outcome) => ("cards", json!(outcome)),
            _ if ProgressCard::ALL.iter().any(|card| json!(card) == outcome) => ("progress", json!(outcome)),
            _ => ("tiles", json!(outcome)),
        };
        lists.entry(list).or_insert(json!([])).as_array_mut().expect("a list").push(value);
    }
    serde_json::from_value(Value::Object(lists)).unwrap_or_else(|error| panic!("{outcomes}: {error}"))
}
