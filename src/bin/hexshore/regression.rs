//! Softmax regression: the weights under which the true winners were likeliest.

use hexshore::internals::bot::fitting::softmax;

/// Keeps the weights of features that move together small, and the equations solvable.
const RIDGE: f64 = 1.0;
const MOST_STEPS: usize = 30;

/// One position.
pub struct Example {
    /// By seat.
    pub features: Vec<Vec<f64>>,
    /// By seat, its share of the win.
    pub won: Vec<f64>,
}

fn dot(first: &[f64], second: &[f64]) -> f64 {
    first.iter().zip(second).map(|(first, second)| first * second).sum()
}

fn add(sum: &mut [f64], factor: f64, addend: &[f64]) {
    sum.iter_mut().zip(addend).for_each(|(sum, addend)| *sum += factor * addend);
}

impl Example {
    pub fn chances(&self, weights: &[f64]) -> Vec<f64> {
        softmax(self.features.iter().map(|features| dot(features, weights)).collect())
    }
}

pub fn log_loss(chances: &[f64], won: &[f64]) -> f64 {
    chances.iter().zip(won).filter(|&(_, &won)| won > 0.0).map(|(chance, won)| -won * chance.ln()).sum()
}

/// By Newton's method, from weights of 0.
pub fn fit(examples: &[Example]) -> Vec<f64> {
    let size = examples.first().map_or(0, |example| example.features[0].len());
    let mut weights = vec![0.0; size];
    for _ in 0..MOST_STEPS {
        let mut slope: Vec<f64> = weights.iter().map(|weight| -RIDGE * weight).collect();
        let mut curvature = vec![vec![0.0; size]; size];
        (0..size).for_each(|index| curvature[index][index] = RIDGE);
        for example in examples {
            let (chances, mut mean) = (example.chances(&weights), vec![0.0; size]);
            example
                .features
                .iter()
                .zip(&chances)
                .for_each(|(features, &chance)| add(&mut mean, chance, features));
            for ((features, chance), &won) in example.features.iter().zip(chances).zip(&example.won) {
                let mut offset = features.clone();
                add(&mut offset, -1.0, &mean);
                add(&mut slope, won, &offset);
                curvature.iter_mut().zip(&offset).for_each(|(row, entry)| add(row, chance * entry, &offset));
            }
        }
        let step = solve(curvature, slope.clone());
        // Far from the best weights a whole step can overshoot.
        let gain = dot(&step, &slope) / examples.len() as f64;
        add(&mut weights, 1.0 / (1.0 + gain), &step);
        if gain < 1e-8 {
            break;
        }
    }
    weights
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut matrix: Vec<Vec<f64>>, mut values: Vec<f64>) -> Vec<f64> {
    for column in 0..values.len() {
        let (pivot, value) = (matrix[column].clone(), values[column]);
        for row in (0..values.len()).filter(|&row| row != column) {
            let factor = -matrix[row][column] / pivot[column];
            add(&mut matrix[row], factor, &pivot);
            values[row] += factor * value;
        }
    }
    values.iter().enumerate().map(|(index, value)| value / matrix[index][index]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seat_that_wins_three_games_in_four_is_given_those_odds() {
        let game = |number: usize| Example {
            features: vec![vec![1.0, 2.0], vec![0.0, 0.0]],
            won: if number.is_multiple_of(4) { vec![0.0, 1.0] } else { vec![1.0, 0.0] },
        };
        let games: Vec<_> = (0..1000).map(game).collect();
        assert!((games[0].chances(&fit(&games))[0] - 0.75).abs() < 0.001);
    }
}
