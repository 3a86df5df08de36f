//! The Pirate Islands: lines, warships and fortresses.

use hexshore::Seat;

use crate::prelude::*;

/// A line for Ann, after her printed ship on a6/SW. The fifth of these reaches her beachhead, a3:NE.
const LINE: [&str; 8] = ["a5/SE", "a5/SW", "a4/SE", "a4/SW", "a3/E", "a3/NE", "a3/NW", "a2/NE"];

/// The first ships of that line.
pub fn line(ships: usize) -> String {
    LINE[..ships].join(" ")
}

fn pirates() -> Given {
    given("pirate-islands")
}

/// Ann's line is complete.
pub fn at_the_gate(warships: usize) -> Given {
    pirates().ships(ANN, &line(8)).holding(ANN, "warships", warships)
}

/// Ann wins three attacks, on three turns.
pub fn capture(game: &mut TestGame) {
    for _ in 0..2 {
        game.play(ANN, "attack-fortress -> 1").roll(2).next_turn_of(ANN);
    }
    game.play(ANN, "attack-fortress -> 1");
}

fn chips(game: &TestGame, seat: Seat) -> u64 {
    number(
        &list(&game.mechanic("fortresses")).iter().find(|fortress| fortress["seat"] == seat.0).unwrap()["chips"],
    )
}

#[test]
fn pi1_p17_the_layout_is_fixed_and_has_no_robber_and_no_awards() {
    assert_eq!(code(&pirates().variable().try_create().err().unwrap()), "no-variable-layout");
    let mut game = pirates()
        .ships(ANN, &line(3))
        .holding(ANN, "warships", 2)
        .cards(ANN, "2 knight")
        .rich(ANN)
        .to_build(ANN);
    game.play(ANN, "build-ship a4/SW; play-knight");
    assert_eq!((game.board().robber, game.longest_route(), game.largest_army()), (None, None, None));
    assert_eq!((game.count(ANN, "warships"), game.points(ANN)), (3, 1));
    assert!(["b1", "f1", "f4"].iter().all(|hex| game.board().tile(hex).number.is_none()));
}

#[test]
fn pi2_three_players_leave_out_white_and_the_point_cards() {
    let mut game =
        pirates().players(3).cards(BEN, "knight").hand(ANN, "19 wool, 19 grain, 19 ore").to_build(ANN);
    assert_eq!([ANN, BEN, CAT].map(|seat| game.player(seat)["color"].take()), ["red", "blue", "orange"]);
    assert_eq!(game.pieces(CAT, "settlement"), places("g6:N"));
    game.play(ANN, &["buy-card"; 19].join(";"));
    assert_eq!(game.cards(ANN), "13 knight, 2 road-building, 2 year-of-plenty, 2 monopoly");
    assert_eq!(game.view()["deckSize"], 0);
}

#[test]
fn pi2_with_four_players_the_point_cards_are_knights() {
    let mut game = pirates()
        .cards(BEN, "2 road-building, 2 year-of-plenty, 2 monopoly")
        .hand(ANN, "19 wool, 19 grain, 19 ore")
        .to_build(ANN);
    game.play(ANN, &["buy-card"; 19].join(";"));
    assert_eq!((game.cards(ANN).as_str(), game.points(ANN)), ("19 knight", 1));
}

#[test]
fn pi3_each_colour_starts_with_a_settlement_a_ship_and_a_fortress_that_is_not_yet_its_own() {
    let game = pirates().new_game();
    for (seat, settlement, ship) in
        [(ANN, "a6:S", "a6/SW"), (BEN, "d5:S", "d5/SW"), (CAT, "d5:N", "d5/NW"), (DAN, "g6:N", "g6/NW")]
    {
        assert_eq!(
            [game.pieces(seat, "settlement"), game.pieces(seat, "ship")],
            [places(settlement), places(ship)]
        );
        assert_eq!((chips(&game, seat), game.supply(seat, "settlement"), game.points(seat)), (3, 3, 1));
    }
    let mut game = pirates().to_roll(ANN);
    game.roll(11);
    assert_eq!([game.hand(ANN), game.phase()], ["", "main"], "her fortress stands on the gold 11");
}

