//! `cargo bench`: the engine in random play, and the bots' decisions.

use std::hint::black_box;
use std::sync::Arc;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use hexshore::internals::bot::{Bot, Contestant, RandomPlay, play_game};
use hexshore::internals::game::Setup;
use hexshore::internals::generator::Generator;
use hexshore::internals::record::ScenarioSource;
use hexshore::internals::scenario::ScenarioId;
use hexshore::internals::seat::{Knowledge, Level};
use hexshore::{Options, Seat};

const BATCH: u32 = 10_000;

fn setup(id: ScenarioId) -> Arc<Setup> {
    Arc::new(Options::new(ScenarioSource::BuiltIn(id), 4).setup().unwrap())
}

fn random_play(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("random play");
    group.throughput(Throughput::Elements(BATCH.into()));
    for id in ScenarioId::ALL {
        let setup = setup(id);
        let mut play = RandomPlay::new(&setup, 1).unwrap();
        group.bench_function(format!("{id:?}"), |bencher| bencher.iter(|| play.run(BATCH).unwrap()));
    }
}

fn bots(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("bots");
    group.sample_size(10);
    for id in [ScenarioId::Base, ScenarioId::NewShores] {
        let (setup, normals) = (setup(id), [Level::Normal; 4].map(Contestant::from));
        group.bench_function(format!("{id:?}, a game of normals"), |bencher| {
            bencher.iter(|| play_game(&setup, &normals, black_box(1), None).unwrap().turns)
        });
        let state = setup.begin(&mut Generator::seeded(1), None).unwrap();
        let seat: Seat = state.turn.active;
        let (knowledge, hard) = (Knowledge::new(setup, &state, Some(seat), vec![]), Bot::new(Level::Hard));
        group.bench_function(format!("{id:?}, hard's first settlement"), |bencher| {
            bencher.iter(|| hard.suggest(&knowledge, 1, &|| false).unwrap())
        });
    }
}

criterion_group!(benches, random_play, bots);
criterion_main!(benches);
