//! Chances, hints and the review in Cities & Knights.

use hexshore::internals::bot::coaching::{Advice, Terms, quote};
use hexshore::internals::bot::{ReasonCode, SuggestOptions, win_chances};
use hexshore::internals::game::SeatSet;
use hexshore::internals::review::{Decision, chances_by_turn, decisions};
use hexshore::{Chance, Game, Seat};
use serde_json::{Value, json};

use crate::common::given::{Given, given};
use crate::common::notation::counts;
use crate::common::test_game::TestGame;
use crate::common::{ANN, BEN, CAT};

/// Each has a city, a settlement and a road with room for a knight.
fn table() -> Given {
    let position = given("base").with_knights().players(3);
    let position = position.cities(ANN, "c4:S").settlements(ANN, "d2:S").roads(ANN, "d3/E d3/SE");
    let position = position.cities(BEN, "a2:SE").settlements(BEN, "a4:S").roads(BEN, "a3/SW b2/E");
    position.cities(CAT, "c1:SE").settlements(CAT, "d1:S").roads(CAT, "c2/SW c2/SE")
}

/// The barbarians are a step away, and only Ann's knight is idle.
fn threatened() -> Given {
    let knight = |at: &str, active: bool| [json!({ "at": at, "active": active })];
    let position = table().table("barbarians", 6).realm(ANN, "knights", knight("d3:SE", false));
    position.realm(BEN, "knights", knight("a3:S", true)).realm(CAT, "knights", knight("c2:S", true))
}

fn chances(game: &TestGame, viewer: Option<Seat>) -> Vec<f64> {
    win_chances(&game.game.view(viewer).internal)
}

fn hint(game: &Game, seat: Seat) -> Value {
    json!(Advice::new(game.view(Some(seat)).internal).unwrap().hint())
}

fn mistakes(game: &Game, seat: Seat) -> Vec<Decision> {
    decisions(game, SeatSet::only(seat), false, &mut |_| {}).unwrap()
}

#[test]
fn each_point_raises_a_seats_chance() {
    let with = |points| chances(&table().realm(BEN, "defender", points).to_roll(ANN), None)[1];
    let rising: Vec<f64> = (0..10).map(with).collect();
    assert!(rising.is_sorted() && rising[0] < 0.6 && rising[9] > 0.85, "{rising:?}");
}

#[test]
fn levels_and_the_barbarians_count_before_they_score() {
    let of_ann = |position: Given| chances(&position.to_roll(BEN), None)[0];
    assert!(of_ann(table().realm(ANN, "improvements", counts("3 science"))) > of_ann(table()) + 0.05);
    let ready = threatened().realm(ANN, "knights", [json!({ "at": "d3:SE", "active": true })]);
    assert!(of_ann(ready) > of_ann(threatened()) + 0.05);
}

#[test]
fn secrets_move_neither_the_chances_nor_a_hint() {
    let twin = |ben: &str, cat: &str, card: &str| {
        let position = table().hand(BEN, ben).hand(CAT, cat).realm(BEN, "progress", [card]);
        let position = position.realm(BEN, "defender", 5).hand(ANN, "wool, ore");
        position.realm(ANN, "progress", ["spy", "master-merchant", "trade-monopoly"]).to_build(ANN)
    };
    let (one, other) = (twin("3 paper", "3 wool", "merchant"), twin("3 wool", "3 paper", "merchant-fleet"));
    for viewer in [None, Some(ANN)] {
        assert_eq!(chances(&one, viewer), chances(&other, viewer));
    }
    assert_ne!(chances(&one, Some(BEN)), chances(&other, Some(BEN)));
    assert_eq!(hint(&one.game, ANN), hint(&other.game, ANN));
}

#[test]
fn a_win_by_a_card_is_certain_only_for_its_holder() {
    let position = table().realm(ANN, "defender", 9);
    // Whatever the others guess the card to be, among six Merchants in eighteen.
    let game = position.realm(ANN, "progress", ["merchant"; 4]).to_build(ANN);
    assert_eq!(chances(&game, Some(ANN))[0], 1.0);
    assert!([None, Some(BEN)].into_iter().all(|viewer| chances(&game, viewer)[0] < 1.0));
}

#[test]
fn a_city_is_defended_and_to_leave_it_is_a_mistake() {
    let mut game = threatened().hand(ANN, "grain").to_build(ANN);
    let hint = hint(&game.game, ANN);
    assert_eq!(hint["action"], json!({ "type": "activate-knight", "at": "d3:SE" }));
    assert_eq!(hint["reason"], json!({ "code": "keeps-city", "amount": 1 }));
    assert_eq!(hint["runnerUp"]["type"], "end-turn");

    let [mistake] = &mistakes(&game.play(ANN, "end-turn").game, ANN)[..] else { panic!("not one mistake") };
    assert_eq!(json!(mistake.verdict.differences)[0]["code"], "keeps-city");
}

