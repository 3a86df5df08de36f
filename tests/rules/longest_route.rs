//! Route length and the Longest Route award.

use crate::prelude::*;

fn length_of(roads: &str) -> u64 {
    given("base").roads(ANN, roads).to_build(ANN).route(ANN)
}

/// Ann holds the award with 10 roads along row c, and Dan settles on them at `corner`.
fn cut(rivals: Given, corner: &str) -> TestGame {
    let mut game = rivals.roads(ANN, &east("c1", 10)).roads(DAN, "b2/E c2/E c1/E").rich(DAN).to_build(DAN);
    assert_eq!(game.longest_route(), Some(ANN));
    game.play(DAN, &format!("build-settlement {corner}"));
    game
}

#[test]
fn b29_side_branches_and_separate_roads_add_nothing() {
    assert_eq!(length_of(&east("c1", 6)), 6);
    assert_eq!(length_of(&(east("c1", 6) + "b1/E c2/E e3/NE")), 6);
}

#[test]
fn b29_p3_a_route_may_revisit_a_corner_but_not_a_side() {
    assert_eq!(length_of(&ring("c3")), 6);
    assert_eq!(length_of(&(ring("c3") + "b2/E b2/NE")), 8);
    assert_eq!(length_of(&(ring("c3") + "b2/E d2/E")), 7);
    assert_eq!(length_of(&(ring("c3") + "c4/NW c4/NE c4/E c4/SE c4/SW")), 11);
}

#[test]
fn b29_a_route_passes_its_owners_buildings_and_may_end_at_an_opponents() {
    let roads = given("base").roads(ANN, &east("c1", 6));
    assert_eq!(roads.clone().settlements(ANN, "c2:N").to_build(ANN).route(ANN), 6);
    assert_eq!(roads.clone().settlements(BEN, "c1:NW c3:NE").to_build(ANN).route(ANN), 6);
    assert_eq!(roads.cities(BEN, "c2:NE").to_build(ANN).route(ANN), 4);
    assert_eq!(given("base").roads(ANN, &ring("c3")).cities(BEN, "c3:N").to_build(ANN).route(ANN), 6);
}

#[test]
fn b30_the_first_route_of_five_takes_the_award() {
    let mut game = given("base").roads(ANN, &east("c1", 3)).rich(ANN).to_build(ANN);
    assert_eq!(game.play(ANN, "build-road c2/NE").longest_route(), None);
    assert_eq!(game.play(ANN, "build-road c3/NW").longest_route(), Some(ANN));
}

#[test]
fn b30_a_holder_who_is_equalled_keeps_it() {
    let mut game =
        given("base").roads(ANN, &east("c1", 4)).roads(BEN, &east("e2", 5)).rich(ANN).to_build(ANN);
    assert_eq!(game.play(ANN, "build-road c3/NW").longest_route(), Some(BEN));
    assert_eq!(game.play(ANN, "build-road c3/NE").longest_route(), Some(ANN));
}

#[test]
fn b31_p2_after_a_cut_the_sole_leader_holds_it_whoever_that_is() {
    assert_eq!(cut(given("base").roads(BEN, &east("e2", 5)), "c2:NE").longest_route(), Some(ANN));
    assert_eq!(cut(given("base").roads(BEN, &east("e2", 6)), "c3:N").longest_route(), Some(BEN));
}

#[test]
fn b31_p2_a_cut_that_leaves_two_others_tied_sets_it_aside_until_one_leads() {
    for edition in EDITIONS {
        let rivals =
            given("base").edition(edition).roads(BEN, &east("e2", 6)).roads(CAT, &east("a2", 6)).rich(BEN);
        let mut game = cut(rivals, "c3:N");
        assert_eq!(game.longest_route(), None);
        assert_eq!(game.next_turn_of(BEN).play(BEN, "build-road e4/E").longest_route(), Some(BEN));
    }
}

#[test]
fn b31_p2_a_cut_that_leaves_nobody_with_five_sets_it_aside() {
    let mut game = given("base").roads(ANN, &east("c1", 6)).roads(BEN, "c2/E").rich(BEN).to_build(BEN);
    assert_eq!(game.play(BEN, "build-settlement c2:NE").longest_route(), None);
}

#[test]
fn b31_d3_p2_a_holder_cut_into_a_tie_keeps_it_only_in_the_english_edition() {
    let holder =
        |edition| cut(given("base").edition(edition).roads(BEN, &east("e2", 5)), "c3:N").longest_route();
    assert_eq!(EDITIONS.map(holder), [None, Some(ANN)]);
}

#[test]
fn b30_b31_a_settlement_that_does_not_shorten_a_tied_holders_route_changes_nothing() {
    let mut game = given("base")
        .roads(ANN, &east("c1", 5))
        .roads(BEN, &(east("e2", 4) + "b2/E"))
        .rich(BEN)
        .to_build(BEN);
    assert_eq!(game.play(BEN, "build-road e4/NW; build-settlement c3:N").longest_route(), Some(ANN));
}

#[test]
fn s14_p1_roads_and_ships_join_only_at_their_owners_building() {
    let mut game = given(STRAIT)
        .roads(ANN, "b1/SW b1/SE b2/SW")
        .ships(ANN, "c2/E d2/NE")
        .holding(ANN, "chips", 11)
        .rich(ANN)
        .to_build(ANN);
    assert_eq!((game.route(ANN), game.longest_route()), (3, None));
    game.play(ANN, "build-settlement b2:S");
    assert_eq!((game.route(ANN), game.longest_route()), (5, Some(ANN)));
    game.assert_ended("target", &[ANN]);
}

#[test]
fn s14_an_opponents_building_cuts_a_line_of_ships() {
    let mut game = given(STRAIT).ships(ANN, &east("c2", 6)).roads(BEN, "b2/E").rich(BEN).to_build(BEN);
    assert_eq!(game.longest_route(), Some(ANN));
    game.play(BEN, "build-settlement c3:N");
    assert_eq!((game.route(ANN), game.longest_route()), (3, None));
}

/// Ann holds the award with six ships along row d, and has one more far away.
fn fleet_of_six(rival_length: i8) -> TestGame {
    let mut game = given(STRAIT)
        .ships(ANN, &(east("d1", 6) + "e5/E"))
        .roads(BEN, &east("b1", rival_length - 1))
        .rich(BEN)
        .to_build(BEN);
    let last = east("b1", rival_length);
    game.play(BEN, &format!("build-road {}", last.split_whitespace().last().unwrap())).next_turn_of(ANN);
    assert_eq!(game.longest_route(), Some(ANN));
    game
}

#[test]
fn s15_a_ship_move_is_scored_only_once_it_is_finished() {
    assert_eq!(fleet_of_six(6).play(ANN, "move-ship d1/NW d4/NW").longest_route(), Some(ANN));
}

#[test]
fn s15_a_holder_who_shortens_their_own_route_keeps_it_unless_exceeded() {
    assert_eq!(fleet_of_six(5).play(ANN, "move-ship d1/NW e5/NE").longest_route(), Some(ANN));
    assert_eq!(fleet_of_six(6).play(ANN, "move-ship d1/NW e5/NE").longest_route(), Some(BEN));

    let mut game = given(STRAIT).ships(ANN, &(east("d1", 5) + "e5/E")).to_build(ANN);
    assert_eq!(game.play(ANN, "move-ship d1/NW e5/NE").longest_route(), None);
}
