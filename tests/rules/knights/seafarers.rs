//! Cities & Knights at sea.

use hexshore::internals::{ExpansionFit, editor::Draft};
use hexshore::{Obstacle, ScenarioId};

use super::*;
use crate::common::SCENARIOS;

/// Ann's ships run south from her settlement at b2:S, to the all-sea corner d2:N and on to d2:NW and d2:SW.
fn strait() -> Given {
    given(STRAIT).with_knights().settlements(ANN, "b2:S").ships(ANN, "c2/E d2/NW d2/W")
}

#[test]
fn ks1_a_map_with_other_mechanics_is_refused_with_the_reason() {
    let obstacle =
        |given: Given| given.with_knights().try_create().err().map(|it| json!(it)["obstacle"].take());
    let found = SCENARIOS.map(|scenario| obstacle(given(scenario)));
    let expected = json!([null, null, null, "fog", null, "gifts", "cloth", "fortresses", "wonders", null]);
    assert_eq!(json!(found), expected);
    assert_eq!(obstacle(given(&format!("bank = 41\n{STRAIT}"))), Some(json!("large-bank")));
    assert_eq!(obstacle(given(&format!("bank = 40\n{STRAIT}")).players(4)), None);
    assert_eq!(
        obstacle(given(&format!("pieces = {{ cities = 0, settlements = 12 }}\n{STRAIT}"))),
        Some(json!("no-cities"))
    );
}

#[test]
fn ks2_the_target_rises_by_two() {
    for scenario in ["new-shores", "through-the-desert"] {
        assert_eq!(given(scenario).with_knights().new_game().view()["target"], 16);
    }
    assert_eq!(given("new-shores").with_knights().option("target", 11).new_game().view()["target"], 11);
}

#[test]
fn ks3_of_three_opening_buildings_the_last_is_the_city() {
    let map = edited("new-shores-4", "target = 14", "target = 14\nsetup_rounds = 3");
    let mut game = given(&map).with_knights().new_game();
    assert_eq!(game.play_until(|game| game.view()["prompt"]["round"] == 3).points(ANN), 2);
    assert_eq!((game.finish_set_up().points(ANN), game.pieces(ANN, "city").len()), (4, 1));
}

#[test]
fn ks4_ks7_a_new_knight_needs_land_and_a_road_or_ship() {
    let mut game = strait().ships(ANN, "b2/SE").rich(ANN).to_build(ANN);
    game.refuses(ANN, "build-knight d2:N", "needs-land").play(ANN, "build-knight b2:SE").refuses(
        ANN,
        "build-road b2/E",
        "not-connected",
    );
    let blocked = strait().rich(ANN).ships(BEN, "d2/SW").knights(BEN, "d2:SW 1").progress(ANN, "intrigue");
    blocked
        .to_build(ANN)
        .refuses(ANN, "build-ship d1/SE", "blocked-by-opponent")
        .play(ANN, "play-intrigue d2:SW");
}

#[test]
fn ks5_gold_pays_resources_before_the_aqueduct() {
    let given =
        given(STRAIT).with_knights().cities(BEN, "b4:S").levels(BEN, "3 science").levels(ANN, "3 science");
    let mut game = given.to_roll(ANN);
    game.play(ANN, "roll -> 2 3 ship")
        .refuses(BEN, "pick coin", "needs-resource")
        .play(BEN, "pick ore; pick ore")
        .play(ANN, "pick wool; end-turn");
    let mut game = given.progress(BEN, "merchant").to_build(BEN);
    game.refuses(BEN, "play-merchant b4", "merchant-on-gold");
}

#[test]
fn ks6_a_knight_changes_between_road_and_ship_only_at_a_building() {
    let given = strait().roads(ANN, "b2/SW").knights(ANN, "b2:SW 1*");
    given.to_build(ANN).allows(ANN, "move-knight b2:SW d2:SW");
    let mut game = given.ships(ANN, "b2/SE").roads(ANN, "b2/E").to_build(ANN);
    game.allows(ANN, "move-knight b2:SW b2:SE").refuses(ANN, "move-knight b2:SW b2:NE", "not-connected");
}

#[test]
fn ks8_a_line_to_an_own_knight_is_closed() {
    assert_eq!(strait().to_build(ANN).movable_ships(), places("d2/W"));
    let given = strait().knights(ANN, "d2:SW 1*");
    let mut game = given.to_build(ANN);
    game.refuses(ANN, "move-ship d2/W d2/NE", "ship-not-open")
        .play(ANN, "move-knight d2:SW d2:N; move-ship d2/W d2/NE");
    let cut = given.ships(BEN, "d2/NE").knights(BEN, "d2:N 1").to_build(ANN);
    assert_eq!((cut.movable_ships(), cut.route(ANN)), (places(""), 2));
}

