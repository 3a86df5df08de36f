//! What a hint adds to a suggestion is true: how it differs from another move, and the way to the goal.

use hexshore::internals::bot::coaching::Advice;
use hexshore::{Action, Chance, Game, Seat};
use serde_json::{Value, json};

use crate::common::given::{Given, given};
use crate::common::{ANN, BEN, SCENARIOS};

fn hint(game: &Game, seat: Seat) -> Value {
    json!(Advice::new(game.view(Some(seat)).internal).unwrap().hint())
}

fn table() -> Given {
    given("base").players(3).settlements(ANN, "b2:S d2:S").settlements(BEN, "b4:S d4:S")
}

#[test]
fn a_trade_is_advised_for_the_city_that_it_completes() {
    let mut game = table().hand(ANN, "2 grain, 2 ore, wool").hand(BEN, "ore").to_build(BEN);
    let hint = hint(&game.play(BEN, "offer ore for wool to ANN").game, ANN);
    let nearer = json!({ "code": "nearer", "amount": 0, "against": 1, "purchase": "city" });
    assert_eq!(hint["differences"][0], nearer, "{hint}");
}

#[test]
fn a_trade_is_turned_down_for_the_city_that_it_spoils() {
    let mut game = table().hand(ANN, "2 grain, 3 ore").hand(BEN, "wool").to_build(BEN);
    let hint = hint(&game.play(BEN, "offer wool for 3 ore to ANN").game, ANN);
    assert_eq!(hint["action"]["type"], "decline");
    let nearer = json!({ "code": "nearer", "amount": 0, "against": 3, "purchase": "city" });
    assert!(hint["differences"].as_array().unwrap().contains(&nearer), "{hint}");
}

#[test]
fn a_lesson_cannot_have_its_corner_called_the_best() {
    let game = given("new-shores").players(3).try_create().unwrap();
    let seat = game.position().waiting_for()[0];
    let reason = |action| {
        json!(Advice::to_play(game.view(Some(seat)).internal, action).unwrap().hint())["reason"].take()
    };
    let reasons: Vec<Value> = game.actions(seat).into_iter().map(reason).collect();
    let most = reasons.iter().filter_map(|reason| reason["amount"].as_u64()).max();
    let best: Vec<_> = reasons.iter().filter(|reason| reason["code"] == "best-production").collect();
    assert!(!best.is_empty() && best.iter().all(|reason| reason["amount"].as_u64() == most));
    assert!(Advice::to_play(game.view(Some(seat)).internal, Action::BuyCard).is_err());
}

#[test]
fn the_outlook_reaches_the_goal_in_every_scenario() {
    for scenario in SCENARIOS {
        let mut game = given(scenario).players(3).try_create().unwrap();
        while game.state().in_setup() {
            let seat = game.position().waiting_for()[0];
            let action =
                crate::quick(crate::Level::Normal).suggest(&game.view(Some(seat)).internal, 1, &|| false);
            game.apply(seat, action.unwrap().action, &Chance::default()).unwrap();
        }
        let seat = game.position().active();
        let (hint, goal) = (hint(&game, seat), u64::from(game.setup().rules.target_of(seat)));
        let to_come: u64 =
            hint["outlook"].as_array().unwrap().iter().filter_map(|source| source["points"].as_u64()).sum();
        let total = u64::from(game.position().points(seat)) + to_come;
        assert!((goal..goal + 3).contains(&total), "{scenario}: {hint}");
    }
}
