//! A scenario's keys as TOML, laid out as the built-in files are, with the author's comments in place.

use serde_json::{Map, Value};
use toml_edit::{Array, ArrayOfTables, Decor, DocumentMut, Item, Key, Table};

use super::comments::{Comment, Comments, Placement, path_to};

/// The order of keys in any table. Others follow, alphabetically.
const ORDER: &str = "format scenario name description players target roads ships ships_along_frame \
    start_with_ship setup_rounds longest_route largest_army bank map robber shuffled_robber pirate \
    harbor_pool chips cards harbors unused_color_with_3 unused_color_with_5 starts pieces deck spiral pool \
    regions shuffles tiles numbers mechanics edition role hexes side corner color settlement road ship \
    beachhead per_village store wall bridge lighthouse settlements cities knight road_building \
    year_of_plenty monopoly victory_point";
/// These begin a paragraph at the top of the file.
const PARAGRAPHS: [&str; 4] = ["map", "robber", "harbor_pool", "unused_color_with_3"];
/// Lists of tables too wide for a line each.
const TABLE_LISTS: [&str; 2] = ["regions", "shuffles"];
const LINE_WIDTH: usize = 100;
const ITEMS_PER_LINE: usize = 10;
const INDENT: &str = "  ";

/// Null values are left out.
pub(crate) fn document(keys: &Map<String, Value>, mut comments: Comments) -> String {
    let mut document = DocumentMut::from(table(keys, &[], &mut comments));
    // Whatever found no place goes last, so that no comment is lost.
    let own = comments.take(&[]);
    let (heading, mut last): (Vec<_>, _) = own.into_iter().partition(|own| own.placement == Placement::Above);
    last.extend(comments.take_within(&[]));
    if !last.is_empty() {
        document.set_trailing(format!("\n{}\n", own_lines(&last, "").trim()));
    }
    (own_lines(&heading, "") + document.to_string().trim_start()).trim_start().to_owned()
}

fn ordered(keys: &Map<String, Value>) -> impl Iterator<Item = (&String, &Value)> {
    let mut entries: Vec<_> = keys.iter().filter(|(_, value)| !value.is_null()).collect();
    tiny_sort::stable::sort_by_key(&mut entries, |(key, _)| {
        ORDER.split(' ').position(|known| known == *key).unwrap_or(usize::MAX)
    });
    entries.into_iter()
}

fn table(keys: &Map<String, Value>, path: &[String], comments: &mut Comments) -> Table {
    let mut table = Table::new();
    for (name, value) in ordered(keys) {
        let (mut key, is_top_level, path) = (Key::new(name), path.is_empty(), path_to(path, name));
        let item = match value {
            Value::Object(inner) if name != "tiles" => section(inner, &path, vec![], comments).into(),
            Value::Array(items) if is_table_list(name, items) => sections(items, &path, comments).into(),
            _ => {
                let (value, own) = value_of(value, &path, comments);
                let is_paragraph = is_top_level && PARAGRAPHS.contains(&name.as_str());
                key.leaf_decor_mut().set_prefix(above(&own, is_paragraph, ""));
                Item::Value(value)
            }
        };
        table.insert_formatted(&key, item);
    }
    table
}

fn is_table_list(key: &str, items: &[Value]) -> bool {
    TABLE_LISTS.contains(&key) && !items.is_empty() && items.iter().all(Value::is_object)
}

/// A table under a header, which bears the `inherited` comments and its own.
fn section(
    keys: &Map<String, Value>,
    path: &[String],
    inherited: Vec<Comment>,
    comments: &mut Comments,
) -> Table {
    let own: Vec<Comment> = inherited.into_iter().chain(comments.take(path)).collect();
    let mut section = table(keys, path, comments);
    // A header that would only lead to other headers is left out.
    section.set_implicit(!section.is_empty() && own.is_empty());
    *section.decor_mut() = Decor::new(above(&own, true, ""), beside(&own));
    section
}

