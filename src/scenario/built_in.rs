//! The scenarios in the box, in their suggested order.

use serde::{Deserialize, Serialize};

use super::ScenarioFile;
use crate::game::{Edition, MAX_SEATS, MIN_SEATS, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ScenarioId {
    Base,
    NewShores,
    FourIslands,
    FogIslands,
    ThroughTheDesert,
    ForgottenTribe,
    ClothForCatan,
    PirateIslands,
    Wonders,
    NewWorld,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ScenarioSummary {
    pub id: ScenarioId,
    pub players: Vec<u8>,
    pub target: u8,
}

macro_rules! file {
    ($name:literal) => {
        include_str!(concat!("../../scenarios/", $name, ".toml"))
    };
}

fn player_counts() -> Vec<u8> {
    (MIN_SEATS as u8..=MAX_SEATS as u8).collect()
}

impl ScenarioId {
    pub const ALL: [Self; 10] = [
        Self::Base,
        Self::NewShores,
        Self::FourIslands,
        Self::FogIslands,
        Self::ThroughTheDesert,
        Self::ForgottenTribe,
        Self::ClothForCatan,
        Self::PirateIslands,
        Self::Wonders,
        Self::NewWorld,
    ];

    pub fn toml(self, players: usize) -> Result<&'static str, Refusal> {
        let [few, four, many] = self.files();
        match players {
            MIN_SEATS..4 => Ok(few),
            4 => Ok(four),
            5..=MAX_SEATS => Ok(many),
            _ => Err(Refusal::BadPlayerCount { allowed: player_counts() }),
        }
    }

    /// For two or three players (N8), for four, and for five or six (N2).
    fn files(self) -> [&'static str; 3] {
        match self {
            Self::Base => [file!("base"), file!("base"), file!("base-6")],
            Self::NewShores => [file!("new-shores-3"), file!("new-shores-4"), file!("new-shores-6")],
            Self::FourIslands => [file!("four-islands-3"), file!("four-islands-4"), file!("four-islands-6")],
            Self::FogIslands => [file!("fog-islands-3"), file!("fog-islands-4"), file!("fog-islands-6")],
            Self::ThroughTheDesert => {
                [file!("through-the-desert-3"), file!("through-the-desert-4"), file!("through-the-desert-6")]
            }
            Self::ForgottenTribe => {
                [file!("forgotten-tribe"), file!("forgotten-tribe"), file!("forgotten-tribe-6")]
            }
            Self::ClothForCatan => {
                [file!("cloth-for-catan"), file!("cloth-for-catan"), file!("cloth-for-catan-6")]
            }
            Self::PirateIslands => {
                [file!("pirate-islands"), file!("pirate-islands"), file!("pirate-islands-6")]
            }
            Self::Wonders => [file!("wonders"), file!("wonders"), file!("wonders-6")],
            Self::NewWorld => [file!("new-world"), file!("new-world"), file!("new-world-6")],
        }
    }
}

pub fn scenarios(edition: Edition) -> Result<Vec<ScenarioSummary>, Refusal> {
    let summarize = |id: ScenarioId| {
        let target = ScenarioFile::parse(id.toml(MIN_SEATS)?)?.resolve(edition)?.target;
        Ok(ScenarioSummary { id, players: player_counts(), target })
    };
    ScenarioId::ALL.into_iter().map(summarize).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_passes_the_checks_that_a_player_s_file_must() {
        for file in ScenarioId::ALL.into_iter().flat_map(ScenarioId::files) {
            assert_eq!(crate::scenario::check(file), [], "{file}");
        }
    }
}
