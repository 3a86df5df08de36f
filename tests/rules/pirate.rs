//! The pirate.

use crate::prelude::*;

#[test]
fn s16_a_seven_or_a_knight_moves_exactly_one_of_robber_and_pirate() {
    for cause in ["roll -> 3 4", "roll -> 1 1; play-knight"] {
        let mut game = given(STRAIT).cards(ANN, "knight").to_roll(ANN);
        game.play(ANN, cause);
        game.clone().play(ANN, "move-robber f3").refuses(ANN, "move-pirate d3", "wrong-phase");
        game.play(ANN, "move-pirate d3").refuses(ANN, "move-robber f3", "wrong-phase");
        assert_eq!(
            [game.board().robber, game.board().pirate],
            ["a6", "d3"].map(|hex| Some(Place::named(hex)))
        );
    }
}

#[test]
fn s16_discards_come_before_the_pirate() {
    given(STRAIT).hand(ANN, "8 ore").to_roll(ANN).roll(7).refuses(ANN, "move-pirate d3", "wrong-phase");
}

#[test]
fn s17_p8_the_pirate_moves_to_another_sea_hex_or_the_frame() {
    given(STRAIT)
        .pirate("d3")
        .to_roll(ANN)
        .roll(7)
        .refuses(ANN, "move-pirate d3", "must-move")
        .refuses(ANN, "move-pirate b3", "needs-sea")
        .allows(ANN, "move-pirate c1")
        .allows(ANN, "move-pirate frame");
}

#[test]
fn s17_the_pirate_must_rob_one_owner_of_a_ship_on_its_sides() {
    for edition in EDITIONS {
        let mut game = given(STRAIT)
            .edition(edition)
            .ships(BEN, "c3/E")
            .ships(CAT, "c3/SW")
            .settlements(DAN, "c3:N")
            .roads(DAN, "c3/NE")
            .ships(DAN, "d2/E")
            .hand(BEN, "wool")
            .hand(CAT, "ore")
            .hand(DAN, "grain")
            .to_roll(ANN);
        game.roll(7).play(ANN, "move-pirate c3");
        assert_eq!(seats(&game.view()["prompt"]["victims"]), [BEN, CAT]);
        game.refuses(ANN, "steal nobody", "must-steal").play(ANN, "steal CAT");
        assert_eq!([game.hand(ANN), game.phase()], ["ore", "main"]);
    }
}

#[test]
fn s18_on_the_frame_the_pirate_robs_and_blocks_nothing_and_must_next_go_to_sea() {
    let mut game = given(STRAIT)
        .pirate("d3")
        .settlements(BEN, "a2:N")
        .ships(BEN, "a2/NE")
        .hand(BEN, "lumber, wool")
        .to_roll(ANN);
    assert_eq!(game.roll(7).play(ANN, "move-pirate frame").phase(), "main");
    game.roll(7).refuses(BEN, "move-pirate frame", "must-move").play(BEN, "move-robber f1; build-ship a2/NW");
}

#[test]
fn s19_no_ship_is_built_on_or_moved_to_or_from_the_pirates_sides() {
    given(STRAIT)
        .pirate("c3")
        .settlements(ANN, "b2:S")
        .ships(ANN, "c2/E b2/SW")
        .rich(ANN)
        .to_build(ANN)
        .refuses(ANN, "build-ship b2/SE", "pirate-blocks")
        .refuses(ANN, "move-ship b2/SW b2/SE", "pirate-blocks")
        .refuses(ANN, "move-ship c2/E b1/SE", "pirate-blocks")
        .play(ANN, "build-ship d2/NW");
}

#[test]
fn s19_the_pirate_blocks_opening_ships() {
    let mut game = given("four-islands").players(3).new_game();
    game.play(ANN, "build-settlement e3:N").refuses(ANN, "build-ship e3/NE", "pirate-blocks");
}

#[test]
fn s19_roads_buildings_harbors_and_route_length_ignore_the_pirate() {
    let mut game = given("new-shores")
        .pirate("b3")
        .roads(ANN, "c3/E")
        .ships(ANN, "b3/E b3/NE b3/NW")
        .rich(ANN)
        .to_build(ANN);
    game.play(ANN, "build-road c4/NW; build-settlement c4:N; trade-bank ore wool");
    assert_eq!((&game.player(ANN)["hand"]["ore"], game.route(ANN)), (&json!(3), 5));
}
