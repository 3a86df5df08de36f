//! A rules engine for Catan and its Seafarers expansion.
//!
//! [`Game`] is the front door: it checks every action, keeps the history and hides secrets.
//! Searches and simulations go beneath it, to a flat [`game::State`] and a shared [`game::Setup`].

#![forbid(unsafe_code)]

pub mod board;
pub mod bot;
mod clock;
pub mod editor;
#[cfg(any(target_arch = "wasm32", test))]
mod feats;
pub mod game;
pub mod generator;
#[cfg(any(target_arch = "wasm32", feature = "typescript", test))]
mod limits;
pub mod record;
/// For the page, and no part of the API.
#[doc(hidden)]
pub mod review;
pub mod scenario;
pub mod seat;
mod snapshot;
pub mod special;
mod strict;
pub mod tally;
pub mod vocabulary;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use game::{Action, Arrangement, Chance, Refusal, Seat};
pub use record::{Game, GameEvent, Options};
pub use seat::View;

/// Private types that the page needs declarations of, for the `types` example. No part of the API.
#[cfg(feature = "typescript")]
#[doc(hidden)]
pub mod page_types {
    pub use crate::limits::Limits;
    pub use crate::vocabulary::Code;
}
