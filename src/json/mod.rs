//! Between the engine's types and JSON values.
//!
//! serde_json can do this too, but each type's code then handles forms and failures that never
//! occur here, and that code was a third of the WebAssembly. The reader also says where a fault is.

mod fault;
mod read;
mod write;

pub use fault::{Fault, FaultKind};
pub use read::read;
pub use write::write;

pub(crate) use read::Tagged;
pub(crate) use write::with_tag;

/// The key that names an enum's variant.
const TAG: &str = "type";

/// Gives an enum the form `{"type": variant, ...fields}`, as `#[serde(tag = "type")]` would in
/// five times the code. The enum derives both traits with `#[serde(remote = "Self")]`.
macro_rules! serde_tagged {
    ($name:ty) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $crate::json::with_tag(|writer| Self::serialize(self, writer)).serialize(serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let value = <serde_json::Value as serde::Deserialize>::deserialize(deserializer)?;
                Self::deserialize($crate::json::Tagged(&value)).map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_tagged;
