//! Asking a bot what it would give or take.

use hexshore::internals::board::{Hand, Resource::*};
use hexshore::internals::bot::SuggestOptions;
use hexshore::internals::bot::coaching::{Objection, Quote, Terms, quote};
use hexshore::internals::seat::Level;
use hexshore::{Action, Chance};

use crate::common::given::{Given, given};
use crate::common::test_game::TestGame;
use crate::common::{ANN, BEN, CAT};
use crate::script::Findings;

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
fn a_bot_with_no_terms_says_why_but_not_whether_it_lacks_or_keeps() {
    let why = |position: Given, give, get| {
        let Quote { terms, objection, .. } = ask_ben(&position.to_build(ANN), give, get);
        assert_eq!(terms, []);
        objection
    };
    let (nothing, wool) = (Hand::EMPTY, Hand::one(Wool));
    assert_eq!(why(market(), nothing, Hand::one(Brick)), Objection::CannotSpare);
    assert_eq!(why(market().hand(BEN, ""), wool, nothing), Objection::NoCards);
    assert_eq!(why(market().holding(ANN, "chips", 7), nothing, wool), Objection::CloseToWinning);
    let city_in_hand = || market().hand(ANN, "wool").hand(BEN, "2 grain, 3 ore");
    assert_eq!(why(city_in_hand(), nothing, Hand::one(Ore)), Objection::CannotSpare);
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

/// Ben's move, once Ann has offered him the trade.
fn offer_ben(mut game: TestGame, give: Hand, get: Hand) -> Quote {
    let offer = Action::Offer { give, get, to: None, reply_to: None };
    game.game.apply(ANN, offer, &Chance::default()).unwrap();
    ask_ben(&game, give, get)
}

#[test]
fn a_bot_takes_a_good_offer_and_declines_a_bad_one() {
    let reply = |give, get| offer_ben(market().to_build(ANN), give, get).reply;
    assert_eq!(reply(Hand::of(Ore, 2), Hand::one(Wool)), Some(Action::Accept { offer: 1 }));
    assert_eq!(reply(Hand::one(Brick), Hand::of(Wool, 3)), Some(Action::Decline { offer: 1 }));
}

#[test]
fn no_answer_tells_the_cards_that_a_bot_keeps_to_itself() {
    let answers = |ben: &str, cat: &str| {
        let position = market().hand(ANN, "3 lumber").hand(BEN, &format!("3 wool, {ben}")).hand(CAT, cat);
        let (game, price) = (|| position.to_build(ANN), Hand::of(Lumber, 3));
        [Brick, Wool, Grain, Ore].map(Hand::one).map(|card| {
            [
                ask_ben(&game(), Hand::EMPTY, card),
                ask_ben(&game(), card, Hand::EMPTY),
                offer_ben(game(), price, card),
            ]
        })
    };
    assert_eq!(answers("2 ore", "grain, brick"), answers("grain, brick", "2 ore"));
}

#[test]
fn a_bot_on_turn_takes_an_offer_that_wins_it_the_game() {
    let position = market().hand(BEN, "2 grain, 2 ore, brick, 3 wool").holding(BEN, "chips", 7);
    let (mut game, give, get) = (position.to_build(BEN), Hand::one(Ore), Hand::one(Brick));
    game.game.apply(ANN, Action::Offer { give, get, to: None, reply_to: None }, &Chance::default()).unwrap();
    assert_eq!(ask_ben(&game, give, get).reply, Some(Action::Accept { offer: 1 }));
}

#[test]
fn endless_questions_learn_little_more_than_counting() {
    let Findings { positions, by_counting, by_asking, answered, payable, sound } = Findings::in_games(0..2);
    assert!(3 * positions > by_counting.hands + 10, "counting left nothing to learn");
    assert!(
        by_asking.hands - by_counting.hands <= 3 * positions / 10,
        "{by_asking:?} against {by_counting:?}"
    );
    assert!(by_asking.all_certain <= by_counting.all_certain + positions / 10);
    assert!(answered > positions, "only {answered} questions got terms");
    assert!(4 * sound > 3 * payable, "only {sound} of {payable} terms suited the bot");
}
