//! The highest goal on offer is one that games reach.

use std::sync::Arc;

use hexshore::internals::bot::{Contestant, play_game};
use hexshore::internals::game::Ending;
use hexshore::internals::seat::Level;

use crate::common::SCENARIOS;
use crate::common::given::{Given, edited, given};

fn highest(scenario: &str, players: usize) -> u64 {
    given(scenario).players(players).new_game().view()["scenario"]["highestTarget"].as_u64().unwrap()
}

/// In how many games of normal bots nobody reached the goal, and no other ending came.
fn stalemates(board: Given, players: usize, goal: u64, games: u64) -> usize {
    let setup = Arc::new(board.players(players).option("target", goal).options().setup().unwrap());
    let bots = vec![Contestant::from(Level::Normal); players];
    let stalls =
        |&seed: &u64| play_game(&setup, &bots, seed, None).unwrap().outcome.ending == Ending::Stalemate;
    (100..100 + games).filter(stalls).count()
}

#[test]
fn the_highest_goal_falls_as_the_map_gets_crowded() {
    assert_eq!([2, 3, 4, 5, 6].map(|players| highest("base", players)), [19, 16, 13, 13, 12]);
    assert_eq!([2, 3, 4, 5, 6].map(|players| highest("pirate-islands", players)), [13, 13, 11, 11, 10]);
}

#[test]
fn a_map_of_ones_own_is_judged_by_its_pieces_and_keeps_a_goal_that_can_be_reached() {
    let with = |keys| highest(&edited("base", "target = 10", keys), 4);
    assert_eq!([with("target = 5"), with("target = 5\npieces.cities = 0")], [13, 8]);
    assert_eq!([with("target = 18"), with("target = 25")], [18, 22]);
}

#[test]
fn bots_reach_the_highest_goal_and_not_one_far_above_it() {
    let goal = highest("base", 4);
    assert!(stalemates(given("base"), 4, goal, 4) <= 1);
    assert!(stalemates(given("base"), 4, goal + 4, 4) >= 3);
}

#[test]
#[ignore = "plays 1,000 games"]
fn full_bots_finish_nine_games_in_ten_at_the_highest_goal() {
    let mut all = 0;
    for (scenario, players) in SCENARIOS.into_iter().flat_map(|id| (2..=6).map(move |players| (id, players)))
    {
        let goal = highest(scenario, players);
        let stalled = stalemates(given(scenario), players, goal, 20);
        println!("{scenario} for {players}: {stalled} of 20 games stall at {goal}");
        assert!(stalled <= 6, "{scenario} for {players}");
        all += stalled;
    }
    assert!(all <= 100, "{all} games stalled");
}

#[test]
#[ignore = "plays 200 games"]
fn full_bots_finish_nine_games_in_ten_at_the_highest_goal_of_cities_and_knights() {
    let mut stalled = 0;
    for scenario in ["base", "new-shores", "four-islands", "through-the-desert", "new-world"] {
        for players in 2..=6 {
            let board = given(scenario).with_knights().players(players);
            let goal = board.new_game().view()["scenario"]["highestTarget"].as_u64().unwrap();
            stalled += stalemates(board, players, goal, 8);
        }
    }
    assert!(stalled <= 20, "{stalled} games stalled");
}
