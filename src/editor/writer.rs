//! TOML laid out as the built-in files are. The `toml` crate's writer would put every harbor in a
//! table of its own, and add to the download.

use serde_json::{Map, Value};

/// The order of keys in any table. Others follow, alphabetically.
const ORDER: &str = "format scenario name description players target ships start_with_ship setup_rounds \
    longest_route largest_army map robber shuffled_robber pirate harbor_pool chips cards harbors \
    unused_color_with_3 starts spiral pool regions shuffles tiles numbers mechanics edition \
    role hexes side corner color settlement road ship beachhead per_village store wall bridge";
/// These begin a paragraph at the top of the file.
const PARAGRAPHS: [&str; 4] = ["map", "robber", "harbor_pool", "unused_color_with_3"];
/// Lists of tables too wide for a line each.
const TABLE_LISTS: [&str; 2] = ["regions", "shuffles"];
const LINE_WIDTH: usize = 100;
const ITEMS_PER_LINE: usize = 10;

/// Null values are left out.
pub fn document(keys: &Value) -> String {
    let mut text = String::new();
    keys.as_object().inspect(|keys| table(&mut text, "", keys));
    text
}

fn ordered(keys: &Map<String, Value>) -> impl Iterator<Item = (&String, &Value)> {
    let known = ORDER.split(' ').filter_map(|key| keys.get_key_value(key));
    let others = keys.iter().filter(|(key, _)| !ORDER.split(' ').any(|known| known == *key));
    known.chain(others).filter(|(_, value)| !value.is_null())
}

/// The tables that a value is written as, under headers. None if it goes after an equals sign.
fn sections<'a>(key: &str, value: &'a Value) -> &'a [Value] {
    match value {
        Value::Object(_) if key != "tiles" => std::slice::from_ref(value),
        Value::Array(items) if TABLE_LISTS.contains(&key) && items.iter().all(Value::is_object) => items,
        _ => &[],
    }
}

fn table(text: &mut String, path: &str, keys: &Map<String, Value>) {
    let entries: Vec<_> = ordered(keys).collect();
    for &(key, value) in entries.iter().filter(|(key, value)| sections(key, value).is_empty()) {
        let says_nothing = TABLE_LISTS.contains(&path.trim_end_matches('.'))
            && (value == "" || (key != "hexes" && value.as_array().is_some_and(Vec::is_empty)));
        if !says_nothing {
            let gap = if path.is_empty() && PARAGRAPHS.contains(&key.as_str()) { "\n" } else { "" };
            *text += &format!("{gap}{} = {}\n", name(key), spread(key, value));
        }
    }
    for &(key, value) in &entries {
        for inner in sections(key, value).iter().filter_map(Value::as_object) {
            let path = format!("{path}{}", name(key));
            if value.is_array() {
                *text += &format!("\n[[{path}]]\n");
            } else if inner.is_empty() || inner.iter().any(|(key, value)| sections(key, value).is_empty()) {
                *text += &format!("\n[{path}]\n");
            }
            table(text, &format!("{path}."), inner);
        }
    }
}

/// A value on as many lines as suit it.
fn spread(key: &str, value: &Value) -> String {
    let line = inline(value);
    let is_plain =
        |character: char| character == '\n' || !(character.is_control() || "\"\\".contains(character));
    match value {
        Value::String(rows) if key == "map" && rows.chars().all(is_plain) => format!("\"\"\"\n{rows}\"\"\""),
        Value::Array(items) if line.len() > LINE_WIDTH || items.iter().any(Value::is_object) => {
            let per_line = if items.iter().any(Value::is_object) { 1 } else { ITEMS_PER_LINE };
            let lines: String = items.chunks(per_line).map(|items| format!("  {},\n", list(items))).collect();
            format!("[\n{lines}]")
        }
        _ => line,
    }
}

fn inline(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", list(items)),
        Value::Object(keys) => {
            let pairs: Vec<_> =
                ordered(keys).map(|(key, value)| format!(" {} = {}", name(key), inline(value))).collect();
            format!("{{{} }}", pairs.join(","))
        }
        // JSON's escapes are TOML's, but TOML also bars a bare DEL.
        _ => value.to_string().replace('\u{7f}', "\\u007F"),
    }
}

fn list(items: &[Value]) -> String {
    items.iter().map(inline).collect::<Vec<_>>().join(", ")
}

fn name(key: &str) -> String {
    let is_bare =
        !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    if is_bare { key.to_owned() } else { inline(&key.into()) }
}
