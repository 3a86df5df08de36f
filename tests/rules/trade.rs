//! Trade between players and with the bank.

use crate::prelude::*;

fn market() -> TestGame {
    given("base").hand(ANN, "4 lumber, brick").hand(BEN, "2 ore").hand(CAT, "wool, ore").to_build(ANN)
}

fn open_offers(game: &TestGame) -> usize {
    list(&game.view()["offers"]).len()
}

#[test]
fn b14_an_offer_may_be_accepted_or_declined() {
    let mut game = market();
    game.play(ANN, "offer lumber for 2 ore to BEN").play(BEN, "decline #1");
    assert_eq!((game.hand(BEN).as_str(), open_offers(&game)), ("2 ore", 0));
    game.play(ANN, "offer 2 lumber, brick for ore to BEN").play(BEN, "accept #2");
    assert_eq!([game.hand(ANN), game.hand(BEN)], ["2 lumber, ore", "2 lumber, brick, ore"]);
}

#[test]
fn b14_the_others_may_counter_or_open_offers_of_their_own() {
    let mut game = market();
    game.play(ANN, "offer lumber for ore to BEN")
        .play(BEN, "offer ore for 2 lumber answering #1")
        .play(ANN, "accept #2")
        .play(CAT, "offer wool for brick")
        .play(ANN, "accept #3");
    assert_eq!(
        [ANN, BEN, CAT].map(|seat| game.hand(seat)),
        ["2 lumber, wool, ore", "2 lumber, ore", "brick, ore"]
    );
}

#[test]
fn b14_every_trade_includes_the_active_player() {
    market()
        .refuses(BEN, "offer ore for wool to CAT", "bad-partner")
        .refuses(ANN, "offer lumber for brick to ANN", "bad-partner")
        .play(BEN, "offer ore for wool")
        .refuses(CAT, "accept #1", "not-your-offer");
}

#[test]
fn b15_each_side_gives_something_and_no_resource_is_on_both() {
    market()
        .refuses(ANN, "offer lumber for", "empty-offer")
        .refuses(ANN, "offer for ore", "empty-offer")
        .refuses(ANN, "offer 2 lumber for lumber, ore", "same-resource");
}

#[test]
fn b15_both_sides_must_hold_the_cards() {
    market()
        .refuses(ANN, "offer 2 brick for ore", "cannot-afford")
        .play(ANN, "offer lumber for 2 ore")
        .refuses(CAT, "accept #1", "cannot-afford")
        .play(BEN, "accept #1")
        .play(ANN, "trade-bank lumber wool")
        .refuses(ANN, "confirm #1 BEN", "no-such-offer");
}

#[test]
fn b15_an_accepter_who_has_since_parted_with_the_cards_cannot_be_held_to_it() {
    let mut game = market();
    game.play(ANN, "offer lumber for ore").play(CAT, "accept #1");
    game.play(ANN, "offer brick for ore to CAT").play(CAT, "accept #2");
    game.refuses(ANN, "confirm #1 CAT", "not-accepted");
}

#[test]
fn b15_the_active_player_picks_among_those_who_accept() {
    let mut game = market();
    game.play(ANN, "offer lumber for ore").play(BEN, "accept #1").play(CAT, "accept #1");
    assert_eq!(game.hand(ANN), "4 lumber, brick");
    game.refuses(ANN, "confirm #1 DAN", "not-accepted").play(ANN, "confirm #1 CAT");
    assert_eq!(
        [ANN, BEN, CAT].map(|seat| game.hand(seat)),
        ["3 lumber, brick, ore", "2 ore", "lumber, wool"]
    );
    game.refuses(ANN, "confirm #1 BEN", "no-such-offer");
}

#[test]
fn b15_offers_can_be_withdrawn_and_lapse_with_the_turn() {
    let mut game = market();
    game.play(ANN, "offer lumber for ore")
        .refuses(BEN, "withdraw #1", "not-your-offer")
        .play(ANN, "withdraw #1")
        .refuses(BEN, "accept #1", "no-such-offer")
        .play(ANN, "offer lumber for ore")
        .play(CAT, "offer wool for brick");
    assert_eq!(open_offers(&game), 2);
    assert_eq!(open_offers(game.play(ANN, "end-turn")), 0);
}

#[test]
fn b16_the_bank_takes_four_alike_three_at_any_harbor_and_two_at_the_matching_one() {
    for (corner, after) in [
        ("c3:N", "2 wool"),
        ("a2:N", "2 wool, grain, ore"),
        ("a2:NW", "2 wool, grain, ore"),
        ("a3:N", "2 wool, 2 grain"),
        ("a3:NE", "2 wool, 2 grain"),
    ] {
        let mut game = given("base").settlements(ANN, corner).hand(ANN, "4 grain, 4 ore").to_build(ANN);
        assert_eq!(game.play(ANN, "trade-bank grain wool; trade-bank ore wool").hand(ANN), after, "{corner}");
    }
}

#[test]
fn b16_the_active_player_takes_another_kind_that_is_in_stock() {
    given("base")
        .hand(ANN, "3 wool, 4 ore")
        .hand(BEN, "19 brick")
        .to_build(ANN)
        .refuses(ANN, "trade-bank ore ore", "same-resource")
        .refuses(ANN, "trade-bank ore brick", "bank-empty")
        .refuses(ANN, "trade-bank wool ore", "cannot-afford")
        .refuses(BEN, "trade-bank brick ore", "not-your-turn");
}

#[test]
fn b16_a_harbor_works_at_once_even_beside_the_robber() {
    let mut game = given("base")
        .roads(ANN, "a3/NE")
        .robber("a3")
        .hand(ANN, "lumber, brick, wool, 3 grain")
        .to_build(ANN);
    game.refuses(ANN, "trade-bank grain ore", "cannot-afford")
        .play(ANN, "build-settlement a3:N; trade-bank grain ore");
    assert_eq!(game.hand(ANN), "ore");
}
