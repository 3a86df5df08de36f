//! Everything that a seat can do.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value, json};
use strum::VariantNames;

use super::{KnightsAction, Seat, SeatSet, Wonder};
use crate::board::{CornerName, Hand, HarborKind, Resource, SideName, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(remote = "Self")]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase", deny_unknown_fields)]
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
    /// Read and written by hand, since an untagged variant would blur every error.
    #[serde(skip)]
    Knights(KnightsAction),
}

impl Serialize for Action {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Knights(action) => action.serialize(serializer),
            _ => Self::serialize(self, serializer),
        }
    }
}

/// serde is lax inside a tagged enum: it takes a list for the whole and an object for a word, and
/// overlooks the keys of a variant that has none. A caller's slip must not be played as a move.
impl<'de> Deserialize<'de> for Action {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let given = Map::<String, Value>::deserialize(deserializer)?;
        let action = match given.get("type").and_then(Value::as_str) {
            Some(kind) if KnightsAction::VARIANTS.contains(&kind) => {
                KnightsAction::deserialize(&given).map(Self::Knights)
            }
            _ => Self::deserialize(&given),
        };
        let action = action.map_err(Error::custom)?;
        let written = json!(action);
        let has_no_fields = written.as_object().is_some_and(|keys| keys.len() == 1);
        for (key, value) in &given {
            if has_no_fields && key != "type" {
                return Err(Error::unknown_field(key, &[]));
            }
            if written[key].is_string() && !value.is_string() {
                return Err(Error::custom(format_args!("{key}: expected a string")));
            }
        }
        Ok(action)
    }
}
