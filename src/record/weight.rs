//! How much memory some JSON would take as a tree, found without building one.
//!
//! A tree can be sixty times the size of its text, so a limit on a file's bytes does not bound it.

use std::fmt;

use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

/// For a snapshot or a step. A real one weighs a few thousand at most.
pub(super) const HEAVIEST_PART: usize = 20_000;

/// One for each value and for every 16 bytes of a string or a key, and 12 for an object, which starts out large.
#[derive(Clone, Copy, Default)]
pub(super) struct Weight {
    pub total: usize,
    /// Of the values directly inside.
    pub heaviest_item: usize,
}

impl Weight {
    const PLAIN: Self = Self { total: 1, heaviest_item: 0 };

    pub fn of(value: &Value) -> usize {
        Self::deserialize(value).map_or(0, |weight| weight.total)
    }

    fn with(self, item: usize) -> Self {
        Self { total: self.total + item, heaviest_item: self.heaviest_item.max(item) }
    }
}

impl<'de> Deserialize<'de> for Weight {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Weigher)
    }
}

struct Weigher;

impl<'de> Visitor<'de> for Weigher {
    type Value = Weight;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Weight, E> {
        Ok(Weight::PLAIN)
    }

    fn visit_bool<E>(self, _: bool) -> Result<Weight, E> {
        Ok(Weight::PLAIN)
    }

    fn visit_i64<E>(self, _: i64) -> Result<Weight, E> {
        Ok(Weight::PLAIN)
    }

    fn visit_u64<E>(self, _: u64) -> Result<Weight, E> {
        Ok(Weight::PLAIN)
    }

    fn visit_f64<E>(self, _: f64) -> Result<Weight, E> {
        Ok(Weight::PLAIN)
    }

    fn visit_str<E>(self, text: &str) -> Result<Weight, E> {
        Ok(Weight { total: 1 + text.len() / 16, heaviest_item: 0 })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Weight, A::Error> {
        let mut weight = Weight::PLAIN;
        while let Some(item) = items.next_element::<Weight>()? {
            weight = weight.with(item.total);
        }
        Ok(weight)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Weight, A::Error> {
        let mut weight = Weight { total: 12, heaviest_item: 0 };
        while let Some((key, value)) = entries.next_entry::<Weight, Weight>()? {
            weight = weight.with(key.total - 1 + value.total);
        }
        Ok(weight)
    }
}
