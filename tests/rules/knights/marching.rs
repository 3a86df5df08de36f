//! Knights on the board.

use super::*;

#[test]
fn k20_a_knight_is_built_on_an_empty_corner_of_an_own_road() {
    let mut game = highway().rich(ANN).to_build(ANN);
    assert_eq!(place_set(&game.expansion()["knightPlaces"]), places("c1:N c2:NW c2:N c3:NW"));
    game.refuses(ANN, "build-knight c1:NW", "occupied")
        .refuses(ANN, "build-knight c3:N", "not-connected")
        .play(ANN, "build-knight c1:N")
        .refuses(ANN, "build-knight c1:N", "occupied")
        .play(ANN, "build-knight c2:N")
        .refuses(ANN, "build-knight c3:NW", "no-knights-left")
        .play(ANN, "build-settlement c2:NW");
    assert_eq!([game.knight("c1:N"), game.hand(ANN)], ["0: 1", "4 lumber, 4 brick, 2 wool, 4 grain, 3 ore"]);
}

#[test]
fn k21_one_grain_activates_any_knight() {
    let mut game = highway().knights(ANN, "c2:N 3").hand(ANN, "2 grain").to_build(ANN);
    game.refuses(ANN, "activate-knight c1:N", "needs-own-knight").play(ANN, "activate-knight c2:N").refuses(
        ANN,
        "activate-knight c2:N",
        "already-active",
    );
    assert_eq!([game.knight("c2:N"), game.hand(ANN)], ["0: 3*", "grain"]);
}

#[test]
fn k14_k22_promotion_is_once_a_turn_and_mighty_needs_politics() {
    let given = highway().rich(ANN).knights(ANN, "c2:N 1*, c3:NW 2");
    let mut game = given.to_build(ANN);
    game.play(ANN, "build-knight c1:N")
        .allows(ANN, "promote-knight c1:N")
        .refuses(ANN, "promote-knight c3:NW", "needs-politics")
        .play(ANN, "promote-knight c2:N")
        .refuses(ANN, "promote-knight c1:N", "no-knights-left");
    assert_eq!(game.knight("c2:N"), "0: 2*");

    let mut game = given.levels(ANN, "3 politics").to_build(ANN);
    game.play(ANN, "promote-knight c2:N; move-knight c2:N c1:N")
        .refuses(ANN, "promote-knight c1:N", "already-promoted")
        .round_to(ANN)
        .play(ANN, "promote-knight c1:N")
        .round_to(ANN)
        .refuses(ANN, "promote-knight c1:N", "already-mighty");
}

#[test]
fn k23_a_knight_acts_only_if_it_was_active_before_this_turn() {
    let mut game = highway().knights(ANN, "c2:N 1").hand(ANN, "2 grain").to_build(ANN);
    game.refuses(ANN, "move-knight c2:N c1:N", "knight-inactive")
        .play(ANN, "activate-knight c2:N")
        .survives_saving()
        .refuses(ANN, "move-knight c2:N c1:N", "just-activated");
    assert_eq!(game.expansion()["knights"][0]["acts"]["cannotAct"], "just-activated");
    assert_eq!(game.round_to(ANN).play(ANN, "move-knight c2:N c1:N").knight("c1:N"), "0: 1");
    game.play(ANN, "activate-knight c1:N").refuses(ANN, "move-knight c1:N c2:N", "just-activated");
}

#[test]
fn k24_a_knight_passes_its_own_pieces_and_no_others() {
    let given = highway().knights(ANN, "c1:N 1*, c2:N 1");
    let mut game = given.clone().settlements(ANN, "c2:NW").to_build(ANN);
    assert_eq!(place_set(&game.expansion()["knights"][0]["acts"]["moves"]), places("c3:NW"));
    game.refuses(ANN, "move-knight c1:N c2:N", "occupied").play(ANN, "move-knight c1:N c3:NW");
    given.clone().settlements(BEN, "c2:NW").to_build(ANN).refuses(
        ANN,
        "move-knight c1:N c3:NW",
        "not-connected",
    );
    let mut game = given.knights(BEN, "c2:NW 1").roads(BEN, "c2/W").to_build(ANN);
    game.refuses(ANN, "move-knight c1:N c3:NW", "not-connected");
}

