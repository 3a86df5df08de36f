//! Plays a game to its end at random, beneath the history that [`Game`] keeps.

use hexshore::internals::{
    game::{Draws, Event, Outcome, Pending, PickReason, Play, Position, State},
    generator::Generator,
    record::read,
    saved_and_loaded,
};
use hexshore::{Action, Game, Phase, Seat};
use serde_json::json;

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

/// How often the checks that do not follow every action were made.
#[derive(Debug, Default)]
pub struct Checks {
    /// Positions in which every action was tried.
    pub thorough: usize,
    /// Positions that were compared with a twin.
    pub comparisons: usize,
    /// An expansion's decisions, each of which was saved and loaded.
    pub round_trips: usize,
}

/// Plays on from `game`, checking every invariant after every action. `watch` is given each action's events.
pub fn play_checking_everything(
    game: &Game,
    seed: u64,
    checks: &mut Checks,
    watch: impl FnMut(&[Event]),
) -> Playout {
    play_checking_a_share(game, seed, 1, checks, watch)
}

/// The same, but every action is tried, and the twins' views are compared, only where an expansion has acted or is
/// asking, and after `one_in` so many of the other actions. Unless that is 1, untimely actions are sampled.
pub fn play_checking_a_share(
    game: &Game,
    seed: u64,
    one_in: usize,
    checks: &mut Checks,
    mut watch: impl FnMut(&[Event]),
) -> Playout {
    let (mut referee, mut twin) = (Referee::new(game.position()), Twin::new(game.setup(), game.state()));
    (referee.catalogue.skims, twin.catalogue.skims) = (one_in > 1, one_in > 1);
    let mut lots = Generator::seeded(seed.rotate_left(32));
    let playout = play(game, seed, |state, generator, (seat, action)| {
        let (before, mut events) = (*state, vec![]);
        let mut play = Play::with(game.setup(), state, Draws::random(generator), Some(&mut events));
        play.perform(seat, action).expect("a legal action");
        let position = Position::new(game.setup(), state);
        let is_asking = is_expansion_asking(position);
        let is_thorough = is_asking || matches!(action, Action::Knights(_)) || lots.below(one_in) == 0;
        if is_thorough {
            referee.check(position, action);
            checks.thorough += 1;
        } else {
            referee.check_pieces(position, action);
        }
        if is_asking {
            check_round_trip(position, action, &events);
            checks.round_trips += 1;
        }
        twin.follow((seat, action), &before, state, &events, is_thorough);
        watch(&events);
    });
    checks.comparisons += twin.comparisons;
    playout
}

fn is_expansion_asking(position: Position) -> bool {
    matches!(position.phase(), Phase::Knights(_))
        || matches!(position.next_decision(), Some(Pending::Pick { reason: PickReason::Aqueduct, .. }))
}

/// Of all that a step adds to a save.
fn check_round_trip(position: Position, action: Action, events: &[Event]) {
    assert!(saved_and_loaded(position).as_ref() == Ok(position.state), "{:?} loads amiss", position.phase());
    assert_eq!(read(&json!(action)), Ok(action));
    assert_eq!(read(&json!(events)), Ok(events.to_vec()));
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
