//! What a table may agree to play differently (H1, H2).

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Position, Seat};
use crate::board::{Hex, HexSet};

/// What a table has agreed to play differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct HouseRules {
    /// Whether the robber and the pirate spare those who show no more points than the set-up gives.
    pub friendly_robber: bool,
    /// The most cards that a 7 leaves alone.
    pub hand_limit: u8,
}

impl Default for HouseRules {
    fn default() -> Self {
        Self { friendly_robber: false, hand_limit: *Self::HAND_LIMITS.start() }
    }
}

impl HouseRules {
    pub(crate) const HAND_LIMITS: RangeInclusive<u8> = 7..=120;

    pub(super) fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

impl Position<'_> {
    /// Whether the friendly robber spares the seat on the others' turns.
    #[inline]
    pub(crate) fn is_protected(self, seat: Seat) -> bool {
        self.setup.rules.house_rules.friendly_robber
            && self.public_points(seat) <= self.setup.opening_points.into()
    }

    /// Those of `hexes` where the active seat's robber or pirate `hurts` nobody who is protected.
    #[inline]
    pub(super) fn sparing(self, hexes: HexSet, hurts: impl Fn(Hex, Seat) -> bool) -> HexSet {
        if !self.setup.rules.house_rules.friendly_robber {
            return hexes;
        }
        let protected = self.setup.all_seats().without(self.active()).filter(|seat| self.is_protected(seat));
        hexes.iter().filter(|&hex| !protected.iter().any(|seat| hurts(hex, seat))).collect()
    }
}
