//! Two, five and six players.

use hexshore::{Action, Chance, Seat};

use crate::{common::SCENARIOS, prelude::*};

/// In the Pirate Islands, after his printed ship on d6/SW.
const DAN_S_LINE: &str = "e6/NW e5/NE e5/NW e4/NE e4/NW e3/NE e3/NW e2/NE e2/NW";

fn six(scenario: &str) -> Given {
    given(scenario).players(6)
}

/// Ends the active seat's part, after rolling a 2 if it must roll.
fn end_part(game: &mut TestGame) -> &mut TestGame {
    if game.phase() == "roll" {
        game.roll(2).play_until(|game| game.phase() == "main");
    }
    game.play(game.active(), "end-turn")
}

/// Dan's part, after Ann's.
fn second_part(position: Given) -> TestGame {
    position.to_build(ANN).play(ANN, "end-turn").clone()
}

fn colors(game: &TestGame) -> String {
    list(&game.view()["players"]).iter().map(|player| text(&player["color"])).collect::<Vec<_>>().join(" ")
}

fn deck(game: &TestGame) -> String {
    describe(&json!(game.state().deck))
}

fn build_every_ship(game: &mut TestGame, seat: Seat) {
    while let Some(ship) =
        game.actions(seat).into_iter().find(|action| matches!(action, Action::BuildShip { .. }))
    {
        game.apply(seat, ship, &Chance::default()).unwrap();
    }
}

#[test]
fn n1_five_and_six_add_two_colours_a_larger_bank_and_a_larger_deck() {
    for players in [5, 6] {
        let game = given("base").players(players).new_game();
        assert_eq!(describe(&game.view()["bank"]), "24 lumber, 24 brick, 24 wool, 24 grain, 24 ore");
        assert_eq!(deck(&game), "20 knight, 3 road-building, 3 year-of-plenty, 3 monopoly, 5 victory-point");
        assert_eq!(game.player(EVE)["supply"], given("base").new_game().player(ANN)["supply"]);
    }
    assert_eq!(colors(&six("base").new_game()), "red blue white orange green purple");
}

#[test]
fn n1_n8_the_targets_are_those_of_four_players() {
    for (scenario, edition) in SCENARIOS.into_iter().flat_map(|id| EDITIONS.map(|edition| (id, edition))) {
        let target =
            |players| given(scenario).players(players).edition(edition).new_game().view()["target"].take();
        assert_eq!([2, 5, 6].map(target), [4; 3].map(target), "{scenario}");
    }
}

#[test]
fn n1_n8_one_is_too_few_and_seven_too_many() {
    for players in [1, 7] {
        let refusal = given("base").players(players).try_create().err().unwrap();
        assert_eq!(json!(refusal), json!({ "code": "bad-player-count", "allowed": [2, 3, 4, 5, 6] }));
    }
}

#[test]
fn n1_n8_a_file_that_names_no_counts_serves_three_and_four() {
    for players in [2, 5] {
        assert_eq!(
            json!(given(STRAIT).players(players).try_create().err().unwrap())["allowed"],
            json!([3, 4])
        );
    }
}

#[test]
fn n2_five_leave_out_purple_and_its_printed_pieces() {
    for (position, pieces_each) in
        [(given("base").option("starts", "printed"), 4), (given("pirate-islands"), 2)]
    {
        for players in [5, 6] {
            let game = position.clone().players(players).new_game();
            assert_eq!(list(&game.view()["pieces"]).len(), players * pieces_each);
            assert_eq!(colors(&game).contains("purple"), players == 6);
        }
    }
    let no_red = edited("base-6", "target = 10", "target = 10\nunused_color_with_5 = 'red'");
    assert_eq!(colors(&given(&no_red).players(5).new_game()), "blue white orange green purple");
}

#[test]
fn n2_a_large_board_has_a_variable_layout_where_the_small_one_has() {
    for scenario in SCENARIOS {
        let layouts =
            |players| given(scenario).players(players).new_game().view()["scenario"]["layouts"].take();
        assert_eq!(layouts(6), layouts(4), "{scenario}");
    }
}

#[test]
fn n3_the_seat_three_to_the_left_follows_without_a_roll_and_then_the_dice_pass_on() {
    for (players, expected) in [(5, "03 14 20 31 42 03"), (6, "03 14 25 30 41 52 03")] {
        let mut game = given("base").players(players).to_roll(ANN);
        let mut turn = || {
            let (first, pair) = (game.active().0, game.view()["pair"].take());
            assert_eq!(game.phase(), "roll");
            let second = end_part(&mut game).active().0;
            assert_eq!(
                [&pair, &game.view()["pair"]],
                [&json!({ "first": first, "second": second, "next": (usize::from(first) + 1) % players }); 2]
            );
            game.refuses(Seat(second), "roll -> 1 1", "wrong-phase");
            assert_eq!((game.phase().as_str(), game.waiting_for()), ("main", vec![Seat(second)]));
            assert_eq!(game.events("turn-started").last().unwrap()["second"], true);
            assert_eq!(end_part(&mut game).events("turn-started").last().unwrap().get("second"), None);
            format!("{first}{second}")
        };
        assert_eq!((0..=players).map(|_| turn()).collect::<Vec<_>>().join(" "), expected);
    }
}

