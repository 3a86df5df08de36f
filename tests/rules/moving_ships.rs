//! Moving ships, and which of them are open.

use crate::prelude::*;

/// Ann's settlement on the north shore, with two ships out to sea.
fn setting_sail() -> Given {
    given(STRAIT).settlements(ANN, "b2:S").ships(ANN, "c2/E d2/NE")
}

#[test]
fn s10_one_open_ship_moves_each_turn_for_nothing() {
    let mut game = setting_sail().to_build(ANN);
    game.play(ANN, "move-ship d2/NE d2/NW");
    assert_eq!(game.pieces(ANN, "ship"), places("c2/E d2/NW"));
    game.refuses(ANN, "move-ship d2/NW b2/SE", "ship-already-moved")
        .next_turn_of(ANN)
        .play(ANN, "move-ship d2/NW b2/SE");
}

#[test]
fn s10_a_ship_cannot_move_on_the_turn_it_was_built() {
    let bought = (setting_sail().rich(ANN), "build-ship d2/E");
    let free =
        (setting_sail().cards(ANN, "road-building"), "play-road-building; build-ship d2/E; build-road b2/SW");
    for (position, building) in [bought, free] {
        position
            .to_build(ANN)
            .play(ANN, building)
            .refuses(ANN, "move-ship d2/E b2/SE", "ship-built-this-turn")
            .next_turn_of(ANN)
            .play(ANN, "move-ship d2/E b2/SE");
    }
}

#[test]
fn s10_an_opening_ship_may_move_on_the_first_turn() {
    let mut game = given(STRAIT).new_game();
    game.set_up_until(ANN, 2).play(ANN, "build-settlement f2:N; build-ship e2/E").finish_set_up();
    game.roll(2).play(ANN, "move-ship e2/E f2/NE");
}

#[test]
fn s10_a_player_moves_their_own_ship_after_the_roll() {
    setting_sail()
        .ships(BEN, "d4/NE")
        .to_roll(ANN)
        .refuses(ANN, "move-ship d2/NE d2/NW", "wrong-phase")
        .roll(2)
        .refuses(ANN, "move-ship d4/NE d2/NW", "not-your-ship");
}

#[test]
fn s10_the_destination_is_judged_with_the_ship_lifted() {
    let mut game = setting_sail().to_build(ANN);
    assert_eq!(place_set(&game.view()["shipMoves"][0]["to"]), places("b2/SW b2/SE d2/NW"));
    game.refuses(ANN, "move-ship d2/NE d2/E", "not-connected").refuses(
        ANN,
        "move-ship d2/NE d2/NE",
        "must-move",
    );
}

#[test]
fn s11_a_chain_between_two_own_buildings_is_closed_but_its_branches_are_not() {
    let mut game = given(STRAIT)
        .settlements(ANN, "b2:S")
        .cities(ANN, "b3:S")
        .ships(ANN, "c2/E d2/NE d3/NW c3/E d2/E")
        .to_build(ANN);
    assert_eq!(game.movable_ships(), places("d2/E"));
    game.refuses(ANN, "move-ship c3/E b2/SW", "ship-not-open");
}

#[test]
fn s11_s13_a_ring_through_two_own_buildings_is_closed() {
    let game = given(STRAIT).settlements(ANN, "c3:NW c3:NE").ships(ANN, &ring("c3")).to_build(ANN);
    assert_eq!(game.movable_ships(), places(""));
}

#[test]
fn s11_s13_a_ring_is_closed_where_a_chain_runs_through_it_and_open_where_it_only_hangs_from_one() {
    let on_the_chain = given(STRAIT).settlements(ANN, "b3:S f3:N").ships(ANN, &(ring("d3") + "c3/E e3/E"));
    assert_eq!(on_the_chain.to_build(ANN).movable_ships(), places(""));

    let hanging = given(STRAIT).settlements(ANN, "c3:N c4:N").ships(ANN, &(ring("d3") + "c3/E b3/SW b3/SE"));
    assert_eq!(hanging.to_build(ANN).movable_ships(), places(&ring("d3")));
}

#[test]
fn s11_p5_a_chain_stays_closed_when_an_opponent_settles_on_it() {
    let mut game = given(STRAIT)
        .settlements(ANN, "c2:N c4:N")
        .ships(ANN, "b2/SW b2/SE b3/SW b3/SE")
        .roads(BEN, "b2/E")
        .rich(BEN)
        .to_build(BEN);
    game.play(BEN, "build-settlement c3:N").next_turn_of(ANN);
    assert_eq!((game.route(ANN), game.movable_ships()), (2, places("")));
}

#[test]
fn s12_only_a_ship_with_a_free_end_is_open() {
    assert_eq!(setting_sail().to_build(ANN).movable_ships(), places("d2/NE"));
    assert_eq!(
        setting_sail().ships(ANN, "d2/NW b2/SW").to_build(ANN).movable_ships(),
        places("d2/NE d2/NW b2/SW")
    );
}

#[test]
fn s12_neither_an_own_road_nor_an_opponents_piece_holds_a_ship() {
    let along_the_coast = given(STRAIT).settlements(ANN, "c2:N").ships(ANN, "b2/SW b2/SE");
    for at_the_tip in [
        along_the_coast.clone().roads(ANN, "b2/E"),
        along_the_coast.clone().ships(BEN, "b3/SW"),
        along_the_coast.settlements(BEN, "c3:N"),
    ] {
        assert_eq!(at_the_tip.to_build(ANN).movable_ships(), places("b2/SE"));
    }
}

#[test]
fn s12_two_ships_that_meet_at_an_opponents_building_hold_each_other() {
    let split =
        given(STRAIT).settlements(ANN, "c2:N").settlements(BEN, "c3:N").ships(ANN, "b2/SW b2/SE b3/SW");
    assert_eq!(split.to_build(ANN).movable_ships(), places("b3/SW"));
}

#[test]
fn s13_p7_every_ship_of_a_ring_with_no_own_building_is_open() {
    let game = given(STRAIT).settlements(ANN, "b3:S").ships(ANN, &(ring("d3") + "c3/E")).to_build(ANN);
    assert_eq!(game.movable_ships(), places(&ring("d3")));
}

#[test]
fn s13_p6_in_a_loop_with_one_own_building_the_two_ships_touching_it_are_open() {
    let game = given(STRAIT).settlements(ANN, "c3:N").ships(ANN, &ring("c3")).to_build(ANN);
    assert_eq!(game.movable_ships(), places("c3/NW c3/NE"));
}
