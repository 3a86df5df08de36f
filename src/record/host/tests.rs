use serde_json::{Value, json};

use super::{MAX_RECORD_BYTES, record_in};
use crate::board::{Hand, Resource};
use crate::game::{Action, Chance, Phase, Piece, Refusal, Seat};
use crate::record::{Game, MAX_SAVE_BYTES, read};

const ANN: Seat = Seat(0);
const BEN: Seat = Seat(1);
const WOOL_FOR_ORE: Action = Action::TradeBank { give: Resource::Wool, get: Resource::Ore };

/// The base game in Ann's turn, where she has `ann` and Ben has a settlement.
fn game(phase: &str, ann: Value) -> Game {
    let options = json!({ "scenario": "base", "players": 3, "seed": 1 });
    let position = json!({ "phase": phase, "players": [ann, { "settlements": ["d2:S"] }] });
    Game::arrange(&read(&options).unwrap(), &read(&position).unwrap()).unwrap()
}

fn with_hand(hand: Value) -> Game {
    game("main", json!({ "settlements": ["b2:N"], "hand": hand }))
}

fn batch(game: &mut Game, actions: &[Action]) -> Result<(), Refusal> {
    game.apply_batch(ANN, actions, &Chance::default())
}

#[test]
fn a_table_view_is_the_view_without_internal() {
    let mut game = with_hand(json!({ "wool": 8 }));
    batch(&mut game, &[WOOL_FOR_ORE; 2]).unwrap();
    for (seat, step) in [(None, 2), (Some(ANN), 2), (Some(BEN), 2), (Some(ANN), 1)] {
        let mut view = json!(game.view_at(seat, step).unwrap());
        view.as_object_mut().unwrap().remove("internal").unwrap();
        assert_eq!(json!(game.table_view(seat, step).unwrap()), view);
    }
    assert_eq!(game.table_view(None, 3).err(), Some(Refusal::BadStep));
    assert_eq!(game.profiles().len(), 3);
}

#[test]
fn a_refused_batch_changes_nothing_even_after_a_draw() {
    let mut game = with_hand(json!({ "wool": 5, "grain": 1, "ore": 1 }));
    let before = game.save();
    let refusal = batch(&mut game, &[Action::BuyCard, WOOL_FOR_ORE, WOOL_FOR_ORE]);
    assert_eq!(refusal, Err(Refusal::CannotAfford { missing: Hand::of(Resource::Wool, 4) }));
    assert_eq!(game.save(), before);
}

#[test]
fn a_batch_plays_as_its_actions_would_one_by_one() {
    let mut batched = with_hand(json!({ "wool": 6, "grain": 2, "ore": 1 }));
    let (mut single, actions) = (batched.clone(), [Action::BuyCard, WOOL_FOR_ORE, Action::BuyCard]);
    batch(&mut batched, &actions).unwrap();
    for action in actions {
        single.apply(ANN, action, &Chance::default()).unwrap();
    }
    assert_eq!(batched.save().replace("\"batched\":true,", ""), single.save());
}

#[test]
fn supplied_outcomes_are_used_up_across_a_batch() {
    let mut game = with_hand(json!({ "wool": 2, "grain": 2, "ore": 2 }));
    let chance: Chance = read(&json!({ "cards": ["monopoly", "road-building"] })).unwrap();
    game.apply_batch(ANN, &[Action::BuyCard; 2], &chance).unwrap();
    assert_eq!(game.state().player(ANN).cards, chance.cards.into_iter().flatten().collect());
}

#[test]
fn one_undo_takes_back_one_whole_batch_even_after_a_save() {
    let mut game = with_hand(json!({ "wool": 16 }));
    let start = game.save();
    batch(&mut game, &[WOOL_FOR_ORE; 2]).unwrap();
    let halfway = game.save();
    batch(&mut game, &[WOOL_FOR_ORE; 2]).unwrap();
    assert_eq!((game.step(), game.undo_seat()), (4, Some(ANN)));

    let mut game = Game::load(&game.save()).unwrap();
    assert!(!game.undo(BEN) && game.undo(ANN));
    assert_eq!(game.save(), halfway);
    assert!(game.undo(ANN));
    assert_eq!((game.save(), game.undo_seat()), (start, None));
}

#[test]
fn a_barrier_anywhere_in_a_batch_keeps_all_of_it() {
    for actions in [[Action::BuyCard, WOOL_FOR_ORE], [WOOL_FOR_ORE, Action::BuyCard]] {
        let mut game = with_hand(json!({ "wool": 5, "grain": 1, "ore": 1 }));
        batch(&mut game, &actions).unwrap();
        assert_eq!(game.undo_seat(), None);
        assert!(!game.view(Some(ANN)).can_undo && !game.undo(ANN));
    }
}

