//! No bot misses a win that is there for the taking, as found by trying every legal move.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use hexshore::internals::board::{Hand, Resource};
use hexshore::internals::bot::{Bot, ReasonCode};
use hexshore::internals::game::{Card, Cards, Draws, Event, Phase, Play, Position, Setup, State};
use hexshore::internals::generator::Generator;
use hexshore::internals::seat::{Knowledge, Level};
use hexshore::internals::tally::Kind;
use hexshore::{Action, Seat};

use crate::common::given::given;
use crate::common::{EDITIONS, SCENARIOS, setting};
use crate::quick;

/// Where the brute force gives up.
const MOST_POSITIONS: usize = 600;

/// The position after a move, unless the move drew something.
fn after_sure_move(setup: &Setup, mut state: State, seat: Seat, action: Action) -> Option<State> {
    let (mut events, mut generator) = (vec![], Generator::seeded(0));
    Play::with(setup, &mut state, Draws::random(&mut generator), Some(&mut events))
        .perform(seat, action)
        .unwrap();
    let is_luck = |event: &Event| match event {
        Event::FortressAttacked { warships, .. } => *warships <= 6,
        Event::CardBought { .. } | Event::CardFound { .. } | Event::Stole { .. } | Event::Revealed { .. } => {
            true
        }
        _ => false,
    };
    (action != Action::Roll && !events.iter().any(is_luck)).then_some(state)
}

/// Breadth first over every legal action, with nothing of the bots' own.
fn can_win(setup: &Setup, start: State, seat: Seat) -> bool {
    let (mut queue, mut seen) = (VecDeque::from([start]), HashSet::new());
    while let Some(state) = queue.pop_front() {
        let mut actions = vec![];
        Position::new(setup, &state).actions(seat, &mut actions);
        for next in actions.into_iter().filter_map(|action| after_sure_move(setup, state, seat, action)) {
            let (position, own) = (Position::new(setup, &next), next.player(seat));
            if let Some(outcome) = next.outcome() {
                // An ending by score is sure only if no hidden point could overturn it.
                let most =
                    |rival| position.public_points(rival) + u16::from(next.player(rival).cards.total());
                let is_clear = outcome.ending != hexshore::internals::game::Ending::VillagesEmpty
                    || setup.seats().all(|rival| rival == seat || most(rival) < position.points(seat));
                if outcome.winners.contains(seat) && is_clear {
                    return true;
                }
            } else if position.active() == seat && seen.len() < MOST_POSITIONS {
                let sides: Vec<_> = own.roads.iter().chain(own.ships).map(|side| side.index()).collect();
                let corners: Vec<_> = own.buildings.iter().chain(own.cities).map(|at| at.index()).collect();
                let rest = format!("{:?}", (next.pending, next.special.claims[seat.index()], own.rates));
                let pirate = next.pirate.hex().map(|hex| hex.index());
                let robber =
                    next.robber.hex().filter(|_| position.phase() == Phase::Steal).map(|hex| hex.index());
                if seen.insert((
                    sides,
                    corners,
                    own.hand,
                    own.cards,
                    next.special.cloth.held[seat.index()],
                    next.turn.ship_moved,
                    pirate,
                    robber,
                    rest,
                )) {
                    queue.push_back(next);
                }
            }
        }
    }
    false
}

/// Lets the bot play out its turn. Says whether it won, and whether it ever said that it would.
fn play_turn(setup: &Arc<Setup>, mut state: State, bot: &Bot) -> (bool, bool) {
    let (seat, mut generator, mut promised) = (state.turn.active, Generator::seeded(7), false);
    while state.turn.active == seat && Position::new(setup, &state).next_to_act() == Some(seat) {
        let knowledge = Knowledge::new(setup.clone(), &state, Some(seat), vec![]);
        let choice = bot.suggest(&knowledge, 0, &|| false).unwrap();
        promised |= choice.reason.code == ReasonCode::Win;
        Position::new(setup, &state).check(seat, choice.action).unwrap();
        Play::new(setup, &mut state, &mut generator).perform(seat, choice.action).unwrap();
    }
    (state.outcome().is_some_and(|outcome| outcome.winners.contains(seat)), promised)
}

