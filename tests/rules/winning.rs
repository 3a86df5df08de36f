//! Points and the end of the game.

use serde_json::Value;

use crate::prelude::*;

const FOUR_CORNERS: &str = "a2:N a3:N a4:N e4:S";

/// Plays turns in which nothing is built, and counts them until the game ends.
fn idle_turns_left(game: &mut TestGame) -> usize {
    let mut turns = 0;
    while game.phase() != "over" {
        game.roll(2).play_until(|game| game.phase() == "main");
        game.play(game.active(), "end-turn");
        turns += 1;
    }
    turns
}

#[test]
fn b32_points_come_from_buildings_cards_and_awards() {
    let base = || given("base");
    for (position, points) in [
        (base().settlements(ANN, "a2:N"), 1),
        (base().cities(ANN, "a2:N"), 2),
        (base().cards(ANN, "victory-point, knight"), 1),
        (base().roads(ANN, &east("c1", 5)), 2),
        (base().holding(ANN, "knights", 3), 2),
    ] {
        assert_eq!(position.to_build(ANN).points(ANN), points);
    }
}

#[test]
fn b33_ten_points_on_ones_own_turn_win_at_once() {
    let mut game = given("base").cities(ANN, FOUR_CORNERS).roads(ANN, &east("c1", 3)).rich(ANN).to_build(ANN);
    assert_eq!(game.play(ANN, "build-settlement c1:NW").winners(), []);
    game.play(ANN, "build-settlement c2:N")
        .refuses(ANN, "end-turn", "game-over")
        .assert_ended("target", &[ANN]);
}

#[test]
fn b33_a_win_does_not_wait_for_the_rest_of_a_card() {
    let eight = given("base").cities(ANN, FOUR_CORNERS).cards(ANN, "road-building, knight");
    let mut game = eight.clone().roads(ANN, &east("c1", 4)).to_roll(ANN);
    game.play(ANN, "play-road-building; build-road c3/NW").assert_ended("target", &[ANN]);
    eight.holding(ANN, "knights", 2).to_roll(ANN).play(ANN, "play-knight").assert_ended("target", &[ANN]);
}

/// Ann cuts Dan's route, and the award lifts Cat to ten points.
fn lifted_out_of_turn() -> TestGame {
    let mut game = given("base")
        .roads(DAN, &east("c1", 7))
        .roads(ANN, "c2/E")
        .rich(ANN)
        .roads(BEN, &east("b1", 5))
        .rich(BEN)
        .cities(CAT, FOUR_CORNERS)
        .roads(CAT, &east("e2", 6))
        .to_build(ANN);
    game.play(ANN, "build-settlement c2:NE");
    assert_eq!((game.points(CAT), game.phase().as_str()), (10, "main"));
    game
}

#[test]
fn b33_p11_points_reached_on_anothers_turn_win_as_ones_own_begins() {
    let mut game = lifted_out_of_turn();
    game.next_turn_of(BEN).play(BEN, "end-turn").assert_ended("target", &[CAT]);
}

#[test]
fn b33_p11_points_reached_on_anothers_turn_must_still_be_held() {
    let mut game = lifted_out_of_turn();
    game.next_turn_of(BEN).play(BEN, "build-road b3/NE; build-road b4/NW; end-turn");
    assert_eq!((game.points(CAT), game.phase().as_str()), (8, "roll"));
}

#[test]
fn b35_fifty_idle_rounds_end_the_game_and_ties_share_the_win() {
    for players in [3, 4] {
        let mut game = given("base")
            .players(players)
            .settlements(ANN, "c3:N")
            .cities(BEN, "e3:N")
            .cards(CAT, "2 victory-point")
            .to_roll(ANN);
        assert_eq!(idle_turns_left(&mut game), 50 * players);
        game.assert_ended("stalemate", &[BEN, CAT]);
    }
}

#[test]
fn b35_a_best_score_a_wonder_level_or_a_fortress_chip_restarts_the_count() {
    let point_card = given("base").rich(ANN);
    let wonder = given("wonders").cities(ANN, "d2:N d4:N").rich(ANN);
    let fortress = crate::fortresses::at_the_gate(2);
    for (position, progress) in [
        (point_card, "buy-card -> victory-point; end-turn"),
        (wonder, "claim-wonder theater; build-wonder; end-turn"),
        (fortress, "attack-fortress -> 1"),
    ] {
        let mut game = position.to_build(BEN);
        game.next_turn_of(ANN).play(ANN, progress);
        assert_eq!(idle_turns_left(&mut game), 200, "{progress}");
    }
}

