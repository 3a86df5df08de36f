//! Dealing the expansion's secrets again, for a seat's knowledge.

use crate::board::Hand;
use crate::game::{Pending, Position, Seat, SeatSet, State};
use crate::generator::Generator;
use crate::seat::secrets::Secrets;
use crate::special::knights::{COMMODITIES, CitiesAndKnights, ProgressCards, RESOURCES};
use crate::vocabulary::{KnightsPending, ProgressCard};

impl Secrets for CitiesAndKnights {
    /// By Master Merchant.
    fn hand_in_sight(&self, position: Position, viewer: Option<Seat>) -> Option<Seat> {
        match position.question().filter(|_| viewer == Some(position.active()))? {
            KnightsPending::Take { from, .. } => Some(from),
            _ => None,
        }
    }

    /// The two sides of a Commercial Harbor.
    fn known_holdings(&self, position: Position) -> Vec<(Seat, Hand)> {
        match position.question() {
            Some(KnightsPending::Exchange { seat, .. }) => {
                vec![(position.active(), RESOURCES), (seat, COMMODITIES)]
            }
            _ => vec![],
        }
    }

    fn deal(&self, state: &mut State, others: SeatSet, generator: &mut Generator) {
        hide_offered_resource(state, others);
        deal_progress(state, others, generator);
    }
}

/// Once the hands are a guess, so is the resource that lies face down (KH5).
fn hide_offered_resource(state: &mut State, others: SeatSet) {
    let (active, hand) = (state.turn.active, state.player(state.turn.active).hand);
    if let Some(Pending::Knights(KnightsPending::Exchange { resource, .. })) = state.pending.last_mut()
        && others.contains(active)
        && let Some(guess) = hand.kinds().find(|&kind| RESOURCES.has(kind))
    {
        *resource = guess;
    }
}

/// Pools the others' progress cards, the discarded ones and the shuffled ones, and deals them out by colour.
fn deal_progress(state: &mut State, others: SeatSet, generator: &mut Generator) {
    let others = match state.pending.last() {
        Some(&Pending::Knights(KnightsPending::Spy { from })) if !others.contains(state.turn.active) => {
            others.without(from)
        }
        _ => others,
    };
    let (realms, decks) = (&mut state.expansion.realms, &mut state.expansion.decks);
    let (mut pool, mut backs) = (decks.shuffled, vec![]);
    for seat in others.iter() {
        for card in realms[seat.index()].hand() {
            realms[seat.index()].progress.remove(card);
            pool.add(card);
            backs.push((seat, card.track()));
        }
    }
    let mut discarded: Vec<_> = decks.returned.iter_mut().flatten().filter(|under| !under.played).collect();
    discarded.iter().for_each(|under| pool.add(under.card));

    // A point would have been shown, so it is still among the shuffled cards.
    let mut draw = |pool: &mut ProgressCards, track| {
        let fits = |card: ProgressCard| card.track() == track && !card.is_point();
        pool.sample(fits, generator).inspect(|&card| pool.remove(card))
    };
    for (seat, track) in backs {
        draw(&mut pool, track).into_iter().for_each(|card| realms[seat.index()].progress.add(card));
    }
    for under in &mut discarded {
        under.card = draw(&mut pool, under.card.track()).unwrap_or(under.card);
    }
    decks.shuffled = pool;
}