#[test]
fn k25_k26_a_weaker_knight_retreats_along_its_own_roads_or_is_removed() {
    let given = highway().knights(ANN, "c1:N 2*").roads(BEN, "c2/W c2/SW");
    let equal = given.clone().knights(BEN, "c2:NW 2");
    equal.to_build(ANN).refuses(ANN, "move-knight c1:N c2:NW", "knight-too-strong");

    let weaker = given.knights(BEN, "c2:NW 1*");
    let mut game = weaker.to_build(ANN);
    assert_eq!(place_set(&game.expansion()["knights"][0]["acts"]["displaces"]), places("c2:NW"));
    game.play(ANN, "move-knight c1:N c2:NW").survives_saving();
    assert_eq!(place_set(&game.view()["prompt"]["to"]), places("c2:SW c2:S"));
    game.refuses(ANN, "retreat c2:S", "not-your-turn")
        .refuses(BEN, "retreat c1:N", "not-a-choice")
        .play(BEN, "retreat c2:S");
    assert_eq!([game.knight("c2:NW"), game.knight("c2:S")], ["0: 2", "1: 1*"]);

    let mut game = weaker.settlements(CAT, "c2:SW").to_build(ANN);
    assert_eq!(game.play(ANN, "move-knight c1:N c2:NW").phase(), "main");
    assert_eq!(game.realm(BEN)["knightsLeft"], json!([2, 2, 2]));
}

#[test]
fn k26_the_corner_that_the_attacker_left_is_empty() {
    let given = base().roads(ANN, "c2/NW c2/NE c2/E").knights(ANN, "c2:NW 2*");
    let mut game = given.roads(BEN, "c2/W c2/SW c2/SE").knights(BEN, "c2:SE 1").to_build(ANN);
    game.play(ANN, "move-knight c2:NW c2:SE").play(BEN, "retreat c2:NW");
}

#[test]
fn k27_a_knight_chases_the_robber_from_its_hex_even_the_desert() {
    let given = highway().knights(ANN, "c3:NW 1*, c1:N 1*").settlements(BEN, "d4:S").hand(BEN, "ore");
    let mut game = given.after_an_attack().to_build(ANN);
    game.refuses(ANN, "chase-robber c1:N d4", "nothing-to-chase")
        .refuses(ANN, "chase-robber c3:NW c3", "must-move")
        .play(ANN, "chase-robber c3:NW d4; steal BEN");
    assert_eq!([game.knight("c3:NW"), game.hand(ANN)], ["0: 1", "ore"]);
}

#[test]
fn k28_a_knight_bars_settlements_and_stops_the_others_routes() {
    let given = highway().rich(ANN).roads(BEN, "b2/SE");
    let mut game = given.clone().knights(ANN, "c2:N 1").knights(BEN, "c3:NW 1").to_build(ANN);
    game.refuses(ANN, "build-settlement c2:N", "occupied")
        .refuses(ANN, "build-settlement c3:NW", "occupied")
        .refuses(ANN, "build-road c3/W", "blocked-by-opponent")
        .allows(ANN, "build-road b2/W");

    let long = base().roads(ANN, &east("c1", 6)).roads(BEN, "c2/W").rich(BEN);
    let mut game = long.to_build(BEN);
    assert_eq!(game.longest_route(), Some(ANN));
    assert_eq!((game.play(BEN, "build-knight c2:NW").route(ANN), game.longest_route()), (4, None));
}

#[test]
fn k28_the_award_waits_for_the_retreat() {
    let given =
        base().roads(ANN, &east("c1", 6)).knights(ANN, "c1:N 2*").roads(BEN, "c2/W").knights(BEN, "c2:NW 1");
    let mut game = given.to_build(ANN);
    assert_eq!(game.play(ANN, "move-knight c1:N c2:NW").longest_route(), None);
    assert_eq!(game.play(BEN, "retreat c2:SW").longest_route(), Some(ANN));
}
