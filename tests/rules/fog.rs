//! The Fog Islands.

use std::collections::BTreeSet;

use crate::prelude::*;

/// Fog that touches the shore, as no printed board has it.
const FOGGY_SHORE: &str = r#"
    robber = "a6"
    pirate = "frame"
    map = """
    F5    H6    P4    G9    M10   D
       G10   M3    F11   H5    P12   G9
    ~     ?     ?     ~     ~     ~
    """
    [pool]
    tiles = { X = 1, F = 1 }
    numbers = [4, 9]
    [mechanics.fog]
"#;

/// Ann stands one ship short of the fog at b2, and two short of b1 or b3.
fn at_the_fog() -> Given {
    given("fog-islands").players(3).settlements(ANN, "d2:N").hand(ANN, "2 lumber, 2 wool")
}

fn tile(game: &TestGame, hex: &str) -> (String, Option<u64>) {
    let tile = game.board().tile(hex).clone();
    (tile.terrain, tile.number)
}

#[test]
fn fog1_players_start_on_either_starting_island() {
    let game = given("fog-islands").players(3).new_game();
    assert_eq!(game.places("settlement"), corners_of("a5 a6 b5 b6 c6 c7 d6 d1 d2 e2 e3 f2 f3 g3"));
}

#[test]
fn fog2_hexes_and_numbers_come_from_two_shuffled_stacks() {
    let mut game = at_the_fog().to_build(ANN);
    assert_eq!((tile(&game, "b2"), &game.mechanic("fog")["left"]), (("fog".into(), None), &json!(12)));
    game.refuses(ANN, "build-ship c2/E -> D", "impossible-chance")
        .refuses(ANN, "build-ship c2/E -> F2", "impossible-chance")
        .play(ANN, "build-ship c2/E -> F4")
        .refuses(ANN, "build-ship c2/NE -> F5", "impossible-chance")
        .refuses(ANN, "build-ship c2/NE -> G4", "impossible-chance");

    let find = |seed| tile(at_the_fog().seed(seed).to_build(ANN).play(ANN, "build-ship c2/E"), "b2");
    let pairings: BTreeSet<_> = (0..60).map(find).collect();
    assert!(pairings.len() > 12, "terrains and numbers are drawn apart, so they pair in many ways");
}

#[test]
fn fog3_land_found_gets_a_number_and_pays_one_card_and_sea_pays_nothing() {
    let mut game = at_the_fog().to_build(ANN);
    game.play(ANN, "build-ship c2/E -> M9");
    assert_eq!(
        (tile(&game, "b2"), game.hand(ANN).as_str()),
        (("mountains".into(), Some(9)), "lumber, wool, ore")
    );
    game.play(ANN, "build-ship c2/NE -> ~");
    assert_eq!((tile(&game, "b1"), game.hand(ANN).as_str()), (("sea".into(), None), "ore"));
    assert_eq!(game.mechanic("fog")["left"], 10);
}

#[test]
fn fog1_fog3_land_found_is_settled_without_a_bonus_produces_and_is_explored_by_road() {
    let mut game = at_the_fog().hand(ANN, "4 lumber, 2 brick, 3 wool, grain").to_build(ANN);
    game.play(ANN, "build-ship c2/E -> M9; build-ship c2/NE -> ~; build-settlement b2:SW");
    game.play(ANN, "build-road b2/W -> ~").roll(9);
    assert_eq!((game.hand(ANN).as_str(), game.points(ANN)), ("2 ore", 2));
    assert_eq!(tile(&game, "a2").0, "sea");
}

#[test]
fn fog4_p12_an_opening_ship_reveals_and_gold_is_picked_before_set_up_goes_on() {
    let mut game = given("fog-islands").players(3).new_game();
    game.play(ANN, "build-settlement d2:N; build-ship c2/E -> X4; pick ore");
    assert_eq!(
        (game.hand(ANN).as_str(), game.phase().as_str(), game.waiting_for()),
        ("ore", "setup", vec![BEN])
    );
}

#[test]
fn fog4_p12_gold_found_during_road_building_is_picked_between_the_pieces() {
    let mut game = at_the_fog().hand(ANN, "").cards(ANN, "road-building").to_roll(ANN);
    game.play(ANN, "play-road-building; build-ship c2/E -> X4")
        .refuses(ANN, "build-ship c2/NE", "wrong-phase")
        .play(ANN, "pick ore; build-ship c2/NE -> X5; pick wool");
    assert_eq!([game.hand(ANN), game.phase()], ["wool, ore", "roll"]);
}

#[test]
fn fog4_a_moved_ship_reveals_and_pays() {
    let mut game = at_the_fog().hand(ANN, "").ships(ANN, "d2/NE").to_build(ANN);
    assert_eq!(game.play(ANN, "move-ship d2/NE c2/E -> H8").hand(ANN), "brick");
}

#[test]
fn fog4_fog5_a_settlement_reveals_nothing_and_a_road_reveals_all_it_touches_in_reading_order() {
    let mut game = given(FOGGY_SHORE).new_game();
    assert_eq!(game.play(ANN, "build-settlement b2:S").mechanic("fog")["left"], 2);
    game.play(ANN, "build-road b2/SE -> X9 F4; pick ore");
    assert_eq!(
        [tile(&game, "c2"), tile(&game, "c3")],
        [("gold".into(), Some(9)), ("forest".into(), Some(4))]
    );
    assert_eq!(game.hand(ANN), "lumber, ore");
}

#[test]
fn fog5_a_card_that_the_bank_lacks_is_not_paid() {
    let mut game = at_the_fog().hand(BEN, "19 ore").to_build(ANN);
    assert_eq!(game.play(ANN, "build-ship c2/E -> M9").hand(ANN), "lumber, wool");
}

#[test]
fn fog6_robber_and_pirate_enter_a_fog_space_only_once_it_is_revealed() {
    let mut game = at_the_fog().to_build(ANN);
    game.play(ANN, "build-ship c2/E -> M9; build-ship c2/NE -> ~")
        .roll(7)
        .refuses(BEN, "move-robber b3", "needs-land")
        .refuses(BEN, "move-pirate b3", "needs-sea")
        .allows(BEN, "move-robber b2")
        .allows(BEN, "move-pirate b1");
}

#[test]
fn fog7_red_numbers_may_be_revealed_side_by_side() {
    let mut game = at_the_fog().to_build(ANN);
    assert!(game.play(ANN, "build-ship c2/E -> H6; build-ship c2/NE -> G8").board().has_adjacent_reds());
}
