//! The friendly robber, the hand limit, and goals of one's own.

use crate::prelude::*;

/// Three hexes to live on, one of sea, and land enough beyond it to make a map.
const ISLET: &str = r#"
    players = [2]
    robber = "a1"
    map = "F5 H6 P4 ~ G9 M10 G3 F11"
    regions = [{ role = "closed", hexes = ["a5", "a6", "a7", "a8"] }]
"#;

fn friendly(scenario: &str) -> Given {
    given(scenario).option("houseRules", json!({ "friendlyRobber": true }))
}

fn with_goals(scenario: &str, goals: [Option<u8>; 4]) -> Given {
    given(scenario).option("players", goals.map(|target| json!({ "target": target })))
}

#[test]
fn h1_the_robber_keeps_off_the_hexes_of_an_opponent_with_two_public_points() {
    let position = friendly("base").cities(BEN, "b2:SE").cards(BEN, "victory-point").settlements(ANN, "e3:S");
    let mut game = position.clone().robber("a2").to_roll(ANN);
    game.roll(7).refuses(ANN, "move-robber b2", "protected").allows(ANN, "move-robber e3");
    assert_eq!(
        (list(&game.view()["prompt"]["robber"]).len(), &game.player(BEN)["protected"]),
        (15, &json!(true))
    );

    let mut game = position.holding(BEN, "chips", 1).hand(BEN, "ore").to_roll(ANN);
    assert_eq!(game.roll(7).play(ANN, "move-robber b2; steal BEN").hand(ANN), "ore");
}

#[test]
fn h1_it_binds_a_knight_too_and_is_off_by_default() {
    let knight = |position: Given| position.settlements(BEN, "b2:SE").cards(ANN, "knight").to_build(ANN);
    knight(friendly("base")).play(ANN, "play-knight").refuses(ANN, "move-robber b2", "protected");
    knight(given("base")).play(ANN, "play-knight; move-robber b2");
}

#[test]
fn h1_the_pirate_keeps_off_their_ships() {
    let mut game = friendly(STRAIT).ships(BEN, "d3/E").to_roll(ANN);
    game.roll(7).refuses(ANN, "move-pirate d3", "protected").refuses(ANN, "move-pirate d4", "protected");
    game.play(ANN, "move-pirate d2");
}

#[test]
fn h1_with_no_other_place_either_goes_anywhere_and_robs_nobody_protected() {
    let position = friendly(ISLET).players(2).settlements(BEN, "a2:NE").ships(BEN, "a4/W").hand(BEN, "ore");
    for action in ["move-robber a2", "move-pirate a4"] {
        let mut game = position.to_roll(ANN);
        game.roll(7).play(ANN, action);
        assert_eq!([game.phase(), game.hand(BEN)], ["main", "ore"]);
    }
}

#[test]
fn h1_pi12_nor_are_they_robbed_where_a_seven_needs_no_robber() {
    let position = friendly("pirate-islands").hand(BEN, "ore").hand(CAT, "wool");
    let position = position.holding(BEN, "chips", 2).holding(CAT, "chips", 3);
    position.to_roll(ANN).roll(7).refuses(ANN, "steal BEN", "not-a-victim").play(ANN, "steal CAT");
}

#[test]
fn h1_everyone_is_protected_after_any_set_up_until_they_score() {
    for (scenario, points) in [("base", 2), ("new-shores", 2), ("cloth-for-catan", 3), ("pirate-islands", 3)]
    {
        let mut game = friendly(scenario).new_game();
        game.finish_set_up();
        assert_eq!(game.view()["scenario"]["openingPoints"], points, "{scenario}");
        for seat in [ANN, BEN, CAT] {
            assert_eq!(
                (game.points(seat), &game.player(seat)["protected"]),
                (points, &json!(true)),
                "{scenario}"
            );
        }
    }
    for (chips, protected) in [(3, true), (4, false)] {
        let game = friendly("cloth-for-catan").holding(BEN, "chips", chips).to_roll(ANN);
        assert_eq!(game.player(BEN)["protected"], protected);
    }
}

