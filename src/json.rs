//! Superseded by serde_json, which reads and writes all of the engine's types.

#![allow(deprecated)]

use std::fmt::{self, Display};

use serde::Serialize;
use serde::de::{self, DeserializeOwned};
use serde_json::Value;

use crate::strict;

#[deprecated = "use `record::read`, or `serde_json::from_value`"]
pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T, Fault> {
    strict::read(value)
        .map_err(|error| Fault { path: strict::steps(error.path()), message: error.inner().to_string() })
}

#[deprecated = "use `serde_json::to_value`"]
pub fn write<T: Serialize + ?Sized>(value: &T) -> Value {
    serde_json::json!(value)
}

pub use strict::FaultKind;

/// Why [`read`] failed, and where.
#[deprecated = "use `serde_path_to_error::Error`"]
#[derive(Debug)]
pub struct Fault {
    path: Vec<String>,
    message: String,
}

impl Fault {
    pub fn kind(&self) -> FaultKind {
        FaultKind::of(&self.message)
    }

    /// The keys and list positions that lead to the faulty value, outermost first.
    pub fn path(&self) -> &[String] {
        &self.path
    }

    pub fn message(&self) -> &str {
        &self.message
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.path.is_empty() {
            write!(f, "{}: ", self.path.join("."))?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Fault {}

impl de::Error for Fault {
    fn custom<T: Display>(message: T) -> Self {
        Self { path: vec![], message: message.to_string() }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::Action;
    use crate::scenario::Scenario;

    #[test]
    fn what_is_written_is_read_back() {
        assert_eq!(write(&Action::Accept { offer: 2 }), json!({ "type": "accept", "offer": 2 }));
        assert_eq!(read::<Scenario>(&write(&Scenario::default())).unwrap(), Scenario::default());
    }

    #[test]
    fn a_fault_has_its_kind_and_its_path() {
        let cases = [
            (json!({ "pool": { "size": 1 } }), FaultKind::UnknownKey, "pool.size"),
            (json!({ "harbors": [{ "kind": "any" }] }), FaultKind::MissingKey, "harbors.0"),
            (json!({ "harbors": [["a1/W", "any"]] }), FaultKind::BadValue, "harbors.0"),
        ];
        for (value, kind, path) in cases {
            let fault = read::<Scenario>(&value).unwrap_err();
            assert_eq!((fault.kind(), &fault.path().join(".")[..]), (kind, path));
            assert_eq!(fault.to_string(), format!("{path}: {}", fault.message()));
        }
    }
}
