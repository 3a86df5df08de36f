//! The bots' functions.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

use super::boundary::{input, output};
use crate::bot::{self, RandomPlay, SuggestOptions};
use crate::seat::Knowledge;
use crate::{Options, Refusal};

fn knowledge_in(view: &JsValue) -> Result<Knowledge, Refusal> {
    let internal = Reflect::get(view, &"internal".into()).ok().and_then(|internal| internal.as_string());
    let internal = internal.ok_or_else(|| Refusal::BadInput { detail: "expected a view".to_owned() })?;
    Knowledge::read(&internal)
}

/// A bot's choice for the seat whose view this is.
#[wasm_bindgen(unchecked_return_type = "Suggestion")]
pub fn suggest(
    #[wasm_bindgen(unchecked_param_type = "View")] view: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SuggestOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let knowledge = knowledge_in(&view)?;
    let options = input::<Option<SuggestOptions>>(&options)?.unwrap_or_default();
    output(&bot::suggest(&knowledge, options)?)
}

/// Each seat's chance of winning, from what this view knows. They sum to 1. An onlooker's view will do.
#[wasm_bindgen(js_name = winChances, unchecked_return_type = "number[]")]
pub fn win_chances(#[wasm_bindgen(unchecked_param_type = "View")] view: JsValue) -> Result<JsValue, JsValue> {
    output(&bot::win_chances(&knowledge_in(&view)?))
}

/// For benchmarks, and not in the package: plays so many random actions, and says how many games ended.
#[wasm_bindgen(js_name = playAtRandom)]
pub fn play_at_random(
    #[wasm_bindgen(unchecked_param_type = "Options")] options: JsValue,
    actions: u32,
) -> Result<u32, JsValue> {
    let options: Options = input(&options)?;
    Ok(RandomPlay::new(&options.setup()?, options.seed.unwrap_or(0))?.run(actions)?)
}
