//! What the review calls a mistake, and what it leaves alone.

use std::collections::HashSet;
use std::mem::discriminant;

use hexshore::internals::bot::ReasonCode;
use hexshore::internals::bot::coaching::Advice;
use hexshore::internals::game::{Play, Position, SeatSet};
use hexshore::internals::generator::Generator;
use hexshore::internals::review::{Decision, chances_by_turn, decisions};
use hexshore::internals::seat::Knowledge;
use hexshore::{Action, Chance, Game, Seat};

use crate::common::given::{Given, given};
use crate::common::player::RandomPlayer;
use crate::common::{ANN, BEN, CAT, SCENARIOS};

fn level_table() -> Given {
    let position = given("base").players(3).settlements(ANN, "b2:S d2:S").settlements(BEN, "b4:S d4:S");
    position.settlements(CAT, "a3:S c3:S")
}

fn reviewed(game: &Game, seat: Seat) -> Vec<Decision> {
    decisions(game, SeatSet::only(seat), true, &mut |_| {}).unwrap()
}

fn mistakes(game: &Game, seat: Seat) -> Vec<Decision> {
    reviewed(game, seat).into_iter().filter(|each| each.verdict.played < each.verdict.otherwise).collect()
}

#[test]
fn to_keep_the_cards_of_a_city_is_a_mistake_and_to_build_it_is_none() {
    let position = level_table().hand(ANN, "4 grain, 6 ore");
    let mut idle = position.to_build(ANN);
    let [mistake] = &mistakes(&idle.play(ANN, "end-turn").game, ANN)[..] else { panic!("not one mistake") };
    assert_eq!((mistake.step, &mistake.actions[..]), (0, &[Action::EndTurn][..]));
    assert!(matches!(mistake.verdict.other.action, Action::BuildCity { .. }));

    // In either order.
    for moves in ["build-city b2:S; build-city d2:S; end-turn", "build-city d2:S; build-city b2:S; end-turn"]
    {
        assert_eq!(mistakes(&position.to_build(ANN).play(ANN, moves).game, ANN), []);
    }
}

#[test]
fn a_missed_win_is_a_mistake_and_a_slower_way_to_it_is_none() {
    let alone =
        level_table().holding(ANN, "chips", 7).roads(ANN, "b2/SE").hand(ANN, "2 grain, 3 ore, lumber, brick");
    // So far ahead, the win can wait a round.
    assert_eq!(mistakes(&alone.to_build(ANN).play(ANN, "end-turn").game, ANN), []);
    let position = alone.holding(BEN, "chips", 7).hand(BEN, "2 grain, 2 ore");
    let found = mistakes(&position.to_build(ANN).play(ANN, "end-turn").game, ANN);
    let wins: Vec<_> =
        found.iter().map(|each| (each.verdict.other.reason.code, each.verdict.otherwise)).collect();
    assert_eq!(wins, [(ReasonCode::Win, 1.0)]);
    let mut slower = position.to_build(ANN);
    assert_eq!(reviewed(&slower.play(ANN, "build-road b2/SW; build-city b2:S").game, ANN), []);
}

#[test]
fn a_bad_trade_is_held_against_the_side_that_lost_by_it() {
    let position = level_table().hand(ANN, "4 grain, 6 ore").hand(BEN, "wool");
    let mut made = position.to_build(ANN);
    made.play(ANN, "offer 4 grain, 6 ore for wool").play(BEN, "accept #1").play(ANN, "confirm #1 BEN");
    let mut taken = position.to_build(ANN);
    taken.play(BEN, "offer wool for 4 grain, 6 ore").play(ANN, "accept #1");
    for game in [&made.game, &taken.game] {
        let codes: Vec<_> = mistakes(game, ANN).iter().map(|each| each.verdict.other.reason.code).collect();
        assert_eq!((codes, reviewed(game, BEN)), (vec![ReasonCode::BadTrade], vec![]));
    }
}

#[test]
fn a_verdict_does_not_depend_on_what_came_after() {
    let verdict_before = |total| {
        let mut game = level_table().hand(ANN, "4 grain, 6 ore").to_build(ANN);
        game.play(ANN, "end-turn").roll(total);
        reviewed(&game.game, ANN)
    };
    assert_eq!(verdict_before(7), verdict_before(8));
    assert_eq!(verdict_before(7).len(), 1);
}