#[test]
fn n3_set_up_has_no_pairs_and_the_first_player_rolls_first() {
    let mut game = six("base").option("first", 4).new_game();
    assert_eq!(game.view()["pair"], json!(null));
    assert_eq!(game.finish_set_up().view()["pair"], json!({ "first": 4, "second": 1, "next": 5 }));
    assert_eq!(given("base").to_roll(ANN).view()["pair"], json!(null));
}

#[test]
fn n3_a_game_saved_in_a_second_part_goes_on_from_there() {
    let saved = second_part(six("base")).save();
    let mut game = TestGame::new(hexshore::Game::load(&saved).unwrap());
    assert_eq!(game.play(DAN, "end-turn").waiting_for(), [BEN]);
}

#[test]
fn n4_the_second_player_builds_buys_and_trades_with_the_bank_alone() {
    second_part(six("base").settlements(DAN, "d4:N").rich(DAN).rich(ANN))
        .refuses(DAN, "offer ore for wool", "no-player-trade")
        .refuses(ANN, "offer ore for wool", "no-player-trade")
        .refuses(ANN, "buy-card", "not-your-turn")
        .play(DAN, "build-road d4/NE; build-city d4:N; buy-card; trade-bank lumber ore");
}

#[test]
fn n4_offers_lapse_with_the_first_part() {
    let mut game = six("base").rich(ANN).rich(DAN).to_build(ANN);
    game.play(ANN, "offer ore for wool to DAN; end-turn");
    assert_eq!(game.view()["offers"], json!([]));
}

#[test]
fn n4_n5_each_part_allows_one_card_and_one_ship_move() {
    let position = six(&format!("players = [6]\n{STRAIT}")).ships(DAN, &(east("d1", 5) + "e5/E"));
    let mut game = position.cards(ANN, "monopoly").cards(DAN, "2 monopoly").to_build(ANN);
    game.play(ANN, "play-monopoly ore; end-turn")
        .play(DAN, "play-monopoly ore; move-ship d1/NW e5/NE")
        .refuses(DAN, "play-monopoly ore", "card-already-played")
        .refuses(DAN, "move-ship e5/NE d1/NW", "ship-already-moved");
    while end_part(&mut game).active() != DAN {}
    game.roll(2).play(DAN, "play-monopoly ore; move-ship e5/NE d1/NW");
}

#[test]
fn n4_the_second_player_claims_and_builds_a_wonder_and_places_a_harbor() {
    second_part(six("wonders").cities(DAN, "d3:N d5:N").rich(DAN))
        .play(DAN, "claim-wonder theater; build-wonder");

    let mut game = second_part(six("forgotten-tribe").settlements(DAN, "c3:N").ships(DAN, "a3/E").rich(DAN));
    game.play(DAN, "build-ship a3/NE; place-harbor c3/NE");
    assert_eq!((game.active(), game.phase().as_str()), (DAN, "main"));
}

#[test]
fn n4_d13_the_second_player_may_attack_a_fortress_and_in_english_must() {
    let at_the_gate = |edition| {
        let mut game = second_part(six("pirate-islands").edition(edition).hand(DAN, "9 lumber, 9 wool"));
        for side in DAN_S_LINE.split(' ') {
            game.play(DAN, &format!("build-ship {side}"));
        }
        game
    };
    at_the_gate("korean").allows(DAN, "attack-fortress -> 1").play(DAN, "end-turn");
    let mut game = at_the_gate("english");
    game.refuses(DAN, "end-turn", "must-attack").play(DAN, "attack-fortress -> 1");
    assert_eq!((game.active(), game.phase().as_str()), (BEN, "roll"));
}

#[test]
fn n5_a_card_bought_in_one_part_is_played_in_any_later_one() {
    let mut game = six("base").rich(ANN).to_build(ANN);
    game.play(ANN, "buy-card -> monopoly").refuses(ANN, "play-monopoly ore", "card-too-new");
    while end_part(&mut game).active() != ANN {}
    assert_eq!(game.view()["pair"]["second"], 0);
    game.play(ANN, "play-monopoly ore");
}

#[test]
fn n5_a_player_wins_in_their_own_part() {
    let mut game = six("base").holding(DAN, "chips", 10).to_build(ANN);
    assert_eq!(game.winners(), []);
    game.play(ANN, "end-turn").assert_ended("target", &[DAN]);

    let mut game = second_part(six("base").holding(DAN, "chips", 9).rich(DAN));
    game.play(DAN, "buy-card -> victory-point").assert_ended("target", &[DAN]);
}

#[test]
fn n5_b35_each_part_counts_towards_a_stalemate() {
    let mut game = given("base").players(5).to_roll(ANN);
    while end_part(&mut game).phase() != "over" {}
    assert_eq!((game.view()["ending"].take(), game.view()["turn"].take()), (json!("stalemate"), json!(250)));
}

