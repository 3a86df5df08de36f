//! Largest Army.

use crate::prelude::*;

#[test]
fn b28_the_first_to_play_three_knights_takes_largest_army() {
    let mut game = given("base").holding(ANN, "knights", 1).cards(ANN, "5 knight").to_build(ANN);
    assert_eq!(game.play(ANN, "play-knight; move-robber a2").largest_army(), None);
    assert_eq!(game.next_turn_of(ANN).play(ANN, "play-knight; move-robber a3").largest_army(), Some(ANN));
}

#[test]
fn b28_largest_army_moves_only_to_strictly_more_knights() {
    let mut game = given("base")
        .holding(BEN, "knights", 3)
        .holding(ANN, "knights", 2)
        .cards(ANN, "2 knight")
        .to_build(ANN);
    assert_eq!(game.play(ANN, "play-knight; move-robber a2").largest_army(), Some(BEN));
    assert_eq!(game.next_turn_of(ANN).play(ANN, "play-knight; move-robber a3").largest_army(), Some(ANN));
    assert_eq!([game.points(ANN), game.points(BEN)], [2, 0]);
}
