//! The commodities in a seat's income.

use serde::Serialize;

use crate::board::{Resource, Terrain};
use crate::game::{Position, Seat};
use crate::special::knights::COMMODITIES;

/// What a seat's cities on one terrain yield in place of a second resource.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CommodityIncome {
    /// The terrain's commodity.
    #[cfg_attr(feature = "typescript", ts(type = "Commodity"))]
    pub kind: Resource,
    /// In 36 average rolls.
    pub cards: u16,
}

impl CommodityIncome {
    pub(in crate::seat) fn of(position: Position, seat: Seat, terrain: Terrain) -> Option<Self> {
        position.setup.mechanics.cities_and_knights.as_ref()?;
        let of_hex = |(hex, rolls): (_, u16)| {
            let harvest = position.harvest(seat, hex);
            let kind = harvest.kinds().find(|&kind| COMMODITIES.has(kind))?;
            Some(Self { kind, cards: rolls * u16::from(harvest.get(kind)) })
        };
        let parts = position.paying_hexes(terrain).filter_map(of_hex);
        parts.reduce(|sum, part| Self { cards: sum.cards + part.cards, ..sum })
    }
}