#[test]
fn a_bank_trade_says_which_metropolis_it_is_for() {
    let position = table().realm(ANN, "improvements", counts("3 science")).realm(
        BEN,
        "improvements",
        counts("3 science"),
    );
    let hint = hint(&position.hand(ANN, "3 paper, 4 brick").to_build(ANN).game, ANN);
    assert_eq!(
        (&hint["reason"]["purchase"], &hint["reason"]["cost"]["paper"]),
        (&json!("improvement"), &json!(4)),
        "{hint}"
    );
    assert!(hint["differences"].as_array().unwrap().iter().any(|it| it["code"] == "metropolis"), "{hint}");
}

#[test]
fn the_outlook_reaches_the_goal() {
    for scenario in ["base", "new-shores", "through-the-desert"] {
        let mut game = given(scenario).with_knights().players(3).try_create().unwrap();
        while game.state().in_setup() {
            let seat = game.position().waiting_for()[0];
            let knowledge = game.view(Some(seat)).internal;
            let action = crate::quick(crate::Level::Normal).suggest(&knowledge, 1, &|| false).unwrap().action;
            let outlook = json!(Advice::to_play(knowledge, action).unwrap().hint().outlook);
            let to_come: u64 =
                outlook.as_array().unwrap().iter().filter_map(|it| it["points"].as_u64()).sum();
            let (total, goal) =
                (u64::from(game.position().points(seat)) + to_come, u64::from(game.setup().rules.target));
            assert!((goal..goal + 3).contains(&total), "{scenario}: {outlook}");
            game.apply(seat, action, &Chance::default()).unwrap();
        }
    }
}

#[test]
fn to_sell_the_cards_of_a_metropolis_is_a_bad_trade() {
    let position = table().realm(ANN, "improvements", counts("3 science")).realm(
        BEN,
        "improvements",
        counts("3 science"),
    );
    let mut game = position.hand(ANN, "4 paper").hand(BEN, "wool").to_build(ANN);
    game.play(BEN, "offer wool for 4 paper").play(ANN, "accept #1");
    let codes: Vec<_> = mistakes(&game.game, ANN).iter().map(|each| each.verdict.other.reason.code).collect();
    assert_eq!(codes, [ReasonCode::BadTrade]);
}

#[test]
fn a_bot_names_a_price_for_a_commodity() {
    let game = table().hand(ANN, "3 grain, 3 ore, 3 paper").hand(BEN, "6 coin").to_build(ANN);
    let question: Terms = serde_json::from_value(json!({ "give": {}, "get": { "coin": 1 } })).unwrap();
    let terms =
        quote(&game.game.view(Some(BEN)).internal, question, SuggestOptions::default()).unwrap().terms;
    assert!(!terms.is_empty() && terms.iter().all(|terms| terms.get == question.get), "{terms:?}");
}

#[test]
fn a_swing_is_put_down_to_the_metropolis_that_changed_hands() {
    let position = table().realm(BEN, "improvements", counts("4 science")).realm(
        ANN,
        "improvements",
        counts("4 science"),
    );
    let position = position.realm(BEN, "metropolises", [json!({ "track": "science", "at": "a2:SE" })]);
    // Ben holds other kinds, or an onlooker would count on Ann having the paper.
    let mut game = position.hand(ANN, "5 paper, 2 brick").hand(BEN, "4 wool, 3 grain").to_build(ANN);
    game.play(ANN, "build-wall c4:S; improve science; place-metropolis c4:S; end-turn");
    let turns = chances_by_turn(&game.game).unwrap();
    let swing = turns[1].swing.as_ref().expect("a swing");
    let largest = swing.causes.iter().max_by(|a, b| a.gain.total_cmp(&b.gain)).unwrap();
    assert_eq!((swing.seat, largest.from, largest.to), (ANN, 1, 3));
}

#[test]
fn who_follows_every_hint_makes_no_mistake() {
    let cards = ["alchemist", "inventor", "spy", "deserter"];
    let position = threatened().realm(ANN, "progress", cards).hand(ANN, "3 paper, grain, 2 brick");
    let mut game = position
        .realm(BEN, "progress", ["commercial-harbor", "wedding"])
        .hand(BEN, "wool, coin")
        .to_roll(ANN)
        .game;
    let last = game.state().turn.number + 5;
    while game.state().turn.number <= last {
        let seat = game.position().waiting_for()[0];
        let hint = Advice::new(game.view(Some(seat)).internal).unwrap().hint();
        game.apply(seat, hint.suggestion.action, &Chance::default()).unwrap();
    }
    let game = Game::load(&game.save()).unwrap();
    assert_eq!(decisions(&game, game.setup().all_seats(), false, &mut |_| {}).unwrap(), []);
}
