//! Reading a type out of a JSON value. A struct is only ever an object, and an integer only ever
//! a whole number from 0.

use serde::de::value::StrDeserializer;
use serde::de::{
    DeserializeOwned, DeserializeSeed, EnumAccess, Error, IntoDeserializer, MapAccess, SeqAccess,
    VariantAccess, Visitor,
};
use serde::{Deserializer, forward_to_deserialize_any};
use serde_json::Value;

use super::{Fault, TAG};

type Read<T> = Result<T, Fault>;

pub fn read<T: DeserializeOwned>(value: &Value) -> Read<T> {
    T::deserialize(Reader(value))
}

#[derive(Clone, Copy)]
struct Reader<'a>(&'a Value);

#[cold]
fn expected(what: &str) -> Fault {
    Fault::custom(format_args!("expected {what}"))
}

fn name(text: &str) -> StrDeserializer<'_, Fault> {
    text.into_deserializer()
}

impl<'a> Reader<'a> {
    #[inline(never)]
    fn whole_number(self) -> Read<u64> {
        self.0.as_u64().ok_or_else(|| expected("a whole number, 0 or more"))
    }

    #[inline(never)]
    fn text(self) -> Read<&'a str> {
        self.0.as_str().ok_or_else(|| expected("a string"))
    }

    #[inline(never)]
    fn items(self) -> Read<Items<'a>> {
        Ok(Items { items: self.0.as_array().ok_or_else(|| expected("a list"))?, next: 0 })
    }

    #[inline(never)]
    fn entries(self, skipped: Option<&'static str>) -> Read<Entries<'a>> {
        let entries = self.0.as_object().ok_or_else(|| expected("keys and values"))?.iter();
        Ok(Entries { entries, skipped, key: "", value: &Value::Null })
    }
}

macro_rules! forward {
    ($target:ident: $($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
            self.$target(visitor)
        }
    )*};
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(_) => self.deserialize_bool(visitor),
            Value::Number(number) if number.is_u64() => self.deserialize_u64(visitor),
            Value::Number(_) => self.deserialize_f64(visitor),
            Value::String(_) => self.deserialize_str(visitor),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_bool(self.0.as_bool().ok_or_else(|| expected("true or false"))?)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_u64(self.whole_number()?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_f64(self.0.as_f64().ok_or_else(|| expected("a number"))?)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_str(self.text()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(self.items()?)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        let items = self.items()?;
        if items.items.len() == length {
            visitor.visit_seq(items)
        } else {
            Err(expected("a list of another length"))
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_map(self.entries(None)?)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        self.deserialize_map(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        visitor.visit_enum(name(self.text()?))
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_unit()
    }

    forward!(deserialize_u64: deserialize_u8 deserialize_u16 deserialize_u32);
    forward!(deserialize_str: deserialize_string deserialize_char deserialize_identifier);
    forward_to_deserialize_any!(i8 i16 i32 i64 f32 bytes byte_buf unit unit_struct tuple_struct);
}

struct Items<'a> {
    items: &'a [Value],
    next: usize,
}

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Fault;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        let index = self.next;
        let Some(item) = self.items.get(index) else { return Ok(None) };
        self.next += 1;
        seed.deserialize(Reader(item)).map(Some).map_err(|fault| fault.within(&index))
    }
}

struct Entries<'a> {
    entries: serde_json::map::Iter<'a>,
    skipped: Option<&'static str>,
    key: &'a str,
    value: &'a Value,
}

impl Entries<'_> {
    #[inline(never)]
    fn advance(&mut self) -> bool {
        let next = self.entries.find(|(key, _)| Some(key.as_str()) != self.skipped);
        next.map(|(key, value)| (self.key, self.value) = (key, value)).is_some()
    }
}

impl<'de> MapAccess<'de> for Entries<'_> {
    type Error = Fault;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Read<Option<K::Value>> {
        if !self.advance() {
            return Ok(None);
        }
        seed.deserialize(name(self.key)).map(Some).map_err(|fault| fault.within(&self.key))
    }

    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<T::Value> {
        seed.deserialize(Reader(self.value)).map_err(|fault| fault.within(&self.key))
    }

    /// Shared by every field of one type, where inlining would copy it into each.
    #[inline(never)]
    fn next_value<T: serde::Deserialize<'de>>(&mut self) -> Read<T> {
        self.next_value_seed(std::marker::PhantomData)
    }
}

/// An object whose `type` names the variant of an enum, and whose other keys are its fields.
pub struct Tagged<'a>(pub &'a Value);

impl<'de> Deserializer<'de> for Tagged<'_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_enum(self)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl<'de> EnumAccess<'de> for Tagged<'_> {
    type Error = Fault;
    type Variant = Self;

    fn variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<(T::Value, Self)> {
        let tag = self.0[TAG].as_str().ok_or_else(|| expected("an object with a \"type\""))?;
        Ok((seed.deserialize(name(tag))?, self))
    }
}

impl<'de> VariantAccess<'de> for Tagged<'_> {
    type Error = Fault;

    fn unit_variant(self) -> Read<()> {
        let mut fields = Reader(self.0).entries(Some(TAG))?;
        if fields.advance() { Err(Fault::unknown_field(fields.key, &[])) } else { Ok(()) }
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<T::Value> {
        seed.deserialize(Reader(self.0))
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, _: V) -> Read<V::Value> {
        Err(expected("a variant with named fields"))
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Read<V::Value> {
        visitor.visit_map(Reader(self.0).entries(Some(TAG))?)
    }
}
