//! What the page's host asks of a game, beyond the public API.

use super::Game;
use crate::game::{Phase, Piece, Position, Refusal, Seat};
use crate::generator::Generator;
use crate::seat::{Profile, TableView};

impl Game {
    pub(crate) fn profiles(&self) -> &[Profile] {
        &self.profiles
    }

    /// The view after `step` actions, for drawing.
    pub(crate) fn table_view(&self, seat: Option<Seat>, step: u32) -> Result<TableView, Refusal> {
        let state = self.state_at(step)?;
        Ok(TableView::new(Position::new(&self.setup, &state), seat, self.standing(seat, step)))
    }

    /// A game of its own that goes on from `step`, with fresh dice.
    pub(crate) fn branch(&self, step: u32) -> Result<Self, Refusal> {
        let no_chance = |error: getrandom::Error| Refusal::BadInput { detail: error.to_string() };
        self.rewound(step, Generator::from_entropy().map_err(no_chance)?)
    }

    /// Why the seat cannot buy such a piece anywhere now. Unless `with_hand`, it goes by public facts alone.
    pub(crate) fn check_piece(&self, seat: Seat, piece: Piece, with_hand: bool) -> Result<(), Refusal> {
        let position = self.position();
        position.require_in_play(seat)?;
        Refusal::NotInScenario.unless(self.setup.supply.has(piece))?;
        position.require_turn(seat, &[Phase::Main])?;
        position.require_piece(seat, piece)?;
        let mut places = vec![];
        position.list_places(piece, &mut places);
        let build = *places.first().ok_or(Refusal::NowhereToBuild)?;
        if with_hand { position.check(seat, build) } else { Ok(()) }
    }

    /// Why the seat cannot begin to put a trade together now, by public facts alone.
    pub(crate) fn check_trading(&self, seat: Seat) -> Result<(), Refusal> {
        self.position().require_in_play(seat)?;
        self.position().require_trading()
    }
}

#[cfg(test)]
mod tests;
