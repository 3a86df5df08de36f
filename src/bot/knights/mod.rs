//! Plain play for Cities & Knights: rules of thumb that keep a game going to its end.
//!
//! Every level and captain plays alike here. Nothing looks ahead, and no offer is made or accepted.

mod purchases;
mod thumb;

use crate::game::{Action, Phase, Position, Seat};
use purchases::next_purchase;
use thumb::liking;

pub(crate) fn choose(position: Position, seat: Seat) -> Option<Action> {
    let mut actions = vec![];
    position.actions(seat, &mut actions);
    actions.retain(|&action| action != Action::Redeal);
    let rated = actions.into_iter().map(|action| (liking(position, seat, action), action));
    let (liked, favourite) = rated.max_by_key(|&(liking, _)| liking)?;
    let is_free = liked <= 0 && position.is_turn(seat, Phase::Main);
    Some(is_free.then(|| next_purchase(position, seat)).flatten().unwrap_or(favourite))
}
