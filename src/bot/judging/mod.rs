//! Judging: what a position is worth to a seat, and how likely each seat is to win.

pub(super) mod chances;
mod economy;
pub(super) mod evaluator;
mod float;
pub(super) mod hand;
pub(super) mod mechanics;
pub(super) mod memo;
pub(super) mod preview;
mod prospects;
mod robber;
pub(super) mod upper_bound;
