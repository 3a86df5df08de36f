//! The 7, discards and theft.

use std::collections::BTreeSet;

use crate::prelude::*;

fn neighbours_of_the_hills() -> Given {
    given("base")
        .settlements(ANN, "b2:N")
        .settlements(BEN, "b2:SE")
        .cities(CAT, "b2:SW")
        .settlements(DAN, "e3:S")
}

#[test]
fn b11_a_seven_takes_half_of_each_hand_of_eight_or_more_before_the_robber_moves() {
    let mut game = neighbours_of_the_hills()
        .hand(ANN, "7 wool")
        .hand(BEN, "4 lumber, 4 ore")
        .hand(DAN, "11 brick")
        .to_roll(ANN);
    game.roll(7);
    assert_eq!(game.view()["prompt"]["owed"], json!([0, 4, 0, 5]));
    assert_eq!(game.waiting_for(), [BEN, DAN]);
    assert!(game.events("produced").is_empty());

    game.play(DAN, "discard brick; discard brick")
        .refuses(BEN, "discard wool", "cannot-afford")
        .play(BEN, "discard ore; discard lumber; discard ore; discard ore")
        .refuses(BEN, "discard ore", "nothing-to-do")
        .refuses(ANN, "move-robber b2", "wrong-phase")
        .play(DAN, "discard brick; discard brick; discard brick");
    assert_eq!([ANN, BEN, DAN].map(|seat| game.hand(seat)), ["7 wool", "3 lumber, ore", "6 brick"]);
    assert_eq!((game.phase().as_str(), game.waiting_for()), ("move-robber", vec![ANN]));
}

#[test]
fn b12_the_robber_must_move_to_another_land_hex() {
    let mut game = given("base").robber("b2").to_roll(ANN);
    game.roll(7)
        .refuses(ANN, "move-robber b2", "must-move")
        .refuses(ANN, "end-turn", "wrong-phase")
        .allows(ANN, "move-robber c3");
    assert_eq!(list(&game.view()["prompt"]["robber"]).len(), 18);
    given(STRAIT).to_roll(ANN).roll(7).refuses(ANN, "move-robber d3", "needs-land");
}

#[test]
fn b12_the_mover_robs_one_chosen_opponent_with_a_building_there() {
    let mut game = neighbours_of_the_hills()
        .hand(ANN, "lumber")
        .hand(BEN, "2 wool")
        .hand(CAT, "2 ore")
        .hand(DAN, "grain")
        .to_roll(ANN);
    game.roll(7)
        .play(ANN, "move-robber b2")
        .refuses(ANN, "steal DAN", "not-a-victim")
        .refuses(ANN, "steal ANN", "not-a-victim")
        .refuses(ANN, "steal CAT -> wool", "impossible-chance")
        .play(ANN, "steal CAT");
    assert_eq!([ANN, BEN, CAT].map(|seat| game.hand(seat)), ["lumber, ore", "2 wool", "ore"]);
    assert_eq!(game.phase(), "main");
}

#[test]
fn b12_the_stolen_card_is_random() {
    let loot = |seed| {
        let mut game = neighbours_of_the_hills().hand(BEN, "lumber, wool, ore").seed(seed).to_roll(ANN);
        game.roll(7).play(ANN, "move-robber b2; steal BEN").hand(ANN)
    };
    assert_eq!((0..30).map(loot).collect::<BTreeSet<_>>().len(), 3);
}

#[test]
fn b12_d2_the_theft_may_be_declined_only_in_the_korean_edition() {
    let robbing = |edition| {
        let mut game = neighbours_of_the_hills().hand(BEN, "wool").edition(edition).to_roll(ANN);
        game.roll(7).play(ANN, "move-robber b2");
        game
    };
    assert_eq!(robbing("korean").play(ANN, "steal nobody").hand(BEN), "wool");
    robbing("english").refuses(ANN, "steal nobody", "must-steal");
}

#[test]
fn b13_only_an_opponent_with_something_to_lose_is_a_victim() {
    let mut game = neighbours_of_the_hills().hand(CAT, "ore").cards(BEN, "knight").to_roll(ANN);
    game.roll(7).play(ANN, "move-robber b2").refuses(ANN, "steal BEN", "not-a-victim");
    assert_eq!(seats(&game.view()["prompt"]["victims"]), [CAT]);
}

#[test]
fn b13_b34_a_compulsory_theft_with_no_victim_is_skipped() {
    let mut game = neighbours_of_the_hills().edition("english").hand(ANN, "ore").to_roll(ANN);
    assert_eq!(game.roll(7).play(ANN, "move-robber b2").phase(), "main");
    assert_eq!(game.hand(ANN), "ore");
}

#[test]
fn b11_the_view_says_what_a_seven_would_take() {
    let game = given("base").hand(ANN, "7 ore").hand(BEN, "8 wool").hand(CAT, "11 grain").to_roll(ANN);
    assert_eq!([ANN, BEN, CAT, DAN].map(|seat| game.count(seat, "atRisk")), [0, 4, 5, 0]);
}

#[test]
fn b13_a_theft_leaves_counted_only_the_cards_that_must_still_be_there() {
    let mut game = given("base").cities(BEN, "b2:S").settlements(BEN, "e3:S").to_roll(ANN);
    let counted = |game: &TestGame| ["brick", "grain"].map(|kind| number(&game.player(BEN)["counted"][kind]));
    assert_eq!(counted(game.roll(6)), [2, 1]);
    game.pass_to(ANN).roll(7).play(ANN, "move-robber b2; steal BEN");
    assert_eq!(counted(&game), [1, 0]);
}
