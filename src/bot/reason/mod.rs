//! Why a bot chose as it did, as a code that a page can put into words.

mod knights;

pub use knights::KnightsReason;
use serde::Serialize;

use crate::board::{Hand, Resource};
use crate::game::Seat;
use crate::vocabulary::Track;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ReasonCode {
    BestProduction,
    NewResource,
    Harbor,
    Expand,
    IslandBonus,
    Explore,
    Gift,
    Village,
    LongestRoute,
    LargestArmy,
    MoreProduction,
    BuyCard,
    BlockLeader,
    FreeOwnHex,
    StealLeader,
    KeepPlan,
    NeedResource,
    GoodTrade,
    BadTrade,
    FeedsLeader,
    SaveCards,
    ArmShip,
    ReachFortress,
    AttackFortress,
    Wonder,
    Win,
    #[default]
    Forced,
    BlockRival,
    RobRival,
    AvoidSeven,
    NoTaker,
    Judgement,
    RollFirst,
    NoCards,
    #[serde(untagged)]
    Knights(KnightsReason),
}

/// What a seat may save for. A settlement's price includes the roads or ships that lead to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum PurchaseKind {
    Road,
    Ship,
    Settlement,
    City,
    Card,
    Wonder,
    Knight,
    Activation,
    Wall,
    Improvement,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Reason {
    pub code: ReasonCode,
    /// The corner that a road or ship is heading for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<String>,
    /// The number behind the reason. What it counts goes by the code.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub amount: Option<u16>,
    /// The number to compare `amount` with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub against: Option<u16>,
    /// The price of what the seat is saving for, or of an offer that it cannot pay.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(type = "Counts<Good>", optional))]
    pub cost: Option<Hand>,
    /// What the seat is saving for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub purchase: Option<PurchaseKind>,
    /// The resource that is new, or that the harbor takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resource: Option<Resource>,
    /// The rival who is hindered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    /// The improvements or the deck that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub track: Option<Track>,
}

impl From<ReasonCode> for Reason {
    fn from(code: ReasonCode) -> Self {
        Self {
            code,
            at: None,
            amount: None,
            against: None,
            cost: None,
            purchase: None,
            resource: None,
            seat: None,
            track: None,
        }
    }
}

impl ReasonCode {
    pub(super) fn counting(self, amount: impl Into<u16>) -> Reason {
        Reason { amount: Some(amount.into()), ..self.into() }
    }

    pub(super) fn comparing(self, amount: u8, against: u8) -> Reason {
        Reason { against: Some(against.into()), ..self.counting(amount) }
    }

    pub(super) fn costing(self, cost: Hand) -> Reason {
        Reason { cost: Some(cost), ..self.into() }
    }

    pub(super) fn saving_for(self, (purchase, cost): (PurchaseKind, Hand)) -> Reason {
        Reason { purchase: Some(purchase), ..self.costing(cost) }
    }
}
