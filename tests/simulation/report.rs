//! How games ended, by scenario, as a Markdown table.

use std::{collections::BTreeMap, fmt};

use hexshore::internals::game::Ending;

use crate::common::{SCENARIOS, simulation::Playout};

const ENDINGS: [Ending; 4] = [Ending::Target, Ending::VillagesEmpty, Ending::Wonder, Ending::Stalemate];

#[derive(Default)]
struct Row {
    endings: BTreeMap<Ending, u64>,
    turns: u64,
}

#[derive(Default)]
pub struct Report {
    rows: BTreeMap<&'static str, Row>,
    actions: usize,
}

impl Report {
    pub fn add(&mut self, scenario: &'static str, playout: &Playout) {
        assert!(!playout.outcome.winners.is_empty(), "every ending has a winner");
        let row = self.rows.entry(scenario).or_default();
        *row.endings.entry(playout.outcome.ending).or_default() += 1;
        row.turns += u64::from(playout.turns);
        self.actions += playout.actions;
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "| Scenario | Games | Target | Villages empty | Wonder | Stalemate | Mean turns |")?;
        writeln!(f, "| --- |{}", " ---: |".repeat(6))?;
        for (scenario, row) in SCENARIOS.iter().filter_map(|id| Some((id, self.rows.get(id)?))) {
            let games: u64 = row.endings.values().sum();
            let endings = ENDINGS.map(|ending| row.endings.get(&ending).unwrap_or(&0).to_string());
            writeln!(f, "| {scenario} | {games} | {} | {} |", endings.join(" | "), row.turns / games)?;
        }
        writeln!(f, "{} actions", self.actions)
    }
}
