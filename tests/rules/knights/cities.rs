//! Improvements, metropolises and walls.

use super::*;

#[test]
fn k10_each_level_costs_its_number_in_the_commodity() {
    let mut game = base().cities(ANN, "b2:N").hand(ANN, "4 paper, cloth, coin").to_build(ANN);
    game.play(ANN, "improve science; improve science; improve trade; improve politics").refuses(
        ANN,
        "improve science",
        "cannot-afford",
    );
    let science = &game.realm(ANN)["improvements"][0];
    assert_eq!((game.hand(ANN), describe(&science["price"])), ("paper".into(), "3 paper".into()));
    assert_eq!((&science["draws"], &science["nextDraws"]), (&json!([1, 2, 3]), &json!([1, 2, 3, 4])));
    assert_eq!((&science["ability"], &science["nextGivesAbility"]), (&json!(false), &json!(true)));
    base().cities(ANN, "b2:N").levels(ANN, "5 trade").to_build(ANN).refuses(
        ANN,
        "improve trade",
        "top-level",
    );
}

#[test]
fn k11_buying_needs_a_city_and_levels_outlast_it() {
    let mut game = base().cities(ANN, "b2:N").levels(ANN, "3 trade").hand(ANN, "4 coin").attacked();
    game.play(ANN, "lose-city b2:N").refuses(ANN, "improve politics", "needs-city");
    assert_eq!(game.realm(ANN)["improvements"][2]["cannotImprove"], "needs-city");
    assert_eq!(game.play(ANN, "trade-bank coin ore").hand(ANN), "wool, ore, 2 coin");
}

fn race() -> Given {
    base().cities(ANN, "b2:N d3:S").levels(ANN, "3 trade").hand(ANN, "9 cloth").cities(BEN, "c5:N")
}

#[test]
fn k15_the_first_at_level_four_places_the_metropolis() {
    let mut game = race().to_build(ANN);
    assert_eq!(game.realm(ANN)["improvements"][1]["nextGivesMetropolis"], true);
    game.play(ANN, "improve trade")
        .survives_saving()
        .refuses(ANN, "end-turn", "wrong-phase")
        .refuses(ANN, "place-metropolis c5:N", "not-a-choice")
        .play(ANN, "place-metropolis d3:S");
    assert_eq!((game.points(ANN), game.play(ANN, "improve trade").phase()), (6, "main".into()));
}

#[test]
fn k16_the_first_at_level_five_holds_it_for_good() {
    let rival = |level: &str| race().levels(BEN, level).metropolis(BEN, "trade", "c5:N").to_build(ANN);
    let mut game = rival("4 trade");
    assert_eq!(game.play(ANN, "improve trade").phase(), "main");
    game.play(ANN, "improve trade; place-metropolis b2:N");
    assert_eq!([game.points(ANN), game.points(BEN)], [6, 2]);
    let mut game = rival("5 trade");
    game.play(ANN, "improve trade; improve trade; end-turn");
    assert_eq!([game.points(ANN), game.points(BEN)], [4, 4]);
}

#[test]
fn k17_levels_four_and_five_need_a_plain_city() {
    let given = base().cities(ANN, "b2:N").levels(ANN, "4 trade, 3 science, 2 politics");
    let mut game = given.metropolis(ANN, "trade", "b2:N").hand(ANN, "4 paper, 5 cloth, 3 coin").to_build(ANN);
    game.refuses(ANN, "improve science", "needs-plain-city").play(ANN, "improve politics; improve trade");
}

#[test]
fn k18_a_wall_costs_two_brick_and_goes_under_an_own_city() {
    let given = base().cities(ANN, "b2:N d3:S c5:N c1:N").settlements(ANN, "e2:S").hand(ANN, "9 brick");
    let mut game = given.levels(ANN, "4 trade").metropolis(ANN, "trade", "b2:N").to_build(ANN);
    game.refuses(ANN, "build-wall e2:S", "needs-city")
        .play(ANN, "build-wall b2:N")
        .refuses(ANN, "build-wall b2:N", "already-walled")
        .play(ANN, "build-wall d3:S; build-wall c5:N")
        .refuses(ANN, "build-wall c1:N", "no-walls-left");
    assert_eq!((game.hand(ANN), game.realm(ANN)["handLimit"].take()), ("3 brick".into(), json!(13)));
}

#[test]
fn k19_each_wall_spares_two_more_cards() {
    let given = base().cities(ANN, "b2:N").walls(ANN, "b2:N").hand(ANN, "9 ore");
    let given = given.cities(BEN, "c5:N").walls(BEN, "c5:N").hand(BEN, "11 wool");
    assert_eq!(
        given.to_roll(ANN).play(ANN, "roll -> 3 4 ship").view()["prompt"]["owed"],
        json!([0, 5, 0, 0])
    );
    let mut game = given.option("houseRules", json!({ "handLimit": 9 })).to_roll(ANN);
    assert_eq!(game.play(ANN, "roll -> 3 4 ship").phase(), "main");
}
