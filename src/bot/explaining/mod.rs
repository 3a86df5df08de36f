//! Explaining: what to do and why, where the points will come from, and how good a move was.

pub(super) mod advice;
mod differences;
pub(super) mod knights;
mod lines;
mod mechanics;
mod outlook;
pub(super) mod reasons;
pub(super) mod verdict;
