//! Taking steps back.

use hexshore::Game;

use crate::common::{ANN, BEN, SCENARIOS, given::given, player::RandomPlayer};
use crate::{all_that_shows, play_one, seeded_game};

#[test]
fn an_undone_step_leaves_no_trace_in_any_scenario() {
    for (seed, scenario) in (0..).zip(SCENARIOS) {
        let (mut game, mut player, mut undone) = (seeded_game(scenario, seed), RandomPlayer::new(3), 0);
        for _ in 0..250 {
            let before = game.clone();
            let Some((seat, _)) = play_one(&mut game, &mut player) else { break };
            let mut copy = game.clone();
            assert_eq!(copy.undo(seat), game.view(Some(seat)).can_undo);
            if copy.step() < game.step() {
                assert_eq!((copy.state(), copy.save()), (before.state(), before.save()));
                undone += 1;
            }
        }
        assert!(undone > 50, "{scenario}: only {undone} steps could be undone");
    }
}

#[test]
fn a_seat_takes_back_its_own_steps_until_another_acts() {
    let mut game = given("base").option("first", 0).new_game();
    let start = all_that_shows(&game);
    game.play(ANN, "build-settlement b2:N; build-road b2/NE");
    assert!(!game.undo(BEN));
    assert_eq!([(); 3].map(|()| game.undo(ANN)), [true, true, false]);
    assert_eq!(all_that_shows(&game), start);

    game.play(ANN, "build-settlement b2:N; build-road b2/NE").play(BEN, "build-settlement d2:S");
    assert!(!game.undo(ANN));
}

#[test]
fn undo_survives_a_save() {
    let mut game = given("base").settlements(ANN, "b2:N").rich(ANN).to_build(ANN);
    let start = all_that_shows(&game);
    let mut loaded = Game::load(&game.play(ANN, "build-road b2/NE; build-city b2:N").game.save()).unwrap();
    assert!(loaded.undo(ANN) && loaded.undo(ANN));
    assert_eq!(all_that_shows(&loaded), start);
}

#[test]
fn chance_monopoly_and_a_trade_between_players_are_barriers() {
    let position =
        || given("base").settlements(BEN, "b2:N").rich(ANN).hand(BEN, "ore").cards(ANN, "monopoly, knight");
    assert!(!position().to_roll(ANN).play(ANN, "roll -> 1 1").game.undo(ANN));
    for moves in ["buy-card", "play-monopoly wool", "play-knight; move-robber b2; steal BEN"] {
        assert!(!position().to_build(ANN).play(ANN, moves).game.undo(ANN), "{moves}");
    }
    let mut traded = position().to_build(ANN);
    traded.play(ANN, "offer wool for ore to BEN").play(BEN, "accept #1");
    assert!(!traded.game.undo(BEN) && !traded.game.undo(ANN));
}

#[test]
fn pitfall_uncovered_fog_cannot_be_undone() {
    let mut game = given("fog-islands").players(3).settlements(ANN, "d2:NE").rich(ANN).to_build(ANN);
    assert!(game.play(ANN, "build-ship d2/E").game.undo(ANN));
    assert!(!game.play(ANN, "build-ship d3/NW").game.undo(ANN));
    assert_eq!(game.events("revealed").len(), 1);
}

#[test]
fn pitfall_undoing_a_move_that_closed_a_line_reopens_it_and_returns_the_move() {
    let ships = given("new-shores").players(3).settlements(ANN, "c2:N c3:N").ships(ANN, "c2/NE c2/NW");
    let mut game = ships.to_build(ANN);
    let (open, start) = (game.movable_ships(), all_that_shows(&game));
    game.play(ANN, "move-ship c2/NW c3/NW");
    assert!(game.position().player(ANN).open_ships.is_empty());
    assert!(game.undo(ANN));
    assert_eq!((game.movable_ships(), all_that_shows(&game)), (open, start));
    game.allows(ANN, "move-ship c2/NW c3/NW");
}
