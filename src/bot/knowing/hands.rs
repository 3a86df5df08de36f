//! What can be told of the hands at the table.

use crate::board::Hand;
use crate::game::{Position, Seat, State};

/// Whether the rival could hold the cards, by all that the seat has seen.
pub fn may_hold(position: Position, seat: Seat, rival: Seat, cards: Hand) -> bool {
    let unseen = |seat| position.player(seat).hand - position.player(seat).seen;
    let pool = position
        .setup
        .seats()
        .filter(|&other| other != seat)
        .fold(Hand::EMPTY, |all, other| all + unseen(other));
    let unknown = cards.saturating_sub(position.player(rival).seen);
    unknown.total() <= unseen(rival).total() && pool.covers(unknown)
}

/// A guessed hand may lack what its seat is to give. It then gives what it has.
pub fn exchange(state: &mut State, seat: Seat, with: Seat, give: Hand, get: Hand) {
    for (seat, give, get) in [(seat, give, get), (with, get, give)] {
        let player = state.player_mut(seat);
        player.hand = player.hand.saturating_sub(give) + get;
        player.seen = player.seen.saturating_sub(give) + get;
    }
}
