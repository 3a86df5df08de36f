//! Checks on the library's source. They read tokens, so that they see inside macros too.

mod core_names;
mod layers;
mod view_docs;

use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

/// Each file's path under `src`, with its text.
fn sources() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut paths, mut files) = (vec![root.clone()], vec![]);
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
            files.push((name, fs::read_to_string(path).unwrap()));
        }
    }
    files.sort();
    files
}

fn tokens(source: &str) -> Vec<TokenTree> {
    source.parse::<TokenStream>().expect("Rust source").into_iter().collect()
}

/// The tokens between a pair of brackets.
fn inside(token: &TokenTree) -> Option<Vec<TokenTree>> {
    let TokenTree::Group(group) = token else { return None };
    Some(group.stream().into_iter().collect())
}

/// Whether the tokens begin with these names and single marks.
fn starts_with(tokens: &[TokenTree], words: &[&str]) -> bool {
    let is = |(token, word): (&TokenTree, &&str)| match token {
        TokenTree::Ident(name) => name == word,
        TokenTree::Punct(mark) => word.chars().eq([mark.as_char()]),
        _ => false,
    };
    tokens.len() >= words.len() && tokens.iter().zip(words).all(is)
}
