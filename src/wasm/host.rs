//! The host's functions. They are the page's own: `hexshore/engine` does not export them.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::boundary::{input, output, text};
use super::game::{Game, refusal_or_null, step};
use crate::bot::next_vote;
use crate::feats;
use crate::game::{Action, Chance, Refusal, Seat};
use crate::record::{MAX_RECORD_BYTES, MAX_SAVE_BYTES, record_in};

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

/// A game of its own that goes on from `step`, with fresh dice.
#[wasm_bindgen]
pub fn branch(
    game: &Game,
    #[wasm_bindgen(js_name = "step", unchecked_param_type = "number")] at_step: JsValue,
) -> Result<Game, JsValue> {
    Ok(Game(game.0.branch(step(&at_step)?.ok_or(Refusal::BadStep)?)?))
}

/// Whether `later` is the same game, at the same step or further on, whatever its dice and whoever plays it.
#[wasm_bindgen]
pub fn continues(later: &Game, earlier: &Game) -> bool {
    later.0.continues(&earlier.0)
}

/// The game just after its last deal, as JSON that stands alone and tells nothing of its dice.
#[wasm_bindgen(js_name = openingOf)]
pub fn opening_of(game: &Game) -> Result<String, JsValue> {
    Ok(game.0.opening()?)
}

/// A new game from what `openingOf` gave, with fresh dice. Refuses as `save-damaged` or `save-too-new`.
#[wasm_bindgen(js_name = gameFromOpening)]
pub fn game_from_opening(
    #[wasm_bindgen(js_name = "text", unchecked_param_type = "string")] opening: JsValue,
) -> Result<Game, JsValue> {
    Ok(Game(crate::Game::from_opening(&text(&opening, MAX_SAVE_BYTES)?)?))
}

/// The same for an opening of version 0.1, which holds only what differs from the deal of seed 0.
#[wasm_bindgen(js_name = gameFromReleasedOpening)]
pub fn game_from_released_opening(
    #[wasm_bindgen(js_name = "text", unchecked_param_type = "string")] opening: JsValue,
) -> Result<Game, JsValue> {
    Ok(Game(crate::Game::from_released_opening(&text(&opening, MAX_SAVE_BYTES)?)?))
}

/// A save that also carries some JSON text, which `Game.load` ignores.
#[wasm_bindgen(js_name = saveWithRecord)]
pub fn save_with_record(
    game: &Game,
    #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
) -> Result<String, JsValue> {
    Ok(game.0.save_with_record(&text(&record, MAX_RECORD_BYTES)?)?)
}

/// What `saveWithRecord` was given. Null for any other text.
#[wasm_bindgen(js_name = recordInSave, unchecked_return_type = "string | null")]
pub fn record_in_save(#[wasm_bindgen(unchecked_param_type = "string")] save: JsValue) -> JsValue {
    let record = text(&save, MAX_SAVE_BYTES).ok().and_then(|save| record_in(&save));
    record.map_or(JsValue::NULL, JsValue::from)
}

/// The seats that hold a built-in scenario's feat now, on whatever map the game is played.
#[wasm_bindgen(js_name = featSeats, unchecked_return_type = "Seat[]")]
pub fn feat_seats(
    game: &Game,
    #[wasm_bindgen(unchecked_param_type = "ScenarioId")] scenario: JsValue,
) -> Result<JsValue, JsValue> {
    output(&feats::feat_seats(game.0.position(), input(&scenario)?))
}

/// The goal that the game's own scenario comes with.
#[wasm_bindgen(js_name = usualTarget)]
pub fn usual_target(game: &Game) -> u8 {
    game.0.setup().usual_target()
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
    #[derive(Serialize)]
    struct Vote {
        seat: Seat,
        action: Action,
    }
    let (position, profiles) = (game.0.position(), game.0.profiles());
    let humans = position.setup.all_seats().filter(|seat| profiles[seat.index()].bot.is_none());
    output(&next_vote(position, humans).map(|(seat, action)| Vote { seat, action }))
}
