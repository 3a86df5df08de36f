//! Components, opening placements and what is secret.

use std::collections::BTreeSet;

use crate::prelude::*;

#[test]
fn b1_three_or_four_players_each_own_the_same_pieces() {
    for players in [3, 4] {
        let game = given("base").players(players).new_game();
        assert_eq!(list(&game.view()["players"]).len(), players);
        assert_eq!(["road", "settlement", "city"].map(|piece| game.supply(CAT, piece)), [15, 5, 4]);
    }
    for players in [1, 7] {
        assert_eq!(code(&given("base").players(players).try_create().err().unwrap()), "bad-player-count");
    }
    let game = given("base").new_game();
    assert_eq!(
        [ANN, BEN, CAT, DAN].map(|seat| game.player(seat)["color"].take()),
        ["red", "blue", "white", "orange"]
    );
}

#[test]
fn b1_nobody_builds_a_piece_that_they_have_run_out_of() {
    given("base")
        .roads(ANN, &(east("c1", 10) + &east("b1", 5)))
        .settlements(ANN, "a2:N a3:N a4:N e2:S e3:S")
        .cities(ANN, "e4:S d1:S d2:S d3:S")
        .rich(ANN)
        .option("target", 20)
        .to_build(ANN)
        .refuses(ANN, "build-road b3/NE", "no-pieces-left")
        .refuses(ANN, "build-settlement c3:N", "no-pieces-left")
        .refuses(ANN, "build-city a2:N", "no-pieces-left");
}

#[test]
fn b2_the_bank_holds_19_of_each_resource_and_the_deck_25_cards() {
    let view = given("base").new_game().view();
    assert_eq!(describe(&view["bank"]), "19 lumber, 19 brick, 19 wool, 19 grain, 19 ore");
    assert_eq!(view["deckSize"], 25);

    let mut game = given("base").cards(BEN, "6 knight").hand(ANN, "19 wool, 19 grain, 19 ore").to_build(ANN);
    game.play(ANN, &["buy-card"; 19].join(";"));
    assert_eq!(game.cards(ANN), "8 knight, 2 road-building, 2 year-of-plenty, 2 monopoly, 5 victory-point");
}

#[test]
fn b5_players_place_clockwise_from_the_first_and_then_back() {
    let mut game = given("base").option("first", 2).new_game();
    for seat in [CAT, DAN, ANN, BEN, BEN, ANN, DAN, CAT] {
        for piece in ["settlement", "route"] {
            assert_eq!((game.waiting_for(), &game.view()["prompt"]["piece"]), (vec![seat], &json!(piece)));
            game.play_any();
        }
    }
    assert_eq!((game.phase().as_str(), game.active()), ("roll", CAT));
}

#[test]
fn b5_the_first_player_is_random() {
    let first = |seed| given("base").option("first", ()).seed(seed).new_game().active().0;
    assert_eq!((0..40).map(first).collect::<BTreeSet<_>>(), [0, 1, 2, 3].into());
}

#[test]
fn b5_an_opening_settlement_keeps_its_distance_and_its_road_touches_it() {
    let mut game = given("base").new_game();
    assert_eq!(game.places("settlement").len(), 54);
    game.play(ANN, "build-settlement c3:N; build-road c3/NE")
        .refuses(BEN, "build-settlement c3:NW", "too-close")
        .set_up_until(ANN, 2)
        .play(ANN, "build-settlement e3:N")
        .refuses(ANN, "build-road c3/E", "must-touch-new-settlement");
    assert_eq!(game.places("road"), places("e3/NE e3/NW d2/E"));
}

#[test]
fn b5_printed_starts_replace_placing_and_three_players_leave_out_red() {
    let printed = given("base").option("starts", "printed");
    let game = printed.new_game();
    assert_eq!(game.phase(), "roll");
    assert_eq!(game.pieces(ANN, "settlement"), places("b2:N c2:SW"));
    assert_eq!(game.pieces(ANN, "road"), places("b2/NE c2/SW"));
    let hands = ["2 lumber, grain", "lumber, brick, ore", "lumber, brick, grain", "2 grain, ore"];
    assert_eq!([ANN, BEN, CAT, DAN].map(|seat| game.hand(seat)), hands);

    let game = printed.players(3).new_game();
    assert_eq!([ANN, BEN, CAT].map(|seat| game.hand(seat)), hands[1..]);
    assert_eq!(game.player(ANN)["color"], "blue");
    assert_eq!(list(&game.view()["pieces"]).len(), 12);
}

#[test]
fn b6_only_the_second_settlement_yields_cards() {
    let mut game = given("base").new_game();
    game.play(ANN, "build-settlement d3:S").set_up_until(ANN, 2);
    assert_eq!(game.hand(ANN), "");
    game.play(ANN, "build-settlement c3:S").finish_set_up();
    assert_eq!(game.hand(ANN), "grain, ore");
}

#[test]
fn b6_the_robber_does_not_withhold_starting_cards() {
    let mut game = given("four-islands").players(3).new_game();
    assert_eq!(game.board().robber, Some(Place::named("g2")));
    game.set_up_until(ANN, 2).play(ANN, "build-settlement g2:N").finish_set_up();
    assert_eq!(game.hand(ANN), "lumber, 2 wool");
}

#[test]
fn b7_p19_others_see_how_many_cards_a_player_holds_but_not_which() {
    let mut game = given("base").hand(ANN, "2 wool, grain, ore").to_build(ANN);
    game.play(ANN, "buy-card -> monopoly");
    for view in [game.view(), game.view_of(BEN)] {
        let ann = &view["players"][0];
        assert_eq!(
            (&ann["handSize"], &ann["cardCount"], &view["bank"]["wool"]),
            (&json!(1), &json!(1), &json!(18))
        );
        assert!(["hand", "cards", "newCards"].iter().all(|secret| ann[secret].is_null()));
    }
    let bought = |seat| game.events_seen_by(seat, "card-bought")[0]["card"].clone();
    assert_eq!([Some(ANN), Some(BEN), None].map(bought), [json!("monopoly"), json!(null), json!(null)]);
}

#[test]
fn b7_only_thief_and_victim_see_a_stolen_card() {
    let mut game = given("base").settlements(BEN, "b2:N").hand(BEN, "wool, ore").to_roll(ANN);
    game.roll(7).play(ANN, "move-robber b2; steal BEN -> ore");
    let sees = |seat| game.events_seen_by(seat, "stole")[0]["resource"] == "ore";
    assert_eq!([Some(ANN), Some(BEN), Some(CAT), None].map(sees), [true, true, false, false]);
}
