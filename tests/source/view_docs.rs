//! Each field of `View`, and of every type under it, has a doc comment. They become the TypeScript docs.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, TokenTree};

use crate::{inside, sources, starts_with, tokens};

fn braced(token: &TokenTree) -> Option<Vec<TokenTree>> {
    inside(token)
        .filter(|_| matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace))
}

/// By name, the body of each struct and enum that has a TypeScript declaration. `View`'s is in a macro call.
fn declarations(source: &str) -> Vec<(String, Vec<TokenTree>)> {
    let code = tokens(source);
    let items = code.split_inclusive(|token| braced(token).is_some() || token.to_string() == ";");
    let declaration = |item: &[TokenTree]| {
        let (body, head) = item.split_last()?;
        let says = |text| head.iter().any(|token| token.to_string().replace(' ', "").contains(text));
        // A place's name is a string there, and so has no fields.
        let is_typed = says("ts_rs::TS") && !says("type=\"string\"");
        let name = head.last().filter(|_| is_typed).map(TokenTree::to_string);
        Some((name.or(starts_with(head, &["views", "!"]).then(|| "View".to_owned()))?, braced(body)?))
    };
    items.filter_map(declaration).collect()
}

/// Adds the fields that lack a doc comment to `bare`, and the names that the body mentions to `named`.
fn read_fields(body: &[TokenTree], bare: &mut Vec<String>, named: &mut Vec<String>) {
    let mut has_doc = false;
    for (index, token) in body.iter().enumerate() {
        let after = &body[index + 1..];
        if index > 0 && starts_with(&body[index - 1..], &["#"]) {
            has_doc |= inside(token).is_some_and(|attribute| starts_with(&attribute, &["doc"]));
        } else if let Some(group) = inside(token) {
            read_fields(&group, bare, named);
        } else if matches!(token, TokenTree::Ident(_)) {
            let is_field = starts_with(after, &[":"]) && !starts_with(after, &[":", ":"]);
            if !is_field {
                named.push(token.to_string());
            } else if !std::mem::take(&mut has_doc) {
                bare.push(token.to_string());
            }
        }
    }
}

/// The types reached from `View`, and their undocumented fields.
fn survey(sources: &[String]) -> (BTreeSet<String>, Vec<String>) {
    let bodies: BTreeMap<_, _> = sources.iter().flat_map(|source| declarations(source)).collect();
    let (mut reached, mut undocumented, mut named) = (BTreeSet::new(), vec![], vec!["View".to_owned()]);
    while let Some(name) = named.pop() {
        if let Some(body) = bodies.get(&name).filter(|_| reached.insert(name.clone())) {
            let mut bare = vec![];
            read_fields(body, &mut bare, &mut named);
            undocumented.extend(bare.iter().map(|field| format!("{name}.{field}")));
        }
    }
    (reached, undocumented)
}

#[test]
fn every_field_under_view_is_documented() {
    let (reached, undocumented) =
        survey(&sources().into_iter().map(|(_, source)| source).collect::<Vec<_>>());
    for deep in ["Prompt", "Score", "PlacedHarbor", "VillageView"] {
        assert!(reached.contains(deep), "{deep} was not reached");
    }
    assert_eq!(undocumented, [""; 0]);
}

#[test]
fn a_bare_field_is_found_at_any_depth() {
    let source = "
        views! { #[doc = \"Said.\"] asks: Vec<Ask>, step: u32, }
        #[derive(ts_rs::TS)] pub enum Ask { #[doc = \"Of the variant.\"] Pick { count: u8 } }
        #[derive(ts_rs::TS)] pub struct Elsewhere { pub other: u8 }";
    assert_eq!(survey(&[source.to_owned()]).1, ["View.step", "Ask.count"]);
}
