//! Choosing by worth, the same way everywhere.

/// The first of the items with the greatest worth.
pub(crate) fn best<T>(items: impl Iterator<Item = (T, f32)>) -> Option<T> {
    items.reduce(|best, item| if item.1 > best.1 { item } else { best }).map(|(item, _)| item)
}
