//! How many pieces and cards a game has: what the file says, or else what the box holds (B1, B2, N1).

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Problems, Scenario};
use crate::board::Hand;
use crate::game::{Cards, EXTENSION_SEATS, FULL_BANK, FULL_DECK, Piece};
use crate::tally::{Kind, Tally};

const EXTENDED_BANK: Hand = Hand::new([24; 5]);
const EXTENDED_DECK: Cards = Cards::new([20, 3, 3, 3, 5]);

/// A key of the file, and what it may be.
pub(crate) type Count = (&'static str, RangeInclusive<u8>);

/// Five resources of 50 are as many as a [`Tally`] can total.
pub(crate) const BANK: Count = ("bank", 5..=50);

/// In the order of `Piece::ALL`. The route search has room for 60 pieces. With 12 settlements and 12
/// cities, a roll that pays on all their hexes still claims less than the 127 that a [`Tally`] counts.
pub(crate) const PIECES: [Count; 4] = [
    ("pieces.roads", 3..=30),
    ("pieces.ships", 1..=30),
    ("pieces.settlements", 1..=12),
    ("pieces.cities", 0..=12),
];

/// In the order of `Card::ALL`. The whole deck stays under the 127 of one kind that a [`Tally`] counts.
pub(crate) const DECK: [Count; 5] = [
    ("deck.knight", 0..=50),
    ("deck.road_building", 0..=15),
    ("deck.year_of_plenty", 0..=15),
    ("deck.monopoly", 0..=15),
    ("deck.victory_point", 0..=15),
];

/// Each player's pieces. A count that is left out is the usual one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct PiecesSpec {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub roads: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ships: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub settlements: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cities: Option<u8>,
}

/// The development cards. A count that is left out is the usual one for the number of players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct DeckSpec {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub knight: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub road_building: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub year_of_plenty: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub monopoly: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub victory_point: Option<u8>,
}

/// What comes out of the box, before a map without sea or a mechanic takes anything away.
#[derive(Clone, Copy)]
pub(crate) struct Supplies {
    pub pieces: Tally<Piece>,
    pub bank: Hand,
    pub deck: Cards,
}

impl Supplies {
    pub(crate) fn usual(players: u8) -> Self {
        let (bank, deck) =
            if players >= EXTENSION_SEATS { (EXTENDED_BANK, EXTENDED_DECK) } else { (FULL_BANK, FULL_DECK) };
        Self { pieces: Piece::FULL_SUPPLY, bank, deck }
    }
}

impl Scenario {
    /// A count out of its range is reported, and the usual one stands in for it.
    pub(crate) fn supplies(&self, players: u8, problems: &mut Problems) -> Supplies {
        let usual = Supplies::usual(players);
        let mut check = |(key, range): &Count, count: Option<u8>| {
            count.inspect(|&count| problems.require_range(key, count, range.clone()));
            count.filter(|count| range.contains(count))
        };
        let PiecesSpec { roads, ships, settlements, cities } = self.pieces.unwrap_or_default();
        let pieces = [roads, ships, settlements, cities];
        let DeckSpec { knight, road_building, year_of_plenty, monopoly, victory_point } =
            self.deck.unwrap_or_default();
        let cards = [knight, road_building, year_of_plenty, monopoly, victory_point];
        Supplies {
            pieces: counted(usual.pieces, |index| check(&PIECES[index], pieces[index])),
            bank: check(&BANK, self.bank).map_or(usual.bank, |count| Hand::new([count; 5])),
            deck: counted(usual.deck, |index| check(&DECK[index], cards[index])),
        }
    }
}

fn counted<K: Kind>(usual: Tally<K>, mut own: impl FnMut(usize) -> Option<u8>) -> Tally<K> {
    let add = |all, &kind: &K| all + Tally::of(kind, own(kind.index()).unwrap_or(usual.get(kind)));
    K::ALL.iter().fold(Tally::EMPTY, add)
}
