//! Saving and loading changes nothing, at any step.

use hexshore::{Chance, Game};

use crate::common::{ANN, BEN, SCENARIOS, given::given, player::RandomPlayer, test_game::TestGame};
use crate::{all_that_shows, play_one, played, seeded_game};

/// At each step that `is_checked`, a loaded copy shows the same and meets the same chance next.
fn keeps_in_step(scenario: &str, seed: u32, is_checked: impl Fn(u32) -> bool) {
    let (mut game, mut player) = (seeded_game(scenario, seed), RandomPlayer::new(seed.into()));
    loop {
        let is_over = game.state().outcome().is_some();
        let mut loaded = (is_over || is_checked(game.step())).then(|| Game::load(&game.save()).unwrap());
        if let Some(loaded) = &loaded {
            assert_eq!(loaded.state(), game.state(), "{scenario} at step {}", game.step());
            assert!(game.setup().seats().all(|seat| loaded.view(Some(seat)) == game.view(Some(seat))));
            assert!(game.setup().seats().all(|seat| loaded.actions(seat) == game.actions(seat)));
        }
        let Some((seat, action)) = play_one(&mut game, &mut player) else { break };
        if let Some(loaded) = &mut loaded {
            loaded.apply(seat, action, &Chance::default()).unwrap();
            assert_eq!(loaded.save(), game.save(), "{scenario} after step {}", game.step());
        }
    }
}

#[test]
fn a_loaded_game_has_the_same_views_actions_and_future() {
    for (seed, scenario) in (0..).zip(SCENARIOS) {
        keeps_in_step(scenario, seed, |step| step < 40 || (step < 600 && step % 37 == 0));
    }
}

#[test]
#[ignore = "loads the whole history at each step of ten whole games"]
fn full_a_loaded_game_is_the_same_at_every_step() {
    for (seed, scenario) in (10..).zip(SCENARIOS) {
        keeps_in_step(scenario, seed, |_| true);
    }
}

#[test]
fn the_view_of_a_past_step_is_the_view_that_was_had_then() {
    for (seed, scenario) in (0..).zip(SCENARIOS) {
        let (mut game, mut player) = (seeded_game(scenario, seed), RandomPlayer::new(7));
        let mut views = vec![];
        for _ in 0..200 {
            views.push(hexshore::View { can_undo: false, ..game.view(Some(BEN)) });
            play_one(&mut game, &mut player);
        }
        let loaded = Game::load(&game.save()).unwrap();
        for view in views.iter().filter(|view| view.step < game.step()) {
            assert_eq!(&loaded.view_at(Some(BEN), view.step).unwrap(), view);
        }
        assert_eq!(loaded.view_at(None, game.step() + 1).unwrap_err(), hexshore::Refusal::BadStep);
    }
}

#[test]
fn a_loaded_game_tells_each_seat_the_same_history() {
    let game = played(seeded_game("forgotten-tribe", 3), 400);
    let loaded = Game::load(&game.save()).unwrap();
    for seat in [Some(ANN), Some(BEN), None] {
        assert_eq!(loaded.history(seat, 0), game.history(seat, 0));
    }
}

fn reloaded(game: &TestGame) -> TestGame {
    let loaded = Game::load(&game.save()).unwrap();
    assert_eq!(all_that_shows(&loaded), all_that_shows(game));
    TestGame::new(loaded)
}

#[test]
fn pitfall_a_save_during_discards_or_a_robber_move_resumes_them() {
    let mut game = given("base").settlements(BEN, "b2:N").hand(BEN, "9 wool").to_roll(ANN);
    let mut game = reloaded(game.play(ANN, "roll -> 3 4").play(BEN, "discard wool"));
    assert_eq!((game.phase().as_str(), game.waiting_for()), ("discard", vec![BEN]));
    let mut game = reloaded(game.play(BEN, "discard wool; discard wool; discard wool"));
    assert_eq!(game.phase(), "move-robber");
    let mut game = reloaded(game.play(ANN, "move-robber b2"));
    assert_eq!(game.play(ANN, "steal BEN").hand(ANN), "wool");
}

#[test]
fn pitfall_a_save_during_gold_picks_resumes_them() {
    let mut game = given("new-shores").players(3).cities(BEN, "a3:N").to_roll(ANN);
    let mut game = reloaded(game.play(ANN, "roll -> 2 3").play(BEN, "pick ore"));
    assert_eq!(game.play(BEN, "pick wool").hand(BEN), "wool, ore");
    assert_eq!((game.phase().as_str(), game.waiting_for()), ("main", vec![ANN]));
}

#[test]
fn pitfall_a_save_during_road_building_before_the_roll_still_leads_to_the_roll() {
    let mut game = given("base").settlements(ANN, "b2:N").cards(ANN, "road-building").to_roll(ANN);
    let mut game = reloaded(game.play(ANN, "play-road-building; build-road b2/NE"));
    assert_eq!(game.phase(), "road-building");
    assert_eq!(game.play(ANN, "build-road b2/E").phase(), "roll");
}
