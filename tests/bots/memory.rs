//! What bots remember of public deeds, and what they do about it.

use hexshore::internals::board::{Hand, Resource::*};
use hexshore::internals::bot::SuggestOptions;
use hexshore::internals::bot::coaching::{Objection, Quote, Terms, quote};
use hexshore::internals::seat::{Knowledge, Level, Memory};
use hexshore::{Action, Game, Seat};
use serde_json::{Value, json};

use crate::common::given::Given;
use crate::common::test_game::{TestGame, number, text};
use crate::common::{ANN, BEN, CAT};
use crate::{ask, full_table};

/// Ben is two grain short of a city. Ann has grain, and a Monopoly.
fn market() -> Given {
    let position = full_table().cards(ANN, "monopoly").cards(BEN, "knight");
    position.hand(ANN, "2 grain").hand(BEN, "3 ore, 7 wool").hand(CAT, "2 brick")
}

fn sale() -> TestGame {
    let mut game = market().to_build(ANN);
    game.play(ANN, "offer 2 grain for wool to BEN").play(BEN, "accept #1");
    game
}

fn trick() -> TestGame {
    let mut game = sale();
    game.play(ANN, "play-monopoly grain");
    game
}

fn knowledge(game: &TestGame, seat: Seat) -> Knowledge {
    game.game.view(Some(seat)).internal
}

fn forgetful(game: &TestGame, seat: Seat) -> Knowledge {
    knowledge(game, seat).remembering(&Memory::default())
}

fn price_of_wool(knowledge: &Knowledge, level: Level) -> Quote {
    let options = SuggestOptions { level: Some(level), ..SuggestOptions::default() };
    quote(knowledge, Terms { give: Hand::EMPTY, get: Hand::one(Wool) }, options).unwrap()
}

#[test]
fn a_monopoly_is_a_trick_only_if_it_takes_back_what_was_just_sold() {
    assert_eq!(trick().view()["tricks"], json!([{ "turn": 0, "seat": 0, "victims": [1] }]));
    let mut later = market().to_build(ANN);
    later.next_turn_of(ANN).play(ANN, "offer 2 grain for wool to BEN").play(BEN, "accept #1");
    assert_eq!(later.play(ANN, "play-monopoly grain").view()["tricks"][0]["turn"], later.view()["turn"]);
    assert_eq!(sale().play(ANN, "play-monopoly ore").view()["tricks"], json!([]));
    assert_eq!(sale().next_turn_of(ANN).play(ANN, "play-monopoly grain").view()["tricks"], json!([]));
}

#[test]
fn a_tricked_bot_raises_its_prices_and_says_why_unless_it_is_easy() {
    let mut game = trick();
    game.play(ANN, "offer grain for wool to BEN");
    let even = Terms { give: Hand::one(Grain), get: Hand::one(Wool) };
    for level in [Level::Hard, Level::Expert] {
        assert!(price_of_wool(&forgetful(&game, BEN), level).terms.contains(&even), "{level:?}");
        let Quote { terms, objection, .. } = price_of_wool(&knowledge(&game, BEN), level);
        assert!(!terms.contains(&even) && objection == Objection::Grudge, "{level:?}: {terms:?}");
        assert!(!matches!(ask(&game, BEN, level).action, Action::Accept { .. }), "{level:?}");
    }
    assert_eq!(price_of_wool(&knowledge(&game, BEN), Level::Normal).objection, Objection::Grudge);
    assert!(matches!(ask(&game, BEN, Level::Easy).action, Action::Accept { .. }));
}

#[test]
fn a_tricked_bot_sends_the_robber_after_the_trickster() {
    let victim = |monopolized: &str| {
        // Cat leads, and so would be robbed.
        let mut game = market().holding(CAT, "chips", 3).to_build(ANN);
        game.play(ANN, "offer 2 grain for wool to BEN").play(BEN, "accept #1");
        game.play(ANN, &format!("play-monopoly {monopolized}; end-turn")).play(BEN, "play-knight");
        while game.events("stole").is_empty() {
            let action = ask(&game, BEN, Level::Hard).action;
            game.game.apply(BEN, action, &Default::default()).unwrap();
        }
        game.events("stole")[0]["from"].clone()
    };
    assert_eq!((victim("lumber"), victim("grain")), (json!(CAT), json!(ANN)));
}

#[test]
fn a_grudge_fades() {
    let mut game = trick();
    let objections: Vec<_> = (0..16)
        .map(|_| price_of_wool(&knowledge(game.next_turn_of(ANN), BEN), Level::Hard).objection)
        .collect();
    assert_eq!(objections[1], Objection::Grudge);
    assert_ne!(objections[15], Objection::Grudge);
}

#[test]
fn thefts_and_refusals_add_up_but_refusals_alone_weigh_no_more_than_one_theft() {
    let grudge = |refusals: usize, is_robbed: bool| {
        let mut game = market().cards(ANN, "knight").to_build(BEN);
        for offer in 1..=refusals {
            game.play(BEN, "offer wool for grain to ANN").play(ANN, &format!("decline #{offer}"));
        }
        game.next_turn_of(ANN);
        if is_robbed {
            game.play(ANN, "play-knight; move-robber d4; steal BEN");
        }
        let known: Value = serde_json::from_str(text(&json!(knowledge(&game, BEN)))).unwrap();
        number(&known["reputations"][ANN.index()]["grudges"][BEN.index()])
    };
    assert_eq!([grudge(0, false), grudge(1, false), grudge(30, false)], [0, 2, 10]);
    assert_eq!([grudge(0, true), grudge(30, true)], [10, 20]);
}

#[test]
fn the_memory_survives_a_save_and_json_and_goes_back_with_undo() {
    let game = trick();
    let remembered = knowledge(&game, BEN);
    assert_ne!(remembered, forgetful(&game, BEN));
    assert_eq!(Game::load(&game.game.save()).unwrap().view(Some(BEN)).internal, remembered);
    assert_eq!(Knowledge::read(json!(remembered).as_str().unwrap()).unwrap(), remembered);

    // The end of a turn makes grudges fade.
    let mut undone = trick();
    undone.play(ANN, "end-turn");
    assert!(undone.game.undo(ANN));
    assert_eq!(knowledge(&undone, BEN), remembered);
}

#[test]
fn the_memory_does_not_tell_which_card_was_stolen() {
    let after_theft = |card: &str| {
        let mut game = market().cards(ANN, "knight").to_build(ANN);
        game.play(ANN, "play-knight; move-robber d4").play(ANN, &format!("steal BEN -> {card}"));
        assert_ne!(knowledge(&game, CAT), forgetful(&game, CAT));
        knowledge(&game, CAT)
    };
    assert_eq!(after_theft("ore"), after_theft("wool"));
}
