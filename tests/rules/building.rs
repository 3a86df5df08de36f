//! Roads, settlements and cities.

use crate::prelude::*;

#[test]
fn b17_costs_are_paid_to_the_bank() {
    for (purchase, cost) in [
        ("build-road c4/NW", "lumber, brick"),
        ("build-settlement c3:SE", "lumber, brick, wool, grain"),
        ("build-city c3:N", "2 grain, 3 ore"),
        ("buy-card", "wool, grain, ore"),
    ] {
        let holding =
            |hand: &str| given("base").settlements(ANN, "c3:N").roads(ANN, "c3/NE c3/E").hand(ANN, hand);
        let mut game = holding(cost).to_build(ANN);
        assert_eq!(game.play(ANN, purchase).hand(ANN), "");
        assert_eq!(describe(&game.view()["bank"]), "19 lumber, 19 brick, 19 wool, 19 grain, 19 ore");
        for part in cost.split(", ") {
            holding(&cost.replace(part, "")).to_build(ANN).refuses(ANN, purchase, "cannot-afford");
        }
    }
}

#[test]
fn b18_a_road_takes_an_empty_side_touching_its_owners_road_or_building() {
    let mut game =
        given("base").settlements(ANN, "c3:N").roads(ANN, "c3/NE").roads(BEN, "c3/E").rich(ANN).to_build(ANN);
    assert_eq!(game.places("road"), places("c3/NW b2/E c4/NW"));
    game.refuses(ANN, "build-road c3/E", "occupied").refuses(ANN, "build-road c3/SE", "not-connected");
}

#[test]
fn b18_a_road_needs_land_on_one_side() {
    let mut game = given(STRAIT).settlements(ANN, "b2:S").rich(ANN).to_build(ANN);
    game.allows(ANN, "build-road b2/SE").refuses(ANN, "build-road c2/E", "needs-land");
}

#[test]
fn b18_p4_a_road_does_not_pass_an_opponents_building_but_may_reach_it_from_beyond() {
    let blocked = given("base").roads(ANN, "c3/NW").settlements(BEN, "c3:N").rich(ANN);
    blocked.to_build(ANN).refuses(ANN, "build-road c3/NE", "blocked-by-opponent");
    blocked.roads(ANN, "c3/E").to_build(ANN).play(ANN, "build-road c3/NE");
}

#[test]
fn b19_a_settlement_keeps_two_sides_from_any_building() {
    given("base")
        .roads(ANN, &east("c1", 8))
        .settlements(ANN, "c1:NW")
        .cities(BEN, "c3:N")
        .rich(ANN)
        .to_build(ANN)
        .refuses(ANN, "build-settlement c1:N", "too-close")
        .refuses(ANN, "build-settlement c3:NE", "too-close")
        .refuses(ANN, "build-settlement c3:N", "occupied")
        .play(ANN, "build-settlement c1:NE; build-settlement c4:N");
}

#[test]
fn b19_a_settlement_touches_land() {
    given(STRAIT).ships(ANN, "c2/E").rich(ANN).to_build(ANN).refuses(
        ANN,
        "build-settlement c2:SE",
        "needs-land",
    );
}

#[test]
fn b20_a_settlement_touches_its_owners_road() {
    let mut game = given("base").roads(ANN, "c3/NE").roads(BEN, "e3/NE").rich(ANN).to_build(ANN);
    assert_eq!(game.places("settlement"), places("c3:N c3:NE"));
    game.refuses(ANN, "build-settlement e3:N", "not-connected");
}

#[test]
fn b20_a_city_replaces_its_owners_settlement_which_returns_to_the_supply() {
    let mut game = given("base")
        .settlements(ANN, "c3:N")
        .cities(ANN, "a2:N")
        .settlements(BEN, "e3:N")
        .rich(ANN)
        .to_build(ANN);
    for corner in ["e3:N", "c5:N", "a2:N"] {
        game.refuses(ANN, &format!("build-city {corner}"), "needs-own-settlement");
    }
    game.play(ANN, "build-city c3:N");
    assert_eq!(game.pieces(ANN, "city"), places("a2:N c3:N"));
    assert_eq!((game.supply(ANN, "settlement"), game.supply(ANN, "city")), (5, 2));
}
