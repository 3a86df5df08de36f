//! Gold fields. On the strait, a 5 pays gold at b4 and lumber at a1.

use crate::prelude::*;

#[test]
fn s20_gold_pays_one_pick_a_settlement_and_two_in_any_mix_a_city() {
    let mut game = given(STRAIT).settlements(ANN, "b4:N").cities(ANN, "b4:S").to_roll(ANN);
    game.roll(5).play(ANN, "pick ore; pick wool; pick ore");
    assert_eq!([game.hand(ANN), game.phase()], ["wool, 2 ore", "main"]);
}

#[test]
fn s20_the_robber_stops_gold() {
    assert_eq!(given(STRAIT).settlements(ANN, "b4:N").robber("b4").to_roll(ANN).roll(5).phase(), "main");
}

#[test]
fn s21_gold_is_picked_after_production_in_order_from_what_remains() {
    let mut game = given(STRAIT)
        .settlements(ANN, "b4:N")
        .settlements(BEN, "b4:SE a1:N")
        .cities(DAN, "b4:SW")
        .hand(CAT, "18 lumber, 17 ore")
        .to_roll(CAT);
    game.roll(5)
        .refuses(CAT, "end-turn", "wrong-phase")
        .refuses(DAN, "pick lumber", "bank-empty")
        .play(DAN, "pick ore")
        .refuses(ANN, "pick ore", "not-your-turn")
        .play(DAN, "pick ore")
        .refuses(ANN, "pick ore", "bank-empty")
        .refuses(BEN, "pick wool", "not-your-turn")
        .play(ANN, "pick wool")
        .play(BEN, "pick wool");
    assert_eq!((game.phase().as_str(), game.waiting_for()), ("main", vec![CAT]));
}

#[test]
fn s21_b34_picks_lapse_when_the_bank_runs_out() {
    let mut game = given(STRAIT)
        .cities(ANN, "b4:N")
        .settlements(BEN, "b4:S")
        .hand(CAT, "19 lumber, 19 brick, 19 wool, 19 grain, 18 ore")
        .to_roll(ANN);
    assert_eq!(game.roll(5).play(ANN, "pick ore").phase(), "main");
    assert_eq!(game.roll(5).phase(), "main");
}

#[test]
fn s22_gold_beside_the_second_settlement_gives_one_pick() {
    let mut game = given(STRAIT).new_game();
    game.play(ANN, "build-settlement b6:S").set_up_until(ANN, 2).play(ANN, "build-settlement b4:SE");
    game.play_until(|game| game.phase() == "pick").play(ANN, "pick ore").finish_set_up();
    assert_eq!((game.hand(ANN).as_str(), game.events("picked").len()), ("wool, ore", 1));
}
