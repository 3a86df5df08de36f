//! Every way of typing or saving a file gives the board of the clean one.

use hexshore::internals::scenario::{ScenarioId, check, decode};
use serde_json::{Value, json};

use crate::common::given::given;

fn files() -> impl Iterator<Item = &'static str> {
    ScenarioId::ALL.into_iter().map(|id| id.toml(4).unwrap())
}

fn game_of(toml: &str) -> Value {
    assert_eq!(check(toml), [], "{toml}");
    let game =
        given("base").option("scenario", json!({ "toml": toml })).players(4).seed(1).try_create().unwrap();
    let view = game.view(None);
    json!([view.board, view.mechanics, view.pieces, view.places, view.target])
}

fn assert_same_game(retype: impl Fn(&str) -> String) {
    for clean in files() {
        let typed = retype(clean);
        assert_ne!(typed, clean);
        assert_eq!(game_of(&typed), game_of(clean), "{typed}");
    }
}

fn with_rows(toml: &str, retype: impl Fn(usize, &str) -> String) -> String {
    let [head, map, tail] = toml.split("\"\"\"").collect::<Vec<_>>()[..] else { panic!("no map") };
    let rows: String = map.lines().skip(1).enumerate().map(|(n, row)| retype(n, row) + "\n").collect();
    format!("{head}\"\"\"\n{rows}\"\"\"{tail}")
}

fn full_width(text: &str) -> String {
    let widen = |character| match character {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(u32::from(character) + 0xfee0).unwrap(),
        other => other,
    };
    text.chars().map(widen).collect()
}

#[test]
fn a_byte_order_mark_and_any_line_end() {
    assert_same_game(|toml| format!("\u{feff}{}", toml.replace('\n', "\r\n")));
    assert_same_game(|toml| toml.replace('\n', "\r"));
}

fn in_utf_16(text: &str) -> [Vec<u8>; 2] {
    [u16::to_le_bytes, u16::to_be_bytes].map(|bytes| text.encode_utf16().flat_map(bytes).collect())
}

#[test]
fn utf_8_and_the_utf_16_that_notepad_saves() {
    let text = format!("# 카탄 卡坦 🎲\n{}", ScenarioId::Base.toml(4).unwrap());
    let marked = format!("\u{feff}{text}");
    for bytes in in_utf_16(&marked).into_iter().chain([marked.clone().into(), text.clone().into()]) {
        assert_eq!(decode(&bytes).unwrap(), text);
    }
}

#[test]
fn any_other_encoding_is_named_as_the_cause() {
    let code = |bytes: &[u8]| decode(bytes).map_or_else(|problem| problem.code, |text| check(&text)[0].code);
    let cp949 = b"name = \"\xbe\xc8\xb0\xb3\"".to_vec();
    let cut_short = in_utf_16("\u{feff}name = 'a'")[0][..7].to_vec();
    for bytes in [in_utf_16("name = 'a'"), in_utf_16("name = '카탄'"), [cp949, cut_short]].concat() {
        assert_eq!(code(&bytes), "bad-encoding", "{bytes:x?}");
    }
    let misread = String::from_utf8_lossy(&in_utf_16("\u{feff}name = 'a'")[0]).into_owned();
    assert_eq!(check(&misread)[0].code, "bad-encoding");
}

#[test]
fn tabs_uneven_indentation_and_blank_lines() {
    assert_same_game(|toml| with_rows(toml, |_, row| row.split_whitespace().collect::<Vec<_>>().join("\t")));
    assert_same_game(|toml| with_rows(toml, |n, row| " ".repeat(n * 5 % 7) + row.trim()));
    assert_same_game(|toml| toml.replace('\n', "\n \t\n\t"));
}

#[test]
fn lower_case_cells_and_any_case_of_a_place_or_a_kind() {
    assert_same_game(|toml| with_rows(toml, |_, row| row.to_lowercase() + " ").replace("\"any\"", "\"Any\""));
    assert_same_game(|toml| toml.replace("/NW", "/nw").replace("\"c", "\"C").replace("\"frame", "\"FRAME"));
}

#[test]
fn short_rows() {
    assert_same_game(|toml| with_rows(toml, |_, row| row.trim_end_matches([' ', '.']).to_owned()));
}

#[test]
fn full_width_letters_spaces_and_punctuation() {
    assert_same_game(|toml| with_rows(toml, |_, row| full_width(row)));
    assert_same_game(|toml| {
        with_rows(toml, |_, row| row.replace('.', "。").replace('~', "∼").replace(' ', "\u{a0}"))
    });
    assert_same_game(full_width);
    assert_same_game(|toml| toml.replace("\"any\"", "“any”").replace(", ", "，"));
}

#[test]
fn a_name_and_a_description_stay_as_they_were_typed() {
    let text = "“Ｆｏｇ”＂ #1　<b>안개</b>，霧。";
    let toml = ScenarioId::Base
        .toml(4)
        .unwrap()
        .replace("\"Catan\"", &format!("\"{text}\"\ndescription = '''{text}'''"));
    let game = given("base").option("scenario", json!({ "toml": toml })).try_create().unwrap();
    let scenario = game.view(None).scenario;
    assert_eq!([scenario.name, scenario.description], [text; 2]);
}

#[test]
fn a_map_alone_is_a_scenario() {
    let game = game_of("map = '''\nF4 H5 P6 G9 ~\nM10 D F3 H8 ~\nP11 G12 M2 F9 ~\n'''");
    assert_eq!(
        (&game[0]["robber"], &game[0]["pirate"], &game[4]),
        (&json!("b2"), &json!("frame"), &json!(10))
    );
}

#[test]
fn the_extra_scenarios_are_playable() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/scenarios/extra")).unwrap();
    let problems: Vec<_> =
        folder.map(|file| check(&std::fs::read_to_string(file.unwrap().path()).unwrap())).collect();
    assert_eq!(problems, [[], []]);
}
