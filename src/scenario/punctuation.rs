//! Undoing what keyboards and editors do to a file: full-width signs, curly quotes and line ends.

/// The ASCII character that a Korean or Chinese keyboard, or a word processor, turned into this one.
/// `None` for one that cannot be seen.
fn plain(character: char) -> Option<char> {
    Some(match character {
        '\u{feff}' | '\u{200b}'..='\u{200d}' | '\u{2060}' => return None,
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '“' | '”' | '「' | '」' => '"',
        '‘' | '’' => '\'',
        '〜' | '∼' => '~',
        '。' => '.',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '‐' | '‑' | '–' => '-',
        other => other,
    })
}

pub(crate) fn plain_text(text: &str) -> String {
    text.chars().filter_map(plain).collect()
}

/// The same TOML with plain line ends and punctuation. Strings and comments stay as they were typed.
pub(crate) fn plain_toml(text: &str) -> String {
    let typed: Vec<char> = text.replace("\r\n", "\n").replace('\r', "\n").chars().collect();
    let mut toml = String::with_capacity(text.len());
    let mut rest = &typed[..];
    while let Some((&first, after)) = rest.split_first() {
        rest = match plain(first) {
            Some('#') => copy_comment(after, &mut toml),
            Some(quote @ ('"' | '\'')) => copy_string(rest, quote, &mut toml),
            other => {
                toml.extend(other);
                after
            }
        };
    }
    toml
}

/// Copies a comment without the control characters that TOML bars, and returns what follows it.
fn copy_comment<'a>(typed: &'a [char], toml: &mut String) -> &'a [char] {
    let (comment, rest) = typed.split_at(typed.iter().position(|&next| next == '\n').unwrap_or(typed.len()));
    toml.push('#');
    toml.extend(comment.iter().filter(|&&character| character == '\t' || !character.is_ascii_control()));
    rest
}

/// Copies the string at the start of `typed`, and returns what follows it.
fn copy_string<'a>(typed: &'a [char], quote: char, toml: &mut String) -> &'a [char] {
    // Between plain quotes, curly ones are part of the text.
    let is_quote =
        |&character: &char| character == quote || (typed[0] != quote && plain(character) == Some(quote));
    let quotes_at = |text: &[char]| text.iter().take(5).take_while(|character| is_quote(character)).count();
    let width = if quotes_at(typed) >= 3 { 3 } else { 1 };
    toml.extend(std::iter::repeat_n(quote, width));
    let mut rest = &typed[width..];
    while let Some(&next) = rest.first().filter(|&&next| width == 3 || next != '\n') {
        let quotes = quotes_at(rest);
        if quotes >= width {
            // Up to two more quotes before a closing three belong to the text.
            let closing = if width == 3 { quotes } else { 1 };
            toml.extend(std::iter::repeat_n(quote, closing));
            return &rest[closing..];
        }
        let (copied, after) = rest.split_at(if next == '\\' && quote == '"' { rest.len().min(2) } else { 1 });
        toml.extend(copied);
        rest = after;
    }
    rest
}
