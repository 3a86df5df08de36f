//! Asking a bot what it would give or take.

use hexshore::board::{Hand, Resource::*};
use hexshore::bot::SuggestOptions;
use hexshore::bot::coaching::{Objection, Quote, Terms, quote};
use hexshore::seat::Level;

use crate::common::given::{Given, given};
use crate::common::test_game::TestGame;
use crate::common::{ANN, BEN, CAT};

/// Ben is one ore short of a city, and has wool to spare.
fn market() -> Given {
    let position = given("base").settlements(ANN, "c5:N a2:S").settlements(BEN, "d4:S b3:S");
    position.hand(ANN, "2 ore, lumber, brick").hand(BEN, "2 grain, 2 ore, 3 wool")
}

fn ask_ben(game: &TestGame, give: Hand, get: Hand) -> Quote {
    let options = SuggestOptions { level: Some(Level::Normal), ..SuggestOptions::default() };
    quote(&game.game.view(Some(BEN)).internal, Terms { give, get }, options).unwrap()
}

#[test]
fn a_bot_names_its_lowest_prices_and_what_it_would_give() {
    let game = market().to_build(ANN);
    let ore_for_wool = Terms { give: Hand::one(Ore), get: Hand::one(Wool) };
    let prices = ask_ben(&game, Hand::EMPTY, Hand::one(Wool)).terms;
    assert!(prices.contains(&ore_for_wool), "{prices:?}");
    assert!(prices.iter().all(|terms| terms.get == Hand::one(Wool)));
    assert_eq!(prices.iter().filter(|terms| terms.give.has(Ore)).count(), 1);
    assert_eq!(ask_ben(&game, Hand::one(Ore), Hand::EMPTY).terms, [ore_for_wool]);
}

#[test]
fn a_refused_offer_gets_a_counter_but_never_itself() {
    let game = market().to_build(ANN);
    // Ben has no brick, but wants the ore.
    let other_goods = ask_ben(&game, Hand::one(Ore), Hand::one(Brick)).terms;
    assert_eq!(other_goods, [Terms { give: Hand::one(Ore), get: Hand::one(Wool) }]);
    let higher = ask_ben(&game, Hand::one(Ore), Hand::one(Wool)).terms;
    assert!(!higher.is_empty() && !higher.contains(&other_goods[0]), "{higher:?}");
}

#[test]
fn a_bot_with_no_terms_gives_the_true_reason() {
    let why = |position: Given, give, get| {
        let Quote { terms, objection } = ask_ben(&position.to_build(ANN), give, get);
        assert_eq!(terms, []);
        objection
    };
    let (nothing, wool) = (Hand::EMPTY, Hand::one(Wool));
    assert_eq!(why(market(), nothing, Hand::one(Brick)), Objection::Lacks);
    assert_eq!(why(market().hand(BEN, ""), wool, nothing), Objection::NoCards);
    assert_eq!(why(market().holding(ANN, "chips", 7), nothing, wool), Objection::CloseToWinning);
    let city_in_hand = || market().hand(ANN, "wool").hand(BEN, "2 grain, 3 ore");
    assert_eq!(why(city_in_hand(), nothing, Hand::one(Ore)), Objection::Keeps);
    assert_eq!(why(city_in_hand(), wool, nothing), Objection::NoUse);
}

#[test]
fn terms_do_not_depend_on_who_holds_what() {
    let terms = |ann, cat| {
        let game = market().settlements(CAT, "e2:N").hand(ANN, ann).hand(CAT, cat).to_build(ANN);
        ask_ben(&game, Hand::EMPTY, Hand::one(Wool))
    };
    assert_eq!(terms("3 ore", "3 brick"), terms("3 brick", "3 ore"));
    assert!(!terms("3 brick", "3 ore").terms.is_empty());
}
