//! The two rulebooks, as the rules on which they differ. Differences of data are in the scenario files.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Edition {
    #[default]
    Korean,
    English,
}

/// The rules ask for one of these, and never which edition is being played.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RuleFlags {
    /// The base game's numbers are laid counterclockwise (D1).
    pub counterclockwise_spiral: bool,
    /// Whoever moves the robber may decline to steal (D2).
    pub robber_theft_is_optional: bool,
    /// A longest route that is cut into a tie for the lead keeps its award (D3).
    pub cut_route_keeps_tie: bool,
    /// Ships may lie between a sea hex and the frame (D4).
    pub ships_along_frame: bool,
    /// A ship takes a gift chip from either corner of its side, without lying on it (D7).
    pub chips_reach_corners: bool,
    /// Empty villages end the game only once the turn is over (D9).
    pub villages_end_at_turn_end: bool,
    /// A seat may have ships off its line, and may lengthen the line in set-up (D10).
    pub extra_ships: bool,
    /// Every seat that loses to the fleet pays, where otherwise the roller picks one (D11).
    pub every_raid_loser_pays: bool,
    /// With a fleet, the theft on a 7 may be declined (D12).
    pub fleet_theft_is_optional: bool,
    /// A line that has reached its fortress must attack before the turn ends (D13).
    pub must_attack_fortress: bool,
    /// Claiming a wonder takes a ship out of the supply (D14).
    pub wonder_uses_ship: bool,
}

impl Edition {
    pub(crate) fn flags(self) -> RuleFlags {
        match self {
            Self::Korean => RuleFlags {
                counterclockwise_spiral: false,
                robber_theft_is_optional: true,
                cut_route_keeps_tie: false,
                ships_along_frame: false,
                chips_reach_corners: true,
                villages_end_at_turn_end: false,
                extra_ships: false,
                every_raid_loser_pays: false,
                fleet_theft_is_optional: false,
                must_attack_fortress: false,
                wonder_uses_ship: true,
            },
            Self::English => RuleFlags {
                counterclockwise_spiral: true,
                robber_theft_is_optional: false,
                cut_route_keeps_tie: true,
                ships_along_frame: true,
                chips_reach_corners: false,
                villages_end_at_turn_end: true,
                extra_ships: true,
                every_raid_loser_pays: true,
                fleet_theft_is_optional: true,
                must_attack_fortress: true,
                wonder_uses_ship: false,
            },
        }
    }
}
