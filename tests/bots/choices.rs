//! Single choices that a person would call plainly right or wrong.

use hexshore::internals::board::{Resource, Spot};
use hexshore::internals::bot::{Bot, ReasonCode, SuggestOptions, suggest};
use hexshore::internals::seat::Level;
use hexshore::{Action, Chance, Refusal, Seat};

use crate::common::given::given;
use crate::common::test_game::TestGame;
use crate::common::{ANN, BEN, CAT};
use crate::{LEVELS, ask};

/// Plays the active seat's turn, or as much of it as needs nobody else.
fn play_turn(game: &mut TestGame, seat: Seat, level: Level) {
    while game.waiting_for() == [seat] {
        let action = ask(game, seat, level).action;
        game.apply(seat, action, &Chance::default()).unwrap();
    }
}

#[test]
fn every_level_trades_with_the_bank_for_the_winning_city() {
    for level in LEVELS {
        let position = given("base").settlements(ANN, "b3:S").holding(ANN, "chips", 8);
        let mut game = position.hand(ANN, "2 grain, 2 ore, 4 wool").to_build(ANN);
        play_turn(&mut game, ANN, level);
        game.assert_ended("target", &[ANN]);
    }
}

#[test]
fn hard_sees_a_win_three_pieces_away() {
    let position = given("base").settlements(ANN, "b3:S").holding(ANN, "chips", 8);
    let mut game = position.hand(ANN, "3 lumber, 3 brick, wool, grain").to_build(ANN);
    assert_eq!(ask(&game, ANN, Level::Hard).reason.code, ReasonCode::Win);
    play_turn(&mut game, ANN, Level::Hard);
    game.assert_ended("target", &[ANN]);
}

#[test]
fn the_robber_goes_to_a_rival_and_a_theft_is_never_declined() {
    for level in LEVELS {
        let position = given("base").settlements(ANN, "b2:N").cities(BEN, "d4:S").hand(BEN, "ore");
        let mut game = position.to_roll(ANN);
        game.roll(7);
        let action = ask(&game, ANN, level).action;
        let Action::MoveRobber { to: Spot::Hex(hex) } = action else { panic!("{action:?}") };
        assert!(["d4", "e4"].contains(&&*hex.to_string()), "{level:?}: {hex}");
        game.apply(ANN, action, &Chance::default()).unwrap();
        assert_eq!(ask(&game, ANN, level).action, Action::Steal { from: Some(BEN), loot: false });
    }
}

#[test]
fn year_of_plenty_waits_until_it_buys_something() {
    let position = given("base").settlements(ANN, "b3:S").cards(ANN, "year-of-plenty");
    assert_eq!(ask(&position.to_build(ANN), ANN, Level::Hard).action, Action::EndTurn);
    let mut game = position.hand(ANN, "grain, 2 ore").to_build(ANN);
    play_turn(&mut game, ANN, Level::Hard);
    assert_eq!(game.pieces(ANN, "city").len(), 1);
}

#[test]
fn a_knight_frees_a_hex_before_the_roll() {
    let game = given("base").settlements(ANN, "b2:N").robber("b2").cards(ANN, "knight").to_roll(ANN);
    let choice = ask(&game, ANN, Level::Normal);
    assert_eq!((choice.action, choice.reason.code), (Action::PlayKnight, ReasonCode::FreeOwnHex));
}

#[test]
fn any_seat_that_owes_cards_discards_what_its_plan_can_spare() {
    let position = given("base").settlements(CAT, "b3:S").hand(BEN, "8 brick");
    let mut game = position.hand(CAT, "2 grain, 3 ore, 5 wool").to_roll(ANN);
    game.roll(7);
    assert_eq!(ask(&game, CAT, Level::Normal).action, Action::Discard { resource: Resource::Wool });
    assert_eq!(ask(&game, BEN, Level::Hard).action, Action::Discard { resource: Resource::Brick });
}

#[test]
fn a_bot_joins_a_vote_to_redeal_but_never_opens_one() {
    let mut game = given("new-world").new_game();
    assert!(matches!(ask(&game, ANN, Level::Hard).action, Action::PlaceHarbor { .. }));
    let idle = suggest(&game.game.view(Some(CAT)).internal, SuggestOptions::default());
    assert_eq!(idle, Err(Refusal::NothingToDo));
    game.play(BEN, "redeal");
    for seat in [ANN, CAT] {
        assert_eq!(ask(&game, seat, Level::Easy).action, Action::Redeal);
    }
}

#[test]
fn with_manual_dice_a_bot_still_plans_and_asks_to_roll() {
    let position = given("base").option("dice", "manual").settlements(ANN, "b3:S").rich(ANN);
    assert_eq!(ask(&position.to_roll(ANN), ANN, Level::Hard).action, Action::Roll);
    let game = position.to_build(ANN);
    assert_eq!(game.refusal(ANN, ask(&game, ANN, Level::Hard).action), None);
}

#[test]
fn a_bot_out_of_time_still_has_a_legal_choice() {
    let game = given("new-shores").new_game();
    let knowledge = game.game.view(Some(ANN)).internal;
    let action = Bot::new(Level::Hard).suggest(&knowledge, 0, &|| true).unwrap().action;
    assert_eq!(game.refusal(ANN, action), None);
    let capped = |max_ms| suggest(&knowledge, SuggestOptions { max_ms: Some(max_ms), ..Default::default() });
    assert_eq!(capped(0.0).unwrap().action, action);
    assert!(matches!(capped(-1.0), Err(Refusal::BadInput { .. })));
}

#[test]
fn an_onlooker_gets_no_suggestion() {
    let view = given("base").new_game().game.view(None);
    assert_eq!(suggest(&view.internal, SuggestOptions::default()), Err(Refusal::BadSeat));
}
