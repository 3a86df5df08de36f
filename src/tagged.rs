//! Enums whose JSON is an object with the variant's name under `type`.
//!
//! `#[serde(tag = "type")]` writes that form, but reads it laxly, past [`Strict`]: it takes a list for the whole
//! and an object for a word. It also compiles every variant's reader for every form of value, which was a tenth
//! of the WebAssembly. So such an enum derives serde's plain form, and [`serde_as_tagged`] converts that.

use serde::de::value::EnumAccessDeserializer;
use serde::de::{DeserializeSeed, EnumAccess, Error as _, VariantAccess, Visitor};
use serde::ser::{self, Impossible, SerializeStruct, SerializeStructVariant};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Error, Map, Value};

use crate::strict::Strict;

const TAG: &str = "type";

/// Implements `Serialize` and `Deserialize` for an enum that derives them with `#[serde(remote = "Self")]`.
/// A last variant with `#[serde(skip)]` may hold another such enum, whose variants then pass for this one's.
macro_rules! serde_as_tagged {
    ($name:ty, $unknown_keys:expr $(, $variant:ident($inner:ty))?) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $(if let Self::$variant(inner) = self {
                    return serde::Serialize::serialize(inner, serializer);
                })?
                Self::serialize(self, $crate::tagged::Tagger::new(serializer))
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                let variant = $crate::tagged::Variant::read(source, $unknown_keys)?;
                $(if variant.is_among(<$inner as strum::VariantNames>::VARIANTS) {
                    let inner = <$inner>::deserialize(variant.as_plain());
                    return inner.map(Self::$variant).map_err(serde::de::Error::custom);
                })?
                Self::deserialize(variant.as_plain()).map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_tagged;

/// For a variant with no fields, which `#[serde(deny_unknown_fields)]` overlooks.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum UnknownKeys {
    Deny,
    Ignore,
}

/// An object, parted into its tag and the rest.
pub(crate) struct Variant {
    name: Value,
    fields: Value,
    unknown_keys: UnknownKeys,
}

impl Variant {
    pub(crate) fn read<'de, D: Deserializer<'de>>(
        source: D,
        unknown_keys: UnknownKeys,
    ) -> Result<Self, D::Error> {
        let mut fields = Map::deserialize(source)?;
        let name = fields.remove(TAG).ok_or_else(|| D::Error::missing_field(TAG))?;
        Ok(Self { name, fields: fields.into(), unknown_keys })
    }

    pub(crate) fn is_among(&self, names: &[&str]) -> bool {
        self.name.as_str().is_some_and(|name| names.contains(&name))
    }

    pub(crate) fn as_plain(&self) -> EnumAccessDeserializer<&Self> {
        EnumAccessDeserializer::new(self)
    }
}

impl<'de> EnumAccess<'de> for &'de Variant {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Error> {
        Ok((seed.deserialize(Strict(&self.name))?, self))
    }
}

impl<'de> VariantAccess<'de> for &'de Variant {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        match self.fields.as_object().and_then(|fields| fields.keys().next()) {
            Some(key) if self.unknown_keys == UnknownKeys::Deny => Err(Error::unknown_field(key, &[])),
            _ => Ok(()),
        }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(Strict(&self.fields))
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Error> {
        Strict(&self.fields).deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        Strict(&self.fields).deserialize_map(visitor)
    }
}

/// Writes a variant, or the struct that one holds, as a struct that begins with the tag.
pub(crate) struct Tagger<S> {
    serializer: S,
    variant: &'static str,
}

impl<S: Serializer> Tagger<S> {
    pub(crate) fn new(serializer: S) -> Self {
        Self { serializer, variant: "" }
    }

    fn refuse<T>() -> Result<T, S::Error> {
        Err(ser::Error::custom("only named fields can be tagged"))
    }
}

macro_rules! refuse {
    ($($method:ident $(<$value:ident>)? ($($argument:ty),*))+ => $output:ty) => {$(
        fn $method$(<$value: Serialize + ?Sized>)?(self, $(_: $argument),*) -> Result<$output, S::Error> {
            Self::refuse()
        }
    )+};
}

impl<S: Serializer> Serializer for Tagger<S> {
    type Ok = S::Ok;
    type Error = S::Error;
    type SerializeStruct = S::SerializeStruct;
    type SerializeStructVariant = Fields<S::SerializeStruct>;
    type SerializeSeq = Impossible<S::Ok, S::Error>;
    type SerializeTuple = Self::SerializeSeq;
    type SerializeTupleStruct = Self::SerializeSeq;
    type SerializeTupleVariant = Self::SerializeSeq;
    type SerializeMap = Self::SerializeSeq;

    // One copy, where inlining would make one for each variant.
    #[inline(never)]
    fn serialize_struct(self, name: &'static str, length: usize) -> Result<S::SerializeStruct, S::Error> {
        let mut fields = self.serializer.serialize_struct(name, length + 1)?;
        fields.serialize_field(TAG, self.variant)?;
        Ok(fields)
    }

    fn serialize_unit_variant(
        self,
        name: &'static str,
        _: u32,
        variant: &'static str,
    ) -> Result<S::Ok, S::Error> {
        Self { variant, ..self }.serialize_struct(name, 0)?.end()
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        variant: &'static str,
        value: &T,
    ) -> Result<S::Ok, S::Error> {
        value.serialize(Self { variant, ..self })
    }

    fn serialize_struct_variant(
        self,
        name: &'static str,
        _: u32,
        variant: &'static str,
        length: usize,
    ) -> Result<Self::SerializeStructVariant, S::Error> {
        Self { variant, ..self }.serialize_struct(name, length).map(Fields)
    }

    refuse! {
        serialize_bool(bool) serialize_char(char) serialize_str(&str) serialize_bytes(&[u8])
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64) serialize_f32(f32)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64) serialize_f64(f64)
        serialize_none() serialize_some<T>(&T) serialize_unit() serialize_unit_struct(&str)
        serialize_newtype_struct<T>(&str, &T) => S::Ok
    }

    refuse! {
        serialize_seq(Option<usize>) serialize_map(Option<usize>) serialize_tuple(usize)
        serialize_tuple_struct(&str, usize) serialize_tuple_variant(&str, u32, &str, usize) => Self::SerializeSeq
    }
}

pub(crate) struct Fields<S>(S);

impl<S: SerializeStruct> SerializeStructVariant for Fields<S> {
    type Ok = S::Ok;
    type Error = S::Error;

    fn serialize_field<T: Serialize + ?Sized>(
        &mut self,
        key: &'static str,
        value: &T,
    ) -> Result<(), S::Error> {
        self.0.serialize_field(key, value)
    }

    // One copy, where inlining would make one for each variant.
    #[inline(never)]
    fn end(self) -> Result<S::Ok, S::Error> {
        self.0.end()
    }
}
