//! The blue cards.

use super::*;

#[test]
fn k43_bishop_takes_one_card_from_each_opponent_on_the_hex() {
    let given =
        base().after_an_attack().cities(BEN, "b2:N b2:SE").hand(BEN, "2 ore").settlements(CAT, "b2:SW");
    let given = given.hand(CAT, "coin").hand(DAN, "wool").progress(ANN, "bishop");
    let mut game = given.to_build(ANN);
    game.refuses(ANN, "play-bishop c3", "must-move").play(ANN, "play-bishop b2");
    assert_eq!([game.hand(ANN), game.phase()], ["ore, coin", "main"]);
    given.option("houseRules", json!({ "friendlyRobber": true })).to_build(ANN).refuses(
        ANN,
        "play-bishop b2",
        "protected",
    );
}

#[test]
fn k43_deserter_swaps_a_knight_of_the_victims_choice_for_an_equal() {
    let given = highway().roads(BEN, "c5/NE").knights(BEN, "c5:N 3*, c5:NE 1").progress(ANN, "deserter");
    let mut game = given.to_build(ANN);
    game.refuses(ANN, "play-deserter CAT", "needs-rival-knight")
        .play(ANN, "play-deserter BEN")
        .survives_saving()
        .play(BEN, "desert c5:N")
        .survives_saving()
        .allows(ANN, "pass; end-turn")
        .refuses(ANN, "place-knight c5:N", "not-a-choice")
        .play(ANN, "place-knight c1:N");
    assert_eq!([game.knight("c1:N"), game.knight("c5:N")], ["0: 3*", ""]);
    game.play(ANN, "move-knight c1:N c2:N");

    let mut game = given.knights(ANN, "c2:N 3, c2:NW 3").to_build(ANN);
    game.play(ANN, "play-deserter BEN").play(BEN, "desert c5:N").play(ANN, "place-knight c1:N");
    assert_eq!(game.knight("c1:N"), "0: 1*");
}

#[test]
fn k43_diplomat_removes_an_open_road_and_may_rebuild_an_own_one() {
    let given =
        highway().roads(ANN, "c3/NW").settlements(BEN, "e3:S").roads(BEN, "e3/SE").progress(ANN, "diplomat");
    let mut game = given.to_build(ANN);
    game.refuses(ANN, "play-diplomat e3/SE c3/W", "not-your-route")
        .refuses(ANN, "play-diplomat c3/NW c3/NW", "must-move")
        .refuses(ANN, "play-diplomat c3/NW c3/NE", "not-connected");
    assert_eq!(game.clone().play(ANN, "play-diplomat e3/SE").supply(BEN, "road"), 15);
    assert_eq!(game.clone().play(ANN, "play-diplomat c3/NW").longest_route(), None);
    assert_eq!(game.play(ANN, "play-diplomat c3/NW c3/W").longest_route(), Some(ANN));
    assert_eq!(game.events("award-moved").len(), 1);
}

#[test]
fn k29_k44_kp13_a_road_to_a_knight_is_closed_and_an_opponent_opens_none() {
    let given = highway().progress(BEN, "diplomat");
    given
        .to_build(BEN)
        .refuses(BEN, "play-diplomat c2/NW", "route-not-open")
        .allows(BEN, "play-diplomat c2/NE");
    let guarded = given.knights(ANN, "c3:NW 1").roads(BEN, "c2/W").knights(BEN, "c2:NW 1");
    let mut game = guarded.to_build(BEN);
    for road in east("c1", 4).split_whitespace() {
        game.refuses(BEN, &format!("play-diplomat {road}"), "route-not-open");
    }
    let mut game =
        base().settlements(ANN, "c3:N").roads(ANN, &ring("c3")).progress(BEN, "diplomat").to_build(BEN);
    game.allows(BEN, "play-diplomat c3/NE").refuses(BEN, "play-diplomat c3/E", "route-not-open");
}

#[test]
fn k43_kp15_intrigue_drives_off_any_knight_on_ones_road_and_brings_none() {
    let given = highway().roads(BEN, "c2/W c5/NE").knights(BEN, "c2:NW 3*, c5:N 1").progress(ANN, "intrigue");
    let mut game = given.to_build(ANN);
    game.refuses(ANN, "play-intrigue c5:N", "not-connected")
        .play(ANN, "play-intrigue c2:NW")
        .refuses(BEN, "retreat c2:NW", "not-a-choice")
        .play(BEN, "retreat c2:SW");
    assert_eq!([game.knight("c2:NW"), game.knight("c2:SW"), game.phase()], ["", "1: 3*", "main"]);
}

/// Ann and Ben have 2 points, Cat 3 and Dan none.
fn standings() -> Given {
    let built = base().cities(ANN, "a2:N").cities(BEN, "a4:N").cities(CAT, "e3:S").settlements(CAT, "c1:NW");
    built.hand(ANN, "4 wool").hand(BEN, "5 ore").hand(CAT, "grain, 2 coin").hand(DAN, "4 brick")
}

#[test]
fn k43_saboteur_halves_the_hands_of_those_level_or_ahead() {
    let mut game = standings().walls(BEN, "a4:N").progress(ANN, "saboteur").to_build(ANN);
    assert_eq!(game.play(ANN, "play-saboteur").view()["prompt"]["owed"], json!([0, 2, 1, 0]));
    assert_eq!(game.play(CAT, "discard coin").play(BEN, "discard ore; discard ore").phase(), "main");
}

#[test]
fn k43_wedding_brings_two_cards_from_each_player_who_is_ahead() {
    let mut game = standings().hand(ANN, "wool").progress(DAN, "wedding").to_build(DAN);
    assert_eq!(game.play(DAN, "play-wedding").survives_saving().waiting_for(), [ANN, BEN, CAT]);
    game.play(CAT, "give coin; give grain").play(ANN, "give wool").play(BEN, "give ore; give ore");
    assert_eq!([game.hand(DAN), game.phase()], ["4 brick, wool, grain, 2 ore, coin", "main"]);
    assert_eq!(
        standings().progress(ANN, "wedding").to_build(ANN).play(ANN, "play-wedding").waiting_for(),
        [CAT]
    );
}

#[test]
fn k43_spy_may_take_a_card_and_play_it_at_once() {
    let mut game = base().progress(ANN, "spy").progress(BEN, "merchant-fleet smith printer").to_build(ANN);
    game.play(ANN, "play-spy BEN").survives_saving().allows(ANN, "pass; end-turn");
    assert!(!game.undo(ANN));
    game.refuses(ANN, "take-progress printer", "not-a-choice")
        .play(ANN, "take-progress merchant-fleet; play-merchant-fleet ore");
    assert_eq!(game.progress(BEN), "smith");
}

#[test]
fn k43_kp8_warlord_activates_knights_that_then_cannot_act() {
    let mut game = highway().knights(ANN, "c1:N 1, c2:N 2*").progress(ANN, "warlord warlord").to_build(ANN);
    game.play(ANN, "play-warlord")
        .refuses(ANN, "play-warlord", "already-active")
        .refuses(ANN, "move-knight c1:N c2:NW", "just-activated")
        .play(ANN, "move-knight c2:N c2:NW");
    assert!(game.undo(ANN) && game.undo(ANN));
    assert_eq!([game.knight("c1:N"), game.progress(ANN)], ["0: 1", "warlord warlord"]);
}
