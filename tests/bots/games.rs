//! Whole games, judged action by action.

use std::sync::Arc;

use hexshore::Seat;
use hexshore::internals::board::Hand;
use hexshore::internals::bot::{Contestant, MAX_OFFERS_PER_TURN, play_game, points_to_go};
use hexshore::internals::game::{Ending, Event, Piece, Setup};
use hexshore::internals::seat::Level;
use serde_json::json;

use crate::common::given::{edited, given};
use crate::common::{EDITIONS, SCENARIOS};
use crate::quick;

/// Far more than the longest turn that spends cards with every step.
const MOST_EVENTS_IN_A_TURN: usize = 150;

fn setup(scenario: &str, players: usize, edition: &str) -> Arc<Setup> {
    Arc::new(given(scenario).players(players).edition(edition).options().setup().unwrap())
}

/// `play_game` puts every action through the engine's check, so an illegal one fails here.
pub fn events_of(setup: &Arc<Setup>, levels: &[Level], seed: u64) -> Vec<Event> {
    let bots: Vec<_> = levels.iter().map(|&level| Contestant::Bot(Box::new(quick(level)))).collect();
    let mut events = vec![];
    let game = format!("{:?}, seed {seed}", setup.rules);
    let playout =
        play_game(setup, &bots, seed, Some(&mut events)).unwrap_or_else(|why| panic!("{game}: {why}"));
    assert_ne!(playout.outcome.ending, Ending::Stalemate, "{game}");
    events.split(|event| matches!(event, Event::TurnStarted { .. })).for_each(assert_good_manners);
    events
}

fn assert_good_manners(turn: &[Event]) {
    assert!(turn.len() < MOST_EVENTS_IN_A_TURN, "{turn:?}");
    let mut offers: Vec<(Seat, u32, (Hand, Hand))> = vec![];
    let mut traded = vec![];
    for event in turn {
        match *event {
            Event::Offered { seat, offer, give, get, .. } => {
                let mut own = offers.iter().filter(|&&(from, ..)| from == seat);
                assert!(own.clone().count() < MAX_OFFERS_PER_TURN, "too many offers: {turn:?}");
                let is_repeat = own.any(|&(_, id, terms)| terms == (give, get) && !traded.contains(&id));
                assert!(!is_repeat, "a refused offer came again: {turn:?}");
                offers.push((seat, offer, (give, get)));
            }
            Event::Traded { offer, .. } => traded.push(offer),
            _ => {}
        }
    }
}

#[test]
fn every_level_finishes_every_scenario_with_legal_actions_in_bounded_turns() {
    use Level::*;
    for (seed, scenario) in (0..).zip(SCENARIOS) {
        for (edition, players) in EDITIONS.into_iter().zip([[4, 3], [3, 4]][seed as usize % 2]) {
            events_of(&setup(scenario, players, edition), &[Easy, Normal, Hard, Expert][..players], seed);
            events_of(&setup(scenario, 7 - players, edition), &[Normal; 4][..7 - players], seed);
        }
    }
}

#[test]
fn every_level_finishes_duels_and_paired_turns_under_the_house_rules() {
    use Level::*;
    let rules = json!({ "friendlyRobber": true, "handLimit": 9 });
    for (seed, scenario) in (0..).zip(SCENARIOS) {
        for players in [2, 5 + seed as usize % 2] {
            let options = given(scenario).players(players).edition(EDITIONS[seed as usize / 2 % 2]);
            let setup = Arc::new(options.option("houseRules", &rules).options().setup().unwrap());
            let events = events_of(&setup, &[Normal, Hard, Easy, Normal, Normal, Easy][..players], seed);
            let mut is_second = false;
            let builds_second = events.iter().any(|event| {
                if let Event::TurnStarted { second, .. } = *event {
                    is_second = second;
                }
                is_second && matches!(event, Event::Built { .. })
            });
            assert_eq!(builds_second, players > 4, "{scenario}");
        }
    }
}

#[test]
fn bots_go_by_each_seat_s_own_goal() {
    let position = given("base").option("players", json!([{ "target": 5 }, {}, {}, { "target": 14 }]));
    let game = position.to_build(crate::common::ANN);
    assert_eq!([0, 1, 3].map(|seat| points_to_go(game.position(), Seat(seat))), [5.0, 10.0, 14.0]);
}

