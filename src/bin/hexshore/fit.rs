//! `hexshore fit`: trains the network behind `win_chances` and the expert, and tests it on games that it has not seen.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use hexshore::internals::bot::fitting::{
    FITTED, FITTED_FOR_KNIGHTS, Network, SelfPlay, features, hidden_from, knights_features,
    knights_self_play, play_watched, self_play, shares_of_the_win,
};
use hexshore::internals::bot::{Contestant, win_chances};
use hexshore::internals::game::{Edition, Expansion, Layout, Position, SeatSet, Setup, State};
use hexshore::internals::generator::Generator;
use hexshore::internals::record::ScenarioSource;
use hexshore::internals::scenario::ScenarioId;
use hexshore::internals::seat::{Knowledge, Level};
use hexshore::{Options, Refusal, Seat};
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::json;

use crate::learner::{Learner, random_network, weights};
use crate::regression::{Example, fit, log_loss};
use crate::{Fallible, name_of, print, progress_bar};

/// Above every seed that is tested on.
const FIRST_SEED: u64 = 1 << 50;
/// Every game counts alike, however long it is.
const POSITIONS_PER_GAME: usize = 12;

/// The network learns after each so many games.
const GAMES_PER_ROUND: usize = 100;
/// The model of scores alone has few weights, and needs no more games.
const SCORE_GAMES: u32 = 1000;
/// A new network earns the players' trust over so many games.
const GAMES_TO_TRUST: f32 = 20_000.0;

#[derive(Args)]
pub struct Arguments {
    /// Fit the network of Cities & Knights
    #[arg(long, conflicts_with = "trust")]
    knights: bool,
    /// How many games to learn from
    #[arg(long, default_value_t = 40_000, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// Begin with random weights, and not those built in
    #[arg(long)]
    afresh: bool,
    /// How far a step moves the weights at first
    #[arg(long, default_value_t = 0.0003)]
    rate: f32,
    /// The network's share in the judgement of the players that it learns from
    #[arg(long, default_value_t = 0.85)]
    trust: f32,
    /// How many other games to test on
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    test_games: u32,
    /// The first seed to test on
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Write the weights to this file, which is to be the network's fitted.rs in src/bot/judging/chances
    #[arg(long, value_name = "FILE")]
    write: Option<PathBuf>,
}

/// One game from a seed, between players who trust the network so far.
type Teacher<const IN: usize, const FIRST: usize, const SECOND: usize> =
    fn(&Setup, &Network<IN, FIRST, SECOND>, f32, u64) -> Result<SelfPlay<IN>, Refusal>;

/// A network, and the games that it is for.
struct Subject<const IN: usize, const FIRST: usize, const SECOND: usize> {
    built_in: &'static Network<IN, FIRST, SECOND>,
    features: fn(Position, SeatSet) -> Vec<[f32; IN]>,
    self_play: Teacher<IN, FIRST, SECOND>,
    /// Of TD(λ). With fewer and longer games it must be higher, or the chances stay timid.
    lambda: f64,
    scenarios: &'static [ScenarioId],
    expansion: Option<Expansion>,
}

/// A position as one viewer knew it, and who went on to win.
struct Sample<const IN: usize> {
    features: Vec<[f32; IN]>,
    scores: Example,
    built_in: Vec<f64>,
    /// For a game with an expansion, what the network for games without one makes of it.
    base_network: Option<Vec<f64>>,
    groups: [String; 2],
}

/// Mean log losses.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Losses {
    positions: usize,
    fitted: f64,
    /// Of the weights that this program was built with.
    built_in: f64,
    scores_alone: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    base_network: Option<f64>,
}

/// The seats whose chance fell in one tenth.
#[derive(Clone, Copy, Default, Serialize)]
struct Tenth {
    seats: usize,
    said: f64,
    won: f64,
}

pub fn run(arguments: &Arguments, json: bool) -> Fallible {
    if !(0.0..=0.1).contains(&arguments.rate) {
        return Err("--rate must be from 0 to 0.1".into());
    }
    if !(0.0..=1.0).contains(&arguments.trust) {
        return Err("--trust must be from 0 to 1".into());
    }
    if arguments.knights {
        let subject = Subject {
            built_in: &FITTED_FOR_KNIGHTS,
            features: knights_features,
            self_play: |setup, _, _, seed| knights_self_play(setup, seed),
            lambda: 0.95,
            scenarios: &[ScenarioId::Base, ScenarioId::NewShores, ScenarioId::ThroughTheDesert],
            expansion: Some(Expansion::CitiesAndKnights),
        };
        return fit_and_test(&subject, arguments, json);
    }
    let subject = Subject {
        built_in: &FITTED,
        features,
        self_play,
        lambda: 0.88,
        scenarios: &ScenarioId::ALL,
        expansion: None,
    };
    fit_and_test(&subject, arguments, json)
}

