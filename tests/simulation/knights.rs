//! Random games of Cities & Knights, and games between its bots.

use std::collections::{BTreeSet, HashSet};

use hexshore::internals::bot::{Contestant, play_game};
use hexshore::internals::review::chances_by_turn;
use hexshore::{
    Chance, Ending, Event, Game, KnightsEvent, Knowledge, Level, Phase, ProgressCard, SuggestOptions,
    suggest, win_chances,
};
use serde_json::json;

use super::each_game;
use super::report::Report;
use crate::common::{
    EDITIONS,
    given::{Given, edited, given},
    player::RandomPlayer,
    setting,
    simulation::{Checks, play_checking_a_share, play_checking_conservation},
};

/// Each suitable board with each number of players, and in turn each edition, layout and house rule.
fn set_ups() -> Vec<(&'static str, Given)> {
    let set_up = |index: usize| {
        let scenario =
            ["base", "new-shores", "base", "through-the-desert", "four-islands", "new-world"][index % 6];
        let (players, variant) = ([4, 3, 6, 2, 5][index % 5], index + index / 30);
        let given = given(scenario).with_knights().players(players).edition(EDITIONS[variant % 2]);
        let given = given.option("layout", ["variable", "printed"][variant / 2 % 2]);
        let has_house_rules = variant / 4 % 3 == 2;
        (
            scenario,
            given.option(
                "houseRules",
                has_house_rules.then(|| json!({ "friendlyRobber": true, "handLimit": 9 })),
            ),
        )
    };
    (0..30 * 12).map(set_up).collect()
}

fn cards_played(events: &[Event]) -> impl Iterator<Item = ProgressCard> {
    events.iter().filter_map(|event| match *event {
        Event::Knights(KnightsEvent::ProgressPlayed { card, .. }) => Some(card),
        _ => None,
    })
}

/// Those, and among them goals for each seat, printed starts, and a map on which pieces and cards run short.
fn varied_set_ups() -> Vec<(&'static str, Given)> {
    let scarce =
        edited("base", "target = 10", "target = 8\nbank = 7\npieces = { settlements = 3, cities = 5 }");
    let vary = |(index, (scenario, plain)): (usize, (&'static str, Given))| {
        let players = [4, 3, 6, 2, 5][index % 5];
        let goals: Vec<_> = (0..players).map(|seat| json!({ "target": 9 + seat })).collect();
        let varied = match (index % 7, scenario) {
            (1, _) => plain.option("players", goals),
            (2, "base") if players <= 4 => plain.option("scenario", json!({ "toml": scarce })),
            (3, "base") if players <= 4 => plain.option("layout", "printed").option("starts", "printed"),
            _ => plain,
        };
        (scenario, varied)
    };
    set_ups().into_iter().enumerate().map(vary).collect()
}

/// Returns the kinds of card that were played.
fn check_invariants(games: u32, one_in: u32) -> HashSet<ProgressCard> {
    let (mut report, mut played, mut checks) = (Report::default(), HashSet::new(), Checks::default());
    each_game(&varied_set_ups(), games, |scenario, game, seed| {
        let watch = |events: &[Event]| played.extend(cards_played(events));
        report.add(scenario, &play_checking_a_share(&game, seed, one_in as usize, &mut checks, watch));
    });
    println!("{report}{checks:?}, {} kinds of card played", played.len());
    assert!(checks.comparisons > 0 && checks.round_trips > 0);
    played
}

#[test]
fn random_games_keep_every_invariant() {
    assert!(!check_invariants(6, 1).is_empty());
}

#[test]
#[ignore = "plays 100 games, and with `GAMES` thousands"]
fn full_many_random_games_keep_every_invariant() {
    let played = check_invariants(100, setting("ONE_IN", 20));
    assert_eq!(played.len(), ProgressCard::ALL.iter().filter(|card| !card.is_point()).count());
}

#[test]
fn random_games_conserve_everything_and_end() {
    let mut report = Report::default();
    each_game(&set_ups(), 60, |scenario, game, seed| {
        report.add(scenario, &play_checking_conservation(&game, seed))
    });
    println!("{report}");
}

/// At each of the expansion's decisions, and now and then between them.
#[test]
fn saves_and_views_come_back_whole_and_bots_answer_them() {
    let mut phases = BTreeSet::new();
    each_game(&set_ups(), 2, |_, mut game, seed| {
        let mut player = RandomPlayer::new(seed);
        while game.position().phase() != Phase::Over {
            let (seat, action) = player.choose(game.position());
            let before = *game.state();
            game.apply(seat, action, &Chance::default()).expect("a legal action");
            let phase = game.position().phase();
            if matches!(phase, Phase::Knights(_)) || game.step() % 200 == 0 {
                phases.insert(json!(phase).to_string());
                check_round_trip(&game);
                let mut earlier = game.clone();
                assert!(!earlier.undo(seat) || *earlier.state() == before, "{action:?} is not taken back");
            }
        }
        check_round_trip(&game);
        let turns = chances_by_turn(&game).unwrap();
        assert!(turns.iter().all(|turn| (turn.chances.iter().sum::<f64>() - 1.0).abs() < 1e-9));
        game.statistics().unwrap();
    });
    println!("{phases:?}");
    assert!(phases.contains("\"lose-city\""));
}

fn check_round_trip(game: &Game) {
    let loaded = Game::load(&game.save()).unwrap();
    assert!(loaded.state() == game.state() && loaded.save() == game.save());
    for seat in game.setup().seats().map(Some).chain([None]) {
        let view = game.view(seat);
        let knowledge = Knowledge::read(json!(view.internal).as_str().unwrap()).unwrap();
        assert!(knowledge == view.internal);
        assert!(win_chances(&knowledge).iter().all(|chance| (0.0..=1.0).contains(chance)));
        if let Some(seat) = seat.filter(|seat| view.waiting_for.contains(seat)) {
            let action = suggest(&knowledge, SuggestOptions::default()).unwrap().action;
            assert_eq!(game.refusal(seat, action), None, "{action:?}");
        }
    }
}

#[test]
fn bots_reach_the_goal_and_play_every_card() {
    let (mut games, mut won, mut turns, mut played) = (0, 0, 0, HashSet::new());
    each_game(&set_ups(), 30, |_, game, seed| {
        let (bots, mut log) = (vec![Contestant::from(Level::Normal); 6], vec![]);
        let playout = play_game(game.setup(), &bots, seed, Some(&mut log)).expect("only legal moves");
        played.extend(cards_played(&log));
        (games, turns) = (games + 1, turns + playout.turns);
        won += u32::from(playout.outcome.ending == Ending::Target);
    });
    println!("{won} of {games} games reached the goal, in {} turns on average", turns / games);
    assert!(100 * won >= 99 * games);
    assert_eq!(played.len(), ProgressCard::ALL.iter().filter(|card| !card.is_point()).count());
}
