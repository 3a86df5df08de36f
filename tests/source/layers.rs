//! No module uses one in a layer above its own, and no room of `bot/` a later room.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::TokenTree;

use crate::{inside, sources, starts_with, tokens};

/// From the bottom. The modules in one string may use each other; those in different strings of a layer may not.
const LAYERS: [&[&str]; 10] = [
    &["clock", "generator", "json", "strict"],
    &["tagged", "tally"],
    &["board"],
    &["vocabulary"],
    // A flat state holds each mechanic's share, and a scenario each mechanic's table.
    &["game scenario special"],
    &["snapshot"],
    &["seat"],
    &["record", "bot", "editor"],
    &["review", "feats", "limits"],
    &["bin", "internals", "wasm"],
];

/// The parts of `bot/`, each of which may use itself and those before it. `*` is its root.
const ROOMS: &str = "best reason weights skill captains knowing judging searching trading choice \
                     explaining playout self_play random *";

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

/// From the crate's root, a path that is written in `module`.
fn full_path(module: &[String], path: &[String]) -> Vec<String> {
    let mut full = module.to_vec();
    for segment in path {
        match segment.as_str() {
            "crate" => full.clear(),
            "super" => drop(full.pop()),
            "self" => {}
            _ => full.push(segment.clone()),
        }
    }
    full
}

/// The first name of a full path. For the root itself, `*`.
fn root_name(path: &[String]) -> String {
    path.first().map_or("*", String::as_str).to_owned()
}

fn module_of(file: &str) -> Vec<String> {
    file.trim_end_matches(".rs").trim_end_matches("/mod").split('/').map(str::to_owned).collect()
}

/// Collects in full every path that could leave `module`.
fn find_uses(module: &[String], code: &[TokenTree], found: &mut Vec<Vec<String>>) {
    for (index, token) in code.iter().enumerate() {
        let (before, rest) = (&code[index.saturating_sub(2)..index], &code[index..]);
        let begins_path = ["crate", "super", "self"]
            .iter()
            .any(|start| starts_with(rest, &[start, ":", ":"]) || starts_with(rest, &[start, "as"]));
        if begins_path && !(starts_with(before, &[":", ":"]) && index > 2 && is_relative(&code[index - 3])) {
            found.extend(paths(rest).iter().map(|path| full_path(module, path)));
        } else if let Some(group) = inside(token) {
            let name = starts_with(before, &["mod"]).then(|| before[before.len() - 1].to_string());
            find_uses(&[module, name.as_slice()].concat(), &group, found);
        } else if let Some(text) = token.to_string().strip_prefix("\"crate::") {
            // serde's attributes hold their paths in strings.
            found.push(text.trim_end_matches('"').split("::").map(str::to_owned).collect());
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
    paths.map(|path| (path[path.len() - 1].clone(), root_name(&full_path(&[], &path)))).collect()
}

/// What the file uses and may not. A name with no layer is among them, so nothing slips by unplaced.
fn forbidden_uses(file: &str, source: &str) -> Vec<String> {
    let module = module_of(file);
    let own = place(&module[0]).unwrap_or_else(|| panic!("{file} is in no layer: add its module to LAYERS"));
    let (mut found, re_exports) = (vec![], re_exports());
    find_uses(&module, &tokens(source), &mut found);
    let found: Vec<_> = found.iter().map(|path| root_name(path)).collect();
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

/// The place in `ROOMS` of a path under `bot`. What the root defines or re-exports counts as the root.
fn room(path: &[String]) -> usize {
    let name = path.get(1).map_or("*", String::as_str);
    ROOMS.split(' ').position(|room| room == name || room == "*").unwrap()
}

/// The methods that a file adds to `Evaluator`. Calling one needs no import.
fn evaluator_methods(source: &str) -> Vec<String> {
    let code = tokens(source);
    let is_block = |head: &[TokenTree]| head.iter().any(|token| token.to_string() == "Evaluator");
    let blocks =
        (0..code.len()).filter(|&index| starts_with(&code[index..], &["impl"])).filter_map(|index| {
            let length = code[index..].iter().position(|token| inside(token).is_some())?;
            inside(&code[index + length]).filter(|_| is_block(&code[index..index + length]))
        });
    let names = |block: Vec<TokenTree>| -> Vec<String> {
        block.windows(2).filter(|pair| starts_with(pair, &["fn"])).map(|pair| pair[1].to_string()).collect()
    };
    blocks.flat_map(names).collect()
}

/// Collects the methods that are called on `self` or on an `evaluator`.
fn find_calls(code: &[TokenTree], found: &mut BTreeSet<String>) {
    for call in code.windows(4).filter(|call| inside(&call[3]).is_some()) {
        if ["self", "evaluator"].iter().any(|receiver| starts_with(call, &[receiver, "."])) {
            found.insert(call[2].to_string());
        }
    }
    code.iter().filter_map(inside).for_each(|group| find_calls(&group, found));
}

/// What each of these files of `bot/` takes from a later room.
fn later_uses(files: &[(String, String)]) -> Vec<String> {
    let mut homes = BTreeMap::new();
    for (file, source) in files {
        homes.extend(evaluator_methods(source).into_iter().map(|method| (method, room(&module_of(file)))));
    }
    let mut faults = vec![];
    for (file, source) in files {
        let (module, mut paths, mut calls) = (module_of(file), vec![], BTreeSet::new());
        let own = room(&module);
        assert!(module.len() == 1 || own < room(&[]), "{file} is in no room: add it to ROOMS");
        find_uses(&module, &tokens(source), &mut paths);
        find_calls(&tokens(source), &mut calls);
        let paths = paths.iter().filter(|path| root_name(path) == "bot" && room(path) > own);
        let calls = calls.into_iter().filter(|call| homes.get(call).is_some_and(|&home| home > own));
        faults.extend(paths.map(|path| path.join("::")).chain(calls).map(|used| format!("{file}: {used}")));
    }
    faults
}

#[test]
fn the_rooms_of_the_bots_form_no_circle() {
    let files: Vec<_> = sources().into_iter().filter(|(file, _)| file.starts_with("bot/")).collect();
    assert!(files.len() > 30, "the sources were not found");
    assert_eq!(later_uses(&files), [""; 0]);
}

#[test]
fn a_later_room_is_found_by_import_by_re_export_and_by_method() {
    let faults = |source: &str| {
        let trading = "impl Evaluator<'_> { pub fn profit(&self) {} }";
        let files = [("bot/judging/hand.rs", source), ("bot/trading/offers.rs", trading)];
        later_uses(&files.map(|(file, source)| (file.to_owned(), source.to_owned())))
    };
    for (source, used) in [
        ("use super::super::trading::Swap;", "bot::trading::Swap"),
        ("use crate::bot::Suggestion;", "bot::Suggestion"),
        ("fn worth(&self) { self.profit(); }", "profit"),
    ] {
        assert_eq!(faults(source), [format!("bot/judging/hand.rs: {used}")]);
    }
    assert_eq!(faults("use crate::bot::knowing::bank; use super::economy;"), [""; 0]);
}
