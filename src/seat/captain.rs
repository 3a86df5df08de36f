//! The characters that a bot can play as.

use serde::{Deserialize, Serialize};

/// A bot's way of playing, at any level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Captain {
    Seafarer,
    CityBuilder,
    RoadBuilder,
    CardBuyer,
    Trader,
    Raider,
}
