//! Searching: looking ahead through the turn, and a few rounds beyond it.

pub(super) mod certainty;
pub(super) mod goals;
mod greedy;
mod options;
pub(super) mod plans;
pub(super) mod rollout;
pub(super) mod sure_win;
pub(super) mod trials;