#[test]
fn a_piece_is_refused_for_the_turn_the_phase_the_supply_and_then_the_place() {
    let refusal = |game: &Game, seat, piece| game.check_piece(seat, piece, true).unwrap_err();
    let cities = json!({ "cities": ["a2:N", "b2:S", "c4:N", "c4:S"] });
    let (rolling, building) = (game("roll", cities.clone()), game("main", cities));
    assert_eq!(refusal(&rolling, BEN, Piece::City), Refusal::NotYourTurn);
    assert_eq!(refusal(&rolling, ANN, Piece::City), Refusal::WrongPhase { phase: Phase::Roll });
    assert_eq!(refusal(&building, ANN, Piece::City), Refusal::NoPiecesLeft { piece: Piece::City });
    assert_eq!(refusal(&building, ANN, Piece::Settlement), Refusal::NowhereToBuild);
    assert_eq!(refusal(&building, ANN, Piece::Ship), Refusal::NotInScenario);
}

#[test]
fn a_piece_is_refused_for_its_price_only_with_the_hand() {
    let (poor, rich) = (with_hand(json!({ "lumber": 2 })), with_hand(json!({ "lumber": 1, "brick": 1 })));
    let missing = Hand::one(Resource::Brick);
    assert_eq!(poor.check_piece(ANN, Piece::Road, true), Err(Refusal::CannotAfford { missing }));
    assert_eq!(poor.check_piece(ANN, Piece::Road, false), Ok(()));
    assert_eq!(rich.check_piece(ANN, Piece::Road, true), Ok(()));
}

#[test]
fn any_seat_may_begin_a_trade_but_only_in_the_main_phase() {
    for seat in [ANN, BEN] {
        assert_eq!(game("main", json!({})).check_trading(seat), Ok(()));
        assert_eq!(
            game("roll", json!({})).check_trading(seat),
            Err(Refusal::WrongPhase { phase: Phase::Roll })
        );
    }
    assert_eq!(game("main", json!({})).check_trading(Seat(3)), Err(Refusal::BadSeat));
}

#[test]
fn a_branch_has_the_past_up_to_its_step_and_chance_of_its_own() {
    let mut game = with_hand(json!({ "wool": 8 }));
    batch(&mut game, &[WOOL_FOR_ORE; 2]).unwrap();
    let [branch, other] = [(); 2].map(|()| Game::load(&game.branch(1).unwrap().save()).unwrap());
    assert_eq!((branch.step(), *branch.state()), (1, game.state_at(1).unwrap()));
    assert_eq!(branch.history(None, 0), game.history(None, 0)[..branch.history(None, 0).len()]);
    assert!(branch.generator != game.generator && branch.generator != other.generator);
    assert_eq!(game.branch(3).err(), Some(Refusal::BadStep));
}

#[test]
fn a_branch_at_the_present_step_differs_only_in_its_chance() {
    let mut game = with_hand(json!({ "wool": 8 }));
    batch(&mut game, &[WOOL_FOR_ORE]).unwrap();
    let branch = game.branch(game.step()).unwrap();
    assert_ne!(branch.generator, game.generator);
    assert_eq!(Game { generator: game.generator.clone(), ..branch }.save(), game.save());
}

#[test]
fn a_game_continues_its_own_past_and_no_other() {
    let start = with_hand(json!({ "wool": 8 }));
    let (mut later, mut other_way) = (start.branch(0).unwrap(), start.clone());
    batch(&mut later, &[WOOL_FOR_ORE]).unwrap();
    batch(&mut other_way, &[Action::EndTurn]).unwrap();
    later.set_player(BEN, read(&json!({ "name": "Benjamin", "bot": "hard" })).unwrap()).unwrap();
    let reloaded = Game::load(&later.save()).unwrap();
    assert!(reloaded.continues(&start) && reloaded.continues(&later) && later.continues(&reloaded));
    assert!(!start.continues(&later) && !later.continues(&other_way));
    assert!(!later.continues(&with_hand(json!({ "wool": 9 }))));
    let other_goal = Game::load(&start.save().replacen("\"target\":10", "\"target\":9", 1)).unwrap();
    assert!(!later.continues(&other_goal));
}

#[test]
fn a_record_travels_in_a_save_and_changes_nothing_of_the_game() {
    let (game, record) = (with_hand(json!({ "wool": 8 })), "{\"id\":\"게임 \\\"1\\\"\",\n\"marks\":[]}");
    let save = game.save_with_record(record).unwrap();
    assert_eq!(record_in(&save).as_deref(), Some(record));
    assert_eq!(Game::load(&save).unwrap().save(), game.save());

    let with = |value| game.save().replacen('{', &format!("{{\"record\":{value},"), 1);
    for junk in [&game.save(), "", "[]", "{\"record\":\"{}\"}", &save[..99], &with("7"), &with("\"{\"")] {
        assert_eq!(record_in(junk), None, "{junk:.40}");
    }
    assert!(Game::load(&with("7")).is_ok());
    assert!(matches!(game.save_with_record("{"), Err(Refusal::BadInput { .. })));
}

#[test]
fn the_largest_record_leaves_room_for_the_game() {
    let (game, record) = (with_hand(json!({})), format!("\"{}\"", "\\".repeat(MAX_RECORD_BYTES - 2)));
    let save = game.save_with_record(&record).unwrap();
    assert!(save.len() < MAX_SAVE_BYTES * 3 / 4 && record_in(&save).as_ref() == Some(&record));
    assert_eq!(
        game.save_with_record(&(record + " ")),
        Err(Refusal::SaveTooLarge { limit: MAX_RECORD_BYTES })
    );
}