#[test]
fn n5_d9_in_english_empty_villages_end_the_game_with_the_part() {
    let short =
        edited("cloth-for-catan-6", "5\nstore = 10\nends_at_empty = 5", "1\nstore = 10\nends_at_empty = 1");
    let mut game = six(&short).edition("english").ships(ANN, "c2/NE").rich(ANN).to_build(ANN);
    assert_eq!(game.play(ANN, "build-ship c2/E").winners(), []);
    game.play(ANN, "end-turn").assert_ended("villages-empty", &[ANN]);
}

#[test]
fn n6_cloth_has_twelve_villages_and_ends_at_five_empty_ones() {
    let cloth = six("cloth-for-catan").new_game().mechanic("cloth");
    assert_eq!((list(&cloth["villages"]).len(), number(&cloth["endsAtEmpty"])), (12, 5));
}

#[test]
fn n6_pi2_the_pirates_point_cards_are_knights_from_four_players_up() {
    let decks = [2, 3, 4, 5, 6].map(|players| deck(&given("pirate-islands").players(players).new_game()));
    let expected = [(14, 2), (14, 2), (19, 2), (25, 3), (25, 3)]
        .map(|(knights, n)| format!("{knights} knight, {n} road-building, {n} year-of-plenty, {n} monopoly"));
    assert_eq!(decks, expected);
}

#[test]
fn n6_each_full_line_has_ten_ships() {
    for seat in (0..6).map(Seat) {
        let fleet = if seat < EVE { "g5" } else { "a5" };
        let mut game = six("pirate-islands").pirate(fleet).hand(seat, "14 lumber, 14 wool").to_build(seat);
        build_every_ship(&mut game, seat);
        assert_eq!(game.pieces(seat, "ship").len(), 10, "{seat:?}");
        game.allows(seat, "attack-fortress -> 1");
    }
}

#[test]
fn n6_the_fleet_raids_nobody_from_its_calm_hex() {
    // Ben's beachhead touches both the calm hex and the next.
    let ben_ashore = six("pirate-islands").settlements(BEN, "c3:SE").hand(BEN, "3 ore");
    for (from, hand) in [("e4", "3 ore"), ("d3", "2 ore")] {
        assert_eq!(ben_ashore.clone().pirate(from).to_roll(ANN).play(ANN, "roll -> 1 1").hand(BEN), hand);
    }
    assert_eq!(ben_ashore.new_game().mechanic("fleet")["calm"], "d3");
    let astray =
        hexshore::internals::scenario::check(&edited("pirate-islands-6", "calm = \"d3\"", "calm = \"d2\""));
    assert_eq!(json!(astray)[0]["code"], "calm-off-path");
}

#[test]
fn n7_the_lighthouse_needs_a_building_on_its_corner_and_costs_what_the_bridge_does() {
    six("wonders").cities(ANN, "f4:SE").to_build(ANN).refuses(
        ANN,
        "claim-wonder lighthouse",
        "requirement-unmet",
    );
    let mut game = six("wonders").settlements(ANN, "a4:SE").hand(ANN, "3 lumber, wool, grain").to_build(ANN);
    assert_eq!(game.play(ANN, "claim-wonder lighthouse; build-wonder").hand(ANN), "");
    assert!(six("wonders").new_game().places("settlement").is_disjoint(&places("a4:SE b5:NW")));
}

#[test]
fn n7_the_great_library_needs_two_cities_and_costs_what_the_theater_does() {
    six("wonders").cities(ANN, "d3:N").to_build(ANN).refuses(
        ANN,
        "claim-wonder great-library",
        "requirement-unmet",
    );
    let mut game = six("wonders").cities(ANN, "d3:N d5:N").hand(ANN, "lumber, brick, 3 wool").to_build(ANN);
    assert_eq!(game.play(ANN, "claim-wonder great-library; build-wonder").hand(ANN), "");
}

#[test]
fn n7_four_players_have_neither() {
    let count =
        |players| list(&given("wonders").players(players).new_game().mechanic("wonders")["list"]).len();
    assert_eq!([2, 4, 5, 6].map(count), [5, 5, 7, 7]);
    given("wonders").cities(ANN, "d2:N d4:N").to_build(ANN).refuses(
        ANN,
        "claim-wonder great-library",
        "not-in-scenario",
    );
}

#[test]
fn n8_two_play_the_board_for_three_with_its_first_two_colours() {
    for scenario in SCENARIOS {
        let [two, three] = [2, 3].map(|players| given(scenario).players(players).new_game());
        assert_eq!((two.view()["board"].take(), deck(&two)), (three.view()["board"].take(), deck(&three)));
        assert_eq!(colors(&three).rsplit_once(' ').unwrap().0, colors(&two));
        assert!(list(&two.view()["pieces"]).iter().all(|piece| number(&piece["seat"]) < 2));
    }
    let mut game = given("base").players(2).option("starts", "printed").new_game();
    assert_eq!((colors(&game).as_str(), list(&game.view()["pieces"]).len()), ("blue white", 8));
    assert_eq!([(); 3].map(|()| end_part(&mut game).active()), [BEN, ANN, BEN]);
}
