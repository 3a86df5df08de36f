//! A file's values, each with the line that it stands on.

use serde_json::{Map, Value};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::typing::plain_text;
use crate::board::HexName;

/// What these hold is the author's own text, so it is never tidied.
const FREE_TEXT: [&str; 3] = ["name", "description", "scenario"];

#[derive(Clone, Debug)]
pub struct Node {
    /// Empty for an item of a list.
    key: String,
    pub line: usize,
    last_line: usize,
    body: Body,
}

#[derive(Clone, Debug)]
enum Body {
    Plain(Value),
    List(Vec<Node>),
    Table(Vec<Node>),
}

/// The line of a byte offset.
pub type LineAt<'a> = &'a dyn Fn(usize) -> usize;

impl Node {
    pub fn root(table: &DeTable, line_at: LineAt) -> Self {
        Self { key: String::new(), line: 1, last_line: 1, body: Self::table(table, line_at) }
    }

    fn table(table: &DeTable, line_at: LineAt) -> Body {
        Body::Table(
            table.iter().map(|(key, value)| Self::new(plain_text(key.get_ref()), value, line_at)).collect(),
        )
    }

    fn new(key: String, value: &Spanned<DeValue>, line_at: LineAt) -> Self {
        let body = match value.get_ref() {
            DeValue::String(text) if FREE_TEXT.contains(&key.as_str()) => Body::Plain(text.as_ref().into()),
            DeValue::String(text) if key == "map" => Body::Plain(plain_text(text).into()),
            DeValue::String(text) => Body::Plain(plain_text(text).trim().to_ascii_lowercase().into()),
            DeValue::Boolean(flag) => Body::Plain((*flag).into()),
            DeValue::Integer(number) => {
                Body::Plain(i64::from_str_radix(number.as_str(), number.radix()).unwrap_or(-1).into())
            }
            DeValue::Array(items) => {
                Body::List(items.iter().map(|item| Self::new(String::new(), item, line_at)).collect())
            }
            DeValue::Table(table) => Self::table(table, line_at),
            // No key takes either of these, or a negative number, which can therefore stand for them.
            DeValue::Float(_) | DeValue::Datetime(_) => Body::Plain((-1).into()),
        };
        Self { key, line: line_at(value.span().start), last_line: line_at(value.span().end), body }
    }

    pub fn value(&self) -> Value {
        match &self.body {
            Body::Plain(value) => value.clone(),
            Body::List(items) => items.iter().map(Self::value).collect(),
            Body::Table(_) => self.entries().into(),
        }
    }

    pub fn entries(&self) -> Map<String, Value> {
        let mut table = Map::new();
        table.extend(self.children().iter().map(|entry| (entry.key.clone(), entry.value())));
        table
    }

    fn children(&self) -> &[Self] {
        match &self.body {
            Body::Plain(_) => &[],
            Body::List(children) | Body::Table(children) => children,
        }
    }

    /// `step` is a key, or a position in a list.
    fn position(&self, step: &str) -> Option<usize> {
        match &self.body {
            Body::List(items) => step.parse().ok().filter(|&index| index < items.len()),
            _ => self.children().iter().position(|child| child.key == step),
        }
    }

    /// Takes out the value at the end of `path`.
    pub fn remove(&mut self, path: &[impl AsRef<str>]) -> Option<Self> {
        let (step, rest) = path.split_first()?;
        let position = self.position(step.as_ref())?;
        let (Body::List(children) | Body::Table(children)) = &mut self.body else { return None };
        if rest.is_empty() { Some(children.remove(position)) } else { children[position].remove(rest) }
    }

    /// Tables are merged key by key. Anything else is replaced.
    pub fn overlay(&mut self, over: Self) {
        match (&mut self.body, over.body) {
            (Body::Table(entries), Body::Table(overrides)) => {
                for over in overrides {
                    match entries.iter_mut().find(|entry| entry.key == over.key) {
                        Some(entry) => entry.overlay(over),
                        None => entries.push(over),
                    }
                }
            }
            (_, body) => *self = Self { body, ..over },
        }
    }

    /// The line of `place` under the dotted `key`, or else of as much of the key as the file has.
    pub fn line_of(&self, key: &str, place: Option<&str>) -> Option<usize> {
        let (step, rest) = key.split_once('.').unwrap_or((key, ""));
        let child = &self.children()[self.position(step)?];
        let deeper = child
            .line_of(rest, place)
            .or_else(|| child.row_line(place.filter(|_| step == "map")?.parse().ok()?));
        deeper.or_else(|| child.last_mention(place?)).or(Some(child.line))
    }

    fn text(&self) -> Option<&str> {
        if let Body::Plain(value) = &self.body { value.as_str() } else { None }
    }

    /// Counted back from the end, because TOML drops a line break at the start of a string.
    fn row_line(&self, hex: HexName) -> Option<usize> {
        let lines = || self.text().into_iter().flat_map(|text| text.split('\n'));
        let (index, _) =
            lines().enumerate().filter(|(_, line)| !line.trim().is_empty()).nth(hex.row.into())?;
        Some((self.last_line + index + 1).saturating_sub(lines().count()).max(self.line))
    }

    /// The last, because a place that is listed twice is at fault the second time.
    fn last_mention(&self, place: &str) -> Option<usize> {
        let own = self.text().filter(|text| text.eq_ignore_ascii_case(place)).map(|_| self.line);
        self.children().iter().filter_map(|child| child.last_mention(place)).chain(own).max()
    }
}
