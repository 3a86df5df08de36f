//! A file that plays, but cannot be what was meant, is warned of and has no problems.

use hexshore::internals::scenario::{ScenarioId, Warning, check, warnings};

use crate::common::given::{edited, given};

/// The most points that a warning names, once the target is as high as it can be.
fn most_points(toml: &str) -> Option<u16> {
    let rest: Vec<_> = toml.lines().filter(|line| !line.starts_with("target")).collect();
    match warnings(&format!("target = 30\n{}", rest.join("\n")))[..] {
        [] | [Warning::GoalSeldomReached { .. }] => None,
        [Warning::GoalOutOfReach { target: 30, most }] => Some(most),
        ref others => panic!("{others:?}"),
    }
}

#[test]
fn no_built_in_board_is_warned_of() {
    for toml in ScenarioId::ALL.into_iter().flat_map(|id| [3, 4, 6].map(|players| id.toml(players).unwrap()))
    {
        assert_eq!(warnings(toml), [], "{toml}");
    }
}

#[test]
fn a_goal_one_past_the_most_points_is_warned_of_and_still_plays() {
    let toml = edited("base", "target = 10", "target = 23");
    assert_eq!(warnings(&toml), [Warning::GoalOutOfReach { target: 23, most: 22 }]);
    assert_eq!(check(&toml), []);
    assert_eq!(given(&toml).new_game().view()["target"], 23);
}

#[test]
fn a_goal_that_games_seldom_reach_is_warned_of_up_to_the_most_points() {
    let warned = |target| warnings(&edited("base", "target = 10", &format!("target = {target}")));
    assert_eq!(warned(13), []);
    for target in [14, 22] {
        assert_eq!(warned(target), [Warning::GoalSeldomReached { target, likely: 13, players: 4 }]);
    }
}

#[test]
fn a_goal_of_one_edition_alone_is_warned_of() {
    let toml = edited("base", "target = 10", "target = 10\nedition.english.target = 25");
    assert_eq!(warnings(&toml), [Warning::GoalOutOfReach { target: 25, most: 22 }]);
}

#[test]
fn the_most_points_follow_the_pieces_the_deck_and_the_awards() {
    for (keys, most) in [
        ("pieces.cities = 0", 14),
        ("pieces = { settlements = 7, cities = 5 }", 26),
        ("pieces.roads = 4", 20),
        ("deck.knight = 2", 20),
        ("deck.victory_point = 0", 17),
        ("longest_route = false\nlargest_army = false", 18),
        // The one island is everyone's home.
        ("mechanics.island-bonus = {}", 22),
    ] {
        assert_eq!(most_points(&edited("base", "target = 10", keys)), Some(most), "{keys}");
    }
}

#[test]
fn the_most_points_count_what_the_mechanics_give() {
    let most = |id: ScenarioId| most_points(id.toml(4).unwrap());
    // Three foreign islands, of 2 chips each.
    assert_eq!(most(ScenarioId::FourIslands), Some(22 + 6));
    // The buildings alone: no awards, and no Victory Point cards.
    assert_eq!(most(ScenarioId::PirateIslands), Some(13));
    // Eight chips, 25 points of cloth, and any number of islands.
    for id in [ScenarioId::ForgottenTribe, ScenarioId::ClothForCatan, ScenarioId::NewWorld] {
        assert_eq!(most(id), None, "{id:?}");
    }
}

#[test]
fn a_map_that_produces_nothing_is_warned_of_and_still_plays() {
    let map =
        |last_row: &str, rest: &str| format!("map = '''\n{}{last_row}\n'''\n{rest}", "F D P H\n".repeat(4));
    let closed = "[[regions]]\nrole = 'closed'\nhexes = ['f1']";
    for toml in [map("", ""), map("~ ~\nG6", closed), map("*", "pool.tiles.D = 1")] {
        assert_eq!((warnings(&toml), check(&toml)), (vec![Warning::NoProduction], vec![]), "{toml}");
        given(&toml).new_game();
    }
    for toml in [map("G6", ""), map("D\nG6", closed), map("*", "pool = { tiles.G = 1, numbers = [6] }")] {
        assert_eq!((warnings(&toml), check(&toml)), (vec![], vec![]), "{toml}");
    }
}
