//! The line of a file on which a key or a place stands. Lines count from 1.

use toml::de::DeValue;

use super::tree::{self, Tree};
use crate::board::HexName;

/// The offsets of a text's line breaks.
pub(crate) struct Lines(Vec<usize>);

impl Lines {
    pub(crate) fn new(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(offset, _)| offset).collect())
    }

    pub(crate) fn at(&self, offset: usize) -> usize {
        self.0.partition_point(|&line_end| line_end < offset) + 1
    }

    /// The line of `place` under the dotted `key`, or else of as much of the key as the file has.
    pub(crate) fn of(&self, tree: &Tree, key: &str, place: Option<&str>) -> Option<usize> {
        let (step, rest) = key.split_once('.').unwrap_or((key, ""));
        let child = tree::child(tree, step)?;
        self.of(child, rest, place)
            .or_else(|| self.of_row(child, place.filter(|_| step == "map")?.parse().ok()?))
            .or_else(|| self.of_last_mention(child, place?))
            .or(Some(self.at(child.span().start)))
    }

    /// Counted back from the end, because TOML drops a line break at the start of a string.
    fn of_row(&self, map: &Tree, hex: HexName) -> Option<usize> {
        let lines = map.get_ref().as_str()?.split('\n');
        let (index, _) =
            lines.clone().enumerate().filter(|(_, line)| !line.trim().is_empty()).nth(hex.row.into())?;
        let (first, last) = (self.at(map.span().start), self.at(map.span().end));
        Some((last + index + 1).saturating_sub(lines.count()).max(first))
    }

    /// The last, because a place that is listed twice is at fault the second time.
    fn of_last_mention(&self, tree: &Tree, place: &str) -> Option<usize> {
        let within = |child| self.of_last_mention(child, place);
        match tree.get_ref() {
            DeValue::String(text) => text.eq_ignore_ascii_case(place).then(|| self.at(tree.span().start)),
            DeValue::Array(items) => items.iter().filter_map(within).max(),
            DeValue::Table(table) => table.values().filter_map(within).max(),
            _ => None,
        }
    }
}
