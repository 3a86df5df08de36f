//! A win that the view can see is certain, and no other is.

use hexshore::Seat;
use hexshore::internals::bot::win_chances;

use crate::common::given::{Given, given};
use crate::common::test_game::TestGame;
use crate::common::{ANN, BEN, CAT};

fn is_certain(game: &TestGame, viewer: Option<Seat>) -> bool {
    win_chances(&game.game.view(viewer).internal) == [1.0, 0.0, 0.0]
}

/// Ann is a point short, and Ben too.
fn last_point() -> Given {
    let position = given("base").players(3).settlements(ANN, "b2:S d2:S").settlements(BEN, "b4:S d4:S");
    position.settlements(CAT, "a3:S c3:S").holding(ANN, "chips", 7).holding(BEN, "chips", 7)
}

#[test]
fn a_city_in_hand_is_certain_for_whoever_has_seen_the_cards() {
    let mut game = last_point().hand(ANN, "2 grain, 3 ore").to_build(ANN);
    assert!(is_certain(&game, Some(ANN)));
    assert!(!is_certain(&last_point().hand(ANN, "2 grain, 2 ore").to_build(ANN), Some(ANN)));
    assert!(!is_certain(game.play(ANN, "end-turn"), Some(ANN)));

    let mut game = last_point().hand(ANN, "wool").hand(CAT, "2 grain, 3 ore").to_build(ANN);
    game.play(ANN, "offer wool for 2 grain, 3 ore to CAT").play(CAT, "accept #1");
    assert!([None, Some(ANN), Some(BEN)].into_iter().all(|viewer| is_certain(&game, viewer)));
}

#[test]
fn a_hidden_card_makes_nothing_certain_for_the_others() {
    let game = last_point().hand(ANN, "2 grain, ore").cards(ANN, "year-of-plenty").to_build(ANN);
    assert_eq!([Some(ANN), Some(BEN), None].map(|viewer| is_certain(&game, viewer)), [true, false, false]);
}

#[test]
fn before_the_roll_it_must_survive_a_seven() {
    let before_roll =
        |hand| is_certain(&last_point().hand(ANN, hand).hand(BEN, "9 wool").to_roll(ANN), Some(ANN));
    assert!(before_roll("2 grain, 3 ore"));
    assert!(!before_roll("2 grain, 3 ore, lumber, brick, wool"));
    assert!(before_roll("2 grain, 3 ore, 2 lumber, 2 brick, wool"));
}
