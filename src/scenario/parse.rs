//! From TOML text to a [`Scenario`], with a line for each problem.

#![allow(deprecated)]

use serde::Deserialize;
use serde_json::{Map, Value};
use toml::de::DeTable;

use super::node::Node;
use super::typing::{bad_encoding, plain_toml};
use super::{Code, FORMAT, Problem, Problems, Scenario};
use crate::game::Edition;
use crate::json::{self, Fault, FaultKind};

pub const MAX_SCENARIO_BYTES: usize = 256 * 1024;

/// A file that is well-formed TOML.
pub struct ScenarioFile {
    root: Node,
    keys: Map<String, Value>,
}

/// The `[edition]` table, to check its form. The overrides themselves are read as nodes.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Editions {
    english: Map<String, Value>,
}

impl ScenarioFile {
    pub fn parse(text: &str) -> Result<Self, Vec<Problem>> {
        if text.len() > MAX_SCENARIO_BYTES {
            let message = format_args!("A scenario file has at most {} kB", MAX_SCENARIO_BYTES / 1024);
            return Err(vec![Problem::of("", Code::FileTooLarge, message)]);
        }
        let text = plain_toml(&without_utf16_padding(text)?);
        let breaks: Vec<usize> = text.match_indices('\n').map(|(offset, _)| offset).collect();
        let line_at = |offset: usize| breaks.partition_point(|&line_end| line_end < offset) + 1;
        let (table, errors) = DeTable::parse_recoverable(&text);
        let (mut problems, mut last_line) = (Problems::default(), None);
        for error in errors {
            let line = error.span().map(|span| line_at(span.start));
            if last_line.replace(line) != Some(line) {
                problems.push(Problem {
                    line,
                    ..Problem::of("", Code::NotToml, format_args!("This is not TOML: {}", error.message()))
                });
            }
        }
        problems.into_result()?;
        let root = Node::root(table.get_ref(), &line_at);
        Ok(Self { keys: root.entries(), root })
    }

    /// The file's keys as they stand, the overrides among them.
    pub fn keys(&self) -> &Map<String, Value> {
        &self.keys
    }

    /// The scenario with `[edition.NAME]` laid over it.
    pub fn resolve(&self, edition: Edition) -> Result<Scenario, Vec<Problem>> {
        let mut problems = Problems::default();
        let scenario = self.salvage(edition, &mut problems);
        problems.into_result().map(|()| scenario.unwrap_or_default())
    }

    /// The scenario without the values that cannot be read, so that the rest can still be checked.
    pub(super) fn salvage(&self, edition: Edition, problems: &mut Problems) -> Option<Scenario> {
        if self.keys.get("format").and_then(Value::as_u64).is_some_and(|format| format > FORMAT.into()) {
            let problem = Problem::of("format", Code::FormatTooNew, "This file needs a newer Hexshore");
            problems.push(Problem { line: self.root.line_of("format", None), ..problem });
            return None;
        }
        if let Some(Err(fault)) = self.keys.get("edition").map(json::read::<Editions>) {
            problems.push(problem_of(&fault, &["edition".to_owned()], &self.root));
        }
        let mut root = self.for_edition(edition);
        let mut removed = vec![];
        while !problems.is_full() {
            let fault = match json::read(&root.value()) {
                Ok(scenario) => return Some(scenario),
                Err(fault) => fault,
            };
            // A table may be missing a key only because its faulty value has just been taken out.
            if fault.kind() != FaultKind::MissingKey
                || removed.split_last().map(|(_, table)| table) != Some(fault.path())
            {
                problems.push(problem_of(&fault, &[], &root));
            }
            root.remove(fault.path())?;
            removed = fault.path().to_vec();
        }
        None
    }

    fn for_edition(&self, edition: Edition) -> Node {
        let mut root = self.root.clone();
        let overrides = root.remove(&["edition", "english"]);
        root.remove(&["edition"]);
        if let Some(overrides) =
            overrides.filter(|overrides| edition == Edition::English && overrides.value().is_object())
        {
            root.overlay(overrides);
        }
        root
    }

    /// Gives each problem the line of its place or key.
    pub fn locate(&self, problems: Vec<Problem>) -> Vec<Problem> {
        self.locate_in(Edition::default(), problems)
    }

    /// The same, where an edition's overrides stand in for the keys that they replace.
    pub fn locate_in(&self, edition: Edition, mut problems: Vec<Problem>) -> Vec<Problem> {
        let root = self.for_edition(edition);
        for problem in &mut problems {
            problem.line = problem.line.or_else(|| root.line_of(&problem.key, problem.at.as_deref()));
        }
        problems
    }
}

/// UTF-16 that a caller took for UTF-8 has a NUL beside each letter. If it was all ASCII, nothing is lost.
fn without_utf16_padding(text: &str) -> Result<String, Vec<Problem>> {
    if !text.contains('\0') {
        return Ok(text.to_owned());
    }
    let bytes = text.trim_start_matches('\u{fffd}').as_bytes();
    super::decode(bytes)
        .ok()
        .filter(|text| text.is_ascii() && !text.contains('\0'))
        .ok_or_else(|| vec![bad_encoding()])
}

fn problem_of(fault: &Fault, table: &[String], root: &Node) -> Problem {
    let key = [table, fault.path()].concat().join(".");
    let code = match fault.kind() {
        FaultKind::UnknownKey => Code::UnknownKey,
        FaultKind::MissingKey => Code::MissingKey,
        FaultKind::BadValue => Code::BadValue,
    };
    Problem {
        line: root.line_of(&key, None),
        ..Problem::of(&key, code, format_args!("{key}: {}", fault.message()))
    }
}
