//! The turn and the roll.

use crate::prelude::*;

#[test]
fn b8_a_turn_is_a_roll_then_trading_and_building_in_any_order() {
    let mut game = given("base").settlements(ANN, "c3:N").rich(ANN).to_roll(ANN);
    for early in ["build-road c3/NE", "trade-bank ore wool", "buy-card", "offer ore for wool", "end-turn"] {
        game.refuses(ANN, early, "wrong-phase");
    }
    game.refuses(BEN, "roll", "not-your-turn")
        .roll(2)
        .refuses(ANN, "roll", "wrong-phase")
        .play(ANN, "build-road c3/NE; trade-bank ore wool; build-road c3/NW; trade-bank wool ore; buy-card");
}

#[test]
fn b8_turns_go_clockwise() {
    let mut game = given("base").players(3).to_roll(BEN);
    assert_eq!([(); 4].map(|()| game.roll(2).active()), [BEN, CAT, ANN, BEN]);
}

#[test]
fn b9_each_terrain_pays_one_card_a_settlement_and_two_a_city() {
    for (hex, total, resource) in
        [("c4", 3, "lumber"), ("b2", 6, "brick"), ("d4", 5, "wool"), ("b1", 12, "grain"), ("c5", 8, "ore")]
    {
        let mut game = given("base")
            .settlements(ANN, &format!("{hex}:N"))
            .settlements(BEN, &format!("{hex}:SE"))
            .cities(BEN, &format!("{hex}:SW"))
            .to_roll(CAT);
        game.roll(total);
        assert_eq!([ANN, BEN, CAT].map(|seat| game.hand(seat)), [resource, &format!("3 {resource}"), ""]);
    }
}

#[test]
fn b9_the_robber_stops_its_own_hex_alone() {
    let mut game = given("base").settlements(ANN, "b2:N e3:S").robber("b2").to_roll(ANN);
    assert_eq!(game.roll(6).hand(ANN), "grain");
}

#[test]
fn b9_each_player_is_told_what_the_robber_kept_from_them() {
    let robbed = given("base").settlements(ANN, "b2:N e3:S").cities(BEN, "b2:S").robber("b2");
    let mut game = robbed.clone().to_roll(BEN);
    let told = game.roll(6).events("production-blocked");
    let told: Vec<_> =
        told.iter().map(|event| json!([event["seat"], event["hex"], event["count"]])).collect();
    assert_eq!(told, [json!([BEN, "b2", 2]), json!([ANN, "b2", 1])]);
    assert!(robbed.to_roll(BEN).roll(8).events("production-blocked").is_empty());
}

#[test]
fn b9_income_is_what_thirty_six_average_rolls_pay() {
    let start = given("base").settlements(ANN, "b2:N e3:S").cities(ANN, "c4:S").robber("b2");
    let mut paid = std::collections::BTreeMap::new();
    for total in (1..=6).flat_map(|red| (1..=6).map(move |white| red + white)).filter(|&total| total != 7) {
        let mut game = start.clone().to_roll(ANN);
        for event in game.roll(total).events("produced") {
            let hexes = game.view()["board"]["hexes"].clone();
            let hex = list(&hexes).iter().find(|hex| hex["at"] == event["hex"]).unwrap();
            *paid.entry(text(&hex["terrain"]).to_owned()).or_insert(0) += number(&event["count"]);
        }
    }
    let income = start.to_roll(ANN).player(ANN)["income"].clone();
    let shown = list(&income).iter().map(|each| (text(&each["terrain"]).to_owned(), number(&each["cards"])));
    assert!(paid.len() > 2);
    assert_eq!(paid, shown.collect());
}

#[test]
fn b10_p9_a_short_bank_pays_none_of_several_claimants_but_still_pays_other_resources() {
    let claims = given("base").settlements(ANN, "b2:N e3:S").cities(BEN, "b2:S");
    let mut game = claims.clone().hand(DAN, "17 brick").to_roll(ANN);
    game.roll(6);
    assert_eq!([game.hand(ANN), game.hand(BEN)], ["grain", ""]);

    let mut game = claims.hand(DAN, "16 brick").to_roll(ANN);
    game.roll(6);
    assert_eq!([game.hand(ANN), game.hand(BEN)], ["brick, grain", "2 brick"]);
}

#[test]
fn b10_p9_a_sole_claimant_takes_what_is_left() {
    let mut game = given("base").cities(ANN, "b2:N b2:S").hand(DAN, "16 brick").to_roll(ANN);
    assert_eq!(game.roll(6).hand(ANN), "3 brick");
    assert_eq!(game.view()["bank"]["brick"], 0);
}

#[test]
fn b10_claims_on_two_hexes_of_one_resource_count_together() {
    let two_forests = given("four-islands").settlements(ANN, "a4:N").settlements(BEN, "e5:N");
    let mut game = two_forests.hand(CAT, "18 lumber").to_roll(ANN);
    game.roll(9);
    assert_eq!([game.hand(ANN), game.hand(BEN)], ["", ""]);
}
