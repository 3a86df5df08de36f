//! The decisions that Cities & Knights can wait on.

use serde::{Deserialize, Serialize};

use super::Track;
use crate::board::{CornerName, Resource};
use crate::tagged::{UnknownKeys, serde_as_tagged};
use crate::vocabulary::{Pending, PerSeat, Seat, SeatSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(remote = "Self")]
#[serde(rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub enum KnightsPending {
    /// Those who have yet to choose, which they do in turn order.
    LoseCity { seats: SeatSet },
    DrawProgress { seats: SeatSet },
    /// For all but the active seat, as long as any of them holds too many.
    DiscardProgress,
    PlaceMetropolis { track: Track },
    /// The knight is off the board meanwhile. `record` is how long the longest route was before it was displaced.
    Retreat { seat: Seat, from: CornerName, strength: u8, active: bool, record: u8 },
    Desert { seat: Seat },
    /// In place of a deserter.
    PlaceKnight { strength: u8, active: bool },
    Wedding { owed: PerSeat },
    /// A commodity is due for `resource`, which only the active seat knows, and still holds.
    Exchange { seat: Seat, resource: Resource },
    Take { from: Seat, left: u8 },
    Spy { from: Seat },
}

serde_as_tagged!(KnightsPending, UnknownKeys::Ignore);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum KnightsPhase {
    LoseCity,
    DrawProgress,
    DiscardProgress,
    PlaceMetropolis,
    Retreat,
    Desert,
    PlaceKnight,
    Give,
    Take,
    TakeProgress,
}

impl From<KnightsPending> for Pending {
    fn from(pending: KnightsPending) -> Self {
        Self::Knights(pending)
    }
}

impl KnightsPending {
    pub(crate) fn phase(self) -> KnightsPhase {
        match self {
            Self::LoseCity { .. } => KnightsPhase::LoseCity,
            Self::DrawProgress { .. } => KnightsPhase::DrawProgress,
            Self::DiscardProgress => KnightsPhase::DiscardProgress,
            Self::PlaceMetropolis { .. } => KnightsPhase::PlaceMetropolis,
            Self::Retreat { .. } => KnightsPhase::Retreat,
            Self::Desert { .. } => KnightsPhase::Desert,
            Self::PlaceKnight { .. } => KnightsPhase::PlaceKnight,
            Self::Wedding { .. } | Self::Exchange { .. } => KnightsPhase::Give,
            Self::Take { .. } => KnightsPhase::Take,
            Self::Spy { .. } => KnightsPhase::TakeProgress,
        }
    }
}
