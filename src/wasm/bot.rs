//! The bots' functions.

use js_sys::{Function, Reflect};
use wasm_bindgen::prelude::*;

use super::boundary::{input, output, text};
use crate::bot::coaching::Advice;
use crate::bot::{self, RandomPlay, SuggestOptions};
use crate::record::MAX_SAVE_BYTES;
use crate::seat::Knowledge;
use crate::{Game, Options, Refusal, review};

fn knowledge_in(view: &JsValue) -> Result<Knowledge, Refusal> {
    let internal = Reflect::get(view, &"internal".into()).ok().and_then(|internal| internal.as_string());
    let internal = internal.ok_or_else(|| Refusal::BadInput { detail: "expected a view".to_owned() })?;
    Knowledge::read(&internal)
}

fn game_in(save: &JsValue) -> Result<Game, Refusal> {
    Game::load(&text(save, MAX_SAVE_BYTES)?)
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

/// The coach's move for the seat whose view this is, or its reasons for `action`. It is the page's own.
#[wasm_bindgen(unchecked_return_type = "Hint")]
pub fn hint(
    #[wasm_bindgen(unchecked_param_type = "View")] view: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Action")] action: JsValue,
) -> Result<JsValue, JsValue> {
    let knowledge = knowledge_in(&view)?;
    let advice = match input(&action)? {
        Some(action) => Advice::to_play(knowledge, action),
        None => Advice::new(knowledge),
    };
    output(&advice?.hint())
}

/// A bot's terms for the active seat. It is the page's own: `hexshore/engine` does not export it.
#[wasm_bindgen(unchecked_return_type = "Quote")]
pub fn quote(
    #[wasm_bindgen(unchecked_param_type = "View")] view: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Terms")] question: JsValue,
    #[wasm_bindgen(unchecked_param_type = "SuggestOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    output(&bot::coaching::quote(&knowledge_in(&view)?, input(&question)?, input(&options)?)?)
}

/// Everyone's chances after each turn. It is the page's own.
#[wasm_bindgen(js_name = chancesByTurn, unchecked_return_type = "TurnChances[]")]
pub fn chances_by_turn(
    #[wasm_bindgen(unchecked_param_type = "string")] save: JsValue,
) -> Result<JsValue, JsValue> {
    output(&review::chances_by_turn(&game_in(&save)?)?)
}

/// The seats' decisions that mattered, which takes seconds for each seat. It is the page's own.
#[wasm_bindgen(js_name = reviewDecisions, unchecked_return_type = "Decision[]")]
pub fn review_decisions(
    #[wasm_bindgen(unchecked_param_type = "string")] save: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Seat[]")] seats: JsValue,
    #[wasm_bindgen(unchecked_param_type = "(step: number) => void")] progress: &Function,
) -> Result<JsValue, JsValue> {
    let mut report = |step: u32| drop(progress.call1(&JsValue::NULL, &step.into()));
    output(&review::decisions(&game_in(&save)?, input(&seats)?, true, &mut report)?)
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
