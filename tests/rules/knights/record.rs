//! Undo, the statistics and what the table remembers.

use hexshore::Chance;

use super::*;
use crate::common::player::RandomPlayer;

#[test]
fn kh4_kh5_a_step_can_be_taken_back_unless_it_showed_a_secret() {
    let given = highway().cities(ANN, "e3:S").knights(ANN, "c1:N 2*").hand(ANN, "2 brick, ore, paper");
    let given = given.cities(BEN, "a2:N a4:N").hand(BEN, "2 ore, 2 coin").progress(BEN, "smith");
    for (card, moves, can_undo) in [
        ("", "move-knight c1:N c2:N", true),
        ("", "build-wall e3:S", true),
        ("", "improve science", true),
        ("inventor", "play-inventor a2 d4", true),
        ("saboteur", "play-saboteur", true),
        ("wedding", "play-wedding", true),
        ("commercial-harbor", "play-commercial-harbor", true),
        ("commercial-harbor", "play-commercial-harbor; offer-resource CAT ore", false),
        ("commercial-harbor", "play-commercial-harbor; offer-resource BEN ore", false),
        ("resource-monopoly", "play-resource-monopoly ore", false),
        ("trade-monopoly", "play-trade-monopoly coin", false),
        ("master-merchant", "play-master-merchant BEN", false),
        ("spy", "play-spy BEN", false),
    ] {
        let mut game = given.clone().progress(ANN, card).to_build(ANN);
        let before = *game.state();
        assert_eq!(game.play(ANN, moves).undo(ANN), can_undo, "{moves}");
        assert_eq!(*game.state() == before, can_undo, "{moves}");
    }
    let mut game = given.progress(ANN, "wedding").to_build(ANN);
    assert!(!game.play(ANN, "play-wedding").play(BEN, "give ore").undo(BEN));
}

#[test]
fn the_statistics_tell_each_attack_and_the_commodities() {
    let given =
        highway().cities(BEN, "a3:N").cities(CAT, "a3:SE").levels(DAN, "trade").table("barbarians", 6);
    let mut game = given.clone().roads(BEN, "a3/NW").knights(BEN, "a3:NW 1*").to_roll(ANN);
    game.play(ANN, "roll -> 1 1 ship").play(CAT, "lose-city a3:SE").play(ANN, "end-turn");
    game.play(BEN, "roll -> 1 1 trade merchant");
    let attack = json!({
        "turn": 1, "step": 1, "strength": 2, "defence": [0, 1, 0, 0], "repelled": false, "losers": [2], "defenders": [],
    });
    assert_eq!(
        json!(game.statistics().unwrap())["citiesAndKnights"],
        json!({ "attacks": [attack], "commodities": [0, 2, 0, 0], "progress": [0, 0, 0, 1] })
    );
    let repelled = given.knights(ANN, "c1:N 2*").attacked().statistics().unwrap();
    assert_eq!(json!(repelled)["citiesAndKnights"]["attacks"][0]["defenders"], json!([0]));
    assert_eq!(
        json!(crate::prelude::given("base").new_game().statistics().unwrap()).get("citiesAndKnights"),
        None
    );
}

#[test]
fn the_statistics_count_commercial_harbor_as_a_trade_and_a_wedding_as_a_theft() {
    let given = base().hand(ANN, "ore").cities(BEN, "b2:N").hand(BEN, "coin");
    let mut game = given.progress(ANN, "commercial-harbor wedding").to_build(ANN);
    game.play(ANN, "play-commercial-harbor; offer-resource BEN ore").play(BEN, "give coin");
    let flows = game.play(ANN, "play-wedding").play(BEN, "give ore").statistics().unwrap().players;
    let [ann, ben] = [flows[0], flows[1]].map(|it| [it.traded_in, it.traded_out, it.stolen, it.robbed]);
    assert_eq!([ann, ben], [[1, 1, 1, 0], [1, 1, 0, 1]]);
}

#[test]
fn the_cards_that_came_and_went_add_up_to_each_hand() {
    let (mut game, mut player) = (base().new_game().game, RandomPlayer::new(1));
    while game.step() < 700 && game.state().outcome().is_none() {
        let (seat, action) = player.choose(game.position());
        game.apply(seat, action, &Chance::default()).unwrap();
    }
    for (seat, flow) in game.setup().seats().zip(game.statistics().unwrap().players) {
        let (came, went) = (flow.produced + flow.stolen + flow.traded_in, flow.traded_out + flow.spent);
        assert_eq!(
            came - went - flow.discarded - flow.robbed,
            u32::from(game.position().player(seat).hand.total())
        );
    }
}

#[test]
fn taking_back_a_commodity_that_was_just_traded_away_is_a_trick() {
    let mut game = base().hand(ANN, "coin").hand(BEN, "ore").progress(ANN, "trade-monopoly").to_build(ANN);
    game.play(ANN, "offer coin for ore to BEN").play(BEN, "accept #1").play(ANN, "play-trade-monopoly coin");
    assert_eq!(game.view()["tricks"], json!([{ "turn": 0, "seat": 0, "victims": [1] }]));
}
