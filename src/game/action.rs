//! Everything that a seat can do.

use serde::{Deserialize, Serialize};

use super::{Seat, SeatSet};
use crate::board::{CornerName, Hand, HarborKind, Resource, SideName, Spot};
use crate::special::Wonder;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(tag = "type"))]
#[serde(remote = "Self", rename_all = "kebab-case", rename_all_fields = "camelCase", deny_unknown_fields)]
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
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
        cloth: bool,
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
        #[cfg_attr(feature = "typescript", ts(type = "Counts<Resource>"))]
        give: Hand,
        #[cfg_attr(feature = "typescript", ts(type = "Counts<Resource>"))]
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
}

crate::json::serde_tagged!(Action);
