//! A position as a caller describes it.

use serde::Deserialize;

use super::{ArrangedKnights, ArrangedRealm, Cards, Seat};
use crate::board::{CornerName, Hand, SideName, Spot};

/// A game past its set-up. Pieces are added to the scenario's pre-placed ones, count as old, and
/// earn no reward on being arranged.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields, rename = "Position"))]
#[serde(deny_unknown_fields)]
pub struct Arrangement {
    pub active: Option<Seat>,
    #[cfg_attr(feature = "typescript", ts(inline))]
    pub phase: Option<ArrangedPhase>,
    pub robber: Option<Spot>,
    pub pirate: Option<Spot>,
    pub players: Vec<ArrangedPlayer>,
    #[serde(rename = "citiesAndKnights")]
    pub cities_and_knights: Option<ArrangedKnights>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ArrangedPhase {
    Roll,
    Main,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields, rename = "PositionPlayer"))]
#[serde(deny_unknown_fields)]
pub struct ArrangedPlayer {
    pub settlements: Option<Vec<CornerName>>,
    pub cities: Option<Vec<CornerName>>,
    pub roads: Option<Vec<SideName>>,
    pub ships: Option<Vec<SideName>>,
    #[cfg_attr(feature = "typescript", ts(type = "Counts<Good>", optional))]
    pub hand: Option<Hand>,
    #[cfg_attr(feature = "typescript", ts(type = "Counts<Card>", optional))]
    pub cards: Option<Cards>,
    pub knights: Option<u8>,
    pub chips: Option<u8>,
    pub cloth: Option<u8>,
    pub warships: Option<u8>,
    #[serde(rename = "citiesAndKnights")]
    pub cities_and_knights: Option<ArrangedRealm>,
}

impl ArrangedPlayer {
    /// The Knights that have left the deck: for the army, and to arm ships.
    pub(crate) fn knights_played(&self) -> u8 {
        self.knights.unwrap_or(0).saturating_add(self.warships.unwrap_or(0))
    }
}
