//! How much memory some JSON would take as a tree, found without building one.
//!
//! A tree can be sixty times the size of its text, so a limit on a file's bytes does not bound it.

use std::fmt;

use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

/// For a snapshot or a step. A real one comes to a few thousand at most.
pub(super) const LARGEST_PART: usize = 20_000;

/// One for each value and for every 16 bytes of a string or a key, and 12 for an object, which starts out large.
#[derive(Clone, Copy, Default)]
pub(super) struct TreeSize {
    pub total: usize,
    /// Of the values directly inside.
    pub largest_item: usize,
}

impl TreeSize {
    const PLAIN: Self = Self { total: 1, largest_item: 0 };

    pub(crate) fn of(value: &Value) -> usize {
        Self::deserialize(value).map_or(0, |size| size.total)
    }

    fn with(self, item: usize) -> Self {
        Self { total: self.total + item, largest_item: self.largest_item.max(item) }
    }
}

impl<'de> Deserialize<'de> for TreeSize {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SizeCounter)
    }
}

struct SizeCounter;

impl<'de> Visitor<'de> for SizeCounter {
    type Value = TreeSize;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<TreeSize, E> {
        Ok(TreeSize::PLAIN)
    }

    fn visit_bool<E>(self, _: bool) -> Result<TreeSize, E> {
        Ok(TreeSize::PLAIN)
    }

    fn visit_i64<E>(self, _: i64) -> Result<TreeSize, E> {
        Ok(TreeSize::PLAIN)
    }

    fn visit_u64<E>(self, _: u64) -> Result<TreeSize, E> {
        Ok(TreeSize::PLAIN)
    }

    fn visit_f64<E>(self, _: f64) -> Result<TreeSize, E> {
        Ok(TreeSize::PLAIN)
    }

    fn visit_str<E>(self, text: &str) -> Result<TreeSize, E> {
        Ok(TreeSize { total: 1 + text.len() / 16, largest_item: 0 })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<TreeSize, A::Error> {
        let mut size = TreeSize::PLAIN;
        while let Some(item) = items.next_element::<TreeSize>()? {
            size = size.with(item.total);
        }
        Ok(size)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<TreeSize, A::Error> {
        let mut size = TreeSize { total: 12, largest_item: 0 };
        while let Some((key, value)) = entries.next_entry::<TreeSize, TreeSize>()? {
            size = size.with(key.total - 1 + value.total);
        }
        Ok(size)
    }
}
