//! `hexshore fit`: the weights of `win_chances`, and how well they do in games that they have not seen.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use hexshore::internals::bot::fitting::{CONTEXT, FEATURES, context, features, play_watched};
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

use crate::regression::{Example, fit, log_loss};
use crate::{Fallible, name_of, print, progress_bar};

/// Above every seed that is tested on.
const FIRST_SEED: u64 = 1 << 50;
/// Every game counts alike, however long it is.
const POSITIONS_PER_GAME: usize = 12;

#[derive(Args)]
pub struct Arguments {
    /// How many games to fit to
    #[arg(long, default_value_t = 4000, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    games: u32,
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
    full: Example,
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
    let progress = progress_bar((arguments.games + arguments.test_games) as usize)?;
    let (full, scores): (Vec<_>, Vec<_>) = play_games(FIRST_SEED, arguments.games, &progress)?
        .into_iter()
        .map(|sample| (sample.full, sample.scores))
        .unzip();
    // What is tested is what is written.
    let weights: Vec<f64> = fit(&full).iter().map(|weight| (weight * 1e4).round() / 1e4).collect();
    let score_weights = fit(&scores);
    let tests = play_games(arguments.seed.into(), arguments.test_games, &progress)?;
    progress.finish_and_clear();
    if let Some(path) = &arguments.write {
        std::fs::write(path, source(&weights))
            .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    }

    let (mut losses, mut tenths) = (BTreeMap::<&str, Losses>::new(), [Tenth::default(); 10]);
    // Each mean is kept up to date as its count grows.
    let include = |mean: &mut f64, count: usize, value: f64| *mean += (value - *mean) / count as f64;
    for sample in &tests {
        let (chances, won) = (sample.full.chances(&weights), &sample.full.won);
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

fn play_games(first_seed: u64, count: u32, progress: &ProgressBar) -> Fallible<Vec<Sample>> {
    let games = (0..count).into_par_iter().map(|game| {
        progress.inc(1);
        play(first_seed + u64::from(game))
    });
    Ok(games.collect::<Fallible<Vec<_>>>()?.into_iter().flatten().collect())
}

/// Any 50 seeds in a row hold each scenario at each number of players.
fn table_for(seed: u64, generator: &mut Generator) -> Fallible<(ScenarioId, Setup)> {
    let (id, players) = (ScenarioId::ALL[(seed % 10) as usize], 2 + (seed / 10 % 5) as usize);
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
    Ok((id, Setup::new(printed.scenario, rules)?))
}

fn play(seed: u64) -> Fallible<Vec<Sample>> {
    let mut generator = Generator::seeded(seed.rotate_left(7) ^ 1 << 63);
    let (id, setup) = table_for(seed, &mut generator)?;
    let (setup, mut states) = (Arc::new(setup), vec![]);
    let bots: Vec<Contestant> = setup.seats().map(|_| Level::Normal.into()).collect();
    let winners = play_watched(&setup, &bots, seed, None, &mut |state| states.push(*state))?.outcome.winners;
    let share = |seat| f64::from(winners.contains(seat)) / winners.iter().count() as f64;
    let won: Vec<f64> = setup.seats().map(share).collect();

    let sample = |_| {
        let state: &State = &states[generator.below(states.len())];
        let viewer = Seat(generator.below(won.len()) as u8);
        let viewer = (generator.below(2) == 0).then_some(viewer);
        let knowledge = Knowledge::new(setup.clone(), state, viewer, vec![]);
        let (seats, context) = features(&knowledge);
        let features = seats.iter().map(|features| products(features, context)).collect();
        Sample {
            full: Example { features, won: won.clone() },
            scores: Example { features: score_features(&knowledge), won: won.clone() },
            built_in: win_chances(&knowledge),
            groups: [name_of(id), format!("{} players", won.len())],
        }
    };
    Ok((0..POSITIONS_PER_GAME).map(sample).collect())
}

fn products(features: &[f32], context: [f32; CONTEXT]) -> Vec<f64> {
    features.iter().flat_map(|feature| context.map(|factor| f64::from(feature * factor))).collect()
}

/// The same model, told only how far each score that the viewer sees is from its goal.
fn score_features(knowledge: &Knowledge) -> Vec<Vec<f64>> {
    let (position, rules) = (knowledge.position(), knowledge.position().setup.rules);
    let to_go = |seat| {
        let points =
            if knowledge.seat == Some(seat) { position.points(seat) } else { position.public_points(seat) };
        f32::from(u16::from(rules.target_of(seat)).saturating_sub(points))
    };
    let context = context(position.setup.seats().map(to_go).fold(f32::MAX, f32::min), rules.players);
    position.setup.seats().map(to_go).map(|to_go| products(&[to_go, (1.0 + to_go).ln()], context)).collect()
}

fn source(weights: &[f64]) -> String {
    let row = |(name, weights): (&&str, &[f64])| format!("    // {name}\n    {weights:.4?},\n");
    let rows: String = FEATURES.iter().zip(weights.chunks(CONTEXT)).map(row).collect();
    format!(
        "//! Written by `hexshore fit`.\n\nuse super::{{CONTEXT, FEATURES}};\n\n\
         #[allow(clippy::approx_constant, reason = \"any likeness is chance\")]\n\
         pub(crate) const FITTED: [[f32; CONTEXT]; FEATURES.len()] = [\n{rows}];\n"
    )
}
