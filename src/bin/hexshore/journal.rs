//! A match's games on disk: a line of terms, then a line for each game as it ends.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use serde_json::{Value, json};

use crate::Fallible;
use crate::arena::GameRecord;

/// Without a file it records nothing.
pub struct Journal(Option<File>);

impl Journal {
    /// Also returns the games played so far. A file of any other match is refused and left as it is.
    pub fn open(path: Option<&Path>, terms: &Value) -> Fallible<(Self, Vec<GameRecord>)> {
        let Some(path) = path else { return Ok((Self(None), vec![])) };
        Self::read(path, terms)
            .map_err(|error| format!("cannot resume from {}: {error}", path.display()).into())
    }

    fn read(path: &Path, terms: &Value) -> Fallible<(Self, Vec<GameRecord>)> {
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        let (mut text, heading) = (String::new(), format!("{terms}\n"));
        if file.read_to_string(&mut text)? == 0 {
            file.write_all(heading.as_bytes())?;
            return Ok((Self(Some(file)), vec![]));
        }
        let games =
            text.strip_prefix(&heading).ok_or("it is not a record of these boards, players and options")?;
        // An interruption can cut the last line short.
        let whole = games.rfind('\n').map_or(0, |end| end + 1);
        let records = games[..whole].lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
        File::options().write(true).open(path)?.set_len((heading.len() + whole) as u64)?;
        Ok((Self(Some(file)), records))
    }

    /// One write to a file opened for appending, so that threads cannot mix their lines.
    pub fn append(&self, record: &GameRecord) -> Fallible {
        let line = format!("{}\n", json!(record));
        Ok(self.0.as_ref().map_or(Ok(()), |mut file| file.write_all(line.as_bytes()))?)
    }
}