#[test]
fn pi4_two_more_settlements_go_on_the_east_island_and_the_second_yields_cards() {
    let mut game = pirates().new_game();
    game.refuses(ANN, "build-settlement a3:NE", "not-a-start")
        .play(ANN, "build-settlement e7:S")
        .set_up_until(ANN, 2);
    assert_eq!(game.hand(ANN), "");
    assert_eq!(game.play(ANN, "build-settlement e7:N").finish_set_up().hand(ANN), "lumber, brick, wool");
    assert_eq!(game.points(ANN), 3);
}

#[test]
fn pi4_d10_an_opening_settlement_takes_a_ship_only_in_the_english_edition() {
    pirates().new_game().play(ANN, "build-settlement c8:NE").refuses(ANN, "build-ship c8/E", "off-the-line");
    pirates().edition("english").new_game().play(ANN, "build-settlement c8:NE; build-ship c8/E");
}

#[test]
fn pi5_d10_the_korean_edition_allows_one_unbranched_line_and_no_other_ship() {
    pirates()
        .settlements(ANN, "c8:NE")
        .ships(ANN, &line(2))
        .rich(ANN)
        .to_build(ANN)
        .refuses(ANN, "build-ship b4/E", "off-the-line")
        .refuses(ANN, "build-ship b6/W", "off-the-line")
        .refuses(ANN, "build-ship c8/E", "off-the-line");
    at_the_gate(0).rich(ANN).to_build(ANN).refuses(ANN, "build-ship a2/NW", "off-the-line");
}

#[test]
fn pi5_the_printed_ship_never_moves() {
    for edition in EDITIONS {
        let game = pirates().edition(edition).settlements(ANN, "c8:NE").to_build(ANN);
        assert_eq!(game.movable_ships(), places(""));
    }
}

#[test]
fn pi5_pi6_every_line_that_can_be_built_is_six_ships_to_the_beachhead_and_three_more_to_the_fortress() {
    fn extend(game: &TestGame, seat: Seat, ships: usize, goals: [Place; 2]) {
        let touches = |goal| {
            game.pieces(seat, "ship").iter().any(|&ship| matches!((ship, goal), (Place::Side(side), Place::Corner(corner)) if side.touches(corner)))
        };
        assert_eq!(goals.map(touches), [ships >= 6, ships == 9]);
        let view = game.view();
        let next = list(&view["places"]["ship"]);
        assert_eq!(next.is_empty(), ships == 9);
        for side in next {
            extend(game.clone().play(seat, &format!("build-ship {}", text(side))), seat, ships + 1, goals);
        }
    }
    for (seat, goals) in
        [(ANN, ["a3:NE", "a2:N"]), (BEN, ["d2:S", "f1:N"]), (CAT, ["d2:N", "b1:S"]), (DAN, ["g3:SE", "g2:S"])]
    {
        let far_away = if seat == DAN { "a5" } else { "g5" };
        let game = pirates().pirate(far_away).hand(seat, "8 lumber, 8 wool").to_build(seat);
        extend(&game, seat, 1, goals.map(Place::named));
    }
}

#[test]
fn pi6_d4_a_ship_built_or_moved_brings_the_tip_one_step_nearer() {
    let mut game = pirates().ships(ANN, &line(3)).rich(ANN).to_build(ANN);
    assert_eq!(game.places("ship"), places("a4/SW"));
    game.refuses(ANN, "move-ship a4/SE a4/E", "off-the-line");

    let mut game = pirates().edition("english").ships(ANN, &line(3)).to_build(ANN);
    assert_eq!(game.movable_ships(), places("a4/SE"));
    game.play(ANN, "move-ship a4/SE a4/E");
}

#[test]
fn pi5_d10_the_english_edition_allows_six_extra_ships_along_the_east_island() {
    let mut game =
        pirates().edition("english").settlements(ANN, "c8:NE").hand(ANN, "9 lumber, 9 wool").to_build(ANN);
    game.play(ANN, "build-ship b6/W")
        .play(ANN, "build-ship c8/E; build-ship c8/SE; build-ship d7/E; build-ship e8/NE; build-ship e8/E")
        .refuses(ANN, "build-ship e8/SE", "off-the-line")
        .play(ANN, "build-ship a5/SE");
}

