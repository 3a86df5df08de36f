//! Scenario files: as people type them, as they get them wrong, and in every mix of mechanics.

#[path = "../common/mod.rs"]
mod common;

mod comments;
mod depth;
mod editions;
mod equal_numbers;
mod forms;
mod generated;
mod problems;
mod supplies;
mod warnings;
mod writer;
