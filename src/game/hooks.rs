//! The moments of play at which a special rule has its say. Each fills in only those it needs.

use std::fmt::Debug;

use super::{Action, Cards, Outcome, Play, Position, Refusal, Rules, Score, Seat, SeatSet};
use crate::board::{Corner, CornerSet, Side, SideSet};

/// A piece that has just come to its place: built, free, moved or set up.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Arrival {
    Road(Side),
    Ship(Side),
    Settlement(Corner),
}

/// When the game is asked whether it has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EndCheck {
    AfterAction,
    TurnEnd,
}

/// A hook that returns `Result` fails only on a supplied outcome that cannot happen.
#[allow(unused_variables)]
pub(crate) trait Mechanic: Debug + Send + Sync {
    // Before the first turn.

    fn deck(&self, rules: &Rules, deck: Cards) -> Cards {
        deck
    }

    /// Lays its pieces on the dealt map.
    fn lay_out(&self, play: &mut Play) -> Result<(), Refusal> {
        Ok(())
    }

    /// Called until no mechanic asks for a decision; then the first settlement is placed.
    fn prelude(&self, play: &mut Play) -> Result<(), Refusal> {
        Ok(())
    }

    // Where pieces go. The core then takes away what is occupied, crowded or blocked by the pirate.

    fn adjust_sites(&self, position: Position, seat: Seat, sites: &mut CornerSet) {}

    /// `lifted` is the ship being moved, if one is.
    fn adjust_ship_sides(&self, position: Position, seat: Seat, lifted: Option<Side>, sides: &mut SideSet) {}

    fn adjust_movable_ships(&self, position: Position, seat: Seat, ships: &mut SideSet) {}

    /// Corners that close a chain of ships as a building would.
    fn closing_corners(&self) -> CornerSet {
        CornerSet::EMPTY
    }

    /// Why `adjust_ship_sides` leaves out a side that could take a ship.
    fn ship_refusal(&self) -> Option<Refusal> {
        None
    }

    // Actions.

    /// Objects to ending the turn, playing a Knight, moving the pirate or picking an expansion's kind of card.
    fn forbid(&self, position: Position, seat: Seat, action: Action) -> Option<Refusal> {
        None
    }

    /// Adds those of its own actions that are legal.
    fn list(&self, position: Position, seat: Seat, actions: &mut Vec<Action>) {}

    /// `None` if the action is not one of its own.
    fn check_action(&self, position: Position, seat: Seat, action: Action) -> Option<Result<(), Refusal>> {
        None
    }

    /// Carries out one of its own actions, already checked, and ignores any other.
    fn perform(&self, play: &mut Play, seat: Seat, action: Action) -> Result<(), Refusal> {
        Ok(())
    }

    // What follows from them.

    fn after_arrival(&self, play: &mut Play, seat: Seat, arrival: Arrival) -> Result<(), Refusal> {
        Ok(())
    }

    /// Before production or the 7.
    fn after_roll(&self, play: &mut Play, dice: [u8; 2]) -> Result<(), Refusal> {
        Ok(())
    }

    fn after_production(&self, play: &mut Play, total: u8) {}

    /// True if it takes the place of moving the robber after a 7's discards.
    fn replace_seven(&self, play: &mut Play) -> bool {
        false
    }

    /// True if it takes the place of all that a Knight does.
    fn replace_knight(&self, play: &mut Play, seat: Seat) -> bool {
        false
    }

    /// Whether the pirate could take something of this mechanic's from `victim`, in place of a card.
    fn has_loot(&self, position: Position, victim: Seat) -> bool {
        false
    }

    /// Hands over what `has_loot` found.
    fn steal_loot(&self, play: &mut Play, thief: Seat, victim: Seat) {}

    // The end.

    /// Whether reaching the target is enough for this seat to win.
    fn allows_win(&self, position: Position, seat: Seat) -> bool {
        true
    }

    /// Its own ending, asked after the target.
    fn ending(&self, position: Position, check: EndCheck) -> Option<Outcome> {
        None
    }

    /// Narrows down who can win a stalemate.
    fn stalemate_candidates(&self, position: Position, seats: SeatSet) -> SeatSet {
        seats
    }
}

/// A mechanic whose pieces are worth points. Points are counted after every action, so this stands
/// apart from [`Mechanic`], and the others are never asked.
pub(crate) trait Scoring: Debug + Send + Sync {
    /// They are public.
    fn points(&self, position: Position, seat: Seat) -> u8;

    /// Fills in its own lines of a score.
    fn enter(&self, position: Position, seat: Seat, score: &mut Score);
}
