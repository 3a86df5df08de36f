//! Commodities and the bank's rates.

use super::*;

#[test]
fn k7_a_city_yields_a_commodity_on_forest_pasture_and_mountains() {
    for (city, dice, cards) in [
        ("a4:N", "4 5", "lumber, paper"),
        ("a3:N", "1 1", "wool, cloth"),
        ("a2:N", "5 5", "ore, coin"),
        ("e2:S", "2 3", "2 brick"),
        ("e3:S", "3 3", "2 grain"),
    ] {
        let mut game = base().cities(ANN, city).to_roll(ANN);
        assert_eq!(game.play(ANN, &format!("roll -> {dice} ship")).hand(ANN), cards);
    }
    let mut game = base().cities(ANN, "a4:N").cities(BEN, "a4:S").hand(CAT, "11 paper").to_roll(ANN);
    game.play(ANN, "roll -> 4 5 ship");
    assert_eq!([game.hand(ANN), game.hand(BEN)], ["lumber", "lumber"]);
    assert_eq!(game.events("bank-short")[0]["resource"], "paper");
}

#[test]
fn k7_income_says_how_much_of_it_is_commodities() {
    let game = base().cities(ANN, "a4:N e3:S").settlements(ANN, "c2:SW").to_build(ANN);
    let income = game.player(ANN)["income"].take();
    let of = |terrain| list(&income).iter().find(|it| it["terrain"] == terrain).unwrap().clone();
    assert_eq!(
        (&of("forest")["cards"], &of("forest")["commodity"]),
        (&json!(15), &json!({ "kind": "paper", "cards": 4 }))
    );
    assert_eq!(of("fields").get("commodity"), None);
}

#[test]
fn k8_commodities_are_discarded_stolen_and_traded() {
    let given =
        base().after_an_attack().settlements(BEN, "b2:N").hand(BEN, "4 coin, 4 paper").hand(ANN, "ore");
    let mut game = given.to_roll(ANN);
    game.play(ANN, "roll -> 3 4 ship")
        .play(BEN, "discard coin; discard coin; discard coin; discard paper")
        .play(ANN, "move-robber b2; steal BEN -> coin; offer ore for paper to BEN")
        .play(BEN, "accept #1");
    assert_eq!(game.hand(ANN), "paper, coin");
}

#[test]
fn k9_the_bank_swaps_any_kind_for_any_other() {
    let rich = base().hand(ANN, "4 lumber, 4 paper");
    assert_eq!(
        rich.to_build(ANN).play(ANN, "trade-bank paper ore; trade-bank lumber coin").hand(ANN),
        "ore, coin"
    );
    let mut game = rich.clone().settlements(ANN, "a2:N").to_build(ANN);
    assert_eq!(game.play(ANN, "trade-bank paper coin").hand(ANN), "4 lumber, paper, coin");
    let mut game = rich.settlements(ANN, "b1:NW").to_build(ANN);
    assert_eq!(game.play(ANN, "trade-bank lumber coin; trade-bank paper coin").hand(ANN), "2 lumber, 2 coin");
}

#[test]
fn k12_the_aqueduct_gives_a_resource_for_a_roll_that_gave_nothing() {
    let given = base().levels(ANN, "3 science").levels(CAT, "3 science").levels(DAN, "2 science");
    let given =
        given.levels(BEN, "3 science").settlements(BEN, "e2:S").settlements(CAT, "d4:SE").robber("d4");
    assert_eq!(given.to_roll(BEN).play(BEN, "roll -> 3 4 ship").phase(), "main");
    let mut game = given.to_roll(BEN);
    game.play(BEN, "roll -> 2 3 ship").refuses(ANN, "pick ore", "not-your-turn");
    assert_eq!(game.view()["prompt"]["reason"], "aqueduct");
    game.refuses(CAT, "pick coin", "needs-resource").play(CAT, "pick ore").play(ANN, "pick wool");
    assert_eq!(game.phase(), "main");
}

#[test]
fn k13_level_three_in_trade_gives_commodities_at_two_for_one() {
    let given = base().hand(ANN, "2 ore, 2 coin");
    given.clone().levels(ANN, "2 trade").to_build(ANN).refuses(ANN, "trade-bank coin wool", "cannot-afford");
    let mut game = given.levels(ANN, "3 trade").to_build(ANN);
    game.refuses(ANN, "trade-bank ore wool", "cannot-afford").allows(ANN, "trade-bank coin paper");
}
