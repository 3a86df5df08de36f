//! Everything that can happen, told in full. Each event says who may see it, and `seat` holds to that.

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::Wonder;
use super::{Card, KnightsEvent, PerSeat, PickReason, Piece, Seat, SeatSet};
use crate::board::{CornerName, Hand, HarborKind, HexName, Resource, SideName, Spot, Terrain};
use crate::tagged::{UnknownKeys, serde_as_tagged};

/// Why a hex paid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Yield {
    Roll,
    Start,
    Fog,
}

/// Why an offer closed without a trade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Closing {
    Withdrawn,
    Declined,
    Lapsed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Award {
    LongestRoute,
    LargestArmy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Battle {
    Won,
    Tied,
    Lost,
}

impl Battle {
    pub(crate) fn between(warships: u8, strength: u8) -> Self {
        match warships.cmp(&strength) {
            std::cmp::Ordering::Greater => Self::Won,
            std::cmp::Ordering::Equal => Self::Tied,
            std::cmp::Ordering::Less => Self::Lost,
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Target,
    Stalemate,
    VillagesEmpty,
    Wonder,
}

/// Who may see an event.
pub(crate) enum Visibility {
    Public,
    /// Only the witnesses see all of it, and the others see `public`.
    Secret {
        witnesses: [Seat; 2],
        public: Event,
    },
}

/// A `resource` or `card` that can be null is null for those who may not see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(tag = "type"))]
#[serde(remote = "Self")]
#[serde(rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[rustfmt::skip]
pub enum Event {
    TurnStarted {
        seat: Seat,
        turn: u32,
        /// True for the second part of a paired turn, and otherwise left out.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
        second: bool,
    },
    Rolled { seat: Seat, dice: [u8; 2] },
    Produced { seat: Seat, hex: HexName, resource: Resource, count: u8, reason: Yield },
    BankShort { resource: Resource },
    /// `at` is a side or a corner, by the piece.
    Built { seat: Seat, piece: Piece, at: String, paid: Hand },
    ShipMoved { seat: Seat, from: SideName, to: SideName },
    RobberMoved { seat: Seat, to: Spot },
    PirateMoved { seat: Seat, to: Spot },
    Stole { seat: Seat, from: Seat, resource: Option<Resource> },
    TheftDeclined { seat: Seat },
    Discarded { seat: Seat, resource: Resource },
    Picked { seat: Seat, resource: Resource, reason: PickReason },
    CardBought { seat: Seat, card: Option<Card>, paid: Hand },
    CardPlayed { seat: Seat, card: Card },
    Monopolized {
        seat: Seat,
        resource: Resource,
        #[cfg_attr(feature = "typescript", ts(as = "Vec<u8>"))]
        taken: PerSeat,
    },
    BankTraded { seat: Seat, give: Resource, count: u8, get: Resource },
    Offered { seat: Seat, offer: u32, give: Hand, get: Hand, to: SeatSet, reply_to: Option<u32> },
    OfferAccepted { seat: Seat, offer: u32 },
    OfferDeclined { seat: Seat, offer: u32 },
    OfferClosed { seat: Seat, offer: u32, reason: Closing },
    Traded { seat: Seat, with: Seat, offer: u32, give: Hand, get: Hand },
    AwardMoved { award: Award, from: Option<Seat>, to: Option<Seat> },
    IslandSettled { seat: Seat, at: CornerName, chips: u8 },
    Revealed { seat: Seat, hex: HexName, terrain: Terrain, number: Option<u8> },
    ChipFound { seat: Seat, at: SideName },
    CardFound { seat: Seat, at: SideName, card: Option<Card> },
    HarborFound { seat: Seat, at: SideName, kind: HarborKind },
    HarborPlaced { seat: Seat, at: SideName, kind: HarborKind },
    VillageReached { seat: Seat, at: CornerName },
    ClothGained { seat: Seat, at: CornerName, count: u8 },
    ClothStolen { seat: Seat, from: Seat },
    FleetMoved { to: HexName, strength: u8 },
    Raided { seat: Seat, strength: u8, warships: u8, outcome: Battle },
    Plundered { seat: Seat, lost: Hand },
    ShipArmed { seat: Seat, at: SideName },
    FortressAttacked {
        seat: Seat,
        die: u8,
        warships: u8,
        outcome: Battle,
        /// Those left.
        chips: u8,
        #[cfg_attr(feature = "typescript", ts(as = "Vec<SideName>"))]
        sunk: ArrayVec<[SideName; 2]>,
    },
    FortressCaptured { seat: Seat, at: CornerName },
    FleetRemoved,
    WonderClaimed { seat: Seat, wonder: Wonder },
    WonderBuilt { seat: Seat, wonder: Wonder, level: u8, paid: Hand },
    RedealAsked { seat: Seat },
    Redealt,
    GameOver { winners: SeatSet, ending: Ending },
    /// The robber kept `count` cards, or picks of gold, from the seat.
    ProductionBlocked { seat: Seat, hex: HexName, count: u8 },
    #[serde(skip)]
    Knights(KnightsEvent),
}

serde_as_tagged!(Event, UnknownKeys::Ignore, Knights(KnightsEvent));

impl Event {
    /// There is no catch-all, so that a new event does not compile until it says who may see it (B7).
    #[deny(clippy::wildcard_enum_match_arm)]
    pub(crate) fn visibility(&self) -> Visibility {
        use Event::*;
        let secret = |witnesses, public| Visibility::Secret { witnesses, public };
        match *self {
            Stole { seat, from, resource: _ } => secret([seat, from], Stole { seat, from, resource: None }),
            CardBought { seat, card: _, paid } => secret([seat; 2], CardBought { seat, card: None, paid }),
            CardFound { seat, at, card: _ } => secret([seat; 2], CardFound { seat, at, card: None }),
            Knights(ref event) => event.visibility(),
            TurnStarted { .. }
            | Rolled { .. }
            | Produced { .. }
            | ProductionBlocked { .. }
            | BankShort { .. }
            | Built { .. }
            | ShipMoved { .. }
            | RobberMoved { .. }
            | PirateMoved { .. }
            | TheftDeclined { .. }
            | Discarded { .. }
            | Picked { .. }
            | CardPlayed { .. }
            | Monopolized { .. }
            | BankTraded { .. }
            | Offered { .. }
            | OfferAccepted { .. }
            | OfferDeclined { .. }
            | OfferClosed { .. }
            | Traded { .. }
            | AwardMoved { .. }
            | IslandSettled { .. }
            | Revealed { .. }
            | ChipFound { .. }
            | HarborFound { .. }
            | HarborPlaced { .. }
            | VillageReached { .. }
            | ClothGained { .. }
            | ClothStolen { .. }
            | FleetMoved { .. }
            | Raided { .. }
            | Plundered { .. }
            | ShipArmed { .. }
            | FortressAttacked { .. }
            | FortressCaptured { .. }
            | FleetRemoved
            | WonderClaimed { .. }
            | WonderBuilt { .. }
            | RedealAsked { .. }
            | Redealt
            | GameOver { .. } => Visibility::Public,
        }
    }

    /// What has been seen cannot be unseen: other hands, or at the end the hidden points.
    pub(crate) fn tells_a_secret(&self) -> bool {
        match self {
            Self::Knights(event) => event.tells_a_secret(),
            _ => matches!(self, Self::Monopolized { .. } | Self::Traded { .. } | Self::GameOver { .. }),
        }
    }

    pub(crate) fn is_of_an_expansion(&self) -> bool {
        matches!(self, Self::Knights(_))
    }

    /// Who bought something, and for what cards.
    pub(crate) fn payment(&self) -> Option<(Seat, Hand)> {
        match *self {
            Self::Built { seat, paid, .. }
            | Self::CardBought { seat, paid, .. }
            | Self::WonderBuilt { seat, paid, .. } => Some((seat, paid)),
            Self::Knights(ref event) => event.payment(),
            _ => None,
        }
    }

    /// Every seat that the event names.
    pub(crate) fn seats(&self) -> Vec<Seat> {
        use Event::*;
        match *self {
            BankShort { .. } | FleetMoved { .. } | FleetRemoved | Redealt => vec![],
            Stole { seat, from: other, .. }
            | ClothStolen { seat, from: other }
            | Traded { seat, with: other, .. } => {
                vec![seat, other]
            }
            Offered { seat, to, .. } => to.iter().chain([seat]).collect(),
            Monopolized { seat, taken, .. } => (0..taken.len() as u8).map(Seat).chain([seat]).collect(),
            AwardMoved { from, to, .. } => from.into_iter().chain(to).collect(),
            Knights(ref event) => event.seats(),
            GameOver { winners, .. } => winners.into(),
            TurnStarted { seat, .. }
            | Rolled { seat, .. }
            | Produced { seat, .. }
            | ProductionBlocked { seat, .. }
            | Built { seat, .. }
            | ShipMoved { seat, .. }
            | RobberMoved { seat, .. }
            | PirateMoved { seat, .. }
            | TheftDeclined { seat }
            | Discarded { seat, .. }
            | Picked { seat, .. }
            | CardBought { seat, .. }
            | CardPlayed { seat, .. }
            | BankTraded { seat, .. }
            | OfferAccepted { seat, .. }
            | OfferDeclined { seat, .. }
            | OfferClosed { seat, .. }
            | IslandSettled { seat, .. }
            | Revealed { seat, .. }
            | ChipFound { seat, .. }
            | CardFound { seat, .. }
            | HarborFound { seat, .. }
            | HarborPlaced { seat, .. }
            | VillageReached { seat, .. }
            | ClothGained { seat, .. }
            | Raided { seat, .. }
            | Plundered { seat, .. }
            | ShipArmed { seat, .. }
            | FortressAttacked { seat, .. }
            | FortressCaptured { seat, .. }
            | WonderClaimed { seat, .. }
            | WonderBuilt { seat, .. }
            | RedealAsked { seat } => vec![seat],
        }
    }
}
