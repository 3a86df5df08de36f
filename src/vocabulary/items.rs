//! What is in the box, and what it costs (B1, B2, B17, S4).

use serde::{Deserialize, Serialize};

use crate::board::Hand;
use crate::tally::{Kind, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Card {
    Knight,
    RoadBuilding,
    YearOfPlenty,
    Monopoly,
    VictoryPoint,
}

impl Kind for Card {
    const ALL: &[Self] =
        &[Self::Knight, Self::RoadBuilding, Self::YearOfPlenty, Self::Monopoly, Self::VictoryPoint];
    fn index(self) -> usize {
        self as usize
    }
}

/// Development cards.
pub type Cards = Tally<Card>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Piece {
    Road,
    Ship,
    Settlement,
    City,
}

impl Kind for Piece {
    const ALL: &[Self] = &[Self::Road, Self::Ship, Self::Settlement, Self::City];
    fn index(self) -> usize {
        self as usize
    }
}

// Hands list lumber, brick, wool, grain, ore.
pub const FULL_BANK: Hand = Hand::new([19; 5]);
pub(crate) const CARD_COST: Hand = Hand::new([0, 0, 1, 1, 1]);
pub(crate) const FULL_DECK: Cards = Cards::new([14, 2, 2, 2, 5]);

impl Piece {
    pub(crate) const FULL_SUPPLY: Tally<Self> = Tally::new([15, 15, 5, 4]);

    #[inline]
    pub const fn cost(self) -> Hand {
        match self {
            Self::Road => const { Hand::new([1, 1, 0, 0, 0]) },
            Self::Ship => const { Hand::new([1, 0, 1, 0, 0]) },
            Self::Settlement => const { Hand::new([1, 1, 1, 1, 0]) },
            Self::City => const { Hand::new([0, 0, 0, 2, 3]) },
        }
    }
}
