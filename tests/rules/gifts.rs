//! The Forgotten Tribe. Round the islet a2 lie a card (W), a harbor (NW) and a chip (NE).

use std::collections::BTreeSet;

use crate::prelude::*;

fn tribe() -> Given {
    given("forgotten-tribe").hand(ANN, "3 lumber, brick, 3 wool, grain")
}

fn gifts(game: &TestGame, kind: &str) -> BTreeSet<Place> {
    list(&game.mechanic("gifts"))
        .iter()
        .filter(|gift| gift["gift"] == kind)
        .map(|gift| place(&gift["at"]))
        .collect()
}

/// The kind of harbor that waits on a side.
fn harbor_at(game: &TestGame, side: &str) -> String {
    let all = game.mechanic("gifts");
    text(&list(&all).iter().find(|gift| place(&gift["at"]) == Place::named(side)).unwrap()["harbor"])
        .to_owned()
}

fn harbor_sites(game: &TestGame) -> BTreeSet<Place> {
    place_set(&game.view()["harborSites"])
}

#[test]
fn ft1_only_the_main_island_is_settled_or_numbered() {
    let mut game = tribe().ships(ANN, "a2/SE").to_build(ANN);
    game.refuses(ANN, "build-settlement a2:S", "closed-land");
    let numbered =
        game.board().tiles.into_iter().filter(|(_, tile)| tile.number.is_some()).map(|(hex, _)| hex.name());
    assert_eq!(
        given("forgotten-tribe").new_game().places("settlement"),
        corners_of(&numbered.collect::<Vec<_>>().join(" "))
    );
}

#[test]
fn ft2_the_robber_leaves_its_desert_for_the_main_island_and_never_returns() {
    let mut game = tribe().hand(ANN, "").to_roll(ANN);
    game.roll(7).refuses(ANN, "move-robber a3", "robber-barred").refuses(
        ANN,
        "move-robber a5",
        "robber-barred",
    );
    assert_eq!(list(&game.view()["prompt"]["robber"]).len(), 18);
    game.play(ANN, "move-robber d3").roll(7).refuses(BEN, "move-robber g6", "robber-barred");
}

#[test]
fn ft3_eight_chips_six_harbors_and_four_cards_from_the_deck_wait_on_the_coasts() {
    let game = given("forgotten-tribe").new_game();
    assert_eq!(gifts(&game, "chip"), places("a2/NE a5/NE a7/NE c8/E e8/E g2/SE g5/SW g7/SE"));
    assert_eq!(gifts(&game, "card"), places("a2/W a7/E g2/W g7/E"));
    assert_eq!(game.view()["deckSize"], 21);
    let kinds = ["a2/NW", "a5/NW", "c8/NE", "e8/SE", "g2/SW", "g5/SE"].map(|side| harbor_at(&game, side));
    assert_eq!(kinds.into_iter().collect::<BTreeSet<_>>().len(), 6);
    assert!(
        (2..9).any(|seed| harbor_at(&tribe().seed(seed).new_game(), "a2/NW") != harbor_at(&game, "a2/NW"))
    );
}

#[test]
fn ft3_the_gift_cards_are_not_for_sale() {
    let mut game = tribe()
        .cards(BEN, "14 knight, 2 monopoly, 5 victory-point")
        .ships(ANN, "a2/SW")
        .rich(ANN)
        .to_build(ANN);
    game.refuses(ANN, "buy-card", "deck-empty").play(ANN, "build-ship a2/W");
    assert_eq!(game.count(ANN, "cardCount"), 1);
}

#[test]
fn ft4_d7_a_chip_is_taken_at_a_corner_in_the_korean_edition_and_on_its_side_in_the_english() {
    let chips = |edition| {
        let mut game = tribe().edition(edition).ships(ANN, "a3/NE").to_build(ANN);
        ["a3/NW", "a2/NE"].map(|side| game.play(ANN, &format!("build-ship {side}")).points(ANN))
    };
    assert_eq!(EDITIONS.map(chips), [[1, 1], [0, 1]]);
}

