//! No module uses one in a layer above its own.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::TokenTree;

use crate::{inside, sources, starts_with, tokens};

/// From the bottom. The modules in one string may use each other; those in different strings of a layer may not.
const LAYERS: [&[&str]; 6] = [
    &["board clock generator strict tally"],
    &["game scenario snapshot special"],
    &["seat"],
    &["record", "bot", "editor"],
    &["review"],
    // `json` is deprecated wrappers for other programs, so nothing here may lean on it.
    &["json", "bin limits wasm"],
];

/// A module's layer, and its group there.
fn place(module: &str) -> Option<(usize, usize)> {
    let group_in =
        |groups: &[&str]| groups.iter().position(|group| group.split(' ').any(|name| name == module));
    LAYERS.iter().enumerate().find_map(|(layer, groups)| Some((layer, group_in(groups)?)))
}

/// Every path that `tokens` begin with: several, if it ends in a `{..}` group.
fn paths(tokens: &[TokenTree]) -> Vec<Vec<String>> {
    let Some(first) = tokens.first() else { return vec![] };
    if let Some(group) = inside(first) {
        return group.split(|token| token.to_string() == ",").flat_map(paths).collect();
    }
    let rests = if starts_with(&tokens[1..], &[":", ":"]) { paths(&tokens[3..]) } else { vec![vec![]] };
    rests.into_iter().map(|rest| [vec![first.to_string()], rest].concat()).collect()
}

/// The name at the crate's root that a path goes through, as written in `module`. For the root itself, `*`.
fn root_name(module: &[String], path: &[String]) -> String {
    let mut full = module.to_vec();
    for segment in path {
        match segment.as_str() {
            "crate" => full.clear(),
            "super" => drop(full.pop()),
            "self" => {}
            _ => full.push(segment.clone()),
        }
    }
    full.into_iter().next().unwrap_or_else(|| "*".to_owned())
}

/// Collects the root name of every path that could leave `module`.
fn find_uses(module: &[String], code: &[TokenTree], found: &mut Vec<String>) {
    for (index, token) in code.iter().enumerate() {
        let (before, rest) = (&code[index.saturating_sub(2)..index], &code[index..]);
        let begins_path = ["crate", "super", "self"]
            .iter()
            .any(|start| starts_with(rest, &[start, ":", ":"]) || starts_with(rest, &[start, "as"]));
        if begins_path && !(starts_with(before, &[":", ":"]) && index > 2 && is_relative(&code[index - 3])) {
            found.extend(paths(rest).iter().map(|path| root_name(module, path)));
        } else if let Some(group) = inside(token) {
            let name = starts_with(before, &["mod"]).then(|| before[before.len() - 1].to_string());
            find_uses(&[module, name.as_slice()].concat(), &group, found);
        } else if let Some(text) = token.to_string().strip_prefix("\"crate::") {
            // serde's attributes hold their paths in strings.
            found.extend(text.split([':', '"']).next().map(str::to_owned));
        }
    }
}

/// Whether a `super` after this token is the middle of a path, not its start.
fn is_relative(token: &TokenTree) -> bool {
    matches!(token.to_string().as_str(), "super" | "self")
}

/// By name, the module that each of the crate root's re-exports comes from.
fn re_exports() -> BTreeMap<String, String> {
    let root = tokens(include_str!("../../src/lib.rs"));
    let uses = (0..root.len()).filter(|&index| starts_with(&root[index..], &["use"]));
    let paths = uses.flat_map(|index| paths(&root[index + 1..]));
    paths.map(|path| (path[path.len() - 1].clone(), root_name(&[], &path))).collect()
}

/// What the file uses and may not. A name with no layer is among them, so nothing slips by unplaced.
fn forbidden_uses(file: &str, source: &str) -> Vec<String> {
    let path = file.trim_end_matches(".rs").trim_end_matches("/mod");
    let module: Vec<String> = path.split('/').map(str::to_owned).collect();
    let own = place(&module[0]).unwrap_or_else(|| panic!("{file} is in no layer: add its module to LAYERS"));
    let (mut found, re_exports) = (vec![], re_exports());
    find_uses(&module, &tokens(source), &mut found);
    let modules: BTreeSet<_> = found.iter().map(|name| re_exports.get(name).unwrap_or(name)).collect();
    modules
        .into_iter()
        .filter(|used| !place(used).is_some_and(|used| used.0 < own.0 || used == own))
        .cloned()
        .collect()
}

#[test]
fn every_module_uses_only_its_own_layer_and_those_beneath() {
    // The root names every module, and the command line is a crate of its own, above the whole library.
    let files = sources().into_iter().filter(|(file, _)| file != "lib.rs" && !file.starts_with("bin/"));
    let mut faults: Vec<_> = files.map(|(file, source)| (forbidden_uses(&file, &source), file)).collect();
    assert!(faults.len() > 50, "the sources were not found");
    faults.retain(|(used, _)| !used.is_empty());
    assert!(faults.is_empty(), "these modules may not be used from these files: {faults:?}");
}

#[test]
fn an_upward_use_is_found_however_it_is_written() {
    for source in [
        "use crate::record::Snapshot;",
        "use crate::{board::Hand, record::{self, Snapshot}};",
        "use crate::Game;",
        "use crate::{Seat, Options as Choices};",
        "use super::super::record;",
        "use self::super::super::Game;",
        "use {std::fmt, crate::record};",
        "mod tests { use super::super::super::record::Game; }",
        "fn load() { let _ = crate::record::read::<u8>(&value); }",
        "fn save(game: Option<&crate::Game>) {}",
        "macro_rules! load { () => { $crate::Game::load(text) }; }",
        r#"struct Name(#[serde(with = "crate::record::name")] String);"#,
    ] {
        assert_eq!(forbidden_uses("seat/view.rs", source), ["record"], "{source}");
    }
    assert_eq!(forbidden_uses("seat/mod.rs", "use super::bot;"), ["bot"]);
    assert_eq!(
        forbidden_uses("bot/mod.rs", "#[cfg(target_arch = \"wasm32\")] use crate::wasm::now;"),
        ["wasm"]
    );
    assert_eq!(forbidden_uses("bot/search.rs", "use crate::record::Game;"), ["record"]);
    for whole_root in ["use crate::*;", "use crate as root;", "use super::super::{self as root};"] {
        assert_eq!(forbidden_uses("board/map.rs", whole_root), ["*"], "{whole_root}");
    }
}

#[test]
fn a_downward_use_or_a_mere_mention_is_allowed() {
    for source in [
        "use crate::{Seat, View, board::Hand}; use super::Prompt; pub(crate) fn record() {}",
        "mod tests { use super::super::Knowledge; }",
        "/// See [`crate::Game`].\nfn view() {} // crate::record",
    ] {
        assert_eq!(forbidden_uses("seat/view.rs", source), [""; 0], "{source}");
    }
}
