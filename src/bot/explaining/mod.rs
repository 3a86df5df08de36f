//! Explaining: why a bot chose as it did, and how good a move was.

pub(super) mod reasons;
pub(super) mod verdict;
