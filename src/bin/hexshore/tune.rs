//! `hexshore tune`: an evolution strategy over the bots' weights.
//!
//! Each game seats two pairs of bots. Within a pair, one has every weight nudged up or down at
//! random and the other has the opposite nudges. The weights then move towards whichever did better.

use std::path::PathBuf;

use clap::Args;
use hexshore::Seat;
use hexshore::internals::bot::{Bot, Contestant, Playout, Skill, Weights, play_game, points_to_go};
use hexshore::internals::game::Position;
use hexshore::internals::generator::Generator;
use rayon::prelude::*;
use serde_json::json;

use crate::boards::{Board, Boards};
use crate::{Fallible, print, progress_bar};

/// Above every seed that `arena` starts from.
const FIRST_SEED: u64 = 1 << 33;
const GAMES_PER_STEP: usize = 240;
/// Of a weight's logarithm.
const NUDGE: f32 = 0.3;
/// These set how bots treat each other, not who wins: self-play would teach them never to trade.
const UNTUNED: [&str; 2] = ["trade_margin", "trade_envy"];

#[derive(Args)]
pub struct Arguments {
    /// Each step plays 240 games
    #[arg(long, default_value_t = 200)]
    steps: usize,
    /// How far a step moves the weights
    #[arg(long, default_value_t = 0.3)]
    rate: f32,
    #[arg(long, default_value_t = 0)]
    seed: u16,
    /// Tune the weights of Cities & Knights, and leave the others
    #[arg(long)]
    knights: bool,
    /// Put the result into this copy of src/bot/weights.rs, or of src/bot/weights/knights.rs
    #[arg(long, value_name = "FILE")]
    write: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, json: bool) -> Fallible {
    if !(0.0..=2.0).contains(&arguments.rate) {
        return Err("--rate must be from 0 to 2".into());
    }
    let knights = arguments.knights;
    let boards = Boards::all(knights).load(4)?;
    let (mut weights, progress) = (Weights::TUNED, progress_bar(arguments.steps)?);
    for step in 0..arguments.steps {
        let first = FIRST_SEED * (1 + u64::from(arguments.seed)) + (step * GAMES_PER_STEP) as u64;
        // The base game is played most, so it gets three shares.
        let board = |game: usize| &boards[(game % (boards.len() + 2)).saturating_sub(2)];
        let games = (0..GAMES_PER_STEP)
            .into_par_iter()
            .map(|game| slopes(board(game), &weights, knights, first + game as u64));
        let games = games.collect::<Fallible<Vec<_>>>()?;
        // Smaller steps at the end let the noise settle.
        let rate = arguments.rate * (1.0 - 0.8 * step as f32 / arguments.steps as f32);
        for (index, (_, weight)) in tuned(&mut weights, knights).into_iter().enumerate() {
            let slope = games.iter().map(|slopes| slopes[index]).sum::<f32>() / GAMES_PER_STEP as f32;
            *weight *= (rate * slope).exp();
        }
        progress.inc(1);
    }
    progress.finish_and_clear();

    let named: Vec<_> = tuned(&mut weights, knights)
        .into_iter()
        .map(|(name, weight)| (name, format!("{weight:.4}")))
        .collect();
    if let Some(path) = &arguments.write {
        let renew =
            |line: &str| match named.iter().find(|(name, _)| line.starts_with(&format!("    {name}: "))) {
                Some((name, weight)) => format!("    {name}: {weight},\n"),
                None => format!("{line}\n"),
            };
        std::fs::write(path, std::fs::read_to_string(path)?.lines().map(renew).collect::<String>())?;
    }
    if json {
        let fields =
            tuned(&mut weights, knights).into_iter().map(|(name, weight)| (name.to_owned(), json!(weight)));
        return print(json!(fields.collect::<serde_json::Map<_, _>>()));
    }
    named.iter().try_for_each(|(name, weight)| print(format_args!("{name}: {weight},")))
}

fn tuned(weights: &mut Weights, knights: bool) -> Vec<(&'static str, &mut f32)> {
    if knights { weights.expansion.named() } else { weights.named() }
}

/// From one game, a noisy estimate of how much raising each weight helps.
fn slopes(board: &Board, weights: &Weights, knights: bool, seed: u64) -> Fallible<Vec<f32>> {
    let mut generator = Generator::seeded(seed.rotate_left(20));
    let names: Vec<_> = tuned(&mut weights.clone(), knights).into_iter().map(|(name, _)| name).collect();
    let mut sign = |name| if UNTUNED.contains(name) { 0.0 } else { 2.0 * generator.below(2) as f32 - 1.0 };
    let signs: [Vec<f32>; 2] = std::array::from_fn(|_| names.iter().map(&mut sign).collect());
    // Every other game is without offers, as against people who will not trade.
    let offers = if generator.below(2) == 0 { 0 } else { Skill::ROLLOUT.offers };
    let nudged = |seat: usize| {
        let (mut weights, size) = (weights.clone(), if seat < 2 { NUDGE } else { -NUDGE });
        for ((_, weight), sign) in tuned(&mut weights, knights).into_iter().zip(&signs[seat % 2]) {
            *weight *= (size * sign).exp();
        }
        Contestant::Bot(Box::new(Bot { weights, skill: Skill { offers, ..Skill::ROLLOUT } }))
    };
    let Playout { state, outcome, .. } = play_game(&board.setup, &[0, 1, 2, 3].map(nudged), seed, None)?;
    // How near a loser came says more than the bare result.
    let result = |seat| match outcome.winners.contains(Seat(seat)) {
        true => 1.0,
        false => -0.1 * points_to_go(Position::new(&board.setup, &state), Seat(seat)),
    };
    let leads = [result(0) - result(2), result(1) - result(3)];
    Ok((0..names.len()).map(|index| leads[0] * signs[0][index] + leads[1] * signs[1][index]).collect())
}
