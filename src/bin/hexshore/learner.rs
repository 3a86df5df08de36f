//! Training the network on its own games, by TD(λ) and Adam.

use std::collections::VecDeque;

use hexshore::internals::bot::fitting::{LEAK, Network, SelfPlay, softmax};
use hexshore::internals::generator::Generator;

/// How firmly the strengths are held to the logarithms of the chances, so that one seat's means something alone.
/// Targets lean on the network's own opinions, so more of this or of the decay compounds into timid chances.
const ANCHOR: f32 = 0.002;
const DECAY: f32 = 0.001;
const BATCH: usize = 256;
/// How many of the latest positions are learned from, and how often each on average.
const MEMORY: usize = 200_000;
const USES: usize = 2;

/// A position, and the chances that the network is to give it.
struct Lesson<const IN: usize> {
    seats: Vec<[f32; IN]>,
    target: Vec<f64>,
}

pub struct Learner<const IN: usize, const FIRST: usize, const SECOND: usize> {
    pub network: Network<IN, FIRST, SECOND>,
    /// Adam's running means of each weight's slope, and of its square.
    slopes: Network<IN, FIRST, SECOND>,
    squares: Network<IN, FIRST, SECOND>,
    /// How much of a position's target is the next one's target, and not the network's opinion of that one.
    lambda: f64,
    steps: i32,
    lessons: VecDeque<Lesson<IN>>,
    generator: Generator,
}

fn zero<const IN: usize, const FIRST: usize, const SECOND: usize>() -> Network<IN, FIRST, SECOND> {
    Network { first: [[0.0; FIRST]; IN], second: [[0.0; SECOND]; FIRST], last: [0.0; SECOND] }
}

pub fn weights<const IN: usize, const FIRST: usize, const SECOND: usize>(
    network: &mut Network<IN, FIRST, SECOND>,
) -> impl Iterator<Item = &mut f32> {
    let Network { first, second, last } = network;
    first.as_flattened_mut().iter_mut().chain(second.as_flattened_mut()).chain(last)
}

pub fn random_network<const IN: usize, const FIRST: usize, const SECOND: usize>() -> Network<IN, FIRST, SECOND>
{
    let (mut network, mut generator) = (zero(), Generator::seeded(0));
    weights(&mut network).for_each(|weight| *weight = (generator.below(2001) as f32 - 1000.0) / 5000.0);
    network
}

impl<const IN: usize, const FIRST: usize, const SECOND: usize> Learner<IN, FIRST, SECOND> {
    pub fn new(network: Network<IN, FIRST, SECOND>, lambda: f64) -> Self {
        let generator = Generator::seeded(0);
        Self {
            network,
            slopes: zero(),
            squares: zero(),
            lambda,
            steps: 0,
            lessons: VecDeque::new(),
            generator,
        }
    }

    pub fn learn(&mut self, games: Vec<SelfPlay<IN>>, rate: f32) {
        let known = self.lessons.len();
        games.into_iter().for_each(|game| self.remember(game));
        let batches = (USES * (self.lessons.len() - known)).div_ceil(BATCH);
        self.lessons.drain(..self.lessons.len().saturating_sub(MEMORY));
        for _ in 0..batches {
            let mut slope = zero();
            for _ in 0..BATCH {
                add_slope(&self.network, &self.lessons[self.generator.below(self.lessons.len())], &mut slope);
            }
            self.step(slope, rate);
        }
    }

    /// From the end of the game back to its start.
    fn remember(&mut self, SelfPlay { moments, won: mut target }: SelfPlay<IN>) {
        for moment in moments.into_iter().rev() {
            let opinion = self.network.chances(&moment.open);
            for seats in moment.as_seen.into_iter().chain([moment.open]) {
                self.lessons.push_back(Lesson { seats, target: target.clone() });
            }
            for (target, opinion) in target.iter_mut().zip(opinion) {
                *target = self.lambda * *target + (1.0 - self.lambda) * opinion;
            }
        }
    }

    fn step(&mut self, mut slope: Network<IN, FIRST, SECOND>, rate: f32) {
        const KEPT: (f32, f32) = (0.9, 0.999);
        self.steps += 1;
        let rate = rate * (1.0 - KEPT.1.powi(self.steps)).sqrt() / (1.0 - KEPT.0.powi(self.steps));
        let means = weights(&mut self.slopes).zip(weights(&mut self.squares));
        for ((weight, slope), (mean, square)) in
            weights(&mut self.network).zip(weights(&mut slope)).zip(means)
        {
            *mean = KEPT.0 * *mean + (1.0 - KEPT.0) * *slope;
            *square = KEPT.1 * *square + (1.0 - KEPT.1) * *slope * *slope;
            *weight -= rate * (*mean / (square.sqrt() + 1e-6) + DECAY * *weight);
        }
    }
}

fn add<const N: usize>(sum: &mut [f32; N], factor: f32, addend: &[f32; N]) {
    sum.iter_mut().zip(addend).for_each(|(sum, addend)| *sum += factor * addend);
}

/// Adds the slope of the lesson's log loss, by backpropagation.
fn add_slope<const IN: usize, const FIRST: usize, const SECOND: usize>(
    network: &Network<IN, FIRST, SECOND>,
    Lesson { seats, target }: &Lesson<IN>,
    slope: &mut Network<IN, FIRST, SECOND>,
) {
    let runs: Vec<_> = seats.iter().map(|features| network.run(features)).collect();
    let chances = softmax(runs.iter().map(|run| run.strength.into()).collect());
    let drift = runs.iter().map(|run| run.strength.exp()).sum::<f32>().ln().clamp(-5.0, 5.0);
    let bend = |unit: f32| if unit > 0.0 { 1.0 } else { LEAK };
    for (seat, (features, run)) in seats.iter().zip(runs).enumerate() {
        let error = (chances[seat] - target[seat]) as f32 + ANCHOR * drift * chances[seat] as f32;
        add(&mut slope.last, error, &run.second);
        let second: [f32; SECOND] =
            std::array::from_fn(|unit| error * network.last[unit] * bend(run.second[unit]));
        let first: [f32; FIRST] = std::array::from_fn(|unit| {
            let onward: f32 =
                network.second[unit].iter().zip(second).map(|(weight, error)| weight * error).sum();
            onward * bend(run.first[unit])
        });
        slope.second.iter_mut().zip(run.first).for_each(|(row, input)| add(row, input, &second));
        slope.first.iter_mut().zip(features).for_each(|(row, &input)| add(row, input, &first));
    }
}

#[cfg(test)]
mod tests {
    use hexshore::internals::bot::fitting::Moment;

    use super::*;

    #[test]
    fn a_seat_that_wins_three_games_in_four_is_given_those_odds() {
        let seats = vec![[0.5; 96], [0.1; 96]];
        let game = |number: usize| SelfPlay {
            moments: vec![Moment { open: seats.clone(), as_seen: None }],
            won: if number.is_multiple_of(4) { vec![0.0, 1.0] } else { vec![1.0, 0.0] },
        };
        let mut learner = Learner::<96, 48, 16>::new(random_network(), 0.88);
        learner.learn((0..20_000).map(game).collect(), 0.0003);
        let chance = learner.network.chances(&seats)[0];
        assert!((chance - 0.75).abs() < 0.03, "{chance}");
    }
}