#[test]
fn h1_with_no_other_place_the_robber_goes_to_a_desert_or_stays_on_one() {
    let map = ISLET.replace("F5 H6 P4", "F5 H6 D");
    let position = friendly(&map).players(2).settlements(BEN, "a2:NE a1:NW").hand(BEN, "ore");
    for from in ["a1", "a3"] {
        let mut game = position.clone().robber(from).to_roll(ANN);
        game.roll(7).refuses(ANN, "move-robber a2", "protected");
        assert_eq!(game.view()["prompt"]["robber"], json!(["a3"]));
        game.play(ANN, "move-robber a3");
        assert_eq!([game.phase(), game.hand(BEN)], ["main", "ore"]);
    }
}

#[test]
fn h1_pi10_the_fleet_raids_the_protected_too() {
    let position =
        friendly("pirate-islands").players(3).settlements(BEN, "b5:S").hand(BEN, "ore").pirate("a5");
    let mut game = position.to_roll(ANN);
    game.play(ANN, "roll -> 1 1; choose-raided BEN");
    assert_eq!((game.events("plundered").len(), &game.player(BEN)["protected"]), (1, &json!(true)));
}

#[test]
fn h2_a_seven_halves_only_hands_above_the_limit() {
    let limited = |limit: u8| given("base").option("houseRules", json!({ "handLimit": limit }));
    let mut game = limited(9).hand(ANN, "9 wool").hand(BEN, "11 ore").to_roll(ANN);
    assert_eq!([game.count(ANN, "atRisk"), game.count(BEN, "atRisk")], [0, 5]);
    assert_eq!(game.roll(7).view()["prompt"]["owed"], json!([0, 5, 0, 0]));

    let whole_bank = "24 lumber, 24 brick, 24 wool, 24 grain, 24 ore";
    assert_eq!(limited(120).players(6).hand(BEN, whole_bank).to_roll(ANN).roll(7).phase(), "move-robber");
    for limit in [6, 121] {
        let refusal = limited(limit).try_create().err().unwrap();
        assert_eq!(json!(refusal), json!({ "code": "bad-hand-limit", "min": 7, "max": 120 }));
    }
}

#[test]
fn h3_a_seat_wins_at_its_own_goal_whether_lower_or_higher() {
    let goals = with_goals("base", [Some(6), Some(12), None, None]);
    let game = goals.new_game();
    assert_eq!([ANN, BEN, CAT].map(|seat| game.count(seat, "target")), [6, 12, 10]);
    for (seat, goal) in [(ANN, 6), (BEN, 12), (CAT, 10)] {
        let mut game = goals.clone().holding(seat, "chips", goal - 1).rich(seat).to_build(seat);
        game.play(seat, "buy-card -> victory-point").assert_ended("target", &[seat]);
    }
    assert_eq!(
        code(&with_goals("base", [Some(2), None, None, None]).try_create().err().unwrap()),
        "bad-target"
    );
}

#[test]
fn h3_wo8_pi16_a_scenario_s_other_conditions_still_hold() {
    let goals = [Some(4), None, None, None];
    let mut game = with_goals("wonders", goals).cities(ANN, "d2:N d4:N").rich(ANN).to_build(ANN);
    game.play(ANN, "claim-wonder theater; build-wonder").assert_ended("target", &[ANN]);
    assert_eq!(with_goals("pirate-islands", goals).holding(ANN, "chips", 5).to_build(ANN).winners(), []);
}

#[test]
fn h3_an_ending_by_most_points_goes_to_whoever_is_nearest_their_goal() {
    let unequal = |scenario| {
        with_goals(scenario, [None, Some(5), None, None]).holding(ANN, "chips", 6).holding(BEN, "chips", 3)
    };
    let mut game = unequal("base").to_roll(ANN);
    while game.phase() != "over" {
        let seat = game.active();
        game.roll(2).play(seat, "end-turn");
    }
    game.assert_ended("stalemate", &[BEN]);

    let short =
        edited("cloth-for-catan", "5\nstore = 10\nends_at_empty = 5", "1\nstore = 10\nends_at_empty = 1");
    let mut game = unequal(&short).settlements(ANN, "b2:S").rich(ANN).to_build(ANN);
    game.play(ANN, "build-ship c2/E").assert_ended("villages-empty", &[BEN]);
}

#[test]
fn h1_h2_h3_a_save_keeps_them() {
    let rules = json!({ "friendlyRobber": true, "handLimit": 9 });
    let game = with_goals("base", [None, None, None, Some(7)]).option("houseRules", &rules).new_game();
    let loaded = TestGame::new(hexshore::Game::load(&game.save()).unwrap());
    assert_eq!((loaded.view()["houseRules"].take(), loaded.count(DAN, "target")), (rules, 7));
}
