//! Explaining Cities & Knights. Every claim rests on public facts and the seat's own cards.

mod gains;
mod outlook;
mod reasons;

pub(super) use gains::gains;

use crate::board::Hand;
use crate::bot::reason::PurchaseKind;
use crate::game::{Action, Position, Seat};
use crate::special::knights::{ACTIVATION_COST, COMMODITIES, KNIGHT_COST, MEDICINE_COST, WALL_COST};
use crate::vocabulary::KnightsAction::*;
use crate::vocabulary::KnightsPending;

/// The move of the base game that an action comes to, and is explained as.
pub(crate) fn plain_move(action: Action) -> Action {
    match action {
        Action::Knights(ChaseRobber { to, .. } | PlayBishop { to }) => Action::MoveRobber { to },
        Action::Knights(ChasePirate { to, .. }) => Action::MovePirate { to },
        Action::Knights(PlayMedicine { at }) => Action::BuildCity { at },
        Action::Knights(Give { resource }) => Action::Discard { resource },
        Action::Knights(Take { resource }) => Action::Pick { resource },
        _ => action,
    }
}

/// Whether the answer brings a card that the seat cannot see, so that a preview would show a guess.
pub(super) fn is_blind(position: Position) -> bool {
    matches!(position.question(), Some(KnightsPending::DrawProgress { .. } | KnightsPending::Exchange { .. }))
}

/// Whether a preview shows the hands as the action will leave them.
pub(super) fn shows_hand(action: Action) -> bool {
    !matches!(
        action,
        Action::Knights(
            ChaseRobber { .. }
                | ChasePirate { .. }
                | OfferResource { .. }
                | PlayAlchemist { .. }
                | PlayBishop { .. }
                | PlayCommercialHarbor
                | PlayMasterMerchant { .. }
                | PlayResourceMonopoly { .. }
                | PlaySaboteur
                | PlaySpy { .. }
                | PlayTradeMonopoly { .. }
                | PlayWedding
        )
    )
}

/// Whether it shows the numbers and the knights so.
pub(super) fn shows_board(action: Action) -> bool {
    !matches!(action, Action::Knights(PlayInventor { .. } | PlayDeserter { .. }))
}

/// What the seat has to show for its cards: levels, walls, and its knights' strength and activations.
pub(super) fn purchases(position: Position, seat: Seat) -> impl PartialEq + use<> {
    let realm = position.realm(seat);
    let knights: u8 = realm.knights.iter().map(|knight| knight.strength + u8::from(knight.active)).sum();
    (realm.levels, position.walls_left(seat), knights)
}

/// What has this price, if it is one of the expansion's.
pub(super) fn kind_of(cost: Hand) -> Option<PurchaseKind> {
    Some(match cost {
        _ if cost.shares_a_kind(COMMODITIES) => PurchaseKind::Improvement,
        _ if cost == KNIGHT_COST || cost == KNIGHT_COST + ACTIVATION_COST => PurchaseKind::Knight,
        _ if cost.kinds().eq(ACTIVATION_COST.kinds()) => PurchaseKind::Activation,
        _ if cost == WALL_COST => PurchaseKind::Wall,
        _ if cost == MEDICINE_COST => PurchaseKind::City,
        _ => return None,
    })
}
