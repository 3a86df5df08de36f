//! Seeded random games of every scenario, player count, edition and layout. `GAMES` sets how many.

#[path = "../common/mod.rs"]
mod common;
mod knights;
mod recorded;
mod report;
mod ship_networks;

use std::collections::HashSet;

use common::{
    EDITIONS, SCENARIOS,
    given::{Given, given},
    player::RandomPlayer,
    setting,
    simulation::{Checks, play_checking_conservation, play_checking_everything},
};
use hexshore::internals::game::Phase;
use hexshore::{Chance, Game};
use report::Report;
use serde_json::json;

/// Every way for three and four to set up the built-in scenarios. Each scenario has eight, so that each gets as many games.
fn set_ups() -> Vec<(&'static str, Given)> {
    let mut all = vec![];
    for (players, layout) in [(3, "printed"), (4, "variable"), (4, "printed"), (3, "variable")] {
        for (scenario, edition) in EDITIONS.into_iter().flat_map(|edition| SCENARIOS.map(|id| (id, edition)))
        {
            let layout = if scenario == "pirate-islands" { "printed" } else { layout };
            all.push((scenario, given(scenario).players(players).edition(edition).option("layout", layout)));
        }
    }
    all
}

/// Two, five and six in each scenario, edition and layout, three times in four with some house rule.
fn other_set_ups() -> Vec<(&'static str, Given)> {
    let set_up = |index: usize| {
        // Ten and three share no factor, so any thirty in a row have each scenario with each count.
        let (scenario, players, variant) = (SCENARIOS[index % 10], [2, 5, 6][index % 3], index + index / 30);
        let is_variable = variant / 2 % 2 == 1 && scenario != "pirate-islands";
        let plain = given(scenario).players(players).edition(EDITIONS[variant % 2]);
        let plain = plain.option("layout", if is_variable { "variable" } else { "printed" });
        let goals: Vec<_> = (0..players).map(|seat| json!({ "target": 7 + seat })).collect();
        let given = match variant / 4 % 4 {
            0 => plain,
            1 => plain.option("houseRules", json!({ "friendlyRobber": true, "handLimit": 9 })),
            2 => plain.option("players", goals),
            _ => plain
                .option("players", goals)
                .option("houseRules", json!({ "friendlyRobber": true, "handLimit": 120 })),
        };
        (scenario, given)
    };
    (0..30 * 16).map(set_up).collect()
}

/// Names the game in hand if a check fails, so that `FIRST_SEED` and `GAMES=1` can play it again.
struct Culprit(&'static str, u32);

impl Drop for Culprit {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("in {}, with FIRST_SEED={}", self.0, self.1);
        }
    }
}

fn each_game(set_ups: &[(&'static str, Given)], games: u32, mut play: impl FnMut(&'static str, Game, u64)) {
    let first = setting("FIRST_SEED", 0);
    for seed in first..first + setting("GAMES", games) {
        let (scenario, set_up) = &set_ups[seed as usize % set_ups.len()];
        let _culprit = Culprit(scenario, seed);
        let dice = if seed % 3 == 0 { "deck" } else { "random" };
        play(
            scenario,
            set_up.clone().seed(seed).option("first", ()).option("dice", dice).new_game().game,
            seed.into(),
        );
    }
}

#[test]
fn all_invariants_hold_after_every_action() {
    check_everything(&set_ups(), 80);
}

#[test]
fn two_five_and_six_keep_every_invariant_under_the_house_rules() {
    check_everything(&other_set_ups(), 30);
}

fn check_everything(set_ups: &[(&'static str, Given)], games: u32) {
    let (mut report, mut kinds_of_event, mut checks) = (Report::default(), HashSet::new(), Checks::default());
    each_game(set_ups, games, |scenario, game, seed| {
        let playout = play_checking_everything(&game, seed, &mut checks, |events| {
            kinds_of_event.extend(events.iter().map(std::mem::discriminant));
        });
        report.add(scenario, &playout);
    });
    println!("{report}{checks:?}, {} kinds of event", kinds_of_event.len());
    assert!(checks.comparisons > 0);
}

#[test]
fn everything_is_conserved_and_every_game_ends() {
    let mut report = Report::default();
    each_game(&set_ups(), 400, |scenario, game, seed| {
        report.add(scenario, &play_checking_conservation(&game, seed))
    });
    println!("{report}");
}

/// Repeats each action at once, which is often illegal in a way that only just arose.
#[test]
fn a_refused_action_leaves_the_game_as_it_was() {
    each_game(&set_ups(), 10, |_, mut game, seed| {
        let (mut player, mut undisturbed, mut refusals) = (RandomPlayer::new(seed), game.clone(), 0);
        while game.step() < 400 && game.position().phase() != Phase::Over {
            let (seat, action) = player.choose(game.position());
            for game in [&mut game, &mut undisturbed] {
                game.apply(seat, action, &Chance::default()).expect("a legal action");
            }
            if let Some(refusal) = game.refusal(seat, action) {
                assert_eq!(game.apply(seat, action, &Chance::default()).err(), Some(refusal));
                refusals += 1;
            }
        }
        assert!(refusals > 0 && game.save() == undisturbed.save());
    });
}

#[test]
fn no_view_tells_what_chance_has_in_store() {
    for scenario in ["base", "fog-islands"] {
        let [one, other] = [1, 2].map(|seed| given(scenario).seed(seed).new_game());
        assert_eq!(one.view_of(common::ANN), other.view_of(common::ANN));
    }
}
