//! The green cards.

use super::*;

#[test]
fn k43_alchemist_sets_both_dice_and_the_red_one_draws() {
    let given = base().cities(ANN, "a4:N").levels(ANN, "trade").progress(ANN, "alchemist");
    given.to_build(ANN).refuses(ANN, "play-alchemist 1 1", "wrong-phase");
    let mut game = given.to_roll(ANN);
    game.refuses(ANN, "play-alchemist 0 7", "not-a-choice").allows(ANN, "play-alchemist 3 4 -> ship");
    assert_eq!(game.clone().play(ANN, "play-alchemist 2 6 -> trade merchant").progress(ANN), "merchant");
    game.play(ANN, "play-alchemist 6 3 -> trade");
    assert_eq!([game.hand(ANN), game.progress(ANN)], ["lumber, paper", ""]);
    assert!(!game.undo(ANN) && game.statistics().unwrap().rolls.iter().all(|roll| roll.count == 0));
}

#[test]
fn k43_crane_takes_one_commodity_off_a_level() {
    let mut game = base()
        .cities(ANN, "b2:N")
        .levels(ANN, "3 trade")
        .hand(ANN, "3 cloth")
        .progress(ANN, "crane crane")
        .to_build(ANN);
    game.play(ANN, "play-crane trade; place-metropolis b2:N")
        .refuses(ANN, "play-crane trade", "cannot-afford")
        .play(ANN, "play-crane science");
    assert_eq!(
        (game.hand(ANN), game.realm(ANN)["improvements"][0]["level"].take()),
        (String::new(), json!(1))
    );
}

#[test]
fn k43_engineer_builds_a_free_wall() {
    let mut game = base().cities(ANN, "b2:N").progress(ANN, "engineer").to_build(ANN);
    assert_eq!(place_set(&game.play(ANN, "play-engineer b2:N").realm(ANN)["walls"]), places("b2:N"));
}

#[test]
fn k43_inventor_swaps_two_numbers() {
    let mut game = base().robber("a2").settlements(BEN, "d4:SE").progress(ANN, "inventor").to_build(ANN);
    for pair in ["a2 a3", "a2 b2", "a2 c5", "a2 b1", "a2 c3", "a2 b4"] {
        game.refuses(ANN, &format!("play-inventor {pair}"), "fixed-number");
    }
    game.play(ANN, "play-inventor a2 d4; end-turn").survives_saving().play(BEN, "roll -> 5 5 ship");
    assert_eq!((game.hand(BEN), game.board().under_robber().number), ("wool".into(), Some(5)));
}

#[test]
fn k43_irrigation_and_mining_give_two_for_each_hex() {
    let given =
        base().cities(ANN, "d3:SW").settlements(ANN, "d3:N").robber("d3").progress(ANN, "irrigation mining");
    assert_eq!(given.to_build(ANN).play(ANN, "play-irrigation; play-mining").hand(ANN), "4 grain, 2 ore");
    let mut game = given.hand(BEN, "16 grain, 19 ore").to_build(ANN);
    assert_eq!(
        game.refuses(ANN, "play-mining", "bank-empty").play(ANN, "play-irrigation").hand(ANN),
        "3 grain"
    );
}

#[test]
fn k43_medicine_builds_a_city_for_two_ore_and_a_grain() {
    let given =
        base().settlements(ANN, "b2:N d3:S").hand(ANN, "grain, 3 ore").progress(ANN, "medicine medicine");
    let mut game = given.to_build(ANN);
    game.play(ANN, "play-medicine b2:N").refuses(ANN, "play-medicine d3:S", "cannot-afford");
    assert_eq!((game.hand(ANN), game.pieces(ANN, "city")), ("ore".into(), places("b2:N")));
}

#[test]
fn k43_kp10_road_building_places_two_connected_roads() {
    let mut game = highway().progress(ANN, "road-building").to_build(ANN);
    game.play(ANN, "play-road-building")
        .refuses(ANN, "build-road e3/SE", "not-connected")
        .play(ANN, "build-road c3/NW; build-road c3/NE");
    assert_eq!((game.route(ANN), game.phase()), (6, "main".into()));
}

#[test]
fn k43_kp9_smith_promotes_one_or_two_knights() {
    let given = highway().knights(ANN, "c1:N 1, c2:NW 2*, c2:N 2").levels(ANN, "3 politics");
    let mut game = given.progress(ANN, "smith").to_build(ANN);
    game.refuses(ANN, "play-smith c2:N c2:N", "already-promoted")
        .refuses(ANN, "play-smith c1:N c2:NW", "no-knights-left")
        .allows(ANN, "play-smith c2:N")
        .play(ANN, "play-smith c2:NW c1:N");
    assert_eq!([game.knight("c1:N"), game.knight("c2:NW")], ["0: 2", "0: 3*"]);
}
