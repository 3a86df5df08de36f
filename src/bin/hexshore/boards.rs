//! The options that say what is played, and by whom.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use clap::Args;
use hexshore::internals::game::{DiceKind, Edition, HouseRules, Layout, Setup};
use hexshore::internals::record::{PlayerOptions, Players, ScenarioSource};
use hexshore::internals::scenario::{MAX_SCENARIO_BYTES, ScenarioId};
use hexshore::{Expansion, KnightsRefusal, Options, Refusal};

use crate::{Fallible, name_of};

#[derive(Args, Default)]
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
    /// The points that win: one number for all, or one for each seat
    #[arg(long, value_name = "POINTS", value_delimiter = ',')]
    target: Vec<u8>,
    /// Let neither the robber nor the pirate hurt a player who has no more points than the set-up gives
    #[arg(long)]
    friendly_robber: bool,
    /// The most cards that a 7 leaves alone
    #[arg(long, value_name = "CARDS")]
    hand_limit: Option<u8>,
    /// Draw the rolls from a deck of all 36
    #[arg(long)]
    dice_deck: bool,
    /// Play Cities & Knights. `--scenario all` then means the scenarios that suit it
    #[arg(long)]
    knights: bool,
}

pub struct Board {
    pub name: String,
    pub setup: Arc<Setup>,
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
    pub fn all(knights: bool) -> Self {
        Self { scenario: "all".to_owned(), variable: true, knights, ..Self::default() }
    }

    fn options(&self, source: ScenarioSource, players: usize) -> Fallible<Options> {
        let mut options = Options::new(source, players);
        options.edition = self.english.then_some(Edition::English);
        options.dice = self.dice_deck.then_some(DiceKind::Deck);
        options.expansions = self.knights.then(|| vec![Expansion::CitiesAndKnights]);
        let hand_limit = self.hand_limit.unwrap_or(HouseRules::default().hand_limit);
        options.house_rules = Some(HouseRules { friendly_robber: self.friendly_robber, hand_limit });
        if self.target.len() <= 1 {
            options.target = self.target.first().copied();
        } else if self.target.len() == players {
            let seat = |&target| PlayerOptions { target: Some(target), ..PlayerOptions::default() };
            options.players = Players::Listed(self.target.iter().map(seat).collect());
        } else {
            return Err(format!("--target takes one number, or one for each of the {players} seats").into());
        }
        Ok(options)
    }

    pub fn load(&self, players: usize) -> Fallible<Vec<Board>> {
        let named =
            ScenarioId::ALL.into_iter().filter(|id| self.scenario == "all" || name_of(id) == self.scenario);
        let mut sources: Vec<_> = named.map(|id| (name_of(id), ScenarioSource::BuiltIn(id))).collect();
        if sources.is_empty() {
            let ids = ScenarioId::ALL.map(name_of).join(", ");
            let bytes = read_scenario(self.scenario.as_ref())
                .map_err(|error| format!("{error}\nThe built-in scenarios are {ids}"))?;
            let toml =
                hexshore::internals::scenario::decode(&bytes).map_err(|problem| problem.to_string())?;
            sources.push((self.scenario.clone(), ScenarioSource::File { toml }));
        }
        let mut boards = vec![];
        for (name, source) in sources {
            let mut options = self.options(source, players)?;
            let mut setup = match options.setup() {
                Err(Refusal::Knights(KnightsRefusal::UnsuitableMap { .. })) if self.scenario == "all" => {
                    continue;
                }
                setup => setup?,
            };
            if self.variable && setup.has_variable_layout() {
                options.layout = Some(Layout::Variable);
                setup = options.setup()?;
            }
            boards.push(Board { name, setup: Arc::new(setup) });
        }
        Ok(boards)
    }
}
