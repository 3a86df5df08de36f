//! The `Game` class.

use wasm_bindgen::prelude::*;

use super::boundary::{details, input, output, text};
use crate::record::MAX_SAVE_BYTES;
use crate::{Chance, Refusal, Seat};

/// One game. Every refusal throws an `Error` with a `code`, and changes nothing.
#[wasm_bindgen]
pub struct Game(pub(super) crate::Game);

impl Game {
    pub(super) fn seat(&self, value: &JsValue) -> Result<Seat, Refusal> {
        let seat = input(value).map_err(|_| Refusal::BadSeat)?;
        self.0.setup().require_seat(seat).map(|()| seat)
    }

    pub(super) fn viewer(&self, value: &JsValue) -> Result<Option<Seat>, Refusal> {
        (!value.is_null()).then(|| self.seat(value)).transpose()
    }
}

pub(super) fn step(value: &JsValue) -> Result<Option<u32>, Refusal> {
    (!value.is_undefined()).then(|| input(value).map_err(|_| Refusal::BadStep)).transpose()
}

pub(super) fn refusal_or_null(verdict: Result<(), Refusal>) -> Result<JsValue, JsValue> {
    verdict.map_or_else(|refusal| details(&refusal), |()| Ok(JsValue::NULL))
}

#[wasm_bindgen]
impl Game {
    pub fn create(
        #[wasm_bindgen(unchecked_param_type = "Options")] options: JsValue,
    ) -> Result<Game, JsValue> {
        Ok(Self(crate::Game::create(&input(&options)?)?))
    }

    /// A game past its set-up, for a lesson, a puzzle or a test.
    pub fn arrange(
        #[wasm_bindgen(unchecked_param_type = "Options")] options: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
    ) -> Result<Game, JsValue> {
        Ok(Self(crate::Game::arrange(&input(&options)?, &input(&position)?)?))
    }

    pub fn load(#[wasm_bindgen(unchecked_param_type = "string")] save: JsValue) -> Result<Game, JsValue> {
        Ok(Self(crate::Game::load(&text(&save, MAX_SAVE_BYTES)?)?))
    }

    /// What a seat sees, or with null an onlooker: now, or as it was after `step` actions.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Seat | null")] seat: JsValue,
        #[wasm_bindgen(js_name = "step", unchecked_optional_param_type = "number")] at_step: JsValue,
    ) -> Result<JsValue, JsValue> {
        output(&self.0.view_at(self.viewer(&seat)?, step(&at_step)?.unwrap_or(self.0.step()))?)
    }

    /// All that the seat may do, other than making an offer.
    #[wasm_bindgen(unchecked_return_type = "Action[]")]
    pub fn actions(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Seat")] seat: JsValue,
    ) -> Result<JsValue, JsValue> {
        output(&self.0.actions(self.seat(&seat)?))
    }

    /// Returns the events as that seat may see them.
    #[wasm_bindgen(unchecked_return_type = "GameEvent[]")]
    pub fn apply(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Seat")] seat: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Chance")] chance: JsValue,
    ) -> Result<JsValue, JsValue> {
        let (seat, action) = (self.seat(&seat)?, input(&action)?);
        output(&self.0.apply(seat, action, &input::<Option<Chance>>(&chance)?.unwrap_or_default())?)
    }

    /// Why `apply` would refuse the action, or null.
    #[wasm_bindgen(unchecked_return_type = "(Refusal & { message: string }) | null")]
    pub fn refusal(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Seat")] seat: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: JsValue,
    ) -> Result<JsValue, JsValue> {
        refusal_or_null(self.seat(&seat).and_then(|seat| self.0.position().check(seat, input(&action)?)))
    }

    /// The events of `fromStep` and later, as a seat or an onlooker may see them.
    #[wasm_bindgen(unchecked_return_type = "GameEvent[]")]
    pub fn history(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Seat | null")] seat: JsValue,
        #[wasm_bindgen(js_name = "fromStep", unchecked_optional_param_type = "number")] from_step: JsValue,
    ) -> Result<JsValue, JsValue> {
        output(&self.0.history(self.viewer(&seat)?, step(&from_step)?.unwrap_or(0)))
    }

    #[wasm_bindgen(unchecked_return_type = "Statistics")]
    pub fn statistics(&self) -> Result<JsValue, JsValue> {
        output(&self.0.statistics()?)
    }

    #[wasm_bindgen(js_name = setPlayer)]
    pub fn set_player(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Seat")] seat: JsValue,
        #[wasm_bindgen(unchecked_param_type = "PlayerChange")] player: JsValue,
    ) -> Result<(), JsValue> {
        Ok(self.0.set_player(self.seat(&seat)?, input(&player)?)?)
    }

    /// Takes back the seat's last step or batch, and says whether it could.
    pub fn undo(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Seat")] seat: JsValue,
    ) -> Result<bool, JsValue> {
        Ok(self.0.undo(self.seat(&seat)?))
    }

    pub fn save(&self) -> String {
        self.0.save()
    }
}
