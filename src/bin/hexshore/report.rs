//! What a set of games adds up to.

use std::collections::BTreeMap;
use std::fmt;

use hexshore::internals::seat::Captain;
use serde::Serialize;

use crate::arena::GameRecord;
use crate::entrant::Entrant;
use crate::name_of;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    scenario: String,
    games: usize,
    mean_turns: f64,
    players: Vec<Standing>,
    /// From the first player's on.
    win_rate_by_place: Vec<f64>,
    endings: BTreeMap<String, u32>,
    uses_per_game: BTreeMap<String, f64>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Standing {
    #[serde(skip)]
    entrant: Entrant,
    level: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    captain: Option<Captain>,
    /// A shared win counts as its share.
    wins: f64,
    win_rate: f64,
    interval: [f64; 2],
    per_game: BTreeMap<String, f64>,
}

/// What one entrant built and did, on average over the games that record it.
fn mean_deeds(entrant: usize, records: &[&GameRecord]) -> BTreeMap<String, f64> {
    let games: Vec<_> = records.iter().filter_map(|record| record.deeds.get(entrant)).collect();
    let mut means = BTreeMap::new();
    for (name, &count) in games.iter().copied().flatten() {
        *means.entry(name.clone()).or_default() += f64::from(count);
    }
    means.values_mut().for_each(|count| *count /= games.len() as f64);
    means
}

fn listed(means: &BTreeMap<String, f64>) -> String {
    means.iter().map(|(name, mean)| format!("{name} {mean:.1}")).collect::<Vec<_>>().join(", ")
}

/// Wilson's 95% interval, which stays sound near 0 and 1.
fn interval(rate: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let pull = Z * Z / games;
    let reach = Z * ((rate * (1.0 - rate) + pull / 4.0) / games).sqrt();
    [-reach, reach].map(|reach| ((rate + pull / 2.0 + reach) / (1.0 + pull)).clamp(0.0, 1.0))
}

fn wins<'a>(of: usize, winners: impl Iterator<Item = &'a Vec<usize>>) -> f64 {
    // Sixtieths divide among any number of winners, so the sum does not depend on the order.
    winners.filter(|winners| winners.contains(&of)).map(|winners| 60 / winners.len()).sum::<usize>() as f64
        / 60.0
}

impl Report {
    pub fn new(scenario: &str, entrants: &[Entrant], records: &[&GameRecord]) -> Self {
        let games = records.len() as f64;
        let standing = |(index, &entrant): (usize, &Entrant)| {
            let wins = wins(index, records.iter().map(|record| &record.winners));
            Standing {
                entrant,
                level: entrant.level_name(),
                captain: entrant.captain,
                wins,
                win_rate: wins / games,
                interval: interval(wins / games, games),
                per_game: mean_deeds(index, records),
            }
        };
        let (mut endings, mut uses) = (BTreeMap::new(), BTreeMap::from([("trades".to_owned(), 0.0)]));
        for record in records {
            *endings.entry(name_of(record.ending)).or_default() += 1;
            for (name, &count) in &record.uses {
                *uses.entry(name.clone()).or_default() += f64::from(count);
            }
        }
        uses.values_mut().for_each(|count| *count /= games);
        Self {
            scenario: scenario.to_owned(),
            games: records.len(),
            mean_turns: records.iter().map(|record| f64::from(record.turns)).sum::<f64>() / games,
            players: entrants.iter().enumerate().map(standing).collect(),
            win_rate_by_place: (0..entrants.len())
                .map(|place| wins(place, records.iter().map(|record| &record.winning_places)) / games)
                .collect(),
            endings,
            uses_per_game: uses,
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: {} games of {:.0} turns on average", self.scenario, self.games, self.mean_turns)?;
        for Standing { entrant, win_rate, interval: [low, high], per_game, .. } in &self.players {
            let [rate, low, high] = [win_rate, low, high].map(|share| 100.0 * share);
            writeln!(f, "  {:<8}{rate:5.1}%  (95%: {low:.1} to {high:.1})", format!("{entrant} "))?;
            writeln!(f, "    {}", listed(per_game))?;
        }
        let places: Vec<_> =
            self.win_rate_by_place.iter().map(|rate| format!("{:.1}%", 100.0 * rate)).collect();
        writeln!(f, "  by place in the turn order: {}", places.join(", "))?;
        let endings: Vec<_> =
            self.endings.iter().map(|(ending, count)| format!("{ending} {count}")).collect();
        writeln!(f, "  endings: {}", endings.join(", "))?;
        writeln!(f, "  per game: {}", listed(&self.uses_per_game))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn intervals_are_wilson_s() {
        let rounded = |rate, games| super::interval(rate, games).map(|bound| (bound * 1e4).round());
        assert_eq!(rounded(0.5, 100.0), [4038.0, 5962.0]);
        assert_eq!(rounded(0.0, 10.0), [0.0, 2775.0]);
    }
}
