//! Writing a type as a JSON value. It cannot fail, so no type carries code for a failure.

use std::fmt::{self, Display};

use serde::ser::{
    Impossible, SerializeMap, SerializeSeq, SerializeStruct, SerializeStructVariant, SerializeTuple,
};
use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use super::TAG;

type Written<T = Value> = Result<T, Never>;

#[inline(never)]
pub fn write<T: Serialize + ?Sized>(value: &T) -> Value {
    let Ok(value) = value.serialize(Writer);
    value
}

/// Writes an enum's variant as an object, even one without fields.
pub fn with_tag(write_variant: impl FnOnce(Writer) -> Written) -> Value {
    match write_variant(Writer) {
        Ok(Value::String(variant)) => Object::tagged(&variant).finish(),
        Ok(object) => object,
    }
}

#[derive(Debug)]
pub enum Never {}

impl Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}

impl std::error::Error for Never {}

impl serde::ser::Error for Never {
    fn custom<T: Display>(_: T) -> Self {
        unsupported()
    }
}

fn unsupported() -> ! {
    unreachable!("no type of the engine's takes a form that JSON lacks")
}

pub struct Writer;

macro_rules! plain {
    ($($method:ident($type:ty))*) => {$(
        fn $method(self, value: $type) -> Written {
            Ok(value.into())
        }
    )*};
}

impl Serializer for Writer {
    type Ok = Value;
    type Error = Never;
    type SerializeSeq = List;
    type SerializeTuple = List;
    type SerializeTupleStruct = Impossible<Value, Never>;
    type SerializeTupleVariant = Impossible<Value, Never>;
    type SerializeMap = Object;
    type SerializeStruct = Object;
    type SerializeStructVariant = Object;

    plain! {
        serialize_bool(bool) serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64)
        serialize_f32(f32) serialize_f64(f64) serialize_bytes(&[u8])
    }

    #[inline(never)]
    fn serialize_str(self, text: &str) -> Written {
        Ok(text.into())
    }

    fn serialize_char(self, character: char) -> Written {
        self.collect_str(&character)
    }

    fn serialize_none(self) -> Written {
        Ok(Value::Null)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        Ok(write(value))
    }

    fn serialize_unit(self) -> Written {
        Ok(Value::Null)
    }

    fn serialize_unit_struct(self, _: &str) -> Written {
        Ok(Value::Null)
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Written {
        self.serialize_str(variant)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Written {
        Ok(write(value))
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        variant: &str,
        fields: &T,
    ) -> Written {
        let mut object = write(fields);
        object[TAG] = variant.into();
        Ok(object)
    }

    fn serialize_seq(self, _: Option<usize>) -> Written<List> {
        Ok(List(vec![]))
    }

    fn serialize_tuple(self, _: usize) -> Written<List> {
        Ok(List(vec![]))
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Written<Self::SerializeTupleStruct> {
        unsupported()
    }

    fn serialize_tuple_variant(
        self,
        _: &str,
        _: u32,
        _: &str,
        _: usize,
    ) -> Written<Self::SerializeTupleVariant> {
        unsupported()
    }

    fn serialize_map(self, _: Option<usize>) -> Written<Object> {
        Ok(Object::new())
    }

    fn serialize_struct(self, _: &str, _: usize) -> Written<Object> {
        Ok(Object::new())
    }

    fn serialize_struct_variant(self, _: &str, _: u32, variant: &str, _: usize) -> Written<Object> {
        Ok(Object::tagged(variant))
    }
}

pub struct List(Vec<Value>);

impl List {
    #[inline(never)]
    fn push(&mut self, item: Value) -> Written<()> {
        self.0.push(item);
        Ok(())
    }
}

impl SerializeSeq for List {
    type Ok = Value;
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Written<()> {
        self.push(write(item))
    }

    fn end(self) -> Written {
        Ok(self.0.into())
    }
}

impl SerializeTuple for List {
    type Ok = Value;
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Written<()> {
        self.push(write(item))
    }

    fn end(self) -> Written {
        Ok(self.0.into())
    }
}

pub struct Object {
    entries: Map<String, Value>,
    next_key: Value,
}

impl Object {
    #[inline(never)]
    fn new() -> Self {
        Self { entries: Map::new(), next_key: Value::Null }
    }

    #[inline(never)]
    fn tagged(variant: &str) -> Self {
        let mut object = Self::new();
        object.put(TAG, variant);
        object
    }

    #[inline(never)]
    fn put<T: Serialize + ?Sized>(&mut self, key: &str, value: &T) {
        self.insert(key, write(value));
    }

    #[inline(never)]
    fn insert(&mut self, key: &str, value: Value) {
        self.entries.insert(key.to_owned(), value);
    }

    #[inline(never)]
    fn finish(self) -> Value {
        self.entries.into()
    }
}

impl SerializeMap for Object {
    type Ok = Value;
    type Error = Never;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Written<()> {
        self.next_key = write(key);
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Written<()> {
        let Value::String(key) = self.next_key.take() else { unsupported() };
        self.put(&key, value);
        Ok(())
    }

    #[inline(never)]
    fn serialize_entry<K: Serialize + ?Sized, V: Serialize + ?Sized>(
        &mut self,
        key: &K,
        value: &V,
    ) -> Written<()> {
        self.serialize_key(key)?;
        self.serialize_value(value)
    }

    fn end(self) -> Written {
        Ok(self.finish())
    }
}

macro_rules! with_named_fields {
    ($($trait:ident)*) => {$(
        impl $trait for Object {
            type Ok = Value;
            type Error = Never;

            fn serialize_field<T: Serialize + ?Sized>(&mut self, key: &'static str, value: &T) -> Written<()> {
                self.put(key, value);
                Ok(())
            }

            fn end(self) -> Written {
                Ok(self.finish())
            }
        }
    )*};
}

with_named_fields!(SerializeStruct SerializeStructVariant);
