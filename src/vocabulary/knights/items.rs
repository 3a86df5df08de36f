//! The three tracks, the event die and the progress cards (K5, K10, K43).

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::board::Resource;
use crate::tally::Kind;

/// A line of city improvements, and the deck of progress cards that goes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Track {
    Science,
    Trade,
    Politics,
}

impl Kind for Track {
    const ALL: &[Self] = &[Self::Science, Self::Trade, Self::Politics];
    fn index(self) -> usize {
        self as usize
    }
}

impl Track {
    pub fn commodity(self) -> Resource {
        match self {
            Self::Science => Resource::Paper,
            Self::Trade => Resource::Cloth,
            Self::Politics => Resource::Coin,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum EventFace {
    Ship,
    Science,
    Trade,
    Politics,
}

impl EventFace {
    /// What a third die of 1 to 6 stands for.
    pub const BY_NUMBER: [Self; 6] =
        [Self::Ship, Self::Ship, Self::Ship, Self::Science, Self::Trade, Self::Politics];

    pub(crate) fn gate(self) -> Option<Track> {
        match self {
            Self::Ship => None,
            Self::Science => Some(Track::Science),
            Self::Trade => Some(Track::Trade),
            Self::Politics => Some(Track::Politics),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ProgressCard {
    #[default]
    Alchemist,
    Crane,
    Engineer,
    Inventor,
    Irrigation,
    Medicine,
    Mining,
    Printer,
    RoadBuilding,
    Smith,

    CommercialHarbor,
    MasterMerchant,
    Merchant,
    MerchantFleet,
    ResourceMonopoly,
    TradeMonopoly,

    Bishop,
    Constitution,
    Deserter,
    Diplomat,
    Intrigue,
    Saboteur,
    Spy,
    Warlord,
    Wedding,
}

impl ProgressCard {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn track(self) -> Track {
        use ProgressCard::*;
        match self {
            Alchemist | Crane | Engineer | Inventor | Irrigation | Medicine | Mining | Printer
            | RoadBuilding | Smith => Track::Science,
            CommercialHarbor | MasterMerchant | Merchant | MerchantFleet | ResourceMonopoly
            | TradeMonopoly => Track::Trade,
            Bishop | Constitution | Deserter | Diplomat | Intrigue | Saboteur | Spy | Warlord | Wedding => {
                Track::Politics
            }
        }
    }

    /// How many the box holds.
    pub fn copies(self) -> u8 {
        match self {
            Self::Engineer | Self::Printer | Self::Constitution => 1,
            Self::Spy => 3,
            Self::ResourceMonopoly => 4,
            Self::Merchant => 6,
            _ => 2,
        }
    }

    /// Whether it is a point, and so lies face up from the moment it is drawn (K38).
    pub fn is_point(self) -> bool {
        matches!(self, Self::Printer | Self::Constitution)
    }
}
