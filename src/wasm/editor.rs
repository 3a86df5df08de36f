//! The editor's functions. They are the page's own: `hexshore/engine` does not export them.

use std::sync::Arc;

use wasm_bindgen::prelude::*;

use super::boundary::{input, output, text};
use crate::editor::{Draft, Trial};
use crate::game::{MAX_SEATS, Position};
use crate::generator::Generator;
use crate::record::MAX_SAVE_BYTES;
use crate::scenario::{MAX_SCENARIO_BYTES, warnings};
use crate::seat::Level;
use crate::{Game, Options, Refusal, bot};

#[wasm_bindgen(js_name = readDraft, unchecked_return_type = "Draft")]
pub fn read_draft(
    #[wasm_bindgen(unchecked_param_type = "string")] toml: JsValue,
) -> Result<JsValue, JsValue> {
    output(&Draft::read(&text(&toml, MAX_SCENARIO_BYTES)?).map_err(Refusal::from)?)
}

#[wasm_bindgen(js_name = writeDraft)]
pub fn write_draft(
    #[wasm_bindgen(unchecked_param_type = "Draft")] draft: JsValue,
) -> Result<String, JsValue> {
    Ok(input::<Draft>(&draft)?.write())
}

#[wasm_bindgen(js_name = surveyDraft, unchecked_return_type = "Survey")]
pub fn survey_draft(
    #[wasm_bindgen(unchecked_param_type = "Draft")] draft: JsValue,
) -> Result<JsValue, JsValue> {
    output(&input::<Draft>(&draft)?.survey())
}

#[wasm_bindgen(js_name = scenarioWarnings, unchecked_return_type = "Warning[]")]
pub fn scenario_warnings(
    #[wasm_bindgen(unchecked_param_type = "string")] toml: JsValue,
) -> Result<JsValue, JsValue> {
    output(&warnings(&text(&toml, MAX_SCENARIO_BYTES)?))
}

/// The draft with numbers on the land that lacked them, or with `afresh` on all of it.
#[wasm_bindgen(js_name = dealNumbers, unchecked_return_type = "Draft")]
pub fn deal_numbers(
    #[wasm_bindgen(unchecked_param_type = "Draft")] draft: JsValue,
    afresh: bool,
    seed: u32,
) -> Result<JsValue, JsValue> {
    let mut draft: Draft = input(&draft)?;
    draft.deal_numbers(afresh, &mut Generator::seeded(seed.into()));
    output(&draft)
}

/// The draft with a pool that just fills its hidden cells.
#[wasm_bindgen(js_name = fitPool, unchecked_return_type = "Draft")]
pub fn fit_pool(#[wasm_bindgen(unchecked_param_type = "Draft")] draft: JsValue) -> Result<JsValue, JsValue> {
    let mut draft: Draft = input(&draft)?;
    draft.fit_pool();
    output(&draft)
}

/// The scenario file of a saved game, with its tiles as they were dealt.
#[wasm_bindgen(js_name = dealtToml)]
pub fn dealt_toml(#[wasm_bindgen(unchecked_param_type = "string")] save: JsValue) -> Result<String, JsValue> {
    Ok(Draft::dealt(Game::load(&text(&save, MAX_SAVE_BYTES)?)?.position()).write())
}

/// Has normal bots play one whole game.
#[wasm_bindgen(js_name = playTrial, unchecked_return_type = "Trial")]
pub fn play_trial(
    #[wasm_bindgen(unchecked_param_type = "Options")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let options: Options = input(&options)?;
    let setup = Arc::new(options.setup()?);
    let bots = [Level::Normal; MAX_SEATS].map(Into::into);
    let game = bot::play_game(&setup, &bots, options.seed.unwrap_or(0), None)?;
    output(&Trial::new(Position::new(&setup, &game.state), game.outcome))
}
