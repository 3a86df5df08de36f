//! The host's functions. They are the page's own: `hexshore/engine` does not export them.

use serde_json::json;
use wasm_bindgen::prelude::*;

use super::boundary::{input, output};
use super::game::{Game, refusal_or_null, step};
use crate::bot::next_vote;
use crate::game::{Action, Chance};

/// `game.view(seat, step)` for drawing: without `internal`, which only bots need.
#[wasm_bindgen(js_name = tableView, unchecked_return_type = "Omit<View, 'internal'>")]
pub fn table_view(
    game: &Game,
    #[wasm_bindgen(unchecked_param_type = "Seat | null")] seat: JsValue,
    #[wasm_bindgen(js_name = "step", unchecked_optional_param_type = "number")] at_step: JsValue,
) -> Result<JsValue, JsValue> {
    output(&game.0.table_view(game.viewer(&seat)?, step(&at_step)?.unwrap_or(game.0.step()))?)
}

/// Applies all of the actions, or throws as `apply` does and changes nothing. One undo takes back them all.
#[wasm_bindgen(js_name = applyBatch)]
pub fn apply_batch(
    game: &mut Game,
    #[wasm_bindgen(unchecked_param_type = "Seat")] seat: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Action[]")] actions: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Chance")] chance: JsValue,
) -> Result<(), JsValue> {
    let (seat, actions) = (game.seat(&seat)?, input::<Vec<Action>>(&actions)?);
    Ok(game.0.apply_batch(seat, &actions, &input::<Option<Chance>>(&chance)?.unwrap_or_default())?)
}

/// The save of a game of its own that goes on from `step`, with fresh dice.
#[wasm_bindgen(js_name = branchSave)]
pub fn branch_save(game: &Game, step: u32) -> Result<String, JsValue> {
    Ok(game.0.branch(step)?.save())
}

/// Who may undo now.
#[wasm_bindgen(js_name = undoSeat, unchecked_return_type = "Seat | null")]
pub fn undo_seat(game: &Game) -> JsValue {
    game.0.undo_seat().map_or(JsValue::NULL, |seat| seat.0.into())
}

/// Why the seat cannot buy such a piece anywhere now, or null. Unless `withHand`, it tells no secret.
#[wasm_bindgen(js_name = pieceRefusal, unchecked_return_type = "(Refusal & { message: string }) | null")]
pub fn piece_refusal(
    game: &Game,
    #[wasm_bindgen(unchecked_param_type = "Seat")] seat: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Piece")] piece: JsValue,
    #[wasm_bindgen(js_name = "withHand")] with_hand: bool,
) -> Result<JsValue, JsValue> {
    refusal_or_null(game.seat(&seat).and_then(|seat| game.0.check_piece(seat, input(&piece)?, with_hand)))
}

/// Why the seat cannot begin to put a trade together now, or null. It tells no secret.
#[wasm_bindgen(js_name = tradeRefusal, unchecked_return_type = "(Refusal & { message: string }) | null")]
pub fn trade_refusal(
    game: &Game,
    #[wasm_bindgen(unchecked_param_type = "Seat")] seat: JsValue,
) -> Result<JsValue, JsValue> {
    refusal_or_null(game.seat(&seat).and_then(|seat| game.0.check_trading(seat)))
}

/// A vote that a bot casts without being asked, to go along with the humans.
#[wasm_bindgen(js_name = botVote, unchecked_return_type = "{ seat: Seat; action: Action } | null")]
pub fn bot_vote(game: &Game) -> Result<JsValue, JsValue> {
    let (position, profiles) = (game.0.position(), game.0.profiles());
    let humans = position.setup.all_seats().filter(|seat| profiles[seat.index()].bot.is_none());
    output(&next_vote(position, humans).map(|(seat, action)| json!({ "seat": seat, "action": action })))
}
