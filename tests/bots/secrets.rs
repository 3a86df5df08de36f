//! A bot's choice follows from what its seat may see, and from nothing else.

use hexshore::internals::bot::coaching::Advice;
use hexshore::internals::bot::win_chances;
use hexshore::internals::game::{Play, Position, State};
use hexshore::internals::generator::Generator;
use hexshore::internals::seat::{Knowledge, Level};
use hexshore::internals::tally::{Kind, Tally};
use hexshore::{Game, Seat};

use crate::common::given::given;
use crate::common::test_game::TestGame;
use crate::common::{ANN, BEN, CAT, SCENARIOS};
use crate::{LEVELS, ask, quick};

/// One card of each pile, of different kinds.
fn unlike_pair<K: Kind>(first: Tally<K>, second: Tally<K>) -> Option<(Tally<K>, Tally<K>)> {
    let mut pairs = first.kinds().flat_map(|one| second.kinds().map(move |other| (one, other)));
    pairs
        .find(|(one, other)| one.index() != other.index())
        .map(|(one, other)| (Tally::one(one), Tally::one(other)))
}

/// The state with two rivals' unseen resources swapped. It owes nothing to `Knowledge`, which is under test.
fn with_resources_swapped(mut state: State, rivals: &[Seat]) -> Option<State> {
    let unseen = |seat| state.player(seat).hand - state.player(seat).seen;
    let pairs = rivals.iter().flat_map(|&one| rivals.iter().map(move |&other| (one, other)));
    let (one, other, (given, got)) = (pairs.filter(|(one, other)| one < other))
        .find_map(|(one, other)| Some((one, other, unlike_pair(unseen(one), unseen(other))?)))?;
    state.player_mut(one).hand = state.player(one).hand - given + got;
    state.player_mut(other).hand = state.player(other).hand - got + given;
    Some(state)
}

/// The state with a rival's development card swapped for one in the deck.
fn with_card_swapped(mut state: State, rivals: &[Seat]) -> Option<State> {
    let old_cards = |seat| state.player(seat).cards - state.player(seat).new_cards;
    let (seat, (held, drawn)) =
        rivals.iter().find_map(|&seat| Some((seat, unlike_pair(old_cards(seat), state.deck)?)))?;
    state.player_mut(seat).cards = state.player(seat).cards - held + drawn;
    state.deck = state.deck - drawn + held;
    Some(state)
}

#[test]
fn the_choice_is_the_same_in_states_that_differ_only_in_secrets() {
    let (mut compared, mut verdicts) = ([0, 0], 0);
    for scenario in SCENARIOS {
        let game = given(scenario).try_create().unwrap();
        let (setup, mut state, mut generator) = (game.setup(), *game.state(), Generator::seeded(2));
        let mut driver = quick(Level::Normal);
        driver.skill.offers = 0;
        for step in 0.. {
            let Some(seat) = Position::new(setup, &state).next_to_act() else { break };
            let knowledge = Knowledge::new(setup.clone(), &state, Some(seat), vec![]);
            let rivals: Vec<_> = setup.seats().filter(|&other| other != seat).collect();
            let twins = [with_resources_swapped(state, &rivals), with_card_swapped(state, &rivals)];
            for (twin, count) in twins.iter().zip(&mut compared).filter(|_| step % 7 == 0) {
                let Some(twin) = twin else { continue };
                let other = Knowledge::new(setup.clone(), twin, Some(seat), vec![]);
                assert!(knowledge == other, "{scenario}, step {step}: {seat:?} knows a secret");
                assert_eq!(win_chances(&knowledge), win_chances(&other));
                for bot in LEVELS.map(quick) {
                    assert_eq!(bot.suggest(&knowledge, 5, &|| false), bot.suggest(&other, 5, &|| false));
                }
                // The last action listed is seldom the best.
                let mut listed = vec![];
                Position::new(setup, &state).actions(seat, &mut listed);
                if let Some(&played) = listed.last().filter(|_| *count % 12 == 0) {
                    let [own, twin] = [&knowledge, &other].map(|known| Advice::new(known.clone()).unwrap());
                    let verdict = own.blame(&[played]);
                    assert_eq!((own.hint(), &verdict), (twin.hint(), &twin.blame(&[played])));
                    verdicts += usize::from(verdict.is_some());
                }
                *count += 1;
            }
            let action = driver.suggest(&knowledge, step, &|| false).unwrap().action;
            Play::new(setup, &mut state, &mut generator).perform(seat, action).unwrap();
        }
    }
    assert!(compared.iter().all(|&count| count > 100), "only {compared:?} pairs of states differed");
    assert!(verdicts >= 3, "only {verdicts} verdicts were compared");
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

/// The game's own generator decides what the fog hides and how the dice fall.
#[test]
fn a_plan_is_the_same_whatever_chance_has_in_store() {
    let position = given("fog-islands").players(3).settlements(ANN, "d2:NE").rich(ANN);
    let mut first = position.to_build(ANN);
    let mut save: serde_json::Value = serde_json::from_str(&first.save()).unwrap();
    let plan = ask(&first, ANN, Level::Hard);
    let found = first.play(ANN, "build-ship d3/NW").events("revealed");

    let mut futures_differ = false;
    for seed in 1..=4 {
        save["generator"] = serde_json::json!(Generator::seeded(seed));
        let mut other = TestGame::new(Game::load(&save.to_string()).unwrap());
        assert_eq!(ask(&other, ANN, Level::Hard), plan);
        futures_differ |= other.play(ANN, "build-ship d3/NW").events("revealed") != found;
    }
    assert!(futures_differ);
}
