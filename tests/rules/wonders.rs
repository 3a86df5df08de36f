//! The Wonders of Catan.

use hexshore::Seat;

use crate::prelude::*;

fn wonders() -> Given {
    given("wonders")
}

fn theater_ready() -> Given {
    wonders().cities(ANN, "d2:N d4:N").hand(ANN, "4 lumber, 4 brick, 12 wool")
}

/// A position for each wonder that meets its requirement, and positions that just miss it.
fn requirements() -> [(&'static str, Given, Vec<Given>); 5] {
    let route = |length| wonders().roads(ANN, &east("d1", length));
    let points = |cards| wonders().cards(ANN, cards).settlements(ANN, "d1:N");
    [
        ("theater", theater_ready(), vec![wonders().cities(ANN, "d2:N").settlements(ANN, "d4:N")]),
        ("great-bridge", wonders().settlements(ANN, "f2:SE"), vec![wonders().cities(ANN, "f2:S c6:N")]),
        ("great-wall", wonders().cities(ANN, "d5:SE"), vec![wonders().cities(ANN, "c6:NW g4:NW")]),
        (
            "monument",
            route(5).cities(ANN, "g4:S"),
            vec![route(4).cities(ANN, "g4:S"), route(5).settlements(ANN, "g4:S").cities(ANN, "d4:N")],
        ),
        (
            "cathedral",
            points("3 victory-point").cities(ANN, "d4:N"),
            vec![points("2 victory-point").cities(ANN, "d4:N"), points("5 victory-point")],
        ),
    ]
}

fn level(game: &TestGame, seat: Seat) -> u64 {
    number(
        &list(&game.mechanic("wonders")["list"]).iter().find(|wonder| wonder["owner"] == seat.0).unwrap()["level"],
    )
}

#[test]
fn wo1_there_is_no_pirate() {
    let mut game = wonders().to_roll(ANN);
    assert_eq!(game.board().pirate, None);
    game.roll(7).refuses(ANN, "move-pirate b2", "not-in-scenario");
}

#[test]
fn wo2_marked_corners_take_no_opening_settlement_but_are_open_afterwards() {
    let main = corners_of("a5 b4 b6 c1 c2 c3 c4 c5 c6 c7 d1 d2 d3 d4 d5 d6 e1 e2 e5 f2 f4 f5 g2 g4 g5");
    let marked = places("c6:N c6:NE c6:SE c6:S d5:SE f2:SE g4:NW f2:NE f2:S g4:N g4:SW");
    assert_eq!(wonders().new_game().places("settlement"), &main - &marked);
    wonders()
        .roads(ANN, "c6/NE f2/E g4/NW")
        .rich(ANN)
        .to_build(ANN)
        .play(ANN, "build-settlement c6:N; build-settlement f2:NE; build-settlement g4:NW");
}

#[test]
fn wo3_each_player_claims_one_unclaimed_wonder_for_nothing_after_the_roll() {
    let mut game = wonders().cities(ANN, "d2:N c6:N").cities(BEN, "d1:N d4:N").to_roll(ANN);
    game.refuses(ANN, "claim-wonder theater", "wrong-phase")
        .roll(2)
        .refuses(ANN, "build-wonder", "no-wonder")
        .play(ANN, "claim-wonder theater")
        .refuses(ANN, "claim-wonder great-wall", "already-has-wonder")
        .next_turn_of(BEN)
        .refuses(BEN, "claim-wonder theater", "wonder-taken");
}

#[test]
fn wo3_the_requirement_is_checked_only_on_claiming() {
    let mut game =
        wonders().cities(ANN, "g4:S").ships(ANN, &(east("b2", 5) + "e4/W")).rich(ANN).to_build(ANN);
    game.play(ANN, "claim-wonder monument; move-ship b2/NW e4/NW; build-wonder");
    assert_eq!((game.route(ANN), level(&game, ANN)), (4, 1));
}

#[test]
fn wo4_d14_a_claim_uses_up_a_ship_only_in_the_korean_edition() {
    let ships = |edition| {
        theater_ready().edition(edition).to_build(ANN).play(ANN, "claim-wonder theater").supply(ANN, "ship")
    };
    assert_eq!(EDITIONS.map(ships), [14, 15]);
}

#[test]
fn wo4_a_player_with_no_ship_left_may_still_claim() {
    let mut game =
        theater_ready().ships(ANN, &(east("b2", 5) + &east("c1", 6) + "e4/NW e4/NE e4/W e4/E")).to_build(ANN);
    assert_eq!(game.play(ANN, "claim-wonder theater").supply(ANN, "ship"), 0);
}

#[test]
fn wo5_several_levels_may_be_built_in_a_turn_and_score_nothing() {
    let mut game = theater_ready().to_build(ANN);
    game.play(ANN, "claim-wonder theater; build-wonder; build-wonder; build-wonder");
    assert_eq!(
        (level(&game, ANN), game.points(ANN), game.hand(ANN).as_str()),
        (3, 4, "lumber, brick, 3 wool")
    );
}

#[test]
fn wo6_wo7_each_wonder_has_its_requirement_and_its_cost() {
    let costs = [
        "lumber, brick, 3 wool",
        "3 lumber, wool, grain",
        "lumber, 3 brick, grain",
        "3 grain, 2 ore",
        "brick, grain, 3 ore",
    ];
    for ((wonder, enough, too_little), cost) in requirements().into_iter().zip(costs) {
        let claim = format!("claim-wonder {wonder}");
        for position in too_little {
            position.to_build(ANN).refuses(ANN, &claim, "requirement-unmet");
        }
        let mut game = enough.hand(ANN, cost).to_build(ANN);
        game.play(ANN, &claim).play(ANN, "build-wonder").refuses(ANN, "build-wonder", "cannot-afford");
        assert_eq!(game.hand(ANN), "", "{wonder}");
    }
}

#[test]
fn wo8_p18_the_fourth_level_wins_whatever_the_points() {
    let mut game = theater_ready().to_build(ANN);
    game.play(ANN, "claim-wonder theater")
        .play(ANN, &["build-wonder"; 4].join(";"))
        .assert_ended("wonder", &[ANN]);
}

#[test]
fn wo8_p18_ten_points_win_only_with_more_levels_than_every_opponent() {
    let mut game = theater_ready().holding(ANN, "chips", 6).settlements(BEN, "c6:N").rich(BEN).to_build(BEN);
    game.play(BEN, "claim-wonder great-wall; build-wonder").next_turn_of(ANN);
    assert_eq!(game.play(ANN, "claim-wonder theater; build-wonder").winners(), []);
    game.play(ANN, "build-wonder").assert_ended("target", &[ANN]);
}

#[test]
fn wo8_points_alone_never_win() {
    let mut game = theater_ready().holding(ANN, "chips", 8).to_build(ANN);
    assert_eq!(game.play(ANN, "claim-wonder theater").next_turn_of(ANN).winners(), []);
}