#[test]
fn bots_play_each_scenario_on_its_own_terms() {
    type Sign = fn(&Event) -> bool;
    let signs: [(&str, Sign); 12] = [
        ("base", |event| matches!(event, Event::Traded { .. })),
        ("base", |event| matches!(event, Event::Offered { reply_to: Some(_), .. })),
        ("new-shores", |event| matches!(event, Event::IslandSettled { .. })),
        ("four-islands", |event| matches!(event, Event::ShipMoved { .. })),
        ("fog-islands", |event| matches!(event, Event::Revealed { .. })),
        ("through-the-desert", |event| matches!(event, Event::IslandSettled { .. })),
        ("forgotten-tribe", |event| matches!(event, Event::ChipFound { .. })),
        ("cloth-for-catan", |event| matches!(event, Event::ClothGained { .. })),
        ("pirate-islands", |event| matches!(event, Event::FortressCaptured { .. })),
        ("wonders", |event| matches!(event, Event::WonderBuilt { .. })),
        ("new-world", |event| matches!(event, Event::IslandSettled { .. })),
        ("new-world", |event| matches!(event, Event::PirateMoved { .. })),
    ];
    for (scenario, sign) in signs {
        let setup = setup(scenario, 4, "korean");
        for level in [Level::Easy, Level::Normal] {
            let shown = (0..4).filter(|&seed| events_of(&setup, &[level; 4], seed).iter().any(sign)).count();
            assert!(shown >= 2, "{level:?} in {scenario}: {shown} games of 4");
        }
    }
}

#[test]
fn bots_finish_the_largest_map_with_mixed_mechanics() {
    let faces = ["F5", "H9", "P4", "G10", "M6", "P8", "G3", "F11", "M5", "H4", "X2"];
    let cell = |row: usize, column: usize| match (row % 4, column % 4) {
        (3, _) | (_, 3) => "~",
        _ => faces[(5 * row + column) % faces.len()],
    };
    let rows: Vec<_> =
        (0..12).map(|row| (0..12).map(|column| cell(row, column)).collect::<Vec<_>>().join(" ")).collect();
    let mechanics = "[mechanics.island-bonus]\n[mechanics.wonders]\n[mechanics.gifts]\nchips = [\"d4/E\"]";
    let toml = format!("target = 14\nmap = \"\"\"\n{}\n\"\"\"\n{mechanics}", rows.join("\n"));
    events_of(&setup(&toml, 4, "korean"), &[Level::Hard, Level::Normal, Level::Easy, Level::Normal], 1);

    let fog_and_wonders = edited("fog-islands-4", "[mechanics.fog]", "[mechanics.wonders]\n[mechanics.fog]");
    events_of(&setup(&fog_and_wonders, 4, "korean"), &[Level::Normal; 4], 1);
}

#[test]
fn in_the_pirate_islands_bots_secure_knights_and_a_fourth_site_early() {
    const GAMES: u64 = 10;
    const EARLY: u32 = 48;
    let setup = setup("pirate-islands", 4, "korean");
    let (mut armed, mut settled) = (0, 0);
    for seed in 0..GAMES {
        let events = events_of(&setup, &[Level::Normal; 4], seed);
        let turn_at = |turn| {
            events.iter().position(|event| matches!(event, Event::TurnStarted { turn: t, .. } if *t == turn))
        };
        let early = &events[turn_at(1).unwrap()..turn_at(EARLY).unwrap_or(events.len())];
        for own in setup.seats() {
            armed += u64::from(
                early.iter().any(|event| matches!(event, Event::ShipArmed { seat, .. } if *seat == own)),
            );
            let is_site = |event: &Event| matches!(event, Event::Built { seat, piece: Piece::Settlement, .. } if *seat == own);
            settled += u64::from(early.iter().any(is_site));
        }
    }
    assert!(
        armed >= 3 * GAMES && settled >= 3 * GAMES,
        "of {} seats, {armed} armed and {settled} settled",
        4 * GAMES
    );
}

#[test]
fn normal_beats_easy_and_easy_beats_random() {
    let setup = setup("base", 4, "korean");
    let wins = |first: Contestant, rest: Contestant| {
        let seats = [first, rest.clone(), rest.clone(), rest];
        let winners = (0..60).map(|seed| play_game(&setup, &seats, seed, None).unwrap().outcome.winners);
        winners.filter(|winners| winners.contains(crate::common::ANN)).count()
    };
    assert!(wins(Level::Normal.into(), Level::Easy.into()) >= 24);
    assert!(wins(Level::Easy.into(), Contestant::Random) >= 42);
}
