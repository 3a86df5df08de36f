//! Buying and playing development cards.

use crate::prelude::*;

#[test]
fn b21_the_buyer_draws_from_what_is_left_and_an_empty_deck_sells_nothing() {
    let mut game = given("base")
        .cards(BEN, "14 knight, 2 road-building, 2 year-of-plenty, monopoly, 5 victory-point")
        .rich(ANN)
        .to_build(ANN);
    game.refuses(ANN, "buy-card -> knight", "impossible-chance").play(ANN, "buy-card");
    assert_eq!(game.cards(ANN), "monopoly");
    game.refuses(ANN, "buy-card", "deck-empty").next_turn_of(ANN).play(ANN, "play-monopoly ore").refuses(
        ANN,
        "buy-card",
        "deck-empty",
    );
}

#[test]
fn b21_cards_are_neither_counted_on_a_seven_nor_stolen() {
    let mut game =
        given("base").settlements(BEN, "b2:N").hand(BEN, "7 ore").cards(BEN, "9 knight").to_roll(ANN);
    game.roll(7).play(ANN, "move-robber b2; steal BEN");
    assert_eq!([game.hand(BEN), game.cards(BEN)], ["6 ore", "9 knight"]);
}

#[test]
fn b22_one_card_a_turn_which_may_come_before_the_roll() {
    for card in ["play-knight", "play-road-building", "play-year-of-plenty", "play-monopoly ore"] {
        let mut game = given("base")
            .settlements(ANN, "c3:N")
            .cards(ANN, "knight, road-building, year-of-plenty, 2 monopoly")
            .to_roll(ANN);
        game.play(ANN, card)
            .play_until(|game| game.phase() == "roll")
            .refuses(ANN, "play-monopoly wool", "card-already-played")
            .roll(2)
            .refuses(ANN, "play-monopoly wool", "card-already-played")
            .next_turn_of(ANN)
            .play(ANN, "play-monopoly wool");
    }
}

#[test]
fn b22_a_card_gained_this_turn_waits_but_an_older_one_of_its_kind_does_not() {
    given("base")
        .cards(ANN, "knight")
        .rich(ANN)
        .to_build(ANN)
        .refuses(ANN, "play-monopoly ore", "card-not-held")
        .play(ANN, "buy-card -> monopoly; buy-card -> knight")
        .refuses(ANN, "play-monopoly ore", "card-too-new")
        .allows(ANN, "play-knight")
        .pass_to(ANN)
        .play(ANN, "play-monopoly ore");
}

#[test]
fn b22_no_card_is_played_inside_another_action_or_on_anothers_turn() {
    given("base")
        .cards(ANN, "monopoly")
        .cards(BEN, "knight")
        .to_roll(ANN)
        .refuses(BEN, "play-knight", "not-your-turn")
        .roll(7)
        .refuses(ANN, "play-monopoly ore", "wrong-phase");
}

#[test]
fn b23_a_knight_moves_the_robber_without_discards_and_stays_face_up() {
    let mut game =
        given("base").settlements(BEN, "b2:N").hand(BEN, "10 ore").cards(ANN, "knight").to_build(ANN);
    game.play(ANN, "play-knight; move-robber b2; steal BEN");
    assert_eq!([game.hand(ANN), game.hand(BEN), game.cards(ANN)], ["ore", "9 ore", ""]);
    assert_eq!((&game.view()["players"][0]["knights"], &game.view()["deckSize"]), (&json!(1), &json!(24)));
}

#[test]
fn b24_monopoly_takes_all_of_one_resource_from_every_opponent() {
    let mut game = given("base")
        .cards(ANN, "monopoly")
        .hand(ANN, "ore")
        .hand(BEN, "wool, 3 ore")
        .hand(DAN, "2 ore")
        .to_build(ANN);
    game.play(ANN, "play-monopoly ore");
    assert_eq!([ANN, BEN, DAN].map(|seat| game.hand(seat)), ["6 ore", "wool", ""]);
    assert_eq!((game.cards(ANN).as_str(), game.count(ANN, "knights")), ("", 0));
}

#[test]
fn b25_year_of_plenty_takes_any_two_cards_in_stock() {
    let mut game = given("base").cards(ANN, "year-of-plenty").hand(BEN, "18 ore").to_build(ANN);
    game.play(ANN, "play-year-of-plenty")
        .allows(ANN, "pick wool; pick wool")
        .play(ANN, "pick ore")
        .refuses(ANN, "pick ore", "bank-empty")
        .refuses(ANN, "end-turn", "wrong-phase")
        .play(ANN, "pick wool");
    assert_eq!([game.hand(ANN), game.phase()], ["wool, ore", "main"]);
}

#[test]
fn b25_a_bank_of_one_card_gives_one_and_an_empty_bank_makes_it_unplayable() {
    let hoard = given("base")
        .cards(ANN, "year-of-plenty")
        .hand(BEN, "19 lumber, 19 brick, 19 wool, 19 grain, 18 ore");
    let mut game = hoard.to_build(ANN);
    game.play(ANN, "play-year-of-plenty; pick ore");
    assert_eq!([game.hand(ANN), game.phase()], ["ore", "main"]);
    hoard.hand(CAT, "ore").to_build(ANN).refuses(ANN, "play-year-of-plenty", "bank-empty");
}

#[test]
fn b26_p10_road_building_places_two_free_roads_one_directly_after_the_other() {
    let mut game = given("base").settlements(ANN, "c3:N").cards(ANN, "road-building").to_build(ANN);
    game.play(ANN, "play-road-building; build-road c3/NE")
        .refuses(ANN, "end-turn", "wrong-phase")
        .play(ANN, "build-road c3/E")
        .refuses(ANN, "build-road c3/SE", "cannot-afford");
}

#[test]
fn b26_p10_road_building_needs_one_piece_and_ends_with_the_last() {
    let roads = given("base").roads(ANN, &(east("c1", 10) + &east("b1", 4))).cards(ANN, "road-building");
    assert_eq!(roads.to_build(ANN).play(ANN, "play-road-building; build-road b3/NW").phase(), "main");
    roads.roads(ANN, "b3/NW").to_build(ANN).refuses(ANN, "play-road-building", "nowhere-to-build");
}

#[test]
fn b26_b34_p10_road_building_needs_one_place_and_ends_with_the_last() {
    let hemmed = given("base").settlements(ANN, "a2:N").roads(BEN, "a2/NE a2/W").cards(ANN, "road-building");
    assert_eq!(hemmed.to_build(ANN).play(ANN, "play-road-building; build-road a2/NW").phase(), "main");
    hemmed.roads(BEN, "a2/NW").to_build(ANN).refuses(ANN, "play-road-building", "nowhere-to-build");
}

#[test]
fn b27_point_cards_count_at_once_and_stay_hidden_until_they_win() {
    let mut game =
        given("base").cities(ANN, "a2:N a3:N a4:N c3:N").cards(ANN, "monopoly").rich(ANN).to_build(ANN);
    game.play(ANN, "play-monopoly ore; buy-card -> victory-point");
    assert_eq!((game.points(ANN), &game.view_of(BEN)["players"][0]["points"]), (9, &json!(8)));
    game.play(ANN, "buy-card -> victory-point").assert_ended("target", &[ANN]);
    assert_eq!(game.view()["players"][0]["points"], 10);
}
