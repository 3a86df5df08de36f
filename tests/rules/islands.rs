//! Home and foreign land: Heading for New Shores, The Four Islands and Through the Desert.

use crate::prelude::*;

/// The chips that Ann earns by settling each corner in turn, with a road on the side named after it.
fn bonuses(position: Given, landings: &[(&str, &str)]) -> Vec<u64> {
    let position = landings.iter().fold(position, |position, (_, road)| position.roads(ANN, road));
    let mut game = position.option("target", 20).rich(ANN).to_build(ANN);
    let settle = |(corner, _): &(&str, &str)| {
        let before = game.count(ANN, "chips");
        game.play(ANN, &format!("build-settlement {corner}")).count(ANN, "chips") - before
    };
    landings.iter().map(settle).collect()
}

#[test]
fn s23_chips_are_public_points_and_never_run_out() {
    let hoarders = [BEN, CAT, DAN]
        .into_iter()
        .fold(given("through-the-desert"), |all, seat| all.holding(seat, "chips", 8));
    let mut game = hoarders.roads(ANN, "e6/NE").rich(ANN).to_build(ANN);
    game.play(ANN, "build-settlement e6:N; build-city e6:N").next_turn_of(ANN);
    let ann = &game.view()["players"][0];
    assert_eq!((&ann["chips"], &ann["points"]), (&json!(2), &json!(4)));
}

#[test]
fn s24_ns1_each_small_island_pays_two_for_a_players_first_settlement_whoever_else_is_there() {
    let landings =
        [("a2:N", "a2/NE"), ("a3:N", "a3/NE"), ("e3:N", "e3/NE"), ("g6:S", "g6/SE"), ("a5:N", "a5/NE")];
    assert_eq!(bonuses(given("new-shores").settlements(BEN, "a2:S"), &landings), [2, 0, 0, 2, 2]);
}

#[test]
fn ns1_players_start_on_the_main_island() {
    let mut game = given("new-shores").new_game();
    assert_eq!(
        game.places("settlement"),
        corners_of("c2 c3 c4 d1 d2 d3 d4 e1 e2 e4 e5 f1 f2 f3 f4 g2 g3 g4")
    );
    game.refuses(ANN, "build-settlement a2:N", "not-a-start");
}

#[test]
fn fi1_islands_where_a_player_did_not_start_are_foreign_to_them() {
    let landings = [("c1:S", "c1/SE"), ("g2:S", "g2/SE"), ("e6:N", "e6/NE")];
    let islands = given("four-islands").players(3);
    assert_eq!(bonuses(islands.clone().settlements(ANN, "b1:N b2:N"), &landings), [0, 2, 2]);
    assert_eq!(bonuses(islands.settlements(ANN, "b1:N e2:N"), &landings), [0, 0, 2]);
}

#[test]
fn fi1_players_start_on_any_island_and_earn_nothing_for_it() {
    let mut game = given("four-islands").players(3).new_game();
    assert_eq!(
        game.places("settlement"),
        game.board().land_corners().into_iter().map(Place::Corner).collect()
    );
    game.play(ANN, "build-settlement e6:N")
        .set_up_until(ANN, 2)
        .play(ANN, "build-settlement g2:S")
        .finish_set_up();
    assert_eq!(game.points(ANN), 2);
}

#[test]
fn fi2_fog1_d5_a_coastal_start_must_take_a_ship_only_in_the_korean_edition() {
    for scenario in ["four-islands", "fog-islands"] {
        let start = |edition| given(scenario).players(3).edition(edition).new_game();
        start("korean")
            .play(ANN, "build-settlement e3:SE")
            .refuses(ANN, "build-road e3/E", "must-start-with-ship")
            .play(ANN, "build-ship e3/E");
        start("english").play(ANN, "build-settlement e3:SE; build-road e3/E");
    }
}

#[test]
fn fi2_a_start_with_no_room_for_a_ship_takes_a_road() {
    let pirate_offshore = edited("four-islands-3", r#"pirate = "d3""#, r#"pirate = "b3""#);
    given(&pirate_offshore)
        .players(3)
        .new_game()
        .play(ANN, "build-settlement b3:SE; build-road b3/E")
        .play(BEN, "build-settlement f1:NE; build-road f1/E");
}

#[test]
fn td1_players_start_south_of_the_desert() {
    let mut game = given("through-the-desert").players(3).new_game();
    assert_eq!(game.places("settlement"), corners_of("b3 c3 c4 d2 d3 e1 e2 e3 e4 f1 f2 f3 g2 g3"));
    game.refuses(ANN, "build-settlement b1:N", "not-a-start");
}

#[test]
fn td1_the_strip_and_each_small_island_are_separate_foreign_areas() {
    let landings =
        [("c1:N", "c1/NE"), ("a2:N", "a2/NE"), ("a5:N", "a5/NE"), ("d5:N", "d5/NE"), ("g5:S", "g5/SE")];
    assert_eq!(bonuses(given("through-the-desert").players(3), &landings), [2, 0, 2, 2, 2]);
}

#[test]
fn td2_a_corner_belongs_to_the_area_of_its_land_that_is_not_desert() {
    let desert = given("through-the-desert").players(3);
    let (only_desert, home_side, far_side) = (("a3:N", "a3/NE"), ("b2:SE", "b2/SE"), ("b2:SW", "b2/W"));
    assert_eq!(bonuses(desert.clone(), &[only_desert, home_side, far_side]), [0, 0, 2]);
    desert
        .new_game()
        .refuses(ANN, "build-settlement a3:N", "not-a-start")
        .play(ANN, "build-settlement b2:SE");
}

#[test]
fn wo1_each_small_island_pays_one() {
    let landings = [("a2:N", "a2/NE"), ("a3:N", "a3/NE"), ("g7:S", "g7/SE"), ("b6:N", "b6/NE")];
    assert_eq!(bonuses(given("wonders"), &landings), [1, 0, 1, 0]);
}

#[test]
fn fog1_the_other_starting_island_pays_no_bonus() {
    let home = given("fog-islands").players(3).settlements(ANN, "a5:N a6:N");
    assert_eq!(bonuses(home, &[("g3:S", "g3/SE")]), [0]);
}

#[test]
fn nw4_in_the_new_world_each_island_but_a_players_first_two_pays_one() {
    let worlds = (0..).map(|seed| given("new-world").seed(seed));
    let (world, islands) = worlds
        .map(|world| (world.new_game().board().islands(), world))
        .find_map(|(islands, world)| {
            (islands.len() >= 3 && islands[0].len() >= 2).then_some((world, islands))
        })
        .unwrap();
    let landing = |island: usize, nth| {
        let hex = islands[island].iter().nth(nth).unwrap().name();
        (format!("{hex}:N"), format!("{hex}/NE"))
    };
    let (home, foreign) = (landing(0, 1), landing(2, 0));
    let started = world.settlements(ANN, &format!("{} {}", landing(0, 0).0, landing(1, 0).0));
    assert_eq!(bonuses(started, &[(&home.0, &home.1), (&foreign.0, &foreign.1)]), [0, 1]);
}