fn without_offers(level: Level) -> Bot {
    let mut bot = quick(level);
    bot.skill.offers = 0;
    bot
}

/// The positions of a game's last turns in which the active seat is to decide.
fn late_positions(setup: &Arc<Setup>, seed: u64) -> Vec<State> {
    let (mut generator, bot) = (Generator::seeded(seed), without_offers(Level::Normal));
    let (mut state, mut positions) = (setup.begin(&mut generator, None).unwrap(), vec![]);
    while let Some(seat) = Position::new(setup, &state).next_to_act() {
        let phase = Position::new(setup, &state).phase();
        positions.extend(matches!(phase, Phase::Roll | Phase::Main | Phase::MoveRobber).then_some(state));
        let knowledge = Knowledge::new(setup.clone(), &state, Some(seat), vec![]);
        let action = bot.suggest(&knowledge, seed, &|| false).unwrap().action;
        Play::new(setup, &mut state, &mut generator).perform(seat, action).unwrap();
    }
    positions.split_off(positions.len() - 24)
}

/// Gives the active seat a few more cards, and chips that leave it 1 to 3 points short.
fn nearer_to_winning(setup: &Setup, mut state: State, generator: &mut Generator) -> State {
    let seat = state.turn.active;
    for _ in 0..generator.below(5) {
        let card = Hand::one(Resource::ALL[generator.below(5)]);
        if state.bank.covers(card) {
            state.bank -= card;
            state.player_mut(seat).hand += card;
        }
    }
    let card = Card::ALL[generator.below(5)];
    if card != Card::VictoryPoint && state.deck.has(card) && state.deck_size() > 0 {
        state.deck -= Cards::one(card);
        state.player_mut(seat).cards += Cards::one(card);
    }
    // Only a full navy takes a fortress for certain, and few games see one.
    if state.special.fortress_chips[seat.index()] > 0 && state.player(seat).ships.len() >= 7 {
        state.special.fortress_chips[seat.index()] = 1;
        state.special.warships[seat.index()] = 6 + generator.below(2) as u8;
    }
    let wanted = setup.rules.target_of(seat) - 1 - generator.below(3) as u8;
    state.player_mut(seat).chips += wanted.saturating_sub(Position::new(setup, &state).points(seat) as u8);
    state
}

#[test]
fn no_sure_win_is_missed_and_none_is_promised_falsely() {
    for (index, scenario) in SCENARIOS.into_iter().enumerate() {
        let mut wins = 0;
        for seed in 0..setting("GAMES", 1) as usize {
            let given = given(scenario)
                .edition(EDITIONS[(index + seed) % 2])
                .players([4, 3, 4, 2, 5][(index + seed) % 5]);
            let setup = Arc::new(given.options().setup().unwrap());
            let mut generator = Generator::seeded(seed as u64);
            let late = late_positions(&setup, seed as u64);
            let nearer = late.iter().map(|&state| nearer_to_winning(&setup, state, &mut generator));
            for (step, state) in nearer.chain(late[20..].iter().copied()).enumerate() {
                let is_there = can_win(&setup, state, state.turn.active);
                wins += usize::from(is_there);
                let level = [Level::Normal, Level::Hard, Level::Expert][step % 3];
                let (won, promised) = play_turn(&setup, state, &without_offers(level));
                let place = format!("{scenario}, seed {seed}, position {step}");
                assert!(won || !is_there, "{place}: a win was missed");
                assert!(won || !promised, "{place}: a win was promised");
            }
        }
        assert!(wins > 0, "{scenario} had no win to miss");
    }
}
