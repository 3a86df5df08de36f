//! A bot's choice follows from what its seat may see, and from nothing else.

use hexshore::Chance;
use hexshore::game::{Play, Table};
use hexshore::generator::Generator;
use hexshore::seat::{Knowledge, Level};

use crate::common::given::given;
use crate::common::{ANN, BEN, CAT, SCENARIOS};
use crate::{LEVELS, ask, quick};

#[test]
fn the_choice_is_the_same_in_states_that_differ_only_in_secrets() {
    let mut compared = 0;
    for scenario in SCENARIOS {
        let game = given(scenario).try_create().unwrap();
        let (setup, mut state, mut generator) = (game.setup(), *game.state(), Generator::seeded(2));
        let mut driver = quick(Level::Normal);
        driver.skill.offers = 0;
        for step in 0.. {
            let Some(seat) = Table::new(setup, &state).next_to_act() else { break };
            let knowledge = Knowledge::new(setup.clone(), &state, Some(seat), vec![]);
            let twin = knowledge.sample(&mut generator);
            let differs =
                |other| state.player(other).hand != twin.player(other).hand || state.deck != twin.deck;
            if step % 7 == 0 && setup.seats().any(differs) {
                let other = Knowledge::new(setup.clone(), &twin, Some(seat), vec![]);
                for bot in LEVELS.map(quick) {
                    assert_eq!(bot.suggest(&knowledge, 5, &|| false), bot.suggest(&other, 5, &|| false));
                }
                compared += 1;
            }
            let action = driver.suggest(&knowledge, step, &|| false).unwrap().action;
            Play::new(setup, &mut state, &mut generator).perform(seat, action).unwrap();
        }
    }
    assert!(compared > 200, "only {compared} pairs of states differed");
}

#[test]
fn a_thief_cannot_tell_who_holds_the_card_that_it_needs() {
    let victim = |ben: &str, cat: &str, level| {
        let position =
            given("base").settlements(ANN, "a2:N").settlements(BEN, "c4:N").settlements(CAT, "c4:S");
        let mut game = position.hand(ANN, "2 grain, 2 ore").hand(BEN, ben).hand(CAT, cat).to_roll(ANN);
        game.roll(7).play(ANN, "move-robber c4");
        ask(&game, ANN, level)
    };
    for level in LEVELS {
        assert_eq!(victim("3 ore", "3 wool", level), victim("3 wool", "3 ore", level));
    }
}

#[test]
fn planning_leaves_the_game_untouched_and_is_reproducible() {
    let mut game = given("fog-islands").new_game();
    game.finish_set_up();
    game.game
        .apply(ANN, hexshore::Action::Roll, &Chance { dice: Some(vec![3, 3]), ..Chance::default() })
        .unwrap();
    let (saved, seat) = (game.save(), game.waiting_for()[0]);
    assert_eq!(ask(&game, seat, Level::Hard), ask(&game, seat, Level::Hard));
    assert_eq!(game.save(), saved);
}
