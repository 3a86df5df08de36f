//! Which item of an edited list is which item of the list that the file had. Items have no ids.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde_json::Value;

/// For each of `before`, its position in `after`, or `None` if it was removed.
pub(crate) fn pair(before: &[Value], after: &[Value]) -> Vec<Option<usize>> {
    let [before, after] = [before, after].map(|items| items.iter().map(words).collect::<Vec<_>>());
    let mut positions: BTreeMap<_, VecDeque<usize>> = BTreeMap::new();
    (0..after.len()).for_each(|index| positions.entry(&after[index]).or_default().push_back(index));
    let mut pairs: Vec<_> = before.iter().map(|item| positions.get_mut(item)?.pop_front()).collect();

    // An item that has changed is the spare one most like it, or else the one that has taken its place.
    let mut spare: BTreeSet<usize> = positions.into_values().flatten().collect();
    for (old, pair) in pairs.iter_mut().enumerate().filter(|(_, pair)| pair.is_none()) {
        let shared = |new: usize| before[old].intersection(&after[new]).count();
        let fits = |&new: &usize| shared(new) > 0 || (new == old && before.len() == after.len());
        let likeness = |&new: &usize| (shared(new), Reverse(new.abs_diff(old)));
        *pair = spare.iter().copied().filter(fits).max_by_key(likeness).and_then(|new| spare.take(&new));
    }
    pairs
}

/// The strings and numbers in a value, in one case. What a file may leave unsaid is left out.
fn words(value: &Value) -> BTreeSet<String> {
    match value {
        Value::Array(items) => items.iter().flat_map(words).collect(),
        Value::Object(keys) => keys.values().flat_map(words).collect(),
        Value::String(text) if !text.is_empty() => [text.to_lowercase()].into(),
        Value::Number(number) => [number.to_string()].into(),
        _ => [].into(),
    }
}
