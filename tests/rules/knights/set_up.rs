//! The box, the set-up, the roll, winning, and five or six players.

use super::*;

#[test]
fn k1_development_cards_and_largest_army_are_out() {
    let mut game = base().rich(ANN).to_build(ANN);
    game.refuses(ANN, "buy-card", "not-in-scenario").refuses(ANN, "play-knight", "not-in-scenario");
    assert_eq!(
        (&game.view()["deckSize"], &game.view()["scenario"]["largestArmy"]),
        (&json!(0), &json!(false))
    );
    assert_eq!(code(&base().cards(ANN, "knight").try_arrange().unwrap_err()), "bad-position");
}

#[test]
fn k2_k3_kn1_the_box() {
    for (players, stock) in [(2, 12), (4, 12), (5, 18), (6, 18)] {
        let game = base().players(players).new_game();
        let (view, realm) = (game.view(), game.realm(BEN));
        assert_eq!(["paper", "cloth", "coin"].map(|kind| number(&view["bank"][kind])), [stock; 3]);
        assert_eq!(game.player(ANN)["hand"]["coin"], 0);
        assert_eq!(game.expansion()["decks"], json!({ "science": 18, "trade": 18, "politics": 18 }));
        assert_eq!((&realm["wallsLeft"], &realm["knightsLeft"]), (&json!(3), &json!([2, 2, 2])));
        assert_eq!((&view["target"], &game.expansion()["barbarians"]["steps"]), (&json!(13), &json!(7)));
    }
}

#[test]
fn a_game_without_the_expansion_has_none_of_it() {
    let plain = given("base").rich(ANN).cards(ANN, "monopoly");
    let mut game = plain.to_build(ANN);
    for action in
        ["trade-bank ore coin", "play-monopoly paper", "offer ore for cloth", "improve trade", "pass"]
    {
        game.refuses(ANN, action, "not-in-scenario");
    }
    assert!(game.view().get("citiesAndKnights").is_none() && game.view()["bank"].get("coin").is_none());
    for impossible in
        [plain.clone().hand(BEN, "coin"), plain.clone().levels(BEN, "trade"), plain.after_an_attack()]
    {
        assert_eq!(code(&impossible.try_arrange().unwrap_err()), "bad-position");
    }
}

#[test]
fn an_impossible_position_is_refused() {
    let city = || base().cities(ANN, "b2:N");
    for (index, impossible) in [
        city().knights(BEN, "b2:N 1"),
        base().knights(ANN, "c2:N 4"),
        base().knights(ANN, "c1:N 1, c2:N 1, c3:N 1"),
        base().walls(ANN, "b2:N"),
        base().levels(ANN, "6 trade"),
        city().levels(ANN, "3 trade").metropolis(ANN, "trade", "b2:N"),
        city().realm(ANN, "fallen", ["b2:N"]),
        base().progress(ANN, "engineer").progress(BEN, "engineer"),
        base().progress(BEN, "spy spy spy smith smith"),
        base().table("barbarians", 7),
    ]
    .into_iter()
    .enumerate()
    {
        assert_eq!(
            impossible.try_arrange().map(drop).map_err(|it| code(&it)),
            Err("bad-position".into()),
            "{index}"
        );
    }
}

#[test]
fn k4_the_second_building_is_a_city_that_brings_one_resource_from_each_hex() {
    let mut game = base().new_game();
    game.play_until(|game| game.view()["prompt"]["round"] == 2);
    assert_eq!(game.view()["prompt"]["city"], true);
    game.play(DAN, "build-settlement d2:NW");
    assert_eq!((game.pieces(DAN, "city"), game.hand(DAN)), (places("d2:NW"), "2 lumber, ore".into()));
    assert_eq!((game.finish_set_up().points(ANN), game.supply(ANN, "settlement")), (3, 4));

    let printed = base().option("starts", "printed").new_game();
    assert_eq!((printed.pieces(ANN, "city"), printed.count(ANN, "handSize")), (places("c2:SW"), 3));
}

