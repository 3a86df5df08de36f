//! The pieces and cards of Cities & Knights, as a caller arranges them and as a save holds them.

use serde::{Deserialize, Serialize};

use super::{ProgressCard, Track};
use crate::board::{CornerName, HexName};
use crate::tally::Tally;
use crate::vocabulary::Seat;

/// What belongs to the whole table.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields, rename = "PositionKnights"))]
#[serde(deny_unknown_fields)]
pub struct ArrangedKnights {
    /// The steps that they have come, from 0 to 6.
    pub barbarians: Option<u8>,
    /// Whether they have attacked before, so that the robber is free.
    pub attacked: Option<bool>,
    pub merchant: Option<Merchant>,
}

/// What belongs to one seat.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields, rename = "PositionRealm"))]
#[serde(deny_unknown_fields)]
pub struct ArrangedRealm {
    pub knights: Option<Vec<ArrangedKnight>>,
    pub walls: Option<Vec<CornerName>>,
    #[cfg_attr(feature = "typescript", ts(type = "Counts<Track>", optional))]
    pub improvements: Option<Tally<Track>>,
    pub metropolises: Option<Vec<Metropolis>>,
    /// Printer and Constitution among them lie face up.
    pub progress: Option<Vec<ProgressCard>>,
    /// Points as Defender of Catan.
    pub defender: Option<u8>,
    /// Those of its cities whose pieces lie on their sides, for want of a settlement.
    pub fallen: Option<Vec<CornerName>>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields, rename = "PositionKnight"))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ArrangedKnight {
    pub at: CornerName,
    /// 1 if left out.
    pub strength: Option<u8>,
    pub active: Option<bool>,
    /// In this turn.
    pub just_activated: Option<bool>,
    /// In this turn.
    pub just_promoted: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Metropolis {
    /// Whose level 4 or 5 won it.
    pub track: Track,
    /// The city's corner.
    pub at: CornerName,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Merchant {
    /// Who has its point and its rate.
    pub seat: Seat,
    /// Its hex.
    pub at: HexName,
}
