//! Changes to the tree that toml parses a file into. Each value keeps its span in the text.

use serde_json::Value;
use toml::Spanned;
use toml::de::{DeArray, DeInteger, DeValue};

use super::punctuation::plain_text;

pub(crate) type Tree<'a> = Spanned<DeValue<'a>>;

/// What these hold is the author's own text, so it is never changed.
const FREE_TEXT: [&str; 3] = ["name", "description", "scenario"];

/// Undoes the case and the full-width characters of the value of `key`, and of all that is in it.
pub(crate) fn normalize(key: &str, tree: &mut Tree) {
    match tree.get_mut() {
        DeValue::String(_) if FREE_TEXT.contains(&key) => {}
        DeValue::String(text) if key == "map" => *text = plain_text(text).into(),
        DeValue::String(text) => *text = plain_text(text).trim().to_ascii_lowercase().into(),
        DeValue::Array(items) => items.iter_mut().for_each(|item| normalize("", item)),
        DeValue::Table(table) => {
            for (mut key, mut value) in std::mem::take(table) {
                *key.get_mut() = plain_text(key.get_ref()).into();
                normalize(key.get_ref(), &mut value);
                table.insert(key, value);
            }
        }
        _ => {}
    }
}

pub(crate) fn integer_of(number: &DeInteger) -> Option<i64> {
    i64::from_str_radix(number.as_str(), number.radix()).ok()
}

/// `step` is a key, or a position in a list.
pub(crate) fn child<'t, 'a>(tree: &'t Tree<'a>, step: &str) -> Option<&'t Tree<'a>> {
    match tree.get_ref() {
        DeValue::Array(items) => items.get(step.parse::<usize>().ok()?),
        other => other.get(step),
    }
}

/// Takes out the value at the end of `path`.
pub(crate) fn remove<'a>(tree: &mut Tree<'a>, path: &[impl AsRef<str>]) -> Option<Tree<'a>> {
    let (step, rest) = path.split_first().map(|(step, rest)| (step.as_ref(), rest))?;
    match tree.get_mut() {
        DeValue::Table(table) if rest.is_empty() => table.remove(step),
        DeValue::Table(table) => remove(table.get_mut(step)?, rest),
        DeValue::Array(items) => {
            let index = step.parse().ok().filter(|&index: &usize| index < items.len())?;
            if !rest.is_empty() {
                return remove(items.get_mut(index)?, rest);
            }
            let mut kept: Vec<_> = std::mem::replace(items, DeArray::new()).into_iter().collect();
            let removed = kept.remove(index);
            *items = kept.into_iter().collect();
            Some(removed)
        }
        _ => None,
    }
}

/// Tables are merged key by key. Anything else is replaced.
pub(crate) fn overlay<'a>(tree: &mut Tree<'a>, over: Tree<'a>) {
    let span = over.span();
    match (tree.get_mut(), over.into_inner()) {
        (DeValue::Table(table), DeValue::Table(overrides)) => {
            for (key, over) in overrides {
                match table.get_mut(&key) {
                    Some(value) => overlay(value, over),
                    None => _ = table.insert(key, over),
                }
            }
        }
        (_, value) => *tree = Spanned::new(span, value),
    }
}

/// No key takes a date, a float or a huge integer. Each becomes -1, which none takes either.
pub(crate) fn to_json(tree: &Tree) -> Value {
    match tree.get_ref() {
        DeValue::String(text) => text.as_ref().into(),
        DeValue::Boolean(flag) => (*flag).into(),
        DeValue::Array(items) => items.iter().map(to_json).collect(),
        DeValue::Table(table) => {
            table.iter().map(|(key, value)| (key.get_ref().as_ref(), to_json(value))).collect()
        }
        other => other.as_integer().and_then(integer_of).unwrap_or(-1).into(),
    }
}
