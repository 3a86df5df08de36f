//! Reading one of our types from JSON, in its documented form only.
//!
//! serde also takes a list for a struct, and `{"ore": null}` for `"ore"`, and has no switch for either.
//! So `[]` would pass for any set of options. [`Strict`] refuses both.
//!
//! serde compiles a type's reader again for each deserializer, and for each form that one may hand it.
//! So every input becomes a `Value` first, and [`Strict`] hands a reader only the form that it asks for.

use std::{fmt, slice};

use serde::de::{
    DeserializeOwned, DeserializeSeed, Error as _, IntoDeserializer, MapAccess, SeqAccess, Visitor,
};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};
use serde_json::{Error, Value, map};
use serde_path_to_error::{Path, Segment};

/// The error has the path to the faulty value.
pub(crate) fn read<T: DeserializeOwned>(value: &Value) -> Result<T, serde_path_to_error::Error<Error>> {
    serde_path_to_error::deserialize(Strict(value))
}

/// For a field of a streamed JSON text.
pub(crate) fn via_value<'de, T: DeserializeOwned, D: Deserializer<'de>>(source: D) -> Result<T, D::Error> {
    read(&Value::deserialize(source)?).map_err(D::Error::custom)
}

/// The keys and list positions of a path, outermost first.
pub(crate) fn steps(path: &Path) -> Vec<String> {
    let step = |segment: &Segment| match segment {
        Segment::Seq { index } => index.to_string(),
        key => key.to_string(),
    };
    path.iter().map(step).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FaultKind {
    UnknownKey,
    MissingKey,
    BadValue,
}

impl FaultKind {
    /// serde_json keeps only serde's message, so its first words are all that tells them apart.
    pub(crate) fn of(message: &str) -> Self {
        if message.starts_with("unknown field") {
            Self::UnknownKey
        } else if message.starts_with("missing field") {
            Self::MissingKey
        } else {
            Self::BadValue
        }
    }
}

pub(crate) struct Strict<'a>(pub &'a Value);

impl Strict<'_> {
    /// The error for a value of another type than `expected`, in serde's words.
    fn is_not(&self, expected: &'static str) -> Error {
        /// Takes nothing.
        struct Refuser(&'static str);
        impl Visitor<'_> for Refuser {
            type Value = Error;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(self.0)
            }
        }
        let (Ok(error) | Err(error)) = self.0.deserialize_any(Refuser(expected));
        error
    }
}

macro_rules! forward_to_value {
    ($($method:ident)+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            self.0.$method(visitor)
        }
    )+};
}

impl<'de> Deserializer<'de> for Strict<'de> {
    type Error = Error;

    forward_to_value! {
        deserialize_any deserialize_ignored_any deserialize_bool deserialize_f32 deserialize_f64
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64
        deserialize_str deserialize_string deserialize_identifier
    }

    forward_to_deserialize_any! { i8 i16 i32 i64 char bytes byte_buf unit unit_struct tuple_struct }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let Value::Array(list) = self.0 else { return Err(self.is_not("a list")) };
        let mut items = Items(list.iter());
        let value = visitor.visit_seq(&mut items)?;
        match items.0.next() {
            None => Ok(value),
            Some(_) => Err(Error::invalid_length(list.len(), &"fewer elements in array")),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let Value::Object(object) = self.0 else { return Err(self.is_not("keys and values")) };
        visitor.visit_map(Entries { rest: object.iter(), value: &Value::Null })
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        self.deserialize_map(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        let Value::String(word) = self.0 else { return Err(self.is_not("a string")) };
        visitor.visit_enum(word.as_str().into_deserializer())
    }
}

struct Items<'a>(slice::Iter<'a, Value>);

impl<'de> SeqAccess<'de> for Items<'de> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Error> {
        self.0.next().map(|item| seed.deserialize(Strict(item))).transpose()
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.0.len())
    }
}

struct Entries<'a> {
    rest: map::Iter<'a>,
    /// That of the last key.
    value: &'a Value,
}

impl<'de> Entries<'de> {
    #[inline(never)]
    fn advance(&mut self) -> Option<&'de str> {
        let (key, value) = self.rest.next()?;
        self.value = value;
        Some(key)
    }
}

impl<'de> MapAccess<'de> for Entries<'de> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Error> {
        self.advance().map(|key| seed.deserialize(key.into_deserializer())).transpose()
    }

    // One copy for each type of field, where inlining would make one for each field.
    #[inline(never)]
    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(Strict(self.value))
    }
}