#[test]
fn b35_winning_back_lost_points_is_not_progress() {
    let mut game = given(STRAIT).ships(ANN, &(east("d1", 5) + "e5/E")).to_build(ANN);
    game.play(ANN, "move-ship d1/NW e5/NE").next_turn_of(ANN).play(ANN, "move-ship e5/NE d1/NW; end-turn");
    assert_eq!((game.points(ANN), idle_turns_left(&mut game)), (2, 195));
}

#[test]
fn b35_a_best_score_counts_even_if_it_is_stolen_in_the_same_turn() {
    let traders = given("cloth-for-catan").ships(ANN, "c5/E").ships(BEN, "c2/E");
    let mut game = traders.holding(BEN, "cloth", 1).cards(ANN, "knight").to_roll(ANN);
    game.roll(10).play(ANN, "play-knight; move-pirate c3; steal BEN cloth; end-turn");
    assert_eq!(idle_turns_left(&mut game), 200);
}

#[test]
fn b35_in_the_pirate_islands_a_stalemate_goes_to_a_fortress_captor() {
    let mut game = crate::fortresses::at_the_gate(2).cities(BEN, "c7:N e7:N").to_build(ANN);
    crate::fortresses::capture(&mut game);
    assert!(game.points(BEN) > game.points(ANN));
    idle_turns_left(&mut game);
    game.assert_ended("stalemate", &[ANN]);
}

#[test]
fn s1_each_scenario_has_its_own_target_in_place_of_ten() {
    let mut game = given("new-shores").holding(ANN, "chips", 12).rich(ANN).to_build(ANN);
    assert_eq!(game.play(ANN, "buy-card -> victory-point").winners(), []);
    game.play(ANN, "buy-card -> victory-point").assert_ended("target", &[ANN]);
}

#[test]
fn s1_ns1_fi1_fog1_td1_ft1_cl9_pi16_wo8_nw4_d6_the_targets_by_edition() {
    let targets = |edition| {
        crate::common::SCENARIOS.map(|id| number(&given(id).edition(edition).new_game().view()["target"]))
    };
    assert_eq!(targets("korean"), [10, 14, 14, 12, 14, 14, 14, 10, 10, 12]);
    assert_eq!(targets("english"), [10, 14, 13, 12, 14, 13, 14, 10, 10, 12]);
}

fn final_places(game: &TestGame) -> Value {
    [ANN, BEN, CAT, DAN].iter().map(|&seat| game.player(seat)["place"].clone()).collect()
}

#[test]
fn h3_places_go_by_distance_from_each_seats_own_goal() {
    let ending = |goals: Value| {
        let chips = [(ANN, 8), (BEN, 4), (CAT, 3), (DAN, 2)].into_iter();
        let position = chips.fold(given("base"), |given, (seat, chips)| given.holding(seat, "chips", chips));
        let mut game = position.option("players", goals).settlements(ANN, "a2:N").rich(ANN).to_build(ANN);
        assert_eq!(final_places(&game), json!([null, null, null, null]));
        final_places(game.play(ANN, "build-city a2:N"))
    };
    assert_eq!(ending(json!([{}, { "target": 8 }, { "target": 6 }, {}])), json!([1, 3, 2, 4]));
    assert_eq!(ending(json!([{}, { "target": 7 }, { "target": 6 }, {}])), json!([1, 2, 2, 4]));
    // Ben is past his goal, but only the seat whose turn it is can win.
    assert_eq!(ending(json!([{}, { "target": 3 }, {}, { "target": 3 }])), json!([1, 2, 4, 3]));
}

#[test]
fn b35_a_shared_win_is_a_shared_first_place() {
    let mut game = given("base").holding(ANN, "chips", 2).holding(CAT, "chips", 2).to_roll(ANN);
    idle_turns_left(&mut game);
    assert_eq!(final_places(&game), json!([1, 3, 1, 3]));
}