fn fit_and_test<const IN: usize, const FIRST: usize, const SECOND: usize>(
    subject: &Subject<IN, FIRST, SECOND>,
    arguments: &Arguments,
    json: bool,
) -> Fallible {
    let score_games = arguments.test_games.min(SCORE_GAMES);
    let progress = progress_bar((arguments.games + score_games + arguments.test_games) as usize)?;
    let network = subject.learn(arguments, &progress)?;
    let scores =
        subject.play_games(FIRST_SEED, score_games, &progress)?.into_iter().map(|sample| sample.scores);
    let score_weights = fit(&scores.collect::<Vec<_>>());
    let tests = subject.play_games(arguments.seed.into(), arguments.test_games, &progress)?;
    progress.finish_and_clear();
    if let Some(path) = &arguments.write {
        std::fs::write(path, source(&network))
            .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    }

    let (mut losses, mut tenths) = (BTreeMap::<&str, Losses>::new(), [Tenth::default(); 10]);
    // Each mean is kept up to date as its count grows.
    let include = |mean: &mut f64, count: usize, value: f64| *mean += (value - *mean) / count as f64;
    for sample in &tests {
        let (chances, won) = (network.chances(&sample.features), &sample.scores.won);
        for group in sample.groups.iter().map(String::as_str).chain(["all"]) {
            let Losses { positions, fitted, built_in, scores_alone, base_network } =
                losses.entry(group).or_default();
            *positions += 1;
            include(fitted, *positions, log_loss(&chances, won));
            include(built_in, *positions, log_loss(&sample.built_in, won));
            include(scores_alone, *positions, log_loss(&sample.scores.chances(&score_weights), won));
            if let Some(chances) = &sample.base_network {
                include(base_network.get_or_insert(0.0), *positions, log_loss(chances, won));
            }
        }
        for (&chance, &share) in chances.iter().zip(won) {
            let Tenth { seats, said, won } = &mut tenths[((10.0 * chance) as usize).min(9)];
            *seats += 1;
            include(said, *seats, chance);
            include(won, *seats, share);
        }
    }
    if json {
        return print(json!({ "logLoss": losses, "tenths": tenths }));
    }
    let base = if subject.expansion.is_some() { "  base network" } else { "" };
    print(format_args!("log loss             fitted  built in{base}  scores alone  gain"))?;
    for (group, Losses { fitted, built_in, scores_alone, base_network, .. }) in &losses {
        let base = base_network.map_or(String::new(), |loss| format!("  {loss:12.4}"));
        let gain = 100.0 * (1.0 - fitted / scores_alone);
        print(format_args!(
            "{group:<20} {fitted:6.4}  {built_in:8.4}{base}  {scores_alone:12.4}  {gain:.1}%"
        ))?;
    }
    print("\nchance    said     won   seats")?;
    for (index, Tenth { seats, said, won }) in tenths.iter().enumerate() {
        print(format_args!("{:>3}%+   {:5.1}%  {:5.1}%  {seats:6}", 10 * index, 100.0 * said, 100.0 * won))?;
    }
    Ok(())
}

impl<const IN: usize, const FIRST: usize, const SECOND: usize> Subject<IN, FIRST, SECOND> {
    fn learn(&self, arguments: &Arguments, progress: &ProgressBar) -> Fallible<Network<IN, FIRST, SECOND>> {
        let mut learner = Learner::new(
            if arguments.afresh { random_network() } else { self.built_in.clone() },
            self.lambda,
        );
        // Each network meets games of its own, so that a second fit does not repeat the first.
        let first_seed = FIRST_SEED + (u64::from(learner.network.last[0].to_bits()) << 24);
        for done in (0..arguments.games).step_by(GAMES_PER_ROUND) {
            let earned = if arguments.afresh { (done as f32 / GAMES_TO_TRUST).min(1.0) } else { 1.0 };
            let play = |game: u32| {
                let seed = first_seed + u64::from(game);
                progress.inc(1);
                Ok((self.self_play)(
                    &self.table_to_learn_at(seed)?,
                    &learner.network,
                    earned * arguments.trust,
                    seed,
                )?)
            };
            let round = done..arguments.games.min(done + GAMES_PER_ROUND as u32);
            let games = round.into_par_iter().map(play).collect::<Fallible<_>>()?;
            // Smaller steps at the end let the noise settle.
            learner.learn(games, arguments.rate * (1.0 - 0.95 * done as f32 / arguments.games as f32));
        }
        // What is tested is what is written.
        weights(&mut learner.network).for_each(|weight| *weight = (*weight * 1e4).round() / 1e4);
        Ok(learner.network)
    }

