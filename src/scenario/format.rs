//! A scenario as its file says it, for one edition. A save holds the same thing as JSON.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{DeckSpec, PiecesSpec};
use crate::board::{HarborKind, HexName, Role, SideName, Spot, Terrain, serde_as_text};
use crate::game::{Color, StartPieces};
use crate::special::MechanicSpecs;

pub(crate) const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct Scenario {
    pub format: u32,
    /// What the files of one scenario have in common. It has no bearing on play.
    pub scenario: String,
    pub name: String,
    pub description: String,
    pub players: Vec<u8>,
    pub target: u8,
    /// By default, if the map has or may get a sea hex.
    pub ships: Option<bool>,
    /// By default, as the edition says (D4).
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub ships_along_frame: Option<bool>,
    pub start_with_ship: bool,
    pub setup_rounds: u8,
    pub longest_route: bool,
    pub largest_army: bool,
    /// How many cards of each resource. By default the usual number for the players.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub bank: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub pieces: Option<PiecesSpec>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub deck: Option<DeckSpec>,
    pub map: String,
    /// By default on the first desert, or else on the frame.
    pub robber: Option<MarkerSpec>,
    pub shuffled_robber: ShuffledRobber,
    /// By default on the frame, if there are ships.
    pub pirate: Option<MarkerSpec>,
    /// By default the kinds that `harbors` names.
    pub harbor_pool: Option<Vec<HarborKind>>,
    pub harbors: Vec<HarborSpec>,
    pub unused_color_with_3: Option<Color>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub unused_color_with_5: Option<Color>,
    pub starts: Vec<StartPieces>,
    pub spiral: Option<SpiralSpec>,
    pub pool: PoolSpec,
    pub regions: Vec<RegionSpec>,
    pub shuffles: Vec<ShuffleSpec>,
    pub numbers: NumbersSpec,
    pub mechanics: MechanicSpecs,
}

impl Default for Scenario {
    fn default() -> Self {
        Self {
            format: FORMAT,
            scenario: String::new(),
            name: String::new(),
            description: String::new(),
            players: vec![3, 4],
            target: 10,
            ships: None,
            ships_along_frame: None,
            start_with_ship: false,
            setup_rounds: 2,
            longest_route: true,
            largest_army: true,
            bank: None,
            pieces: None,
            deck: None,
            map: String::new(),
            robber: None,
            shuffled_robber: ShuffledRobber::Same,
            pirate: None,
            harbor_pool: None,
            harbors: vec![],
            unused_color_with_3: None,
            unused_color_with_5: None,
            starts: vec![],
            spiral: None,
            pool: PoolSpec::default(),
            regions: vec![],
            shuffles: vec![],
            numbers: NumbersSpec::default(),
            mechanics: MechanicSpecs::default(),
        }
    }
}

impl Scenario {
    pub(crate) const SETUP_ROUNDS: RangeInclusive<u8> = 1..=3;

    /// With this many start corners the last opening settlement has one, wherever the others went:
    /// each takes its own corner and at most three more.
    pub(crate) fn start_corners_needed(&self, players: u8) -> usize {
        4 * (usize::from(players) * usize::from(self.setup_rounds)).saturating_sub(1) + 1
    }

    /// The colour by which the file knows each seat.
    pub(crate) fn colors(&self, players: u8) -> Vec<Color> {
        let unused = match players {
            // Two take the first two colours of three (N8).
            2 | 3 => self.unused_color_with_3,
            5 => self.unused_color_with_5,
            _ => None,
        };
        Color::ALL.into_iter().filter(|&color| Some(color) != unused).take(players.into()).collect()
    }
}

/// A hex, `frame`, or `none` for a marker that is not used.
#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct MarkerSpec(pub Option<Spot>);

impl FromStr for MarkerSpec {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        if text == "none" { Ok(Self(None)) } else { text.parse().map(Some).map(Self) }
    }
}

impl fmt::Display for MarkerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(spot) => spot.fmt(f),
            None => f.write_str("none"),
        }
    }
}

serde_as_text!(MarkerSpec);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ShuffledRobber {
    Same,
    OnDesert,
    #[serde(rename = "on-12")]
    On12,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct HarborSpec {
    pub side: SideName,
    pub kind: SiteKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum SiteKind {
    Lumber,
    Brick,
    Wool,
    Grain,
    Ore,
    Any,
    Dealt,
}

impl SiteKind {
    pub(crate) fn fixed(self) -> Option<HarborKind> {
        <HarborKind as crate::tally::Kind>::ALL.get(self as usize).copied()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct SpiralSpec {
    pub numbers: Vec<u8>,
    pub path: Vec<HexName>,
    /// The side about which it is turned, for land that has no middle hex.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub centre: Option<SideName>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct PoolSpec {
    /// By map letter.
    pub tiles: BTreeMap<String, u8>,
    pub numbers: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct RegionSpec {
    #[serde(default)]
    pub name: String,
    pub role: Role,
    pub hexes: Vec<HexName>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct ShuffleSpec {
    pub hexes: Vec<HexName>,
    #[serde(default)]
    pub limited_hexes: Vec<HexName>,
    #[serde(default)]
    pub limited_never: Vec<u8>,
    /// Whether the printed layout shuffles these hexes too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    pub always: bool,
}

/// The constraints on dealt numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct NumbersSpec {
    pub reds_apart: bool,
    pub reds_on_gold: bool,
    pub no_rare_on: Vec<Terrain>,
    /// Whether equal numbers may not be neighbours. By default they may.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub equal_apart: Option<bool>,
}

impl Default for NumbersSpec {
    fn default() -> Self {
        Self { reds_apart: true, reds_on_gold: true, no_rare_on: vec![], equal_apart: None }
    }
}
