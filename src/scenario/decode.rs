//! From a file's bytes to its text. The page has the browser's decoder, which follows the same standard.

use super::Problem;

/// UTF-8, or UTF-16 if a byte order mark says so. The mark is dropped.
pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed { Err(Problem::bad_encoding()) } else { Ok(text.into_owned()) }
}
