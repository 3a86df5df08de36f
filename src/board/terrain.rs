//! What lies on the map and what it yields.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::tally::{Kind, Tally};

/// A kind of card in a hand: one of the five resources, or a commodity of Cities & Knights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Good"))]
#[serde(rename_all = "kebab-case")]
pub enum Resource {
    Lumber,
    Brick,
    Wool,
    Grain,
    Ore,
    Paper,
    Cloth,
    Coin,
}

impl Kind for Resource {
    const ALL: &[Self] = &[Self::Lumber, Self::Brick, Self::Wool, Self::Grain, Self::Ore];
    const EXTENDED: &[Self] = &[
        Self::Lumber,
        Self::Brick,
        Self::Wool,
        Self::Grain,
        Self::Ore,
        Self::Paper,
        Self::Cloth,
        Self::Coin,
    ];
    fn index(self) -> usize {
        self as usize
    }
}

/// Resource cards: a hand, a price or the bank.
pub type Hand = Tally<Resource>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum HarborKind {
    Lumber,
    Brick,
    Wool,
    Grain,
    Ore,
    #[default]
    Any,
}

impl Kind for HarborKind {
    const ALL: &[Self] = &[Self::Lumber, Self::Brick, Self::Wool, Self::Grain, Self::Ore, Self::Any];
    fn index(self) -> usize {
        self as usize
    }
}

impl HarborKind {
    /// What a 2:1 harbor takes.
    pub(crate) fn resource(self) -> Option<Resource> {
        Resource::ALL.get(self.index()).copied()
    }
}

pub type Harbors = Tally<HarborKind>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Terrain {
    Forest,
    Hills,
    Pasture,
    Fields,
    Mountains,
    Gold,
    Desert,
    #[default]
    Sea,
    Fog,
}

impl Terrain {
    pub const ALL: [Self; 9] = {
        use Terrain::*;
        [Forest, Hills, Pasture, Fields, Mountains, Gold, Desert, Sea, Fog]
    };
    const LETTERS: [char; 9] = ['F', 'H', 'P', 'G', 'M', 'X', 'D', '~', '?'];

    pub(crate) fn letter(self) -> char {
        Self::LETTERS[self as usize]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|terrain| terrain.letter() == letter.to_ascii_uppercase())
    }

    #[inline]
    pub fn resource(self) -> Option<Resource> {
        Resource::ALL.get(self as usize).copied()
    }

    pub(crate) fn is_land(self) -> bool {
        !matches!(self, Self::Sea | Self::Fog)
    }

    /// Whether it can carry a number.
    pub(crate) fn produces(self) -> bool {
        self.is_land() && self != Self::Desert
    }
}

/// Whether a number token can show this.
pub(crate) fn is_token(number: u8) -> bool {
    matches!(number, 2..=6 | 8..=12)
}

/// How many of the 36 rolls give this total.
pub fn pips(total: u8) -> u8 {
    6u8.saturating_sub(total.abs_diff(7))
}

/// A terrain and its number, written as on a map: `F4`, `D`, `~`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
#[allow(unnameable_types, reason = "only a conversion leads here from outside")]
pub struct Face {
    pub terrain: Terrain,
    pub number: Option<u8>,
}

impl Face {
    pub fn is_red(self) -> bool {
        matches!(self.number, Some(6 | 8))
    }
}

impl From<Terrain> for Face {
    fn from(terrain: Terrain) -> Self {
        Self { terrain, number: None }
    }
}

impl FromStr for Face {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut characters = text.chars();
        let terrain = (characters.next().and_then(Terrain::from_letter))
            .ok_or_else(|| format!("\"{text}\" is not a tile: use F, P, G, H, M, X, D, ~ or ?"))?;
        match characters.as_str() {
            "" => Ok(terrain.into()),
            _ if !terrain.produces() => Err(format!("\"{text}\" cannot carry a number")),
            digits => match digits.parse() {
                Ok(number) if is_token(number) => Ok(Self { terrain, number: Some(number) }),
                _ => Err(format!("\"{text}\" needs a number from 2 to 12, other than 7")),
            },
        }
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.terrain.letter())?;
        self.number.map_or(Ok(()), |number| write!(f, "{number}"))
    }
}

super::serde_as_text!(Face);

#[cfg(test)]
mod tests {
    use super::{Hand, Resource};

    #[test]
    fn the_kinds_in_a_hand_do_not_borrow_from_each_other() {
        let hand = Hand::new([0, 19, 2, 0, 1]);
        let price = Hand::new([1, 1, 3, 0, 1]);
        assert!(!hand.covers(price));
        assert_eq!(hand.saturating_sub(price), Hand::of(Resource::Brick, 18));
        assert_eq!(price.saturating_sub(hand), Hand::new([1, 0, 1, 0, 0]));
        assert_eq!(hand.total(), 22);
    }

    #[test]
    fn counts_that_would_carry_are_refused() {
        for text in [r#"{"ore":128}"#, r#"{"ore":100,"wool":100,"grain":100}"#, r#"{"ore":-1}"#] {
            assert!(serde_json::from_str::<Hand>(text).is_err(), "{text}");
        }
    }
}
