//! Keeps docs/rules.md and the names of these tests in step.

use std::{collections::BTreeSet, fs, path::Path};

fn is_id(word: &str) -> bool {
    let digits = word.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    digits.len() < word.len() && digits.parse::<u8>().is_ok()
}

/// The ids that the manual sets in bold.
fn documented() -> BTreeSet<String> {
    include_str!("../../docs/rules.md")
        .split("**")
        .filter(|word| is_id(word))
        .map(str::to_lowercase)
        .collect()
}

/// The ids that open the name of a test which is not ignored.
fn tested() -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    let folder = |name| fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)).unwrap();
    let paths = folder("tests/rules").chain(folder("tests/rules/knights")).map(|file| file.unwrap().path());
    for path in paths.filter(|path| path.is_file()) {
        let source = fs::read_to_string(path).unwrap();
        let lines: Vec<_> = source.lines().collect();
        let names = lines
            .windows(2)
            .filter(|pair| pair[0] == "#[test]")
            .filter_map(|pair| pair[1].strip_prefix("fn "));
        ids.extend(names.flat_map(|name| name.split('_').take_while(|word| is_id(word))).map(str::to_owned));
    }
    ids
}

#[test]
fn every_rule_in_the_manual_has_a_test() {
    assert_eq!(documented().difference(&tested()).collect::<Vec<_>>(), [""; 0]);
}

/// A rule cannot go missing from both the manual and the tests.
#[test]
fn the_manual_has_every_rule_and_case_of_cities_and_knights() {
    let families = [("k", 46), ("ks", 11), ("kn", 4), ("kh", 5), ("kp", 15)];
    let all = families.iter().flat_map(|&(family, count)| (1..=count).map(move |n| format!("{family}{n}")));
    assert_eq!(
        documented().into_iter().filter(|id| id.starts_with('k')).collect::<BTreeSet<_>>(),
        all.collect()
    );
}

#[test]
fn every_rule_that_a_test_names_is_in_the_manual() {
    assert_eq!(tested().difference(&documented()).collect::<Vec<_>>(), [""; 0]);
}