#[test]
fn ft3_ft4_p13_a_moved_ship_collects_and_the_chip_stays_won_when_it_leaves() {
    let mut game = tribe().edition("english").ships(ANN, "a3/NW a2/SE").to_build(ANN);
    assert_eq!(game.play(ANN, "move-ship a2/SE a2/NE").points(ANN), 1);
    assert_eq!(game.next_turn_of(ANN).play(ANN, "move-ship a2/NE a3/NE").points(ANN), 1);
    assert_eq!(game.play(ANN, "build-ship a2/NE").points(ANN), 1);
    assert_eq!(gifts(&game, "chip").len(), 7);
}

#[test]
fn ft4_free_ships_collect_from_their_own_side_and_one_ship_may_take_several_gifts() {
    let mut game = tribe().ships(ANN, "a2/SW").cards(ANN, "road-building").to_build(ANN);
    game.play(ANN, "play-road-building; build-ship a2/W -> knight");
    assert_eq!((game.cards(ANN).as_str(), gifts(&game, "harbor").len()), ("knight", 6));
    game.play(ANN, "build-ship a2/NW");
    assert_eq!((game.count(ANN, "chips"), gifts(&game, "harbor").len()), (1, 5));
}

#[test]
fn ft4_an_opening_ship_collects_and_a_road_does_not() {
    let within_reach = edited("forgotten-tribe", r#"chips = ["a2/NE""#, r#"chips = ["c2/NE""#);
    let chips = |piece| {
        let mut game = given(&within_reach).new_game();
        game.play(ANN, &format!("build-settlement c2:N; build-{piece} c2/NE")).count(ANN, "chips")
    };
    assert_eq!(["ship", "road"].map(chips), [1, 0]);
}

#[test]
fn ft5_a_gift_card_is_secret_and_counts_as_bought_this_turn() {
    let mut game = tribe().ships(ANN, "a2/SW").to_build(ANN);
    game.play(ANN, "build-ship a2/W -> knight").refuses(ANN, "play-knight", "card-too-new");
    assert!(game.events("card-found")[0]["card"].is_null());
    game.pass_to(ANN).play(ANN, "play-knight");
}

#[test]
fn ft6_a_gift_harbor_goes_at_once_on_a_coast_of_the_takers_and_works() {
    let mut game =
        tribe().settlements(ANN, "c2:N d3:N").settlements(BEN, "c4:N").ships(ANN, "a2/W").to_build(ANN);
    let (kind, before) = (harbor_at(&game, "a2/NW"), game.player(ANN)["rates"].take());
    game.play(ANN, "build-ship a2/NW").refuses(ANN, "end-turn", "wrong-phase");
    assert_eq!(harbor_sites(&game), places("c2/NW c2/NE"));
    game.refuses(ANN, "place-harbor c4/NW", "needs-own-building").play(ANN, "place-harbor c2/NE");
    assert_eq!(game.board().harbors, [(Side::named("c2/NE"), kind)].into());
    assert_ne!(game.player(ANN)["rates"], before);
}

#[test]
fn ft6_a_harbor_shares_no_corner_with_another() {
    let mut game = tribe().settlements(ANN, "c2:N c3:N").ships(ANN, "a2/W g2/W").to_build(ANN);
    game.play(ANN, "build-ship a2/NW; place-harbor c2/NE; build-ship g2/SW");
    assert_eq!(harbor_sites(&game), places("c3/NE"));
    game.refuses(ANN, "place-harbor c3/NW", "harbor-too-close");
}

#[test]
fn ft7_with_no_coast_the_harbor_is_kept_unusable_until_its_owner_chooses_to_place_it() {
    let mut game = tribe().settlements(ANN, "d3:N").roads(ANN, "c5/NW").ships(ANN, "a2/W").to_build(ANN);
    let (kind, before) = (harbor_at(&game, "a2/NW"), game.player(ANN)["rates"].take());
    game.refuses(ANN, "place-harbor c5/NW", "no-harbor-held").play(ANN, "build-ship a2/NW");
    assert_eq!((&game.player(ANN)["keptHarbors"], &game.player(ANN)["rates"]), (&json!([kind]), &before));
    game.play(ANN, "build-settlement c5:N")
        .allows(ANN, "place-harbor c5/NE")
        .next_turn_of(ANN)
        .play(ANN, "place-harbor c5/NW");
    assert_eq!(game.player(ANN)["keptHarbors"], json!([]));
    assert_ne!(game.player(ANN)["rates"], before);
}
