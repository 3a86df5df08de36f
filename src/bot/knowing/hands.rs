//! What can be told of the hands at the table.

use crate::board::Hand;
use crate::game::{Piece, Position, Seat, State};
use crate::seat::Knowledge;

/// Whether the rival could hold the cards, by all that the seat has seen.
pub(crate) fn may_hold(position: Position, seat: Seat, rival: Seat, cards: Hand) -> bool {
    let unseen = |seat| position.player(seat).hand - position.player(seat).seen;
    let known = |other| if other == seat { position.player(seat).hand } else { position.player(other).seen };
    let held = position.setup.bank.saturating_sub(position.state.bank);
    let pool = position.setup.seats().map(known).fold(held, Hand::saturating_sub);
    let unknown = cards.saturating_sub(position.player(rival).seen);
    unknown.total() <= unseen(rival).total() && pool.covers(unknown)
}

/// A guessed hand may lack what its seat is to give. It then gives what it has.
pub(crate) fn exchange(state: &mut State, seat: Seat, with: Seat, give: Hand, get: Hand) {
    for (seat, give, get) in [(seat, give, get), (with, get, give)] {
        let player = state.player_mut(seat);
        player.hand = player.hand.saturating_sub(give) + get;
        player.seen = player.seen.saturating_sub(give) + get;
    }
}

/// What the seat goes by when it answers a person: an onlooker's knowledge, and the few cards that it shows.
///
/// Its hand here is those cards alone. So its prices, its refusals and its silences tell of no others, however
/// often it is asked.
pub(crate) fn guarded(knowledge: &Knowledge, seat: Seat) -> Knowledge {
    let (mut state, offers) = (knowledge.state, knowledge.offers_this_turn.clone());
    let player = state.player_mut(seat);
    for offer in offers.iter().filter(|offer| offer.from == seat && player.hand.covers(offer.give)) {
        player.seen += offer.give.saturating_sub(player.seen);
    }
    // It shows what the table has counted. If that is under half its hand, it adds spare cards of which it has most.
    let hand = player.hand;
    let spare = [Piece::City, Piece::Settlement].iter().find_map(|piece| hand.checked_sub(piece.cost()));
    while player.seen.total() < (hand.total() / 2).max(1) {
        let secret = spare.unwrap_or(hand).saturating_sub(player.seen);
        let Some(kind) = secret.kinds().max_by_key(|&kind| hand.get(kind)) else { break };
        player.seen += Hand::one(kind);
    }
    let onlooker = Knowledge::new(knowledge.setup.clone(), &state, None, offers);
    let mut guarded = Knowledge { seat: Some(seat), reputations: knowledge.reputations, ..onlooker };
    guarded.state.player_mut(seat).hand = state.player(seat).seen;
    guarded
}
