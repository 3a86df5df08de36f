//! Who plays a seat: `random`, a level, or a level and a captain, as in `normal:trader`.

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
}

impl Entrant {
    pub fn contestant(self) -> Contestant {
        let bot = |level| Contestant::Bot(Box::new(Bot::new(level).styled(self.captain)));
        self.level.map_or(Contestant::Random, bot)
    }

    pub fn level_name(self) -> String {
        self.level.map_or_else(|| "random".to_owned(), name_of)
    }
}

fn named<T: DeserializeOwned>(name: &str) -> Result<T, String> {
    serde_json::from_value(name.into()).map_err(|error| error.to_string())
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Ok(match text.split_once(':') {
            Some((level, captain)) => Self { level: Some(named(level)?), captain: Some(named(captain)?) },
            None if text == "random" => Self { level: None, captain: None },
            None => Self { level: Some(named(text).map_err(|error| error + ", `random`")?), captain: None },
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