#[test]
fn d10_extra_ships_keep_to_the_coast_and_clear_of_every_line() {
    let english = pirates().edition("english");
    english
        .clone()
        .ships(ANN, &(line(1) + " b6/W"))
        .rich(ANN)
        .to_build(ANN)
        .refuses(ANN, "build-ship a6/W", "off-the-line")
        .play(ANN, "build-ship b5/SE")
        .refuses(ANN, "build-ship b5/SW", "off-the-line");
    english.settlements(BEN, "a6:N").rich(BEN).to_build(BEN).play(BEN, "build-ship a6/NW").refuses(
        BEN,
        "build-ship a6/W",
        "off-the-line",
    );
}

#[test]
fn d10_extra_ships_are_never_armed_and_never_trade_places_with_the_line() {
    pirates()
        .edition("english")
        .settlements(ANN, "c8:NE")
        .ships(ANN, "a5/SE c8/E")
        .holding(ANN, "warships", 2)
        .cards(ANN, "knight")
        .to_build(ANN)
        .refuses(ANN, "play-knight", "no-ship-to-arm")
        .refuses(ANN, "move-ship c8/E a5/SW", "off-the-line")
        .refuses(ANN, "move-ship a5/SE c8/NE", "off-the-line")
        .play(ANN, "move-ship c8/E c8/NE");
}

#[test]
fn pi7_off_the_east_island_a_player_settles_only_their_own_beachhead_and_builds_no_road() {
    pirates()
        .ships(ANN, &line(4))
        .rich(ANN)
        .to_build(ANN)
        .refuses(ANN, "build-settlement a3:SE", "closed-land")
        .refuses(ANN, "build-settlement a3:NE", "not-connected");
    let mut game = pirates().ships(ANN, &line(5)).rich(ANN).to_build(ANN);
    game.allows(ANN, "build-ship a3/NE")
        .play(ANN, "build-settlement a3:NE")
        .refuses(ANN, "build-road a3/NE", "closed-land")
        .play(ANN, "build-city a3:NE");
    assert_eq!((game.hand(ANN).as_str(), game.points(ANN)), ("4 lumber, 4 brick, 4 wool, 2 grain, 2 ore", 3));
}

#[test]
fn pi7_an_opponents_building_does_not_cut_a_line() {
    let in_the_way = pirates().edition("english").settlements(BEN, "a6:NW").rich(ANN);
    in_the_way.to_build(ANN).play(ANN, "build-ship a6/W; build-ship a5/NE");
}

#[test]
fn pi8_a_knight_arms_the_hindmost_ordinary_ship_and_does_nothing_else() {
    let mut game = pirates().ships(ANN, &line(1)).cards(ANN, "3 knight").to_build(ANN);
    game.play(ANN, "play-knight");
    assert_eq!((game.pieces(ANN, "warship"), game.phase().as_str()), (places("a6/SW"), "main"));
    game.next_turn_of(ANN).play(ANN, "play-knight");
    assert_eq!(game.pieces(ANN, "warship"), places("a6/SW a5/SE"));
    game.next_turn_of(ANN).refuses(ANN, "play-knight", "no-ship-to-arm");
}

#[test]
fn pi8_a_moved_warship_stays_a_warship() {
    let mut game =
        pirates().edition("english").ships(ANN, &line(1)).holding(ANN, "warships", 2).to_build(ANN);
    assert_eq!(game.play(ANN, "move-ship a5/SE a5/E").pieces(ANN, "warship"), places("a6/SW a5/E"));
}

#[test]
fn pi13_p16_an_attack_wins_a_chip_or_loses_one_ship_or_two_and_ends_the_turn() {
    for (die, chips_left, ships_left) in [(2, 2, 8), (3, 3, 7), (4, 3, 6)] {
        let mut game = at_the_gate(3).to_build(ANN);
        game.play(ANN, &format!("attack-fortress -> {die}"));
        let afloat = &game.pieces(ANN, "ship") | &game.pieces(ANN, "warship");
        assert_eq!((chips(&game, ANN), afloat), (chips_left, places(&(line(ships_left) + " a6/SW"))));
        assert_eq!((game.active(), game.phase().as_str()), (BEN, "roll"));
    }
}

