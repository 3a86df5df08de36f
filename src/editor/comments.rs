//! An author's comments, each tied to the value that it is about, so that it follows that value
//! through edits and into the tidy layout.

use std::collections::BTreeMap;
use std::ops::Range;

use serde_json::Value;
use toml::de::DeValue;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::pairing::pair;
use crate::scenario::ScenarioFile;
use crate::scenario::lines::Lines;
use crate::scenario::tree::{self, Tree};

/// The keys and list positions that lead to a value. The empty path is the file itself.
pub(crate) type Path = Vec<String>;

pub(crate) fn path_to(parent: &[String], step: impl ToString) -> Path {
    [parent, &[step.to_string()]].concat()
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Placement {
    Above,
    /// At the end of the value's line.
    Beside,
    /// After the last item of a list, or the last key of the file.
    Last,
}

pub(crate) struct Comment {
    /// From the `#` on.
    pub text: String,
    pub placement: Placement,
    pub follows_blank_line: bool,
    pub precedes_blank_line: bool,
    line: usize,
}

/// By their values' paths in the edited scenario.
#[derive(Default)]
pub(crate) struct Comments(BTreeMap<Path, Vec<Comment>>);

/// A value of the file, which a comment may be about.
struct Subject {
    span: Range<usize>,
    is_list: bool,
    /// `None` if an edit has removed it.
    path: Option<Path>,
}

impl Comments {
    /// The comments of `file`, whose keys have since become `edited`. One whose value has gone moves to
    /// the end of the file.
    pub(crate) fn of(file: &ScenarioFile, edited: &Value) -> Self {
        let mut subjects = vec![];
        add_children(&mut subjects, &file.tree(), Some((&[], edited)));
        tiny_sort::stable::sort_by_key(&mut subjects, |subject| subject.span.start);
        let mut subjects = subjects.iter().peekable();

        let (text, lines) = (file.text(), file.lines());
        let rows: Vec<&str> = text.lines().map(str::trim).collect();
        let is_blank = |line: usize| line > 0 && rows.get(line - 1) == Some(&"");
        // The file's own heading is parted from its first value by a blank line.
        let first_line = subjects.peek().map_or(0, |first| lines.at(first.span.start));
        let heading_end = (0..first_line).rfind(|&line| is_blank(line)).unwrap_or(0);

        let mut comments = Self::default();
        // The values that began before this comment and had not ended by the last, outermost first.
        let mut open: Vec<&Subject> = vec![];
        for token in Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment) {
            let (start, line) = (token.span().start(), lines.at(token.span().start()));
            open.extend(std::iter::from_fn(|| subjects.next_if(|subject| subject.span.start < start)));
            let beside = last_on_line(&open, lines, line);
            open.retain(|subject| subject.span.end > start);

            let next = subjects.peek().copied();
            let closing = open
                .last()
                .copied()
                .filter(|inner| next.is_none_or(|next| next.span.start >= inner.span.end));
            let (path, placement) = match (beside, closing, next) {
                _ if line < heading_end => (Some(vec![]), Placement::Above),
                (Some(subject), ..) => (subject.path.clone(), Placement::Beside),
                (_, Some(list), _) if list.is_list => (list.path.clone(), Placement::Last),
                (_, Some(subject), _) | (.., Some(subject)) => (subject.path.clone(), Placement::Above),
                _ => (None, Placement::Last),
            };
            let is_alone = beside.is_none();
            let (path, placement) = path.map_or((vec![], Placement::Last), |path| (path, placement));
            comments.0.entry(path).or_default().push(Comment {
                text: text[start..token.span().end()].trim_end().to_owned(),
                placement,
                follows_blank_line: is_alone && is_blank(line - 1),
                precedes_blank_line: is_alone && is_blank(line + 1),
                line,
            });
        }
        comments
    }

    /// Whether the value at `path`, or any inside it, has a comment.
    pub(crate) fn any_within(&self, path: &[String]) -> bool {
        self.paths_within(path).next().is_some()
    }

    /// Takes out the comments on the value at `path` itself.
    pub(crate) fn take(&mut self, path: &[String]) -> Vec<Comment> {
        self.0.remove(path).unwrap_or_default()
    }

    /// Takes out those on the values inside it too, in the file's order.
    pub(crate) fn take_within(&mut self, path: &[String]) -> Vec<Comment> {
        let paths: Vec<Path> = self.paths_within(path).cloned().collect();
        let mut comments: Vec<Comment> = paths.iter().flat_map(|path| self.take(path)).collect();
        tiny_sort::stable::sort_by_key(&mut comments, |comment| comment.line);
        comments
    }

    fn paths_within(&self, path: &[String]) -> impl Iterator<Item = &Path> {
        self.0.range(path.to_vec()..).map(|(inner, _)| inner).take_while(move |inner| inner.starts_with(path))
    }
}

/// The outermost and last of the values that begin on `line`, or else of those that end on it.
fn last_on_line<'a>(subjects: &[&'a Subject], lines: &Lines, line: usize) -> Option<&'a Subject> {
    let last_by = |offset: fn(&Subject) -> usize| {
        let on_line = subjects.iter().copied().filter(|subject| lines.at(offset(subject)) == line);
        on_line.max_by_key(|subject| subject.span.end)
    };
    last_by(|subject| subject.span.start).or_else(|| last_by(|subject| subject.span.end))
}

/// Adds all that is inside `tree`. `edited` is the path and the value that `tree` has now, if any.
fn add_children(subjects: &mut Vec<Subject>, tree: &Tree, edited: Option<(&[String], &Value)>) {
    let mut add = |child: &Tree, is_written: bool, now: Option<(Path, &Value)>| {
        if is_written {
            let path = now.as_ref().map(|(path, _)| path.clone());
            subjects.push(Subject { span: child.span(), is_list: child.get_ref().is_array(), path });
        }
        add_children(subjects, child, now.as_ref().map(|(path, value)| (&path[..], *value)));
    };
    match tree.get_ref() {
        DeValue::Table(table) => {
            for (key, child) in table {
                // `[a.b]` only implies the table `a`, and `[[c]]` the list `c`: each has a borrowed span.
                let first_item = child.get_ref().get(0).map(Tree::span);
                let is_written = child.span() != key.span() && Some(child.span()) != first_item;
                let key = key.get_ref().as_ref();
                let now = edited.map(|(path, now)| (path_to(path, key), &now[key]));
                add(child, is_written, now.filter(|(_, now)| !now.is_null()));
            }
        }
        DeValue::Array(items) => {
            let before: Vec<Value> = items.iter().map(tree::to_json).collect();
            let after = edited.and_then(|(_, now)| now.as_array()).map_or(&[][..], Vec::as_slice);
            for (item, index) in items.iter().zip(pair(&before, after)) {
                let now = edited.zip(index).map(|((path, _), index)| (path_to(path, index), &after[index]));
                add(item, true, now);
            }
        }
        _ => {}
    }
}
