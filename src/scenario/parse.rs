//! From TOML text to a [`Scenario`], keeping the lines that the keys stand on.

use serde::Deserialize;
use serde_json::{Map, Value};
use toml::de::{DeTable, DeValue};

use super::{FORMAT, Problem, Problems, Scenario};
use crate::game::Edition;

pub const MAX_SCENARIO_BYTES: usize = 256 * 1024;

/// A file that is well-formed TOML.
pub struct ScenarioFile {
    keys: Map<String, Value>,
    /// Where each dotted key first stands.
    lines: Vec<(String, usize)>,
}

impl ScenarioFile {
    pub fn parse(text: &str) -> Result<Self, Vec<Problem>> {
        if text.len() > MAX_SCENARIO_BYTES {
            let message = format_args!("A scenario file has at most {} kB", MAX_SCENARIO_BYTES / 1024);
            return Err(vec![Problem::new("", "file-too-large", message)]);
        }
        let text = text.trim_start_matches('\u{feff}');
        let breaks: Vec<usize> = text.match_indices('\n').map(|(offset, _)| offset).collect();
        let line_at = |offset: usize| breaks.partition_point(|&line_end| line_end < offset) + 1;
        let table = DeTable::parse(text).map_err(|error| {
            let line = error.span().map(|span| line_at(span.start));
            vec![Problem { line, ..Problem::new("", "not-toml", error.message()) }]
        })?;
        let mut offsets = vec![];
        let keys = table_to_json(table.get_ref(), "", &mut offsets);
        Ok(Self { keys, lines: offsets.into_iter().map(|(key, offset)| (key, line_at(offset))).collect() })
    }

    /// The scenario with `[edition.NAME]` laid over it.
    pub fn resolve(&self, edition: Edition) -> Result<Scenario, Vec<Problem>> {
        let mut keys = self.keys.clone();
        let mut problems = Problems::default();
        if keys.get("format").and_then(Value::as_u64).is_some_and(|format| format > FORMAT.into()) {
            problems.add("format", "format-too-new", "This file needs a newer Hexshore");
            return Err(self.locate(problems.into_vec()));
        }
        match keys.remove("edition").map(Overrides::deserialize) {
            Some(Ok(overrides)) if edition == Edition::English => overlay(&mut keys, overrides.english),
            Some(Err(error)) => problems.add("edition", "bad-value", format_args!("edition: {error}")),
            _ => {}
        }
        let scenario = Scenario::deserialize(&Value::Object(keys.clone())).unwrap_or_else(|_| {
            // Reading stops at the first fault, so each key is read again alone.
            for (key, value) in keys {
                if let Err(error) = Scenario::deserialize(&Value::from_iter([(key.clone(), value)])) {
                    problems.add(&key, "bad-value", format_args!("{key}: {error}"));
                }
            }
            Scenario::default()
        });
        problems.into_result().map(|()| scenario).map_err(|problems| self.locate(problems))
    }

    /// The top-level keys as the file has them, `edition` included.
    pub fn keys(&self) -> &Map<String, Value> {
        &self.keys
    }

    /// Gives each problem the line of its key, or of the nearest table round it.
    pub fn locate(&self, mut problems: Vec<Problem>) -> Vec<Problem> {
        for problem in &mut problems {
            let mut keys = std::iter::successors(Some(&problem.key[..]), |key| Some(key.rsplit_once('.')?.0));
            let line = keys.find_map(|key| self.lines.iter().find(|(known, _)| known == key));
            problem.line = problem.line.or(line.map(|&(_, line)| line));
        }
        problems
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Overrides {
    english: Map<String, Value>,
}

fn overlay(base: &mut Map<String, Value>, overrides: Map<String, Value>) {
    for (key, value) in overrides {
        match (base.entry(key).or_insert(Value::Null), value) {
            (Value::Object(table), Value::Object(inner)) => overlay(table, inner),
            (slot, value) => *slot = value,
        }
    }
}

fn table_to_json(table: &DeTable, prefix: &str, offsets: &mut Vec<(String, usize)>) -> Map<String, Value> {
    let mut keys = Map::new();
    for (key, value) in table {
        let path = format!("{prefix}{}", key.get_ref());
        keys.insert(key.get_ref().to_string(), to_json(value.get_ref(), &format!("{path}."), offsets));
        offsets.push((path, key.span().start));
    }
    keys
}

fn to_json(value: &DeValue, prefix: &str, offsets: &mut Vec<(String, usize)>) -> Value {
    match value {
        DeValue::String(text) => text.as_ref().into(),
        DeValue::Boolean(flag) => (*flag).into(),
        DeValue::Integer(number) => {
            i64::from_str_radix(number.as_str(), number.radix()).unwrap_or(i64::MAX).into()
        }
        DeValue::Array(items) => items.iter().map(|item| to_json(item.get_ref(), prefix, offsets)).collect(),
        DeValue::Table(table) => table_to_json(table, prefix, offsets).into(),
        // No key takes either, and a fraction is refused wherever it stands.
        DeValue::Float(_) | DeValue::Datetime(_) => 0.5.into(),
    }
}
