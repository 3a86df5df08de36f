//! The `hexshore` command, run as a user runs it.
#![cfg(feature = "cli")]

use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;

fn run(arguments: &str, file: Option<&PathBuf>) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hexshore"));
    command.args(arguments.split(' ')).args(file).output().unwrap()
}

fn json(arguments: &str, file: Option<&PathBuf>) -> Value {
    let output = run(&format!("--json {arguments}"), file);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn failure(arguments: &str, file: Option<&PathBuf>) -> String {
    let output = run(arguments, file);
    assert!(matches!(output.status.code(), Some(1 | 2)), "{output:?}");
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

fn file(name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, contents).unwrap();
    path
}

const BASE: &str = include_str!("../scenarios/base.toml");

#[test]
fn arena_reports_wins_with_intervals_and_the_mechanics_used() {
    let report =
        &json("arena --scenario fog-islands --players normal,easy,random --games 6", None)["overall"];
    let players = report["players"].as_array().unwrap();
    assert_eq!(players.iter().map(|player| player["wins"].as_f64().unwrap()).sum::<f64>(), 6.0);
    assert_eq!((&players[2]["level"], &players[2]["wins"]), (&"random".into(), &0.0.into()));
    assert!(players[2]["interval"][1].as_f64().unwrap() > 0.3);
    assert!(report["usesPerGame"]["hexesExplored"].as_f64().unwrap() > 0.0);
}

#[test]
fn arena_seats_captains_and_reports_what_each_entrant_builds() {
    let report = &json("arena --players normal:card-buyer,normal,easy --games 3", None)["overall"];
    let players = report["players"].as_array().unwrap();
    assert_eq!((&players[0]["level"], &players[0]["captain"]), (&"normal".into(), &"card-buyer".into()));
    assert!(players[1].get("captain").is_none());
    let cards: f64 = players.iter().filter_map(|player| player["perGame"]["cards"].as_f64()).sum();
    assert!((cards - report["usesPerGame"]["cardsBought"].as_f64().unwrap()).abs() < 1e-9);
    assert!(failure("arena --players normal:cook,easy,easy", None).contains("seafarer"));
}

#[test]
fn arena_plays_two_to_six_with_house_rules_and_a_goal_for_each_seat() {
    let duel = "arena --players normal,normal --friendly-robber --hand-limit 9 --dice-deck --games 6";
    let turns = |target| json(&format!("{duel} --target {target}"), None)["overall"]["meanTurns"].as_f64();
    assert!(turns("15,4") < turns("15"));
    let six = &json("arena --players easy,easy,easy,normal,normal,normal --games 4", None)["overall"];
    let by_place = six["winRateByPlace"].as_array().unwrap();
    assert_eq!((by_place.len(), by_place.iter().filter_map(Value::as_f64).sum::<f64>()), (6, 1.0));
    assert!(failure("arena --target 10,12", None).contains("each of the 4 seats"));
    assert!(failure("arena --hand-limit 6", None).contains("7 to 120"));
}

#[test]
fn cities_and_knights_is_played_on_the_scenarios_that_suit_it() {
    let report = json("arena --knights --scenario all --players easy,easy --target 5 --games 1", None);
    let played: Vec<_> = report["scenarios"].as_array().unwrap().iter().map(|it| &it["scenario"]).collect();
    assert_eq!(played, ["base", "new-shores", "four-islands", "through-the-desert", "new-world"]);
    let game = run("watch --knights --players easy,easy --target 5", None).stdout;
    assert!(String::from_utf8(game).unwrap().contains("event-rolled"));
    assert!(failure("bench --knights --scenario fog-islands", None).contains("it has fog"));
}

#[test]
fn arena_can_forbid_offers() {
    let (duel, journal) = ("arena --players normal:trader,normal,normal --games 2", file("quiet.jsonl", ""));
    assert!(json(duel, None)["overall"]["usesPerGame"]["trades"].as_f64() > Some(0.0));
    let uses = &json(&format!("{duel} --no-offers --resume"), Some(&journal))["overall"]["usesPerGame"];
    assert_eq!((&uses["trades"], uses.get("offers")), (&0.0.into(), None));
    assert!(failure(&format!("{duel} --resume"), Some(&journal)).contains("cannot resume"));
}

#[test]
fn an_interrupted_match_resumes_to_the_same_result() {
    let journal = file("match.jsonl", "");
    json("arena --games 4 --resume", Some(&journal));
    let text = std::fs::read_to_string(&journal).unwrap();
    std::fs::write(&journal, &text[..text.len() - 20]).unwrap();
    assert_eq!(json("arena --games 6 --resume", Some(&journal)), json("arena --games 6", None));

    let text = std::fs::read_to_string(&journal).unwrap();
    assert_eq!(text.lines().count(), 1 + 6);
    assert!(failure("arena --seed 9 --resume", Some(&journal)).contains("cannot resume"));
    assert_eq!(std::fs::read_to_string(&journal).unwrap(), text);
}

#[test]
fn a_game_that_a_journal_holds_twice_counts_once() {
    let journal = file("twice.jsonl", "");
    let once = json("arena --games 2 --resume", Some(&journal));
    let text = std::fs::read_to_string(&journal).unwrap();
    std::fs::write(&journal, format!("{text}{}\n", text.lines().last().unwrap())).unwrap();
    assert_eq!(json("arena --games 2 --resume", Some(&journal)), once);
}

#[test]
fn check_gives_its_verdict_when_nobody_reads_its_output() {
    for (toml, status) in [("map = 'F7'", 1), (BASE, 0)] {
        let (reader, closed) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_hexshore"));
        command
            .arg("check")
            .arg(file("unread.toml", toml))
            .stdout(closed.try_clone().unwrap())
            .stderr(closed);
        assert_eq!(command.status().unwrap().code(), Some(status));
    }
}

#[test]
fn check_warns_of_a_goal_out_of_reach_and_still_passes_the_file() {
    let far = file("far.toml", BASE.replace("target = 10", "target = 23"));
    let output = run("check", Some(&far));
    assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains("is playable"));
    assert!(String::from_utf8_lossy(&output.stderr).contains("22 is the most [goal-out-of-reach]"));
    assert_eq!(json("check", Some(&far)), serde_json::json!([]));
    let near = file("near.toml", BASE.replace("target = 10", "target = 13"));
    assert!(run("check", Some(&near)).stderr.is_empty());
}

