//! The wonders, and what a level of each costs.

use serde::{Deserialize, Serialize};

use crate::board::Hand;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Wonder {
    Theater,
    GreatBridge,
    GreatWall,
    Monument,
    Cathedral,
    Lighthouse,
    GreatLibrary,
}

impl Wonder {
    pub const ALL: [Self; 7] = [
        Self::Theater,
        Self::GreatBridge,
        Self::GreatWall,
        Self::Monument,
        Self::Cathedral,
        Self::Lighthouse,
        Self::GreatLibrary,
    ];

    /// For each level: lumber, brick, wool, grain, ore.
    pub(crate) const fn cost(self) -> Hand {
        Hand::new(match self {
            Self::Theater | Self::GreatLibrary => [1, 1, 3, 0, 0],
            Self::GreatBridge | Self::Lighthouse => [3, 0, 1, 1, 0],
            Self::GreatWall => [1, 3, 0, 1, 0],
            Self::Monument => [0, 0, 0, 3, 2],
            Self::Cathedral => [0, 1, 0, 1, 3],
        })
    }
}
