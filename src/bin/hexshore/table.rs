//! The options that say what is played, and by whom.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use clap::{Args, ValueEnum};
use hexshore::Options;
use hexshore::bot::Contestant;
use hexshore::game::{Edition, Layout, Setup};
use hexshore::record::ScenarioSource;
use hexshore::scenario::{MAX_SCENARIO_BYTES, ScenarioId};
use hexshore::seat::Level;
use serde::Serialize;

use crate::{Fallible, name_of};

#[derive(Args)]
pub struct Boards {
    /// A built-in scenario, a scenario file, or `all`
    #[arg(long, value_name = "ID|FILE", default_value = "base")]
    scenario: String,
    /// Shuffle the board, where the scenario has a variable layout
    #[arg(long)]
    variable: bool,
    /// Follow the English rulebooks where the editions differ
    #[arg(long)]
    english: bool,
}

pub struct Board {
    pub name: String,
    pub setup: Arc<Setup>,
}

#[derive(Clone, Copy, PartialEq, Serialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Entrant {
    Random,
    Easy,
    Normal,
    Hard,
}

impl Entrant {
    pub fn contestant(self) -> Contestant {
        match self {
            Self::Random => Contestant::Random,
            Self::Easy => Level::Easy.into(),
            Self::Normal => Level::Normal.into(),
            Self::Hard => Level::Hard.into(),
        }
    }
}

/// Reads no more than shows that a file is past the limit, in UTF-16 too.
pub fn read_scenario(path: &Path) -> Fallible<Vec<u8>> {
    let mut bytes = vec![];
    let read = File::open(path)
        .and_then(|file| file.take(2 * MAX_SCENARIO_BYTES as u64 + 4).read_to_end(&mut bytes));
    read.map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    Ok(bytes)
}

impl Boards {
    pub fn all() -> Self {
        Self { scenario: "all".to_owned(), variable: true, english: false }
    }

    pub fn load(&self, players: usize) -> Fallible<Vec<Board>> {
        let named =
            ScenarioId::ALL.into_iter().filter(|id| self.scenario == "all" || name_of(id) == self.scenario);
        let mut sources: Vec<_> = named.map(|id| (name_of(id), ScenarioSource::BuiltIn(id))).collect();
        if sources.is_empty() {
            let ids = ScenarioId::ALL.map(name_of).join(", ");
            let bytes = read_scenario(self.scenario.as_ref())
                .map_err(|error| format!("{error}\nThe built-in scenarios are {ids}"))?;
            let toml = hexshore::scenario::decode(&bytes).map_err(|problem| problem.to_string())?;
            sources.push((self.scenario.clone(), ScenarioSource::File { toml }));
        }
        let load = |(name, source)| {
            let mut options = Options::new(source, players);
            options.edition = self.english.then_some(Edition::English);
            let mut setup = options.setup()?;
            if self.variable && setup.has_variable_layout() {
                options.layout = Some(Layout::Variable);
                setup = options.setup()?;
            }
            Ok(Board { name, setup: Arc::new(setup) })
        };
        sources.into_iter().map(load).collect()
    }
}
