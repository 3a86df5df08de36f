//! The bots' one function.

use js_sys::{Date, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::boundary::{input, output};
use crate::bot::{self, RandomPlay, SuggestOptions};
use crate::seat::Knowledge;
use crate::{Options, Refusal};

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

/// Returns a function that tells the milliseconds since this call. A page, a worker and Node all
/// have `performance` on their global object; any other host has `Date`.
pub fn stopwatch() -> impl Fn() -> f64 {
    let performance = Reflect::get(&js_sys::global(), &"performance".into()).ok().filter(JsValue::is_object);
    let performance = performance.map(Performance::unchecked_from_js);
    let now = move || performance.as_ref().map_or_else(Date::now, Performance::now);
    let start = now();
    move || now() - start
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
