//! What can happen only in Cities & Knights, and who may see it (KH1 to KH5).

use serde::{Deserialize, Serialize};

use super::{EventFace, ProgressCard, Track};
use crate::board::{CornerName, Hand, HexName, Resource, SideName, Spot};
use crate::tagged::{UnknownKeys, serde_as_tagged};
use crate::vocabulary::{Event, PerSeat, Piece, Seat, Visibility};

/// A `resource`, `card`, `cards` or `hand` that can be null is null for those who may not see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(tag = "type"))]
#[serde(remote = "Self")]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub enum KnightsEvent {
    EventRolled { face: EventFace },
    BarbariansAdvanced { position: u8 },
    BarbariansAttacked {
        strength: u8,
        #[cfg_attr(feature = "typescript", ts(as = "Vec<u8>"))]
        defence: PerSeat,
        repelled: bool,
    },
    DefenderNamed { seat: Seat },
    CityLost { seat: Seat, at: CornerName, wall: bool, fallen: bool },
    RobberFreed { robber: Option<Spot>, pirate: Option<Spot> },
    KnightBuilt { seat: Seat, at: CornerName, strength: u8, active: bool, paid: Hand },
    KnightActivated { seat: Seat, at: CornerName, paid: Hand },
    KnightPromoted { seat: Seat, at: CornerName, strength: u8, paid: Hand },
    KnightMoved { seat: Seat, from: CornerName, to: CornerName },
    KnightDisplaced { seat: Seat, owner: Seat, at: CornerName },
    KnightRetreated { seat: Seat, from: CornerName, to: CornerName },
    KnightRemoved { seat: Seat, at: CornerName, strength: u8 },
    KnightChased { seat: Seat, at: CornerName },
    WallBuilt { seat: Seat, at: CornerName, paid: Hand },
    Improved { seat: Seat, track: Track, level: u8, paid: Hand },
    MetropolisPlaced { seat: Seat, track: Track, at: CornerName, from: Option<Seat> },
    ProgressDrawn { seat: Seat, track: Track, card: Option<ProgressCard> },
    ProgressPlayed { seat: Seat, card: ProgressCard },
    ProgressDiscarded { seat: Seat, track: Track, card: Option<ProgressCard> },
    ProgressSeen { seat: Seat, from: Seat, cards: Option<Vec<ProgressCard>> },
    ProgressTaken { seat: Seat, from: Seat, track: Track, card: Option<ProgressCard> },
    HandSeen { seat: Seat, from: Seat, hand: Option<Hand> },
    CardGiven { seat: Seat, to: Seat, resource: Option<Resource> },
    ResourceOffered { seat: Seat, to: Seat, returned: bool },
    Harvested { seat: Seat, resource: Resource, count: u8 },
    NumbersSwapped { seat: Seat, from: HexName, to: HexName },
    MerchantPlaced { seat: Seat, at: HexName, from: Option<Seat> },
    RateLowered { seat: Seat, resource: Resource },
    RouteRemoved { seat: Seat, owner: Seat, piece: Piece, at: SideName },
    Passed { seat: Seat },
}

serde_as_tagged!(KnightsEvent, UnknownKeys::Ignore);

impl From<KnightsEvent> for Event {
    fn from(event: KnightsEvent) -> Self {
        Self::Knights(event)
    }
}