#[test]
fn pi13_the_odds_in_the_view_are_what_the_six_faces_do() {
    let odds_in = |game: &TestGame| list(&game.mechanic("fortresses")[0]["odds"]).to_vec();
    for warships in [0, 1, 3, 6, 7] {
        let told: Vec<_> = odds_in(&at_the_gate(warships).to_build(ANN))
            .iter()
            .flat_map(|odds| {
                let result = (odds["outcome"] == "won", number(&odds["shipsLost"]) as usize);
                vec![result; number(&odds["faces"]) as usize]
            })
            .collect();
        let happened = (1..=6).map(|die| {
            let mut game = at_the_gate(warships).to_build(ANN);
            game.play(ANN, &format!("attack-fortress -> {die}"));
            let afloat = game.pieces(ANN, "ship").len() + game.pieces(ANN, "warship").len();
            (chips(&game, ANN) == 2, 9 - afloat)
        });
        assert_eq!(told, happened.collect::<Vec<_>>(), "{warships} warships");
    }
    assert!(odds_in(&pirates().ships(ANN, &line(7)).to_build(ANN)).is_empty());
}

#[test]
fn pi13_a_complete_line_is_closed_and_attacks_only_after_the_roll() {
    let mut game = at_the_gate(3).to_roll(ANN);
    game.refuses(ANN, "attack-fortress", "wrong-phase").roll(2).refuses(
        ANN,
        "move-ship a2/NE a2/E",
        "ship-not-open",
    );
}

#[test]
fn pi13_d13_the_attack_is_compulsory_only_in_the_english_edition() {
    at_the_gate(0).to_build(ANN).play(ANN, "end-turn");
    at_the_gate(0).edition("english").to_build(ANN).refuses(ANN, "end-turn", "must-attack");
}

#[test]
fn pi14_lost_ships_return_to_the_supply_and_the_line_is_rebuilt_before_the_next_attack() {
    let mut game = at_the_gate(5).rich(ANN).to_build(ANN);
    game.play(ANN, "attack-fortress -> 6");
    assert_eq!((game.supply(ANN, "ship"), game.count(ANN, "warships")), (8, 5));
    game.roll(2)
        .next_turn_of(ANN)
        .play(ANN, "build-ship a3/NW")
        .refuses(ANN, "attack-fortress", "fortress-not-reached")
        .play(ANN, "build-ship a2/NE; attack-fortress");
}

#[test]
fn pi15_a_captured_fortress_is_a_settlement_that_scores_produces_and_grows() {
    let mut game = at_the_gate(6).edition("english").hand(ANN, "2 grain, 2 ore").to_build(ANN);
    capture(&mut game);
    assert_eq!((game.points(ANN), game.supply(ANN, "settlement")), (2, 3));
    game.roll(11).play(ANN, "pick ore").next_turn_of(ANN).play(ANN, "build-city a2:N");
    game.refuses(ANN, "attack-fortress", "fortress-captured").play(ANN, "end-turn");
}

#[test]
fn pi15_the_fleet_leaves_when_the_last_fortress_falls() {
    let mut game = given(&edited("pirate-islands", "chips = 3", "chips = 1"))
        .players(3)
        .ships(ANN, &line(8))
        .ships(BEN, "d4/SE d4/SW d3/SE d3/SW d2/SE d2/SW d1/SE e1/E")
        .ships(CAT, "g5/NE g5/NW g4/NE g4/NW g3/E g3/SE g3/SW g2/SE");
    for seat in [ANN, BEN, CAT] {
        game = game.holding(seat, "warships", 2);
    }
    let mut game = game.to_roll(ANN);
    for seat in [ANN, BEN, CAT] {
        assert!(game.board().pirate.is_some());
        game.roll(2).play(seat, "attack-fortress -> 1");
    }
    assert_eq!(game.roll(2).board().pirate, None);
}

#[test]
fn pi16_p16_a_win_takes_both_the_fortress_and_ten_points() {
    let nine_points = at_the_gate(6).cities(ANN, "b7:N c7:N e7:N f7:N");
    let mut game = nine_points.clone().settlements(ANN, "a3:NE").to_build(ANN);
    assert_eq!((game.points(ANN), game.next_turn_of(ANN).winners()), (10, vec![]));

    let mut game = nine_points.to_build(ANN);
    capture(&mut game);
    game.assert_ended("target", &[ANN]);
    assert_eq!(game.active(), ANN);
}
