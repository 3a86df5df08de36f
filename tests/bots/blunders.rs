//! Kinds of mistake that a person would laugh at.

use hexshore::internals::bot::ReasonCode;
use hexshore::internals::game::SeatSet;
use hexshore::internals::seat::Level;
use hexshore::{Action, Chance};

use crate::common::given::{Given, given};
use crate::common::test_game::TestGame;
use crate::common::{ANN, BEN, CAT, SCENARIOS, setting};
use crate::{LEVELS, ask, quick};

fn play_on(game: &mut TestGame, level: Level) {
    while game.waiting_for() == [ANN] {
        let action = ask(game, ANN, level).action;
        game.apply(ANN, action, &Chance::default()).unwrap();
    }
}

#[test]
fn road_building_that_wins_goes_before_a_knight_that_frees_a_hex() {
    let position = given("base").cities(ANN, "b2:S c4:N d2:S").settlements(ANN, "c1:SE d3:SE");
    let position = position.roads(ANN, "b2/SE b3/SW b3/SE").cards(ANN, "knight, road-building");
    for level in LEVELS {
        let mut game = position.clone().robber("e3").to_roll(ANN);
        let choice = ask(&game, ANN, level);
        assert_eq!((choice.action, choice.reason.code), (Action::PlayRoadBuilding, ReasonCode::Win));
        play_on(&mut game, level);
        game.assert_ended("target", &[ANN]);
    }
}

#[test]
fn the_turns_card_is_kept_for_a_win_after_the_roll() {
    let position = given("base").settlements(ANN, "b2:N").robber("b2").holding(ANN, "chips", 8);
    let game = position.cards(ANN, "knight, year-of-plenty").hand(ANN, "3 ore").to_roll(ANN);
    for level in LEVELS {
        assert_eq!(ask(&game, ANN, level).action, Action::Roll);
    }
}

#[test]
fn a_discard_spares_the_cards_that_win() {
    let position = given("base").settlements(ANN, "b3:S").holding(ANN, "chips", 8);
    for level in LEVELS {
        let mut game = position.clone().hand(ANN, "2 grain, 3 ore, 2 lumber, 2 brick, wool").to_roll(ANN);
        game.roll(7);
        play_on(&mut game, level);
        game.assert_ended("target", &[ANN]);
    }
}

/// Ann has 7 points, and two brick would bring her a settlement and the longest route.
fn two_brick_from_winning() -> Given {
    let position = given("base").cities(ANN, "b2:S c4:N").settlements(ANN, "d2:S d3:SE c1:SE");
    let position = position.roads(ANN, "b2/SE b3/SW b3/SE c4/NE").settlements(BEN, "a2:N");
    position.hand(ANN, "2 lumber, wool, 3 grain, 3 ore").hand(BEN, "3 brick")
}

#[test]
fn a_bot_refuses_the_cards_that_win_the_turn_however_well_paid() {
    let mut game = two_brick_from_winning().to_build(ANN);
    game.play(ANN, "offer 2 grain, 3 ore for 2 brick to BEN");
    for level in LEVELS {
        let answer = ask(&game, BEN, level);
        assert!(matches!(answer.action, Action::Decline { .. }), "{level:?}: {answer:?}");
        assert_eq!(answer.reason.code, ReasonCode::FeedsLeader);
    }
    game.play(BEN, "accept #1");
    play_on(&mut game, Level::Normal);
    game.assert_ended("target", &[ANN]);
}

#[test]
fn a_bot_takes_a_harmless_trade_but_not_the_second_half_of_a_winning_one() {
    let mut game = two_brick_from_winning().to_build(ANN);
    game.play(ANN, "offer 2 grain for brick to BEN CAT");
    assert!(matches!(ask(&game, BEN, Level::Normal).action, Action::Accept { .. }));
    game.play(BEN, "accept #1").play(ANN, "offer 3 ore for brick to BEN CAT");
    assert_eq!(ask(&game, BEN, Level::Normal).reason.code, ReasonCode::FeedsLeader);
}

#[test]
fn an_offer_goes_only_to_those_who_may_hold_the_card() {
    let game = crate::full_table().hand(ANN, "4 ore").hand(BEN, "2 grain, 2 ore, 3 wool").to_build(BEN);
    let offer = ask(&game, BEN, Level::Hard).action;
    let Action::Offer { to, .. } = offer else { panic!("{offer:?}") };
    assert_eq!(to, Some(SeatSet::only(ANN)));
    assert_eq!(game.count(CAT, "handSize"), 0);
}

#[test]
fn in_whole_games_a_trade_leads_to_a_purchase_and_no_offer_goes_to_an_empty_hand() {
    let (mut trading_turns, mut wasted) = (0, vec![]);
    for (seed, scenario) in (0..10 * setting("GAMES", 1)).zip(SCENARIOS.into_iter().cycle()) {
        let mut game = given(scenario).seed(seed).new_game();
        let bots = [Level::Normal, Level::Hard, Level::Expert, Level::Normal].map(quick);
        // Whether the active seat has traded in this turn, and bought anything since it first did.
        let (mut traded, mut bought) = (false, false);
        for step in 0.. {
            let position = game.position();
            let (Some(&seat), active) = (position.waiting_for().first(), position.active()) else { break };
            let knowledge = game.game.view(Some(seat)).internal;
            let action = bots[seat.index()].suggest(&knowledge, step, &|| false).unwrap().action;
            let (hand, offers) = (position.player(active).hand, position.state.offers.len());
            if let Action::Offer { to: Some(to), .. } = action {
                assert!(to.iter().all(|other| !position.player(other).hand.is_empty()));
            }
            game.apply(seat, action, &Chance::default()).unwrap();
            let after = game.state().player(active).hand;
            match action {
                // To shrink a hand that a 7 would halve is reason enough.
                Action::TradeBank { .. } => traded |= hand.total() <= 7,
                Action::Accept { .. } | Action::Confirm { .. } => traded |= offers > 0 && after != hand,
                Action::EndTurn | Action::AttackFortress => {
                    trading_turns += usize::from(traded);
                    wasted.extend((traded && !bought).then_some((scenario, seed, step, active)));
                    (traded, bought) = (false, false);
                }
                _ => bought |= traded && after.total() < hand.total(),
            }
        }
    }
    assert!(trading_turns > 100 && wasted.is_empty(), "of {trading_turns} turns with trades: {wasted:?}");
}
