//! Who sees what. The random games check the same with twins.

use super::*;

/// Asserts that the viewers cannot tell the games apart, and that the other seats can.
#[track_caller]
fn assert_alike(games: &[TestGame; 2], viewers: &[Seat]) {
    for seat in [ANN, BEN, CAT, DAN] {
        let [one, other] =
            games.each_ref().map(|it| json!((it.view_of(seat), it.history(Some(seat), 0), it.actions(seat))));
        assert_eq!(one == other, viewers.contains(&seat), "{seat:?}");
    }
    assert_eq!(games[0].view(), games[1].view());
}

/// Ben has one of the two hands, and Cat the other.
fn twins(given: Given, hands: [&str; 2]) -> [TestGame; 2] {
    [[0, 1], [1, 0]].map(|[ben, cat]| given.clone().hand(BEN, hands[ben]).hand(CAT, hands[cat]).to_build(ANN))
}

#[test]
fn kh1_only_the_size_of_a_hand_is_public() {
    assert_alike(&twins(base(), ["2 ore", "2 coin"]), &[ANN, DAN]);
}

#[test]
fn kh2_only_the_colour_of_a_held_or_discarded_card_is_public() {
    let given = base().levels(BEN, "trade").progress(BEN, "spy smith crane wedding");
    let games = [["merchant", "smith"], ["trade-monopoly", "crane"]].map(|[drawn, discarded]| {
        let mut game = given.to_roll(ANN);
        game.play(ANN, &format!("roll -> 1 1 trade {drawn}"))
            .play(BEN, &format!("discard-progress {discarded}"));
        game
    });
    assert_alike(&games, &[ANN, CAT, DAN]);
    assert_eq!(games[0].realm(BEN)["progress"], json!({ "science": 1, "trade": 1, "politics": 2 }));
    assert_eq!(games[0].expansion()["decks"], json!({ "science": 17, "trade": 17, "politics": 16 }));
}

#[test]
fn kh3_points_levels_walls_and_knights_are_public() {
    let given =
        highway().cities(ANN, "e3:S").walls(ANN, "e3:S").knights(ANN, "c2:N 2*").levels(ANN, "2 trade");
    let game = given.progress(ANN, "constitution").to_build(ANN);
    assert_eq!(game.view_of(ANN)["citiesAndKnights"], game.expansion());
    assert_eq!((game.view()["players"][0]["points"].take(), game.knight("c2:N")), (json!(4), "0: 2*".into()));
}

#[test]
fn kh4_only_the_player_of_master_merchant_or_spy_sees_the_hand() {
    let mut games = twins(base().cities(BEN, "b2:N").progress(ANN, "master-merchant"), ["3 ore", "3 coin"]);
    games.iter_mut().for_each(|game| _ = game.play(ANN, "play-master-merchant BEN"));
    assert_eq!(describe(&games[0].player(ANN)["peek"]["hand"]), "3 ore");
    assert_alike(&games, &[DAN]);
    games[0].play(ANN, "take ore; take ore");
    games[1].play(ANN, "take coin; take coin");
    assert_alike(&games, &[DAN]);
    assert_eq!(games[0].player(ANN).get("peek"), None);

    let games = ["smith", "crane"].map(|card| {
        let mut game = base().progress(ANN, "spy").progress(BEN, card).to_build(ANN);
        assert_eq!(game.play(ANN, "play-spy BEN").player(ANN)["peek"]["progress"], json!([card]));
        game.play(ANN, &format!("take-progress {card}"));
        game
    });
    assert_alike(&games, &[CAT, DAN]);
}

#[test]
fn kh4_only_the_two_sides_see_a_wedding_gift() {
    let games = ["ore", "coin"].map(|gift| {
        let mut game =
            base().cities(BEN, "b2:N").hand(BEN, "2 ore, 2 coin").progress(ANN, "wedding").to_build(ANN);
        game.play(ANN, "play-wedding").play(BEN, &format!("give {gift}"));
        game
    });
    assert_alike(&games, &[CAT, DAN]);
}

#[test]
fn kh5_kp11_commercial_harbor_tells_nothing_before_an_offer_and_hides_its_resource() {
    let given = base().hand(ANN, "wool, ore").progress(ANN, "commercial-harbor");
    let mut games = twins(given, ["coin", "grain"]);
    games.iter_mut().for_each(|game| _ = game.play(ANN, "play-commercial-harbor"));
    assert_alike(&games, &[ANN, DAN]);
    assert_eq!(games[1].play(ANN, "offer-resource BEN ore").events("resource-offered")[0]["returned"], true);

    let offers =
        ["wool", "ore"].map(|kind| games[0].clone().play(ANN, &format!("offer-resource BEN {kind}")).clone());
    assert_alike(&offers, &[BEN, CAT, DAN]);
}
