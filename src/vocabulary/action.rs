//! Everything that a seat can do.

use serde::{Deserialize, Serialize};

use super::{KnightsAction, Seat, SeatSet, Wonder};
use crate::board::{CornerName, Hand, HarborKind, Resource, SideName, Spot};
use crate::tagged::{UnknownKeys, serde_as_tagged};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(tag = "type"))]
#[serde(remote = "Self")]
#[serde(rename_all = "kebab-case", rename_all_fields = "camelCase", deny_unknown_fields)]
pub enum Action {
    Roll,
    BuyCard,
    EndTurn,
    BuildRoad {
        at: SideName,
    },
    BuildShip {
        at: SideName,
    },
    BuildSettlement {
        at: CornerName,
    },
    BuildCity {
        at: CornerName,
    },
    MoveShip {
        from: SideName,
        to: SideName,
    },
    MoveRobber {
        to: Spot,
    },
    MovePirate {
        to: Spot,
    },
    Steal {
        /// Null declines the theft, so it has to be said.
        #[serde(deserialize_with = "Option::deserialize")]
        from: Option<Seat>,
        #[serde(rename = "cloth", default, skip_serializing_if = "std::ops::Not::not")]
        #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
        loot: bool,
    },
    Discard {
        resource: Resource,
    },
    Pick {
        resource: Resource,
    },
    PlayKnight,
    PlayRoadBuilding,
    PlayYearOfPlenty,
    PlayMonopoly {
        resource: Resource,
    },
    TradeBank {
        give: Resource,
        get: Resource,
    },
    Offer {
        #[cfg_attr(feature = "typescript", ts(type = "Counts<Good>"))]
        give: Hand,
        #[cfg_attr(feature = "typescript", ts(type = "Counts<Good>"))]
        get: Hand,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        to: Option<SeatSet>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        reply_to: Option<u32>,
    },
    Accept {
        offer: u32,
    },
    Decline {
        offer: u32,
    },
    Withdraw {
        offer: u32,
    },
    Confirm {
        offer: u32,
        with: Seat,
    },
    PlaceHarbor {
        at: SideName,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        kind: Option<HarborKind>,
    },
    ChooseRaided {
        seat: Seat,
    },
    AttackFortress,
    ClaimWonder {
        wonder: Wonder,
    },
    BuildWonder,
    Redeal,
    #[serde(skip)]
    Knights(KnightsAction),
}

// A caller's slip must not be played as a move.
serde_as_tagged!(Action, UnknownKeys::Deny, Knights(KnightsAction));
