//! Writing one of our types as JSON.
//!
//! serde compiles a type's writer again for each serializer, and `json!` and a `Value`'s `Display` each have
//! their own. These functions share the one that writes text.

use serde::Serialize;
use serde_json::Value;

pub(crate) fn text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our types have only text for keys")
}

/// As `json!` gives it.
pub(crate) fn tree(value: &impl Serialize) -> Value {
    text(value).parse().expect("serde_json reads what it writes")
}

/// With every object's keys in order, as in a save.
pub(crate) fn sorted_text(value: &impl Serialize) -> String {
    text(&tree(value))
}
