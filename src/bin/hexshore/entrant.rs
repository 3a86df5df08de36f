//! Who plays a seat: `random`, `shark`, a level, or a level and a captain, as in `normal:trader`.

use std::fmt;
use std::str::FromStr;

use hexshore::internals::bot::{Bot, Contestant};
use hexshore::internals::seat::{Captain, Level};
use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};

use crate::name_of;

#[derive(Clone, Copy, PartialEq)]
pub struct Entrant {
    /// Without one, it plays at random.
    level: Option<Level>,
    pub captain: Option<Captain>,
    is_shark: bool,
}

impl Entrant {
    pub fn contestant(self) -> Contestant {
        let seat = if self.is_shark { Contestant::Shark } else { Contestant::Bot };
        let bot = |level| seat(Box::new(Bot::new(level).styled(self.captain)));
        self.level.map_or(Contestant::Random, bot)
    }

    pub fn level_name(self) -> String {
        match self.level {
            None => "random".to_owned(),
            Some(_) if self.is_shark => "shark".to_owned(),
            Some(level) => name_of(level),
        }
    }
}

fn named<T: DeserializeOwned>(name: &str) -> Result<T, String> {
    serde_json::from_value(name.into()).map_err(|error| error.to_string())
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let plain = |level| Self { level, captain: None, is_shark: false };
        Ok(match text.split_once(':') {
            Some((level, captain)) => Self { captain: Some(named(captain)?), ..plain(Some(named(level)?)) },
            None if text == "random" => plain(None),
            None if text == "shark" => Self { is_shark: true, ..plain(Some(Level::Expert)) },
            None => plain(Some(named(text).map_err(|error| error + ", `random`, `shark`")?)),
        })
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.level_name())?;
        self.captain.map_or(Ok(()), |captain| write!(f, ":{}", name_of(captain)))
    }
}

impl Serialize for Entrant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