#[test]
fn k5_the_third_die_has_three_ships_and_three_gates() {
    let faces = [1, 2, 3, 4, 5, 6].map(|die| {
        base().to_roll(ANN).play(ANN, &format!("roll -> 2 3 {die}")).expansion()["lastEvent"].take()
    });
    assert_eq!(faces, ["ship", "ship", "ship", "science", "trade", "politics"]);
    let mut game = base().option("dice", "manual").progress(ANN, "alchemist").to_roll(ANN);
    game.refuses(ANN, "roll -> 2 3", "dice-needed")
        .refuses(ANN, "roll -> 2 3 7", "impossible-chance")
        .refuses(ANN, "play-alchemist 2 3", "dice-needed")
        .allows(ANN, "roll -> 2 3 ship")
        .allows(ANN, "play-alchemist 2 3 -> ship");
}

#[test]
fn k6_the_event_and_its_discards_come_before_production() {
    let mut game = base().cities(BEN, "a3:N").attacked();
    assert_eq!((game.phase(), game.hand(BEN)), ("lose-city".into(), String::new()));
    assert_eq!(game.play(BEN, "lose-city a3:N").hand(BEN), "wool");

    let full = base().cities(BEN, "a3:N").levels(BEN, "trade").progress(BEN, "spy spy smith smith");
    let mut game = full.to_roll(ANN);
    assert_eq!(game.play(ANN, "roll -> 1 1 trade merchant").hand(BEN), "");
    assert_eq!(game.play(BEN, "discard-progress spy").hand(BEN), "wool, cloth");
}

#[test]
fn k45_points() {
    let game = base()
        .cities(ANN, "b2:N d3:S")
        .settlements(ANN, "c1:NW")
        .roads(ANN, &east("c1", 5))
        .levels(ANN, "4 trade")
        .metropolis(ANN, "trade", "b2:N")
        .progress(ANN, "printer")
        .realm(ANN, "defender", 1)
        .table("merchant", json!({ "seat": 0, "at": "b2" }))
        .to_build(BEN);
    let shown = &game.view()["players"][0];
    let lines = ["settlements", "cities", "metropolises", "longestRoute", "defender", "progress", "merchant"];
    assert_eq!(lines.map(|line| number(&shown["score"][line])), [1, 4, 2, 2, 1, 1, 1]);
    assert_eq!(shown["points"], 12);
}

#[test]
fn k46_thirteen_points_win_as_soon_as_the_event_brings_them() {
    let near = |seat| base().cities(seat, "a3:N").realm(seat, "defender", 10).levels(seat, "science");
    let mut game = near(ANN).to_roll(ANN);
    game.play(ANN, "roll -> 1 1 science printer").assert_ended("target", &[ANN]);
    assert_eq!(game.hand(ANN), "");

    let mut game = near(BEN).to_roll(ANN);
    assert_eq!(game.play(ANN, "roll -> 1 1 science printer").phase(), "main");
    game.play(ANN, "end-turn").assert_ended("target", &[BEN]);
}

#[test]
fn kn2_kn3_the_second_player_does_all_but_roll_and_trade_with_players() {
    let given = base().players(5).rich(DAN).hand(BEN, "coin").cities(DAN, "d3:N").roads(DAN, "d3/NE");
    let mut game = given.progress(DAN, "alchemist commercial-harbor").to_build(ANN);
    game.play(ANN, "end-turn")
        .refuses(DAN, "play-alchemist 1 1", "wrong-phase")
        .refuses(DAN, "offer ore for coin", "no-player-trade")
        .play(DAN, "build-knight d3:NE; trade-bank brick paper; improve science")
        .play(DAN, "play-commercial-harbor; offer-resource BEN ore")
        .play(BEN, "give coin");
}

#[test]
fn kn4_each_part_is_a_turn() {
    let given = base().players(5).levels(DAN, "trade").progress(DAN, "spy spy smith smith");
    let mut game = given.progress(ANN, "merchant-fleet").to_roll(ANN);
    assert_eq!(game.play(ANN, "roll -> 1 1 trade merchant").waiting_for(), [DAN]);
    game.play(DAN, "discard-progress spy").play(ANN, "play-merchant-fleet ore; end-turn");
    assert_eq!((game.active(), game.expansion()["fleets"].take()), (DAN, json!([])));
}
