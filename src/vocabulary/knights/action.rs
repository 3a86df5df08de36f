//! What a seat can do only in Cities & Knights.

use serde::{Deserialize, Serialize};

use super::{ProgressCard, Track};
use crate::board::{CornerName, HexName, Resource, SideName, Spot};
use crate::tagged::{UnknownKeys, serde_as_tagged};
use crate::vocabulary::{Action, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(tag = "type"))]
#[serde(remote = "Self")]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub enum KnightsAction {
    BuildKnight { at: CornerName },
    ActivateKnight { at: CornerName },
    PromoteKnight { at: CornerName },
    /// To an empty corner, or onto a weaker knight.
    MoveKnight { from: CornerName, to: CornerName },
    ChaseRobber { at: CornerName, to: Spot },
    ChasePirate { at: CornerName, to: Spot },
    BuildWall { at: CornerName },
    Improve { track: Track },
    /// One of Commercial Harbor's offers.
    OfferResource { to: Seat, resource: Resource },

    // Answers to a prompt.
    PlaceMetropolis { at: CornerName },
    LoseCity { at: CornerName },
    DrawProgress { track: Track },
    DiscardProgress { card: ProgressCard },
    Retreat { to: CornerName },
    Desert { at: CornerName },
    PlaceKnight { at: CornerName },
    Give { resource: Resource },
    Take { resource: Resource },
    TakeProgress { card: ProgressCard },
    Pass,

    // Progress cards. Road Building is played as in the base game.
    PlayAlchemist { red: u8, yellow: u8 },
    PlayCrane { track: Track },
    PlayEngineer { at: CornerName },
    PlayInventor { from: HexName, to: HexName },
    PlayIrrigation,
    PlayMedicine { at: CornerName },
    PlayMining,
    PlaySmith {
        at: CornerName,
        /// A second knight, promoted after the first.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        also: Option<CornerName>,
    },
    PlayCommercialHarbor,
    PlayMasterMerchant { from: Seat },
    PlayMerchant { at: HexName },
    PlayMerchantFleet { resource: Resource },
    PlayResourceMonopoly { resource: Resource },
    PlayTradeMonopoly { resource: Resource },
    PlayBishop { to: Spot },
    PlayDeserter { from: Seat },
    PlayDiplomat {
        at: SideName,
        /// Where a piece of one's own is rebuilt.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        to: Option<SideName>,
    },
    PlayIntrigue { at: CornerName },
    PlaySaboteur,
    PlaySpy { from: Seat },
    PlayWarlord,
    PlayWedding,
}

serde_as_tagged!(KnightsAction, UnknownKeys::Deny);

impl From<KnightsAction> for Action {
    fn from(action: KnightsAction) -> Self {
        Self::Knights(action)
    }
}

impl ProgressCard {
    /// The card that an action plays, in a game that has progress cards.
    pub fn played_by(action: Action) -> Option<Self> {
        use KnightsAction::*;
        let Action::Knights(action) = action else {
            return (action == Action::PlayRoadBuilding).then_some(Self::RoadBuilding);
        };
        Some(match action {
            PlayAlchemist { .. } => Self::Alchemist,
            PlayCrane { .. } => Self::Crane,
            PlayEngineer { .. } => Self::Engineer,
            PlayInventor { .. } => Self::Inventor,
            PlayIrrigation => Self::Irrigation,
            PlayMedicine { .. } => Self::Medicine,
            PlayMining => Self::Mining,
            PlaySmith { .. } => Self::Smith,
            PlayCommercialHarbor => Self::CommercialHarbor,
            PlayMasterMerchant { .. } => Self::MasterMerchant,
            PlayMerchant { .. } => Self::Merchant,
            PlayMerchantFleet { .. } => Self::MerchantFleet,
            PlayResourceMonopoly { .. } => Self::ResourceMonopoly,
            PlayTradeMonopoly { .. } => Self::TradeMonopoly,
            PlayBishop { .. } => Self::Bishop,
            PlayDeserter { .. } => Self::Deserter,
            PlayDiplomat { .. } => Self::Diplomat,
            PlayIntrigue { .. } => Self::Intrigue,
            PlaySaboteur => Self::Saboteur,
            PlaySpy { .. } => Self::Spy,
            PlayWarlord => Self::Warlord,
            PlayWedding => Self::Wedding,
            _ => return None,
        })
    }
}
