//! The yellow cards.

use super::*;

#[test]
fn k43_commercial_harbor_offers_each_opponent_a_resource_once() {
    let given = base().hand(ANN, "3 ore, paper").hand(BEN, "wool, cloth, 2 coin").hand(CAT, "wool");
    let mut game = given.progress(ANN, "commercial-harbor commercial-harbor").to_build(ANN);
    game.refuses(ANN, "offer-resource BEN ore", "no-offer-left")
        .play(ANN, "play-commercial-harbor")
        .refuses(ANN, "play-commercial-harbor", "no-effect")
        .refuses(ANN, "offer-resource BEN paper", "needs-resource")
        .play(ANN, "offer-resource CAT ore; offer-resource BEN ore")
        .survives_saving()
        .refuses(BEN, "give wool", "not-a-choice")
        .play(BEN, "give coin")
        .refuses(ANN, "offer-resource BEN ore", "no-offer-left")
        .allows(ANN, "play-commercial-harbor; offer-resource BEN ore");
    assert_eq!(
        [ANN, BEN, CAT].map(|seat| game.hand(seat)),
        ["2 ore, paper, coin", "wool, ore, cloth, coin", "wool"]
    );
    game.round_to(ANN).refuses(ANN, "offer-resource DAN ore", "no-offer-left");
}

#[test]
fn k43_master_merchant_takes_two_cards_from_a_player_who_is_ahead() {
    let given = base()
        .cities(BEN, "b2:N")
        .hand(BEN, "wool, 2 coin")
        .hand(CAT, "ore")
        .cities(DAN, "d3:S")
        .hand(DAN, "grain");
    let mut game = given.progress(ANN, "master-merchant master-merchant").to_build(ANN);
    game.refuses(ANN, "play-master-merchant CAT", "needs-leader")
        .play(ANN, "play-master-merchant BEN")
        .survives_saving();
    assert!(!game.undo(ANN));
    game.refuses(ANN, "take ore", "not-a-choice")
        .play(ANN, "take coin; take wool; play-master-merchant DAN; take grain");
    assert_eq!([game.hand(ANN), game.hand(BEN), game.phase()], ["wool, grain, coin", "coin", "main"]);
}

#[test]
fn k43_the_merchant_is_a_point_and_a_rate_until_the_next_is_played() {
    let given =
        base().settlements(ANN, "c3:N").robber("b3").hand(ANN, "2 wool, 2 cloth").settlements(BEN, "d3:S");
    let mut game = given.progress(ANN, "merchant merchant").progress(BEN, "merchant").to_build(ANN);
    game.refuses(ANN, "play-merchant d3", "needs-own-building")
        .allows(ANN, "play-merchant c3")
        .play(ANN, "play-merchant b3")
        .allows(ANN, "play-merchant b3")
        .allows(ANN, "trade-bank wool ore")
        .refuses(ANN, "trade-bank cloth ore", "cannot-afford");
    assert_eq!(game.points(ANN), 2);
    game.round_to(BEN).play(BEN, "play-merchant d3");
    assert_eq!(
        (game.points(ANN), game.points(BEN), game.player(ANN)["rates"]["wool"].take()),
        (1, 2, json!(4))
    );
}

#[test]
fn k43_merchant_fleet_lowers_one_rate_for_the_turn() {
    let mut game = base().hand(ANN, "6 coin").progress(ANN, "merchant-fleet merchant-fleet").to_build(ANN);
    game.play(ANN, "play-merchant-fleet coin; trade-bank coin ore; trade-bank coin paper")
        .survives_saving()
        .refuses(ANN, "play-merchant-fleet coin", "no-effect")
        .round_to(ANN)
        .refuses(ANN, "trade-bank coin ore", "cannot-afford");
}

#[test]
fn k43_the_monopolies_take_two_resources_or_one_commodity_from_each() {
    let given = base().hand(BEN, "3 ore, 2 coin").hand(CAT, "ore, coin");
    let mut game = given.progress(ANN, "resource-monopoly trade-monopoly").to_build(ANN);
    game.refuses(ANN, "play-resource-monopoly coin", "needs-resource")
        .refuses(ANN, "play-trade-monopoly ore", "needs-commodity")
        .refuses(ANN, "play-resource-monopoly wool", "nothing-to-take")
        .play(ANN, "play-resource-monopoly ore; play-trade-monopoly coin");
    assert_eq!([ANN, BEN, CAT].map(|seat| game.hand(seat)), ["3 ore, 2 coin", "ore, coin", ""]);
}
