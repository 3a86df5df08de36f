//! The difference between two snapshots, as new values by JSON pointer.
//!
//! Replaying these needs no rule, so a game's past outlives a change in the rules. No pointer
//! lies inside another, so their order does not matter.

use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};
use serde_json::{Map, Value};

use super::tree_size::{LARGEST_PART, TreeSize};

/// Kept as JSON text: as trees, a long game's changes take twenty times the room.
#[derive(Clone, Debug)]
pub(crate) struct Changes(Box<str>);

type ByPointer = Map<String, Value>;

impl Changes {
    pub(crate) fn between(before: &Value, after: &Value) -> Self {
        let mut changes = Map::new();
        gather(&mut changes, &mut String::new(), before, after);
        Self::new(changes)
    }

    fn new(changes: ByPointer) -> Self {
        Self(serde_json::to_string(&changes).unwrap_or_default().into())
    }

    fn read(&self) -> serde_json::Result<ByPointer> {
        serde_json::from_str(&self.0)
    }

    /// Keeps `size`, the snapshot's, up to date.
    /// `None` if a pointer leads nowhere, or the snapshot gets deeper or larger than any is.
    pub(crate) fn apply(&self, snapshot: &mut Value, size: &mut usize) -> Option<()> {
        for (pointer, value) in self.read().ok()? {
            let slot = snapshot.pointer_mut(&pointer).filter(|_| pointer.len() <= LONGEST_POINTER)?;
            *size = *size + TreeSize::of(&value) - TreeSize::of(slot);
            *slot = value;
        }
        (*size <= LARGEST_PART).then_some(())
    }
}

/// A snapshot's keys hold no `/` or `~`, so none needs escaping.
fn gather(changes: &mut ByPointer, pointer: &mut String, before: &Value, after: &Value) {
    let mut descend = |key: &dyn ToString, before: &Value, after: &Value| {
        if before != after {
            let length = pointer.len();
            pointer.extend(["/", &key.to_string()]);
            gather(changes, pointer, before, after);
            pointer.truncate(length);
        }
    };
    match (before, after) {
        (Value::Object(old), Value::Object(new)) if old.keys().eq(new.keys()) => {
            old.iter().zip(new.values()).for_each(|((key, old), new)| descend(key, old, new));
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).enumerate().for_each(|(index, (old, new))| descend(&index, old, new));
        }
        _ => drop(changes.insert(pointer.clone(), after.clone())),
    }
}

impl Serialize for Changes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.read().map_err(ser::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Changes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Map::deserialize(deserializer).map(Self::new)
    }
}

/// Without a limit, a damaged history could nest values until the stack ran out.
const LONGEST_POINTER: usize = 64;
