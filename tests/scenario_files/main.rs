//! Scenario files: as people type them, as they get them wrong, and in every mix of mechanics.

#[path = "../common/mod.rs"]
mod common;

mod comments;
mod depth;
mod forms;
mod generated;
mod problems;
mod writer;
