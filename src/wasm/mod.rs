//! The JavaScript API. Nothing else knows wasm-bindgen.

mod bot;
mod boundary;
mod editor;
mod game;
mod host;

use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::game::Edition;
use crate::limits::{ExpansionFit, Limits};
use crate::scenario::{self, ScenarioId};
use boundary::{input, output};

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct ListOptions {
    edition: Option<Edition>,
}

/// The built-in scenarios, in their suggested order.
#[wasm_bindgen(unchecked_return_type = "ScenarioSummary[]")]
pub fn scenarios(
    #[wasm_bindgen(unchecked_optional_param_type = "{ edition?: Edition }")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let options = input::<Option<ListOptions>>(&options)?.unwrap_or_default();
    output(&scenario::scenarios(options.edition.unwrap_or_default())?)
}

/// The file of a built-in scenario.
#[wasm_bindgen(js_name = scenarioToml)]
pub fn scenario_toml(
    #[wasm_bindgen(unchecked_param_type = "ScenarioId")] id: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] players: JsValue,
) -> Result<String, JsValue> {
    Ok(input::<ScenarioId>(&id)?.toml(input(&players)?)?.to_owned())
}

/// Every problem of a scenario file: none if it is playable.
#[wasm_bindgen(js_name = checkScenario, unchecked_return_type = "Problem[]")]
pub fn check_scenario(
    #[wasm_bindgen(unchecked_param_type = "string")] toml: JsValue,
) -> Result<JsValue, JsValue> {
    output(&scenario::check(&boundary::text(&toml, scenario::MAX_SCENARIO_BYTES)?))
}

/// Where the editions would differ in a game of this file. It is the page's own.
#[wasm_bindgen(js_name = editionDifferences, unchecked_return_type = "EditionDifference[]")]
pub fn edition_differences(
    #[wasm_bindgen(unchecked_param_type = "string")] toml: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] players: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Layout")] layout: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Expansion")] expansion: JsValue,
) -> Result<JsValue, JsValue> {
    let text = boundary::text(&toml, scenario::MAX_SCENARIO_BYTES)?;
    output(&scenario::edition_differences(&text, input(&players)?, input(&layout)?, input(&expansion)?))
}

/// How the options' scenario goes with their expansion. It is the page's own.
#[wasm_bindgen(js_name = expansionFit, unchecked_return_type = "ExpansionFit")]
pub fn expansion_fit(
    #[wasm_bindgen(unchecked_param_type = "Options")] options: JsValue,
) -> Result<JsValue, JsValue> {
    output(&ExpansionFit::of(&input(&options)?)?)
}

/// The engine's limits and defaults. It is the page's own: `hexshore/engine` does not export it.
#[wasm_bindgen(unchecked_return_type = "Limits")]
pub fn limits() -> Result<JsValue, JsValue> {
    output(&Limits::default())
}
