//! The difference between two snapshots, as new values by JSON pointer.
//!
//! Replaying these needs no rule, so a game's past outlives a change in the rules. No pointer
//! lies inside another, so their order does not matter.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Changes(Map<String, Value>);

impl Changes {
    pub fn between(before: &Value, after: &Value) -> Self {
        let mut changes = Self::default();
        changes.gather(&mut String::new(), before, after);
        changes
    }

    /// A snapshot's keys hold no `/` or `~`, so none needs escaping.
    fn gather(&mut self, pointer: &mut String, before: &Value, after: &Value) {
        let mut descend = |key: &dyn ToString, before: &Value, after: &Value| {
            if before != after {
                let length = pointer.len();
                pointer.extend(["/", &key.to_string()]);
                self.gather(pointer, before, after);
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
            _ => drop(self.0.insert(pointer.clone(), after.clone())),
        }
    }

    /// `None` if a pointer leads nowhere, or deeper than any snapshot goes.
    pub fn apply(&self, snapshot: &mut Value) -> Option<()> {
        self.0.iter().try_for_each(|(pointer, value)| {
            let slot = snapshot.pointer_mut(pointer).filter(|_| pointer.len() <= LONGEST_POINTER)?;
            slot.clone_from(value);
            Some(())
        })
    }
}

/// Without a limit, a damaged history could nest values until the stack ran out.
const LONGEST_POINTER: usize = 64;
