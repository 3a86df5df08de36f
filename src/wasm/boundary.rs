//! Values and errors on their way across.
//!
//! Every argument arrives as a `JsValue`, because the glue would quietly turn NaN or null into a
//! number.

use js_sys::{Error, JSON, JsString, Object};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::scenario::MAX_SCENARIO_BYTES;
use crate::{Refusal, json, record};

fn malformed(detail: impl ToString) -> Refusal {
    Refusal::BadInput { detail: detail.to_string() }
}

pub fn input<T: DeserializeOwned>(value: &JsValue) -> Result<T, Refusal> {
    record::read(&json_of(value)?)
}

fn json_of(value: &JsValue) -> Result<Value, Refusal> {
    if value.is_undefined() {
        return Ok(Value::Null);
    }
    let is_oversized = |text: &JsString| text.length() as usize > MAX_SCENARIO_BYTES;
    let mut stand_in = |_: JsString, value: JsValue| match value.as_f64() {
        // JSON would write these as null, which often has a meaning. As text they fit no number's place.
        Some(number) if number.is_nan() => Ok(Some("NaN".into())),
        Some(number) if number.is_infinite() => Ok(Some("Infinity".into())),
        // No text may be longer than a scenario. One just too long is refused alike, and is cheap to copy.
        None if value.dyn_ref().is_some_and(is_oversized) => {
            Ok(Some("#".repeat(MAX_SCENARIO_BYTES + 1).into()))
        }
        _ => Ok(Some(value)),
    };
    let text =
        JSON::stringify_with_replacer_func(value, &mut stand_in, None).ok().and_then(|text| text.as_string());
    serde_json::from_str(&text.ok_or_else(|| malformed("it is not plain JSON data"))?).map_err(malformed)
}

/// A string, cut just past `limit` so that a huge one is refused without being copied in.
pub fn text(value: &JsValue, limit: usize) -> Result<String, Refusal> {
    let text = value.dyn_ref::<JsString>().ok_or_else(|| malformed("expected a string"))?;
    Ok(text.slice(0, limit as u32 + 1).into())
}

/// One text and one parse are several times quicker than handing over a view's strings one by one.
pub fn output(value: &impl Serialize) -> Result<JsValue, JsValue> {
    JSON::parse(&json::text(value))
}

/// The refusal's fields, with its `message`.
pub fn details(refusal: &Refusal) -> Result<JsValue, JsValue> {
    let mut fields = json::tree(refusal);
    fields["message"] = refusal.to_string().into();
    Ok(fields.serialize(&Serializer::json_compatible())?)
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        let error = Error::new(&refusal.to_string());
        output(&refusal)
            .map_or_else(|failure| failure, |fields| Object::assign(&error, fields.unchecked_ref()).into())
    }
}
