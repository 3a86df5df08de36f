//! A score, line by line.

use serde::Serialize;

/// Points by their source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Score {
    /// One for each settlement.
    pub settlements: u8,
    /// Two for each city.
    pub cities: u8,
    /// The award's points, or 0.
    pub longest_route: u8,
    /// The award's points, or 0.
    pub largest_army: u8,
    /// One for each chip, from islands and gifts.
    pub chips: u8,
    /// One for each two cloth.
    pub cloth: u8,
    /// One for each Victory Point card. In a view, 0 for other seats until the end.
    pub cards: u8,
    /// Two for each metropolis. This and the next three are only in Cities & Knights.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub metropolises: Option<u8>,
    /// One for each time as Defender of Catan.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub defender: Option<u8>,
    /// One each for Printer and Constitution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub progress: Option<u8>,
    /// One for the merchant.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub merchant: Option<u8>,
}

impl Score {
    pub(crate) fn total(self) -> u16 {
        let Self { settlements, cities, longest_route, largest_army, chips, cloth, cards, .. } = self;
        [settlements, cities, longest_route, largest_army, chips, cloth, cards]
            .into_iter()
            .chain([self.metropolises, self.defender, self.progress, self.merchant].into_iter().flatten())
            .map(u16::from)
            .sum()
    }
}
