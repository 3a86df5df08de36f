//! `hexshore fit`: trains the network behind `win_chances` and the expert, and tests it on games that it has not seen.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use hexshore::internals::bot::fitting::{FITTED, Features, Network, features, play_watched, self_play};
use hexshore::internals::bot::{Contestant, win_chances};
use hexshore::internals::game::{Edition, Layout, Setup, State};
use hexshore::internals::generator::Generator;
use hexshore::internals::record::ScenarioSource;
use hexshore::internals::scenario::ScenarioId;
use hexshore::internals::seat::{Knowledge, Level};
use hexshore::{Options, Seat};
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
    /// Write the weights to this file, which is to be src/bot/judging/chances/fitted.rs
    #[arg(long, value_name = "FILE")]
    write: Option<PathBuf>,
}

/// A position as one viewer knew it, and who went on to win.
struct Sample {
    features: Vec<Features>,
    scores: Example,
    built_in: Vec<f64>,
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
    let score_games = arguments.test_games.min(SCORE_GAMES);
    let progress = progress_bar((arguments.games + score_games + arguments.test_games) as usize)?;
    let network = learn(arguments, &progress)?;
    let scores = play_games(FIRST_SEED, score_games, &progress)?.into_iter().map(|sample| sample.scores);
    let score_weights = fit(&scores.collect::<Vec<_>>());
    let tests = play_games(arguments.seed.into(), arguments.test_games, &progress)?;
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
            let Losses { positions, fitted, built_in, scores_alone } = losses.entry(group).or_default();
            *positions += 1;
            include(fitted, *positions, log_loss(&chances, won));
            include(built_in, *positions, log_loss(&sample.built_in, won));
            include(scores_alone, *positions, log_loss(&sample.scores.chances(&score_weights), won));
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
    print("log loss             fitted  built in  scores alone  gain")?;
    for (group, Losses { fitted, built_in, scores_alone, .. }) in &losses {
        let gain = 100.0 * (1.0 - fitted / scores_alone);
        print(format_args!("{group:<20} {fitted:6.4}  {built_in:8.4}  {scores_alone:12.4}  {gain:.1}%"))?;
    }
    print("\nchance    said     won   seats")?;
    for (index, Tenth { seats, said, won }) in tenths.iter().enumerate() {
        print(format_args!("{:>3}%+   {:5.1}%  {:5.1}%  {seats:6}", 10 * index, 100.0 * said, 100.0 * won))?;
    }
    Ok(())
}

fn learn(arguments: &Arguments, progress: &ProgressBar) -> Fallible<Network> {
    let mut learner = Learner::new(if arguments.afresh { random_network() } else { FITTED.clone() });
    // Each network meets games of its own, so that a second fit does not repeat the first.
    let first_seed = FIRST_SEED + (u64::from(learner.network.last[0].to_bits()) << 24);
    for done in (0..arguments.games).step_by(GAMES_PER_ROUND) {
        let earned = if arguments.afresh { (done as f32 / GAMES_TO_TRUST).min(1.0) } else { 1.0 };
        let play = |game: u32| {
            let seed = first_seed + u64::from(game);
            progress.inc(1);
            Ok(self_play(&table_to_learn_at(seed)?, &learner.network, earned * arguments.trust, seed)?)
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
fn table_to_learn_at(seed: u64) -> Fallible<Setup> {
    let generator = &mut Generator::seeded(!seed);
    let id = ScenarioId::ALL[generator.below(ScenarioId::ALL.len() + 5).saturating_sub(5)];
    let players = 2 + generator.weighted(&[2, 4, 12, 1, 1]).unwrap_or(0);
    table(id, players, generator)
}

fn play_games(first_seed: u64, count: u32, progress: &ProgressBar) -> Fallible<Vec<Sample>> {
    let games = (0..count).into_par_iter().map(|game| {
        progress.inc(1);
        play(first_seed + u64::from(game))
    });
    Ok(games.collect::<Fallible<Vec<_>>>()?.into_iter().flatten().collect())
}

fn table(id: ScenarioId, players: usize, generator: &mut Generator) -> Fallible<Setup> {
    let mut options = Options::new(ScenarioSource::BuiltIn(id), players);
    options.edition = generator.choose(&[Edition::Korean, Edition::English]);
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

fn play(seed: u64) -> Fallible<Vec<Sample>> {
    let mut generator = Generator::seeded(seed.rotate_left(7) ^ 1 << 63);
    // Any 50 seeds in a row hold each scenario at each number of players.
    let (id, players) = (ScenarioId::ALL[(seed % 10) as usize], 2 + (seed / 10 % 5) as usize);
    let (setup, mut states) = (Arc::new(table(id, players, &mut generator)?), vec![]);
    let bots: Vec<Contestant> = setup.seats().map(|_| Level::Normal.into()).collect();
    let winners = play_watched(&setup, &bots, seed, None, &mut |state| states.push(*state))?.outcome.winners;
    let share = |seat| f64::from(winners.contains(seat)) / winners.iter().count() as f64;
    let won: Vec<f64> = setup.seats().map(share).collect();

    let sample = |_| {
        let state: &State = &states[generator.below(states.len())];
        let viewer = Seat(generator.below(won.len()) as u8);
        let viewer = (generator.below(2) == 0).then_some(viewer);
        let knowledge = Knowledge::new(setup.clone(), state, viewer, vec![]);
        Sample {
            features: features(&knowledge),
            scores: Example { features: score_features(&knowledge), won: won.clone() },
            built_in: win_chances(&knowledge),
            groups: [name_of(id), format!("{} players", won.len())],
        }
    };
    Ok((0..POSITIONS_PER_GAME).map(sample).collect())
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

fn source(Network { first, second, last }: &Network) -> String {
    fn rows<const N: usize>(rows: &[[f32; N]]) -> String {
        rows.iter().map(|row| format!("        {row:.4?},\n")).collect()
    }
    format!(
        "//! Written by `hexshore fit`.\n\nuse super::network::Network;\n\n\
         #[allow(clippy::approx_constant, reason = \"any likeness is chance\")]\n#[rustfmt::skip]\n\
         pub static FITTED: Network = Network {{\n    first: [\n{}    ],\n    second: [\n{}    ],\n    \
         last: {last:.4?},\n}};\n",
        rows(first),
        rows(second)
    )
}