/// A list of tables has no line of its own, so its first header bears its comments.
fn sections(items: &[Value], path: &[String], comments: &mut Comments) -> ArrayOfTables {
    let tables = items.iter().filter_map(Value::as_object).enumerate();
    tables.map(|(index, keys)| section(keys, &path_to(path, index), comments.take(path), comments)).collect()
}

/// A value on as many lines as suit it, and the comments on it, of which those above are yet to be written.
fn value_of(value: &Value, path: &[String], comments: &mut Comments) -> (toml_edit::Value, Vec<Comment>) {
    let mut line = inline(value);
    let Some(items) = value.as_array() else {
        let own = comments.take_within(path);
        line.decor_mut().set_suffix(beside(&own));
        return (line, own);
    };
    let (last, own): (Vec<_>, _) =
        comments.take(path).into_iter().partition(|own| own.placement == Placement::Last);
    let has_inner_comments = !last.is_empty() || comments.any_within(path);
    if has_inner_comments || items.iter().any(Value::is_object) || line.to_string().len() > LINE_WIDTH {
        return (long_list(items, path, beside(&own), &last, comments).into(), own);
    }
    line.decor_mut().set_suffix(beside(&own));
    (line, own)
}

/// Rows of items, or one table a row. A comment begins or ends a row. `line_end` follows the bracket.
fn long_list(
    items: &[Value],
    path: &[String],
    mut line_end: String,
    last: &[Comment],
    comments: &mut Comments,
) -> Array {
    let per_line = if items.iter().any(Value::is_object) { 1 } else { ITEMS_PER_LINE };
    let (mut list, mut room) = (Array::new(), 0);
    for (index, item) in items.iter().enumerate() {
        let own = comments.take_within(&path_to(path, index));
        let lines_above = above(&own, false, INDENT);
        // A comment beside an item comes after its comma, so it is part of the next item's prefix.
        let prefix = if room == 0 || !line_end.is_empty() || !lines_above.is_empty() {
            room = per_line;
            format!("{line_end}\n{lines_above}{INDENT}")
        } else {
            " ".to_owned()
        };
        list.push_formatted(inline(item).decorated(prefix, ""));
        (line_end, room) = (beside(&own), room - 1);
    }
    list.set_trailing_comma(true);
    list.set_trailing(format!("{line_end}\n{}", own_lines(last, INDENT)));
    list
}

fn inline(value: &Value) -> toml_edit::Value {
    match value {
        Value::Array(items) => items.iter().map(inline).collect(),
        Value::Object(keys) => ordered(keys).map(|(key, value)| (key, inline(value))).collect(),
        Value::String(text) => text.into(),
        Value::Bool(flag) => (*flag).into(),
        // No key takes any other number, nor a null in a list. As -1, the check still refuses it.
        other => other.as_i64().unwrap_or(-1).into(),
    }
}

/// The lines before a value: its comments, and a blank line if it begins a paragraph.
fn above(comments: &[Comment], is_paragraph: bool, indent: &str) -> String {
    let lines = own_lines(comments.iter().filter(|comment| comment.placement != Placement::Beside), indent);
    let has_blank_line = lines.starts_with('\n') || lines.ends_with("\n\n");
    if is_paragraph && !has_blank_line { format!("\n{lines}") } else { lines }
}

fn beside(comments: &[Comment]) -> String {
    let beside = comments.iter().filter(|comment| comment.placement == Placement::Beside);
    beside.map(|comment| format!(" {}", comment.text)).collect()
}

/// A line for each comment, with the blank lines that the author left around it.
fn own_lines<'a>(comments: impl IntoIterator<Item = &'a Comment>, indent: &str) -> String {
    let mut lines = String::new();
    for comment in comments {
        if comment.follows_blank_line && !lines.ends_with("\n\n") {
            lines.push('\n');
        }
        lines.extend([indent, &comment.text, if comment.precedes_blank_line { "\n\n" } else { "\n" }]);
    }
    lines
}
