//! Which item of an edited list is which item of the list that the file had. Items have no ids.

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};

use serde_json::Value;

/// For each of `before`, its position in `after`, or `None` if it was removed.
pub(crate) fn pair(before: &[Value], after: &[Value]) -> Vec<Option<usize>> {
    let [before, after] = [before, after].map(|items| items.iter().map(words).collect::<Vec<_>>());
    let mut positions: BTreeMap<_, VecDeque<usize>> = BTreeMap::new();
    (0..after.len()).for_each(|index| positions.entry(&after[index]).or_default().push_back(index));
    let mut pairs: Vec<_> = before.iter().map(|item| positions.get_mut(item)?.pop_front()).collect();

    // An item that has changed is the spare one most like it, or else the one that has taken its place.
    let mut is_spare = vec![true; after.len()];
    pairs.iter().flatten().for_each(|&new| is_spare[new] = false);
    for (old, pair) in pairs.iter_mut().enumerate().filter(|(_, pair)| pair.is_none()) {
        let shared =
            |new: usize| before[old].iter().filter(|word| after[new].binary_search(word).is_ok()).count();
        let fits =
            |&new: &usize| is_spare[new] && (shared(new) > 0 || (new == old && before.len() == after.len()));
        let likeness = |&new: &usize| (shared(new), Reverse(new.abs_diff(old)));
        *pair = (0..after.len()).filter(fits).max_by_key(likeness).inspect(|&new| is_spare[new] = false);
    }
    pairs
}

/// The strings and numbers in a value, in one case, sorted and each once. What a file may leave unsaid is left out.
fn words(value: &Value) -> Vec<String> {
    let mut words = match value {
        Value::Array(items) => items.iter().flat_map(words).collect(),
        Value::Object(keys) => keys.values().flat_map(words).collect(),
        Value::String(text) if !text.is_empty() => vec![text.to_ascii_lowercase()],
        Value::Number(number) => vec![number.to_string()],
        _ => vec![],
    };
    tiny_sort::stable::sort(&mut words);
    words.dedup();
    words
}