#[test]
fn ks9_the_robber_and_the_pirate_wait_off_the_board() {
    let map = STRAIT.replace("\"frame\"", "\"d4\"");
    let mut game = given(&map).with_knights().table("barbarians", 6).to_roll(ANN);
    let markers = |game: &TestGame| [game.board().robber, game.board().pirate];
    assert_eq!(markers(game.survives_saving()), [Some(Place::Frame); 2]);
    assert_eq!(markers(game.play(ANN, "roll -> 1 1 ship")), ["a6", "d4"].map(|hex| Some(Place::named(hex))));
}

#[test]
fn k36_ks9_on_a_map_without_ships_a_locked_robber_blocks_nothing_either() {
    assert_eq!(base().new_game().board().robber, Some(Place::named("c3")));
    let map = edited("base", "robber = \"c3\"", "robber = \"a3\"");
    let mut game = given(&map).with_knights().settlements(ANN, "a3:N").table("barbarians", 6).to_roll(ANN);
    assert_eq!(game.survives_saving().board().robber, Some(Place::Frame));
    assert_eq!(game.clone().play(ANN, "roll -> 1 1 trade").hand(ANN), "wool");
    game.play(ANN, "roll -> 1 1 ship");
    assert_eq!((game.board().robber, game.hand(ANN)), (Some(Place::named("a3")), String::new()));
}

#[test]
fn ks1_ks2_the_page_is_told_the_obstacle_or_the_goals() {
    let fit = |scenario| json!(ExpansionFit::of(&given(scenario).with_knights().options()).unwrap());
    let view = base().new_game().view();
    let highest = &view["scenario"]["highestTarget"];
    assert_eq!(
        fit("base"),
        json!({ "obstacle": null, "target": 13, "highestTarget": highest, "openingPoints": 3 })
    );
    assert_eq!(
        (fit("wonders")["obstacle"].take(), fit("wonders")["target"].take()),
        (json!("wonders"), json!(10))
    );
    let obstacle = |id: ScenarioId| Draft::read(id.toml(4).unwrap()).unwrap().survey().obstacle;
    assert_eq!([ScenarioId::FogIslands, ScenarioId::NewShores].map(obstacle), [Some(Obstacle::Fog), None]);
}

#[test]
fn ks2_a_map_that_is_rearranged_keeps_its_goal() {
    for dealt in [given("new-world"), given("new-world").option("target", 9)] {
        let game = dealt.with_knights().new_game();
        let again = given(&Draft::dealt(game.position()).write()).with_knights().new_game();
        assert_eq!(again.view()["target"], game.view()["target"]);
    }
}

#[test]
fn ks10_kp12_a_knight_chases_the_pirate_which_can_take_a_commodity() {
    let given =
        strait().after_an_attack().pirate("d2").knights(ANN, "d2:N 1*").ships(BEN, "d5/E").hand(BEN, "coin");
    let mut game = given.progress(ANN, "bishop").to_build(ANN);
    game.refuses(ANN, "chase-robber d2:N a1", "nothing-to-chase")
        .refuses(ANN, "chase-pirate d2:N a1", "needs-sea")
        .refuses(ANN, "play-bishop d5", "needs-land")
        .play(ANN, "chase-pirate d2:N d5; steal BEN");
    assert_eq!(game.hand(ANN), "coin");
}

#[test]
fn ks11_kp14_diplomat_removes_an_open_ship_and_rebuilds_it_as_new() {
    let given = strait().after_an_attack().pirate("d2").progress(ANN, "diplomat");
    let mut game = given.to_build(ANN);
    game.refuses(ANN, "play-diplomat d2/W d2/NE", "pirate-blocks")
        .refuses(ANN, "play-diplomat d2/W b2/E", "needs-sea")
        .play(ANN, "play-diplomat d2/W b2/SE")
        .refuses(ANN, "move-ship b2/SE b2/SW", "ship-built-this-turn");
    let mut game = strait().ships(ANN, "b2/SW").progress(ANN, "diplomat").to_build(ANN);
    game.play(ANN, "play-diplomat d2/W b2/SE; move-ship b2/SW d2/NE");
    let mut game = given.roads(ANN, "b2/SE").ships(ANN, "b3/SW").to_build(ANN);
    game.refuses(ANN, "play-diplomat b2/SE", "route-not-open");
}
