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
        let file = players.checked_sub(MIN_SEATS).and_then(|index| self.files().get(index).copied());
        file.ok_or_else(|| Refusal::BadPlayerCount { allowed: player_counts() })
    }

    /// By player count, from the fewest.
    fn files(self) -> [&'static str; MAX_SEATS - MIN_SEATS + 1] {
        match self {
            Self::Base => [file!("base"); 2],
            Self::NewShores => [file!("new-shores-3"), file!("new-shores-4")],
            Self::FourIslands => [file!("four-islands-3"), file!("four-islands-4")],
            Self::FogIslands => [file!("fog-islands-3"), file!("fog-islands-4")],
            Self::ThroughTheDesert => [file!("through-the-desert-3"), file!("through-the-desert-4")],
            Self::ForgottenTribe => [file!("forgotten-tribe"); 2],
            Self::ClothForCatan => [file!("cloth-for-catan"); 2],
            Self::PirateIslands => [file!("pirate-islands"); 2],
            Self::Wonders => [file!("wonders"); 2],
            Self::NewWorld => [file!("new-world"); 2],
        }
    }
}

pub fn scenarios(edition: Edition) -> Result<Vec<ScenarioSummary>, Refusal> {
    let summarize = |id: ScenarioId| {
        let target = ScenarioFile::parse(id.toml(MAX_SEATS)?)?.resolve(edition)?.target;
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
