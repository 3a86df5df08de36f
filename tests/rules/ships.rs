//! Building ships.

use crate::prelude::*;

#[test]
fn s4_a_player_owns_fifteen_ships_at_lumber_and_wool_each() {
    let mut game = given(STRAIT)
        .ships(ANN, &(east("d1", 10) + &east("e2", 4)))
        .hand(ANN, "2 lumber, 2 wool")
        .to_build(ANN);
    assert_eq!(game.play(ANN, "build-ship e4/NW").hand(ANN), "lumber, wool");
    game.refuses(ANN, "build-ship e4/NE", "no-pieces-left");
}

#[test]
fn s4_the_base_game_has_no_ships() {
    given("base").settlements(ANN, "a2:N").rich(ANN).to_build(ANN).refuses(
        ANN,
        "build-ship a2/NE",
        "not-in-scenario",
    );
}

#[test]
fn s5_a_ship_takes_a_coast_or_open_water() {
    let mut game = given(STRAIT).settlements(ANN, "b2:S b4:SE a2:N").rich(ANN).to_build(ANN);
    assert_eq!(game.places("ship"), places("b2/SW b2/SE c2/E b4/SE b5/SW a2/NW a2/NE"));
    game.refuses(ANN, "build-ship b4/E", "needs-sea");
}

#[test]
fn s5_a_coast_holds_one_road_or_one_ship() {
    given(STRAIT)
        .settlements(ANN, "b2:S")
        .rich(ANN)
        .to_build(ANN)
        .play(ANN, "build-road b2/SW; build-ship b2/SE")
        .refuses(ANN, "build-ship b2/SW", "occupied")
        .refuses(ANN, "build-road b2/SE", "occupied");
}

#[test]
fn s5_d4_ships_sail_between_sea_and_frame_only_in_the_english_edition() {
    let at_the_frame = |edition| given(STRAIT).edition(edition).ships(ANN, "d1/NW").rich(ANN).to_build(ANN);
    at_the_frame("korean").refuses(ANN, "build-ship d1/W", "along-frame");
    at_the_frame("english").play(ANN, "build-ship d1/W");
}

#[test]
fn s6_a_ship_touches_its_owners_building_or_ship_and_may_branch() {
    given(STRAIT)
        .settlements(ANN, "b2:S")
        .ships(BEN, "d4/NE")
        .rich(ANN)
        .to_build(ANN)
        .refuses(ANN, "build-ship d2/NE", "not-connected")
        .refuses(ANN, "build-ship d4/NW", "not-connected")
        .play(ANN, "build-ship c2/E; build-ship d2/NE; build-ship d2/NW");
}

#[test]
fn s6_roads_and_ships_do_not_support_each_other() {
    given(STRAIT)
        .roads(ANN, "b2/SW")
        .ships(ANN, "b4/SW")
        .rich(ANN)
        .to_build(ANN)
        .refuses(ANN, "build-ship c2/E", "not-connected")
        .refuses(ANN, "build-road b4/SE", "not-connected");
}

#[test]
fn s6_p4_a_ship_does_not_pass_an_opponents_building_but_may_reach_it_from_beyond() {
    let blocked = given(STRAIT).ships(ANN, "b2/SW").settlements(BEN, "b2:S").rich(ANN);
    blocked.to_build(ANN).refuses(ANN, "build-ship c2/E", "blocked-by-opponent");
    blocked.ships(ANN, "d2/NE").to_build(ANN).play(ANN, "build-ship c2/E");
}

#[test]
fn s7_a_ship_leads_to_a_settlement_as_a_road_does() {
    given(STRAIT).ships(ANN, "e2/E").rich(ANN).to_build(ANN).play(ANN, "build-settlement f2:N");
}

#[test]
fn s7_the_distance_rule_holds_across_water() {
    given("new-shores").settlements(BEN, "a3:S").ships(ANN, "c3/NE").rich(ANN).to_build(ANN).refuses(
        ANN,
        "build-settlement c3:N",
        "too-close",
    );
}

#[test]
fn s8_a_coastal_opening_settlement_takes_a_road_or_a_ship() {
    given("new-shores")
        .new_game()
        .play(ANN, "build-settlement c3:N")
        .allows(ANN, "build-road c3/NE")
        .play(ANN, "build-ship b2/E")
        .play(BEN, "build-settlement e3:N")
        .refuses(BEN, "build-ship e3/NE", "needs-sea");
}

#[test]
fn s9_road_building_places_any_mix_of_roads_and_ships() {
    for pieces in [["road", "road"], ["road", "ship"], ["ship", "road"], ["ship", "ship"]] {
        let mut game = given(STRAIT).settlements(ANN, "b2:S").cards(ANN, "road-building").to_build(ANN);
        game.play(ANN, &format!("play-road-building; build-{} b2/SW; build-{} b2/SE", pieces[0], pieces[1]));
        assert_eq!((game.phase().as_str(), game.route(ANN)), ("main", 2));
    }
}

#[test]
fn s9_road_building_is_playable_with_ships_alone() {
    let mut game = given(STRAIT).ships(ANN, "d2/NE").cards(ANN, "road-building").to_build(ANN);
    game.play(ANN, "play-road-building; build-ship d3/NW; build-ship d3/NE");
}
