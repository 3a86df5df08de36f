//! Knowing: what a bot reads off the map and the cards, before it puts a worth on anything.

pub(super) mod bank;
pub(super) mod flood;
pub(super) mod hands;
pub(super) mod reach;
pub(super) mod sites;
pub(super) mod yields;
