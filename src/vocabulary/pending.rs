//! Decisions and steps that interrupt a turn. They wait on a stack, the next one on top.

use serde::{Deserialize, Serialize};

use super::{KnightsPending, KnightsPhase, PerSeat, Seat, SeatSet};
use crate::board::{CornerName, HarborKind};
use crate::tagged::{UnknownKeys, serde_as_tagged};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum PickReason {
    Gold,
    YearOfPlenty,
    Raid,
    #[cfg_attr(feature = "typescript", ts(skip))]
    Aqueduct,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
#[serde(rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[rustfmt::skip]
pub enum Pending {
    /// The road or ship of the opening settlement just placed.
    OpeningRoute { from: CornerName },
    Discard { owed: PerSeat },
    Pick { seat: Seat, count: u8, reason: PickReason },
    #[default]
    MoveRobber,
    /// From one of `among` who has something to lose; with `loot`, something of a mechanic's may be taken in place of a card.
    Steal { among: SeatSet, #[serde(rename = "cloth")] loot: bool, optional: bool },
    RoadBuilding { left: u8 },
    /// A harbor drawn for `anywhere` on the coast, or else a kept one, for the active seat's own shore.
    PlaceHarbor { kind: HarborKind, anywhere: bool },
    ChooseRaided { among: SeatSet },

    // These two ask nobody: they run when they come to the top.
    ResolveRoll { total: u8 },
    NextOpening,

    #[serde(skip)]
    Knights(KnightsPending),
}

serde_as_tagged!(Pending, UnknownKeys::Ignore, Knights(KnightsPending));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Setup,
    Roll,
    Main,
    Discard,
    Pick,
    MoveRobber,
    Steal,
    RoadBuilding,
    PlaceHarbor,
    ChooseRaided,
    Over,
    #[serde(untagged)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    Knights(KnightsPhase),
}

impl Pending {
    /// Whether a mechanic's own decision has anything to choose from.
    pub(crate) fn has_choices(self) -> bool {
        matches!(self, Self::ChooseRaided { among } if !among.is_empty())
    }

    pub(crate) fn phase(self) -> Phase {
        match self {
            Self::OpeningRoute { .. } | Self::NextOpening => Phase::Setup,
            Self::Discard { .. } => Phase::Discard,
            Self::Pick { .. } => Phase::Pick,
            Self::MoveRobber => Phase::MoveRobber,
            Self::Steal { .. } => Phase::Steal,
            Self::RoadBuilding { .. } => Phase::RoadBuilding,
            Self::PlaceHarbor { .. } => Phase::PlaceHarbor,
            Self::ChooseRaided { .. } => Phase::ChooseRaided,
            Self::ResolveRoll { .. } => Phase::Roll,
            Self::Knights(pending) => Phase::Knights(pending.phase()),
        }
    }
}