#[test]
fn check_asks_for_utf_8_in_place_of_cp949() {
    let cp949 = [b"# \xbe\xc8\xb0\xb3\n", BASE.as_bytes()].concat();
    assert!(failure("check", Some(&file("cp949.toml", cp949))).contains("save it as UTF-8"));
}

#[test]
fn bench_gives_a_rate_for_a_scenario_file() {
    let result = json("bench --actions 20000 --scenario", Some(&file("bench.toml", BASE)));
    assert!(result["actionsPerSecond"].as_u64().unwrap() > 0);
    assert_eq!(result["actions"], 20000);
}

#[test]
fn check_reads_utf_16_and_names_a_problem_s_line() {
    let utf16: Vec<u8> =
        "\u{feff}".encode_utf16().chain(BASE.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    assert_eq!(json("check", Some(&file("utf16.toml", utf16))), serde_json::json!([]));
    let broken = file("broken.toml", BASE.replace("target = 10", "target = 99"));
    assert!(failure("check", Some(&broken)).contains("line 5"));
}

#[test]
fn bad_arguments_get_a_clear_error() {
    assert!(failure("arena --scenario atlantis", None).contains("new-shores"));
    assert!(failure("arena --players easy", None).contains("players"));
    assert!(failure("arena --games 0", None).contains("--games"));
    assert!(failure("check no-such-file.toml", None).contains("cannot read"));
}

#[test]
fn watch_prints_a_game_to_its_end() {
    let text = String::from_utf8(run("watch --scenario wonders", None).stdout).unwrap();
    assert!(text.lines().last().unwrap().trim().starts_with("game-over"), "{text}");
}

#[test]
fn tune_rewrites_only_the_numbers() {
    let original = include_str!("../src/bot/weights.rs");
    let copy = file("weights.rs", original);
    let weights = json("tune --steps 1 --write", Some(&copy));
    let rewritten = std::fs::read_to_string(&copy).unwrap();
    assert!(rewritten.contains(&format!("    pip: {:.4},", weights["pip"].as_f64().unwrap())));
    assert_ne!(rewritten, original);
    assert_eq!(rewritten.replace(char::is_numeric, ""), original.replace(char::is_numeric, ""));
}

#[test]
fn fit_writes_weights_in_the_shape_of_those_built_in_and_reports_on_other_games() {
    for (flag, built_in) in [
        ("", include_str!("../src/bot/judging/chances/fitted.rs")),
        (" --knights", include_str!("../src/bot/judging/chances/knights/fitted.rs")),
    ] {
        let copy = file("fitted.rs", "");
        let report = json(&format!("fit{flag} --games 20 --test-games 3 --write"), Some(&copy));
        assert_eq!(report["logLoss"]["all"]["positions"], 3 * 12);
        assert_eq!(report["logLoss"]["all"]["baseNetwork"].is_number(), !flag.is_empty());
        let tenths = report["tenths"].as_array().unwrap();
        assert_eq!(tenths.iter().map(|tenth| tenth["seats"].as_u64().unwrap()).sum::<u64>(), 3 * 12 * 2);
        let shape = |source: &str| source.replace(|letter: char| letter.is_numeric() || letter == '-', "");
        assert_eq!(shape(&std::fs::read_to_string(&copy).unwrap()), shape(built_in));
    }
}
