//! What a save may go through and still open, and what is said of a file that cannot.

use hexshore::Game;
use hexshore::internals::record::MAX_SAVE_BYTES;
use serde_json::{Value, json};

use crate::common::test_game::code;
use crate::{json_of, played, seeded_game};

fn refusal(text: &str) -> String {
    code(&Game::load(text).expect_err("it should not open"))
}

/// Every object with its keys in the opposite order.
fn reversed(value: &Value) -> String {
    let joined = |parts: Vec<String>| parts.join(" ,\t");
    match value {
        Value::Object(keys) => {
            format!(
                "{{{}}}",
                joined(
                    keys.iter().rev().map(|(key, value)| format!("{key:?}: {}", reversed(value))).collect()
                )
            )
        }
        Value::Array(items) => format!("[{}]", joined(items.iter().map(reversed).collect())),
        plain => plain.to_string(),
    }
}

#[test]
fn a_save_opens_after_an_editor_or_a_mail_program() {
    let game = played(seeded_game("cloth-for-catan", 1), 150);
    let (save, value) = (game.save(), json_of(&game));
    let indented = serde_json::to_string_pretty(&value).unwrap();
    for form in [
        format!("\u{feff}{save}"),
        indented.replace('\n', "\r\n"),
        reversed(&value),
        save.replace('/', "\\/"),
        format!("\n\n {save} \n"),
    ] {
        assert_eq!(Game::load(&form).unwrap().save(), save);
    }
}

#[test]
fn a_file_that_cannot_open_is_told_why() {
    let game = played(seeded_game("base", 1), 30);
    let changed = |pointer: &str, value: Value| {
        let mut save = json_of(&game);
        *save.pointer_mut(pointer).unwrap() = value;
        save.to_string()
    };
    for foreign in ["", "hello", "[]", "null", r#"{"format": 1}"#, "map = \"F4\""] {
        assert_eq!(refusal(foreign), "not-a-save", "{foreign}");
    }
    assert_eq!(refusal(&changed("/format", json!(2))), "save-too-new");
    assert_eq!(refusal(&" ".repeat(MAX_SAVE_BYTES + 1)), "save-too-large");
    assert_eq!(refusal(&game.save()[..2000]), "save-damaged");
    for (pointer, value) in [
        ("/snapshot/players/0/hand/ore", json!(20)),
        ("/snapshot/turn/active", json!(9)),
        ("/snapshot/robber", json!("z9")),
        ("/generator/s", json!([0, 0, 0, 0])),
        ("/history/3/seat", json!(7)),
        ("/history", json!([])),
        ("/players/0/name", json!("x".repeat(25))),
    ] {
        assert_eq!(refusal(&changed(pointer, value)), "save-damaged", "{pointer}");
    }
}
