//! Each seat's chance of winning.

use std::sync::Arc;

use hexshore::Seat;
use hexshore::internals::bot::{play_game, win_chances};
use hexshore::internals::seat::{Knowledge, Level};
use serde_json::json;

use crate::common::given::{Given, given};
use crate::common::test_game::TestGame;
use crate::common::{ANN, BEN, CAT, SCENARIOS};

fn chances(game: &TestGame, viewer: Option<Seat>) -> Vec<f64> {
    win_chances(&game.game.view(viewer).internal)
}

fn three_players() -> Given {
    let position = given("base").players(3).settlements(ANN, "c5:N a2:S").settlements(BEN, "d4:S b3:S");
    position.settlements(CAT, "c1:SE d2:S")
}

#[test]
fn a_new_game_is_open_to_all_and_a_finished_one_to_its_winners() {
    for (scenario, players) in SCENARIOS.into_iter().zip((2..=6).cycle()) {
        let position = given(scenario).players(players);
        let at_first = chances(&position.new_game(), None);
        assert!(at_first.len() == players && (at_first.iter().sum::<f64>() - 1.0).abs() < 1e-9);
        assert!(at_first.iter().all(|chance| (chance - 1.0 / players as f64).abs() < 0.1), "{at_first:?}");

        let setup = Arc::new(position.options().setup().unwrap());
        let end = play_game(&setup, &vec![Level::Normal.into(); players], 1, None).unwrap();
        let at_last = win_chances(&Knowledge::new(setup.clone(), &end.state, None, vec![]));
        assert!(
            setup.seats().all(|seat| (at_last[seat.index()] > 0.0) == end.outcome.winners.contains(seat))
        );
        assert_eq!(at_last.iter().sum::<f64>(), 1.0);
    }
}

#[test]
fn each_point_raises_a_seats_chance() {
    let with = |chips| chances(&three_players().holding(BEN, "chips", chips).to_roll(ANN), None)[1];
    let rising: Vec<f64> = (0..8).map(with).collect();
    assert!(rising.is_sorted() && rising[0] < 0.6 && rising[7] > 0.9, "{rising:?}");
}

#[test]
fn a_nearer_goal_counts_as_points_do() {
    let own_goal = three_players().option("players", json!([{}, { "target": 7 }, {}])).to_roll(ANN);
    let ahead = three_players().holding(BEN, "chips", 3).to_roll(ANN);
    assert!((chances(&own_goal, None)[1] - chances(&ahead, None)[1]).abs() < 1e-4);
}

#[test]
fn a_hidden_point_counts_only_for_the_seat_that_can_see_it() {
    let twin = |ben: &str, cat: &str, cards: &str| {
        // Late in the game, when a point is worth more than a Monopoly.
        three_players()
            .holding(ANN, "chips", 5)
            .holding(BEN, "chips", 5)
            .hand(BEN, ben)
            .hand(CAT, cat)
            .cards(BEN, cards)
            .to_roll(ANN)
    };
    let (points, other) = (twin("3 ore", "3 wool", "2 victory-point"), twin("3 wool", "3 ore", "2 monopoly"));
    for viewer in [None, Some(ANN)] {
        assert_eq!(chances(&points, viewer), chances(&other, viewer));
    }
    assert!(chances(&points, Some(BEN))[1] > chances(&other, Some(BEN))[1] + 0.05);
}