#[test]
fn bank_trades_are_judged_with_the_purchase_that_they_pay_for() {
    let position = level_table().hand(ANN, "2 grain, 3 ore, 4 lumber");
    let mut card = position.to_build(ANN);
    card.play(ANN, "trade-bank lumber wool; buy-card -> knight");
    let [mistake] = &mistakes(&card.game, ANN)[..] else { panic!("not one mistake") };
    assert!(matches!(mistake.actions[..], [Action::TradeBank { .. }, Action::BuyCard]));
    assert_eq!((mistake.step, mistake.until), (0, 2));

    // Half way, the cards look wasted. The order of the trades must make no difference.
    let position = level_table().hand(ANN, "grain, 2 ore, 4 lumber, 4 brick");
    let orders =
        ["trade-bank lumber ore; trade-bank brick grain", "trade-bank brick ore; trade-bank lumber grain"];
    let [first, second] = orders.map(|trades| {
        let found =
            mistakes(&position.to_build(ANN).play(ANN, trades).play(ANN, "build-city d2:S").game, ANN);
        assert!(found.iter().all(|mistake| mistake.actions.len() == 3), "{found:?}");
        found.into_iter().map(|mistake| mistake.verdict).collect::<Vec<_>>()
    });
    assert_eq!(first, second);
}

#[test]
fn who_follows_every_hint_makes_no_mistake() {
    let mut game = given("new-shores").players(2).try_create().unwrap();
    while game.state().turn.number < 8 {
        let seat = game.position().waiting_for()[0];
        let hint = Advice::new(game.view(Some(seat)).internal).unwrap().hint();
        game.apply(seat, hint.suggestion.action, &Chance::default()).unwrap();
    }
    let game = Game::load(&game.save()).unwrap();
    assert_eq!(decisions(&game, game.setup().all_seats(), false, &mut |_| {}).unwrap(), []);
}

#[test]
fn a_swing_is_put_down_to_the_gift_that_made_it() {
    let position = level_table().hand(ANN, "wool");
    let mut game = position.hand(CAT, "4 grain, 6 ore").holding(ANN, "chips", 3).to_build(CAT);
    game.play(CAT, "offer 4 grain, 6 ore for wool to ANN").play(ANN, "accept #1");
    let traded = game.game.step();
    game.play(CAT, "end-turn");
    let turns = chances_by_turn(&game.game).unwrap();
    let swing = turns[1].swing.as_ref().expect("a swing");
    let largest = swing.causes.iter().max_by(|a, b| a.gain.total_cmp(&b.gain)).unwrap();
    assert_eq!((swing.seat, largest.to), (ANN, traded));
    assert!(largest.gain > swing.shortfall);
}

#[test]
fn the_released_saves_have_chances_for_each_turn() {
    for scenario in SCENARIOS {
        let path = format!("{}/tests/saves/format-1/{scenario}.json", env!("CARGO_MANIFEST_DIR"));
        let game = Game::load(&std::fs::read_to_string(path).unwrap()).unwrap();
        let turns = chances_by_turn(&game).unwrap();
        assert!(turns.len() > 5 && turns.iter().zip(0..).all(|(each, turn)| each.turn == turn), "{scenario}");
        assert_eq!(turns.last().map(|turn| turn.step), Some(game.step()));
        for (before, after) in turns.iter().zip(&turns[1..]) {
            let Some(swing) = &after.swing else { continue };
            let parts = swing.shortfall + swing.causes.iter().map(|cause| cause.gain).sum::<f64>();
            let rise = after.chances[swing.seat.index()] - before.chances[swing.seat.index()];
            assert!((parts - rise).abs() < 1e-9, "{scenario}: {after:?}");
            assert!(swing.causes.iter().all(|cause| before.step <= cause.from && cause.to <= after.step));
        }
        assert!(turns.iter().all(|turn| (turn.chances.iter().sum::<f64>() - 1.0).abs() < 1e-9));
    }
}

/// People make moves that no bot would weigh.
#[test]
#[ignore = "judges about 200 moves"]
fn full_every_kind_of_move_can_be_judged_and_the_advice_is_legal() {
    let mut verdicts = 0;
    for (seed, scenario) in (0..).zip(SCENARIOS) {
        let game = given(scenario).players([4, 2, 6, 3, 5][seed as usize % 5]).try_create().unwrap();
        let (setup, mut state, mut chance) = (game.setup(), *game.state(), Generator::seeded(seed));
        let (mut player, mut judged) = (RandomPlayer::new(seed), HashSet::new());
        while state.outcome().is_none() {
            let position = Position::new(setup, &state);
            let (seat, action) = player.choose(position);
            if judged.insert((discriminant(&position.phase()), discriminant(&action)))
                && let Ok(advice) = Advice::new(Knowledge::new(setup.clone(), &state, Some(seat), vec![]))
                && let Some(verdict) = advice.blame(&[action])
            {
                assert_eq!(position.check(seat, verdict.other.action), Ok(()), "{scenario}: {verdict:?}");
                assert_ne!(verdict.other.action, action);
                assert!(
                    [verdict.played, verdict.otherwise].iter().all(|chance| (0.0..1.001).contains(chance))
                );
                verdicts += 1;
            }
            Play::new(setup, &mut state, &mut chance).perform(seat, action).unwrap();
        }
    }
    assert!(verdicts > 20, "only {verdicts} verdicts");
}
