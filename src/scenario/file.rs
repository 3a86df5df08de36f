//! From TOML text to a [`Scenario`], with a line for each problem.

use std::sync::OnceLock;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::depth::{MAX_DEPTH, too_deep_at};
use super::lines::Lines;
use super::punctuation::plain_toml;
use super::tree::{self, Tree};
use super::{Code, FORMAT, Problem, Problems, Scenario};
use crate::game::Edition;
use crate::strict::{self, FaultKind};

pub const MAX_SCENARIO_BYTES: usize = 256 * 1024;

/// A file that is well-formed TOML.
pub struct ScenarioFile {
    /// With plain punctuation. toml's tree borrows from it, so each use parses a tree of its own.
    text: String,
    lines: Lines,
    keys: OnceLock<Map<String, Value>>,
}

/// The form of the `[edition]` table. The overrides in it are checked once they are laid over the rest.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Editions {
    english: Map<String, Value>,
}

/// A value that cannot be read.
struct Fault {
    kind: FaultKind,
    path: Vec<String>,
    message: String,
}

impl ScenarioFile {
    pub fn parse(text: &str) -> Result<Self, Vec<Problem>> {
        if text.len() > MAX_SCENARIO_BYTES {
            let message = format_args!("A scenario file has at most {} kB", MAX_SCENARIO_BYTES / 1024);
            return Err(vec![Problem::of("", Code::FileTooLarge, message)]);
        }
        // UTF-16 that was taken for UTF-8 has a NUL beside each letter.
        if text.contains('\0') {
            return Err(vec![Problem::bad_encoding()]);
        }
        let text = plain_toml(text);
        let file = Self { lines: Lines::new(&text), text, keys: OnceLock::new() };
        file.syntax_problems().into_result().map(|()| file)
    }

    /// At most one for each line, since the later errors on it follow from the first.
    fn syntax_problems(&self) -> Problems {
        let mut problems = Problems::default();
        if let Some(offset) = too_deep_at(&self.text) {
            let message = format_args!("Keys and lists can nest at most {MAX_DEPTH} deep");
            let line = Some(self.lines.at(offset));
            problems.push(Problem { line, ..Problem::of("", Code::NotToml, message) });
            return problems;
        }
        let mut last_line = None;
        for error in DeTable::parse_recoverable(&self.text).1 {
            let line = error.span().map(|span| self.lines.at(span.start));
            if last_line.replace(line) != Some(line) {
                let message = format_args!("This is not TOML: {}", error.message());
                problems.push(Problem { line, ..Problem::of("", Code::NotToml, message) });
            }
        }
        problems
    }

    /// The text that the spans of [`Self::tree`] point into.
    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn lines(&self) -> &Lines {
        &self.lines
    }

    pub(crate) fn tree(&self) -> Tree<'_> {
        let (table, _) = DeTable::parse_recoverable(&self.text);
        let mut root = Spanned::new(table.span(), DeValue::Table(table.into_inner()));
        tree::normalize("", &mut root);
        root
    }

    /// The file's keys as they stand, the overrides among them.
    pub(crate) fn keys(&self) -> &Map<String, Value> {
        self.keys.get_or_init(|| tree::to_json(&self.tree()).as_object().cloned().unwrap_or_default())
    }

    /// The scenario with `[edition.NAME]` laid over it.
    pub fn resolve(&self, edition: Edition) -> Result<Scenario, Vec<Problem>> {
        let mut problems = Problems::default();
        let scenario = self.resolve_readable(edition, &mut problems);
        problems.into_result().map(|()| scenario.unwrap_or_default())
    }

    /// The scenario without the values that cannot be read, so that the rest can still be checked.
    pub(super) fn resolve_readable(&self, edition: Edition, problems: &mut Problems) -> Option<Scenario> {
        let root = self.tree();
        let format =
            tree::child(&root, "format").and_then(|format| tree::integer_of(format.get_ref().as_integer()?));
        if format > Some(FORMAT.into()) {
            let problem = Problem::of("format", Code::FormatTooNew, "This file needs a newer Hexshore");
            problems.push(Problem { line: self.lines.of(&root, "format", None), ..problem });
            return None;
        }
        if let Some(Err(mut fault)) = tree::child(&root, "edition").map(read::<Editions>) {
            fault.path.insert(0, "edition".to_owned());
            problems.push(self.problem_of(&fault, &root));
        }
        // serde stops at the first fault, so each is taken out in turn.
        let (mut root, mut removed) = (for_edition(root, edition), vec![]);
        while !problems.is_full() {
            let fault = match read(&root) {
                Ok(scenario) => return Some(scenario),
                Err(fault) => fault,
            };
            let lacks_what_was_removed = fault.kind == FaultKind::MissingKey
                && removed.split_last().is_some_and(|(_, table)| table == fault.path);
            if !lacks_what_was_removed {
                problems.push(self.problem_of(&fault, &root));
            }
            tree::remove(&mut root, &fault.path)?;
            removed = fault.path;
        }
        None
    }

    fn problem_of(&self, fault: &Fault, root: &Tree) -> Problem {
        let key = fault.path.join(".");
        let code = match fault.kind {
            FaultKind::UnknownKey => Code::UnknownKey,
            FaultKind::MissingKey => Code::MissingKey,
            FaultKind::BadValue => Code::BadValue,
        };
        let line = self.lines.of(root, &key, None);
        Problem { line, ..Problem::of(&key, code, format_args!("{key}: {}", fault.message)) }
    }

    /// Gives each problem the line of its place or key.
    pub(crate) fn locate(&self, problems: Vec<Problem>) -> Vec<Problem> {
        self.locate_in(Edition::default(), problems)
    }

    /// The same, where an edition's overrides stand in for the keys that they replace.
    pub(crate) fn locate_in(&self, edition: Edition, mut problems: Vec<Problem>) -> Vec<Problem> {
        let root = for_edition(self.tree(), edition);
        for problem in &mut problems {
            problem.line = problem.line.or_else(|| self.lines.of(&root, &problem.key, problem.at.as_deref()));
        }
        problems
    }
}

fn for_edition(mut root: Tree, edition: Edition) -> Tree {
    let english = tree::remove(&mut root, &["edition", "english"]).filter(|table| table.get_ref().is_table());
    tree::remove(&mut root, &["edition"]);
    if let (Edition::English, Some(overrides)) = (edition, english) {
        tree::overlay(&mut root, overrides);
    }
    root
}

/// Going by way of JSON shares the code that reads a scenario from a save.
fn read<T: DeserializeOwned>(tree: &Tree) -> Result<T, Fault> {
    strict::read(&tree::to_json(tree)).map_err(|error| {
        let (path, message) = (strict::steps(error.path()), error.inner().to_string());
        Fault { kind: FaultKind::of(&message), path, message: for_an_author(&message) }
    })
}

/// serde speaks of fields, variants and `u8`, none of which an author has met.
fn for_an_author(message: &str) -> String {
    let mismatch = message.rsplit_once(", expected ").filter(|_| message.starts_with("invalid "));
    match mismatch {
        Some((found, _)) if found.starts_with("invalid value: integer") && !found.contains('-') => {
            "the number is too large".to_owned()
        }
        Some((_, "u8" | "u32")) => "expected a whole number, 0 or more".to_owned(),
        Some((_, "a boolean")) => "expected true or false".to_owned(),
        Some((_, expected)) => format!("expected {expected}"),
        None => message
            .replacen(" field `", " key `", 1)
            .replacen("unknown variant `", "unknown value `", 1)
            .replacen("there are no fields", "this table takes none", 1),
    }
}
