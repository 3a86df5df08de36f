//! The expansion with the house rules, the other kinds of dice, offers and the rest of a game.

use super::*;

fn friendly(given: Given) -> Given {
    given.after_an_attack().option("houseRules", json!({ "friendlyRobber": true }))
}

#[test]
fn h1_k27_the_friendly_robber_spares_three_points_from_a_chase_but_not_from_a_card() {
    let given = friendly(highway()).knights(ANN, "c3:NW 1*").progress(ANN, "master-merchant");
    let given = given.cities(BEN, "d4:S").settlements(BEN, "a4:N").hand(BEN, "ore");
    given
        .to_build(ANN)
        .refuses(ANN, "chase-robber c3:NW d4", "protected")
        .play(ANN, "play-master-merchant BEN; take ore");
    given.realm(BEN, "defender", 1).to_build(ANN).play(ANN, "chase-robber c3:NW d4; steal BEN");
}

#[test]
fn h3_k46_a_goal_of_ones_own_is_not_raised_and_cards_still_compare_points() {
    let given = base().players(2).option("players", json!([{ "target": 4 }, {}])).cities(ANN, "b2:N");
    let given = given.cities(BEN, "d3:S").settlements(BEN, "a4:N").hand(BEN, "ore");
    let mut game = given.progress(ANN, "wedding merchant printer").realm(BEN, "defender", 1).to_build(ANN);
    assert_eq!([ANN, BEN].map(|seat| game.count(seat, "target")), [4, 13]);
    game.play(ANN, "play-wedding").play(BEN, "give ore").play(ANN, "play-merchant b2");
    game.assert_ended("target", &[ANN]);
    assert_eq!([ANN, BEN].map(|seat| game.count(seat, "place")), [1, 2]);
}

#[test]
fn k5_a_deck_of_dice_holds_the_red_and_the_yellow_and_alchemist_takes_none_of_it() {
    let mut game = base().option("dice", "deck").progress(BEN, "alchemist").to_roll(ANN);
    game.play(ANN, "roll -> 1 2 trade; end-turn")
        .refuses(BEN, "roll -> 1 2 ship", "impossible-chance")
        .allows(BEN, "play-alchemist 1 2 -> ship")
        .play(BEN, "play-alchemist 2 1 -> ship; end-turn")
        .play(CAT, "roll -> 2 1 trade");
}

#[test]
fn k8_an_offer_waits_out_a_question_and_lapses_if_its_cards_may_have_gone() {
    let given = base().cities(BEN, "b2:N").hand(BEN, "ore, 2 coin").hand(CAT, "paper").hand(ANN, "wool");
    let mut game = given.progress(ANN, "wedding").to_build(ANN);
    game.play(ANN, "offer wool for cloth")
        .play(BEN, "offer coin for wool answering #1")
        .play(CAT, "offer paper for wool answering #1")
        .play(ANN, "play-wedding")
        .survives_saving()
        .refuses(ANN, "accept #3", "wrong-phase")
        .play(BEN, "give ore; give coin")
        .refuses(ANN, "accept #2", "no-such-offer")
        .play(ANN, "accept #3");
    assert_eq!(game.hand(ANN), "ore, paper, coin");
}

#[test]
fn k23_k22_kn4_a_knight_activated_in_a_second_part_acts_in_the_next_turn() {
    let given =
        base().players(5).cities(DAN, "d3:N").roads(DAN, "d3/NE d3/E").knights(DAN, "d3:NE 1").rich(DAN);
    let mut game = given.levels(DAN, "3 politics").to_build(ANN);
    game.play(ANN, "end-turn")
        .play(DAN, "activate-knight d3:NE; promote-knight d3:NE")
        .refuses(DAN, "move-knight d3:NE d3:SE", "just-activated")
        .round_to(DAN)
        .play(DAN, "move-knight d3:NE d3:SE; promote-knight d3:SE");
    assert_eq!(game.view()["pair"]["first"], 3);
}

#[test]
fn k46_kn4_a_second_player_whom_the_attack_brings_to_the_goal_wins_when_their_part_begins() {
    let given = base().players(5).cities(DAN, "d3:N").roads(DAN, "d3/NE").knights(DAN, "d3:NE 1*");
    let mut game = given.realm(DAN, "defender", 10).attacked();
    assert_eq!((game.phase(), game.points(DAN)), ("main".into(), 13));
    game.play(ANN, "end-turn").assert_ended("target", &[DAN]);
}

#[test]
fn k6_k34_k39_after_a_tie_the_draws_and_the_discards_come_before_the_seven() {
    let given =
        highway().knights(ANN, "c1:N 1*").roads(BEN, "c5/NE").knights(BEN, "c5:N 1*").hand(BEN, "8 coin");
    let mut game = given.progress(BEN, "spy spy smith smith").table("barbarians", 6).to_roll(ANN);
    game.play(ANN, "roll -> 3 4 ship; draw-progress trade -> merchant")
        .play(BEN, "draw-progress trade -> merchant")
        .survives_saving()
        .refuses(BEN, "discard coin", "wrong-phase")
        .play(BEN, "discard-progress spy; discard coin; discard coin; discard coin; discard coin");
    assert_eq!(game.phase(), "move-robber");
}

#[test]
fn k33_medicine_rebuilds_a_fallen_city_first() {
    let given = base().cities(ANN, "e3:S").settlements(ANN, "a2:N a4:N e2:SW e4:SE c3:S").rich(ANN);
    let mut game = given.realm(ANN, "fallen", ["e3:S"]).progress(ANN, "medicine engineer").to_build(ANN);
    game.refuses(ANN, "play-medicine a2:N", "fallen-city-first")
        .refuses(ANN, "play-engineer e3:S", "needs-city")
        .play(ANN, "play-medicine e3:S; build-city a2:N");
    assert_eq!((game.supply(ANN, "city"), game.supply(ANN, "settlement")), (2, 1));
}

#[test]
fn k4_ks5_an_opening_city_on_gold_picks_one_resource() {
    let mut game = given(STRAIT).with_knights().players(3).new_game();
    game.play_until(|game| game.view()["prompt"]["round"] == 2);
    game.play(CAT, "build-settlement b6:SE")
        .refuses(CAT, "pick coin", "needs-resource")
        .play(CAT, "pick ore");
    assert_eq!((game.hand(CAT), game.phase(), game.points(CAT)), ("ore".into(), "setup".into(), 3));
}

#[test]
fn nw2_k2_ks9_a_map_that_is_dealt_again_has_its_decks_and_a_locked_robber() {
    let mut game = given("new-world").with_knights().players(2).new_game();
    game.play(ANN, "redeal").play(BEN, "redeal").survives_saving().finish_set_up();
    assert_eq!(game.expansion()["decks"], json!({ "science": 18, "trade": 18, "politics": 18 }));
    assert_eq!((game.play(ANN, "roll -> 3 4 trade").phase(), game.points(ANN)), ("main".into(), 3));
}

#[test]
fn b35_k34_a_game_in_which_nobody_gets_further_stalls() {
    let mut game = base().players(2).settlements(BEN, "b2:N").to_roll(ANN).game;
    let chance = serde_json::from_value(json!({ "dice": [1, 1, 1] })).unwrap();
    while let Some(seat) = game.position().next_to_act() {
        game.apply(seat, game.actions(seat)[0], &chance).unwrap();
    }
    TestGame::new(game).assert_ended("stalemate", &[BEN]);
}
