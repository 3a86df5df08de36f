//! Plays a game to its end at random, beneath the history that [`Game`] keeps.

use hexshore::internals::{
    game::{Draws, Event, Outcome, Play, Position, State},
    generator::Generator,
};
use hexshore::{Action, Game, Seat};

use super::{
    invariants::{Ledger, Referee, Twin},
    player::RandomPlayer,
};

/// Far past the longest game that the stalemate rule allows a random player.
const MOST_ACTIONS: usize = 1_000_000;

pub struct Playout {
    pub outcome: Outcome,
    pub actions: usize,
    pub turns: u32,
}

/// Plays on from `game`, checking every invariant after every action. `watch` is given each action's events.
pub fn play_checking_everything(game: &Game, seed: u64, mut watch: impl FnMut(&[Event])) -> (Playout, Twin) {
    let (mut referee, mut twin) = (Referee::new(game.position()), Twin::new(game.setup(), game.state()));
    let playout = play(game, seed, |state, generator, (seat, action)| {
        let (before, mut events) = (*state, vec![]);
        let mut play = Play::with(game.setup(), state, Draws::random(generator), Some(&mut events));
        play.perform(seat, action).expect("a legal action");
        referee.check(play.position(), action);
        twin.follow((seat, action), &before, state, &events);
        watch(&events);
    });
    (playout, twin)
}

/// Plays on from `game`, checking only that nothing is made or lost.
pub fn play_checking_conservation(game: &Game, seed: u64) -> Playout {
    let mut ledger = Ledger::new(game.position());
    play(game, seed, |state, generator, (seat, action)| {
        let mut play = Play::new(game.setup(), state, generator);
        play.perform(seat, action).expect("a legal action");
        ledger.check(play.position(), action);
    })
}

fn play(
    game: &Game,
    seed: u64,
    mut perform: impl FnMut(&mut State, &mut Generator, (Seat, Action)),
) -> Playout {
    let (mut state, mut chance, mut player) =
        (*game.state(), Generator::seeded(seed), RandomPlayer::new(!seed));
    for actions in 0..MOST_ACTIONS {
        if let Some(outcome) = state.outcome() {
            return Playout { outcome, actions, turns: state.turn.number };
        }
        let choice = player.choose(Position::new(game.setup(), &state));
        perform(&mut state, &mut chance, choice);
    }
    panic!("the game does not end");
}