impl KnightsEvent {
    /// There is no catch-all, so that a new event does not compile until it says who may see it.
    #[deny(clippy::wildcard_enum_match_arm)]
    pub(crate) fn visibility(&self) -> Visibility {
        use KnightsEvent::*;
        let secret = |witnesses, public: Self| Visibility::Secret { witnesses, public: public.into() };
        match *self {
            ProgressDrawn { card: Some(card), .. } if card.is_point() => Visibility::Public,
            ProgressDrawn { seat, track, card: _ } => {
                secret([seat; 2], ProgressDrawn { seat, track, card: None })
            }
            ProgressDiscarded { seat, track, card: _ } => {
                secret([seat; 2], ProgressDiscarded { seat, track, card: None })
            }
            ProgressSeen { seat, from, cards: _ } => {
                secret([seat, from], ProgressSeen { seat, from, cards: None })
            }
            ProgressTaken { seat, from, track, card: _ } => {
                secret([seat, from], ProgressTaken { seat, from, track, card: None })
            }
            HandSeen { seat, from, hand: _ } => secret([seat, from], HandSeen { seat, from, hand: None }),
            CardGiven { seat, to, resource: _ } => secret([seat, to], CardGiven { seat, to, resource: None }),
            EventRolled { .. }
            | BarbariansAdvanced { .. }
            | BarbariansAttacked { .. }
            | DefenderNamed { .. }
            | CityLost { .. }
            | RobberFreed { .. }
            | KnightBuilt { .. }
            | KnightActivated { .. }
            | KnightPromoted { .. }
            | KnightMoved { .. }
            | KnightDisplaced { .. }
            | KnightRetreated { .. }
            | KnightRemoved { .. }
            | KnightChased { .. }
            | WallBuilt { .. }
            | Improved { .. }
            | MetropolisPlaced { .. }
            | ProgressPlayed { .. }
            | ResourceOffered { .. }
            | Harvested { .. }
            | NumbersSwapped { .. }
            | MerchantPlaced { .. }
            | RateLowered { .. }
            | RouteRemoved { .. }
            | Passed { .. } => Visibility::Public,
        }
    }

    /// Whether someone has learnt of a hand or a deck, which no undo could take back.
    pub(crate) fn tells_a_secret(&self) -> bool {
        use KnightsEvent::*;
        matches!(
            self,
            ProgressDrawn { .. }
                | ProgressSeen { .. }
                | HandSeen { .. }
                | CardGiven { .. }
                | ResourceOffered { .. }
        )
    }

    pub(crate) fn payment(&self) -> Option<(Seat, Hand)> {
        match *self {
            Self::KnightBuilt { seat, paid, .. }
            | Self::KnightActivated { seat, paid, .. }
            | Self::KnightPromoted { seat, paid, .. }
            | Self::WallBuilt { seat, paid, .. }
            | Self::Improved { seat, paid, .. } => Some((seat, paid)),
            _ => None,
        }
    }

    pub(crate) fn seats(&self) -> Vec<Seat> {
        use KnightsEvent::*;
        match *self {
            EventRolled { .. } | BarbariansAdvanced { .. } | RobberFreed { .. } => vec![],
            BarbariansAttacked { defence, .. } => (0..defence.len() as u8).map(Seat).collect(),
            MetropolisPlaced { seat, from, .. } | MerchantPlaced { seat, from, .. } => {
                from.into_iter().chain([seat]).collect()
            }
            KnightDisplaced { seat, owner: other, .. }
            | RouteRemoved { seat, owner: other, .. }
            | ProgressSeen { seat, from: other, .. }
            | ProgressTaken { seat, from: other, .. }
            | HandSeen { seat, from: other, .. }
            | CardGiven { seat, to: other, .. }
            | ResourceOffered { seat, to: other, .. } => vec![seat, other],
            DefenderNamed { seat }
            | CityLost { seat, .. }
            | KnightBuilt { seat, .. }
            | KnightActivated { seat, .. }
            | KnightPromoted { seat, .. }
            | KnightMoved { seat, .. }
            | KnightRetreated { seat, .. }
            | KnightRemoved { seat, .. }
            | KnightChased { seat, .. }
            | WallBuilt { seat, .. }
            | Improved { seat, .. }
            | ProgressDrawn { seat, .. }
            | ProgressPlayed { seat, .. }
            | ProgressDiscarded { seat, .. }
            | Harvested { seat, .. }
            | NumbersSwapped { seat, .. }
            | RateLowered { seat, .. }
            | Passed { seat } => vec![seat],
        }
    }
}
