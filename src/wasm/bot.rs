//! The bots' one function.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

use super::boundary::{input, output};
use crate::Refusal;
use crate::bot::{self, SuggestOptions};
use crate::seat::Knowledge;

/// A bot's choice for the seat whose view this is.
#[wasm_bindgen(unchecked_return_type = "Suggestion")]
pub fn suggest(
    #[wasm_bindgen(unchecked_param_type = "View")] view: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SuggestOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let internal = Reflect::get(&view, &"internal".into()).ok().and_then(|internal| internal.as_string());
    let internal = internal.ok_or_else(|| Refusal::BadInput { detail: "expected a view".to_owned() })?;
    let options = input::<Option<SuggestOptions>>(&options)?.unwrap_or_default();
    output(&bot::suggest(&Knowledge::read(&internal)?, options)?)
}
