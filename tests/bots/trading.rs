//! Offers to a bot and from one.

use hexshore::internals::bot::ReasonCode;
use hexshore::internals::seat::Level;
use hexshore::{Action, Chance};

use crate::common::given::Given;
use crate::common::{ANN, BEN, CAT};
use crate::{LEVELS, ask, full_table};

/// Ben is one ore short of a city, and has wool to spare.
fn market() -> Given {
    full_table().hand(ANN, "2 ore, lumber, brick").hand(BEN, "2 grain, 2 ore, 3 wool")
}

#[test]
fn a_bot_accepts_the_card_that_it_needs_for_one_that_it_does_not() {
    let mut game = market().to_build(ANN);
    game.play(ANN, "offer ore for wool");
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        assert!(matches!(ask(&game, BEN, level).action, Action::Accept { .. }), "{level:?}");
    }
}

#[test]
fn a_bot_declines_a_greedy_offer_and_one_that_it_cannot_pay() {
    for offer in ["offer lumber for 2 grain, 2 ore", "offer 2 ore for brick", "offer ore for 127 wool"] {
        let mut game = market().to_build(ANN);
        game.play(ANN, offer);
        for level in LEVELS {
            let answer = ask(&game, BEN, level);
            assert!(matches!(answer.action, Action::Decline { .. }), "{level:?} to {offer}: {answer:?}");
            assert_eq!(answer.reason.code, ReasonCode::BadTrade);
        }
    }
}

#[test]
fn a_bot_does_not_feed_a_player_about_to_win() {
    let mut game = market().holding(ANN, "chips", 7).to_build(ANN);
    game.play(ANN, "offer 2 ore for wool");
    for level in LEVELS {
        let answer = ask(&game, BEN, level);
        assert!(matches!(answer.action, Action::Decline { .. }));
        assert_eq!(answer.reason.code, ReasonCode::FeedsLeader);
    }
}

#[test]
fn a_bot_counters_once_for_a_card_that_it_has_seen_arrive() {
    // The 8 pays Ann an ore in everyone's sight.
    let mut game = market().hand(ANN, "lumber").to_roll(ANN);
    game.roll(8).play(ANN, "offer lumber for 2 wool");
    let counter = ask(&game, BEN, Level::Normal).action;
    let Action::Offer { get, reply_to: Some(_), .. } = counter else { panic!("{counter:?}") };
    assert!(get.has(hexshore::internals::board::Resource::Ore));

    game.apply(BEN, counter, &Chance::default()).unwrap();
    game.play(ANN, "decline #2").play(ANN, "offer lumber for 2 wool");
    assert!(matches!(ask(&game, BEN, Level::Normal).action, Action::Decline { .. }));
}

#[test]
fn a_bot_that_everyone_refuses_gets_on_with_its_turn() {
    for level in LEVELS {
        let mut game = market().hand(ANN, "4 ore").to_build(BEN);
        let mut offers = vec![];
        for _ in 0..30 {
            let seat = game.waiting_for()[0];
            if game.active() != BEN {
                break;
            }
            let open = game.state().offers.first().filter(|_| seat != BEN);
            let action =
                open.map_or_else(|| ask(&game, BEN, level).action, |open| Action::Decline { offer: open.id });
            if matches!(action, Action::Offer { .. }) {
                assert!(!offers.contains(&action));
                offers.push(action);
            }
            game.apply(seat, action, &Chance::default()).unwrap();
        }
        assert_ne!(game.active(), BEN);
        assert!(offers.len() <= 2 && (level != Level::Hard || !offers.is_empty()), "{level:?}: {offers:?}");
    }
}

#[test]
fn the_expert_asks_for_more_once_and_then_takes_a_fair_offer() {
    // Ann would give much for the wool of a settlement.
    let position = market().roads(ANN, "c5/NW c4/NE").hand(ANN, "4 ore, lumber, brick, grain");
    let mut game = position.hand(BEN, "2 grain, 2 ore, 3 wool").to_build(ANN);
    game.play(ANN, "offer ore for wool");
    let counter = ask(&game, BEN, Level::Expert).action;
    let Action::Offer { get, reply_to: Some(_), .. } = counter else { panic!("{counter:?}") };
    assert_eq!(get.total(), 2);

    game.play(BEN, "decline #1").play(ANN, "offer ore for wool");
    assert!(matches!(ask(&game, BEN, Level::Expert).action, Action::Accept { .. }));
}

#[test]
fn the_expert_trades_for_two_missing_cards_at_once() {
    let even = market().holding(CAT, "cities", [""; 0]).settlements(CAT, "d2:S b1:S");
    let game = even.hand(ANN, "2 grain, ore, 2 wool, lumber").hand(BEN, "7 ore").to_build(ANN);
    let ore_asked = |level| match ask(&game, ANN, level).action {
        Action::Offer { get, .. } => get.get(hexshore::internals::board::Resource::Ore),
        _ => 0,
    };
    assert_eq!(ore_asked(Level::Hard), 0);
    assert!(ore_asked(Level::Expert) >= 2, "{:?}", ask(&game, ANN, Level::Expert));
}
