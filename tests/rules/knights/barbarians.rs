//! The barbarians.

use super::*;

/// Ann, Ben and Cat have a city each, and a road for a knight or two.
fn towns() -> Given {
    let cities = base().cities(ANN, "c1:NW").cities(BEN, "c5:NE").cities(CAT, "e3:S");
    cities.roads(ANN, &east("c1", 2)).roads(BEN, "c5/NE c5/NW").roads(CAT, "e3/SE")
}

#[test]
fn k30_they_attack_on_the_seventh_ship() {
    let mut game = towns().table("barbarians", 5).to_roll(ANN);
    game.play(ANN, "roll -> 1 1 ship; end-turn").play(BEN, "roll -> 1 1 trade; end-turn");
    assert_eq!(
        (game.expansion()["barbarians"]["position"].take(), game.events("barbarians-attacked")),
        (json!(6), vec![])
    );
    assert_eq!(game.play(CAT, "roll -> 1 1 ship").phase(), "lose-city");
}

#[test]
fn k31_kp3_each_city_counts_once_against_the_active_knights() {
    let given = towns().cities(DAN, "a2:N a4:N").levels(DAN, "4 trade").metropolis(DAN, "trade", "a2:N");
    let outcome = |knights: &str| {
        let game = given.clone().knights(ANN, "c1:N 3*").knights(BEN, knights).attacked();
        let attack = &game.events("barbarians-attacked")[0];
        (number(&attack["strength"]), attack["repelled"] == true)
    };
    assert_eq!([outcome("c5:N 2*"), outcome("c5:N 1*, c5:NW 3")], [(5, true), (5, false)]);
}

#[test]
fn k32_kp4_the_weakest_with_a_plain_city_each_choose_one_to_lose() {
    let given = towns().cities(BEN, "a2:N").walls(BEN, "a2:N").knights(ANN, "c1:N 1*");
    assert_eq!(given.to_roll(ANN).expansion()["barbarians"]["losers"], json!([1, 2]));
    let mut game = given.attacked();
    game.survives_saving()
        .refuses(CAT, "lose-city e3:S", "not-your-turn")
        .refuses(BEN, "lose-city e3:S", "not-a-choice")
        .play(BEN, "lose-city a2:N")
        .play(CAT, "lose-city e3:S");
    assert_eq!(
        (game.pieces(BEN, "settlement"), game.realm(BEN)["wallsLeft"].take()),
        (places("a2:N"), json!(3))
    );
    assert_eq!([ANN, BEN, CAT].map(|seat| game.points(seat)), [2, 3, 1]);

    let safe = towns().levels(CAT, "4 trade").metropolis(CAT, "trade", "e3:S");
    let game = safe.knights(ANN, "c1:N 1*").attacked();
    assert_eq!(game.expansion()["barbarians"]["losers"], json!([0, 1]));
    assert_eq!(game.waiting_for(), [BEN]);
}

#[test]
fn k33_kp5_a_city_lies_on_its_side_for_want_of_a_settlement() {
    let given =
        base().cities(ANN, "c1:NW c3:N c5:NE e3:S").settlements(ANN, "a2:N a4:N e2:SW e4:SE c3:S").rich(ANN);
    let mut game = given.option("target", 20).attacked();
    game.play(ANN, "lose-city e3:S").survives_saving();
    assert_eq!((game.points(ANN), game.supply(ANN, "city"), game.supply(ANN, "settlement")), (12, 0, 0));
    assert_eq!(
        (game.places("city"), place_set(&game.realm(ANN)["fallenCities"])),
        (places("e3:S"), places("e3:S"))
    );
    game.refuses(ANN, "build-city a2:N", "fallen-city-first").play(ANN, "build-city e3:S");
    assert_eq!((game.points(ANN), game.supply(ANN, "city"), game.supply(ANN, "settlement")), (13, 0, 0));
}

#[test]
fn k34_kp6_a_sole_defender_gains_a_point_that_never_runs_out() {
    let given = towns().roads(DAN, "a2/NE").knights(DAN, "a2:N 2*").knights(ANN, "c1:N 1*");
    let game = given.realm(DAN, "defender", 6).attacked();
    assert_eq!((game.points(DAN), game.points(ANN), game.phase()), (7, 2, "main".into()));
}

#[test]
fn k34_tied_defenders_draw_from_a_deck_of_their_choice() {
    let mut game = towns().knights(ANN, "c1:N 2*").knights(CAT, "e3:SE 2*").attacked();
    game.survives_saving()
        .refuses(CAT, "draw-progress trade", "not-your-turn")
        .refuses(ANN, "draw-progress trade -> spy", "impossible-chance")
        .play(ANN, "draw-progress politics -> spy");
    assert!(!game.undo(ANN));
    game.play(CAT, "draw-progress science -> crane");
    assert_eq!([game.progress(ANN), game.progress(CAT), game.phase()], ["spy", "crane", "main"]);
}

#[test]
fn kp7_with_no_city_and_no_active_knight_nobody_draws() {
    let game = base().attacked();
    assert_eq!((game.phase(), game.points(ANN)), ("main".into(), 0));
    assert_eq!(game.events("barbarians-attacked")[0]["repelled"], true);
}

#[test]
fn k35_afterwards_every_knight_is_inactive_and_they_start_again() {
    let game = towns().knights(ANN, "c1:N 3*").knights(BEN, "c5:N 1*").attacked();
    assert_eq!([game.knight("c1:N"), game.knight("c5:N")], ["0: 3", "1: 1"]);
    assert_eq!(game.expansion()["barbarians"]["position"], 0);
}

#[test]
fn k36_the_robber_is_locked_until_the_first_attack() {
    let given = highway().knights(ANN, "c3:NW 1*").progress(ANN, "bishop").hand(BEN, "8 ore");
    let mut game = given.to_roll(ANN);
    game.play(ANN, "roll -> 3 4 ship")
        .play(BEN, "discard ore; discard ore; discard ore; discard ore")
        .refuses(ANN, "chase-robber c3:NW b2", "robber-locked")
        .refuses(ANN, "play-bishop b2", "robber-locked")
        .play(ANN, "end-turn");
    let mut game = base().table("barbarians", 6).to_roll(ANN);
    assert_eq!(game.play(ANN, "roll -> 3 4 ship").phase(), "move-robber");
}
