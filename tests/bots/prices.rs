//! Bots cannot be milked, and yet the easy ones are good company.

use hexshore::internals::board::{Hand, Resource::*};
use hexshore::internals::bot::coaching::{Objection, Terms, quote};
use hexshore::internals::bot::{Contestant, SuggestOptions, play_game, suggest, win_chances};
use hexshore::internals::game::Event;
use hexshore::internals::seat::{Captain, Level};
use hexshore::{Action, Seat};
use serde_json::json;

use crate::common::given::{Given, given};
use crate::common::{ANN, BEN, CAT};
use crate::swaps::{Band, finds_a_swap, study};
use crate::{LEVELS, ask, full_table, quick};

fn at(level: Level, captain: Option<Captain>) -> SuggestOptions {
    SuggestOptions { level: Some(level), captain, ..SuggestOptions::default() }
}

/// Ben is one ore short of a city, and has wool to spare.
fn market() -> Given {
    full_table().hand(ANN, "2 ore, lumber, brick").hand(BEN, "2 grain, 2 ore, 3 wool")
}

fn ann_ahead() -> Given {
    market().holding(ANN, "settlements", json!([])).cities(ANN, "c5:N a2:S").holding(ANN, "chips", 3)
}

#[test]
fn the_favourite_finds_no_even_swap_at_hard_or_expert_and_is_told_why() {
    let (level_game, game) = (market().to_build(ANN), ann_ahead().to_build(ANN));
    assert!(win_chances(&game.game.view(None).internal)[0] >= 0.6);
    for level in [Level::Hard, Level::Expert] {
        for options in [at(level, None), at(level, Some(Captain::Trader))] {
            assert!(finds_a_swap(&level_game.game, options) && !finds_a_swap(&game.game, options));
            let question = Terms { give: Hand::EMPTY, get: Hand::one(Wool) };
            let answer = quote(&game.game.view(Some(BEN)).internal, question, options).unwrap();
            assert_eq!(answer.objection, Objection::Ahead);
        }
    }
    assert!(finds_a_swap(&game.game, at(Level::Easy, None)));
}

#[test]
#[ignore = "plays 60 games, and tries every swap"]
fn full_the_favourite_finds_an_even_swap_in_at_most_one_turn_in_ten() {
    let levels = [Level::Hard, Level::Expert];
    let found = study(Level::Normal, levels.map(|level| at(level, None)), 0..60);
    for (level, [behind, .., Band { turns, with_swap }]) in levels.into_iter().zip(found) {
        assert!(turns > 100 && 10 * with_swap <= turns, "{level:?}: in {with_swap} of {turns} turns");
        assert!(3 * behind.with_swap > behind.turns, "{level:?} hardly trades at all: {behind:?}");
    }
}

#[test]
fn no_bot_takes_a_counter_that_gives_it_less_for_the_same_cards() {
    for position in [market(), ann_ahead()] {
        // One grain would still complete Ben's city.
        let mut game = position.hand(ANN, "3 grain").hand(BEN, "grain, 4 ore, 3 wool").to_build(BEN);
        game.play(BEN, "offer 2 wool, ore for 3 grain");
        game.play(ANN, "offer grain for 2 wool, ore answering #1");
        for level in LEVELS {
            assert!(matches!(ask(&game, BEN, level).action, Action::Decline { .. }), "{level:?}");
        }
    }
}

#[test]
fn a_bot_takes_a_counter_that_is_one_card_worse_but_not_two() {
    let answer = |offer: &str| {
        let mut game = market().hand(ANN, "3 grain").hand(BEN, "grain, 3 ore, 4 wool").to_build(BEN);
        game.play(BEN, offer).play(ANN, "offer grain for 2 wool answering #1");
        ask(&game, BEN, Level::Hard).action
    };
    assert!(matches!(answer("offer wool for grain"), Action::Accept { .. }));
    assert!(matches!(answer("offer wool for 2 grain"), Action::Decline { .. }));
}

#[test]
fn an_easy_bot_trades_with_a_child_whose_goal_is_four_up_to_the_last_point() {
    for chips in [0, 1] {
        let players = json!([{ "target": 4 }, {}, {}, {}]);
        let mut game = market().option("players", players).holding(ANN, "chips", chips).to_build(ANN);
        let question = Terms { give: Hand::EMPTY, get: Hand::one(Wool) };
        let answer = quote(&game.game.view(Some(BEN)).internal, question, at(Level::Easy, None)).unwrap();
        assert!(answer.terms.contains(&Terms { give: Hand::one(Ore), ..question }), "{answer:?}");
        game.play(ANN, "offer ore for wool");
        assert!(matches!(ask(&game, BEN, Level::Easy).action, Action::Accept { .. }));
    }
}

#[test]
fn an_easy_bot_makes_offers_to_such_a_child_too() {
    let game = market().option("players", json!([{ "target": 4 }, {}, {}, {}])).to_build(BEN);
    let knowledge = game.game.view(Some(BEN)).internal;
    let offer = suggest(&knowledge, at(Level::Easy, Some(Captain::Trader))).unwrap().action;
    assert!(matches!(offer, Action::Offer { to: Some(to), .. } if to.contains(ANN)), "{offer:?}");
}

#[test]
fn the_expert_charges_more_of_someone_who_keeps_coming_out_ahead() {
    let position = market().hand(ANN, "2 ore, 2 lumber, 2 brick").hand(CAT, "8 grain");
    let mut game = position.to_build(ANN);
    for (offer, card) in (1..).zip(["lumber", "lumber", "brick", "brick"]) {
        game.play(ANN, &format!("offer {card} for 2 grain to CAT")).play(CAT, &format!("accept #{offer}"));
    }
    let question = Terms { give: Hand::EMPTY, get: Hand::one(Wool) };
    let objection =
        |level| quote(&game.game.view(Some(BEN)).internal, question, at(level, None)).unwrap().objection;
    assert_eq!(objection(Level::Expert), Objection::Profiteer);
    assert_ne!(objection(Level::Hard), Objection::Profiteer);
}

/// Its figure against the experts would mean nothing if it played no tricks.
#[test]
fn the_shark_pesters_counters_and_takes_back_what_it_sells() {
    let setup = std::sync::Arc::new(given("base").players(4).options().setup().unwrap());
    let mut bot = quick(Level::Expert);
    (bot.skill.trials, bot.skill.depth) = (0, 1);
    let seats =
        [Contestant::Shark(Box::new(bot)), Level::Easy.into(), Level::Easy.into(), Level::Easy.into()];
    let (mut most_offers, mut counters, mut has_tricked) = (0, 0, false);
    for seed in 0..20 {
        let mut events = vec![];
        play_game(&setup, &seats, seed, Some(&mut events)).unwrap();
        for turn in events.split(|event| matches!(event, Event::TurnStarted { .. })) {
            let own = || turn.iter().filter(|event| matches!(event, Event::Offered { seat: Seat(0), .. }));
            most_offers = most_offers.max(own().count());
            counters +=
                own().filter(|event| matches!(event, Event::Offered { reply_to: Some(_), .. })).count();
            has_tricked |= turn.iter().any(|event| {
                let &Event::Monopolized { seat: Seat(0), resource, .. } = event else { return false };
                turn.iter().any(
                    |sale| matches!(sale, Event::Traded { seat: Seat(0), give, .. } if give.has(resource)),
                )
            });
        }
        if most_offers > 2 && counters > 0 && has_tricked {
            return;
        }
    }
    panic!("at most {most_offers} offers in a turn, {counters} counters, tricks: {has_tricked}");
}