    /// The base game and four players are played most, so they get most of the games.
    fn table_to_learn_at(&self, seed: u64) -> Fallible<Setup> {
        let generator = &mut Generator::seeded(!seed);
        let extra = self.scenarios.len() / 2;
        let id = self.scenarios[generator.below(self.scenarios.len() + extra).saturating_sub(extra)];
        let players = 2 + generator.weighted(&[2, 4, 12, 1, 1]).unwrap_or(0);
        self.table(id, players, generator)
    }

    fn play_games(&self, first_seed: u64, count: u32, progress: &ProgressBar) -> Fallible<Vec<Sample<IN>>> {
        let games = (0..count).into_par_iter().map(|game| {
            progress.inc(1);
            self.play(first_seed + u64::from(game))
        });
        Ok(games.collect::<Fallible<Vec<_>>>()?.into_iter().flatten().collect())
    }

    fn table(&self, id: ScenarioId, players: usize, generator: &mut Generator) -> Fallible<Setup> {
        let mut options = Options::new(ScenarioSource::BuiltIn(id), players);
        options.edition = generator.choose(&[Edition::Korean, Edition::English]);
        options.expansions = self.expansion.map(|expansion| vec![expansion]);
        let printed = options.setup()?;
        let mut rules = printed.rules;
        if printed.has_variable_layout() && generator.below(4) > 0 {
            rules.layout = Layout::Variable;
        }
        // In a quarter of the games each seat has its own goal, from 3 below the usual to 1 above.
        if generator.below(4) == 0 {
            for target in &mut rules.own_targets[..players] {
                *target = Some(rules.target - 3 + generator.below(5) as u8);
            }
        }
        Ok(Setup::new(printed.scenario, rules)?)
    }

    fn play(&self, seed: u64) -> Fallible<Vec<Sample<IN>>> {
        let mut generator = Generator::seeded(seed.rotate_left(7) ^ 1 << 63);
        // Seeds in a row go through each scenario at each number of players.
        let count = self.scenarios.len() as u64;
        let (id, players) = (self.scenarios[(seed % count) as usize], 2 + (seed / count % 5) as usize);
        let (setup, mut states) = (Arc::new(self.table(id, players, &mut generator)?), vec![]);
        let bots: Vec<Contestant> = setup.seats().map(|_| Level::Normal.into()).collect();
        let end = play_watched(&setup, &bots, seed, None, &mut |state| states.push(*state))?.state;
        let won = shares_of_the_win(Position::new(&setup, &end)).ok_or("a game did not end")?;

        let sample = |_| {
            let state: &State = &states[generator.below(states.len())];
            let viewer = Seat(generator.below(won.len()) as u8);
            let viewer = (generator.below(2) == 0).then_some(viewer);
            let knowledge = Knowledge::new(setup.clone(), state, viewer, vec![]);
            let (position, hidden) = (knowledge.position(), hidden_from(knowledge.position(), viewer));
            Sample {
                features: (self.features)(position, hidden),
                scores: Example { features: score_features(&knowledge), won: won.clone() },
                built_in: win_chances(&knowledge),
                base_network: self.expansion.map(|_| FITTED.chances(&features(position, hidden))),
                groups: [name_of(id), format!("{} players", won.len())],
            }
        };
        Ok((0..POSITIONS_PER_GAME).map(sample).collect())
    }
}

/// How far each score that the viewer sees is from its goal, weighed by how near the end is and how few play.
fn score_features(knowledge: &Knowledge) -> Vec<Vec<f64>> {
    let (position, rules) = (knowledge.position(), knowledge.position().setup.rules);
    let to_go = |seat| {
        let points =
            if knowledge.seat == Some(seat) { position.points(seat) } else { position.public_points(seat) };
        f32::from(u16::from(rules.target_of(seat)).saturating_sub(points))
    };
    let least = position.setup.seats().map(to_go).fold(f32::MAX, f32::min);
    let context = [1.0, 2.0 / (2.0 + least), 2.0 / f32::from(rules.players)];
    let weighed = |feature: f32| context.map(|factor| f64::from(feature * factor));
    position.setup.seats().map(to_go).map(|to_go| [to_go, (1.0 + to_go).ln()].map(weighed).concat()).collect()
}

fn source<const IN: usize, const FIRST: usize, const SECOND: usize>(
    Network { first, second, last }: &Network<IN, FIRST, SECOND>,
) -> String {
    fn rows<const N: usize>(rows: &[[f32; N]]) -> String {
        rows.iter().map(|row| format!("        {row:.4?},\n")).collect()
    }
    format!(
        "//! Written by `hexshore fit`.\n\nuse super::Network;\n\n\
         #[allow(clippy::approx_constant, reason = \"any likeness is chance\")]\n#[rustfmt::skip]\n\
         pub static FITTED: Network = Network {{\n    first: [\n{}    ],\n    second: [\n{}    ],\n    \
         last: {last:.4?},\n}};\n",
        rows(first),
        rows(second)
    )
}
