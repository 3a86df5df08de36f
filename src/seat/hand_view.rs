//! Cards as a view shows them.

use std::ops::Deref;

use serde::{Serialize, Serializer};

use crate::board::Hand;
use crate::game::Setup;

/// A [`Hand`] that is written with a count for each kind that its game has, even if that is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HandView {
    cards: Hand,
    kinds: Hand,
}

impl HandView {
    pub(super) fn new(setup: &Setup, cards: Hand) -> Self {
        Self { cards, kinds: setup.one_of_each() }
    }
}

impl Deref for HandView {
    type Target = Hand;

    fn deref(&self) -> &Hand {
        &self.cards
    }
}

impl Serialize for HandView {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.kinds.kinds().map(|kind| (kind, self.cards.get(kind))))
    }
}

#[cfg(feature = "typescript")]
impl ts_rs::TS for HandView {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(config: &ts_rs::Config) -> String {
        Hand::name(config)
    }

    fn inline(config: &ts_rs::Config) -> String {
        Hand::inline(config)
    }
}
