//! What the game is asking, and the public choices that answer it.

use serde::Serialize;

use super::KnightsPrompt;
use crate::board::{HarborKind, HexName, Spot};
use crate::game::{Pending, PerSeat, PickReason, Position, SeatSet, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum OpeningPiece {
    Settlement,
    Route,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "phase", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Prompt {
    Setup {
        /// A settlement, or the road or ship that goes with it.
        piece: OpeningPiece,
        /// Counted from 1.
        round: u8,
        /// True if this round's settlement is set down as a city, and otherwise left out.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
        city: bool,
    },
    Roll,
    Main,
    Discard {
        /// By seat, the cards still to discard.
        #[cfg_attr(feature = "typescript", ts(as = "Vec<u8>"))]
        owed: PerSeat,
    },
    Pick {
        /// The cards still to take from the bank.
        count: u8,
        /// What earned them.
        reason: PickReason,
    },
    MoveRobber {
        /// Where the robber may go.
        robber: Vec<HexName>,
        /// Where the pirate may go instead.
        pirate: Vec<Spot>,
    },
    Steal {
        /// Who can be robbed of a card.
        victims: SeatSet,
        /// Who can be robbed of cloth instead.
        cloth_victims: SeatSet,
        /// Whether the theft may be declined.
        optional: bool,
    },
    ChooseRaided {
        /// Those who lost to the fleet. One of them pays.
        seats: SeatSet,
    },
    RoadBuilding {
        /// The free roads or ships still to place.
        left: u8,
    },
    PlaceHarbor {
        /// The harbor to place.
        kind: HarborKind,
    },
    Over,
    #[serde(untagged)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    Knights(KnightsPrompt),
}

impl Prompt {
    pub(super) fn of(position: Position) -> Self {
        let opening = |piece| {
            let placed = if let Stage::Setup { placed } = position.state.stage { placed } else { 0 };
            Self::Setup {
                piece,
                round: placed / position.setup.rules.players + 1,
                city: position.is_opening_city_due(),
            }
        };
        match position.next_decision() {
            Some(Pending::OpeningRoute { .. } | Pending::NextOpening) => opening(OpeningPiece::Route),
            Some(Pending::Discard { owed }) => Self::Discard { owed },
            Some(Pending::Pick { count, reason, .. }) => {
                Self::Pick { count: count.min(position.state.bank.usual().total()), reason }
            }
            Some(Pending::MoveRobber) => {
                let (sea, frame) = position.pirate_destinations();
                let hexes = position.grid().hex_names(sea).into_iter().map(Spot::Hex);
                let pirate = hexes.chain(frame.then_some(Spot::Frame)).collect();
                Self::MoveRobber { robber: position.grid().hex_names(position.robber_destinations()), pirate }
            }
            Some(Pending::Steal { optional, .. }) => Self::Steal {
                victims: position.victims(false),
                cloth_victims: position.victims(true),
                optional,
            },
            Some(Pending::RoadBuilding { left }) => Self::RoadBuilding { left },
            Some(Pending::PlaceHarbor { kind, .. }) => Self::PlaceHarbor { kind },
            Some(Pending::ChooseRaided { among }) => Self::ChooseRaided { seats: among },
            Some(Pending::Knights(question)) => Self::Knights(KnightsPrompt::of(position, question)),
            Some(Pending::ResolveRoll { .. }) => Self::Roll,
            None => match position.state.stage {
                Stage::Prelude | Stage::Setup { .. } => opening(OpeningPiece::Settlement),
                Stage::Roll => Self::Roll,
                Stage::Main => Self::Main,
                Stage::Over(_) => Self::Over,
            },
        }
    }
}
