//! Each captain's way of playing shows in what it does, and a save keeps who sits where.

use std::sync::Arc;

use hexshore::internals::bot::{Bot, Contestant, SuggestOptions, play_game, suggest};
use hexshore::internals::game::{Event, Piece};
use hexshore::internals::seat::{Captain, Level};
use hexshore::{Game, Seat};
use serde_json::json;

use crate::common::given::given;

const GAMES: u64 = 120;
const OWN: Seat = Seat(0);

fn is_favourite(captain: Captain, event: &Event) -> bool {
    match (captain, event) {
        (Captain::Seafarer, &Event::Built { seat, piece: Piece::Ship, .. })
        | (Captain::CityBuilder, &Event::Built { seat, piece: Piece::City, .. })
        | (Captain::RoadBuilder, &Event::Built { seat, piece: Piece::Road, .. })
        | (Captain::CardBuyer, &Event::CardBought { seat, .. })
        | (Captain::Raider, &Event::PirateMoved { seat, .. }) => seat == OWN,
        (Captain::Trader, &Event::Traded { seat, with, .. }) => seat == OWN || with == OWN,
        _ => false,
    }
}

/// All that happens when `OWN` plays as this captain against plain bots.
fn events_as(captain: Option<Captain>) -> Vec<Event> {
    let setup = Arc::new(given("new-shores").players(4).options().setup().unwrap());
    let own = Contestant::Bot(Box::new(Bot::new(Level::Normal).styled(captain)));
    let (bots, mut events) =
        ([own, Level::Normal.into(), Level::Normal.into(), Level::Normal.into()], vec![]);
    for seed in 0..GAMES {
        play_game(&setup, &bots, seed, Some(&mut events)).unwrap();
    }
    events
}

#[test]
#[ignore = "plays 840 games"]
fn full_each_captain_does_more_of_its_favourite_thing() {
    use Captain::*;
    let plain = events_as(None);
    for captain in [Seafarer, CityBuilder, RoadBuilder, CardBuyer, Trader, Raider] {
        let count = |events: &[Event]| events.iter().filter(|event| is_favourite(captain, event)).count();
        let (own, usual) = (count(&events_as(Some(captain))), count(&plain));
        assert!(own * 100 > usual * 110, "{captain:?}: {own}, where a plain bot has {usual}");
    }
}

fn game_of(players: serde_json::Value) -> Game {
    let options = json!({ "scenario": "base", "players": players, "seed": 1, "first": 0 });
    Game::create(&serde_json::from_value(options).unwrap()).unwrap()
}

#[test]
fn a_save_keeps_a_captain_and_names_none_where_there_is_none() {
    let game = game_of(json!([{ "bot": "easy", "captain": "road-builder" }, { "bot": "easy" }, {}]));
    assert_eq!(game.save().matches("captain").count(), 1);
    let view = Game::load(&game.save()).unwrap().view(None);
    let captains: Vec<_> = view.players.iter().map(|player| player.profile.captain).collect();
    assert_eq!(captains, [Some(Captain::RoadBuilder), None, None]);
}

#[test]
fn suggest_plays_as_the_captain_that_it_is_given() {
    let knowledge = game_of(json!(3)).view(Some(OWN)).internal;
    let openings = |captain| -> Vec<_> {
        let options = |seed| SuggestOptions { level: Some(Level::Normal), captain, seed, max_ms: None };
        (0..20).map(|seed| suggest(&knowledge, options(Some(seed))).unwrap().action).collect()
    };
    assert_ne!(openings(Some(Captain::CityBuilder)), openings(Some(Captain::RoadBuilder)));
}
