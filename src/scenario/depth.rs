//! How deeply a file nests. toml limits brackets and dotted keys each alone, but the two multiply,
//! and building or dropping such a tree overflows the stack.

use toml_parser::Source;
use toml_parser::parser::{Event, EventKind, RecursionGuard, parse_document};

/// The most keys and lists that may lead to a value.
pub(crate) const MAX_DEPTH: usize = 80;

/// The offset at which the text first passes [`MAX_DEPTH`]. It builds no tree.
pub(crate) fn too_deep_at(text: &str) -> Option<usize> {
    let mut events: Vec<Event> = vec![];
    let mut receiver = RecursionGuard::new(&mut events, MAX_DEPTH as u32);
    parse_document(&Source::new(text).lex().into_vec(), &mut receiver, &mut ());

    // The depths of the last header and of each bracket that is still open.
    let (mut header, mut brackets) = (0, vec![]);
    let (mut depth, mut is_in_key) = (0, false);
    for event in events.iter().filter(|event| event.kind() != EventKind::Whitespace) {
        match event.kind() {
            EventKind::StdTableOpen | EventKind::ArrayTableOpen => header = 0,
            EventKind::StdTableClose | EventKind::ArrayTableClose => header = depth,
            EventKind::SimpleKey if is_in_key => depth += 1,
            EventKind::SimpleKey => depth = brackets.last().unwrap_or(&header) + 1,
            EventKind::InlineTableOpen => brackets.push(depth),
            EventKind::ArrayOpen => {
                depth += 1;
                brackets.push(depth);
            }
            EventKind::InlineTableClose | EventKind::ArrayClose => {
                brackets.pop();
                depth = *brackets.last().unwrap_or(&header);
            }
            _ => {}
        }
        is_in_key = matches!(event.kind(), EventKind::SimpleKey | EventKind::KeySep);
        if depth > MAX_DEPTH {
            return Some(event.span().start());
        }
    }
    None
}
