//! A file that cannot be played is told where and why, all at once.

use hexshore::internals::scenario::{MAX_SCENARIO_BYTES, ScenarioId, ScenarioId::*, check};

/// The problem that one slip causes has this code, and points at the line of the slip.
#[track_caller]
fn assert_slip(id: ScenarioId, (right, wrong): (&str, &str), code: &str, at: Option<&str>) {
    let clean = id.toml(4).unwrap();
    let line = clean[..clean.find(right).expect("the text to replace")].matches('\n').count() + 1;
    let problems = check(&clean.replacen(right, wrong, 1));
    let found: Vec<_> =
        problems.iter().map(|problem| (problem.code, problem.line, problem.at.as_deref())).collect();
    assert!(found.contains(&(code, Some(line), at)), "line {line}: {problems:#?}");
}

fn codes(toml: &str) -> Vec<&'static str> {
    check(toml).iter().map(|problem| problem.code).collect()
}

#[test]
fn a_fault_in_the_map_has_its_hex_and_its_row_s_line() {
    assert_slip(Base, ("F11", "Q11"), "bad-cell", Some("c2"));
    assert_slip(Base, ("P11", "P7"), "bad-cell", Some("e4"));
    assert_slip(Base, ("M10", "D10"), "bad-cell", Some("a2"));
}

#[test]
fn a_fault_in_a_key_or_a_value_has_its_line() {
    assert_slip(Base, ("target", "goal"), "unknown-key", None);
    assert_slip(Base, ("target = 10", "target = 2.5"), "bad-value", None);
    assert_slip(Base, ("target = 10", "target = 99"), "out-of-range", None);
    assert_slip(Base, ("target = 10", "target 10"), "not-toml", None);
    assert_slip(Base, ("format = 1", "format = 2"), "format-too-new", None);
    assert_slip(Base, ("kind = \"ore\"", "kind = \"iron\""), "bad-value", None);
    assert_slip(Base, (", kind = \"ore\"", ""), "missing-key", None);
    assert_slip(FogIslands, ("[mechanics.fog]", "[mechanics.mist]"), "unknown-key", None);
    assert_slip(FourIslands, ("target = 13", "target = 1"), "out-of-range", None);
    assert_slip(FourIslands, ("[edition.english]", "[edition.french]"), "unknown-key", None);
}

#[test]
fn a_value_of_the_wrong_form_is_told_in_an_author_s_words() {
    let cases = [
        ("target = 2.5", "target: expected a whole number, 0 or more"),
        ("target = -1", "target: expected a whole number, 0 or more"),
        ("target = 300", "target: the number is too large"),
        ("ships = 'yes'", "ships: expected true or false"),
        ("pool = []", "pool: expected keys and values"),
        ("pool = 1979-05-27", "pool: expected keys and values"),
        ("harbors = [['a1/W', 'any']]", "harbors.0: expected keys and values"),
        ("harbor_pool = [{ any = {} }]", "harbor_pool.0: expected a string"),
        ("spiral.path = []", "spiral: missing key `numbers`"),
        ("pool.size = 1", "pool.size: unknown key `size`, expected `tiles` or `numbers`"),
    ];
    for (toml, message) in cases {
        assert_eq!(check(toml)[0].message, message);
    }
}

#[test]
fn a_place_that_cannot_work_is_named() {
    assert_slip(Base, ("b4/NE", "c3/E"), "harbor-inland", Some("c3/E"));
    assert_slip(Base, ("b4/NE", "a3/NW"), "harbors-touch", Some("a3/NW"));
    assert_slip(Base, ("b4/NE", "k9/NE"), "off-the-map", Some("k9/NE"));
    assert_slip(ClothForCatan, ("robber = \"b2\"", "robber = \"b3\""), "robber-at-sea", Some("b3"));
    assert_slip(ClothForCatan, ("d2:N", "a2:S"), "village-out-of-reach", Some("a2:S"));
    assert_slip(ForgottenTribe, ("a5/NE", "d3/E"), "gift-out-of-reach", Some("d3/E"));
    assert_slip(PirateIslands, ("a2:N", "c7:N"), "fortress-out-of-reach", Some("c7:N"));
    assert_slip(PirateIslands, ("\"g4\", \"f3\"", "\"g4\", \"f4\""), "fleet-aground", Some("f4"));
}

#[test]
fn all_problems_are_listed_at_once() {
    let toml = "colour = 1\nmap = '''\nF4 H7\nP6 G9\n'''\nharbors = [\n{ side = 'a1/E', kind = 'any' },\n\
        { side = 'a1/W', kind = 'gold' },\n{ side = 'a1', kind = 'any' },\n{ side = 'b1/E', kind = 'ore' },\n]";
    let problems = check(toml);
    let mut found: Vec<_> = problems.iter().map(|problem| (problem.line.unwrap(), problem.code)).collect();
    found.sort();
    let expected = [
        (1, "unknown-key"),
        (2, "no-room-to-start"),
        (3, "bad-cell"),
        (8, "bad-value"),
        (9, "bad-value"),
        (10, "harbor-inland"),
    ];
    assert_eq!(found, expected);
}

#[test]
fn constraints_that_no_deal_can_meet_are_refused() {
    let reds = |apart| {
        let map = "map = '''\n* * * *\n* * * *\n* * * *\n'''";
        format!(
            "{map}\n[pool]\ntiles = {{ F = 12 }}\nnumbers = [6,6,6,6,6,6,8,8,8,2,3,4]\n[numbers]\nreds_apart = {apart}"
        )
    };
    assert_eq!(codes(&reds(true)), ["no-deal"]);
    assert_eq!(codes(&reds(false)), [""; 0]);
}

#[test]
fn mechanics_that_do_not_go_together_are_named() {
    assert_eq!(codes(&format!("{}\n[mechanics.wonders]", ClothForCatan.toml(4).unwrap())), ["two-endings"]);
    assert_eq!(codes(&FogIslands.toml(4).unwrap().replace("[mechanics.fog]", "")), ["fog-without-mechanic"]);
    assert_eq!(codes(&format!("ships = false\n{}", ForgottenTribe.toml(4).unwrap())), ["needs-ships"]);
}

#[test]
fn a_fifth_player_needs_beginners_pieces_if_the_others_have_them() {
    assert_eq!(codes(&Base.toml(4).unwrap().replace("[2, 3, 4]", "[4, 5]")), ["bad-start"]);
}

#[test]
fn a_file_past_a_limit_is_refused_with_the_limit() {
    let wide = check(&format!("map = '{}'", "F4 ".repeat(13)));
    let tall = check(&format!("map = '''{}'''", "F4\n".repeat(13)));
    for problems in [wide, tall] {
        assert_eq!(
            problems.iter().map(|problem| &problem.message).collect::<Vec<_>>(),
            ["A map has at most 12 rows by 12 columns"]
        );
    }
    assert!(check(&"#".repeat(MAX_SCENARIO_BYTES + 1))[0].message.contains("256 kB"));
    assert_eq!(codes(""), ["no-map"]);
    assert_eq!(codes(&format!("map = {}", "[".repeat(100_000))), ["not-toml"]);
}
